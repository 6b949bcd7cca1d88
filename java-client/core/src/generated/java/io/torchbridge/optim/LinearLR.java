// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.3333333333333333,
 * end_factor=1.0, total_iters=5, last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.LinearLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LinearLR extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.3333333333333333,
   * end_factor=1.0, total_iters=5, last_epoch=-1)}.
   */
  public LinearLR(Optimizer optimizer) {
    super(false, Op.function("torch.optim.lr_scheduler.LinearLR").arg("optimizer", optimizer));
  }

  /**
   * {@code torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.3333333333333333,
   * end_factor=1.0, total_iters=5, last_epoch=-1)}.
   */
  public LinearLR(Optimizer optimizer, double startFactor) {
    super(false, Op.function("torch.optim.lr_scheduler.LinearLR")
        .arg("optimizer", optimizer)
        .arg("startFactor", startFactor));
  }

  /**
   * {@code torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.3333333333333333,
   * end_factor=1.0, total_iters=5, last_epoch=-1)}.
   */
  public LinearLR(Optimizer optimizer, double startFactor, double endFactor) {
    super(false, Op.function("torch.optim.lr_scheduler.LinearLR")
        .arg("optimizer", optimizer)
        .arg("startFactor", startFactor)
        .arg("endFactor", endFactor));
  }

  /**
   * {@code torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.3333333333333333,
   * end_factor=1.0, total_iters=5, last_epoch=-1)}.
   */
  public LinearLR(Optimizer optimizer, double startFactor, double endFactor, long totalIters) {
    super(false, Op.function("torch.optim.lr_scheduler.LinearLR")
        .arg("optimizer", optimizer)
        .arg("startFactor", startFactor)
        .arg("endFactor", endFactor)
        .arg("totalIters", totalIters));
  }

  /**
   * {@code torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.3333333333333333,
   * end_factor=1.0, total_iters=5, last_epoch=-1)}.
   */
  public LinearLR(Optimizer optimizer, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.LinearLR")
        .arg("optimizer", optimizer)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.LinearLR(optimizer, start_factor=0.3333333333333333,
   * end_factor=1.0, total_iters=5, last_epoch=-1)}.
   */
  public LinearLR(Optimizer optimizer, double startFactor, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.LinearLR")
        .arg("optimizer", optimizer)
        .arg("startFactor", startFactor)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.LinearLR}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code start_factor}: 0.3333333333333333 by default. */
    public Options startFactor(double startFactor) {
      put("start_factor", startFactor);
      return this;
    }

    /** {@code end_factor}: 1.0 by default. */
    public Options endFactor(double endFactor) {
      put("end_factor", endFactor);
      return this;
    }

    /** {@code total_iters}: 5 by default. */
    public Options totalIters(long totalIters) {
      put("total_iters", totalIters);
      return this;
    }

    /** {@code last_epoch}: -1 by default. */
    public Options lastEpoch(long lastEpoch) {
      put("last_epoch", lastEpoch);
      return this;
    }
  }
}
