package io.torchbridge.serving;

import io.torchbridge.Torch;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Predictor} serves.
 *
 * @param <I> a request's input
 */
public final class PredictorOptions<I> {
  int workers = 1;
  int maxBatchSize = 32;
  Duration maxDelay = Duration.ofMillis(2);
  int maxQueue = 1024;
  Duration timeout = Duration.ofSeconds(30);
  Duration loadTimeout = Duration.ofMinutes(10);
  @Nullable I example;
  @Nullable Supplier<Torch> sessions;
  boolean copiesFiles = true;

  PredictorOptions() {}

  /**
   * Processes with a model each, 1 by default. They share PyTorch's threads equally, and take the
   * accelerators in turn as their current device.
   */
  public PredictorOptions<I> workers(int count) {
    workers = Checks.atLeastOne("workers", count);
    return this;
  }

  /** 32 by default. */
  public PredictorOptions<I> maxBatchSize(int inputs) {
    maxBatchSize = Checks.atLeastOne("maxBatchSize", inputs);
    return this;
  }

  /**
   * The longest that a request waits for others while a worker is free, 2 ms by default. A lone one
   * never does.
   */
  public PredictorOptions<I> maxDelay(Duration delay) {
    if (Checks.argument("delay", delay).isNegative()) {
      throw Checks.invalid("maxDelay got " + delay + ", but must not be negative");
    }
    maxDelay = Durations.bounded(delay);
    return this;
  }

  /** How many requests may wait for a worker before the next is refused, 1024 by default. */
  public PredictorOptions<I> maxQueue(int requests) {
    maxQueue = Checks.atLeastOne("maxQueue", requests);
    return this;
  }

  /** A batch that runs longer fails, and its worker is replaced. 30 s by default. */
  public PredictorOptions<I> timeout(Duration timeout) {
    this.timeout = Durations.positive(timeout);
    return this;
  }

  /** For a worker to start, load the model and answer the example, 10 minutes by default. */
  public PredictorOptions<I> loadTimeout(Duration timeout) {
    loadTimeout = Durations.positive(timeout);
    return this;
  }

  /**
   * An input that each worker must answer before it serves. It warms the model up, and makes a
   * reload fail whose model loads but cannot run.
   */
  public PredictorOptions<I> example(I input) {
    example = Checks.argument("input", input);
    return this;
  }

  /**
   * Opens a new session for each worker, as {@code Torch.connect} does, in place of a private
   * service. The predictor closes them.
   */
  public PredictorOptions<I> sessions(Supplier<Torch> open) {
    sessions = Checks.argument("open", open);
    return this;
  }

  /**
   * By default each file that a model is loaded from is copied to the temporary folder, so that a
   * replacement gets the same weights whatever has become of the file. False spares the copy of a
   * file that never changes.
   */
  public PredictorOptions<I> copyFiles(boolean copies) {
    copiesFiles = copies;
    return this;
  }
}
