// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.Tensor;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, mode='min', factor=0.1,
 * patience=10, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, eps=1e-08)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.ReduceLROnPlateau.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ReduceLROnPlateau extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, mode='min', factor=0.1,
   * patience=10, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, eps=1e-08)}.
   */
  public ReduceLROnPlateau(Optimizer optimizer) {
    super(false, Op.function("torch.optim.lr_scheduler.ReduceLROnPlateau")
        .arg("optimizer", optimizer));
  }

  /**
   * {@code torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, mode='min', factor=0.1,
   * patience=10, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, eps=1e-08)}.
   */
  public ReduceLROnPlateau(Optimizer optimizer, String mode) {
    super(false, Op.function("torch.optim.lr_scheduler.ReduceLROnPlateau")
        .arg("optimizer", optimizer)
        .arg("mode", mode));
  }

  /**
   * {@code torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, mode='min', factor=0.1,
   * patience=10, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, eps=1e-08)}.
   */
  public ReduceLROnPlateau(Optimizer optimizer, String mode, double factor) {
    super(false, Op.function("torch.optim.lr_scheduler.ReduceLROnPlateau")
        .arg("optimizer", optimizer)
        .arg("mode", mode)
        .arg("factor", factor));
  }

  /**
   * {@code torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, mode='min', factor=0.1,
   * patience=10, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, eps=1e-08)}.
   */
  public ReduceLROnPlateau(Optimizer optimizer, String mode, double factor, long patience) {
    super(false, Op.function("torch.optim.lr_scheduler.ReduceLROnPlateau")
        .arg("optimizer", optimizer)
        .arg("mode", mode)
        .arg("factor", factor)
        .arg("patience", patience));
  }

  /**
   * {@code torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, mode='min', factor=0.1,
   * patience=10, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, eps=1e-08)}.
   */
  public ReduceLROnPlateau(Optimizer optimizer, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.ReduceLROnPlateau")
        .arg("optimizer", optimizer)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Steps with the quantity that it watches. */
  public void step(double metrics) {
    stepWith("metrics", metrics);
  }

  /** Steps with the quantity that it watches. */
  public void step(Tensor metrics) {
    stepWith("metrics", metrics);
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.ReduceLROnPlateau}. One that is
   * not set keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code mode}: 'min' by default. */
    public Options mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code factor}: 0.1 by default. */
    public Options factor(double factor) {
      put("factor", factor);
      return this;
    }

    /** {@code patience}: 10 by default. */
    public Options patience(long patience) {
      put("patience", patience);
      return this;
    }

    /** {@code threshold}: 0.0001 by default. */
    public Options threshold(double threshold) {
      put("threshold", threshold);
      return this;
    }

    /** {@code threshold_mode}: 'rel' by default. */
    public Options thresholdMode(String thresholdMode) {
      put("threshold_mode", thresholdMode);
      return this;
    }

    /** {@code cooldown}: 0 by default. */
    public Options cooldown(long cooldown) {
      put("cooldown", cooldown);
      return this;
    }

    /** {@code min_lr}: 0 by default. */
    public Options minLr(double minLr) {
      put("min_lr", minLr);
      return this;
    }

    /** {@code min_lr}: 0 by default. */
    public Options minLr(double... minLr) {
      put("min_lr", Conversions.tuple(minLr));
      return this;
    }

    /** {@code eps}: 1e-08 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }
  }
}
