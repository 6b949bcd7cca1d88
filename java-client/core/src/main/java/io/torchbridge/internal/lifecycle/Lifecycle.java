package io.torchbridge.internal.lifecycle;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.distributed.Groups;
import io.torchbridge.internal.distributed.JavaBackends;
import io.torchbridge.internal.distributed.PendingSaves;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.queue.Ending;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Log;
import io.torchbridge.internal.support.Settings;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.transport.Worker;
import io.torchbridge.v1.Command;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Sets a session going on a worker, watches that worker, and cleans up after it. */
public final class Lifecycle {
  /** How long the lane and the service may take to agree that the worker is gone. */
  private static final Duration LAST_WORDS = Duration.ofSeconds(2);

  /** How long {@code close} waits for a worker that other threads are waiting for. */
  private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(2);

  private final Session session;
  private final CompletableFuture<Void> cleanedUp = new CompletableFuture<>();

  private Lifecycle(Session session) {
    this.session = session;
  }

  public static Lifecycle of(Session session) {
    return session.feature(Lifecycle.class, Lifecycle::new);
  }

  /** Takes over the worker. {@code afterEnd} runs once it is gone. */
  public static Session open(Worker worker, Runnable afterEnd) {
    Session session;
    try {
      session = new Session(worker, Settings.usesPlans());
    } catch (TorchException e) {
      worker.close();
      throw e;
    }
    String lane = worker.lane().name();
    Log.debug("opened a session on the worker " + worker.pid() + ", by the " + lane + " lane");
    session.outbox.start();
    Dispatcher dispatcher = new Dispatcher(session);
    CompletableFuture<String> laneEnd = worker.lane().start(dispatcher::onMessage);
    Threads.daemon("session", () -> of(session).watch(laneEnd, dispatcher, afterEnd)).start();
    return session;
  }

  /** Waits for what is queued, and throws a failure that nobody has seen, on any thread. */
  public void finishWork(boolean mayCutOthersShort) {
    if (!session.ending.isOver()) {
      PendingSaves.of(session).awaitAll(session);
      boolean inUse = session.gate.isHeldByAnotherThread() || session.waiter.othersAreWaiting();
      Command.Builder last = Command.newBuilder();
      last.getEvaluateBuilder();
      session.waiter.ask(
          last, session.stream(), mayCutOthersShort && inUse ? CLOSE_PATIENCE : null);
    }
    session.failures.throwUnseen();
  }

  public void close() {
    if (session.worker.isHosted()) {
      // The host may still hold Java modules, and the next Torch.start() gives this session again.
      if (!session.ending.isOver()) {
        Request.sync(session);
      }
      finishWork(true);
      return;
    }
    try {
      finishWork(true);
    } finally {
      Groups.leave(session);
      abandon(Ending.CLOSED);
    }
  }

  /** Ends the session at once, and returns when its worker is gone. */
  public void abandon(Fault why) {
    session.ending.end(why);
    session.ending.isSeen = true;
    Threads.awaitBriefly(cleanedUp, Duration.ofSeconds(20));
  }

  private void watch(CompletableFuture<String> laneEnd, Dispatcher dispatcher, Runnable afterEnd) {
    Worker worker = session.worker;
    CompletableFuture<Fault> ended = session.ending.why;
    CompletableFuture.anyOf(ended, laneEnd, worker.end()).join();
    // The lane may still hold the worker's own reason, and the service knows its exit status.
    CompletableFuture<?> both = CompletableFuture.allOf(laneEnd, worker.end());
    Threads.awaitBriefly(CompletableFuture.anyOf(ended, both), LAST_WORDS);
    String reason = worker.end().getNow("the lane to the worker broke: " + laneEnd.getNow(""));
    Fault fatal = dispatcher.fatal;
    session.ending.end(
        fatal == null ? new Fault(ErrorCode.SESSION_ENDED, reason) : fatal.ending(reason));
    Log.debug("worker " + worker.pid() + ": " + ended.join().message());
    try {
      worker.close();
      session.callbacks.close();
      JavaBackends.of(session).close();
      afterEnd.run();
    } finally {
      session.leaveJvm();
      cleanedUp.complete(null);
    }
  }
}
