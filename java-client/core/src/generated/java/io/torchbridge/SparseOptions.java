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
public final class SparseOptions {
  private SparseOptions() {}

  /**
   * The optional arguments of {@code torch.sparse.addmm}. One that is not set keeps PyTorch's
   * default.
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
   * The optional arguments of {@code torch.sparse.log_softmax}. One that is not set keeps
   * PyTorch's default.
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
   * The optional arguments of {@code torch.sparse.sampled_addmm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SampledAddmm extends Keywords {
    SampledAddmm() {}

    /** {@code beta}: 1 by default. */
    public SampledAddmm beta(long beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public SampledAddmm beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code beta}: 1 by default. */
    public SampledAddmm beta(Complex beta) {
      put("beta", beta);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public SampledAddmm alpha(long alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public SampledAddmm alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code alpha}: 1 by default. */
    public SampledAddmm alpha(Complex alpha) {
      put("alpha", alpha);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse.softmax}. One that is not set keeps PyTorch's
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
   * The optional arguments of {@code torch.sparse.spdiags}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Spdiags extends Keywords {
    Spdiags() {}

    /** {@code layout}: None by default. */
    public Spdiags layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse.spsolve}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Spsolve extends Keywords {
    Spsolve() {}

    /** {@code left}: True by default. */
    public Spsolve left(boolean left) {
      put("left", left);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse.sum}. One that is not set keeps PyTorch's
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

    /** {@code dtype}: None by default. */
    public Sum dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.sparse.to_sparse_semi_structured}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class ToSparseSemiStructured extends Keywords {
    ToSparseSemiStructured() {}

    /** {@code transposed}: False by default. */
    public ToSparseSemiStructured transposed(boolean transposed) {
      put("transposed", transposed);
      return this;
    }

    /** {@code alg_id}: 0 by default. */
    public ToSparseSemiStructured algId(long algId) {
      put("alg_id", algId);
      return this;
    }
  }
}
