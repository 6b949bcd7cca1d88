// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.ConstantPad1d(padding, value)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.ConstantPad1d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ConstantPad1d extends Module {
  /** {@code torch.nn.ConstantPad1d(padding, value)}. */
  public ConstantPad1d(Torch torch, long padding, double value) {
    super(torch, Op.function(torch, "torch.nn.ConstantPad1d")
        .arg("padding", padding)
        .arg("value", value)
        .module());
  }

  /** {@code torch.nn.ConstantPad1d(padding, value)}. */
  public ConstantPad1d(Torch torch, long[] padding, double value) {
    super(torch, Op.function(torch, "torch.nn.ConstantPad1d")
        .arg("padding", Conversions.tuple(padding))
        .arg("value", value)
        .module());
  }
}
