package io.torchbridge.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** The client's side of one stream: a thread, or one callback on a thread. */
final class StreamState {
  final long id;
  private final Thread thread = Thread.currentThread();

  // Only its own thread touches these.
  ScopeFrame scope;
  final List<ModeFrame> modes = new ArrayList<>();
  int openBodies;
  Throwable lastThrown;

  final Unconfirmed unconfirmed = new Unconfirmed();

  /** A failure that the worker has reported and the program has not seen. */
  volatile Fault failure;

  /** Whether {@code close()} should throw a failure that nobody saw. */
  final boolean reportsFailures;

  private final Queue<Runnable> callbacks = new ArrayDeque<>();
  private boolean waiting;

  StreamState(long id, boolean reportsFailures) {
    this.id = id;
    this.reportsFailures = reportsFailures;
  }

  boolean isCallback() {
    return id < 0;
  }

  boolean belongsToCurrentThread() {
    return thread == Thread.currentThread();
  }

  long modesDigest() {
    long digest = 0;
    for (int i = 0; i < modes.size(); i++) {
      long mode = modes.get(i).digest;
      digest = mode == 0 ? digest : Digest.mix(digest, mode);
    }
    return digest;
  }

  ScopeFrame openScope(Session session, String ending) {
    scope = new ScopeFrame(session, this, ending);
    session.origins.openScopes.add(scope);
    return scope;
  }

  /** From now on the thread takes the callbacks that its commands cause. */
  synchronized void beginWaiting() {
    waiting = true;
  }

  synchronized void endWaiting(Executor leftovers) {
    waiting = false;
    while (!callbacks.isEmpty()) {
      leftovers.execute(callbacks.remove());
    }
  }

  synchronized boolean offer(Runnable callback) {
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
}
