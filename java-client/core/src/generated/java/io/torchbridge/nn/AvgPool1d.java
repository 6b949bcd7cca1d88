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
 * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
 * count_include_pad=True)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.AvgPool1d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class AvgPool1d extends Module {
  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long kernelSize) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d").arg("kernelSize", kernelSize).module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long[] kernelSize) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long kernelSize, long stride) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long[] kernelSize, long @Nullable [] stride) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long kernelSize, long stride, long padding) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long kernelSize, long stride, long padding, boolean ceilMode) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(
      Torch torch, long[] kernelSize, long @Nullable [] stride, long[] padding,
      boolean ceilMode) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("ceilMode", ceilMode)
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long[] kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(Torch torch, long kernelSize, long stride, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   */
  public AvgPool1d(
      Torch torch, long[] kernelSize, long @Nullable [] stride, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AvgPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.AvgPool1d}. One that is not set keeps PyTorch's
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

    /** {@code padding}: 0 by default. */
    public Options padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Options padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public Options ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }

    /** {@code count_include_pad}: True by default. */
    public Options countIncludePad(boolean countIncludePad) {
      put("count_include_pad", countIncludePad);
      return this;
    }
  }
}
