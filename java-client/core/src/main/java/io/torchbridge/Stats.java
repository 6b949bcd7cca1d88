package io.torchbridge;

import io.torchbridge.internal.ops.Inspection;

/** A session's figures at one moment. */
public final class Stats {
  private final Inspection.Figures figures;

  Stats(Inspection.Figures figures) {
    this.figures = figures;
  }

  /** How many objects the worker holds for this program. */
  public long liveHandles() {
    return figures.liveHandles();
  }

  /** The bytes of their tensors, gradients and optimizer state. A shared storage counts once. */
  public long liveBytes() {
    return figures.liveBytes();
  }

  /** How often a call has waited for the worker's answer. {@code stats()} itself is not counted. */
  public long roundTrips() {
    return figures.roundTrips();
  }

  /** The bytes of all commands so far, with their data unless it went through shared memory. */
  public long bytesSent() {
    return figures.bytesSent();
  }

  /** {@code "socket"} or {@code "grpc"}. */
  public String lane() {
    return figures.lane();
  }

  /** The worker's process id, on the service's machine. */
  public long workerPid() {
    return figures.workerPid();
  }

  @Override
  public String toString() {
    return "Stats[liveHandles=%d, liveBytes=%d, roundTrips=%d, bytesSent=%d, lane=%s, workerPid=%d]"
        .formatted(liveHandles(), liveBytes(), roundTrips(), bytesSent(), lane(), workerPid());
  }
}
