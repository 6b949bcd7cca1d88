package io.torchbridge.internal;

import io.torchbridge.ErrorCode;
import io.torchbridge.v1.Release;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One open scope. Only the thread that opened it touches it. */
public final class ScopeFrame {
  static final String SCOPE_ENDED = "when its scope closed";
  static final String BODY_ENDED = "when the compute or callback that made it returned";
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

  private final Session session;
  private final StreamState stream;
  private final ScopeFrame enclosing;
  private final String ending;
  private final List<Hold> holds = new ArrayList<>();
  private int sweepAt = FIRST_SWEEP;
  private volatile boolean closed;

  ScopeFrame(Session session, StreamState stream, String ending) {
    this.session = session;
    this.stream = stream;
    this.ending = ending;
    enclosing = stream.scope;
  }

  public static ScopeFrame open(Session session) {
    session.checkOpen();
    return session.stream().openScope(session, SCOPE_ENDED);
  }

  /** For the program's own scopes: the outermost keeps its failures from whatever follows it. */
  public static ScopeFrame openForProgram(Session session) {
    ScopeFrame scope = open(session);
    if (scope.enclosing == null) {
      scope.stream.unconfirmed.beginScope();
    }
    return scope;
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
  List<Handle> owned() {
    return Arrays.stream(holds.toArray(new Hold[0]))
        .map(hold -> hold == null ? null : hold.get())
        .filter(handle -> handle != null && handle.owner() == this)
        .distinct()
        .toList();
  }

  /** Hands over what this scope, or one inside it, owns. What lives longer anyway is left alone. */
  public void escape(Handle handle) {
    escape(handle, false);
  }

  /**
   * Lets go of all that the result may hold, which the enclosing scope keeps only for as long as
   * the program does. Only the collector can tell what an object of the program's own class holds.
   */
  public void escapeResult(Object result) {
    List<Object> unknown = new ArrayList<>();
    Data.forEachLeaf(result, remote -> escape(remote.handle, true), unknown::add);
    if (!unknown.isEmpty()) {
      owned().forEach(handle -> handle.moveLooselyTo(enclosing));
    }
  }

  private void escape(Handle handle, boolean loosely) {
    checkThread("escape from");
    handle.checkLive("the object to escape");
    for (ScopeFrame scope = handle.owner(); scope != null; scope = scope.enclosing) {
      if (scope == this) {
        if (loosely) {
          handle.moveLooselyTo(enclosing);
        } else {
          handle.moveTo(enclosing);
        }
        return;
      }
    }
  }

  /** Closes the scopes that are still open inside it too. */
  public void close() {
    if (closed) {
      return;
    }
    checkThread("close");
    Handle.Release how = new Handle.Release(ending, new CallSite());
    Release.Builder ids = Release.newBuilder();
    while (!closed) {
      stream.scope.end(how, ids);
    }
    session.release(ids, how.site());
  }

  /** As {@link #close}, for what {@link #openForProgram} opened. It may wait, and throw. */
  public void closeForProgram() {
    boolean wasOpen = !closed;
    close();
    if (wasOpen && enclosing == null) {
      stream.unconfirmed.endScope(session, stream);
    }
  }

  private void end(Handle.Release how, Release.Builder ids) {
    for (Hold hold : holds) {
      Handle handle = hold.get();
      if (handle != null && handle.releaseIfOwnedBy(this, how)) {
        ids.addHandles(handle.id);
      }
    }
    holds.clear();
    closed = true;
    session.origins.openScopes.remove(this);
    stream.scope = enclosing;
  }

  private void checkThread(String action) {
    if (!stream.belongsToCurrentThread()) {
      throw session.refuse(
          ErrorCode.INVALID_ARGUMENT, "only the thread that opened a scope can " + action + " it");
    }
  }
}
