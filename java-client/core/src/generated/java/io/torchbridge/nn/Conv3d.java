// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
 * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Conv3d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Conv3d extends Module {
  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(Torch torch, long inChannels, long outChannels, long kernelSize) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", kernelSize)
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(Torch torch, long inChannels, long outChannels, long[] kernelSize) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(Torch torch, long inChannels, long outChannels, long kernelSize, long stride) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long[] kernelSize, long[] stride) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("stride", Conversions.tuple(stride))
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long kernelSize, long stride,
      long padding) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long[] kernelSize, long[] stride,
      long[] padding) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long kernelSize, long stride,
      long padding, long dilation) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long[] kernelSize, long[] stride,
      long[] padding, long[] dilation) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long kernelSize,
      Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long[] kernelSize,
      Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long kernelSize, long stride,
      Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0,
   * dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)}.
   */
  public Conv3d(
      Torch torch, long inChannels, long outChannels, long[] kernelSize, long[] stride,
      Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Conv3d")
        .arg("inChannels", inChannels)
        .arg("outChannels", outChannels)
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** The tensor {@code weight}. Waits at first. */
  public Tensor weight() {
    return Checks.required("the layer's weight", member("weight"));
  }

  /** The tensor {@code bias}, or null where there is none. Waits at first. */
  public @Nullable Tensor bias() {
    return member("bias");
  }

  /**
   * The optional arguments of {@code torch.nn.Conv3d}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code stride}: 1 by default. */
    public Options stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Options stride(long... stride) {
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

    /** {@code padding}: 0 by default. */
    public Options padding(String padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Options dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Options dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code groups}: 1 by default. */
    public Options groups(long groups) {
      put("groups", groups);
      return this;
    }

    /** {@code bias}: True by default. */
    public Options bias(boolean bias) {
      put("bias", bias);
      return this;
    }

    /** {@code padding_mode}: 'zeros' by default. */
    public Options paddingMode(String paddingMode) {
      put("padding_mode", paddingMode);
      return this;
    }

    /** {@code device}: None by default. */
    public Options device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Options device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Options dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }
}
