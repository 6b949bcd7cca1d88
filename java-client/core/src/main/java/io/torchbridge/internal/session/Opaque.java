package io.torchbridge.internal.session;

/** A worker's object whose type the client does not know. */
public final class Opaque extends Remote {
  public Opaque(Handle handle) {
    super(handle);
  }
}
