package torchbridge.tests.compiling;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Compiling.graphs;

import io.torchbridge.Args;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.RMSprop;
import io.torchbridge.optim.SGD;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** Programs that a graph could easily get wrong. aot_eager rewrites graphs as inductor does. */
@Tag("no-lane")
@Tag("long")
class HardCasesTest extends SessionTest {
  private interface Step {
    Tensor run(Tensor... inputs);
  }

  private boolean compiles;
  private int call;

  private Step step(Function<Tensor[], Tensor> body) {
    return compiles ? torch.compileStep(body, o -> o.backend("aot_eager"))::run : body::apply;
  }

  /** The supplier sets a loop up, and gives what to look at after each call. */
  private void assertAsUncompiled(Supplier<IntFunction<Tensor>> setUp) {
    holdNewHandles();
    List<List<Tensor>> seen = List.of(new ArrayList<>(), new ArrayList<>());
    for (int way = 0; way < 2; way++) {
      compiles = way == 1;
      torch.manualSeed(0);
      IntFunction<Tensor> loop = setUp.get();
      for (call = 0; call < 8; call++) {
        seen.get(way).add(loop.apply(call).detach().clone());
      }
    }
    assertClose(seen.get(1), seen.get(0));
  }

  private static Tensor learn(Optimizer optimizer, Tensor loss) {
    optimizer.zeroGrad();
    loss.backward();
    optimizer.step();
    return loss;
  }

  @Test
  void anotherThreadMayReleaseATensorDuringADdpStep() {
    ProcessGroup world = torch.distributed().init(torch.distributed().hashStore(), 0, 1);
    assertAsUncompiled(
        () -> {
          Module model = DistributedDataParallel.wrap(new Linear(torch, 2, 1), world);
          Optimizer sgd = new SGD(model.parameters(), 0.1);
          Tensor unrelated = torch.ones(3).keep();
          Step step =
              step(
                  in -> {
                    Tensor output = model.forward(in[0]);
                    if (call == 6) {
                      CompletableFuture.runAsync(unrelated::close)
                          .orTimeout(30, TimeUnit.SECONDS)
                          .join();
                    }
                    return learn(sgd, output.square().sum());
                  });
          return i -> step.run(torch.ones(1, 2));
        });
    assertThat(graphs(torch)).isPositive();
  }

  @Test
  @SuppressWarnings("MustBeClosedChecker")
  void anotherThreadMayLeaveAModeDuringABody() {
    ExecutorService other = Executors.newSingleThreadExecutor();
    try {
      assertAsUncompiled(
          () -> {
            Mode[] mode = new Mode[1];
            Step step =
                step(
                    in -> {
                      Tensor sum = in[0].add(1);
                      runOn(other, mode[0]::close);
                      return sum.mul(2);
                    });
            return i -> {
              runOn(
                  other,
                  () -> {
                    mode[0] = torch.noGrad();
                    assertThat(torch.ones(1).item()).isEqualTo(1);
                  });
              return step.run(torch.ones(1).mul(i));
            };
          });
    } finally {
      other.shutdownNow();
    }
  }

  private static void runOn(ExecutorService thread, Runnable task) {
    CompletableFuture.runAsync(task, thread).orTimeout(30, TimeUnit.SECONDS).join();
  }

  @Test
  void aViewThatIsWrittenToMayMoveWithinAnotherInput() {
    assertAsUncompiled(
        () -> {
          Tensor cache = torch.zeros(8, 1);
          Step row = step(in -> cache.mul(in[0].add_(1).sum()));
          Step overlapping = step(in -> in[1].mul(in[0].add_(100).sum()));
          return i -> {
            Tensor base = torch.arange(12).toFloat();
            Tensor product = overlapping.run(base.narrow(0, i, 3), base.narrow(0, i + 1, 3));
            return torch.cat(List.of(row.run(cache.get(i)).flatten(), product, base));
          };
        });
  }

