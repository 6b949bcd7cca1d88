// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.Identity()}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Identity.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Identity extends Module {
  /** {@code torch.nn.Identity()}. */
  public Identity(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Identity").module());
  }
}
