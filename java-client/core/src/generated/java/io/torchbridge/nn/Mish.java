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
 * {@code torch.nn.Mish(inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Mish.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Mish extends Module {
  /** {@code torch.nn.Mish(inplace=False)}. */
  public Mish(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Mish").module());
  }

  /** {@code torch.nn.Mish(inplace=False)}. */
  public Mish(Torch torch, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.Mish").arg("inplace", inplace).module());
  }

  /** {@code torch.nn.Mish(inplace=False)}. */
  public Mish(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Mish")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Mish}. One that is not set keeps PyTorch's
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
