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
 * {@code torch.nn.PoissonNLLLoss(log_input=True, full=False, eps=1e-08, reduction='mean')}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.PoissonNLLLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class PoissonNLLLoss extends Module {
  /**
   * {@code torch.nn.PoissonNLLLoss(log_input=True, full=False, eps=1e-08, reduction='mean')}.
   */
  public PoissonNLLLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.PoissonNLLLoss").module());
  }

  /**
   * {@code torch.nn.PoissonNLLLoss(log_input=True, full=False, eps=1e-08, reduction='mean')}.
   */
  public PoissonNLLLoss(Torch torch, boolean logInput) {
    super(torch, Op.function(torch, "torch.nn.PoissonNLLLoss").arg("logInput", logInput).module());
  }

  /**
   * {@code torch.nn.PoissonNLLLoss(log_input=True, full=False, eps=1e-08, reduction='mean')}.
   */
  public PoissonNLLLoss(Torch torch, boolean logInput, boolean full) {
    super(torch, Op.function(torch, "torch.nn.PoissonNLLLoss")
        .arg("logInput", logInput)
        .arg("full", full)
        .module());
  }

  /**
   * {@code torch.nn.PoissonNLLLoss(log_input=True, full=False, eps=1e-08, reduction='mean')}.
   */
  public PoissonNLLLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.PoissonNLLLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.PoissonNLLLoss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code log_input}: True by default. */
    public Options logInput(boolean logInput) {
      put("log_input", logInput);
      return this;
    }

    /** {@code full}: False by default. */
    public Options full(boolean full) {
      put("full", full);
      return this;
    }

    /** {@code eps}: 1e-08 by default. */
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
