// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.MultiLabelSoftMarginLoss(weight=None, reduction='mean')}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.MultiLabelSoftMarginLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class MultiLabelSoftMarginLoss extends Module {
  /** {@code torch.nn.MultiLabelSoftMarginLoss(weight=None, reduction='mean')}. */
  public MultiLabelSoftMarginLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.MultiLabelSoftMarginLoss").module());
  }

  /** {@code torch.nn.MultiLabelSoftMarginLoss(weight=None, reduction='mean')}. */
  public MultiLabelSoftMarginLoss(Torch torch, @Nullable Tensor weight) {
    super(torch, Op.function(torch, "torch.nn.MultiLabelSoftMarginLoss")
        .nullable("weight", weight)
        .module());
  }

  /** {@code torch.nn.MultiLabelSoftMarginLoss(weight=None, reduction='mean')}. */
  public MultiLabelSoftMarginLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MultiLabelSoftMarginLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.MultiLabelSoftMarginLoss(weight=None, reduction='mean')}. */
  public MultiLabelSoftMarginLoss(
      Torch torch, @Nullable Tensor weight, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MultiLabelSoftMarginLoss")
        .nullable("weight", weight)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** The tensor {@code weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor weight() {
    return member("weight");
  }

  /**
   * The optional arguments of {@code torch.nn.MultiLabelSoftMarginLoss}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code weight}: None by default. */
    public Options weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }
}
