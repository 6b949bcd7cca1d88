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
 * {@code torch.nn.LeakyReLU(negative_slope=0.01, inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.LeakyReLU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LeakyReLU extends Module {
  /** {@code torch.nn.LeakyReLU(negative_slope=0.01, inplace=False)}. */
  public LeakyReLU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.LeakyReLU").module());
  }

  /** {@code torch.nn.LeakyReLU(negative_slope=0.01, inplace=False)}. */
  public LeakyReLU(Torch torch, double negativeSlope) {
    super(torch, Op.function(torch, "torch.nn.LeakyReLU")
        .arg("negativeSlope", negativeSlope)
        .module());
  }

  /** {@code torch.nn.LeakyReLU(negative_slope=0.01, inplace=False)}. */
  public LeakyReLU(Torch torch, double negativeSlope, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.LeakyReLU")
        .arg("negativeSlope", negativeSlope)
        .arg("inplace", inplace)
        .module());
  }

  /** {@code torch.nn.LeakyReLU(negative_slope=0.01, inplace=False)}. */
  public LeakyReLU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LeakyReLU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.LeakyReLU(negative_slope=0.01, inplace=False)}. */
  public LeakyReLU(Torch torch, double negativeSlope, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LeakyReLU")
        .arg("negativeSlope", negativeSlope)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.LeakyReLU}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code negative_slope}: 0.01 by default. */
    public Options negativeSlope(double negativeSlope) {
      put("negative_slope", negativeSlope);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Options inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }
}
