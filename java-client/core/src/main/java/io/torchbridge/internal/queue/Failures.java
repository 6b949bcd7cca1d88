package io.torchbridge.internal.queue;

import io.torchbridge.TorchException;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.plans.Shapes;
import io.torchbridge.internal.support.Log;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Reply;
import io.torchbridge.v1.Resume;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Keeps each failure with its stream until the program has seen it, and lets the stream go on. */
public final class Failures {
  private final Outbox outbox;
  private final Shapes shapes;
  private final Ending ending;
  private final Queue<StreamState> unseen = new ConcurrentLinkedQueue<>();

  public Failures(Outbox outbox, Shapes shapes, Ending ending) {
    this.outbox = outbox;
    this.shapes = shapes;
    this.ending = ending;
  }

  /**
   * Gives a failure to the stream's thread, unless its scope is past, or it has given the command
   * up. On the lane's thread.
   */
  public synchronized void deliver(
      StreamState stream, long command, Fault fault, boolean isCancelled) {
    stream.lastFailure = fault;
    if (isCancelled) {
      shapes.forget();
      return;
    }
    StreamState holder = stream;
    if (command <= stream.excusedThrough) {
      shapes.forget();
      if (stream.asyncReads.stream()
          .anyMatch(r -> r.excused() < command && command <= r.command())) {
        return;
      }
      Log.warning("a scope that has ended failed: " + fault.message());
      if (!unseen.isEmpty()) {
        return;
      }
      holder = outbox.newStream(true);
    }
    if (holder.reportsFailures) {
      unseen.add(holder);
    }
    holder.failure = fault;
  }

  /** If the stream has failed, lets it run again and throws. */
  public void throwIfAny(StreamState stream) {
    Fault failure = stream.failure;
    if (failure == null) {
      return;
    }
    stream.failure = null;
    unseen.remove(stream);
    resume(stream);
    RuntimeException exception = failure.toException();
    stream.lastThrown = stream.openBodies > 0 ? exception : null;
    throw exception;
  }

  public void resume(StreamState stream) {
    queueResume(stream);
    // The failure may have lost tensors whose shapes are remembered.
    shapes.forget();
  }

  /**
   * Lets the stream go on whatever its commands so far do. False if one is known to have failed.
   */
  public synchronized boolean excuse(StreamState stream) {
    if (stream.failure == null) {
      stream.excusedThrough = queueResume(stream);
    }
    return stream.failure == null;
  }

  private long queueResume(StreamState stream) {
    Command.Builder resume = Command.newBuilder().setResume(Resume.getDefaultInstance());
    return outbox.add(resume, stream, new CallSite(), null);
  }

  /** Its future reports an excused failure, so nothing else need. */
  public synchronized void noteAsyncRead(long command, Wait wait) {
    Queue<StreamState.AsyncRead> reads = wait.stream.asyncReads;
    while (!reads.isEmpty() && reads.peek().end().isOver()) {
      reads.remove();
    }
    reads.add(new StreamState.AsyncRead(wait.stream.excusedThrough, command, wait));
  }

  /** Why a reply that has just come is failed or missing. Null for a good one. */
  public Fault behind(Reply reply, StreamState stream) {
    if (reply == null) {
      return ending.why.join();
    }
    return reply.getFailed() ? stream.lastFailure : null;
  }

  /** The session's end tells of the failure at this site, so it is not unseen. */
  public void dismiss(Throwable site) {
    unseen.removeIf(
        stream -> {
          Fault failure = stream.failure;
          return failure != null && site != null && site.equals(failure.site());
        });
  }

  /** Throws what nobody has seen, on any thread: failures, or else the session's end. */
  public void throwUnseen() {
    TorchException first = null;
    for (StreamState stream; (stream = unseen.poll()) != null; ) {
      Fault failure = stream.failure;
      if (failure != null && first == null) {
        first = failure.toException();
      } else if (failure != null) {
        first.addSuppressed(failure.toException());
      }
    }
    if (first != null) {
      throw first;
    }
    if (ending.isOver() && !ending.isSeen && !Ending.CLOSED.equals(ending.why.join())) {
      throw ending.toException();
    }
  }
}
