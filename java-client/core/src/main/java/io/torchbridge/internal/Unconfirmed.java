package io.torchbridge.internal;

import io.torchbridge.v1.Command;
import io.torchbridge.v1.Resume;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * What a stream has queued since the worker last answered it, and so what the end of its outermost
 * scope must do to keep a failure from the thread's next piece of work.
 *
 * <p>A scope waits at its end, unless one of the same <em>form</em> has passed before: the same
 * calls, on uploads and new tensors of the same shapes. Such a scope can still fail on its data. If
 * it changes nothing but its own results, those carry the failure and the thread goes on. If it
 * does change something, as a training step does, nothing may run after it until it is thrown.
 */
final class Unconfirmed {
  // Only the stream's own thread touches these.
  private boolean any;
  private boolean changesState;
  private long form;

  /** Of what the scope found unconfirmed, such as its batch's upload. 0 if there was nothing. */
  private long formBefore;

  /** Failures up to this command are no longer the thread's. */
  private long excusedThrough;

  /** A read whose future fails with any command after `excused`, up to its own. */
  private record AsyncRead(long excused, long command, Wait end) {}

  private final Queue<AsyncRead> asyncReads = new ArrayDeque<>();

  void beginScope() {
    formBefore = form;
    form = 0;
  }

  void note(Request request, long number, Wait wait) {
    any = true;
    changesState |= !onlyMakesResults(request);
    if (wait != null && wait.detached) {
      noteAsyncRead(number, wait);
    }
    int kind = request.command.getKindCase().getNumber();
    form = Digest.mix(Digest.mix(form, kind), request.encoder.form());
  }

  private synchronized void noteAsyncRead(long number, Wait wait) {
    while (!asyncReads.isEmpty() && asyncReads.peek().end.isOver()) {
      asyncReads.remove();
    }
    asyncReads.add(new AsyncRead(excusedThrough, number, wait));
  }

  void confirm() {
    any = changesState = false;
    form = formBefore = 0;
  }

  /** Throws a failure of the scope that has just ended. */
  void endScope(Session session, StreamState stream) {
    if (session.ending.isDone()) {
      return;
    }
    // A rank's thread serves no other work, and its wait could hold up an exchange.
    boolean mayWait = any && !session.hasPeers && !Thread.currentThread().isInterrupted();
    try {
      long before = formBefore;
      long own = form;
      if (mayWait && !(session.passedForms.contains(before) && session.passedForms.contains(own))) {
        session.sync();
        session.passedForms.add(before);
        session.passedForms.add(own);
      }
    } finally {
      form = formBefore = 0;
      if (any && !changesState && !session.hasPeers) {
        excuse(session, stream);
      }
    }
    session.waiter.throwFailure(stream);
  }

  private synchronized void excuse(Session session, StreamState stream) {
    if (stream.failure == null) {
      Command.Builder resume = Command.newBuilder().setResume(Resume.getDefaultInstance());
      excusedThrough = session.outbox.add(resume, stream, new CallSite(), null, null);
      confirm();
    }
  }

  /** Gives a failure to the stream's thread, unless its scope is past. On the lane's thread. */
  synchronized void deliver(Session session, StreamState stream, long command, Fault fault) {
    StreamState holder = stream;
    if (command <= excusedThrough) {
      session.shapes.forget();
      if (asyncReads.stream().anyMatch(read -> read.excused < command && command <= read.command)) {
        return;
      }
      Log.warning("a scope that has ended failed: " + fault.message());
      if (!session.unseenFailures.isEmpty()) {
        return;
      }
      holder = session.newStream(true);
    }
    if (holder.reportsFailures) {
      session.unseenFailures.add(holder);
    }
    holder.failure = fault;
  }

  private static boolean onlyMakesResults(Request request) {
    return switch (request.command.getKindCase()) {
      // A call without a result, such as an in-place op, is there for its effect.
      case CALL -> request.command.getResultsCount() > 0 && request.effect != Effect.RESHAPING;
      case CHUNK,
          COMPUTE_SIZE,
          CREATE_TENSOR,
          DESCRIBE,
          ENTER_MODE,
          EVALUATE,
          FORWARD,
          GET_ATTRIBUTE,
          GET_ITEM,
          GET_MEMBER,
          READ_TENSOR ->
          true;
      default -> false;
    };
  }
}
