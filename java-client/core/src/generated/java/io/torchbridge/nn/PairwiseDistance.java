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
 * {@code torch.nn.PairwiseDistance(p=2.0, eps=1e-06, keepdim=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.PairwiseDistance.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class PairwiseDistance extends Module {
  /** {@code torch.nn.PairwiseDistance(p=2.0, eps=1e-06, keepdim=False)}. */
  public PairwiseDistance(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.PairwiseDistance").module());
  }

  /** {@code torch.nn.PairwiseDistance(p=2.0, eps=1e-06, keepdim=False)}. */
  public PairwiseDistance(Torch torch, double p) {
    super(torch, Op.function(torch, "torch.nn.PairwiseDistance").arg("p", p).module());
  }

  /** {@code torch.nn.PairwiseDistance(p=2.0, eps=1e-06, keepdim=False)}. */
  public PairwiseDistance(Torch torch, double p, double eps) {
    super(torch, Op.function(torch, "torch.nn.PairwiseDistance")
        .arg("p", p)
        .arg("eps", eps)
        .module());
  }

  /** {@code torch.nn.PairwiseDistance(p=2.0, eps=1e-06, keepdim=False)}. */
  public PairwiseDistance(Torch torch, double p, double eps, boolean keepdim) {
    super(torch, Op.function(torch, "torch.nn.PairwiseDistance")
        .arg("p", p)
        .arg("eps", eps)
        .arg("keepdim", keepdim)
        .module());
  }

  /** {@code torch.nn.PairwiseDistance(p=2.0, eps=1e-06, keepdim=False)}. */
  public PairwiseDistance(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.PairwiseDistance")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.PairwiseDistance(p=2.0, eps=1e-06, keepdim=False)}. */
  public PairwiseDistance(Torch torch, double p, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.PairwiseDistance")
        .arg("p", p)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.PairwiseDistance}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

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

    /** {@code keepdim}: False by default. */
    public Options keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }
}
