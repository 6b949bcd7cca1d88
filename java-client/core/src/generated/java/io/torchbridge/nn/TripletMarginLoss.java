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
 * {@code torch.nn.TripletMarginLoss(margin=1.0, p=2.0, eps=1e-06, swap=False,
 * reduction='mean')}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.TripletMarginLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class TripletMarginLoss extends Module {
  /**
   * {@code torch.nn.TripletMarginLoss(margin=1.0, p=2.0, eps=1e-06, swap=False,
   * reduction='mean')}.
   */
  public TripletMarginLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.TripletMarginLoss").module());
  }

  /**
   * {@code torch.nn.TripletMarginLoss(margin=1.0, p=2.0, eps=1e-06, swap=False,
   * reduction='mean')}.
   */
  public TripletMarginLoss(Torch torch, double margin) {
    super(torch, Op.function(torch, "torch.nn.TripletMarginLoss").arg("margin", margin).module());
  }

  /**
   * {@code torch.nn.TripletMarginLoss(margin=1.0, p=2.0, eps=1e-06, swap=False,
   * reduction='mean')}.
   */
  public TripletMarginLoss(Torch torch, double margin, double p) {
    super(torch, Op.function(torch, "torch.nn.TripletMarginLoss")
        .arg("margin", margin)
        .arg("p", p)
        .module());
  }

  /**
   * {@code torch.nn.TripletMarginLoss(margin=1.0, p=2.0, eps=1e-06, swap=False,
   * reduction='mean')}.
   */
  public TripletMarginLoss(Torch torch, double margin, double p, double eps) {
    super(torch, Op.function(torch, "torch.nn.TripletMarginLoss")
        .arg("margin", margin)
        .arg("p", p)
        .arg("eps", eps)
        .module());
  }

  /**
   * {@code torch.nn.TripletMarginLoss(margin=1.0, p=2.0, eps=1e-06, swap=False,
   * reduction='mean')}.
   */
  public TripletMarginLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.TripletMarginLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.TripletMarginLoss(margin=1.0, p=2.0, eps=1e-06, swap=False,
   * reduction='mean')}.
   */
  public TripletMarginLoss(Torch torch, double margin, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.TripletMarginLoss")
        .arg("margin", margin)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.TripletMarginLoss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code margin}: 1.0 by default. */
    public Options margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code p}: 2.0 by default. */
    public Options p(double p) {
      put("p", p);
      return this;
    }

    /** {@code eps}: 1e-06 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code swap}: False by default. */
    public Options swap(boolean swap) {
      put("swap", swap);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }
}
