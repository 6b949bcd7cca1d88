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
 * {@code torch.nn.PReLU(num_parameters=1, init=0.25, device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.PReLU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class PReLU extends Module {
  /** {@code torch.nn.PReLU(num_parameters=1, init=0.25, device=None, dtype=None)}. */
  public PReLU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.PReLU").module());
  }

  /** {@code torch.nn.PReLU(num_parameters=1, init=0.25, device=None, dtype=None)}. */
  public PReLU(Torch torch, long numParameters) {
    super(torch, Op.function(torch, "torch.nn.PReLU").arg("numParameters", numParameters).module());
  }

  /** {@code torch.nn.PReLU(num_parameters=1, init=0.25, device=None, dtype=None)}. */
  public PReLU(Torch torch, long numParameters, double init) {
    super(torch, Op.function(torch, "torch.nn.PReLU")
        .arg("numParameters", numParameters)
        .arg("init", init)
        .module());
  }

  /** {@code torch.nn.PReLU(num_parameters=1, init=0.25, device=None, dtype=None)}. */
  public PReLU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.PReLU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.PReLU(num_parameters=1, init=0.25, device=None, dtype=None)}. */
  public PReLU(Torch torch, long numParameters, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.PReLU")
        .arg("numParameters", numParameters)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** The tensor {@code weight}. Waits at first. */
  public Tensor weight() {
    return Checks.required("the layer's weight", member("weight"));
  }

  /**
   * The optional arguments of {@code torch.nn.PReLU}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code num_parameters}: 1 by default. */
    public Options numParameters(long numParameters) {
      put("num_parameters", numParameters);
      return this;
    }

    /** {@code init}: 0.25 by default. */
    public Options init(double init) {
      put("init", init);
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
