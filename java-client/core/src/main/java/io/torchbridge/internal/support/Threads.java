package io.torchbridge.internal.support;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The client's threads and timed waits. */
public final class Threads {
  private Threads() {}

  /** Not started. None of our threads keeps a JVM from exiting. */
  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(task, "torchbridge-" + name);
    thread.setDaemon(true);
    return thread;
  }

  /** For a callback whose caller is not waiting. That is rare, so no thread is kept. */
  public static void runCallback(Runnable callback) {
    daemon("callback", callback).start();
  }

  /** Before Java 19, the JDK's thread that waits for processes keeps its starter's class loader. */
  public static Process start(ProcessBuilder builder) throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
    try {
      return builder.start();
    } finally {
      thread.setContextClassLoader(own);
    }
  }

  /** Sets the thread's interrupt flag again, and returns the exception to throw. */
  public static TorchException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new TorchException(ErrorCode.INTERRUPTED, "the wait was interrupted", cause);
  }

  /** Whether the future ended in time, in any way. */
  public static boolean await(Future<?> future, Duration timeout) throws InterruptedException {
    try {
      future.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
      return true;
    } catch (ExecutionException | TimeoutException e) {
      return future.isDone();
    }
  }

  /** As {@link #await}, for a short wait in clean-up, which an interrupt must not cut off. */
  public static boolean awaitBriefly(Future<?> future, Duration timeout) {
    long deadline = System.nanoTime() + timeout.toNanos();
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return await(future, Duration.ofNanos(deadline - System.nanoTime()));
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
