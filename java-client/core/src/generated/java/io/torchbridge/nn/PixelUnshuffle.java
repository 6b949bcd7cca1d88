// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.PixelUnshuffle(downscale_factor)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.PixelUnshuffle.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class PixelUnshuffle extends Module {
  /** {@code torch.nn.PixelUnshuffle(downscale_factor)}. */
  public PixelUnshuffle(Torch torch, long downscaleFactor) {
    super(torch, Op.function(torch, "torch.nn.PixelUnshuffle")
        .arg("downscaleFactor", downscaleFactor)
        .module());
  }
}