  @Test
  void aResultOutsideTheLossGetsNoGradient() {
    Tensor weight = torch.zeros(2).requiresGrad_(true);
    var step =
        torch.compileStep(
            in -> {
              Tensor loss = weight.mul(in[0]).sum();
              // Its slope at zero is infinite, so a gradient of zero would make a NaN.
              Tensor metric = weight.mul(weight).sum().sqrt();
              weight.setGrad(null);
              loss.backward();
              return List.of(loss, metric);
            },
            o -> o.backend("aot_eager"));
    Linear used = new Linear(torch, 2, 1);
    Linear unused = new Linear(torch, 2, 1);
    Module heads =
        new Module(torch) {
          @Override
          protected Value compute(Args args) {
            Tensor x = args.get(0).tensor();
            return Value.of(List.of(used.forward(x), unused.forward(x)));
          }
        };
    Module compiled = torch.compile(heads, o -> o.backend("aot_eager"));
    for (int i = 0; i < 6; i++) {
      assertThat(step.runAll(torch.ones(2))).hasSize(2);
      assertThat(weight.grad().toFloatArray()).containsExactly(1, 1);
      compiled.forward(Args.of(torch.ones(2))).get(0).tensor().sum().backward();
      assertThat(used.bias().grad().item()).isEqualTo(i + 1);
      assertThat(unused.bias().grad()).isNull();
    }
    assertThat(graphs(torch)).isPositive();
  }

  @Test
  void twoBackwardPassesMayShareAForward() {
    assertAsUncompiled(
        () -> {
          Module maker = new Linear(torch, 2, 2);
          Module critic = new Linear(torch, 2, 1);
          Optimizer making = new RMSprop(maker.parameters(), 0.01);
          Optimizer judging = new RMSprop(critic.parameters(), 0.01);
          Step step =
              step(
                  in -> {
                    Tensor made = maker.forward(in[0]).tanh();
                    learn(judging, critic.forward(made.detach()).sigmoid().sum());
                    return learn(making, critic.forward(made).sigmoid().sum());
                  });
          return i -> step.run(torch.ones(1, 2));
        });
  }

  @Test
  void aChangingNumberIsNotCastToANarrowScalarsDtype() {
    assertAsUncompiled(
        () -> {
          Step halves = step(in -> in[0].sum().mul(65536.0 + 64 * call).toFloat());
          Step bytes = step(in -> in[0].max().div(255 + call));
          return i ->
              torch.stack(
                  List.of(
                      halves.run(torch.ones(1).mul(0.01).toHalf()),
                      bytes.run(torch.ones(2).mul(100).toByte())));
        });
  }

  @Test
  void sizesThatDependOnValuesMayComeToBroadcast() {
    assertAsUncompiled(
        () -> {
          Step step = step(in -> in[0].maskedSelect(in[1]).add(in[0].maskedSelect(in[2])).sum());
          Tensor counts = torch.arange(4);
          return i -> step.run(counts.toFloat().add(1), counts.lt(3), counts.lt(i < 5 ? 3 : 1));
        });
  }

  @Test
  void aLearningRateThatIsATensorMayChangeInTheStep() {
    assertAsUncompiled(
        () -> {
          Tensor weight = torch.zeros(1).requiresGrad_(true);
          Tensor rate = torch.tensor(1.0);
          Optimizer sgd = new SGD(List.of(weight), 0.1);
          sgd.setOption(0, "lr", rate);
          Step step =
              step(
                  in -> {
                    rate.mul_(0.5);
                    return learn(sgd, weight.mul(in[0]).sum());
                  });
          return i -> step.run(torch.ones(1));
        });
  }

  @Test
  void aChangingNumberInAForwardCostsAtMostTwoGraphs() {
    assertAsUncompiled(
        () -> {
          Tensor weight = torch.ones(3).requiresGrad_(true);
          Step step =
              step(in -> weight.mul(in[0]).clampMax(0.1 * call + 0.1).pow(0.1 * call + 0.1));
          return i -> step.run(torch.ones(3));
        });
    assertThat(graphs(torch)).isBetween(1L, 2L);
  }
}
