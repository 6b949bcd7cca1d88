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

/** Numbers commands and sends them in batches. No method blocks. */
public final class Outbox {
  /** After a wait the worker is idle, so it gets a few commands early while the rest are queued. */
  private static final int FIRST_BATCH_COMMANDS = 4;

  private static final int BATCH_COMMANDS = 256;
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
  private int batchLimit = FIRST_BATCH_COMMANDS;
  private long count;
  private long flushedCount;

  private boolean flusherSleeps;
  private volatile boolean closed;

  public Outbox(Batcher batcher) {
    this.batcher = batcher;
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
    if (wait != null) {
      waits.put(number, wait);
      flush();
    } else if (count - flushedCount >= batchLimit || batcher.bytesQueued() >= BATCH_BYTES) {
      batchLimit = Math.min(BATCH_COMMANDS, 3 * batchLimit);
      flush();
    } else {
      wakeFlusher();
    }
    return number;
  }

  public void release(StreamState stream, List<Long> ids) {
    if (!ids.isEmpty()) {
      Release.Builder release = Release.newBuilder().addAllHandles(ids);
      add(Command.newBuilder().setRelease(release), stream, new CallSite(), null);
    }
  }

  /** Whether the worker owes this many replies that no thread waits for. */
  public boolean owesDetached(int replies) {
    return waits.size() >= replies
        && waits.values().stream().filter(wait -> wait.detached).limit(replies).count() == replies;
  }

  synchronized void noteIdleWorker() {
    batchLimit = FIRST_BATCH_COMMANDS;
  }

  synchronized boolean isEmpty() {
    return count == flushedCount;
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

  public synchronized void flush() {
    if (!closed) {
      batcher.flush();
      addCollected();
      batcher.flush();
    }
    flushedCount = count;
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
        if (flushedCount < countAtLastTick || (isEmpty() && collected.getHandlesCount() > 0)) {
          flush();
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
