package io.torchbridge.serving;

import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.errors.PythonException;
import io.torchbridge.internal.lifecycle.Lifecycle;
import io.torchbridge.internal.queue.Ending;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Durations;
import io.torchbridge.internal.support.Threads;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One worker's life, on a thread of its own: it loads the model and runs batches until it is
 * stopped. Another thread keeps its deadlines, since the program's own code may hang too.
 */
final class Runner<I, O> {
  /** An idle worker is asked so often, to find one that froze and to keep its session. */
  private static final Duration PING = Duration.ofSeconds(1);

  /** Completes when it has the model, and never if it is stopped before. */
  final CompletableFuture<Void> ready = new CompletableFuture<>();

  /** Completes with the first reason to stop. */
  final CompletableFuture<Fault> ended = new CompletableFuture<>();

  private final Pool<I, O> pool;
  private final Fleet<I, O> fleet;
  private final Thread thread;

  private @Nullable Session session;
  private @Nullable Task task;
  private List<Request<I, O>> batch = List.of();

  private record Task(String name, Duration limit, long start) {
    long nanosLeft() {
      return limit.toNanos() - (System.nanoTime() - start);
    }
  }

  Runner(Pool<I, O> pool, int place) {
    this.pool = pool;
    fleet = pool.fleet;
    thread = Threads.daemon("predictor", () -> live(place));
  }

  void start() {
    try {
      thread.start();
    } catch (OutOfMemoryError noThread) {
      stop(new Fault(ErrorCode.UNAVAILABLE, "no thread could start", null, noThread));
    }
  }

  private void live(int place) {
    try {
      begin("start and load the model", fleet.options.loadTimeout);
      Torch torch = adopt(fleet.openSession());
      Replica.takeShareOfMachine(torch, place, fleet.options.workers);
      Module model = Replica.load(torch, pool.load, pool.copies);
      Replica<I, O> replica = new Replica<>(model, fleet.answer);
      try (Mode inference = torch.inferenceMode()) {
        I example = fleet.options.example;
        if (example != null) {
          List<O> unused = replica.answer(List.of(example));
        }
        becomeReady();
        serve(torch, replica);
      }
      stop(Ending.CLOSED);
    } catch (Throwable thrown) {
      stop(Replica.faultOf(thrown));
    }
  }

  private Torch adopt(Session opened) {
    synchronized (this) {
      session = opened;
    }
    var unused = opened.ending.why.thenAccept(this::stop);
    if (ended.isDone()) {
      endSession();
    }
    return opened.torch();
  }

  private synchronized void becomeReady() {
    finish();
    if (!ended.isDone()) {
      ready.complete(null);
    }
  }

  private void serve(Torch torch, Replica<I, O> replica) throws InterruptedException {
    while (!ended.isDone() && !pool.isRetired()) {
      List<Request<I, O>> taken = List.of();
      if (pool.isCurrent()) {
        taken = fleet.backlog.take(() -> ended.isDone() || pool.isRetired(), PING);
      } else {
        pool.awaitTurn(PING);
      }
      if (taken.isEmpty()) {
        begin("show that it is alive", fleet.options.timeout);
        torch.sync();
        finish();
      } else if (hold(taken)) {
        long start = System.nanoTime();
        run(replica, taken);
        fleet.observers.batchEnded(taken.size(), System.nanoTime() - start);
        release();
      } else {
        fleet.backlog.putBack(taken);
      }
    }
  }

  private void run(Replica<I, O> replica, List<Request<I, O>> requests) {
    List<O> answers;
    begin("answer a batch of " + requests.size(), fleet.options.timeout);
    try {
      answers = replica.answer(requests.stream().map(request -> request.input).toList());
    } catch (Throwable thrown) {
      finish();
      if (ended.isDone() || isSessionOver()) {
        throw thrown;
      } else if (requests.size() == 1) {
        requests.get(0).fail(Replica.faultOf(thrown));
      } else {
        run(replica, requests.subList(0, requests.size() / 2));
        run(replica, requests.subList(requests.size() / 2, requests.size()));
      }
      return;
    }
    finish();
    fleet.backlog.countCrowd();
    for (int i = 0; i < requests.size(); i++) {
      requests.get(i).answer(answers.get(i));
    }
  }

  private synchronized boolean isSessionOver() {
    return session != null && session.ending.isOver();
  }

  private synchronized boolean hold(List<Request<I, O>> taken) {
    if (ended.isDone()) {
      return false;
    }
    batch = taken;
    return true;
  }

  private synchronized void release() {
    fleet.backlog.settle(batch.size());
    batch = List.of();
  }

  private synchronized void begin(String name, Duration limit) {
    task = new Task(name, limit, System.nanoTime());
  }

  private synchronized void finish() {
    task = null;
  }

  /** Keeps its deadlines until the future is done or it has ended. */
  void watchUntil(CompletableFuture<?> done) {
    CompletableFuture<?> either = CompletableFuture.anyOf(done, ended);
    while (!either.isDone()) {
      Threads.awaitBriefly(either, stopIfLate());
    }
  }

  /** Returns how long no deadline can pass. */
  private synchronized Duration stopIfLate() {
    long shortest = Math.min(fleet.options.timeout.toNanos(), fleet.options.loadTimeout.toNanos());
    if (task != null && task.nanosLeft() <= 0) {
      String late = "the worker took longer than %s to %s, so it was ended";
      stop(new Fault(ErrorCode.TIMEOUT, late.formatted(Durations.spelled(task.limit), task.name)));
    }
    return Duration.ofNanos(task == null ? shortest : Math.min(shortest, task.nanosLeft()));
  }

  /** Fails the batch that it holds. Any thread may call, and it does not block. */
  synchronized void stop(Fault why) {
    if (ended.complete(why)) {
      pool.noteEnd(this, why);
      List<Request<I, O>> open = batch.stream().filter(one -> !one.outcome.isDone()).toList();
      if (open.size() > 1 && hasRuinedItsDevice()) {
        open.forEach(request -> request.isSuspect = true);
        fleet.backlog.putBack(open);
        fleet.backlog.settle(batch.size() - open.size());
        batch = List.of();
      } else {
        open.forEach(request -> request.fail(why));
        release();
      }
      fleet.backlog.wakeTakers();
    }
  }

  /** On a GPU a bad index is no ordinary failure: the worker ends, with Python's error as cause. */
  private synchronized boolean hasRuinedItsDevice() {
    return session != null
        && session.ending.isOver()
        && session.ending.why.join().cause() instanceof PythonException;
  }

  /** Once it has ended. Returns when the worker is gone. */
  void dispose() {
    endSession();
    thread.interrupt();
  }

  private void endSession() {
    Session own;
    synchronized (this) {
      own = session;
    }
    if (own != null) {
      Lifecycle.of(own).abandon(ended.join());
    }
  }
}
