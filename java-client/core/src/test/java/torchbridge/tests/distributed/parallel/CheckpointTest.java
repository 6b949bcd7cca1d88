package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.ErrorCode;
import io.torchbridge.Snapshot;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Stateful;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.distributed.parallel.Run.Kind;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.Ranks;

/** Checkpoints of several ranks. */
@Tag("no-lane")
class CheckpointTest {
  @TempDir Path folder;

  @Test
  void aResumedRunEqualsAnUnbrokenOneAndAFailureOnOneRankIsThrownOnAll() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          for (Kind kind : List.of(Kind.DDP, Kind.ZERO, Kind.FSDP)) {
            Path own = folder.resolve(kind.name());
            List<Object> unbroken = new Run(torch, world, kind, 0, own).trainUntil(10).outcome();
            // Before the first step, in mid-epoch, and at an epoch's last batch.
            for (int stop : List.of(0, 4, 6)) {
              new Run(torch, world, kind, 0, own).trainUntil(stop).save();
              Run resumed = new Run(torch, world, kind, 9, own);
              torch.manualSeed(1);
              assertThat(resumed.resume().trainUntil(10).outcome())
                  .as("%s, stopped at step %d", kind, stop)
                  .isEqualTo(unbroken);
            }
          }
          failTogether(world);
          refuseWhatWouldBeLost(torch, world);
        });
  }

  private void refuseWhatWouldBeLost(Torch torch, ProcessGroup world) {
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    Path lossy = folder.resolve("lossy");
    ProcessGroup alone = torch.distributed().newSubgroups(1);
    Run sharded = new Run(torch, world, Kind.FSDP, 0, lossy);
    Run zero = new Run(torch, world, Kind.ZERO, 0, lossy);
    assertFails(
        invalid,
        () -> new Checkpointer(alone, lossy).track("a", sharded.net).save(1),
        "parts of 'a'");
    assertFails(
        invalid,
        () -> new Checkpointer(alone, lossy).track("b", zero.optimizer).save(1),
        "parts of 'b'");
    assertFails(
        invalid, new Run(torch, world, Kind.PLAIN, world.rank(), lossy)::save, "other parameters");
    assertThat(lossy).doesNotExist();

    AtomicBoolean saves = new AtomicBoolean();
    Stateful fickle =
        new Stateful() {
          @Override
          public Value stateDict() {
            return Value.of(1 / (saves.get() ? 1 : world.rank()));
          }

          @Override
          public void loadStateDict(Value state) {
            assertThat(1 / world.rank()).isOne();
          }
        };
    Checkpointer own = new Checkpointer(world, lossy).track("own", fickle);
    assertThatThrownBy(() -> own.save(1)).hasMessageContaining("by zero");
    saves.set(true);
    own.save(1);
    assertThatThrownBy(own::resume).hasMessageContaining("by zero");
    world.barrier();
  }

  private void failTogether(ProcessGroup world) throws Exception {
    Checkpointer apart = new Checkpointer(world, folder.resolve("of" + world.rank()));
    assertFails(ErrorCode.FILE, () -> apart.save(1), "shared disk", "rank 1");
    world.barrier();
    assertThat(folder.resolve("of0")).isEmptyDirectory();

    Checkpointer shared = new Checkpointer(world, folder.resolve("shared"));
    assertFails(
        ErrorCode.INVALID_ARGUMENT, () -> shared.save(world.rank()), "rank 1 is saving step 1");
    shared.save(1);
    shared.save(2);
    if (world.rank() == 0) {
      Files.writeString(folder.resolve("shared/step-00000002/rank-1.pt"), "cut");
    }
    assertThat(shared.resume()).hasValue(1);
  }

  @Test
  void shardsOfTwoRanksLoadOnThreeAndOnOne() {
    AtomicReference<List<Snapshot>> saved = new AtomicReference<>();
    Queue<Long> visited = new ConcurrentLinkedQueue<>();
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Run run = new Run(torch, world, Kind.FSDP, 0, folder).trainUntil(1).save();
          saved.set(List.of(run.weights(), run.moments(world.rank())));
          visited.addAll(run.visited);
        });
    assertResumes(3, Kind.FSDP, saved.get(), visited);
    assertResumes(1, Kind.PLAIN, saved.get(), visited);
  }

  @Test
  @Tag("long")
  void zerosPartsLoadOnThreeRanksAndIntoFsdpAndPlainPythonReadsThem() {
    AtomicReference<List<Snapshot>> saved = new AtomicReference<>();
    Queue<Long> visited = new ConcurrentLinkedQueue<>();
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Run run = new Run(torch, world, Kind.ZERO, 0, folder).trainUntil(1).save();
          List<Snapshot> state = List.of(run.weights(), run.moments(world.rank()));
          if (world.rank() == 0) {
            saved.set(state);
            torch.save(run.net.stateDict(), folder.resolve("model.pt"));
            torch.save(run.optimizer.stateDict(), folder.resolve("optimizer.pt"));
          }
          visited.addAll(run.visited);
        });
    assertResumes(3, Kind.ZERO, saved.get(), visited);
    assertResumes(2, Kind.FSDP, saved.get(), visited);
    Python.run(
        """
        import os, sys, torch, warnings
        import torch.distributed.checkpoint as dcp
        from torch.distributed.checkpoint.state_dict import get_state_dict, set_state_dict
        from parallel_twins import Model, adam, dist
        warnings.simplefilter("ignore")
        os.chdir(sys.argv[1])
        dist.get_rank = lambda *_: 0
        net = Model(1)
        optimizer = adam(net)
        state = dict(zip(("model", "optimizer"), get_state_dict(net, optimizer)))
        dcp.load(state, checkpoint_id="step-00000001")
        set_state_dict(
            net, optimizer, model_state_dict=state["model"], optim_state_dict=state["optimizer"])
        exactly = {"rtol": 0, "atol": 0}
        torch.testing.assert_close(dict(net.state_dict()), torch.load("model.pt"), **exactly)
        torch.testing.assert_close(
            optimizer.state_dict()["state"], torch.load("optimizer.pt")["state"], **exactly)
        """,
        folder);
  }

  /** The ranks get the saved state, and finish its epoch with each sample that it had left. */
  private void assertResumes(int size, Kind kind, List<Snapshot> saved, Queue<Long> before) {
    Queue<Long> visited = new ConcurrentLinkedQueue<>(before);
    Ranks.inWorld(
        size,
        (torch, world) -> {
          Run run = new Run(torch, world, kind, 9, folder).resume();
          List<Snapshot> state = List.of(run.weights(), run.moments(world.rank()));
          assertThat(state.get(0)).isEqualTo(saved.get(0));
          if (world.rank() == 0) {
            assertThat(state).isEqualTo(saved);
          }
          int batchesLeft = (Run.SAMPLES - before.size() + 6 * size - 1) / (6 * size);
          visited.addAll(run.trainUntil(1 + batchesLeft).visited);
        });
    assertThat(visited)
        .containsExactlyInAnyOrderElementsOf(LongStream.range(0, Run.SAMPLES).boxed().toList());
  }
}
