package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import torchbridge.tests.support.Processes;
import torchbridge.tests.support.SessionTest;

class CallbackStressTest extends SessionTest {
  private static final int THREADS = 4;

  private static final class Triple extends Module {
    Triple(Torch torch) {
      super(torch);
    }

    @Override
    protected Tensor compute(Tensor x) {
      return x.add(2 * x.itemLong());
    }
  }

  @Test
  void everyReplyMatchesItsRequestWhileBothSidesCollect() throws Exception {
    stress(100);
  }

  @Test
  @Tag("long")
  @Timeout(900)
  void andSoForTenThousandCalls() throws Exception {
    stress(10_000);
  }

  private void stress(int calls) throws Exception {
    torch.call("gc.set_threshold", Args.of(1, 1, 1)).close();
    // A parent that Python made decides when its child runs, so each call is a callback.
    Module parent = torch.call("torch.nn.Sequential", Args.of(new Triple(torch))).module();
    ScheduledExecutorService collector = Executors.newSingleThreadScheduledExecutor();
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      Future<?> unused = collector.scheduleWithFixedDelay(System::gc, 0, 50, TimeUnit.MILLISECONDS);
      List<Callable<Long>> tasks =
          IntStream.range(0, calls)
              .<Callable<Long>>mapToObj(i -> () -> parent.forward(torch.tensor(i)).itemLong())
              .toList();
      List<Future<Long>> answers = threads.invokeAll(tasks);
      for (int i = 0; i < calls; i++) {
        assertThat(answers.get(i).get()).isEqualTo(3L * i);
      }
      Processes.eventually("only the modules are left", () -> liveHandles() <= 2);
    } finally {
      collector.shutdownNow();
      threads.shutdownNow();
    }
  }
}
