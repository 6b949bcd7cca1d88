// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max, eta_min=0.0,
 * last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.CosineAnnealingLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class CosineAnnealingLR extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max, eta_min=0.0,
   * last_epoch=-1)}.
   */
  public CosineAnnealingLR(Optimizer optimizer, long tMax) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingLR")
        .arg("optimizer", optimizer)
        .arg("tMax", tMax));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max, eta_min=0.0,
   * last_epoch=-1)}.
   */
  public CosineAnnealingLR(Optimizer optimizer, long tMax, double etaMin) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingLR")
        .arg("optimizer", optimizer)
        .arg("tMax", tMax)
        .arg("etaMin", etaMin));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max, eta_min=0.0,
   * last_epoch=-1)}.
   */
  public CosineAnnealingLR(Optimizer optimizer, long tMax, double etaMin, long lastEpoch) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingLR")
        .arg("optimizer", optimizer)
        .arg("tMax", tMax)
        .arg("etaMin", etaMin)
        .arg("lastEpoch", lastEpoch));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max, eta_min=0.0,
   * last_epoch=-1)}.
   */
  public CosineAnnealingLR(Optimizer optimizer, long tMax, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingLR")
        .arg("optimizer", optimizer)
        .arg("tMax", tMax)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max, eta_min=0.0,
   * last_epoch=-1)}.
   */
  public CosineAnnealingLR(
      Optimizer optimizer, long tMax, double etaMin, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.CosineAnnealingLR")
        .arg("optimizer", optimizer)
        .arg("tMax", tMax)
        .arg("etaMin", etaMin)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.CosineAnnealingLR}. One that is
   * not set keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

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
