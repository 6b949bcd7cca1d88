package io.torchbridge.autograd;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.modules.Hooks;
import io.torchbridge.internal.ops.Conversions;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Python's {@code ctx}: what one call's forward leaves for its backward. It is valid until the
 * method that got it returns.
 */
public final class FunctionContext {
  private final Value ctx;

  FunctionContext(Value ctx) {
    this.ctx = ctx;
  }

  /** The graph keeps them, so they need no {@code keep()}. Call it once. One may be null. */
  public void saveForBackward(@Nullable Tensor... tensors) {
    ctx.call("save_for_backward", Conversions.spread("tensors", tensors));
  }

  /** What {@link #saveForBackward} got. Waits, and throws if one was since changed in place. */
  public List<@Nullable Tensor> savedTensors() {
    return Collections.unmodifiableList(Hooks.tensorsOrNulls(ctx.attr("saved_tensors")));
  }

  /** Whether the input at that position needs a gradient. Waits. */
  public boolean needsInputGrad(int input) {
    // The tuple has one more item than the function has inputs.
    return ctx.attr("needs_input_grad").get(new Data.Slice(null, -1L, null)).get(input).asBoolean();
  }

  /** Names the inputs that forward changed in place. It must return them too. */
  public void markDirty(Tensor... tensors) {
    ctx.call("mark_dirty", Conversions.spread("tensors", tensors));
  }

  /** Names the outputs that have no gradient. */
  public void markNonDifferentiable(Tensor... tensors) {
    ctx.call("mark_non_differentiable", Conversions.spread("tensors", tensors));
  }

  /** With false, backward gets null instead of zeros for an output that went unused. */
  public void setMaterializeGrads(boolean materialize) {
    ctx.call("set_materialize_grads", Args.of(materialize));
  }
}
