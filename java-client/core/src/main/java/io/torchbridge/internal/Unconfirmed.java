package io.torchbridge.internal;

import io.torchbridge.v1.Command;
import io.torchbridge.v1.Resume;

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
  private boolean anyBeforeScope;
  private boolean changesState;
  private long form;

  /** Failures up to this command are no longer the thread's. */
  private long excusedThrough;

  private boolean hasAsyncRead;
  private boolean excusedHadAsyncRead;

  void beginScope() {
    anyBeforeScope = any;
    form = 0;
  }

  void note(Request request, Wait wait) {
    any = true;
    changesState |= !onlyMakesResults(request);
    hasAsyncRead |= wait != null && wait.detached;
    int kind = request.command.getKindCase().getNumber();
    form = Digest.mix(Digest.mix(form, kind), request.encoder.form());
  }

  void confirm() {
    any = anyBeforeScope = changesState = hasAsyncRead = false;
  }

  /** Throws a failure of the scope that has just ended. */
  void endScope(Session session, StreamState stream) {
    if (session.ending.isDone()) {
      return;
    }
    // A rank's thread serves no other work, and its wait could hold up an exchange.
    boolean mayWait = any && !session.hasPeers && !Thread.currentThread().isInterrupted();
    try {
      if (mayWait && !session.passedForms.contains(form)) {
        long ended = form;
        session.sync();
        session.passedForms.add(ended);
      }
    } finally {
      if (any && !(changesState || anyBeforeScope || session.hasPeers)) {
        excuse(session, stream);
      }
    }
    session.waiter.throwFailure(stream);
  }

  private synchronized void excuse(Session session, StreamState stream) {
    if (stream.failure == null) {
      Command.Builder resume = Command.newBuilder().setResume(Resume.getDefaultInstance());
      excusedThrough = session.outbox.add(resume, stream, new CallSite(), null, null);
      excusedHadAsyncRead = hasAsyncRead;
      confirm();
    }
  }

  /** Gives a failure to the stream's thread, unless its scope is past. On the lane's thread. */
  synchronized void deliver(Session session, StreamState stream, long command, Fault fault) {
    StreamState holder = stream;
    if (command <= excusedThrough) {
      session.shapes.forget();
      if (excusedHadAsyncRead) {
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
