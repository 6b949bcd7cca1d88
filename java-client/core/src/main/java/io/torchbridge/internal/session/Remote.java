package io.torchbridge.internal.session;

/** The base of every Java object that stands for an object in a worker. */
public abstract class Remote {
  final Handle handle;

  protected Remote(Handle handle) {
    this.handle = handle;
  }
}
