// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0, T_mult=1,
 * eta_min=0.0, last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.CosineAnnealingWarmRestarts.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class CosineAnnealingWarmRestarts extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0, T_mult=1,
   * eta_min=0.0, last_epoch=-1)}.
   */
  public CosineAnnealingWarmRestarts(Optimizer optimizer, long t0) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingWarmRestarts")
        .arg("optimizer", optimizer)
        .arg("t0", t0));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0, T_mult=1,
   * eta_min=0.0, last_epoch=-1)}.
   */
  public CosineAnnealingWarmRestarts(Optimizer optimizer, long t0, long tMult) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingWarmRestarts")
        .arg("optimizer", optimizer)
        .arg("t0", t0)
        .arg("tMult", tMult));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0, T_mult=1,
   * eta_min=0.0, last_epoch=-1)}.
   */
  public CosineAnnealingWarmRestarts(Optimizer optimizer, long t0, long tMult, double etaMin) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingWarmRestarts")
        .arg("optimizer", optimizer)
        .arg("t0", t0)
        .arg("tMult", tMult)
        .arg("etaMin", etaMin));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0, T_mult=1,
   * eta_min=0.0, last_epoch=-1)}.
   */
  public CosineAnnealingWarmRestarts(
      Optimizer optimizer, long t0, long tMult, double etaMin, long lastEpoch) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingWarmRestarts")
        .arg("optimizer", optimizer)
        .arg("t0", t0)
        .arg("tMult", tMult)
        .arg("etaMin", etaMin)
        .arg("lastEpoch", lastEpoch));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0, T_mult=1,
   * eta_min=0.0, last_epoch=-1)}.
   */
  public CosineAnnealingWarmRestarts(Optimizer optimizer, long t0, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingWarmRestarts")
        .arg("optimizer", optimizer)
        .arg("t0", t0)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0, T_mult=1,
   * eta_min=0.0, last_epoch=-1)}.
   */
  public CosineAnnealingWarmRestarts(
      Optimizer optimizer, long t0, long tMult, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingWarmRestarts")
        .arg("optimizer", optimizer)
        .arg("t0", t0)
        .arg("tMult", tMult)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Steps to an epoch, which may be a fraction. */
  public void step(double epoch) {
    stepWith("epoch", epoch);
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.CosineAnnealingWarmRestarts}. One
   * that is not set keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code T_mult}: 1 by default. */
    public Options tMult(long tMult) {
      put("T_mult", tMult);
      return this;
    }

    /** {@code eta_min}: 0.0 by default. */
    public Options etaMin(double etaMin) {
      put("eta_min", etaMin);
      return this;
    }

    /** {@code last_epoch}: -1 by default. */
    public Options lastEpoch(long lastEpoch) {
      put("last_epoch", lastEpoch);
      return this;
    }
  }
}
