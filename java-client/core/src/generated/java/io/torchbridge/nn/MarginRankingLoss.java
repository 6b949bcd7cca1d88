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
 * {@code torch.nn.MarginRankingLoss(margin=0.0, reduction='mean')}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.MarginRankingLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class MarginRankingLoss extends Module {
  /** {@code torch.nn.MarginRankingLoss(margin=0.0, reduction='mean')}. */
  public MarginRankingLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.MarginRankingLoss").module());
  }

  /** {@code torch.nn.MarginRankingLoss(margin=0.0, reduction='mean')}. */
  public MarginRankingLoss(Torch torch, double margin) {
    super(torch, Op.function(torch, "torch.nn.MarginRankingLoss").arg("margin", margin).module());
  }

  /** {@code torch.nn.MarginRankingLoss(margin=0.0, reduction='mean')}. */
  public MarginRankingLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MarginRankingLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.MarginRankingLoss(margin=0.0, reduction='mean')}. */
  public MarginRankingLoss(Torch torch, double margin, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MarginRankingLoss")
        .arg("margin", margin)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.MarginRankingLoss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code margin}: 0.0 by default. */
    public Options margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }
}
