// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.Sigmoid()}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Sigmoid.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Sigmoid extends Module {
  /** {@code torch.nn.Sigmoid()}. */
  public Sigmoid(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Sigmoid").module());
  }
}
