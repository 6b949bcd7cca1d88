package io.torchbridge.internal.transport;

import io.torchbridge.v1.Batch;
import io.torchbridge.v1.WorkerMessage;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The lane to the Python that has this JVM inside its process. It has no socket and no thread:
 * Python's executor calls {@link #take} and {@link #deliver} through JPype.
 */
@SuppressWarnings("ThreadPriorityCheck") // Giving way is a courtesy; nothing depends on it.
public final class DirectLane implements Lane {
  static final String NAME = "direct";

  private static final byte[] NOTHING = {};
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

  /** A core that sleeps between steps wakes late and cold. */
  private static final long SPIN_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

  private final BlockingQueue<byte[]> batches = new LinkedBlockingQueue<>();
  private final CompletableFuture<String> ended = new CompletableFuture<>();
  private final SharedMemory memory;
  private Consumer<WorkerMessage> receiver;
  private volatile boolean busy;

  /** Tensor data goes through this memory, since a Java array may move. */
  public DirectLane(String memoryPath, String memoryName) {
    memory = SharedMemory.open(memoryPath, memoryName);
  }

  /**
   * The next serialized Batch. Empty if none came in time or after {@link #wake}; null at the end.
   */
  public byte[] take(long millis) {
    long start = System.nanoTime();
    while (busy && batches.isEmpty() && System.nanoTime() - start < SPIN_NANOS) {
      Thread.yield();
    }
    byte[] batch = null;
    try {
      batch = ended.isDone() ? null : batches.poll(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException ignored) {
      // JPype's way to make a thread go back to Python for a signal.
    }
    busy = System.nanoTime() - start < SPIN_NANOS;
    if (ended.isDone()) {
      return null;
    }
    return batch == null ? NOTHING : batch;
  }

  public void wake() {
    batches.add(NOTHING);
  }

  /** Handles a serialized WorkerMessage on this thread. False if the lane has ended. */
  public synchronized boolean deliver(byte[] message) {
    try {
      if (!ended.isDone()) {
        receiver.accept(WorkerMessage.parseFrom(message));
      }
    } catch (IOException | RuntimeException | Error e) {
      // A message is half handled, so nothing after it can be trusted.
      end(e.toString());
    }
    return !ended.isDone();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public SharedMemory memory() {
    return memory;
  }

  @Override
  public synchronized CompletableFuture<String> start(Consumer<WorkerMessage> receiver) {
    this.receiver = receiver;
    return ended;
  }

  @Override
  public void send(Batch batch) {
    if (!ended.isDone()) {
      batches.add(batch.toByteArray());
    }
  }

  @Override
  public void pollUntil(BooleanSupplier done) {
    long start = System.nanoTime();
    while (!done.getAsBoolean() && System.nanoTime() - start < POLL_NANOS) {
      Thread.yield();
    }
  }

  @Override
  public void close() {
    end("Python closed it");
  }

  private void end(String why) {
    ended.complete(why);
    batches.clear();
    wake();
  }
}
