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
 * {@code torch.nn.Softshrink(lambd=0.5)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Softshrink.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Softshrink extends Module {
  /** {@code torch.nn.Softshrink(lambd=0.5)}. */
  public Softshrink(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Softshrink").module());
  }

  /** {@code torch.nn.Softshrink(lambd=0.5)}. */
  public Softshrink(Torch torch, double lambd) {
    super(torch, Op.function(torch, "torch.nn.Softshrink").arg("lambd", lambd).module());
  }

  /** {@code torch.nn.Softshrink(lambd=0.5)}. */
  public Softshrink(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Softshrink")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Softshrink}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code lambd}: 0.5 by default. */
    public Options lambd(double lambd) {
      put("lambd", lambd);
      return this;
    }
  }
}
