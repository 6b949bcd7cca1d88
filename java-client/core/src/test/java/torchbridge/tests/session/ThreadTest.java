package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Processes.eventually;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;

class ThreadTest extends SessionTest {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  @TempDir private Path folder;

  @AfterEach
  void stopThreads() {
    threads.shutdownNow();
  }

  /** The worker runs nothing more until the returned file exists. */
  private Path blockWorker() throws InterruptedException {
    Path blocked = folder.resolve("blocked");
    Path go = folder.resolve("go");
    torch.call("models_by_name.touch", Args.of(blocked.toString())).close();
    torch.call("models_by_name.wait_for_file", Args.of(go.toString())).close();
    eventually("the idle queue is sent", () -> Files.exists(blocked));
    return go;
  }

  @Test
  void scopesAndGradModeArePerThread() throws Exception {
    Tensor x = torch.ones(1).requiresGrad_(true);
    Tensor others;
    try (Scope scope = torch.scope();
        Mode mode = torch.noGrad()) {
      others = threads.submit(() -> x.mul(2)).get();
      assertThat(x.mul(2).requiresGrad()).isFalse();
      assertThat(torch.enableGrad(() -> x.mul(2)).requiresGrad()).isTrue();
      threads.submit(() -> assertFails(ErrorCode.INVALID_ARGUMENT, scope::close, "thread")).get();
      threads.submit(() -> assertFails(ErrorCode.INVALID_ARGUMENT, mode::close, "thread")).get();
    }
    assertThat(others.requiresGrad()).isTrue();
    assertThat(x.mul(2).requiresGrad()).isTrue();
  }

  @Test
  void manyThreadsShareModelsThatRunInlineAndByCallback() throws Exception {
    Module net = new Net(torch);
    Module shift =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            return x.add(x.size(0));
          }
        };
    Module twice = torch.call("models_by_name.Twice", Args.of(shift)).module();
    List<Callable<Void>> tasks =
        IntStream.rangeClosed(1, 6)
            .<Callable<Void>>mapToObj(
                rows -> {
                  Tensor x = torch.randn(rows, 64);
                  float[] expected = net.forward(x).add(rows).add(rows).toFloatArray();
                  return () -> {
                    for (int i = 0; i < 60; i++) {
                      try (Scope scope = torch.scope()) {
                        Tensor y = net.forward(x);
                        y =
                            (i + rows) % 2 == 0
                                ? twice.forward(y)
                                : shift.forward(shift.forward(y));
                        assertThat(y.toFloatArray()).isEqualTo(expected);
                      }
                    }
                    return null;
                  };
                })
            .toList();
    for (Future<Void> task : threads.invokeAll(tasks)) {
      task.get();
    }
  }

  @Test
  void anInterruptedWaitThrowsAndLeavesTheSessionWhole() throws Exception {
    Tensor x = torch.tensor(new float[] {1, 2});
    Value pair = torch.call("builtins.tuple", Args.of(List.of(x, x)));
    long handles = settledHandles();
    Path go = blockWorker();

    Thread.currentThread().interrupt();
    assertFails(ErrorCode.INTERRUPTED, x::toFloatArray);
    assertFails(ErrorCode.INTERRUPTED, pair::asList);
    assertThat(Thread.interrupted()).isTrue();

    Files.createFile(go);
    assertThat(x.toFloatArray()).containsExactly(1, 2);
    assertThat(liveHandles()).isEqualTo(handles);
    pair.close();
  }

  @Test
  void aFastProducerWaitsForASlowWorker() throws Exception {
    Tensor total = torch.zeros(1);
    Path go = blockWorker();
    AtomicInteger queued = new AtomicInteger();
    Thread producer =
        new Thread(
            () -> {
              for (; queued.get() < 30_000; queued.incrementAndGet()) {
                total.add_(1);
              }
            });
    producer.start();

    eventually("the producer waits", () -> producer.getState() == Thread.State.TIMED_WAITING);
    assertThat(queued.get()).isLessThan(10_000);
    Files.createFile(go);
    producer.join();
    assertThat(total.item()).isEqualTo(30_000);
  }

  @Test
  void aLongBodyGoesOnWhileAnotherThreadsCommandIsHeldBack() throws Exception {
    ExecutorService other = Executors.newSingleThreadExecutor();
    @SuppressWarnings("MustBeClosedChecker")
    Mode mode = other.submit(() -> torch.noGrad()).get();
    Module counting =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            CompletableFuture.runAsync(mode::close, other).join();
            for (int i = 0; i < 9_000; i++) {
              x.add_(1);
            }
            return x;
          }
        };
    assertThat(counting.forward(torch.zeros(1)).item()).isEqualTo(9_000);
    other.shutdown();
  }

  @Test
  void closeWaitsForAllThatItsThreadQueuedHoweverFarAheadItRan() {
    Tensor x = torch.zeros(1);
    for (int i = 0; i < 8_400; i++) {
      x.add_(1);
      if (i == 8_000) {
        torch.call("time.sleep", Args.of(3));
      }
    }
    x.reshape(2);
    assertFails(ErrorCode.PYTHON, torch::close, "reshape");
  }

  @Test
  void closingEndsAnotherThreadsWaitAndABlockedWorker() throws Exception {
    ProcessHandle worker = ProcessHandle.of(torch.stats().workerPid()).orElseThrow();
    blockWorker();
    Thread[] waiter = new Thread[1];
    Future<?> waiting =
        threads.submit(
            () -> {
              waiter[0] = Thread.currentThread();
              return assertFails(ErrorCode.SESSION_ENDED, torch::sync, "closed");
            });
    eventually(
        "it waits", () -> waiter[0] != null && waiter[0].getState() == Thread.State.TIMED_WAITING);

    torch.close();

    waiting.get();
    assertThat(worker.isAlive()).isFalse();
  }
}
