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
 * {@code torch.nn.Softplus(beta=1.0, threshold=20.0)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Softplus.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Softplus extends Module {
  /** {@code torch.nn.Softplus(beta=1.0, threshold=20.0)}. */
  public Softplus(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Softplus").module());
  }

  /** {@code torch.nn.Softplus(beta=1.0, threshold=20.0)}. */
  public Softplus(Torch torch, double beta) {
    super(torch, Op.function(torch, "torch.nn.Softplus").arg("beta", beta).module());
  }

  /** {@code torch.nn.Softplus(beta=1.0, threshold=20.0)}. */
  public Softplus(Torch torch, double beta, double threshold) {
    super(torch, Op.function(torch, "torch.nn.Softplus")
        .arg("beta", beta)
        .arg("threshold", threshold)
        .module());
  }

  /** {@code torch.nn.Softplus(beta=1.0, threshold=20.0)}. */
  public Softplus(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Softplus")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.Softplus(beta=1.0, threshold=20.0)}. */
  public Softplus(Torch torch, double beta, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Softplus")
        .arg("beta", beta)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Softplus}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code beta}: 1.0 by default. */
    public Options beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code threshold}: 20.0 by default. */
    public Options threshold(double threshold) {
      put("threshold", threshold);
      return this;
    }
  }
}
