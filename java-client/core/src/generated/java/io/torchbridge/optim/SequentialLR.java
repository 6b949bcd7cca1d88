// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.SequentialLR(optimizer, schedulers, milestones,
 * last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.SequentialLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class SequentialLR extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.SequentialLR(optimizer, schedulers, milestones,
   * last_epoch=-1)}.
   */
  public SequentialLR(
      Optimizer optimizer, List<? extends LRScheduler> schedulers, long[] milestones) {
    super(anyCallsBack(schedulers), Op.function("torch.optim.lr_scheduler.SequentialLR")
        .arg("optimizer", optimizer)
        .arg("schedulers", schedulers)
        .arg("milestones", Conversions.tuple(milestones)));
  }

  /**
   * {@code torch.optim.lr_scheduler.SequentialLR(optimizer, schedulers, milestones,
   * last_epoch=-1)}.
   */
  public SequentialLR(
      Optimizer optimizer, List<? extends LRScheduler> schedulers, long[] milestones,
      long lastEpoch) {
    super(anyCallsBack(schedulers), Op.function("torch.optim.lr_scheduler.SequentialLR")
        .arg("optimizer", optimizer)
        .arg("schedulers", schedulers)
        .arg("milestones", Conversions.tuple(milestones))
        .arg("lastEpoch", lastEpoch));
  }

  /**
   * {@code torch.optim.lr_scheduler.SequentialLR(optimizer, schedulers, milestones,
   * last_epoch=-1)}.
   */
  public SequentialLR(
      Optimizer optimizer, List<? extends LRScheduler> schedulers, long[] milestones,
      Consumer<Options> options) {
    super(anyCallsBack(schedulers), Op.function("torch.optim.lr_scheduler.SequentialLR")
        .arg("optimizer", optimizer)
        .arg("schedulers", schedulers)
        .arg("milestones", Conversions.tuple(milestones))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.SequentialLR}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code last_epoch}: -1 by default. */
    public Options lastEpoch(long lastEpoch) {
      put("last_epoch", lastEpoch);
      return this;
    }
  }
}
