package io.torchbridge.internal.queue;

import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.v1.Command;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/** The client's side of one stream: a thread, or one callback on a thread. */
public final class StreamState {
  public final long id;
  private final Thread thread = Thread.currentThread();

  // Only its own thread touches these.
  public int openBodies;
  public Throwable lastThrown;

  /** A failure that the worker has reported and the program has not seen. */
  public volatile Fault failure;

  /** It stays once thrown, since a reply that nobody waits for may come after that. */
  volatile Fault lastFailure;

  /** A read whose future fails with any command after `excused`, up to its own. */
  record AsyncRead(long excused, long command, Wait end) {}

  // Failures locks these. A failure up to that command is no longer the thread's.
  long excusedThrough;
  final Queue<AsyncRead> asyncReads = new ArrayDeque<>();

  /** Whether {@code close()} should throw a failure that nobody saw. */
  final boolean reportsFailures;

  private final Queue<Runnable> callbacks = new ArrayDeque<>();
  private boolean waiting;

  public StreamState(long id, boolean reportsFailures) {
    this.id = id;
    this.reportsFailures = reportsFailures;
  }

  public boolean isCallback() {
    return id < 0;
  }

  public boolean belongsToCurrentThread() {
    return thread == Thread.currentThread();
  }

  public Command build(Command.Builder command, boolean wantsReply) {
    return command.setStream(id).setReply(wantsReply).build();
  }

  /** From now on the thread takes the callbacks that its commands cause. */
  synchronized void beginWaiting() {
    waiting = true;
  }

  synchronized void endWaiting() {
    waiting = false;
    while (!callbacks.isEmpty()) {
      Threads.runCallback(callbacks.remove());
    }
  }

  public synchronized boolean offer(Runnable callback) {
    if (waiting) {
      callbacks.add(callback);
      notifyAll();
    }
    return waiting;
  }

  synchronized boolean hasCallbacks() {
    return !callbacks.isEmpty();
  }

  synchronized void wake() {
    notifyAll();
  }

  /** Runs callbacks until the wait is over. Returns false if the time ran out first. */
  boolean serveUntil(Wait wait, long timeoutNanos, Runnable beforeSleep)
      throws InterruptedException {
    long start = System.nanoTime();
    while (true) {
      if (!wait.isOver()) {
        beforeSleep.run();
      }
      Runnable callback;
      synchronized (this) {
        while (callbacks.isEmpty() && !wait.isOver()) {
          long left = timeoutNanos - (System.nanoTime() - start);
          if (left <= 0) {
            return false;
          }
          TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        callback = callbacks.poll();
      }
      if (callback == null) {
        return true;
      }
      callback.run();
    }
  }

  /** An interrupt spares the commands of past scopes, and those that a future waits for. */
  long lastWanted() {
    return asyncReads.stream().mapToLong(AsyncRead::command).reduce(excusedThrough, Math::max);
  }
}
