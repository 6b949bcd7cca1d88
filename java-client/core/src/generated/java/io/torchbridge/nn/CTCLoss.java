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
 * {@code torch.nn.CTCLoss(blank=0, reduction='mean', zero_infinity=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.CTCLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class CTCLoss extends Module {
  /** {@code torch.nn.CTCLoss(blank=0, reduction='mean', zero_infinity=False)}. */
  public CTCLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.CTCLoss").module());
  }

  /** {@code torch.nn.CTCLoss(blank=0, reduction='mean', zero_infinity=False)}. */
  public CTCLoss(Torch torch, long blank) {
    super(torch, Op.function(torch, "torch.nn.CTCLoss").arg("blank", blank).module());
  }

  /** {@code torch.nn.CTCLoss(blank=0, reduction='mean', zero_infinity=False)}. */
  public CTCLoss(Torch torch, long blank, String reduction) {
    super(torch, Op.function(torch, "torch.nn.CTCLoss")
        .arg("blank", blank)
        .arg("reduction", reduction)
        .module());
  }

  /** {@code torch.nn.CTCLoss(blank=0, reduction='mean', zero_infinity=False)}. */
  public CTCLoss(Torch torch, long blank, String reduction, boolean zeroInfinity) {
    super(torch, Op.function(torch, "torch.nn.CTCLoss")
        .arg("blank", blank)
        .arg("reduction", reduction)
        .arg("zeroInfinity", zeroInfinity)
        .module());
  }

  /** {@code torch.nn.CTCLoss(blank=0, reduction='mean', zero_infinity=False)}. */
  public CTCLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.CTCLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.CTCLoss(blank=0, reduction='mean', zero_infinity=False)}. */
  public CTCLoss(Torch torch, long blank, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.CTCLoss")
        .arg("blank", blank)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.CTCLoss.forward(log_probs, targets, input_lengths, target_lengths)}. */
  public Tensor forward(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths) {
    Args args = Conversions.positional(
        Checks.argument("logProbs", logProbs), Checks.argument("targets", targets),
        Checks.argument("inputLengths", Conversions.tuple(inputLengths)),
        Checks.argument("targetLengths", Conversions.tuple(targetLengths)));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * The optional arguments of {@code torch.nn.CTCLoss}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code blank}: 0 by default. */
    public Options blank(long blank) {
      put("blank", blank);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code zero_infinity}: False by default. */
    public Options zeroInfinity(boolean zeroInfinity) {
      put("zero_infinity", zeroInfinity);
      return this;
    }
  }
}
