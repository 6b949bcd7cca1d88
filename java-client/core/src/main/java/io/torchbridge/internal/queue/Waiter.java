package io.torchbridge.internal.queue;

import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.transport.Worker;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Reply;
import io.torchbridge.v1.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** Blocks a thread until the worker replies. Meanwhile it runs the callbacks that it causes. */
public final class Waiter {
  /** Polling saves a longer wait little, and keeps the JVM's own threads on the worker's core. */
  private static final long SHORT_WAIT_NANOS = 4_000_000;

  /** Going by the worker's last message. */
  public volatile boolean mayPoll;

  private final Worker worker;
  private final Outbox outbox;
  private final Queue<StreamState> waiting = new ConcurrentLinkedQueue<>();
  private volatile boolean lastWaitWasShort = true;

  public Waiter(Worker worker, Outbox outbox) {
    this.worker = worker;
    this.outbox = outbox;
  }

  /** The reply, failed or not, or null if the time ran out or the session ended. */
  public Reply ask(Command.Builder command, StreamState stream, Duration timeout) {
    Wait wait = new Wait(stream, null);
    block(wait, timeout, () -> outbox.add(command, stream, new CallSite(), wait));
    return wait.reply();
  }

  /**
   * Runs {@code enqueue}, which queues a command, and sees the wait out. The timeout may be null.
   */
  public void block(Wait wait, Duration timeout, Runnable enqueue) {
    StreamState stream = wait.stream;
    long start = System.nanoTime();
    stream.beginWaiting();
    waiting.add(stream);
    try {
      enqueue.run();
      long nanos = timeout == null ? Long.MAX_VALUE : timeout.toNanos();
      if (!stream.serveUntil(wait, nanos, () -> poll(wait))) {
        discard(wait.abandon(), stream);
      }
    } catch (InterruptedException e) {
      discard(wait.abandon(), stream);
      worker.interrupt().send(stream.id, stream.lastWanted(), outbox.lastNumber());
      throw Threads.interrupted(e);
    } finally {
      lastWaitWasShort = System.nanoTime() - start < SHORT_WAIT_NANOS;
      waiting.remove(stream);
      stream.endWaiting();
    }
  }

  /** Only a lone waiter reads the lane itself: it would be held up by the others' streams. */
  private void poll(Wait wait) {
    boolean reads = !othersAreWaiting() && !Thread.currentThread().isInterrupted();
    BooleanSupplier done = () -> wait.isOver() || wait.stream.hasCallbacks() || othersAreWaiting();
    if (reads && mayPoll && lastWaitWasShort) {
      worker.lane().pollUntil(done);
    } else if (reads) {
      worker.lane().sleepUntil(done);
    }
    if (!reads || othersAreWaiting() || outbox.owesDetached()) {
      worker.lane().resumePump();
    }
  }

  public boolean othersAreWaiting() {
    for (StreamState stream : waiting) {
      if (!stream.belongsToCurrentThread()) {
        return true;
      }
    }
    return false;
  }

  /** Releases the handles in a reply that nobody reads, which may be null. */
  public void discard(Reply reply, StreamState own) {
    if (reply != null) {
      List<Long> handles = new ArrayList<>();
      forEachHandle(reply.getValue(), handles::add);
      outbox.release(own, handles);
    }
  }

  public static void forEachHandle(Value value, LongConsumer action) {
    switch (value.getKindCase()) {
      case HANDLE -> action.accept(value.getHandle());
      case TENSOR -> action.accept(value.getTensor());
      case LIST -> value.getList().getItemsList().forEach(item -> forEachHandle(item, action));
      case TUPLE -> value.getTuple().getItemsList().forEach(item -> forEachHandle(item, action));
      case SET -> value.getSet().getItemsList().forEach(item -> forEachHandle(item, action));
      case SLICE -> value.getSlice().getItemsList().forEach(item -> forEachHandle(item, action));
      case MAP -> {
        for (var entry : value.getMap().getEntriesList()) {
          forEachHandle(entry.getKey(), action);
          forEachHandle(entry.getValue(), action);
        }
      }
      default -> {}
    }
  }
}
