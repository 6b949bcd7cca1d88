package torchbridge.tests.programs;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.RemovableHandle;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.optim.Optimizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What a program does between two steps, once its loop has settled. */
final class Events {
  private enum Kind {
    FORWARD_HOOK,
    PRE_HOOK,
    BACKWARD_HOOK,
    GRADIENT_HOOK,
    ACCUMULATION_HOOK,
    PYTHON_HOOK,
    LEARNING_RATE,
    WEIGHT_DECAY,
    FREEZE,
    LAYER_IN_EVAL,
    NEW_WEIGHTS,
    NEW_GRADIENT,
    RELOAD
  }

  private final Map<Integer, List<Runnable>> byStep = new HashMap<>();
  private final Context context;

  Events(Context context, Model model, Optimizer optimizer) {
    this.context = context;
    for (int count = context.dice.between(0, 3); count > 0; count--) {
      plan(context.dice.pick(Kind.class), model, optimizer);
    }
  }

  void happen() {
    byStep.getOrDefault(context.step, List.of()).forEach(Runnable::run);
  }

  private void at(int step, Runnable event) {
    byStep.computeIfAbsent(step, unused -> new ArrayList<>()).add(event);
  }

  private void hookAt(int step, Supplier<RemovableHandle> register) {
    at(step, () -> at(step + 3, register.get()::remove));
  }

  private <T> T counted(T result) {
    context.countRun();
    return result;
  }

  private void plan(Kind kind, Model model, Optimizer optimizer) {
    Dice dice = context.dice;
    int step = dice.lateStep();
    Module layer = model.layers.get(dice.between(0, model.layers.size() - 1));
    dice.note("on " + layer.getClass().getSimpleName());
    // One may be frozen while the other has a hook, which needs a gradient.
    Tensor hooked = model.root.parameters().get(1);
    Tensor weight = model.root.parameters().get(2);
    switch (kind) {
      case FORWARD_HOOK ->
          hookAt(
              step,
              () -> layer.registerForwardHook((in, out) -> counted(Value.of(out.tensor().neg()))));
      case PRE_HOOK -> hookAt(step, () -> layer.registerForwardPreHook(in -> counted(null)));
      case BACKWARD_HOOK -> {
        Module last = model.layers.get(model.layers.size() - 1);
        hookAt(step, () -> last.registerFullBackwardPreHook(out -> List.of(out.get(0).mul(0.5))));
      }
      case GRADIENT_HOOK -> hookAt(step, () -> hooked.registerHook(g -> counted(g.mul(-2))));
      case ACCUMULATION_HOOK ->
          hookAt(step, () -> hooked.registerPostAccumulateGradHook(p -> p.grad().mul_(0.5)));
      case PYTHON_HOOK ->
          at(step, () -> context.torch.call("models_by_name.negate_the_output", Args.of(layer)));
      case LEARNING_RATE -> at(step, () -> optimizer.setLearningRate(0.004));
      case WEIGHT_DECAY -> at(step, () -> optimizer.setOption(0, "weight_decay", 0.3));
      case FREEZE -> {
        at(step, () -> weight.requiresGrad_(false));
        at(step + 4, () -> weight.requiresGrad_(true));
      }
      case LAYER_IN_EVAL -> at(step, layer::eval);
      case NEW_WEIGHTS -> at(step, () -> context.torch.noGrad(() -> weight.mul_(0.5)));
      case NEW_GRADIENT -> at(step, () -> weight.setGrad(context.torch.onesLike(weight).mul(0.1)));
      case RELOAD ->
          at(
              step,
              () -> {
                model.root.loadStateDict(model.root.stateDict());
                Value state = optimizer.stateDict();
                optimizer.loadStateDict(context.torch.call("copy.deepcopy", Args.of(state)));
              });
    }
  }
}
