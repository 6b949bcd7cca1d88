// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.LPPool2d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LPPool2d extends Module {
  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(Torch torch, double normType, long kernelSize) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(Torch torch, double normType, long[] kernelSize) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(Torch torch, double normType, long kernelSize, long stride) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(Torch torch, double normType, long[] kernelSize, long @Nullable [] stride) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(Torch torch, double normType, long kernelSize, long stride, boolean ceilMode) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("ceilMode", ceilMode)
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(
      Torch torch, double normType, long[] kernelSize, long @Nullable [] stride,
      boolean ceilMode) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("ceilMode", ceilMode)
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(Torch torch, double normType, long kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(Torch torch, double normType, long[] kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(
      Torch torch, double normType, long kernelSize, long stride, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.LPPool2d(norm_type, kernel_size, stride=None, ceil_mode=False)}. */
  public LPPool2d(
      Torch torch, double normType, long[] kernelSize, long @Nullable [] stride,
      Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LPPool2d")
        .arg("normType", normType)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.LPPool2d}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code stride}: None by default. */
    public Options stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public Options stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public Options ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }
}
