// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma, last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.ExponentialLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ExponentialLR extends LRScheduler {
  /** {@code torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma, last_epoch=-1)}. */
  public ExponentialLR(Optimizer optimizer, double gamma) {
    super(false, Op.function("torch.optim.lr_scheduler.ExponentialLR")
        .arg("optimizer", optimizer)
        .arg("gamma", gamma));
  }

  /** {@code torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma, last_epoch=-1)}. */
  public ExponentialLR(Optimizer optimizer, double gamma, long lastEpoch) {
    super(false, Op.function("torch.optim.lr_scheduler.ExponentialLR")
        .arg("optimizer", optimizer)
        .arg("gamma", gamma)
        .arg("lastEpoch", lastEpoch));
  }

  /** {@code torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma, last_epoch=-1)}. */
  public ExponentialLR(Optimizer optimizer, double gamma, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.ExponentialLR")
        .arg("optimizer", optimizer)
        .arg("gamma", gamma)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.ExponentialLR}. One that is not
   * set keeps PyTorch's default.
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
