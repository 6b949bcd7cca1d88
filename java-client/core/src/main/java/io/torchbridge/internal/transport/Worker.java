package io.torchbridge.internal.transport;

import java.util.concurrent.CompletableFuture;

/**
 * A session's hold on its worker: through a service, or in the Python that hosts the JVM.
 *
 * @param abilities null if it takes every command
 * @param isHosted whether it is the host's own process, which decides when the session ends
 * @param sharesDisk whether it is known to be on the JVM's machine
 * @param end completes with a message for people, when the worker is gone
 * @param stop returns when the worker is gone
 */
public record Worker(
    Lane lane,
    long pid,
    Abilities abilities,
    boolean isHosted,
    boolean sharesDisk,
    CompletableFuture<String> end,
    Interrupt interrupt,
    Runnable stop) {

  /**
   * Ends a worker that is blocked in a collective and can be ended, or cancels a stream's commands
   * between two numbers. It does not wait.
   */
  public interface Interrupt {
    void send(long stream, long after, long through);
  }

  /** No service stands between: the lane's end is all that tells of the worker's. */
  public static Worker hosting(Lane lane, long pid) {
    return new Worker(
        lane,
        pid,
        null,
        true,
        true,
        new CompletableFuture<>(),
        (stream, after, through) -> {},
        () -> {});
  }

  public void close() {
    lane.close();
    stop.run();
    if (lane.memory() != null) {
      lane.memory().release(!isHosted);
    }
  }
}
