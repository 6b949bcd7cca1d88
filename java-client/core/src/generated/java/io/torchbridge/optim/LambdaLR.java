// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.LambdaLR(optimizer, lr_lambda, last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.LambdaLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LambdaLR extends LRScheduler {
  /** {@code torch.optim.lr_scheduler.LambdaLR(optimizer, lr_lambda, last_epoch=-1)}. */
  public LambdaLR(Optimizer optimizer, IntToDoubleFunction lrLambda) {
    super(true, Op.function("torch.optim.lr_scheduler.LambdaLR")
        .arg("optimizer", optimizer)
        .arg("lrLambda", Schedules.ofEpoch(lrLambda)));
  }

  /** {@code torch.optim.lr_scheduler.LambdaLR(optimizer, lr_lambda, last_epoch=-1)}. */
  public LambdaLR(Optimizer optimizer, List<IntToDoubleFunction> lrLambda) {
    super(true, Op.function("torch.optim.lr_scheduler.LambdaLR")
        .arg("optimizer", optimizer)
        .arg("lrLambda", Schedules.ofEpoch(lrLambda)));
  }

  /** {@code torch.optim.lr_scheduler.LambdaLR(optimizer, lr_lambda, last_epoch=-1)}. */
  public LambdaLR(Optimizer optimizer, IntToDoubleFunction lrLambda, long lastEpoch) {
    super(true, Op.function("torch.optim.lr_scheduler.LambdaLR")
        .arg("optimizer", optimizer)
        .arg("lrLambda", Schedules.ofEpoch(lrLambda))
        .arg("lastEpoch", lastEpoch));
  }

  /** {@code torch.optim.lr_scheduler.LambdaLR(optimizer, lr_lambda, last_epoch=-1)}. */
  public LambdaLR(Optimizer optimizer, List<IntToDoubleFunction> lrLambda, long lastEpoch) {
    super(true, Op.function("torch.optim.lr_scheduler.LambdaLR")
        .arg("optimizer", optimizer)
        .arg("lrLambda", Schedules.ofEpoch(lrLambda))
        .arg("lastEpoch", lastEpoch));
  }

  /** {@code torch.optim.lr_scheduler.LambdaLR(optimizer, lr_lambda, last_epoch=-1)}. */
  public LambdaLR(Optimizer optimizer, IntToDoubleFunction lrLambda, Consumer<Options> options) {
    super(true, Op.function("torch.optim.lr_scheduler.LambdaLR")
        .arg("optimizer", optimizer)
        .arg("lrLambda", Schedules.ofEpoch(lrLambda))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** {@code torch.optim.lr_scheduler.LambdaLR(optimizer, lr_lambda, last_epoch=-1)}. */
  public LambdaLR(
      Optimizer optimizer, List<IntToDoubleFunction> lrLambda, Consumer<Options> options) {
    super(true, Op.function("torch.optim.lr_scheduler.LambdaLR")
        .arg("optimizer", optimizer)
        .arg("lrLambda", Schedules.ofEpoch(lrLambda))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.LambdaLR}. One that is not set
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
