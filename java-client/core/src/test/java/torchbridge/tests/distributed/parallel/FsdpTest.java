package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static torchbridge.tests.support.SessionTest.assertFails;
import static torchbridge.tests.support.Twin.PARALLEL;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class FsdpTest {
  private static final Map<String, Consumer<Fsdp.Options>> OPTIONS =
      Map.of(
          "fsdp", o -> {},
          "fsdp that keeps its parameters", o -> o.reshardAfterForward(false),
          "fsdp offloaded", o -> o.cpuOffload(true));

  /** What each leaves in PyTorch, since none changes a weight. */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "fsdp", "resharded, OffloadPolicy",
          "fsdp that keeps its parameters", "kept, OffloadPolicy",
          "fsdp offloaded", "resharded, CPUOffloadPolicy");

  private static Model sharded(Torch torch, ProcessGroup world, Consumer<Fsdp.Options> options) {
    return new Model(torch, 0, world.rank(), false).shard(DeviceMesh.of(world), options);
  }

  @Test
  void itTrainsToItsPythonTwinsWeights() {
    assertThat(PARALLEL.state("fsdp", 0, 2)).hasSize(16);
    assertThat(PARALLEL.state("fsdp in bf16", 0, 2)).isNotEqualTo(PARALLEL.state("fsdp", 0, 2));
    Ranks.inWorld(
        2,
        (torch, world) -> {
          OPTIONS.forEach(
              (twin, options) -> {
                Model net = sharded(torch, world, options);
                Value settings = torch.call("models_by_name.fsdp_settings", Args.of(net.first));
                assertThat(settings.asString()).as(twin).isEqualTo(SETTINGS.get(twin));
                Model.fit(net, Model.adam(net));
                PARALLEL.assertSame(twin, world.rank(), 2, Fsdp.fullStateDict(net));
              });
          mixesPrecisions(torch, world);
          for (int[] shape : new int[][] {{2, 1}, {1, 2}}) {
            DeviceMesh mesh = DeviceMesh.of(world, shape);
            Model net = new Model(torch, 0, world.rank(), false).shard(mesh, o -> {});
            Model.fit(net, Model.adam(net));
            String twin = "fsdp " + shape[0] + "x" + shape[1];
            PARALLEL.assertSame(twin, world.rank(), 2, Fsdp.fullStateDict(net));
          }
          Model gathered = sharded(torch, world, o -> {});
          Fsdp.setReshardAfterBackward(gathered, false);
          Model.fit(gathered, Model.adam(gathered));
          PARALLEL.assertSame("fsdp", world.rank(), 2, Fsdp.fullStateDict(gathered));
          clips(torch, world);
          accumulates(torch, world);
        });
  }

  @Test
  @Tag("long")
  void onATwoByTwoMeshNeighboursShardAndTheOthersReplicate() {
    Ranks.inWorld(
        4,
        (torch, world) -> {
          int rank = world.rank();
          DeviceMesh mesh = DeviceMesh.of(world, 2, 2);
          assertThat(mesh.coordinate()).containsExactly(rank / 2, rank % 2);
          assertThat(mesh.group(0).worldRanks()).containsExactly(rank % 2, rank % 2 + 2);
          // Both replicas see the twin's batches, so their mean is the twin's gradient.
          Model net = new Model(torch, 0, rank % 2, false).shard(mesh, o -> {});
          Model.fit(net, Model.adam(net));
          assertThat(Fsdp.toLocal(net.out.weight()).shape()).containsExactly(2, 31);
          PARALLEL.assertSame("fsdp", Math.min(rank, 1), 2, Fsdp.fullStateDict(net));
          assertFails(ErrorCode.INVALID_ARGUMENT, () -> mesh.group(2), "no dimension 2");
        });
  }

  @Test
  void misuseIsNamed() {
    try (Torch torch = SharedService.connect()) {
      ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
      ProcessGroup world = torch.distributed().init();
      DeviceMesh mesh = DeviceMesh.of(world);
      Model net = new Model(torch, 0, 0, false);
      assertFails(invalid, () -> DeviceMesh.of(world, -1, -1), "[-1, -1] does not hold 1");
      assertFails(invalid, () -> Fsdp.fullStateDict(net), "no sharded parameter");
      try (Optimizer early = Model.adam(net)) {
        assertFails(invalid, () -> Fsdp.fullyShard(net, mesh).isTraining(), "optimizer Adam");
      }
      Fsdp.fullyShard(net, mesh, o -> o.ignoredParams(List.of(net.out.bias())));
      assertThat(net.out.bias().toFloatArray()).as("an ignored parameter").hasSize(4);
      assertFails(invalid, () -> Fsdp.fullyShard(net, mesh).isTraining(), "sharded already");
      torch.noGrad(() -> Model.loss(net));
      Optimizer late = Model.adam(net);
      assertFails(
          invalid,
          () -> {
            late.step();
            torch.sync();
          },
          "Fsdp.reshard");
      assertFails(
          ErrorCode.WRONG_TYPE,
          () -> {
            Fsdp.unshard(net.first);
            torch.sync();
          },
          "fullyShard");
    }
  }

  private static void mixesPrecisions(Torch torch, ProcessGroup world) {
    Model net = new Model(torch, 0, world.rank(), false);
    DeviceMesh mesh = DeviceMesh.of(world);
    for (Model.Block block : List.of(net.first, net.second)) {
      Fsdp.fullyShard(
          block.norm, mesh, o -> o.paramDtype(DType.FLOAT32).outputDtype(DType.BFLOAT16));
    }
    net.shard(mesh, o -> o.paramDtype(DType.BFLOAT16).reduceDtype(DType.FLOAT32));
    Model.fit(net, Model.adam(net));
    PARALLEL.assertSame("fsdp in bf16", world.rank(), 2, Fsdp.fullStateDict(net));
  }

  private static void clips(Torch torch, ProcessGroup world) {
    Model net = sharded(torch, world, o -> {});
    Optimizer adam = Model.adam(net);
    Fsdp.setReshardAfterBackward(net, false);
    Map<String, Tensor> results = new HashMap<>();
    for (int step = 0; step < Model.STEPS; step++) {
      adam.zeroGrad();
      Model.loss(net).backward();
      results.put("norm" + step, Fsdp.clipGradNorm_(net, 0.1));
      adam.step();
    }
    results.putAll(Fsdp.fullStateDict(net));
    PARALLEL.assertSame("fsdp clipped", world.rank(), 2, results);
  }

  private static void accumulates(Torch torch, ProcessGroup world) {
    Model net = sharded(torch, world, o -> {});
    Optimizer adam = Model.adam(net);
    for (int step = 0; step < Model.STEPS; step++) {
      adam.zeroGrad();
      for (boolean last : List.of(false, true)) {
        Fsdp.setRequiresGradientSync(net, last);
        Fsdp.setReshardAfterBackward(net, last);
        Model.loss(net).backward();
      }
      adam.step();
    }
    PARALLEL.assertSame("fsdp accumulating", world.rank(), 2, Fsdp.fullStateDict(net));
  }

  @Test
  void shardsAreReadAndLoadedWholeAndAFailedStepEndsBothRanks() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          boolean first = world.rank() == 0;
          Model net = sharded(torch, world, o -> {});
          Tensor weight = net.first.linear.weight();
          assertThat(weight.shape()).containsExactly(31, 16);
          assertThat(Fsdp.toLocal(weight).shape()).containsExactly(first ? 16 : 15, 16);
          assertFails(ErrorCode.WRONG_TYPE, weight::toFloatArray, "Fsdp.fullTensor");
          assertFails(ErrorCode.WRONG_TYPE, () -> weight.sum().item(), "Fsdp.fullTensor");
          assertFails(
              ErrorCode.INVALID_ARGUMENT,
              () -> torch.save(net.stateDict(), Path.of("target", "shards.pt")),
              "Fsdp.fullStateDict");

          Model other = new Model(torch, 5, world.rank(), false);
          Map<String, Tensor> state = first ? other.stateDict() : new HashMap<>();
          Map<String, Tensor> misfit = new HashMap<>(state);
          misfit.put("out.bias", torch.ones(5));
          Snapshot before = Snapshot.of(Fsdp.fullStateDict(net));
          assertFails(
              ErrorCode.INVALID_ARGUMENT, () -> Fsdp.loadFullStateDict(net, misfit), "'out.bias'");
          assertThat(Snapshot.of(Fsdp.fullStateDict(net))).isEqualTo(before);
          Fsdp.loadFullStateDict(net, state);
          assertThat(Snapshot.of(Fsdp.fullStateDict(net))).isEqualTo(Snapshot.of(state));
          float[] expected = other.first.linear.weight().toFloatArray();
          assertThat(Fsdp.fullTensor(weight).toFloatArray()).isEqualTo(expected);
          Fsdp.unshard(net.first);
          assertThat(weight.toFloatArray()).isEqualTo(expected);
          Fsdp.reshard(net.first);
          assertThat(Fsdp.toLocal(weight).size(0)).isLessThan(31);

          TorchException thrown =
              assertThrows(
                  TorchException.class,
                  () -> {
                    net.forward(torch.ones(2, first ? 16 : 15)).sum().backward();
                    torch.sync();
                  });
          assertThat(thrown.code()).isEqualTo(first ? ErrorCode.PEER_LOST : ErrorCode.OUT_OF_STEP);
        });
  }
}
