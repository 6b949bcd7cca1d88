// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.LazyLinear(out_features, bias=True, device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.LazyLinear.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LazyLinear extends Module {
  /** {@code torch.nn.LazyLinear(out_features, bias=True, device=None, dtype=None)}. */
  public LazyLinear(Torch torch, long outFeatures) {
    super(torch, Op.function(torch, "torch.nn.LazyLinear")
        .arg("outFeatures", outFeatures)
        .module());
  }

  /** {@code torch.nn.LazyLinear(out_features, bias=True, device=None, dtype=None)}. */
  public LazyLinear(Torch torch, long outFeatures, boolean bias) {
    super(torch, Op.function(torch, "torch.nn.LazyLinear")
        .arg("outFeatures", outFeatures)
        .arg("bias", bias)
        .module());
  }

  /** {@code torch.nn.LazyLinear(out_features, bias=True, device=None, dtype=None)}. */
  public LazyLinear(Torch torch, long outFeatures, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LazyLinear")
        .arg("outFeatures", outFeatures)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** The tensor {@code weight}. Waits at first. */
  public Tensor weight() {
    return Checks.required("the layer's weight", member("weight"));
  }

  /** The tensor {@code bias}, or null where there is none. Waits at first. */
  public @Nullable Tensor bias() {
    return member("bias");
  }

  /**
   * The optional arguments of {@code torch.nn.LazyLinear}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code bias}: True by default. */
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
  }
}
