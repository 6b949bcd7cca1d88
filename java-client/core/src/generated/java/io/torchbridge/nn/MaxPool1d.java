// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Results;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
 * return_indices=False, ceil_mode=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.MaxPool1d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class MaxPool1d extends Module {
  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long kernelSize) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d").arg("kernelSize", kernelSize).module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long[] kernelSize) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long kernelSize, long stride) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long[] kernelSize, long @Nullable [] stride) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long kernelSize, long stride, long padding) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long kernelSize, long stride, long padding, long dilation) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(
      Torch torch, long[] kernelSize, long @Nullable [] stride, long[] padding, long[] dilation) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .arg("dilation", Conversions.tuple(dilation))
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long[] kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(Torch torch, long kernelSize, long stride, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *,
   * return_indices=False, ceil_mode=False)}.
   */
  public MaxPool1d(
      Torch torch, long[] kernelSize, long @Nullable [] stride, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MaxPool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.MaxPool1d.forward(input)}, of a layer made with {@code returnIndices}. */
  public Output forwardWithIndices(Tensor input) {
    Args args = Conversions.positional(Checks.argument("input", input));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), result.get(1).tensor());
  }

  /**
   * The optional arguments of {@code torch.nn.MaxPool1d}. One that is not set keeps PyTorch's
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

    /** {@code return_indices}: False by default. */
    public Options returnIndices(boolean returnIndices) {
      put("return_indices", returnIndices);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public Options ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /** The results of {@code forwardWithIndices}. */
  public record Output(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }
}
