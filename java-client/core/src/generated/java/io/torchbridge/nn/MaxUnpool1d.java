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
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.MaxUnpool1d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class MaxUnpool1d extends Module {
  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long kernelSize) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d").arg("kernelSize", kernelSize).module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long[] kernelSize) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long kernelSize, long stride) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long[] kernelSize, long @Nullable [] stride) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long kernelSize, long stride, long padding) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long[] kernelSize, long @Nullable [] stride, long[] padding) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .arg("padding", Conversions.tuple(padding))
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long[] kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(Torch torch, long kernelSize, long stride, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d(kernel_size, stride=None, padding=0)}. */
  public MaxUnpool1d(
      Torch torch, long[] kernelSize, long @Nullable [] stride, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MaxUnpool1d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("stride", Conversions.tuple(stride))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.MaxUnpool1d.forward(input, indices, output_size=None)}. */
  public Tensor forward(Tensor input, Tensor indices, long @Nullable ... outputSize) {
    Args args = Conversions.positional(
        Checks.argument("input", input), Checks.argument("indices", indices),
        Conversions.tuple(outputSize));
    Value result = forward(args);
    return result.tensor();
  }

  /** {@code torch.nn.MaxUnpool1d.forward(input, indices, output_size=None)}. */
  public Tensor forward(Tensor input, Tensor indices, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(
        Checks.argument("input", input), Checks.argument("indices", indices));
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * The optional arguments of {@code torch.nn.MaxUnpool1d}. One that is not set keeps PyTorch's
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
  }

  /**
   * The optional arguments of {@code torch.nn.MaxUnpool1d.forward}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ForwardOptions extends Keywords {
    private ForwardOptions() {}

    /** {@code output_size}: None by default. */
    public ForwardOptions outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }
  }
}
