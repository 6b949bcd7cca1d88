package torchbridge.tests.programs;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.CompileOptions;
import io.torchbridge.DType;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.Functional;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import torchbridge.tests.programs.Context.Fault;

/** A random training loop. A seed makes the same one in any session, compiled or not. */
final class Program {
  static final int STEPS = 30;

  private enum Reading {
    AT_EACH_STEP,
    ASYNC,
    AT_THE_END
  }

  private final Context context;
  private final Torch torch;
  private final Trace trace;
  private final Model model;
  private final List<Tensor> parameters;
  private final Update update;
  private final Events events;
  private final Fault[] faults = new Fault[STEPS];
  private final IntUnaryOperator rows;
  private final IntPredicate evaluates;
  private final IntPredicate staysUncompiled;
  private final IntPredicate takesOtherLine;
  private final boolean infers;
  private final boolean weighsLoss;
  private final boolean hasPenalty;
  private final Reading reading;
  private final int lookingStep;
  private final boolean compilesModel;
  private final boolean isDynamic;

  /** Reads that are put off to the end, by when later steps must not have changed their results. */
  private final List<Runnable> lateReads = new ArrayList<>();

  private Module network;

  /** With {@code mayDraw}, it may hold random ops. Call it in a scope. */
  Program(Torch torch, long seed, boolean mayDraw) {
    this.torch = torch;
    context = new Context(torch, seed, mayDraw);
    trace = context.trace;
    Dice dice = context.dice;
    torch.setDefaultDtype(context.dtype);
    torch.manualSeed(seed);
    boolean fails = dice.chance(50, "failures");
    Arrays.fill(faults, Fault.NONE);
    for (int i = 0; fails && i < 2; i++) {
      faults[dice.lateStep()] =
          dice.pick(List.of(Fault.LABEL, Fault.COLUMN, Fault.LABEL, Fault.WIDTH, Fault.JAVA));
    }
    takesOtherLine = fails && dice.chance(50, "two lines") ? dice.someSteps() : step -> false;
    model = new Model(context, fails);
    network = model.root;
    parameters = network.parameters();
    update = new Update(context, parameters);
    events = new Events(context, model, update.optimizer);
    rows = rows(dice);
    evaluates =
        dice.chance(25, "evaluation") ? dice.someSteps().and(s -> s % 4 != 0) : step -> false;
    infers = dice.chance(50, "in inference mode, if it evaluates");
    staysUncompiled = dice.chance(20, "uncompiled steps") ? step -> step % 5 == 4 : step -> false;
    weighsLoss = dice.chance(30, "a changing loss weight");
    hasPenalty = dice.chance(20, "a penalty");
    reading = dice.pick(Reading.class);
    lookingStep = dice.lateStep();
    compilesModel = dice.chance(20, "only the model is compiled");
    isDynamic = dice.chance(10, "dynamic");
  }

  private static IntUnaryOperator rows(Dice dice) {
    if (dice.chance(10, "many shapes")) {
      return step -> step < 8 ? 4 : 3 + step % 10;
    }
    IntPredicate isShort = dice.chance(30, "short batches") ? dice.someSteps() : step -> false;
    return step -> isShort.test(step) ? 3 : 4;
  }

  /** How far rounding may take a compiled run from an uncompiled one. */
  double tolerance() {
    return context.autocasts ? 0.05 : context.dtype == DType.FLOAT64 ? 1e-6 : 2e-3;
  }

  /** The options are null for an uncompiled run. */
  Trace run(Consumer<CompileOptions> backend) {
    Function<Tensor[], List<Tensor>> plain = this::step;
    Function<Tensor[], List<Tensor>> usual = plain;
    if (backend != null) {
      Consumer<CompileOptions> options =
          isDynamic ? backend.andThen(o -> o.dynamic(true)) : backend;
      if (compilesModel) {
        network = torch.compile(model.root, options);
      } else {
        usual = torch.compileStep(plain, options)::runAll;
      }
    }
    for (context.step = 0; context.step < STEPS; context.step++) {
      context.fault = faults[context.step];
      torch.scope(events::happen);
      attempt(staysUncompiled.test(context.step) ? plain : usual);
      if (context.step == lookingStep) {
        torch.scope(this::lookAndHold);
      }
    }
    lateReads.forEach(Runnable::run);
    lookAtWeights();
    lookAtTheRest();
    return trace;
  }

