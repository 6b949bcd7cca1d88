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
 * {@code torch.nn.ReLU6(inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.ReLU6.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ReLU6 extends Module {
  /** {@code torch.nn.ReLU6(inplace=False)}. */
  public ReLU6(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.ReLU6").module());
  }

  /** {@code torch.nn.ReLU6(inplace=False)}. */
  public ReLU6(Torch torch, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.ReLU6").arg("inplace", inplace).module());
  }

  /** {@code torch.nn.ReLU6(inplace=False)}. */
  public ReLU6(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.ReLU6")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.ReLU6}. One that is not set keeps PyTorch's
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
