package io.torchbridge.internal.commands;

import io.torchbridge.internal.queue.Pause;
import io.torchbridge.internal.session.Caller;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Recent;
import java.util.ArrayList;
import java.util.List;

/**
 * A scope that the program opened. The outermost keeps its failures from the thread's next piece of
 * work.
 *
 * <p>It waits at its end, unless one of the same <em>form</em> has passed before: the same calls,
 * on uploads and new tensors of the same shapes. Such a scope can still fail on its data. If it
 * changes nothing but its own results, those carry the failure and the thread goes on. If it does
 * change something, as a training step does, nothing may run after it until it is thrown.
 */
public final class ProgramScope {
  /** The forms of the scopes that have run without a failure. */
  private static final class Passed {
    final Recent<Long, Boolean> forms = new Recent<>(4096);

    /** 0 is the form of no commands. */
    boolean contains(long form) {
      return form == 0 || forms.get(form) != null;
    }
  }

  private final Session session;
  private final Caller caller;
  private final ScopeFrame frame;

  public ProgramScope(Session session) {
    this.session = session;
    caller = session.caller();
    frame = ScopeFrame.open(session);
    if (frame.isOpenAndOutermost()) {
      caller.formBeforeScope = caller.form;
      caller.form = 0;
    }
  }

  /**
   * Lets go of all that the result may hold, which the enclosing scope keeps only for as long as
   * the program does. Only the collector can tell what an object of the program's own class holds.
   */
  public void escape(Object result) {
    List<Object> unknown = new ArrayList<>();
    Data.forEachLeaf(result, remote -> frame.escape(Handle.of(remote), true), unknown::add);
    if (!unknown.isEmpty()) {
      frame.escapeAll();
    }
  }

  /** It may wait, and throw a failure of the scope. */
  public void close() {
    boolean confirms = frame.isOpenAndOutermost();
    frame.close();
    try {
      if (confirms && !session.ending.isOver()) {
        confirm();
      }
    } finally {
      session.outbox.offer(Pause.SCOPE_END);
    }
  }

  private void confirm() {
    try {
      // A rank's thread serves no other work, and its wait could hold up an exchange.
      if (caller.hasUnconfirmed && !session.hasPeers && !Thread.currentThread().isInterrupted()) {
        awaitIfNew(caller.formBeforeScope, caller.form);
      }
    } finally {
      caller.form = caller.formBeforeScope = 0;
      boolean isExcusable = caller.hasUnconfirmed && !caller.changedState && !session.hasPeers;
      if (isExcusable && session.failures.excuse(caller.stream)) {
        caller.confirm();
      }
    }
    session.failures.throwIfAny(caller.stream);
  }

  private void awaitIfNew(long formBefore, long form) {
    Passed passed = session.feature(Passed.class, unused -> new Passed());
    if (!passed.contains(formBefore) || !passed.contains(form)) {
      Request.sync(session);
      passed.forms.put(formBefore, true);
      passed.forms.put(form, true);
    }
  }
}
