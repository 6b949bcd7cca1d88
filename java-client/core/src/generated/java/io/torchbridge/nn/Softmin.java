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
 * {@code torch.nn.Softmin(dim=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Softmin.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Softmin extends Module {
  /** {@code torch.nn.Softmin(dim=None)}. */
  public Softmin(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Softmin").module());
  }

  /** {@code torch.nn.Softmin(dim=None)}. */
  public Softmin(Torch torch, long dim) {
    super(torch, Op.function(torch, "torch.nn.Softmin").arg("dim", dim).module());
  }

  /** {@code torch.nn.Softmin(dim=None)}. */
  public Softmin(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Softmin")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Softmin}. One that is not set keeps PyTorch's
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
