package io.torchbridge.internal.queue;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.errors.Fault;
import java.util.concurrent.CompletableFuture;

/** Whether a session has ended, and why. */
public final class Ending {
  public static final Fault CLOSED = new Fault(ErrorCode.SESSION_ENDED, "this Torch is closed");

  /** Completes with the first reason. */
  public final CompletableFuture<Fault> why = new CompletableFuture<>();

  /** Whether the program has learnt of it. */
  public volatile boolean isSeen;

  private final Outbox outbox;

  public Ending(Outbox outbox) {
    this.outbox = outbox;
  }

  /** Ends the session, unless it has ended. Never blocks. */
  public void end(Fault reason) {
    why.complete(reason);
    outbox.close();
  }

  public boolean isOver() {
    return why.isDone();
  }

  public void checkOpen() {
    if (isOver()) {
      throw toException();
    }
  }

  public TorchException toException() {
    isSeen = true;
    return why.join().toException();
  }
}
