package torchbridge.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Torch;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CyclicBarrier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("no-lane")
class RankStartTest {
  @Test
  void ranksStartSideBySideFromOneLoadOfPyTorch() {
    CyclicBarrier allOpen = new CyclicBarrier(3);
    List<ProcessHandle> parents =
        Torch.launch(
            3,
            torch -> {
              allOpen.await();
              // The fork server loads with the collector off.
              assertThat(torch.call("gc.isenabled", Args.of()).asBoolean()).isTrue();
              ProcessHandle worker = ProcessHandle.of(torch.stats().workerPid()).orElseThrow();
              return worker.parent().orElseThrow();
            });
    assertThat(Set.copyOf(parents)).hasSize(1);
  }
}
