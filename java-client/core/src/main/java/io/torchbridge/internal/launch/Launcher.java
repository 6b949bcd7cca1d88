package io.torchbridge.internal.launch;

import io.torchbridge.ErrorCode;
import io.torchbridge.RankFunction;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.errors.Note;
import io.torchbridge.internal.lifecycle.Lifecycle;
import io.torchbridge.internal.queue.Ending;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Log;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.v1.Placement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/** Runs the ranks of one world as threads, on one private service. The first failure ends all. */
public final class Launcher<T> {
  /** A rank that lost a peer gives that peer this long to report what really happened. */
  private static final Duration CULPRIT_PATIENCE = Duration.ofSeconds(1);

  /** How long a rank may take to notice its end, first by itself and then once interrupted. */
  private static final Duration STOP_PATIENCE = Duration.ofMillis(1500);

  /** Gloo can fail a rank whose peer exits the moment that their last exchange is done. */
  private static final Duration LINGER = Duration.ofSeconds(1);

  /** How long a rank that has met the loss in an exchange may go on, as to save its weights. */
  private static final Duration SURVIVOR_PATIENCE = Duration.ofSeconds(30);

  private record Trouble(int rank, Throwable cause) {
    boolean isOthersFault() {
      return cause instanceof TorchException e && e.code() == ErrorCode.PEER_LOST;
    }
  }

  private final int size;
  private final RankFunction<T> function;
  private final List<T> results;
  private final Queue<Session> sessions = new ConcurrentLinkedQueue<>();
  private final Queue<Trouble> thrown = new ConcurrentLinkedQueue<>();

  /** The ranks whose worker died while their world could heal. */
  private final Queue<Trouble> lost = new ConcurrentLinkedQueue<>();

  private final CompletableFuture<Trouble> firstTrouble = new CompletableFuture<>();
  private final CompletableFuture<Trouble> culprit = new CompletableFuture<>();
  private final CompletableFuture<Fault> stop = new CompletableFuture<>();
  private final CountDownLatch working;

  private Launcher(int size, RankFunction<T> function) {
    this.size = size;
    this.function = function;
    results = new ArrayList<>(Collections.nCopies(size, null));
    working = new CountDownLatch(size);
  }

  public static <T> List<T> launch(int size, RankFunction<T> function) {
    if (size < 1) {
      throw Checks.invalid("the number of ranks is " + size + ", but must be 1 or more");
    }
    Launcher<T> launcher = new Launcher<>(size, Checks.required("the rank function", function));
    try (PrivateService service = PrivateService.start()) {
      return launcher.runAll(service);
    }
  }

