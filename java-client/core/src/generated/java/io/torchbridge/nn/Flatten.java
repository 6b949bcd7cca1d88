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
 * {@code torch.nn.Flatten(start_dim=1, end_dim=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Flatten.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Flatten extends Module {
  /** {@code torch.nn.Flatten(start_dim=1, end_dim=-1)}. */
  public Flatten(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Flatten").module());
  }

  /** {@code torch.nn.Flatten(start_dim=1, end_dim=-1)}. */
  public Flatten(Torch torch, long startDim) {
    super(torch, Op.function(torch, "torch.nn.Flatten").arg("startDim", startDim).module());
  }

  /** {@code torch.nn.Flatten(start_dim=1, end_dim=-1)}. */
  public Flatten(Torch torch, long startDim, long endDim) {
    super(torch, Op.function(torch, "torch.nn.Flatten")
        .arg("startDim", startDim)
        .arg("endDim", endDim)
        .module());
  }

  /** {@code torch.nn.Flatten(start_dim=1, end_dim=-1)}. */
  public Flatten(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Flatten")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.Flatten(start_dim=1, end_dim=-1)}. */
  public Flatten(Torch torch, long startDim, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Flatten")
        .arg("startDim", startDim)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Flatten}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code start_dim}: 1 by default. */
    public Options startDim(long startDim) {
      put("start_dim", startDim);
      return this;
    }

    /** {@code end_dim}: -1 by default. */
    public Options endDim(long endDim) {
      put("end_dim", endDim);
      return this;
    }
  }
}
