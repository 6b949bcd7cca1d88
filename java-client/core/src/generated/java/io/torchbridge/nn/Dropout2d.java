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
 * {@code torch.nn.Dropout2d(p=0.5, inplace=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Dropout2d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Dropout2d extends Module {
  /** {@code torch.nn.Dropout2d(p=0.5, inplace=False)}. */
  public Dropout2d(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Dropout2d").module());
  }

  /** {@code torch.nn.Dropout2d(p=0.5, inplace=False)}. */
  public Dropout2d(Torch torch, double p) {
    super(torch, Op.function(torch, "torch.nn.Dropout2d").arg("p", p).module());
  }

  /** {@code torch.nn.Dropout2d(p=0.5, inplace=False)}. */
  public Dropout2d(Torch torch, double p, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.Dropout2d")
        .arg("p", p)
        .arg("inplace", inplace)
        .module());
  }

  /** {@code torch.nn.Dropout2d(p=0.5, inplace=False)}. */
  public Dropout2d(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Dropout2d")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.Dropout2d(p=0.5, inplace=False)}. */
  public Dropout2d(Torch torch, double p, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Dropout2d")
        .arg("p", p)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Dropout2d}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code p}: 0.5 by default. */
    public Options p(double p) {
      put("p", p);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Options inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }
}
