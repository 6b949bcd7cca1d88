package io.torchbridge.training;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.ops.Progress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Rank 0's progress and events. The other ranks' do nothing. */
final class Reports implements AutoCloseable {
  /** So many readings are on their way, so the worker has steps queued while one is awaited. */
  private static final int READINGS_AHEAD = 2;

  private static final long NANOS_BETWEEN_READINGS = TimeUnit.MILLISECONDS.toNanos(100);

  private record Reading(long step, Future<Double> loss) {}

  private final Replica replica;
  private final Learner<?> learner;
  private final long logEvery;
  private final @Nullable SummaryWriter events;
  private final @Nullable Progress progress;
  private final Queue<Reading> readings = new ArrayDeque<>();
  private long stepsBetweenReadings = 1;
  private long nextReading;
  private long lastReadAt = System.nanoTime();

  Reports(
      Replica replica,
      Learner<?> learner,
      TrainerOptions options,
      long step,
      long lastStep,
      long epochs) {
    this.replica = replica;
    this.learner = learner;
    logEvery = options.logEvery;
    boolean isFirst = replica.world.rank() == 0;
    Path folder = isFirst ? options.events : null;
    events = folder == null ? null : new SummaryWriter(replica.torch, folder, step + 1, true);
    progress =
        isFirst && options.progress != null
            ? new Progress(options.progress, epochs, step, lastStep)
            : null;
  }

  void say(String text) {
    if (progress != null) {
      progress.line(text);
    }
  }

  /** It needs a scope. */
  void afterStep(long step) {
    if (events != null && step % logEvery == 0) {
      events.add("add_scalar", "loss/step", learner.losses.recent(), step);
      events.add("add_scalar", "learning rate", learner.optimizer.option(0, "lr"), step);
    }
    if (progress != null && step >= nextReading) {
      readings.add(new Reading(step, learner.losses.mean()));
      if (readings.size() > READINGS_AHEAD) {
        Reading oldest = readings.remove();
        progress.showStep(oldest.step(), await(oldest.loss()));
        adaptToSpeed();
      }
      nextReading = step + stepsBetweenReadings;
    }
  }

  private double await(Future<Double> loss) {
    try {
      return loss.get();
    } catch (ExecutionException e) {
      // It throws the same failure, and lets the thread go on.
      replica.torch.sync();
      throw (RuntimeException) e.getCause();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TorchException(ErrorCode.INTERRUPTED, "the training was interrupted", e);
    }
  }

  private void adaptToSpeed() {
    long now = System.nanoTime();
    if (now - lastReadAt < NANOS_BETWEEN_READINGS) {
      stepsBetweenReadings *= 2;
    } else if (now - lastReadAt > 4 * NANOS_BETWEEN_READINGS) {
      stepsBetweenReadings = Math.max(1, stepsBetweenReadings / 2);
    }
    lastReadAt = now;
  }

  void afterEpoch(Epoch epoch) {
    readings.clear();
    if (events != null) {
      events.addScalar("loss/training", epoch.trainingLoss(), epoch.step());
      epoch
          .validation()
          .forEach((name, figure) -> events.addScalar(name + "/validation", figure, epoch.step()));
    }
    if (progress != null) {
      progress.showEpoch(
          epoch.number(), epoch.step(), Map.of("loss", epoch.trainingLoss()), epoch.validation());
    }
  }

  /** So that a kill loses no event from before the checkpoint that follows. */
  void flush() {
    if (events != null) {
      events.flush();
    }
  }

  void drawCurves() {
    if (events != null) {
      events.drawCurves();
    }
  }

  @Override
  public void close() {
    try (Progress bar = progress;
        SummaryWriter writer = events) {
      readings.clear();
    }
  }
}
