package io.torchbridge.serving;

import org.jspecify.annotations.Nullable;

/**
 * A {@link Predictor} at one moment.
 *
 * @param readyWorkers those that have the model, busy or not
 * @param queued requests that wait for a worker
 * @param version 1 for the first model, and one more for each reload that succeeded
 * @param lostWorkers how many have died or passed a deadline while they served
 * @param lastFailure why the latest worker was lost or could not start, or null if none has
 */
public record Health(
    Status status,
    int readyWorkers,
    int queued,
    long version,
    long lostWorkers,
    @Nullable String lastFailure) {

  /** Later releases may add some. */
  public enum Status {
    /** Every worker is ready. */
    UP,
    /** A worker is being replaced. Requests are accepted, and may wait for it. */
    DEGRADED,
    /** No worker is ready, and the last try to start one failed. It refuses, and goes on trying. */
    DOWN,
    CLOSED
  }

  /** Whether it takes requests, if its queue has room. */
  public boolean isServing() {
    return status == Status.UP || status == Status.DEGRADED;
  }
}
