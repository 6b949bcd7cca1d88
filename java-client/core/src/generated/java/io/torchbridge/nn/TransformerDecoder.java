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
 * {@code torch.nn.TransformerDecoder(decoder_layer, num_layers, norm=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.TransformerDecoder.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class TransformerDecoder extends Module {
  /** {@code torch.nn.TransformerDecoder(decoder_layer, num_layers, norm=None)}. */
  public TransformerDecoder(Torch torch, Module decoderLayer, long numLayers) {
    super(torch, Op.function(torch, "torch.nn.TransformerDecoder")
        .arg("decoderLayer", decoderLayer)
        .arg("numLayers", numLayers)
        .module());
  }

  /** {@code torch.nn.TransformerDecoder(decoder_layer, num_layers, norm=None)}. */
  public TransformerDecoder(
      Torch torch, Module decoderLayer, long numLayers, @Nullable Module norm) {
    super(torch, Op.function(torch, "torch.nn.TransformerDecoder")
        .arg("decoderLayer", decoderLayer)
        .arg("numLayers", numLayers)
        .nullable("norm", norm)
        .module());
  }

  /** {@code torch.nn.TransformerDecoder(decoder_layer, num_layers, norm=None)}. */
  public TransformerDecoder(
      Torch torch, Module decoderLayer, long numLayers, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.TransformerDecoder")
        .arg("decoderLayer", decoderLayer)
        .arg("numLayers", numLayers)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.TransformerDecoder.forward(tgt, memory, tgt_mask=None, memory_mask=None,
   * tgt_key_padding_mask=None, memory_key_padding_mask=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(Tensor tgt, Tensor memory, @Nullable Tensor tgtMask) {
    Args args = Conversions.positional(
        Checks.argument("tgt", tgt), Checks.argument("memory", memory), tgtMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerDecoder.forward(tgt, memory, tgt_mask=None, memory_mask=None,
   * tgt_key_padding_mask=None, memory_key_padding_mask=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor tgt, Tensor memory, @Nullable Tensor tgtMask, @Nullable Tensor memoryMask) {
    Args args = Conversions.positional(
        Checks.argument("tgt", tgt), Checks.argument("memory", memory), tgtMask, memoryMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerDecoder.forward(tgt, memory, tgt_mask=None, memory_mask=None,
   * tgt_key_padding_mask=None, memory_key_padding_mask=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor tgt, Tensor memory, @Nullable Tensor tgtMask, @Nullable Tensor memoryMask,
      @Nullable Tensor tgtKeyPaddingMask) {
    Args args = Conversions.positional(
        Checks.argument("tgt", tgt), Checks.argument("memory", memory), tgtMask, memoryMask,
        tgtKeyPaddingMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerDecoder.forward(tgt, memory, tgt_mask=None, memory_mask=None,
   * tgt_key_padding_mask=None, memory_key_padding_mask=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor tgt, Tensor memory, @Nullable Tensor tgtMask, @Nullable Tensor memoryMask,
      @Nullable Tensor tgtKeyPaddingMask, @Nullable Tensor memoryKeyPaddingMask) {
    Args args = Conversions.positional(
        Checks.argument("tgt", tgt), Checks.argument("memory", memory), tgtMask, memoryMask,
        tgtKeyPaddingMask, memoryKeyPaddingMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerDecoder.forward(tgt, memory, tgt_mask=None, memory_mask=None,
   * tgt_key_padding_mask=None, memory_key_padding_mask=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor tgt, Tensor memory, @Nullable Tensor tgtMask, @Nullable Tensor memoryMask,
      @Nullable Tensor tgtKeyPaddingMask, @Nullable Tensor memoryKeyPaddingMask,
      boolean tgtIsCausal) {
    Args args = Conversions.positional(
        Checks.argument("tgt", tgt), Checks.argument("memory", memory), tgtMask, memoryMask,
        tgtKeyPaddingMask, memoryKeyPaddingMask, tgtIsCausal);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerDecoder.forward(tgt, memory, tgt_mask=None, memory_mask=None,
   * tgt_key_padding_mask=None, memory_key_padding_mask=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(Tensor tgt, Tensor memory, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(
        Checks.argument("tgt", tgt), Checks.argument("memory", memory));
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerDecoder.forward(tgt, memory, tgt_mask=None, memory_mask=None,
   * tgt_key_padding_mask=None, memory_key_padding_mask=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor tgt, Tensor memory, @Nullable Tensor tgtMask, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(
        Checks.argument("tgt", tgt), Checks.argument("memory", memory), tgtMask);
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * The optional arguments of {@code torch.nn.TransformerDecoder}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code norm}: None by default. */
    public Options norm(@Nullable Module norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.TransformerDecoder.forward}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class ForwardOptions extends Keywords {
    private ForwardOptions() {}

    /** {@code tgt_mask}: None by default. */
    public ForwardOptions tgtMask(@Nullable Tensor tgtMask) {
      put("tgt_mask", tgtMask);
      return this;
    }

    /** {@code memory_mask}: None by default. */
    public ForwardOptions memoryMask(@Nullable Tensor memoryMask) {
      put("memory_mask", memoryMask);
      return this;
    }

    /** {@code tgt_key_padding_mask}: None by default. */
    public ForwardOptions tgtKeyPaddingMask(@Nullable Tensor tgtKeyPaddingMask) {
      put("tgt_key_padding_mask", tgtKeyPaddingMask);
      return this;
    }

    /** {@code memory_key_padding_mask}: None by default. */
    public ForwardOptions memoryKeyPaddingMask(@Nullable Tensor memoryKeyPaddingMask) {
      put("memory_key_padding_mask", memoryKeyPaddingMask);
      return this;
    }

    /** {@code tgt_is_causal}: None by default. */
    public ForwardOptions tgtIsCausal(boolean tgtIsCausal) {
      put("tgt_is_causal", tgtIsCausal);
      return this;
    }

    /** {@code memory_is_causal}: False by default. */
    public ForwardOptions memoryIsCausal(boolean memoryIsCausal) {
      put("memory_is_causal", memoryIsCausal);
      return this;
    }
  }
}
