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
 * {@code torch.nn.GLU(dim=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.GLU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class GLU extends Module {
  /** {@code torch.nn.GLU(dim=-1)}. */
  public GLU(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.GLU").module());
  }

  /** {@code torch.nn.GLU(dim=-1)}. */
  public GLU(Torch torch, long dim) {
    super(torch, Op.function(torch, "torch.nn.GLU").arg("dim", dim).module());
  }

  /** {@code torch.nn.GLU(dim=-1)}. */
  public GLU(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.GLU")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.GLU}. One that is not set keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code dim}: -1 by default. */
    public Options dim(long dim) {
      put("dim", dim);
      return this;
    }
  }
}
