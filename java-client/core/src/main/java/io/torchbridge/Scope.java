package io.torchbridge;

import io.torchbridge.internal.commands.ProgramScope;
import io.torchbridge.internal.support.Checks;
import org.jspecify.annotations.Nullable;

/**
 * Releases the tensors and values that its thread makes while it is the innermost open scope.
 *
 * <pre>{@code
 * Tensor total;
 * try (Scope scope = torch.scope()) {
 *   Tensor squares = x.mul(x);             // released at the brace
 *   total = scope.escape(squares.sum());   // belongs to the enclosing scope
 * }
 * }</pre>
 *
 * <p>Only the thread that opened it may use it. Modules and optimizers belong to no scope.
 */
public final class Scope implements AutoCloseable {
  private final ProgramScope scope;

  Scope(ProgramScope scope) {
    this.scope = scope;
  }

  /**
   * Hands the tensor to the enclosing scope, and returns it. It is released with that scope, or
   * once it is unreachable. One that lives longer is left so.
   */
  public Tensor escape(Tensor tensor) {
    return escapeAll(Checks.argument("tensor", tensor));
  }

  /** As {@link #escape(Tensor)}. */
  public Value escape(Value value) {
    return escapeAll(Checks.argument("value", value));
  }

  <T extends @Nullable Object> T escapeAll(T result) {
    scope.escape(result);
    return result;
  }

  /**
   * A thread's outermost scope also throws the failure of what was queued in it, so that it does
   * not land on the thread's next piece of work. For that it waits, unless the same calls on the
   * same shapes have passed before. Closing twice is harmless.
   */
  @Override
  public void close() {
    scope.close();
  }
}
