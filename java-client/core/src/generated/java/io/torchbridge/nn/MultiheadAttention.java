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
 * {@code torch.nn.MultiheadAttention(embed_dim, num_heads, dropout=0.0, bias=True,
 * add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False,
 * device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.MultiheadAttention.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class MultiheadAttention extends Module {
  /**
   * {@code torch.nn.MultiheadAttention(embed_dim, num_heads, dropout=0.0, bias=True,
   * add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False,
   * device=None, dtype=None)}.
   */
  public MultiheadAttention(Torch torch, long embedDim, long numHeads) {
    super(torch, Op.function(torch, "torch.nn.MultiheadAttention")
        .arg("embedDim", embedDim)
        .arg("numHeads", numHeads)
        .module());
  }

  /**
   * {@code torch.nn.MultiheadAttention(embed_dim, num_heads, dropout=0.0, bias=True,
   * add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False,
   * device=None, dtype=None)}.
   */
  public MultiheadAttention(Torch torch, long embedDim, long numHeads, double dropout) {
    super(torch, Op.function(torch, "torch.nn.MultiheadAttention")
        .arg("embedDim", embedDim)
        .arg("numHeads", numHeads)
        .arg("dropout", dropout)
        .module());
  }

  /**
   * {@code torch.nn.MultiheadAttention(embed_dim, num_heads, dropout=0.0, bias=True,
   * add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False,
   * device=None, dtype=None)}.
   */
  public MultiheadAttention(
      Torch torch, long embedDim, long numHeads, double dropout, boolean bias) {
    super(torch, Op.function(torch, "torch.nn.MultiheadAttention")
        .arg("embedDim", embedDim)
        .arg("numHeads", numHeads)
        .arg("dropout", dropout)
        .arg("bias", bias)
        .module());
  }

  /**
   * {@code torch.nn.MultiheadAttention(embed_dim, num_heads, dropout=0.0, bias=True,
   * add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False,
   * device=None, dtype=None)}.
   */
  public MultiheadAttention(
      Torch torch, long embedDim, long numHeads, double dropout, boolean bias,
      boolean addBiasKv) {
    super(torch, Op.function(torch, "torch.nn.MultiheadAttention")
        .arg("embedDim", embedDim)
        .arg("numHeads", numHeads)
        .arg("dropout", dropout)
        .arg("bias", bias)
        .arg("addBiasKv", addBiasKv)
        .module());
  }

  /**
   * {@code torch.nn.MultiheadAttention(embed_dim, num_heads, dropout=0.0, bias=True,
   * add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False,
   * device=None, dtype=None)}.
   */
  public MultiheadAttention(
      Torch torch, long embedDim, long numHeads, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MultiheadAttention")
        .arg("embedDim", embedDim)
        .arg("numHeads", numHeads)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.MultiheadAttention(embed_dim, num_heads, dropout=0.0, bias=True,
   * add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False,
   * device=None, dtype=None)}.
   */
  public MultiheadAttention(
      Torch torch, long embedDim, long numHeads, double dropout, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.MultiheadAttention")
        .arg("embedDim", embedDim)
        .arg("numHeads", numHeads)
        .arg("dropout", dropout)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.MultiheadAttention.forward(query, key, value, key_padding_mask=None,
   * need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False)}. Waits for
   * the worker.
   */
  public Output forward(Tensor query, Tensor key, Tensor value) {
    Args args = Conversions.positional(
        Checks.argument("query", query), Checks.argument("key", key),
        Checks.argument("value", value));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), Conversions.tensorOrNull(result.get(1)));
  }

  /**
   * {@code torch.nn.MultiheadAttention.forward(query, key, value, key_padding_mask=None,
   * need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False)}. Waits for
   * the worker.
   */
  public Output forward(Tensor query, Tensor key, Tensor value, @Nullable Tensor keyPaddingMask) {
    Args args = Conversions.positional(
        Checks.argument("query", query), Checks.argument("key", key),
        Checks.argument("value", value), keyPaddingMask);
    Value result = forward(args);
    return new Output(result.get(0).tensor(), Conversions.tensorOrNull(result.get(1)));
  }

  /**
   * {@code torch.nn.MultiheadAttention.forward(query, key, value, key_padding_mask=None,
   * need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False)}. Waits for
   * the worker.
   */
  public Output forward(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor keyPaddingMask,
      boolean needWeights) {
    Args args = Conversions.positional(
        Checks.argument("query", query), Checks.argument("key", key),
        Checks.argument("value", value), keyPaddingMask,
        Checks.argument("needWeights", needWeights));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), Conversions.tensorOrNull(result.get(1)));
  }

  /**
   * {@code torch.nn.MultiheadAttention.forward(query, key, value, key_padding_mask=None,
   * need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False)}. Waits for
   * the worker.
   */
  public Output forward(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor keyPaddingMask,
      boolean needWeights, @Nullable Tensor attnMask) {
    Args args = Conversions.positional(
        Checks.argument("query", query), Checks.argument("key", key),
        Checks.argument("value", value), keyPaddingMask,
        Checks.argument("needWeights", needWeights), attnMask);
    Value result = forward(args);
    return new Output(result.get(0).tensor(), Conversions.tensorOrNull(result.get(1)));
  }

  /**
   * {@code torch.nn.MultiheadAttention.forward(query, key, value, key_padding_mask=None,
   * need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False)}. Waits for
   * the worker.
   */
  public Output forward(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor keyPaddingMask,
      boolean needWeights, @Nullable Tensor attnMask, boolean averageAttnWeights) {
    Args args = Conversions.positional(
        Checks.argument("query", query), Checks.argument("key", key),
        Checks.argument("value", value), keyPaddingMask,
        Checks.argument("needWeights", needWeights), attnMask,
        Checks.argument("averageAttnWeights", averageAttnWeights));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), Conversions.tensorOrNull(result.get(1)));
  }

  /**
   * {@code torch.nn.MultiheadAttention.forward(query, key, value, key_padding_mask=None,
   * need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False)}. Waits for
   * the worker.
   */
  public Output forward(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor keyPaddingMask,
      boolean needWeights, @Nullable Tensor attnMask, boolean averageAttnWeights,
      boolean isCausal) {
    Args args = Conversions.positional(
        Checks.argument("query", query), Checks.argument("key", key),
        Checks.argument("value", value), keyPaddingMask,
        Checks.argument("needWeights", needWeights), attnMask,
        Checks.argument("averageAttnWeights", averageAttnWeights),
        Checks.argument("isCausal", isCausal));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), Conversions.tensorOrNull(result.get(1)));
  }

  /**
   * {@code torch.nn.MultiheadAttention.forward(query, key, value, key_padding_mask=None,
   * need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False)}. Waits for
   * the worker.
   */
  public Output forward(
      Tensor query, Tensor key, Tensor value, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(
        Checks.argument("query", query), Checks.argument("key", key),
        Checks.argument("value", value));
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), Conversions.tensorOrNull(result.get(1)));
  }

  /**
   * {@code torch.nn.MultiheadAttention.forward(query, key, value, key_padding_mask=None,
   * need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False)}. Waits for
   * the worker.
   */
  public Output forward(
      Tensor query, Tensor key, Tensor value, @Nullable Tensor keyPaddingMask,
      Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(
        Checks.argument("query", query), Checks.argument("key", key),
        Checks.argument("value", value), keyPaddingMask);
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return new Output(result.get(0).tensor(), Conversions.tensorOrNull(result.get(1)));
  }

  /** The tensor {@code q_proj_weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor qProjWeight() {
    return member("q_proj_weight");
  }

  /** The tensor {@code k_proj_weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor kProjWeight() {
    return member("k_proj_weight");
  }

  /** The tensor {@code v_proj_weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor vProjWeight() {
    return member("v_proj_weight");
  }

  /** The tensor {@code in_proj_weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor inProjWeight() {
    return member("in_proj_weight");
  }

  /** The tensor {@code in_proj_bias}, or null where there is none. Waits at first. */
  public @Nullable Tensor inProjBias() {
    return member("in_proj_bias");
  }

  /** The tensor {@code bias_k}, or null where there is none. Waits at first. */
  public @Nullable Tensor biasK() {
    return member("bias_k");
  }

  /** The tensor {@code bias_v}, or null where there is none. Waits at first. */
  public @Nullable Tensor biasV() {
    return member("bias_v");
  }

  /**
   * The optional arguments of {@code torch.nn.MultiheadAttention}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code dropout}: 0.0 by default. */
    public Options dropout(double dropout) {
      put("dropout", dropout);
      return this;
    }

    /** {@code bias}: True by default. */
    public Options bias(boolean bias) {
      put("bias", bias);
      return this;
    }

    /** {@code add_bias_kv}: False by default. */
    public Options addBiasKv(boolean addBiasKv) {
      put("add_bias_kv", addBiasKv);
      return this;
    }

    /** {@code add_zero_attn}: False by default. */
    public Options addZeroAttn(boolean addZeroAttn) {
      put("add_zero_attn", addZeroAttn);
      return this;
    }

    /** {@code kdim}: None by default. */
    public Options kdim(long kdim) {
      put("kdim", kdim);
      return this;
    }

    /** {@code vdim}: None by default. */
    public Options vdim(long vdim) {
      put("vdim", vdim);
      return this;
    }

    /** {@code batch_first}: False by default. */
    public Options batchFirst(boolean batchFirst) {
      put("batch_first", batchFirst);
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
   * The optional arguments of {@code torch.nn.MultiheadAttention.forward}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class ForwardOptions extends Keywords {
    private ForwardOptions() {}

    /** {@code key_padding_mask}: None by default. */
    public ForwardOptions keyPaddingMask(@Nullable Tensor keyPaddingMask) {
      put("key_padding_mask", keyPaddingMask);
      return this;
    }

    /** {@code need_weights}: True by default. */
    public ForwardOptions needWeights(boolean needWeights) {
      put("need_weights", needWeights);
      return this;
    }

    /** {@code attn_mask}: None by default. */
    public ForwardOptions attnMask(@Nullable Tensor attnMask) {
      put("attn_mask", attnMask);
      return this;
    }

    /** {@code average_attn_weights}: True by default. */
    public ForwardOptions averageAttnWeights(boolean averageAttnWeights) {
      put("average_attn_weights", averageAttnWeights);
      return this;
    }

    /** {@code is_causal}: False by default. */
    public ForwardOptions isCausal(boolean isCausal) {
      put("is_causal", isCausal);
      return this;
    }
  }

  /**
   * The results of {@code forward}. {@code attnOutputWeights} is null where PyTorch gives None.
   */
  public record Output(Tensor attnOutput, @Nullable Tensor attnOutputWeights) implements Results {
    @Override
    public List<@Nullable Object> toList() {
      return Arrays.asList(attnOutput, attnOutputWeights);
    }
  }
}
