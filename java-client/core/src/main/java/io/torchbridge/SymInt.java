package io.torchbridge;

import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.ops.Sizes;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;

/**
 * A size that stays in the worker. Using one never waits, and a traced, scripted or exported model
 * then works at other sizes than its example's.
 *
 * <pre>{@code
 * SymInt batch = x.symSize(0), length = x.symSize(1);
 * Tensor heads = x.reshape(SymShape.of(batch, length, HEADS, -1));
 * Tensor positions = torch.arange(length);
 * }</pre>
 *
 * <p>Factories, reshapes, {@code narrow}, slices and arithmetic have overloads for it, and {@link
 * Args} takes it for any other function. Like a tensor, it belongs to the current scope.
 */
public final class SymInt extends Remote implements AutoCloseable {
  SymInt(Handle handle) {
    super(handle);
  }

  public SymInt add(long other) {
    return new SymInt(Sizes.compute(this, "ADD", other));
  }

  public SymInt add(SymInt other) {
    return new SymInt(Sizes.compute(this, "ADD", other));
  }

  public SymInt sub(long other) {
    return new SymInt(Sizes.compute(this, "SUBTRACT", other));
  }

  public SymInt sub(SymInt other) {
    return new SymInt(Sizes.compute(this, "SUBTRACT", other));
  }

  public SymInt mul(long other) {
    return new SymInt(Sizes.compute(this, "MULTIPLY", other));
  }

  public SymInt mul(SymInt other) {
    return new SymInt(Sizes.compute(this, "MULTIPLY", other));
  }

  public SymInt floorDiv(long other) {
    return new SymInt(Sizes.compute(this, "FLOOR_DIVIDE", other));
  }

  public SymInt floorDiv(SymInt other) {
    return new SymInt(Sizes.compute(this, "FLOOR_DIVIDE", other));
  }

  public SymInt floorMod(long other) {
    return new SymInt(Sizes.compute(this, "REMAINDER", other));
  }

  public SymInt floorMod(SymInt other) {
    return new SymInt(Sizes.compute(this, "REMAINDER", other));
  }

  /** Reads it, which waits. A captured model checks it, as it does {@link Tensor#size}. */
  public long asLong() {
    return Op.identity(this).asLong();
  }

  /** Lifts it out of all scopes. Returns this size. */
  public SymInt keep() {
    Handle.of(this).keep();
    return this;
  }

  @Override
  public void close() {
    Handle.of(this).close();
  }

  /** It does not show the number, since reading that would fix it. */
  @Override
  public String toString() {
    return "SymInt";
  }
}
