package io.torchbridge.autograd;

import io.torchbridge.Tensor;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import org.jspecify.annotations.Nullable;

/** The optional arguments of {@code torch.autograd.grad}. One that is not set keeps its default. */
public final class GradOptions extends Keywords {
  GradOptions() {}

  /** The gradient with respect to each output. Only an output of one element can do without. */
  public GradOptions gradOutputs(@Nullable Tensor... gradOutputs) {
    put("grad_outputs", Conversions.tuple(gradOutputs));
    return this;
  }

  /** Keeps the graph for another pass. By default, only if one is created. */
  public GradOptions retainGraph(boolean retainGraph) {
    put("retain_graph", retainGraph);
    return this;
  }

  /** Records the pass itself, so that its gradients can be differentiated. False by default. */
  public GradOptions createGraph(boolean createGraph) {
    put("create_graph", createGraph);
    return this;
  }

  /** Gives null for an input that no output depends on, so the call waits. False by default. */
  public GradOptions allowUnused(boolean allowUnused) {
    put("allow_unused", allowUnused);
    return this;
  }

  /** Gives zeros for an input that no output depends on. False by default. */
  public GradOptions materializeGrads(boolean materializeGrads) {
    put("materialize_grads", materializeGrads);
    return this;
  }

  /** Takes the first dimension of each of {@link #gradOutputs} as a batch. False by default. */
  public GradOptions isGradsBatched(boolean isGradsBatched) {
    put("is_grads_batched", isGradsBatched);
    return this;
  }
}
