package io.torchbridge.internal.transport;

import io.torchbridge.v1.Batch;
import io.torchbridge.v1.WorkerMessage;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Carries batches to a worker, and its messages back. */
public interface Lane {
  String name();

  /** Null where the lane has none. */
  SharedMemory memory();

  /** Delivers messages one at a time. After the last, the future completes with the reason. */
  CompletableFuture<String> start(Consumer<WorkerMessage> receiver);

  /** Never blocks or throws: flow control bounds what waits, and a break ends the lane. */
  void send(Batch batch);

  /**
   * Delivers messages on the calling thread until the condition holds or a few milliseconds have
   * passed. That spares a short wait the waking of two threads.
   */
  default void pollUntil(BooleanSupplier done) {}

  /** As {@link #pollUntil}, but it sleeps between messages, and so spares the waking of one. */
  default void sleepUntil(BooleanSupplier done) {}

  /** A thread is about to sleep, so the lane's own thread must deliver without delay. */
  default void resumePump() {}

  void close();
}
