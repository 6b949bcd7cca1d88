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
 * {@code torch.nn.CELU(alpha=1.0, inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.CELU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class CELU extends Module {
  /** {@code torch.nn.CELU(alpha=1.0, inplace=False)}. */
  public CELU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.CELU").module());
  }

  /** {@code torch.nn.CELU(alpha=1.0, inplace=False)}. */
  public CELU(Torch torch, double alpha) {
    super(torch, Op.function(torch, "torch.nn.CELU").arg("alpha", alpha).module());
  }

  /** {@code torch.nn.CELU(alpha=1.0, inplace=False)}. */
  public CELU(Torch torch, double alpha, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.CELU")
        .arg("alpha", alpha)
        .arg("inplace", inplace)
        .module());
  }

  /** {@code torch.nn.CELU(alpha=1.0, inplace=False)}. */
  public CELU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.CELU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.CELU(alpha=1.0, inplace=False)}. */
  public CELU(Torch torch, double alpha, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.CELU")
        .arg("alpha", alpha)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.CELU}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code alpha}: 1.0 by default. */
    public Options alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Options inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }
}
