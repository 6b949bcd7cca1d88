// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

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
 * {@code torch.nn.Embedding(num_embeddings, embedding_dim, padding_idx=None, max_norm=None,
 * norm_type=2.0, scale_grad_by_freq=False, sparse=False, device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Embedding.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Embedding extends Module {
  /**
   * {@code torch.nn.Embedding(num_embeddings, embedding_dim, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False, device=None, dtype=None)}.
   */
  public Embedding(Torch torch, long numEmbeddings, long embeddingDim) {
    super(torch, Op.function(torch, "torch.nn.Embedding")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .module());
  }

  /**
   * {@code torch.nn.Embedding(num_embeddings, embedding_dim, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False, device=None, dtype=None)}.
   */
  public Embedding(Torch torch, long numEmbeddings, long embeddingDim, long paddingIdx) {
    super(torch, Op.function(torch, "torch.nn.Embedding")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .arg("paddingIdx", paddingIdx)
        .module());
  }

  /**
   * {@code torch.nn.Embedding(num_embeddings, embedding_dim, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False, device=None, dtype=None)}.
   */
  public Embedding(
      Torch torch, long numEmbeddings, long embeddingDim, long paddingIdx, double maxNorm) {
    super(torch, Op.function(torch, "torch.nn.Embedding")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .arg("paddingIdx", paddingIdx)
        .arg("maxNorm", maxNorm)
        .module());
  }

  /**
   * {@code torch.nn.Embedding(num_embeddings, embedding_dim, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False, device=None, dtype=None)}.
   */
  public Embedding(
      Torch torch, long numEmbeddings, long embeddingDim, long paddingIdx, double maxNorm,
      double normType) {
    super(torch, Op.function(torch, "torch.nn.Embedding")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .arg("paddingIdx", paddingIdx)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .module());
  }

  /**
   * {@code torch.nn.Embedding(num_embeddings, embedding_dim, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False, device=None, dtype=None)}.
   */
  public Embedding(
      Torch torch, long numEmbeddings, long embeddingDim, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Embedding")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Embedding(num_embeddings, embedding_dim, padding_idx=None, max_norm=None,
   * norm_type=2.0, scale_grad_by_freq=False, sparse=False, device=None, dtype=None)}.
   */
  public Embedding(
      Torch torch, long numEmbeddings, long embeddingDim, long paddingIdx,
      Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Embedding")
        .arg("numEmbeddings", numEmbeddings)
        .arg("embeddingDim", embeddingDim)
        .arg("paddingIdx", paddingIdx)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  private Embedding(Torch torch, Value module) {
    super(torch, module);
  }

  /**
   * {@code torch.nn.Embedding.from_pretrained(embeddings, freeze=True, padding_idx=None,
   * max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Embedding.html">PyTorch</a>
   */
  public static Embedding fromPretrained(Torch torch, Tensor embeddings) {
    return new Embedding(torch, Op.function(torch, "torch.nn.Embedding.from_pretrained")
        .arg("embeddings", embeddings)
        .module());
  }

  /**
   * {@code torch.nn.Embedding.from_pretrained(embeddings, freeze=True, padding_idx=None,
   * max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Embedding.html">PyTorch</a>
   */
  public static Embedding fromPretrained(Torch torch, Tensor embeddings, boolean freeze) {
    return new Embedding(torch, Op.function(torch, "torch.nn.Embedding.from_pretrained")
        .arg("embeddings", embeddings)
        .arg("freeze", freeze)
        .module());
  }

  /**
   * {@code torch.nn.Embedding.from_pretrained(embeddings, freeze=True, padding_idx=None,
   * max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Embedding.html">PyTorch</a>
   */
  public static Embedding fromPretrained(
      Torch torch, Tensor embeddings, boolean freeze, long paddingIdx) {
    return new Embedding(torch, Op.function(torch, "torch.nn.Embedding.from_pretrained")
        .arg("embeddings", embeddings)
        .arg("freeze", freeze)
        .arg("paddingIdx", paddingIdx)
        .module());
  }

  /**
   * {@code torch.nn.Embedding.from_pretrained(embeddings, freeze=True, padding_idx=None,
   * max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Embedding.html">PyTorch</a>
   */
  public static Embedding fromPretrained(
      Torch torch, Tensor embeddings, boolean freeze, long paddingIdx, double maxNorm) {
    return new Embedding(torch, Op.function(torch, "torch.nn.Embedding.from_pretrained")
        .arg("embeddings", embeddings)
        .arg("freeze", freeze)
        .arg("paddingIdx", paddingIdx)
        .arg("maxNorm", maxNorm)
        .module());
  }

  /**
   * {@code torch.nn.Embedding.from_pretrained(embeddings, freeze=True, padding_idx=None,
   * max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Embedding.html">PyTorch</a>
   */
  public static Embedding fromPretrained(
      Torch torch, Tensor embeddings, Consumer<FromPretrainedOptions> options) {
    return new Embedding(torch, Op.function(torch, "torch.nn.Embedding.from_pretrained")
        .arg("embeddings", embeddings)
        .kws(Conversions.keywords(new FromPretrainedOptions(), options))
        .module());
  }

  /** The tensor {@code weight}. Waits at first. */
  public Tensor weight() {
    return Checks.required("the layer's weight", member("weight"));
  }

  /**
   * The optional arguments of {@code torch.nn.Embedding}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code padding_idx}: None by default. */
    public Options paddingIdx(long paddingIdx) {
      put("padding_idx", paddingIdx);
      return this;
    }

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

    /** {@code sparse}: False by default. */
    public Options sparse(boolean sparse) {
      put("sparse", sparse);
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
   * The optional arguments of {@code torch.nn.Embedding.from_pretrained}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class FromPretrainedOptions extends Keywords {
    private FromPretrainedOptions() {}

    /** {@code freeze}: True by default. */
    public FromPretrainedOptions freeze(boolean freeze) {
      put("freeze", freeze);
      return this;
    }

    /** {@code padding_idx}: None by default. */
    public FromPretrainedOptions paddingIdx(long paddingIdx) {
      put("padding_idx", paddingIdx);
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

    /** {@code sparse}: False by default. */
    public FromPretrainedOptions sparse(boolean sparse) {
      put("sparse", sparse);
      return this;
    }
  }
}
