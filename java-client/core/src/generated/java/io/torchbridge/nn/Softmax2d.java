// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.Softmax2d()}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Softmax2d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Softmax2d extends Module {
  /** {@code torch.nn.Softmax2d()}. */
  public Softmax2d(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Softmax2d").module());
  }
}
