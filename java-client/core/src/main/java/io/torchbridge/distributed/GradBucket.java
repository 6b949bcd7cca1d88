package io.torchbridge.distributed;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.internal.modules.Hooks;
import io.torchbridge.internal.ops.Conversions;
import java.util.List;

/**
 * Gradients that DDP exchanges together, as a {@link CommHook} sees them. Its tensors are released
 * when the hook has ended. DDP lays its buckets out anew after the first step.
 */
public final class GradBucket {
  private final Args python;

  GradBucket(Args python) {
    this.python = python;
  }

  /** Its place among the buckets of one backward pass, from 0. */
  public int index() {
    return Math.toIntExact(python.get(0).asLong());
  }

  public boolean isLast() {
    return python.get(1).asBoolean();
  }

  /** This rank's gradients in one flat tensor, not yet divided by the number of ranks. */
  public Tensor buffer() {
    return Conversions.heldTensorOrNull(python.get(2));
  }

  /** Views of the buffer, one for each parameter. Waits for the worker. */
  public List<Tensor> gradients() {
    return Hooks.tensorsOrNulls(python.get(3));
  }

  /** The parameters, in the order of {@link #gradients}. Waits for the worker. */
  public List<Tensor> parameters() {
    return Hooks.tensorsOrNulls(python.get(4));
  }

  @Override
  public String toString() {
    return "GradBucket(" + index() + (isLast() ? ", the last)" : ")");
  }
}
