package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;
import static torchbridge.tests.support.Twin.PARALLEL;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.ZeroRedundancyOptimizer;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.ParameterGroup;
import io.torchbridge.optim.StepLR;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class ZeroTest {
  private static Optimizer adamW(Model net) {
    List<Tensor> rest = new ArrayList<>(net.first.parameters());
    rest.addAll(net.second.parameters());
    ParameterGroup out = AdamW.group(net.out.parameters(), o -> o.weightDecay(0.5));
    return new AdamW(List.of(ParameterGroup.of(rest), out), 0.01);
  }

  @Test
  void itTrainsToItsPythonTwinsWeightsWithPartOfTheState() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          int rank = world.rank();
          for (String twin : List.of("zero", "zero in buckets", "zero in a join")) {
            Model net = new Model(torch, rank, rank, false);
            DistributedDataParallel model = DistributedDataParallel.wrap(net, world);
            ZeroRedundancyOptimizer zero =
                ZeroRedundancyOptimizer.wrap(
                    adamW(net), world, o -> o.parametersAsBucketView(twin.endsWith("buckets")));
            Value inBuckets =
                torch.call("builtins.getattr", Args.of(zero, "parameters_as_bucket_view"));
            assertThat(inBuckets.asBoolean()).as(twin).isEqualTo(twin.endsWith("buckets"));
            if (twin.endsWith("join")) {
              model.join(o -> o.include(zero), () -> Model.fit(model, zero, rank == 0 ? 5 : 3));
            } else {
              Model.fit(model, zero);
            }
            PARALLEL.assertSame(twin, rank, 2, net.stateDict());
          }
          takesOverInMidRunAndConsolidates(torch, world);
        });
  }

  private static void takesOverInMidRunAndConsolidates(Torch torch, ProcessGroup world) {
    Model net = new Model(torch, world.rank(), world.rank(), false);
    DistributedDataParallel model = DistributedDataParallel.wrap(net, world);
    Optimizer plain = adamW(net);
    Model.fit(model, plain, 2);
    Snapshot whole = torch.scope(() -> moment(plain.stateDict(), 9));
    ZeroRedundancyOptimizer zero = ZeroRedundancyOptimizer.wrap(plain, world);
    assertFails(ErrorCode.RELEASED_HANDLE, plain::zeroGrad);

    zero.consolidateStateDict(1);
    if (world.rank() == 1) {
      assertThat(moment(zero.stateDict(), 9)).isEqualTo(whole);
    }
    Value local = torch.call("builtins.getattr", Args.of(zero, "optim"));
    long held = local.attr("state").call("__len__", Args.of()).asLong();
    assertThat(held).isBetween(1L, 9L);
    assertThat(world.allReduce(torch.tensor(held)).itemLong()).isEqualTo(10);
    Model.fit(model, zero, Model.STEPS - 2);
    PARALLEL.assertSame("zero", world.rank(), 2, net.stateDict());
  }

  private static Snapshot moment(Value state, int parameter) {
    return Snapshot.of(Map.of("", state.get("state").get(parameter).get("exp_avg").tensor()));
  }

  @Test
  void anOptimizerWithASchedulerIsRefusedAndStaysOpen() {
    try (Torch torch = SharedService.connect()) {
      ProcessGroup world = torch.distributed().init();
      Optimizer plain = adamW(new Model(torch, 0, 0, false));
      new StepLR(plain, 1).close();
      assertFails(
          ErrorCode.INVALID_ARGUMENT,
          () -> ZeroRedundancyOptimizer.wrap(plain, world),
          "scheduler");
      assertThat(plain.learningRate()).isEqualTo(0.01);
    }
  }
}
