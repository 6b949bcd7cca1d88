// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=5, power=1.0,
 * last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.PolynomialLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class PolynomialLR extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=5, power=1.0,
   * last_epoch=-1)}.
   */
  public PolynomialLR(Optimizer optimizer) {
    super(false, Op.function("torch.optim.lr_scheduler.PolynomialLR").arg("optimizer", optimizer));
  }

  /**
   * {@code torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=5, power=1.0,
   * last_epoch=-1)}.
   */
  public PolynomialLR(Optimizer optimizer, long totalIters) {
    super(false, Op.function("torch.optim.lr_scheduler.PolynomialLR")
        .arg("optimizer", optimizer)
        .arg("totalIters", totalIters));
  }

  /**
   * {@code torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=5, power=1.0,
   * last_epoch=-1)}.
   */
  public PolynomialLR(Optimizer optimizer, long totalIters, double power) {
    super(false, Op.function("torch.optim.lr_scheduler.PolynomialLR")
        .arg("optimizer", optimizer)
        .arg("totalIters", totalIters)
        .arg("power", power));
  }

  /**
   * {@code torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=5, power=1.0,
   * last_epoch=-1)}.
   */
  public PolynomialLR(Optimizer optimizer, long totalIters, double power, long lastEpoch) {
    super(false, Op.function("torch.optim.lr_scheduler.PolynomialLR")
        .arg("optimizer", optimizer)
        .arg("totalIters", totalIters)
        .arg("power", power)
        .arg("lastEpoch", lastEpoch));
  }

  /**
   * {@code torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=5, power=1.0,
   * last_epoch=-1)}.
   */
  public PolynomialLR(Optimizer optimizer, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.PolynomialLR")
        .arg("optimizer", optimizer)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=5, power=1.0,
   * last_epoch=-1)}.
   */
  public PolynomialLR(Optimizer optimizer, long totalIters, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.PolynomialLR")
        .arg("optimizer", optimizer)
        .arg("totalIters", totalIters)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.PolynomialLR}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code total_iters}: 5 by default. */
    public Options totalIters(long totalIters) {
      put("total_iters", totalIters);
      return this;
    }

    /** {@code power}: 1.0 by default. */
    public Options power(double power) {
      put("power", power);
      return this;
    }

    /** {@code last_epoch}: -1 by default. */
    public Options lastEpoch(long lastEpoch) {
      put("last_epoch", lastEpoch);
      return this;
    }
  }
}
