package io.torchbridge.transformers;

import io.torchbridge.Args;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.python.PythonCall;
import io.torchbridge.python.PythonValues;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calls the Python in {@code torchbridge.language}. */
final class Glue {
  private Glue() {}

  static PythonCall call(Torch torch, String name, @Nullable Object... arguments) {
    return PythonCall.function(torch, "torchbridge.language." + name)
        .spread("arguments", Arrays.asList(arguments));
  }

  /** Waits, so that a failure is thrown at its own line. */
  static Value await(Torch torch, PythonCall call) {
    Value result = call.value();
    torch.sync();
    return result;
  }

  static List<String> texts(Torch torch, PythonCall call) {
    return torch.scope(() -> PythonValues.list(call.value(), Value::asString));
  }

  /** The Java functions of one call. What one of them throws reaches the caller as itself. */
  static final class Callbacks {
    private volatile @Nullable RuntimeException thrown;

    /** Python runs it only during the call that it is given to. */
    Object of(Function<Args, @Nullable Object> body) {
      return new JavaFunction(
          args -> {
            try {
              return body.apply(args);
            } catch (RuntimeException e) {
              thrown = e;
              throw e;
            }
          });
    }

    Value await(PythonCall call) {
      try {
        return call.value();
      } catch (TorchException e) {
        RuntimeException own = thrown;
        throw own != null ? own : e;
      }
    }
  }
}
