// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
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
 * {@code torch.nn.RNNCell(input_size, hidden_size, bias=True, nonlinearity='tanh',
 * device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.RNNCell.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class RNNCell extends Module {
  /**
   * {@code torch.nn.RNNCell(input_size, hidden_size, bias=True, nonlinearity='tanh',
   * device=None, dtype=None)}.
   */
  public RNNCell(Torch torch, long inputSize, long hiddenSize) {
    super(torch, Op.function(torch, "torch.nn.RNNCell")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .module());
  }

  /**
   * {@code torch.nn.RNNCell(input_size, hidden_size, bias=True, nonlinearity='tanh',
   * device=None, dtype=None)}.
   */
  public RNNCell(Torch torch, long inputSize, long hiddenSize, boolean bias) {
    super(torch, Op.function(torch, "torch.nn.RNNCell")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .arg("bias", bias)
        .module());
  }

  /**
   * {@code torch.nn.RNNCell(input_size, hidden_size, bias=True, nonlinearity='tanh',
   * device=None, dtype=None)}.
   */
  public RNNCell(
      Torch torch, long inputSize, long hiddenSize, boolean bias, String nonlinearity) {
    super(torch, Op.function(torch, "torch.nn.RNNCell")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .arg("bias", bias)
        .arg("nonlinearity", nonlinearity)
        .module());
  }

  /**
   * {@code torch.nn.RNNCell(input_size, hidden_size, bias=True, nonlinearity='tanh',
   * device=None, dtype=None)}.
   */
  public RNNCell(Torch torch, long inputSize, long hiddenSize, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.RNNCell")
        .arg("inputSize", inputSize)
        .arg("hiddenSize", hiddenSize)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.RNNCell.forward(input, hx=None)}. */
  public Tensor forward(Tensor input, @Nullable Tensor hx) {
    Args args = Conversions.positional(Checks.argument("input", input), hx);
    Value result = forward(args);
    return result.tensor();
  }

  /** The tensor {@code weight_ih}. Waits at first. */
  public Tensor weightIh() {
    return Checks.required("the layer's weight_ih", member("weight_ih"));
  }

  /** The tensor {@code weight_hh}. Waits at first. */
  public Tensor weightHh() {
    return Checks.required("the layer's weight_hh", member("weight_hh"));
  }

  /** The tensor {@code bias_ih}, or null where there is none. Waits at first. */
  public @Nullable Tensor biasIh() {
    return member("bias_ih");
  }

  /** The tensor {@code bias_hh}, or null where there is none. Waits at first. */
  public @Nullable Tensor biasHh() {
    return member("bias_hh");
  }

  /**
   * The optional arguments of {@code torch.nn.RNNCell}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code bias}: True by default. */
    public Options bias(boolean bias) {
      put("bias", bias);
      return this;
    }

    /** {@code nonlinearity}: 'tanh' by default. */
    public Options nonlinearity(String nonlinearity) {
      put("nonlinearity", nonlinearity);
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
