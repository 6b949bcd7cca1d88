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
 * {@code torch.nn.HuberLoss(reduction='mean', delta=1.0)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.HuberLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class HuberLoss extends Module {
  /** {@code torch.nn.HuberLoss(reduction='mean', delta=1.0)}. */
  public HuberLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.HuberLoss").module());
  }

  /** {@code torch.nn.HuberLoss(reduction='mean', delta=1.0)}. */
  public HuberLoss(Torch torch, String reduction) {
    super(torch, Op.function(torch, "torch.nn.HuberLoss").arg("reduction", reduction).module());
  }

  /** {@code torch.nn.HuberLoss(reduction='mean', delta=1.0)}. */
  public HuberLoss(Torch torch, String reduction, double delta) {
    super(torch, Op.function(torch, "torch.nn.HuberLoss")
        .arg("reduction", reduction)
        .arg("delta", delta)
        .module());
  }

  /** {@code torch.nn.HuberLoss(reduction='mean', delta=1.0)}. */
  public HuberLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.HuberLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.HuberLoss}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code delta}: 1.0 by default. */
    public Options delta(double delta) {
      put("delta", delta);
      return this;
    }
  }
}
