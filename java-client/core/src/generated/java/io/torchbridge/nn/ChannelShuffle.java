// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.ChannelShuffle(groups)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.ChannelShuffle.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ChannelShuffle extends Module {
  /** {@code torch.nn.ChannelShuffle(groups)}. */
  public ChannelShuffle(Torch torch, long groups) {
    super(torch, Op.function(torch, "torch.nn.ChannelShuffle").arg("groups", groups).module());
  }
}
