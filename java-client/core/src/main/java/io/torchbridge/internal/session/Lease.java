package io.torchbridge.internal.session;

import io.torchbridge.internal.errors.CallSite;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a block made, and a way to release it early. The handles belong to the caller's scope, or to
 * the collector, as any new handle does.
 */
public final class Lease<T> {
  private final Session session;
  private final ScopeFrame holder;
  private final List<Handle> handles;
  private final T result;

  /** If the block throws, what it made is released at once. */
  public Lease(Session session, Supplier<T> block) {
    this.session = session;
    ScopeFrame enclosing = session.caller().scope;
    // A holder tells a handle that has no scope from one that was kept.
    holder = enclosing != null ? enclosing : ScopeFrame.holder(session);
    ScopeFrame scope = ScopeFrame.open(session);
    try {
      result = block.get();
      handles = scope.owned();
      for (Handle handle : handles) {
        if (enclosing == null) {
          handle.moveLooselyTo(holder);
        } else {
          handle.moveTo(holder);
        }
      }
    } finally {
      scope.close();
    }
  }

  public T result() {
    return result;
  }

  /** Releases those that were not kept or escaped since. Any thread may call. */
  public void end(String how) {
    Handle.Release release = new Handle.Release(how, new CallSite());
    session.release(
        handles.stream()
            .filter(handle -> handle.releaseIfOwnedBy(holder, release))
            .map(handle -> handle.id)
            .toList());
  }
}
