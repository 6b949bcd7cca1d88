package io.torchbridge;

import io.torchbridge.internal.modules.Captures;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.queue.Pause;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A training step that {@link Torch#compileStep} compiled. It lives until it is closed or
 * unreachable, and belongs to no scope.
 */
public final class CompiledStep implements AutoCloseable {
  private static final String ALL = "all";

  private final Step body;
  private final Module compiled;

  CompiledStep(Torch torch, Function<Tensor[], ?> step, Map<String, Object> options) {
    body = new Step(torch, Checks.argument("step", step));
    try {
      compiled = new PythonModule(torch, Captures.compile(torch.session, body, options));
    } catch (RuntimeException e) {
      body.close();
      throw e;
    }
  }

  /**
   * Takes one step, and returns its tensor, or the first of its list, in the current scope. The
   * step's Java code runs on this thread. It waits only where that code does.
   */
  public Tensor run(Tensor... inputs) {
    Tensor result = compiled.forward(inputs);
    body.torch().session.flushAt(Pause.COMPILED_STEP);
    return result;
  }

  /**
   * As {@link #run}, but returns all that the step returned.
   *
   * <pre>{@code
   * CompiledStep step = torch.compileStep(inputs -> {
   *   ...
   *   return List.of(loss, logits);
   * });
   * List<Tensor> results = step.runAll(pixels, labels);
   * }</pre>
   */
  public List<Tensor> runAll(Tensor... inputs) {
    for (int i = 0; i < Checks.argument("inputs", inputs).length; i++) {
      Checks.required("input " + i, inputs[i]);
    }
    List<Tensor> results;
    try (Value outcome = compiled.forward(Args.from(List.of(inputs)).kw(ALL, true))) {
      results = List.of(Op.identity((Remote) outcome.content).tensors(body.resultCount.get()));
    } finally {
      body.resultCount.remove();
    }
    body.torch().session.flushAt(Pause.COMPILED_STEP);
    return results;
  }

  /** Releases the compiled code. The modules and optimizers that it uses stay open. */
  @Override
  public void close() {
    compiled.close();
    body.close();
  }

  private static final class Step extends Module {
    private final Function<Tensor[], ?> step;

    /** Of the call that is asking for all of them. */
    private final ThreadLocal<Integer> resultCount = new ThreadLocal<>();

    Step(Torch torch, Function<Tensor[], ?> step) {
      super(torch);
      this.step = step;
    }

    @Override
    protected Value compute(Args args) {
      Object result = step.apply(args.positional.toArray(new Tensor[0]));
      List<?> results = result instanceof List<?> list ? list : Collections.singletonList(result);
      if (results.isEmpty()) {
        throw wrongResult("an empty list");
      }
      for (Object item : results) {
        if (!(item instanceof Tensor)) {
          String found = item == null ? "null" : "a " + item.getClass().getSimpleName();
          throw wrongResult(result instanceof List ? "a list that holds " + found : found);
        }
      }
      if (!args.has(ALL)) {
        return Value.of(results.get(0));
      }
      resultCount.set(results.size());
      return Value.of(results);
    }

    private static TorchException wrongResult(String found) {
      return new TorchException(
          ErrorCode.WRONG_TYPE,
          "the step returned " + found + ": return a tensor, such as its loss, or a list of them");
    }
  }
}
