package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.distributed.BuiltinCommHook;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.ReduceOp;
import io.torchbridge.distributed.ZeroRedundancyOptimizer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import torchbridge.tests.distributed.EveryCollective;
import torchbridge.tests.distributed.Mailboxes;
import torchbridge.tests.distributed.SmallTraining;
import torchbridge.tests.distributed.parallel.Learner;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.Ranks;

class WorldTest extends AcceleratorTest {
  /** All but the last fit on one device. */
  enum World {
    GLOO(2),
    JAVA(2),
    NCCL_ALONE(1),
    NCCL_ON_TWO(2);

    final int ranks;

    World(int ranks) {
      this.ranks = ranks;
    }
  }

  private void in(World world, Ranks.Member member) throws Exception {
    Mailboxes.Post post = new Mailboxes.Post();
    if (world.name().startsWith("NCCL")) {
      needCuda();
      assumeTrue(torch.cuda().deviceCount() >= world.ranks, "it needs a GPU for each rank");
    }
    Ranks.inWorld(
        world.ranks,
        (rank, options) -> {
          switch (world) {
            case GLOO -> options.backend("gloo").device(device);
            case JAVA -> {
              rank.distributed().registerBackend("mail", device, at -> new Mailboxes(post, at));
              options.backend("mail").device(device);
            }
            case NCCL_ALONE, NCCL_ON_TWO -> options.backend("nccl");
          }
        },
        member);
  }

  @ParameterizedTest
  @EnumSource
  void ddpAndFsdpGiveTheWeightsThatDdpGivesOnTheCpu(World world) throws Exception {
    in(
        world,
        (rank, group) -> {
          assertThat(group.device().kind()).isEqualTo(KIND);
          ProcessGroup onCpu = rank.distributed().newGroup(o -> o.backend("gloo")).orElseThrow();
          Tensor expected = SmallTraining.ddp(rank, onCpu);
          for (Tensor weights :
              List.of(SmallTraining.ddp(rank, group), SmallTraining.fsdp(rank, group))) {
            assertThat(weights.device()).isEqualTo(group.device());
            assertClose(weights, expected.to(Device.CPU));
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void hooksAScalerZeroAndMixedFsdpLearnAndACheckpointLoads(World kind, @TempDir Path folder)
      throws Exception {
    in(
        kind,
        (rank, world) -> {
          Learner ddp = new Learner(rank, world, world.rank());
          var model =
              DistributedDataParallel.wrap(
                  ddp.net,
                  world,
                  o -> {
                    if (!KIND.equals("cpu")) {
                      o.deviceId(world.device());
                    }
                  });
          model.registerCommHook(BuiltinCommHook.BF16_COMPRESS);
          ddp.prepare(model, DType.FLOAT16);
          ddp.adam = ZeroRedundancyOptimizer.wrap(ddp.adam, world);
          ddp.assertLearns();
          ddp.assertEqualGradients();
          new Checkpointer(world, folder).track("model", model).track("adam", ddp.adam).save(1);

          Learner hooked = new Learner(rank, world, world.rank());
          var withHook = DistributedDataParallel.wrap(hooked.net, world);
          withHook.registerCommHook(bucket -> world.allReduce(bucket.buffer().div_(world.size())));
          hooked.prepare(withHook, null).assertLearns();

          Learner fsdp = new Learner(rank, world, 0);
          Fsdp.fullyShard(fsdp.net, DeviceMesh.of(world), o -> o.paramDtype(DType.BFLOAT16));
          fsdp.prepare(fsdp.net, null).assertLearns();
          new Checkpointer(world, folder).track("model", fsdp.net).track("adam", fsdp.adam).load(1);
          Snapshot loaded = Snapshot.of(Fsdp.fullStateDict(fsdp.net));
          if (world.rank() == 0) {
            assertThat(loaded).isEqualTo(Snapshot.of(ddp.net.stateDict()));
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void theCommonCollectivesWorkOnTheDevice(World kind) throws Exception {
    in(
        kind,
        (rank, world) -> {
          int last = world.size() - 1;
          Tensor own = rank.tensor(new float[] {world.rank() + 1, 10}).to(world.device());
          assertThat(world.allGather(own).get(last).toFloatArray()).containsExactly(last + 1, 10);
          assertThat(world.broadcast(own.clone(), last).toFloatArray())
              .containsExactly(last + 1, 10);
          world.allReduceAsync(own, ReduceOp.AVG).await();
          assertThat(own.toFloatArray()).containsExactly(1 + last / 2f, 10);
          assertThat(world.broadcastObject(world.rank(), last).asLong()).isEqualTo(last);
          world.monitoredBarrier();
          world.barrier();
        });
  }

  @Test
  void everyCollectiveThatTravelsByTheCpuGivesWhatGlooGivesThere() throws Exception {
    assumeTrue(KIND.equals("standin"), "gloo takes this device's tensors itself");
    Map<Integer, Snapshot> expected = new ConcurrentHashMap<>();
    Ranks.inWorld(
        3,
        (rank, options) -> options.device(Device.CPU),
        (rank, world) ->
            expected.put(world.rank(), Snapshot.of(EveryCollective.run(rank, world, false))));
    Ranks.inWorld(
        3,
        (rank, options) -> options.device(device),
        (rank, world) -> {
          assertThat(List.of(world.backend(), world.device())).containsExactly("gloo", device);
          for (boolean async : new boolean[] {false, true}) {
            assertThat(Snapshot.of(EveryCollective.run(rank, world, async)))
                .isEqualTo(expected.get(world.rank()));
          }
        });
  }

  @Test
  void ranksThatShareTheAcceleratorsExchangeOverGloo() {
    needAccelerator();
    int ranks = torch.devices().accelerators().size() + 1;
    probe(torch, "set_local_rank", 0, ranks);
    ProcessGroup plain = torch.distributed().init();
    assertThat(List.of(plain.backend(), plain.device())).containsExactly("gloo", Device.CPU);
    Module net = new Net(torch).to(device);
    if (KIND.equals("cuda")) {
      assertThat(plain.allReduce(torch.ones(1).to(device)).item()).isOne();
    } else {
      assertFails(
          ErrorCode.INVALID_ARGUMENT,
          () -> DistributedDataParallel.wrap(net, plain).forward(torch.ones(64)).sum().item(),
          "o.device(torch.accelerator())");
    }
    torch.distributed().destroy();

    ProcessGroup shared = torch.distributed().init(o -> o.device(device));
    assertThat(List.of(shared.backend(), shared.device())).containsExactly("gloo", device);
  }

  @Test
  void aRankThatNeverComesIsATimeout() throws Exception {
    Ranks.inWorld(
        2,
        (rank, options) -> options.backend("gloo").device(device),
        (rank, world) -> {
          Tensor one = rank.ones(1).to(device);
          world.barrier();
          ProcessGroup hasty =
              rank.distributed().newGroup(o -> o.timeout(Duration.ofSeconds(3))).orElseThrow();
          if (world.rank() == 0) {
            assertFails(ErrorCode.TIMEOUT, () -> hasty.allReduce(one).item(), "rank 1");
          }
        });
  }
}
