package io.torchbridge.internal.session;

import io.torchbridge.Args;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Java code that Python can call. The session holds it for as long as Python does. */
public final class JavaFunction {
  /**
   * A kind of call that may reach the function. While Python holds it, those calls wait, so that it
   * runs on the caller's thread and its effects show when the call returns.
   */
  public enum Trigger {
    FORWARD,
    BACKWARD,
    CALL
  }

  final Function<Args, Object> body;
  final List<Trigger> triggers;

  /**
   * Counts it among one module's forward hooks while Python holds it. Null if it is no such hook.
   */
  final AtomicInteger forwardHooks;

  /** The body runs in a scope of its own, and returns anything that {@code Args} takes. */
  public JavaFunction(Function<Args, Object> body, Trigger... triggers) {
    this(body, null, triggers);
  }

  public JavaFunction(Function<Args, Object> body, AtomicInteger forwardHooks, Trigger[] triggers) {
    this.body = body;
    this.forwardHooks = forwardHooks;
    this.triggers = List.of(triggers);
  }
}
