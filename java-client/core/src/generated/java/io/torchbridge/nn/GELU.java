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
 * {@code torch.nn.GELU(approximate='none')}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.GELU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class GELU extends Module {
  /** {@code torch.nn.GELU(approximate='none')}. */
  public GELU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.GELU").module());
  }

  /** {@code torch.nn.GELU(approximate='none')}. */
  public GELU(Torch torch, String approximate) {
    super(torch, Op.function(torch, "torch.nn.GELU").arg("approximate", approximate).module());
  }

  /** {@code torch.nn.GELU(approximate='none')}. */
  public GELU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.GELU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.GELU}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code approximate}: 'none' by default. */
    public Options approximate(String approximate) {
      put("approximate", approximate);
      return this;
    }
  }
}
