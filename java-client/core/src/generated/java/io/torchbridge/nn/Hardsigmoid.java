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
 * {@code torch.nn.Hardsigmoid(inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Hardsigmoid.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Hardsigmoid extends Module {
  /** {@code torch.nn.Hardsigmoid(inplace=False)}. */
  public Hardsigmoid(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Hardsigmoid").module());
  }

  /** {@code torch.nn.Hardsigmoid(inplace=False)}. */
  public Hardsigmoid(Torch torch, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.Hardsigmoid").arg("inplace", inplace).module());
  }

  /** {@code torch.nn.Hardsigmoid(inplace=False)}. */
  public Hardsigmoid(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Hardsigmoid")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Hardsigmoid}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code inplace}: False by default. */
    public Options inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }
}
