package io.torchbridge.internal;

import io.torchbridge.v1.Error;
import io.torchbridge.v1.Failure;
import io.torchbridge.v1.OutOfStep;
import io.torchbridge.v1.Payload;
import io.torchbridge.v1.PythonWarning;
import io.torchbridge.v1.Reply;
import io.torchbridge.v1.WorkerMessage;

/** Handles the worker's messages, one at a time. It runs none of the program's code. */
final class Dispatcher {
  private final Session session;
  private final Ledger ledger;

  Dispatcher(Session session) {
    this.session = session;
    ledger = session.outbox.ledger;
    var unused = session.ending.thenAccept(session.waiter.works::onSessionEnd);
  }

  void onMessage(WorkerMessage message) {
    // These report no progress.
    switch (message.getKindCase()) {
      case WARNING -> onWarning(message.getWarning());
      case COMPLETION -> session.waiter.works.onCompletion(message.getCompletion());
      case BACKEND_CALL -> session.callbacks.backends.onCall(message.getBackendCall());
      case FATAL -> onFatal(message.getFatal());
      default -> onProgress(message);
    }
  }

  private void onProgress(WorkerMessage message) {
    switch (message.getKindCase()) {
      case FAILURE -> onFailure(message.getFailure());
      case OUT_OF_STEP -> onOutOfStep(message.getOutOfStep());
      case CALLBACK ->
          session.callbacks.dispatch(
              message.getCallback(), ledger.find(message.getCallback().getCommand()));
      default -> {}
    }
    if (session.lane.memory() != null) {
      session.lane.memory().noteStorages(message);
    }
    ledger.prune(message.getDone(), message.getRunningList());
    session.waiter.spareCore = message.getSpareCore();
    session.flow.noteMemory(message);
    session.callbacks.drop(message.getDroppedFunctionsList());
    if (message.hasReply()) {
      onReply(message.getReply());
    }
  }

  private void onReply(Reply reply) {
    Wait wait = session.outbox.waits.get(reply.getCommand());
    if (wait == null) {
      return;
    }
    Payload data = reply.getData();
    if (data.hasShared()) {
      session.lane.memory().use(data.getShared(), bytes -> wait.accept(reply, bytes));
    } else if (data.hasInline()) {
      wait.accept(reply, data.getInline().asReadOnlyByteBuffer());
    }
    if (reply.getMore() || session.outbox.waits.remove(reply.getCommand()) == null) {
      return;
    }
    if (wait.holdsWindow) {
      session.lane.memory().freeWindow();
    }
    if (!wait.end(reply)) {
      Decoder.discard(session, reply);
    }
  }

  private void onFailure(Failure failure) {
    Ledger.Entry failed = ledger.find(failure.getCommand());
    Throwable origin = ledger.siteOfFailure(failure.getOrigin());
    StreamState stream = failed.stream();
    Fault fault = fault(failure.getError(), origin == null ? failed.site() : origin);
    session.waiter.works.onFailure(stream, fault);
    stream.unconfirmed.deliver(session, stream, failure.getCommand(), fault);
  }

  private void onOutOfStep(OutOfStep outOfStep) {
    Throwable site = ledger.siteOfFailure(outOfStep.getOrigin());
    // The session's end tells of this failure, so close() must not throw it as unseen too.
    session.unseenFailures.removeIf(stream -> site != null && isFailedAt(stream, site));
    session.fail(fault(outOfStep.getCause(), site).outOfStep());
  }

  private void onFatal(Failure fatal) {
    session.fatal = fault(fatal.getError(), ledger.siteOfFailure(fatal.getOrigin()));
  }

  private static boolean isFailedAt(StreamState stream, Throwable site) {
    Fault failure = stream.failure;
    return failure != null && site.equals(failure.site());
  }

  private Fault fault(Error error, Throwable site) {
    return session.callbacks.backends.explain(Fault.of(error, site));
  }

  private void onWarning(PythonWarning warning) {
    Ledger.Entry cause = ledger.find(warning.getCommand());
    String where = cause == null ? "" : "\n\tat " + CallSite.line(cause.site());
    Log.warning(warning.getCategory() + ": " + warning.getMessage() + where);
  }
}
