// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.DType;
import io.torchbridge.Generator;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * What the closing lambda of a call receives, with a class for each function. A program rarely
 * needs to name one.
 */
@Generated("torchbridge.codegen")
public final class FunctionalOptions {
  private FunctionalOptions() {}

  /**
   * The optional arguments of {@code torch.nn.functional.affine_grid}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class AffineGrid extends Keywords {
    AffineGrid() {}

    /** {@code align_corners}: None by default. */
    public AffineGrid alignCorners(boolean alignCorners) {
      put("align_corners", alignCorners);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.alpha_dropout}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class AlphaDropout extends Keywords {
    AlphaDropout() {}

    /** {@code p}: 0.5 by default. */
    public AlphaDropout p(double p) {
      put("p", p);
      return this;
    }

    /** {@code training}: False by default. */
    public AlphaDropout training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code inplace}: False by default. */
    public AlphaDropout inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.avg_pool1d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class AvgPool1d extends Keywords {
    AvgPool1d() {}

    /** {@code stride}: [] by default. */
    public AvgPool1d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public AvgPool1d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public AvgPool1d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public AvgPool1d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public AvgPool1d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }

    /** {@code count_include_pad}: True by default. */
    public AvgPool1d countIncludePad(boolean countIncludePad) {
      put("count_include_pad", countIncludePad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.avg_pool2d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class AvgPool2d extends Keywords {
    AvgPool2d() {}

    /** {@code stride}: [] by default. */
    public AvgPool2d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public AvgPool2d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public AvgPool2d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public AvgPool2d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public AvgPool2d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }

    /** {@code count_include_pad}: True by default. */
    public AvgPool2d countIncludePad(boolean countIncludePad) {
      put("count_include_pad", countIncludePad);
      return this;
    }

    /** {@code divisor_override}: None by default. */
    public AvgPool2d divisorOverride(long divisorOverride) {
      put("divisor_override", divisorOverride);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.avg_pool3d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class AvgPool3d extends Keywords {
    AvgPool3d() {}

    /** {@code stride}: [] by default. */
    public AvgPool3d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public AvgPool3d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public AvgPool3d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public AvgPool3d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public AvgPool3d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }

    /** {@code count_include_pad}: True by default. */
    public AvgPool3d countIncludePad(boolean countIncludePad) {
      put("count_include_pad", countIncludePad);
      return this;
    }

    /** {@code divisor_override}: None by default. */
    public AvgPool3d divisorOverride(long divisorOverride) {
      put("divisor_override", divisorOverride);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.batch_norm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class BatchNorm extends Keywords {
    BatchNorm() {}

    /** {@code weight}: None by default. */
    public BatchNorm weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code bias}: None by default. */
    public BatchNorm bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code training}: False by default. */
    public BatchNorm training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code momentum}: 0.1 by default. */
    public BatchNorm momentum(double momentum) {
      put("momentum", momentum);
      return this;
    }

    /** {@code eps}: 1e-05 by default. */
    public BatchNorm eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.binary_cross_entropy}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class BinaryCrossEntropy extends Keywords {
    BinaryCrossEntropy() {}

    /** {@code weight}: None by default. */
    public BinaryCrossEntropy weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public BinaryCrossEntropy reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.binary_cross_entropy_with_logits}. One
   * that is not set keeps PyTorch's default.
   */
  public static final class BinaryCrossEntropyWithLogits extends Keywords {
    BinaryCrossEntropyWithLogits() {}

    /** {@code weight}: None by default. */
    public BinaryCrossEntropyWithLogits weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public BinaryCrossEntropyWithLogits reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code pos_weight}: None by default. */
    public BinaryCrossEntropyWithLogits posWeight(@Nullable Tensor posWeight) {
      put("pos_weight", posWeight);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.celu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Celu extends Keywords {
    Celu() {}

    /** {@code alpha}: 1.0 by default. */
    public Celu alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1.0 by default. */
    public Celu alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Celu inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.conv1d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Conv1d extends Keywords {
    Conv1d() {}

    /** {@code bias}: None by default. */
    public Conv1d bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Conv1d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Conv1d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv1d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv1d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv1d padding(String padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Conv1d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Conv1d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code groups}: 1 by default. */
    public Conv1d groups(long groups) {
      put("groups", groups);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.conv2d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Conv2d extends Keywords {
    Conv2d() {}

    /** {@code bias}: None by default. */
    public Conv2d bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Conv2d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Conv2d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv2d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv2d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv2d padding(String padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Conv2d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Conv2d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code groups}: 1 by default. */
    public Conv2d groups(long groups) {
      put("groups", groups);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.conv3d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Conv3d extends Keywords {
    Conv3d() {}

    /** {@code bias}: None by default. */
    public Conv3d bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Conv3d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Conv3d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv3d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv3d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Conv3d padding(String padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Conv3d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Conv3d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code groups}: 1 by default. */
    public Conv3d groups(long groups) {
      put("groups", groups);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.conv_tbc}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ConvTbc extends Keywords {
    ConvTbc() {}

    /** {@code pad}: 0 by default. */
    public ConvTbc pad(long pad) {
      put("pad", pad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.conv_transpose1d}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class ConvTranspose1d extends Keywords {
    ConvTranspose1d() {}

    /** {@code bias}: None by default. */
    public ConvTranspose1d bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public ConvTranspose1d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public ConvTranspose1d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public ConvTranspose1d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public ConvTranspose1d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code output_padding}: 0 by default. */
    public ConvTranspose1d outputPadding(long outputPadding) {
      put("output_padding", outputPadding);
      return this;
    }

    /** {@code output_padding}: 0 by default. */
    public ConvTranspose1d outputPadding(long... outputPadding) {
      put("output_padding", outputPadding);
      return this;
    }

    /** {@code groups}: 1 by default. */
    public ConvTranspose1d groups(long groups) {
      put("groups", groups);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public ConvTranspose1d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public ConvTranspose1d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.conv_transpose2d}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class ConvTranspose2d extends Keywords {
    ConvTranspose2d() {}

    /** {@code bias}: None by default. */
    public ConvTranspose2d bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public ConvTranspose2d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public ConvTranspose2d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public ConvTranspose2d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public ConvTranspose2d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code output_padding}: 0 by default. */
    public ConvTranspose2d outputPadding(long outputPadding) {
      put("output_padding", outputPadding);
      return this;
    }

    /** {@code output_padding}: 0 by default. */
    public ConvTranspose2d outputPadding(long... outputPadding) {
      put("output_padding", outputPadding);
      return this;
    }

    /** {@code groups}: 1 by default. */
    public ConvTranspose2d groups(long groups) {
      put("groups", groups);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public ConvTranspose2d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public ConvTranspose2d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.conv_transpose3d}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class ConvTranspose3d extends Keywords {
    ConvTranspose3d() {}

    /** {@code bias}: None by default. */
    public ConvTranspose3d bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public ConvTranspose3d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public ConvTranspose3d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public ConvTranspose3d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public ConvTranspose3d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code output_padding}: 0 by default. */
    public ConvTranspose3d outputPadding(long outputPadding) {
      put("output_padding", outputPadding);
      return this;
    }

    /** {@code output_padding}: 0 by default. */
    public ConvTranspose3d outputPadding(long... outputPadding) {
      put("output_padding", outputPadding);
      return this;
    }

    /** {@code groups}: 1 by default. */
    public ConvTranspose3d groups(long groups) {
      put("groups", groups);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public ConvTranspose3d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public ConvTranspose3d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.cosine_embedding_loss}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class CosineEmbeddingLoss extends Keywords {
    CosineEmbeddingLoss() {}

    /** {@code margin}: 0 by default. */
    public CosineEmbeddingLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public CosineEmbeddingLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.cosine_similarity}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class CosineSimilarity extends Keywords {
    CosineSimilarity() {}

    /** {@code dim}: 1 by default. */
    public CosineSimilarity dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code eps}: 1e-08 by default. */
    public CosineSimilarity eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.cross_entropy}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class CrossEntropy extends Keywords {
    CrossEntropy() {}

    /** {@code weight}: None by default. */
    public CrossEntropy weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code ignore_index}: -100 by default. */
    public CrossEntropy ignoreIndex(long ignoreIndex) {
      put("ignore_index", ignoreIndex);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public CrossEntropy reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code label_smoothing}: 0.0 by default. */
    public CrossEntropy labelSmoothing(double labelSmoothing) {
      put("label_smoothing", labelSmoothing);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.ctc_loss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class CtcLoss extends Keywords {
    CtcLoss() {}

    /** {@code blank}: 0 by default. */
    public CtcLoss blank(long blank) {
      put("blank", blank);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public CtcLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code zero_infinity}: False by default. */
    public CtcLoss zeroInfinity(boolean zeroInfinity) {
      put("zero_infinity", zeroInfinity);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.dropout}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Dropout extends Keywords {
    Dropout() {}

    /** {@code p}: 0.5 by default. */
    public Dropout p(double p) {
      put("p", p);
      return this;
    }

    /** {@code training}: True by default. */
    public Dropout training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Dropout inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.dropout1d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Dropout1d extends Keywords {
    Dropout1d() {}

    /** {@code p}: 0.5 by default. */
    public Dropout1d p(double p) {
      put("p", p);
      return this;
    }

    /** {@code training}: True by default. */
    public Dropout1d training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Dropout1d inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.dropout2d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Dropout2d extends Keywords {
    Dropout2d() {}

    /** {@code p}: 0.5 by default. */
    public Dropout2d p(double p) {
      put("p", p);
      return this;
    }

    /** {@code training}: True by default. */
    public Dropout2d training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Dropout2d inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.dropout3d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Dropout3d extends Keywords {
    Dropout3d() {}

    /** {@code p}: 0.5 by default. */
    public Dropout3d p(double p) {
      put("p", p);
      return this;
    }

    /** {@code training}: True by default. */
    public Dropout3d training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Dropout3d inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.elu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Elu extends Keywords {
    Elu() {}

    /** {@code alpha}: 1.0 by default. */
    public Elu alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1.0 by default. */
    public Elu alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Elu inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }

    /** {@code scale}: 1 by default. */
    public Elu scale(long scale) {
      put("scale", scale);
      return this;
    }

    /** {@code scale}: 1 by default. */
    public Elu scale(double scale) {
      put("scale", scale);
      return this;
    }

    /** {@code input_scale}: 1 by default. */
    public Elu inputScale(long inputScale) {
      put("input_scale", inputScale);
      return this;
    }

    /** {@code input_scale}: 1 by default. */
    public Elu inputScale(double inputScale) {
      put("input_scale", inputScale);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.embedding}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Embedding extends Keywords {
    Embedding() {}

    /** {@code padding_idx}: None by default. */
    public Embedding paddingIdx(long paddingIdx) {
      put("padding_idx", paddingIdx);
      return this;
    }

    /** {@code max_norm}: None by default. */
    public Embedding maxNorm(double maxNorm) {
      put("max_norm", maxNorm);
      return this;
    }

    /** {@code norm_type}: 2.0 by default. */
    public Embedding normType(double normType) {
      put("norm_type", normType);
      return this;
    }

    /** {@code scale_grad_by_freq}: False by default. */
    public Embedding scaleGradByFreq(boolean scaleGradByFreq) {
      put("scale_grad_by_freq", scaleGradByFreq);
      return this;
    }

    /** {@code sparse}: False by default. */
    public Embedding sparse(boolean sparse) {
      put("sparse", sparse);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.embedding_bag}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class EmbeddingBag extends Keywords {
    EmbeddingBag() {}

    /** {@code offsets}: None by default. */
    public EmbeddingBag offsets(@Nullable Tensor offsets) {
      put("offsets", offsets);
      return this;
    }

    /** {@code max_norm}: None by default. */
    public EmbeddingBag maxNorm(double maxNorm) {
      put("max_norm", maxNorm);
      return this;
    }

    /** {@code norm_type}: 2 by default. */
    public EmbeddingBag normType(double normType) {
      put("norm_type", normType);
      return this;
    }

    /** {@code scale_grad_by_freq}: False by default. */
    public EmbeddingBag scaleGradByFreq(boolean scaleGradByFreq) {
      put("scale_grad_by_freq", scaleGradByFreq);
      return this;
    }

    /** {@code mode}: 'mean' by default. */
    public EmbeddingBag mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code sparse}: False by default. */
    public EmbeddingBag sparse(boolean sparse) {
      put("sparse", sparse);
      return this;
    }

    /** {@code per_sample_weights}: None by default. */
    public EmbeddingBag perSampleWeights(@Nullable Tensor perSampleWeights) {
      put("per_sample_weights", perSampleWeights);
      return this;
    }

    /** {@code include_last_offset}: False by default. */
    public EmbeddingBag includeLastOffset(boolean includeLastOffset) {
      put("include_last_offset", includeLastOffset);
      return this;
    }

    /** {@code padding_idx}: None by default. */
    public EmbeddingBag paddingIdx(long paddingIdx) {
      put("padding_idx", paddingIdx);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.feature_alpha_dropout}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class FeatureAlphaDropout extends Keywords {
    FeatureAlphaDropout() {}

    /** {@code p}: 0.5 by default. */
    public FeatureAlphaDropout p(double p) {
      put("p", p);
      return this;
    }

    /** {@code training}: False by default. */
    public FeatureAlphaDropout training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code inplace}: False by default. */
    public FeatureAlphaDropout inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.fold}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Fold extends Keywords {
    Fold() {}

    /** {@code dilation}: 1 by default. */
    public Fold dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Fold dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Fold padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Fold padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Fold stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Fold stride(long... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.fractional_max_pool2d}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class FractionalMaxPool2d extends Keywords {
    FractionalMaxPool2d() {}

    /** {@code output_size}: None by default. */
    public FractionalMaxPool2d outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code output_size}: None by default. */
    public FractionalMaxPool2d outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public FractionalMaxPool2d outputRatio(double outputRatio) {
      put("output_ratio", outputRatio);
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public FractionalMaxPool2d outputRatio(double @Nullable ... outputRatio) {
      put("output_ratio", Conversions.tuple(outputRatio));
      return this;
    }

    /** {@code _random_samples}: None by default. */
    public FractionalMaxPool2d randomSamples(@Nullable Tensor randomSamples) {
      put("_random_samples", randomSamples);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.fractional_max_pool2d_with_indices}.
   * One that is not set keeps PyTorch's default.
   */
  public static final class FractionalMaxPool2dWithIndices extends Keywords {
    FractionalMaxPool2dWithIndices() {}

    /** {@code output_size}: None by default. */
    public FractionalMaxPool2dWithIndices outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code output_size}: None by default. */
    public FractionalMaxPool2dWithIndices outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public FractionalMaxPool2dWithIndices outputRatio(double outputRatio) {
      put("output_ratio", outputRatio);
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public FractionalMaxPool2dWithIndices outputRatio(double @Nullable ... outputRatio) {
      put("output_ratio", Conversions.tuple(outputRatio));
      return this;
    }

    /** {@code _random_samples}: None by default. */
    public FractionalMaxPool2dWithIndices randomSamples(@Nullable Tensor randomSamples) {
      put("_random_samples", randomSamples);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.fractional_max_pool3d}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class FractionalMaxPool3d extends Keywords {
    FractionalMaxPool3d() {}

    /** {@code output_size}: None by default. */
    public FractionalMaxPool3d outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code output_size}: None by default. */
    public FractionalMaxPool3d outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public FractionalMaxPool3d outputRatio(double outputRatio) {
      put("output_ratio", outputRatio);
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public FractionalMaxPool3d outputRatio(double @Nullable ... outputRatio) {
      put("output_ratio", Conversions.tuple(outputRatio));
      return this;
    }

    /** {@code _random_samples}: None by default. */
    public FractionalMaxPool3d randomSamples(@Nullable Tensor randomSamples) {
      put("_random_samples", randomSamples);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.fractional_max_pool3d_with_indices}.
   * One that is not set keeps PyTorch's default.
   */
  public static final class FractionalMaxPool3dWithIndices extends Keywords {
    FractionalMaxPool3dWithIndices() {}

    /** {@code output_size}: None by default. */
    public FractionalMaxPool3dWithIndices outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code output_size}: None by default. */
    public FractionalMaxPool3dWithIndices outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public FractionalMaxPool3dWithIndices outputRatio(double outputRatio) {
      put("output_ratio", outputRatio);
      return this;
    }

    /** {@code output_ratio}: None by default. */
    public FractionalMaxPool3dWithIndices outputRatio(double @Nullable ... outputRatio) {
      put("output_ratio", Conversions.tuple(outputRatio));
      return this;
    }

    /** {@code _random_samples}: None by default. */
    public FractionalMaxPool3dWithIndices randomSamples(@Nullable Tensor randomSamples) {
      put("_random_samples", randomSamples);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.gaussian_nll_loss}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class GaussianNllLoss extends Keywords {
    GaussianNllLoss() {}

    /** {@code full}: False by default. */
    public GaussianNllLoss full(boolean full) {
      put("full", full);
      return this;
    }

    /** {@code eps}: 1e-06 by default. */
    public GaussianNllLoss eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public GaussianNllLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.gelu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Gelu extends Keywords {
    Gelu() {}

    /** {@code approximate}: 'none' by default. */
    public Gelu approximate(String approximate) {
      put("approximate", approximate);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.glu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Glu extends Keywords {
    Glu() {}

    /** {@code dim}: -1 by default. */
    public Glu dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.grid_sample}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class GridSample extends Keywords {
    GridSample() {}

    /** {@code mode}: 'bilinear' by default. */
    public GridSample mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code padding_mode}: 'zeros' by default. */
    public GridSample paddingMode(String paddingMode) {
      put("padding_mode", paddingMode);
      return this;
    }

    /** {@code align_corners}: None by default. */
    public GridSample alignCorners(boolean alignCorners) {
      put("align_corners", alignCorners);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.group_norm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class GroupNorm extends Keywords {
    GroupNorm() {}

    /** {@code weight}: None by default. */
    public GroupNorm weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code bias}: None by default. */
    public GroupNorm bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code eps}: 1e-05 by default. */
    public GroupNorm eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.grouped_mm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class GroupedMm extends Keywords {
    GroupedMm() {}

    /** {@code offs}: None by default. */
    public GroupedMm offs(@Nullable Tensor offs) {
      put("offs", offs);
      return this;
    }

    /** {@code bias}: None by default. */
    public GroupedMm bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code out_dtype}: None by default. */
    public GroupedMm outDtype(@Nullable DType outDtype) {
      put("out_dtype", outDtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.gumbel_softmax}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class GumbelSoftmax extends Keywords {
    GumbelSoftmax() {}

    /** {@code tau}: 1 by default. */
    public GumbelSoftmax tau(double tau) {
      put("tau", tau);
      return this;
    }

    /** {@code hard}: False by default. */
    public GumbelSoftmax hard(boolean hard) {
      put("hard", hard);
      return this;
    }

    /** {@code eps}: 1e-10 by default. */
    public GumbelSoftmax eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code dim}: -1 by default. */
    public GumbelSoftmax dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.hardshrink}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Hardshrink extends Keywords {
    Hardshrink() {}

    /** {@code lambd}: 0.5 by default. */
    public Hardshrink lambd(long lambd) {
      put("lambd", lambd);
      return this;
    }

    /** {@code lambd}: 0.5 by default. */
    public Hardshrink lambd(double lambd) {
      put("lambd", lambd);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.hardsigmoid}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Hardsigmoid extends Keywords {
    Hardsigmoid() {}

    /** {@code inplace}: False by default. */
    public Hardsigmoid inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.hardswish}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Hardswish extends Keywords {
    Hardswish() {}

    /** {@code inplace}: False by default. */
    public Hardswish inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.hardtanh}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Hardtanh extends Keywords {
    Hardtanh() {}

    /** {@code min_val}: -1.0 by default. */
    public Hardtanh minVal(double minVal) {
      put("min_val", minVal);
      return this;
    }

    /** {@code min_val}: -1.0 by default. */
    public Hardtanh minVal(long minVal) {
      put("min_val", minVal);
      return this;
    }

    /** {@code max_val}: 1.0 by default. */
    public Hardtanh maxVal(double maxVal) {
      put("max_val", maxVal);
      return this;
    }

    /** {@code max_val}: 1.0 by default. */
    public Hardtanh maxVal(long maxVal) {
      put("max_val", maxVal);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Hardtanh inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.hinge_embedding_loss}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class HingeEmbeddingLoss extends Keywords {
    HingeEmbeddingLoss() {}

    /** {@code margin}: 1.0 by default. */
    public HingeEmbeddingLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public HingeEmbeddingLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.huber_loss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class HuberLoss extends Keywords {
    HuberLoss() {}

    /** {@code reduction}: 'mean' by default. */
    public HuberLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code delta}: 1.0 by default. */
    public HuberLoss delta(double delta) {
      put("delta", delta);
      return this;
    }

    /** {@code weight}: None by default. */
    public HuberLoss weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.instance_norm}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class InstanceNorm extends Keywords {
    InstanceNorm() {}

    /** {@code running_mean}: None by default. */
    public InstanceNorm runningMean(@Nullable Tensor runningMean) {
      put("running_mean", runningMean);
      return this;
    }

    /** {@code running_var}: None by default. */
    public InstanceNorm runningVar(@Nullable Tensor runningVar) {
      put("running_var", runningVar);
      return this;
    }

    /** {@code weight}: None by default. */
    public InstanceNorm weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code bias}: None by default. */
    public InstanceNorm bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code use_input_stats}: True by default. */
    public InstanceNorm useInputStats(boolean useInputStats) {
      put("use_input_stats", useInputStats);
      return this;
    }

    /** {@code momentum}: 0.1 by default. */
    public InstanceNorm momentum(double momentum) {
      put("momentum", momentum);
      return this;
    }

    /** {@code eps}: 1e-05 by default. */
    public InstanceNorm eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.interpolate}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Interpolate extends Keywords {
    Interpolate() {}

    /** {@code size}: None by default. */
    public Interpolate size(long size) {
      put("size", size);
      return this;
    }

    /** {@code size}: None by default. */
    public Interpolate size(long @Nullable ... size) {
      put("size", Conversions.tuple(size));
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public Interpolate scaleFactor(double scaleFactor) {
      put("scale_factor", scaleFactor);
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public Interpolate scaleFactor(double @Nullable ... scaleFactor) {
      put("scale_factor", Conversions.tuple(scaleFactor));
      return this;
    }

    /** {@code mode}: 'nearest' by default. */
    public Interpolate mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code align_corners}: None by default. */
    public Interpolate alignCorners(boolean alignCorners) {
      put("align_corners", alignCorners);
      return this;
    }

    /** {@code recompute_scale_factor}: None by default. */
    public Interpolate recomputeScaleFactor(boolean recomputeScaleFactor) {
      put("recompute_scale_factor", recomputeScaleFactor);
      return this;
    }

    /** {@code antialias}: False by default. */
    public Interpolate antialias(boolean antialias) {
      put("antialias", antialias);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.kl_div}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class KlDiv extends Keywords {
    KlDiv() {}

    /** {@code reduction}: 'mean' by default. */
    public KlDiv reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code log_target}: False by default. */
    public KlDiv logTarget(boolean logTarget) {
      put("log_target", logTarget);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.l1_loss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class L1Loss extends Keywords {
    L1Loss() {}

    /** {@code reduction}: 'mean' by default. */
    public L1Loss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code weight}: None by default. */
    public L1Loss weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.layer_norm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LayerNorm extends Keywords {
    LayerNorm() {}

    /** {@code weight}: None by default. */
    public LayerNorm weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code bias}: None by default. */
    public LayerNorm bias(@Nullable Tensor bias) {
      put("bias", bias);
      return this;
    }

    /** {@code eps}: 1e-05 by default. */
    public LayerNorm eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.leaky_relu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LeakyRelu extends Keywords {
    LeakyRelu() {}

    /** {@code negative_slope}: 0.01 by default. */
    public LeakyRelu negativeSlope(double negativeSlope) {
      put("negative_slope", negativeSlope);
      return this;
    }

    /** {@code negative_slope}: 0.01 by default. */
    public LeakyRelu negativeSlope(long negativeSlope) {
      put("negative_slope", negativeSlope);
      return this;
    }

    /** {@code inplace}: False by default. */
    public LeakyRelu inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.linear_cross_entropy}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class LinearCrossEntropy extends Keywords {
    LinearCrossEntropy() {}

    /** {@code linear_bias}: None by default. */
    public LinearCrossEntropy linearBias(@Nullable Tensor linearBias) {
      put("linear_bias", linearBias);
      return this;
    }

    /** {@code weight}: None by default. */
    public LinearCrossEntropy weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public LinearCrossEntropy reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code ignore_index}: None by default. */
    public LinearCrossEntropy ignoreIndex(long ignoreIndex) {
      put("ignore_index", ignoreIndex);
      return this;
    }

    /** {@code label_smoothing}: 0.0 by default. */
    public LinearCrossEntropy labelSmoothing(double labelSmoothing) {
      put("label_smoothing", labelSmoothing);
      return this;
    }

    /** {@code options}: None by default. */
    public LinearCrossEntropy options(@Nullable Value options) {
      put("options", options);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.local_response_norm}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class LocalResponseNorm extends Keywords {
    LocalResponseNorm() {}

    /** {@code alpha}: 0.0001 by default. */
    public LocalResponseNorm alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code beta}: 0.75 by default. */
    public LocalResponseNorm beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code k}: 1.0 by default. */
    public LocalResponseNorm k(double k) {
      put("k", k);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.log_softmax}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LogSoftmax extends Keywords {
    LogSoftmax() {}

    /** {@code dim}: None by default. */
    public LogSoftmax dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public LogSoftmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.lp_pool1d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LpPool1d extends Keywords {
    LpPool1d() {}

    /** {@code stride}: None by default. */
    public LpPool1d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public LpPool1d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public LpPool1d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.lp_pool2d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LpPool2d extends Keywords {
    LpPool2d() {}

    /** {@code stride}: None by default. */
    public LpPool2d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public LpPool2d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public LpPool2d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.lp_pool3d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LpPool3d extends Keywords {
    LpPool3d() {}

    /** {@code stride}: None by default. */
    public LpPool3d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public LpPool3d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public LpPool3d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.margin_ranking_loss}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class MarginRankingLoss extends Keywords {
    MarginRankingLoss() {}

    /** {@code margin}: 0 by default. */
    public MarginRankingLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public MarginRankingLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_pool1d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MaxPool1d extends Keywords {
    MaxPool1d() {}

    /** {@code stride}: None by default. */
    public MaxPool1d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxPool1d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool1d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool1d padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool1d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool1d dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool1d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_pool1d_with_indices}. One that is
   * not set keeps PyTorch's default.
   */
  public static final class MaxPool1dWithIndices extends Keywords {
    MaxPool1dWithIndices() {}

    /** {@code stride}: None by default. */
    public MaxPool1dWithIndices stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxPool1dWithIndices stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool1dWithIndices padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool1dWithIndices padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool1dWithIndices dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool1dWithIndices dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool1dWithIndices ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_pool2d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MaxPool2d extends Keywords {
    MaxPool2d() {}

    /** {@code stride}: None by default. */
    public MaxPool2d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxPool2d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool2d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool2d padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool2d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool2d dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool2d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_pool2d_with_indices}. One that is
   * not set keeps PyTorch's default.
   */
  public static final class MaxPool2dWithIndices extends Keywords {
    MaxPool2dWithIndices() {}

    /** {@code stride}: None by default. */
    public MaxPool2dWithIndices stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxPool2dWithIndices stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool2dWithIndices padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool2dWithIndices padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool2dWithIndices dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool2dWithIndices dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool2dWithIndices ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_pool3d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MaxPool3d extends Keywords {
    MaxPool3d() {}

    /** {@code stride}: None by default. */
    public MaxPool3d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxPool3d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool3d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool3d padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool3d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool3d dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool3d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_pool3d_with_indices}. One that is
   * not set keeps PyTorch's default.
   */
  public static final class MaxPool3dWithIndices extends Keywords {
    MaxPool3dWithIndices() {}

    /** {@code stride}: None by default. */
    public MaxPool3dWithIndices stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxPool3dWithIndices stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool3dWithIndices padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool3dWithIndices padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool3dWithIndices dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool3dWithIndices dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool3dWithIndices ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_unpool1d}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class MaxUnpool1d extends Keywords {
    MaxUnpool1d() {}

    /** {@code stride}: None by default. */
    public MaxUnpool1d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxUnpool1d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxUnpool1d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxUnpool1d padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code output_size}: None by default. */
    public MaxUnpool1d outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code output_size}: None by default. */
    public MaxUnpool1d outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_unpool2d}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class MaxUnpool2d extends Keywords {
    MaxUnpool2d() {}

    /** {@code stride}: None by default. */
    public MaxUnpool2d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxUnpool2d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxUnpool2d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxUnpool2d padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code output_size}: None by default. */
    public MaxUnpool2d outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code output_size}: None by default. */
    public MaxUnpool2d outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.max_unpool3d}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class MaxUnpool3d extends Keywords {
    MaxUnpool3d() {}

    /** {@code stride}: None by default. */
    public MaxUnpool3d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: None by default. */
    public MaxUnpool3d stride(long @Nullable ... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxUnpool3d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxUnpool3d padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code output_size}: None by default. */
    public MaxUnpool3d outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code output_size}: None by default. */
    public MaxUnpool3d outputSize(long @Nullable ... outputSize) {
      put("output_size", Conversions.tuple(outputSize));
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.mish}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Mish extends Keywords {
    Mish() {}

    /** {@code inplace}: False by default. */
    public Mish inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.mse_loss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MseLoss extends Keywords {
    MseLoss() {}

    /** {@code reduction}: 'mean' by default. */
    public MseLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code weight}: None by default. */
    public MseLoss weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.multi_head_attention_forward}. One that
   * is not set keeps PyTorch's default.
   */
  public static final class MultiHeadAttentionForward extends Keywords {
    MultiHeadAttentionForward() {}

    /** {@code training}: True by default. */
    public MultiHeadAttentionForward training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code key_padding_mask}: None by default. */
    public MultiHeadAttentionForward keyPaddingMask(@Nullable Tensor keyPaddingMask) {
      put("key_padding_mask", keyPaddingMask);
      return this;
    }

    /** {@code need_weights}: True by default. */
    public MultiHeadAttentionForward needWeights(boolean needWeights) {
      put("need_weights", needWeights);
      return this;
    }

    /** {@code attn_mask}: None by default. */
    public MultiHeadAttentionForward attnMask(@Nullable Tensor attnMask) {
      put("attn_mask", attnMask);
      return this;
    }

    /** {@code use_separate_proj_weight}: False by default. */
    public MultiHeadAttentionForward useSeparateProjWeight(boolean useSeparateProjWeight) {
      put("use_separate_proj_weight", useSeparateProjWeight);
      return this;
    }

    /** {@code q_proj_weight}: None by default. */
    public MultiHeadAttentionForward qProjWeight(@Nullable Tensor qProjWeight) {
      put("q_proj_weight", qProjWeight);
      return this;
    }

    /** {@code k_proj_weight}: None by default. */
    public MultiHeadAttentionForward kProjWeight(@Nullable Tensor kProjWeight) {
      put("k_proj_weight", kProjWeight);
      return this;
    }

    /** {@code v_proj_weight}: None by default. */
    public MultiHeadAttentionForward vProjWeight(@Nullable Tensor vProjWeight) {
      put("v_proj_weight", vProjWeight);
      return this;
    }

    /** {@code static_k}: None by default. */
    public MultiHeadAttentionForward staticK(@Nullable Tensor staticK) {
      put("static_k", staticK);
      return this;
    }

    /** {@code static_v}: None by default. */
    public MultiHeadAttentionForward staticV(@Nullable Tensor staticV) {
      put("static_v", staticV);
      return this;
    }

    /** {@code average_attn_weights}: True by default. */
    public MultiHeadAttentionForward averageAttnWeights(boolean averageAttnWeights) {
      put("average_attn_weights", averageAttnWeights);
      return this;
    }

    /** {@code is_causal}: False by default. */
    public MultiHeadAttentionForward isCausal(boolean isCausal) {
      put("is_causal", isCausal);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.multi_margin_loss}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class MultiMarginLoss extends Keywords {
    MultiMarginLoss() {}

    /** {@code p}: 1 by default. */
    public MultiMarginLoss p(long p) {
      put("p", p);
      return this;
    }

    /** {@code margin}: 1.0 by default. */
    public MultiMarginLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code weight}: None by default. */
    public MultiMarginLoss weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public MultiMarginLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.multilabel_margin_loss}. One that is
   * not set keeps PyTorch's default.
   */
  public static final class MultilabelMarginLoss extends Keywords {
    MultilabelMarginLoss() {}

    /** {@code reduction}: 'mean' by default. */
    public MultilabelMarginLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.multilabel_soft_margin_loss}. One that
   * is not set keeps PyTorch's default.
   */
  public static final class MultilabelSoftMarginLoss extends Keywords {
    MultilabelSoftMarginLoss() {}

    /** {@code weight}: None by default. */
    public MultilabelSoftMarginLoss weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public MultilabelSoftMarginLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.nll_loss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class NllLoss extends Keywords {
    NllLoss() {}

    /** {@code weight}: None by default. */
    public NllLoss weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code ignore_index}: -100 by default. */
    public NllLoss ignoreIndex(long ignoreIndex) {
      put("ignore_index", ignoreIndex);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public NllLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.normalize}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Normalize extends Keywords {
    Normalize() {}

    /** {@code p}: 2.0 by default. */
    public Normalize p(double p) {
      put("p", p);
      return this;
    }

    /** {@code dim}: 1 by default. */
    public Normalize dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code eps}: 1e-12 by default. */
    public Normalize eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.one_hot}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class OneHot extends Keywords {
    OneHot() {}

    /** {@code num_classes}: -1 by default. */
    public OneHot numClasses(long numClasses) {
      put("num_classes", numClasses);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.pad}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Pad extends Keywords {
    Pad() {}

    /** {@code mode}: 'constant' by default. */
    public Pad mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code value}: None by default. */
    public Pad value(long value) {
      put("value", value);
      return this;
    }

    /** {@code value}: None by default. */
    public Pad value(double value) {
      put("value", value);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.pairwise_distance}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class PairwiseDistance extends Keywords {
    PairwiseDistance() {}

    /** {@code p}: 2 by default. */
    public PairwiseDistance p(double p) {
      put("p", p);
      return this;
    }

    /** {@code eps}: 1e-06 by default. */
    public PairwiseDistance eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public PairwiseDistance keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.pdist}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Pdist extends Keywords {
    Pdist() {}

    /** {@code p}: 2 by default. */
    public Pdist p(double p) {
      put("p", p);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.poisson_nll_loss}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class PoissonNllLoss extends Keywords {
    PoissonNllLoss() {}

    /** {@code log_input}: True by default. */
    public PoissonNllLoss logInput(boolean logInput) {
      put("log_input", logInput);
      return this;
    }

    /** {@code full}: False by default. */
    public PoissonNllLoss full(boolean full) {
      put("full", full);
      return this;
    }

    /** {@code eps}: 1e-08 by default. */
    public PoissonNllLoss eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public PoissonNllLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.relu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Relu extends Keywords {
    Relu() {}

    /** {@code inplace}: False by default. */
    public Relu inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.relu6}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Relu6 extends Keywords {
    Relu6() {}

    /** {@code inplace}: False by default. */
    public Relu6 inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.rms_norm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class RmsNorm extends Keywords {
    RmsNorm() {}

    /** {@code weight}: None by default. */
    public RmsNorm weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code eps}: None by default. */
    public RmsNorm eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.rrelu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Rrelu extends Keywords {
    Rrelu() {}

    /** {@code lower}: 0.125 by default. */
    public Rrelu lower(double lower) {
      put("lower", lower);
      return this;
    }

    /** {@code lower}: 0.125 by default. */
    public Rrelu lower(long lower) {
      put("lower", lower);
      return this;
    }

    /** {@code upper}: 0.3333333333333333 by default. */
    public Rrelu upper(double upper) {
      put("upper", upper);
      return this;
    }

    /** {@code upper}: 0.3333333333333333 by default. */
    public Rrelu upper(long upper) {
      put("upper", upper);
      return this;
    }

    /** {@code training}: False by default. */
    public Rrelu training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code inplace}: False by default. */
    public Rrelu inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }

    /** {@code generator}: None by default. */
    public Rrelu generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.scaled_dot_product_attention}. One that
   * is not set keeps PyTorch's default.
   */
  public static final class ScaledDotProductAttention extends Keywords {
    ScaledDotProductAttention() {}

    /** {@code attn_mask}: None by default. */
    public ScaledDotProductAttention attnMask(@Nullable Tensor attnMask) {
      put("attn_mask", attnMask);
      return this;
    }

    /** {@code dropout_p}: 0.0 by default. */
    public ScaledDotProductAttention dropoutP(double dropoutP) {
      put("dropout_p", dropoutP);
      return this;
    }

    /** {@code is_causal}: False by default. */
    public ScaledDotProductAttention isCausal(boolean isCausal) {
      put("is_causal", isCausal);
      return this;
    }

    /** {@code scale}: None by default. */
    public ScaledDotProductAttention scale(double scale) {
      put("scale", scale);
      return this;
    }

    /** {@code enable_gqa}: False by default. */
    public ScaledDotProductAttention enableGqa(boolean enableGqa) {
      put("enable_gqa", enableGqa);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.selu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Selu extends Keywords {
    Selu() {}

    /** {@code inplace}: False by default. */
    public Selu inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.silu}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Silu extends Keywords {
    Silu() {}

    /** {@code inplace}: False by default. */
    public Silu inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.smooth_l1_loss}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class SmoothL1Loss extends Keywords {
    SmoothL1Loss() {}

    /** {@code reduction}: 'mean' by default. */
    public SmoothL1Loss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }

    /** {@code beta}: 1.0 by default. */
    public SmoothL1Loss beta(double beta) {
      put("beta", beta);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.soft_margin_loss}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class SoftMarginLoss extends Keywords {
    SoftMarginLoss() {}

    /** {@code reduction}: 'mean' by default. */
    public SoftMarginLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.softmax}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Softmax extends Keywords {
    Softmax() {}

    /** {@code dim}: None by default. */
    public Softmax dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Softmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.softmin}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Softmin extends Keywords {
    Softmin() {}

    /** {@code dim}: None by default. */
    public Softmin dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Softmin dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.softplus}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Softplus extends Keywords {
    Softplus() {}

    /** {@code beta}: 1 by default. */
    public Softplus beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Softplus beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code threshold}: 20 by default. */
    public Softplus threshold(long threshold) {
      put("threshold", threshold);
      return this;
    }

    /** {@code threshold}: 20 by default. */
    public Softplus threshold(double threshold) {
      put("threshold", threshold);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.softshrink}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Softshrink extends Keywords {
    Softshrink() {}

    /** {@code lambd}: 0.5 by default. */
    public Softshrink lambd(long lambd) {
      put("lambd", lambd);
      return this;
    }

    /** {@code lambd}: 0.5 by default. */
    public Softshrink lambd(double lambd) {
      put("lambd", lambd);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.threshold}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Threshold extends Keywords {
    Threshold() {}

    /** {@code inplace}: False by default. */
    public Threshold inplace(boolean inplace) {
      put("inplace", inplace);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.triplet_margin_loss}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class TripletMarginLoss extends Keywords {
    TripletMarginLoss() {}

    /** {@code margin}: 1.0 by default. */
    public TripletMarginLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code p}: 2 by default. */
    public TripletMarginLoss p(double p) {
      put("p", p);
      return this;
    }

    /** {@code eps}: 1e-06 by default. */
    public TripletMarginLoss eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code swap}: False by default. */
    public TripletMarginLoss swap(boolean swap) {
      put("swap", swap);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public TripletMarginLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.triplet_margin_with_distance_loss}. One
   * that is not set keeps PyTorch's default.
   */
  public static final class TripletMarginWithDistanceLoss extends Keywords {
    TripletMarginWithDistanceLoss() {}

    /** {@code distance_function}: None by default. */
    public TripletMarginWithDistanceLoss distanceFunction(@Nullable Module distanceFunction) {
      put("distance_function", distanceFunction);
      return this;
    }

    /** {@code margin}: 1.0 by default. */
    public TripletMarginWithDistanceLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code swap}: False by default. */
    public TripletMarginWithDistanceLoss swap(boolean swap) {
      put("swap", swap);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public TripletMarginWithDistanceLoss reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.unfold}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Unfold extends Keywords {
    Unfold() {}

    /** {@code dilation}: 1 by default. */
    public Unfold dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public Unfold dilation(long... dilation) {
      put("dilation", Conversions.tuple(dilation));
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Unfold padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public Unfold padding(long... padding) {
      put("padding", Conversions.tuple(padding));
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Unfold stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: 1 by default. */
    public Unfold stride(long... stride) {
      put("stride", Conversions.tuple(stride));
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.upsample}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Upsample extends Keywords {
    Upsample() {}

    /** {@code size}: None by default. */
    public Upsample size(long size) {
      put("size", size);
      return this;
    }

    /** {@code size}: None by default. */
    public Upsample size(long @Nullable ... size) {
      put("size", Conversions.tuple(size));
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public Upsample scaleFactor(double scaleFactor) {
      put("scale_factor", scaleFactor);
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public Upsample scaleFactor(double @Nullable ... scaleFactor) {
      put("scale_factor", Conversions.tuple(scaleFactor));
      return this;
    }

    /** {@code mode}: 'nearest' by default. */
    public Upsample mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code align_corners}: None by default. */
    public Upsample alignCorners(boolean alignCorners) {
      put("align_corners", alignCorners);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.upsample_bilinear}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class UpsampleBilinear extends Keywords {
    UpsampleBilinear() {}

    /** {@code size}: None by default. */
    public UpsampleBilinear size(long size) {
      put("size", size);
      return this;
    }

    /** {@code size}: None by default. */
    public UpsampleBilinear size(long @Nullable ... size) {
      put("size", Conversions.tuple(size));
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public UpsampleBilinear scaleFactor(double scaleFactor) {
      put("scale_factor", scaleFactor);
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public UpsampleBilinear scaleFactor(double @Nullable ... scaleFactor) {
      put("scale_factor", Conversions.tuple(scaleFactor));
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.functional.upsample_nearest}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class UpsampleNearest extends Keywords {
    UpsampleNearest() {}

    /** {@code size}: None by default. */
    public UpsampleNearest size(long size) {
      put("size", size);
      return this;
    }

    /** {@code size}: None by default. */
    public UpsampleNearest size(long @Nullable ... size) {
      put("size", Conversions.tuple(size));
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public UpsampleNearest scaleFactor(double scaleFactor) {
      put("scale_factor", scaleFactor);
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public UpsampleNearest scaleFactor(double @Nullable ... scaleFactor) {
      put("scale_factor", Conversions.tuple(scaleFactor));
      return this;
    }
  }
}
