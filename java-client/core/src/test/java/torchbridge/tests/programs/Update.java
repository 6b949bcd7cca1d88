package torchbridge.tests.programs;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.CosineAnnealingLR;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.LambdaLR;
import io.torchbridge.optim.OneCycleLR;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.ParameterGroup;
import io.torchbridge.optim.RMSprop;
import io.torchbridge.optim.SGD;
import io.torchbridge.optim.StepLR;
import java.util.List;

/** A random way from a loss to new weights: accumulation, clipping, an optimizer and a schedule. */
final class Update {
  private enum Method {
    SGD,
    ADAM,
    ADAMW,
    RMSPROP
  }

  private enum Zeroing {
    BEFORE_FORWARD,
    BEFORE_BACKWARD,
    AFTER_STEP
  }

  final Optimizer optimizer;
  private final Context context;
  private final Dice dice;
  private final List<Tensor> parameters;
  private final Zeroing zeroing;
  private final boolean setsToNone;
  private final int period;
  private final boolean retainsGraph;
  private final boolean clipsNorm;
  private final boolean clipsValues;
  private final boolean readsNorm;
  private final Tensor average;
  private final LRScheduler schedule;
  private final boolean schedulesInStep;

  Update(Context context, List<Tensor> parameters) {
    this.context = context;
    this.parameters = parameters;
    dice = context.dice;
    optimizer = optimizer();
    // A second group keeps the optimizer's own rate.
    optimizer.setLearningRate(0, optimizer.learningRate(0) / 2);
    zeroing = dice.pick(Zeroing.class);
    setsToNone = !dice.chance(25, "gradients set to zero");
    period = dice.chance(25, "accumulation") ? 2 : 1;
    retainsGraph = dice.chance(10, "two backward passes");
    clipsNorm = dice.chance(30, "clipped norm");
    clipsValues = dice.chance(15, "clipped values");
    readsNorm = clipsNorm && context.isWild && dice.chance(50, "read norm");
    average =
        dice.chance(20, "averaged weights") ? context.torch.zerosLike(parameters.get(0)) : null;
    schedule = dice.chance(40, "schedule") ? schedule() : null;
    schedulesInStep = schedule != null && context.isWild && dice.chance(50, "in the step");
  }

  private Optimizer optimizer() {
    List<ParameterGroup> groups =
        dice.chance(25, "two groups")
            ? List.of(
                ParameterGroup.of(parameters.subList(0, 1)),
                ParameterGroup.of(parameters.subList(1, parameters.size())))
            : List.of(ParameterGroup.of(parameters));
    double decay = dice.chance(40, "weight decay") ? 0.1 : 0;
    boolean maximizes = dice.chance(10, "maximize");
    String kernels = dice.pick(List.of("default", "default", "default", "foreach", "fused"));
    boolean foreach = kernels.equals("foreach");
    boolean fused = kernels.equals("fused");
    boolean variant = dice.chance(30, "amsgrad or nesterov");
    // Adam blows a gradient that should be zero up to a full step, unless eps is above its noise.
    double eps = context.dtype == DType.FLOAT64 ? 1e-8 : context.autocasts ? 0.1 : 1e-3;
    return switch (dice.pick(Method.class)) {
      case SGD -> {
        double momentum = variant || dice.chance(60, "momentum") ? 0.8 : 0;
        double dampening = !variant && dice.chance(30, "dampening") ? 0.3 : 0;
        yield new SGD(
            groups,
            0.02,
            o -> {
              o.momentum(momentum).dampening(dampening).nesterov(variant);
              o.weightDecay(decay).maximize(maximizes);
              if (foreach || fused) {
                o.foreach(foreach).fused(fused);
              }
            });
      }
      case ADAM ->
          new Adam(
              groups,
              0.01,
              o -> {
                o.eps(eps).amsgrad(variant).weightDecay(decay).maximize(maximizes);
                if (foreach || fused) {
                  o.foreach(foreach).fused(fused);
                }
              });
      case ADAMW ->
          new AdamW(
              groups,
              0.01,
              o -> {
                // Below a half, lerp takes its other formula.
                o.betas(0.4, 0.95).eps(eps).amsgrad(variant).weightDecay(decay).maximize(maximizes);
                if (foreach || fused) {
                  o.foreach(foreach).fused(fused);
                }
              });
      case RMSPROP -> new RMSprop(groups, 0.002, o -> o.eps(eps).weightDecay(decay));
    };
  }

  private LRScheduler schedule() {
    return switch (dice.pick(List.of("steps", "cosine", "one cycle", "lambda"))) {
      case "steps" -> new StepLR(optimizer, 5, o -> o.gamma(0.5));
      case "cosine" -> new CosineAnnealingLR(optimizer, Program.STEPS);
      // It changes the momentum or the betas too.
      case "one cycle" -> new OneCycleLR(optimizer, 0.005, Program.STEPS + 1);
      default -> new LambdaLR(optimizer, step -> 4.0 / (4 + step));
    };
  }

  private boolean isLastOfPeriod() {
    return context.step % period == period - 1;
  }

  private void zeroAt(Zeroing place) {
    boolean isDue = place == Zeroing.AFTER_STEP || context.step % period == 0;
    if (zeroing == place && isDue) {
      optimizer.zeroGrad(setsToNone);
    }
  }

  void beforeForward() {
    zeroAt(Zeroing.BEFORE_FORWARD);
  }

  void learn(Tensor loss) {
    zeroAt(Zeroing.BEFORE_BACKWARD);
    if (retainsGraph) {
      loss.mul(0.5).backward(o -> o.retainGraph(true));
    }
    loss.backward();
    if (!isLastOfPeriod()) {
      return;
    }
    if (clipsValues) {
      NnUtils.clipGradValue_(parameters, 0.05);
    }
    if (clipsNorm) {
      Tensor norm = NnUtils.clipGradNorm_(parameters, 0.3);
      if (readsNorm) {
        context.trace.add(context.at("the norm"), norm.item());
      }
    }
    optimizer.step();
    zeroAt(Zeroing.AFTER_STEP);
    if (average != null) {
      context.torch.noGrad(() -> average.lerp_(parameters.get(0), 0.25));
    }
    if (schedulesInStep) {
      schedule.step();
    }
  }

  void afterStep() {
    if (schedule != null && !schedulesInStep && isLastOfPeriod()) {
      schedule.step();
    }
  }

  void look() {
    Trace trace = context.trace;
    trace.add(context.at("the average"), average);
    trace.add(context.at("the learning rate"), optimizer.learningRate(0));
    for (var state : optimizer.stateDict().get("state").asEntries()) {
      String owner = "the optimizer's state of " + state.getKey().asLong() + ": ";
      for (var entry : state.getValue().asMap().entrySet()) {
        Tensor tensor = entry.getValue().isNull() ? null : entry.getValue().tensor();
        trace.add(context.at(owner + entry.getKey()), tensor);
      }
    }
  }
}
