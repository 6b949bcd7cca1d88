package io.torchbridge;

import io.torchbridge.internal.modules.Hooks;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;

/**
 * Takes a hook off again. As in Python, a hook that is never removed lasts as long as its tensor or
 * module, whether or not the program holds on to this.
 */
public final class RemovableHandle extends Remote implements AutoCloseable {
  RemovableHandle(Handle handle) {
    super(handle);
  }

  /** It takes effect after a failure too, as a release does. Removing twice is harmless. */
  public void remove() {
    Hooks.remove(Handle.of(this));
  }

  /** The same as {@link #remove}. */
  @Override
  public void close() {
    remove();
  }
}
