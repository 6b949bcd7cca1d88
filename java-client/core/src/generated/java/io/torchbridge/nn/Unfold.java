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
 * {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Unfold.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Unfold extends Module {
  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long kernelSize) {
    super(torch, Op.function(torch, "torch.nn.Unfold").arg("kernelSize", kernelSize).module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long[] kernelSize) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long kernelSize, long dilation) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long[] kernelSize, long[] dilation) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long kernelSize, long dilation, long padding) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .arg("padding", padding)
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long[] kernelSize, long[] dilation, long[] padding) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("padding", Conversions.tuple(padding))
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long kernelSize, long dilation, long padding, long stride) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .arg("padding", padding)
        .arg("stride", stride)
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long[] kernelSize, long[] dilation, long[] padding, long[] stride) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .arg("padding", Conversions.tuple(padding))
        .arg("stride", Conversions.tuple(stride))
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long[] kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long kernelSize, long dilation, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", kernelSize)
        .arg("dilation", dilation)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.Unfold(kernel_size, dilation=1, padding=0, stride=1)}. */
  public Unfold(Torch torch, long[] kernelSize, long[] dilation, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Unfold")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .arg("dilation", Conversions.tuple(dilation))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Unfold}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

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
  }
}
