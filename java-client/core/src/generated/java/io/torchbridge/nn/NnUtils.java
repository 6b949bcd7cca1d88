// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Tensor;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.Collection;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * The functions of {@code torch.nn.utils}. Optional arguments follow in Python's order, or are
 * set by name in a closing lambda such as {@code o -> o.keepdim(true)}. What is left out keeps
 * PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/nn.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class NnUtils {
  private NnUtils() {}

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(Tensor parameters, double maxNorm) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(Collection<Tensor> parameters, double maxNorm) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(Tensor parameters, double maxNorm, double normType) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Collection<Tensor> parameters, double maxNorm, double normType) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Tensor parameters, double maxNorm, double normType, boolean errorIfNonfinite) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("errorIfNonfinite", errorIfNonfinite)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Collection<Tensor> parameters, double maxNorm, double normType, boolean errorIfNonfinite) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("errorIfNonfinite", errorIfNonfinite)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Tensor parameters, double maxNorm, double normType, boolean errorIfNonfinite,
      boolean foreach) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("errorIfNonfinite", errorIfNonfinite)
        .arg("foreach", foreach)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Collection<Tensor> parameters, double maxNorm, double normType, boolean errorIfNonfinite,
      boolean foreach) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("errorIfNonfinite", errorIfNonfinite)
        .arg("foreach", foreach)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Tensor parameters, double maxNorm, Consumer<NnUtilsOptions.ClipGradNorm> options) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .kws(Conversions.keywords(new NnUtilsOptions.ClipGradNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Collection<Tensor> parameters, double maxNorm,
      Consumer<NnUtilsOptions.ClipGradNorm> options) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .kws(Conversions.keywords(new NnUtilsOptions.ClipGradNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Tensor parameters, double maxNorm, double normType,
      Consumer<NnUtilsOptions.ClipGradNorm> options) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .kws(Conversions.keywords(new NnUtilsOptions.ClipGradNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0,
   * error_if_nonfinite=False, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_norm_.html">PyTorch</a>
   */
  public static Tensor clipGradNorm_(
      Collection<Tensor> parameters, double maxNorm, double normType,
      Consumer<NnUtilsOptions.ClipGradNorm> options) {
    return Op.function("torch.nn.utils.clip_grad_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .kws(Conversions.keywords(new NnUtilsOptions.ClipGradNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.clip_grad_value_(parameters, clip_value, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_value_.html">PyTorch</a>
   */
  public static void clipGradValue_(Tensor parameters, double clipValue) {
    Op.function("torch.nn.utils.clip_grad_value_")
        .arg("parameters", parameters)
        .arg("clipValue", clipValue)
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grad_value_(parameters, clip_value, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_value_.html">PyTorch</a>
   */
  public static void clipGradValue_(Collection<Tensor> parameters, double clipValue) {
    Op.function("torch.nn.utils.clip_grad_value_")
        .arg("parameters", Conversions.list(parameters))
        .arg("clipValue", clipValue)
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grad_value_(parameters, clip_value, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_value_.html">PyTorch</a>
   */
  public static void clipGradValue_(Tensor parameters, double clipValue, boolean foreach) {
    Op.function("torch.nn.utils.clip_grad_value_")
        .arg("parameters", parameters)
        .arg("clipValue", clipValue)
        .arg("foreach", foreach)
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grad_value_(parameters, clip_value, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_value_.html">PyTorch</a>
   */
  public static void clipGradValue_(
      Collection<Tensor> parameters, double clipValue, boolean foreach) {
    Op.function("torch.nn.utils.clip_grad_value_")
        .arg("parameters", Conversions.list(parameters))
        .arg("clipValue", clipValue)
        .arg("foreach", foreach)
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grad_value_(parameters, clip_value, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_value_.html">PyTorch</a>
   */
  public static void clipGradValue_(
      Tensor parameters, double clipValue, Consumer<NnUtilsOptions.ClipGradValue> options) {
    Op.function("torch.nn.utils.clip_grad_value_")
        .arg("parameters", parameters)
        .arg("clipValue", clipValue)
        .kws(Conversions.keywords(new NnUtilsOptions.ClipGradValue(), options))
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grad_value_(parameters, clip_value, foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grad_value_.html">PyTorch</a>
   */
  public static void clipGradValue_(
      Collection<Tensor> parameters, double clipValue,
      Consumer<NnUtilsOptions.ClipGradValue> options) {
    Op.function("torch.nn.utils.clip_grad_value_")
        .arg("parameters", Conversions.list(parameters))
        .arg("clipValue", clipValue)
        .kws(Conversions.keywords(new NnUtilsOptions.ClipGradValue(), options))
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grads_with_norm_(parameters, max_norm, total_norm,
   * foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grads_with_norm_.html">PyTorch</a>
   */
  public static void clipGradsWithNorm_(Tensor parameters, double maxNorm, Tensor totalNorm) {
    Op.function("torch.nn.utils.clip_grads_with_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .arg("totalNorm", totalNorm)
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grads_with_norm_(parameters, max_norm, total_norm,
   * foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grads_with_norm_.html">PyTorch</a>
   */
  public static void clipGradsWithNorm_(
      Collection<Tensor> parameters, double maxNorm, Tensor totalNorm) {
    Op.function("torch.nn.utils.clip_grads_with_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .arg("totalNorm", totalNorm)
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grads_with_norm_(parameters, max_norm, total_norm,
   * foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grads_with_norm_.html">PyTorch</a>
   */
  public static void clipGradsWithNorm_(
      Tensor parameters, double maxNorm, Tensor totalNorm, boolean foreach) {
    Op.function("torch.nn.utils.clip_grads_with_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .arg("totalNorm", totalNorm)
        .arg("foreach", foreach)
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grads_with_norm_(parameters, max_norm, total_norm,
   * foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grads_with_norm_.html">PyTorch</a>
   */
  public static void clipGradsWithNorm_(
      Collection<Tensor> parameters, double maxNorm, Tensor totalNorm, boolean foreach) {
    Op.function("torch.nn.utils.clip_grads_with_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .arg("totalNorm", totalNorm)
        .arg("foreach", foreach)
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grads_with_norm_(parameters, max_norm, total_norm,
   * foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grads_with_norm_.html">PyTorch</a>
   */
  public static void clipGradsWithNorm_(
      Tensor parameters, double maxNorm, Tensor totalNorm,
      Consumer<NnUtilsOptions.ClipGradsWithNorm> options) {
    Op.function("torch.nn.utils.clip_grads_with_norm_")
        .arg("parameters", parameters)
        .arg("maxNorm", maxNorm)
        .arg("totalNorm", totalNorm)
        .kws(Conversions.keywords(new NnUtilsOptions.ClipGradsWithNorm(), options))
        .run();
  }

  /**
   * {@code torch.nn.utils.clip_grads_with_norm_(parameters, max_norm, total_norm,
   * foreach=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.clip_grads_with_norm_.html">PyTorch</a>
   */
  public static void clipGradsWithNorm_(
      Collection<Tensor> parameters, double maxNorm, Tensor totalNorm,
      Consumer<NnUtilsOptions.ClipGradsWithNorm> options) {
    Op.function("torch.nn.utils.clip_grads_with_norm_")
        .arg("parameters", Conversions.list(parameters))
        .arg("maxNorm", maxNorm)
        .arg("totalNorm", totalNorm)
        .kws(Conversions.keywords(new NnUtilsOptions.ClipGradsWithNorm(), options))
        .run();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(Tensor tensors) {
    return Op.function("torch.nn.utils.get_total_norm").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(Collection<Tensor> tensors) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", Conversions.list(tensors))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(Tensor tensors, double normType) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", tensors)
        .arg("normType", normType)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(Collection<Tensor> tensors, double normType) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", Conversions.list(tensors))
        .arg("normType", normType)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(Tensor tensors, double normType, boolean errorIfNonfinite) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", tensors)
        .arg("normType", normType)
        .arg("errorIfNonfinite", errorIfNonfinite)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(
      Collection<Tensor> tensors, double normType, boolean errorIfNonfinite) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", Conversions.list(tensors))
        .arg("normType", normType)
        .arg("errorIfNonfinite", errorIfNonfinite)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(
      Tensor tensors, double normType, boolean errorIfNonfinite, boolean foreach) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", tensors)
        .arg("normType", normType)
        .arg("errorIfNonfinite", errorIfNonfinite)
        .arg("foreach", foreach)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(
      Collection<Tensor> tensors, double normType, boolean errorIfNonfinite, boolean foreach) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", Conversions.list(tensors))
        .arg("normType", normType)
        .arg("errorIfNonfinite", errorIfNonfinite)
        .arg("foreach", foreach)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(
      Tensor tensors, Consumer<NnUtilsOptions.GetTotalNorm> options) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", tensors)
        .kws(Conversions.keywords(new NnUtilsOptions.GetTotalNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(
      Collection<Tensor> tensors, Consumer<NnUtilsOptions.GetTotalNorm> options) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", Conversions.list(tensors))
        .kws(Conversions.keywords(new NnUtilsOptions.GetTotalNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(
      Tensor tensors, double normType, Consumer<NnUtilsOptions.GetTotalNorm> options) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", tensors)
        .arg("normType", normType)
        .kws(Conversions.keywords(new NnUtilsOptions.GetTotalNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.get_total_norm(tensors, norm_type=2.0, error_if_nonfinite=False,
   * foreach=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.get_total_norm.html">PyTorch</a>
   */
  public static Tensor getTotalNorm(
      Collection<Tensor> tensors, double normType,
      Consumer<NnUtilsOptions.GetTotalNorm> options) {
    return Op.function("torch.nn.utils.get_total_norm")
        .arg("tensors", Conversions.list(tensors))
        .arg("normType", normType)
        .kws(Conversions.keywords(new NnUtilsOptions.GetTotalNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.parameters_to_vector(parameters)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.parameters_to_vector.html">PyTorch</a>
   */
  public static Tensor parametersToVector(Collection<Tensor> parameters) {
    return Op.function("torch.nn.utils.parameters_to_vector")
        .arg("parameters", Conversions.list(parameters))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.vector_to_parameters(vec, parameters)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.vector_to_parameters.html">PyTorch</a>
   */
  public static void vectorToParameters(Tensor vec, Collection<Tensor> parameters) {
    Op.function("torch.nn.utils.vector_to_parameters")
        .arg("vec", vec)
        .arg("parameters", Conversions.list(parameters))
        .run();
  }
}
