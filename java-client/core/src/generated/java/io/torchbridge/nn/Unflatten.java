// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.Unflatten(dim, unflattened_size)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Unflatten.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Unflatten extends Module {
  /** {@code torch.nn.Unflatten(dim, unflattened_size)}. */
  public Unflatten(Torch torch, long dim, long[] unflattenedSize) {
    super(torch, Op.function(torch, "torch.nn.Unflatten")
        .arg("dim", dim)
        .arg("unflattenedSize", Conversions.tuple(unflattenedSize))
        .module());
  }
}
