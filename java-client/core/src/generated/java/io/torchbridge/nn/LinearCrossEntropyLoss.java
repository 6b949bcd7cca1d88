// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.LinearCrossEntropyLoss(in_features, num_classes, *, out_features=(),
 * bias=False, device=None, dtype=None, reduction='mean', weight=None, ignore_index=None,
 * label_smoothing=0.0, options=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.LinearCrossEntropyLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LinearCrossEntropyLoss extends Module {
  /**
   * {@code torch.nn.LinearCrossEntropyLoss(in_features, num_classes, *, out_features=(),
   * bias=False, device=None, dtype=None, reduction='mean', weight=None, ignore_index=None,
   * label_smoothing=0.0, options=None)}.
   */
  public LinearCrossEntropyLoss(Torch torch, long inFeatures, long numClasses) {
    super(torch, Op.function(torch, "torch.nn.LinearCrossEntropyLoss")
        .arg("inFeatures", inFeatures)
        .arg("numClasses", numClasses)
        .module());
  }

  /**
   * {@code torch.nn.LinearCrossEntropyLoss(in_features, num_classes, *, out_features=(),
   * bias=False, device=None, dtype=None, reduction='mean', weight=None, ignore_index=None,
   * label_smoothing=0.0, options=None)}.
   */
  public LinearCrossEntropyLoss(
      Torch torch, long inFeatures, long numClasses, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LinearCrossEntropyLoss")
        .arg("inFeatures", inFeatures)
        .arg("numClasses", numClasses)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** The tensor {@code weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor weight() {
    return member("weight");
  }

  /**
   * The optional arguments of {@code torch.nn.LinearCrossEntropyLoss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code out_features}: () by default. */
    public Options outFeatures(long... outFeatures) {
      put("out_features", Conversions.tuple(outFeatures));
      return this;
    }

    /** {@code bias}: False by default. */
    public Options bias(boolean bias) {
      put("bias", bias);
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

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code weight}: None by default. */
    public Options weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code ignore_index}: None by default. */
    public Options ignoreIndex(long ignoreIndex) {
      put("ignore_index", ignoreIndex);
      return this;
    }

    /** {@code label_smoothing}: 0.0 by default. */
    public Options labelSmoothing(double labelSmoothing) {
      put("label_smoothing", labelSmoothing);
      return this;
    }

    /** {@code options}: None by default. */
    public Options options(@Nullable Value options) {
      put("options", options);
      return this;
    }
  }
}
