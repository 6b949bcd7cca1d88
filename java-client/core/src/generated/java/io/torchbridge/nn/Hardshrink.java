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
 * {@code torch.nn.Hardshrink(lambd=0.5)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Hardshrink.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Hardshrink extends Module {
  /** {@code torch.nn.Hardshrink(lambd=0.5)}. */
  public Hardshrink(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Hardshrink").module());
  }

  /** {@code torch.nn.Hardshrink(lambd=0.5)}. */
  public Hardshrink(Torch torch, double lambd) {
    super(torch, Op.function(torch, "torch.nn.Hardshrink").arg("lambd", lambd).module());
  }

  /** {@code torch.nn.Hardshrink(lambd=0.5)}. */
  public Hardshrink(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Hardshrink")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Hardshrink}. One that is not set keeps PyTorch's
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
