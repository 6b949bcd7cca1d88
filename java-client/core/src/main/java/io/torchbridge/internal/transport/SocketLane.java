package io.torchbridge.internal.transport;

import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.system.LocalSockets;
import io.torchbridge.v1.Batch;
import io.torchbridge.v1.LocalLane;
import io.torchbridge.v1.WorkerMessage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The socket straight to a worker on this machine.
 *
 * <p>The channel does not block, since an interrupt would close one that does.
 */
public final class SocketLane implements Lane {
  static final String NAME = "socket";

  private static final int HEADER_BYTES = Integer.BYTES;
  private static final int BUFFER_BYTES = 64 << 10;
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(8);
  private static final long MAX_PAUSE_NANOS = TimeUnit.MICROSECONDS.toNanos(8);
  private static final int WAIT_OVER_PAUSE = 64;
  private static final int HINTS_A_CLOCK_READ = 16;
  private static final long PUMP_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
  private static final long HANDSHAKE_MILLIS = 10_000;

  private final SocketChannel channel;
  private final Selector selector;

  /** For a thread in {@link #sleepUntil}. */
  private final Selector sleeperSelector;

  private final Queue<ByteBuffer> unsent = new ArrayDeque<>();
  private final CompletableFuture<String> ended = new CompletableFuture<>();
  private final Thread pump = Threads.daemon("lane", this::pump);
  private final Lock reading = new ReentrantLock();
  private volatile boolean polledLately;
  private volatile boolean hasSleeper;
  private boolean hasUndelivered;
  private Consumer<WorkerMessage> receiver;
  private SelectionKey key;
  private SharedMemory memory;
  private ByteBuffer received = newBuffer(BUFFER_BYTES);

  private SocketLane(SocketChannel channel) throws IOException {
    this.channel = channel;
    selector = Selector.open();
    sleeperSelector = Selector.open();
  }

  public static SocketLane connect(LocalLane offer) throws IOException {
    SocketLane lane = new SocketLane(LocalSockets.connect(offer));
    // Its name may go once the worker has the secret.
    lane.memory = SharedMemory.open(offer.getMemoryPath(), offer.getMemoryName());
    try {
      lane.handshake(offer.getSecret().toByteArray());
    } catch (IOException e) {
      if (lane.memory != null) {
        lane.memory.release(false);
      }
      lane.close();
      throw e;
    }
    return lane;
  }

