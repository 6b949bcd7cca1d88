package torchbridge.tests.compiling;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;
import static torchbridge.tests.support.Compiling.QUICK;
import static torchbridge.tests.support.Compiling.assertSameState;
import static torchbridge.tests.support.Compiling.counting;
import static torchbridge.tests.support.Compiling.graphRuns;
import static torchbridge.tests.support.Compiling.graphs;

import io.torchbridge.CompiledStep;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.LambdaLR;
import io.torchbridge.optim.OneCycleLR;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.RMSprop;
import io.torchbridge.optim.SGD;
import io.torchbridge.optim.StepLR;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;

/** A step is one graph, and trains as its uncompiled twin does. */
@Tag("no-lane")
@MayLeak
class CompiledStepTest extends SessionTest {
  private static Optimizer adam(List<Tensor> parameters) {
    return new Adam(parameters, 0.01);
  }

  static Stream<Named<Function<List<Tensor>, Optimizer>>> optimizers() {
    return Stream.of(
        named("SGD", all -> new SGD(all, 0.1)),
        named("dampened SGD", all -> new SGD(all, 0.1, o -> o.momentum(0.9).dampening(0.2))),
        named(
            "fused Nesterov",
            all -> new SGD(all, 0.1, o -> o.momentum(0.9).nesterov(true).fused(true))),
        named("AMSGrad", all -> new Adam(all, 0.01, o -> o.amsgrad(true).weightDecay(0.1))),
        named("fused Adam", all -> new Adam(all, 0.01, o -> o.fused(true))),
        named("AdamW", all -> new AdamW(all, 0.01, o -> o.foreach(true).maximize(true))));
  }

  /** Runs the program on an uncompiled trainee, and then on a compiled one. */
  private void assertTrainsAsUncompiled(
      Function<List<Tensor>, Optimizer> optimizer, boolean isWhole, Consumer<Trainee> program) {
    Trainee expected = new Trainee(torch, optimizer);
    program.accept(expected);
    Tensor nextDraw = torch.rand(1);
    Trainee actual =
        new Trainee(torch, optimizer).compiled(counting(torch).andThen(o -> o.fullgraph(isWhole)));
    program.accept(actual);
    assertClose(torch.rand(1), nextDraw);
    actual.assertTrainedAs(expected);
  }

