package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Stateful;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Ranks;

/**
 * Checkpoints and full states go through load hooks, and a failure on one rank undoes them on all.
 */
@Tag("no-lane")
class HookedLoadTest {
  @TempDir Path folder;

  private static Module python(Torch torch, String name, long seed) {
    torch.manualSeed(seed);
    return torch.call("loading_models." + name, Args.of()).module();
  }

  private static Snapshot whole(Module net) {
    return Snapshot.of(
        Map.of(
            "weight", Fsdp.fullTensor(net.namedParameters().get("weight")),
            "bias", Fsdp.fullTensor(net.namedParameters().get("bias"))));
  }

  @Test
  void onTwoRanks() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          anOlderStateLoadsAsInPyTorch(torch, world);
          aFailureAfterTheWeightsPutsEverythingBack(torch, world);
        });
  }

  private void anOlderStateLoadsAsInPyTorch(Torch torch, ProcessGroup world) {
    Module older = python(torch, "Older", 0);
    Module twin = python(torch, "Versioned", 1);
    twin.call("load_state_dict", Args.of(older.call("state_dict", Args.of())));
    new Checkpointer(world, folder.resolve("older")).track("net", older).save(1);
    Map<String, Tensor> state = world.rank() == 0 ? older.stateDict() : Map.of();

    for (boolean fromCheckpoint : List.of(false, true)) {
      Module net = Fsdp.fullyShard(python(torch, "Versioned", 2), DeviceMesh.of(world));
      Checkpointer checkpoints = new Checkpointer(world, folder.resolve("older")).track("net", net);
      Runnable load =
          fromCheckpoint ? () -> checkpoints.load(1) : () -> Fsdp.loadFullStateDict(net, state);
      Snapshot before = whole(net);
      Value.of(net).setAttr("refuses", world.rank() == 1);
      assertFails(ErrorCode.PYTHON, load::run, "after the copy", "rank 1");
      assertThat(whole(net)).isEqualTo(before);

      Value.of(net).setAttr("refuses", false);
      load.run();
      assertThat(whole(net)).isEqualTo(whole(twin));
      Fsdp.loadFullStateDict(net, Fsdp.fullStateDict(net));
      assertThat(whole(net)).as("a current state is not migrated").isEqualTo(whole(twin));
    }
  }

  private static final class Counter implements Stateful {
    long count;
    boolean refuses;

    @Override
    public Value stateDict() {
      return Value.of(count);
    }

    @Override
    public void loadStateDict(Value state) {
      if (refuses) {
        throw new IllegalStateException("the counter refuses");
      }
      count = state.asLong();
    }
  }

  private record Average(Tensor weights) implements Stateful {
    @Override
    public Value stateDict() {
      return Value.of(Map.of("weights", weights));
    }

    @Override
    public void loadStateDict(Value state) {
      weights.copy_(state.get("weights").tensor());
    }
  }

  private void aFailureAfterTheWeightsPutsEverythingBack(Torch torch, ProcessGroup world) {
    Module net = Fsdp.fullyShard(python(torch, "Versioned", 0), DeviceMesh.of(world));
    Optimizer adam = new Adam(net.parameters());
    Tensor total = torch.zeros(1);
    Average average = new Average(torch.zeros(1));
    Counter counter = new Counter();
    Checkpointer checkpoints =
        new Checkpointer(world, folder.resolve("run"))
            .track("net", net)
            .track("adam", adam)
            .track("total", total)
            .track("average", average)
            .track("counter", counter);
    Runnable step =
        () -> {
          net.forward(torch.randn(2, 4)).sum().backward();
          adam.step();
          total.add_(1);
          average.weights.add_(1);
          counter.count++;
        };
    step.run();
    checkpoints.save(1);
    Snapshot saved = whole(net);
    step.run();
    Snapshot before = whole(net);
    Tensor random = torch.getRngState();

    counter.refuses = world.rank() == 1;
    assertThatThrownBy(checkpoints::resume).hasMessageContaining("the counter refuses");
    assertThat(whole(net)).isEqualTo(before);
    assertThat(adam.stateDict().get("state").get(0).get("step").asLong()).isEqualTo(2);
    assertThat(List.of(total.itemLong(), average.weights.itemLong(), counter.count))
        .containsOnly(2L);
    assertThat(torch.getRngState().equal(random)).isTrue();

    counter.refuses = false;
    assertThat(checkpoints.resume()).hasValue(1);
    assertThat(whole(net)).isEqualTo(saved);
  }
}
