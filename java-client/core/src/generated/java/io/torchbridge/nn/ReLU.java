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
 * {@code torch.nn.ReLU(inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.ReLU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ReLU extends Module {
  /** {@code torch.nn.ReLU(inplace=False)}. */
  public ReLU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.ReLU").module());
  }

  /** {@code torch.nn.ReLU(inplace=False)}. */
  public ReLU(Torch torch, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.ReLU").arg("inplace", inplace).module());
  }

  /** {@code torch.nn.ReLU(inplace=False)}. */
  public ReLU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.ReLU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.ReLU}. One that is not set keeps PyTorch's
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
