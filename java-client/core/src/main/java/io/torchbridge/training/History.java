package io.torchbridge.training;

import io.torchbridge.Value;
import io.torchbridge.distributed.Stateful;
import io.torchbridge.internal.modules.LossWatch;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How far a training has come, and how well. */
final class History implements Stateful {
  private static final long VERSION = 1;

  final List<Epoch> epochs = new ArrayList<>();
  long step;

  /** No checkpoint holds it, since one is saved only where nothing else is owed. */
  final Phase phase = new Phase();

  /** Whether a callback has ended the training. */
  boolean isStopped;

  private final TrainerOptions options;
  private final LossWatch losses;

  History(TrainerOptions options, LossWatch losses) {
    this.options = options;
    this.losses = losses;
  }

  /** NaN for an epoch from before a resume that lacks the figure. */
  double monitored(Epoch epoch) {
    boolean isTrainingLoss =
        epoch.validation().isEmpty() && options.monitored.equals(TrainerOptions.LOSS);
    return isTrainingLoss
        ? epoch.trainingLoss()
        : epoch.validation().getOrDefault(options.monitored, Double.NaN);
  }

  /** The first of equals. */
  @Nullable Epoch best() {
    double sign = options.higherIsBetter ? -1 : 1;
    Epoch best = null;
    for (Epoch epoch : epochs) {
      double least = best == null ? Double.POSITIVE_INFINITY : sign * monitored(best);
      if (sign * monitored(epoch) < least) {
        best = epoch;
      }
    }
    return best;
  }

  boolean isOver() {
    Epoch best = best();
    int sinceBest = epochs.size() - (best == null ? 0 : best.number());
    return isStopped
        || sinceBest >= options.patience
        || epochs.size() >= options.epochs()
        || step >= options.maxSteps;
  }

  @Override
  public Value stateDict() {
    List<?> rows =
        epochs.stream()
            .map(one -> List.of(one.number(), one.step(), one.trainingLoss(), one.validation()))
            .toList();
    return Value.of(
        Map.of(
            "version", VERSION,
            "step", step,
            "stopped", isStopped,
            "losses", losses.state(),
            "epochs", rows));
  }

  @Override
  public void loadStateDict(Value state) {
    long format = state.get("version").asLong();
    if (format > VERSION) {
      throw Checks.invalid("a Trainer's state of format " + format + " needs a newer torchbridge");
    }
    step = state.get("step").asLong();
    isStopped = state.get("stopped").asBoolean();
    losses.restore(state.get("losses"));
    epochs.clear();
    state.get("epochs").asList().forEach(row -> epochs.add(epochOf(row.asList())));
  }

  private static Epoch epochOf(List<Value> row) {
    Map<String, Double> validation = new LinkedHashMap<>();
    row.get(3).asMap().forEach((name, figure) -> validation.put(name, figure.asDouble()));
    int number = Math.toIntExact(row.get(0).asLong());
    return new Epoch(number, row.get(1).asLong(), row.get(2).asDouble(), validation);
  }
}