  private List<T> runAll(PrivateService service) {
    List<Thread> threads = new ArrayList<>();
    CompletableFuture<?>[] ends = new CompletableFuture<?>[size];
    for (int i = 0; i < size; i++) {
      int rank = i;
      ends[rank] =
          CompletableFuture.runAsync(
              () -> runRank(service, rank),
              task -> threads.add(Threads.daemon("rank-" + rank, task)));
    }
    threads.forEach(Thread::start);
    CompletableFuture<Void> allEnded = CompletableFuture.allOf(ends);
    try {
      CompletableFuture.anyOf(allEnded, firstTrouble).get();
    } catch (InterruptedException e) {
      stopAll(new Fault(ErrorCode.INTERRUPTED, "the launch was interrupted"), threads, allEnded);
      throw Threads.interrupted(e);
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
    if (!allEnded.isDone()) {
      Threads.awaitBriefly(CompletableFuture.anyOf(culprit, allEnded), CULPRIT_PATIENCE);
      letSurvivorsSave(allEnded);
      Trouble trouble = culprit.getNow(firstTrouble.join());
      String reason =
          "rank " + trouble.rank() + " failed, which ends every rank: " + trouble.cause();
      stopAll(new Fault(ErrorCode.PEER_LOST, reason), threads, allEnded);
    }
    if (thrown.isEmpty() && allEnded.isDone() && lost.size() < size) {
      lost.forEach(one -> Log.warning("rank " + one.rank() + " was lost: " + one.cause()));
      return Collections.unmodifiableList(results);
    }
    thrown.addAll(lost);
    thrown.forEach(this::report);
    throw failure();
  }

  private void letSurvivorsSave(CompletableFuture<Void> allEnded) {
    Threads.awaitBriefly(allEnded, CULPRIT_PATIENCE);
    long deadline = System.nanoTime() + SURVIVOR_PATIENCE.toNanos();
    while (System.nanoTime() < deadline
        && !Thread.currentThread().isInterrupted()
        && sessions.stream().anyMatch(one -> one.hasLostPeer && !one.ending.isOver())) {
      Threads.awaitBriefly(allEnded, Duration.ofMillis(50));
    }
  }

  private void stopAll(Fault why, List<Thread> threads, CompletableFuture<Void> allEnded) {
    stop.complete(why);
    sessions.forEach(session -> session.ending.end(why));
    if (!Threads.awaitBriefly(allEnded, STOP_PATIENCE)) {
      threads.forEach(Thread::interrupt);
      Threads.awaitBriefly(allEnded, STOP_PATIENCE);
    }
  }

  private void runRank(PrivateService service, int rank) {
    Session session = null;
    try {
      Placement placement =
          Placement.newBuilder().setWorld("launch").setRank(rank).setSize(size).build();
      session = Lifecycle.open(service.connect(placement), () -> {});
      watch(session, rank);
      T result = function.apply(session.torch());
      Lifecycle.of(session).finishWork(false);
      Data.forEachHandle(result, Launcher::refuseHandle);
      results.set(rank, result);
      working.countDown();
      boolean unused = working.await(LINGER.toMillis(), TimeUnit.MILLISECONDS);
    } catch (Throwable cause) {
      Trouble trouble = new Trouble(rank, cause);
      if (session != null && session.heals && session.ending.isOver()) {
        lost.add(trouble);
      } else {
        thrown.add(trouble);
      }
      if (session == null || !session.isOnItsOwn) {
        report(trouble);
      }
    } finally {
      if (session != null) {
        Lifecycle.of(session).abandon(Ending.CLOSED);
      }
    }
  }

  /** A worker's death ends the other ranks even while its own thread is busy elsewhere. */
  private void watch(Session session, int rank) {
    sessions.add(session);
    if (stop.isDone()) {
      session.ending.end(stop.join());
    }
    var unused =
        session.ending.why.thenAccept(
            why -> {
              if (!why.equals(Ending.CLOSED) && !session.isOnItsOwn) {
                report(new Trouble(rank, why.toException()));
              }
            });
  }

  private void report(Trouble trouble) {
    if (!trouble.isOthersFault() && !stop.isDone()) {
      culprit.complete(trouble);
    }
    firstTrouble.complete(trouble);
  }

  private static void refuseHandle(Remote handle) {
    throw Checks.invalid(
        "a rank's result holds a "
            + handle.getClass().getSimpleName()
            + ", which ends with the rank's worker: return arrays, or a Snapshot");
  }

  /** What the rank that caused it all threw, or else what ended that rank's session. */
  private RuntimeException failure() {
    Trouble first = culprit.getNow(firstTrouble.join());
    Trouble chosen =
        thrown.stream()
            .filter(trouble -> trouble.rank() == first.rank())
            .filter(trouble -> !(trouble.cause() instanceof InterruptedException))
            .findFirst()
            .orElse(first);
    Throwable cause = chosen.cause();
    if (cause instanceof RuntimeException || cause instanceof Error) {
      cause.setStackTrace(new CallSite().continuing(cause.getStackTrace()));
      cause.addSuppressed(new Note("on rank " + chosen.rank() + " of " + size));
      if (cause instanceof Error error) {
        throw error;
      }
      return (RuntimeException) cause;
    }
    return new TorchException(
        ErrorCode.CALLBACK, "rank " + chosen.rank() + " threw " + cause, cause);
  }
}
