package io.torchbridge;

import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.support.Checks;

/** The options of {@code torch.compile}. One that is not set keeps PyTorch's default. */
public final class CompileOptions extends Keywords {
  CompileOptions() {}

  /**
   * {@code "inductor"} by default, which needs a C++ compiler on the worker's machine. {@code
   * "aot_eager"} and {@code "eager"} need none, and generate no kernels.
   */
  public CompileOptions backend(String backend) {
    put("backend", Checks.argument("backend", backend));
    return this;
  }

  /** One of inductor's, such as {@code "max-autotune"} or {@code "reduce-overhead"}. */
  public CompileOptions mode(String mode) {
    put("mode", Checks.argument("mode", mode));
    return this;
  }

  /**
   * Compiles one graph for inputs of many sizes from the start. A step is then split at its
   * backward pass.
   */
  public CompileOptions dynamic(boolean dynamic) {
    put("dynamic", dynamic);
    return this;
  }

  /** Makes a read of a tensor's value fail, where it would split the graph. False by default. */
  public CompileOptions fullgraph(boolean fullgraph) {
    put("fullgraph", fullgraph);
    return this;
  }
}
