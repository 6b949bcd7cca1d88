package io.torchbridge.internal.support;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Runs what programs attach to futures, which the lane's thread must not. */
public final class Dependents {
  /** It has no bound: a task may wait for a later future, which a full pool would never end. */
  private final ExecutorService pool;

  /** Takes the tasks in turn while the system has no thread to give. */
  private final ThreadPoolExecutor standby;

  public Dependents(ThreadFactory threads) {
    pool = Executors.newCachedThreadPool(threads);
    standby =
        new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
  }

  /** Call it on the program's thread, which hears if no thread can start. The result never does. */
  public Executor executor() {
    standby.prestartCoreThread();
    return task -> {
      try {
        pool.execute(task);
      } catch (OutOfMemoryError noThread) {
        standby.execute(task);
      } catch (RejectedExecutionException closed) {
        // The session has ended, so this is no lane's thread.
        task.run();
      }
    };
  }

  /** The tasks that it has taken still run. */
  public void close() {
    pool.shutdown();
    standby.shutdown();
  }
}
