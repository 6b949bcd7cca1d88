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
 * {@code torch.nn.Threshold(threshold, value, inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Threshold.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Threshold extends Module {
  /** {@code torch.nn.Threshold(threshold, value, inplace=False)}. */
  public Threshold(Torch torch, double threshold, double value) {
    super(torch, Op.function(torch, "torch.nn.Threshold")
        .arg("threshold", threshold)
        .arg("value", value)
        .module());
  }

  /** {@code torch.nn.Threshold(threshold, value, inplace=False)}. */
  public Threshold(Torch torch, double threshold, double value, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.Threshold")
        .arg("threshold", threshold)
        .arg("value", value)
        .arg("inplace", inplace)
        .module());
  }

  /** {@code torch.nn.Threshold(threshold, value, inplace=False)}. */
  public Threshold(Torch torch, double threshold, double value, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Threshold")
        .arg("threshold", threshold)
        .arg("value", value)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Threshold}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code inplace}: False by default. */
    public Options inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }
}
