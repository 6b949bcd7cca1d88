package io.torchbridge.serving;

import io.torchbridge.ErrorCode;
import io.torchbridge.internal.errors.Fault;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The accepted requests, and the rule that makes batches of them. Thread-safe. */
final class Backlog<I, O> {
  static final Fault CLOSED = new Fault(ErrorCode.UNAVAILABLE, "this Predictor is closed");
  private static final Fault GIVEN_UP = new Fault(ErrorCode.INTERRUPTED, "it was given up");

  private final PredictorOptions<I> options;
  private final Observers observers;
  private final Fault full;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition arrived = lock.newCondition();
  private final Condition drained = lock.newCondition();
  private final Deque<Request<I, O>> waiting = new ArrayDeque<>();

  /** Taken by a worker, and not yet settled. */
  private int running;

  /** How many requests there were when the latest batch ended. Their senders often come back. */
  private int crowd;

  /** Of {@link #waiting}, to be read without the lock. */
  private volatile int size;

  private boolean isClosed;
  private @Nullable Fault outage;

  Backlog(PredictorOptions<I> options, Observers observers) {
    this.options = options;
    this.observers = observers;
    String limit = "the queue is full, with %d requests: maxQueue sets that limit";
    full = new Fault(ErrorCode.LIMIT, limit.formatted(options.maxQueue));
  }

  /** Throws a refusal. */
  Request<I, O> add(I input) {
    Request<I, O> request = new Request<>(input, observers);
    Fault refusal;
    lock.lock();
    try {
      refusal = isClosed ? CLOSED : waiting.size() >= options.maxQueue ? full : outage;
      if (refusal == null) {
        waiting.add(request);
        size = waiting.size();
        if (waiting.size() == 1 || waiting.size() >= expected()) {
          arrived.signal();
        }
        return request;
      }
    } finally {
      lock.unlock();
    }
    request.fail(refusal);
    throw refusal.toException();
  }

  void withdraw(Request<I, O> request) {
    change(
        () -> {
          waiting.remove(request);
          arrived.signal();
        });
    request.fail(GIVEN_UP);
  }

  /** The size that is worth waiting for. */
  private int expected() {
    int share = (crowd + options.workers - 1) / options.workers;
    return Math.min(share, Math.min(options.maxBatchSize, options.maxQueue));
  }

  /**
   * The next batch, which must then be settled or put back. It is empty once the patience is spent
   * or the taker is dismissed. Whoever dismisses one calls {@link #wakeTakers}.
   */
  List<Request<I, O>> take(BooleanSupplier isDismissed, Duration patience)
      throws InterruptedException {
    long giveUp = System.nanoTime() + patience.toNanos();
    lock.lock();
    try {
      while (!isDismissed.getAsBoolean()) {
        long nanos = waiting.isEmpty() ? giveUp - System.nanoTime() : nanosToGather();
        if (nanos <= 0) {
          return removeBatch();
        }
        arrived.awaitNanos(nanos);
      }
      return List.of();
    } finally {
      if (!waiting.isEmpty()) {
        arrived.signal();
      }
      lock.unlock();
    }
  }

  private long nanosToGather() {
    if (isClosed || waiting.size() == 1 || waiting.size() >= expected()) {
      return 0;
    }
    return waiting.element().arrival + options.maxDelay.toNanos() - System.nanoTime();
  }

  private List<Request<I, O>> removeBatch() {
    List<Request<I, O>> batch = new ArrayList<>();
    boolean isAlone = !waiting.isEmpty() && waiting.element().isSuspect;
    while (batch.size() < (isAlone ? 1 : options.maxBatchSize)
        && !waiting.isEmpty()
        && waiting.element().isSuspect == isAlone) {
      batch.add(waiting.remove());
    }
    running += batch.size();
    size = waiting.size();
    return batch;
  }

  /** Just before a batch's answers go out, so that no sender is counted twice. */
  void countCrowd() {
    change(() -> crowd = running + waiting.size());
  }

  /** That many requests of a batch have their outcomes. */
  void settle(int count) {
    change(() -> running -= count);
  }

  /** For requests that were taken, and that another worker must run. */
  void putBack(List<Request<I, O>> batch) {
    change(
        () -> {
          for (int i = batch.size() - 1; i >= 0; i--) {
            waiting.addFirst(batch.get(i));
          }
          running -= batch.size();
          failIfOut();
          arrived.signalAll();
        });
  }

  void wakeTakers() {
    change(arrived::signalAll);
  }

  /** Fails what waits and refuses what comes, until it is called with null. */
  void setOutage(@Nullable Fault fault) {
    change(
        () -> {
          outage = fault;
          failIfOut();
        });
  }

  private void failIfOut() {
    while (outage != null && !waiting.isEmpty()) {
      waiting.remove().fail(outage);
    }
  }

  /** Refuses what comes. */
  void close() {
    change(
        () -> {
          isClosed = true;
          arrived.signalAll();
        });
  }

  void awaitDrained() throws InterruptedException {
    lock.lock();
    try {
      while (running + waiting.size() > 0) {
        drained.await();
      }
    } finally {
      lock.unlock();
    }
  }

  int size() {
    return size;
  }

  private void change(Runnable change) {
    lock.lock();
    try {
      change.run();
      size = waiting.size();
      if (running + waiting.size() == 0) {
        drained.signalAll();
      }
    } finally {
      lock.unlock();
    }
  }
}
