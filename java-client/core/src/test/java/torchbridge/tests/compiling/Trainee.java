package torchbridge.tests.compiling;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static torchbridge.tests.support.Compiling.assertSameState;

import io.torchbridge.CompileOptions;
import io.torchbridge.DType;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Optimizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import torchbridge.tests.support.Net;

/** A model in training. Two that are made alike see the same batches and random numbers. */
final class Trainee {
  final Torch torch;
  final Module model;
  final Optimizer optimizer;
  double lossWeight = 1;
  int lossLine;

  /** Gets the loss, in the step's scope. */
  Consumer<Tensor> afterStep = loss -> {};

  private final List<Tensor> parameters;
  private final List<Tensor> losses = new ArrayList<>();
  private Function<Tensor[], Tensor> step = this::train;

  Trainee(Torch torch, Function<List<Tensor>, Optimizer> makeOptimizer) {
    this(torch, 0.5, makeOptimizer);
  }

  Trainee(Torch torch, double dropout, Function<List<Tensor>, Optimizer> makeOptimizer) {
    this.torch = torch;
    torch.manualSeed(0);
    model =
        new Sequential(
            torch, new BatchNorm1d(torch, 64), new Dropout(torch, dropout), new Net(torch));
    // Adam would blow float32's rounding of a tiny gradient up to a visible step.
    model.to(DType.FLOAT64);
    parameters = model.parameters();
    optimizer = makeOptimizer.apply(parameters);
  }

  Trainee compiled(Consumer<CompileOptions> options) {
    step = torch.compileStep(this::train, options)::run;
    return this;
  }

  private Tensor train(Tensor[] batch) {
    Tensor logits = model.forward(batch[0]);
    lossLine = new Throwable().getStackTrace()[0].getLineNumber() + 1;
    Tensor loss = Functional.crossEntropy(logits, batch[1]).mul(lossWeight);
    optimizer.zeroGrad();
    loss.backward();
    NnUtils.clipGradNorm_(parameters, 0.5);
    optimizer.step();
    return loss;
  }

  /** It reads nothing. */
  void steps(int count) {
    for (int i = 0; i < count; i++) {
      stepOn(LongStream.range(0, 8).toArray());
    }
  }

  void stepOn(long... labels) {
    take(step, labels);
  }

  void stepUncompiled() {
    take(this::train, LongStream.range(0, 8).toArray());
  }

  private void take(Function<Tensor[], Tensor> way, long[] labels) {
    try (Scope scope = torch.scope()) {
      Tensor inputs = torch.randn(new long[] {labels.length, 64}, o -> o.dtype(DType.FLOAT64));
      Tensor[] batch = {inputs, torch.tensor(labels)};
      Tensor loss = way.apply(batch);
      losses.add(loss.detach().keep());
      afterStep.accept(loss);
    }
  }

  void forgetLosses() {
    losses.clear();
  }

  void assertTrainedAs(Trainee expected) {
    assertClose(torch.stack(losses), torch.stack(expected.losses));
    assertSameState(model, expected.model);
    for (int i = 0; i < parameters.size(); i++) {
      assertClose(parameters.get(i).grad(), expected.parameters.get(i).grad());
    }
    assertClose(
        torch, optimizer.stateDict().get("state"), expected.optimizer.stateDict().get("state"));
  }
}
