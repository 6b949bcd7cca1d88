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
 * {@code torch.nn.AdaptiveMaxPool2d(output_size, *, return_indices=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.AdaptiveMaxPool2d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class AdaptiveMaxPool2d extends Module {
  /** {@code torch.nn.AdaptiveMaxPool2d(output_size, *, return_indices=False)}. */
  public AdaptiveMaxPool2d(Torch torch, long outputSize) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveMaxPool2d")
        .arg("outputSize", outputSize)
        .module());
  }

  /** {@code torch.nn.AdaptiveMaxPool2d(output_size, *, return_indices=False)}. */
  public AdaptiveMaxPool2d(Torch torch, long @Nullable ... outputSize) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveMaxPool2d")
        .nullable("outputSize", Conversions.tuple(outputSize))
        .module());
  }

  /** {@code torch.nn.AdaptiveMaxPool2d(output_size, *, return_indices=False)}. */
  public AdaptiveMaxPool2d(Torch torch, @Nullable Long @Nullable [] outputSize) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveMaxPool2d")
        .nullable("outputSize", Conversions.tuple(outputSize))
        .module());
  }

  /** {@code torch.nn.AdaptiveMaxPool2d(output_size, *, return_indices=False)}. */
  public AdaptiveMaxPool2d(Torch torch, long outputSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveMaxPool2d")
        .arg("outputSize", outputSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.AdaptiveMaxPool2d(output_size, *, return_indices=False)}. */
  public AdaptiveMaxPool2d(Torch torch, long @Nullable [] outputSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveMaxPool2d")
        .nullable("outputSize", Conversions.tuple(outputSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.AdaptiveMaxPool2d(output_size, *, return_indices=False)}. */
  public AdaptiveMaxPool2d(
      Torch torch, @Nullable Long @Nullable [] outputSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveMaxPool2d")
        .nullable("outputSize", Conversions.tuple(outputSize))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.AdaptiveMaxPool2d.forward(input)}, of a layer made with {@code
   * returnIndices}.
   */
  public Output forwardWithIndices(Tensor input) {
    Args args = Conversions.positional(Checks.argument("input", input));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), result.get(1).tensor());
  }

  /**
   * The optional arguments of {@code torch.nn.AdaptiveMaxPool2d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code return_indices}: False by default. */
    public Options returnIndices(boolean returnIndices) {
      put("return_indices", returnIndices);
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
