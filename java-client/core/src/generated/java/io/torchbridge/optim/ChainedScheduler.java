// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.optim.lr_scheduler.ChainedScheduler(schedulers, optimizer=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.ChainedScheduler.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ChainedScheduler extends LRScheduler {
  /** {@code torch.optim.lr_scheduler.ChainedScheduler(schedulers, optimizer=None)}. */
  public ChainedScheduler(List<? extends LRScheduler> schedulers) {
    super(anyCallsBack(schedulers), Op.function("torch.optim.lr_scheduler.ChainedScheduler")
        .arg("schedulers", schedulers));
  }

  /** {@code torch.optim.lr_scheduler.ChainedScheduler(schedulers, optimizer=None)}. */
  public ChainedScheduler(List<? extends LRScheduler> schedulers, @Nullable Optimizer optimizer) {
    super(anyCallsBack(schedulers), Op.function("torch.optim.lr_scheduler.ChainedScheduler")
        .arg("schedulers", schedulers)
        .nullable("optimizer", optimizer));
  }

  /** {@code torch.optim.lr_scheduler.ChainedScheduler(schedulers, optimizer=None)}. */
  public ChainedScheduler(List<? extends LRScheduler> schedulers, Consumer<Options> options) {
    super(anyCallsBack(schedulers), Op.function("torch.optim.lr_scheduler.ChainedScheduler")
        .arg("schedulers", schedulers)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.ChainedScheduler}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code optimizer}: None by default. */
    public Options optimizer(@Nullable Optimizer optimizer) {
      put("optimizer", optimizer);
      return this;
    }
  }
}
