package io.torchbridge.data;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Threads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the samples of one pass, batch by batch: ahead on threads of its own, or on demand. */
final class Fetcher<T> {
  /** A pass that the program walks away from is never closed, so its threads end by themselves. */
  private static final long IDLE_SECONDS = 2;

  private final Dataset<T> dataset;
  private final int[] order;
  private final int batchSize;
  private final int batches;
  private final long depth;

  /** Whether the last batch takes all that is left, even if that is more than the others. */
  private final boolean lastTakesAll;

  /** Null where the caller's thread reads. */
  private final @Nullable ThreadPoolExecutor pool;

  private final Queue<Future<List<T>>> ahead = new ArrayDeque<>();
  private int submitted;
  private int taken;

  /** Whether the batch after those taken has failed. */
  private boolean spoilt;

  private volatile boolean closed;

  /** With no threads, the caller's reads. */
  Fetcher(Dataset<T> dataset, int[] order, DataLoader.Options options, int threads) {
    this.dataset = dataset;
    this.order = order;
    batchSize = options.batchSize;
    batches = options.batches(order.length);
    lastTakesAll = options.absorbed > 0;
    depth = (long) threads * options.prefetchFactor;
    pool = threads == 0 ? null : newPool(threads);
    readAhead();
  }

  private static ThreadPoolExecutor newPool(int threads) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            threads,
            threads,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            task -> Threads.daemon("loader", task));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  synchronized boolean hasNext() {
    return taken + (spoilt ? 1 : 0) < batches;
  }

  /** With a batch that has just failed, since a run that resumes from here never had it. */
  synchronized int[] remaining() {
    return Arrays.copyOfRange(order, order.length - samplesLeft(), order.length);
  }

  synchronized int samplesLeft() {
    return order.length - startOf(taken);
  }

  private int startOf(int batch) {
    boolean isPastLast = lastTakesAll && batch == batches;
    return isPastLast ? order.length : (int) Math.min(order.length, (long) batch * batchSize);
  }

  /**
   * Makes the next batch. After an interrupt the next call tries the same one again. After any
   * other failure it goes on with the one that follows.
   */
  <B> B next(Function<List<T>, B> collate) {
    synchronized (this) {
      checkOpen();
      if (spoilt) {
        moveOn();
      }
    }
    try {
      B batch = collate.apply(samples());
      moveOn();
      return batch;
    } catch (RuntimeException | Error e) {
      synchronized (this) {
        spoilt = !isInterrupt(e);
      }
      throw e;
    }
  }

  /** A collate function may meet the interrupt itself, as in a file's channel or a sleep. */
  static boolean isInterrupt(Throwable failure) {
    return Thread.currentThread().isInterrupted()
        || failure.getCause() instanceof InterruptedException
        || (failure instanceof TorchException ours && ours.code() == ErrorCode.INTERRUPTED);
  }

  private synchronized void moveOn() {
    spoilt = false;
    taken++;
    ahead.poll();
    readAhead();
  }

  private List<T> samples() {
    int batch;
    Future<List<T>> samples;
    synchronized (this) {
      batch = taken;
      samples = ahead.peek();
    }
    try {
      return samples == null ? read(batch) : samples.get();
    } catch (Unreadable e) {
      throw Thread.currentThread().isInterrupted() ? interrupted(e.getCause()) : e.forCaller();
    } catch (ExecutionException e) {
      checkOpen();
      if (e.getCause() instanceof Unreadable unreadable) {
        throw unreadable.forCaller();
      }
      throw (Error) e.getCause();
    } catch (CancellationException e) {
      throw DataLoader.closedError();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw interrupted(e);
    }
  }

  private static TorchException interrupted(@Nullable Throwable cause) {
    return new TorchException(ErrorCode.INTERRUPTED, "the wait for a batch was interrupted", cause);
  }

  /** Interrupts the reads in progress, and does not wait for them. Any thread may call. */
  synchronized void close() {
    closed = true;
    ahead.forEach(samples -> samples.cancel(true));
    ahead.clear();
    if (pool != null) {
      pool.shutdown();
    }
  }

  private void checkOpen() {
    if (closed) {
      throw DataLoader.closedError();
    }
  }

  private void readAhead() {
    if (pool == null) {
      return;
    }
    while (!closed && submitted < batches && ahead.size() < depth) {
      int batch = submitted++;
      ahead.add(pool.submit(() -> read(batch)));
    }
    if (submitted == batches) {
      pool.shutdown();
    }
  }

  private List<T> read(int batch) throws Unreadable {
    int first = startOf(batch);
    int count = startOf(batch + 1) - first;
    List<T> samples = new ArrayList<>(count);
    for (int i = first; i < first + count; i++) {
      try {
        checkOpen();
        samples.add(Objects.requireNonNull(dataset.get(order[i]), "the sample is null"));
      } catch (Exception e) {
        if (e instanceof InterruptedException) {
          Thread.currentThread().interrupt();
        }
        throw new Unreadable(order[i], e);
      }
    }
    return samples;
  }

  /** Carries a dataset's exception to the thread that wants the batch. */
  private static final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;

    Unreadable(int index, Exception cause) {
      super("the dataset failed at index " + index + ": " + cause, cause);
    }

    TorchException forCaller() {
      return new TorchException(
          ErrorCode.CALLBACK, Objects.requireNonNull(getMessage()), getCause());
    }
  }
}
