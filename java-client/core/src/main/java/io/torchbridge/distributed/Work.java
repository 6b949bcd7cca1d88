package io.torchbridge.distributed;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.distributed.Works;
import io.torchbridge.internal.support.Checks;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A collective under way. Its tensors stay alive until it ends, and must not be used before.
 *
 * <p>It ends by itself, at the latest at the group's timeout, and the worker reports that at once,
 * whatever else is queued or running. With several ranks, its failure ends the session. Threads may
 * share it.
 */
public final class Work {
  private final Works.Pending pending;
  private final List<Tensor> outputs;

  Work(Works.Pending pending, List<Tensor> outputs) {
    this.pending = pending;
    this.outputs = outputs;
  }

  /** Waits for its end, and throws its failure. After an interrupt it can be awaited again. */
  public void await() {
    pending.await();
  }

  /** Throws with {@link ErrorCode#TIMEOUT} if it is still under way. It can be awaited again. */
  public void await(Duration timeout) {
    pending.await(timeout);
  }

  /** Whether it has ended, well or not. Never waits. */
  public boolean isCompleted() {
    return pending.isOver();
  }

  /** Empty while it is under way, and if it ended well. Never waits. */
  public Optional<TorchException> failure() {
    return Optional.ofNullable(pending.failure());
  }

  /** Waits for a receive, and returns the sender's rank. */
  public int sourceRank() {
    int source = pending.await();
    if (source < 0) {
      throw Checks.invalid("only a receive has a source rank");
    }
    return source;
  }

  /**
   * Completes with the tensors that the collective wrote to, or with a {@link TorchException}. They
   * are the caller's own handles, so their scope must outlast whatever uses them. What is attached
   * may run on another thread. Cancelling the future does not stop the collective.
   */
  public CompletableFuture<List<Tensor>> future() {
    return pending.future(outputs);
  }

  @Override
  public String toString() {
    return "Work(" + (!isCompleted() ? "under way" : failure().isEmpty() ? "done" : "failed") + ")";
  }
}
