// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code torch.linalg}, from {@code torch.linalg()}. Optional arguments
 * follow in Python's order, or are set by name in a closing lambda such as {@code o ->
 * o.keepdim(true)}. What is left out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/linalg.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Linalg {
  private final TorchOps torch;

  Linalg(TorchOps torch) {
    this.torch = torch;
  }

  /**
   * {@code torch.linalg.cholesky(input, *, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cholesky.html">PyTorch</a>
   */
  public Tensor cholesky(Tensor input) {
    return Op.function(torch, "torch.linalg.cholesky").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.cholesky(input, *, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cholesky.html">PyTorch</a>
   */
  public Tensor cholesky(Tensor input, Consumer<LinalgOptions.Cholesky> options) {
    return Op.function(torch, "torch.linalg.cholesky")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.Cholesky(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.cholesky_ex(input, *, upper=False, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cholesky_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgCholeskyEx choleskyEx(Tensor input) {
    Tensor[] results = Op.function(torch, "torch.linalg.cholesky_ex")
        .arg("input", input)
        .tensors(2);
    return new ReturnTypes.LinalgCholeskyEx(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.cholesky_ex(input, *, upper=False, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cholesky_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgCholeskyEx choleskyEx(
      Tensor input, Consumer<LinalgOptions.CholeskyEx> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.cholesky_ex")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.CholeskyEx(), options))
        .tensors(2);
    return new ReturnTypes.LinalgCholeskyEx(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.cond(input, p=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cond.html">PyTorch</a>
   */
  public Tensor cond(Tensor input) {
    return Op.function(torch, "torch.linalg.cond").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.cond(input, p=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cond.html">PyTorch</a>
   */
  public Tensor cond(Tensor input, long p) {
    return Op.function(torch, "torch.linalg.cond").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.linalg.cond(input, p=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cond.html">PyTorch</a>
   */
  public Tensor cond(Tensor input, double p) {
    return Op.function(torch, "torch.linalg.cond").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.linalg.cond(input, p=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cond.html">PyTorch</a>
   */
  public Tensor cond(Tensor input, Consumer<LinalgOptions.Cond> options) {
    return Op.function(torch, "torch.linalg.cond")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.Cond(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.cond(input, p)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cond.html">PyTorch</a>
   */
  public Tensor cond(Tensor input, String p) {
    return Op.function(torch, "torch.linalg.cond").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.linalg.cross(input, other, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cross.html">PyTorch</a>
   */
  public Tensor cross(Tensor input, Tensor other) {
    return Op.function(torch, "torch.linalg.cross")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.linalg.cross(input, other, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.cross.html">PyTorch</a>
   */
  public Tensor cross(Tensor input, Tensor other, Consumer<LinalgOptions.Cross> options) {
    return Op.function(torch, "torch.linalg.cross")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new LinalgOptions.Cross(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.det(A)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.det.html">PyTorch</a>
   */
  public Tensor det(Tensor a) {
    return Op.function(torch, "torch.linalg.det").arg("a", a).tensor();
  }

  /**
   * {@code torch.linalg.diagonal(A, *, offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Tensor a) {
    return Op.function(torch, "torch.linalg.diagonal").arg("a", a).tensor();
  }

  /**
   * {@code torch.linalg.diagonal(A, *, offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Tensor a, Consumer<LinalgOptions.Diagonal> options) {
    return Op.function(torch, "torch.linalg.diagonal")
        .arg("a", a)
        .kws(Conversions.keywords(new LinalgOptions.Diagonal(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.eig(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.eig.html">PyTorch</a>
   */
  public ReturnTypes.LinalgEig eig(Tensor input) {
    Tensor[] results = Op.function(torch, "torch.linalg.eig").arg("input", input).tensors(2);
    return new ReturnTypes.LinalgEig(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.eigh(input, UPLO="L")}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.eigh.html">PyTorch</a>
   */
  public ReturnTypes.LinalgEigh eigh(Tensor input) {
    Tensor[] results = Op.function(torch, "torch.linalg.eigh").arg("input", input).tensors(2);
    return new ReturnTypes.LinalgEigh(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.eigh(input, UPLO="L")}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.eigh.html">PyTorch</a>
   */
  public ReturnTypes.LinalgEigh eigh(Tensor input, String uplo) {
    Tensor[] results = Op.function(torch, "torch.linalg.eigh")
        .arg("input", input)
        .arg("uplo", uplo)
        .tensors(2);
    return new ReturnTypes.LinalgEigh(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.eigh(input, UPLO="L")}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.eigh.html">PyTorch</a>
   */
  public ReturnTypes.LinalgEigh eigh(Tensor input, Consumer<LinalgOptions.Eigh> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.eigh")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.Eigh(), options))
        .tensors(2);
    return new ReturnTypes.LinalgEigh(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.eigvals(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.eigvals.html">PyTorch</a>
   */
  public Tensor eigvals(Tensor input) {
    return Op.function(torch, "torch.linalg.eigvals").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.eigvalsh(input, UPLO="L")}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.eigvalsh.html">PyTorch</a>
   */
  public Tensor eigvalsh(Tensor input) {
    return Op.function(torch, "torch.linalg.eigvalsh").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.eigvalsh(input, UPLO="L")}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.eigvalsh.html">PyTorch</a>
   */
  public Tensor eigvalsh(Tensor input, String uplo) {
    return Op.function(torch, "torch.linalg.eigvalsh")
        .arg("input", input)
        .arg("uplo", uplo)
        .tensor();
  }

  /**
   * {@code torch.linalg.eigvalsh(input, UPLO="L")}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.eigvalsh.html">PyTorch</a>
   */
  public Tensor eigvalsh(Tensor input, Consumer<LinalgOptions.Eigvalsh> options) {
    return Op.function(torch, "torch.linalg.eigvalsh")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.Eigvalsh(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.householder_product(input, tau)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.householder_product.html">PyTorch</a>
   */
  public Tensor householderProduct(Tensor input, Tensor tau) {
    return Op.function(torch, "torch.linalg.householder_product")
        .arg("input", input)
        .arg("tau", tau)
        .tensor();
  }

  /**
   * {@code torch.linalg.inv(A)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.inv.html">PyTorch</a>
   */
  public Tensor inv(Tensor a) {
    return Op.function(torch, "torch.linalg.inv").arg("a", a).tensor();
  }

  /**
   * {@code torch.linalg.inv_ex(A, *, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.inv_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgInvEx invEx(Tensor a) {
    Tensor[] results = Op.function(torch, "torch.linalg.inv_ex").arg("a", a).tensors(2);
    return new ReturnTypes.LinalgInvEx(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.inv_ex(A, *, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.inv_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgInvEx invEx(Tensor a, Consumer<LinalgOptions.InvEx> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.inv_ex")
        .arg("a", a)
        .kws(Conversions.keywords(new LinalgOptions.InvEx(), options))
        .tensors(2);
    return new ReturnTypes.LinalgInvEx(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.ldl_factor(input, *, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.ldl_factor.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLdlFactor ldlFactor(Tensor input) {
    Tensor[] results = Op.function(torch, "torch.linalg.ldl_factor").arg("input", input).tensors(2);
    return new ReturnTypes.LinalgLdlFactor(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.ldl_factor(input, *, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.ldl_factor.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLdlFactor ldlFactor(
      Tensor input, Consumer<LinalgOptions.LdlFactor> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.ldl_factor")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.LdlFactor(), options))
        .tensors(2);
    return new ReturnTypes.LinalgLdlFactor(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.ldl_factor_ex(input, *, hermitian=False, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.ldl_factor_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLdlFactorEx ldlFactorEx(Tensor input) {
    Tensor[] results = Op.function(torch, "torch.linalg.ldl_factor_ex")
        .arg("input", input)
        .tensors(3);
    return new ReturnTypes.LinalgLdlFactorEx(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.ldl_factor_ex(input, *, hermitian=False, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.ldl_factor_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLdlFactorEx ldlFactorEx(
      Tensor input, Consumer<LinalgOptions.LdlFactorEx> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.ldl_factor_ex")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.LdlFactorEx(), options))
        .tensors(3);
    return new ReturnTypes.LinalgLdlFactorEx(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.ldl_solve(LD, pivots, B, *, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.ldl_solve.html">PyTorch</a>
   */
  public Tensor ldlSolve(Tensor ld, Tensor pivots, Tensor b) {
    return Op.function(torch, "torch.linalg.ldl_solve")
        .arg("ld", ld)
        .arg("pivots", pivots)
        .arg("b", b)
        .tensor();
  }

  /**
   * {@code torch.linalg.ldl_solve(LD, pivots, B, *, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.ldl_solve.html">PyTorch</a>
   */
  public Tensor ldlSolve(
      Tensor ld, Tensor pivots, Tensor b, Consumer<LinalgOptions.LdlSolve> options) {
    return Op.function(torch, "torch.linalg.ldl_solve")
        .arg("ld", ld)
        .arg("pivots", pivots)
        .arg("b", b)
        .kws(Conversions.keywords(new LinalgOptions.LdlSolve(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.lstsq(input, b, rcond=None, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lstsq.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLstsq lstsq(Tensor input, Tensor b) {
    Tensor[] results = Op.function(torch, "torch.linalg.lstsq")
        .arg("input", input)
        .arg("b", b)
        .tensors(4);
    return new ReturnTypes.LinalgLstsq(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.linalg.lstsq(input, b, rcond=None, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lstsq.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLstsq lstsq(Tensor input, Tensor b, double rcond) {
    Tensor[] results = Op.function(torch, "torch.linalg.lstsq")
        .arg("input", input)
        .arg("b", b)
        .arg("rcond", rcond)
        .tensors(4);
    return new ReturnTypes.LinalgLstsq(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.linalg.lstsq(input, b, rcond=None, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lstsq.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLstsq lstsq(
      Tensor input, Tensor b, Consumer<LinalgOptions.Lstsq> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.lstsq")
        .arg("input", input)
        .arg("b", b)
        .kws(Conversions.keywords(new LinalgOptions.Lstsq(), options))
        .tensors(4);
    return new ReturnTypes.LinalgLstsq(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.linalg.lstsq(input, b, rcond=None, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lstsq.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLstsq lstsq(
      Tensor input, Tensor b, double rcond, Consumer<LinalgOptions.Lstsq> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.lstsq")
        .arg("input", input)
        .arg("b", b)
        .arg("rcond", rcond)
        .kws(Conversions.keywords(new LinalgOptions.Lstsq(), options))
        .tensors(4);
    return new ReturnTypes.LinalgLstsq(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.linalg.lu(A, *, pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lu.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLu lu(Tensor a) {
    Tensor[] results = Op.function(torch, "torch.linalg.lu").arg("a", a).tensors(3);
    return new ReturnTypes.LinalgLu(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.lu(A, *, pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lu.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLu lu(Tensor a, Consumer<LinalgOptions.Lu> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.lu")
        .arg("a", a)
        .kws(Conversions.keywords(new LinalgOptions.Lu(), options))
        .tensors(3);
    return new ReturnTypes.LinalgLu(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.lu_factor(A, *, pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lu_factor.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLuFactor luFactor(Tensor a) {
    Tensor[] results = Op.function(torch, "torch.linalg.lu_factor").arg("a", a).tensors(2);
    return new ReturnTypes.LinalgLuFactor(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.lu_factor(A, *, pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lu_factor.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLuFactor luFactor(Tensor a, Consumer<LinalgOptions.LuFactor> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.lu_factor")
        .arg("a", a)
        .kws(Conversions.keywords(new LinalgOptions.LuFactor(), options))
        .tensors(2);
    return new ReturnTypes.LinalgLuFactor(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.lu_factor_ex(A, *, pivot=True, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lu_factor_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLuFactorEx luFactorEx(Tensor a) {
    Tensor[] results = Op.function(torch, "torch.linalg.lu_factor_ex").arg("a", a).tensors(3);
    return new ReturnTypes.LinalgLuFactorEx(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.lu_factor_ex(A, *, pivot=True, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lu_factor_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgLuFactorEx luFactorEx(
      Tensor a, Consumer<LinalgOptions.LuFactorEx> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.lu_factor_ex")
        .arg("a", a)
        .kws(Conversions.keywords(new LinalgOptions.LuFactorEx(), options))
        .tensors(3);
    return new ReturnTypes.LinalgLuFactorEx(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.lu_solve(LU, pivots, B, *, left=True, adjoint=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lu_solve.html">PyTorch</a>
   */
  public Tensor luSolve(Tensor lu, Tensor pivots, Tensor b) {
    return Op.function(torch, "torch.linalg.lu_solve")
        .arg("lu", lu)
        .arg("pivots", pivots)
        .arg("b", b)
        .tensor();
  }

  /**
   * {@code torch.linalg.lu_solve(LU, pivots, B, *, left=True, adjoint=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.lu_solve.html">PyTorch</a>
   */
  public Tensor luSolve(
      Tensor lu, Tensor pivots, Tensor b, Consumer<LinalgOptions.LuSolve> options) {
    return Op.function(torch, "torch.linalg.lu_solve")
        .arg("lu", lu)
        .arg("pivots", pivots)
        .arg("b", b)
        .kws(Conversions.keywords(new LinalgOptions.LuSolve(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matmul(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matmul.html">PyTorch</a>
   */
  public Tensor matmul(Tensor input, Tensor other) {
    return Op.function(torch, "torch.linalg.matmul")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_exp(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_exp.html">PyTorch</a>
   */
  public Tensor matrixExp(Tensor input) {
    return Op.function(torch, "torch.linalg.matrix_exp").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, long ord) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, double ord) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, long ord, long[] dim) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, double ord, long[] dim) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, long ord, long[] dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, double ord, long[] dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, long ord, Consumer<LinalgOptions.MatrixNorm> options) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .kws(Conversions.keywords(new LinalgOptions.MatrixNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, double ord, Consumer<LinalgOptions.MatrixNorm> options) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .kws(Conversions.keywords(new LinalgOptions.MatrixNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(
      Tensor input, long ord, long[] dim, Consumer<LinalgOptions.MatrixNorm> options) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .kws(Conversions.keywords(new LinalgOptions.MatrixNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord, dim=[-2,-1], keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(
      Tensor input, double ord, long[] dim, Consumer<LinalgOptions.MatrixNorm> options) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .kws(Conversions.keywords(new LinalgOptions.MatrixNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord='fro', dim=[-2,-1], keepdim=False, *,
   * dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input) {
    return Op.function(torch, "torch.linalg.matrix_norm").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord='fro', dim=[-2,-1], keepdim=False, *,
   * dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, String ord) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord='fro', dim=[-2,-1], keepdim=False, *,
   * dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, String ord, long... dim) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord='fro', dim=[-2,-1], keepdim=False, *,
   * dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, String ord, long[] dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_norm(input, ord='fro', dim=[-2,-1], keepdim=False, *,
   * dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_norm.html">PyTorch</a>
   */
  public Tensor matrixNorm(Tensor input, Consumer<LinalgOptions.MatrixNorm> options) {
    return Op.function(torch, "torch.linalg.matrix_norm")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.MatrixNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_power(input, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_power.html">PyTorch</a>
   */
  public Tensor matrixPower(Tensor input, long n) {
    return Op.function(torch, "torch.linalg.matrix_power").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.linalg.matrix_rank(input, *, atol=None, rtol=None, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_rank.html">PyTorch</a>
   */
  public Tensor matrixRank(Tensor input) {
    return Op.function(torch, "torch.linalg.matrix_rank").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.matrix_rank(input, *, atol=None, rtol=None, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_rank.html">PyTorch</a>
   */
  public Tensor matrixRank(Tensor input, Consumer<LinalgOptions.MatrixRank> options) {
    return Op.function(torch, "torch.linalg.matrix_rank")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.MatrixRank(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_rank(input, tol, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_rank.html">PyTorch</a>
   */
  public Tensor matrixRank(Tensor input, double tol) {
    return Op.function(torch, "torch.linalg.matrix_rank")
        .arg("input", input)
        .arg("tol", tol)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_rank(input, tol, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_rank.html">PyTorch</a>
   */
  public Tensor matrixRank(Tensor input, double tol, boolean hermitian) {
    return Op.function(torch, "torch.linalg.matrix_rank")
        .arg("input", input)
        .arg("tol", tol)
        .arg("hermitian", hermitian)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_rank(input, tol, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_rank.html">PyTorch</a>
   */
  public Tensor matrixRank(Tensor input, double tol, Consumer<LinalgOptions.MatrixRank> options) {
    return Op.function(torch, "torch.linalg.matrix_rank")
        .arg("input", input)
        .arg("tol", tol)
        .kws(Conversions.keywords(new LinalgOptions.MatrixRank(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_rank(input, tol, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_rank.html">PyTorch</a>
   */
  public Tensor matrixRank(Tensor input, Tensor tol) {
    return Op.function(torch, "torch.linalg.matrix_rank")
        .arg("input", input)
        .arg("tol", tol)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_rank(input, tol, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_rank.html">PyTorch</a>
   */
  public Tensor matrixRank(Tensor input, Tensor tol, boolean hermitian) {
    return Op.function(torch, "torch.linalg.matrix_rank")
        .arg("input", input)
        .arg("tol", tol)
        .arg("hermitian", hermitian)
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_rank(input, tol, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_rank.html">PyTorch</a>
   */
  public Tensor matrixRank(Tensor input, Tensor tol, Consumer<LinalgOptions.MatrixRank> options) {
    return Op.function(torch, "torch.linalg.matrix_rank")
        .arg("input", input)
        .arg("tol", tol)
        .kws(Conversions.keywords(new LinalgOptions.MatrixRank(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.matrix_sqrth(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.matrix_sqrth.html">PyTorch</a>
   */
  public Tensor matrixSqrth(Tensor input) {
    return Op.function(torch, "torch.linalg.matrix_sqrth").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.multi_dot(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.multi_dot.html">PyTorch</a>
   */
  public Tensor multiDot(List<Tensor> tensors) {
    return Op.function(torch, "torch.linalg.multi_dot").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.linalg.multi_dot(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.multi_dot.html">PyTorch</a>
   */
  public Tensor multiDot(Tensor... tensors) {
    return Op.function(torch, "torch.linalg.multi_dot").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input) {
    return Op.function(torch, "torch.linalg.norm").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long ord) {
    return Op.function(torch, "torch.linalg.norm").arg("input", input).arg("ord", ord).tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord) {
    return Op.function(torch, "torch.linalg.norm").arg("input", input).arg("ord", ord).tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long ord, long dim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long ord, long @Nullable [] dim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord, long dim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord, long @Nullable [] dim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long ord, long dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long ord, long @Nullable [] dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord, long dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord, long @Nullable [] dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, Consumer<LinalgOptions.Norm> options) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long ord, Consumer<LinalgOptions.Norm> options) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .kws(Conversions.keywords(new LinalgOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord=None, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord, Consumer<LinalgOptions.Norm> options) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .kws(Conversions.keywords(new LinalgOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, String ord) {
    return Op.function(torch, "torch.linalg.norm").arg("input", input).arg("ord", ord).tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, String ord, long dim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, String ord, long @Nullable ... dim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, String ord, long dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, String ord, long @Nullable [] dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, String ord, Consumer<LinalgOptions.Norm> options) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .kws(Conversions.keywords(new LinalgOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, String ord, long dim, Consumer<LinalgOptions.Norm> options) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .kws(Conversions.keywords(new LinalgOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.norm(input, ord, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.norm.html">PyTorch</a>
   */
  public Tensor norm(
      Tensor input, String ord, long @Nullable [] dim, Consumer<LinalgOptions.Norm> options) {
    return Op.function(torch, "torch.linalg.norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new LinalgOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.pinv(input, *, atol=None, rtol=None, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.pinv.html">PyTorch</a>
   */
  public Tensor pinv(Tensor input) {
    return Op.function(torch, "torch.linalg.pinv").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.pinv(input, *, atol=None, rtol=None, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.pinv.html">PyTorch</a>
   */
  public Tensor pinv(Tensor input, Consumer<LinalgOptions.Pinv> options) {
    return Op.function(torch, "torch.linalg.pinv")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.Pinv(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.pinv(input, rcond, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.pinv.html">PyTorch</a>
   */
  public Tensor pinv(Tensor input, double rcond) {
    return Op.function(torch, "torch.linalg.pinv").arg("input", input).arg("rcond", rcond).tensor();
  }

  /**
   * {@code torch.linalg.pinv(input, rcond, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.pinv.html">PyTorch</a>
   */
  public Tensor pinv(Tensor input, double rcond, boolean hermitian) {
    return Op.function(torch, "torch.linalg.pinv")
        .arg("input", input)
        .arg("rcond", rcond)
        .arg("hermitian", hermitian)
        .tensor();
  }

  /**
   * {@code torch.linalg.pinv(input, rcond, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.pinv.html">PyTorch</a>
   */
  public Tensor pinv(Tensor input, double rcond, Consumer<LinalgOptions.Pinv> options) {
    return Op.function(torch, "torch.linalg.pinv")
        .arg("input", input)
        .arg("rcond", rcond)
        .kws(Conversions.keywords(new LinalgOptions.Pinv(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.pinv(input, rcond, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.pinv.html">PyTorch</a>
   */
  public Tensor pinv(Tensor input, Tensor rcond) {
    return Op.function(torch, "torch.linalg.pinv").arg("input", input).arg("rcond", rcond).tensor();
  }

  /**
   * {@code torch.linalg.pinv(input, rcond, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.pinv.html">PyTorch</a>
   */
  public Tensor pinv(Tensor input, Tensor rcond, boolean hermitian) {
    return Op.function(torch, "torch.linalg.pinv")
        .arg("input", input)
        .arg("rcond", rcond)
        .arg("hermitian", hermitian)
        .tensor();
  }

  /**
   * {@code torch.linalg.pinv(input, rcond, hermitian=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.pinv.html">PyTorch</a>
   */
  public Tensor pinv(Tensor input, Tensor rcond, Consumer<LinalgOptions.Pinv> options) {
    return Op.function(torch, "torch.linalg.pinv")
        .arg("input", input)
        .arg("rcond", rcond)
        .kws(Conversions.keywords(new LinalgOptions.Pinv(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.polar(A)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.polar.html">PyTorch</a>
   */
  public ReturnTypes.LinalgPolar polar(Tensor a) {
    Tensor[] results = Op.function(torch, "torch.linalg.polar").arg("a", a).tensors(2);
    return new ReturnTypes.LinalgPolar(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.qr(A, mode='reduced')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.qr.html">PyTorch</a>
   */
  public ReturnTypes.LinalgQr qr(Tensor a) {
    Tensor[] results = Op.function(torch, "torch.linalg.qr").arg("a", a).tensors(2);
    return new ReturnTypes.LinalgQr(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.qr(A, mode='reduced')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.qr.html">PyTorch</a>
   */
  public ReturnTypes.LinalgQr qr(Tensor a, String mode) {
    Tensor[] results = Op.function(torch, "torch.linalg.qr")
        .arg("a", a)
        .arg("mode", mode)
        .tensors(2);
    return new ReturnTypes.LinalgQr(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.qr(A, mode='reduced')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.qr.html">PyTorch</a>
   */
  public ReturnTypes.LinalgQr qr(Tensor a, Consumer<LinalgOptions.Qr> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.qr")
        .arg("a", a)
        .kws(Conversions.keywords(new LinalgOptions.Qr(), options))
        .tensors(2);
    return new ReturnTypes.LinalgQr(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.slogdet(A)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.slogdet.html">PyTorch</a>
   */
  public ReturnTypes.LinalgSlogdet slogdet(Tensor a) {
    Tensor[] results = Op.function(torch, "torch.linalg.slogdet").arg("a", a).tensors(2);
    return new ReturnTypes.LinalgSlogdet(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.solve(A, B, *, left=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.solve.html">PyTorch</a>
   */
  public Tensor solve(Tensor a, Tensor b) {
    return Op.function(torch, "torch.linalg.solve").arg("a", a).arg("b", b).tensor();
  }

  /**
   * {@code torch.linalg.solve(A, B, *, left=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.solve.html">PyTorch</a>
   */
  public Tensor solve(Tensor a, Tensor b, Consumer<LinalgOptions.Solve> options) {
    return Op.function(torch, "torch.linalg.solve")
        .arg("a", a)
        .arg("b", b)
        .kws(Conversions.keywords(new LinalgOptions.Solve(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.solve_ex(A, B, *, left=True, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.solve_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgSolveEx solveEx(Tensor a, Tensor b) {
    Tensor[] results = Op.function(torch, "torch.linalg.solve_ex")
        .arg("a", a)
        .arg("b", b)
        .tensors(2);
    return new ReturnTypes.LinalgSolveEx(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.solve_ex(A, B, *, left=True, check_errors=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.solve_ex.html">PyTorch</a>
   */
  public ReturnTypes.LinalgSolveEx solveEx(
      Tensor a, Tensor b, Consumer<LinalgOptions.SolveEx> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.solve_ex")
        .arg("a", a)
        .arg("b", b)
        .kws(Conversions.keywords(new LinalgOptions.SolveEx(), options))
        .tensors(2);
    return new ReturnTypes.LinalgSolveEx(results[0], results[1]);
  }

  /**
   * {@code torch.linalg.solve_triangular(input, B, *, upper, left=True, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.solve_triangular.html">PyTorch</a>
   */
  public Tensor solveTriangular(Tensor input, Tensor b, boolean upper) {
    return Op.function(torch, "torch.linalg.solve_triangular")
        .arg("input", input)
        .arg("b", b)
        .requiredKw("upper", upper)
        .tensor();
  }

  /**
   * {@code torch.linalg.solve_triangular(input, B, *, upper, left=True, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.solve_triangular.html">PyTorch</a>
   */
  public Tensor solveTriangular(
      Tensor input, Tensor b, boolean upper, Consumer<LinalgOptions.SolveTriangular> options) {
    return Op.function(torch, "torch.linalg.solve_triangular")
        .arg("input", input)
        .arg("b", b)
        .requiredKw("upper", upper)
        .kws(Conversions.keywords(new LinalgOptions.SolveTriangular(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.svd(A, full_matrices=True, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.svd.html">PyTorch</a>
   */
  public ReturnTypes.LinalgSvd svd(Tensor a) {
    Tensor[] results = Op.function(torch, "torch.linalg.svd").arg("a", a).tensors(3);
    return new ReturnTypes.LinalgSvd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.svd(A, full_matrices=True, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.svd.html">PyTorch</a>
   */
  public ReturnTypes.LinalgSvd svd(Tensor a, boolean fullMatrices) {
    Tensor[] results = Op.function(torch, "torch.linalg.svd")
        .arg("a", a)
        .arg("fullMatrices", fullMatrices)
        .tensors(3);
    return new ReturnTypes.LinalgSvd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.svd(A, full_matrices=True, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.svd.html">PyTorch</a>
   */
  public ReturnTypes.LinalgSvd svd(Tensor a, Consumer<LinalgOptions.Svd> options) {
    Tensor[] results = Op.function(torch, "torch.linalg.svd")
        .arg("a", a)
        .kws(Conversions.keywords(new LinalgOptions.Svd(), options))
        .tensors(3);
    return new ReturnTypes.LinalgSvd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.linalg.svdvals(A, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.svdvals.html">PyTorch</a>
   */
  public Tensor svdvals(Tensor a) {
    return Op.function(torch, "torch.linalg.svdvals").arg("a", a).tensor();
  }

  /**
   * {@code torch.linalg.svdvals(A, *, driver=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.svdvals.html">PyTorch</a>
   */
  public Tensor svdvals(Tensor a, Consumer<LinalgOptions.Svdvals> options) {
    return Op.function(torch, "torch.linalg.svdvals")
        .arg("a", a)
        .kws(Conversions.keywords(new LinalgOptions.Svdvals(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.tensorinv(input, ind=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.tensorinv.html">PyTorch</a>
   */
  public Tensor tensorinv(Tensor input) {
    return Op.function(torch, "torch.linalg.tensorinv").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.tensorinv(input, ind=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.tensorinv.html">PyTorch</a>
   */
  public Tensor tensorinv(Tensor input, long ind) {
    return Op.function(torch, "torch.linalg.tensorinv")
        .arg("input", input)
        .arg("ind", ind)
        .tensor();
  }

  /**
   * {@code torch.linalg.tensorinv(input, ind=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.tensorinv.html">PyTorch</a>
   */
  public Tensor tensorinv(Tensor input, Consumer<LinalgOptions.Tensorinv> options) {
    return Op.function(torch, "torch.linalg.tensorinv")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.Tensorinv(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.tensorsolve(input, other, dims=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.tensorsolve.html">PyTorch</a>
   */
  public Tensor tensorsolve(Tensor input, Tensor other) {
    return Op.function(torch, "torch.linalg.tensorsolve")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.linalg.tensorsolve(input, other, dims=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.tensorsolve.html">PyTorch</a>
   */
  public Tensor tensorsolve(Tensor input, Tensor other, long @Nullable ... dims) {
    return Op.function(torch, "torch.linalg.tensorsolve")
        .arg("input", input)
        .arg("other", other)
        .nullable("dims", dims)
        .tensor();
  }

  /**
   * {@code torch.linalg.tensorsolve(input, other, dims=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.tensorsolve.html">PyTorch</a>
   */
  public Tensor tensorsolve(
      Tensor input, Tensor other, Consumer<LinalgOptions.Tensorsolve> options) {
    return Op.function(torch, "torch.linalg.tensorsolve")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new LinalgOptions.Tensorsolve(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.vander(x, *, N=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vander.html">PyTorch</a>
   */
  public Tensor vander(Tensor x) {
    return Op.function(torch, "torch.linalg.vander").arg("x", x).tensor();
  }

  /**
   * {@code torch.linalg.vander(x, *, N=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vander.html">PyTorch</a>
   */
  public Tensor vander(Tensor x, Consumer<LinalgOptions.Vander> options) {
    return Op.function(torch, "torch.linalg.vander")
        .arg("x", x)
        .kws(Conversions.keywords(new LinalgOptions.Vander(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.vecdot(x, y, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vecdot.html">PyTorch</a>
   */
  public Tensor vecdot(Tensor x, Tensor y) {
    return Op.function(torch, "torch.linalg.vecdot").arg("x", x).arg("y", y).tensor();
  }

  /**
   * {@code torch.linalg.vecdot(x, y, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vecdot.html">PyTorch</a>
   */
  public Tensor vecdot(Tensor x, Tensor y, Consumer<LinalgOptions.Vecdot> options) {
    return Op.function(torch, "torch.linalg.vecdot")
        .arg("x", x)
        .arg("y", y)
        .kws(Conversions.keywords(new LinalgOptions.Vecdot(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input) {
    return Op.function(torch, "torch.linalg.vector_norm").arg("input", input).tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, long ord) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, double ord) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, long ord, long dim) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, long ord, long @Nullable [] dim) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, double ord, long dim) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, double ord, long @Nullable [] dim) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, long ord, long dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, long ord, long @Nullable [] dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, double ord, long dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, double ord, long @Nullable [] dim, boolean keepdim) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, Consumer<LinalgOptions.VectorNorm> options) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .kws(Conversions.keywords(new LinalgOptions.VectorNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, long ord, Consumer<LinalgOptions.VectorNorm> options) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .kws(Conversions.keywords(new LinalgOptions.VectorNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.linalg.vector_norm(input, ord=2, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linalg.vector_norm.html">PyTorch</a>
   */
  public Tensor vectorNorm(Tensor input, double ord, Consumer<LinalgOptions.VectorNorm> options) {
    return Op.function(torch, "torch.linalg.vector_norm")
        .arg("input", input)
        .arg("ord", ord)
        .kws(Conversions.keywords(new LinalgOptions.VectorNorm(), options))
        .tensor();
  }
}
