package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.Scope;
import io.torchbridge.Torch;
import io.torchbridge.internal.queue.Garbage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Ranks;

/** The health of a run on two ranks: a 512-256-256-10 MLP with batch 32 and Adam. */
@Tag("no-lane")
class TwoRankTrainingTest {
  @Test
  void gradientsAreEqualTheLossFallsAndMemoryStaysLevel() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          try (Scope counted = torch.scope()) {
            Learner rank = new Learner(torch, world, world.rank()).replicated(null);
            rank.assertLearns();
            torch.scope(rank::assertEqualGradients);

            List<Long> before = List.of(Garbage.settledHandles(torch), torch.stats().liveBytes());
            long resident = residentBytes(torch);
            for (int i = 0; i < 200; i++) {
              assertThat(rank.step(i)).isFinite();
            }
            assertThat(List.of(torch.stats().liveHandles(), torch.stats().liveBytes()))
                .isEqualTo(before);
            // A step's activations are 130 KB, and its gradients 800 KB.
            assertThat(residentBytes(torch) - resident).isLessThan(12 << 20);
          }

          Learner mixed = new Learner(torch, world, world.rank()).replicated(DType.BFLOAT16);
          mixed.assertLearns();
          mixed.assertEqualGradients();
        });
  }

  private static long residentBytes(Torch torch) throws IOException {
    String pages = Files.readString(Path.of("/proc/" + torch.stats().workerPid() + "/statm"));
    return 4096 * Long.parseLong(pages.split(" ", -1)[1]);
  }
}
