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
 * {@code torch.nn.Hardtanh(min_val=-1.0, max_val=1.0, inplace=False, min_value=None,
 * max_value=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Hardtanh.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Hardtanh extends Module {
  /**
   * {@code torch.nn.Hardtanh(min_val=-1.0, max_val=1.0, inplace=False, min_value=None,
   * max_value=None)}.
   */
  public Hardtanh(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Hardtanh").module());
  }

  /**
   * {@code torch.nn.Hardtanh(min_val=-1.0, max_val=1.0, inplace=False, min_value=None,
   * max_value=None)}.
   */
  public Hardtanh(Torch torch, double minVal) {
    super(torch, Op.function(torch, "torch.nn.Hardtanh").arg("minVal", minVal).module());
  }

  /**
   * {@code torch.nn.Hardtanh(min_val=-1.0, max_val=1.0, inplace=False, min_value=None,
   * max_value=None)}.
   */
  public Hardtanh(Torch torch, double minVal, double maxVal) {
    super(torch, Op.function(torch, "torch.nn.Hardtanh")
        .arg("minVal", minVal)
        .arg("maxVal", maxVal)
        .module());
  }

  /**
   * {@code torch.nn.Hardtanh(min_val=-1.0, max_val=1.0, inplace=False, min_value=None,
   * max_value=None)}.
   */
  public Hardtanh(Torch torch, double minVal, double maxVal, boolean inplace) {
    super(torch, Op.function(torch, "torch.nn.Hardtanh")
        .arg("minVal", minVal)
        .arg("maxVal", maxVal)
        .arg("inplace", inplace)
        .module());
  }

  /**
   * {@code torch.nn.Hardtanh(min_val=-1.0, max_val=1.0, inplace=False, min_value=None,
   * max_value=None)}.
   */
  public Hardtanh(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Hardtanh")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Hardtanh(min_val=-1.0, max_val=1.0, inplace=False, min_value=None,
   * max_value=None)}.
   */
  public Hardtanh(Torch torch, double minVal, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Hardtanh")
        .arg("minVal", minVal)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Hardtanh}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code min_val}: -1.0 by default. */
    public Options minVal(double minVal) {
      put("min_val", minVal);
      return this;
    }

    /** {@code max_val}: 1.0 by default. */
    public Options maxVal(double maxVal) {
      put("max_val", maxVal);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Options inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }

    /** {@code min_value}: None by default. */
    public Options minValue(double minValue) {
      put("min_value", minValue);
      return this;
    }

    /** {@code max_value}: None by default. */
    public Options maxValue(double maxValue) {
      put("max_value", maxValue);
      return this;
    }
  }
}
