package io.torchbridge;

import io.torchbridge.internal.ops.Keywords;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The optional arguments of {@code Tensor.backward}. One that is not set keeps its default. */
public final class BackwardOptions extends Keywords {
  BackwardOptions() {}

  /** The gradient with respect to the tensor. Only a tensor of one element can do without. */
  public BackwardOptions gradient(@Nullable Tensor gradient) {
    put("gradient", gradient);
    return this;
  }

  /** Keeps the graph for another backward pass. By default, only if one is created. */
  public BackwardOptions retainGraph(boolean retainGraph) {
    put("retain_graph", retainGraph);
    return this;
  }

  /** Records the pass itself, so that its gradients can be differentiated. False by default. */
  public BackwardOptions createGraph(boolean createGraph) {
    put("create_graph", createGraph);
    return this;
  }

  /** Accumulates into these tensors alone. By default, into every leaf. */
  public BackwardOptions inputs(@Nullable List<Tensor> inputs) {
    put("inputs", inputs);
    return this;
  }
}
