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
 * {@code torch.nn.EmbeddingBag(num_embeddings, embedding_dim, max_norm=None, norm_type=2.0,
 * scale_grad_by_freq=False, mode='mean', sparse=False, include_last_offset=False,
 * padding_idx=None, device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.EmbeddingBag.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class EmbeddingBag extends Module {
  /**
   * {@code torch.nn.EmbeddingBag(num_embeddings, embedding_dim, max_norm=None, norm_type=2.0,
   * scale_grad_by_freq=False, mode='mean', sparse=False, include_last_offset=False,
   * padding_idx=None, device=None, dtype=None)}.
   */
  public EmbeddingBag(Torch torch, long numEmbeddings, long embeddingDim) {
    super(torch, Op.function(torch, "torch.nn.EmbeddingBag")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag(num_embeddings, embedding_dim, max_norm=None, norm_type=2.0,
   * scale_grad_by_freq=False, mode='mean', sparse=False, include_last_offset=False,
   * padding_idx=None, device=None, dtype=None)}.
   */
  public EmbeddingBag(Torch torch, long numEmbeddings, long embeddingDim, double maxNorm) {
    super(torch, Op.function(torch, "torch.nn.EmbeddingBag")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .arg("maxNorm", maxNorm)
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag(num_embeddings, embedding_dim, max_norm=None, norm_type=2.0,
   * scale_grad_by_freq=False, mode='mean', sparse=False, include_last_offset=False,
   * padding_idx=None, device=None, dtype=None)}.
   */
  public EmbeddingBag(
      Torch torch, long numEmbeddings, long embeddingDim, double maxNorm, double normType) {
    super(torch, Op.function(torch, "torch.nn.EmbeddingBag")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag(num_embeddings, embedding_dim, max_norm=None, norm_type=2.0,
   * scale_grad_by_freq=False, mode='mean', sparse=False, include_last_offset=False,
   * padding_idx=None, device=None, dtype=None)}.
   */
  public EmbeddingBag(
      Torch torch, long numEmbeddings, long embeddingDim, double maxNorm, double normType,
      boolean scaleGradByFreq) {
    super(torch, Op.function(torch, "torch.nn.EmbeddingBag")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag(num_embeddings, embedding_dim, max_norm=None, norm_type=2.0,
   * scale_grad_by_freq=False, mode='mean', sparse=False, include_last_offset=False,
   * padding_idx=None, device=None, dtype=None)}.
   */
  public EmbeddingBag(
      Torch torch, long numEmbeddings, long embeddingDim, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.EmbeddingBag")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag(num_embeddings, embedding_dim, max_norm=None, norm_type=2.0,
   * scale_grad_by_freq=False, mode='mean', sparse=False, include_last_offset=False,
   * padding_idx=None, device=None, dtype=None)}.
   */
  public EmbeddingBag(
      Torch torch, long numEmbeddings, long embeddingDim, double maxNorm,
      Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.EmbeddingBag")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .arg("maxNorm", maxNorm)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  private EmbeddingBag(Torch torch, Value module) {
    super(torch, module);
  }

  /**
   * {@code torch.nn.EmbeddingBag.from_pretrained(embeddings, freeze=True, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, mode='mean', sparse=False,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.EmbeddingBag.html">PyTorch</a>
   */
  public static EmbeddingBag fromPretrained(Torch torch, Tensor embeddings) {
    return new EmbeddingBag(torch, Op.function(torch, "torch.nn.EmbeddingBag.from_pretrained")
        .arg("embeddings", embeddings)
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag.from_pretrained(embeddings, freeze=True, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, mode='mean', sparse=False,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.EmbeddingBag.html">PyTorch</a>
   */
  public static EmbeddingBag fromPretrained(Torch torch, Tensor embeddings, boolean freeze) {
    return new EmbeddingBag(torch, Op.function(torch, "torch.nn.EmbeddingBag.from_pretrained")
        .arg("embeddings", embeddings)
        .arg("freeze", freeze)
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag.from_pretrained(embeddings, freeze=True, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, mode='mean', sparse=False,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.EmbeddingBag.html">PyTorch</a>
   */
  public static EmbeddingBag fromPretrained(
      Torch torch, Tensor embeddings, boolean freeze, double maxNorm) {
    return new EmbeddingBag(torch, Op.function(torch, "torch.nn.EmbeddingBag.from_pretrained")
        .arg("embeddings", embeddings)
        .arg("freeze", freeze)
        .arg("maxNorm", maxNorm)
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag.from_pretrained(embeddings, freeze=True, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, mode='mean', sparse=False,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.EmbeddingBag.html">PyTorch</a>
   */
  public static EmbeddingBag fromPretrained(
      Torch torch, Tensor embeddings, boolean freeze, double maxNorm, double normType) {
    return new EmbeddingBag(torch, Op.function(torch, "torch.nn.EmbeddingBag.from_pretrained")
        .arg("embeddings", embeddings)
        .arg("freeze", freeze)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .module());
  }

  /**
   * {@code torch.nn.EmbeddingBag.from_pretrained(embeddings, freeze=True, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, mode='mean', sparse=False,
   * include_last_offset=False, padding_idx=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.EmbeddingBag.html">PyTorch</a>
   */
  public static EmbeddingBag fromPretrained(
      Torch torch, Tensor embeddings, Consumer<FromPretrainedOptions> options) {
    return new EmbeddingBag(torch, Op.function(torch, "torch.nn.EmbeddingBag.from_pretrained")
        .arg("embeddings", embeddings)
        .kws(Conversions.keywords(new FromPretrainedOptions(), options))
        .module());
  }

  /** {@code torch.nn.EmbeddingBag.forward(input, offsets=None, per_sample_weights=None)}. */
  public Tensor forward(Tensor input, @Nullable Tensor offsets) {
    Args args = Conversions.positional(Checks.argument("input", input), offsets);
    Value result = forward(args);
    return result.tensor();
  }

  /** {@code torch.nn.EmbeddingBag.forward(input, offsets=None, per_sample_weights=None)}. */
  public Tensor forward(
      Tensor input, @Nullable Tensor offsets, @Nullable Tensor perSampleWeights) {
    Args args = Conversions.positional(Checks.argument("input", input), offsets, perSampleWeights);
    Value result = forward(args);
    return result.tensor();
  }

  /** {@code torch.nn.EmbeddingBag.forward(input, offsets=None, per_sample_weights=None)}. */
  public Tensor forward(Tensor input, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(Checks.argument("input", input));
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /** {@code torch.nn.EmbeddingBag.forward(input, offsets=None, per_sample_weights=None)}. */
  public Tensor forward(
      Tensor input, @Nullable Tensor offsets, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(Checks.argument("input", input), offsets);
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /** The tensor {@code weight}. Waits at first. */
  public Tensor weight() {
    return Checks.required("the layer's weight", member("weight"));
  }

  /**
   * The optional arguments of {@code torch.nn.EmbeddingBag}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code max_norm}: None by default. */
    public Options maxNorm(double maxNorm) {
      put("max_norm", maxNorm);
      return this;
    }

    /** {@code norm_type}: 2.0 by default. */
    public Options normType(double normType) {
      put("norm_type", normType);
      return this;
    }

    /** {@code scale_grad_by_freq}: False by default. */
    public Options scaleGradByFreq(boolean scaleGradByFreq) {
      put("scale_grad_by_freq", scaleGradByFreq);
      return this;
    }

    /** {@code mode}: 'mean' by default. */
    public Options mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code sparse}: False by default. */
    public Options sparse(boolean sparse) {
      put("sparse", sparse);
      return this;
    }

    /** {@code include_last_offset}: False by default. */
    public Options includeLastOffset(boolean includeLastOffset) {
      put("include_last_offset", includeLastOffset);
      return this;
    }

    /** {@code padding_idx}: None by default. */
    public Options paddingIdx(long paddingIdx) {
      put("padding_idx", paddingIdx);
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
   * The optional arguments of {@code torch.nn.EmbeddingBag.from_pretrained}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class FromPretrainedOptions extends Keywords {
    private FromPretrainedOptions() {}

    /** {@code freeze}: True by default. */
    public FromPretrainedOptions freeze(boolean freeze) {
      put("freeze", freeze);
      return this;
    }

    /** {@code max_norm}: None by default. */
    public FromPretrainedOptions maxNorm(double maxNorm) {
      put("max_norm", maxNorm);
      return this;
    }

    /** {@code norm_type}: 2.0 by default. */
    public FromPretrainedOptions normType(double normType) {
      put("norm_type", normType);
      return this;
    }

    /** {@code scale_grad_by_freq}: False by default. */
    public FromPretrainedOptions scaleGradByFreq(boolean scaleGradByFreq) {
      put("scale_grad_by_freq", scaleGradByFreq);
      return this;
    }

    /** {@code mode}: 'mean' by default. */
    public FromPretrainedOptions mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code sparse}: False by default. */
    public FromPretrainedOptions sparse(boolean sparse) {
      put("sparse", sparse);
      return this;
    }

    /** {@code include_last_offset}: False by default. */
    public FromPretrainedOptions includeLastOffset(boolean includeLastOffset) {
      put("include_last_offset", includeLastOffset);
      return this;
    }

    /** {@code padding_idx}: None by default. */
    public FromPretrainedOptions paddingIdx(long paddingIdx) {
      put("padding_idx", paddingIdx);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.EmbeddingBag.forward}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ForwardOptions extends Keywords {
    private ForwardOptions() {}

    /** {@code offsets}: None by default. */
    public ForwardOptions offsets(@Nullable Tensor offsets) {
      put("offsets", offsets);
      return this;
    }

    /** {@code per_sample_weights}: None by default. */
    public ForwardOptions perSampleWeights(@Nullable Tensor perSampleWeights) {
      put("per_sample_weights", perSampleWeights);
      return this;
    }
  }
}
