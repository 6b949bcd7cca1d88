package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.distributed.Distributed;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.NotPortable;
import torchbridge.tests.support.Processes;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.Twin;

@Tag("no-lane")
@NotPortable
class MpiTest extends SessionTest {
  @TempDir Path folder;

  /** One rank. Its arguments are what to do, and a folder for its results. */
  public static final class Rank {
    private Rank() {}

    public static void main(String[] args) throws Exception {
      boolean alone = args[0].equals("alone");
      if (alone && "1".equals(System.getenv("PMI_ID"))) {
        Thread.sleep(2 * Ranks.PATIENCE.toMillis());
      }
      try (Torch torch = Torch.start()) {
        ProcessGroup world =
            torch.distributed().init(alone ? Duration.ofSeconds(2) : Ranks.PATIENCE);
        switch (args[0]) {
          case "everything" -> everything(torch, world, Path.of(args[1]));
          case "late" -> late(torch, world);
          default -> {
            if (world.rank() == 0) {
              world.barrier();
            }
          }
        }
      } catch (TorchException e) {
        System.out.println(e.code() + " " + e.getMessage());
      }
    }

    private static void everything(Torch torch, ProcessGroup world, Path folder) throws Exception {
      assertThat(world.backend()).isEqualTo("mpi");
      Map<String, Object> results = new HashMap<>();
      results.put("blocking", EveryCollective.run(torch, world, false));
      results.put("async", EveryCollective.run(torch, world, true));
      results.put("ddp", SmallTraining.ddp(torch, world));
      if (world.size() > 2) {
        SmallTraining.assertCheckpointsWork(torch, world, folder.resolve("checkpoints"));
      }
      CollectivesTest.receiveFromAny(torch, world);
      int last = world.size() - 1;
      Optional<ProcessGroup> pair = torch.distributed().newGroup(0, last);
      assertThat(pair.isPresent()).isEqualTo(world.rank() == 0 || world.rank() == last);
      pair.ifPresent(
          ends ->
              assertThat(ends.allReduce(torch.tensor(world.rank())).itemLong()).isEqualTo(last));
      torch.distributed().destroy();
      torch.distributed().init().barrier();
      if (world.rank() == 0) {
        // The others have closed their sessions by then, which must not make mpirun end this one.
        Thread.sleep(2000);
      }
      torch.save(results, folder.resolve(world.rank() + ".pt"));
    }

    private static void late(Torch torch, ProcessGroup world) throws InterruptedException {
      world.barrier();
      ProcessGroup group =
          torch.distributed().newGroup(o -> o.timeout(Duration.ofSeconds(2))).orElseThrow();
      if (world.rank() == 0) {
        group.barrier();
      }
      Thread.sleep(Ranks.PATIENCE.toMillis());
    }
  }

  @Test
  void itIsListedAndNeedsMpirun() {
    Distributed distributed = torch.distributed();
    Store store = distributed.hashStore();
    assertThat(distributed.backends()).contains("mpi");
    assertFails(
        ErrorCode.INVALID_ARGUMENT,
        () -> distributed.init(o -> o.backend("mpi").store(store)),
        "mpirun");
    distributed.init(store, 0, 1);
    assertFails(ErrorCode.UNSUPPORTED, () -> distributed.newGroup(o -> o.backend("mpi")), "mpirun");
    distributed.init().barrier();
  }

  @Test
  @Tag("long")
  void everyCollectiveAndDdpGivePythonsValuesOnTwoRanks() throws Exception {
    checkEverything(2);
    for (int rank = 0; rank < 2; rank++) {
      Twin.COLLECTIVES.assertSame("ddp", rank, 2, results(rank).get("ddp").tensor());
    }
  }

  @Test
  @Tag("long")
  @Timeout(240)
  void everyCollectiveGivesPythonsValuesOnThreeRanksAndDdpKeepsThemEqual() throws Exception {
    checkEverything(3);
    for (int rank = 1; rank < 3; rank++) {
      assertThat(results(rank).get("ddp").tensor().toFloatArray())
          .isEqualTo(results(0).get("ddp").tensor().toFloatArray());
    }
  }

  @Test
  @Tag("long")
  void aRankThatLeavesIsNoticedBeforeTheTimeout() throws Exception {
    assertThat(mpirun(2, "leave", "-pmi-port")).contains("PEER_LOST", "rank 1 left the group");
  }

  @Test
  @Tag("long")
  void aRankThatNeverComesIsNamed() throws Exception {
    assertThat(mpirun(2, "late", "-pmi-port")).contains("TIMEOUT", "rank 1 of", "within 2 s");
  }

  @Test
  @Tag("long")
  void theStartOfMpiHasATimeoutToo() throws Exception {
    assertThat(mpirun(2, "alone", "-pmi-port")).contains("TIMEOUT", "ranks came within 2 s");
  }

  @Test
  @Tag("long")
  void withoutItsFlagMpirunsRanksAreToldOfIt() throws Exception {
    assertThat(mpirun(1, "leave")).contains("UNSUPPORTED", "mpirun -pmi-port");
  }

  private void checkEverything(int size) throws Exception {
    assertThat(mpirun(size, "everything", "-pmi-port")).isEqualTo("status 0");
    for (int rank = 0; rank < size; rank++) {
      for (String form : List.of("blocking", "async")) {
        Map<String, Tensor> tensors = new HashMap<>();
        results(rank).get(form).asMap().forEach((name, value) -> tensors.put(name, value.tensor()));
        EveryCollective.assertAsInPython(rank, size, tensors);
      }
    }
  }

  private Value results(int rank) {
    return torch.load(folder.resolve(rank + ".pt"));
  }

  /** What it printed, and its exit status. */
  private String mpirun(int size, String task, String... flags) throws Exception {
    Path launcher = Path.of(System.getenv("TORCHBRIDGE_PYTHON")).resolveSibling("mpirun");
    List<String> command =
        new ArrayList<>(List.of(launcher.toString(), "-iface", "lo", "-n", "" + size));
    command.addAll(1, List.of(flags));
    command.addAll(Processes.java(Rank.class.getName(), task, folder));
    Path printed = folder.resolve("printed");
    Process mpirun =
        new ProcessBuilder(command)
            .redirectOutput(printed.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      int status = mpirun.waitFor();
      return Files.readString(printed) + "status " + status;
    } finally {
      mpirun.destroy();
    }
  }
}
