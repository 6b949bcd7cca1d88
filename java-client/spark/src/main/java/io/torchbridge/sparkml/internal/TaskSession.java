package io.torchbridge.sparkml.internal;

import io.torchbridge.Args;
import io.torchbridge.Torch;
import io.torchbridge.internal.launch.PooledSession;
import io.torchbridge.internal.support.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.spark.TaskContext;
import org.apache.spark.resource.ResourceInformation;

/**
 * A task's session, on the task's cores and GPUs. Spark kills a task by setting a flag, which no
 * blocked collective sees, so a thread watches the flag and ends the session.
 */
final class TaskSession implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(100);

  /** How long a killed task may take to notice its session's end, before it is interrupted. */
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(1);

  private final TaskContext task;
  private final Thread taskThread = Thread.currentThread();
  private final PooledSession session = PooledSession.open();
  private final CountDownLatch killed = new CountDownLatch(1);
  private final CountDownLatch closed = new CountDownLatch(1);

  TaskSession(TaskContext task) {
    this.task = task;
    try {
      takeResources();
    } catch (RuntimeException e) {
      session.close();
      throw e;
    }
    Threads.daemon("spark-task-" + task.taskAttemptId(), this::watch).start();
  }

  @SuppressWarnings("deprecation") // The successor of cpus() is newer than Spark 4.0.
  private void takeResources() {
    if (System.getenv("OMP_NUM_THREADS") == null) {
      torch().setNumThreads(Math.max(1, task.cpus()));
    }
    ResourceInformation gpus = task.resourcesJMap().get("gpu");
    if (gpus != null) {
      setEnvironment(torch(), Placement.visibleGpus(List.of(gpus.addresses()), System.getenv()));
    }
  }

  static void setEnvironment(Torch torch, Map<String, String> variables) {
    torch.call("os.environ.update", Args.of(variables)).close();
  }

  Torch torch() {
    return session.torch();
  }

  void finishWork() {
    session.finishWork();
  }

  void stopAfter(Duration delay) {
    CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
        .execute(() -> session.stop("this rank's function has returned"));
  }

  void awaitKill(Duration patience) {
    await(killed, patience);
  }

  private void watch() {
    while (!task.isInterrupted()) {
      if (await(closed, POLL)) {
        return;
      }
    }
    session.stop("Spark has killed this task, since another failed or the job was cancelled");
    killed.countDown();
    await(closed, STOP_PATIENCE);
    // Once closed, the thread may be running another task.
    synchronized (closed) {
      if (closed.getCount() > 0) {
        taskThread.interrupt();
      }
    }
  }

  private static boolean await(CountDownLatch latch, Duration timeout) {
    try {
      return latch.await(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  @Override
  public void close() {
    synchronized (closed) {
      closed.countDown();
    }
    session.close();
  }
}
