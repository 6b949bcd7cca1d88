// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.CircularPad1d(padding)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.CircularPad1d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class CircularPad1d extends Module {
  /** {@code torch.nn.CircularPad1d(padding)}. */
  public CircularPad1d(Torch torch, long padding) {
    super(torch, Op.function(torch, "torch.nn.CircularPad1d").arg("padding", padding).module());
  }

  /** {@code torch.nn.CircularPad1d(padding)}. */
  public CircularPad1d(Torch torch, long... padding) {
    super(torch, Op.function(torch, "torch.nn.CircularPad1d")
        .arg("padding", Conversions.tuple(padding))
        .module());
  }
}
