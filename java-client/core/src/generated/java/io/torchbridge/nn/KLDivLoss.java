// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.KLDivLoss(reduction='mean', log_target=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.KLDivLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class KLDivLoss extends Module {
  /** {@code torch.nn.KLDivLoss(reduction='mean', log_target=False)}. */
  public KLDivLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.KLDivLoss").module());
  }

  /** {@code torch.nn.KLDivLoss(reduction='mean', log_target=False)}. */
  public KLDivLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.KLDivLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.KLDivLoss}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code log_target}: False by default. */
    public Options logTarget(boolean logTarget) {
      put("log_target", logTarget);
      return this;
    }
  }
}
