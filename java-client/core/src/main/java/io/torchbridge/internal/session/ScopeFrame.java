package io.torchbridge.internal.session;

import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Release;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** One open scope. Only the thread that opened it touches it. */
public final class ScopeFrame {
  private static final String SCOPE_ENDED = "when its scope closed";
  private static final String BODY_ENDED = "when the compute or callback that made it returned";
  private static final int FIRST_SWEEP = 1024;

  /** A scope's hold on one handle, which lets go when the handle moves on. */
  static final class Hold {
    private Handle handle;
    private WeakReference<Handle> loose;

    private Handle get() {
      WeakReference<Handle> reference = loose;
      return reference != null ? reference.get() : handle;
    }

    void drop() {
      handle = null;
      loose = null;
    }
  }

  /** A body goes on with that of the scope around it. Null if there is none. */
  public final Trail trail;

  private final Session session;
  private final Caller caller;
  private final ScopeFrame enclosing;
  private final String ending;
  private final List<Hold> holds = new ArrayList<>();
  private int sweepAt = FIRST_SWEEP;
  private volatile boolean closed;

  /** Null unless it is known ahead where the scope ends. */
  private Handle.Release knownRelease;

  private ScopeFrame(Session session, String ending, boolean beginsTrail) {
    this.session = session;
    this.ending = ending;
    caller = session.caller();
    enclosing = caller.scope;
    Trail outer = enclosing == null ? null : enclosing.trail;
    trail = beginsTrail ? new Trail(caller.trails, session.recalledSites) : outer;
  }

  public static ScopeFrame open(Session session) {
    session.ending.checkOpen();
    return new ScopeFrame(session, SCOPE_ENDED, true).enter();
  }

  /** For Java code that Python is waiting for. */
  public static ScopeFrame openForBody(Session session) {
    return new ScopeFrame(session, BODY_ENDED, false).enter();
  }

  /** For a body that ends within the call at this site. */
  public static ScopeFrame openForBody(Session session, CallSite site) {
    ScopeFrame scope = openForBody(session);
    scope.knownRelease = new Handle.Release(BODY_ENDED, site);
    return scope;
  }

  /** One that is never opened, and so never closes. It only marks handles as its own. */
  public static ScopeFrame holder(Session session) {
    return new ScopeFrame(session, "", false);
  }

  private ScopeFrame enter() {
    caller.scope = this;
    session.openScopes.add(this);
    return this;
  }

  public boolean isOpenAndOutermost() {
    return !closed && enclosing == null;
  }

  /** A loose hold leaves the handle to the collector too. */
  Hold add(Handle handle, boolean loosely) {
    if (holds.size() == sweepAt) {
      // A long-lived scope must not grow with handles that have gone one by one.
      holds.removeIf(hold -> hold.get() == null);
      sweepAt = Math.max(FIRST_SWEEP, 2 * holds.size());
    }
    Hold hold = new Hold();
    if (loosely) {
      hold.loose = new WeakReference<>(handle);
    } else {
      hold.handle = handle;
    }
    holds.add(hold);
    return hold;
  }

  /** What it owns now. Another thread may ask too, and may then miss the latest changes. */
  public List<Handle> owned() {
    return Arrays.stream(holds.toArray(new Hold[0]))
        .map(hold -> hold == null ? null : hold.get())
        .filter(handle -> handle != null && handle.owner() == this)
        .distinct()
        .toList();
  }

  /** Hands over what this scope, or one inside it, owns. What lives longer anyway is left alone. */
  public void escape(Handle handle, boolean loosely) {
    checkThread("escape from");
    handle.checkLive("the object to escape");
    for (ScopeFrame scope = handle.owner(); scope != null; scope = scope.enclosing) {
      if (scope == this) {
        handle.moveTo(enclosing, loosely);
        return;
      }
    }
  }

  /** The enclosing scope keeps what this one owns, for as long as the program does. */
  public void escapeAll() {
    owned().forEach(handle -> handle.moveTo(enclosing, true));
  }

  /** Releases what it owns but for these handles, and stays open. */
  public void releaseExcept(Set<Long> spared) {
    Release.Builder ids = Release.newBuilder();
    send(ids, releaseOwned(ending, knownRelease, spared, ids));
  }

  /** Closes the scopes that are still open inside it too. */
  public void close() {
    if (closed) {
      return;
    }
    checkThread("close");
    Release.Builder ids = Release.newBuilder();
    Handle.Release how = knownRelease;
    while (!closed) {
      ScopeFrame innermost = caller.scope;
      how = innermost.releaseOwned(ending, how, Set.of(), ids);
      innermost.end();
    }
    send(ids, how);
  }

  /** {@code how} is null until a handle needs it, since noting the stack is costly. Returns it. */
  private Handle.Release releaseOwned(
      String why, Handle.Release how, Set<Long> spared, Release.Builder ids) {
    for (Hold hold : holds) {
      Handle handle = hold.get();
      if (handle != null && (spared.isEmpty() || !spared.contains(handle.id))) {
        how = how == null ? new Handle.Release(why, new CallSite()) : how;
        if (handle.releaseIfOwnedBy(this, how)) {
          ids.addHandles(handle.id);
        }
      }
    }
    return how;
  }

  private void send(Release.Builder ids, Handle.Release how) {
    if (ids.getHandlesCount() > 0) {
      session.outbox.add(Command.newBuilder().setRelease(ids), session.stream(), how.site(), null);
    }
  }

  private void end() {
    holds.clear();
    closed = true;
    session.openScopes.remove(this);
    caller.scope = enclosing;
  }

  private void checkThread(String action) {
    if (!caller.stream.belongsToCurrentThread()) {
      throw session.refuse("only the thread that opened a scope can " + action + " it");
    }
  }
}
