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
public final class MaskedOptions {
  private MaskedOptions() {}

  /**
   * The optional arguments of {@code torch.masked.amax}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Amax extends Keywords {
    Amax() {}

    /** {@code dim}: None by default. */
    public Amax dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Amax dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Amax keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Amax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Amax mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.amin}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Amin extends Keywords {
    Amin() {}

    /** {@code dim}: None by default. */
    public Amin dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Amin dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Amin keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Amin dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Amin mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.argmax}. One that is not set keeps PyTorch's
   * default.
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

    /** {@code dtype}: None by default. */
    public Argmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Argmax mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.argmin}. One that is not set keeps PyTorch's
   * default.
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

    /** {@code dtype}: None by default. */
    public Argmin dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Argmin mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.cumprod}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cumprod extends Keywords {
    Cumprod() {}

    /** {@code dtype}: None by default. */
    public Cumprod dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Cumprod mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.cumsum}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cumsum extends Keywords {
    Cumsum() {}

    /** {@code dtype}: None by default. */
    public Cumsum dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Cumsum mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.log_softmax}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LogSoftmax extends Keywords {
    LogSoftmax() {}

    /** {@code dtype}: None by default. */
    public LogSoftmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public LogSoftmax mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.logaddexp}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Logaddexp extends Keywords {
    Logaddexp() {}

    /** {@code dtype}: None by default. */
    public Logaddexp dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code input_mask}: None by default. */
    public Logaddexp inputMask(@Nullable Tensor inputMask) {
      put("input_mask", inputMask);
      return this;
    }

    /** {@code other_mask}: None by default. */
    public Logaddexp otherMask(@Nullable Tensor otherMask) {
      put("other_mask", otherMask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.logsumexp}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Logsumexp extends Keywords {
    Logsumexp() {}

    /** {@code dim}: None by default. */
    public Logsumexp dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Logsumexp dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Logsumexp keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Logsumexp dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Logsumexp mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.masked_tensor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MaskedTensor extends Keywords {
    MaskedTensor() {}

    /** {@code requires_grad}: False by default. */
    public MaskedTensor requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.mean}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Mean extends Keywords {
    Mean() {}

    /** {@code dim}: None by default. */
    public Mean dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Mean dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Mean keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Mean dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Mean mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.median}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Median extends Keywords {
    Median() {}

    /** {@code dim}: -1 by default. */
    public Median dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Median keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Median dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Median mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.norm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Norm extends Keywords {
    Norm() {}

    /** {@code ord}: 2.0 by default. */
    public Norm ord(double ord) {
      put("ord", ord);
      return this;
    }

    /** {@code ord}: 2.0 by default. Null is None. */
    public Norm ord(@Nullable Double ord) {
      put("ord", ord);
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

    /** {@code mask}: None by default. */
    public Norm mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.normalize}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Normalize extends Keywords {
    Normalize() {}

    /** {@code eps}: 1e-12 by default. */
    public Normalize eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Normalize dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Normalize mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.prod}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Prod extends Keywords {
    Prod() {}

    /** {@code dim}: None by default. */
    public Prod dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Prod dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Prod keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Prod dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Prod mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.softmax}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Softmax extends Keywords {
    Softmax() {}

    /** {@code dtype}: None by default. */
    public Softmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Softmax mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.softmin}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Softmin extends Keywords {
    Softmin() {}

    /** {@code dtype}: None by default. */
    public Softmin dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Softmin mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.std}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Std extends Keywords {
    Std() {}

    /** {@code dim}: None by default. */
    public Std dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Std dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code unbiased}: None by default. */
    public Std unbiased(boolean unbiased) {
      put("unbiased", unbiased);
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

    /** {@code keepdim}: False by default. */
    public Std keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Std dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Std mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.sum}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Sum extends Keywords {
    Sum() {}

    /** {@code dim}: None by default. */
    public Sum dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Sum dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code keepdim}: False by default. */
    public Sum keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Sum dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Sum mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.masked.var}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Variance extends Keywords {
    Variance() {}

    /** {@code dim}: None by default. */
    public Variance dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Variance dim(long @Nullable ... dim) {
      put("dim", Conversions.tuple(dim));
      return this;
    }

    /** {@code unbiased}: None by default. */
    public Variance unbiased(boolean unbiased) {
      put("unbiased", unbiased);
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

    /** {@code keepdim}: False by default. */
    public Variance keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Variance dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code mask}: None by default. */
    public Variance mask(@Nullable Tensor mask) {
      put("mask", mask);
      return this;
    }
  }
}
