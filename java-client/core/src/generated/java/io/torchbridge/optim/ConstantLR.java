// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.3333333333333333,
 * total_iters=5, last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.ConstantLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ConstantLR extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.3333333333333333,
   * total_iters=5, last_epoch=-1)}.
   */
  public ConstantLR(Optimizer optimizer) {
    super(false, Op.function("torch.optim.lr_scheduler.ConstantLR").arg("optimizer", optimizer));
  }

  /**
   * {@code torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.3333333333333333,
   * total_iters=5, last_epoch=-1)}.
   */
  public ConstantLR(Optimizer optimizer, double factor) {
    super(false, Op.function("torch.optim.lr_scheduler.ConstantLR")
        .arg("optimizer", optimizer)
        .arg("factor", factor));
  }

  /**
   * {@code torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.3333333333333333,
   * total_iters=5, last_epoch=-1)}.
   */
  public ConstantLR(Optimizer optimizer, double factor, long totalIters) {
    super(false, Op.function("torch.optim.lr_scheduler.ConstantLR")
        .arg("optimizer", optimizer)
        .arg("factor", factor)
        .arg("totalIters", totalIters));
  }

  /**
   * {@code torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.3333333333333333,
   * total_iters=5, last_epoch=-1)}.
   */
  public ConstantLR(Optimizer optimizer, double factor, long totalIters, long lastEpoch) {
    super(false, Op.function("torch.optim.lr_scheduler.ConstantLR")
        .arg("optimizer", optimizer)
        .arg("factor", factor)
        .arg("totalIters", totalIters)
        .arg("lastEpoch", lastEpoch));
  }

  /**
   * {@code torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.3333333333333333,
   * total_iters=5, last_epoch=-1)}.
   */
  public ConstantLR(Optimizer optimizer, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.ConstantLR")
        .arg("optimizer", optimizer)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.ConstantLR(optimizer, factor=0.3333333333333333,
   * total_iters=5, last_epoch=-1)}.
   */
  public ConstantLR(Optimizer optimizer, double factor, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.ConstantLR")
        .arg("optimizer", optimizer)
        .arg("factor", factor)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.ConstantLR}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code factor}: 0.3333333333333333 by default. */
    public Options factor(double factor) {
      put("factor", factor);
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
