package torchbridge.tests.session;

import static io.torchbridge.ErrorCode.INTERRUPTED;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.junit.MayLeak;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.SessionTest;

class CancelTest extends SessionTest {
  private final ExecutorService pool = Executors.newSingleThreadExecutor();
  @TempDir private Path folder;

  @AfterEach
  void endPool() {
    pool.shutdownNow();
  }

  private Value endless(String function) {
    return torch.call("models_by_name." + function, Args.of(folder.toString()));
  }

  private void cancelOnceBegun(Future<?> task) throws InterruptedException {
    while (!Files.exists(folder.resolve("begun"))) {
      Thread.sleep(5);
    }
    task.cancel(true);
  }

  @ParameterizedTest
  @ValueSource(strings = {"compute_for_good", "sleep_for_good"})
  void cancellingStopsThePythonAndBothThreadsGoOn(String function) throws Exception {
    Tensor weights = torch.ones(1);
    AtomicReference<Value> lost = new AtomicReference<>();
    cancelOnceBegun(
        pool.submit(
            () -> {
              lost.set(endless(function));
              weights.add_(1);
              torch.sync();
            }));

    assertThat(pool.submit(() -> weights.mul(5).item()).get(30, SECONDS)).isEqualTo(5);
    assertThat(weights.item()).isEqualTo(1);
    assertThat(folder.resolve("cleaned up")).exists();
    assertFails(INTERRUPTED, lost.get()::isNull, "cancelled");
  }

  @Test
  void aLoadOfWeightsIsLeftToEnd() throws Exception {
    cancelOnceBegun(pool.submit(() -> endless("load_state_dict").isNull()));
    torch.sync();
    assertThat(folder.resolve("loaded")).exists();
  }

  @Test
  @MayLeak
  void theThreadsEarlierRequestIsLeftAloneAndItsOwnIsStopped() throws Exception {
    Path first = Files.createDirectory(folder.resolve("first"));
    Args slow = Args.of(first.toString());
    Value earlier =
        pool.submit(() -> torch.scope(() -> torch.call("models_by_name.take_a_while", slow).keep()))
            .get();
    Future<?> later = pool.submit(() -> endless("sleep_for_good").isNull());
    while (!Files.exists(first.resolve("begun"))) {
      Thread.sleep(5);
    }
    Thread.sleep(100);
    later.cancel(true);

    assertThat(earlier.asString()).isEqualTo("done");
    assertThat(torch.ones(1).item()).isEqualTo(1);
  }

  @Test
  void anotherThreadsCallIsLeftAlone() throws Exception {
    Value others = endless("take_a_while");
    cancelOnceBegun(pool.submit(torch::sync));
    assertThat(others.asString()).isEqualTo("done");
  }
}
