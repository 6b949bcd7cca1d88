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
 * {@code torch.nn.MultiMarginLoss(p=1, margin=1.0, weight=None, reduction='mean')}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.MultiMarginLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class MultiMarginLoss extends Module {
  /** {@code torch.nn.MultiMarginLoss(p=1, margin=1.0, weight=None, reduction='mean')}. */
  public MultiMarginLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.MultiMarginLoss").module());
  }

  /** {@code torch.nn.MultiMarginLoss(p=1, margin=1.0, weight=None, reduction='mean')}. */
  public MultiMarginLoss(Torch torch, long p) {
    super(torch, Op.function(torch, "torch.nn.MultiMarginLoss").arg("p", p).module());
  }

  /** {@code torch.nn.MultiMarginLoss(p=1, margin=1.0, weight=None, reduction='mean')}. */
  public MultiMarginLoss(Torch torch, long p, double margin) {
    super(torch, Op.function(torch, "torch.nn.MultiMarginLoss")
        .arg("p", p)
        .arg("margin", margin)
        .module());
  }

  /** {@code torch.nn.MultiMarginLoss(p=1, margin=1.0, weight=None, reduction='mean')}. */
  public MultiMarginLoss(Torch torch, long p, double margin, @Nullable Tensor weight) {
    super(torch, Op.function(torch, "torch.nn.MultiMarginLoss")
        .arg("p", p)
        .arg("margin", margin)
        .nullable("weight", weight)
        .module());
  }

  /** {@code torch.nn.MultiMarginLoss(p=1, margin=1.0, weight=None, reduction='mean')}. */
  public MultiMarginLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MultiMarginLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.MultiMarginLoss(p=1, margin=1.0, weight=None, reduction='mean')}. */
  public MultiMarginLoss(Torch torch, long p, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MultiMarginLoss")
        .arg("p", p)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** The tensor {@code weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor weight() {
    return member("weight");
  }

  /**
   * The optional arguments of {@code torch.nn.MultiMarginLoss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code p}: 1 by default. */
    public Options p(long p) {
      put("p", p);
      return this;
    }

    /** {@code margin}: 1.0 by default. */
    public Options margin(double margin) {
      put("margin", margin);
      return this;
    }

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
