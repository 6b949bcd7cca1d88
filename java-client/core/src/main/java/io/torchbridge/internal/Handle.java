package io.torchbridge.internal;

import io.torchbridge.ErrorCode;
import java.lang.ref.Cleaner;
import java.util.List;

/** Owns one id in a worker. A scope releases it, or {@link #close}, or the garbage collector. */
public final class Handle {
  static final Cleaner CLEANER = Cleaner.create();

  /** What released a handle. One is shared by all the handles of a scope. */
  record Release(String how, CallSite site) {}

  /** Runs when the handle is unreachable, so it must not refer to it. */
  private static final class Collection implements Runnable {
    private final Outbox outbox;
    private final Origins origins;
    private final long id;
    private volatile boolean cancelled;

    Collection(Session session, long id) {
      outbox = session.outbox;
      origins = session.origins;
      this.id = id;
    }

    @Override
    public void run() {
      if (!cancelled) {
        origins.unwatch(id);
        outbox.collected(id);
      }
    }
  }

  final Session session;
  final long id;
  final CallSite origin;

  /** May be null. Another thread may see an older one, which costs it a wait at most. */
  Shapes.Lineage lineage;

  /** The form of the upload or the factory's call that this comes from, by first arguments. */
  long sourceForm;

  private ScopeFrame owner;
  private ScopeFrame.Hold hold;
  private Collection collection;
  private Cleaner.Cleanable cleanable;
  private volatile Release release;

  /** With no scope, it lives until it is closed or unreachable. */
  Handle(Session session, long id, ScopeFrame scope) {
    this(session, id, scope, new CallSite());
  }

  Handle(Session session, long id, ScopeFrame scope, CallSite origin) {
    this.origin = origin;
    this.session = session;
    this.id = id;
    moveTo(scope);
  }

  public static Handle of(Remote remote) {
    return remote.handle;
  }

  public Session session() {
    return session;
  }

  public boolean isReleased() {
    return release != null;
  }

  public void keep() {
    checkLive("the object to keep");
    moveTo(null);
  }

  public void close() {
    if (release == null && release(new Release("by close()", new CallSite()))) {
      session.release(List.of(id));
    }
  }

  /** What to add to a name to say that the handle is gone. */
  String fate() {
    return "was released " + release.how() + " at " + CallSite.line(release.site());
  }

  void checkLive(String name) {
    if (release != null) {
      throw session.refuse(ErrorCode.RELEASED_HANDLE, name + " " + fate());
    }
  }

  synchronized ScopeFrame owner() {
    return owner;
  }

  synchronized void moveTo(ScopeFrame scope) {
    move(scope, scope == null);
  }

  /** The scope, which may be null, releases it unless the collector does first. */
  synchronized void moveLooselyTo(ScopeFrame scope) {
    move(scope, true);
  }

  private void move(ScopeFrame scope, boolean collectable) {
    if (release != null) {
      return;
    }
    leaveOwner();
    owner = scope;
    hold = scope == null ? null : scope.add(this, collectable);
    if (collectable && cleanable == null) {
      collection = new Collection(session, id);
      cleanable = CLEANER.register(this, collection);
      session.origins.watch(id, origin, cleanable);
      session.flow.countUnscoped();
    }
  }

  private void leaveOwner() {
    if (hold != null) {
      hold.drop();
    }
    hold = null;
    owner = null;
  }

  synchronized boolean releaseIfOwnedBy(ScopeFrame scope, Release how) {
    return owner == scope && release(how);
  }

  private synchronized boolean release(Release how) {
    if (release != null) {
      return false;
    }
    release = how;
    leaveOwner();
    if (cleanable != null) {
      session.origins.unwatch(id);
      collection.cancelled = true;
      cleanable.clean();
    }
    return true;
  }
}
