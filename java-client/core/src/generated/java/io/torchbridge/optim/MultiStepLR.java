// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones, gamma=0.1,
 * last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.MultiStepLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class MultiStepLR extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones, gamma=0.1,
   * last_epoch=-1)}.
   */
  public MultiStepLR(Optimizer optimizer, long[] milestones) {
    super(false, Op.function("torch.optim.lr_scheduler.MultiStepLR")
        .arg("optimizer", optimizer)
        .arg("milestones", Conversions.tuple(milestones)));
  }

  /**
   * {@code torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones, gamma=0.1,
   * last_epoch=-1)}.
   */
  public MultiStepLR(Optimizer optimizer, long[] milestones, double gamma) {
    super(false, Op.function("torch.optim.lr_scheduler.MultiStepLR")
        .arg("optimizer", optimizer)
        .arg("milestones", Conversions.tuple(milestones))
        .arg("gamma", gamma));
  }

  /**
   * {@code torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones, gamma=0.1,
   * last_epoch=-1)}.
   */
  public MultiStepLR(Optimizer optimizer, long[] milestones, double gamma, long lastEpoch) {
    super(false, Op.function("torch.optim.lr_scheduler.MultiStepLR")
        .arg("optimizer", optimizer)
        .arg("milestones", Conversions.tuple(milestones))
        .arg("gamma", gamma)
        .arg("lastEpoch", lastEpoch));
  }

  /**
   * {@code torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones, gamma=0.1,
   * last_epoch=-1)}.
   */
  public MultiStepLR(Optimizer optimizer, long[] milestones, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.MultiStepLR")
        .arg("optimizer", optimizer)
        .arg("milestones", Conversions.tuple(milestones))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones, gamma=0.1,
   * last_epoch=-1)}.
   */
  public MultiStepLR(
      Optimizer optimizer, long[] milestones, double gamma, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.MultiStepLR")
        .arg("optimizer", optimizer)
        .arg("milestones", Conversions.tuple(milestones))
        .arg("gamma", gamma)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.MultiStepLR}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code gamma}: 0.1 by default. */
    public Options gamma(double gamma) {
      put("gamma", gamma);
      return this;
    }

    /** {@code last_epoch}: -1 by default. */
    public Options lastEpoch(long lastEpoch) {
      put("last_epoch", lastEpoch);
      return this;
    }
  }
}
