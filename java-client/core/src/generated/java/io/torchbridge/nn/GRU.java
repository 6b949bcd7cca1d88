// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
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
 * {@code torch.nn.GRU(input_size, hidden_size, num_layers=1, bias=True, batch_first=False,
 * dropout=0.0, bidirectional=False, device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.GRU.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class GRU extends Module {
  /**
   * {@code torch.nn.GRU(input_size, hidden_size, num_layers=1, bias=True, batch_first=False,
   * dropout=0.0, bidirectional=False, device=None, dtype=None)}.
   */
  public GRU(Torch torch, long inputSize, long hiddenSize) {
    super(torch, Op.function(torch, "torch.nn.GRU")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .module());
  }

  /**
   * {@code torch.nn.GRU(input_size, hidden_size, num_layers=1, bias=True, batch_first=False,
   * dropout=0.0, bidirectional=False, device=None, dtype=None)}.
   */
  public GRU(Torch torch, long inputSize, long hiddenSize, long numLayers) {
    super(torch, Op.function(torch, "torch.nn.GRU")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .arg("numLayers", numLayers)
        .module());
  }

  /**
   * {@code torch.nn.GRU(input_size, hidden_size, num_layers=1, bias=True, batch_first=False,
   * dropout=0.0, bidirectional=False, device=None, dtype=None)}.
   */
  public GRU(Torch torch, long inputSize, long hiddenSize, long numLayers, boolean bias) {
    super(torch, Op.function(torch, "torch.nn.GRU")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .arg("numLayers", numLayers)
        .arg("bias", bias)
        .module());
  }

  /**
   * {@code torch.nn.GRU(input_size, hidden_size, num_layers=1, bias=True, batch_first=False,
   * dropout=0.0, bidirectional=False, device=None, dtype=None)}.
   */
  public GRU(
      Torch torch, long inputSize, long hiddenSize, long numLayers, boolean bias,
      boolean batchFirst) {
    super(torch, Op.function(torch, "torch.nn.GRU")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .arg("numLayers", numLayers)
        .arg("bias", bias)
        .arg("batchFirst", batchFirst)
        .module());
  }

  /**
   * {@code torch.nn.GRU(input_size, hidden_size, num_layers=1, bias=True, batch_first=False,
   * dropout=0.0, bidirectional=False, device=None, dtype=None)}.
   */
  public GRU(Torch torch, long inputSize, long hiddenSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.GRU")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.GRU(input_size, hidden_size, num_layers=1, bias=True, batch_first=False,
   * dropout=0.0, bidirectional=False, device=None, dtype=None)}.
   */
  public GRU(
      Torch torch, long inputSize, long hiddenSize, long numLayers, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.GRU")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .arg("numLayers", numLayers)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.GRU.forward(input, hx=None)}. */
  public Output forward(Tensor input) {
    Args args = Conversions.positional(Checks.argument("input", input));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), result.get(1).tensor());
  }

  /** {@code torch.nn.GRU.forward(input, hx=None)}. */
  public Output forward(Tensor input, @Nullable Tensor hx) {
    Args args = Conversions.positional(Checks.argument("input", input), hx);
    Value result = forward(args);
    return new Output(result.get(0).tensor(), result.get(1).tensor());
  }

  /**
   * {@code torch.nn.GRU.forward(input, hx=None)}, of a packed sequence from {@link RnnUtils}.
   */
  public PackedOutput forward(Value input) {
    Args args = Conversions.positional(Checks.argument("input", input));
    Value result = forward(args);
    return new PackedOutput(result.get(0), result.get(1).tensor());
  }

  /**
   * {@code torch.nn.GRU.forward(input, hx=None)}, of a packed sequence from {@link RnnUtils}.
   */
  public PackedOutput forward(Value input, @Nullable Tensor hx) {
    Args args = Conversions.positional(Checks.argument("input", input), hx);
    Value result = forward(args);
    return new PackedOutput(result.get(0), result.get(1).tensor());
  }

  /**
   * The optional arguments of {@code torch.nn.GRU}. One that is not set keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code num_layers}: 1 by default. */
    public Options numLayers(long numLayers) {
      put("num_layers", numLayers);
      return this;
    }

    /** {@code bias}: True by default. */
    public Options bias(boolean bias) {
      put("bias", bias);
      return this;
    }

    /** {@code batch_first}: False by default. */
    public Options batchFirst(boolean batchFirst) {
      put("batch_first", batchFirst);
      return this;
    }

    /** {@code dropout}: 0.0 by default. */
    public Options dropout(double dropout) {
      put("dropout", dropout);
      return this;
    }

    /** {@code bidirectional}: False by default. */
    public Options bidirectional(boolean bidirectional) {
      put("bidirectional", bidirectional);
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

  /** The results of {@code forward}. */
  public record Output(Tensor output, Tensor hN) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, hN);
    }
  }

  /** The results of {@code forward}. */
  public record PackedOutput(Value output, Tensor hN) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, hN);
    }
  }
}
