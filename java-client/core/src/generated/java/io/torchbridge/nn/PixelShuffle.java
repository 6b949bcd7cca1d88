// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.PixelShuffle(upscale_factor)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.PixelShuffle.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class PixelShuffle extends Module {
  /** {@code torch.nn.PixelShuffle(upscale_factor)}. */
  public PixelShuffle(Torch torch, long upscaleFactor) {
    super(torch, Op.function(torch, "torch.nn.PixelShuffle")
        .arg("upscaleFactor", upscaleFactor)
        .module());
  }
}
