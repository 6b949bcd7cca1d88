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
 * {@code torch.nn.TransformerEncoder(encoder_layer, num_layers, norm=None,
 * enable_nested_tensor=True, mask_check=True)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.TransformerEncoder.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class TransformerEncoder extends Module {
  /**
   * {@code torch.nn.TransformerEncoder(encoder_layer, num_layers, norm=None,
   * enable_nested_tensor=True, mask_check=True)}.
   */
  public TransformerEncoder(Torch torch, Module encoderLayer, long numLayers) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoder")
        .arg("encoderLayer", encoderLayer)
        .arg("numLayers", numLayers)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoder(encoder_layer, num_layers, norm=None,
   * enable_nested_tensor=True, mask_check=True)}.
   */
  public TransformerEncoder(
      Torch torch, Module encoderLayer, long numLayers, @Nullable Module norm) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoder")
        .arg("encoderLayer", encoderLayer)
        .arg("numLayers", numLayers)
        .nullable("norm", norm)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoder(encoder_layer, num_layers, norm=None,
   * enable_nested_tensor=True, mask_check=True)}.
   */
  public TransformerEncoder(
      Torch torch, Module encoderLayer, long numLayers, @Nullable Module norm,
      boolean enableNestedTensor) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoder")
        .arg("encoderLayer", encoderLayer)
        .arg("numLayers", numLayers)
        .nullable("norm", norm)
        .arg("enableNestedTensor", enableNestedTensor)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoder(encoder_layer, num_layers, norm=None,
   * enable_nested_tensor=True, mask_check=True)}.
   */
  public TransformerEncoder(
      Torch torch, Module encoderLayer, long numLayers, @Nullable Module norm,
      boolean enableNestedTensor, boolean maskCheck) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoder")
        .arg("encoderLayer", encoderLayer)
        .arg("numLayers", numLayers)
        .nullable("norm", norm)
        .arg("enableNestedTensor", enableNestedTensor)
        .arg("maskCheck", maskCheck)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoder(encoder_layer, num_layers, norm=None,
   * enable_nested_tensor=True, mask_check=True)}.
   */
  public TransformerEncoder(
      Torch torch, Module encoderLayer, long numLayers, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoder")
        .arg("encoderLayer", encoderLayer)
        .arg("numLayers", numLayers)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoder.forward(src, mask=None, src_key_padding_mask=None,
   * is_causal=None)}.
   */
  public Tensor forward(Tensor src, @Nullable Tensor mask) {
    Args args = Conversions.positional(Checks.argument("src", src), mask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerEncoder.forward(src, mask=None, src_key_padding_mask=None,
   * is_causal=None)}.
   */
  public Tensor forward(Tensor src, @Nullable Tensor mask, @Nullable Tensor srcKeyPaddingMask) {
    Args args = Conversions.positional(Checks.argument("src", src), mask, srcKeyPaddingMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerEncoder.forward(src, mask=None, src_key_padding_mask=None,
   * is_causal=None)}.
   */
  public Tensor forward(
      Tensor src, @Nullable Tensor mask, @Nullable Tensor srcKeyPaddingMask, boolean isCausal) {
    Args args = Conversions.positional(
        Checks.argument("src", src), mask, srcKeyPaddingMask, isCausal);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerEncoder.forward(src, mask=None, src_key_padding_mask=None,
   * is_causal=None)}.
   */
  public Tensor forward(Tensor src, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(Checks.argument("src", src));
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerEncoder.forward(src, mask=None, src_key_padding_mask=None,
   * is_causal=None)}.
   */
  public Tensor forward(Tensor src, @Nullable Tensor mask, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(Checks.argument("src", src), mask);
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * The optional arguments of {@code torch.nn.TransformerEncoder}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code norm}: None by default. */
    public Options norm(@Nullable Module norm) {
      put("norm", norm);
      return this;
    }

    /** {@code enable_nested_tensor}: True by default. */
    public Options enableNestedTensor(boolean enableNestedTensor) {
      put("enable_nested_tensor", enableNestedTensor);
      return this;
    }

    /** {@code mask_check}: True by default. */
    public Options maskCheck(boolean maskCheck) {
      put("mask_check", maskCheck);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.TransformerEncoder.forward}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class ForwardOptions extends Keywords {
    private ForwardOptions() {}

    /** {@code mask}: None by default. */
    public ForwardOptions mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }

    /** {@code src_key_padding_mask}: None by default. */
    public ForwardOptions srcKeyPaddingMask(@Nullable Tensor srcKeyPaddingMask) {
      put("src_key_padding_mask", srcKeyPaddingMask);
      return this;
    }

    /** {@code is_causal}: None by default. */
    public ForwardOptions isCausal(boolean isCausal) {
      put("is_causal", isCausal);
      return this;
    }
  }
}
