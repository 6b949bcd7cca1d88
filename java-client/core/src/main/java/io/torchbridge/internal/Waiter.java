package io.torchbridge.internal;

import io.torchbridge.v1.Command;
import io.torchbridge.v1.Reply;
import io.torchbridge.v1.Resume;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Blocks a thread until the worker replies, and throws what the thread's stream has failed with.
 */
final class Waiter {
  private static final long FOREVER = Long.MAX_VALUE;

  /** Polling saves a longer wait little, and keeps the JVM's own threads on the worker's core. */
  private static final long SHORT_WAIT_NANOS = 4_000_000;

  final Works works;

  private final Session session;
  private final AtomicLong roundTrips = new AtomicLong();
  private final AtomicInteger detachedWaits = new AtomicInteger();
  private final Queue<StreamState> waiting = new ConcurrentLinkedQueue<>();

  /** Whether the worker last said that its threads leave a core free. */
  volatile boolean spareCore;

  private volatile boolean lastWaitWasShort = true;

  Waiter(Session session) {
    this.session = session;
    works = new Works(session);
  }

  long roundTrips() {
    return roundTrips.get();
  }

  /** How many replies the worker owes that no thread waits for. */
  int detachedWaits() {
    return detachedWaits.get();
  }

  /** Runs {@code enqueue}, which queues the command of the wait, and returns its good reply. */
  Reply roundTrip(Wait wait, boolean counted, Runnable enqueue) {
    block(wait, FOREVER, enqueue);
    if (counted) {
      roundTrips.incrementAndGet();
    }
    session.flow.caughtUp();
    wait.stream.unconfirmed.confirm();
    Reply reply = wait.reply();
    if (reply == null) {
      throw session.ended();
    }
    throwFailure(wait.stream);
    return reply;
  }

  /** Runs {@code enqueue}, and has the lane's own thread deliver the reply without delay. */
  void detach(Wait wait, Runnable enqueue) {
    wait.detached = true;
    wait.onEnd = wait.onEnd.andThen(last -> detachedWaits.decrementAndGet());
    detachedWaits.incrementAndGet();
    try {
      enqueue.run();
    } catch (RuntimeException e) {
      detachedWaits.decrementAndGet();
      throw e;
    }
    session.lane.resumePump();
  }

  void ping(Command.Builder command, Wait ping, Wait awaited) {
    block(awaited, FOREVER, () -> add(command, ping));
  }

  /** The reply, failed or not, or null if the time ran out or the session ended. */
  Reply ask(Command.Builder command, StreamState stream, Duration timeout) {
    Wait wait = new Wait(stream, null);
    block(wait, timeout == null ? FOREVER : timeout.toNanos(), () -> add(command, wait));
    return wait.reply();
  }

  /** If the stream has failed, lets it run again and throws. */
  void throwFailure(StreamState stream) {
    Fault failure = stream.failure;
    if (failure == null) {
      return;
    }
    stream.failure = null;
    session.unseenFailures.remove(stream);
    resume(stream);
    RuntimeException exception = failure.toException();
    stream.lastThrown = stream.openBodies > 0 ? exception : null;
    throw exception;
  }

  void resume(StreamState stream) {
    session.sendAlways(stream, Command.newBuilder().setResume(Resume.getDefaultInstance()));
  }

  private void add(Command.Builder command, Wait wait) {
    session.outbox.add(command, wait.stream, new CallSite(), wait, null);
  }

  private void block(Wait wait, long timeoutNanos, Runnable enqueue) {
    StreamState stream = wait.stream;
    long start = System.nanoTime();
    stream.beginWaiting();
    waiting.add(stream);
    try {
      enqueue.run();
      if (!stream.serveUntil(wait, timeoutNanos, () -> poll(wait))) {
        Decoder.discard(session, wait.abandon());
      }
    } catch (InterruptedException e) {
      Decoder.discard(session, wait.abandon());
      session.connection.interrupt();
      throw Threads.interrupted(e);
    } finally {
      lastWaitWasShort = System.nanoTime() - start < SHORT_WAIT_NANOS;
      waiting.remove(stream);
      stream.endWaiting(session.callbacks.pool);
    }
  }

  /** Only a lone waiter polls: it would take a core, and do the others' copying. */
  private void poll(Wait wait) {
    boolean alone = spareCore && lastWaitWasShort && !othersAreWaiting();
    if (alone && !Thread.currentThread().isInterrupted()) {
      session.lane.pollUntil(() -> wait.isOver() || wait.stream.hasCallbacks());
      if (detachedWaits.get() > 0) {
        session.lane.resumePump();
      }
    } else {
      session.lane.resumePump();
    }
  }

  boolean othersAreWaiting() {
    for (StreamState stream : waiting) {
      if (!stream.belongsToCurrentThread()) {
        return true;
      }
    }
    return false;
  }
}
