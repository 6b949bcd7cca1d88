package io.torchbridge;

import io.torchbridge.internal.support.Checks;

/**
 * The base of a generated class that is no module: a {@link Value} with a type. Like any value, it
 * belongs to the scope that it was made in, and {@link Args} takes it.
 */
public abstract class PythonObject {
  private final Torch torch;
  private final Value value;

  protected PythonObject(Torch torch, Value value) {
    this.torch = Checks.argument("torch", torch);
    this.value = Checks.argument("value", value);
  }

  public final Torch torch() {
    return torch;
  }

  /** The same handle, for what has no typed form, and to release the object early. */
  public final Value asValue() {
    return value;
  }

  /** Lifts it out of all scopes. */
  public final void keep() {
    value.keep();
  }

  /** Python's {@code repr}, as {@link Value#toString} gives it. */
  @Override
  public String toString() {
    return value.toString();
  }
}
