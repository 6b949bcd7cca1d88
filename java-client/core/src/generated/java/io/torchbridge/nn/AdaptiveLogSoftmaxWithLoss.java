// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Results;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.AdaptiveLogSoftmaxWithLoss(in_features, n_classes, cutoffs, div_value=4.0,
 * head_bias=False, device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.AdaptiveLogSoftmaxWithLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class AdaptiveLogSoftmaxWithLoss extends Module {
  /**
   * {@code torch.nn.AdaptiveLogSoftmaxWithLoss(in_features, n_classes, cutoffs, div_value=4.0,
   * head_bias=False, device=None, dtype=None)}.
   */
  public AdaptiveLogSoftmaxWithLoss(Torch torch, long inFeatures, long nClasses, long[] cutoffs) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveLogSoftmaxWithLoss")
        .arg("inFeatures", inFeatures)
        .arg("nClasses", nClasses)
        .arg("cutoffs", Conversions.tuple(cutoffs))
        .module());
  }

  /**
   * {@code torch.nn.AdaptiveLogSoftmaxWithLoss(in_features, n_classes, cutoffs, div_value=4.0,
   * head_bias=False, device=None, dtype=None)}.
   */
  public AdaptiveLogSoftmaxWithLoss(
      Torch torch, long inFeatures, long nClasses, long[] cutoffs, double divValue) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveLogSoftmaxWithLoss")
        .arg("inFeatures", inFeatures)
        .arg("nClasses", nClasses)
        .arg("cutoffs", Conversions.tuple(cutoffs))
        .arg("divValue", divValue)
        .module());
  }

  /**
   * {@code torch.nn.AdaptiveLogSoftmaxWithLoss(in_features, n_classes, cutoffs, div_value=4.0,
   * head_bias=False, device=None, dtype=None)}.
   */
  public AdaptiveLogSoftmaxWithLoss(
      Torch torch, long inFeatures, long nClasses, long[] cutoffs, double divValue,
      boolean headBias) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveLogSoftmaxWithLoss")
        .arg("inFeatures", inFeatures)
        .arg("nClasses", nClasses)
        .arg("cutoffs", Conversions.tuple(cutoffs))
        .arg("divValue", divValue)
        .arg("headBias", headBias)
        .module());
  }

  /**
   * {@code torch.nn.AdaptiveLogSoftmaxWithLoss(in_features, n_classes, cutoffs, div_value=4.0,
   * head_bias=False, device=None, dtype=None)}.
   */
  public AdaptiveLogSoftmaxWithLoss(
      Torch torch, long inFeatures, long nClasses, long[] cutoffs, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveLogSoftmaxWithLoss")
        .arg("inFeatures", inFeatures)
        .arg("nClasses", nClasses)
        .arg("cutoffs", Conversions.tuple(cutoffs))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.AdaptiveLogSoftmaxWithLoss(in_features, n_classes, cutoffs, div_value=4.0,
   * head_bias=False, device=None, dtype=None)}.
   */
  public AdaptiveLogSoftmaxWithLoss(
      Torch torch, long inFeatures, long nClasses, long[] cutoffs, double divValue,
      Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveLogSoftmaxWithLoss")
        .arg("inFeatures", inFeatures)
        .arg("nClasses", nClasses)
        .arg("cutoffs", Conversions.tuple(cutoffs))
        .arg("divValue", divValue)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.AdaptiveLogSoftmaxWithLoss.log_prob(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.AdaptiveLogSoftmaxWithLoss.html">PyTorch</a>
   */
  public Tensor logProb(Tensor input) {
    return Op.method(this, "log_prob").arg("input", input).tensor();
  }

  /**
   * {@code torch.nn.AdaptiveLogSoftmaxWithLoss.predict(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.AdaptiveLogSoftmaxWithLoss.html">PyTorch</a>
   */
  public Tensor predict(Tensor input) {
    return Op.method(this, "predict").arg("input", input).tensor();
  }

  /** {@code torch.nn.AdaptiveLogSoftmaxWithLoss.forward(input_, target_)}. */
  public Output forward(Tensor input, Tensor target) {
    Args args = Conversions.positional(
        Checks.argument("input", input), Checks.argument("target", target));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), result.get(1).tensor());
  }

  /**
   * The optional arguments of {@code torch.nn.AdaptiveLogSoftmaxWithLoss}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code div_value}: 4.0 by default. */
    public Options divValue(double divValue) {
      put("div_value", divValue);
      return this;
    }

    /** {@code head_bias}: False by default. */
    public Options headBias(boolean headBias) {
      put("head_bias", headBias);
      return this;
    }

    /** {@code device}: None by default. */
    public Options device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Options device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Options dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /** The results of {@code forward}. */
  public record Output(Tensor output, Tensor loss) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, loss);
    }
  }
}
