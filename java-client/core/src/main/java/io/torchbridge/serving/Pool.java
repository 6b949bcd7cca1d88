package io.torchbridge.serving;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.files.FileCopies;
import io.torchbridge.internal.support.Log;
import io.torchbridge.internal.support.Threads;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The workers of one version of the model. A thread for each place keeps it filled. */
final class Pool<I, O> {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

  final Fleet<I, O> fleet;
  final Function<Torch, ? extends Module> load;
  final @Nullable FileCopies copies;

  /** Completes when every place has had a ready worker, or with why one has not. */
  final CompletableFuture<Optional<Fault>> started = new CompletableFuture<>();

  /** Completes when its workers and copies are gone. */
  final CompletableFuture<Void> gone = new CompletableFuture<>();

  private final CompletableFuture<Void> turn = new CompletableFuture<>();
  private final CompletableFuture<Void> retired = new CompletableFuture<>();
  private final Set<Runner<I, O>> runners = ConcurrentHashMap.newKeySet();
  private final AtomicInteger neverReady;
  private final AtomicInteger keepers;

  Pool(Fleet<I, O> fleet, Function<Torch, ? extends Module> load) {
    this.fleet = fleet;
    this.load = load;
    copies = fleet.options.copiesFiles ? new FileCopies() : null;
    neverReady = new AtomicInteger(fleet.options.workers);
    keepers = new AtomicInteger(fleet.options.workers);
  }

  void start() {
    for (int i = 0; i < fleet.options.workers; i++) {
      int place = i;
      Threads.daemon("predictor-keeper", () -> keepFilled(place)).start();
    }
  }

  private void keepFilled(int place) {
    try {
      boolean isFirst = true;
      Duration pause = FIRST_PAUSE;
      while (!isRetired()) {
        boolean wasReady = employ(new Runner<>(this, place), isFirst);
        isFirst = false;
        if (wasReady) {
          pause = FIRST_PAUSE;
        } else {
          Threads.awaitBriefly(retired, pause);
          pause = pause.compareTo(LONGEST_PAUSE) < 0 ? pause.multipliedBy(2) : pause;
        }
      }
    } finally {
      if (keepers.decrementAndGet() == 0) {
        if (copies != null) {
          copies.close();
        }
        gone.complete(null);
      }
    }
  }

  /** Returns when the runner's worker is gone, and says whether it ever had the model. */
  private boolean employ(Runner<I, O> runner, boolean isFirst) {
    runners.add(runner);
    runner.start();
    runner.watchUntil(CompletableFuture.anyOf(runner.ready, retired));
    boolean wasReady = runner.ready.isDone();
    if (wasReady) {
      fleet.noteReady(this);
      if (isFirst && neverReady.decrementAndGet() == 0) {
        started.complete(Optional.empty());
      }
      runner.watchUntil(runner.ended);
    } else {
      runner.stop(Backlog.CLOSED);
      started.complete(Optional.of(runner.ended.join()));
    }
    if (isCurrent()) {
      String what = wasReady ? "lost a worker" : "could not start a worker";
      Log.warning("a predictor " + what + ": " + runner.ended.join().message());
    }
    runner.dispose();
    runners.remove(runner);
    return wasReady;
  }

  /** Before the runner's requests fail, so that their senders find it in the health. */
  void noteEnd(Runner<I, O> runner, Fault why) {
    if (isCurrent()) {
      fleet.noteLoss(this, runner.ready.isDone(), why);
    }
  }

  int readyWorkers() {
    return (int) runners.stream().filter(r -> r.ready.isDone() && !r.ended.isDone()).count();
  }

  /** Lets its workers take requests. */
  void takeOver() {
    if (copies != null) {
      copies.seal();
    }
    turn.complete(null);
  }

  boolean isCurrent() {
    return turn.isDone() && !isRetired();
  }

  void awaitTurn(Duration patience) throws InterruptedException {
    Threads.await(turn, patience);
  }

  /** Each worker ends after the batch that it holds. */
  void retire() {
    retired.complete(null);
    turn.complete(null);
    started.complete(Optional.of(Backlog.CLOSED));
    fleet.backlog.wakeTakers();
  }

  boolean isRetired() {
    return retired.isDone();
  }

  /** Fails the batches that are running. */
  void abort() {
    retire();
    runners.forEach(runner -> runner.stop(Backlog.CLOSED));
  }
}
