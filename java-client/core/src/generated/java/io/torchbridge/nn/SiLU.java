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
 * {@code torch.nn.SiLU(inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.SiLU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class SiLU extends Module {
  /** {@code torch.nn.SiLU(inplace=False)}. */
  public SiLU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.SiLU").module());
  }

  /** {@code torch.nn.SiLU(inplace=False)}. */
  public SiLU(Torch torch, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.SiLU").arg("inplace", inplace).module());
  }

  /** {@code torch.nn.SiLU(inplace=False)}. */
  public SiLU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.SiLU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.SiLU}. One that is not set keeps PyTorch's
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
