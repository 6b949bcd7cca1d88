// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Gradchecks;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code torch.sparse}, from {@code torch.sparse()}. Optional arguments
 * follow in Python's order, or are set by name in a closing lambda such as {@code o ->
 * o.keepdim(true)}. What is left out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/sparse.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Sparse {
  private final TorchOps torch;

  Sparse(TorchOps torch) {
    this.torch = torch;
  }

  /**
   * {@code torch.sparse.addmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.addmm.html">PyTorch</a>
   */
  public Tensor addmm(Tensor input, Tensor mat1, Tensor mat2) {
    return Op.function(torch, "torch.sparse.addmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .tensor();
  }

  /**
   * {@code torch.sparse.addmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.addmm.html">PyTorch</a>
   */
  public Tensor addmm(
      Tensor input, Tensor mat1, Tensor mat2, Consumer<SparseOptions.Addmm> options) {
    return Op.function(torch, "torch.sparse.addmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .kws(Conversions.keywords(new SparseOptions.Addmm(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.as_sparse_gradcheck(gradcheck)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.as_sparse_gradcheck.html">PyTorch</a>
   */
  public Gradcheck asSparseGradcheck(Gradcheck gradcheck) {
    return Op.function(torch, "torch.sparse.as_sparse_gradcheck")
        .arg("gradcheck", Gradchecks.toPython(gradcheck))
        .gradcheck();
  }

  /**
   * {@code torch.sparse.log_softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.log_softmax.html">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim) {
    return Op.function(torch, "torch.sparse.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.sparse.log_softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.log_softmax.html">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim, @Nullable DType dtype) {
    return Op.function(torch, "torch.sparse.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.sparse.log_softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.log_softmax.html">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim, Consumer<SparseOptions.LogSoftmax> options) {
    return Op.function(torch, "torch.sparse.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new SparseOptions.LogSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.log_softmax(input, dim, half_to_float)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.log_softmax.html">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim, boolean halfToFloat) {
    return Op.function(torch, "torch.sparse.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .arg("halfToFloat", halfToFloat)
        .tensor();
  }

  /**
   * {@code torch.sparse.mm(sparse, dense)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.mm.html">PyTorch</a>
   */
  public Tensor mm(Tensor sparse, Tensor dense) {
    return Op.function(torch, "torch.sparse.mm").arg("sparse", sparse).arg("dense", dense).tensor();
  }

  /**
   * {@code torch.sparse.mm(sparse, dense, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.mm.html">PyTorch</a>
   */
  public Tensor mm(Tensor sparse, Tensor dense, String reduce) {
    return Op.function(torch, "torch.sparse.mm")
        .arg("sparse", sparse)
        .arg("dense", dense)
        .arg("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.sparse.sampled_addmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.sampled_addmm.html">PyTorch</a>
   */
  public Tensor sampledAddmm(Tensor input, Tensor mat1, Tensor mat2) {
    return Op.function(torch, "torch.sparse.sampled_addmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .tensor();
  }

  /**
   * {@code torch.sparse.sampled_addmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.sampled_addmm.html">PyTorch</a>
   */
  public Tensor sampledAddmm(
      Tensor input, Tensor mat1, Tensor mat2, Consumer<SparseOptions.SampledAddmm> options) {
    return Op.function(torch, "torch.sparse.sampled_addmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .kws(Conversions.keywords(new SparseOptions.SampledAddmm(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.softmax.html">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim) {
    return Op.function(torch, "torch.sparse.softmax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.sparse.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.softmax.html">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim, @Nullable DType dtype) {
    return Op.function(torch, "torch.sparse.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.sparse.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.softmax.html">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim, Consumer<SparseOptions.Softmax> options) {
    return Op.function(torch, "torch.sparse.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new SparseOptions.Softmax(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.softmax(input, dim, half_to_float)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.softmax.html">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim, boolean halfToFloat) {
    return Op.function(torch, "torch.sparse.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .arg("halfToFloat", halfToFloat)
        .tensor();
  }

  /**
   * {@code torch.sparse.spdiags(diagonals, offsets, shape, layout=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.spdiags.html">PyTorch</a>
   */
  public Tensor spdiags(Tensor diagonals, Tensor offsets, long... shape) {
    return Op.function(torch, "torch.sparse.spdiags")
        .arg("diagonals", diagonals)
        .arg("offsets", offsets)
        .arg("shape", shape)
        .tensor();
  }

  /**
   * {@code torch.sparse.spdiags(diagonals, offsets, shape, layout=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.spdiags.html">PyTorch</a>
   */
  public Tensor spdiags(Tensor diagonals, Tensor offsets, long[] shape, @Nullable Layout layout) {
    return Op.function(torch, "torch.sparse.spdiags")
        .arg("diagonals", diagonals)
        .arg("offsets", offsets)
        .arg("shape", shape)
        .nullable("layout", layout)
        .tensor();
  }

  /**
   * {@code torch.sparse.spdiags(diagonals, offsets, shape, layout=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.spdiags.html">PyTorch</a>
   */
  public Tensor spdiags(
      Tensor diagonals, Tensor offsets, long[] shape, Consumer<SparseOptions.Spdiags> options) {
    return Op.function(torch, "torch.sparse.spdiags")
        .arg("diagonals", diagonals)
        .arg("offsets", offsets)
        .arg("shape", shape)
        .kws(Conversions.keywords(new SparseOptions.Spdiags(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.spsolve(A, B, *, left=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.spsolve.html">PyTorch</a>
   */
  public Tensor spsolve(Tensor a, Tensor b) {
    return Op.function(torch, "torch.sparse.spsolve").arg("a", a).arg("b", b).tensor();
  }

  /**
   * {@code torch.sparse.spsolve(A, B, *, left=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.spsolve.html">PyTorch</a>
   */
  public Tensor spsolve(Tensor a, Tensor b, Consumer<SparseOptions.Spsolve> options) {
    return Op.function(torch, "torch.sparse.spsolve")
        .arg("a", a)
        .arg("b", b)
        .kws(Conversions.keywords(new SparseOptions.Spsolve(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.sum(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input) {
    return Op.function(torch, "torch.sparse.sum").arg("input", input).tensor();
  }

  /**
   * {@code torch.sparse.sum(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long dim) {
    return Op.function(torch, "torch.sparse.sum").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.sparse.sum(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.sparse.sum")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.sparse.sum(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, Consumer<SparseOptions.Sum> options) {
    return Op.function(torch, "torch.sparse.sum")
        .arg("input", input)
        .kws(Conversions.keywords(new SparseOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.sum(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long dim, Consumer<SparseOptions.Sum> options) {
    return Op.function(torch, "torch.sparse.sum")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new SparseOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.sum(input, dim=None, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long @Nullable [] dim, Consumer<SparseOptions.Sum> options) {
    return Op.function(torch, "torch.sparse.sum")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new SparseOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse.to_sparse_semi_structured(original_tensor, transposed=False, alg_id=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.to_sparse_semi_structured.html">PyTorch</a>
   */
  public Tensor toSparseSemiStructured(Tensor originalTensor) {
    return Op.function(torch, "torch.sparse.to_sparse_semi_structured")
        .arg("originalTensor", originalTensor)
        .tensor();
  }

  /**
   * {@code torch.sparse.to_sparse_semi_structured(original_tensor, transposed=False, alg_id=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.to_sparse_semi_structured.html">PyTorch</a>
   */
  public Tensor toSparseSemiStructured(Tensor originalTensor, boolean transposed) {
    return Op.function(torch, "torch.sparse.to_sparse_semi_structured")
        .arg("originalTensor", originalTensor)
        .arg("transposed", transposed)
        .tensor();
  }

  /**
   * {@code torch.sparse.to_sparse_semi_structured(original_tensor, transposed=False, alg_id=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.to_sparse_semi_structured.html">PyTorch</a>
   */
  public Tensor toSparseSemiStructured(Tensor originalTensor, boolean transposed, long algId) {
    return Op.function(torch, "torch.sparse.to_sparse_semi_structured")
        .arg("originalTensor", originalTensor)
        .arg("transposed", transposed)
        .arg("algId", algId)
        .tensor();
  }

  /**
   * {@code torch.sparse.to_sparse_semi_structured(original_tensor, transposed=False, alg_id=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse.to_sparse_semi_structured.html">PyTorch</a>
   */
  public Tensor toSparseSemiStructured(
      Tensor originalTensor, Consumer<SparseOptions.ToSparseSemiStructured> options) {
    return Op.function(torch, "torch.sparse.to_sparse_semi_structured")
        .arg("originalTensor", originalTensor)
        .kws(Conversions.keywords(new SparseOptions.ToSparseSemiStructured(), options))
        .tensor();
  }
}
