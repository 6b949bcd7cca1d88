// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.ReturnTypes;
import io.torchbridge.SymShape;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code torch.nn.functional}. Optional arguments follow in Python's order,
 * or are set by name in a closing lambda such as {@code o -> o.keepdim(true)}. What is left
 * out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/nn.functional.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Functional {
  private Functional() {}

  /**
   * {@code torch.nn.functional.adaptive_avg_pool1d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_avg_pool1d.html">PyTorch</a>
   */
  public static Tensor adaptiveAvgPool1d(Tensor input, long outputSize) {
    return Op.function("torch.nn.functional.adaptive_avg_pool1d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_avg_pool1d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_avg_pool1d.html">PyTorch</a>
   */
  public static Tensor adaptiveAvgPool1d(Tensor input, long... outputSize) {
    return Op.function("torch.nn.functional.adaptive_avg_pool1d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_avg_pool2d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_avg_pool2d.html">PyTorch</a>
   */
  public static Tensor adaptiveAvgPool2d(Tensor input, long outputSize) {
    return Op.function("torch.nn.functional.adaptive_avg_pool2d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_avg_pool2d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_avg_pool2d.html">PyTorch</a>
   */
  public static Tensor adaptiveAvgPool2d(Tensor input, long... outputSize) {
    return Op.function("torch.nn.functional.adaptive_avg_pool2d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_avg_pool2d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_avg_pool2d.html">PyTorch</a>
   */
  public static Tensor adaptiveAvgPool2d(Tensor input, @Nullable Long[] outputSize) {
    return Op.function("torch.nn.functional.adaptive_avg_pool2d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_avg_pool3d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_avg_pool3d.html">PyTorch</a>
   */
  public static Tensor adaptiveAvgPool3d(Tensor input, long outputSize) {
    return Op.function("torch.nn.functional.adaptive_avg_pool3d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_avg_pool3d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_avg_pool3d.html">PyTorch</a>
   */
  public static Tensor adaptiveAvgPool3d(Tensor input, long... outputSize) {
    return Op.function("torch.nn.functional.adaptive_avg_pool3d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_avg_pool3d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_avg_pool3d.html">PyTorch</a>
   */
  public static Tensor adaptiveAvgPool3d(Tensor input, @Nullable Long[] outputSize) {
    return Op.function("torch.nn.functional.adaptive_avg_pool3d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool1d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool1d.html">PyTorch</a>
   */
  public static Tensor adaptiveMaxPool1d(Tensor input, long outputSize) {
    return Op.function("torch.nn.functional.adaptive_max_pool1d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool1d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool1d.html">PyTorch</a>
   */
  public static Tensor adaptiveMaxPool1d(Tensor input, long... outputSize) {
    return Op.function("torch.nn.functional.adaptive_max_pool1d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool1d_with_indices(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.AdaptiveMaxPool1dWithIndices adaptiveMaxPool1dWithIndices(
      Tensor input, long outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.adaptive_max_pool1d_with_indices")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool1d_with_indices(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.AdaptiveMaxPool1dWithIndices adaptiveMaxPool1dWithIndices(
      Tensor input, long... outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.adaptive_max_pool1d_with_indices")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool2d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool2d.html">PyTorch</a>
   */
  public static Tensor adaptiveMaxPool2d(Tensor input, long outputSize) {
    return Op.function("torch.nn.functional.adaptive_max_pool2d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool2d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool2d.html">PyTorch</a>
   */
  public static Tensor adaptiveMaxPool2d(Tensor input, long... outputSize) {
    return Op.function("torch.nn.functional.adaptive_max_pool2d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool2d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool2d.html">PyTorch</a>
   */
  public static Tensor adaptiveMaxPool2d(Tensor input, @Nullable Long[] outputSize) {
    return Op.function("torch.nn.functional.adaptive_max_pool2d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool2d_with_indices(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.AdaptiveMaxPool2dWithIndices adaptiveMaxPool2dWithIndices(
      Tensor input, long outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.adaptive_max_pool2d_with_indices")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool2d_with_indices(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.AdaptiveMaxPool2dWithIndices adaptiveMaxPool2dWithIndices(
      Tensor input, long... outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.adaptive_max_pool2d_with_indices")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool2d_with_indices(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.AdaptiveMaxPool2dWithIndices adaptiveMaxPool2dWithIndices(
      Tensor input, @Nullable Long[] outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.adaptive_max_pool2d_with_indices")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool3d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool3d.html">PyTorch</a>
   */
  public static Tensor adaptiveMaxPool3d(Tensor input, long outputSize) {
    return Op.function("torch.nn.functional.adaptive_max_pool3d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool3d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool3d.html">PyTorch</a>
   */
  public static Tensor adaptiveMaxPool3d(Tensor input, long... outputSize) {
    return Op.function("torch.nn.functional.adaptive_max_pool3d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool3d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool3d.html">PyTorch</a>
   */
  public static Tensor adaptiveMaxPool3d(Tensor input, @Nullable Long[] outputSize) {
    return Op.function("torch.nn.functional.adaptive_max_pool3d")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool3d_with_indices(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.AdaptiveMaxPool3dWithIndices adaptiveMaxPool3dWithIndices(
      Tensor input, long outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.adaptive_max_pool3d_with_indices")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool3d_with_indices(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.AdaptiveMaxPool3dWithIndices adaptiveMaxPool3dWithIndices(
      Tensor input, long... outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.adaptive_max_pool3d_with_indices")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.adaptive_max_pool3d_with_indices(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.adaptive_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.AdaptiveMaxPool3dWithIndices adaptiveMaxPool3dWithIndices(
      Tensor input, @Nullable Long[] outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.adaptive_max_pool3d_with_indices")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.affine_grid(theta, size, align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.affine_grid.html">PyTorch</a>
   */
  public static Tensor affineGrid(Tensor theta, long... size) {
    return Op.function("torch.nn.functional.affine_grid")
        .arg("theta", theta)
        .arg("size", Conversions.tuple(size))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.affine_grid(theta, size, align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.affine_grid.html">PyTorch</a>
   */
  public static Tensor affineGrid(Tensor theta, long[] size, boolean alignCorners) {
    return Op.function("torch.nn.functional.affine_grid")
        .arg("theta", theta)
        .arg("size", Conversions.tuple(size))
        .arg("alignCorners", alignCorners)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.affine_grid(theta, size, align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.affine_grid.html">PyTorch</a>
   */
  public static Tensor affineGrid(
      Tensor theta, long[] size, Consumer<FunctionalOptions.AffineGrid> options) {
    return Op.function("torch.nn.functional.affine_grid")
        .arg("theta", theta)
        .arg("size", Conversions.tuple(size))
        .kws(Conversions.keywords(new FunctionalOptions.AffineGrid(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.alpha_dropout(input, p=0.5, training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.alpha_dropout.html">PyTorch</a>
   */
  public static Tensor alphaDropout(Tensor input) {
    return Op.function("torch.nn.functional.alpha_dropout").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.alpha_dropout(input, p=0.5, training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.alpha_dropout.html">PyTorch</a>
   */
  public static Tensor alphaDropout(Tensor input, double p) {
    return Op.function("torch.nn.functional.alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.alpha_dropout(input, p=0.5, training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.alpha_dropout.html">PyTorch</a>
   */
  public static Tensor alphaDropout(Tensor input, double p, boolean training) {
    return Op.function("torch.nn.functional.alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.alpha_dropout(input, p=0.5, training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.alpha_dropout.html">PyTorch</a>
   */
  public static Tensor alphaDropout(Tensor input, double p, boolean training, boolean inplace) {
    return Op.function("torch.nn.functional.alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.alpha_dropout(input, p=0.5, training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.alpha_dropout.html">PyTorch</a>
   */
  public static Tensor alphaDropout(
      Tensor input, Consumer<FunctionalOptions.AlphaDropout> options) {
    return Op.function("torch.nn.functional.alpha_dropout")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.AlphaDropout(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.alpha_dropout(input, p=0.5, training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.alpha_dropout.html">PyTorch</a>
   */
  public static Tensor alphaDropout(
      Tensor input, double p, Consumer<FunctionalOptions.AlphaDropout> options) {
    return Op.function("torch.nn.functional.alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.AlphaDropout(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(Tensor input, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode,
      boolean countIncludePad) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode,
      boolean countIncludePad) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.AvgPool1d> options) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.AvgPool1d> options) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(
      Tensor input, long kernelSize, long stride, Consumer<FunctionalOptions.AvgPool1d> options) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool1d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool1d.html">PyTorch</a>
   */
  public static Tensor avgPool1d(
      Tensor input, long[] kernelSize, long[] stride,
      Consumer<FunctionalOptions.AvgPool1d> options) {
    return Op.function("torch.nn.functional.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(Tensor input, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode,
      boolean countIncludePad) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode,
      boolean countIncludePad) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode,
      boolean countIncludePad, long divisorOverride) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .arg("divisorOverride", divisorOverride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode,
      boolean countIncludePad, long divisorOverride) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .arg("divisorOverride", divisorOverride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.AvgPool2d> options) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.AvgPool2d> options) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long kernelSize, long stride, Consumer<FunctionalOptions.AvgPool2d> options) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool2d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool2d.html">PyTorch</a>
   */
  public static Tensor avgPool2d(
      Tensor input, long[] kernelSize, long[] stride,
      Consumer<FunctionalOptions.AvgPool2d> options) {
    return Op.function("torch.nn.functional.avg_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(Tensor input, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode,
      boolean countIncludePad) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode,
      boolean countIncludePad) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode,
      boolean countIncludePad, long divisorOverride) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .arg("divisorOverride", divisorOverride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode,
      boolean countIncludePad, long divisorOverride) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .arg("divisorOverride", divisorOverride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.AvgPool3d> options) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.AvgPool3d> options) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long kernelSize, long stride, Consumer<FunctionalOptions.AvgPool3d> options) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.avg_pool3d(input, kernel_size, stride=[], padding=0,
   * ceil_mode=False, count_include_pad=True, divisor_override=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.avg_pool3d.html">PyTorch</a>
   */
  public static Tensor avgPool3d(
      Tensor input, long[] kernelSize, long[] stride,
      Consumer<FunctionalOptions.AvgPool3d> options) {
    return Op.function("torch.nn.functional.avg_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.AvgPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None,
   * bias=None, training=False, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.batch_norm.html">PyTorch</a>
   */
  public static Tensor batchNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar) {
    return Op.function("torch.nn.functional.batch_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None,
   * bias=None, training=False, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.batch_norm.html">PyTorch</a>
   */
  public static Tensor batchNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.batch_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None,
   * bias=None, training=False, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.batch_norm.html">PyTorch</a>
   */
  public static Tensor batchNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.batch_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None,
   * bias=None, training=False, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.batch_norm.html">PyTorch</a>
   */
  public static Tensor batchNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight, @Nullable Tensor bias, boolean training) {
    return Op.function("torch.nn.functional.batch_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None,
   * bias=None, training=False, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.batch_norm.html">PyTorch</a>
   */
  public static Tensor batchNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight, @Nullable Tensor bias, boolean training, double momentum) {
    return Op.function("torch.nn.functional.batch_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("training", training)
        .arg("momentum", momentum)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None,
   * bias=None, training=False, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.batch_norm.html">PyTorch</a>
   */
  public static Tensor batchNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight, @Nullable Tensor bias, boolean training, double momentum,
      double eps) {
    return Op.function("torch.nn.functional.batch_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("training", training)
        .arg("momentum", momentum)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None,
   * bias=None, training=False, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.batch_norm.html">PyTorch</a>
   */
  public static Tensor batchNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      Consumer<FunctionalOptions.BatchNorm> options) {
    return Op.function("torch.nn.functional.batch_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .kws(Conversions.keywords(new FunctionalOptions.BatchNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None,
   * bias=None, training=False, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.batch_norm.html">PyTorch</a>
   */
  public static Tensor batchNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight, Consumer<FunctionalOptions.BatchNorm> options) {
    return Op.function("torch.nn.functional.batch_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.BatchNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.bilinear(input1, input2, weight, bias=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.bilinear.html">PyTorch</a>
   */
  public static Tensor bilinear(Tensor input1, Tensor input2, Tensor weight) {
    return Op.function("torch.nn.functional.bilinear")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.bilinear(input1, input2, weight, bias=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.bilinear.html">PyTorch</a>
   */
  public static Tensor bilinear(
      Tensor input1, Tensor input2, Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.bilinear")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.binary_cross_entropy(input, target, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.binary_cross_entropy.html">PyTorch</a>
   */
  public static Tensor binaryCrossEntropy(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.binary_cross_entropy")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.binary_cross_entropy(input, target, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.binary_cross_entropy.html">PyTorch</a>
   */
  public static Tensor binaryCrossEntropy(Tensor input, Tensor target, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.binary_cross_entropy")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.binary_cross_entropy(input, target, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.binary_cross_entropy.html">PyTorch</a>
   */
  public static Tensor binaryCrossEntropy(
      Tensor input, Tensor target, Consumer<FunctionalOptions.BinaryCrossEntropy> options) {
    return Op.function("torch.nn.functional.binary_cross_entropy")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.BinaryCrossEntropy(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.binary_cross_entropy(input, target, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.binary_cross_entropy.html">PyTorch</a>
   */
  public static Tensor binaryCrossEntropy(
      Tensor input, Tensor target, @Nullable Tensor weight,
      Consumer<FunctionalOptions.BinaryCrossEntropy> options) {
    return Op.function("torch.nn.functional.binary_cross_entropy")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.BinaryCrossEntropy(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.binary_cross_entropy_with_logits(input, target, weight=None,
   * reduction='mean', pos_weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.binary_cross_entropy_with_logits.html">PyTorch</a>
   */
  public static Tensor binaryCrossEntropyWithLogits(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.binary_cross_entropy_with_logits(input, target, weight=None,
   * reduction='mean', pos_weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.binary_cross_entropy_with_logits.html">PyTorch</a>
   */
  public static Tensor binaryCrossEntropyWithLogits(
      Tensor input, Tensor target, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.binary_cross_entropy_with_logits(input, target, weight=None,
   * reduction='mean', pos_weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.binary_cross_entropy_with_logits.html">PyTorch</a>
   */
  public static Tensor binaryCrossEntropyWithLogits(
      Tensor input, Tensor target,
      Consumer<FunctionalOptions.BinaryCrossEntropyWithLogits> options) {
    return Op.function("torch.nn.functional.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.BinaryCrossEntropyWithLogits(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.binary_cross_entropy_with_logits(input, target, weight=None,
   * reduction='mean', pos_weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.binary_cross_entropy_with_logits.html">PyTorch</a>
   */
  public static Tensor binaryCrossEntropyWithLogits(
      Tensor input, Tensor target, @Nullable Tensor weight,
      Consumer<FunctionalOptions.BinaryCrossEntropyWithLogits> options) {
    return Op.function("torch.nn.functional.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.BinaryCrossEntropyWithLogits(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.celu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu.html">PyTorch</a>
   */
  public static Tensor celu(Tensor input) {
    return Op.function("torch.nn.functional.celu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.celu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu.html">PyTorch</a>
   */
  public static Tensor celu(Tensor input, double alpha) {
    return Op.function("torch.nn.functional.celu").arg("input", input).arg("alpha", alpha).tensor();
  }

  /**
   * {@code torch.nn.functional.celu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu.html">PyTorch</a>
   */
  public static Tensor celu(Tensor input, double alpha, boolean inplace) {
    return Op.function("torch.nn.functional.celu")
        .arg("input", input)
        .arg("alpha", alpha)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.celu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu.html">PyTorch</a>
   */
  public static Tensor celu(Tensor input, Consumer<FunctionalOptions.Celu> options) {
    return Op.function("torch.nn.functional.celu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Celu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.celu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu.html">PyTorch</a>
   */
  public static Tensor celu(
      Tensor input, double alpha, Consumer<FunctionalOptions.Celu> options) {
    return Op.function("torch.nn.functional.celu")
        .arg("input", input)
        .arg("alpha", alpha)
        .kws(Conversions.keywords(new FunctionalOptions.Celu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.celu_(input, alpha=1.0)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu_.html">PyTorch</a>
   */
  public static Tensor celu_(Tensor input) {
    Op.function("torch.nn.functional.celu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.celu_(input, alpha=1.0)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu_.html">PyTorch</a>
   */
  public static Tensor celu_(Tensor input, long alpha) {
    Op.function("torch.nn.functional.celu_").arg("input", input).arg("alpha", alpha).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.celu_(input, alpha=1.0)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu_.html">PyTorch</a>
   */
  public static Tensor celu_(Tensor input, double alpha) {
    Op.function("torch.nn.functional.celu_").arg("input", input).arg("alpha", alpha).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.celu_(input, alpha=1.0)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.celu_.html">PyTorch</a>
   */
  public static Tensor celu_(Tensor input, Consumer<FunctionalOptions.Celu> options) {
    Op.function("torch.nn.functional.celu_")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Celu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.channel_shuffle(input, groups)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.channel_shuffle.html">PyTorch</a>
   */
  public static Tensor channelShuffle(Tensor input, long groups) {
    return Op.function("torch.nn.functional.channel_shuffle")
        .arg("input", input)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation, long groups) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation, long groups) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, Consumer<FunctionalOptions.Conv1d> options) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.Conv1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<FunctionalOptions.Conv1d> options) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new FunctionalOptions.Conv1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation, long groups) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv1d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv1d.html">PyTorch</a>
   */
  public static Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation, long groups) {
    return Op.function("torch.nn.functional.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation, long groups) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation, long groups) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, Consumer<FunctionalOptions.Conv2d> options) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.Conv2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<FunctionalOptions.Conv2d> options) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new FunctionalOptions.Conv2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation, long groups) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv2d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv2d.html">PyTorch</a>
   */
  public static Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation, long groups) {
    return Op.function("torch.nn.functional.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation, long groups) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation, long groups) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, Consumer<FunctionalOptions.Conv3d> options) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.Conv3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<FunctionalOptions.Conv3d> options) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new FunctionalOptions.Conv3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation, long groups) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv3d(input, weight, bias=None, stride=1, padding="valid",
   * dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv3d.html">PyTorch</a>
   */
  public static Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation, long groups) {
    return Op.function("torch.nn.functional.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_tbc(input, weight, bias, pad=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_tbc.html">PyTorch</a>
   */
  public static Tensor convTbc(Tensor input, Tensor weight, Tensor bias) {
    return Op.function("torch.nn.functional.conv_tbc")
        .arg("input", input)
        .arg("weight", weight)
        .arg("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_tbc(input, weight, bias, pad=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_tbc.html">PyTorch</a>
   */
  public static Tensor convTbc(Tensor input, Tensor weight, Tensor bias, long pad) {
    return Op.function("torch.nn.functional.conv_tbc")
        .arg("input", input)
        .arg("weight", weight)
        .arg("bias", bias)
        .arg("pad", pad)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_tbc(input, weight, bias, pad=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_tbc.html">PyTorch</a>
   */
  public static Tensor convTbc(
      Tensor input, Tensor weight, Tensor bias, Consumer<FunctionalOptions.ConvTbc> options) {
    return Op.function("torch.nn.functional.conv_tbc")
        .arg("input", input)
        .arg("weight", weight)
        .arg("bias", bias)
        .kws(Conversions.keywords(new FunctionalOptions.ConvTbc(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding, long groups) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding, long groups) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, Consumer<FunctionalOptions.ConvTranspose1d> options) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.ConvTranspose1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose1d.html">PyTorch</a>
   */
  public static Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<FunctionalOptions.ConvTranspose1d> options) {
    return Op.function("torch.nn.functional.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new FunctionalOptions.ConvTranspose1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding, long groups) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding, long groups) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, Consumer<FunctionalOptions.ConvTranspose2d> options) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.ConvTranspose2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose2d.html">PyTorch</a>
   */
  public static Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<FunctionalOptions.ConvTranspose2d> options) {
    return Op.function("torch.nn.functional.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new FunctionalOptions.ConvTranspose2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding, long groups) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding, long groups) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, Consumer<FunctionalOptions.ConvTranspose3d> options) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.ConvTranspose3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.conv_transpose3d.html">PyTorch</a>
   */
  public static Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<FunctionalOptions.ConvTranspose3d> options) {
    return Op.function("torch.nn.functional.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new FunctionalOptions.ConvTranspose3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_embedding_loss(input1, input2, target, margin=0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_embedding_loss.html">PyTorch</a>
   */
  public static Tensor cosineEmbeddingLoss(Tensor input1, Tensor input2, Tensor target) {
    return Op.function("torch.nn.functional.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_embedding_loss(input1, input2, target, margin=0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_embedding_loss.html">PyTorch</a>
   */
  public static Tensor cosineEmbeddingLoss(
      Tensor input1, Tensor input2, Tensor target, double margin) {
    return Op.function("torch.nn.functional.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_embedding_loss(input1, input2, target, margin=0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_embedding_loss.html">PyTorch</a>
   */
  public static Tensor cosineEmbeddingLoss(
      Tensor input1, Tensor input2, Tensor target,
      Consumer<FunctionalOptions.CosineEmbeddingLoss> options) {
    return Op.function("torch.nn.functional.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.CosineEmbeddingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_embedding_loss(input1, input2, target, margin=0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_embedding_loss.html">PyTorch</a>
   */
  public static Tensor cosineEmbeddingLoss(
      Tensor input1, Tensor input2, Tensor target, double margin,
      Consumer<FunctionalOptions.CosineEmbeddingLoss> options) {
    return Op.function("torch.nn.functional.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .kws(Conversions.keywords(new FunctionalOptions.CosineEmbeddingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_similarity.html">PyTorch</a>
   */
  public static Tensor cosineSimilarity(Tensor x1, Tensor x2) {
    return Op.function("torch.nn.functional.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_similarity.html">PyTorch</a>
   */
  public static Tensor cosineSimilarity(Tensor x1, Tensor x2, long dim) {
    return Op.function("torch.nn.functional.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_similarity.html">PyTorch</a>
   */
  public static Tensor cosineSimilarity(Tensor x1, Tensor x2, long dim, double eps) {
    return Op.function("torch.nn.functional.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("dim", dim)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_similarity.html">PyTorch</a>
   */
  public static Tensor cosineSimilarity(
      Tensor x1, Tensor x2, Consumer<FunctionalOptions.CosineSimilarity> options) {
    return Op.function("torch.nn.functional.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .kws(Conversions.keywords(new FunctionalOptions.CosineSimilarity(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cosine_similarity.html">PyTorch</a>
   */
  public static Tensor cosineSimilarity(
      Tensor x1, Tensor x2, long dim, Consumer<FunctionalOptions.CosineSimilarity> options) {
    return Op.function("torch.nn.functional.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("dim", dim)
        .kws(Conversions.keywords(new FunctionalOptions.CosineSimilarity(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cross_entropy(input, target, weight=None, ignore_index=-100,
   * reduction='mean', label_smoothing=0.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cross_entropy.html">PyTorch</a>
   */
  public static Tensor crossEntropy(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.cross_entropy")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cross_entropy(input, target, weight=None, ignore_index=-100,
   * reduction='mean', label_smoothing=0.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cross_entropy.html">PyTorch</a>
   */
  public static Tensor crossEntropy(Tensor input, Tensor target, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.cross_entropy")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cross_entropy(input, target, weight=None, ignore_index=-100,
   * reduction='mean', label_smoothing=0.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cross_entropy.html">PyTorch</a>
   */
  public static Tensor crossEntropy(
      Tensor input, Tensor target, Consumer<FunctionalOptions.CrossEntropy> options) {
    return Op.function("torch.nn.functional.cross_entropy")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.CrossEntropy(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.cross_entropy(input, target, weight=None, ignore_index=-100,
   * reduction='mean', label_smoothing=0.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cross_entropy.html">PyTorch</a>
   */
  public static Tensor crossEntropy(
      Tensor input, Tensor target, @Nullable Tensor weight,
      Consumer<FunctionalOptions.CrossEntropy> options) {
    return Op.function("torch.nn.functional.cross_entropy")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.CrossEntropy(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", Conversions.tuple(inputLengths))
        .arg("targetLengths", Conversions.tuple(targetLengths))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths, long blank) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths, long blank) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", Conversions.tuple(inputLengths))
        .arg("targetLengths", Conversions.tuple(targetLengths))
        .arg("blank", blank)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths, long blank,
      String reduction) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths, long blank,
      String reduction) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", Conversions.tuple(inputLengths))
        .arg("targetLengths", Conversions.tuple(targetLengths))
        .arg("blank", blank)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths, long blank,
      String reduction, boolean zeroInfinity) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .arg("reduction", reduction)
        .arg("zeroInfinity", zeroInfinity)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths, long blank,
      String reduction, boolean zeroInfinity) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", Conversions.tuple(inputLengths))
        .arg("targetLengths", Conversions.tuple(targetLengths))
        .arg("blank", blank)
        .arg("reduction", reduction)
        .arg("zeroInfinity", zeroInfinity)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths,
      Consumer<FunctionalOptions.CtcLoss> options) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .kws(Conversions.keywords(new FunctionalOptions.CtcLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths,
      Consumer<FunctionalOptions.CtcLoss> options) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", Conversions.tuple(inputLengths))
        .arg("targetLengths", Conversions.tuple(targetLengths))
        .kws(Conversions.keywords(new FunctionalOptions.CtcLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths, long blank,
      Consumer<FunctionalOptions.CtcLoss> options) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .kws(Conversions.keywords(new FunctionalOptions.CtcLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths,
   * blank=0, reduction='mean', zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.ctc_loss.html">PyTorch</a>
   */
  public static Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths, long blank,
      Consumer<FunctionalOptions.CtcLoss> options) {
    return Op.function("torch.nn.functional.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", Conversions.tuple(inputLengths))
        .arg("targetLengths", Conversions.tuple(targetLengths))
        .arg("blank", blank)
        .kws(Conversions.keywords(new FunctionalOptions.CtcLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout.html">PyTorch</a>
   */
  public static Tensor dropout(Tensor input) {
    return Op.function("torch.nn.functional.dropout").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.dropout(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout.html">PyTorch</a>
   */
  public static Tensor dropout(Tensor input, double p) {
    return Op.function("torch.nn.functional.dropout").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.nn.functional.dropout(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout.html">PyTorch</a>
   */
  public static Tensor dropout(Tensor input, double p, boolean training) {
    return Op.function("torch.nn.functional.dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout.html">PyTorch</a>
   */
  public static Tensor dropout(Tensor input, double p, boolean training, boolean inplace) {
    return Op.function("torch.nn.functional.dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout.html">PyTorch</a>
   */
  public static Tensor dropout(Tensor input, Consumer<FunctionalOptions.Dropout> options) {
    return Op.function("torch.nn.functional.dropout")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Dropout(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout.html">PyTorch</a>
   */
  public static Tensor dropout(
      Tensor input, double p, Consumer<FunctionalOptions.Dropout> options) {
    return Op.function("torch.nn.functional.dropout")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.Dropout(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout1d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout1d.html">PyTorch</a>
   */
  public static Tensor dropout1d(Tensor input) {
    return Op.function("torch.nn.functional.dropout1d").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.dropout1d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout1d.html">PyTorch</a>
   */
  public static Tensor dropout1d(Tensor input, double p) {
    return Op.function("torch.nn.functional.dropout1d").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.nn.functional.dropout1d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout1d.html">PyTorch</a>
   */
  public static Tensor dropout1d(Tensor input, double p, boolean training) {
    return Op.function("torch.nn.functional.dropout1d")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout1d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout1d.html">PyTorch</a>
   */
  public static Tensor dropout1d(Tensor input, double p, boolean training, boolean inplace) {
    return Op.function("torch.nn.functional.dropout1d")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout1d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout1d.html">PyTorch</a>
   */
  public static Tensor dropout1d(Tensor input, Consumer<FunctionalOptions.Dropout1d> options) {
    return Op.function("torch.nn.functional.dropout1d")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Dropout1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout1d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout1d.html">PyTorch</a>
   */
  public static Tensor dropout1d(
      Tensor input, double p, Consumer<FunctionalOptions.Dropout1d> options) {
    return Op.function("torch.nn.functional.dropout1d")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.Dropout1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout2d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout2d.html">PyTorch</a>
   */
  public static Tensor dropout2d(Tensor input) {
    return Op.function("torch.nn.functional.dropout2d").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.dropout2d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout2d.html">PyTorch</a>
   */
  public static Tensor dropout2d(Tensor input, double p) {
    return Op.function("torch.nn.functional.dropout2d").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.nn.functional.dropout2d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout2d.html">PyTorch</a>
   */
  public static Tensor dropout2d(Tensor input, double p, boolean training) {
    return Op.function("torch.nn.functional.dropout2d")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout2d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout2d.html">PyTorch</a>
   */
  public static Tensor dropout2d(Tensor input, double p, boolean training, boolean inplace) {
    return Op.function("torch.nn.functional.dropout2d")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout2d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout2d.html">PyTorch</a>
   */
  public static Tensor dropout2d(Tensor input, Consumer<FunctionalOptions.Dropout2d> options) {
    return Op.function("torch.nn.functional.dropout2d")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Dropout2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout2d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout2d.html">PyTorch</a>
   */
  public static Tensor dropout2d(
      Tensor input, double p, Consumer<FunctionalOptions.Dropout2d> options) {
    return Op.function("torch.nn.functional.dropout2d")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.Dropout2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout3d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout3d.html">PyTorch</a>
   */
  public static Tensor dropout3d(Tensor input) {
    return Op.function("torch.nn.functional.dropout3d").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.dropout3d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout3d.html">PyTorch</a>
   */
  public static Tensor dropout3d(Tensor input, double p) {
    return Op.function("torch.nn.functional.dropout3d").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.nn.functional.dropout3d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout3d.html">PyTorch</a>
   */
  public static Tensor dropout3d(Tensor input, double p, boolean training) {
    return Op.function("torch.nn.functional.dropout3d")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout3d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout3d.html">PyTorch</a>
   */
  public static Tensor dropout3d(Tensor input, double p, boolean training, boolean inplace) {
    return Op.function("torch.nn.functional.dropout3d")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout3d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout3d.html">PyTorch</a>
   */
  public static Tensor dropout3d(Tensor input, Consumer<FunctionalOptions.Dropout3d> options) {
    return Op.function("torch.nn.functional.dropout3d")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Dropout3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.dropout3d(input, p=0.5, training=True, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.dropout3d.html">PyTorch</a>
   */
  public static Tensor dropout3d(
      Tensor input, double p, Consumer<FunctionalOptions.Dropout3d> options) {
    return Op.function("torch.nn.functional.dropout3d")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.Dropout3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.elu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu.html">PyTorch</a>
   */
  public static Tensor elu(Tensor input) {
    return Op.function("torch.nn.functional.elu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.elu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu.html">PyTorch</a>
   */
  public static Tensor elu(Tensor input, double alpha) {
    return Op.function("torch.nn.functional.elu").arg("input", input).arg("alpha", alpha).tensor();
  }

  /**
   * {@code torch.nn.functional.elu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu.html">PyTorch</a>
   */
  public static Tensor elu(Tensor input, double alpha, boolean inplace) {
    return Op.function("torch.nn.functional.elu")
        .arg("input", input)
        .arg("alpha", alpha)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.elu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu.html">PyTorch</a>
   */
  public static Tensor elu(Tensor input, Consumer<FunctionalOptions.Elu> options) {
    return Op.function("torch.nn.functional.elu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Elu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.elu(input, alpha=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu.html">PyTorch</a>
   */
  public static Tensor elu(Tensor input, double alpha, Consumer<FunctionalOptions.Elu> options) {
    return Op.function("torch.nn.functional.elu")
        .arg("input", input)
        .arg("alpha", alpha)
        .kws(Conversions.keywords(new FunctionalOptions.Elu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input) {
    Op.function("torch.nn.functional.elu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, long alpha) {
    Op.function("torch.nn.functional.elu_").arg("input", input).arg("alpha", alpha).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, double alpha) {
    Op.function("torch.nn.functional.elu_").arg("input", input).arg("alpha", alpha).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, long alpha, long scale) {
    Op.function("torch.nn.functional.elu_")
        .arg("input", input)
        .arg("alpha", alpha)
        .arg("scale", scale)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, double alpha, double scale) {
    Op.function("torch.nn.functional.elu_")
        .arg("input", input)
        .arg("alpha", alpha)
        .arg("scale", scale)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, long alpha, long scale, long inputScale) {
    Op.function("torch.nn.functional.elu_")
        .arg("input", input)
        .arg("alpha", alpha)
        .arg("scale", scale)
        .arg("inputScale", inputScale)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, double alpha, double scale, double inputScale) {
    Op.function("torch.nn.functional.elu_")
        .arg("input", input)
        .arg("alpha", alpha)
        .arg("scale", scale)
        .arg("inputScale", inputScale)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, Consumer<FunctionalOptions.Elu> options) {
    Op.function("torch.nn.functional.elu_")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Elu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, long alpha, Consumer<FunctionalOptions.Elu> options) {
    Op.function("torch.nn.functional.elu_")
        .arg("input", input)
        .arg("alpha", alpha)
        .kws(Conversions.keywords(new FunctionalOptions.Elu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.elu_(input, alpha=1, scale=1, input_scale=1)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.elu_.html">PyTorch</a>
   */
  public static Tensor elu_(Tensor input, double alpha, Consumer<FunctionalOptions.Elu> options) {
    Op.function("torch.nn.functional.elu_")
        .arg("input", input)
        .arg("alpha", alpha)
        .kws(Conversions.keywords(new FunctionalOptions.Elu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding.html">PyTorch</a>
   */
  public static Tensor embedding(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.embedding")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding.html">PyTorch</a>
   */
  public static Tensor embedding(Tensor input, Tensor weight, long paddingIdx) {
    return Op.function("torch.nn.functional.embedding")
        .arg("input", input)
        .arg("weight", weight)
        .arg("paddingIdx", paddingIdx)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding.html">PyTorch</a>
   */
  public static Tensor embedding(Tensor input, Tensor weight, long paddingIdx, double maxNorm) {
    return Op.function("torch.nn.functional.embedding")
        .arg("input", input)
        .arg("weight", weight)
        .arg("paddingIdx", paddingIdx)
        .arg("maxNorm", maxNorm)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding.html">PyTorch</a>
   */
  public static Tensor embedding(
      Tensor input, Tensor weight, long paddingIdx, double maxNorm, double normType) {
    return Op.function("torch.nn.functional.embedding")
        .arg("input", input)
        .arg("weight", weight)
        .arg("paddingIdx", paddingIdx)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding.html">PyTorch</a>
   */
  public static Tensor embedding(
      Tensor input, Tensor weight, long paddingIdx, double maxNorm, double normType,
      boolean scaleGradByFreq) {
    return Op.function("torch.nn.functional.embedding")
        .arg("input", input)
        .arg("weight", weight)
        .arg("paddingIdx", paddingIdx)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding.html">PyTorch</a>
   */
  public static Tensor embedding(
      Tensor input, Tensor weight, long paddingIdx, double maxNorm, double normType,
      boolean scaleGradByFreq, boolean sparse) {
    return Op.function("torch.nn.functional.embedding")
        .arg("input", input)
        .arg("weight", weight)
        .arg("paddingIdx", paddingIdx)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .arg("sparse", sparse)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding.html">PyTorch</a>
   */
  public static Tensor embedding(
      Tensor input, Tensor weight, Consumer<FunctionalOptions.Embedding> options) {
    return Op.function("torch.nn.functional.embedding")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.Embedding(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding.html">PyTorch</a>
   */
  public static Tensor embedding(
      Tensor input, Tensor weight, long paddingIdx,
      Consumer<FunctionalOptions.Embedding> options) {
    return Op.function("torch.nn.functional.embedding")
        .arg("input", input)
        .arg("weight", weight)
        .arg("paddingIdx", paddingIdx)
        .kws(Conversions.keywords(new FunctionalOptions.Embedding(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None,
   * norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding_bag.html">PyTorch</a>
   */
  public static Tensor embeddingBag(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.embedding_bag")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None,
   * norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding_bag.html">PyTorch</a>
   */
  public static Tensor embeddingBag(Tensor input, Tensor weight, @Nullable Tensor offsets) {
    return Op.function("torch.nn.functional.embedding_bag")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("offsets", offsets)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None,
   * norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding_bag.html">PyTorch</a>
   */
  public static Tensor embeddingBag(
      Tensor input, Tensor weight, @Nullable Tensor offsets, double maxNorm) {
    return Op.function("torch.nn.functional.embedding_bag")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("offsets", offsets)
        .arg("maxNorm", maxNorm)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None,
   * norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding_bag.html">PyTorch</a>
   */
  public static Tensor embeddingBag(
      Tensor input, Tensor weight, @Nullable Tensor offsets, double maxNorm, double normType) {
    return Op.function("torch.nn.functional.embedding_bag")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("offsets", offsets)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None,
   * norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding_bag.html">PyTorch</a>
   */
  public static Tensor embeddingBag(
      Tensor input, Tensor weight, @Nullable Tensor offsets, double maxNorm, double normType,
      boolean scaleGradByFreq) {
    return Op.function("torch.nn.functional.embedding_bag")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("offsets", offsets)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None,
   * norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding_bag.html">PyTorch</a>
   */
  public static Tensor embeddingBag(
      Tensor input, Tensor weight, @Nullable Tensor offsets, double maxNorm, double normType,
      boolean scaleGradByFreq, String mode) {
    return Op.function("torch.nn.functional.embedding_bag")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("offsets", offsets)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .arg("mode", mode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None,
   * norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding_bag.html">PyTorch</a>
   */
  public static Tensor embeddingBag(
      Tensor input, Tensor weight, Consumer<FunctionalOptions.EmbeddingBag> options) {
    return Op.function("torch.nn.functional.embedding_bag")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.EmbeddingBag(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None,
   * norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.embedding_bag.html">PyTorch</a>
   */
  public static Tensor embeddingBag(
      Tensor input, Tensor weight, @Nullable Tensor offsets,
      Consumer<FunctionalOptions.EmbeddingBag> options) {
    return Op.function("torch.nn.functional.embedding_bag")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("offsets", offsets)
        .kws(Conversions.keywords(new FunctionalOptions.EmbeddingBag(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.feature_alpha_dropout(input, p=0.5, training=False,
   * inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.feature_alpha_dropout.html">PyTorch</a>
   */
  public static Tensor featureAlphaDropout(Tensor input) {
    return Op.function("torch.nn.functional.feature_alpha_dropout").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.feature_alpha_dropout(input, p=0.5, training=False,
   * inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.feature_alpha_dropout.html">PyTorch</a>
   */
  public static Tensor featureAlphaDropout(Tensor input, double p) {
    return Op.function("torch.nn.functional.feature_alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.feature_alpha_dropout(input, p=0.5, training=False,
   * inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.feature_alpha_dropout.html">PyTorch</a>
   */
  public static Tensor featureAlphaDropout(Tensor input, double p, boolean training) {
    return Op.function("torch.nn.functional.feature_alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.feature_alpha_dropout(input, p=0.5, training=False,
   * inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.feature_alpha_dropout.html">PyTorch</a>
   */
  public static Tensor featureAlphaDropout(
      Tensor input, double p, boolean training, boolean inplace) {
    return Op.function("torch.nn.functional.feature_alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("training", training)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.feature_alpha_dropout(input, p=0.5, training=False,
   * inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.feature_alpha_dropout.html">PyTorch</a>
   */
  public static Tensor featureAlphaDropout(
      Tensor input, Consumer<FunctionalOptions.FeatureAlphaDropout> options) {
    return Op.function("torch.nn.functional.feature_alpha_dropout")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.FeatureAlphaDropout(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.feature_alpha_dropout(input, p=0.5, training=False,
   * inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.feature_alpha_dropout.html">PyTorch</a>
   */
  public static Tensor featureAlphaDropout(
      Tensor input, double p, Consumer<FunctionalOptions.FeatureAlphaDropout> options) {
    return Op.function("torch.nn.functional.feature_alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.FeatureAlphaDropout(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(Tensor input, long outputSize, long kernelSize) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(Tensor input, long[] outputSize, long[] kernelSize) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(Tensor input, long outputSize, long kernelSize, long dilation) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(Tensor input, long[] outputSize, long[] kernelSize, long[] dilation) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(
      Tensor input, long outputSize, long kernelSize, long dilation, long padding) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(
      Tensor input, long[] outputSize, long[] kernelSize, long[] dilation, long[] padding) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("padding", Conversions.tuple(padding))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(
      Tensor input, long outputSize, long kernelSize, long dilation, long padding, long stride) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .arg("padding", padding)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(
      Tensor input, long[] outputSize, long[] kernelSize, long[] dilation, long[] padding,
      long[] stride) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("padding", Conversions.tuple(padding))
        .arg("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(
      Tensor input, long outputSize, long kernelSize, Consumer<FunctionalOptions.Fold> options) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.Fold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(
      Tensor input, long[] outputSize, long[] kernelSize,
      Consumer<FunctionalOptions.Fold> options) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.Fold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(
      Tensor input, long outputSize, long kernelSize, long dilation,
      Consumer<FunctionalOptions.Fold> options) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .kws(Conversions.keywords(new FunctionalOptions.Fold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0,
   * stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fold.html">PyTorch</a>
   */
  public static Tensor fold(
      Tensor input, long[] outputSize, long[] kernelSize, long[] dilation,
      Consumer<FunctionalOptions.Fold> options) {
    return Op.function("torch.nn.functional.fold")
        .arg("input", input)
        .arg("outputSize", Conversions.tuple(outputSize))
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .kws(Conversions.keywords(new FunctionalOptions.Fold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool2d(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.fractional_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool2d(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.fractional_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool2d(Tensor input, long kernelSize, long outputSize) {
    return Op.function("torch.nn.functional.fractional_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool2d(
      Tensor input, long[] kernelSize, long @Nullable [] outputSize) {
    return Op.function("torch.nn.functional.fractional_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool2d(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.FractionalMaxPool2d> options) {
    return Op.function("torch.nn.functional.fractional_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool2d(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.FractionalMaxPool2d> options) {
    return Op.function("torch.nn.functional.fractional_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool2d(
      Tensor input, long kernelSize, long outputSize,
      Consumer<FunctionalOptions.FractionalMaxPool2d> options) {
    return Op.function("torch.nn.functional.fractional_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool2d(
      Tensor input, long[] kernelSize, long @Nullable [] outputSize,
      Consumer<FunctionalOptions.FractionalMaxPool2d> options) {
    return Op.function("torch.nn.functional.fractional_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool2dWithIndices fractionalMaxPool2dWithIndices(
      Tensor input, long kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool2dWithIndices fractionalMaxPool2dWithIndices(
      Tensor input, long[] kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool2dWithIndices fractionalMaxPool2dWithIndices(
      Tensor input, long kernelSize, long outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool2dWithIndices fractionalMaxPool2dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool2dWithIndices fractionalMaxPool2dWithIndices(
      Tensor input, long kernelSize,
      Consumer<FunctionalOptions.FractionalMaxPool2dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool2dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool2dWithIndices fractionalMaxPool2dWithIndices(
      Tensor input, long[] kernelSize,
      Consumer<FunctionalOptions.FractionalMaxPool2dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool2dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool2dWithIndices fractionalMaxPool2dWithIndices(
      Tensor input, long kernelSize, long outputSize,
      Consumer<FunctionalOptions.FractionalMaxPool2dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool2dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool2d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool2dWithIndices fractionalMaxPool2dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] outputSize,
      Consumer<FunctionalOptions.FractionalMaxPool2dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool2dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool3d(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.fractional_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool3d(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.fractional_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool3d(Tensor input, long kernelSize, long outputSize) {
    return Op.function("torch.nn.functional.fractional_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool3d(
      Tensor input, long[] kernelSize, long @Nullable [] outputSize) {
    return Op.function("torch.nn.functional.fractional_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool3d(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.FractionalMaxPool3d> options) {
    return Op.function("torch.nn.functional.fractional_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool3d(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.FractionalMaxPool3d> options) {
    return Op.function("torch.nn.functional.fractional_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool3d(
      Tensor input, long kernelSize, long outputSize,
      Consumer<FunctionalOptions.FractionalMaxPool3d> options) {
    return Op.function("torch.nn.functional.fractional_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d(input, kernel_size, output_size=None,
   * output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d.html">PyTorch</a>
   */
  public static Tensor fractionalMaxPool3d(
      Tensor input, long[] kernelSize, long @Nullable [] outputSize,
      Consumer<FunctionalOptions.FractionalMaxPool3d> options) {
    return Op.function("torch.nn.functional.fractional_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool3dWithIndices fractionalMaxPool3dWithIndices(
      Tensor input, long kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool3dWithIndices fractionalMaxPool3dWithIndices(
      Tensor input, long[] kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool3dWithIndices fractionalMaxPool3dWithIndices(
      Tensor input, long kernelSize, long outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool3dWithIndices fractionalMaxPool3dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] outputSize) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool3dWithIndices fractionalMaxPool3dWithIndices(
      Tensor input, long kernelSize,
      Consumer<FunctionalOptions.FractionalMaxPool3dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool3dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool3dWithIndices fractionalMaxPool3dWithIndices(
      Tensor input, long[] kernelSize,
      Consumer<FunctionalOptions.FractionalMaxPool3dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool3dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool3dWithIndices fractionalMaxPool3dWithIndices(
      Tensor input, long kernelSize, long outputSize,
      Consumer<FunctionalOptions.FractionalMaxPool3dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool3dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.fractional_max_pool3d_with_indices(input, kernel_size,
   * output_size=None, output_ratio=None, _random_samples=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.fractional_max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.FractionalMaxPool3dWithIndices fractionalMaxPool3dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] outputSize,
      Consumer<FunctionalOptions.FractionalMaxPool3dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.fractional_max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .kws(Conversions.keywords(new FunctionalOptions.FractionalMaxPool3dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.FractionalMaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(Tensor input, Tensor target, double variance) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(Tensor input, Tensor target, Tensor variance) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(
      Tensor input, Tensor target, double variance, boolean full) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .arg("full", full)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(
      Tensor input, Tensor target, Tensor variance, boolean full) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .arg("full", full)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(
      Tensor input, Tensor target, double variance, boolean full, double eps) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .arg("full", full)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(
      Tensor input, Tensor target, Tensor variance, boolean full, double eps) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .arg("full", full)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(
      Tensor input, Tensor target, double variance, boolean full, double eps, String reduction) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .arg("full", full)
        .arg("eps", eps)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(
      Tensor input, Tensor target, Tensor variance, boolean full, double eps, String reduction) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .arg("full", full)
        .arg("eps", eps)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(
      Tensor input, Tensor target, double variance,
      Consumer<FunctionalOptions.GaussianNllLoss> options) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .kws(Conversions.keywords(new FunctionalOptions.GaussianNllLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gaussian_nll_loss.html">PyTorch</a>
   */
  public static Tensor gaussianNllLoss(
      Tensor input, Tensor target, Tensor variance,
      Consumer<FunctionalOptions.GaussianNllLoss> options) {
    return Op.function("torch.nn.functional.gaussian_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("variance", variance)
        .kws(Conversions.keywords(new FunctionalOptions.GaussianNllLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gelu(input, *, approximate='none')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gelu.html">PyTorch</a>
   */
  public static Tensor gelu(Tensor input) {
    return Op.function("torch.nn.functional.gelu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.gelu(input, *, approximate='none')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gelu.html">PyTorch</a>
   */
  public static Tensor gelu(Tensor input, Consumer<FunctionalOptions.Gelu> options) {
    return Op.function("torch.nn.functional.gelu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Gelu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.glu(input, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.glu.html">PyTorch</a>
   */
  public static Tensor glu(Tensor input) {
    return Op.function("torch.nn.functional.glu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.glu(input, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.glu.html">PyTorch</a>
   */
  public static Tensor glu(Tensor input, long dim) {
    return Op.function("torch.nn.functional.glu").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.nn.functional.glu(input, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.glu.html">PyTorch</a>
   */
  public static Tensor glu(Tensor input, Consumer<FunctionalOptions.Glu> options) {
    return Op.function("torch.nn.functional.glu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Glu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.grid_sample(input, grid, mode='bilinear', padding_mode='zeros',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.grid_sample.html">PyTorch</a>
   */
  public static Tensor gridSample(Tensor input, Tensor grid) {
    return Op.function("torch.nn.functional.grid_sample")
        .arg("input", input)
        .arg("grid", grid)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.grid_sample(input, grid, mode='bilinear', padding_mode='zeros',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.grid_sample.html">PyTorch</a>
   */
  public static Tensor gridSample(Tensor input, Tensor grid, String mode) {
    return Op.function("torch.nn.functional.grid_sample")
        .arg("input", input)
        .arg("grid", grid)
        .arg("mode", mode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.grid_sample(input, grid, mode='bilinear', padding_mode='zeros',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.grid_sample.html">PyTorch</a>
   */
  public static Tensor gridSample(Tensor input, Tensor grid, String mode, String paddingMode) {
    return Op.function("torch.nn.functional.grid_sample")
        .arg("input", input)
        .arg("grid", grid)
        .arg("mode", mode)
        .arg("paddingMode", paddingMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.grid_sample(input, grid, mode='bilinear', padding_mode='zeros',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.grid_sample.html">PyTorch</a>
   */
  public static Tensor gridSample(
      Tensor input, Tensor grid, String mode, String paddingMode, boolean alignCorners) {
    return Op.function("torch.nn.functional.grid_sample")
        .arg("input", input)
        .arg("grid", grid)
        .arg("mode", mode)
        .arg("paddingMode", paddingMode)
        .arg("alignCorners", alignCorners)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.grid_sample(input, grid, mode='bilinear', padding_mode='zeros',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.grid_sample.html">PyTorch</a>
   */
  public static Tensor gridSample(
      Tensor input, Tensor grid, Consumer<FunctionalOptions.GridSample> options) {
    return Op.function("torch.nn.functional.grid_sample")
        .arg("input", input)
        .arg("grid", grid)
        .kws(Conversions.keywords(new FunctionalOptions.GridSample(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.group_norm(input, num_groups, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.group_norm.html">PyTorch</a>
   */
  public static Tensor groupNorm(Tensor input, long numGroups) {
    return Op.function("torch.nn.functional.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.group_norm(input, num_groups, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.group_norm.html">PyTorch</a>
   */
  public static Tensor groupNorm(Tensor input, long numGroups, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.group_norm(input, num_groups, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.group_norm.html">PyTorch</a>
   */
  public static Tensor groupNorm(
      Tensor input, long numGroups, @Nullable Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.group_norm(input, num_groups, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.group_norm.html">PyTorch</a>
   */
  public static Tensor groupNorm(
      Tensor input, long numGroups, @Nullable Tensor weight, @Nullable Tensor bias, double eps) {
    return Op.function("torch.nn.functional.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.group_norm(input, num_groups, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.group_norm.html">PyTorch</a>
   */
  public static Tensor groupNorm(
      Tensor input, long numGroups, Consumer<FunctionalOptions.GroupNorm> options) {
    return Op.function("torch.nn.functional.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .kws(Conversions.keywords(new FunctionalOptions.GroupNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.group_norm(input, num_groups, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.group_norm.html">PyTorch</a>
   */
  public static Tensor groupNorm(
      Tensor input, long numGroups, @Nullable Tensor weight,
      Consumer<FunctionalOptions.GroupNorm> options) {
    return Op.function("torch.nn.functional.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.GroupNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.grouped_mm(mat_a, mat_b, *, offs=None, bias=None,
   * out_dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.grouped_mm.html">PyTorch</a>
   */
  public static Tensor groupedMm(Tensor matA, Tensor matB) {
    return Op.function("torch.nn.functional.grouped_mm")
        .arg("matA", matA)
        .arg("matB", matB)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.grouped_mm(mat_a, mat_b, *, offs=None, bias=None,
   * out_dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.grouped_mm.html">PyTorch</a>
   */
  public static Tensor groupedMm(
      Tensor matA, Tensor matB, Consumer<FunctionalOptions.GroupedMm> options) {
    return Op.function("torch.nn.functional.grouped_mm")
        .arg("matA", matA)
        .arg("matB", matB)
        .kws(Conversions.keywords(new FunctionalOptions.GroupedMm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gumbel_softmax(logits, tau=1, hard=False, eps=1e-10, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gumbel_softmax.html">PyTorch</a>
   */
  public static Tensor gumbelSoftmax(Tensor logits) {
    return Op.function("torch.nn.functional.gumbel_softmax").arg("logits", logits).tensor();
  }

  /**
   * {@code torch.nn.functional.gumbel_softmax(logits, tau=1, hard=False, eps=1e-10, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gumbel_softmax.html">PyTorch</a>
   */
  public static Tensor gumbelSoftmax(Tensor logits, double tau) {
    return Op.function("torch.nn.functional.gumbel_softmax")
        .arg("logits", logits)
        .arg("tau", tau)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gumbel_softmax(logits, tau=1, hard=False, eps=1e-10, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gumbel_softmax.html">PyTorch</a>
   */
  public static Tensor gumbelSoftmax(Tensor logits, double tau, boolean hard) {
    return Op.function("torch.nn.functional.gumbel_softmax")
        .arg("logits", logits)
        .arg("tau", tau)
        .arg("hard", hard)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gumbel_softmax(logits, tau=1, hard=False, eps=1e-10, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gumbel_softmax.html">PyTorch</a>
   */
  public static Tensor gumbelSoftmax(Tensor logits, double tau, boolean hard, double eps) {
    return Op.function("torch.nn.functional.gumbel_softmax")
        .arg("logits", logits)
        .arg("tau", tau)
        .arg("hard", hard)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gumbel_softmax(logits, tau=1, hard=False, eps=1e-10, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gumbel_softmax.html">PyTorch</a>
   */
  public static Tensor gumbelSoftmax(
      Tensor logits, double tau, boolean hard, double eps, long dim) {
    return Op.function("torch.nn.functional.gumbel_softmax")
        .arg("logits", logits)
        .arg("tau", tau)
        .arg("hard", hard)
        .arg("eps", eps)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gumbel_softmax(logits, tau=1, hard=False, eps=1e-10, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gumbel_softmax.html">PyTorch</a>
   */
  public static Tensor gumbelSoftmax(
      Tensor logits, Consumer<FunctionalOptions.GumbelSoftmax> options) {
    return Op.function("torch.nn.functional.gumbel_softmax")
        .arg("logits", logits)
        .kws(Conversions.keywords(new FunctionalOptions.GumbelSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.gumbel_softmax(logits, tau=1, hard=False, eps=1e-10, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.gumbel_softmax.html">PyTorch</a>
   */
  public static Tensor gumbelSoftmax(
      Tensor logits, double tau, Consumer<FunctionalOptions.GumbelSoftmax> options) {
    return Op.function("torch.nn.functional.gumbel_softmax")
        .arg("logits", logits)
        .arg("tau", tau)
        .kws(Conversions.keywords(new FunctionalOptions.GumbelSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardshrink.html">PyTorch</a>
   */
  public static Tensor hardshrink(Tensor input) {
    return Op.function("torch.nn.functional.hardshrink").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.hardshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardshrink.html">PyTorch</a>
   */
  public static Tensor hardshrink(Tensor input, long lambd) {
    return Op.function("torch.nn.functional.hardshrink")
        .arg("input", input)
        .arg("lambd", lambd)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardshrink.html">PyTorch</a>
   */
  public static Tensor hardshrink(Tensor input, double lambd) {
    return Op.function("torch.nn.functional.hardshrink")
        .arg("input", input)
        .arg("lambd", lambd)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardshrink.html">PyTorch</a>
   */
  public static Tensor hardshrink(Tensor input, Consumer<FunctionalOptions.Hardshrink> options) {
    return Op.function("torch.nn.functional.hardshrink")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Hardshrink(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardsigmoid(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardsigmoid.html">PyTorch</a>
   */
  public static Tensor hardsigmoid(Tensor input) {
    return Op.function("torch.nn.functional.hardsigmoid").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.hardsigmoid(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardsigmoid.html">PyTorch</a>
   */
  public static Tensor hardsigmoid(Tensor input, boolean inplace) {
    return Op.function("torch.nn.functional.hardsigmoid")
        .arg("input", input)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardsigmoid(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardsigmoid.html">PyTorch</a>
   */
  public static Tensor hardsigmoid(
      Tensor input, Consumer<FunctionalOptions.Hardsigmoid> options) {
    return Op.function("torch.nn.functional.hardsigmoid")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Hardsigmoid(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardswish(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardswish.html">PyTorch</a>
   */
  public static Tensor hardswish(Tensor input) {
    return Op.function("torch.nn.functional.hardswish").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.hardswish(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardswish.html">PyTorch</a>
   */
  public static Tensor hardswish(Tensor input, boolean inplace) {
    return Op.function("torch.nn.functional.hardswish")
        .arg("input", input)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardswish(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardswish.html">PyTorch</a>
   */
  public static Tensor hardswish(Tensor input, Consumer<FunctionalOptions.Hardswish> options) {
    return Op.function("torch.nn.functional.hardswish")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Hardswish(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh.html">PyTorch</a>
   */
  public static Tensor hardtanh(Tensor input) {
    return Op.function("torch.nn.functional.hardtanh").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh.html">PyTorch</a>
   */
  public static Tensor hardtanh(Tensor input, double minVal) {
    return Op.function("torch.nn.functional.hardtanh")
        .arg("input", input)
        .arg("minVal", minVal)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh.html">PyTorch</a>
   */
  public static Tensor hardtanh(Tensor input, double minVal, double maxVal) {
    return Op.function("torch.nn.functional.hardtanh")
        .arg("input", input)
        .arg("minVal", minVal)
        .arg("maxVal", maxVal)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh.html">PyTorch</a>
   */
  public static Tensor hardtanh(Tensor input, double minVal, double maxVal, boolean inplace) {
    return Op.function("torch.nn.functional.hardtanh")
        .arg("input", input)
        .arg("minVal", minVal)
        .arg("maxVal", maxVal)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh.html">PyTorch</a>
   */
  public static Tensor hardtanh(Tensor input, Consumer<FunctionalOptions.Hardtanh> options) {
    return Op.function("torch.nn.functional.hardtanh")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Hardtanh(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh.html">PyTorch</a>
   */
  public static Tensor hardtanh(
      Tensor input, double minVal, Consumer<FunctionalOptions.Hardtanh> options) {
    return Op.function("torch.nn.functional.hardtanh")
        .arg("input", input)
        .arg("minVal", minVal)
        .kws(Conversions.keywords(new FunctionalOptions.Hardtanh(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hardtanh_(input, min_val=-1, max_val=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh_.html">PyTorch</a>
   */
  public static Tensor hardtanh_(Tensor input) {
    Op.function("torch.nn.functional.hardtanh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.hardtanh_(input, min_val=-1, max_val=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh_.html">PyTorch</a>
   */
  public static Tensor hardtanh_(Tensor input, long minVal) {
    Op.function("torch.nn.functional.hardtanh_").arg("input", input).arg("minVal", minVal).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.hardtanh_(input, min_val=-1, max_val=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh_.html">PyTorch</a>
   */
  public static Tensor hardtanh_(Tensor input, double minVal) {
    Op.function("torch.nn.functional.hardtanh_").arg("input", input).arg("minVal", minVal).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.hardtanh_(input, min_val=-1, max_val=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh_.html">PyTorch</a>
   */
  public static Tensor hardtanh_(Tensor input, long minVal, long maxVal) {
    Op.function("torch.nn.functional.hardtanh_")
        .arg("input", input)
        .arg("minVal", minVal)
        .arg("maxVal", maxVal)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.hardtanh_(input, min_val=-1, max_val=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh_.html">PyTorch</a>
   */
  public static Tensor hardtanh_(Tensor input, double minVal, double maxVal) {
    Op.function("torch.nn.functional.hardtanh_")
        .arg("input", input)
        .arg("minVal", minVal)
        .arg("maxVal", maxVal)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.hardtanh_(input, min_val=-1, max_val=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh_.html">PyTorch</a>
   */
  public static Tensor hardtanh_(Tensor input, Consumer<FunctionalOptions.Hardtanh> options) {
    Op.function("torch.nn.functional.hardtanh_")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Hardtanh(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.hardtanh_(input, min_val=-1, max_val=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh_.html">PyTorch</a>
   */
  public static Tensor hardtanh_(
      Tensor input, long minVal, Consumer<FunctionalOptions.Hardtanh> options) {
    Op.function("torch.nn.functional.hardtanh_")
        .arg("input", input)
        .arg("minVal", minVal)
        .kws(Conversions.keywords(new FunctionalOptions.Hardtanh(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.hardtanh_(input, min_val=-1, max_val=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hardtanh_.html">PyTorch</a>
   */
  public static Tensor hardtanh_(
      Tensor input, double minVal, Consumer<FunctionalOptions.Hardtanh> options) {
    Op.function("torch.nn.functional.hardtanh_")
        .arg("input", input)
        .arg("minVal", minVal)
        .kws(Conversions.keywords(new FunctionalOptions.Hardtanh(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.hinge_embedding_loss(input, target, margin=1.0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hinge_embedding_loss.html">PyTorch</a>
   */
  public static Tensor hingeEmbeddingLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hinge_embedding_loss(input, target, margin=1.0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hinge_embedding_loss.html">PyTorch</a>
   */
  public static Tensor hingeEmbeddingLoss(Tensor input, Tensor target, double margin) {
    return Op.function("torch.nn.functional.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hinge_embedding_loss(input, target, margin=1.0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hinge_embedding_loss.html">PyTorch</a>
   */
  public static Tensor hingeEmbeddingLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.HingeEmbeddingLoss> options) {
    return Op.function("torch.nn.functional.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.HingeEmbeddingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.hinge_embedding_loss(input, target, margin=1.0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.hinge_embedding_loss.html">PyTorch</a>
   */
  public static Tensor hingeEmbeddingLoss(
      Tensor input, Tensor target, double margin,
      Consumer<FunctionalOptions.HingeEmbeddingLoss> options) {
    return Op.function("torch.nn.functional.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("margin", margin)
        .kws(Conversions.keywords(new FunctionalOptions.HingeEmbeddingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.huber_loss(input, target, reduction='mean', delta=1.0,
   * weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.huber_loss.html">PyTorch</a>
   */
  public static Tensor huberLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.huber_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.huber_loss(input, target, reduction='mean', delta=1.0,
   * weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.huber_loss.html">PyTorch</a>
   */
  public static Tensor huberLoss(Tensor input, Tensor target, String reduction) {
    return Op.function("torch.nn.functional.huber_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.huber_loss(input, target, reduction='mean', delta=1.0,
   * weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.huber_loss.html">PyTorch</a>
   */
  public static Tensor huberLoss(Tensor input, Tensor target, String reduction, double delta) {
    return Op.function("torch.nn.functional.huber_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("reduction", reduction)
        .arg("delta", delta)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.huber_loss(input, target, reduction='mean', delta=1.0,
   * weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.huber_loss.html">PyTorch</a>
   */
  public static Tensor huberLoss(
      Tensor input, Tensor target, String reduction, double delta, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.huber_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("reduction", reduction)
        .arg("delta", delta)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.huber_loss(input, target, reduction='mean', delta=1.0,
   * weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.huber_loss.html">PyTorch</a>
   */
  public static Tensor huberLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.HuberLoss> options) {
    return Op.function("torch.nn.functional.huber_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.HuberLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.instance_norm(input, running_mean=None, running_var=None,
   * weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.instance_norm.html">PyTorch</a>
   */
  public static Tensor instanceNorm(Tensor input) {
    return Op.function("torch.nn.functional.instance_norm").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.instance_norm(input, running_mean=None, running_var=None,
   * weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.instance_norm.html">PyTorch</a>
   */
  public static Tensor instanceNorm(Tensor input, @Nullable Tensor runningMean) {
    return Op.function("torch.nn.functional.instance_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.instance_norm(input, running_mean=None, running_var=None,
   * weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.instance_norm.html">PyTorch</a>
   */
  public static Tensor instanceNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar) {
    return Op.function("torch.nn.functional.instance_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.instance_norm(input, running_mean=None, running_var=None,
   * weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.instance_norm.html">PyTorch</a>
   */
  public static Tensor instanceNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.instance_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.instance_norm(input, running_mean=None, running_var=None,
   * weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.instance_norm.html">PyTorch</a>
   */
  public static Tensor instanceNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.instance_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.instance_norm(input, running_mean=None, running_var=None,
   * weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.instance_norm.html">PyTorch</a>
   */
  public static Tensor instanceNorm(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar,
      @Nullable Tensor weight, @Nullable Tensor bias, boolean useInputStats) {
    return Op.function("torch.nn.functional.instance_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("useInputStats", useInputStats)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.instance_norm(input, running_mean=None, running_var=None,
   * weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.instance_norm.html">PyTorch</a>
   */
  public static Tensor instanceNorm(
      Tensor input, Consumer<FunctionalOptions.InstanceNorm> options) {
    return Op.function("torch.nn.functional.instance_norm")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.InstanceNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.instance_norm(input, running_mean=None, running_var=None,
   * weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.instance_norm.html">PyTorch</a>
   */
  public static Tensor instanceNorm(
      Tensor input, @Nullable Tensor runningMean,
      Consumer<FunctionalOptions.InstanceNorm> options) {
    return Op.function("torch.nn.functional.instance_norm")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .kws(Conversions.keywords(new FunctionalOptions.InstanceNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None, recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(Tensor input) {
    return Op.function("torch.nn.functional.interpolate").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None, recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(Tensor input, long size) {
    return Op.function("torch.nn.functional.interpolate")
        .arg("input", input)
        .arg("size", size)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None, recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(Tensor input, long @Nullable [] size) {
    return Op.function("torch.nn.functional.interpolate")
        .arg("input", input)
        .nullable("size", Conversions.tuple(size))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None, recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(
      Tensor input, Consumer<FunctionalOptions.Interpolate> options) {
    return Op.function("torch.nn.functional.interpolate")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Interpolate(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None, recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(
      Tensor input, long size, Consumer<FunctionalOptions.Interpolate> options) {
    return Op.function("torch.nn.functional.interpolate")
        .arg("input", input)
        .arg("size", size)
        .kws(Conversions.keywords(new FunctionalOptions.Interpolate(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None, recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(
      Tensor input, long @Nullable [] size, Consumer<FunctionalOptions.Interpolate> options) {
    return Op.function("torch.nn.functional.interpolate")
        .arg("input", input)
        .nullable("size", Conversions.tuple(size))
        .kws(Conversions.keywords(new FunctionalOptions.Interpolate(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.kl_div(input, target, reduction='mean', log_target=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.kl_div.html">PyTorch</a>
   */
  public static Tensor klDiv(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.kl_div")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.kl_div(input, target, reduction='mean', log_target=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.kl_div.html">PyTorch</a>
   */
  public static Tensor klDiv(
      Tensor input, Tensor target, Consumer<FunctionalOptions.KlDiv> options) {
    return Op.function("torch.nn.functional.kl_div")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.KlDiv(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.l1_loss(input, target, reduction='mean', weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.l1_loss.html">PyTorch</a>
   */
  public static Tensor l1Loss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.l1_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.l1_loss(input, target, reduction='mean', weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.l1_loss.html">PyTorch</a>
   */
  public static Tensor l1Loss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.L1Loss> options) {
    return Op.function("torch.nn.functional.l1_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.L1Loss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.layer_norm(input, normalized_shape, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.layer_norm.html">PyTorch</a>
   */
  public static Tensor layerNorm(Tensor input, long... normalizedShape) {
    return Op.function("torch.nn.functional.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.layer_norm(input, normalized_shape, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.layer_norm.html">PyTorch</a>
   */
  public static Tensor layerNorm(Tensor input, long[] normalizedShape, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.layer_norm(input, normalized_shape, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.layer_norm.html">PyTorch</a>
   */
  public static Tensor layerNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .nullable("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.layer_norm(input, normalized_shape, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.layer_norm.html">PyTorch</a>
   */
  public static Tensor layerNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight, @Nullable Tensor bias,
      double eps) {
    return Op.function("torch.nn.functional.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.layer_norm(input, normalized_shape, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.layer_norm.html">PyTorch</a>
   */
  public static Tensor layerNorm(
      Tensor input, long[] normalizedShape, Consumer<FunctionalOptions.LayerNorm> options) {
    return Op.function("torch.nn.functional.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .kws(Conversions.keywords(new FunctionalOptions.LayerNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.layer_norm(input, normalized_shape, weight=None, bias=None,
   * eps=1e-05)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.layer_norm.html">PyTorch</a>
   */
  public static Tensor layerNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight,
      Consumer<FunctionalOptions.LayerNorm> options) {
    return Op.function("torch.nn.functional.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.LayerNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.leaky_relu(input, negative_slope=0.01, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu.html">PyTorch</a>
   */
  public static Tensor leakyRelu(Tensor input) {
    return Op.function("torch.nn.functional.leaky_relu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.leaky_relu(input, negative_slope=0.01, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu.html">PyTorch</a>
   */
  public static Tensor leakyRelu(Tensor input, double negativeSlope) {
    return Op.function("torch.nn.functional.leaky_relu")
        .arg("input", input)
        .arg("negativeSlope", negativeSlope)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.leaky_relu(input, negative_slope=0.01, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu.html">PyTorch</a>
   */
  public static Tensor leakyRelu(Tensor input, double negativeSlope, boolean inplace) {
    return Op.function("torch.nn.functional.leaky_relu")
        .arg("input", input)
        .arg("negativeSlope", negativeSlope)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.leaky_relu(input, negative_slope=0.01, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu.html">PyTorch</a>
   */
  public static Tensor leakyRelu(Tensor input, Consumer<FunctionalOptions.LeakyRelu> options) {
    return Op.function("torch.nn.functional.leaky_relu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.LeakyRelu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.leaky_relu(input, negative_slope=0.01, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu.html">PyTorch</a>
   */
  public static Tensor leakyRelu(
      Tensor input, double negativeSlope, Consumer<FunctionalOptions.LeakyRelu> options) {
    return Op.function("torch.nn.functional.leaky_relu")
        .arg("input", input)
        .arg("negativeSlope", negativeSlope)
        .kws(Conversions.keywords(new FunctionalOptions.LeakyRelu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.leaky_relu_(input, negative_slope=0.01)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu_.html">PyTorch</a>
   */
  public static Tensor leakyRelu_(Tensor input) {
    Op.function("torch.nn.functional.leaky_relu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.leaky_relu_(input, negative_slope=0.01)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu_.html">PyTorch</a>
   */
  public static Tensor leakyRelu_(Tensor input, long negativeSlope) {
    Op.function("torch.nn.functional.leaky_relu_")
        .arg("input", input)
        .arg("negativeSlope", negativeSlope)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.leaky_relu_(input, negative_slope=0.01)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu_.html">PyTorch</a>
   */
  public static Tensor leakyRelu_(Tensor input, double negativeSlope) {
    Op.function("torch.nn.functional.leaky_relu_")
        .arg("input", input)
        .arg("negativeSlope", negativeSlope)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.leaky_relu_(input, negative_slope=0.01)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.leaky_relu_.html">PyTorch</a>
   */
  public static Tensor leakyRelu_(Tensor input, Consumer<FunctionalOptions.LeakyRelu> options) {
    Op.function("torch.nn.functional.leaky_relu_")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.LeakyRelu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.linear(input, weight, bias=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.linear.html">PyTorch</a>
   */
  public static Tensor linear(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.linear")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.linear(input, weight, bias=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.linear.html">PyTorch</a>
   */
  public static Tensor linear(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function("torch.nn.functional.linear")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.linear_cross_entropy(input, linear_weight, target, *,
   * linear_bias=None, weight=None, reduction='mean', ignore_index=None, label_smoothing=0.0,
   * options=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.linear_cross_entropy.html">PyTorch</a>
   */
  public static Tensor linearCrossEntropy(Tensor input, Tensor linearWeight, Tensor target) {
    return Op.function("torch.nn.functional.linear_cross_entropy")
        .arg("input", input)
        .arg("linearWeight", linearWeight)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.linear_cross_entropy(input, linear_weight, target, *,
   * linear_bias=None, weight=None, reduction='mean', ignore_index=None, label_smoothing=0.0,
   * options=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.linear_cross_entropy.html">PyTorch</a>
   */
  public static Tensor linearCrossEntropy(
      Tensor input, Tensor linearWeight, Tensor target,
      Consumer<FunctionalOptions.LinearCrossEntropy> options) {
    return Op.function("torch.nn.functional.linear_cross_entropy")
        .arg("input", input)
        .arg("linearWeight", linearWeight)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.LinearCrossEntropy(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.local_response_norm(input, size, alpha=0.0001, beta=0.75,
   * k=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.local_response_norm.html">PyTorch</a>
   */
  public static Tensor localResponseNorm(Tensor input, long size) {
    return Op.function("torch.nn.functional.local_response_norm")
        .arg("input", input)
        .arg("size", size)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.local_response_norm(input, size, alpha=0.0001, beta=0.75,
   * k=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.local_response_norm.html">PyTorch</a>
   */
  public static Tensor localResponseNorm(Tensor input, long size, double alpha) {
    return Op.function("torch.nn.functional.local_response_norm")
        .arg("input", input)
        .arg("size", size)
        .arg("alpha", alpha)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.local_response_norm(input, size, alpha=0.0001, beta=0.75,
   * k=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.local_response_norm.html">PyTorch</a>
   */
  public static Tensor localResponseNorm(Tensor input, long size, double alpha, double beta) {
    return Op.function("torch.nn.functional.local_response_norm")
        .arg("input", input)
        .arg("size", size)
        .arg("alpha", alpha)
        .arg("beta", beta)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.local_response_norm(input, size, alpha=0.0001, beta=0.75,
   * k=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.local_response_norm.html">PyTorch</a>
   */
  public static Tensor localResponseNorm(
      Tensor input, long size, double alpha, double beta, double k) {
    return Op.function("torch.nn.functional.local_response_norm")
        .arg("input", input)
        .arg("size", size)
        .arg("alpha", alpha)
        .arg("beta", beta)
        .arg("k", k)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.local_response_norm(input, size, alpha=0.0001, beta=0.75,
   * k=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.local_response_norm.html">PyTorch</a>
   */
  public static Tensor localResponseNorm(
      Tensor input, long size, Consumer<FunctionalOptions.LocalResponseNorm> options) {
    return Op.function("torch.nn.functional.local_response_norm")
        .arg("input", input)
        .arg("size", size)
        .kws(Conversions.keywords(new FunctionalOptions.LocalResponseNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.local_response_norm(input, size, alpha=0.0001, beta=0.75,
   * k=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.local_response_norm.html">PyTorch</a>
   */
  public static Tensor localResponseNorm(
      Tensor input, long size, double alpha,
      Consumer<FunctionalOptions.LocalResponseNorm> options) {
    return Op.function("torch.nn.functional.local_response_norm")
        .arg("input", input)
        .arg("size", size)
        .arg("alpha", alpha)
        .kws(Conversions.keywords(new FunctionalOptions.LocalResponseNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.log_softmax(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.log_softmax.html">PyTorch</a>
   */
  public static Tensor logSoftmax(Tensor input) {
    return Op.function("torch.nn.functional.log_softmax").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.log_softmax(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.log_softmax.html">PyTorch</a>
   */
  public static Tensor logSoftmax(Tensor input, long dim) {
    return Op.function("torch.nn.functional.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.log_softmax(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.log_softmax.html">PyTorch</a>
   */
  public static Tensor logSoftmax(Tensor input, Consumer<FunctionalOptions.LogSoftmax> options) {
    return Op.function("torch.nn.functional.log_softmax")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.LogSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.log_softmax(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.log_softmax.html">PyTorch</a>
   */
  public static Tensor logSoftmax(
      Tensor input, long dim, Consumer<FunctionalOptions.LogSoftmax> options) {
    return Op.function("torch.nn.functional.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new FunctionalOptions.LogSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.logsigmoid(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.logsigmoid.html">PyTorch</a>
   */
  public static Tensor logsigmoid(Tensor input) {
    return Op.function("torch.nn.functional.logsigmoid").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(Tensor input, long normType, long kernelSize) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(Tensor input, double normType, long kernelSize) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(Tensor input, long normType, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, long normType, long kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(Tensor input, double normType, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, double normType, long kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, long normType, long kernelSize, long stride, boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, long normType, long kernelSize, long @Nullable [] stride, boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .nullable("stride", Conversions.tuple(stride))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, double normType, long kernelSize, long stride, boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, double normType, long kernelSize, long @Nullable [] stride,
      boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .nullable("stride", Conversions.tuple(stride))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, long normType, long kernelSize,
      Consumer<FunctionalOptions.LpPool1d> options) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, double normType, long kernelSize,
      Consumer<FunctionalOptions.LpPool1d> options) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, long normType, long kernelSize, long stride,
      Consumer<FunctionalOptions.LpPool1d> options) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, long normType, long kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.LpPool1d> options) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, double normType, long kernelSize, long stride,
      Consumer<FunctionalOptions.LpPool1d> options) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool1d.html">PyTorch</a>
   */
  public static Tensor lpPool1d(
      Tensor input, double normType, long kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.LpPool1d> options) {
    return Op.function("torch.nn.functional.lp_pool1d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(Tensor input, long normType, long kernelSize) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(Tensor input, long normType, long[] kernelSize) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(Tensor input, double normType, long kernelSize) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(Tensor input, double normType, long[] kernelSize) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(Tensor input, long normType, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, long normType, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(Tensor input, double normType, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, double normType, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, long normType, long kernelSize, long stride, boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, long normType, long[] kernelSize, long @Nullable [] stride,
      boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, double normType, long kernelSize, long stride, boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, double normType, long[] kernelSize, long @Nullable [] stride,
      boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, long normType, long kernelSize,
      Consumer<FunctionalOptions.LpPool2d> options) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, long normType, long[] kernelSize,
      Consumer<FunctionalOptions.LpPool2d> options) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, double normType, long kernelSize,
      Consumer<FunctionalOptions.LpPool2d> options) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, double normType, long[] kernelSize,
      Consumer<FunctionalOptions.LpPool2d> options) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, long normType, long kernelSize, long stride,
      Consumer<FunctionalOptions.LpPool2d> options) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, long normType, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.LpPool2d> options) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, double normType, long kernelSize, long stride,
      Consumer<FunctionalOptions.LpPool2d> options) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool2d.html">PyTorch</a>
   */
  public static Tensor lpPool2d(
      Tensor input, double normType, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.LpPool2d> options) {
    return Op.function("torch.nn.functional.lp_pool2d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(Tensor input, long normType, long kernelSize) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(Tensor input, long normType, long[] kernelSize) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(Tensor input, double normType, long kernelSize) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(Tensor input, double normType, long[] kernelSize) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(Tensor input, long normType, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, long normType, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(Tensor input, double normType, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, double normType, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, long normType, long kernelSize, long stride, boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, long normType, long[] kernelSize, long @Nullable [] stride,
      boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, double normType, long kernelSize, long stride, boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, double normType, long[] kernelSize, long @Nullable [] stride,
      boolean ceilMode) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, long normType, long kernelSize,
      Consumer<FunctionalOptions.LpPool3d> options) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, long normType, long[] kernelSize,
      Consumer<FunctionalOptions.LpPool3d> options) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, double normType, long kernelSize,
      Consumer<FunctionalOptions.LpPool3d> options) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, double normType, long[] kernelSize,
      Consumer<FunctionalOptions.LpPool3d> options) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, long normType, long kernelSize, long stride,
      Consumer<FunctionalOptions.LpPool3d> options) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, long normType, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.LpPool3d> options) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, double normType, long kernelSize, long stride,
      Consumer<FunctionalOptions.LpPool3d> options) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.LpPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.lp_pool3d.html">PyTorch</a>
   */
  public static Tensor lpPool3d(
      Tensor input, double normType, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.LpPool3d> options) {
    return Op.function("torch.nn.functional.lp_pool3d")
        .arg("input", input)
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.LpPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.margin_ranking_loss(input1, input2, target, margin=0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.margin_ranking_loss.html">PyTorch</a>
   */
  public static Tensor marginRankingLoss(Tensor input1, Tensor input2, Tensor target) {
    return Op.function("torch.nn.functional.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.margin_ranking_loss(input1, input2, target, margin=0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.margin_ranking_loss.html">PyTorch</a>
   */
  public static Tensor marginRankingLoss(
      Tensor input1, Tensor input2, Tensor target, double margin) {
    return Op.function("torch.nn.functional.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.margin_ranking_loss(input1, input2, target, margin=0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.margin_ranking_loss.html">PyTorch</a>
   */
  public static Tensor marginRankingLoss(
      Tensor input1, Tensor input2, Tensor target,
      Consumer<FunctionalOptions.MarginRankingLoss> options) {
    return Op.function("torch.nn.functional.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.MarginRankingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.margin_ranking_loss(input1, input2, target, margin=0,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.margin_ranking_loss.html">PyTorch</a>
   */
  public static Tensor marginRankingLoss(
      Tensor input1, Tensor input2, Tensor target, double margin,
      Consumer<FunctionalOptions.MarginRankingLoss> options) {
    return Op.function("torch.nn.functional.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .kws(Conversions.keywords(new FunctionalOptions.MarginRankingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(Tensor input, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(Tensor input, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation, boolean ceilMode) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.MaxPool1d> options) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.MaxPool1d> options) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long kernelSize, long stride, Consumer<FunctionalOptions.MaxPool1d> options) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d.html">PyTorch</a>
   */
  public static Tensor maxPool1d(
      Tensor input, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxPool1d> options) {
    return Op.function("torch.nn.functional.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride, long padding) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation, boolean ceilMode) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("ceilMode", ceilMode)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.MaxPool1dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool1dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.MaxPool1dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool1dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride,
      Consumer<FunctionalOptions.MaxPool1dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool1dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool1d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxPool1dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool1dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(Tensor input, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(Tensor input, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation, boolean ceilMode) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.MaxPool2d> options) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.MaxPool2d> options) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long kernelSize, long stride, Consumer<FunctionalOptions.MaxPool2d> options) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d.html">PyTorch</a>
   */
  public static Tensor maxPool2d(
      Tensor input, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxPool2d> options) {
    return Op.function("torch.nn.functional.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long[] kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long kernelSize, long stride) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long kernelSize, long stride, long padding) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation, boolean ceilMode) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("ceilMode", ceilMode)
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.MaxPool2dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool2dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.MaxPool2dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool2dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long kernelSize, long stride,
      Consumer<FunctionalOptions.MaxPool2dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool2dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool2d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool2dWithIndices maxPool2dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxPool2dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool2d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool2dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool2dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(Tensor input, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(Tensor input, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation, boolean ceilMode) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.MaxPool3d> options) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.MaxPool3d> options) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long kernelSize, long stride, Consumer<FunctionalOptions.MaxPool3d> options) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0,
   * dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d.html">PyTorch</a>
   */
  public static Tensor maxPool3d(
      Tensor input, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxPool3d> options) {
    return Op.function("torch.nn.functional.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long[] kernelSize) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long kernelSize, long stride) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long kernelSize, long stride, long padding) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long[] dilation, boolean ceilMode) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("ceilMode", ceilMode)
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.MaxPool3dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool3dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.MaxPool3dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool3dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long kernelSize, long stride,
      Consumer<FunctionalOptions.MaxPool3dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool3dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None,
   * padding=0, dilation=1, ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_pool3d_with_indices.html">PyTorch</a>
   */
  public static ReturnTypes.MaxPool3dWithIndices maxPool3dWithIndices(
      Tensor input, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxPool3dWithIndices> options) {
    Tensor[] results = Op.function("torch.nn.functional.max_pool3d_with_indices")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxPool3dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool3dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(Tensor input, Tensor indices, long kernelSize) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(Tensor input, Tensor indices, long[] kernelSize) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(Tensor input, Tensor indices, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long kernelSize, long stride, long padding, long outputSize) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long @Nullable [] outputSize) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long kernelSize,
      Consumer<FunctionalOptions.MaxUnpool1d> options) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long[] kernelSize,
      Consumer<FunctionalOptions.MaxUnpool1d> options) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long kernelSize, long stride,
      Consumer<FunctionalOptions.MaxUnpool1d> options) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool1d.html">PyTorch</a>
   */
  public static Tensor maxUnpool1d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxUnpool1d> options) {
    return Op.function("torch.nn.functional.max_unpool1d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(Tensor input, Tensor indices, long kernelSize) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(Tensor input, Tensor indices, long[] kernelSize) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(Tensor input, Tensor indices, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long kernelSize, long stride, long padding, long outputSize) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long @Nullable [] outputSize) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long kernelSize,
      Consumer<FunctionalOptions.MaxUnpool2d> options) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long[] kernelSize,
      Consumer<FunctionalOptions.MaxUnpool2d> options) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long kernelSize, long stride,
      Consumer<FunctionalOptions.MaxUnpool2d> options) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool2d.html">PyTorch</a>
   */
  public static Tensor maxUnpool2d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxUnpool2d> options) {
    return Op.function("torch.nn.functional.max_unpool2d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(Tensor input, Tensor indices, long kernelSize) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(Tensor input, Tensor indices, long[] kernelSize) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(Tensor input, Tensor indices, long kernelSize, long stride) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long kernelSize, long stride, long padding) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long kernelSize, long stride, long padding, long outputSize) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride, long[] padding,
      long @Nullable [] outputSize) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long kernelSize,
      Consumer<FunctionalOptions.MaxUnpool3d> options) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long[] kernelSize,
      Consumer<FunctionalOptions.MaxUnpool3d> options) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long kernelSize, long stride,
      Consumer<FunctionalOptions.MaxUnpool3d> options) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0,
   * output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.max_unpool3d.html">PyTorch</a>
   */
  public static Tensor maxUnpool3d(
      Tensor input, Tensor indices, long[] kernelSize, long @Nullable [] stride,
      Consumer<FunctionalOptions.MaxUnpool3d> options) {
    return Op.function("torch.nn.functional.max_unpool3d")
        .arg("input", input)
        .arg("indices", indices)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new FunctionalOptions.MaxUnpool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.mish(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.mish.html">PyTorch</a>
   */
  public static Tensor mish(Tensor input) {
    return Op.function("torch.nn.functional.mish").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.mish(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.mish.html">PyTorch</a>
   */
  public static Tensor mish(Tensor input, boolean inplace) {
    return Op.function("torch.nn.functional.mish")
        .arg("input", input)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.mish(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.mish.html">PyTorch</a>
   */
  public static Tensor mish(Tensor input, Consumer<FunctionalOptions.Mish> options) {
    return Op.function("torch.nn.functional.mish")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Mish(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.mse_loss(input, target, reduction='mean', weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.mse_loss.html">PyTorch</a>
   */
  public static Tensor mseLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.mse_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.mse_loss(input, target, reduction='mean', weight=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.mse_loss.html">PyTorch</a>
   */
  public static Tensor mseLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.MseLoss> options) {
    return Op.function("torch.nn.functional.mse_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.MseLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multi_head_attention_forward(query, key, value,
   * embed_dim_to_check, num_heads, in_proj_weight, in_proj_bias, bias_k, bias_v, add_zero_attn,
   * dropout_p, out_proj_weight, out_proj_bias, training=True, key_padding_mask=None,
   * need_weights=True, attn_mask=None, use_separate_proj_weight=False, q_proj_weight=None,
   * k_proj_weight=None, v_proj_weight=None, static_k=None, static_v=None,
   * average_attn_weights=True, is_causal=False)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_head_attention_forward.html">PyTorch</a>
   */
  public static ReturnTypes.MultiHeadAttentionForward multiHeadAttentionForward(
      Tensor query, Tensor key, Tensor value, long embedDimToCheck, long numHeads,
      @Nullable Tensor inProjWeight, @Nullable Tensor inProjBias, @Nullable Tensor biasK,
      @Nullable Tensor biasV, boolean addZeroAttn, double dropoutP, Tensor outProjWeight,
      @Nullable Tensor outProjBias) {
    Value results = Op.function("torch.nn.functional.multi_head_attention_forward")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .arg("embedDimToCheck", embedDimToCheck)
        .arg("numHeads", numHeads)
        .nullable("inProjWeight", inProjWeight)
        .nullable("inProjBias", inProjBias)
        .nullable("biasK", biasK)
        .nullable("biasV", biasV)
        .arg("addZeroAttn", addZeroAttn)
        .arg("dropoutP", dropoutP)
        .arg("outProjWeight", outProjWeight)
        .nullable("outProjBias", outProjBias)
        .read();
    return new ReturnTypes.MultiHeadAttentionForward(
        results.get(0).tensor(), Conversions.tensorOrNull(results.get(1)));
  }

  /**
   * {@code torch.nn.functional.multi_head_attention_forward(query, key, value,
   * embed_dim_to_check, num_heads, in_proj_weight, in_proj_bias, bias_k, bias_v, add_zero_attn,
   * dropout_p, out_proj_weight, out_proj_bias, training=True, key_padding_mask=None,
   * need_weights=True, attn_mask=None, use_separate_proj_weight=False, q_proj_weight=None,
   * k_proj_weight=None, v_proj_weight=None, static_k=None, static_v=None,
   * average_attn_weights=True, is_causal=False)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_head_attention_forward.html">PyTorch</a>
   */
  public static ReturnTypes.MultiHeadAttentionForward multiHeadAttentionForward(
      Tensor query, Tensor key, Tensor value, long embedDimToCheck, long numHeads,
      @Nullable Tensor inProjWeight, @Nullable Tensor inProjBias, @Nullable Tensor biasK,
      @Nullable Tensor biasV, boolean addZeroAttn, double dropoutP, Tensor outProjWeight,
      @Nullable Tensor outProjBias, boolean training) {
    Value results = Op.function("torch.nn.functional.multi_head_attention_forward")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .arg("embedDimToCheck", embedDimToCheck)
        .arg("numHeads", numHeads)
        .nullable("inProjWeight", inProjWeight)
        .nullable("inProjBias", inProjBias)
        .nullable("biasK", biasK)
        .nullable("biasV", biasV)
        .arg("addZeroAttn", addZeroAttn)
        .arg("dropoutP", dropoutP)
        .arg("outProjWeight", outProjWeight)
        .nullable("outProjBias", outProjBias)
        .arg("training", training)
        .read();
    return new ReturnTypes.MultiHeadAttentionForward(
        results.get(0).tensor(), Conversions.tensorOrNull(results.get(1)));
  }

  /**
   * {@code torch.nn.functional.multi_head_attention_forward(query, key, value,
   * embed_dim_to_check, num_heads, in_proj_weight, in_proj_bias, bias_k, bias_v, add_zero_attn,
   * dropout_p, out_proj_weight, out_proj_bias, training=True, key_padding_mask=None,
   * need_weights=True, attn_mask=None, use_separate_proj_weight=False, q_proj_weight=None,
   * k_proj_weight=None, v_proj_weight=None, static_k=None, static_v=None,
   * average_attn_weights=True, is_causal=False)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_head_attention_forward.html">PyTorch</a>
   */
  public static ReturnTypes.MultiHeadAttentionForward multiHeadAttentionForward(
      Tensor query, Tensor key, Tensor value, long embedDimToCheck, long numHeads,
      @Nullable Tensor inProjWeight, @Nullable Tensor inProjBias, @Nullable Tensor biasK,
      @Nullable Tensor biasV, boolean addZeroAttn, double dropoutP, Tensor outProjWeight,
      @Nullable Tensor outProjBias, boolean training, @Nullable Tensor keyPaddingMask) {
    Value results = Op.function("torch.nn.functional.multi_head_attention_forward")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .arg("embedDimToCheck", embedDimToCheck)
        .arg("numHeads", numHeads)
        .nullable("inProjWeight", inProjWeight)
        .nullable("inProjBias", inProjBias)
        .nullable("biasK", biasK)
        .nullable("biasV", biasV)
        .arg("addZeroAttn", addZeroAttn)
        .arg("dropoutP", dropoutP)
        .arg("outProjWeight", outProjWeight)
        .nullable("outProjBias", outProjBias)
        .arg("training", training)
        .nullable("keyPaddingMask", keyPaddingMask)
        .read();
    return new ReturnTypes.MultiHeadAttentionForward(
        results.get(0).tensor(), Conversions.tensorOrNull(results.get(1)));
  }

  /**
   * {@code torch.nn.functional.multi_head_attention_forward(query, key, value,
   * embed_dim_to_check, num_heads, in_proj_weight, in_proj_bias, bias_k, bias_v, add_zero_attn,
   * dropout_p, out_proj_weight, out_proj_bias, training=True, key_padding_mask=None,
   * need_weights=True, attn_mask=None, use_separate_proj_weight=False, q_proj_weight=None,
   * k_proj_weight=None, v_proj_weight=None, static_k=None, static_v=None,
   * average_attn_weights=True, is_causal=False)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_head_attention_forward.html">PyTorch</a>
   */
  public static ReturnTypes.MultiHeadAttentionForward multiHeadAttentionForward(
      Tensor query, Tensor key, Tensor value, long embedDimToCheck, long numHeads,
      @Nullable Tensor inProjWeight, @Nullable Tensor inProjBias, @Nullable Tensor biasK,
      @Nullable Tensor biasV, boolean addZeroAttn, double dropoutP, Tensor outProjWeight,
      @Nullable Tensor outProjBias, boolean training, @Nullable Tensor keyPaddingMask,
      boolean needWeights) {
    Value results = Op.function("torch.nn.functional.multi_head_attention_forward")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .arg("embedDimToCheck", embedDimToCheck)
        .arg("numHeads", numHeads)
        .nullable("inProjWeight", inProjWeight)
        .nullable("inProjBias", inProjBias)
        .nullable("biasK", biasK)
        .nullable("biasV", biasV)
        .arg("addZeroAttn", addZeroAttn)
        .arg("dropoutP", dropoutP)
        .arg("outProjWeight", outProjWeight)
        .nullable("outProjBias", outProjBias)
        .arg("training", training)
        .nullable("keyPaddingMask", keyPaddingMask)
        .arg("needWeights", needWeights)
        .read();
    return new ReturnTypes.MultiHeadAttentionForward(
        results.get(0).tensor(), Conversions.tensorOrNull(results.get(1)));
  }

  /**
   * {@code torch.nn.functional.multi_head_attention_forward(query, key, value,
   * embed_dim_to_check, num_heads, in_proj_weight, in_proj_bias, bias_k, bias_v, add_zero_attn,
   * dropout_p, out_proj_weight, out_proj_bias, training=True, key_padding_mask=None,
   * need_weights=True, attn_mask=None, use_separate_proj_weight=False, q_proj_weight=None,
   * k_proj_weight=None, v_proj_weight=None, static_k=None, static_v=None,
   * average_attn_weights=True, is_causal=False)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_head_attention_forward.html">PyTorch</a>
   */
  public static ReturnTypes.MultiHeadAttentionForward multiHeadAttentionForward(
      Tensor query, Tensor key, Tensor value, long embedDimToCheck, long numHeads,
      @Nullable Tensor inProjWeight, @Nullable Tensor inProjBias, @Nullable Tensor biasK,
      @Nullable Tensor biasV, boolean addZeroAttn, double dropoutP, Tensor outProjWeight,
      @Nullable Tensor outProjBias, boolean training, @Nullable Tensor keyPaddingMask,
      boolean needWeights, @Nullable Tensor attnMask) {
    Value results = Op.function("torch.nn.functional.multi_head_attention_forward")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .arg("embedDimToCheck", embedDimToCheck)
        .arg("numHeads", numHeads)
        .nullable("inProjWeight", inProjWeight)
        .nullable("inProjBias", inProjBias)
        .nullable("biasK", biasK)
        .nullable("biasV", biasV)
        .arg("addZeroAttn", addZeroAttn)
        .arg("dropoutP", dropoutP)
        .arg("outProjWeight", outProjWeight)
        .nullable("outProjBias", outProjBias)
        .arg("training", training)
        .nullable("keyPaddingMask", keyPaddingMask)
        .arg("needWeights", needWeights)
        .nullable("attnMask", attnMask)
        .read();
    return new ReturnTypes.MultiHeadAttentionForward(
        results.get(0).tensor(), Conversions.tensorOrNull(results.get(1)));
  }

  /**
   * {@code torch.nn.functional.multi_head_attention_forward(query, key, value,
   * embed_dim_to_check, num_heads, in_proj_weight, in_proj_bias, bias_k, bias_v, add_zero_attn,
   * dropout_p, out_proj_weight, out_proj_bias, training=True, key_padding_mask=None,
   * need_weights=True, attn_mask=None, use_separate_proj_weight=False, q_proj_weight=None,
   * k_proj_weight=None, v_proj_weight=None, static_k=None, static_v=None,
   * average_attn_weights=True, is_causal=False)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_head_attention_forward.html">PyTorch</a>
   */
  public static ReturnTypes.MultiHeadAttentionForward multiHeadAttentionForward(
      Tensor query, Tensor key, Tensor value, long embedDimToCheck, long numHeads,
      @Nullable Tensor inProjWeight, @Nullable Tensor inProjBias, @Nullable Tensor biasK,
      @Nullable Tensor biasV, boolean addZeroAttn, double dropoutP, Tensor outProjWeight,
      @Nullable Tensor outProjBias, boolean training, @Nullable Tensor keyPaddingMask,
      boolean needWeights, @Nullable Tensor attnMask, boolean useSeparateProjWeight) {
    Value results = Op.function("torch.nn.functional.multi_head_attention_forward")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .arg("embedDimToCheck", embedDimToCheck)
        .arg("numHeads", numHeads)
        .nullable("inProjWeight", inProjWeight)
        .nullable("inProjBias", inProjBias)
        .nullable("biasK", biasK)
        .nullable("biasV", biasV)
        .arg("addZeroAttn", addZeroAttn)
        .arg("dropoutP", dropoutP)
        .arg("outProjWeight", outProjWeight)
        .nullable("outProjBias", outProjBias)
        .arg("training", training)
        .nullable("keyPaddingMask", keyPaddingMask)
        .arg("needWeights", needWeights)
        .nullable("attnMask", attnMask)
        .arg("useSeparateProjWeight", useSeparateProjWeight)
        .read();
    return new ReturnTypes.MultiHeadAttentionForward(
        results.get(0).tensor(), Conversions.tensorOrNull(results.get(1)));
  }

  /**
   * {@code torch.nn.functional.multi_head_attention_forward(query, key, value,
   * embed_dim_to_check, num_heads, in_proj_weight, in_proj_bias, bias_k, bias_v, add_zero_attn,
   * dropout_p, out_proj_weight, out_proj_bias, training=True, key_padding_mask=None,
   * need_weights=True, attn_mask=None, use_separate_proj_weight=False, q_proj_weight=None,
   * k_proj_weight=None, v_proj_weight=None, static_k=None, static_v=None,
   * average_attn_weights=True, is_causal=False)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_head_attention_forward.html">PyTorch</a>
   */
  public static ReturnTypes.MultiHeadAttentionForward multiHeadAttentionForward(
      Tensor query, Tensor key, Tensor value, long embedDimToCheck, long numHeads,
      @Nullable Tensor inProjWeight, @Nullable Tensor inProjBias, @Nullable Tensor biasK,
      @Nullable Tensor biasV, boolean addZeroAttn, double dropoutP, Tensor outProjWeight,
      @Nullable Tensor outProjBias,
      Consumer<FunctionalOptions.MultiHeadAttentionForward> options) {
    Value results = Op.function("torch.nn.functional.multi_head_attention_forward")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .arg("embedDimToCheck", embedDimToCheck)
        .arg("numHeads", numHeads)
        .nullable("inProjWeight", inProjWeight)
        .nullable("inProjBias", inProjBias)
        .nullable("biasK", biasK)
        .nullable("biasV", biasV)
        .arg("addZeroAttn", addZeroAttn)
        .arg("dropoutP", dropoutP)
        .arg("outProjWeight", outProjWeight)
        .nullable("outProjBias", outProjBias)
        .kws(Conversions.keywords(new FunctionalOptions.MultiHeadAttentionForward(), options))
        .read();
    return new ReturnTypes.MultiHeadAttentionForward(
        results.get(0).tensor(), Conversions.tensorOrNull(results.get(1)));
  }

  /**
   * {@code torch.nn.functional.multi_margin_loss(input, target, p=1, margin=1.0, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_margin_loss.html">PyTorch</a>
   */
  public static Tensor multiMarginLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.multi_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multi_margin_loss(input, target, p=1, margin=1.0, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_margin_loss.html">PyTorch</a>
   */
  public static Tensor multiMarginLoss(Tensor input, Tensor target, long p) {
    return Op.function("torch.nn.functional.multi_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multi_margin_loss(input, target, p=1, margin=1.0, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_margin_loss.html">PyTorch</a>
   */
  public static Tensor multiMarginLoss(Tensor input, Tensor target, long p, double margin) {
    return Op.function("torch.nn.functional.multi_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("p", p)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multi_margin_loss(input, target, p=1, margin=1.0, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_margin_loss.html">PyTorch</a>
   */
  public static Tensor multiMarginLoss(
      Tensor input, Tensor target, long p, double margin, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.multi_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("p", p)
        .arg("margin", margin)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multi_margin_loss(input, target, p=1, margin=1.0, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_margin_loss.html">PyTorch</a>
   */
  public static Tensor multiMarginLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.MultiMarginLoss> options) {
    return Op.function("torch.nn.functional.multi_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.MultiMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multi_margin_loss(input, target, p=1, margin=1.0, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multi_margin_loss.html">PyTorch</a>
   */
  public static Tensor multiMarginLoss(
      Tensor input, Tensor target, long p, Consumer<FunctionalOptions.MultiMarginLoss> options) {
    return Op.function("torch.nn.functional.multi_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.MultiMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multilabel_margin_loss(input, target, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multilabel_margin_loss.html">PyTorch</a>
   */
  public static Tensor multilabelMarginLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.multilabel_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multilabel_margin_loss(input, target, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multilabel_margin_loss.html">PyTorch</a>
   */
  public static Tensor multilabelMarginLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.MultilabelMarginLoss> options) {
    return Op.function("torch.nn.functional.multilabel_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.MultilabelMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multilabel_soft_margin_loss(input, target, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multilabel_soft_margin_loss.html">PyTorch</a>
   */
  public static Tensor multilabelSoftMarginLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.multilabel_soft_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multilabel_soft_margin_loss(input, target, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multilabel_soft_margin_loss.html">PyTorch</a>
   */
  public static Tensor multilabelSoftMarginLoss(
      Tensor input, Tensor target, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.multilabel_soft_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multilabel_soft_margin_loss(input, target, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multilabel_soft_margin_loss.html">PyTorch</a>
   */
  public static Tensor multilabelSoftMarginLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.MultilabelSoftMarginLoss> options) {
    return Op.function("torch.nn.functional.multilabel_soft_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.MultilabelSoftMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.multilabel_soft_margin_loss(input, target, weight=None,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.multilabel_soft_margin_loss.html">PyTorch</a>
   */
  public static Tensor multilabelSoftMarginLoss(
      Tensor input, Tensor target, @Nullable Tensor weight,
      Consumer<FunctionalOptions.MultilabelSoftMarginLoss> options) {
    return Op.function("torch.nn.functional.multilabel_soft_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.MultilabelSoftMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.native_channel_shuffle(input, groups)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.native_channel_shuffle.html">PyTorch</a>
   */
  public static Tensor nativeChannelShuffle(Tensor input, long groups) {
    return Op.function("torch.nn.functional.native_channel_shuffle")
        .arg("input", input)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.nll_loss(input, target, weight=None, ignore_index=-100,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.nll_loss.html">PyTorch</a>
   */
  public static Tensor nllLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.nll_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.nll_loss(input, target, weight=None, ignore_index=-100,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.nll_loss.html">PyTorch</a>
   */
  public static Tensor nllLoss(Tensor input, Tensor target, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.nll_loss")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.nll_loss(input, target, weight=None, ignore_index=-100,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.nll_loss.html">PyTorch</a>
   */
  public static Tensor nllLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.NllLoss> options) {
    return Op.function("torch.nn.functional.nll_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.NllLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.nll_loss(input, target, weight=None, ignore_index=-100,
   * reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.nll_loss.html">PyTorch</a>
   */
  public static Tensor nllLoss(
      Tensor input, Tensor target, @Nullable Tensor weight,
      Consumer<FunctionalOptions.NllLoss> options) {
    return Op.function("torch.nn.functional.nll_loss")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.NllLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.normalize(input, p=2.0, dim=1, eps=1e-12)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.normalize.html">PyTorch</a>
   */
  public static Tensor normalize(Tensor input) {
    return Op.function("torch.nn.functional.normalize").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.normalize(input, p=2.0, dim=1, eps=1e-12)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.normalize.html">PyTorch</a>
   */
  public static Tensor normalize(Tensor input, double p) {
    return Op.function("torch.nn.functional.normalize").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.nn.functional.normalize(input, p=2.0, dim=1, eps=1e-12)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.normalize.html">PyTorch</a>
   */
  public static Tensor normalize(Tensor input, double p, long dim) {
    return Op.function("torch.nn.functional.normalize")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.normalize(input, p=2.0, dim=1, eps=1e-12)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.normalize.html">PyTorch</a>
   */
  public static Tensor normalize(Tensor input, double p, long dim, double eps) {
    return Op.function("torch.nn.functional.normalize")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.normalize(input, p=2.0, dim=1, eps=1e-12)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.normalize.html">PyTorch</a>
   */
  public static Tensor normalize(Tensor input, Consumer<FunctionalOptions.Normalize> options) {
    return Op.function("torch.nn.functional.normalize")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Normalize(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.normalize(input, p=2.0, dim=1, eps=1e-12)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.normalize.html">PyTorch</a>
   */
  public static Tensor normalize(
      Tensor input, double p, Consumer<FunctionalOptions.Normalize> options) {
    return Op.function("torch.nn.functional.normalize")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.Normalize(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.one_hot(input, num_classes=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.one_hot.html">PyTorch</a>
   */
  public static Tensor oneHot(Tensor input) {
    return Op.function("torch.nn.functional.one_hot").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.one_hot(input, num_classes=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.one_hot.html">PyTorch</a>
   */
  public static Tensor oneHot(Tensor input, long numClasses) {
    return Op.function("torch.nn.functional.one_hot")
        .arg("input", input)
        .arg("numClasses", numClasses)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.one_hot(input, num_classes=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.one_hot.html">PyTorch</a>
   */
  public static Tensor oneHot(Tensor input, Consumer<FunctionalOptions.OneHot> options) {
    return Op.function("torch.nn.functional.one_hot")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.OneHot(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pad(input, pad, mode='constant', value=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html">PyTorch</a>
   */
  public static Tensor pad(Tensor input, long... pad) {
    return Op.function("torch.nn.functional.pad")
        .arg("input", input)
        .arg("pad", Conversions.tuple(pad))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pad(input, pad, mode='constant', value=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html">PyTorch</a>
   */
  public static Tensor pad(Tensor input, long[] pad, String mode) {
    return Op.function("torch.nn.functional.pad")
        .arg("input", input)
        .arg("pad", Conversions.tuple(pad))
        .arg("mode", mode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pad(input, pad, mode='constant', value=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html">PyTorch</a>
   */
  public static Tensor pad(Tensor input, long[] pad, String mode, long value) {
    return Op.function("torch.nn.functional.pad")
        .arg("input", input)
        .arg("pad", Conversions.tuple(pad))
        .arg("mode", mode)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pad(input, pad, mode='constant', value=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html">PyTorch</a>
   */
  public static Tensor pad(Tensor input, long[] pad, String mode, double value) {
    return Op.function("torch.nn.functional.pad")
        .arg("input", input)
        .arg("pad", Conversions.tuple(pad))
        .arg("mode", mode)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pad(input, pad, mode='constant', value=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html">PyTorch</a>
   */
  public static Tensor pad(Tensor input, long[] pad, Consumer<FunctionalOptions.Pad> options) {
    return Op.function("torch.nn.functional.pad")
        .arg("input", input)
        .arg("pad", Conversions.tuple(pad))
        .kws(Conversions.keywords(new FunctionalOptions.Pad(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pairwise_distance.html">PyTorch</a>
   */
  public static Tensor pairwiseDistance(Tensor x1, Tensor x2) {
    return Op.function("torch.nn.functional.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pairwise_distance.html">PyTorch</a>
   */
  public static Tensor pairwiseDistance(Tensor x1, Tensor x2, double p) {
    return Op.function("torch.nn.functional.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pairwise_distance.html">PyTorch</a>
   */
  public static Tensor pairwiseDistance(Tensor x1, Tensor x2, double p, double eps) {
    return Op.function("torch.nn.functional.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pairwise_distance.html">PyTorch</a>
   */
  public static Tensor pairwiseDistance(
      Tensor x1, Tensor x2, double p, double eps, boolean keepdim) {
    return Op.function("torch.nn.functional.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .arg("eps", eps)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pairwise_distance.html">PyTorch</a>
   */
  public static Tensor pairwiseDistance(
      Tensor x1, Tensor x2, Consumer<FunctionalOptions.PairwiseDistance> options) {
    return Op.function("torch.nn.functional.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .kws(Conversions.keywords(new FunctionalOptions.PairwiseDistance(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pairwise_distance.html">PyTorch</a>
   */
  public static Tensor pairwiseDistance(
      Tensor x1, Tensor x2, double p, Consumer<FunctionalOptions.PairwiseDistance> options) {
    return Op.function("torch.nn.functional.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .kws(Conversions.keywords(new FunctionalOptions.PairwiseDistance(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pdist(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pdist.html">PyTorch</a>
   */
  public static Tensor pdist(Tensor input) {
    return Op.function("torch.nn.functional.pdist").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.pdist(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pdist.html">PyTorch</a>
   */
  public static Tensor pdist(Tensor input, double p) {
    return Op.function("torch.nn.functional.pdist").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.nn.functional.pdist(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pdist.html">PyTorch</a>
   */
  public static Tensor pdist(Tensor input, Consumer<FunctionalOptions.Pdist> options) {
    return Op.function("torch.nn.functional.pdist")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Pdist(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pixel_shuffle(input, upscale_factor)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pixel_shuffle.html">PyTorch</a>
   */
  public static Tensor pixelShuffle(Tensor input, long upscaleFactor) {
    return Op.function("torch.nn.functional.pixel_shuffle")
        .arg("input", input)
        .arg("upscaleFactor", upscaleFactor)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pixel_unshuffle(input, downscale_factor)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pixel_unshuffle.html">PyTorch</a>
   */
  public static Tensor pixelUnshuffle(Tensor input, long downscaleFactor) {
    return Op.function("torch.nn.functional.pixel_unshuffle")
        .arg("input", input)
        .arg("downscaleFactor", downscaleFactor)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.poisson_nll_loss(input, target, log_input=True, full=False,
   * eps=1e-08, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.poisson_nll_loss.html">PyTorch</a>
   */
  public static Tensor poissonNllLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.poisson_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.poisson_nll_loss(input, target, log_input=True, full=False,
   * eps=1e-08, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.poisson_nll_loss.html">PyTorch</a>
   */
  public static Tensor poissonNllLoss(Tensor input, Tensor target, boolean logInput) {
    return Op.function("torch.nn.functional.poisson_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("logInput", logInput)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.poisson_nll_loss(input, target, log_input=True, full=False,
   * eps=1e-08, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.poisson_nll_loss.html">PyTorch</a>
   */
  public static Tensor poissonNllLoss(
      Tensor input, Tensor target, boolean logInput, boolean full) {
    return Op.function("torch.nn.functional.poisson_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("logInput", logInput)
        .arg("full", full)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.poisson_nll_loss(input, target, log_input=True, full=False,
   * eps=1e-08, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.poisson_nll_loss.html">PyTorch</a>
   */
  public static Tensor poissonNllLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.PoissonNllLoss> options) {
    return Op.function("torch.nn.functional.poisson_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.PoissonNllLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.prelu(input, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.prelu.html">PyTorch</a>
   */
  public static Tensor prelu(Tensor input, Tensor weight) {
    return Op.function("torch.nn.functional.prelu")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.relu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.relu.html">PyTorch</a>
   */
  public static Tensor relu(Tensor input) {
    return Op.function("torch.nn.functional.relu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.relu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.relu.html">PyTorch</a>
   */
  public static Tensor relu(Tensor input, boolean inplace) {
    return Op.function("torch.nn.functional.relu")
        .arg("input", input)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.relu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.relu.html">PyTorch</a>
   */
  public static Tensor relu(Tensor input, Consumer<FunctionalOptions.Relu> options) {
    return Op.function("torch.nn.functional.relu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Relu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.relu6(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.relu6.html">PyTorch</a>
   */
  public static Tensor relu6(Tensor input) {
    return Op.function("torch.nn.functional.relu6").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.relu6(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.relu6.html">PyTorch</a>
   */
  public static Tensor relu6(Tensor input, boolean inplace) {
    return Op.function("torch.nn.functional.relu6")
        .arg("input", input)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.relu6(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.relu6.html">PyTorch</a>
   */
  public static Tensor relu6(Tensor input, Consumer<FunctionalOptions.Relu6> options) {
    return Op.function("torch.nn.functional.relu6")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Relu6(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.relu_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.relu_.html">PyTorch</a>
   */
  public static Tensor relu_(Tensor input) {
    Op.function("torch.nn.functional.relu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rms_norm.html">PyTorch</a>
   */
  public static Tensor rmsNorm(Tensor input, long... normalizedShape) {
    return Op.function("torch.nn.functional.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rms_norm.html">PyTorch</a>
   */
  public static Tensor rmsNorm(Tensor input, long[] normalizedShape, @Nullable Tensor weight) {
    return Op.function("torch.nn.functional.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rms_norm.html">PyTorch</a>
   */
  public static Tensor rmsNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight, double eps) {
    return Op.function("torch.nn.functional.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .nullable("weight", weight)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rms_norm.html">PyTorch</a>
   */
  public static Tensor rmsNorm(
      Tensor input, long[] normalizedShape, Consumer<FunctionalOptions.RmsNorm> options) {
    return Op.function("torch.nn.functional.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .kws(Conversions.keywords(new FunctionalOptions.RmsNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rms_norm.html">PyTorch</a>
   */
  public static Tensor rmsNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight,
      Consumer<FunctionalOptions.RmsNorm> options) {
    return Op.function("torch.nn.functional.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .nullable("weight", weight)
        .kws(Conversions.keywords(new FunctionalOptions.RmsNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333,
   * training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu.html">PyTorch</a>
   */
  public static Tensor rrelu(Tensor input) {
    return Op.function("torch.nn.functional.rrelu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333,
   * training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu.html">PyTorch</a>
   */
  public static Tensor rrelu(Tensor input, double lower) {
    return Op.function("torch.nn.functional.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333,
   * training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu.html">PyTorch</a>
   */
  public static Tensor rrelu(Tensor input, double lower, double upper) {
    return Op.function("torch.nn.functional.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333,
   * training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu.html">PyTorch</a>
   */
  public static Tensor rrelu(Tensor input, double lower, double upper, boolean training) {
    return Op.function("torch.nn.functional.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333,
   * training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu.html">PyTorch</a>
   */
  public static Tensor rrelu(
      Tensor input, double lower, double upper, boolean training, boolean inplace) {
    return Op.function("torch.nn.functional.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("training", training)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333,
   * training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu.html">PyTorch</a>
   */
  public static Tensor rrelu(Tensor input, Consumer<FunctionalOptions.Rrelu> options) {
    return Op.function("torch.nn.functional.rrelu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Rrelu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333,
   * training=False, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu.html">PyTorch</a>
   */
  public static Tensor rrelu(
      Tensor input, double lower, Consumer<FunctionalOptions.Rrelu> options) {
    return Op.function("torch.nn.functional.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .kws(Conversions.keywords(new FunctionalOptions.Rrelu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(Tensor input) {
    Op.function("torch.nn.functional.rrelu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(Tensor input, long lower) {
    Op.function("torch.nn.functional.rrelu_").arg("input", input).arg("lower", lower).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(Tensor input, double lower) {
    Op.function("torch.nn.functional.rrelu_").arg("input", input).arg("lower", lower).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(Tensor input, long lower, long upper) {
    Op.function("torch.nn.functional.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(Tensor input, double lower, double upper) {
    Op.function("torch.nn.functional.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(Tensor input, long lower, long upper, boolean training) {
    Op.function("torch.nn.functional.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("training", training)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(Tensor input, double lower, double upper, boolean training) {
    Op.function("torch.nn.functional.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("training", training)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(Tensor input, Consumer<FunctionalOptions.Rrelu> options) {
    Op.function("torch.nn.functional.rrelu_")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Rrelu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(
      Tensor input, long lower, Consumer<FunctionalOptions.Rrelu> options) {
    Op.function("torch.nn.functional.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .kws(Conversions.keywords(new FunctionalOptions.Rrelu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333,
   * training=False, generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.rrelu_.html">PyTorch</a>
   */
  public static Tensor rrelu_(
      Tensor input, double lower, Consumer<FunctionalOptions.Rrelu> options) {
    Op.function("torch.nn.functional.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .kws(Conversions.keywords(new FunctionalOptions.Rrelu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None,
   * dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.scaled_dot_product_attention.html">PyTorch</a>
   */
  public static Tensor scaledDotProductAttention(Tensor query, Tensor key, Tensor value) {
    return Op.function("torch.nn.functional.scaled_dot_product_attention")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None,
   * dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.scaled_dot_product_attention.html">PyTorch</a>
   */
  public static Tensor scaledDotProductAttention(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor attnMask) {
    return Op.function("torch.nn.functional.scaled_dot_product_attention")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .nullable("attnMask", attnMask)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None,
   * dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.scaled_dot_product_attention.html">PyTorch</a>
   */
  public static Tensor scaledDotProductAttention(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor attnMask, double dropoutP) {
    return Op.function("torch.nn.functional.scaled_dot_product_attention")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .nullable("attnMask", attnMask)
        .arg("dropoutP", dropoutP)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None,
   * dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.scaled_dot_product_attention.html">PyTorch</a>
   */
  public static Tensor scaledDotProductAttention(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor attnMask, double dropoutP,
      boolean isCausal) {
    return Op.function("torch.nn.functional.scaled_dot_product_attention")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .nullable("attnMask", attnMask)
        .arg("dropoutP", dropoutP)
        .arg("isCausal", isCausal)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None,
   * dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.scaled_dot_product_attention.html">PyTorch</a>
   */
  public static Tensor scaledDotProductAttention(
      Tensor query, Tensor key, Tensor value,
      Consumer<FunctionalOptions.ScaledDotProductAttention> options) {
    return Op.function("torch.nn.functional.scaled_dot_product_attention")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .kws(Conversions.keywords(new FunctionalOptions.ScaledDotProductAttention(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None,
   * dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.scaled_dot_product_attention.html">PyTorch</a>
   */
  public static Tensor scaledDotProductAttention(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor attnMask,
      Consumer<FunctionalOptions.ScaledDotProductAttention> options) {
    return Op.function("torch.nn.functional.scaled_dot_product_attention")
        .arg("query", query)
        .arg("key", key)
        .arg("value", value)
        .nullable("attnMask", attnMask)
        .kws(Conversions.keywords(new FunctionalOptions.ScaledDotProductAttention(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.selu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.selu.html">PyTorch</a>
   */
  public static Tensor selu(Tensor input) {
    return Op.function("torch.nn.functional.selu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.selu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.selu.html">PyTorch</a>
   */
  public static Tensor selu(Tensor input, boolean inplace) {
    return Op.function("torch.nn.functional.selu")
        .arg("input", input)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.selu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.selu.html">PyTorch</a>
   */
  public static Tensor selu(Tensor input, Consumer<FunctionalOptions.Selu> options) {
    return Op.function("torch.nn.functional.selu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Selu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.selu_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.selu_.html">PyTorch</a>
   */
  public static Tensor selu_(Tensor input) {
    Op.function("torch.nn.functional.selu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nn.functional.sigmoid(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.sigmoid.html">PyTorch</a>
   */
  public static Tensor sigmoid(Tensor input) {
    return Op.function("torch.nn.functional.sigmoid").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.silu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.silu.html">PyTorch</a>
   */
  public static Tensor silu(Tensor input) {
    return Op.function("torch.nn.functional.silu").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.silu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.silu.html">PyTorch</a>
   */
  public static Tensor silu(Tensor input, boolean inplace) {
    return Op.function("torch.nn.functional.silu")
        .arg("input", input)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.silu(input, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.silu.html">PyTorch</a>
   */
  public static Tensor silu(Tensor input, Consumer<FunctionalOptions.Silu> options) {
    return Op.function("torch.nn.functional.silu")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Silu(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.smooth_l1_loss(input, target, reduction='mean', beta=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.smooth_l1_loss.html">PyTorch</a>
   */
  public static Tensor smoothL1Loss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.smooth_l1_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.smooth_l1_loss(input, target, reduction='mean', beta=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.smooth_l1_loss.html">PyTorch</a>
   */
  public static Tensor smoothL1Loss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.SmoothL1Loss> options) {
    return Op.function("torch.nn.functional.smooth_l1_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.SmoothL1Loss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.soft_margin_loss(input, target, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.soft_margin_loss.html">PyTorch</a>
   */
  public static Tensor softMarginLoss(Tensor input, Tensor target) {
    return Op.function("torch.nn.functional.soft_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.soft_margin_loss(input, target, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.soft_margin_loss.html">PyTorch</a>
   */
  public static Tensor softMarginLoss(
      Tensor input, Tensor target, Consumer<FunctionalOptions.SoftMarginLoss> options) {
    return Op.function("torch.nn.functional.soft_margin_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new FunctionalOptions.SoftMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softmax(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softmax.html">PyTorch</a>
   */
  public static Tensor softmax(Tensor input) {
    return Op.function("torch.nn.functional.softmax").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.softmax(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softmax.html">PyTorch</a>
   */
  public static Tensor softmax(Tensor input, long dim) {
    return Op.function("torch.nn.functional.softmax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.nn.functional.softmax(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softmax.html">PyTorch</a>
   */
  public static Tensor softmax(Tensor input, Consumer<FunctionalOptions.Softmax> options) {
    return Op.function("torch.nn.functional.softmax")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Softmax(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softmax(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softmax.html">PyTorch</a>
   */
  public static Tensor softmax(
      Tensor input, long dim, Consumer<FunctionalOptions.Softmax> options) {
    return Op.function("torch.nn.functional.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new FunctionalOptions.Softmax(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softmin(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softmin.html">PyTorch</a>
   */
  public static Tensor softmin(Tensor input) {
    return Op.function("torch.nn.functional.softmin").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.softmin(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softmin.html">PyTorch</a>
   */
  public static Tensor softmin(Tensor input, long dim) {
    return Op.function("torch.nn.functional.softmin").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.nn.functional.softmin(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softmin.html">PyTorch</a>
   */
  public static Tensor softmin(Tensor input, Consumer<FunctionalOptions.Softmin> options) {
    return Op.function("torch.nn.functional.softmin")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Softmin(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softmin(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softmin.html">PyTorch</a>
   */
  public static Tensor softmin(
      Tensor input, long dim, Consumer<FunctionalOptions.Softmin> options) {
    return Op.function("torch.nn.functional.softmin")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new FunctionalOptions.Softmin(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softplus(input, beta=1, threshold=20)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softplus.html">PyTorch</a>
   */
  public static Tensor softplus(Tensor input) {
    return Op.function("torch.nn.functional.softplus").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.softplus(input, beta=1, threshold=20)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softplus.html">PyTorch</a>
   */
  public static Tensor softplus(Tensor input, long beta) {
    return Op.function("torch.nn.functional.softplus")
        .arg("input", input)
        .arg("beta", beta)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softplus(input, beta=1, threshold=20)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softplus.html">PyTorch</a>
   */
  public static Tensor softplus(Tensor input, double beta) {
    return Op.function("torch.nn.functional.softplus")
        .arg("input", input)
        .arg("beta", beta)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softplus(input, beta=1, threshold=20)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softplus.html">PyTorch</a>
   */
  public static Tensor softplus(Tensor input, long beta, long threshold) {
    return Op.function("torch.nn.functional.softplus")
        .arg("input", input)
        .arg("beta", beta)
        .arg("threshold", threshold)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softplus(input, beta=1, threshold=20)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softplus.html">PyTorch</a>
   */
  public static Tensor softplus(Tensor input, double beta, double threshold) {
    return Op.function("torch.nn.functional.softplus")
        .arg("input", input)
        .arg("beta", beta)
        .arg("threshold", threshold)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softplus(input, beta=1, threshold=20)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softplus.html">PyTorch</a>
   */
  public static Tensor softplus(Tensor input, Consumer<FunctionalOptions.Softplus> options) {
    return Op.function("torch.nn.functional.softplus")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Softplus(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softplus(input, beta=1, threshold=20)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softplus.html">PyTorch</a>
   */
  public static Tensor softplus(
      Tensor input, long beta, Consumer<FunctionalOptions.Softplus> options) {
    return Op.function("torch.nn.functional.softplus")
        .arg("input", input)
        .arg("beta", beta)
        .kws(Conversions.keywords(new FunctionalOptions.Softplus(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softplus(input, beta=1, threshold=20)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softplus.html">PyTorch</a>
   */
  public static Tensor softplus(
      Tensor input, double beta, Consumer<FunctionalOptions.Softplus> options) {
    return Op.function("torch.nn.functional.softplus")
        .arg("input", input)
        .arg("beta", beta)
        .kws(Conversions.keywords(new FunctionalOptions.Softplus(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softshrink.html">PyTorch</a>
   */
  public static Tensor softshrink(Tensor input) {
    return Op.function("torch.nn.functional.softshrink").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.softshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softshrink.html">PyTorch</a>
   */
  public static Tensor softshrink(Tensor input, long lambd) {
    return Op.function("torch.nn.functional.softshrink")
        .arg("input", input)
        .arg("lambd", lambd)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softshrink.html">PyTorch</a>
   */
  public static Tensor softshrink(Tensor input, double lambd) {
    return Op.function("torch.nn.functional.softshrink")
        .arg("input", input)
        .arg("lambd", lambd)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softshrink.html">PyTorch</a>
   */
  public static Tensor softshrink(Tensor input, Consumer<FunctionalOptions.Softshrink> options) {
    return Op.function("torch.nn.functional.softshrink")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Softshrink(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.softsign(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.softsign.html">PyTorch</a>
   */
  public static Tensor softsign(Tensor input) {
    return Op.function("torch.nn.functional.softsign").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.tanh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.tanh.html">PyTorch</a>
   */
  public static Tensor tanh(Tensor input) {
    return Op.function("torch.nn.functional.tanh").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.tanhshrink(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.tanhshrink.html">PyTorch</a>
   */
  public static Tensor tanhshrink(Tensor input) {
    return Op.function("torch.nn.functional.tanhshrink").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.threshold(input, threshold, value, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.threshold.html">PyTorch</a>
   */
  public static Tensor threshold(Tensor input, double threshold, double value) {
    return Op.function("torch.nn.functional.threshold")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.threshold(input, threshold, value, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.threshold.html">PyTorch</a>
   */
  public static Tensor threshold(Tensor input, double threshold, double value, boolean inplace) {
    return Op.function("torch.nn.functional.threshold")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .arg("inplace", inplace)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.threshold(input, threshold, value, inplace=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.threshold.html">PyTorch</a>
   */
  public static Tensor threshold(
      Tensor input, double threshold, double value,
      Consumer<FunctionalOptions.Threshold> options) {
    return Op.function("torch.nn.functional.threshold")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .kws(Conversions.keywords(new FunctionalOptions.Threshold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.threshold_(input, threshold, value)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.threshold_.html">PyTorch</a>
   */
  public static Tensor threshold_(Tensor input, long threshold, long value) {
    Op.function("torch.nn.functional.threshold_")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.threshold_(input, threshold, value)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.threshold_.html">PyTorch</a>
   */
  public static Tensor threshold_(Tensor input, double threshold, double value) {
    Op.function("torch.nn.functional.threshold_")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .run();
    return input;
  }

  /**
   * {@code torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2,
   * eps=1e-06, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginLoss(Tensor anchor, Tensor positive, Tensor negative) {
    return Op.function("torch.nn.functional.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2,
   * eps=1e-06, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin) {
    return Op.function("torch.nn.functional.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2,
   * eps=1e-06, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin, double p) {
    return Op.function("torch.nn.functional.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2,
   * eps=1e-06, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin, double p, double eps) {
    return Op.function("torch.nn.functional.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .arg("p", p)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2,
   * eps=1e-06, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin, double p, double eps,
      boolean swap) {
    return Op.function("torch.nn.functional.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .arg("p", p)
        .arg("eps", eps)
        .arg("swap", swap)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2,
   * eps=1e-06, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative,
      Consumer<FunctionalOptions.TripletMarginLoss> options) {
    return Op.function("torch.nn.functional.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .kws(Conversions.keywords(new FunctionalOptions.TripletMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2,
   * eps=1e-06, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin,
      Consumer<FunctionalOptions.TripletMarginLoss> options) {
    return Op.function("torch.nn.functional.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .kws(Conversions.keywords(new FunctionalOptions.TripletMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.triplet_margin_with_distance_loss(anchor, positive, negative, *,
   * distance_function=None, margin=1.0, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_with_distance_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginWithDistanceLoss(
      Tensor anchor, Tensor positive, Tensor negative) {
    return Op.function("torch.nn.functional.triplet_margin_with_distance_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .unknownCode()
        .tensor();
  }

  /**
   * {@code torch.nn.functional.triplet_margin_with_distance_loss(anchor, positive, negative, *,
   * distance_function=None, margin=1.0, swap=False, reduction='mean')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.triplet_margin_with_distance_loss.html">PyTorch</a>
   */
  public static Tensor tripletMarginWithDistanceLoss(
      Tensor anchor, Tensor positive, Tensor negative,
      Consumer<FunctionalOptions.TripletMarginWithDistanceLoss> options) {
    return Op.function("torch.nn.functional.triplet_margin_with_distance_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .kws(Conversions.keywords(new FunctionalOptions.TripletMarginWithDistanceLoss(), options))
        .unknownCode()
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(Tensor input, long kernelSize) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(Tensor input, long[] kernelSize) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(Tensor input, long kernelSize, long dilation) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(Tensor input, long[] kernelSize, long[] dilation) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(Tensor input, long kernelSize, long dilation, long padding) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(Tensor input, long[] kernelSize, long[] dilation, long[] padding) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("padding", Conversions.tuple(padding))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(
      Tensor input, long kernelSize, long dilation, long padding, long stride) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .arg("padding", padding)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(
      Tensor input, long[] kernelSize, long[] dilation, long[] padding, long[] stride) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("padding", Conversions.tuple(padding))
        .arg("stride", Conversions.tuple(stride))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(
      Tensor input, long kernelSize, Consumer<FunctionalOptions.Unfold> options) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new FunctionalOptions.Unfold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(
      Tensor input, long[] kernelSize, Consumer<FunctionalOptions.Unfold> options) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new FunctionalOptions.Unfold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(
      Tensor input, long kernelSize, long dilation, Consumer<FunctionalOptions.Unfold> options) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .kws(Conversions.keywords(new FunctionalOptions.Unfold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.unfold.html">PyTorch</a>
   */
  public static Tensor unfold(
      Tensor input, long[] kernelSize, long[] dilation,
      Consumer<FunctionalOptions.Unfold> options) {
    return Op.function("torch.nn.functional.unfold")
        .arg("input", input)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .kws(Conversions.keywords(new FunctionalOptions.Unfold(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample.html">PyTorch</a>
   */
  public static Tensor upsample(Tensor input) {
    return Op.function("torch.nn.functional.upsample").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.upsample(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample.html">PyTorch</a>
   */
  public static Tensor upsample(Tensor input, long size) {
    return Op.function("torch.nn.functional.upsample")
        .arg("input", input)
        .arg("size", size)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample.html">PyTorch</a>
   */
  public static Tensor upsample(Tensor input, long @Nullable [] size) {
    return Op.function("torch.nn.functional.upsample")
        .arg("input", input)
        .nullable("size", Conversions.tuple(size))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample.html">PyTorch</a>
   */
  public static Tensor upsample(Tensor input, Consumer<FunctionalOptions.Upsample> options) {
    return Op.function("torch.nn.functional.upsample")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.Upsample(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample.html">PyTorch</a>
   */
  public static Tensor upsample(
      Tensor input, long size, Consumer<FunctionalOptions.Upsample> options) {
    return Op.function("torch.nn.functional.upsample")
        .arg("input", input)
        .arg("size", size)
        .kws(Conversions.keywords(new FunctionalOptions.Upsample(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample(input, size=None, scale_factor=None, mode='nearest',
   * align_corners=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample.html">PyTorch</a>
   */
  public static Tensor upsample(
      Tensor input, long @Nullable [] size, Consumer<FunctionalOptions.Upsample> options) {
    return Op.function("torch.nn.functional.upsample")
        .arg("input", input)
        .nullable("size", Conversions.tuple(size))
        .kws(Conversions.keywords(new FunctionalOptions.Upsample(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_bilinear(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_bilinear.html">PyTorch</a>
   */
  public static Tensor upsampleBilinear(Tensor input) {
    return Op.function("torch.nn.functional.upsample_bilinear").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_bilinear(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_bilinear.html">PyTorch</a>
   */
  public static Tensor upsampleBilinear(Tensor input, long size) {
    return Op.function("torch.nn.functional.upsample_bilinear")
        .arg("input", input)
        .arg("size", size)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_bilinear(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_bilinear.html">PyTorch</a>
   */
  public static Tensor upsampleBilinear(Tensor input, long @Nullable [] size) {
    return Op.function("torch.nn.functional.upsample_bilinear")
        .arg("input", input)
        .nullable("size", Conversions.tuple(size))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_bilinear(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_bilinear.html">PyTorch</a>
   */
  public static Tensor upsampleBilinear(
      Tensor input, Consumer<FunctionalOptions.UpsampleBilinear> options) {
    return Op.function("torch.nn.functional.upsample_bilinear")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.UpsampleBilinear(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_bilinear(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_bilinear.html">PyTorch</a>
   */
  public static Tensor upsampleBilinear(
      Tensor input, long size, Consumer<FunctionalOptions.UpsampleBilinear> options) {
    return Op.function("torch.nn.functional.upsample_bilinear")
        .arg("input", input)
        .arg("size", size)
        .kws(Conversions.keywords(new FunctionalOptions.UpsampleBilinear(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_bilinear(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_bilinear.html">PyTorch</a>
   */
  public static Tensor upsampleBilinear(
      Tensor input, long @Nullable [] size,
      Consumer<FunctionalOptions.UpsampleBilinear> options) {
    return Op.function("torch.nn.functional.upsample_bilinear")
        .arg("input", input)
        .nullable("size", Conversions.tuple(size))
        .kws(Conversions.keywords(new FunctionalOptions.UpsampleBilinear(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_nearest(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_nearest.html">PyTorch</a>
   */
  public static Tensor upsampleNearest(Tensor input) {
    return Op.function("torch.nn.functional.upsample_nearest").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_nearest(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_nearest.html">PyTorch</a>
   */
  public static Tensor upsampleNearest(Tensor input, long size) {
    return Op.function("torch.nn.functional.upsample_nearest")
        .arg("input", input)
        .arg("size", size)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_nearest(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_nearest.html">PyTorch</a>
   */
  public static Tensor upsampleNearest(Tensor input, long @Nullable [] size) {
    return Op.function("torch.nn.functional.upsample_nearest")
        .arg("input", input)
        .nullable("size", Conversions.tuple(size))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_nearest(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_nearest.html">PyTorch</a>
   */
  public static Tensor upsampleNearest(
      Tensor input, Consumer<FunctionalOptions.UpsampleNearest> options) {
    return Op.function("torch.nn.functional.upsample_nearest")
        .arg("input", input)
        .kws(Conversions.keywords(new FunctionalOptions.UpsampleNearest(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_nearest(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_nearest.html">PyTorch</a>
   */
  public static Tensor upsampleNearest(
      Tensor input, long size, Consumer<FunctionalOptions.UpsampleNearest> options) {
    return Op.function("torch.nn.functional.upsample_nearest")
        .arg("input", input)
        .arg("size", size)
        .kws(Conversions.keywords(new FunctionalOptions.UpsampleNearest(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.upsample_nearest(input, size=None, scale_factor=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.upsample_nearest.html">PyTorch</a>
   */
  public static Tensor upsampleNearest(
      Tensor input, long @Nullable [] size, Consumer<FunctionalOptions.UpsampleNearest> options) {
    return Op.function("torch.nn.functional.upsample_nearest")
        .arg("input", input)
        .nullable("size", Conversions.tuple(size))
        .kws(Conversions.keywords(new FunctionalOptions.UpsampleNearest(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size, mode='nearest', align_corners=None,
   * recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(Tensor input, @Nullable SymShape size) {
    return Op.function("torch.nn.functional.interpolate")
        .arg("input", input)
        .nullable("size", size)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size, mode='nearest', align_corners=None,
   * recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(Tensor input, @Nullable SymShape size, String mode) {
    return Op.function("torch.nn.functional.interpolate")
        .arg("input", input)
        .nullable("size", size)
        .arg("mode", mode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.interpolate(input, size, mode='nearest', align_corners=None,
   * recompute_scale_factor=None, antialias=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html">PyTorch</a>
   */
  public static Tensor interpolate(
      Tensor input, @Nullable SymShape size, Consumer<FunctionalOptions.Interpolate> options) {
    return Op.function("torch.nn.functional.interpolate")
        .arg("input", input)
        .nullable("size", size)
        .kws(Conversions.keywords(new FunctionalOptions.Interpolate(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pad(input, pad, mode='constant', value=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html">PyTorch</a>
   */
  public static Tensor pad(Tensor input, SymShape pad) {
    return Op.function("torch.nn.functional.pad").arg("input", input).arg("pad", pad).tensor();
  }

  /**
   * {@code torch.nn.functional.pad(input, pad, mode='constant', value=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html">PyTorch</a>
   */
  public static Tensor pad(Tensor input, SymShape pad, String mode) {
    return Op.function("torch.nn.functional.pad")
        .arg("input", input)
        .arg("pad", pad)
        .arg("mode", mode)
        .tensor();
  }

  /**
   * {@code torch.nn.functional.pad(input, pad, mode='constant', value=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html">PyTorch</a>
   */
  public static Tensor pad(Tensor input, SymShape pad, Consumer<FunctionalOptions.Pad> options) {
    return Op.function("torch.nn.functional.pad")
        .arg("input", input)
        .arg("pad", pad)
        .kws(Conversions.keywords(new FunctionalOptions.Pad(), options))
        .tensor();
  }
}
