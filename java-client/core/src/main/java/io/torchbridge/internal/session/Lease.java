package io.torchbridge.internal.session;

import io.torchbridge.internal.errors.CallSite;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a block made, and a way to release it early. The handles belong to the caller's scope, or to
 * the collector, as any new handle does.
 */
public final class Lease<T> {
  public final T result;
  private final Session session;
  private final ScopeFrame holder;
  private final List<Handle> handles;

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
      handles.forEach(handle -> handle.moveTo(holder, enclosing == null));
    } finally {
      scope.close();
    }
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
