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
 * {@code torch.nn.Softmax(dim=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Softmax.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Softmax extends Module {
  /** {@code torch.nn.Softmax(dim=None)}. */
  public Softmax(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Softmax").module());
  }

  /** {@code torch.nn.Softmax(dim=None)}. */
  public Softmax(Torch torch, long dim) {
    super(torch, Op.function(torch, "torch.nn.Softmax").arg("dim", dim).module());
  }

  /** {@code torch.nn.Softmax(dim=None)}. */
  public Softmax(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Softmax")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Softmax}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code dim}: None by default. */
    public Options dim(long dim) {
      put("dim", dim);
      return this;
    }
  }
}