  private void attempt(Function<Tensor[], List<Tensor>> step) {
    boolean isEvaluation = evaluates.test(context.step);
    if (isEvaluation) {
      model.root.eval();
    }
    if (context.fault == Fault.NONE) {
      call(step, isEvaluation);
    } else {
      // So that the hooks of earlier steps have run.
      torch.sync();
      int runs = context.javaRuns;
      RuntimeException thrown = null;
      try {
        call(step, isEvaluation);
      } catch (RuntimeException e) {
        thrown = e;
      }
      assertThat(thrown).as(context.at("the failure")).isNotNull();
      trace.add(context.at("failure"), thrown);
      torch.scope(this::recover);
      context.javaRuns = runs;
    }
    if (isEvaluation) {
      model.root.train();
    }
  }

  private void call(Function<Tensor[], List<Tensor>> step, boolean isEvaluation) {
    try (Scope scope = torch.scope()) {
      int count = rows.applyAsInt(context.step);
      Tensor[] batch = {
        context.reals(count, Model.WIDTH + (context.fault == Fault.WIDTH ? 1 : 0)),
        context.indices(count, context.fault == Fault.LABEL)
      };
      List<Tensor> results = step.apply(batch);
      if (context.fault != Fault.NONE) {
        torch.sync();
      }
      if (!isEvaluation) {
        update.afterStep();
      }
      read(results.get(0), results.get(1));
    }
  }

  private List<Tensor> step(Tensor[] batch) {
    context.countRun();
    if (evaluates.test(context.step)) {
      try (Mode mode = infers ? torch.inferenceMode() : torch.noGrad()) {
        return lossAndLogits(batch);
      }
    }
    update.beforeForward();
    List<Tensor> results = lossAndLogits(batch);
    update.learn(results.get(0));
    return results;
  }

  private List<Tensor> lossAndLogits(Tensor[] batch) {
    Tensor logits = network.forward(batch[0]);
    Tensor loss =
        takesOtherLine.test(context.step)
            ? sameLossOnAnotherLine(logits, batch[1])
            : Functional.crossEntropy(logits, batch[1]);
    if (weighsLoss) {
      loss = loss.mul(1 / (1 + context.step * 0.1));
    }
    if (hasPenalty) {
      loss = loss.add(parameters.get(1).square().sum().mul(0.01));
    }
    return List.of(loss, logits);
  }

  private static Tensor sameLossOnAnotherLine(Tensor logits, Tensor labels) {
    return Functional.crossEntropy(logits, labels);
  }

  private void read(Tensor loss, Tensor logits) {
    String name = context.at("the loss");
    switch (reading) {
      case AT_EACH_STEP -> trace.add(name, loss.item());
      case ASYNC -> {
        CompletableFuture<Double> value = loss.itemAsync();
        lateReads.add(() -> trace.add(name, value.join()));
      }
      case AT_THE_END -> {
        readLate(name, loss);
        readLate(context.at("the logits"), logits);
      }
    }
  }

  private void readLate(String name, Tensor tensor) {
    tensor.keep();
    lateReads.add(
        () -> {
          try (tensor) {
            trace.add(name, tensor);
          }
        });
  }

  /** A failed graph may or may not have changed things in place, so all that starts anew. */
  private void recover() {
    lookAtWeights();
    trace.unlessCompiled(this::lookAtGradientsAndBuffers);
    update.optimizer.zeroGrad();
    model.root.buffers().forEach(buffer -> buffer.fill_(1));
    model.kept.replaceAll(old -> torch.zeros(Model.WIDTH).keep());
    torch.manualSeed(context.step);
  }

  private void lookAndHold() {
    lookAtWeights();
    lookAtTheRest();
    Tensor gradient = parameters.get(1).grad();
    if (gradient != null) {
      readLate(context.at("a held gradient"), gradient);
    }
  }

  private void lookAtWeights() {
    model.root.namedParameters().forEach((name, value) -> trace.add(context.at(name), value));
    update.look();
  }

  private void lookAtGradientsAndBuffers() {
    model
        .root
        .namedParameters()
        .forEach((name, value) -> trace.add(context.at(name + ".grad"), value.grad()));
    model.root.namedBuffers().forEach((name, value) -> trace.add(context.at(name), value));
    trace.add(context.at("a random number"), torch.rand(1));
  }

  private void lookAtTheRest() {
    lookAtGradientsAndBuffers();
    model.kept.forEach(state -> trace.add(context.at("kept state"), state));
    trace.add(context.at("Java code ran " + context.javaRuns + " times"));
  }

  @Override
  public String toString() {
    return context.dice.toString();
  }
}