  @Test
  void aStepIsOneGraphAndMakesNoRoundTrip() {
    // An outermost scope waits at its end if its work is new.
    holdNewHandles();
    assertTrainsAsUncompiled(
        CompiledStepTest::adam,
        true,
        trainee -> {
          LRScheduler schedule = new StepLR(trainee.optimizer, 3, o -> o.gamma(0.5));
          trainee.steps(4);
          long roundTrips = torch.stats().roundTrips();
          for (int i = 0; i < 6; i++) {
            trainee.steps(1);
            schedule.step();
          }
          // The last batch is smaller.
          trainee.stepOn(1, 2, 3);
          assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips);
        });
    assertThat(graphs(torch)).isEqualTo(1);
    assertThat(graphRuns(torch)).isBetween(7L, 9L);
  }

  @ParameterizedTest
  @MethodSource("optimizers")
  @Tag("long")
  void aScheduleOfRateAndMomentumNeedsNoNewGraph(Function<List<Tensor>, Optimizer> optimizer) {
    assertTrainsAsUncompiled(
        optimizer,
        true,
        trainee -> {
          LRScheduler schedule = new OneCycleLR(trainee.optimizer, 0.05, 13);
          for (int i = 0; i < 12; i++) {
            trainee.steps(1);
            schedule.step();
          }
        });
    assertThat(graphs(torch)).isEqualTo(1);
    assertThat(graphRuns(torch)).isBetween(9L, 11L);
  }

  @Test
  @Tag("long")
  void aChangingLossWeightCostsAtMostTwoGraphs() {
    assertTrainsAsUncompiled(
        CompiledStepTest::adam,
        true,
        trainee -> {
          trainee.steps(4);
          for (double weight : new double[] {0.9, 0.8, 0.7, 0, 1, -2, 0.3, 0.2, 0.1, 1e-3}) {
            trainee.lossWeight = weight;
            trainee.steps(1);
          }
        });
    assertThat(graphs(torch)).isBetween(1L, 2L);
    assertThat(graphRuns(torch)).isGreaterThanOrEqualTo(9);
  }

  @Test
  @Tag("long")
  void eagerStepsAndCheckpointsMixWithCompiledOnes(@TempDir Path folder) {
    Path weights = folder.resolve("weights.pt");
    Path state = folder.resolve("state.pt");
    assertTrainsAsUncompiled(
        CompiledStepTest::adam,
        true,
        trainee -> {
          trainee.steps(4);
          trainee.stepUncompiled();
          trainee.steps(1);
          torch.save(trainee.model.stateDict(), weights);
          torch.save(trainee.optimizer.stateDict(), state);
          trainee.steps(2);
          trainee.model.loadStateDict(torch.load(weights));
          trainee.optimizer.loadStateDict(torch.load(state));
          trainee.steps(2);
          trainee.stepUncompiled();
          trainee.steps(1);
        });
    assertThat(graphs(torch)).isEqualTo(1);
    assertThat(graphRuns(torch)).isBetween(7L, 9L);
  }

  @Test
  @Tag("long")
  void anotherOptimizerRunsAfterTheGraph() {
    assertTrainsAsUncompiled(all -> new RMSprop(all, 0.001), false, trainee -> trainee.steps(8));
    assertThat(graphs(torch)).isEqualTo(1);
    assertThat(graphRuns(torch)).isBetween(5L, 7L);
  }

  @Test
  @Tag("long")
  void aStepMayTrainTwoModelsWithOptionsReadAndSetInBetween() {
    List<Module> models = new ArrayList<>();
    for (boolean compiles : new boolean[] {false, true}) {
      torch.manualSeed(0);
      Module maker = new Linear(torch, 3, 3);
      Module critic = new Linear(torch, 3, 1);
      Optimizer making = new SGD(maker.parameters(), 0.1);
      Optimizer judging = new SGD(critic.parameters(), 0.1, o -> o.momentum(0.5));
      Function<Tensor[], Tensor> step =
          inputs -> {
            Tensor made = maker.forward(inputs[0]);
            judging.zeroGrad();
            critic.forward(made.detach()).square().mean().backward();
            judging.step();
            making.setLearningRate(making.learningRate() * 0.9);
            return making.step(
                () -> {
                  making.zeroGrad();
                  Tensor loss = critic.forward(made).tanh().mean();
                  loss.backward();
                  return loss;
                });
          };
      Function<Tensor[], Tensor> run = compiles ? torch.compileStep(step, QUICK)::run : step;
      for (int i = 0; i < 6; i++) {
        run.apply(new Tensor[] {torch.randn(4, 3)}).close();
      }
      models.add(new Sequential(torch, maker, critic));
    }
    assertSameState(models.get(1), models.get(0));
    assertThat(graphs(torch)).isPositive();
  }

  @Test
  @Tag("long")
  void decodingWithAStaticCacheIsOneGraph() {
    Decoder expected = new Decoder(torch);
    torch.manualSeed(0);
    Decoder actual = new Decoder(torch);
    Module compiled = torch.compile(actual, counting(torch).andThen(o -> o.fullgraph(true)));
    assertThat(Decoder.decode(compiled)).isEqualTo(Decoder.decode(expected));
    assertClose(actual.keys, expected.keys);
    assertThat(graphs(torch)).isEqualTo(1);
    assertThat(graphRuns(torch)).isBetween(Decoder.LENGTH - 3L, Decoder.LENGTH - 1L);
  }

  @Test
  @Tag("long")
  void aStepThatSetsAGradientGivesWhatTheUncompiledStepGives() {
    List<Tensor> traces = new ArrayList<>();
    for (boolean compiles : List.of(false, true)) {
      Tensor weight = torch.ones(2).requiresGrad_(true);
      Optimizer sgd = new SGD(List.of(weight), 0.5);
      Function<Tensor[], Tensor> step =
          inputs -> {
            weight.setGrad(inputs[0].mul(2));
            sgd.step();
            return weight.detach().mul(inputs[0]);
          };
      Function<Tensor[], Tensor> run = compiles ? torch.compileStep(step, QUICK)::run : step;
      List<Tensor> trace = new ArrayList<>();
      for (int i = 1; i <= 5; i++) {
        trace.add(run.apply(new Tensor[] {torch.ones(2).mul(i)}));
        trace.add(weight.grad().clone());
      }
      assertThat(weight.toFloatArray()).containsExactly(-14, -14);
      traces.add(torch.stack(trace));
    }
    assertThat(graphs(torch)).isPositive();
    assertClose(traces.get(1), traces.get(0));
  }

  @Test
  @Tag("long")
  void aStepMayHoldModesASchedulerAScalerAndACompiledModule() {
    List<Module> models = new ArrayList<>();
    for (boolean compiles : new boolean[] {false, true}) {
      torch.manualSeed(0);
      Net net = new Net(torch);
      Module model = compiles ? torch.compile(net, QUICK) : net;
      Tensor weight = net.parameters().get(0);
      Tensor average = net.registerBuffer("average", torch.zerosLike(weight));
      Optimizer adam = new Adam(net.parameters(), 0.01);
      LRScheduler schedule = new LambdaLR(adam, step -> 1.0 / (1 + step));
      GradScaler scaler = new GradScaler(torch, Device.CPU);
      int[] hookRuns = {0};
      weight.registerHook(gradient -> gradient.mul(++hookRuns[0]));
      Function<Tensor[], Tensor> step =
          inputs -> {
            Tensor out = torch.autocast(Device.CPU, DType.BFLOAT16, () -> model.forward(inputs[0]));
            adam.zeroGrad();
            scaler.scale(out.toFloat().square().mean()).backward();
            scaler.step(adam);
            scaler.update();
            schedule.step();
            torch.noGrad(() -> average.mul_(0.5).add_(weight).add_(weight.grad()));
            return out;
          };
      Function<Tensor[], Tensor> run = compiles ? torch.compileStep(step, QUICK)::run : step;
      for (int i = 1; i <= 5; i++) {
        assertThat(run.apply(new Tensor[] {torch.randn(4, 64)}).dtype()).isEqualTo(DType.BFLOAT16);
        torch.sync();
        assertThat(hookRuns[0]).isEqualTo(i);
      }
      assertThat(average.requiresGrad()).isFalse();
      models.add(net);
    }
    assertSameState(models.get(1), models.get(0));
  }

  @Test
  @Tag("long")
  void aStepMayReturnSeveralTensorsWithNoRoundTrip() {
    CompiledStep step = torch.compileStep(in -> List.of(in[0].sum(), in[0].neg(), in[0]), QUICK);
    holdNewHandles();
    assertThat(step.run(torch.ones(2)).item()).isEqualTo(2);
    Tensor x = torch.ones(2);
    for (int i = 0; i < 4; i++) {
      step.runAll(x);
    }
    assertThat(graphs(torch)).isPositive();
    long handles = liveHandles();
    long roundTrips = torch.stats().roundTrips();
    x.mul_(3);
    List<Tensor> results = step.runAll(x);
    assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips);
    assertThat(liveHandles()).isEqualTo(handles + 3);
    assertThat(torch.hstack(results).toFloatArray()).containsExactly(6, -3, -3, 3, 3);

    CompiledStep single = torch.compileStep(in -> in[0].sum(), QUICK);
    for (int i = 0; i < 3; i++) {
      assertThat(single.runAll(x).stream().map(Tensor::item)).containsExactly(6.0);
    }
    CompiledStep varying = torch.compileStep(in -> in[0].unbind(), QUICK);
    for (int size : new int[] {2, 2, 2, 3, 1, 3, 3, 1, 1, 2}) {
      assertThat(varying.runAll(torch.ones(size).mul(size)).stream().map(Tensor::item))
          .hasSize(size)
          .containsOnly((double) size);
    }
    assertFails(ErrorCode.WRONG_TYPE, torch.compileStep(in -> List.of(), QUICK)::run, "empty list");
    assertFails(
        ErrorCode.WRONG_TYPE, torch.compileStep(in -> 1.5, QUICK)::run, "returned a Double");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> step.runAll(x, null), "input 1");
  }
}
