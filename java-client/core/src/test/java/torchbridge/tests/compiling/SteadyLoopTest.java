package torchbridge.tests.compiling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.CyclicLR;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.SGD;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import torchbridge.tests.support.Compiling;
import torchbridge.tests.support.SessionTest;

/** A loop that repeats one plan no longer looks for its graph, and must still see any change. */
@Tag("no-lane")
@Tag("long")
@MayLeak
class SteadyLoopTest extends SessionTest {
  /** Enough for the client to send a step as one plan, and for the worker to trust it. */
  private static final int SETTLING_STEPS = 20;

  static Stream<Named<Consumer<Trainee>>> changes() {
    return Stream.of(
        named("eval", it -> it.model.eval()),
        named("a layer's attribute", it -> Value.of(layer(it, "1")).setAttr("p", 0.1)),
        named("a frozen weight", it -> weight(it).requiresGrad_(false)),
        named(
            "a weight's data",
            it -> Value.of(weight(it)).setAttr("data", weight(it).detach().neg())),
        named("another buffer", it -> layer(it, "0").registerBuffer("running_mean", ones(it, 64))),
        named(
            "another parameter", it -> layer(it, "2.out").registerParameter("bias", ones(it, 10))),
        named("a gradient hook", it -> weight(it).registerHook(Tensor::neg)),
        named(
            "a forward hook",
            it ->
                layer(it, "2.out").registerForwardHook((in, out) -> Value.of(out.tensor().neg()))),
        named(
            "a Python hook",
            it -> it.torch.call("models_by_name.double_the_input", Args.of(layer(it, "2")))),
        named(
            "another thread's change",
            it ->
                CompletableFuture.runAsync(
                        () -> {
                          it.model.eval();
                          it.torch.sync();
                        })
                    .join()),
        named("an option", it -> it.optimizer.setOption(0, "nesterov", true)),
        named("no momentum", it -> it.optimizer.setOption(0, "momentum", 0)),
        named(
            "loaded state",
            it ->
                it.optimizer.loadStateDict(
                    it.torch.call("copy.deepcopy", Args.of(it.optimizer.stateDict())))),
        named(
            "cleared state",
            it -> it.torch.call("models_by_name.clear_state", Args.of(it.optimizer))),
        named("cleared gradients", it -> it.optimizer.zeroGrad()),
        named("a loss weight", it -> it.lossWeight = 0.5),
        named("an uncompiled step", Trainee::stepUncompiled),
        named("a smaller batch", it -> it.stepOn(1, 2, 3)),
        named("a bad label", SteadyLoopTest::failAndStartAnew));
  }

  /** Each is a part of the plan that repeats. */
  static Stream<Named<Consumer<Trainee>>> habits() {
    return Stream.of(
        named(
            "decaying a weight",
            it -> {
              Tensor weight = weight(it);
              after(it, () -> it.torch.noGrad(() -> weight.mul_(0.99)));
            }),
        named(
            "replacing a weight's data",
            it -> {
              Tensor weight = weight(it);
              after(it, () -> Value.of(weight).setAttr("data", weight.detach().mul(0.99)));
            }),
        named(
            "replacing a buffer",
            it -> {
              Module norm = layer(it, "0");
              after(it, () -> norm.registerBuffer("running_mean", ones(it, 64)));
            }),
        named(
            "evaluating",
            it ->
                after(
                    it,
                    () -> {
                      it.torch.noGrad(() -> it.model.eval().forward(ones(it, 2, 64)));
                      it.model.train();
                    })),
        named(
            "a schedule whose momentum passes through 0",
            it -> {
              LRScheduler schedule =
                  new CyclicLR(it.optimizer, 0.01, 0.02, o -> o.stepSizeUp(13).baseMomentum(0));
              after(it, schedule::step);
            }));
  }

  private static Module layer(Trainee trainee, String path) {
    return trainee.model.getSubmodule(path);
  }

  private static Tensor weight(Trainee trainee) {
    return ((Linear) layer(trainee, "2.hidden")).weight();
  }

  private static Tensor ones(Trainee trainee, long... shape) {
    return trainee.torch.ones(shape).toDouble();
  }

  private static void after(Trainee trainee, Runnable habit) {
    Consumer<Tensor> read = trainee.afterStep;
    trainee.afterStep =
        loss -> {
          habit.run();
          read.accept(loss);
        };
  }

  private static void failAndStartAnew(Trainee trainee) {
    TorchException thrown =
        assertFails(
            ErrorCode.PYTHON, () -> trainee.stepOn(0, 1, 2, 3, 4, 5, 6, 10), "out of bounds");
    assertThat(thrown.getStackTrace()[0].getLineNumber()).isEqualTo(trainee.lossLine);
    trainee.forgetLosses();
    trainee.model.buffers().forEach(buffer -> buffer.fill_(1));
    trainee.torch.manualSeed(1);
  }

  /** Without this the other tests could pass and never reach the shortcut. */
  @Test
  void aLoopSettles() {
    holdNewHandles();
    Trainee trainee = trainee().compiled(Compiling.QUICK);
    // A busy machine cuts steps in two, and so takes longer.
    for (int tries = 0;
        !torch.call("models_by_name.repeats_a_graph", Args.of()).asBoolean();
        tries++) {
      assertThat(tries).isLessThan(20);
      trainee.steps(SETTLING_STEPS);
    }
  }

  @ParameterizedTest
  @MethodSource("changes")
  void aChangeBetweenTwoStepsIsSeen(Consumer<Trainee> change) {
    assertTrainsAsUncompiled(
        trainee -> {
          trainee.steps(SETTLING_STEPS);
          change.accept(trainee);
          trainee.steps(SETTLING_STEPS);
        });
  }

  @ParameterizedTest
  @MethodSource("habits")
  void aChangeAfterEachStepIsSeen(Consumer<Trainee> habit) {
    assertTrainsAsUncompiled(
        trainee -> {
          habit.accept(trainee);
          trainee.steps(2 * SETTLING_STEPS + 5);
        });
  }

  private Trainee trainee() {
    Trainee trainee = new Trainee(torch, all -> new SGD(all, 0.02, o -> o.momentum(0.5)));
    trainee.afterStep = loss -> assertThat(loss.item()).isFinite();
    return trainee;
  }

  private void assertTrainsAsUncompiled(Consumer<Trainee> program) {
    long runs = Compiling.graphRuns(torch);
    try (Scope all = torch.scope()) {
      List<Trainee> trainees = new ArrayList<>();
      // The compiled one goes first, since a hook on the other would keep its loop from settling.
      for (boolean compiles : new boolean[] {true, false}) {
        Trainee trainee = trainee();
        program.accept(compiles ? trainee.compiled(Compiling.counting(torch)) : trainee);
        trainees.add(trainee);
      }
      trainees.get(0).assertTrainedAs(trainees.get(1));
    }
    assertThat(Compiling.graphRuns(torch) - runs).isGreaterThan(SETTLING_STEPS * 3 / 2);
  }
}
