package io.torchbridge.training;

import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.data.DataLoader;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.internal.modules.LossWatch;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Log;
import io.torchbridge.training.Phase.Owed;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The loop over epochs and steps. */
final class Fit<B> {
  private final Replica replica;
  private final Learner<B> learner;
  private final TrainerOptions options;
  private final History history;
  private final DataLoader<B> loader;
  private final @Nullable Validation<B> validation;
  private final @Nullable Checkpointer checkpoints;

  /** The loader gives this rank's part. */
  Fit(
      Replica replica,
      Learner<B> learner,
      TrainerOptions options,
      History history,
      DataLoader<B> loader,
      @Nullable Validation<B> validation) {
    this.replica = replica;
    this.learner = learner;
    this.options = options;
    this.history = history;
    this.loader = loader;
    this.validation = validation;
    checkpoints =
        options.checkpoints == null ? null : new Checkpointer(replica.world, options.checkpoints);
    if (checkpoints != null) {
      learner.trackIn(checkpoints.track("data", loader).track("trainer", history));
      options.checkpointer.accept(checkpoints);
    }
  }

  void run() {
    long stepsInEpoch = -Math.floorDiv(-batchesInEpoch(), options.accumulate);
    boolean isUnderWay = options.healing != null && options.healing.commits() > 0;
    boolean isResumed = checkpoints != null && !isUnderWay && checkpoints.resume().isPresent();
    long epochs = Math.min(options.epochs(), (options.maxSteps - 1) / stepsInEpoch + 1);
    long lastStep = Math.min(options.maxSteps, stepsInEpoch * epochs);
    try (Reports reports = new Reports(replica, learner, options, history.step, lastStep, epochs)) {
      if (isResumed) {
        reports.say("Resuming after step " + history.step + ", from " + options.checkpoints);
      }
      while (!history.isOver() || history.phase.owed != Owed.NOTHING) {
        try (Scope epoch = replica.torch.scope()) {
          if (history.phase.owed.compareTo(Owed.VALIDATION) <= 0) {
            trainEpoch(reports);
            judgeEpoch(reports);
          }
          closeEpoch(reports);
        }
      }
      reports.drawCurves();
    }
  }

  private long batchesInEpoch() {
    List<Long> batches = replica.gather(loader.size());
    if (batches.contains(0L) || batches.stream().distinct().count() > 1) {
      throw Checks.invalid(
          "the ranks have " + batches + " training batches, but need equally many, and at least 1");
    }
    return batches.get(0);
  }

  private void trainEpoch(Reports reports) {
    // A pretrained model comes in eval mode. In one that does not, frozen layers stay so.
    if (!replica.model.isTraining()) {
      replica.model.train();
    }
    Iterator<B> batches = loader.iterator();
    while (batches.hasNext() && history.step < options.maxSteps) {
      step(batches, reports);
      boolean endsEpoch = loader.batchesLeft() == 0 || history.step == options.maxSteps;
      if (history.step % options.checkpointEvery == 0 && !endsEpoch) {
        checkWeights();
        save(reports, false);
      }
    }
    // For a pass that maxSteps cut short.
    loader.setEpoch(loader.epoch());
  }

  private void step(Iterator<B> batches, Reports reports) {
    long step = history.step + 1;
    int count = Math.min(options.accumulate, loader.batchesLeft());
    for (int index = 0; index < count; index++) {
      try (Scope scope = replica.torch.scope()) {
        int before = loader.samplesLeft();
        B batch = batches.next();
        var part = new Learner.Part<>(batch, before - loader.samplesLeft(), step, index, count);
        Tensor loss = learner.learn(part);
        if (part.isLast()) {
          commit(Owed.VALIDATION, () -> history.step = step);
          options.afterStep.accept(loss, step);
          reports.afterStep(step);
        }
      }
    }
  }

  private void judgeEpoch(Reports reports) {
    checkWeights();
    LossWatch.Sum own = learner.losses.endEpoch();
    double loss = Average.over(replica.world, own.total(), own.samples());
    Map<String, Double> figures = validation == null ? Map.of() : validation.run();
    Epoch epoch = new Epoch(history.epochs.size() + 1, history.step, loss, figures);
    commit(
        Owed.CALLBACKS,
        () -> {
          history.epochs.add(epoch);
          learner.endEpoch(history.monitored(epoch));
        });
    if (Double.isNaN(history.monitored(epoch))) {
      Log.warning("'%s' is NaN in epoch %d".formatted(options.monitored, epoch.number()));
    }
    reports.afterEpoch(epoch);
  }

  private void closeEpoch(Reports reports) {
    Epoch epoch = history.epochs.get(history.epochs.size() - 1);
    if (history.phase.owed == Owed.CALLBACKS && !options.afterEpoch.isEmpty()) {
      boolean stops = replica.gather(runCallbacks(epoch) ? 1 : 0).contains(1L);
      commit(Owed.CHECKPOINT, () -> history.isStopped = stops);
    }
    save(reports, epoch.equals(history.best()));
    commit(Owed.NOTHING, () -> {});
  }

  private void commit(Owed next, Runnable update) {
    replica.commit(
        () -> {
          update.run();
          history.phase.owed = next;
        });
  }

  /** Returns whether one asks to stop. */
  private boolean runCallbacks(Epoch epoch) {
    List<Boolean> wishes = new ArrayList<>();
    replica.onEveryRank(
        "a callback", () -> options.afterEpoch.forEach(one -> wishes.add(one.test(epoch))));
    return wishes.contains(true);
  }

  private void checkWeights() {
    replica.onEveryRank(
        "the check of the weights", () -> learner.losses.checkWeights(history.step));
  }

  private void save(Reports reports, boolean isBest) {
    if (checkpoints == null) {
      return;
    }
    reports.flush();
    if (isBest) {
      checkpoints.saveBest(history.step);
    } else {
      checkpoints.save(history.step);
    }
  }
}
