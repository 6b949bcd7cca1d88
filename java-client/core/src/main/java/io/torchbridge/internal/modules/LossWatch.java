package io.torchbridge.internal.modules;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The worker's check and sum of a training's losses. Only what says so waits. */
public final class LossWatch extends Remote {
  /** Of this rank's losses in an epoch, each times its samples. */
  public record Sum(double total, double samples) {}

  public LossWatch(Module module) {
    super(create(module));
  }

  private static Handle create(Module module) {
    Request request = new Request(module).onlyMakesResults();
    request.command.getWatchLossesBuilder().setModule(request.encoder.id("the model", module));
    return request.send(request.unscopedResult());
  }

  /** Before the backward pass on an accelerator, which {@link #check} then need not drain. */
  public void fetch(Tensor loss) {
    Op.method(this, "fetch").arg("loss", loss).run();
  }

  /** Fails if the loss is not finite, so that nothing after it runs. The output may be null. */
  public void check(
      Tensor loss, long step, int samples, Object batch, Tensor output, boolean isUpdated) {
    List<Remote> tensors = new ArrayList<>();
    Data.forEachHandle(
        batch,
        part -> {
          if (part instanceof Tensor && !Handle.of(part).isReleased()) {
            tensors.add(part);
          }
        });
    Op.method(this, "check")
        .arg("loss", loss)
        .arg("step", step)
        .arg("samples", samples)
        .arg("batch", tensors)
        .nullable("output", output)
        .arg("isUpdated", isUpdated)
        .run();
  }

  /** Waits, and throws if one is NaN. */
  public void checkWeights(long step) {
    Op.method(this, "check_weights").arg("step", step).isNone();
  }

  /** Of the epoch so far. */
  public CompletableFuture<Double> mean() {
    try (Tensor mean = Op.method(this, "mean").tensor()) {
      return mean.itemAsync();
    }
  }

  /** The mean since this was last asked. */
  public Value recent() {
    return Op.method(this, "recent").value();
  }

  /** Starts the sum of the next epoch. Waits. */
  public Sum endEpoch() {
    List<?> sums = Op.method(this, "sums").sequence();
    restore(List.of(0, 0, sums.get(2), sums.get(3)));
    return new Sum((Double) sums.get(0), (Double) sums.get(1));
  }

  /** Plain data for {@link #restore}. Waits. */
  public List<?> state() {
    return Op.method(this, "sums").sequence();
  }

  public void restore(Object state) {
    Op.method(this, "set_sums").arg("state", state).run();
  }
}
