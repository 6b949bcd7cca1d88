// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.GaussianNLLLoss(*, full=False, eps=1e-06, reduction='mean')}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.GaussianNLLLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class GaussianNLLLoss extends Module {
  /** {@code torch.nn.GaussianNLLLoss(*, full=False, eps=1e-06, reduction='mean')}. */
  public GaussianNLLLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.GaussianNLLLoss").module());
  }

  /** {@code torch.nn.GaussianNLLLoss(*, full=False, eps=1e-06, reduction='mean')}. */
  public GaussianNLLLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.GaussianNLLLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.GaussianNLLLoss.forward(input, target, var)}. */
  public Tensor forward(Tensor input, Tensor target, double variance) {
    Args args = Conversions.positional(
        Checks.argument("input", input), Checks.argument("target", target),
        Checks.argument("variance", variance));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * The optional arguments of {@code torch.nn.GaussianNLLLoss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code full}: False by default. */
    public Options full(boolean full) {
      put("full", full);
      return this;
    }

    /** {@code eps}: 1e-06 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }
}
