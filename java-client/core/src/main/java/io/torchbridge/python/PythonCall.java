package io.torchbridge.python;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.PythonObject;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds and makes one call. It takes what {@link Args} does. */
public final class PythonCall {
  private final Function<Args, Value> callee;
  private final List<@Nullable Object> positional = new ArrayList<>();
  private final Map<String, @Nullable Object> keywords = new LinkedHashMap<>();

  private PythonCall(Function<Args, Value> callee) {
    this.callee = callee;
  }

  public static PythonCall function(Torch torch, String dottedName) {
    Checks.argument("torch", torch);
    return new PythonCall(args -> torch.call(dottedName, args));
  }

  public static PythonCall method(PythonObject receiver, String name) {
    return new PythonCall(args -> receiver.asValue().call(name, args));
  }

  public static PythonCall method(Module receiver, String name) {
    return new PythonCall(args -> receiver.call(name, args));
  }

  /** With the module's hooks. */
  public static PythonCall forward(Module module) {
    return new PythonCall(module::forward);
  }

  /** The next positional argument. The name is for the error if it is null. */
  public PythonCall arg(String name, @Nullable Object value) {
    return argOrNone(Checks.argument(name, value));
  }

  public PythonCall argOrNone(@Nullable Object value) {
    positional.add(value);
    return this;
  }

  /** Null is None. */
  public PythonCall kw(String name, @Nullable Object value) {
    if (keywords.containsKey(name)) {
      throw Checks.invalid(Checks.quote(name) + " is given twice");
    }
    keywords.put(name, value);
    return this;
  }

  /** Python's {@code *items}. */
  public PythonCall spread(String name, List<?> items) {
    Checks.argument(name, items).forEach(this::argOrNone);
    return this;
  }

  /** Python's {@code *args, **kwargs}. */
  public PythonCall spread(String name, Args args) {
    for (int i = 0; i < Checks.argument(name, args).size(); i++) {
      argOrNone(args.get(i));
    }
    args.keywords().forEach(keyword -> kw(keyword, args.get(keyword)));
    return this;
  }

  public <O extends PythonOptions<O>> PythonCall options(O blank, Consumer<O> options) {
    PythonOptions<O> chosen = Checks.configured(blank, options);
    chosen.keywords.forEach(this::kw);
    return this;
  }

  /** Queues the call. The result is in the current scope. */
  public Value value() {
    return callee.apply(Args.from(positional).kws(keywords));
  }

  /** Queues the call, and drops its result. */
  public void run() {
    value().close();
  }
}