  private void handshake(byte[] secret) throws IOException {
    channel.configureBlocking(false);
    key = channel.register(selector, SelectionKey.OP_READ);
    channel.register(sleeperSelector, SelectionKey.OP_READ);
    write(secret);
    ByteBuffer answer = newBuffer(HEADER_BYTES);
    while (answer.hasRemaining()) {
      if (selector.select(ready -> {}, HANDSHAKE_MILLIS) == 0 || channel.read(answer) < 0) {
        throw new IOException("the worker did not accept the connection");
      }
    }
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
  public CompletableFuture<String> start(Consumer<WorkerMessage> receiver) {
    this.receiver = receiver;
    pump.start();
    return ended;
  }

  @Override
  public void send(Batch batch) {
    write(batch.toByteArray());
  }

  private synchronized void write(byte[] message) {
    unsent.add(newBuffer(HEADER_BYTES + message.length).putInt(message.length).put(message).flip());
    if (unsent.size() == 1 && !drain()) {
      selector.wakeup();
      resumePump();
    }
  }

  /** Writes what the socket takes. Returns false if some is left for the lane's thread. */
  private synchronized boolean drain() {
    try {
      while (!unsent.isEmpty()) {
        channel.write(unsent.element());
        if (unsent.element().hasRemaining()) {
          key.interestOps(SelectionKey.OP_READ | SelectionKey.OP_WRITE);
          return false;
        }
        unsent.remove();
      }
      key.interestOps(SelectionKey.OP_READ);
    } catch (IOException | CancelledKeyException e) {
      // The reading side reports the end, after the worker's last messages.
      unsent.clear();
    }
    return true;
  }

  @Override
  @SuppressWarnings("ThreadPriorityCheck") // Giving way is a courtesy; nothing depends on it.
  public void pollUntil(BooleanSupplier done) {
    long start = System.nanoTime();
    polledLately = true;
    while (!done.getAsBoolean()) {
      long waited = System.nanoTime() - start;
      if (ended.isDone() || waited > POLL_NANOS) {
        resumePump();
        return;
      }
      Thread.yield();
      pause(Math.min(waited / WAIT_OVER_PAUSE, MAX_PAUSE_NANOS));
      readAsWaiter(done);
    }
  }

  @Override
  public void sleepUntil(BooleanSupplier done) {
    long start = System.nanoTime();
    polledLately = true;
    hasSleeper = true;
    try {
      while (!done.getAsBoolean()) {
        long millisLeft =
            TimeUnit.NANOSECONDS.toMillis(start + PUMP_REST_NANOS - System.nanoTime());
        if (millisLeft <= 0
            || ended.isDone()
            || hasUnsent()
            || Thread.currentThread().isInterrupted()) {
          resumePump();
          return;
        }
        sleeperSelector.select(ready -> {}, millisLeft);
        readAsWaiter(done);
      }
    } catch (IOException | ClosedSelectorException e) {
      // The lane's thread reports the end.
      resumePump();
    } finally {
      hasSleeper = false;
    }
  }

  private synchronized boolean hasUnsent() {
    return !unsent.isEmpty();
  }

  /** System calls without a pause would slow a worker on the same core's other hardware thread. */
  private static void pause(long nanos) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < nanos) {
      for (int i = 0; i < HINTS_A_CLOCK_READ; i++) {
        Thread.onSpinWait();
      }
    }
  }

  @Override
  public void resumePump() {
    polledLately = false;
    LockSupport.unpark(pump);
  }

  private void pump() {
    try {
      while (!ended.isDone()) {
        if (polledLately) {
          // Off the selector, or each reply would wake this thread too.
          polledLately = false;
          LockSupport.parkNanos(PUMP_REST_NANOS);
        } else {
          selector.select(ready -> {});
        }
        drain();
        reading.lock();
        try {
          read(() -> false);
        } finally {
          reading.unlock();
        }
        if (hasSleeper) {
          // What it waits for may just have been delivered here.
          sleeperSelector.wakeup();
        }
      }
    } catch (IOException | RuntimeException e) {
      ended.complete(e.toString());
    }
  }

  /** The lane's thread may be in a delivery that blocks, and a waiter must see an interrupt. */
  private void readAsWaiter(BooleanSupplier done) {
    try {
      if (reading.tryLock() || reading.tryLock(POLL_NANOS, TimeUnit.NANOSECONDS)) {
        try {
          read(done);
        } finally {
          reading.unlock();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void read(BooleanSupplier done) {
    try {
      if (ended.isDone()) {
        return;
      }
      // A failing read must not lose the worker's last words.
      int count = hasUndelivered ? 0 : channel.read(received);
      if (count > 0 || hasUndelivered) {
        deliver(done);
      } else if (count < 0) {
        ended.complete("the worker closed the socket");
      }
    } catch (Throwable e) {
      // A message is half read, so nothing after it can be trusted.
      ended.complete(e.toString());
    }
  }

  /** What a waiter that is done has read goes to the lane's thread, since a delivery may block. */
  private void deliver(BooleanSupplier done) throws IOException {
    received.flip();
    hasUndelivered = false;
    while (received.remaining() >= HEADER_BYTES) {
      if (done.getAsBoolean()) {
        hasUndelivered = true;
        selector.wakeup();
        resumePump();
        break;
      }
      int size = received.getInt(received.position());
      if (received.remaining() - HEADER_BYTES < size) {
        if (received.capacity() - HEADER_BYTES < size) {
          received = newBuffer(HEADER_BYTES + size).put(received).flip();
        }
        break;
      }
      int start = received.position() + HEADER_BYTES;
      receiver.accept(WorkerMessage.parser().parseFrom(received.slice(start, size)));
      received.position(start + size);
    }
    if (received.position() == 0) {
      received.position(received.limit()).limit(received.capacity());
    } else {
      received.compact();
    }
  }

  private static ByteBuffer newBuffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public void close() {
    try (selector;
        sleeperSelector;
        channel) {
      selector.wakeup();
    } catch (IOException ignored) {
      // Nothing more will be sent or read.
    }
  }
}
