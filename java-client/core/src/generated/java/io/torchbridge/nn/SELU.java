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
 * {@code torch.nn.SELU(inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.SELU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class SELU extends Module {
  /** {@code torch.nn.SELU(inplace=False)}. */
  public SELU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.SELU").module());
  }

  /** {@code torch.nn.SELU(inplace=False)}. */
  public SELU(Torch torch, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.SELU").arg("inplace", inplace).module());
  }

  /** {@code torch.nn.SELU(inplace=False)}. */
  public SELU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.SELU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.SELU}. One that is not set keeps PyTorch's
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
