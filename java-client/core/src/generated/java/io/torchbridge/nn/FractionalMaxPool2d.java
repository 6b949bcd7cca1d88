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
 * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
 * return_indices=False, _random_samples=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.FractionalMaxPool2d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class FractionalMaxPool2d extends Module {
  /**
   * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
   * return_indices=False, _random_samples=None)}.
   */
  public FractionalMaxPool2d(Torch torch, long kernelSize) {
    super(torch, Op.function(torch, "torch.nn.FractionalMaxPool2d")
        .arg("kernelSize", kernelSize)
        .module());
  }

  /**
   * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
   * return_indices=False, _random_samples=None)}.
   */
  public FractionalMaxPool2d(Torch torch, long[] kernelSize) {
    super(torch, Op.function(torch, "torch.nn.FractionalMaxPool2d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .module());
  }

  /**
   * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
   * return_indices=False, _random_samples=None)}.
   */
  public FractionalMaxPool2d(Torch torch, long kernelSize, long outputSize) {
    super(torch, Op.function(torch, "torch.nn.FractionalMaxPool2d")
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .module());
  }

  /**
   * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
   * return_indices=False, _random_samples=None)}.
   */
  public FractionalMaxPool2d(Torch torch, long[] kernelSize, long @Nullable [] outputSize) {
    super(torch, Op.function(torch, "torch.nn.FractionalMaxPool2d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .module());
  }

  /**
   * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
   * return_indices=False, _random_samples=None)}.
   */
  public FractionalMaxPool2d(Torch torch, long kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.FractionalMaxPool2d")
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
   * return_indices=False, _random_samples=None)}.
   */
  public FractionalMaxPool2d(Torch torch, long[] kernelSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.FractionalMaxPool2d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
   * return_indices=False, _random_samples=None)}.
   */
  public FractionalMaxPool2d(
      Torch torch, long kernelSize, long outputSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.FractionalMaxPool2d")
        .arg("kernelSize", kernelSize)
        .arg("outputSize", outputSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.FractionalMaxPool2d(kernel_size, output_size=None, output_ratio=None, *,
   * return_indices=False, _random_samples=None)}.
   */
  public FractionalMaxPool2d(
      Torch torch, long[] kernelSize, long @Nullable [] outputSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.FractionalMaxPool2d")
        .arg("kernelSize", Conversions.tuple(kernelSize))
        .nullable("outputSize", Conversions.tuple(outputSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.FractionalMaxPool2d.forward(input)}, of a layer made with {@code
   * returnIndices}.
   */
  public Output forwardWithIndices(Tensor input) {
    Args args = Conversions.positional(Checks.argument("input", input));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), result.get(1).tensor());
  }

  /** The tensor {@code _random_samples}, or null where there is none. Waits at first. */
  public @Nullable Tensor randomSamples() {
    return member("_random_samples");
  }

  /**
   * The optional arguments of {@code torch.nn.FractionalMaxPool2d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code output_size}: None by default. */
    public Options outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code output_size}: None by default. */
    public Options outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public Options outputRatio(double outputRatio) {
      put("output_ratio", outputRatio);
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public Options outputRatio(double @Nullable ... outputRatio) {
      put("output_ratio", Conversions.tuple(outputRatio));
      return this;
    }

    /** {@code return_indices}: False by default. */
    public Options returnIndices(boolean returnIndices) {
      put("return_indices", returnIndices);
      return this;
    }

    /** {@code _random_samples}: None by default. */
    public Options randomSamples(@Nullable Tensor randomSamples) {
      put("_random_samples", randomSamples);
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
