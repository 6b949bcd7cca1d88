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
 * {@code torch.nn.LocalResponseNorm(size, alpha=0.0001, beta=0.75, k=1.0)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.LocalResponseNorm.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LocalResponseNorm extends Module {
  /** {@code torch.nn.LocalResponseNorm(size, alpha=0.0001, beta=0.75, k=1.0)}. */
  public LocalResponseNorm(Torch torch, long size) {
    super(torch, Op.function(torch, "torch.nn.LocalResponseNorm").arg("size", size).module());
  }

  /** {@code torch.nn.LocalResponseNorm(size, alpha=0.0001, beta=0.75, k=1.0)}. */
  public LocalResponseNorm(Torch torch, long size, double alpha) {
    super(torch, Op.function(torch, "torch.nn.LocalResponseNorm")
        .arg("size", size)
        .arg("alpha", alpha)
        .module());
  }

  /** {@code torch.nn.LocalResponseNorm(size, alpha=0.0001, beta=0.75, k=1.0)}. */
  public LocalResponseNorm(Torch torch, long size, double alpha, double beta) {
    super(torch, Op.function(torch, "torch.nn.LocalResponseNorm")
        .arg("size", size)
        .arg("alpha", alpha)
        .arg("beta", beta)
        .module());
  }

  /** {@code torch.nn.LocalResponseNorm(size, alpha=0.0001, beta=0.75, k=1.0)}. */
  public LocalResponseNorm(Torch torch, long size, double alpha, double beta, double k) {
    super(torch, Op.function(torch, "torch.nn.LocalResponseNorm")
        .arg("size", size)
        .arg("alpha", alpha)
        .arg("beta", beta)
        .arg("k", k)
        .module());
  }

  /** {@code torch.nn.LocalResponseNorm(size, alpha=0.0001, beta=0.75, k=1.0)}. */
  public LocalResponseNorm(Torch torch, long size, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LocalResponseNorm")
        .arg("size", size)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.LocalResponseNorm(size, alpha=0.0001, beta=0.75, k=1.0)}. */
  public LocalResponseNorm(Torch torch, long size, double alpha, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LocalResponseNorm")
        .arg("size", size)
        .arg("alpha", alpha)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.LocalResponseNorm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code alpha}: 0.0001 by default. */
    public Options alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code beta}: 0.75 by default. */
    public Options beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code k}: 1.0 by default. */
    public Options k(double k) {
      put("k", k);
      return this;
    }
  }
}
