package io.torchbridge;

import io.torchbridge.internal.modules.Captures;
import io.torchbridge.internal.ops.Op;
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
   * first two calls with a kind of input wait, to record and to compile. Later ones send the queue
   * and return, unless the step calls back into Java or the inputs' shapes are not remembered.
   */
  public Tensor run(Tensor... inputs) {
    if (body.resultCount != 1) {
      List<Tensor> results = runAll(inputs);
      results.stream().skip(1).forEach(Tensor::close);
      return results.get(0);
    }
    Tensor result = compiled.forward(inputs);
    body.torch().session.flush();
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
    if (body.resultCount == 1) {
      return List.of(run(inputs));
    }
    for (int i = 0; i < Checks.argument("inputs", inputs).length; i++) {
      Checks.required("input " + i, inputs[i]);
    }
    List<Tensor> results;
    // The first call waits for the recording, so the count is known after it.
    try (Value outcome = compiled.forward(Args.from(List.of(inputs)))) {
      int count = body.resultCount;
      results =
          count == 1
              ? List.of(outcome.tensor())
              : List.of(Op.identity((Remote) outcome.content).tensors(count));
    }
    body.torch().session.flush();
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

    /** 0 until it has run. */
    private volatile int resultCount;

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
      if (resultCount != 0 && resultCount != results.size()) {
        throw new TorchException(
            ErrorCode.WRONG_TYPE,
            "the step must always return as many tensors, but returned "
                + resultCount
                + " at first and now "
                + results.size());
      }
      resultCount = results.size();
      return Value.of(results.size() == 1 ? results.get(0) : results);
    }

    private static TorchException wrongResult(String found) {
      return new TorchException(
          ErrorCode.WRONG_TYPE,
          "the step returned " + found + ": return a tensor, such as its loss, or a list of them");
    }
  }
}
