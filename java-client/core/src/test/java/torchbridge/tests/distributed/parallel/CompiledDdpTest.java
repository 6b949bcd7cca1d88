package torchbridge.tests.distributed.parallel;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static torchbridge.tests.support.Compiling.QUICK;
import static torchbridge.tests.support.Compiling.assertSameState;
import static torchbridge.tests.support.Compiling.graphs;

import io.torchbridge.CompiledStep;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.Ranks;

@Tag("no-lane")
@Tag("long")
class CompiledDdpTest {
  private enum Compiled {
    NOTHING,
    INSIDE,
    AROUND,
    STEP
  }

  @Test
  void ranksThatCompileAtDifferentStepsTrainAsUncompiledOnes() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Module expected = train(torch, world, Compiled.NOTHING);
          for (Compiled what : new Compiled[] {Compiled.INSIDE, Compiled.AROUND, Compiled.STEP}) {
            long before = graphs(torch);
            assertSameState(train(torch, world, what), expected);
            assertThat(graphs(torch)).as("graphs with %s", what).isGreaterThan(before);
          }
        });
  }

  @Test
  void aStepIsTwoGraphsAndOneRankAloneMayCompileIt() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Module expected = train(torch, world, Compiled.NOTHING);
          boolean compiles = world.rank() == 0;
          assertSameState(
              train(torch, world, compiles ? Compiled.STEP : Compiled.NOTHING), expected);
          assertThat(graphs(torch)).isEqualTo(compiles ? 2 : 0);
        });
  }

  @Test
  void aCollectiveInsideAStepRunsAtEachCall() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          CompiledStep step =
              torch.compileStep(
                  inputs -> {
                    Tensor total = inputs[0].mul(world.rank() + 1);
                    world.allReduce(total);
                    return total.neg();
                  },
                  QUICK);
          for (int i = 0; i < 5; i++) {
            assertThat(step.run(torch.tensor(new float[] {i + 1})).item()).isEqualTo(-3 * (i + 1));
          }
          assertThat(graphs(torch)).isEqualTo(2);
        });
  }

  @Test
  void aStepThatFailsOnOneRankEndsBoth() {
    assertThatThrownBy(
            () ->
                Ranks.inWorld(
                    2,
                    (torch, world) -> {
                      Module model = DistributedDataParallel.wrap(new Net(torch), world);
                      Optimizer sgd = new SGD(model.parameters(), 0.1);
                      CompiledStep step =
                          torch.compileStep(
                              inputs -> step(model, sgd, inputs[0].indexSelect(0, inputs[1])),
                              QUICK);
                      for (int i = 0; i < 6; i++) {
                        long row = i == 5 && world.rank() == 1 ? 99 : 0;
                        step.run(torch.randn(4, 64), torch.tensor(new long[] {row})).item();
                      }
                    }))
        .cause()
        .isInstanceOf(TorchException.class)
        .hasMessageMatching("(?s).*(out of step|by peer).*");
  }

  @Test
  void aShardedModuleTrainsAsAnUncompiledOne() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          DeviceMesh mesh = DeviceMesh.of(world);
          List<Tensor> losses = new ArrayList<>();
          for (boolean compiles : new boolean[] {false, true}) {
            torch.manualSeed(0);
            Net net = Fsdp.fullyShard(new Net(torch), mesh);
            Module model = compiles ? torch.compile(net, o -> o.backend("aot_eager")) : net;
            Optimizer sgd = new SGD(net.parameters(), 0.1);
            Tensor x = torch.randn(4, 64).add(world.rank());
            losses.add(torch.stack(Stream.generate(() -> step(model, sgd, x)).limit(4).toList()));
          }
          assertClose(losses.get(1), losses.get(0));
          assertThat(graphs(torch)).isEqualTo(1);
        });
  }

  @Test
  void aCompiledOptimizerStepReshardsWhatStayedGathered() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          DeviceMesh mesh = DeviceMesh.of(world);
          List<Tensor> losses = new ArrayList<>();
          for (boolean compiles : new boolean[] {false, true}) {
            torch.manualSeed(0);
            Net net = Fsdp.fullyShard(new Net(torch), mesh);
            Fsdp.setReshardAfterBackward(net, false);
            Optimizer sgd = new SGD(net.parameters(), 0.1);
            Function<Tensor[], Tensor> update =
                inputs -> {
                  sgd.step();
                  sgd.zeroGrad();
                  return inputs[0].clone();
                };
            Function<Tensor[], Tensor> run =
                compiles ? torch.compileStep(update, QUICK)::run : update;
            Tensor x = torch.randn(4, 64).add(world.rank());
            List<Tensor> trace = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
              Tensor loss = net.forward(x).square().mean();
              loss.backward();
              trace.add(run.apply(new Tensor[] {loss.detach()}));
            }
            losses.add(torch.stack(trace));
          }
          assertClose(losses.get(1), losses.get(0));
        });
  }

  private static Module train(Torch torch, ProcessGroup world, Compiled what) {
    torch.manualSeed(world.rank());
    Net net = new Net(torch);
    Module inner = what == Compiled.INSIDE ? torch.compile(net, QUICK) : net;
    Module ddp = DistributedDataParallel.wrap(inner, world);
    Module model = what == Compiled.AROUND ? torch.compile(ddp, QUICK) : ddp;
    Optimizer sgd = new SGD(model.parameters(), 0.1, o -> o.momentum(0.5));
    Function<Tensor[], Tensor> step = inputs -> step(model, sgd, inputs[0]);
    Function<Tensor[], Tensor> run =
        what == Compiled.STEP ? torch.compileStep(step, QUICK)::run : step;
    long roundTrips = 0;
    for (int i = 0; i < 8; i++) {
      roundTrips = i == 6 ? torch.stats().roundTrips() : roundTrips;
      int batch = world.rank() == 1 && i == 3 ? 3 : 4;
      run.apply(new Tensor[] {torch.randn(batch, 64)}).close();
    }
    assertThat(torch.stats().roundTrips()).as("round trips with %s", what).isEqualTo(roundTrips);
    return net;
  }

  private static Tensor step(Module model, Optimizer optimizer, Tensor x) {
    Tensor loss = model.forward(x).square().mean();
    optimizer.zeroGrad();
    loss.backward();
    optimizer.step();
    return loss;
  }
}
