package io.torchbridge.internal.queue;

import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.plans.Batcher;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.transport.SharedMemory;
import io.torchbridge.v1.BackendResult;
import io.torchbridge.v1.Batch;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Release;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** Numbers commands and sends them in batches. No method blocks. */
public final class Outbox {
  /** The most that a plan holds. */
  private static final int BATCH_COMMANDS = 1024;

  private static final int BATCH_BYTES = 256 << 10;
  private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  /** A busy program keeps the flusher polling, since waking it costs a system call a batch. */
  private static final int IDLE_TICKS_BEFORE_SLEEP = 25;

  public final Ledger ledger = new Ledger();
  public final Map<Long, Wait> waits = new ConcurrentHashMap<>();
  private final AtomicLong lastStream = new AtomicLong();

  private final Batcher batcher;
  private final Thread flusher = Threads.daemon("flusher", this::flushWhenIdle);
  private final Release.Builder collected = Release.newBuilder();
  private final Pacing pacing;
  private long count;
  private long flushedCount;
  private long flushes;

  private boolean flusherSleeps;
  private volatile boolean closed;

  public Outbox(Batcher batcher) {
    this(batcher, System::nanoTime);
  }

  Outbox(Batcher batcher, LongSupplier clock) {
    this.batcher = batcher;
    pacing = new Pacing(clock);
  }

  public void start() {
    flusher.start();
  }

  public StreamState newStream(boolean reportsFailures) {
    return new StreamState(lastStream.incrementAndGet(), reportsFailures);
  }

  /** For what must not throw or wait, such as a release or a mode's end. The wait may be null. */
  public long add(Command.Builder command, StreamState stream, Throwable site, Wait wait) {
    return add(stream.build(command, wait != null), stream, site, wait, null);
  }

  /** Returns the command's number. The wait and the slot may be null. */
  public synchronized long add(
      Command built, StreamState stream, Throwable site, Wait wait, SharedMemory.Slot slot) {
    if (closed) {
      if (wait != null) {
        wait.end(null);
      }
      return 0;
    }
    // What the collector found comes at no fixed point, so it must not cut a stretch in two.
    if (!batcher.extend(built, count + 1)) {
      addCollected();
      batcher.addPlain(built);
    }
    long number = ++count;
    ledger.add(new Ledger.Entry(number, stream, site, slot));
    boolean isLongLeg = pacing.note(built);
    if (wait != null) {
      waits.put(number, wait);
      flush();
    } else if (count - flushedCount >= BATCH_COMMANDS || batcher.bytesQueued() >= BATCH_BYTES) {
      flush();
    } else {
      wakeFlusher();
      if (isLongLeg) {
        offer(Pause.MANY_COMMANDS);
      }
    }
    return number;
  }

  public void release(StreamState stream, List<Long> ids) {
    if (!ids.isEmpty()) {
      release(stream, ids, new CallSite());
    }
  }

  public void release(StreamState stream, List<Long> ids, CallSite site) {
    add(
        Command.newBuilder().setRelease(Release.newBuilder().addAllHandles(ids)),
        stream,
        site,
        null);
  }

  /** Whether the worker owes a reply that no thread waits for. */
  boolean owesDetached() {
    for (Wait wait : waits.values()) {
      if (wait.detached) {
        return true;
      }
    }
    return false;
  }

  synchronized void noteIdleWorker() {
    pacing.noteIdleWorker();
  }

  synchronized long lastNumber() {
    return count;
  }

  synchronized long flushes() {
    return flushes;
  }

  public synchronized long batchesSent() {
    return batcher.batchesSent();
  }

  public synchronized long bytesSent() {
    return batcher.bytesSent();
  }

  /** Queues the release of a handle that the garbage collector found. */
  synchronized void collected(long id) {
    if (!closed) {
      collected.addHandles(id);
      wakeFlusher();
    }
  }

  /** Sends the queue, unless the recent past says that a better place follows at once. */
  public synchronized void offer(Pause pause) {
    if (pacing.ignores(pause)) {
      return;
    }
    if (!pacing.keepsAt(pause)) {
      send();
    }
    pacing.goOn();
  }

  public synchronized void flush() {
    pacing.noteSend();
    send();
  }

  private void send() {
    if (!closed) {
      batcher.flush();
      addCollected();
      batcher.flush();
    }
    flushedCount = count;
    flushes++;
  }

  /** Sends at once, ahead of the commands that are queued. */
  public synchronized void bypass(BackendResult result) {
    if (!closed) {
      batcher.send(Batch.newBuilder().addBackendResults(result).build());
    }
  }

  /** Drops what is queued, and ends every wait. */
  void close() {
    synchronized (this) {
      closed = true;
    }
    LockSupport.unpark(flusher);
    for (Long number : List.copyOf(waits.keySet())) {
      Wait wait = waits.remove(number);
      if (wait != null) {
        wait.end(null);
      }
    }
  }

  private void addCollected() {
    if (collected.getHandlesCount() > 0) {
      batcher.addPlain(Command.newBuilder().setRelease(collected).build());
      count++;
      collected.clear();
    }
  }

  private void wakeFlusher() {
    if (flusherSleeps) {
      flusherSleeps = false;
      LockSupport.unpark(flusher);
    }
  }

  /** Sends what has stood in the queue for a whole tick. */
  private void flushWhenIdle() {
    long countAtLastTick = 0;
    int idleTicks = 0;
    while (!closed) {
      boolean sleep;
      synchronized (this) {
        boolean isEmpty = count == flushedCount;
        if (flushedCount < countAtLastTick || (isEmpty && collected.getHandlesCount() > 0)) {
          send();
        }
        idleTicks = count == countAtLastTick ? idleTicks + 1 : 0;
        countAtLastTick = count;
        sleep = idleTicks > IDLE_TICKS_BEFORE_SLEEP;
        flusherSleeps = sleep;
      }
      if (sleep) {
        LockSupport.park();
      } else {
        LockSupport.parkNanos(IDLE_NANOS);
      }
    }
  }
}
