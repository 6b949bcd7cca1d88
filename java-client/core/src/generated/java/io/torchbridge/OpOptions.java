// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * What the closing lambda of a call receives, with a class for each function. A program rarely
 * needs to name one.
 */
@Generated("torchbridge.codegen")
public final class OpOptions {
  private OpOptions() {}

  /**
   * The optional arguments of {@code torch.add}. One that is not set keeps PyTorch's default.
   */
  public static final class Add extends Keywords {
    Add() {}

    /** {@code alpha}: 1 by default. */
    public Add alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Add alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Add alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.addbmm}. One that is not set keeps PyTorch's default.
   */
  public static final class Addbmm extends Keywords {
    Addbmm() {}

    /** {@code beta}: 1 by default. */
    public Addbmm beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Addbmm beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Addbmm beta(Complex beta) {
      put("beta", beta);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addbmm alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addbmm alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addbmm alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.addcdiv}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Addcdiv extends Keywords {
    Addcdiv() {}

    /** {@code value}: 1 by default. */
    public Addcdiv value(long value) {
      put("value", value);
      return this;
    }

    /** {@code value}: 1 by default. */
    public Addcdiv value(double value) {
      put("value", value);
      return this;
    }

    /** {@code value}: 1 by default. */
    public Addcdiv value(Complex value) {
      put("value", value);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.addcmul}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Addcmul extends Keywords {
    Addcmul() {}

    /** {@code value}: 1 by default. */
    public Addcmul value(long value) {
      put("value", value);
      return this;
    }

    /** {@code value}: 1 by default. */
    public Addcmul value(double value) {
      put("value", value);
      return this;
    }

    /** {@code value}: 1 by default. */
    public Addcmul value(Complex value) {
      put("value", value);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.addmm}. One that is not set keeps PyTorch's default.
   */
  public static final class Addmm extends Keywords {
    Addmm() {}

    /** {@code beta}: 1 by default. */
    public Addmm beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Addmm beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Addmm beta(Complex beta) {
      put("beta", beta);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addmm alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addmm alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addmm alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.addmv}. One that is not set keeps PyTorch's default.
   */
  public static final class Addmv extends Keywords {
    Addmv() {}

    /** {@code beta}: 1 by default. */
    public Addmv beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Addmv beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Addmv beta(Complex beta) {
      put("beta", beta);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addmv alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addmv alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addmv alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.addr}. One that is not set keeps PyTorch's default.
   */
  public static final class Addr extends Keywords {
    Addr() {}

    /** {@code beta}: 1 by default. */
    public Addr beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Addr beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Addr beta(Complex beta) {
      put("beta", beta);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addr alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addr alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Addr alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.all}. One that is not set keeps PyTorch's default.
   */
  public static final class All extends Keywords {
    All() {}

    /** {@code keepdim}: False by default. */
    public All keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dim}: None by default. */
    public All dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.allclose}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Allclose extends Keywords {
    Allclose() {}

    /** {@code rtol}: 1e-05 by default. */
    public Allclose rtol(double rtol) {
      put("rtol", rtol);
      return this;
    }

    /** {@code atol}: 1e-08 by default. */
    public Allclose atol(double atol) {
      put("atol", atol);
      return this;
    }

    /** {@code equal_nan}: False by default. */
    public Allclose equalNan(boolean equalNan) {
      put("equal_nan", equalNan);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.amax}. One that is not set keeps PyTorch's default.
   */
  public static final class Amax extends Keywords {
    Amax() {}

    /** {@code dim}: [] by default. */
    public Amax dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [] by default. */
    public Amax dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Amax keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.amin}. One that is not set keeps PyTorch's default.
   */
  public static final class Amin extends Keywords {
    Amin() {}

    /** {@code dim}: [] by default. */
    public Amin dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [] by default. */
    public Amin dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Amin keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.aminmax}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Aminmax extends Keywords {
    Aminmax() {}

    /** {@code dim}: None by default. */
    public Aminmax dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Aminmax keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.any}. One that is not set keeps PyTorch's default.
   */
  public static final class Any extends Keywords {
    Any() {}

    /** {@code keepdim}: False by default. */
    public Any keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Any dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.arange}. One that is not set keeps PyTorch's default.
   */
  public static final class Arange extends Keywords {
    Arange() {}

    /** {@code dtype}: None by default. */
    public Arange dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Arange layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Arange device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Arange device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Arange pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Arange requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code step}: 1 by default. */
    public Arange step(long step) {
      put("step", step);
      return this;
    }

    /** {@code step}: 1 by default. */
    public Arange step(double step) {
      put("step", step);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.argmax}. One that is not set keeps PyTorch's default.
   */
  public static final class Argmax extends Keywords {
    Argmax() {}

    /** {@code dim}: None by default. */
    public Argmax dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Argmax keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.argmin}. One that is not set keeps PyTorch's default.
   */
  public static final class Argmin extends Keywords {
    Argmin() {}

    /** {@code dim}: None by default. */
    public Argmin dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Argmin keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.argsort}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Argsort extends Keywords {
    Argsort() {}

    /** {@code dim}: -1 by default. */
    public Argsort dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code descending}: False by default. */
    public Argsort descending(boolean descending) {
      put("descending", descending);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.as_strided}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class AsStrided extends Keywords {
    AsStrided() {}

    /** {@code storage_offset}: None by default. */
    public AsStrided storageOffset(long storageOffset) {
      put("storage_offset", storageOffset);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.as_strided_copy}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class AsStridedCopy extends Keywords {
    AsStridedCopy() {}

    /** {@code storage_offset}: None by default. */
    public AsStridedCopy storageOffset(long storageOffset) {
      put("storage_offset", storageOffset);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.as_strided_scatter}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class AsStridedScatter extends Keywords {
    AsStridedScatter() {}

    /** {@code storage_offset}: None by default. */
    public AsStridedScatter storageOffset(long storageOffset) {
      put("storage_offset", storageOffset);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.avg_pool1d}. One that is not set keeps PyTorch's
   * default.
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
   * The optional arguments of {@code torch.baddbmm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Baddbmm extends Keywords {
    Baddbmm() {}

    /** {@code beta}: 1 by default. */
    public Baddbmm beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Baddbmm beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Baddbmm beta(Complex beta) {
      put("beta", beta);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Baddbmm alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Baddbmm alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Baddbmm alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.bartlett_window}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class BartlettWindow extends Keywords {
    BartlettWindow() {}

    /** {@code dtype}: None by default. */
    public BartlettWindow dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public BartlettWindow layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public BartlettWindow device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public BartlettWindow device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public BartlettWindow pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public BartlettWindow requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.bernoulli}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Bernoulli extends Keywords {
    Bernoulli() {}

    /** {@code generator}: None by default. */
    public Bernoulli generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }

    /** {@code p}: 0.5 by default. */
    public Bernoulli p(double p) {
      put("p", p);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.binary_cross_entropy_with_logits}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class BinaryCrossEntropyWithLogits extends Keywords {
    BinaryCrossEntropyWithLogits() {}

    /** {@code weight}: None by default. */
    public BinaryCrossEntropyWithLogits weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code pos_weight}: None by default. */
    public BinaryCrossEntropyWithLogits posWeight(@Nullable Tensor posWeight) {
      put("pos_weight", posWeight);
      return this;
    }

    /** {@code reduction}: 1 by default. */
    public BinaryCrossEntropyWithLogits reduction(long reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.bincount}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Bincount extends Keywords {
    Bincount() {}

    /** {@code weights}: None by default. */
    public Bincount weights(@Nullable Tensor weights) {
      put("weights", weights);
      return this;
    }

    /** {@code minlength}: 0 by default. */
    public Bincount minlength(long minlength) {
      put("minlength", minlength);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.binomial}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Binomial extends Keywords {
    Binomial() {}

    /** {@code generator}: None by default. */
    public Binomial generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.blackman_window}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class BlackmanWindow extends Keywords {
    BlackmanWindow() {}

    /** {@code dtype}: None by default. */
    public BlackmanWindow dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public BlackmanWindow layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public BlackmanWindow device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public BlackmanWindow device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public BlackmanWindow pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public BlackmanWindow requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.bucketize}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Bucketize extends Keywords {
    Bucketize() {}

    /** {@code out_int32}: False by default. */
    public Bucketize outInt32(boolean outInt32) {
      put("out_int32", outInt32);
      return this;
    }

    /** {@code right}: False by default. */
    public Bucketize right(boolean right) {
      put("right", right);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cat}. One that is not set keeps PyTorch's default.
   */
  public static final class Cat extends Keywords {
    Cat() {}

    /** {@code dim}: 0 by default. */
    public Cat dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.cauchy_}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cauchy extends Keywords {
    Cauchy() {}

    /** {@code median}: 0 by default. */
    public Cauchy median(double median) {
      put("median", median);
      return this;
    }

    /** {@code sigma}: 1 by default. */
    public Cauchy sigma(double sigma) {
      put("sigma", sigma);
      return this;
    }

    /** {@code generator}: None by default. */
    public Cauchy generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cdist}. One that is not set keeps PyTorch's default.
   */
  public static final class Cdist extends Keywords {
    Cdist() {}

    /** {@code p}: 2.0 by default. */
    public Cdist p(double p) {
      put("p", p);
      return this;
    }

    /** {@code compute_mode}: 'use_mm_for_euclid_dist_if_necessary' by default. */
    public Cdist computeMode(String computeMode) {
      put("compute_mode", computeMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.cdouble}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cdouble extends Keywords {
    Cdouble() {}

    /** {@code memory_format}: None by default. */
    public Cdouble memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.celu}. One that is not set keeps PyTorch's default.
   */
  public static final class Celu extends Keywords {
    Celu() {}

    /** {@code alpha}: 1.0 by default. */
    public Celu alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1.0 by default. */
    public Celu alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.cfloat}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cfloat extends Keywords {
    Cfloat() {}

    /** {@code memory_format}: None by default. */
    public Cfloat memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.chalf}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Chalf extends Keywords {
    Chalf() {}

    /** {@code memory_format}: None by default. */
    public Chalf memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cholesky_inverse}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class CholeskyInverse extends Keywords {
    CholeskyInverse() {}

    /** {@code upper}: False by default. */
    public CholeskyInverse upper(boolean upper) {
      put("upper", upper);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cholesky_solve}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class CholeskySolve extends Keywords {
    CholeskySolve() {}

    /** {@code upper}: False by default. */
    public CholeskySolve upper(boolean upper) {
      put("upper", upper);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.chunk}. One that is not set keeps PyTorch's default.
   */
  public static final class Chunk extends Keywords {
    Chunk() {}

    /** {@code dim}: 0 by default. */
    public Chunk dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.clamp}. One that is not set keeps PyTorch's default.
   */
  public static final class Clamp extends Keywords {
    Clamp() {}

    /** {@code min}: None by default. */
    public Clamp min(long min) {
      put("min", min);
      return this;
    }

    /** {@code min}: None by default. */
    public Clamp min(double min) {
      put("min", min);
      return this;
    }

    /** {@code min}: None by default. */
    public Clamp min(@Nullable Tensor min) {
      put("min", min);
      return this;
    }

    /** {@code max}: None by default. */
    public Clamp max(long max) {
      put("max", max);
      return this;
    }

    /** {@code max}: None by default. */
    public Clamp max(double max) {
      put("max", max);
      return this;
    }

    /** {@code max}: None by default. */
    public Clamp max(@Nullable Tensor max) {
      put("max", max);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.clip}. One that is not set keeps PyTorch's default.
   */
  public static final class Clip extends Keywords {
    Clip() {}

    /** {@code min}: None by default. */
    public Clip min(long min) {
      put("min", min);
      return this;
    }

    /** {@code min}: None by default. */
    public Clip min(double min) {
      put("min", min);
      return this;
    }

    /** {@code min}: None by default. */
    public Clip min(@Nullable Tensor min) {
      put("min", min);
      return this;
    }

    /** {@code max}: None by default. */
    public Clip max(long max) {
      put("max", max);
      return this;
    }

    /** {@code max}: None by default. */
    public Clip max(double max) {
      put("max", max);
      return this;
    }

    /** {@code max}: None by default. */
    public Clip max(@Nullable Tensor max) {
      put("max", max);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.clone}. One that is not set keeps PyTorch's default.
   */
  public static final class Clone extends Keywords {
    Clone() {}

    /** {@code memory_format}: None by default. */
    public Clone memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.combinations}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Combinations extends Keywords {
    Combinations() {}

    /** {@code r}: 2 by default. */
    public Combinations r(long r) {
      put("r", r);
      return this;
    }

    /** {@code with_replacement}: False by default. */
    public Combinations withReplacement(boolean withReplacement) {
      put("with_replacement", withReplacement);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.concat}. One that is not set keeps PyTorch's default.
   */
  public static final class Concat extends Keywords {
    Concat() {}

    /** {@code dim}: 0 by default. */
    public Concat dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.concatenate}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Concatenate extends Keywords {
    Concatenate() {}

    /** {@code dim}: 0 by default. */
    public Concatenate dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.constant_pad_nd}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ConstantPadNd extends Keywords {
    ConstantPadNd() {}

    /** {@code value}: 0 by default. */
    public ConstantPadNd value(long value) {
      put("value", value);
      return this;
    }

    /** {@code value}: 0 by default. */
    public ConstantPadNd value(double value) {
      put("value", value);
      return this;
    }

    /** {@code value}: 0 by default. */
    public ConstantPadNd value(boolean value) {
      put("value", value);
      return this;
    }

    /** {@code value}: 0 by default. */
    public ConstantPadNd value(Complex value) {
      put("value", value);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.contiguous}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Contiguous extends Keywords {
    Contiguous() {}

    /** {@code memory_format}: torch.contiguous_format by default. */
    public Contiguous memoryFormat(MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.conv1d}. One that is not set keeps PyTorch's default.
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
   * The optional arguments of {@code torch.conv2d}. One that is not set keeps PyTorch's default.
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
   * The optional arguments of {@code torch.conv3d}. One that is not set keeps PyTorch's default.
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
   * The optional arguments of {@code torch.conv_tbc}. One that is not set keeps PyTorch's
   * default.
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
   * The optional arguments of {@code torch.conv_transpose1d}. One that is not set keeps
   * PyTorch's default.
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
   * The optional arguments of {@code torch.conv_transpose2d}. One that is not set keeps
   * PyTorch's default.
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
   * The optional arguments of {@code torch.conv_transpose3d}. One that is not set keeps
   * PyTorch's default.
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
   * The optional arguments of {@code torch.Tensor.copy_}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Copy extends Keywords {
    Copy() {}

    /** {@code non_blocking}: False by default. */
    public Copy nonBlocking(boolean nonBlocking) {
      put("non_blocking", nonBlocking);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cosine_embedding_loss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class CosineEmbeddingLoss extends Keywords {
    CosineEmbeddingLoss() {}

    /** {@code margin}: 0.0 by default. */
    public CosineEmbeddingLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code reduction}: 1 by default. */
    public CosineEmbeddingLoss reduction(long reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cosine_similarity}. One that is not set keeps
   * PyTorch's default.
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
   * The optional arguments of {@code torch.count_nonzero}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class CountNonzero extends Keywords {
    CountNonzero() {}

    /** {@code dim}: None by default. */
    public CountNonzero dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cov}. One that is not set keeps PyTorch's default.
   */
  public static final class Cov extends Keywords {
    Cov() {}

    /** {@code correction}: 1 by default. */
    public Cov correction(long correction) {
      put("correction", correction);
      return this;
    }

    /** {@code fweights}: None by default. */
    public Cov fweights(@Nullable Tensor fweights) {
      put("fweights", fweights);
      return this;
    }

    /** {@code aweights}: None by default. */
    public Cov aweights(@Nullable Tensor aweights) {
      put("aweights", aweights);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.cpu}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cpu extends Keywords {
    Cpu() {}

    /** {@code memory_format}: None by default. */
    public Cpu memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cross}. One that is not set keeps PyTorch's default.
   */
  public static final class Cross extends Keywords {
    Cross() {}

    /** {@code dim}: None by default. */
    public Cross dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.ctc_loss}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class CtcLoss extends Keywords {
    CtcLoss() {}

    /** {@code blank}: 0 by default. */
    public CtcLoss blank(long blank) {
      put("blank", blank);
      return this;
    }

    /** {@code reduction}: 1 by default. */
    public CtcLoss reduction(long reduction) {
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
   * The optional arguments of {@code torch.Tensor.cuda}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cuda extends Keywords {
    Cuda() {}

    /** {@code device}: None by default. */
    public Cuda device(long device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Cuda device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Cuda device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code non_blocking}: False by default. */
    public Cuda nonBlocking(boolean nonBlocking) {
      put("non_blocking", nonBlocking);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cumprod}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cumprod extends Keywords {
    Cumprod() {}

    /** {@code dtype}: None by default. */
    public Cumprod dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cumsum}. One that is not set keeps PyTorch's default.
   */
  public static final class Cumsum extends Keywords {
    Cumsum() {}

    /** {@code dtype}: None by default. */
    public Cumsum dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.cumulative_trapezoid}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class CumulativeTrapezoid extends Keywords {
    CumulativeTrapezoid() {}

    /** {@code dim}: -1 by default. */
    public CumulativeTrapezoid dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dx}: 1 by default. */
    public CumulativeTrapezoid dx(long dx) {
      put("dx", dx);
      return this;
    }

    /** {@code dx}: 1 by default. */
    public CumulativeTrapezoid dx(double dx) {
      put("dx", dx);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.diag}. One that is not set keeps PyTorch's default.
   */
  public static final class Diag extends Keywords {
    Diag() {}

    /** {@code diagonal}: 0 by default. */
    public Diag diagonal(long diagonal) {
      put("diagonal", diagonal);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.diag_embed}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class DiagEmbed extends Keywords {
    DiagEmbed() {}

    /** {@code offset}: 0 by default. */
    public DiagEmbed offset(long offset) {
      put("offset", offset);
      return this;
    }

    /** {@code dim1}: -2 by default. */
    public DiagEmbed dim1(long dim1) {
      put("dim1", dim1);
      return this;
    }

    /** {@code dim2}: -1 by default. */
    public DiagEmbed dim2(long dim2) {
      put("dim2", dim2);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.diagflat}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Diagflat extends Keywords {
    Diagflat() {}

    /** {@code offset}: 0 by default. */
    public Diagflat offset(long offset) {
      put("offset", offset);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.diagonal}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Diagonal extends Keywords {
    Diagonal() {}

    /** {@code offset}: 0 by default. */
    public Diagonal offset(long offset) {
      put("offset", offset);
      return this;
    }

    /** {@code dim1}: 0 by default. */
    public Diagonal dim1(long dim1) {
      put("dim1", dim1);
      return this;
    }

    /** {@code dim2}: 1 by default. */
    public Diagonal dim2(long dim2) {
      put("dim2", dim2);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.diagonal_copy}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class DiagonalCopy extends Keywords {
    DiagonalCopy() {}

    /** {@code offset}: 0 by default. */
    public DiagonalCopy offset(long offset) {
      put("offset", offset);
      return this;
    }

    /** {@code dim1}: 0 by default. */
    public DiagonalCopy dim1(long dim1) {
      put("dim1", dim1);
      return this;
    }

    /** {@code dim2}: 1 by default. */
    public DiagonalCopy dim2(long dim2) {
      put("dim2", dim2);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.diagonal_scatter}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class DiagonalScatter extends Keywords {
    DiagonalScatter() {}

    /** {@code offset}: 0 by default. */
    public DiagonalScatter offset(long offset) {
      put("offset", offset);
      return this;
    }

    /** {@code dim1}: 0 by default. */
    public DiagonalScatter dim1(long dim1) {
      put("dim1", dim1);
      return this;
    }

    /** {@code dim2}: 1 by default. */
    public DiagonalScatter dim2(long dim2) {
      put("dim2", dim2);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.diff}. One that is not set keeps PyTorch's default.
   */
  public static final class Diff extends Keywords {
    Diff() {}

    /** {@code n}: 1 by default. */
    public Diff n(long n) {
      put("n", n);
      return this;
    }

    /** {@code dim}: -1 by default. */
    public Diff dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code prepend}: None by default. */
    public Diff prepend(@Nullable Tensor prepend) {
      put("prepend", prepend);
      return this;
    }

    /** {@code append}: None by default. */
    public Diff append(@Nullable Tensor append) {
      put("append", append);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.dist}. One that is not set keeps PyTorch's default.
   */
  public static final class Dist extends Keywords {
    Dist() {}

    /** {@code p}: 2 by default. */
    public Dist p(long p) {
      put("p", p);
      return this;
    }

    /** {@code p}: 2 by default. */
    public Dist p(double p) {
      put("p", p);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.div}. One that is not set keeps PyTorch's default.
   */
  public static final class Div extends Keywords {
    Div() {}

    /** {@code rounding_mode}: None by default. */
    public Div roundingMode(@Nullable String roundingMode) {
      put("rounding_mode", roundingMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.divide}. One that is not set keeps PyTorch's default.
   */
  public static final class Divide extends Keywords {
    Divide() {}

    /** {@code rounding_mode}: None by default. */
    public Divide roundingMode(@Nullable String roundingMode) {
      put("rounding_mode", roundingMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.embedding}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Embedding extends Keywords {
    Embedding() {}

    /** {@code padding_idx}: -1 by default. */
    public Embedding paddingIdx(long paddingIdx) {
      put("padding_idx", paddingIdx);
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
   * The optional arguments of {@code torch.embedding_bag}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class EmbeddingBag extends Keywords {
    EmbeddingBag() {}

    /** {@code scale_grad_by_freq}: False by default. */
    public EmbeddingBag scaleGradByFreq(boolean scaleGradByFreq) {
      put("scale_grad_by_freq", scaleGradByFreq);
      return this;
    }

    /** {@code mode}: 0 by default. */
    public EmbeddingBag mode(long mode) {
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
  }

  /**
   * The optional arguments of {@code torch.empty}. One that is not set keeps PyTorch's default.
   */
  public static final class Empty extends Keywords {
    Empty() {}

    /** {@code dtype}: None by default. */
    public Empty dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Empty layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Empty device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Empty device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Empty pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public Empty memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Empty requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.empty_like}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class EmptyLike extends Keywords {
    EmptyLike() {}

    /** {@code dtype}: None by default. */
    public EmptyLike dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public EmptyLike layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public EmptyLike device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public EmptyLike device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public EmptyLike pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public EmptyLike memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public EmptyLike requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.empty_permuted}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class EmptyPermuted extends Keywords {
    EmptyPermuted() {}

    /** {@code dtype}: None by default. */
    public EmptyPermuted dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public EmptyPermuted layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public EmptyPermuted device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public EmptyPermuted device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public EmptyPermuted pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public EmptyPermuted requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.empty_quantized}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class EmptyQuantized extends Keywords {
    EmptyQuantized() {}

    /** {@code dtype}: None by default. */
    public EmptyQuantized dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public EmptyQuantized layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public EmptyQuantized device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public EmptyQuantized device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public EmptyQuantized pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public EmptyQuantized memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public EmptyQuantized requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.empty_strided}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class EmptyStrided extends Keywords {
    EmptyStrided() {}

    /** {@code dtype}: None by default. */
    public EmptyStrided dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public EmptyStrided layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public EmptyStrided device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public EmptyStrided device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public EmptyStrided pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public EmptyStrided requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.expand}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Expand extends Keywords {
    Expand() {}

    /** {@code implicit}: False by default. */
    public Expand isImplicit(boolean isImplicit) {
      put("implicit", isImplicit);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.expand_copy}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ExpandCopy extends Keywords {
    ExpandCopy() {}

    /** {@code implicit}: False by default. */
    public ExpandCopy isImplicit(boolean isImplicit) {
      put("implicit", isImplicit);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.exponential_}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Exponential extends Keywords {
    Exponential() {}

    /** {@code lambd}: 1 by default. */
    public Exponential lambd(double lambd) {
      put("lambd", lambd);
      return this;
    }

    /** {@code generator}: None by default. */
    public Exponential generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.eye}. One that is not set keeps PyTorch's default.
   */
  public static final class Eye extends Keywords {
    Eye() {}

    /** {@code dtype}: None by default. */
    public Eye dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Eye layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Eye device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Eye device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Eye pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Eye requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.fill_diagonal_}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class FillDiagonal extends Keywords {
    FillDiagonal() {}

    /** {@code wrap}: False by default. */
    public FillDiagonal wrap(boolean wrap) {
      put("wrap", wrap);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.flatten}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Flatten extends Keywords {
    Flatten() {}

    /** {@code start_dim}: 0 by default. */
    public Flatten startDim(long startDim) {
      put("start_dim", startDim);
      return this;
    }

    /** {@code end_dim}: -1 by default. */
    public Flatten endDim(long endDim) {
      put("end_dim", endDim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.frobenius_norm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class FrobeniusNorm extends Keywords {
    FrobeniusNorm() {}

    /** {@code keepdim}: False by default. */
    public FrobeniusNorm keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.full}. One that is not set keeps PyTorch's default.
   */
  public static final class Full extends Keywords {
    Full() {}

    /** {@code dtype}: None by default. */
    public Full dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Full layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Full device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Full device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Full pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Full requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.full_like}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class FullLike extends Keywords {
    FullLike() {}

    /** {@code dtype}: None by default. */
    public FullLike dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public FullLike layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public FullLike device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public FullLike device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public FullLike pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public FullLike memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public FullLike requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fused_moving_avg_obs_fake_quant}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class FusedMovingAvgObsFakeQuant extends Keywords {
    FusedMovingAvgObsFakeQuant() {}

    /** {@code per_row_fake_quant}: False by default. */
    public FusedMovingAvgObsFakeQuant perRowFakeQuant(boolean perRowFakeQuant) {
      put("per_row_fake_quant", perRowFakeQuant);
      return this;
    }

    /** {@code symmetric_quant}: False by default. */
    public FusedMovingAvgObsFakeQuant symmetricQuant(boolean symmetricQuant) {
      put("symmetric_quant", symmetricQuant);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.gather}. One that is not set keeps PyTorch's default.
   */
  public static final class Gather extends Keywords {
    Gather() {}

    /** {@code sparse_grad}: False by default. */
    public Gather sparseGrad(boolean sparseGrad) {
      put("sparse_grad", sparseGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.geometric_}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Geometric extends Keywords {
    Geometric() {}

    /** {@code generator}: None by default. */
    public Geometric generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.gradient}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Gradient extends Keywords {
    Gradient() {}

    /** {@code spacing}: None by default. */
    public Gradient spacing(long spacing) {
      put("spacing", spacing);
      return this;
    }

    /** {@code spacing}: None by default. */
    public Gradient spacing(double spacing) {
      put("spacing", spacing);
      return this;
    }

    /** {@code dim}: None by default. */
    public Gradient dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code edge_order}: 1 by default. */
    public Gradient edgeOrder(long edgeOrder) {
      put("edge_order", edgeOrder);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.group_norm}. One that is not set keeps PyTorch's
   * default.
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

    /** {@code cudnn_enabled}: True by default. */
    public GroupNorm cudnnEnabled(boolean cudnnEnabled) {
      put("cudnn_enabled", cudnnEnabled);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.gru_cell}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class GruCell extends Keywords {
    GruCell() {}

    /** {@code b_ih}: None by default. */
    public GruCell bIh(@Nullable Tensor bIh) {
      put("b_ih", bIh);
      return this;
    }

    /** {@code b_hh}: None by default. */
    public GruCell bHh(@Nullable Tensor bHh) {
      put("b_hh", bHh);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.hamming_window}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class HammingWindow extends Keywords {
    HammingWindow() {}

    /** {@code dtype}: None by default. */
    public HammingWindow dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public HammingWindow layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public HammingWindow device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public HammingWindow device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public HammingWindow pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public HammingWindow requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.hann_window}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class HannWindow extends Keywords {
    HannWindow() {}

    /** {@code dtype}: None by default. */
    public HannWindow dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public HannWindow layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public HannWindow device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public HannWindow device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public HannWindow pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public HannWindow requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.hardshrink}. One that is not set keeps PyTorch's
   * default.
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
   * The optional arguments of {@code torch.hash_tensor}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class HashTensor extends Keywords {
    HashTensor() {}

    /** {@code dim}: [] by default. */
    public HashTensor dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [] by default. */
    public HashTensor dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public HashTensor keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code mode}: 0 by default. */
    public HashTensor mode(long mode) {
      put("mode", mode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.hinge_embedding_loss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class HingeEmbeddingLoss extends Keywords {
    HingeEmbeddingLoss() {}

    /** {@code margin}: 1.0 by default. */
    public HingeEmbeddingLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code reduction}: 1 by default. */
    public HingeEmbeddingLoss reduction(long reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.histc}. One that is not set keeps PyTorch's default.
   */
  public static final class Histc extends Keywords {
    Histc() {}

    /** {@code bins}: 100 by default. */
    public Histc bins(long bins) {
      put("bins", bins);
      return this;
    }

    /** {@code min}: 0 by default. */
    public Histc min(long min) {
      put("min", min);
      return this;
    }

    /** {@code min}: 0 by default. */
    public Histc min(double min) {
      put("min", min);
      return this;
    }

    /** {@code max}: 0 by default. */
    public Histc max(long max) {
      put("max", max);
      return this;
    }

    /** {@code max}: 0 by default. */
    public Histc max(double max) {
      put("max", max);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.histogram}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Histogram extends Keywords {
    Histogram() {}

    /** {@code weight}: None by default. */
    public Histogram weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code density}: False by default. */
    public Histogram density(boolean density) {
      put("density", density);
      return this;
    }

    /** {@code bins}: 100 by default. */
    public Histogram bins(long bins) {
      put("bins", bins);
      return this;
    }

    /** {@code range}: None by default. */
    public Histogram range(double @Nullable ... range) {
      put("range", range);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.histogramdd}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Histogramdd extends Keywords {
    Histogramdd() {}

    /** {@code range}: None by default. */
    public Histogramdd range(double @Nullable ... range) {
      put("range", range);
      return this;
    }

    /** {@code weight}: None by default. */
    public Histogramdd weight(@Nullable Tensor weight) {
      put("weight", weight);
      return this;
    }

    /** {@code density}: False by default. */
    public Histogramdd density(boolean density) {
      put("density", density);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.index_add}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class IndexAdd extends Keywords {
    IndexAdd() {}

    /** {@code alpha}: 1 by default. */
    public IndexAdd alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public IndexAdd alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public IndexAdd alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.index_put}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class IndexPut extends Keywords {
    IndexPut() {}

    /** {@code accumulate}: False by default. */
    public IndexPut accumulate(boolean accumulate) {
      put("accumulate", accumulate);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.index_reduce}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class IndexReduce extends Keywords {
    IndexReduce() {}

    /** {@code include_self}: True by default. */
    public IndexReduce includeSelf(boolean includeSelf) {
      put("include_self", includeSelf);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.is_contiguous}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class IsContiguous extends Keywords {
    IsContiguous() {}

    /** {@code memory_format}: torch.contiguous_format by default. */
    public IsContiguous memoryFormat(MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.is_pinned}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class IsPinned extends Keywords {
    IsPinned() {}

    /** {@code device}: None by default. */
    public IsPinned device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public IsPinned device(@Nullable String device) {
      put("device", device);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.isclose}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Isclose extends Keywords {
    Isclose() {}

    /** {@code rtol}: 1e-05 by default. */
    public Isclose rtol(double rtol) {
      put("rtol", rtol);
      return this;
    }

    /** {@code atol}: 1e-08 by default. */
    public Isclose atol(double atol) {
      put("atol", atol);
      return this;
    }

    /** {@code equal_nan}: False by default. */
    public Isclose equalNan(boolean equalNan) {
      put("equal_nan", equalNan);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.isin}. One that is not set keeps PyTorch's default.
   */
  public static final class Isin extends Keywords {
    Isin() {}

    /** {@code assume_unique}: False by default. */
    public Isin assumeUnique(boolean assumeUnique) {
      put("assume_unique", assumeUnique);
      return this;
    }

    /** {@code invert}: False by default. */
    public Isin invert(boolean invert) {
      put("invert", invert);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.istft}. One that is not set keeps PyTorch's default.
   */
  public static final class Istft extends Keywords {
    Istft() {}

    /** {@code hop_length}: None by default. */
    public Istft hopLength(long hopLength) {
      put("hop_length", hopLength);
      return this;
    }

    /** {@code win_length}: None by default. */
    public Istft winLength(long winLength) {
      put("win_length", winLength);
      return this;
    }

    /** {@code window}: None by default. */
    public Istft window(@Nullable Tensor window) {
      put("window", window);
      return this;
    }

    /** {@code center}: True by default. */
    public Istft center(boolean center) {
      put("center", center);
      return this;
    }

    /** {@code normalized}: False by default. */
    public Istft normalized(boolean normalized) {
      put("normalized", normalized);
      return this;
    }

    /** {@code onesided}: None by default. */
    public Istft onesided(boolean onesided) {
      put("onesided", onesided);
      return this;
    }

    /** {@code length}: None by default. */
    public Istft length(long length) {
      put("length", length);
      return this;
    }

    /** {@code return_complex}: False by default. */
    public Istft returnComplex(boolean returnComplex) {
      put("return_complex", returnComplex);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.kaiser_window}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class KaiserWindow extends Keywords {
    KaiserWindow() {}

    /** {@code dtype}: None by default. */
    public KaiserWindow dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public KaiserWindow layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public KaiserWindow device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public KaiserWindow device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public KaiserWindow pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public KaiserWindow requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.kl_div}. One that is not set keeps PyTorch's default.
   */
  public static final class KlDiv extends Keywords {
    KlDiv() {}

    /** {@code reduction}: 1 by default. */
    public KlDiv reduction(long reduction) {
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
   * The optional arguments of {@code torch.kthvalue}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Kthvalue extends Keywords {
    Kthvalue() {}

    /** {@code dim}: -1 by default. */
    public Kthvalue dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Kthvalue keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.layer_norm}. One that is not set keeps PyTorch's
   * default.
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

    /** {@code cudnn_enable}: True by default. */
    public LayerNorm cudnnEnable(boolean cudnnEnable) {
      put("cudnn_enable", cudnnEnable);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linspace}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Linspace extends Keywords {
    Linspace() {}

    /** {@code dtype}: None by default. */
    public Linspace dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Linspace layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Linspace device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Linspace device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Linspace pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Linspace requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.lobpcg}. One that is not set keeps PyTorch's default.
   */
  public static final class Lobpcg extends Keywords {
    Lobpcg() {}

    /** {@code k}: None by default. */
    public Lobpcg k(long k) {
      put("k", k);
      return this;
    }

    /** {@code B}: None by default. */
    public Lobpcg b(@Nullable Tensor b) {
      put("B", b);
      return this;
    }

    /** {@code X}: None by default. */
    public Lobpcg x(@Nullable Tensor x) {
      put("X", x);
      return this;
    }

    /** {@code n}: None by default. */
    public Lobpcg n(long n) {
      put("n", n);
      return this;
    }

    /** {@code iK}: None by default. */
    public Lobpcg iK(@Nullable Tensor iK) {
      put("iK", iK);
      return this;
    }

    /** {@code niter}: None by default. */
    public Lobpcg niter(long niter) {
      put("niter", niter);
      return this;
    }

    /** {@code tol}: None by default. */
    public Lobpcg tol(double tol) {
      put("tol", tol);
      return this;
    }

    /** {@code largest}: None by default. */
    public Lobpcg largest(boolean largest) {
      put("largest", largest);
      return this;
    }

    /** {@code method}: None by default. */
    public Lobpcg method(@Nullable String method) {
      put("method", method);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.log_normal_}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LogNormal extends Keywords {
    LogNormal() {}

    /** {@code mean}: 1 by default. */
    public LogNormal mean(double mean) {
      put("mean", mean);
      return this;
    }

    /** {@code std}: 2 by default. */
    public LogNormal std(double std) {
      put("std", std);
      return this;
    }

    /** {@code generator}: None by default. */
    public LogNormal generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.log_softmax}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class LogSoftmax extends Keywords {
    LogSoftmax() {}

    /** {@code dtype}: None by default. */
    public LogSoftmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.logit}. One that is not set keeps PyTorch's default.
   */
  public static final class Logit extends Keywords {
    Logit() {}

    /** {@code eps}: None by default. */
    public Logit eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.logspace}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Logspace extends Keywords {
    Logspace() {}

    /** {@code base}: 10.0 by default. */
    public Logspace base(double base) {
      put("base", base);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Logspace dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Logspace layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Logspace device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Logspace device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Logspace pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Logspace requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.logsumexp}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Logsumexp extends Keywords {
    Logsumexp() {}

    /** {@code keepdim}: False by default. */
    public Logsumexp keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.lstm_cell}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class LstmCell extends Keywords {
    LstmCell() {}

    /** {@code b_ih}: None by default. */
    public LstmCell bIh(@Nullable Tensor bIh) {
      put("b_ih", bIh);
      return this;
    }

    /** {@code b_hh}: None by default. */
    public LstmCell bHh(@Nullable Tensor bHh) {
      put("b_hh", bHh);
      return this;
    }
  }

  /** The optional arguments of {@code torch.lu}. One that is not set keeps PyTorch's default. */
  public static final class Lu extends Keywords {
    Lu() {}

    /** {@code pivot}: True by default. */
    public Lu pivot(boolean pivot) {
      put("pivot", pivot);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.lu_unpack}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class LuUnpack extends Keywords {
    LuUnpack() {}

    /** {@code unpack_data}: True by default. */
    public LuUnpack unpackData(boolean unpackData) {
      put("unpack_data", unpackData);
      return this;
    }

    /** {@code unpack_pivots}: True by default. */
    public LuUnpack unpackPivots(boolean unpackPivots) {
      put("unpack_pivots", unpackPivots);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.margin_ranking_loss}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MarginRankingLoss extends Keywords {
    MarginRankingLoss() {}

    /** {@code margin}: 0.0 by default. */
    public MarginRankingLoss margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code reduction}: 1 by default. */
    public MarginRankingLoss reduction(long reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.max}. One that is not set keeps PyTorch's default.
   */
  public static final class Max extends Keywords {
    Max() {}

    /** {@code keepdim}: False by default. */
    public Max keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.max_pool1d}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class MaxPool1d extends Keywords {
    MaxPool1d() {}

    /** {@code stride}: [] by default. */
    public MaxPool1d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public MaxPool1d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool1d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool1d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool1d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool1d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool1d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.max_pool1d_with_indices}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MaxPool1dWithIndices extends Keywords {
    MaxPool1dWithIndices() {}

    /** {@code stride}: [] by default. */
    public MaxPool1dWithIndices stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public MaxPool1dWithIndices stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool1dWithIndices padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool1dWithIndices padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool1dWithIndices dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool1dWithIndices dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool1dWithIndices ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.max_pool2d}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class MaxPool2d extends Keywords {
    MaxPool2d() {}

    /** {@code stride}: [] by default. */
    public MaxPool2d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public MaxPool2d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool2d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool2d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool2d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool2d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool2d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.max_pool3d}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class MaxPool3d extends Keywords {
    MaxPool3d() {}

    /** {@code stride}: [] by default. */
    public MaxPool3d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public MaxPool3d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool3d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public MaxPool3d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool3d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public MaxPool3d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public MaxPool3d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.mean}. One that is not set keeps PyTorch's default.
   */
  public static final class Mean extends Keywords {
    Mean() {}

    /** {@code dtype}: None by default. */
    public Mean dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Mean keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.median}. One that is not set keeps PyTorch's default.
   */
  public static final class Median extends Keywords {
    Median() {}

    /** {@code keepdim}: False by default. */
    public Median keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.meshgrid}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Meshgrid extends Keywords {
    Meshgrid() {}

    /** {@code indexing}: None by default. */
    public Meshgrid indexing(@Nullable String indexing) {
      put("indexing", indexing);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.min}. One that is not set keeps PyTorch's default.
   */
  public static final class Min extends Keywords {
    Min() {}

    /** {@code keepdim}: False by default. */
    public Min keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.mode}. One that is not set keeps PyTorch's default.
   */
  public static final class Mode extends Keywords {
    Mode() {}

    /** {@code dim}: -1 by default. */
    public Mode dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Mode keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.multinomial}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Multinomial extends Keywords {
    Multinomial() {}

    /** {@code replacement}: False by default. */
    public Multinomial replacement(boolean replacement) {
      put("replacement", replacement);
      return this;
    }

    /** {@code generator}: None by default. */
    public Multinomial generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nan_to_num}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class NanToNum extends Keywords {
    NanToNum() {}

    /** {@code nan}: None by default. */
    public NanToNum nan(double nan) {
      put("nan", nan);
      return this;
    }

    /** {@code posinf}: None by default. */
    public NanToNum posinf(double posinf) {
      put("posinf", posinf);
      return this;
    }

    /** {@code neginf}: None by default. */
    public NanToNum neginf(double neginf) {
      put("neginf", neginf);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nanmean}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Nanmean extends Keywords {
    Nanmean() {}

    /** {@code dim}: None by default. */
    public Nanmean dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Nanmean dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Nanmean keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Nanmean dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nanmedian}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Nanmedian extends Keywords {
    Nanmedian() {}

    /** {@code keepdim}: False by default. */
    public Nanmedian keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nanquantile}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Nanquantile extends Keywords {
    Nanquantile() {}

    /** {@code dim}: None by default. */
    public Nanquantile dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Nanquantile keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code interpolation}: 'linear' by default. */
    public Nanquantile interpolation(String interpolation) {
      put("interpolation", interpolation);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nansum}. One that is not set keeps PyTorch's default.
   */
  public static final class Nansum extends Keywords {
    Nansum() {}

    /** {@code dim}: None by default. */
    public Nansum dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Nansum dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Nansum keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Nansum dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.native_norm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class NativeNorm extends Keywords {
    NativeNorm() {}

    /** {@code p}: 2 by default. */
    public NativeNorm p(long p) {
      put("p", p);
      return this;
    }

    /** {@code p}: 2 by default. */
    public NativeNorm p(double p) {
      put("p", p);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.new_empty}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class NewEmpty extends Keywords {
    NewEmpty() {}

    /** {@code dtype}: None by default. */
    public NewEmpty dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public NewEmpty layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public NewEmpty device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public NewEmpty device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public NewEmpty pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public NewEmpty requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.new_empty_strided}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class NewEmptyStrided extends Keywords {
    NewEmptyStrided() {}

    /** {@code dtype}: None by default. */
    public NewEmptyStrided dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public NewEmptyStrided layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public NewEmptyStrided device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public NewEmptyStrided device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public NewEmptyStrided pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public NewEmptyStrided requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.new_full}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class NewFull extends Keywords {
    NewFull() {}

    /** {@code dtype}: None by default. */
    public NewFull dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public NewFull layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public NewFull device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public NewFull device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public NewFull pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public NewFull requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.new_ones}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class NewOnes extends Keywords {
    NewOnes() {}

    /** {@code dtype}: None by default. */
    public NewOnes dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public NewOnes layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public NewOnes device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public NewOnes device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public NewOnes pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public NewOnes requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.new_zeros}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class NewZeros extends Keywords {
    NewZeros() {}

    /** {@code dtype}: None by default. */
    public NewZeros dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public NewZeros layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public NewZeros device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public NewZeros device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public NewZeros pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public NewZeros requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nonzero_static}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class NonzeroStatic extends Keywords {
    NonzeroStatic() {}

    /** {@code fill_value}: -1 by default. */
    public NonzeroStatic fillValue(long fillValue) {
      put("fill_value", fillValue);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.norm}. One that is not set keeps PyTorch's default.
   */
  public static final class Norm extends Keywords {
    Norm() {}

    /** {@code p}: 'fro' by default. */
    public Norm p(long p) {
      put("p", p);
      return this;
    }

    /** {@code p}: 'fro' by default. */
    public Norm p(double p) {
      put("p", p);
      return this;
    }

    /** {@code p}: 'fro' by default. */
    public Norm p(@Nullable String p) {
      put("p", p);
      return this;
    }

    /** {@code dim}: None by default. */
    public Norm dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Norm dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Norm keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Norm dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.norm_except_dim}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class NormExceptDim extends Keywords {
    NormExceptDim() {}

    /** {@code pow}: 2 by default. */
    public NormExceptDim pow(long pow) {
      put("pow", pow);
      return this;
    }

    /** {@code dim}: 0 by default. */
    public NormExceptDim dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.normal}. One that is not set keeps PyTorch's default.
   */
  public static final class Normal extends Keywords {
    Normal() {}

    /** {@code std}: 1 by default. */
    public Normal std(double std) {
      put("std", std);
      return this;
    }

    /** {@code generator}: None by default. */
    public Normal generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Normal dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Normal layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Normal device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Normal device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Normal pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Normal requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code mean}: 0 by default. */
    public Normal mean(double mean) {
      put("mean", mean);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nuclear_norm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class NuclearNorm extends Keywords {
    NuclearNorm() {}

    /** {@code keepdim}: False by default. */
    public NuclearNorm keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.ones}. One that is not set keeps PyTorch's default.
   */
  public static final class Ones extends Keywords {
    Ones() {}

    /** {@code dtype}: None by default. */
    public Ones dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Ones layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Ones device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Ones device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Ones pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Ones requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.ones_like}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class OnesLike extends Keywords {
    OnesLike() {}

    /** {@code dtype}: None by default. */
    public OnesLike dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public OnesLike layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public OnesLike device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public OnesLike device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public OnesLike pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public OnesLike memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public OnesLike requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.ormqr}. One that is not set keeps PyTorch's default.
   */
  public static final class Ormqr extends Keywords {
    Ormqr() {}

    /** {@code left}: True by default. */
    public Ormqr left(boolean left) {
      put("left", left);
      return this;
    }

    /** {@code transpose}: False by default. */
    public Ormqr transpose(boolean transpose) {
      put("transpose", transpose);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.pairwise_distance}. One that is not set keeps
   * PyTorch's default.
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
   * The optional arguments of {@code torch.pca_lowrank}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class PcaLowrank extends Keywords {
    PcaLowrank() {}

    /** {@code q}: None by default. */
    public PcaLowrank q(long q) {
      put("q", q);
      return this;
    }

    /** {@code center}: True by default. */
    public PcaLowrank center(boolean center) {
      put("center", center);
      return this;
    }

    /** {@code niter}: 2 by default. */
    public PcaLowrank niter(long niter) {
      put("niter", niter);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.pdist}. One that is not set keeps PyTorch's default.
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
   * The optional arguments of {@code torch.Tensor.pin_memory}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class PinMemory extends Keywords {
    PinMemory() {}

    /** {@code device}: None by default. */
    public PinMemory device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public PinMemory device(@Nullable String device) {
      put("device", device);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.pinverse}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Pinverse extends Keywords {
    Pinverse() {}

    /** {@code rcond}: 1e-15 by default. */
    public Pinverse rcond(double rcond) {
      put("rcond", rcond);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.poisson}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Poisson extends Keywords {
    Poisson() {}

    /** {@code generator}: None by default. */
    public Poisson generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.prod}. One that is not set keeps PyTorch's default.
   */
  public static final class Prod extends Keywords {
    Prod() {}

    /** {@code dtype}: None by default. */
    public Prod dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Prod keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.put}. One that is not set keeps PyTorch's default.
   */
  public static final class Put extends Keywords {
    Put() {}

    /** {@code accumulate}: False by default. */
    public Put accumulate(boolean accumulate) {
      put("accumulate", accumulate);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.quantile}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Quantile extends Keywords {
    Quantile() {}

    /** {@code dim}: None by default. */
    public Quantile dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Quantile keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code interpolation}: 'linear' by default. */
    public Quantile interpolation(String interpolation) {
      put("interpolation", interpolation);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.quantized_max_pool1d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class QuantizedMaxPool1d extends Keywords {
    QuantizedMaxPool1d() {}

    /** {@code stride}: [] by default. */
    public QuantizedMaxPool1d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public QuantizedMaxPool1d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public QuantizedMaxPool1d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public QuantizedMaxPool1d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public QuantizedMaxPool1d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public QuantizedMaxPool1d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public QuantizedMaxPool1d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.quantized_max_pool2d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class QuantizedMaxPool2d extends Keywords {
    QuantizedMaxPool2d() {}

    /** {@code stride}: [] by default. */
    public QuantizedMaxPool2d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public QuantizedMaxPool2d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public QuantizedMaxPool2d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public QuantizedMaxPool2d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public QuantizedMaxPool2d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public QuantizedMaxPool2d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public QuantizedMaxPool2d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.quantized_max_pool3d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class QuantizedMaxPool3d extends Keywords {
    QuantizedMaxPool3d() {}

    /** {@code stride}: [] by default. */
    public QuantizedMaxPool3d stride(long stride) {
      put("stride", stride);
      return this;
    }

    /** {@code stride}: [] by default. */
    public QuantizedMaxPool3d stride(long... stride) {
      put("stride", stride);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public QuantizedMaxPool3d padding(long padding) {
      put("padding", padding);
      return this;
    }

    /** {@code padding}: 0 by default. */
    public QuantizedMaxPool3d padding(long... padding) {
      put("padding", padding);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public QuantizedMaxPool3d dilation(long dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code dilation}: 1 by default. */
    public QuantizedMaxPool3d dilation(long... dilation) {
      put("dilation", dilation);
      return this;
    }

    /** {@code ceil_mode}: False by default. */
    public QuantizedMaxPool3d ceilMode(boolean ceilMode) {
      put("ceil_mode", ceilMode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.rand}. One that is not set keeps PyTorch's default.
   */
  public static final class Rand extends Keywords {
    Rand() {}

    /** {@code dtype}: None by default. */
    public Rand dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Rand layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Rand device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Rand device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Rand pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Rand requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code generator}: None by default. */
    public Rand generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.rand_like}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class RandLike extends Keywords {
    RandLike() {}

    /** {@code dtype}: None by default. */
    public RandLike dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public RandLike layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public RandLike device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public RandLike device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public RandLike pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public RandLike memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public RandLike requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code generator}: None by default. */
    public RandLike generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.randint}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Randint extends Keywords {
    Randint() {}

    /** {@code dtype}: torch.int64 by default. */
    public Randint dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Randint layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Randint device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Randint device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Randint pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Randint requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code generator}: None by default. */
    public Randint generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.randint_like}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class RandintLike extends Keywords {
    RandintLike() {}

    /** {@code dtype}: None by default. */
    public RandintLike dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public RandintLike layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public RandintLike device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public RandintLike device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public RandintLike pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public RandintLike memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public RandintLike requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code generator}: None by default. */
    public RandintLike generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.randn}. One that is not set keeps PyTorch's default.
   */
  public static final class Randn extends Keywords {
    Randn() {}

    /** {@code dtype}: None by default. */
    public Randn dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Randn layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Randn device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Randn device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Randn pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Randn requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code generator}: None by default. */
    public Randn generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.randn_like}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class RandnLike extends Keywords {
    RandnLike() {}

    /** {@code dtype}: None by default. */
    public RandnLike dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public RandnLike layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public RandnLike device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public RandnLike device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public RandnLike pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public RandnLike memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public RandnLike requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code generator}: None by default. */
    public RandnLike generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.random_}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Random extends Keywords {
    Random() {}

    /** {@code generator}: None by default. */
    public Random generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.randperm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Randperm extends Keywords {
    Randperm() {}

    /** {@code dtype}: torch.int64 by default. */
    public Randperm dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Randperm layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Randperm device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Randperm device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Randperm pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Randperm requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code generator}: None by default. */
    public Randperm generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.range}. One that is not set keeps PyTorch's default.
   */
  public static final class Range extends Keywords {
    Range() {}

    /** {@code step}: 1 by default. */
    public Range step(long step) {
      put("step", step);
      return this;
    }

    /** {@code step}: 1 by default. */
    public Range step(double step) {
      put("step", step);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Range dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Range layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Range device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Range device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Range requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.repeat_interleave}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class RepeatInterleave extends Keywords {
    RepeatInterleave() {}

    /** {@code output_size}: None by default. */
    public RepeatInterleave outputSize(long outputSize) {
      put("output_size", outputSize);
      return this;
    }

    /** {@code dim}: None by default. */
    public RepeatInterleave dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.resize_}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Resize extends Keywords {
    Resize() {}

    /** {@code memory_format}: None by default. */
    public Resize memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.resize_as_}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ResizeAs extends Keywords {
    ResizeAs() {}

    /** {@code memory_format}: None by default. */
    public ResizeAs memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.rms_norm}. One that is not set keeps PyTorch's
   * default.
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
   * The optional arguments of {@code torch.rnn_relu_cell}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class RnnReluCell extends Keywords {
    RnnReluCell() {}

    /** {@code b_ih}: None by default. */
    public RnnReluCell bIh(@Nullable Tensor bIh) {
      put("b_ih", bIh);
      return this;
    }

    /** {@code b_hh}: None by default. */
    public RnnReluCell bHh(@Nullable Tensor bHh) {
      put("b_hh", bHh);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.rnn_tanh_cell}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class RnnTanhCell extends Keywords {
    RnnTanhCell() {}

    /** {@code b_ih}: None by default. */
    public RnnTanhCell bIh(@Nullable Tensor bIh) {
      put("b_ih", bIh);
      return this;
    }

    /** {@code b_hh}: None by default. */
    public RnnTanhCell bHh(@Nullable Tensor bHh) {
      put("b_hh", bHh);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.roll}. One that is not set keeps PyTorch's default.
   */
  public static final class Roll extends Keywords {
    Roll() {}

    /** {@code dims}: [] by default. */
    public Roll dims(long dims) {
      put("dims", dims);
      return this;
    }

    /** {@code dims}: [] by default. */
    public Roll dims(long... dims) {
      put("dims", dims);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.rot90}. One that is not set keeps PyTorch's default.
   */
  public static final class Rot90 extends Keywords {
    Rot90() {}

    /** {@code k}: 1 by default. */
    public Rot90 k(long k) {
      put("k", k);
      return this;
    }

    /** {@code dims}: [0,1] by default. */
    public Rot90 dims(long... dims) {
      put("dims", dims);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.rrelu}. One that is not set keeps PyTorch's default.
   */
  public static final class Rrelu extends Keywords {
    Rrelu() {}

    /** {@code lower}: 0.125 by default. */
    public Rrelu lower(long lower) {
      put("lower", lower);
      return this;
    }

    /** {@code lower}: 0.125 by default. */
    public Rrelu lower(double lower) {
      put("lower", lower);
      return this;
    }

    /** {@code upper}: 0.3333333333333333 by default. */
    public Rrelu upper(long upper) {
      put("upper", upper);
      return this;
    }

    /** {@code upper}: 0.3333333333333333 by default. */
    public Rrelu upper(double upper) {
      put("upper", upper);
      return this;
    }

    /** {@code training}: False by default. */
    public Rrelu training(boolean training) {
      put("training", training);
      return this;
    }

    /** {@code generator}: None by default. */
    public Rrelu generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.rsub}. One that is not set keeps PyTorch's default.
   */
  public static final class Rsub extends Keywords {
    Rsub() {}

    /** {@code alpha}: 1 by default. */
    public Rsub alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Rsub alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Rsub alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.saddmm}. One that is not set keeps PyTorch's default.
   */
  public static final class Saddmm extends Keywords {
    Saddmm() {}

    /** {@code beta}: 1 by default. */
    public Saddmm beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Saddmm beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Saddmm beta(Complex beta) {
      put("beta", beta);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Saddmm alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Saddmm alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Saddmm alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.scalar_tensor}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ScalarTensor extends Keywords {
    ScalarTensor() {}

    /** {@code dtype}: None by default. */
    public ScalarTensor dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public ScalarTensor layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public ScalarTensor device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public ScalarTensor device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public ScalarTensor pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public ScalarTensor requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.scatter_reduce}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ScatterReduce extends Keywords {
    ScatterReduce() {}

    /** {@code include_self}: True by default. */
    public ScatterReduce includeSelf(boolean includeSelf) {
      put("include_self", includeSelf);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.searchsorted}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Searchsorted extends Keywords {
    Searchsorted() {}

    /** {@code out_int32}: False by default. */
    public Searchsorted outInt32(boolean outInt32) {
      put("out_int32", outInt32);
      return this;
    }

    /** {@code right}: False by default. */
    public Searchsorted right(boolean right) {
      put("right", right);
      return this;
    }

    /** {@code side}: None by default. */
    public Searchsorted side(@Nullable String side) {
      put("side", side);
      return this;
    }

    /** {@code sorter}: None by default. */
    public Searchsorted sorter(@Nullable Tensor sorter) {
      put("sorter", sorter);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.segment_reduce}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class SegmentReduce extends Keywords {
    SegmentReduce() {}

    /** {@code lengths}: None by default. */
    public SegmentReduce lengths(@Nullable Tensor lengths) {
      put("lengths", lengths);
      return this;
    }

    /** {@code indices}: None by default. */
    public SegmentReduce indices(@Nullable Tensor indices) {
      put("indices", indices);
      return this;
    }

    /** {@code offsets}: None by default. */
    public SegmentReduce offsets(@Nullable Tensor offsets) {
      put("offsets", offsets);
      return this;
    }

    /** {@code axis}: 0 by default. */
    public SegmentReduce axis(long axis) {
      put("axis", axis);
      return this;
    }

    /** {@code unsafe}: False by default. */
    public SegmentReduce unsafe(boolean unsafe) {
      put("unsafe", unsafe);
      return this;
    }

    /** {@code initial}: None by default. */
    public SegmentReduce initial(long initial) {
      put("initial", initial);
      return this;
    }

    /** {@code initial}: None by default. */
    public SegmentReduce initial(double initial) {
      put("initial", initial);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.set_}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Set extends Keywords {
    Set() {}

    /** {@code stride}: [] by default. */
    public Set stride(long... stride) {
      put("stride", stride);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.slice_copy}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class SliceCopy extends Keywords {
    SliceCopy() {}

    /** {@code dim}: 0 by default. */
    public SliceCopy dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code start}: None by default. */
    public SliceCopy start(long start) {
      put("start", start);
      return this;
    }

    /** {@code end}: None by default. */
    public SliceCopy end(long end) {
      put("end", end);
      return this;
    }

    /** {@code step}: 1 by default. */
    public SliceCopy step(long step) {
      put("step", step);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.slice_inverse}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class SliceInverse extends Keywords {
    SliceInverse() {}

    /** {@code dim}: 0 by default. */
    public SliceInverse dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code start}: None by default. */
    public SliceInverse start(long start) {
      put("start", start);
      return this;
    }

    /** {@code end}: None by default. */
    public SliceInverse end(long end) {
      put("end", end);
      return this;
    }

    /** {@code step}: 1 by default. */
    public SliceInverse step(long step) {
      put("step", step);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.slice_scatter}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class SliceScatter extends Keywords {
    SliceScatter() {}

    /** {@code dim}: 0 by default. */
    public SliceScatter dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code start}: None by default. */
    public SliceScatter start(long start) {
      put("start", start);
      return this;
    }

    /** {@code end}: None by default. */
    public SliceScatter end(long end) {
      put("end", end);
      return this;
    }

    /** {@code step}: 1 by default. */
    public SliceScatter step(long step) {
      put("step", step);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.softmax}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Softmax extends Keywords {
    Softmax() {}

    /** {@code dtype}: None by default. */
    public Softmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sort}. One that is not set keeps PyTorch's default.
   */
  public static final class Sort extends Keywords {
    Sort() {}

    /** {@code dim}: -1 by default. */
    public Sort dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code descending}: False by default. */
    public Sort descending(boolean descending) {
      put("descending", descending);
      return this;
    }

    /** {@code stable}: None by default. */
    public Sort stable(boolean stable) {
      put("stable", stable);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse_bsc_tensor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SparseBscTensor extends Keywords {
    SparseBscTensor() {}

    /** {@code size}: None by default. */
    public SparseBscTensor size(long @Nullable ... size) {
      put("size", size);
      return this;
    }

    /** {@code dtype}: None by default. */
    public SparseBscTensor dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseBscTensor device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseBscTensor device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public SparseBscTensor requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code check_invariants}: None by default. */
    public SparseBscTensor checkInvariants(boolean checkInvariants) {
      put("check_invariants", checkInvariants);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse_bsr_tensor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SparseBsrTensor extends Keywords {
    SparseBsrTensor() {}

    /** {@code size}: None by default. */
    public SparseBsrTensor size(long @Nullable ... size) {
      put("size", size);
      return this;
    }

    /** {@code dtype}: None by default. */
    public SparseBsrTensor dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseBsrTensor device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseBsrTensor device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public SparseBsrTensor requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code check_invariants}: None by default. */
    public SparseBsrTensor checkInvariants(boolean checkInvariants) {
      put("check_invariants", checkInvariants);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse_compressed_tensor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SparseCompressedTensor extends Keywords {
    SparseCompressedTensor() {}

    /** {@code size}: None by default. */
    public SparseCompressedTensor size(long @Nullable ... size) {
      put("size", size);
      return this;
    }

    /** {@code dtype}: None by default. */
    public SparseCompressedTensor dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseCompressedTensor device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseCompressedTensor device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public SparseCompressedTensor requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code check_invariants}: None by default. */
    public SparseCompressedTensor checkInvariants(boolean checkInvariants) {
      put("check_invariants", checkInvariants);
      return this;
    }

    /** {@code layout}: None by default. */
    public SparseCompressedTensor layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse_coo_tensor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SparseCooTensor extends Keywords {
    SparseCooTensor() {}

    /** {@code size}: None by default. */
    public SparseCooTensor size(long @Nullable ... size) {
      put("size", size);
      return this;
    }

    /** {@code dtype}: None by default. */
    public SparseCooTensor dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseCooTensor device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseCooTensor device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public SparseCooTensor requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code check_invariants}: None by default. */
    public SparseCooTensor checkInvariants(boolean checkInvariants) {
      put("check_invariants", checkInvariants);
      return this;
    }

    /** {@code is_coalesced}: None by default. */
    public SparseCooTensor isCoalesced(boolean isCoalesced) {
      put("is_coalesced", isCoalesced);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse_csc_tensor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SparseCscTensor extends Keywords {
    SparseCscTensor() {}

    /** {@code size}: None by default. */
    public SparseCscTensor size(long @Nullable ... size) {
      put("size", size);
      return this;
    }

    /** {@code dtype}: None by default. */
    public SparseCscTensor dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseCscTensor device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseCscTensor device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public SparseCscTensor requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code check_invariants}: None by default. */
    public SparseCscTensor checkInvariants(boolean checkInvariants) {
      put("check_invariants", checkInvariants);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse_csr_tensor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SparseCsrTensor extends Keywords {
    SparseCsrTensor() {}

    /** {@code size}: None by default. */
    public SparseCsrTensor size(long @Nullable ... size) {
      put("size", size);
      return this;
    }

    /** {@code dtype}: None by default. */
    public SparseCsrTensor dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseCsrTensor device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public SparseCsrTensor device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public SparseCsrTensor requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }

    /** {@code check_invariants}: None by default. */
    public SparseCsrTensor checkInvariants(boolean checkInvariants) {
      put("check_invariants", checkInvariants);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.split}. One that is not set keeps PyTorch's default.
   */
  public static final class Split extends Keywords {
    Split() {}

    /** {@code dim}: 0 by default. */
    public Split dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.split_copy}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class SplitCopy extends Keywords {
    SplitCopy() {}

    /** {@code dim}: 0 by default. */
    public SplitCopy dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.split_with_sizes}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SplitWithSizes extends Keywords {
    SplitWithSizes() {}

    /** {@code dim}: 0 by default. */
    public SplitWithSizes dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.split_with_sizes_copy}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SplitWithSizesCopy extends Keywords {
    SplitWithSizesCopy() {}

    /** {@code dim}: 0 by default. */
    public SplitWithSizesCopy dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sspaddmm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Sspaddmm extends Keywords {
    Sspaddmm() {}

    /** {@code beta}: 1 by default. */
    public Sspaddmm beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Sspaddmm beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public Sspaddmm beta(Complex beta) {
      put("beta", beta);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Sspaddmm alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Sspaddmm alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Sspaddmm alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.stack}. One that is not set keeps PyTorch's default.
   */
  public static final class Stack extends Keywords {
    Stack() {}

    /** {@code dim}: 0 by default. */
    public Stack dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.std}. One that is not set keeps PyTorch's default.
   */
  public static final class Std extends Keywords {
    Std() {}

    /** {@code unbiased}: True by default. */
    public Std unbiased(boolean unbiased) {
      put("unbiased", unbiased);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Std keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Std dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Std dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code correction}: None by default. */
    public Std correction(long correction) {
      put("correction", correction);
      return this;
    }

    /** {@code correction}: None by default. */
    public Std correction(double correction) {
      put("correction", correction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.std_mean}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class StdMean extends Keywords {
    StdMean() {}

    /** {@code unbiased}: True by default. */
    public StdMean unbiased(boolean unbiased) {
      put("unbiased", unbiased);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public StdMean keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dim}: None by default. */
    public StdMean dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public StdMean dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code correction}: None by default. */
    public StdMean correction(long correction) {
      put("correction", correction);
      return this;
    }

    /** {@code correction}: None by default. */
    public StdMean correction(double correction) {
      put("correction", correction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.stft}. One that is not set keeps PyTorch's default.
   */
  public static final class Stft extends Keywords {
    Stft() {}

    /** {@code hop_length}: None by default. */
    public Stft hopLength(long hopLength) {
      put("hop_length", hopLength);
      return this;
    }

    /** {@code win_length}: None by default. */
    public Stft winLength(long winLength) {
      put("win_length", winLength);
      return this;
    }

    /** {@code window}: None by default. */
    public Stft window(@Nullable Tensor window) {
      put("window", window);
      return this;
    }

    /** {@code center}: True by default. */
    public Stft center(boolean center) {
      put("center", center);
      return this;
    }

    /** {@code pad_mode}: 'reflect' by default. */
    public Stft padMode(String padMode) {
      put("pad_mode", padMode);
      return this;
    }

    /** {@code normalized}: False by default. */
    public Stft normalized(boolean normalized) {
      put("normalized", normalized);
      return this;
    }

    /** {@code onesided}: None by default. */
    public Stft onesided(boolean onesided) {
      put("onesided", onesided);
      return this;
    }

    /** {@code return_complex}: None by default. */
    public Stft returnComplex(boolean returnComplex) {
      put("return_complex", returnComplex);
      return this;
    }

    /** {@code align_to_window}: None by default. */
    public Stft alignToWindow(boolean alignToWindow) {
      put("align_to_window", alignToWindow);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sub}. One that is not set keeps PyTorch's default.
   */
  public static final class Sub extends Keywords {
    Sub() {}

    /** {@code alpha}: 1 by default. */
    public Sub alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Sub alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Sub alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.subtract}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Subtract extends Keywords {
    Subtract() {}

    /** {@code alpha}: 1 by default. */
    public Subtract alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Subtract alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public Subtract alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sum}. One that is not set keeps PyTorch's default.
   */
  public static final class Sum extends Keywords {
    Sum() {}

    /** {@code dtype}: None by default. */
    public Sum dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Sum keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.svd}. One that is not set keeps PyTorch's default.
   */
  public static final class Svd extends Keywords {
    Svd() {}

    /** {@code some}: True by default. */
    public Svd some(boolean some) {
      put("some", some);
      return this;
    }

    /** {@code compute_uv}: True by default. */
    public Svd computeUv(boolean computeUv) {
      put("compute_uv", computeUv);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.svd_lowrank}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class SvdLowrank extends Keywords {
    SvdLowrank() {}

    /** {@code q}: 6 by default. */
    public SvdLowrank q(long q) {
      put("q", q);
      return this;
    }

    /** {@code q}: 6 by default. Null is None. */
    public SvdLowrank q(@Nullable Long q) {
      put("q", q);
      return this;
    }

    /** {@code niter}: 2 by default. */
    public SvdLowrank niter(long niter) {
      put("niter", niter);
      return this;
    }

    /** {@code niter}: 2 by default. Null is None. */
    public SvdLowrank niter(@Nullable Long niter) {
      put("niter", niter);
      return this;
    }

    /** {@code M}: None by default. */
    public SvdLowrank m(@Nullable Tensor m) {
      put("M", m);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sym_constrain_range}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SymConstrainRange extends Keywords {
    SymConstrainRange() {}

    /** {@code min}: None by default. */
    public SymConstrainRange min(long min) {
      put("min", min);
      return this;
    }

    /** {@code max}: None by default. */
    public SymConstrainRange max(long max) {
      put("max", max);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sym_constrain_range_for_size}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class SymConstrainRangeForSize extends Keywords {
    SymConstrainRangeForSize() {}

    /** {@code min}: None by default. */
    public SymConstrainRangeForSize min(long min) {
      put("min", min);
      return this;
    }

    /** {@code max}: None by default. */
    public SymConstrainRangeForSize max(long max) {
      put("max", max);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.take_along_dim}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class TakeAlongDim extends Keywords {
    TakeAlongDim() {}

    /** {@code dim}: None by default. */
    public TakeAlongDim dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.tensor_split}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class TensorSplit extends Keywords {
    TensorSplit() {}

    /** {@code dim}: 0 by default. */
    public TensorSplit dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.tensordot}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Tensordot extends Keywords {
    Tensordot() {}

    /** {@code dims}: 2 by default. */
    public Tensordot dims(long dims) {
      put("dims", dims);
      return this;
    }

    /** {@code dims}: 2 by default. */
    public Tensordot dims(long[][] dims) {
      put("dims", dims);
      return this;
    }

    /** {@code dims}: 2 by default. */
    public Tensordot dims(Tensor dims) {
      put("dims", dims);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.to}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class To extends Keywords {
    To() {}

    /** {@code non_blocking}: False by default. */
    public To nonBlocking(boolean nonBlocking) {
      put("non_blocking", nonBlocking);
      return this;
    }

    /** {@code copy}: False by default. */
    public To copy(boolean copy) {
      put("copy", copy);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public To memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code dtype}: None by default. */
    public To dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.bfloat16}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToBfloat16 extends Keywords {
    ToBfloat16() {}

    /** {@code memory_format}: None by default. */
    public ToBfloat16 memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.bool}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToBool extends Keywords {
    ToBool() {}

    /** {@code memory_format}: None by default. */
    public ToBool memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.byte}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToByte extends Keywords {
    ToByte() {}

    /** {@code memory_format}: None by default. */
    public ToByte memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.char}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToChar extends Keywords {
    ToChar() {}

    /** {@code memory_format}: None by default. */
    public ToChar memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.to_dense}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToDense extends Keywords {
    ToDense() {}

    /** {@code dtype}: None by default. */
    public ToDense dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code masked_grad}: None by default. */
    public ToDense maskedGrad(boolean maskedGrad) {
      put("masked_grad", maskedGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.double}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToDouble extends Keywords {
    ToDouble() {}

    /** {@code memory_format}: None by default. */
    public ToDouble memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.float}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToFloat extends Keywords {
    ToFloat() {}

    /** {@code memory_format}: None by default. */
    public ToFloat memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.half}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToHalf extends Keywords {
    ToHalf() {}

    /** {@code memory_format}: None by default. */
    public ToHalf memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.int}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToInt extends Keywords {
    ToInt() {}

    /** {@code memory_format}: None by default. */
    public ToInt memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.long}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToLong extends Keywords {
    ToLong() {}

    /** {@code memory_format}: None by default. */
    public ToLong memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.to_padded_tensor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ToPaddedTensor extends Keywords {
    ToPaddedTensor() {}

    /** {@code output_size}: None by default. */
    public ToPaddedTensor outputSize(long @Nullable ... outputSize) {
      put("output_size", outputSize);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.short}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ToShort extends Keywords {
    ToShort() {}

    /** {@code memory_format}: None by default. */
    public ToShort memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.to_sparse}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ToSparse extends Keywords {
    ToSparse() {}

    /** {@code layout}: None by default. */
    public ToSparse layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code blocksize}: None by default. */
    public ToSparse blocksize(long blocksize) {
      put("blocksize", blocksize);
      return this;
    }

    /** {@code blocksize}: None by default. */
    public ToSparse blocksize(long @Nullable ... blocksize) {
      put("blocksize", blocksize);
      return this;
    }

    /** {@code dense_dim}: None by default. */
    public ToSparse denseDim(long denseDim) {
      put("dense_dim", denseDim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.to_sparse_bsc}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ToSparseBsc extends Keywords {
    ToSparseBsc() {}

    /** {@code dense_dim}: None by default. */
    public ToSparseBsc denseDim(long denseDim) {
      put("dense_dim", denseDim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.to_sparse_bsr}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ToSparseBsr extends Keywords {
    ToSparseBsr() {}

    /** {@code dense_dim}: None by default. */
    public ToSparseBsr denseDim(long denseDim) {
      put("dense_dim", denseDim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.to_sparse_csc}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ToSparseCsc extends Keywords {
    ToSparseCsc() {}

    /** {@code dense_dim}: None by default. */
    public ToSparseCsc denseDim(long denseDim) {
      put("dense_dim", denseDim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.to_sparse_csr}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ToSparseCsr extends Keywords {
    ToSparseCsr() {}

    /** {@code dense_dim}: None by default. */
    public ToSparseCsr denseDim(long denseDim) {
      put("dense_dim", denseDim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.topk}. One that is not set keeps PyTorch's default.
   */
  public static final class Topk extends Keywords {
    Topk() {}

    /** {@code dim}: -1 by default. */
    public Topk dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code largest}: True by default. */
    public Topk largest(boolean largest) {
      put("largest", largest);
      return this;
    }

    /** {@code sorted}: True by default. */
    public Topk sorted(boolean sorted) {
      put("sorted", sorted);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.trapezoid}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Trapezoid extends Keywords {
    Trapezoid() {}

    /** {@code dim}: -1 by default. */
    public Trapezoid dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dx}: 1 by default. */
    public Trapezoid dx(long dx) {
      put("dx", dx);
      return this;
    }

    /** {@code dx}: 1 by default. */
    public Trapezoid dx(double dx) {
      put("dx", dx);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.trapz}. One that is not set keeps PyTorch's default.
   */
  public static final class Trapz extends Keywords {
    Trapz() {}

    /** {@code dim}: -1 by default. */
    public Trapz dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dx}: 1 by default. */
    public Trapz dx(double dx) {
      put("dx", dx);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.triangular_solve}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class TriangularSolve extends Keywords {
    TriangularSolve() {}

    /** {@code upper}: True by default. */
    public TriangularSolve upper(boolean upper) {
      put("upper", upper);
      return this;
    }

    /** {@code transpose}: False by default. */
    public TriangularSolve transpose(boolean transpose) {
      put("transpose", transpose);
      return this;
    }

    /** {@code unitriangular}: False by default. */
    public TriangularSolve unitriangular(boolean unitriangular) {
      put("unitriangular", unitriangular);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.tril}. One that is not set keeps PyTorch's default.
   */
  public static final class Tril extends Keywords {
    Tril() {}

    /** {@code diagonal}: 0 by default. */
    public Tril diagonal(long diagonal) {
      put("diagonal", diagonal);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.tril_indices}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class TrilIndices extends Keywords {
    TrilIndices() {}

    /** {@code offset}: 0 by default. */
    public TrilIndices offset(long offset) {
      put("offset", offset);
      return this;
    }

    /** {@code dtype}: torch.int64 by default. */
    public TrilIndices dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public TrilIndices layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public TrilIndices device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public TrilIndices device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public TrilIndices pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public TrilIndices requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.triplet_margin_loss}. One that is not set keeps
   * PyTorch's default.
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

    /** {@code reduction}: 1 by default. */
    public TripletMarginLoss reduction(long reduction) {
      put("reduction", reduction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.triu}. One that is not set keeps PyTorch's default.
   */
  public static final class Triu extends Keywords {
    Triu() {}

    /** {@code diagonal}: 0 by default. */
    public Triu diagonal(long diagonal) {
      put("diagonal", diagonal);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.triu_indices}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class TriuIndices extends Keywords {
    TriuIndices() {}

    /** {@code offset}: 0 by default. */
    public TriuIndices offset(long offset) {
      put("offset", offset);
      return this;
    }

    /** {@code dtype}: torch.int64 by default. */
    public TriuIndices dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public TriuIndices layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public TriuIndices device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public TriuIndices device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public TriuIndices pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public TriuIndices requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.unbind}. One that is not set keeps PyTorch's default.
   */
  public static final class Unbind extends Keywords {
    Unbind() {}

    /** {@code dim}: 0 by default. */
    public Unbind dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.unbind_copy}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class UnbindCopy extends Keywords {
    UnbindCopy() {}

    /** {@code dim}: 0 by default. */
    public UnbindCopy dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.Tensor.uniform_}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Uniform extends Keywords {
    Uniform() {}

    /** {@code from}: 0 by default. */
    public Uniform from(double from) {
      put("from", from);
      return this;
    }

    /** {@code to}: 1 by default. */
    public Uniform to(double to) {
      put("to", to);
      return this;
    }

    /** {@code generator}: None by default. */
    public Uniform generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.unique}. One that is not set keeps PyTorch's default.
   */
  public static final class Unique extends Keywords {
    Unique() {}

    /** {@code sorted}: True by default. */
    public Unique sorted(boolean sorted) {
      put("sorted", sorted);
      return this;
    }

    /** {@code dim}: None by default. */
    public Unique dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.unique_consecutive}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class UniqueConsecutive extends Keywords {
    UniqueConsecutive() {}

    /** {@code dim}: None by default. */
    public UniqueConsecutive dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.unsafe_chunk}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class UnsafeChunk extends Keywords {
    UnsafeChunk() {}

    /** {@code dim}: 0 by default. */
    public UnsafeChunk dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.unsafe_split}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class UnsafeSplit extends Keywords {
    UnsafeSplit() {}

    /** {@code dim}: 0 by default. */
    public UnsafeSplit dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.unsafe_split_with_sizes}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class UnsafeSplitWithSizes extends Keywords {
    UnsafeSplitWithSizes() {}

    /** {@code dim}: 0 by default. */
    public UnsafeSplitWithSizes dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.use_deterministic_algorithms}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class UseDeterministicAlgorithms extends Keywords {
    UseDeterministicAlgorithms() {}

    /** {@code warn_only}: False by default. */
    public UseDeterministicAlgorithms warnOnly(boolean warnOnly) {
      put("warn_only", warnOnly);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.vander}. One that is not set keeps PyTorch's default.
   */
  public static final class Vander extends Keywords {
    Vander() {}

    /** {@code N}: None by default. */
    public Vander n(long n) {
      put("N", n);
      return this;
    }

    /** {@code increasing}: False by default. */
    public Vander increasing(boolean increasing) {
      put("increasing", increasing);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.var_mean}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class VarMean extends Keywords {
    VarMean() {}

    /** {@code unbiased}: True by default. */
    public VarMean unbiased(boolean unbiased) {
      put("unbiased", unbiased);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public VarMean keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dim}: None by default. */
    public VarMean dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public VarMean dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code correction}: None by default. */
    public VarMean correction(long correction) {
      put("correction", correction);
      return this;
    }

    /** {@code correction}: None by default. */
    public VarMean correction(double correction) {
      put("correction", correction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.var}. One that is not set keeps PyTorch's default.
   */
  public static final class Variance extends Keywords {
    Variance() {}

    /** {@code unbiased}: True by default. */
    public Variance unbiased(boolean unbiased) {
      put("unbiased", unbiased);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Variance keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Variance dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Variance dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code correction}: None by default. */
    public Variance correction(long correction) {
      put("correction", correction);
      return this;
    }

    /** {@code correction}: None by default. */
    public Variance correction(double correction) {
      put("correction", correction);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.zeros}. One that is not set keeps PyTorch's default.
   */
  public static final class Zeros extends Keywords {
    Zeros() {}

    /** {@code dtype}: None by default. */
    public Zeros dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Zeros layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Zeros device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Zeros device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Zeros pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Zeros requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.zeros_like}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class ZerosLike extends Keywords {
    ZerosLike() {}

    /** {@code dtype}: None by default. */
    public ZerosLike dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public ZerosLike layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public ZerosLike device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public ZerosLike device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public ZerosLike pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code memory_format}: None by default. */
    public ZerosLike memoryFormat(@Nullable MemoryFormat memoryFormat) {
      put("memory_format", memoryFormat);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public ZerosLike requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }
}
