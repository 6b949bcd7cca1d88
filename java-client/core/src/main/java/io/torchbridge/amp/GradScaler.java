package io.torchbridge.amp;

import io.torchbridge.Device;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.ops.Training;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.optim.Optimizer;
import java.util.function.Consumer;

/**
 * A {@code torch.amp.GradScaler}, which keeps float16 gradients from underflowing. It lives until
 * it is closed or unreachable. Only {@link #getScale} and {@link #isEnabled} wait for the worker.
 *
 * <pre>{@code
 * Tensor loss = torch.autocast(device, DType.FLOAT16, () -> criterion.forward(model.forward(x), y));
 * optimizer.zeroGrad();
 * scaler.scale(loss).backward();
 * scaler.step(optimizer);
 * scaler.update();
 * }</pre>
 */
public final class GradScaler extends Remote implements AutoCloseable {
  public GradScaler(Torch torch, Device device) {
    this(torch, device, o -> {});
  }

  public GradScaler(Torch torch, Device device, Consumer<Options> options) {
    super(
        Op.function(torch, "torch.amp.GradScaler")
            .arg("device", Checks.argument("device", device).kind())
            .kws(Conversions.keywords(new Options(), options))
            .object());
  }

  /** The loss times the current scale. */
  public Tensor scale(Tensor loss) {
    return Op.method(this, "scale").arg("loss", loss).tensor();
  }

  /** Divides the optimizer's gradients by the scale ahead of {@link #step}, as clipping needs. */
  public void unscale_(Optimizer optimizer) {
    Op.method(this, "unscale_").arg("optimizer", optimizer).run();
  }

  /** Unscales the gradients and steps the optimizer, unless one of them is infinite or NaN. */
  public void step(Optimizer optimizer) {
    Training.scaledStep(optimizer, this);
  }

  /** Shrinks the scale after a skipped step, and grows it after a run of good ones. */
  public void update() {
    Op.method(this, "update").run();
  }

  /** As {@link #update()}, to a scale of the program's choice. */
  public void update(double newScale) {
    Op.method(this, "update").arg("newScale", newScale).run();
  }

  public double getScale() {
    return Op.method(this, "get_scale").asDouble();
  }

  public boolean isEnabled() {
    return Op.method(this, "is_enabled").asBoolean();
  }

  /** Its state, which {@code torch.save} can write for Python to load. */
  public Value stateDict() {
    return Op.method(this, "state_dict").value();
  }

  public void loadStateDict(Value state) {
    Op.method(this, "load_state_dict").arg("state", state).run();
  }

  @Override
  public void close() {
    Handle.of(this).close();
  }

  /** The optional arguments of {@code torch.amp.GradScaler}. One not set keeps its default. */
  public static final class Options extends Keywords {
    private Options() {}

    /** 65536 by default. */
    public Options initScale(double initScale) {
      put("init_scale", initScale);
      return this;
    }

    /** Multiplies the scale after a run of good steps. 2 by default. */
    public Options growthFactor(double growthFactor) {
      put("growth_factor", growthFactor);
      return this;
    }

    /** Multiplies the scale after a skipped step. 0.5 by default. */
    public Options backoffFactor(double backoffFactor) {
      put("backoff_factor", backoffFactor);
      return this;
    }

    /** How many good steps make a run. 2000 by default. */
    public Options growthInterval(long growthInterval) {
      put("growth_interval", growthInterval);
      return this;
    }

    /** With false it scales nothing and always steps, so one loop serves both cases. */
    public Options enabled(boolean enabled) {
      put("enabled", enabled);
      return this;
    }
  }
}
