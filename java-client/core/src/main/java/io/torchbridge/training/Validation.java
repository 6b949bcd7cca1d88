package io.torchbridge.training;

import io.torchbridge.Mode;
import io.torchbridge.Scope;
import io.torchbridge.data.DataLoader;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.internal.modules.EvalMode;
import io.torchbridge.internal.support.Checks;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Judges the model on every sample of a loader once, over all the ranks. */
final class Validation<B> implements AutoCloseable {
  private final Replica replica;
  private final Learner<B> learner;
  private final TrainerOptions options;
  private final DataLoader<B> loader;

  /** FSDP needs every rank for each forward, so one that has fewer batches repeats its last. */
  private final long spareForwards;

  Validation(Replica replica, Learner<B> learner, TrainerOptions options, DataLoader<B> whole) {
    this.replica = replica;
    this.learner = learner;
    this.options = options;
    loader = whole.forEvaluation(replica.world.rank(), replica.world.size(), replica.device);
    List<Long> batches = replica.gather(loader.size());
    if (batches.contains(0L)) {
      throw Checks.invalid(
          "the validation has no sample for rank " + batches.indexOf(0L) + " of " + batches.size());
    }
    spareForwards = replica.isSharded ? Collections.max(batches) - loader.size() : 0;
  }

  Map<String, Double> run() {
    // Each rank's running statistics are its own since the last forward, and rank 0's are saved.
    replica.takeRankZeros(replica.model.buffers());
    Average loss = new Average();
    Map<String, Metric> metrics = new LinkedHashMap<>();
    Map<String, Double> figures = new LinkedHashMap<>();
    try (Scope scope = replica.torch.scope()) {
      options.metrics.forEach((name, make) -> metrics.put(name, make.apply(replica.device)));
      try (Mode noGrad = replica.torch.noGrad();
          EvalMode eval = new EvalMode(replica.model)) {
        pass(loss, metrics);
        replica.torch.sync();
      }
      figures.put(TrainerOptions.LOSS, loss.over(replica.world));
      metrics.forEach((name, metric) -> figures.put(name, metric.result(replica.world)));
    }
    return figures;
  }

  private void pass(Average loss, Map<String, Metric> metrics) {
    // The same for each validation, should the data be augmented.
    loader.setEpoch(0);
    for (Iterator<B> batches = loader.iterator(); batches.hasNext(); ) {
      try (Scope scope = replica.torch.scope()) {
        int before = loader.samplesLeft();
        B batch = batches.next();
        int samples = before - loader.samplesLeft();
        StepResult result = learner.resultOf(replica.model, batch);
        loss.add(result.loss().mean(), samples);
        metrics.values().forEach(metric -> add(metric, result, samples));
        for (long i = 0; i < spareForwards && !batches.hasNext(); i++) {
          try (Scope spare = replica.torch.scope()) {
            StepResult unused = learner.resultOf(replica.model, batch);
          }
        }
      }
    }
    if (replica.isSharded) {
      Fsdp.reshard(replica.model);
    }
  }

  private static void add(Metric metric, StepResult result, int samples) {
    if (result.output() == null || result.target() == null) {
      throw Checks.invalid("there are metrics, so a step's result needs an output and a target");
    }
    metric.add(result.output(), result.target(), samples);
  }

  @Override
  public void close() {
    loader.close();
  }
}
