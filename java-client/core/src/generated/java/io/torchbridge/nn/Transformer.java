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
 * {@code torch.nn.Transformer(d_model=512, nhead=8, num_encoder_layers=6,
 * num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation=relu,
 * custom_encoder=None, custom_decoder=None, layer_norm_eps=1e-05, batch_first=False,
 * norm_first=False, bias=True, device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Transformer.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Transformer extends Module {
  /**
   * {@code torch.nn.Transformer(d_model=512, nhead=8, num_encoder_layers=6,
   * num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation=relu,
   * custom_encoder=None, custom_decoder=None, layer_norm_eps=1e-05, batch_first=False,
   * norm_first=False, bias=True, device=None, dtype=None)}.
   */
  public Transformer(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Transformer").module());
  }

  /**
   * {@code torch.nn.Transformer(d_model=512, nhead=8, num_encoder_layers=6,
   * num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation=relu,
   * custom_encoder=None, custom_decoder=None, layer_norm_eps=1e-05, batch_first=False,
   * norm_first=False, bias=True, device=None, dtype=None)}.
   */
  public Transformer(Torch torch, long dModel) {
    super(torch, Op.function(torch, "torch.nn.Transformer").arg("dModel", dModel).module());
  }

  /**
   * {@code torch.nn.Transformer(d_model=512, nhead=8, num_encoder_layers=6,
   * num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation=relu,
   * custom_encoder=None, custom_decoder=None, layer_norm_eps=1e-05, batch_first=False,
   * norm_first=False, bias=True, device=None, dtype=None)}.
   */
  public Transformer(Torch torch, long dModel, long nhead) {
    super(torch, Op.function(torch, "torch.nn.Transformer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .module());
  }

  /**
   * {@code torch.nn.Transformer(d_model=512, nhead=8, num_encoder_layers=6,
   * num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation=relu,
   * custom_encoder=None, custom_decoder=None, layer_norm_eps=1e-05, batch_first=False,
   * norm_first=False, bias=True, device=None, dtype=None)}.
   */
  public Transformer(Torch torch, long dModel, long nhead, long numEncoderLayers) {
    super(torch, Op.function(torch, "torch.nn.Transformer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .arg("numEncoderLayers", numEncoderLayers)
        .module());
  }

  /**
   * {@code torch.nn.Transformer(d_model=512, nhead=8, num_encoder_layers=6,
   * num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation=relu,
   * custom_encoder=None, custom_decoder=None, layer_norm_eps=1e-05, batch_first=False,
   * norm_first=False, bias=True, device=None, dtype=None)}.
   */
  public Transformer(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Transformer")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Transformer(d_model=512, nhead=8, num_encoder_layers=6,
   * num_decoder_layers=6, dim_feedforward=2048, dropout=0.1, activation=relu,
   * custom_encoder=None, custom_decoder=None, layer_norm_eps=1e-05, batch_first=False,
   * norm_first=False, bias=True, device=None, dtype=None)}.
   */
  public Transformer(Torch torch, long dModel, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Transformer")
        .arg("dModel", dModel)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Transformer.generate_square_subsequent_mask(sz, device=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Transformer.html">PyTorch</a>
   */
  public static Tensor generateSquareSubsequentMask(Torch torch, long sz) {
    return Op.function(torch, "torch.nn.Transformer.generate_square_subsequent_mask")
        .arg("sz", sz)
        .tensor();
  }

  /**
   * {@code torch.nn.Transformer.generate_square_subsequent_mask(sz, device=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Transformer.html">PyTorch</a>
   */
  public static Tensor generateSquareSubsequentMask(
      Torch torch, long sz, @Nullable Device device) {
    return Op.function(torch, "torch.nn.Transformer.generate_square_subsequent_mask")
        .arg("sz", sz)
        .nullable("device", device)
        .tensor();
  }

  /**
   * {@code torch.nn.Transformer.generate_square_subsequent_mask(sz, device=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Transformer.html">PyTorch</a>
   */
  public static Tensor generateSquareSubsequentMask(
      Torch torch, long sz, @Nullable String device) {
    return Op.function(torch, "torch.nn.Transformer.generate_square_subsequent_mask")
        .arg("sz", sz)
        .nullable("device", device)
        .tensor();
  }

  /**
   * {@code torch.nn.Transformer.generate_square_subsequent_mask(sz, device=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Transformer.html">PyTorch</a>
   */
  public static Tensor generateSquareSubsequentMask(
      Torch torch, long sz, Consumer<GenerateSquareSubsequentMaskOptions> options) {
    return Op.function(torch, "torch.nn.Transformer.generate_square_subsequent_mask")
        .arg("sz", sz)
        .kws(Conversions.keywords(new GenerateSquareSubsequentMaskOptions(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.Transformer.forward(src, tgt, src_mask=None, tgt_mask=None,
   * memory_mask=None, src_key_padding_mask=None, tgt_key_padding_mask=None,
   * memory_key_padding_mask=None, src_is_causal=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(Tensor src, Tensor tgt, @Nullable Tensor srcMask) {
    Args args = Conversions.positional(
        Checks.argument("src", src), Checks.argument("tgt", tgt), srcMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.Transformer.forward(src, tgt, src_mask=None, tgt_mask=None,
   * memory_mask=None, src_key_padding_mask=None, tgt_key_padding_mask=None,
   * memory_key_padding_mask=None, src_is_causal=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor src, Tensor tgt, @Nullable Tensor srcMask, @Nullable Tensor tgtMask) {
    Args args = Conversions.positional(
        Checks.argument("src", src), Checks.argument("tgt", tgt), srcMask, tgtMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.Transformer.forward(src, tgt, src_mask=None, tgt_mask=None,
   * memory_mask=None, src_key_padding_mask=None, tgt_key_padding_mask=None,
   * memory_key_padding_mask=None, src_is_causal=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor src, Tensor tgt, @Nullable Tensor srcMask, @Nullable Tensor tgtMask,
      @Nullable Tensor memoryMask) {
    Args args = Conversions.positional(
        Checks.argument("src", src), Checks.argument("tgt", tgt), srcMask, tgtMask, memoryMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.Transformer.forward(src, tgt, src_mask=None, tgt_mask=None,
   * memory_mask=None, src_key_padding_mask=None, tgt_key_padding_mask=None,
   * memory_key_padding_mask=None, src_is_causal=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor src, Tensor tgt, @Nullable Tensor srcMask, @Nullable Tensor tgtMask,
      @Nullable Tensor memoryMask, @Nullable Tensor srcKeyPaddingMask) {
    Args args = Conversions.positional(
        Checks.argument("src", src), Checks.argument("tgt", tgt), srcMask, tgtMask, memoryMask,
        srcKeyPaddingMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.Transformer.forward(src, tgt, src_mask=None, tgt_mask=None,
   * memory_mask=None, src_key_padding_mask=None, tgt_key_padding_mask=None,
   * memory_key_padding_mask=None, src_is_causal=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor src, Tensor tgt, @Nullable Tensor srcMask, @Nullable Tensor tgtMask,
      @Nullable Tensor memoryMask, @Nullable Tensor srcKeyPaddingMask,
      @Nullable Tensor tgtKeyPaddingMask) {
    Args args = Conversions.positional(
        Checks.argument("src", src), Checks.argument("tgt", tgt), srcMask, tgtMask, memoryMask,
        srcKeyPaddingMask, tgtKeyPaddingMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.Transformer.forward(src, tgt, src_mask=None, tgt_mask=None,
   * memory_mask=None, src_key_padding_mask=None, tgt_key_padding_mask=None,
   * memory_key_padding_mask=None, src_is_causal=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(Tensor src, Tensor tgt, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(Checks.argument("src", src), Checks.argument("tgt", tgt));
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.Transformer.forward(src, tgt, src_mask=None, tgt_mask=None,
   * memory_mask=None, src_key_padding_mask=None, tgt_key_padding_mask=None,
   * memory_key_padding_mask=None, src_is_causal=None, tgt_is_causal=None,
   * memory_is_causal=False)}.
   */
  public Tensor forward(
      Tensor src, Tensor tgt, @Nullable Tensor srcMask, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(
        Checks.argument("src", src), Checks.argument("tgt", tgt), srcMask);
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * The optional arguments of {@code torch.nn.Transformer}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code d_model}: 512 by default. */
    public Options dModel(long dModel) {
      put("d_model", dModel);
      return this;
    }

    /** {@code nhead}: 8 by default. */
    public Options nhead(long nhead) {
      put("nhead", nhead);
      return this;
    }

    /** {@code num_encoder_layers}: 6 by default. */
    public Options numEncoderLayers(long numEncoderLayers) {
      put("num_encoder_layers", numEncoderLayers);
      return this;
    }

    /** {@code num_decoder_layers}: 6 by default. */
    public Options numDecoderLayers(long numDecoderLayers) {
      put("num_decoder_layers", numDecoderLayers);
      return this;
    }

    /** {@code dim_feedforward}: 2048 by default. */
    public Options dimFeedforward(long dimFeedforward) {
      put("dim_feedforward", dimFeedforward);
      return this;
    }

    /** {@code dropout}: 0.1 by default. */
    public Options dropout(double dropout) {
      put("dropout", dropout);
      return this;
    }

    /** {@code activation}: relu by default. */
    public Options activation(String activation) {
      put("activation", activation);
      return this;
    }

    /** {@code activation}: relu by default. */
    public Options activation(Module activation) {
      put("activation", activation);
      return this;
    }

    /** {@code custom_encoder}: None by default. */
    public Options customEncoder(@Nullable Module customEncoder) {
      put("custom_encoder", customEncoder);
      return this;
    }

    /** {@code custom_decoder}: None by default. */
    public Options customDecoder(@Nullable Module customDecoder) {
      put("custom_decoder", customDecoder);
      return this;
    }

    /** {@code layer_norm_eps}: 1e-05 by default. */
    public Options layerNormEps(double layerNormEps) {
      put("layer_norm_eps", layerNormEps);
      return this;
    }

    /** {@code batch_first}: False by default. */
    public Options batchFirst(boolean batchFirst) {
      put("batch_first", batchFirst);
      return this;
    }

    /** {@code norm_first}: False by default. */
    public Options normFirst(boolean normFirst) {
      put("norm_first", normFirst);
      return this;
    }

    /** {@code bias}: True by default. */
    public Options bias(boolean bias) {
      put("bias", bias);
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

  /**
   * The optional arguments of {@code torch.nn.Transformer.generate_square_subsequent_mask}. One
   * that is not set keeps PyTorch's default.
   */
  public static final class GenerateSquareSubsequentMaskOptions extends Keywords {
    private GenerateSquareSubsequentMaskOptions() {}

    /** {@code device}: None by default. */
    public GenerateSquareSubsequentMaskOptions device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public GenerateSquareSubsequentMaskOptions device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code dtype}: None by default. */
    public GenerateSquareSubsequentMaskOptions dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.Transformer.forward}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ForwardOptions extends Keywords {
    private ForwardOptions() {}

    /** {@code src_mask}: None by default. */
    public ForwardOptions srcMask(@Nullable Tensor srcMask) {
      put("src_mask", srcMask);
      return this;
    }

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

    /** {@code src_key_padding_mask}: None by default. */
    public ForwardOptions srcKeyPaddingMask(@Nullable Tensor srcKeyPaddingMask) {
      put("src_key_padding_mask", srcKeyPaddingMask);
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

    /** {@code src_is_causal}: None by default. */
    public ForwardOptions srcIsCausal(boolean srcIsCausal) {
      put("src_is_causal", srcIsCausal);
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
