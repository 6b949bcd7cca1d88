// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.RReLU(lower=0.125, upper=0.3333333333333333, inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.RReLU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class RReLU extends Module {
  /** {@code torch.nn.RReLU(lower=0.125, upper=0.3333333333333333, inplace=False)}. */
  public RReLU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.RReLU").module());
  }

  /** {@code torch.nn.RReLU(lower=0.125, upper=0.3333333333333333, inplace=False)}. */
  public RReLU(Torch torch, double lower) {
    super(torch, Op.function(torch, "torch.nn.RReLU").arg("lower", lower).module());
  }

  /** {@code torch.nn.RReLU(lower=0.125, upper=0.3333333333333333, inplace=False)}. */
  public RReLU(Torch torch, double lower, double upper) {
    super(torch, Op.function(torch, "torch.nn.RReLU")
        .arg("lower", lower)
        .arg("upper", upper)
        .module());
  }

  /** {@code torch.nn.RReLU(lower=0.125, upper=0.3333333333333333, inplace=False)}. */
  public RReLU(Torch torch, double lower, double upper, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.RReLU")
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("inplace", inplace)
        .module());
  }

  /** {@code torch.nn.RReLU(lower=0.125, upper=0.3333333333333333, inplace=False)}. */
  public RReLU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.RReLU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.RReLU(lower=0.125, upper=0.3333333333333333, inplace=False)}. */
  public RReLU(Torch torch, double lower, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.RReLU")
        .arg("lower", lower)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.RReLU}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code lower}: 0.125 by default. */
    public Options lower(double lower) {
      put("lower", lower);
      return this;
    }

    /** {@code upper}: 0.3333333333333333 by default. */
    public Options upper(double upper) {
      put("upper", upper);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Options inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }
}
