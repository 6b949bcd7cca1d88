package io.torchbridge.internal.ops;

import io.torchbridge.Args;
import io.torchbridge.Gradcheck;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Translates between a {@link Gradcheck} and Python's {@code gradcheck(func, inputs)}. */
public final class Gradchecks {
  private Gradchecks() {}

  /** Runs a call of a Python checker that has no arguments yet. */
  public static void run(Op checker, Function<Tensor[], Tensor> function, Tensor[] inputs) {
    Checks.argument("function", function);
    checker
        .arg("function", new JavaFunction(args -> function.apply(Conversions.heldTensors(args, 0))))
        .arg("inputs", Conversions.tuple(inputs))
        .mayCallBack()
        .run();
  }

  static Gradcheck fromPython(Remote checker) {
    return (function, inputs) -> run(Op.method(checker, "__call__"), function, inputs);
  }

  public static JavaFunction toPython(Gradcheck checker) {
    if (checker == null) {
      return null;
    }
    return new JavaFunction(
        python -> {
          check(checker, python.get(0), python.get(1).asList());
          return true;
        });
  }

  /** Python's inputs include constants, such as a sparse tensor's layout. Java sees the tensors. */
  private static void check(Gradcheck checker, Value function, List<Value> inputs) {
    List<Object> all = inputs.stream().map(Access.get()::content).toList();
    checker.check(
        varied -> {
          Iterator<Tensor> next = Arrays.asList(varied).iterator();
          List<Object> merged =
              all.stream().map(item -> item instanceof Tensor ? next.next() : item).toList();
          return function.call("__call__", Args.from(merged)).tensor();
        },
        all.stream().filter(Tensor.class::isInstance).toArray(Tensor[]::new));
  }
}
