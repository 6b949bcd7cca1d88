package io.torchbridge.internal.lifecycle;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.internal.commands.Body;
import io.torchbridge.internal.distributed.JavaBackends;
import io.torchbridge.internal.distributed.Works;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.queue.Ledger;
import io.torchbridge.internal.queue.Wait;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Log;
import io.torchbridge.v1.Callback;
import io.torchbridge.v1.Error;
import io.torchbridge.v1.Failure;
import io.torchbridge.v1.OutOfStep;
import io.torchbridge.v1.Payload;
import io.torchbridge.v1.PythonWarning;
import io.torchbridge.v1.Reply;
import io.torchbridge.v1.WorkerMessage;
import java.util.function.Function;

/** Handles the worker's messages, one at a time. It runs none of the program's code. */
public final class Dispatcher {
  private final Session session;
  private final Ledger ledger;

  /** Why the worker is about to exit, if it has said. */
  volatile Fault fatal;

  public Dispatcher(Session session) {
    this.session = session;
    ledger = session.outbox.ledger;
  }

  public void onMessage(WorkerMessage message) {
    // These report no progress.
    switch (message.getKindCase()) {
      case WARNING -> onWarning(message.getWarning());
      case COMPLETION -> Works.of(session).onCompletion(message.getCompletion());
      case BACKEND_CALL -> JavaBackends.of(session).onCall(message.getBackendCall());
      case FATAL -> {
        Failure last = message.getFatal();
        fatal = fault(last.getError(), ledger.siteOfFailure(last.getOrigin()));
      }
      default -> onProgress(message);
    }
  }

  private void onProgress(WorkerMessage message) {
    switch (message.getKindCase()) {
      case FAILURE -> onFailure(message.getFailure());
      case OUT_OF_STEP -> onOutOfStep(message.getOutOfStep());
      case CALLBACK -> onCallback(message.getCallback());
      default -> {}
    }
    if (session.worker.lane().memory() != null) {
      session.worker.lane().memory().noteStorages(message);
    }
    ledger.prune(message.getDone(), message.getRunningList());
    // An update that goes on hides a sleeper's waking, and polling would only slow the worker.
    session.waiter.mayPoll = message.getSpareCore() && !message.getReply().getAhead();
    session.flow.noteMemory(message);
    session.callbacks.drop(message.getDroppedFunctionsList());
    if (message.hasReply()) {
      onReply(message.getReply());
    }
  }

  private void onCallback(Callback callback) {
    Function<Args, Object> code = session.callbacks.find(callback.getTarget());
    Ledger.Entry cause = ledger.find(callback.getCommand());
    session.callbacks.dispatch(() -> Body.run(session, callback, code), cause);
  }

  private void onReply(Reply reply) {
    Wait wait = session.outbox.waits.get(reply.getCommand());
    if (wait == null) {
      return;
    }
    Payload data = reply.getData();
    if (data.hasShared()) {
      session.worker.lane().memory().use(data.getShared(), bytes -> wait.accept(reply, bytes));
    } else if (data.hasInline()) {
      wait.accept(reply, data.getInline().asReadOnlyByteBuffer());
    }
    if (reply.getMore() || session.outbox.waits.remove(reply.getCommand()) == null) {
      return;
    }
    if (wait.holdsWindow) {
      session.worker.lane().memory().freeWindow();
    }
    if (!wait.end(reply)) {
      session.waiter.discard(reply, session.stream());
    }
  }

  private void onFailure(Failure failure) {
    Ledger.Entry failed = ledger.find(failure.getCommand());
    Throwable origin = ledger.siteOfFailure(failure.getOrigin());
    Fault fault = fault(failure.getError(), origin == null ? failed.site() : origin);
    if (fault.code() == ErrorCode.PEER_LOST) {
      session.hasLostPeer = true;
    }
    session.failures.deliver(
        failed.stream(), failure.getCommand(), fault, failure.getIsCancelled());
  }

  private void onOutOfStep(OutOfStep outOfStep) {
    Throwable site = ledger.siteOfFailure(outOfStep.getOrigin());
    session.failures.dismiss(site);
    session.ending.end(fault(outOfStep.getCause(), site).outOfStep());
  }

  private Fault fault(Error error, Throwable site) {
    Throwable forward = ledger.earlierSite(error.getForwardCommand());
    Fault fault = Fault.of(error, site);
    return JavaBackends.of(session).explain(forward == null ? fault : fault.blaming(forward));
  }

  private void onWarning(PythonWarning warning) {
    Ledger.Entry cause = ledger.find(warning.getCommand());
    String where = cause == null ? "" : "\n\tat " + CallSite.line(cause.site());
    Log.warning(warning.getCategory() + ": " + warning.getMessage() + where);
  }
}
