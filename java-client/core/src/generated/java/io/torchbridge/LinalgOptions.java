// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Keywords;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * What the closing lambda of a call receives, with a class for each function. A program rarely
 * needs to name one.
 */
@Generated("torchbridge.codegen")
public final class LinalgOptions {
  private LinalgOptions() {}

  /**
   * The optional arguments of {@code torch.linalg.cholesky}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cholesky extends Keywords {
    Cholesky() {}

    /** {@code upper}: False by default. */
    public Cholesky upper(boolean upper) {
      put("upper", upper);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.cholesky_ex}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class CholeskyEx extends Keywords {
    CholeskyEx() {}

    /** {@code upper}: False by default. */
    public CholeskyEx upper(boolean upper) {
      put("upper", upper);
      return this;
    }

    /** {@code check_errors}: False by default. */
    public CholeskyEx checkErrors(boolean checkErrors) {
      put("check_errors", checkErrors);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.cond}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cond extends Keywords {
    Cond() {}

    /** {@code p}: None by default. */
    public Cond p(long p) {
      put("p", p);
      return this;
    }

    /** {@code p}: None by default. */
    public Cond p(double p) {
      put("p", p);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.cross}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Cross extends Keywords {
    Cross() {}

    /** {@code dim}: -1 by default. */
    public Cross dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.diagonal}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Diagonal extends Keywords {
    Diagonal() {}

    /** {@code offset}: 0 by default. */
    public Diagonal offset(long offset) {
      put("offset", offset);
      return this;
    }

    /** {@code dim1}: -2 by default. */
    public Diagonal dim1(long dim1) {
      put("dim1", dim1);
      return this;
    }

    /** {@code dim2}: -1 by default. */
    public Diagonal dim2(long dim2) {
      put("dim2", dim2);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.eigh}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Eigh extends Keywords {
    Eigh() {}

    /** {@code UPLO}: "L" by default. */
    public Eigh uplo(String uplo) {
      put("UPLO", uplo);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.eigvalsh}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Eigvalsh extends Keywords {
    Eigvalsh() {}

    /** {@code UPLO}: "L" by default. */
    public Eigvalsh uplo(String uplo) {
      put("UPLO", uplo);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.inv_ex}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class InvEx extends Keywords {
    InvEx() {}

    /** {@code check_errors}: False by default. */
    public InvEx checkErrors(boolean checkErrors) {
      put("check_errors", checkErrors);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.ldl_factor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LdlFactor extends Keywords {
    LdlFactor() {}

    /** {@code hermitian}: False by default. */
    public LdlFactor hermitian(boolean hermitian) {
      put("hermitian", hermitian);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.ldl_factor_ex}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LdlFactorEx extends Keywords {
    LdlFactorEx() {}

    /** {@code hermitian}: False by default. */
    public LdlFactorEx hermitian(boolean hermitian) {
      put("hermitian", hermitian);
      return this;
    }

    /** {@code check_errors}: False by default. */
    public LdlFactorEx checkErrors(boolean checkErrors) {
      put("check_errors", checkErrors);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.ldl_solve}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LdlSolve extends Keywords {
    LdlSolve() {}

    /** {@code hermitian}: False by default. */
    public LdlSolve hermitian(boolean hermitian) {
      put("hermitian", hermitian);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.lstsq}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Lstsq extends Keywords {
    Lstsq() {}

    /** {@code rcond}: None by default. */
    public Lstsq rcond(double rcond) {
      put("rcond", rcond);
      return this;
    }

    /** {@code driver}: None by default. */
    public Lstsq driver(@Nullable String driver) {
      put("driver", driver);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.lu}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Lu extends Keywords {
    Lu() {}

    /** {@code pivot}: True by default. */
    public Lu pivot(boolean pivot) {
      put("pivot", pivot);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.lu_factor}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LuFactor extends Keywords {
    LuFactor() {}

    /** {@code pivot}: True by default. */
    public LuFactor pivot(boolean pivot) {
      put("pivot", pivot);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.lu_factor_ex}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LuFactorEx extends Keywords {
    LuFactorEx() {}

    /** {@code pivot}: True by default. */
    public LuFactorEx pivot(boolean pivot) {
      put("pivot", pivot);
      return this;
    }

    /** {@code check_errors}: False by default. */
    public LuFactorEx checkErrors(boolean checkErrors) {
      put("check_errors", checkErrors);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.lu_solve}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class LuSolve extends Keywords {
    LuSolve() {}

    /** {@code left}: True by default. */
    public LuSolve left(boolean left) {
      put("left", left);
      return this;
    }

    /** {@code adjoint}: False by default. */
    public LuSolve adjoint(boolean adjoint) {
      put("adjoint", adjoint);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.matrix_norm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MatrixNorm extends Keywords {
    MatrixNorm() {}

    /** {@code dim}: [-2,-1] by default. */
    public MatrixNorm dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public MatrixNorm keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public MatrixNorm dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code ord}: 'fro' by default. */
    public MatrixNorm ord(String ord) {
      put("ord", ord);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.matrix_rank}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class MatrixRank extends Keywords {
    MatrixRank() {}

    /** {@code atol}: None by default. */
    public MatrixRank atol(@Nullable Tensor atol) {
      put("atol", atol);
      return this;
    }

    /** {@code atol}: None by default. */
    public MatrixRank atol(double atol) {
      put("atol", atol);
      return this;
    }

    /** {@code rtol}: None by default. */
    public MatrixRank rtol(@Nullable Tensor rtol) {
      put("rtol", rtol);
      return this;
    }

    /** {@code rtol}: None by default. */
    public MatrixRank rtol(double rtol) {
      put("rtol", rtol);
      return this;
    }

    /** {@code hermitian}: False by default. */
    public MatrixRank hermitian(boolean hermitian) {
      put("hermitian", hermitian);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.norm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Norm extends Keywords {
    Norm() {}

    /** {@code ord}: None by default. */
    public Norm ord(long ord) {
      put("ord", ord);
      return this;
    }

    /** {@code ord}: None by default. */
    public Norm ord(double ord) {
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
      put("dim", dim);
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
   * The optional arguments of {@code torch.linalg.pinv}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Pinv extends Keywords {
    Pinv() {}

    /** {@code atol}: None by default. */
    public Pinv atol(@Nullable Tensor atol) {
      put("atol", atol);
      return this;
    }

    /** {@code atol}: None by default. */
    public Pinv atol(double atol) {
      put("atol", atol);
      return this;
    }

    /** {@code rtol}: None by default. */
    public Pinv rtol(@Nullable Tensor rtol) {
      put("rtol", rtol);
      return this;
    }

    /** {@code rtol}: None by default. */
    public Pinv rtol(double rtol) {
      put("rtol", rtol);
      return this;
    }

    /** {@code hermitian}: False by default. */
    public Pinv hermitian(boolean hermitian) {
      put("hermitian", hermitian);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.qr}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Qr extends Keywords {
    Qr() {}

    /** {@code mode}: 'reduced' by default. */
    public Qr mode(String mode) {
      put("mode", mode);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.solve}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Solve extends Keywords {
    Solve() {}

    /** {@code left}: True by default. */
    public Solve left(boolean left) {
      put("left", left);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.solve_ex}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class SolveEx extends Keywords {
    SolveEx() {}

    /** {@code left}: True by default. */
    public SolveEx left(boolean left) {
      put("left", left);
      return this;
    }

    /** {@code check_errors}: False by default. */
    public SolveEx checkErrors(boolean checkErrors) {
      put("check_errors", checkErrors);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.solve_triangular}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class SolveTriangular extends Keywords {
    SolveTriangular() {}

    /** {@code left}: True by default. */
    public SolveTriangular left(boolean left) {
      put("left", left);
      return this;
    }

    /** {@code unitriangular}: False by default. */
    public SolveTriangular unitriangular(boolean unitriangular) {
      put("unitriangular", unitriangular);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.svd}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Svd extends Keywords {
    Svd() {}

    /** {@code full_matrices}: True by default. */
    public Svd fullMatrices(boolean fullMatrices) {
      put("full_matrices", fullMatrices);
      return this;
    }

    /** {@code driver}: None by default. */
    public Svd driver(@Nullable String driver) {
      put("driver", driver);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.svdvals}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Svdvals extends Keywords {
    Svdvals() {}

    /** {@code driver}: None by default. */
    public Svdvals driver(@Nullable String driver) {
      put("driver", driver);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.tensorinv}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Tensorinv extends Keywords {
    Tensorinv() {}

    /** {@code ind}: 2 by default. */
    public Tensorinv ind(long ind) {
      put("ind", ind);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.tensorsolve}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Tensorsolve extends Keywords {
    Tensorsolve() {}

    /** {@code dims}: None by default. */
    public Tensorsolve dims(long @Nullable ... dims) {
      put("dims", dims);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.vander}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Vander extends Keywords {
    Vander() {}

    /** {@code N}: None by default. */
    public Vander n(long n) {
      put("N", n);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.vecdot}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Vecdot extends Keywords {
    Vecdot() {}

    /** {@code dim}: -1 by default. */
    public Vecdot dim(long dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.linalg.vector_norm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class VectorNorm extends Keywords {
    VectorNorm() {}

    /** {@code ord}: 2 by default. */
    public VectorNorm ord(long ord) {
      put("ord", ord);
      return this;
    }

    /** {@code ord}: 2 by default. */
    public VectorNorm ord(double ord) {
      put("ord", ord);
      return this;
    }

    /** {@code dim}: None by default. */
    public VectorNorm dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public VectorNorm dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code keepdim}: False by default. */
    public VectorNorm keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }

    /** {@code dtype}: None by default. */
    public VectorNorm dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }
}
