package io.torchbridge.internal.session;

import io.torchbridge.ErrorCode;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.plans.Shapes;
import io.torchbridge.internal.support.Digest;
import io.torchbridge.v1.Value;
import java.util.List;

/** Owns one id in a worker. A scope releases it, or {@link #close}, or the garbage collector. */
public final class Handle {
  /** What released a handle. One is shared by all the handles of a scope. */
  public record Release(String how, CallSite site) {
    /** What to add to a name to say that its object is gone. */
    public String fate() {
      return "was released " + how + " at " + CallSite.line(site);
    }
  }

  public final Session session;
  public final long id;
  public final CallSite origin;

  /** As an argument. */
  public final Value wire;

  /** May be null. Another thread may see an older one, which costs it a wait at most. */
  public Shapes.Lineage lineage;

  /** The form of the upload or the factory's call that this comes from, by first arguments. */
  public long sourceForm;

  private ScopeFrame owner;
  private ScopeFrame.Hold hold;
  private boolean isWatched;
  private volatile Release release;

  /** With no scope, it lives until it is closed or unreachable. */
  public Handle(Session session, long id, ScopeFrame scope) {
    this(session, id, scope, new CallSite());
  }

  public Handle(Session session, long id, ScopeFrame scope, CallSite origin) {
    this.origin = origin;
    this.session = session;
    this.id = id;
    wire = Value.newBuilder().setHandle(id).build();
    moveTo(scope, false);
  }

  public static Handle of(Remote remote) {
    return remote.handle;
  }

  public boolean isReleased() {
    return release != null;
  }

  public void keep() {
    checkLive("the object to keep");
    moveTo(null, true);
    if (session.kept != null) {
      session.kept.add(id);
    }
  }

  public void close() {
    if (release == null && release(new Release("by close()", new CallSite()))) {
      session.outbox.release(session.stream(), List.of(id), release.site());
    }
  }

  public String fate() {
    return release.fate();
  }

  /** Null unless it has one from this epoch. */
  public Shapes.Lineage lineageIn(long epoch) {
    Shapes.Lineage own = lineage;
    return own != null && own.epoch() == epoch ? own : null;
  }

  /** A handle that has no lineage is known only to be itself. */
  public long digestIn(long epoch) {
    Shapes.Lineage own = lineageIn(epoch);
    return own != null ? own.digest() : Digest.mix(Digest.mix(0, epoch), id);
  }

  public void checkLive(String name) {
    if (release != null) {
      throw session.refuse(ErrorCode.RELEASED_HANDLE, name + " " + fate());
    }
  }

  public synchronized ScopeFrame owner() {
    return owner;
  }

  /** The scope may be null. If it holds the handle loosely, the collector may release it first. */
  public synchronized void moveTo(ScopeFrame scope, boolean loosely) {
    if (release != null) {
      return;
    }
    leaveOwner();
    boolean collectable = loosely || scope == null;
    owner = scope;
    hold = scope == null ? null : scope.add(this, collectable);
    if (collectable && !isWatched) {
      isWatched = true;
      origin.noteOutlivesItsScope();
      session.collector.watch(this, id, origin);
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
    if (isWatched) {
      session.collector.unwatch(id);
      if (session.kept != null) {
        session.kept.remove(id);
      }
    }
    return true;
  }
}
