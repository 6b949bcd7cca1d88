package torchbridge.tests.autograd;

import static io.torchbridge.ErrorCode.CALLBACK;
import static io.torchbridge.ErrorCode.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.SparseAdam;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.Warnings;

class AutogradTest extends SessionTest {
  private Tensor leaf(float... values) {
    return torch.tensor(values).requiresGrad_(true);
  }

  @Test
  void gradGivesHigherDerivativesWithoutWaitingOrAccumulating() {
    Tensor x = leaf(2);
    long roundTrips = torch.stats().roundTrips();
    Tensor first = torch.autograd().grad(x.pow(4), x, o -> o.createGraph(true));
    Tensor second = torch.autograd().grad(first, x, o -> o.createGraph(true));
    Tensor third = torch.autograd().grad(second, x);
    assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips);
    assertThat(List.of(first.item(), second.item(), third.item())).containsExactly(32., 48., 48.);
    assertThat(x.grad()).isNull();
  }

  @Test
  void gradTakesSeveralOutputsAndInputs() {
    Tensor a = leaf(1, 2);
    Tensor b = leaf(3, 4);
    Tensor weights = torch.tensor(new float[] {1, 10});
    List<Tensor> gradients =
        torch
            .autograd()
            .grad(List.of(a.mul(b), a.neg()), List.of(a, b), o -> o.gradOutputs(weights, weights));
    assertThat(gradients.get(0).toFloatArray()).containsExactly(2, 30);
    assertThat(gradients.get(1).toFloatArray()).containsExactly(1, 20);

    Tensor rows =
        torch.autograd().grad(a.mul(b), a, o -> o.gradOutputs(torch.eye(2)).isGradsBatched(true));
    assertThat(rows.toFloatArray()).containsExactly(3, 0, 0, 4);
  }

  @Test
  void anUnusedInputIsAnErrorOrNullOrZeros() {
    Tensor used = leaf(1);
    List<Tensor> both = List.of(used, leaf(1));
    assertThat(torch.autograd().grad(used.mul(2), both, o -> o.allowUnused(true)).get(1)).isNull();
    assertThat(
            torch.autograd().grad(used.mul(2), both, o -> o.materializeGrads(true)).get(1).item())
        .isZero();
    assertFails(PYTHON, () -> torch.autograd().grad(used.mul(2), both).get(0).item(), "unused");
  }

  @Test
  void aGraphServesTwiceOnlyIfRetained() {
    Tensor x = leaf(3);
    Tensor y = x.square();
    y.backward(o -> o.retainGraph(true));
    y.backward(o -> o.gradient(torch.tensor(new float[] {10})));
    assertThat(x.grad().item()).isEqualTo(66);
    assertFails(
        PYTHON,
        () -> {
          y.backward();
          torch.sync();
        },
        "a second time");
  }

  @Test
  void backwardCanCreateAGraphAndChooseItsInputs() {
    Tensor x = leaf(3);
    Tensor other = leaf(2);
    x.square().mul(other).backward(o -> o.createGraph(true).inputs(List.of(x)));
    assertThat(other.grad()).isNull();
    assertThat(torch.autograd().grad(x.grad(), other).item()).isEqualTo(6);
  }

  @Test
  void aGradientCanBeSetAndCleared() {
    Tensor x = leaf(1, 2);
    x.setGrad(torch.tensor(new float[] {10, 20}));
    x.sum().backward();
    assertThat(x.grad().toFloatArray()).containsExactly(11, 21);
    x.setGrad(null);
    assertThat(x.grad()).isNull();
    x.setGrad(torch.ones(3));
    assertFails(PYTHON, torch::sync, "size");
  }

  @Test
  @Tag("no-lane")
  void sparseGradientsTrainAsInPython() {
    Oracle pytorch =
        new Oracle(
            """
            torch.manual_seed(0)
            table = nn.Embedding(6, 2, sparse=True)
            table(torch.tensor([4, 1, 4])).square().sum().backward()
            show("gradient", table.weight.grad)
            torch.optim.SparseAdam(table.parameters(), 0.1).step()
            show("weight", table.weight)
            """);
    torch.manualSeed(0);
    Embedding table = new Embedding(torch, 6, 2, o -> o.sparse(true));
    table.forward(torch.tensor(new long[] {4, 1, 4})).square().sum().backward();
    Tensor gradient = table.weight().grad();
    assertThat(gradient.isSparse()).isTrue();
    assertThat(gradient.coalesce().indices().toLongArray()).containsExactly(1, 4);
    pytorch.assertSame("gradient", gradient);
    new SparseAdam(table.parameters(), 0.1).step();
    pytorch.assertSame("weight", table.weight());
  }

  @Test
  void inferenceModeHoldsForItsBlockAndItsThread() {
    Tensor x = leaf(1);
    try (Mode mode = torch.inferenceMode()) {
      assertThat(CompletableFuture.supplyAsync(() -> x.mul(2).requiresGrad()).join()).isTrue();
      assertThat(x.mul(2).isInference()).isTrue();
      assertThat(torch.tensor(new float[] {5}).toFloatArray()).containsExactly(5);
    }
    assertThat(x.mul(2).requiresGrad()).isTrue();
    assertThat(torch.inferenceMode(() -> x.mul(2)).requiresGrad()).isFalse();
    for (boolean enabled : new boolean[] {false, true}) {
      try (Mode mode = torch.setGradEnabled(enabled)) {
        assertThat(x.mul(2).requiresGrad()).isEqualTo(enabled);
      }
    }
  }

  @Test
  void anomalyDetectionNamesTheFunctionThatMadeNaN() {
    Runnable makeNaN =
        () -> {
          leaf(-1).sqrt().backward();
          torch.sync();
        };
    assertFails(PYTHON, () -> torch.autograd().detectAnomaly(makeNaN), "SqrtBackward0", "nan");
    assertThat(torch.isAnomalyEnabled()).isFalse();
    makeNaN.run();
    torch.autograd().setDetectAnomaly(true);
    assertFails(PYTHON, makeNaN::run, "SqrtBackward0");
  }

  @Test
  void anomalyDetectionNamesTheJavaLineOfTheForwardOpInALoopToo() {
    torch.autograd().setDetectAnomaly(true);
    int[] line = {0};
    DoubleConsumer step =
        value -> {
          try (Scope scope = torch.scope()) {
            Tensor scaled = leaf((float) value).mul(2);
            line[0] = new Throwable().getStackTrace()[0].getLineNumber() + 1;
            Tensor root = scaled.sqrt();
            root.add(1).sum().backward();
            torch.sync();
          }
        };
    List<String> logged =
        Warnings.during(
            () -> {
              for (double value : new double[] {-1, 1, 2, 3, 4, 5, -1}) {
                if (value > 0) {
                  step.accept(value);
                  continue;
                }
                String message = assertFails(PYTHON, () -> step.accept(value)).getMessage();
                assertThat(message.lines()).hasSize(2);
                assertThat(message).contains("SqrtBackward0", "AutogradTest.java:" + line[0] + ")");
              }
            });
    assertThat(logged).noneMatch(text -> text.contains("File \""));
  }

  @Test
  void anomalyDetectionShowsTheLinesOfAPythonModelBelowTheJavaOne() {
    Module model = torch.call("models_by_name.Root", Args.of()).module();
    Runnable step =
        () -> {
          model.forward(leaf(-1)).backward();
          torch.sync();
        };
    String message = assertFails(PYTHON, () -> torch.autograd().detectAnomaly(step)).getMessage();
    assertThat(message).containsSubsequence("AutogradTest.java:", "models_by_name.py", "x.sqrt()");
    assertThat(message.lines()).hasSize(4);
  }

  @Test
  void jacobianAndHessianDifferentiateALambda() {
    Tensor x = torch.tensor(new float[] {1, 2});
    assertThat(torch.autograd().jacobian(t -> t.square(), x).toFloatArray())
        .containsExactly(2, 0, 0, 4);
    assertThat(torch.autograd().hessian(t -> t.prod(), x).toFloatArray())
        .containsExactly(0, 1, 1, 0);
  }

  @Test
  void aCheckpointRecomputesToTheSameGradientsWithTheSameDropout() {
    Module javaLayer =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            return x.tanh();
          }
        };
    Module model =
        new Sequential(torch, new Linear(torch, 64, 8), javaLayer, new Dropout(torch, 0.5));
    Tensor x = torch.randn(4, 64);
    AtomicInteger runs = new AtomicInteger();
    UnaryOperator<Tensor> counted =
        input -> {
          runs.incrementAndGet();
          return model.forward(input);
        };
    float[] plain = firstGradient(model, () -> model.forward(x));
    long handles = settledHandles();
    assertThat(firstGradient(model, () -> torch.autograd().checkpoint(model, x))).isEqualTo(plain);
    assertThat(firstGradient(model, () -> torch.autograd().checkpoint(counted, x)))
        .isEqualTo(plain);
    assertThat(runs).hasValue(2);
    assertThat(liveHandles()).isEqualTo(handles);
  }

  private float[] firstGradient(Module model, Supplier<Tensor> forward) {
    try (Scope scope = torch.scope()) {
      torch.manualSeed(0);
      model.zeroGrad();
      forward.get().square().sum().backward();
      return model.parameters().get(0).grad().toFloatArray();
    }
  }

  @Test
  void aCheckpointWorksInsideComputeWithAnyArguments() {
    Module module =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            Value result =
                torch()
                    .autograd()
                    .checkpoint(
                        args ->
                            Value.of(Map.of("y", args.get(0).tensor().pow(args.get("n").asLong()))),
                        Args.of(x).kw("n", 3));
            return result.get("y").tensor();
          }
        };
    Tensor x = leaf(2);
    module.forward(x).backward();
    assertThat(x.grad().item()).isEqualTo(12);
  }

  @Test
  void whatARecomputationThrowsReachesBackward() {
    AtomicInteger runs = new AtomicInteger();
    UnaryOperator<Tensor> once =
        input -> {
          if (runs.incrementAndGet() > 1) {
            throw new IllegalStateException("not again");
          }
          return input.square();
        };
    Tensor y = torch.autograd().checkpoint(once, leaf(2));
    assertThat(assertFails(CALLBACK, y::backward)).hasRootCauseMessage("not again");
  }
}
