package io.torchbridge;

import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;

/** A source of random numbers apart from the default one. It lives until closed or unreachable. */
public final class Generator extends Remote implements AutoCloseable {
  Generator(Handle handle) {
    super(handle);
  }

  /** Returns this generator. */
  public Generator manualSeed(long seed) {
    Op.method(this, "manual_seed").arg("seed", seed).run();
    return this;
  }

  /** The seed that it last got. Waits, and refuses one that does not fit a long. */
  public long initialSeed() {
    return Op.method(this, "initial_seed").asLong();
  }

  /** Its state, as a tensor of bytes that {@code torch.save} can write. */
  public Tensor getState() {
    return Op.method(this, "get_state").tensor();
  }

  public void setState(Tensor state) {
    Op.method(this, "set_state").arg("state", state).run();
  }

  @Override
  public void close() {
    Handle.of(this).close();
  }
}
