// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code torch}, which {@link Torch} inherits. Optional arguments follow in
 * Python's order, or are set by name in a closing lambda such as {@code o -> o.keepdim(true)}.
 * What is left out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public abstract sealed class TorchOps permits Torch {
  TorchOps() {}

  /** The functions of {@code torch.linalg}. */
  public Linalg linalg() {
    return new Linalg(this);
  }

  /** The functions of {@code torch.fft}. */
  public Fft fft() {
    return new Fft(this);
  }

  /** The functions of {@code torch.special}. */
  public Special special() {
    return new Special(this);
  }

  /** The functions of {@code torch.masked}. */
  public Masked masked() {
    return new Masked(this);
  }

  /** The functions of {@code torch.sparse}. */
  public Sparse sparse() {
    return new Sparse(this);
  }

  /** The functions of {@code torch.signal.windows}. */
  public SignalWindows signalWindows() {
    return new SignalWindows(this);
  }

  /**
   * {@code torch.abs(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.abs.html">PyTorch</a>
   */
  public Tensor abs(Tensor input) {
    return Op.function(this, "torch.abs").arg("input", input).tensor();
  }

  /**
   * {@code torch.abs_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.abs_.html">PyTorch</a>
   */
  public Tensor abs_(Tensor input) {
    Op.function(this, "torch.abs_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.absolute(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.absolute.html">PyTorch</a>
   */
  public Tensor absolute(Tensor input) {
    return Op.function(this, "torch.absolute").arg("input", input).tensor();
  }

  /**
   * {@code torch.acos(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.acos.html">PyTorch</a>
   */
  public Tensor acos(Tensor input) {
    return Op.function(this, "torch.acos").arg("input", input).tensor();
  }

  /**
   * {@code torch.acos_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.acos_.html">PyTorch</a>
   */
  public Tensor acos_(Tensor input) {
    Op.function(this, "torch.acos_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.acosh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.acosh.html">PyTorch</a>
   */
  public Tensor acosh(Tensor input) {
    return Op.function(this, "torch.acosh").arg("input", input).tensor();
  }

  /**
   * {@code torch.acosh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.acosh_.html">PyTorch</a>
   */
  public Tensor acosh_(Tensor input) {
    Op.function(this, "torch.acosh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.adaptive_avg_pool1d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.adaptive_avg_pool1d.html">PyTorch</a>
   */
  public Tensor adaptiveAvgPool1d(Tensor input, long outputSize) {
    return Op.function(this, "torch.adaptive_avg_pool1d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.adaptive_avg_pool1d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.adaptive_avg_pool1d.html">PyTorch</a>
   */
  public Tensor adaptiveAvgPool1d(Tensor input, long... outputSize) {
    return Op.function(this, "torch.adaptive_avg_pool1d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.adaptive_max_pool1d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.AdaptiveMaxPool1d adaptiveMaxPool1d(Tensor input, long outputSize) {
    Tensor[] results = Op.function(this, "torch.adaptive_max_pool1d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool1d(results[0], results[1]);
  }

  /**
   * {@code torch.adaptive_max_pool1d(input, output_size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.AdaptiveMaxPool1d adaptiveMaxPool1d(Tensor input, long... outputSize) {
    Tensor[] results = Op.function(this, "torch.adaptive_max_pool1d")
        .arg("input", input)
        .arg("outputSize", outputSize)
        .tensors(2);
    return new ReturnTypes.AdaptiveMaxPool1d(results[0], results[1]);
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, Tensor other) {
    return Op.function(this, "torch.add").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, Tensor other, Consumer<OpOptions.Add> options) {
    return Op.function(this, "torch.add")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, long other) {
    return Op.function(this, "torch.add").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, double other) {
    return Op.function(this, "torch.add").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, Complex other) {
    return Op.function(this, "torch.add").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, long other, Consumer<OpOptions.Add> options) {
    return Op.function(this, "torch.add")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, double other, Consumer<OpOptions.Add> options) {
    return Op.function(this, "torch.add")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, Complex other, Consumer<OpOptions.Add> options) {
    return Op.function(this, "torch.add")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.addbmm(input, batch1, batch2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addbmm.html">PyTorch</a>
   */
  public Tensor addbmm(Tensor input, Tensor batch1, Tensor batch2) {
    return Op.function(this, "torch.addbmm")
        .arg("input", input)
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .tensor();
  }

  /**
   * {@code torch.addbmm(input, batch1, batch2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addbmm.html">PyTorch</a>
   */
  public Tensor addbmm(
      Tensor input, Tensor batch1, Tensor batch2, Consumer<OpOptions.Addbmm> options) {
    return Op.function(this, "torch.addbmm")
        .arg("input", input)
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .kws(Conversions.keywords(new OpOptions.Addbmm(), options))
        .tensor();
  }

  /**
   * {@code torch.addcdiv(input, tensor1, tensor2, *, value=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addcdiv.html">PyTorch</a>
   */
  public Tensor addcdiv(Tensor input, Tensor tensor1, Tensor tensor2) {
    return Op.function(this, "torch.addcdiv")
        .arg("input", input)
        .arg("tensor1", tensor1)
        .arg("tensor2", tensor2)
        .tensor();
  }

  /**
   * {@code torch.addcdiv(input, tensor1, tensor2, *, value=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addcdiv.html">PyTorch</a>
   */
  public Tensor addcdiv(
      Tensor input, Tensor tensor1, Tensor tensor2, Consumer<OpOptions.Addcdiv> options) {
    return Op.function(this, "torch.addcdiv")
        .arg("input", input)
        .arg("tensor1", tensor1)
        .arg("tensor2", tensor2)
        .kws(Conversions.keywords(new OpOptions.Addcdiv(), options))
        .tensor();
  }

  /**
   * {@code torch.addcmul(input, tensor1, tensor2, *, value=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addcmul.html">PyTorch</a>
   */
  public Tensor addcmul(Tensor input, Tensor tensor1, Tensor tensor2) {
    return Op.function(this, "torch.addcmul")
        .arg("input", input)
        .arg("tensor1", tensor1)
        .arg("tensor2", tensor2)
        .tensor();
  }

  /**
   * {@code torch.addcmul(input, tensor1, tensor2, *, value=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addcmul.html">PyTorch</a>
   */
  public Tensor addcmul(
      Tensor input, Tensor tensor1, Tensor tensor2, Consumer<OpOptions.Addcmul> options) {
    return Op.function(this, "torch.addcmul")
        .arg("input", input)
        .arg("tensor1", tensor1)
        .arg("tensor2", tensor2)
        .kws(Conversions.keywords(new OpOptions.Addcmul(), options))
        .tensor();
  }

  /**
   * {@code torch.addmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addmm.html">PyTorch</a>
   */
  public Tensor addmm(Tensor input, Tensor mat1, Tensor mat2) {
    return Op.function(this, "torch.addmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .tensor();
  }

  /**
   * {@code torch.addmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addmm.html">PyTorch</a>
   */
  public Tensor addmm(Tensor input, Tensor mat1, Tensor mat2, Consumer<OpOptions.Addmm> options) {
    return Op.function(this, "torch.addmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .kws(Conversions.keywords(new OpOptions.Addmm(), options))
        .tensor();
  }

  /**
   * {@code torch.addmm(input, mat1, mat2, out_dtype, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addmm.html">PyTorch</a>
   */
  public Tensor addmm(Tensor input, Tensor mat1, Tensor mat2, DType outDtype) {
    return Op.function(this, "torch.addmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .arg("outDtype", outDtype)
        .tensor();
  }

  /**
   * {@code torch.addmm(input, mat1, mat2, out_dtype, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addmm.html">PyTorch</a>
   */
  public Tensor addmm(
      Tensor input, Tensor mat1, Tensor mat2, DType outDtype, Consumer<OpOptions.Addmm> options) {
    return Op.function(this, "torch.addmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .arg("outDtype", outDtype)
        .kws(Conversions.keywords(new OpOptions.Addmm(), options))
        .tensor();
  }

  /**
   * {@code torch.addmv(input, mat, vec, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addmv.html">PyTorch</a>
   */
  public Tensor addmv(Tensor input, Tensor mat, Tensor vec) {
    return Op.function(this, "torch.addmv")
        .arg("input", input)
        .arg("mat", mat)
        .arg("vec", vec)
        .tensor();
  }

  /**
   * {@code torch.addmv(input, mat, vec, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addmv.html">PyTorch</a>
   */
  public Tensor addmv(Tensor input, Tensor mat, Tensor vec, Consumer<OpOptions.Addmv> options) {
    return Op.function(this, "torch.addmv")
        .arg("input", input)
        .arg("mat", mat)
        .arg("vec", vec)
        .kws(Conversions.keywords(new OpOptions.Addmv(), options))
        .tensor();
  }

  /**
   * {@code torch.addmv_(input, mat, vec, *, beta=1, alpha=1)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addmv_.html">PyTorch</a>
   */
  public Tensor addmv_(Tensor input, Tensor mat, Tensor vec) {
    Op.function(this, "torch.addmv_").arg("input", input).arg("mat", mat).arg("vec", vec).run();
    return input;
  }

  /**
   * {@code torch.addmv_(input, mat, vec, *, beta=1, alpha=1)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addmv_.html">PyTorch</a>
   */
  public Tensor addmv_(Tensor input, Tensor mat, Tensor vec, Consumer<OpOptions.Addmv> options) {
    Op.function(this, "torch.addmv_")
        .arg("input", input)
        .arg("mat", mat)
        .arg("vec", vec)
        .kws(Conversions.keywords(new OpOptions.Addmv(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.addr(input, vec1, vec2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addr.html">PyTorch</a>
   */
  public Tensor addr(Tensor input, Tensor vec1, Tensor vec2) {
    return Op.function(this, "torch.addr")
        .arg("input", input)
        .arg("vec1", vec1)
        .arg("vec2", vec2)
        .tensor();
  }

  /**
   * {@code torch.addr(input, vec1, vec2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.addr.html">PyTorch</a>
   */
  public Tensor addr(Tensor input, Tensor vec1, Tensor vec2, Consumer<OpOptions.Addr> options) {
    return Op.function(this, "torch.addr")
        .arg("input", input)
        .arg("vec1", vec1)
        .arg("vec2", vec2)
        .kws(Conversions.keywords(new OpOptions.Addr(), options))
        .tensor();
  }

  /**
   * {@code torch.adjoint(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.adjoint.html">PyTorch</a>
   */
  public Tensor adjoint(Tensor input) {
    return Op.function(this, "torch.adjoint").arg("input", input).tensor();
  }

  /**
   * {@code torch.affine_grid_generator(theta, size, align_corners)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor affineGridGenerator(Tensor theta, long[] size, boolean alignCorners) {
    return Op.function(this, "torch.affine_grid_generator")
        .arg("theta", theta)
        .arg("size", size)
        .arg("alignCorners", alignCorners)
        .tensor();
  }

  /**
   * {@code torch.alias_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.alias_copy.html">PyTorch</a>
   */
  public Tensor aliasCopy(Tensor input) {
    return Op.function(this, "torch.alias_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.all(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.all.html">PyTorch</a>
   */
  public Tensor all(Tensor input, long dim) {
    return Op.function(this, "torch.all").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.all(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.all.html">PyTorch</a>
   */
  public Tensor all(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.all")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.all(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.all.html">PyTorch</a>
   */
  public Tensor all(Tensor input, long dim, Consumer<OpOptions.All> options) {
    return Op.function(this, "torch.all")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.All(), options))
        .tensor();
  }

  /**
   * {@code torch.all(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.all.html">PyTorch</a>
   */
  public Tensor all(Tensor input) {
    return Op.function(this, "torch.all").arg("input", input).tensor();
  }

  /**
   * {@code torch.all(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.all.html">PyTorch</a>
   */
  public Tensor all(Tensor input, long @Nullable ... dim) {
    return Op.function(this, "torch.all").arg("input", input).nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.all(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.all.html">PyTorch</a>
   */
  public Tensor all(Tensor input, long @Nullable [] dim, boolean keepdim) {
    return Op.function(this, "torch.all")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.all(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.all.html">PyTorch</a>
   */
  public Tensor all(Tensor input, Consumer<OpOptions.All> options) {
    return Op.function(this, "torch.all")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.All(), options))
        .tensor();
  }

  /**
   * {@code torch.all(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.all.html">PyTorch</a>
   */
  public Tensor all(Tensor input, long @Nullable [] dim, Consumer<OpOptions.All> options) {
    return Op.function(this, "torch.all")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.All(), options))
        .tensor();
  }

  /**
   * {@code torch.allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor input, Tensor other) {
    return Op.function(this, "torch.allclose").arg("input", input).arg("other", other).asBoolean();
  }

  /**
   * {@code torch.allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor input, Tensor other, double rtol) {
    return Op.function(this, "torch.allclose")
        .arg("input", input)
        .arg("other", other)
        .arg("rtol", rtol)
        .asBoolean();
  }

  /**
   * {@code torch.allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor input, Tensor other, double rtol, double atol) {
    return Op.function(this, "torch.allclose")
        .arg("input", input)
        .arg("other", other)
        .arg("rtol", rtol)
        .arg("atol", atol)
        .asBoolean();
  }

  /**
   * {@code torch.allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.allclose.html">PyTorch</a>
   */
  public boolean allclose(
      Tensor input, Tensor other, double rtol, double atol, boolean equalNan) {
    return Op.function(this, "torch.allclose")
        .arg("input", input)
        .arg("other", other)
        .arg("rtol", rtol)
        .arg("atol", atol)
        .arg("equalNan", equalNan)
        .asBoolean();
  }

  /**
   * {@code torch.allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor input, Tensor other, Consumer<OpOptions.Allclose> options) {
    return Op.function(this, "torch.allclose")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Allclose(), options))
        .asBoolean();
  }

  /**
   * {@code torch.allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.allclose.html">PyTorch</a>
   */
  public boolean allclose(
      Tensor input, Tensor other, double rtol, Consumer<OpOptions.Allclose> options) {
    return Op.function(this, "torch.allclose")
        .arg("input", input)
        .arg("other", other)
        .arg("rtol", rtol)
        .kws(Conversions.keywords(new OpOptions.Allclose(), options))
        .asBoolean();
  }

  /**
   * {@code torch.alpha_dropout(input, p, train)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor alphaDropout(Tensor input, double p, boolean train) {
    return Op.function(this, "torch.alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("train", train)
        .tensor();
  }

  /**
   * {@code torch.alpha_dropout_(input, p, train)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.alpha_dropout_.html">PyTorch</a>
   */
  public Tensor alphaDropout_(Tensor input, double p, boolean train) {
    Op.function(this, "torch.alpha_dropout_")
        .arg("input", input)
        .arg("p", p)
        .arg("train", train)
        .run();
    return input;
  }

  /**
   * {@code torch.amax(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amax.html">PyTorch</a>
   */
  public Tensor amax(Tensor input) {
    return Op.function(this, "torch.amax").arg("input", input).tensor();
  }

  /**
   * {@code torch.amax(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amax.html">PyTorch</a>
   */
  public Tensor amax(Tensor input, long dim) {
    return Op.function(this, "torch.amax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.amax(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amax.html">PyTorch</a>
   */
  public Tensor amax(Tensor input, long... dim) {
    return Op.function(this, "torch.amax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.amax(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amax.html">PyTorch</a>
   */
  public Tensor amax(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.amax")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.amax(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amax.html">PyTorch</a>
   */
  public Tensor amax(Tensor input, long[] dim, boolean keepdim) {
    return Op.function(this, "torch.amax")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.amax(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amax.html">PyTorch</a>
   */
  public Tensor amax(Tensor input, Consumer<OpOptions.Amax> options) {
    return Op.function(this, "torch.amax")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.amax(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amax.html">PyTorch</a>
   */
  public Tensor amax(Tensor input, long dim, Consumer<OpOptions.Amax> options) {
    return Op.function(this, "torch.amax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.amax(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amax.html">PyTorch</a>
   */
  public Tensor amax(Tensor input, long[] dim, Consumer<OpOptions.Amax> options) {
    return Op.function(this, "torch.amax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.amin(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amin.html">PyTorch</a>
   */
  public Tensor amin(Tensor input) {
    return Op.function(this, "torch.amin").arg("input", input).tensor();
  }

  /**
   * {@code torch.amin(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amin.html">PyTorch</a>
   */
  public Tensor amin(Tensor input, long dim) {
    return Op.function(this, "torch.amin").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.amin(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amin.html">PyTorch</a>
   */
  public Tensor amin(Tensor input, long... dim) {
    return Op.function(this, "torch.amin").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.amin(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amin.html">PyTorch</a>
   */
  public Tensor amin(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.amin")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.amin(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amin.html">PyTorch</a>
   */
  public Tensor amin(Tensor input, long[] dim, boolean keepdim) {
    return Op.function(this, "torch.amin")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.amin(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amin.html">PyTorch</a>
   */
  public Tensor amin(Tensor input, Consumer<OpOptions.Amin> options) {
    return Op.function(this, "torch.amin")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.amin(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amin.html">PyTorch</a>
   */
  public Tensor amin(Tensor input, long dim, Consumer<OpOptions.Amin> options) {
    return Op.function(this, "torch.amin")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.amin(input, dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.amin.html">PyTorch</a>
   */
  public Tensor amin(Tensor input, long[] dim, Consumer<OpOptions.Amin> options) {
    return Op.function(this, "torch.amin")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.aminmax(input, *, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.aminmax.html">PyTorch</a>
   */
  public ReturnTypes.Aminmax aminmax(Tensor input) {
    Tensor[] results = Op.function(this, "torch.aminmax").arg("input", input).tensors(2);
    return new ReturnTypes.Aminmax(results[0], results[1]);
  }

  /**
   * {@code torch.aminmax(input, *, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.aminmax.html">PyTorch</a>
   */
  public ReturnTypes.Aminmax aminmax(Tensor input, Consumer<OpOptions.Aminmax> options) {
    Tensor[] results = Op.function(this, "torch.aminmax")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Aminmax(), options))
        .tensors(2);
    return new ReturnTypes.Aminmax(results[0], results[1]);
  }

  /**
   * {@code torch.angle(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.angle.html">PyTorch</a>
   */
  public Tensor angle(Tensor input) {
    return Op.function(this, "torch.angle").arg("input", input).tensor();
  }

  /**
   * {@code torch.any(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.any.html">PyTorch</a>
   */
  public Tensor any(Tensor input, long dim) {
    return Op.function(this, "torch.any").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.any(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.any.html">PyTorch</a>
   */
  public Tensor any(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.any")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.any(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.any.html">PyTorch</a>
   */
  public Tensor any(Tensor input, long dim, Consumer<OpOptions.Any> options) {
    return Op.function(this, "torch.any")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Any(), options))
        .tensor();
  }

  /**
   * {@code torch.any(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.any.html">PyTorch</a>
   */
  public Tensor any(Tensor input) {
    return Op.function(this, "torch.any").arg("input", input).tensor();
  }

  /**
   * {@code torch.any(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.any.html">PyTorch</a>
   */
  public Tensor any(Tensor input, long @Nullable ... dim) {
    return Op.function(this, "torch.any").arg("input", input).nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.any(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.any.html">PyTorch</a>
   */
  public Tensor any(Tensor input, long @Nullable [] dim, boolean keepdim) {
    return Op.function(this, "torch.any")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.any(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.any.html">PyTorch</a>
   */
  public Tensor any(Tensor input, Consumer<OpOptions.Any> options) {
    return Op.function(this, "torch.any")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Any(), options))
        .tensor();
  }

  /**
   * {@code torch.any(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.any.html">PyTorch</a>
   */
  public Tensor any(Tensor input, long @Nullable [] dim, Consumer<OpOptions.Any> options) {
    return Op.function(this, "torch.any")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Any(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long end) {
    return Op.function(this, "torch.arange").arg("end", end).tensor();
  }

  /**
   * {@code torch.arange(end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(double end) {
    return Op.function(this, "torch.arange").arg("end", end).tensor();
  }

  /**
   * {@code torch.arange(end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long end, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(double end, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, long end) {
    return Op.function(this, "torch.arange").arg("start", start).arg("end", end).tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(double start, double end) {
    return Op.function(this, "torch.arange").arg("start", start).arg("end", end).tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, long end, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(double start, double end, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, long end, long step) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(double start, double end, double step) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, long end, long step, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(
      double start, double end, double step, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arccos(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arccos.html">PyTorch</a>
   */
  public Tensor arccos(Tensor input) {
    return Op.function(this, "torch.arccos").arg("input", input).tensor();
  }

  /**
   * {@code torch.arccos_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arccos_.html">PyTorch</a>
   */
  public Tensor arccos_(Tensor input) {
    Op.function(this, "torch.arccos_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.arccosh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arccosh.html">PyTorch</a>
   */
  public Tensor arccosh(Tensor input) {
    return Op.function(this, "torch.arccosh").arg("input", input).tensor();
  }

  /**
   * {@code torch.arccosh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arccosh_.html">PyTorch</a>
   */
  public Tensor arccosh_(Tensor input) {
    Op.function(this, "torch.arccosh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.arcsin(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arcsin.html">PyTorch</a>
   */
  public Tensor arcsin(Tensor input) {
    return Op.function(this, "torch.arcsin").arg("input", input).tensor();
  }

  /**
   * {@code torch.arcsin_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arcsin_.html">PyTorch</a>
   */
  public Tensor arcsin_(Tensor input) {
    Op.function(this, "torch.arcsin_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.arcsinh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arcsinh.html">PyTorch</a>
   */
  public Tensor arcsinh(Tensor input) {
    return Op.function(this, "torch.arcsinh").arg("input", input).tensor();
  }

  /**
   * {@code torch.arcsinh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arcsinh_.html">PyTorch</a>
   */
  public Tensor arcsinh_(Tensor input) {
    Op.function(this, "torch.arcsinh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.arctan(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arctan.html">PyTorch</a>
   */
  public Tensor arctan(Tensor input) {
    return Op.function(this, "torch.arctan").arg("input", input).tensor();
  }

  /**
   * {@code torch.arctan2(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arctan2.html">PyTorch</a>
   */
  public Tensor arctan2(Tensor input, Tensor other) {
    return Op.function(this, "torch.arctan2").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.arctan_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arctan_.html">PyTorch</a>
   */
  public Tensor arctan_(Tensor input) {
    Op.function(this, "torch.arctan_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.arctanh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arctanh.html">PyTorch</a>
   */
  public Tensor arctanh(Tensor input) {
    return Op.function(this, "torch.arctanh").arg("input", input).tensor();
  }

  /**
   * {@code torch.arctanh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arctanh_.html">PyTorch</a>
   */
  public Tensor arctanh_(Tensor input) {
    Op.function(this, "torch.arctanh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.are_deterministic_algorithms_enabled()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.are_deterministic_algorithms_enabled.html">PyTorch</a>
   */
  public boolean areDeterministicAlgorithmsEnabled() {
    return Op.function(this, "torch.are_deterministic_algorithms_enabled").asBoolean();
  }

  /**
   * {@code torch.argmax(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmax.html">PyTorch</a>
   */
  public Tensor argmax(Tensor input) {
    return Op.function(this, "torch.argmax").arg("input", input).tensor();
  }

  /**
   * {@code torch.argmax(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmax.html">PyTorch</a>
   */
  public Tensor argmax(Tensor input, long dim) {
    return Op.function(this, "torch.argmax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.argmax(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmax.html">PyTorch</a>
   */
  public Tensor argmax(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.argmax")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.argmax(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmax.html">PyTorch</a>
   */
  public Tensor argmax(Tensor input, Consumer<OpOptions.Argmax> options) {
    return Op.function(this, "torch.argmax")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Argmax(), options))
        .tensor();
  }

  /**
   * {@code torch.argmax(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmax.html">PyTorch</a>
   */
  public Tensor argmax(Tensor input, long dim, Consumer<OpOptions.Argmax> options) {
    return Op.function(this, "torch.argmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Argmax(), options))
        .tensor();
  }

  /**
   * {@code torch.argmin(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmin.html">PyTorch</a>
   */
  public Tensor argmin(Tensor input) {
    return Op.function(this, "torch.argmin").arg("input", input).tensor();
  }

  /**
   * {@code torch.argmin(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmin.html">PyTorch</a>
   */
  public Tensor argmin(Tensor input, long dim) {
    return Op.function(this, "torch.argmin").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.argmin(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmin.html">PyTorch</a>
   */
  public Tensor argmin(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.argmin")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.argmin(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmin.html">PyTorch</a>
   */
  public Tensor argmin(Tensor input, Consumer<OpOptions.Argmin> options) {
    return Op.function(this, "torch.argmin")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Argmin(), options))
        .tensor();
  }

  /**
   * {@code torch.argmin(input, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argmin.html">PyTorch</a>
   */
  public Tensor argmin(Tensor input, long dim, Consumer<OpOptions.Argmin> options) {
    return Op.function(this, "torch.argmin")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Argmin(), options))
        .tensor();
  }

  /**
   * {@code torch.argsort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argsort.html">PyTorch</a>
   */
  public Tensor argsort(Tensor input) {
    return Op.function(this, "torch.argsort").arg("input", input).tensor();
  }

  /**
   * {@code torch.argsort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argsort.html">PyTorch</a>
   */
  public Tensor argsort(Tensor input, long dim) {
    return Op.function(this, "torch.argsort").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.argsort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argsort.html">PyTorch</a>
   */
  public Tensor argsort(Tensor input, long dim, boolean descending) {
    return Op.function(this, "torch.argsort")
        .arg("input", input)
        .arg("dim", dim)
        .arg("descending", descending)
        .tensor();
  }

  /**
   * {@code torch.argsort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argsort.html">PyTorch</a>
   */
  public Tensor argsort(Tensor input, Consumer<OpOptions.Argsort> options) {
    return Op.function(this, "torch.argsort")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Argsort(), options))
        .tensor();
  }

  /**
   * {@code torch.argsort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argsort.html">PyTorch</a>
   */
  public Tensor argsort(Tensor input, long dim, Consumer<OpOptions.Argsort> options) {
    return Op.function(this, "torch.argsort")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Argsort(), options))
        .tensor();
  }

  /**
   * {@code torch.argsort(input, *, stable, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argsort.html">PyTorch</a>
   */
  public Tensor argsort(Tensor input, boolean stable) {
    return Op.function(this, "torch.argsort")
        .arg("input", input)
        .requiredKw("stable", stable)
        .tensor();
  }

  /**
   * {@code torch.argsort(input, *, stable, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argsort.html">PyTorch</a>
   */
  public Tensor argsort(Tensor input, boolean stable, Consumer<OpOptions.Argsort> options) {
    return Op.function(this, "torch.argsort")
        .arg("input", input)
        .requiredKw("stable", stable)
        .kws(Conversions.keywords(new OpOptions.Argsort(), options))
        .tensor();
  }

  /**
   * {@code torch.argwhere(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.argwhere.html">PyTorch</a>
   */
  public Tensor argwhere(Tensor input) {
    return Op.function(this, "torch.argwhere").arg("input", input).tensor();
  }

  /**
   * {@code torch.as_strided(input, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided.html">PyTorch</a>
   */
  public Tensor asStrided(Tensor input, long[] size, long[] stride) {
    return Op.function(this, "torch.as_strided")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.as_strided(input, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided.html">PyTorch</a>
   */
  public Tensor asStrided(Tensor input, long[] size, long[] stride, long storageOffset) {
    return Op.function(this, "torch.as_strided")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .arg("storageOffset", storageOffset)
        .tensor();
  }

  /**
   * {@code torch.as_strided(input, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided.html">PyTorch</a>
   */
  public Tensor asStrided(
      Tensor input, long[] size, long[] stride, Consumer<OpOptions.AsStrided> options) {
    return Op.function(this, "torch.as_strided")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AsStrided(), options))
        .tensor();
  }

  /**
   * {@code torch.as_strided_(input, size, stride, storage_offset=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_.html">PyTorch</a>
   */
  public Tensor asStrided_(Tensor input, long[] size, long[] stride) {
    Op.function(this, "torch.as_strided_")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .run();
    return input;
  }

  /**
   * {@code torch.as_strided_(input, size, stride, storage_offset=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_.html">PyTorch</a>
   */
  public Tensor asStrided_(Tensor input, long[] size, long[] stride, long storageOffset) {
    Op.function(this, "torch.as_strided_")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .arg("storageOffset", storageOffset)
        .run();
    return input;
  }

  /**
   * {@code torch.as_strided_(input, size, stride, storage_offset=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_.html">PyTorch</a>
   */
  public Tensor asStrided_(
      Tensor input, long[] size, long[] stride, Consumer<OpOptions.AsStrided> options) {
    Op.function(this, "torch.as_strided_")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AsStrided(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.as_strided_copy(input, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_copy.html">PyTorch</a>
   */
  public Tensor asStridedCopy(Tensor input, long[] size, long[] stride) {
    return Op.function(this, "torch.as_strided_copy")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.as_strided_copy(input, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_copy.html">PyTorch</a>
   */
  public Tensor asStridedCopy(Tensor input, long[] size, long[] stride, long storageOffset) {
    return Op.function(this, "torch.as_strided_copy")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .arg("storageOffset", storageOffset)
        .tensor();
  }

  /**
   * {@code torch.as_strided_copy(input, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_copy.html">PyTorch</a>
   */
  public Tensor asStridedCopy(
      Tensor input, long[] size, long[] stride, Consumer<OpOptions.AsStridedCopy> options) {
    return Op.function(this, "torch.as_strided_copy")
        .arg("input", input)
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AsStridedCopy(), options))
        .tensor();
  }

  /**
   * {@code torch.as_strided_scatter(input, src, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_scatter.html">PyTorch</a>
   */
  public Tensor asStridedScatter(Tensor input, Tensor src, long[] size, long[] stride) {
    return Op.function(this, "torch.as_strided_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("size", size)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.as_strided_scatter(input, src, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_scatter.html">PyTorch</a>
   */
  public Tensor asStridedScatter(
      Tensor input, Tensor src, long[] size, long[] stride, long storageOffset) {
    return Op.function(this, "torch.as_strided_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("size", size)
        .arg("stride", stride)
        .arg("storageOffset", storageOffset)
        .tensor();
  }

  /**
   * {@code torch.as_strided_scatter(input, src, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.as_strided_scatter.html">PyTorch</a>
   */
  public Tensor asStridedScatter(
      Tensor input, Tensor src, long[] size, long[] stride,
      Consumer<OpOptions.AsStridedScatter> options) {
    return Op.function(this, "torch.as_strided_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AsStridedScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.asin(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.asin.html">PyTorch</a>
   */
  public Tensor asin(Tensor input) {
    return Op.function(this, "torch.asin").arg("input", input).tensor();
  }

  /**
   * {@code torch.asin_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.asin_.html">PyTorch</a>
   */
  public Tensor asin_(Tensor input) {
    Op.function(this, "torch.asin_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.asinh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.asinh.html">PyTorch</a>
   */
  public Tensor asinh(Tensor input) {
    return Op.function(this, "torch.asinh").arg("input", input).tensor();
  }

  /**
   * {@code torch.asinh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.asinh_.html">PyTorch</a>
   */
  public Tensor asinh_(Tensor input) {
    Op.function(this, "torch.asinh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.atan(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atan.html">PyTorch</a>
   */
  public Tensor atan(Tensor input) {
    return Op.function(this, "torch.atan").arg("input", input).tensor();
  }

  /**
   * {@code torch.atan2(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atan2.html">PyTorch</a>
   */
  public Tensor atan2(Tensor input, Tensor other) {
    return Op.function(this, "torch.atan2").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.atan_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atan_.html">PyTorch</a>
   */
  public Tensor atan_(Tensor input) {
    Op.function(this, "torch.atan_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.atanh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atanh.html">PyTorch</a>
   */
  public Tensor atanh(Tensor input) {
    return Op.function(this, "torch.atanh").arg("input", input).tensor();
  }

  /**
   * {@code torch.atanh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atanh_.html">PyTorch</a>
   */
  public Tensor atanh_(Tensor input) {
    Op.function(this, "torch.atanh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.atleast_1d(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_1d.html">PyTorch</a>
   */
  public Tensor atleast1d(Tensor input) {
    return Op.function(this, "torch.atleast_1d").arg("input", input).tensor();
  }

  /**
   * {@code torch.atleast_1d(tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_1d.html">PyTorch</a>
   */
  public List<Tensor> atleast1d(List<Tensor> tensors) {
    return Op.function(this, "torch.atleast_1d").arg("tensors", tensors).tensorList();
  }

  /**
   * {@code torch.atleast_1d(tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_1d.html">PyTorch</a>
   */
  public List<Tensor> atleast1d(Tensor... tensors) {
    return Op.function(this, "torch.atleast_1d").arg("tensors", tensors).tensorList();
  }

  /**
   * {@code torch.atleast_2d(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_2d.html">PyTorch</a>
   */
  public Tensor atleast2d(Tensor input) {
    return Op.function(this, "torch.atleast_2d").arg("input", input).tensor();
  }

  /**
   * {@code torch.atleast_2d(tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_2d.html">PyTorch</a>
   */
  public List<Tensor> atleast2d(List<Tensor> tensors) {
    return Op.function(this, "torch.atleast_2d").arg("tensors", tensors).tensorList();
  }

  /**
   * {@code torch.atleast_2d(tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_2d.html">PyTorch</a>
   */
  public List<Tensor> atleast2d(Tensor... tensors) {
    return Op.function(this, "torch.atleast_2d").arg("tensors", tensors).tensorList();
  }

  /**
   * {@code torch.atleast_3d(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_3d.html">PyTorch</a>
   */
  public Tensor atleast3d(Tensor input) {
    return Op.function(this, "torch.atleast_3d").arg("input", input).tensor();
  }

  /**
   * {@code torch.atleast_3d(tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_3d.html">PyTorch</a>
   */
  public List<Tensor> atleast3d(List<Tensor> tensors) {
    return Op.function(this, "torch.atleast_3d").arg("tensors", tensors).tensorList();
  }

  /**
   * {@code torch.atleast_3d(tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.atleast_3d.html">PyTorch</a>
   */
  public List<Tensor> atleast3d(Tensor... tensors) {
    return Op.function(this, "torch.atleast_3d").arg("tensors", tensors).tensorList();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(Tensor input, long kernelSize) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(Tensor input, long[] kernelSize) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(Tensor input, long kernelSize, long stride) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(
      Tensor input, long kernelSize, long stride, long padding, boolean ceilMode,
      boolean countIncludePad) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, boolean ceilMode,
      boolean countIncludePad) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("ceilMode", ceilMode)
        .arg("countIncludePad", countIncludePad)
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(Tensor input, long kernelSize, Consumer<OpOptions.AvgPool1d> options) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.AvgPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(
      Tensor input, long[] kernelSize, Consumer<OpOptions.AvgPool1d> options) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.AvgPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(
      Tensor input, long kernelSize, long stride, Consumer<OpOptions.AvgPool1d> options) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AvgPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.avg_pool1d(input, kernel_size, stride=[], padding=0, ceil_mode=False,
   * count_include_pad=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.avg_pool1d.html">PyTorch</a>
   */
  public Tensor avgPool1d(
      Tensor input, long[] kernelSize, long[] stride, Consumer<OpOptions.AvgPool1d> options) {
    return Op.function(this, "torch.avg_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AvgPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.baddbmm(input, batch1, batch2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.baddbmm.html">PyTorch</a>
   */
  public Tensor baddbmm(Tensor input, Tensor batch1, Tensor batch2) {
    return Op.function(this, "torch.baddbmm")
        .arg("input", input)
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .tensor();
  }

  /**
   * {@code torch.baddbmm(input, batch1, batch2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.baddbmm.html">PyTorch</a>
   */
  public Tensor baddbmm(
      Tensor input, Tensor batch1, Tensor batch2, Consumer<OpOptions.Baddbmm> options) {
    return Op.function(this, "torch.baddbmm")
        .arg("input", input)
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .kws(Conversions.keywords(new OpOptions.Baddbmm(), options))
        .tensor();
  }

  /**
   * {@code torch.baddbmm(input, batch1, batch2, out_dtype, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.baddbmm.html">PyTorch</a>
   */
  public Tensor baddbmm(Tensor input, Tensor batch1, Tensor batch2, DType outDtype) {
    return Op.function(this, "torch.baddbmm")
        .arg("input", input)
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .arg("outDtype", outDtype)
        .tensor();
  }

  /**
   * {@code torch.baddbmm(input, batch1, batch2, out_dtype, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.baddbmm.html">PyTorch</a>
   */
  public Tensor baddbmm(
      Tensor input, Tensor batch1, Tensor batch2, DType outDtype,
      Consumer<OpOptions.Baddbmm> options) {
    return Op.function(this, "torch.baddbmm")
        .arg("input", input)
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .arg("outDtype", outDtype)
        .kws(Conversions.keywords(new OpOptions.Baddbmm(), options))
        .tensor();
  }

  /**
   * {@code torch.bartlett_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bartlett_window.html">PyTorch</a>
   */
  public Tensor bartlettWindow(long windowLength) {
    return Op.function(this, "torch.bartlett_window").arg("windowLength", windowLength).tensor();
  }

  /**
   * {@code torch.bartlett_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bartlett_window.html">PyTorch</a>
   */
  public Tensor bartlettWindow(long windowLength, Consumer<OpOptions.BartlettWindow> options) {
    return Op.function(this, "torch.bartlett_window")
        .arg("windowLength", windowLength)
        .kws(Conversions.keywords(new OpOptions.BartlettWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.bartlett_window(window_length, periodic, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bartlett_window.html">PyTorch</a>
   */
  public Tensor bartlettWindow(long windowLength, boolean periodic) {
    return Op.function(this, "torch.bartlett_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .tensor();
  }

  /**
   * {@code torch.bartlett_window(window_length, periodic, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bartlett_window.html">PyTorch</a>
   */
  public Tensor bartlettWindow(
      long windowLength, boolean periodic, Consumer<OpOptions.BartlettWindow> options) {
    return Op.function(this, "torch.bartlett_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .kws(Conversions.keywords(new OpOptions.BartlettWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.batch_norm(input, weight, bias, running_mean, running_var, training, momentum,
   * eps, cudnn_enabled)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor batchNorm(
      Tensor input, @Nullable Tensor weight, @Nullable Tensor bias,
      @Nullable Tensor runningMean, @Nullable Tensor runningVar, boolean training,
      double momentum, double eps, boolean cudnnEnabled) {
    return Op.function(this, "torch.batch_norm")
        .arg("input", input)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .arg("training", training)
        .arg("momentum", momentum)
        .arg("eps", eps)
        .arg("cudnnEnabled", cudnnEnabled)
        .tensor();
  }

  /**
   * {@code torch.batch_norm_elemt(input, weight, bias, mean, invstd, eps)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor batchNormElemt(
      Tensor input, @Nullable Tensor weight, @Nullable Tensor bias, Tensor mean, Tensor invstd,
      double eps) {
    return Op.function(this, "torch.batch_norm_elemt")
        .arg("input", input)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("mean", mean)
        .arg("invstd", invstd)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.batch_norm_gather_stats(input, mean, invstd, running_mean, running_var,
   * momentum, eps, count)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.BatchNormGatherStats batchNormGatherStats(
      Tensor input, Tensor mean, Tensor invstd, @Nullable Tensor runningMean,
      @Nullable Tensor runningVar, double momentum, double eps, long count) {
    Tensor[] results = Op.function(this, "torch.batch_norm_gather_stats")
        .arg("input", input)
        .arg("mean", mean)
        .arg("invstd", invstd)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .arg("momentum", momentum)
        .arg("eps", eps)
        .arg("count", count)
        .tensors(2);
    return new ReturnTypes.BatchNormGatherStats(results[0], results[1]);
  }

  /**
   * {@code torch.batch_norm_gather_stats_with_counts(input, mean, invstd, running_mean,
   * running_var, momentum, eps, counts)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.BatchNormGatherStatsWithCounts batchNormGatherStatsWithCounts(
      Tensor input, Tensor mean, Tensor invstd, @Nullable Tensor runningMean,
      @Nullable Tensor runningVar, double momentum, double eps, Tensor counts) {
    Tensor[] results = Op.function(this, "torch.batch_norm_gather_stats_with_counts")
        .arg("input", input)
        .arg("mean", mean)
        .arg("invstd", invstd)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .arg("momentum", momentum)
        .arg("eps", eps)
        .arg("counts", counts)
        .tensors(2);
    return new ReturnTypes.BatchNormGatherStatsWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.batch_norm_stats(input, eps)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.BatchNormStats batchNormStats(Tensor input, double eps) {
    Tensor[] results = Op.function(this, "torch.batch_norm_stats")
        .arg("input", input)
        .arg("eps", eps)
        .tensors(2);
    return new ReturnTypes.BatchNormStats(results[0], results[1]);
  }

  /**
   * {@code torch.batch_norm_update_stats(input, running_mean, running_var, momentum)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.BatchNormUpdateStats batchNormUpdateStats(
      Tensor input, @Nullable Tensor runningMean, @Nullable Tensor runningVar, double momentum) {
    Tensor[] results = Op.function(this, "torch.batch_norm_update_stats")
        .arg("input", input)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .arg("momentum", momentum)
        .tensors(2);
    return new ReturnTypes.BatchNormUpdateStats(results[0], results[1]);
  }

  /**
   * {@code torch.bernoulli(input, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bernoulli.html">PyTorch</a>
   */
  public Tensor bernoulli(Tensor input) {
    return Op.function(this, "torch.bernoulli").arg("input", input).tensor();
  }

  /**
   * {@code torch.bernoulli(input, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bernoulli.html">PyTorch</a>
   */
  public Tensor bernoulli(Tensor input, Consumer<OpOptions.Bernoulli> options) {
    return Op.function(this, "torch.bernoulli")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Bernoulli(), options))
        .tensor();
  }

  /**
   * {@code torch.bernoulli(input, p, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bernoulli.html">PyTorch</a>
   */
  public Tensor bernoulli(Tensor input, double p) {
    return Op.function(this, "torch.bernoulli").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.bernoulli(input, p, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bernoulli.html">PyTorch</a>
   */
  public Tensor bernoulli(Tensor input, double p, Consumer<OpOptions.Bernoulli> options) {
    return Op.function(this, "torch.bernoulli")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Bernoulli(), options))
        .tensor();
  }

  /**
   * {@code torch.bilinear(input1, input2, weight, bias=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bilinear.html">PyTorch</a>
   */
  public Tensor bilinear(Tensor input1, Tensor input2, Tensor weight) {
    return Op.function(this, "torch.bilinear")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.bilinear(input1, input2, weight, bias=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bilinear.html">PyTorch</a>
   */
  public Tensor bilinear(Tensor input1, Tensor input2, Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.bilinear")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.binary_cross_entropy_with_logits(input, target, weight=None, pos_weight=None,
   * reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binaryCrossEntropyWithLogits(Tensor input, Tensor target) {
    return Op.function(this, "torch.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.binary_cross_entropy_with_logits(input, target, weight=None, pos_weight=None,
   * reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binaryCrossEntropyWithLogits(
      Tensor input, Tensor target, @Nullable Tensor weight) {
    return Op.function(this, "torch.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.binary_cross_entropy_with_logits(input, target, weight=None, pos_weight=None,
   * reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binaryCrossEntropyWithLogits(
      Tensor input, Tensor target, @Nullable Tensor weight, @Nullable Tensor posWeight) {
    return Op.function(this, "torch.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .nullable("posWeight", posWeight)
        .tensor();
  }

  /**
   * {@code torch.binary_cross_entropy_with_logits(input, target, weight=None, pos_weight=None,
   * reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binaryCrossEntropyWithLogits(
      Tensor input, Tensor target, @Nullable Tensor weight, @Nullable Tensor posWeight,
      long reduction) {
    return Op.function(this, "torch.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .nullable("posWeight", posWeight)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.binary_cross_entropy_with_logits(input, target, weight=None, pos_weight=None,
   * reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binaryCrossEntropyWithLogits(
      Tensor input, Tensor target, Consumer<OpOptions.BinaryCrossEntropyWithLogits> options) {
    return Op.function(this, "torch.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new OpOptions.BinaryCrossEntropyWithLogits(), options))
        .tensor();
  }

  /**
   * {@code torch.binary_cross_entropy_with_logits(input, target, weight=None, pos_weight=None,
   * reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binaryCrossEntropyWithLogits(
      Tensor input, Tensor target, @Nullable Tensor weight,
      Consumer<OpOptions.BinaryCrossEntropyWithLogits> options) {
    return Op.function(this, "torch.binary_cross_entropy_with_logits")
        .arg("input", input)
        .arg("target", target)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new OpOptions.BinaryCrossEntropyWithLogits(), options))
        .tensor();
  }

  /**
   * {@code torch.bincount(input, weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bincount.html">PyTorch</a>
   */
  public Tensor bincount(Tensor input) {
    return Op.function(this, "torch.bincount").arg("input", input).tensor();
  }

  /**
   * {@code torch.bincount(input, weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bincount.html">PyTorch</a>
   */
  public Tensor bincount(Tensor input, @Nullable Tensor weights) {
    return Op.function(this, "torch.bincount")
        .arg("input", input)
        .nullable("weights", weights)
        .tensor();
  }

  /**
   * {@code torch.bincount(input, weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bincount.html">PyTorch</a>
   */
  public Tensor bincount(Tensor input, @Nullable Tensor weights, long minlength) {
    return Op.function(this, "torch.bincount")
        .arg("input", input)
        .nullable("weights", weights)
        .arg("minlength", minlength)
        .tensor();
  }

  /**
   * {@code torch.bincount(input, weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bincount.html">PyTorch</a>
   */
  public Tensor bincount(Tensor input, Consumer<OpOptions.Bincount> options) {
    return Op.function(this, "torch.bincount")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Bincount(), options))
        .tensor();
  }

  /**
   * {@code torch.bincount(input, weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bincount.html">PyTorch</a>
   */
  public Tensor bincount(
      Tensor input, @Nullable Tensor weights, Consumer<OpOptions.Bincount> options) {
    return Op.function(this, "torch.bincount")
        .arg("input", input)
        .nullable("weights", weights)
        .kws(Conversions.keywords(new OpOptions.Bincount(), options))
        .tensor();
  }

  /**
   * {@code torch.binomial(count, prob, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binomial(Tensor count, Tensor prob) {
    return Op.function(this, "torch.binomial").arg("count", count).arg("prob", prob).tensor();
  }

  /**
   * {@code torch.binomial(count, prob, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binomial(Tensor count, Tensor prob, @Nullable Generator generator) {
    return Op.function(this, "torch.binomial")
        .arg("count", count)
        .arg("prob", prob)
        .nullable("generator", generator)
        .tensor();
  }

  /**
   * {@code torch.binomial(count, prob, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor binomial(Tensor count, Tensor prob, Consumer<OpOptions.Binomial> options) {
    return Op.function(this, "torch.binomial")
        .arg("count", count)
        .arg("prob", prob)
        .kws(Conversions.keywords(new OpOptions.Binomial(), options))
        .tensor();
  }

  /**
   * {@code torch.bitwise_and(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(Tensor input, long other) {
    return Op.function(this, "torch.bitwise_and").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_and(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(Tensor input, double other) {
    return Op.function(this, "torch.bitwise_and").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_and(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(Tensor input, boolean other) {
    return Op.function(this, "torch.bitwise_and").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_and(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(long input, Tensor other) {
    return Op.function(this, "torch.bitwise_and").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_and(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(double input, Tensor other) {
    return Op.function(this, "torch.bitwise_and").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_and(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(boolean input, Tensor other) {
    return Op.function(this, "torch.bitwise_and").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_and(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(Tensor input, Tensor other) {
    return Op.function(this, "torch.bitwise_and").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_left_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_left_shift.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift(Tensor input, Tensor other) {
    return Op.function(this, "torch.bitwise_left_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_left_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_left_shift.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift(Tensor input, long other) {
    return Op.function(this, "torch.bitwise_left_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_left_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_left_shift.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift(Tensor input, double other) {
    return Op.function(this, "torch.bitwise_left_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_left_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_left_shift.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift(long input, Tensor other) {
    return Op.function(this, "torch.bitwise_left_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_left_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_left_shift.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift(double input, Tensor other) {
    return Op.function(this, "torch.bitwise_left_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_not(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_not.html">PyTorch</a>
   */
  public Tensor bitwiseNot(Tensor input) {
    return Op.function(this, "torch.bitwise_not").arg("input", input).tensor();
  }

  /**
   * {@code torch.bitwise_or(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(Tensor input, long other) {
    return Op.function(this, "torch.bitwise_or").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_or(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(Tensor input, double other) {
    return Op.function(this, "torch.bitwise_or").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_or(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(Tensor input, boolean other) {
    return Op.function(this, "torch.bitwise_or").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_or(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(long input, Tensor other) {
    return Op.function(this, "torch.bitwise_or").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_or(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(double input, Tensor other) {
    return Op.function(this, "torch.bitwise_or").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_or(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(boolean input, Tensor other) {
    return Op.function(this, "torch.bitwise_or").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_or(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(Tensor input, Tensor other) {
    return Op.function(this, "torch.bitwise_or").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_right_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_right_shift.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift(Tensor input, Tensor other) {
    return Op.function(this, "torch.bitwise_right_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_right_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_right_shift.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift(Tensor input, long other) {
    return Op.function(this, "torch.bitwise_right_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_right_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_right_shift.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift(Tensor input, double other) {
    return Op.function(this, "torch.bitwise_right_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_right_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_right_shift.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift(long input, Tensor other) {
    return Op.function(this, "torch.bitwise_right_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_right_shift(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_right_shift.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift(double input, Tensor other) {
    return Op.function(this, "torch.bitwise_right_shift")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.bitwise_xor(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(Tensor input, long other) {
    return Op.function(this, "torch.bitwise_xor").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_xor(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(Tensor input, double other) {
    return Op.function(this, "torch.bitwise_xor").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_xor(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(Tensor input, boolean other) {
    return Op.function(this, "torch.bitwise_xor").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_xor(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(long input, Tensor other) {
    return Op.function(this, "torch.bitwise_xor").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_xor(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(double input, Tensor other) {
    return Op.function(this, "torch.bitwise_xor").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_xor(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(boolean input, Tensor other) {
    return Op.function(this, "torch.bitwise_xor").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.bitwise_xor(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(Tensor input, Tensor other) {
    return Op.function(this, "torch.bitwise_xor").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.blackman_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.blackman_window.html">PyTorch</a>
   */
  public Tensor blackmanWindow(long windowLength) {
    return Op.function(this, "torch.blackman_window").arg("windowLength", windowLength).tensor();
  }

  /**
   * {@code torch.blackman_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.blackman_window.html">PyTorch</a>
   */
  public Tensor blackmanWindow(long windowLength, Consumer<OpOptions.BlackmanWindow> options) {
    return Op.function(this, "torch.blackman_window")
        .arg("windowLength", windowLength)
        .kws(Conversions.keywords(new OpOptions.BlackmanWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.blackman_window(window_length, periodic, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.blackman_window.html">PyTorch</a>
   */
  public Tensor blackmanWindow(long windowLength, boolean periodic) {
    return Op.function(this, "torch.blackman_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .tensor();
  }

  /**
   * {@code torch.blackman_window(window_length, periodic, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.blackman_window.html">PyTorch</a>
   */
  public Tensor blackmanWindow(
      long windowLength, boolean periodic, Consumer<OpOptions.BlackmanWindow> options) {
    return Op.function(this, "torch.blackman_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .kws(Conversions.keywords(new OpOptions.BlackmanWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.block_diag(*tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.block_diag.html">PyTorch</a>
   */
  public Tensor blockDiag(List<Tensor> tensors) {
    return Op.function(this, "torch.block_diag")
        .with(Conversions.spread("tensors", tensors))
        .tensor();
  }

  /**
   * {@code torch.block_diag(*tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.block_diag.html">PyTorch</a>
   */
  public Tensor blockDiag(Tensor... tensors) {
    return Op.function(this, "torch.block_diag")
        .with(Conversions.spread("tensors", tensors))
        .tensor();
  }

  /**
   * {@code torch.bmm(input, mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bmm.html">PyTorch</a>
   */
  public Tensor bmm(Tensor input, Tensor mat2) {
    return Op.function(this, "torch.bmm").arg("input", input).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.bmm(input, mat2, out_dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bmm.html">PyTorch</a>
   */
  public Tensor bmm(Tensor input, Tensor mat2, DType outDtype) {
    return Op.function(this, "torch.bmm")
        .arg("input", input)
        .arg("mat2", mat2)
        .arg("outDtype", outDtype)
        .tensor();
  }

  /**
   * {@code torch.broadcast_shapes(first, second)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.broadcast_shapes.html">PyTorch</a>
   */
  public long[] broadcastShapes(long[] first, long[] second) {
    return Op.function(this, "torch.broadcast_shapes")
        .arg("first", first)
        .arg("second", second)
        .asLongArray();
  }

  /**
   * {@code torch.broadcast_tensors(*tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.broadcast_tensors.html">PyTorch</a>
   */
  public List<Tensor> broadcastTensors(List<Tensor> tensors) {
    return Op.function(this, "torch.broadcast_tensors")
        .with(Conversions.spread("tensors", tensors))
        .tensorList();
  }

  /**
   * {@code torch.broadcast_tensors(*tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.broadcast_tensors.html">PyTorch</a>
   */
  public List<Tensor> broadcastTensors(Tensor... tensors) {
    return Op.function(this, "torch.broadcast_tensors")
        .with(Conversions.spread("tensors", tensors))
        .tensorList();
  }

  /**
   * {@code torch.broadcast_to(input, size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.broadcast_to.html">PyTorch</a>
   */
  public Tensor broadcastTo(Tensor input, long... size) {
    return Op.function(this, "torch.broadcast_to").arg("input", input).arg("size", size).tensor();
  }

  /**
   * {@code torch.bucketize(input, boundaries, *, out_int32=False, right=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bucketize.html">PyTorch</a>
   */
  public Tensor bucketize(Tensor input, Tensor boundaries) {
    return Op.function(this, "torch.bucketize")
        .arg("input", input)
        .arg("boundaries", boundaries)
        .tensor();
  }

  /**
   * {@code torch.bucketize(input, boundaries, *, out_int32=False, right=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bucketize.html">PyTorch</a>
   */
  public Tensor bucketize(
      Tensor input, Tensor boundaries, Consumer<OpOptions.Bucketize> options) {
    return Op.function(this, "torch.bucketize")
        .arg("input", input)
        .arg("boundaries", boundaries)
        .kws(Conversions.keywords(new OpOptions.Bucketize(), options))
        .tensor();
  }

  /**
   * {@code torch.bucketize(input, boundaries, *, out_int32=False, right=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bucketize.html">PyTorch</a>
   */
  public Tensor bucketize(long input, Tensor boundaries) {
    return Op.function(this, "torch.bucketize")
        .arg("input", input)
        .arg("boundaries", boundaries)
        .tensor();
  }

  /**
   * {@code torch.bucketize(input, boundaries, *, out_int32=False, right=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bucketize.html">PyTorch</a>
   */
  public Tensor bucketize(double input, Tensor boundaries) {
    return Op.function(this, "torch.bucketize")
        .arg("input", input)
        .arg("boundaries", boundaries)
        .tensor();
  }

  /**
   * {@code torch.bucketize(input, boundaries, *, out_int32=False, right=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bucketize.html">PyTorch</a>
   */
  public Tensor bucketize(long input, Tensor boundaries, Consumer<OpOptions.Bucketize> options) {
    return Op.function(this, "torch.bucketize")
        .arg("input", input)
        .arg("boundaries", boundaries)
        .kws(Conversions.keywords(new OpOptions.Bucketize(), options))
        .tensor();
  }

  /**
   * {@code torch.bucketize(input, boundaries, *, out_int32=False, right=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.bucketize.html">PyTorch</a>
   */
  public Tensor bucketize(
      double input, Tensor boundaries, Consumer<OpOptions.Bucketize> options) {
    return Op.function(this, "torch.bucketize")
        .arg("input", input)
        .arg("boundaries", boundaries)
        .kws(Conversions.keywords(new OpOptions.Bucketize(), options))
        .tensor();
  }

  /**
   * {@code torch.can_cast(from_, to)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.can_cast.html">PyTorch</a>
   */
  public boolean canCast(DType from, DType to) {
    return Op.function(this, "torch.can_cast").arg("from", from).arg("to", to).asBoolean();
  }

  /**
   * {@code torch.cartesian_prod(*tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cartesian_prod.html">PyTorch</a>
   */
  public Tensor cartesianProd(List<Tensor> tensors) {
    return Op.function(this, "torch.cartesian_prod")
        .with(Conversions.spread("tensors", tensors))
        .tensor();
  }

  /**
   * {@code torch.cartesian_prod(*tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cartesian_prod.html">PyTorch</a>
   */
  public Tensor cartesianProd(Tensor... tensors) {
    return Op.function(this, "torch.cartesian_prod")
        .with(Conversions.spread("tensors", tensors))
        .tensor();
  }

  /**
   * {@code torch.cat(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cat.html">PyTorch</a>
   */
  public Tensor cat(List<Tensor> tensors) {
    return Op.function(this, "torch.cat").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.cat(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cat.html">PyTorch</a>
   */
  public Tensor cat(Tensor... tensors) {
    return Op.function(this, "torch.cat").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.cat(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cat.html">PyTorch</a>
   */
  public Tensor cat(List<Tensor> tensors, long dim) {
    return Op.function(this, "torch.cat").arg("tensors", tensors).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.cat(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cat.html">PyTorch</a>
   */
  public Tensor cat(List<Tensor> tensors, Consumer<OpOptions.Cat> options) {
    return Op.function(this, "torch.cat")
        .arg("tensors", tensors)
        .kws(Conversions.keywords(new OpOptions.Cat(), options))
        .tensor();
  }

  /**
   * {@code torch.ccol_indices_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ccolIndicesCopy(Tensor input) {
    return Op.function(this, "torch.ccol_indices_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.cdist(x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cdist.html">PyTorch</a>
   */
  public Tensor cdist(Tensor x1, Tensor x2) {
    return Op.function(this, "torch.cdist").arg("x1", x1).arg("x2", x2).tensor();
  }

  /**
   * {@code torch.cdist(x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cdist.html">PyTorch</a>
   */
  public Tensor cdist(Tensor x1, Tensor x2, double p) {
    return Op.function(this, "torch.cdist").arg("x1", x1).arg("x2", x2).arg("p", p).tensor();
  }

  /**
   * {@code torch.cdist(x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cdist.html">PyTorch</a>
   */
  public Tensor cdist(Tensor x1, Tensor x2, double p, String computeMode) {
    return Op.function(this, "torch.cdist")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .arg("computeMode", computeMode)
        .tensor();
  }

  /**
   * {@code torch.cdist(x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cdist.html">PyTorch</a>
   */
  public Tensor cdist(Tensor x1, Tensor x2, Consumer<OpOptions.Cdist> options) {
    return Op.function(this, "torch.cdist")
        .arg("x1", x1)
        .arg("x2", x2)
        .kws(Conversions.keywords(new OpOptions.Cdist(), options))
        .tensor();
  }

  /**
   * {@code torch.cdist(x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cdist.html">PyTorch</a>
   */
  public Tensor cdist(Tensor x1, Tensor x2, double p, Consumer<OpOptions.Cdist> options) {
    return Op.function(this, "torch.cdist")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Cdist(), options))
        .tensor();
  }

  /**
   * {@code torch.ceil(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ceil.html">PyTorch</a>
   */
  public Tensor ceil(Tensor input) {
    return Op.function(this, "torch.ceil").arg("input", input).tensor();
  }

  /**
   * {@code torch.ceil_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ceil_.html">PyTorch</a>
   */
  public Tensor ceil_(Tensor input) {
    Op.function(this, "torch.ceil_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.celu(input, alpha=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor celu(Tensor input) {
    return Op.function(this, "torch.celu").arg("input", input).tensor();
  }

  /**
   * {@code torch.celu(input, alpha=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor celu(Tensor input, long alpha) {
    return Op.function(this, "torch.celu").arg("input", input).arg("alpha", alpha).tensor();
  }

  /**
   * {@code torch.celu(input, alpha=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor celu(Tensor input, double alpha) {
    return Op.function(this, "torch.celu").arg("input", input).arg("alpha", alpha).tensor();
  }

  /**
   * {@code torch.celu(input, alpha=1.0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor celu(Tensor input, Consumer<OpOptions.Celu> options) {
    return Op.function(this, "torch.celu")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Celu(), options))
        .tensor();
  }

  /**
   * {@code torch.celu_(input, alpha=1.0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.celu_.html">PyTorch</a>
   */
  public Tensor celu_(Tensor input) {
    Op.function(this, "torch.celu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.celu_(input, alpha=1.0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.celu_.html">PyTorch</a>
   */
  public Tensor celu_(Tensor input, long alpha) {
    Op.function(this, "torch.celu_").arg("input", input).arg("alpha", alpha).run();
    return input;
  }

  /**
   * {@code torch.celu_(input, alpha=1.0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.celu_.html">PyTorch</a>
   */
  public Tensor celu_(Tensor input, double alpha) {
    Op.function(this, "torch.celu_").arg("input", input).arg("alpha", alpha).run();
    return input;
  }

  /**
   * {@code torch.celu_(input, alpha=1.0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.celu_.html">PyTorch</a>
   */
  public Tensor celu_(Tensor input, Consumer<OpOptions.Celu> options) {
    Op.function(this, "torch.celu_")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Celu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.chain_matmul(*matrices)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.chain_matmul.html">PyTorch</a>
   */
  public Tensor chainMatmul(List<Tensor> matrices) {
    return Op.function(this, "torch.chain_matmul")
        .with(Conversions.spread("matrices", matrices))
        .tensor();
  }

  /**
   * {@code torch.chain_matmul(*matrices)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.chain_matmul.html">PyTorch</a>
   */
  public Tensor chainMatmul(Tensor... matrices) {
    return Op.function(this, "torch.chain_matmul")
        .with(Conversions.spread("matrices", matrices))
        .tensor();
  }

  /**
   * {@code torch.channel_shuffle(input, groups)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.channel_shuffle.html">PyTorch</a>
   */
  public Tensor channelShuffle(Tensor input, long groups) {
    return Op.function(this, "torch.channel_shuffle")
        .arg("input", input)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.cholesky_inverse(input, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cholesky_inverse.html">PyTorch</a>
   */
  public Tensor choleskyInverse(Tensor input) {
    return Op.function(this, "torch.cholesky_inverse").arg("input", input).tensor();
  }

  /**
   * {@code torch.cholesky_inverse(input, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cholesky_inverse.html">PyTorch</a>
   */
  public Tensor choleskyInverse(Tensor input, boolean upper) {
    return Op.function(this, "torch.cholesky_inverse")
        .arg("input", input)
        .arg("upper", upper)
        .tensor();
  }

  /**
   * {@code torch.cholesky_inverse(input, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cholesky_inverse.html">PyTorch</a>
   */
  public Tensor choleskyInverse(Tensor input, Consumer<OpOptions.CholeskyInverse> options) {
    return Op.function(this, "torch.cholesky_inverse")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.CholeskyInverse(), options))
        .tensor();
  }

  /**
   * {@code torch.cholesky_solve(input, input2, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cholesky_solve.html">PyTorch</a>
   */
  public Tensor choleskySolve(Tensor input, Tensor input2) {
    return Op.function(this, "torch.cholesky_solve")
        .arg("input", input)
        .arg("input2", input2)
        .tensor();
  }

  /**
   * {@code torch.cholesky_solve(input, input2, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cholesky_solve.html">PyTorch</a>
   */
  public Tensor choleskySolve(Tensor input, Tensor input2, boolean upper) {
    return Op.function(this, "torch.cholesky_solve")
        .arg("input", input)
        .arg("input2", input2)
        .arg("upper", upper)
        .tensor();
  }

  /**
   * {@code torch.cholesky_solve(input, input2, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cholesky_solve.html">PyTorch</a>
   */
  public Tensor choleskySolve(
      Tensor input, Tensor input2, Consumer<OpOptions.CholeskySolve> options) {
    return Op.function(this, "torch.cholesky_solve")
        .arg("input", input)
        .arg("input2", input2)
        .kws(Conversions.keywords(new OpOptions.CholeskySolve(), options))
        .tensor();
  }

  /**
   * {@code torch.choose_qparams_optimized(input, numel, n_bins, ratio, bit_width)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.ChooseQparamsOptimized chooseQparamsOptimized(
      Tensor input, long numel, long nBins, double ratio, long bitWidth) {
    Tensor[] results = Op.function(this, "torch.choose_qparams_optimized")
        .arg("input", input)
        .arg("numel", numel)
        .arg("nBins", nBins)
        .arg("ratio", ratio)
        .arg("bitWidth", bitWidth)
        .tensors(2);
    return new ReturnTypes.ChooseQparamsOptimized(results[0], results[1]);
  }

  /**
   * {@code torch.chunk(input, chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.chunk.html">PyTorch</a>
   */
  public List<Tensor> chunk(Tensor input, long chunks) {
    return Op.function(this, "torch.chunk").arg("input", input).arg("chunks", chunks).tensorList();
  }

  /**
   * {@code torch.chunk(input, chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.chunk.html">PyTorch</a>
   */
  public List<Tensor> chunk(Tensor input, long chunks, long dim) {
    return Op.function(this, "torch.chunk")
        .arg("input", input)
        .arg("chunks", chunks)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.chunk(input, chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.chunk.html">PyTorch</a>
   */
  public List<Tensor> chunk(Tensor input, long chunks, Consumer<OpOptions.Chunk> options) {
    return Op.function(this, "torch.chunk")
        .arg("input", input)
        .arg("chunks", chunks)
        .kws(Conversions.keywords(new OpOptions.Chunk(), options))
        .tensorList();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input) {
    return Op.function(this, "torch.clamp").arg("input", input).tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, long min) {
    return Op.function(this, "torch.clamp").arg("input", input).arg("min", min).tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, double min) {
    return Op.function(this, "torch.clamp").arg("input", input).arg("min", min).tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, long min, long max) {
    return Op.function(this, "torch.clamp")
        .arg("input", input)
        .arg("min", min)
        .arg("max", max)
        .tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, double min, double max) {
    return Op.function(this, "torch.clamp")
        .arg("input", input)
        .arg("min", min)
        .arg("max", max)
        .tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, Consumer<OpOptions.Clamp> options) {
    return Op.function(this, "torch.clamp")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, long min, Consumer<OpOptions.Clamp> options) {
    return Op.function(this, "torch.clamp")
        .arg("input", input)
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, double min, Consumer<OpOptions.Clamp> options) {
    return Op.function(this, "torch.clamp")
        .arg("input", input)
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, @Nullable Tensor min) {
    return Op.function(this, "torch.clamp").arg("input", input).nullable("min", min).tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, @Nullable Tensor min, @Nullable Tensor max) {
    return Op.function(this, "torch.clamp")
        .arg("input", input)
        .nullable("min", min)
        .nullable("max", max)
        .tensor();
  }

  /**
   * {@code torch.clamp(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Tensor input, @Nullable Tensor min, Consumer<OpOptions.Clamp> options) {
    return Op.function(this, "torch.clamp")
        .arg("input", input)
        .nullable("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .tensor();
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input) {
    Op.function(this, "torch.clamp_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, long min) {
    Op.function(this, "torch.clamp_").arg("input", input).arg("min", min).run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, double min) {
    Op.function(this, "torch.clamp_").arg("input", input).arg("min", min).run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, long min, long max) {
    Op.function(this, "torch.clamp_").arg("input", input).arg("min", min).arg("max", max).run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, double min, double max) {
    Op.function(this, "torch.clamp_").arg("input", input).arg("min", min).arg("max", max).run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, Consumer<OpOptions.Clamp> options) {
    Op.function(this, "torch.clamp_")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, long min, Consumer<OpOptions.Clamp> options) {
    Op.function(this, "torch.clamp_")
        .arg("input", input)
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, double min, Consumer<OpOptions.Clamp> options) {
    Op.function(this, "torch.clamp_")
        .arg("input", input)
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, @Nullable Tensor min) {
    Op.function(this, "torch.clamp_").arg("input", input).nullable("min", min).run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, @Nullable Tensor min, @Nullable Tensor max) {
    Op.function(this, "torch.clamp_")
        .arg("input", input)
        .nullable("min", min)
        .nullable("max", max)
        .run();
    return input;
  }

  /**
   * {@code torch.clamp_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Tensor input, @Nullable Tensor min, Consumer<OpOptions.Clamp> options) {
    Op.function(this, "torch.clamp_")
        .arg("input", input)
        .nullable("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.clamp_max(input, max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_max.html">PyTorch</a>
   */
  public Tensor clampMax(Tensor input, long max) {
    return Op.function(this, "torch.clamp_max").arg("input", input).arg("max", max).tensor();
  }

  /**
   * {@code torch.clamp_max(input, max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_max.html">PyTorch</a>
   */
  public Tensor clampMax(Tensor input, double max) {
    return Op.function(this, "torch.clamp_max").arg("input", input).arg("max", max).tensor();
  }

  /**
   * {@code torch.clamp_max(input, max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_max.html">PyTorch</a>
   */
  public Tensor clampMax(Tensor input, Tensor max) {
    return Op.function(this, "torch.clamp_max").arg("input", input).arg("max", max).tensor();
  }

  /**
   * {@code torch.clamp_max_(input, max)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_max_.html">PyTorch</a>
   */
  public Tensor clampMax_(Tensor input, long max) {
    Op.function(this, "torch.clamp_max_").arg("input", input).arg("max", max).run();
    return input;
  }

  /**
   * {@code torch.clamp_max_(input, max)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_max_.html">PyTorch</a>
   */
  public Tensor clampMax_(Tensor input, double max) {
    Op.function(this, "torch.clamp_max_").arg("input", input).arg("max", max).run();
    return input;
  }

  /**
   * {@code torch.clamp_max_(input, max)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_max_.html">PyTorch</a>
   */
  public Tensor clampMax_(Tensor input, Tensor max) {
    Op.function(this, "torch.clamp_max_").arg("input", input).arg("max", max).run();
    return input;
  }

  /**
   * {@code torch.clamp_min(input, min)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_min.html">PyTorch</a>
   */
  public Tensor clampMin(Tensor input, long min) {
    return Op.function(this, "torch.clamp_min").arg("input", input).arg("min", min).tensor();
  }

  /**
   * {@code torch.clamp_min(input, min)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_min.html">PyTorch</a>
   */
  public Tensor clampMin(Tensor input, double min) {
    return Op.function(this, "torch.clamp_min").arg("input", input).arg("min", min).tensor();
  }

  /**
   * {@code torch.clamp_min(input, min)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_min.html">PyTorch</a>
   */
  public Tensor clampMin(Tensor input, Tensor min) {
    return Op.function(this, "torch.clamp_min").arg("input", input).arg("min", min).tensor();
  }

  /**
   * {@code torch.clamp_min_(input, min)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_min_.html">PyTorch</a>
   */
  public Tensor clampMin_(Tensor input, long min) {
    Op.function(this, "torch.clamp_min_").arg("input", input).arg("min", min).run();
    return input;
  }

  /**
   * {@code torch.clamp_min_(input, min)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_min_.html">PyTorch</a>
   */
  public Tensor clampMin_(Tensor input, double min) {
    Op.function(this, "torch.clamp_min_").arg("input", input).arg("min", min).run();
    return input;
  }

  /**
   * {@code torch.clamp_min_(input, min)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clamp_min_.html">PyTorch</a>
   */
  public Tensor clampMin_(Tensor input, Tensor min) {
    Op.function(this, "torch.clamp_min_").arg("input", input).arg("min", min).run();
    return input;
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input) {
    return Op.function(this, "torch.clip").arg("input", input).tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, long min) {
    return Op.function(this, "torch.clip").arg("input", input).arg("min", min).tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, double min) {
    return Op.function(this, "torch.clip").arg("input", input).arg("min", min).tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, long min, long max) {
    return Op.function(this, "torch.clip")
        .arg("input", input)
        .arg("min", min)
        .arg("max", max)
        .tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, double min, double max) {
    return Op.function(this, "torch.clip")
        .arg("input", input)
        .arg("min", min)
        .arg("max", max)
        .tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, Consumer<OpOptions.Clip> options) {
    return Op.function(this, "torch.clip")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, long min, Consumer<OpOptions.Clip> options) {
    return Op.function(this, "torch.clip")
        .arg("input", input)
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, double min, Consumer<OpOptions.Clip> options) {
    return Op.function(this, "torch.clip")
        .arg("input", input)
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, @Nullable Tensor min) {
    return Op.function(this, "torch.clip").arg("input", input).nullable("min", min).tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, @Nullable Tensor min, @Nullable Tensor max) {
    return Op.function(this, "torch.clip")
        .arg("input", input)
        .nullable("min", min)
        .nullable("max", max)
        .tensor();
  }

  /**
   * {@code torch.clip(input, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip.html">PyTorch</a>
   */
  public Tensor clip(Tensor input, @Nullable Tensor min, Consumer<OpOptions.Clip> options) {
    return Op.function(this, "torch.clip")
        .arg("input", input)
        .nullable("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .tensor();
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input) {
    Op.function(this, "torch.clip_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, long min) {
    Op.function(this, "torch.clip_").arg("input", input).arg("min", min).run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, double min) {
    Op.function(this, "torch.clip_").arg("input", input).arg("min", min).run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, long min, long max) {
    Op.function(this, "torch.clip_").arg("input", input).arg("min", min).arg("max", max).run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, double min, double max) {
    Op.function(this, "torch.clip_").arg("input", input).arg("min", min).arg("max", max).run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, Consumer<OpOptions.Clip> options) {
    Op.function(this, "torch.clip_")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, long min, Consumer<OpOptions.Clip> options) {
    Op.function(this, "torch.clip_")
        .arg("input", input)
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, double min, Consumer<OpOptions.Clip> options) {
    Op.function(this, "torch.clip_")
        .arg("input", input)
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, @Nullable Tensor min) {
    Op.function(this, "torch.clip_").arg("input", input).nullable("min", min).run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, @Nullable Tensor min, @Nullable Tensor max) {
    Op.function(this, "torch.clip_")
        .arg("input", input)
        .nullable("min", min)
        .nullable("max", max)
        .run();
    return input;
  }

  /**
   * {@code torch.clip_(input, min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Tensor input, @Nullable Tensor min, Consumer<OpOptions.Clip> options) {
    Op.function(this, "torch.clip_")
        .arg("input", input)
        .nullable("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.clone(input, *, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clone.html">PyTorch</a>
   */
  public Tensor clone(Tensor input) {
    return Op.function(this, "torch.clone").arg("input", input).tensor();
  }

  /**
   * {@code torch.clone(input, *, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.clone.html">PyTorch</a>
   */
  public Tensor clone(Tensor input, Consumer<OpOptions.Clone> options) {
    return Op.function(this, "torch.clone")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Clone(), options))
        .tensor();
  }

  /**
   * {@code torch.col_indices_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.col_indices_copy.html">PyTorch</a>
   */
  public Tensor colIndicesCopy(Tensor input) {
    return Op.function(this, "torch.col_indices_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.column_stack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.column_stack.html">PyTorch</a>
   */
  public Tensor columnStack(List<Tensor> tensors) {
    return Op.function(this, "torch.column_stack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.column_stack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.column_stack.html">PyTorch</a>
   */
  public Tensor columnStack(Tensor... tensors) {
    return Op.function(this, "torch.column_stack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.combinations(input, r=2, with_replacement=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.combinations.html">PyTorch</a>
   */
  public Tensor combinations(Tensor input) {
    return Op.function(this, "torch.combinations").arg("input", input).tensor();
  }

  /**
   * {@code torch.combinations(input, r=2, with_replacement=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.combinations.html">PyTorch</a>
   */
  public Tensor combinations(Tensor input, long r) {
    return Op.function(this, "torch.combinations").arg("input", input).arg("r", r).tensor();
  }

  /**
   * {@code torch.combinations(input, r=2, with_replacement=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.combinations.html">PyTorch</a>
   */
  public Tensor combinations(Tensor input, long r, boolean withReplacement) {
    return Op.function(this, "torch.combinations")
        .arg("input", input)
        .arg("r", r)
        .arg("withReplacement", withReplacement)
        .tensor();
  }

  /**
   * {@code torch.combinations(input, r=2, with_replacement=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.combinations.html">PyTorch</a>
   */
  public Tensor combinations(Tensor input, Consumer<OpOptions.Combinations> options) {
    return Op.function(this, "torch.combinations")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Combinations(), options))
        .tensor();
  }

  /**
   * {@code torch.combinations(input, r=2, with_replacement=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.combinations.html">PyTorch</a>
   */
  public Tensor combinations(Tensor input, long r, Consumer<OpOptions.Combinations> options) {
    return Op.function(this, "torch.combinations")
        .arg("input", input)
        .arg("r", r)
        .kws(Conversions.keywords(new OpOptions.Combinations(), options))
        .tensor();
  }

  /**
   * {@code torch.complex(real, imag)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.complex.html">PyTorch</a>
   */
  public Tensor complex(Tensor real, Tensor imag) {
    return Op.function(this, "torch.complex").arg("real", real).arg("imag", imag).tensor();
  }

  /**
   * {@code torch.concat(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.concat.html">PyTorch</a>
   */
  public Tensor concat(List<Tensor> tensors) {
    return Op.function(this, "torch.concat").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.concat(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.concat.html">PyTorch</a>
   */
  public Tensor concat(Tensor... tensors) {
    return Op.function(this, "torch.concat").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.concat(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.concat.html">PyTorch</a>
   */
  public Tensor concat(List<Tensor> tensors, long dim) {
    return Op.function(this, "torch.concat").arg("tensors", tensors).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.concat(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.concat.html">PyTorch</a>
   */
  public Tensor concat(List<Tensor> tensors, Consumer<OpOptions.Concat> options) {
    return Op.function(this, "torch.concat")
        .arg("tensors", tensors)
        .kws(Conversions.keywords(new OpOptions.Concat(), options))
        .tensor();
  }

  /**
   * {@code torch.concatenate(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.concatenate.html">PyTorch</a>
   */
  public Tensor concatenate(List<Tensor> tensors) {
    return Op.function(this, "torch.concatenate").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.concatenate(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.concatenate.html">PyTorch</a>
   */
  public Tensor concatenate(Tensor... tensors) {
    return Op.function(this, "torch.concatenate").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.concatenate(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.concatenate.html">PyTorch</a>
   */
  public Tensor concatenate(List<Tensor> tensors, long dim) {
    return Op.function(this, "torch.concatenate").arg("tensors", tensors).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.concatenate(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.concatenate.html">PyTorch</a>
   */
  public Tensor concatenate(List<Tensor> tensors, Consumer<OpOptions.Concatenate> options) {
    return Op.function(this, "torch.concatenate")
        .arg("tensors", tensors)
        .kws(Conversions.keywords(new OpOptions.Concatenate(), options))
        .tensor();
  }

  /**
   * {@code torch.conj(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conj.html">PyTorch</a>
   */
  public Tensor conj(Tensor input) {
    return Op.function(this, "torch.conj").arg("input", input).tensor();
  }

  /**
   * {@code torch.conj_physical(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conj_physical.html">PyTorch</a>
   */
  public Tensor conjPhysical(Tensor input) {
    return Op.function(this, "torch.conj_physical").arg("input", input).tensor();
  }

  /**
   * {@code torch.conj_physical_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conj_physical_.html">PyTorch</a>
   */
  public Tensor conjPhysical_(Tensor input) {
    Op.function(this, "torch.conj_physical_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.constant_pad_nd(input, pad, value=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor constantPadNd(Tensor input, long[] pad) {
    return Op.function(this, "torch.constant_pad_nd").arg("input", input).arg("pad", pad).tensor();
  }

  /**
   * {@code torch.constant_pad_nd(input, pad, value=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor constantPadNd(Tensor input, long[] pad, long value) {
    return Op.function(this, "torch.constant_pad_nd")
        .arg("input", input)
        .arg("pad", pad)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.constant_pad_nd(input, pad, value=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor constantPadNd(Tensor input, long[] pad, double value) {
    return Op.function(this, "torch.constant_pad_nd")
        .arg("input", input)
        .arg("pad", pad)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.constant_pad_nd(input, pad, value=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor constantPadNd(
      Tensor input, long[] pad, Consumer<OpOptions.ConstantPadNd> options) {
    return Op.function(this, "torch.constant_pad_nd")
        .arg("input", input)
        .arg("pad", pad)
        .kws(Conversions.keywords(new OpOptions.ConstantPadNd(), options))
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(Tensor input, Tensor weight) {
    return Op.function(this, "torch.conv1d").arg("input", input).arg("weight", weight).tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation, long groups) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation, long groups) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(Tensor input, Tensor weight, Consumer<OpOptions.Conv1d> options) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new OpOptions.Conv1d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, Consumer<OpOptions.Conv1d> options) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new OpOptions.Conv1d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation, long groups) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv1d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv1d.html">PyTorch</a>
   */
  public Tensor conv1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation, long groups) {
    return Op.function(this, "torch.conv1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(Tensor input, Tensor weight) {
    return Op.function(this, "torch.conv2d").arg("input", input).arg("weight", weight).tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation, long groups) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation, long groups) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(Tensor input, Tensor weight, Consumer<OpOptions.Conv2d> options) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new OpOptions.Conv2d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, Consumer<OpOptions.Conv2d> options) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new OpOptions.Conv2d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation, long groups) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv2d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv2d.html">PyTorch</a>
   */
  public Tensor conv2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation, long groups) {
    return Op.function(this, "torch.conv2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(Tensor input, Tensor weight) {
    return Op.function(this, "torch.conv3d").arg("input", input).arg("weight", weight).tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long dilation, long groups) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation, long groups) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(Tensor input, Tensor weight, Consumer<OpOptions.Conv3d> options) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new OpOptions.Conv3d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, Consumer<OpOptions.Conv3d> options) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new OpOptions.Conv3d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, String padding,
      long dilation, long groups) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv3d(input, weight, bias=None, stride=1, padding="valid", dilation=1,
   * groups=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv3d.html">PyTorch</a>
   */
  public Tensor conv3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, String padding,
      long[] dilation, long groups) {
    return Op.function(this, "torch.conv3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv_tbc(input, weight, bias, pad=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_tbc.html">PyTorch</a>
   */
  public Tensor convTbc(Tensor input, Tensor weight, Tensor bias) {
    return Op.function(this, "torch.conv_tbc")
        .arg("input", input)
        .arg("weight", weight)
        .arg("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.conv_tbc(input, weight, bias, pad=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_tbc.html">PyTorch</a>
   */
  public Tensor convTbc(Tensor input, Tensor weight, Tensor bias, long pad) {
    return Op.function(this, "torch.conv_tbc")
        .arg("input", input)
        .arg("weight", weight)
        .arg("bias", bias)
        .arg("pad", pad)
        .tensor();
  }

  /**
   * {@code torch.conv_tbc(input, weight, bias, pad=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_tbc.html">PyTorch</a>
   */
  public Tensor convTbc(
      Tensor input, Tensor weight, Tensor bias, Consumer<OpOptions.ConvTbc> options) {
    return Op.function(this, "torch.conv_tbc")
        .arg("input", input)
        .arg("weight", weight)
        .arg("bias", bias)
        .kws(Conversions.keywords(new OpOptions.ConvTbc(), options))
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(Tensor input, Tensor weight) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding, long groups) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding, long groups) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, Consumer<OpOptions.ConvTranspose1d> options) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new OpOptions.ConvTranspose1d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv_transpose1d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose1d.html">PyTorch</a>
   */
  public Tensor convTranspose1d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<OpOptions.ConvTranspose1d> options) {
    return Op.function(this, "torch.conv_transpose1d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new OpOptions.ConvTranspose1d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(Tensor input, Tensor weight) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding, long groups) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding, long groups) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, Consumer<OpOptions.ConvTranspose2d> options) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new OpOptions.ConvTranspose2d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose2d.html">PyTorch</a>
   */
  public Tensor convTranspose2d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<OpOptions.ConvTranspose2d> options) {
    return Op.function(this, "torch.conv_transpose2d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new OpOptions.ConvTranspose2d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(Tensor input, Tensor weight) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(Tensor input, Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(Tensor input, Tensor weight, @Nullable Tensor bias, long stride) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long stride, long padding,
      long outputPadding, long groups) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] outputPadding, long groups) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, Consumer<OpOptions.ConvTranspose3d> options) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .kws(Conversions.keywords(new OpOptions.ConvTranspose3d(), options))
        .tensor();
  }

  /**
   * {@code torch.conv_transpose3d(input, weight, bias=None, stride=1, padding=0,
   * output_padding=0, groups=1, dilation=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.conv_transpose3d.html">PyTorch</a>
   */
  public Tensor convTranspose3d(
      Tensor input, Tensor weight, @Nullable Tensor bias,
      Consumer<OpOptions.ConvTranspose3d> options) {
    return Op.function(this, "torch.conv_transpose3d")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .kws(Conversions.keywords(new OpOptions.ConvTranspose3d(), options))
        .tensor();
  }

  /**
   * {@code torch.convolution(input, weight, bias, stride, padding, dilation, transposed,
   * output_padding, groups)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor convolution(
      Tensor input, Tensor weight, @Nullable Tensor bias, long[] stride, long[] padding,
      long[] dilation, boolean transposed, long[] outputPadding, long groups) {
    return Op.function(this, "torch.convolution")
        .arg("input", input)
        .arg("weight", weight)
        .nullable("bias", bias)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("transposed", transposed)
        .arg("outputPadding", outputPadding)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.copysign(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.copysign.html">PyTorch</a>
   */
  public Tensor copysign(Tensor input, Tensor other) {
    return Op.function(this, "torch.copysign").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.copysign(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.copysign.html">PyTorch</a>
   */
  public Tensor copysign(Tensor input, long other) {
    return Op.function(this, "torch.copysign").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.copysign(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.copysign.html">PyTorch</a>
   */
  public Tensor copysign(Tensor input, double other) {
    return Op.function(this, "torch.copysign").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.corrcoef(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.corrcoef.html">PyTorch</a>
   */
  public Tensor corrcoef(Tensor input) {
    return Op.function(this, "torch.corrcoef").arg("input", input).tensor();
  }

  /**
   * {@code torch.cos(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cos.html">PyTorch</a>
   */
  public Tensor cos(Tensor input) {
    return Op.function(this, "torch.cos").arg("input", input).tensor();
  }

  /**
   * {@code torch.cos_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cos_.html">PyTorch</a>
   */
  public Tensor cos_(Tensor input) {
    Op.function(this, "torch.cos_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.cosh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cosh.html">PyTorch</a>
   */
  public Tensor cosh(Tensor input) {
    return Op.function(this, "torch.cosh").arg("input", input).tensor();
  }

  /**
   * {@code torch.cosh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cosh_.html">PyTorch</a>
   */
  public Tensor cosh_(Tensor input) {
    Op.function(this, "torch.cosh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.cosine_embedding_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor cosineEmbeddingLoss(Tensor input1, Tensor input2, Tensor target) {
    return Op.function(this, "torch.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.cosine_embedding_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor cosineEmbeddingLoss(Tensor input1, Tensor input2, Tensor target, double margin) {
    return Op.function(this, "torch.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.cosine_embedding_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor cosineEmbeddingLoss(
      Tensor input1, Tensor input2, Tensor target, double margin, long reduction) {
    return Op.function(this, "torch.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.cosine_embedding_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor cosineEmbeddingLoss(
      Tensor input1, Tensor input2, Tensor target,
      Consumer<OpOptions.CosineEmbeddingLoss> options) {
    return Op.function(this, "torch.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .kws(Conversions.keywords(new OpOptions.CosineEmbeddingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.cosine_embedding_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor cosineEmbeddingLoss(
      Tensor input1, Tensor input2, Tensor target, double margin,
      Consumer<OpOptions.CosineEmbeddingLoss> options) {
    return Op.function(this, "torch.cosine_embedding_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .kws(Conversions.keywords(new OpOptions.CosineEmbeddingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cosine_similarity.html">PyTorch</a>
   */
  public Tensor cosineSimilarity(Tensor x1, Tensor x2) {
    return Op.function(this, "torch.cosine_similarity").arg("x1", x1).arg("x2", x2).tensor();
  }

  /**
   * {@code torch.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cosine_similarity.html">PyTorch</a>
   */
  public Tensor cosineSimilarity(Tensor x1, Tensor x2, long dim) {
    return Op.function(this, "torch.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cosine_similarity.html">PyTorch</a>
   */
  public Tensor cosineSimilarity(Tensor x1, Tensor x2, long dim, double eps) {
    return Op.function(this, "torch.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("dim", dim)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cosine_similarity.html">PyTorch</a>
   */
  public Tensor cosineSimilarity(
      Tensor x1, Tensor x2, Consumer<OpOptions.CosineSimilarity> options) {
    return Op.function(this, "torch.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .kws(Conversions.keywords(new OpOptions.CosineSimilarity(), options))
        .tensor();
  }

  /**
   * {@code torch.cosine_similarity(x1, x2, dim=1, eps=1e-08)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cosine_similarity.html">PyTorch</a>
   */
  public Tensor cosineSimilarity(
      Tensor x1, Tensor x2, long dim, Consumer<OpOptions.CosineSimilarity> options) {
    return Op.function(this, "torch.cosine_similarity")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.CosineSimilarity(), options))
        .tensor();
  }

  /**
   * {@code torch.count_nonzero(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.count_nonzero.html">PyTorch</a>
   */
  public Tensor countNonzero(Tensor input, long... dim) {
    return Op.function(this, "torch.count_nonzero").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.count_nonzero(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.count_nonzero.html">PyTorch</a>
   */
  public Tensor countNonzero(Tensor input) {
    return Op.function(this, "torch.count_nonzero").arg("input", input).tensor();
  }

  /**
   * {@code torch.count_nonzero(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.count_nonzero.html">PyTorch</a>
   */
  public Tensor countNonzero(Tensor input, long dim) {
    return Op.function(this, "torch.count_nonzero").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.count_nonzero(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.count_nonzero.html">PyTorch</a>
   */
  public Tensor countNonzero(Tensor input, Consumer<OpOptions.CountNonzero> options) {
    return Op.function(this, "torch.count_nonzero")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.CountNonzero(), options))
        .tensor();
  }

  /**
   * {@code torch.cov(input, *, correction=1, fweights=None, aweights=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cov.html">PyTorch</a>
   */
  public Tensor cov(Tensor input) {
    return Op.function(this, "torch.cov").arg("input", input).tensor();
  }

  /**
   * {@code torch.cov(input, *, correction=1, fweights=None, aweights=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cov.html">PyTorch</a>
   */
  public Tensor cov(Tensor input, Consumer<OpOptions.Cov> options) {
    return Op.function(this, "torch.cov")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Cov(), options))
        .tensor();
  }

  /**
   * {@code torch.cross(input, other, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cross.html">PyTorch</a>
   */
  public Tensor cross(Tensor input, Tensor other) {
    return Op.function(this, "torch.cross").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.cross(input, other, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cross.html">PyTorch</a>
   */
  public Tensor cross(Tensor input, Tensor other, long dim) {
    return Op.function(this, "torch.cross")
        .arg("input", input)
        .arg("other", other)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.cross(input, other, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cross.html">PyTorch</a>
   */
  public Tensor cross(Tensor input, Tensor other, Consumer<OpOptions.Cross> options) {
    return Op.function(this, "torch.cross")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Cross(), options))
        .tensor();
  }

  /**
   * {@code torch.crow_indices_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.crow_indices_copy.html">PyTorch</a>
   */
  public Tensor crowIndicesCopy(Tensor input) {
    return Op.function(this, "torch.crow_indices_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths, long blank) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths, long blank,
      long reduction) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths, long blank,
      long reduction, boolean zeroInfinity) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .arg("reduction", reduction)
        .arg("zeroInfinity", zeroInfinity)
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths,
      Consumer<OpOptions.CtcLoss> options) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .kws(Conversions.keywords(new OpOptions.CtcLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, long[] inputLengths, long[] targetLengths, long blank,
      Consumer<OpOptions.CtcLoss> options) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .kws(Conversions.keywords(new OpOptions.CtcLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths, long blank) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths, long blank,
      long reduction) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths, long blank,
      long reduction, boolean zeroInfinity) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .arg("reduction", reduction)
        .arg("zeroInfinity", zeroInfinity)
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths,
      Consumer<OpOptions.CtcLoss> options) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .kws(Conversions.keywords(new OpOptions.CtcLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0,
   * reduction=1, zero_infinity=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor ctcLoss(
      Tensor logProbs, Tensor targets, Tensor inputLengths, Tensor targetLengths, long blank,
      Consumer<OpOptions.CtcLoss> options) {
    return Op.function(this, "torch.ctc_loss")
        .arg("logProbs", logProbs)
        .arg("targets", targets)
        .arg("inputLengths", inputLengths)
        .arg("targetLengths", targetLengths)
        .arg("blank", blank)
        .kws(Conversions.keywords(new OpOptions.CtcLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.cummax(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cummax.html">PyTorch</a>
   */
  public ReturnTypes.Cummax cummax(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.cummax")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Cummax(results[0], results[1]);
  }

  /**
   * {@code torch.cummin(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cummin.html">PyTorch</a>
   */
  public ReturnTypes.Cummin cummin(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.cummin")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Cummin(results[0], results[1]);
  }

  /**
   * {@code torch.cumprod(input, dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cumprod.html">PyTorch</a>
   */
  public Tensor cumprod(Tensor input, long dim) {
    return Op.function(this, "torch.cumprod").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.cumprod(input, dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cumprod.html">PyTorch</a>
   */
  public Tensor cumprod(Tensor input, long dim, Consumer<OpOptions.Cumprod> options) {
    return Op.function(this, "torch.cumprod")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Cumprod(), options))
        .tensor();
  }

  /**
   * {@code torch.cumsum(input, dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cumsum.html">PyTorch</a>
   */
  public Tensor cumsum(Tensor input, long dim) {
    return Op.function(this, "torch.cumsum").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.cumsum(input, dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cumsum.html">PyTorch</a>
   */
  public Tensor cumsum(Tensor input, long dim, Consumer<OpOptions.Cumsum> options) {
    return Op.function(this, "torch.cumsum")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Cumsum(), options))
        .tensor();
  }

  /**
   * {@code torch.cumulative_trapezoid(y, x, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cumulative_trapezoid.html">PyTorch</a>
   */
  public Tensor cumulativeTrapezoid(Tensor y, Tensor x) {
    return Op.function(this, "torch.cumulative_trapezoid").arg("y", y).arg("x", x).tensor();
  }

  /**
   * {@code torch.cumulative_trapezoid(y, x, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cumulative_trapezoid.html">PyTorch</a>
   */
  public Tensor cumulativeTrapezoid(
      Tensor y, Tensor x, Consumer<OpOptions.CumulativeTrapezoid> options) {
    return Op.function(this, "torch.cumulative_trapezoid")
        .arg("y", y)
        .arg("x", x)
        .kws(Conversions.keywords(new OpOptions.CumulativeTrapezoid(), options))
        .tensor();
  }

  /**
   * {@code torch.cumulative_trapezoid(y, *, dx=1, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cumulative_trapezoid.html">PyTorch</a>
   */
  public Tensor cumulativeTrapezoid(Tensor y) {
    return Op.function(this, "torch.cumulative_trapezoid").arg("y", y).tensor();
  }

  /**
   * {@code torch.cumulative_trapezoid(y, *, dx=1, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.cumulative_trapezoid.html">PyTorch</a>
   */
  public Tensor cumulativeTrapezoid(Tensor y, Consumer<OpOptions.CumulativeTrapezoid> options) {
    return Op.function(this, "torch.cumulative_trapezoid")
        .arg("y", y)
        .kws(Conversions.keywords(new OpOptions.CumulativeTrapezoid(), options))
        .tensor();
  }

  /**
   * {@code torch.deg2rad(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.deg2rad.html">PyTorch</a>
   */
  public Tensor deg2rad(Tensor input) {
    return Op.function(this, "torch.deg2rad").arg("input", input).tensor();
  }

  /**
   * {@code torch.deg2rad_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.deg2rad_.html">PyTorch</a>
   */
  public Tensor deg2rad_(Tensor input) {
    Op.function(this, "torch.deg2rad_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.dequantize(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dequantize.html">PyTorch</a>
   */
  public Tensor dequantize(Tensor input) {
    return Op.function(this, "torch.dequantize").arg("input", input).tensor();
  }

  /**
   * {@code torch.dequantize(tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dequantize.html">PyTorch</a>
   */
  public List<Tensor> dequantize(List<Tensor> tensors) {
    return Op.function(this, "torch.dequantize").arg("tensors", tensors).tensorList();
  }

  /**
   * {@code torch.dequantize(tensors)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dequantize.html">PyTorch</a>
   */
  public List<Tensor> dequantize(Tensor... tensors) {
    return Op.function(this, "torch.dequantize").arg("tensors", tensors).tensorList();
  }

  /**
   * {@code torch.det(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.det.html">PyTorch</a>
   */
  public Tensor det(Tensor input) {
    return Op.function(this, "torch.det").arg("input", input).tensor();
  }

  /**
   * {@code torch.detach(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor detach(Tensor input) {
    return Op.function(this, "torch.detach").arg("input", input).tensor();
  }

  /**
   * {@code torch.detach_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.detach_.html">PyTorch</a>
   */
  public Tensor detach_(Tensor input) {
    Op.function(this, "torch.detach_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.detach_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.detach_copy.html">PyTorch</a>
   */
  public Tensor detachCopy(Tensor input) {
    return Op.function(this, "torch.detach_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.diag(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag.html">PyTorch</a>
   */
  public Tensor diag(Tensor input) {
    return Op.function(this, "torch.diag").arg("input", input).tensor();
  }

  /**
   * {@code torch.diag(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag.html">PyTorch</a>
   */
  public Tensor diag(Tensor input, long diagonal) {
    return Op.function(this, "torch.diag").arg("input", input).arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.diag(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag.html">PyTorch</a>
   */
  public Tensor diag(Tensor input, Consumer<OpOptions.Diag> options) {
    return Op.function(this, "torch.diag")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Diag(), options))
        .tensor();
  }

  /**
   * {@code torch.diag_embed(input, offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(Tensor input) {
    return Op.function(this, "torch.diag_embed").arg("input", input).tensor();
  }

  /**
   * {@code torch.diag_embed(input, offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(Tensor input, long offset) {
    return Op.function(this, "torch.diag_embed").arg("input", input).arg("offset", offset).tensor();
  }

  /**
   * {@code torch.diag_embed(input, offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(Tensor input, long offset, long dim1) {
    return Op.function(this, "torch.diag_embed")
        .arg("input", input)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .tensor();
  }

  /**
   * {@code torch.diag_embed(input, offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(Tensor input, long offset, long dim1, long dim2) {
    return Op.function(this, "torch.diag_embed")
        .arg("input", input)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .arg("dim2", dim2)
        .tensor();
  }

  /**
   * {@code torch.diag_embed(input, offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(Tensor input, Consumer<OpOptions.DiagEmbed> options) {
    return Op.function(this, "torch.diag_embed")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.DiagEmbed(), options))
        .tensor();
  }

  /**
   * {@code torch.diag_embed(input, offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(Tensor input, long offset, Consumer<OpOptions.DiagEmbed> options) {
    return Op.function(this, "torch.diag_embed")
        .arg("input", input)
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.DiagEmbed(), options))
        .tensor();
  }

  /**
   * {@code torch.diagflat(input, offset=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagflat.html">PyTorch</a>
   */
  public Tensor diagflat(Tensor input) {
    return Op.function(this, "torch.diagflat").arg("input", input).tensor();
  }

  /**
   * {@code torch.diagflat(input, offset=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagflat.html">PyTorch</a>
   */
  public Tensor diagflat(Tensor input, long offset) {
    return Op.function(this, "torch.diagflat").arg("input", input).arg("offset", offset).tensor();
  }

  /**
   * {@code torch.diagflat(input, offset=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagflat.html">PyTorch</a>
   */
  public Tensor diagflat(Tensor input, Consumer<OpOptions.Diagflat> options) {
    return Op.function(this, "torch.diagflat")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Diagflat(), options))
        .tensor();
  }

  /**
   * {@code torch.diagonal(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Tensor input) {
    return Op.function(this, "torch.diagonal").arg("input", input).tensor();
  }

  /**
   * {@code torch.diagonal(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Tensor input, long offset) {
    return Op.function(this, "torch.diagonal").arg("input", input).arg("offset", offset).tensor();
  }

  /**
   * {@code torch.diagonal(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Tensor input, long offset, long dim1) {
    return Op.function(this, "torch.diagonal")
        .arg("input", input)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .tensor();
  }

  /**
   * {@code torch.diagonal(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Tensor input, long offset, long dim1, long dim2) {
    return Op.function(this, "torch.diagonal")
        .arg("input", input)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .arg("dim2", dim2)
        .tensor();
  }

  /**
   * {@code torch.diagonal(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Tensor input, Consumer<OpOptions.Diagonal> options) {
    return Op.function(this, "torch.diagonal")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Diagonal(), options))
        .tensor();
  }

  /**
   * {@code torch.diagonal(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Tensor input, long offset, Consumer<OpOptions.Diagonal> options) {
    return Op.function(this, "torch.diagonal")
        .arg("input", input)
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.Diagonal(), options))
        .tensor();
  }

  /**
   * {@code torch.diagonal_copy(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_copy.html">PyTorch</a>
   */
  public Tensor diagonalCopy(Tensor input) {
    return Op.function(this, "torch.diagonal_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.diagonal_copy(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_copy.html">PyTorch</a>
   */
  public Tensor diagonalCopy(Tensor input, long offset) {
    return Op.function(this, "torch.diagonal_copy")
        .arg("input", input)
        .arg("offset", offset)
        .tensor();
  }

  /**
   * {@code torch.diagonal_copy(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_copy.html">PyTorch</a>
   */
  public Tensor diagonalCopy(Tensor input, long offset, long dim1) {
    return Op.function(this, "torch.diagonal_copy")
        .arg("input", input)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .tensor();
  }

  /**
   * {@code torch.diagonal_copy(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_copy.html">PyTorch</a>
   */
  public Tensor diagonalCopy(Tensor input, long offset, long dim1, long dim2) {
    return Op.function(this, "torch.diagonal_copy")
        .arg("input", input)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .arg("dim2", dim2)
        .tensor();
  }

  /**
   * {@code torch.diagonal_copy(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_copy.html">PyTorch</a>
   */
  public Tensor diagonalCopy(Tensor input, Consumer<OpOptions.DiagonalCopy> options) {
    return Op.function(this, "torch.diagonal_copy")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.DiagonalCopy(), options))
        .tensor();
  }

  /**
   * {@code torch.diagonal_copy(input, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_copy.html">PyTorch</a>
   */
  public Tensor diagonalCopy(
      Tensor input, long offset, Consumer<OpOptions.DiagonalCopy> options) {
    return Op.function(this, "torch.diagonal_copy")
        .arg("input", input)
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.DiagonalCopy(), options))
        .tensor();
  }

  /**
   * {@code torch.diagonal_scatter(input, src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor input, Tensor src) {
    return Op.function(this, "torch.diagonal_scatter").arg("input", input).arg("src", src).tensor();
  }

  /**
   * {@code torch.diagonal_scatter(input, src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor input, Tensor src, long offset) {
    return Op.function(this, "torch.diagonal_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("offset", offset)
        .tensor();
  }

  /**
   * {@code torch.diagonal_scatter(input, src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor input, Tensor src, long offset, long dim1) {
    return Op.function(this, "torch.diagonal_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .tensor();
  }

  /**
   * {@code torch.diagonal_scatter(input, src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor input, Tensor src, long offset, long dim1, long dim2) {
    return Op.function(this, "torch.diagonal_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .arg("dim2", dim2)
        .tensor();
  }

  /**
   * {@code torch.diagonal_scatter(input, src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(
      Tensor input, Tensor src, Consumer<OpOptions.DiagonalScatter> options) {
    return Op.function(this, "torch.diagonal_scatter")
        .arg("input", input)
        .arg("src", src)
        .kws(Conversions.keywords(new OpOptions.DiagonalScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.diagonal_scatter(input, src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(
      Tensor input, Tensor src, long offset, Consumer<OpOptions.DiagonalScatter> options) {
    return Op.function(this, "torch.diagonal_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.DiagonalScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.diff(input, n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diff.html">PyTorch</a>
   */
  public Tensor diff(Tensor input) {
    return Op.function(this, "torch.diff").arg("input", input).tensor();
  }

  /**
   * {@code torch.diff(input, n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diff.html">PyTorch</a>
   */
  public Tensor diff(Tensor input, long n) {
    return Op.function(this, "torch.diff").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.diff(input, n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diff.html">PyTorch</a>
   */
  public Tensor diff(Tensor input, long n, long dim) {
    return Op.function(this, "torch.diff").arg("input", input).arg("n", n).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.diff(input, n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diff.html">PyTorch</a>
   */
  public Tensor diff(Tensor input, long n, long dim, @Nullable Tensor prepend) {
    return Op.function(this, "torch.diff")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .nullable("prepend", prepend)
        .tensor();
  }

  /**
   * {@code torch.diff(input, n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diff.html">PyTorch</a>
   */
  public Tensor diff(
      Tensor input, long n, long dim, @Nullable Tensor prepend, @Nullable Tensor append) {
    return Op.function(this, "torch.diff")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .nullable("prepend", prepend)
        .nullable("append", append)
        .tensor();
  }

  /**
   * {@code torch.diff(input, n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diff.html">PyTorch</a>
   */
  public Tensor diff(Tensor input, Consumer<OpOptions.Diff> options) {
    return Op.function(this, "torch.diff")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Diff(), options))
        .tensor();
  }

  /**
   * {@code torch.diff(input, n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.diff.html">PyTorch</a>
   */
  public Tensor diff(Tensor input, long n, Consumer<OpOptions.Diff> options) {
    return Op.function(this, "torch.diff")
        .arg("input", input)
        .arg("n", n)
        .kws(Conversions.keywords(new OpOptions.Diff(), options))
        .tensor();
  }

  /**
   * {@code torch.digamma(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.digamma.html">PyTorch</a>
   */
  public Tensor digamma(Tensor input) {
    return Op.function(this, "torch.digamma").arg("input", input).tensor();
  }

  /**
   * {@code torch.dist(input, other, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dist.html">PyTorch</a>
   */
  public Tensor dist(Tensor input, Tensor other) {
    return Op.function(this, "torch.dist").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.dist(input, other, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dist.html">PyTorch</a>
   */
  public Tensor dist(Tensor input, Tensor other, long p) {
    return Op.function(this, "torch.dist")
        .arg("input", input)
        .arg("other", other)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.dist(input, other, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dist.html">PyTorch</a>
   */
  public Tensor dist(Tensor input, Tensor other, double p) {
    return Op.function(this, "torch.dist")
        .arg("input", input)
        .arg("other", other)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.dist(input, other, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dist.html">PyTorch</a>
   */
  public Tensor dist(Tensor input, Tensor other, Consumer<OpOptions.Dist> options) {
    return Op.function(this, "torch.dist")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Dist(), options))
        .tensor();
  }

  /**
   * {@code torch.div(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, Tensor other) {
    return Op.function(this, "torch.div").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.div(input, other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, Tensor other, Consumer<OpOptions.Div> options) {
    return Op.function(this, "torch.div")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.div(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, long other) {
    return Op.function(this, "torch.div").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.div(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, double other) {
    return Op.function(this, "torch.div").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.div(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, Complex other) {
    return Op.function(this, "torch.div").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.div(input, other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, long other, Consumer<OpOptions.Div> options) {
    return Op.function(this, "torch.div")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.div(input, other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, double other, Consumer<OpOptions.Div> options) {
    return Op.function(this, "torch.div")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.div(input, other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, Complex other, Consumer<OpOptions.Div> options) {
    return Op.function(this, "torch.div")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.divide.html">PyTorch</a>
   */
  public Tensor divide(Tensor input, Tensor other) {
    return Op.function(this, "torch.divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.divide.html">PyTorch</a>
   */
  public Tensor divide(Tensor input, long other) {
    return Op.function(this, "torch.divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.divide.html">PyTorch</a>
   */
  public Tensor divide(Tensor input, double other) {
    return Op.function(this, "torch.divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.divide(input, other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.divide.html">PyTorch</a>
   */
  public Tensor divide(Tensor input, Tensor other, Consumer<OpOptions.Divide> options) {
    return Op.function(this, "torch.divide")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .tensor();
  }

  /**
   * {@code torch.divide(input, other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.divide.html">PyTorch</a>
   */
  public Tensor divide(Tensor input, long other, Consumer<OpOptions.Divide> options) {
    return Op.function(this, "torch.divide")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .tensor();
  }

  /**
   * {@code torch.divide(input, other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.divide.html">PyTorch</a>
   */
  public Tensor divide(Tensor input, double other, Consumer<OpOptions.Divide> options) {
    return Op.function(this, "torch.divide")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .tensor();
  }

  /**
   * {@code torch.dot(input, tensor)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dot.html">PyTorch</a>
   */
  public Tensor dot(Tensor input, Tensor tensor) {
    return Op.function(this, "torch.dot").arg("input", input).arg("tensor", tensor).tensor();
  }

  /**
   * {@code torch.dropout(input, p, train)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor dropout(Tensor input, double p, boolean train) {
    return Op.function(this, "torch.dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("train", train)
        .tensor();
  }

  /**
   * {@code torch.dropout_(input, p, train)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor dropout_(Tensor input, double p, boolean train) {
    Op.function(this, "torch.dropout_").arg("input", input).arg("p", p).arg("train", train).run();
    return input;
  }

  /**
   * {@code torch.dsmm(input, mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor dsmm(Tensor input, Tensor mat2) {
    return Op.function(this, "torch.dsmm").arg("input", input).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.dsmm(input, mat2, out_dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor dsmm(Tensor input, Tensor mat2, DType outDtype) {
    return Op.function(this, "torch.dsmm")
        .arg("input", input)
        .arg("mat2", mat2)
        .arg("outDtype", outDtype)
        .tensor();
  }

  /**
   * {@code torch.dsplit(input, sections)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dsplit.html">PyTorch</a>
   */
  public List<Tensor> dsplit(Tensor input, long sections) {
    return Op.function(this, "torch.dsplit")
        .arg("input", input)
        .arg("sections", sections)
        .tensorList();
  }

  /**
   * {@code torch.dsplit(input, indices)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dsplit.html">PyTorch</a>
   */
  public List<Tensor> dsplit(Tensor input, long... indices) {
    return Op.function(this, "torch.dsplit")
        .arg("input", input)
        .arg("indices", indices)
        .tensorList();
  }

  /**
   * {@code torch.dstack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dstack.html">PyTorch</a>
   */
  public Tensor dstack(List<Tensor> tensors) {
    return Op.function(this, "torch.dstack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.dstack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.dstack.html">PyTorch</a>
   */
  public Tensor dstack(Tensor... tensors) {
    return Op.function(this, "torch.dstack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.einsum(equation, *operands)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.einsum.html">PyTorch</a>
   */
  public Tensor einsum(String equation, List<Tensor> operands) {
    return Op.function(this, "torch.einsum")
        .arg("equation", equation)
        .with(Conversions.spread("operands", operands))
        .tensor();
  }

  /**
   * {@code torch.einsum(equation, *operands)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.einsum.html">PyTorch</a>
   */
  public Tensor einsum(String equation, Tensor... operands) {
    return Op.function(this, "torch.einsum")
        .arg("equation", equation)
        .with(Conversions.spread("operands", operands))
        .tensor();
  }

  /**
   * {@code torch.embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False,
   * sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor embedding(Tensor weight, Tensor indices) {
    return Op.function(this, "torch.embedding")
        .arg("weight", weight)
        .arg("indices", indices)
        .tensor();
  }

  /**
   * {@code torch.embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False,
   * sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor embedding(Tensor weight, Tensor indices, long paddingIdx) {
    return Op.function(this, "torch.embedding")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("paddingIdx", paddingIdx)
        .tensor();
  }

  /**
   * {@code torch.embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False,
   * sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor embedding(
      Tensor weight, Tensor indices, long paddingIdx, boolean scaleGradByFreq) {
    return Op.function(this, "torch.embedding")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("paddingIdx", paddingIdx)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .tensor();
  }

  /**
   * {@code torch.embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False,
   * sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor embedding(
      Tensor weight, Tensor indices, long paddingIdx, boolean scaleGradByFreq, boolean sparse) {
    return Op.function(this, "torch.embedding")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("paddingIdx", paddingIdx)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .arg("sparse", sparse)
        .tensor();
  }

  /**
   * {@code torch.embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False,
   * sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor embedding(Tensor weight, Tensor indices, Consumer<OpOptions.Embedding> options) {
    return Op.function(this, "torch.embedding")
        .arg("weight", weight)
        .arg("indices", indices)
        .kws(Conversions.keywords(new OpOptions.Embedding(), options))
        .tensor();
  }

  /**
   * {@code torch.embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False,
   * sparse=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor embedding(
      Tensor weight, Tensor indices, long paddingIdx, Consumer<OpOptions.Embedding> options) {
    return Op.function(this, "torch.embedding")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("paddingIdx", paddingIdx)
        .kws(Conversions.keywords(new OpOptions.Embedding(), options))
        .tensor();
  }

  /**
   * {@code torch.embedding_bag(weight, indices, offsets, scale_grad_by_freq=False, mode=0,
   * sparse=False, per_sample_weights=None, include_last_offset=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.EmbeddingBag embeddingBag(Tensor weight, Tensor indices, Tensor offsets) {
    Tensor[] results = Op.function(this, "torch.embedding_bag")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("offsets", offsets)
        .tensors(4);
    return new ReturnTypes.EmbeddingBag(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.embedding_bag(weight, indices, offsets, scale_grad_by_freq=False, mode=0,
   * sparse=False, per_sample_weights=None, include_last_offset=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.EmbeddingBag embeddingBag(
      Tensor weight, Tensor indices, Tensor offsets, boolean scaleGradByFreq) {
    Tensor[] results = Op.function(this, "torch.embedding_bag")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("offsets", offsets)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .tensors(4);
    return new ReturnTypes.EmbeddingBag(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.embedding_bag(weight, indices, offsets, scale_grad_by_freq=False, mode=0,
   * sparse=False, per_sample_weights=None, include_last_offset=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.EmbeddingBag embeddingBag(
      Tensor weight, Tensor indices, Tensor offsets, boolean scaleGradByFreq, long mode) {
    Tensor[] results = Op.function(this, "torch.embedding_bag")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("offsets", offsets)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .arg("mode", mode)
        .tensors(4);
    return new ReturnTypes.EmbeddingBag(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.embedding_bag(weight, indices, offsets, scale_grad_by_freq=False, mode=0,
   * sparse=False, per_sample_weights=None, include_last_offset=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.EmbeddingBag embeddingBag(
      Tensor weight, Tensor indices, Tensor offsets, boolean scaleGradByFreq, long mode,
      boolean sparse) {
    Tensor[] results = Op.function(this, "torch.embedding_bag")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("offsets", offsets)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .arg("mode", mode)
        .arg("sparse", sparse)
        .tensors(4);
    return new ReturnTypes.EmbeddingBag(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.embedding_bag(weight, indices, offsets, scale_grad_by_freq=False, mode=0,
   * sparse=False, per_sample_weights=None, include_last_offset=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.EmbeddingBag embeddingBag(
      Tensor weight, Tensor indices, Tensor offsets, boolean scaleGradByFreq, long mode,
      boolean sparse, @Nullable Tensor perSampleWeights) {
    Tensor[] results = Op.function(this, "torch.embedding_bag")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("offsets", offsets)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .arg("mode", mode)
        .arg("sparse", sparse)
        .nullable("perSampleWeights", perSampleWeights)
        .tensors(4);
    return new ReturnTypes.EmbeddingBag(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.embedding_bag(weight, indices, offsets, scale_grad_by_freq=False, mode=0,
   * sparse=False, per_sample_weights=None, include_last_offset=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.EmbeddingBag embeddingBag(
      Tensor weight, Tensor indices, Tensor offsets, boolean scaleGradByFreq, long mode,
      boolean sparse, @Nullable Tensor perSampleWeights, boolean includeLastOffset) {
    Tensor[] results = Op.function(this, "torch.embedding_bag")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("offsets", offsets)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .arg("mode", mode)
        .arg("sparse", sparse)
        .nullable("perSampleWeights", perSampleWeights)
        .arg("includeLastOffset", includeLastOffset)
        .tensors(4);
    return new ReturnTypes.EmbeddingBag(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.embedding_bag(weight, indices, offsets, scale_grad_by_freq=False, mode=0,
   * sparse=False, per_sample_weights=None, include_last_offset=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.EmbeddingBag embeddingBag(
      Tensor weight, Tensor indices, Tensor offsets, Consumer<OpOptions.EmbeddingBag> options) {
    Tensor[] results = Op.function(this, "torch.embedding_bag")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("offsets", offsets)
        .kws(Conversions.keywords(new OpOptions.EmbeddingBag(), options))
        .tensors(4);
    return new ReturnTypes.EmbeddingBag(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.embedding_bag(weight, indices, offsets, scale_grad_by_freq, mode, sparse,
   * per_sample_weights, include_last_offset, padding_idx)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.EmbeddingBag embeddingBag(
      Tensor weight, Tensor indices, Tensor offsets, boolean scaleGradByFreq, long mode,
      boolean sparse, @Nullable Tensor perSampleWeights, boolean includeLastOffset,
      long paddingIdx) {
    Tensor[] results = Op.function(this, "torch.embedding_bag")
        .arg("weight", weight)
        .arg("indices", indices)
        .arg("offsets", offsets)
        .arg("scaleGradByFreq", scaleGradByFreq)
        .arg("mode", mode)
        .arg("sparse", sparse)
        .nullable("perSampleWeights", perSampleWeights)
        .arg("includeLastOffset", includeLastOffset)
        .arg("paddingIdx", paddingIdx)
        .tensors(4);
    return new ReturnTypes.EmbeddingBag(results[0], results[1], results[2], results[3]);
  }

  /**
   * {@code torch.embedding_renorm_(input, indices, max_norm, norm_type)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor embeddingRenorm_(Tensor input, Tensor indices, double maxNorm, double normType) {
    Op.function(this, "torch.embedding_renorm_")
        .arg("input", input)
        .arg("indices", indices)
        .arg("maxNorm", maxNorm)
        .arg("normType", normType)
        .run();
    return input;
  }

  /**
   * {@code torch.empty(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty.html">PyTorch</a>
   */
  public Tensor empty(long... size) {
    return Op.function(this, "torch.empty").arg("size", size).tensor();
  }

  /**
   * {@code torch.empty(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty.html">PyTorch</a>
   */
  public Tensor empty(long[] size, Consumer<OpOptions.Empty> options) {
    return Op.function(this, "torch.empty")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Empty(), options))
        .tensor();
  }

  /**
   * {@code torch.empty(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty.html">PyTorch</a>
   */
  public Tensor empty(long size, Consumer<OpOptions.Empty> options) {
    return Op.function(this, "torch.empty")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Empty(), options))
        .tensor();
  }

  /**
   * {@code torch.empty(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty.html">PyTorch</a>
   */
  public Tensor empty(long size0, long size1, Consumer<OpOptions.Empty> options) {
    return Op.function(this, "torch.empty")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.Empty(), options))
        .tensor();
  }

  /**
   * {@code torch.empty(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty.html">PyTorch</a>
   */
  public Tensor empty(long size0, long size1, long size2, Consumer<OpOptions.Empty> options) {
    return Op.function(this, "torch.empty")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.Empty(), options))
        .tensor();
  }

  /**
   * {@code torch.empty(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty.html">PyTorch</a>
   */
  public Tensor empty(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.Empty> options) {
    return Op.function(this, "torch.empty")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.Empty(), options))
        .tensor();
  }

  /**
   * {@code torch.empty_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty_like.html">PyTorch</a>
   */
  public Tensor emptyLike(Tensor input) {
    return Op.function(this, "torch.empty_like").arg("input", input).tensor();
  }

  /**
   * {@code torch.empty_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty_like.html">PyTorch</a>
   */
  public Tensor emptyLike(Tensor input, Consumer<OpOptions.EmptyLike> options) {
    return Op.function(this, "torch.empty_like")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.EmptyLike(), options))
        .tensor();
  }

  /**
   * {@code torch.empty_permuted(size, physical_layout, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty_permuted.html">PyTorch</a>
   */
  public Tensor emptyPermuted(long[] size, long[] physicalLayout) {
    return Op.function(this, "torch.empty_permuted")
        .arg("size", size)
        .arg("physicalLayout", physicalLayout)
        .tensor();
  }

  /**
   * {@code torch.empty_permuted(size, physical_layout, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty_permuted.html">PyTorch</a>
   */
  public Tensor emptyPermuted(
      long[] size, long[] physicalLayout, Consumer<OpOptions.EmptyPermuted> options) {
    return Op.function(this, "torch.empty_permuted")
        .arg("size", size)
        .arg("physicalLayout", physicalLayout)
        .kws(Conversions.keywords(new OpOptions.EmptyPermuted(), options))
        .tensor();
  }

  /**
   * {@code torch.empty_quantized(size, qtensor, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor emptyQuantized(long[] size, Tensor qtensor) {
    return Op.function(this, "torch.empty_quantized")
        .arg("size", size)
        .arg("qtensor", qtensor)
        .tensor();
  }

  /**
   * {@code torch.empty_quantized(size, qtensor, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor emptyQuantized(
      long[] size, Tensor qtensor, Consumer<OpOptions.EmptyQuantized> options) {
    return Op.function(this, "torch.empty_quantized")
        .arg("size", size)
        .arg("qtensor", qtensor)
        .kws(Conversions.keywords(new OpOptions.EmptyQuantized(), options))
        .tensor();
  }

  /**
   * {@code torch.empty_strided(size, stride, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty_strided.html">PyTorch</a>
   */
  public Tensor emptyStrided(long[] size, long[] stride) {
    return Op.function(this, "torch.empty_strided")
        .arg("size", size)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.empty_strided(size, stride, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty_strided.html">PyTorch</a>
   */
  public Tensor emptyStrided(
      long[] size, long[] stride, Consumer<OpOptions.EmptyStrided> options) {
    return Op.function(this, "torch.empty_strided")
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.EmptyStrided(), options))
        .tensor();
  }

  /**
   * {@code torch.eq(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eq.html">PyTorch</a>
   */
  public Tensor eq(Tensor input, long other) {
    return Op.function(this, "torch.eq").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.eq(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eq.html">PyTorch</a>
   */
  public Tensor eq(Tensor input, double other) {
    return Op.function(this, "torch.eq").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.eq(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eq.html">PyTorch</a>
   */
  public Tensor eq(Tensor input, boolean other) {
    return Op.function(this, "torch.eq").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.eq(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eq.html">PyTorch</a>
   */
  public Tensor eq(Tensor input, Complex other) {
    return Op.function(this, "torch.eq").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.eq(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eq.html">PyTorch</a>
   */
  public Tensor eq(Tensor input, Tensor other) {
    return Op.function(this, "torch.eq").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.equal(input, other)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.equal.html">PyTorch</a>
   */
  public boolean equal(Tensor input, Tensor other) {
    return Op.function(this, "torch.equal").arg("input", input).arg("other", other).asBoolean();
  }

  /**
   * {@code torch.erf(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.erf.html">PyTorch</a>
   */
  public Tensor erf(Tensor input) {
    return Op.function(this, "torch.erf").arg("input", input).tensor();
  }

  /**
   * {@code torch.erf_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.erf_.html">PyTorch</a>
   */
  public Tensor erf_(Tensor input) {
    Op.function(this, "torch.erf_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.erfc(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.erfc.html">PyTorch</a>
   */
  public Tensor erfc(Tensor input) {
    return Op.function(this, "torch.erfc").arg("input", input).tensor();
  }

  /**
   * {@code torch.erfc_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.erfc_.html">PyTorch</a>
   */
  public Tensor erfc_(Tensor input) {
    Op.function(this, "torch.erfc_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.erfinv(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.erfinv.html">PyTorch</a>
   */
  public Tensor erfinv(Tensor input) {
    return Op.function(this, "torch.erfinv").arg("input", input).tensor();
  }

  /**
   * {@code torch.exp(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.exp.html">PyTorch</a>
   */
  public Tensor exp(Tensor input) {
    return Op.function(this, "torch.exp").arg("input", input).tensor();
  }

  /**
   * {@code torch.exp2(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.exp2.html">PyTorch</a>
   */
  public Tensor exp2(Tensor input) {
    return Op.function(this, "torch.exp2").arg("input", input).tensor();
  }

  /**
   * {@code torch.exp2_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.exp2_.html">PyTorch</a>
   */
  public Tensor exp2_(Tensor input) {
    Op.function(this, "torch.exp2_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.exp_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.exp_.html">PyTorch</a>
   */
  public Tensor exp_(Tensor input) {
    Op.function(this, "torch.exp_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.expand_copy(input, size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.expand_copy.html">PyTorch</a>
   */
  public Tensor expandCopy(Tensor input, long... size) {
    return Op.function(this, "torch.expand_copy").arg("input", input).arg("size", size).tensor();
  }

  /**
   * {@code torch.expand_copy(input, size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.expand_copy.html">PyTorch</a>
   */
  public Tensor expandCopy(Tensor input, long[] size, Consumer<OpOptions.ExpandCopy> options) {
    return Op.function(this, "torch.expand_copy")
        .arg("input", input)
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.ExpandCopy(), options))
        .tensor();
  }

  /**
   * {@code torch.expm1(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.expm1.html">PyTorch</a>
   */
  public Tensor expm1(Tensor input) {
    return Op.function(this, "torch.expm1").arg("input", input).tensor();
  }

  /**
   * {@code torch.expm1_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.expm1_.html">PyTorch</a>
   */
  public Tensor expm1_(Tensor input) {
    Op.function(this, "torch.expm1_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.eye(n, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(long n) {
    return Op.function(this, "torch.eye").arg("n", n).tensor();
  }

  /**
   * {@code torch.eye(n, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(long n, Consumer<OpOptions.Eye> options) {
    return Op.function(this, "torch.eye")
        .arg("n", n)
        .kws(Conversions.keywords(new OpOptions.Eye(), options))
        .tensor();
  }

  /**
   * {@code torch.eye(n, m, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(long n, long m) {
    return Op.function(this, "torch.eye").arg("n", n).arg("m", m).tensor();
  }

  /**
   * {@code torch.eye(n, m, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(long n, long m, Consumer<OpOptions.Eye> options) {
    return Op.function(this, "torch.eye")
        .arg("n", n)
        .arg("m", m)
        .kws(Conversions.keywords(new OpOptions.Eye(), options))
        .tensor();
  }

  /**
   * {@code torch.fake_quantize_per_channel_affine(input, scale, zero_point, axis, quant_min,
   * quant_max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fake_quantize_per_channel_affine.html">PyTorch</a>
   */
  public Tensor fakeQuantizePerChannelAffine(
      Tensor input, Tensor scale, Tensor zeroPoint, long axis, long quantMin, long quantMax) {
    return Op.function(this, "torch.fake_quantize_per_channel_affine")
        .arg("input", input)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("axis", axis)
        .arg("quantMin", quantMin)
        .arg("quantMax", quantMax)
        .tensor();
  }

  /**
   * {@code torch.fake_quantize_per_tensor_affine(input, scale, zero_point, quant_min,
   * quant_max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fake_quantize_per_tensor_affine.html">PyTorch</a>
   */
  public Tensor fakeQuantizePerTensorAffine(
      Tensor input, double scale, long zeroPoint, long quantMin, long quantMax) {
    return Op.function(this, "torch.fake_quantize_per_tensor_affine")
        .arg("input", input)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("quantMin", quantMin)
        .arg("quantMax", quantMax)
        .tensor();
  }

  /**
   * {@code torch.fake_quantize_per_tensor_affine(input, scale, zero_point, quant_min,
   * quant_max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fake_quantize_per_tensor_affine.html">PyTorch</a>
   */
  public Tensor fakeQuantizePerTensorAffine(
      Tensor input, Tensor scale, Tensor zeroPoint, long quantMin, long quantMax) {
    return Op.function(this, "torch.fake_quantize_per_tensor_affine")
        .arg("input", input)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("quantMin", quantMin)
        .arg("quantMax", quantMax)
        .tensor();
  }

  /**
   * {@code torch.feature_alpha_dropout(input, p, train)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor featureAlphaDropout(Tensor input, double p, boolean train) {
    return Op.function(this, "torch.feature_alpha_dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("train", train)
        .tensor();
  }

  /**
   * {@code torch.feature_alpha_dropout_(input, p, train)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.feature_alpha_dropout_.html">PyTorch</a>
   */
  public Tensor featureAlphaDropout_(Tensor input, double p, boolean train) {
    Op.function(this, "torch.feature_alpha_dropout_")
        .arg("input", input)
        .arg("p", p)
        .arg("train", train)
        .run();
    return input;
  }

  /**
   * {@code torch.feature_dropout(input, p, train)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor featureDropout(Tensor input, double p, boolean train) {
    return Op.function(this, "torch.feature_dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("train", train)
        .tensor();
  }

  /**
   * {@code torch.feature_dropout_(input, p, train)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.feature_dropout_.html">PyTorch</a>
   */
  public Tensor featureDropout_(Tensor input, double p, boolean train) {
    Op.function(this, "torch.feature_dropout_")
        .arg("input", input)
        .arg("p", p)
        .arg("train", train)
        .run();
    return input;
  }

  /**
   * {@code torch.fill(input, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fill(Tensor input, long value) {
    return Op.function(this, "torch.fill").arg("input", input).arg("value", value).tensor();
  }

  /**
   * {@code torch.fill(input, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fill(Tensor input, double value) {
    return Op.function(this, "torch.fill").arg("input", input).arg("value", value).tensor();
  }

  /**
   * {@code torch.fill(input, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fill(Tensor input, boolean value) {
    return Op.function(this, "torch.fill").arg("input", input).arg("value", value).tensor();
  }

  /**
   * {@code torch.fill(input, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fill(Tensor input, Complex value) {
    return Op.function(this, "torch.fill").arg("input", input).arg("value", value).tensor();
  }

  /**
   * {@code torch.fill(input, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fill(Tensor input, Tensor value) {
    return Op.function(this, "torch.fill").arg("input", input).arg("value", value).tensor();
  }

  /**
   * {@code torch.fill_(input, value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fill_.html">PyTorch</a>
   */
  public Tensor fill_(Tensor input, long value) {
    Op.function(this, "torch.fill_").arg("input", input).arg("value", value).run();
    return input;
  }

  /**
   * {@code torch.fill_(input, value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fill_.html">PyTorch</a>
   */
  public Tensor fill_(Tensor input, double value) {
    Op.function(this, "torch.fill_").arg("input", input).arg("value", value).run();
    return input;
  }

  /**
   * {@code torch.fill_(input, value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fill_.html">PyTorch</a>
   */
  public Tensor fill_(Tensor input, boolean value) {
    Op.function(this, "torch.fill_").arg("input", input).arg("value", value).run();
    return input;
  }

  /**
   * {@code torch.fill_(input, value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fill_.html">PyTorch</a>
   */
  public Tensor fill_(Tensor input, Complex value) {
    Op.function(this, "torch.fill_").arg("input", input).arg("value", value).run();
    return input;
  }

  /**
   * {@code torch.fill_(input, value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fill_.html">PyTorch</a>
   */
  public Tensor fill_(Tensor input, Tensor value) {
    Op.function(this, "torch.fill_").arg("input", input).arg("value", value).run();
    return input;
  }

  /**
   * {@code torch.fix(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fix.html">PyTorch</a>
   */
  public Tensor fix(Tensor input) {
    return Op.function(this, "torch.fix").arg("input", input).tensor();
  }

  /**
   * {@code torch.fix_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fix_.html">PyTorch</a>
   */
  public Tensor fix_(Tensor input) {
    Op.function(this, "torch.fix_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.flatten(input, start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.flatten.html">PyTorch</a>
   */
  public Tensor flatten(Tensor input) {
    return Op.function(this, "torch.flatten").arg("input", input).tensor();
  }

  /**
   * {@code torch.flatten(input, start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.flatten.html">PyTorch</a>
   */
  public Tensor flatten(Tensor input, long startDim) {
    return Op.function(this, "torch.flatten")
        .arg("input", input)
        .arg("startDim", startDim)
        .tensor();
  }

  /**
   * {@code torch.flatten(input, start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.flatten.html">PyTorch</a>
   */
  public Tensor flatten(Tensor input, long startDim, long endDim) {
    return Op.function(this, "torch.flatten")
        .arg("input", input)
        .arg("startDim", startDim)
        .arg("endDim", endDim)
        .tensor();
  }

  /**
   * {@code torch.flatten(input, start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.flatten.html">PyTorch</a>
   */
  public Tensor flatten(Tensor input, Consumer<OpOptions.Flatten> options) {
    return Op.function(this, "torch.flatten")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Flatten(), options))
        .tensor();
  }

  /**
   * {@code torch.flatten(input, start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.flatten.html">PyTorch</a>
   */
  public Tensor flatten(Tensor input, long startDim, Consumer<OpOptions.Flatten> options) {
    return Op.function(this, "torch.flatten")
        .arg("input", input)
        .arg("startDim", startDim)
        .kws(Conversions.keywords(new OpOptions.Flatten(), options))
        .tensor();
  }

  /**
   * {@code torch.flip(input, dims)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.flip.html">PyTorch</a>
   */
  public Tensor flip(Tensor input, long... dims) {
    return Op.function(this, "torch.flip").arg("input", input).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.fliplr(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fliplr.html">PyTorch</a>
   */
  public Tensor fliplr(Tensor input) {
    return Op.function(this, "torch.fliplr").arg("input", input).tensor();
  }

  /**
   * {@code torch.flipud(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.flipud.html">PyTorch</a>
   */
  public Tensor flipud(Tensor input) {
    return Op.function(this, "torch.flipud").arg("input", input).tensor();
  }

  /**
   * {@code torch.float_power(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(Tensor input, Tensor exponent) {
    return Op.function(this, "torch.float_power")
        .arg("input", input)
        .arg("exponent", exponent)
        .tensor();
  }

  /**
   * {@code torch.float_power(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(long input, Tensor exponent) {
    return Op.function(this, "torch.float_power")
        .arg("input", input)
        .arg("exponent", exponent)
        .tensor();
  }

  /**
   * {@code torch.float_power(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(double input, Tensor exponent) {
    return Op.function(this, "torch.float_power")
        .arg("input", input)
        .arg("exponent", exponent)
        .tensor();
  }

  /**
   * {@code torch.float_power(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(Complex input, Tensor exponent) {
    return Op.function(this, "torch.float_power")
        .arg("input", input)
        .arg("exponent", exponent)
        .tensor();
  }

  /**
   * {@code torch.float_power(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(Tensor input, long exponent) {
    return Op.function(this, "torch.float_power")
        .arg("input", input)
        .arg("exponent", exponent)
        .tensor();
  }

  /**
   * {@code torch.float_power(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(Tensor input, double exponent) {
    return Op.function(this, "torch.float_power")
        .arg("input", input)
        .arg("exponent", exponent)
        .tensor();
  }

  /**
   * {@code torch.float_power(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(Tensor input, Complex exponent) {
    return Op.function(this, "torch.float_power")
        .arg("input", input)
        .arg("exponent", exponent)
        .tensor();
  }

  /**
   * {@code torch.floor(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.floor.html">PyTorch</a>
   */
  public Tensor floor(Tensor input) {
    return Op.function(this, "torch.floor").arg("input", input).tensor();
  }

  /**
   * {@code torch.floor_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.floor_.html">PyTorch</a>
   */
  public Tensor floor_(Tensor input) {
    Op.function(this, "torch.floor_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.floor_divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.floor_divide.html">PyTorch</a>
   */
  public Tensor floorDivide(Tensor input, Tensor other) {
    return Op.function(this, "torch.floor_divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.floor_divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.floor_divide.html">PyTorch</a>
   */
  public Tensor floorDivide(Tensor input, long other) {
    return Op.function(this, "torch.floor_divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.floor_divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.floor_divide.html">PyTorch</a>
   */
  public Tensor floorDivide(Tensor input, double other) {
    return Op.function(this, "torch.floor_divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.fmax(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fmax.html">PyTorch</a>
   */
  public Tensor fmax(Tensor input, Tensor other) {
    return Op.function(this, "torch.fmax").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.fmin(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fmin.html">PyTorch</a>
   */
  public Tensor fmin(Tensor input, Tensor other) {
    return Op.function(this, "torch.fmin").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.fmod(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fmod.html">PyTorch</a>
   */
  public Tensor fmod(Tensor input, long other) {
    return Op.function(this, "torch.fmod").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.fmod(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fmod.html">PyTorch</a>
   */
  public Tensor fmod(Tensor input, double other) {
    return Op.function(this, "torch.fmod").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.fmod(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fmod.html">PyTorch</a>
   */
  public Tensor fmod(Tensor input, Tensor other) {
    return Op.function(this, "torch.fmod").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.frac(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.frac.html">PyTorch</a>
   */
  public Tensor frac(Tensor input) {
    return Op.function(this, "torch.frac").arg("input", input).tensor();
  }

  /**
   * {@code torch.frac_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.frac_.html">PyTorch</a>
   */
  public Tensor frac_(Tensor input) {
    Op.function(this, "torch.frac_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.frexp(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.frexp.html">PyTorch</a>
   */
  public ReturnTypes.Frexp frexp(Tensor input) {
    Tensor[] results = Op.function(this, "torch.frexp").arg("input", input).tensors(2);
    return new ReturnTypes.Frexp(results[0], results[1]);
  }

  /**
   * {@code torch.frobenius_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor frobeniusNorm(Tensor input, long dim) {
    return Op.function(this, "torch.frobenius_norm").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.frobenius_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor frobeniusNorm(Tensor input, long... dim) {
    return Op.function(this, "torch.frobenius_norm").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.frobenius_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor frobeniusNorm(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.frobenius_norm")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.frobenius_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor frobeniusNorm(Tensor input, long[] dim, boolean keepdim) {
    return Op.function(this, "torch.frobenius_norm")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.frobenius_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor frobeniusNorm(Tensor input, long dim, Consumer<OpOptions.FrobeniusNorm> options) {
    return Op.function(this, "torch.frobenius_norm")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.FrobeniusNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.frobenius_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor frobeniusNorm(
      Tensor input, long[] dim, Consumer<OpOptions.FrobeniusNorm> options) {
    return Op.function(this, "torch.frobenius_norm")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.FrobeniusNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(long[] size, long fillValue) {
    return Op.function(this, "torch.full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(long[] size, double fillValue) {
    return Op.function(this, "torch.full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(long[] size, boolean fillValue) {
    return Op.function(this, "torch.full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(long[] size, Complex fillValue) {
    return Op.function(this, "torch.full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(long[] size, long fillValue, Consumer<OpOptions.Full> options) {
    return Op.function(this, "torch.full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.Full(), options))
        .tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(long[] size, double fillValue, Consumer<OpOptions.Full> options) {
    return Op.function(this, "torch.full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.Full(), options))
        .tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(long[] size, boolean fillValue, Consumer<OpOptions.Full> options) {
    return Op.function(this, "torch.full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.Full(), options))
        .tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(long[] size, Complex fillValue, Consumer<OpOptions.Full> options) {
    return Op.function(this, "torch.full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.Full(), options))
        .tensor();
  }

  /**
   * {@code torch.full_like(input, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full_like.html">PyTorch</a>
   */
  public Tensor fullLike(Tensor input, long fillValue) {
    return Op.function(this, "torch.full_like")
        .arg("input", input)
        .arg("fillValue", fillValue)
        .tensor();
  }

  /**
   * {@code torch.full_like(input, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full_like.html">PyTorch</a>
   */
  public Tensor fullLike(Tensor input, double fillValue) {
    return Op.function(this, "torch.full_like")
        .arg("input", input)
        .arg("fillValue", fillValue)
        .tensor();
  }

  /**
   * {@code torch.full_like(input, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full_like.html">PyTorch</a>
   */
  public Tensor fullLike(Tensor input, boolean fillValue) {
    return Op.function(this, "torch.full_like")
        .arg("input", input)
        .arg("fillValue", fillValue)
        .tensor();
  }

  /**
   * {@code torch.full_like(input, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full_like.html">PyTorch</a>
   */
  public Tensor fullLike(Tensor input, Complex fillValue) {
    return Op.function(this, "torch.full_like")
        .arg("input", input)
        .arg("fillValue", fillValue)
        .tensor();
  }

  /**
   * {@code torch.full_like(input, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full_like.html">PyTorch</a>
   */
  public Tensor fullLike(Tensor input, long fillValue, Consumer<OpOptions.FullLike> options) {
    return Op.function(this, "torch.full_like")
        .arg("input", input)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.FullLike(), options))
        .tensor();
  }

  /**
   * {@code torch.full_like(input, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full_like.html">PyTorch</a>
   */
  public Tensor fullLike(Tensor input, double fillValue, Consumer<OpOptions.FullLike> options) {
    return Op.function(this, "torch.full_like")
        .arg("input", input)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.FullLike(), options))
        .tensor();
  }

  /**
   * {@code torch.full_like(input, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full_like.html">PyTorch</a>
   */
  public Tensor fullLike(Tensor input, boolean fillValue, Consumer<OpOptions.FullLike> options) {
    return Op.function(this, "torch.full_like")
        .arg("input", input)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.FullLike(), options))
        .tensor();
  }

  /**
   * {@code torch.full_like(input, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full_like.html">PyTorch</a>
   */
  public Tensor fullLike(Tensor input, Complex fillValue, Consumer<OpOptions.FullLike> options) {
    return Op.function(this, "torch.full_like")
        .arg("input", input)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.FullLike(), options))
        .tensor();
  }

  /**
   * {@code torch.fused_moving_avg_obs_fake_quant(input, observer_on, fake_quant_on, running_min,
   * running_max, scale, zero_point, averaging_const, quant_min, quant_max, ch_axis,
   * per_row_fake_quant=False, symmetric_quant=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fusedMovingAvgObsFakeQuant(
      Tensor input, Tensor observerOn, Tensor fakeQuantOn, Tensor runningMin, Tensor runningMax,
      Tensor scale, Tensor zeroPoint, double averagingConst, long quantMin, long quantMax,
      long chAxis) {
    return Op.function(this, "torch.fused_moving_avg_obs_fake_quant")
        .arg("input", input)
        .arg("observerOn", observerOn)
        .arg("fakeQuantOn", fakeQuantOn)
        .arg("runningMin", runningMin)
        .arg("runningMax", runningMax)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("averagingConst", averagingConst)
        .arg("quantMin", quantMin)
        .arg("quantMax", quantMax)
        .arg("chAxis", chAxis)
        .tensor();
  }

  /**
   * {@code torch.fused_moving_avg_obs_fake_quant(input, observer_on, fake_quant_on, running_min,
   * running_max, scale, zero_point, averaging_const, quant_min, quant_max, ch_axis,
   * per_row_fake_quant=False, symmetric_quant=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fusedMovingAvgObsFakeQuant(
      Tensor input, Tensor observerOn, Tensor fakeQuantOn, Tensor runningMin, Tensor runningMax,
      Tensor scale, Tensor zeroPoint, double averagingConst, long quantMin, long quantMax,
      long chAxis, boolean perRowFakeQuant) {
    return Op.function(this, "torch.fused_moving_avg_obs_fake_quant")
        .arg("input", input)
        .arg("observerOn", observerOn)
        .arg("fakeQuantOn", fakeQuantOn)
        .arg("runningMin", runningMin)
        .arg("runningMax", runningMax)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("averagingConst", averagingConst)
        .arg("quantMin", quantMin)
        .arg("quantMax", quantMax)
        .arg("chAxis", chAxis)
        .arg("perRowFakeQuant", perRowFakeQuant)
        .tensor();
  }

  /**
   * {@code torch.fused_moving_avg_obs_fake_quant(input, observer_on, fake_quant_on, running_min,
   * running_max, scale, zero_point, averaging_const, quant_min, quant_max, ch_axis,
   * per_row_fake_quant=False, symmetric_quant=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fusedMovingAvgObsFakeQuant(
      Tensor input, Tensor observerOn, Tensor fakeQuantOn, Tensor runningMin, Tensor runningMax,
      Tensor scale, Tensor zeroPoint, double averagingConst, long quantMin, long quantMax,
      long chAxis, boolean perRowFakeQuant, boolean symmetricQuant) {
    return Op.function(this, "torch.fused_moving_avg_obs_fake_quant")
        .arg("input", input)
        .arg("observerOn", observerOn)
        .arg("fakeQuantOn", fakeQuantOn)
        .arg("runningMin", runningMin)
        .arg("runningMax", runningMax)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("averagingConst", averagingConst)
        .arg("quantMin", quantMin)
        .arg("quantMax", quantMax)
        .arg("chAxis", chAxis)
        .arg("perRowFakeQuant", perRowFakeQuant)
        .arg("symmetricQuant", symmetricQuant)
        .tensor();
  }

  /**
   * {@code torch.fused_moving_avg_obs_fake_quant(input, observer_on, fake_quant_on, running_min,
   * running_max, scale, zero_point, averaging_const, quant_min, quant_max, ch_axis,
   * per_row_fake_quant=False, symmetric_quant=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor fusedMovingAvgObsFakeQuant(
      Tensor input, Tensor observerOn, Tensor fakeQuantOn, Tensor runningMin, Tensor runningMax,
      Tensor scale, Tensor zeroPoint, double averagingConst, long quantMin, long quantMax,
      long chAxis, Consumer<OpOptions.FusedMovingAvgObsFakeQuant> options) {
    return Op.function(this, "torch.fused_moving_avg_obs_fake_quant")
        .arg("input", input)
        .arg("observerOn", observerOn)
        .arg("fakeQuantOn", fakeQuantOn)
        .arg("runningMin", runningMin)
        .arg("runningMax", runningMax)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("averagingConst", averagingConst)
        .arg("quantMin", quantMin)
        .arg("quantMax", quantMax)
        .arg("chAxis", chAxis)
        .kws(Conversions.keywords(new OpOptions.FusedMovingAvgObsFakeQuant(), options))
        .tensor();
  }

  /**
   * {@code torch.gather(input, dim, index, *, sparse_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gather.html">PyTorch</a>
   */
  public Tensor gather(Tensor input, long dim, Tensor index) {
    return Op.function(this, "torch.gather")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .tensor();
  }

  /**
   * {@code torch.gather(input, dim, index, *, sparse_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gather.html">PyTorch</a>
   */
  public Tensor gather(Tensor input, long dim, Tensor index, Consumer<OpOptions.Gather> options) {
    return Op.function(this, "torch.gather")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .kws(Conversions.keywords(new OpOptions.Gather(), options))
        .tensor();
  }

  /**
   * {@code torch.gcd(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gcd.html">PyTorch</a>
   */
  public Tensor gcd(Tensor input, Tensor other) {
    return Op.function(this, "torch.gcd").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.gcd_(input, other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gcd_.html">PyTorch</a>
   */
  public Tensor gcd_(Tensor input, Tensor other) {
    Op.function(this, "torch.gcd_").arg("input", input).arg("other", other).run();
    return input;
  }

  /**
   * {@code torch.ge(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ge.html">PyTorch</a>
   */
  public Tensor ge(Tensor input, long other) {
    return Op.function(this, "torch.ge").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.ge(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ge.html">PyTorch</a>
   */
  public Tensor ge(Tensor input, double other) {
    return Op.function(this, "torch.ge").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.ge(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ge.html">PyTorch</a>
   */
  public Tensor ge(Tensor input, Tensor other) {
    return Op.function(this, "torch.ge").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.geqrf(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.geqrf.html">PyTorch</a>
   */
  public ReturnTypes.Geqrf geqrf(Tensor input) {
    Tensor[] results = Op.function(this, "torch.geqrf").arg("input", input).tensors(2);
    return new ReturnTypes.Geqrf(results[0], results[1]);
  }

  /**
   * {@code torch.ger(input, vec2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ger.html">PyTorch</a>
   */
  public Tensor ger(Tensor input, Tensor vec2) {
    return Op.function(this, "torch.ger").arg("input", input).arg("vec2", vec2).tensor();
  }

  /**
   * {@code torch.get_default_device()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.get_default_device.html">PyTorch</a>
   */
  public Device getDefaultDevice() {
    return Op.function(this, "torch.get_default_device").asDevice();
  }

  /**
   * {@code torch.get_default_dtype()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.get_default_dtype.html">PyTorch</a>
   */
  public DType getDefaultDtype() {
    return Op.function(this, "torch.get_default_dtype").asDType();
  }

  /**
   * {@code torch.get_device(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public long getDevice(Tensor input) {
    return Op.function(this, "torch.get_device").arg("input", input).asLong();
  }

  /**
   * {@code torch.get_float32_matmul_precision()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.get_float32_matmul_precision.html">PyTorch</a>
   */
  public String getFloat32MatmulPrecision() {
    return Op.function(this, "torch.get_float32_matmul_precision").asString();
  }

  /**
   * {@code torch.get_num_interop_threads()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.get_num_interop_threads.html">PyTorch</a>
   */
  public long getNumInteropThreads() {
    return Op.function(this, "torch.get_num_interop_threads").asLong();
  }

  /**
   * {@code torch.get_rng_state()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.get_rng_state.html">PyTorch</a>
   */
  public Tensor getRngState() {
    return Op.function(this, "torch.get_rng_state").tensor();
  }

  /**
   * {@code torch.gradient(input, *, spacing=None, dim=None, edge_order=1)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input) {
    return Op.function(this, "torch.gradient").arg("input", input).tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing=None, dim=None, edge_order=1)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, Consumer<OpOptions.Gradient> options) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Gradient(), options))
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, long spacing, long[] dim) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .requiredKw("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, double spacing, long[] dim) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .requiredKw("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(
      Tensor input, long spacing, long[] dim, Consumer<OpOptions.Gradient> options) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .requiredKw("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Gradient(), options))
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(
      Tensor input, double spacing, long[] dim, Consumer<OpOptions.Gradient> options) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .requiredKw("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Gradient(), options))
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, long... dim) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, long[] dim, Consumer<OpOptions.Gradient> options) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Gradient(), options))
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim=None, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, double... spacing) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim=None, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(
      Tensor input, double[] spacing, Consumer<OpOptions.Gradient> options) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .kws(Conversions.keywords(new OpOptions.Gradient(), options))
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, double[] spacing, long[] dim) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .requiredKw("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(
      Tensor input, double[] spacing, long[] dim, Consumer<OpOptions.Gradient> options) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .requiredKw("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Gradient(), options))
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim=None, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, List<Tensor> spacing) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim=None, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(
      Tensor input, List<Tensor> spacing, Consumer<OpOptions.Gradient> options) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .kws(Conversions.keywords(new OpOptions.Gradient(), options))
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(Tensor input, List<Tensor> spacing, long... dim) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .requiredKw("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.gradient(input, *, spacing, dim, edge_order=1)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gradient.html">PyTorch</a>
   */
  public List<Tensor> gradient(
      Tensor input, List<Tensor> spacing, long[] dim, Consumer<OpOptions.Gradient> options) {
    return Op.function(this, "torch.gradient")
        .arg("input", input)
        .requiredKw("spacing", spacing)
        .requiredKw("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Gradient(), options))
        .tensorList();
  }

  /**
   * {@code torch.greater(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.greater.html">PyTorch</a>
   */
  public Tensor greater(Tensor input, long other) {
    return Op.function(this, "torch.greater").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.greater(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.greater.html">PyTorch</a>
   */
  public Tensor greater(Tensor input, double other) {
    return Op.function(this, "torch.greater").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.greater(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.greater.html">PyTorch</a>
   */
  public Tensor greater(Tensor input, Tensor other) {
    return Op.function(this, "torch.greater").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.greater_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.greater_equal.html">PyTorch</a>
   */
  public Tensor greaterEqual(Tensor input, long other) {
    return Op.function(this, "torch.greater_equal")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.greater_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.greater_equal.html">PyTorch</a>
   */
  public Tensor greaterEqual(Tensor input, double other) {
    return Op.function(this, "torch.greater_equal")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.greater_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.greater_equal.html">PyTorch</a>
   */
  public Tensor greaterEqual(Tensor input, Tensor other) {
    return Op.function(this, "torch.greater_equal")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.grid_sampler(input, grid, interpolation_mode, padding_mode, align_corners)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor gridSampler(
      Tensor input, Tensor grid, long interpolationMode, long paddingMode, boolean alignCorners) {
    return Op.function(this, "torch.grid_sampler")
        .arg("input", input)
        .arg("grid", grid)
        .arg("interpolationMode", interpolationMode)
        .arg("paddingMode", paddingMode)
        .arg("alignCorners", alignCorners)
        .tensor();
  }

  /**
   * {@code torch.grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor gridSampler2d(
      Tensor input, Tensor grid, long interpolationMode, long paddingMode, boolean alignCorners) {
    return Op.function(this, "torch.grid_sampler_2d")
        .arg("input", input)
        .arg("grid", grid)
        .arg("interpolationMode", interpolationMode)
        .arg("paddingMode", paddingMode)
        .arg("alignCorners", alignCorners)
        .tensor();
  }

  /**
   * {@code torch.grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor gridSampler3d(
      Tensor input, Tensor grid, long interpolationMode, long paddingMode, boolean alignCorners) {
    return Op.function(this, "torch.grid_sampler_3d")
        .arg("input", input)
        .arg("grid", grid)
        .arg("interpolationMode", interpolationMode)
        .arg("paddingMode", paddingMode)
        .arg("alignCorners", alignCorners)
        .tensor();
  }

  /**
   * {@code torch.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05,
   * cudnn_enabled=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor groupNorm(Tensor input, long numGroups) {
    return Op.function(this, "torch.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .tensor();
  }

  /**
   * {@code torch.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05,
   * cudnn_enabled=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor groupNorm(Tensor input, long numGroups, @Nullable Tensor weight) {
    return Op.function(this, "torch.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05,
   * cudnn_enabled=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor groupNorm(
      Tensor input, long numGroups, @Nullable Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05,
   * cudnn_enabled=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor groupNorm(
      Tensor input, long numGroups, @Nullable Tensor weight, @Nullable Tensor bias, double eps) {
    return Op.function(this, "torch.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05,
   * cudnn_enabled=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor groupNorm(
      Tensor input, long numGroups, @Nullable Tensor weight, @Nullable Tensor bias, double eps,
      boolean cudnnEnabled) {
    return Op.function(this, "torch.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("eps", eps)
        .arg("cudnnEnabled", cudnnEnabled)
        .tensor();
  }

  /**
   * {@code torch.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05,
   * cudnn_enabled=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor groupNorm(Tensor input, long numGroups, Consumer<OpOptions.GroupNorm> options) {
    return Op.function(this, "torch.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .kws(Conversions.keywords(new OpOptions.GroupNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05,
   * cudnn_enabled=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor groupNorm(
      Tensor input, long numGroups, @Nullable Tensor weight,
      Consumer<OpOptions.GroupNorm> options) {
    return Op.function(this, "torch.group_norm")
        .arg("input", input)
        .arg("numGroups", numGroups)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new OpOptions.GroupNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.gru(input, hx, params, has_biases, num_layers, dropout, train, bidirectional,
   * batch_first)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.Gru gru(
      Tensor input, Tensor hx, List<Tensor> params, boolean hasBiases, long numLayers,
      double dropout, boolean train, boolean bidirectional, boolean batchFirst) {
    Tensor[] results = Op.function(this, "torch.gru")
        .arg("input", input)
        .arg("hx", hx)
        .arg("params", params)
        .arg("hasBiases", hasBiases)
        .arg("numLayers", numLayers)
        .arg("dropout", dropout)
        .arg("train", train)
        .arg("bidirectional", bidirectional)
        .arg("batchFirst", batchFirst)
        .tensors(2);
    return new ReturnTypes.Gru(results[0], results[1]);
  }

  /**
   * {@code torch.gru(data, batch_sizes, hx, params, has_biases, num_layers, dropout, train,
   * bidirectional)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.Gru gru(
      Tensor data, Tensor batchSizes, Tensor hx, List<Tensor> params, boolean hasBiases,
      long numLayers, double dropout, boolean train, boolean bidirectional) {
    Tensor[] results = Op.function(this, "torch.gru")
        .arg("data", data)
        .arg("batchSizes", batchSizes)
        .arg("hx", hx)
        .arg("params", params)
        .arg("hasBiases", hasBiases)
        .arg("numLayers", numLayers)
        .arg("dropout", dropout)
        .arg("train", train)
        .arg("bidirectional", bidirectional)
        .tensors(2);
    return new ReturnTypes.Gru(results[0], results[1]);
  }

  /**
   * {@code torch.gru_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor gruCell(Tensor input, Tensor hx, Tensor wIh, Tensor wHh) {
    return Op.function(this, "torch.gru_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .tensor();
  }

  /**
   * {@code torch.gru_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor gruCell(Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh) {
    return Op.function(this, "torch.gru_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .tensor();
  }

  /**
   * {@code torch.gru_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor gruCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh,
      @Nullable Tensor bHh) {
    return Op.function(this, "torch.gru_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .nullable("bHh", bHh)
        .tensor();
  }

  /**
   * {@code torch.gru_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor gruCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Consumer<OpOptions.GruCell> options) {
    return Op.function(this, "torch.gru_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .kws(Conversions.keywords(new OpOptions.GruCell(), options))
        .tensor();
  }

  /**
   * {@code torch.gru_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor gruCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh,
      Consumer<OpOptions.GruCell> options) {
    return Op.function(this, "torch.gru_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .kws(Conversions.keywords(new OpOptions.GruCell(), options))
        .tensor();
  }

  /**
   * {@code torch.gt(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gt.html">PyTorch</a>
   */
  public Tensor gt(Tensor input, long other) {
    return Op.function(this, "torch.gt").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.gt(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gt.html">PyTorch</a>
   */
  public Tensor gt(Tensor input, double other) {
    return Op.function(this, "torch.gt").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.gt(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gt.html">PyTorch</a>
   */
  public Tensor gt(Tensor input, Tensor other) {
    return Op.function(this, "torch.gt").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.hamming_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hamming_window.html">PyTorch</a>
   */
  public Tensor hammingWindow(long windowLength) {
    return Op.function(this, "torch.hamming_window").arg("windowLength", windowLength).tensor();
  }

  /**
   * {@code torch.hamming_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hamming_window.html">PyTorch</a>
   */
  public Tensor hammingWindow(long windowLength, Consumer<OpOptions.HammingWindow> options) {
    return Op.function(this, "torch.hamming_window")
        .arg("windowLength", windowLength)
        .kws(Conversions.keywords(new OpOptions.HammingWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.hamming_window(window_length, periodic, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hamming_window.html">PyTorch</a>
   */
  public Tensor hammingWindow(long windowLength, boolean periodic) {
    return Op.function(this, "torch.hamming_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .tensor();
  }

  /**
   * {@code torch.hamming_window(window_length, periodic, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hamming_window.html">PyTorch</a>
   */
  public Tensor hammingWindow(
      long windowLength, boolean periodic, Consumer<OpOptions.HammingWindow> options) {
    return Op.function(this, "torch.hamming_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .kws(Conversions.keywords(new OpOptions.HammingWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.hamming_window(window_length, periodic, alpha, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hamming_window.html">PyTorch</a>
   */
  public Tensor hammingWindow(long windowLength, boolean periodic, double alpha) {
    return Op.function(this, "torch.hamming_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .arg("alpha", alpha)
        .tensor();
  }

  /**
   * {@code torch.hamming_window(window_length, periodic, alpha, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hamming_window.html">PyTorch</a>
   */
  public Tensor hammingWindow(
      long windowLength, boolean periodic, double alpha,
      Consumer<OpOptions.HammingWindow> options) {
    return Op.function(this, "torch.hamming_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .arg("alpha", alpha)
        .kws(Conversions.keywords(new OpOptions.HammingWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.hamming_window(window_length, periodic, alpha, beta, *, dtype=None,
   * layout=None, device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hamming_window.html">PyTorch</a>
   */
  public Tensor hammingWindow(long windowLength, boolean periodic, double alpha, double beta) {
    return Op.function(this, "torch.hamming_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .arg("alpha", alpha)
        .arg("beta", beta)
        .tensor();
  }

  /**
   * {@code torch.hamming_window(window_length, periodic, alpha, beta, *, dtype=None,
   * layout=None, device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hamming_window.html">PyTorch</a>
   */
  public Tensor hammingWindow(
      long windowLength, boolean periodic, double alpha, double beta,
      Consumer<OpOptions.HammingWindow> options) {
    return Op.function(this, "torch.hamming_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .arg("alpha", alpha)
        .arg("beta", beta)
        .kws(Conversions.keywords(new OpOptions.HammingWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.hann_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hann_window.html">PyTorch</a>
   */
  public Tensor hannWindow(long windowLength) {
    return Op.function(this, "torch.hann_window").arg("windowLength", windowLength).tensor();
  }

  /**
   * {@code torch.hann_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hann_window.html">PyTorch</a>
   */
  public Tensor hannWindow(long windowLength, Consumer<OpOptions.HannWindow> options) {
    return Op.function(this, "torch.hann_window")
        .arg("windowLength", windowLength)
        .kws(Conversions.keywords(new OpOptions.HannWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.hann_window(window_length, periodic, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hann_window.html">PyTorch</a>
   */
  public Tensor hannWindow(long windowLength, boolean periodic) {
    return Op.function(this, "torch.hann_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .tensor();
  }

  /**
   * {@code torch.hann_window(window_length, periodic, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hann_window.html">PyTorch</a>
   */
  public Tensor hannWindow(
      long windowLength, boolean periodic, Consumer<OpOptions.HannWindow> options) {
    return Op.function(this, "torch.hann_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .kws(Conversions.keywords(new OpOptions.HannWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.hardshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hardshrink.html">PyTorch</a>
   */
  public Tensor hardshrink(Tensor input) {
    return Op.function(this, "torch.hardshrink").arg("input", input).tensor();
  }

  /**
   * {@code torch.hardshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hardshrink.html">PyTorch</a>
   */
  public Tensor hardshrink(Tensor input, long lambd) {
    return Op.function(this, "torch.hardshrink").arg("input", input).arg("lambd", lambd).tensor();
  }

  /**
   * {@code torch.hardshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hardshrink.html">PyTorch</a>
   */
  public Tensor hardshrink(Tensor input, double lambd) {
    return Op.function(this, "torch.hardshrink").arg("input", input).arg("lambd", lambd).tensor();
  }

  /**
   * {@code torch.hardshrink(input, lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hardshrink.html">PyTorch</a>
   */
  public Tensor hardshrink(Tensor input, Consumer<OpOptions.Hardshrink> options) {
    return Op.function(this, "torch.hardshrink")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Hardshrink(), options))
        .tensor();
  }

  /**
   * {@code torch.hash_tensor(input, dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hash_tensor.html">PyTorch</a>
   */
  public Tensor hashTensor(Tensor input) {
    return Op.function(this, "torch.hash_tensor").arg("input", input).tensor();
  }

  /**
   * {@code torch.hash_tensor(input, dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hash_tensor.html">PyTorch</a>
   */
  public Tensor hashTensor(Tensor input, long dim) {
    return Op.function(this, "torch.hash_tensor").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.hash_tensor(input, dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hash_tensor.html">PyTorch</a>
   */
  public Tensor hashTensor(Tensor input, long... dim) {
    return Op.function(this, "torch.hash_tensor").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.hash_tensor(input, dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hash_tensor.html">PyTorch</a>
   */
  public Tensor hashTensor(Tensor input, Consumer<OpOptions.HashTensor> options) {
    return Op.function(this, "torch.hash_tensor")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.HashTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.hash_tensor(input, dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hash_tensor.html">PyTorch</a>
   */
  public Tensor hashTensor(Tensor input, long dim, Consumer<OpOptions.HashTensor> options) {
    return Op.function(this, "torch.hash_tensor")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.HashTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.hash_tensor(input, dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hash_tensor.html">PyTorch</a>
   */
  public Tensor hashTensor(Tensor input, long[] dim, Consumer<OpOptions.HashTensor> options) {
    return Op.function(this, "torch.hash_tensor")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.HashTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.heaviside(input, values)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.heaviside.html">PyTorch</a>
   */
  public Tensor heaviside(Tensor input, Tensor values) {
    return Op.function(this, "torch.heaviside").arg("input", input).arg("values", values).tensor();
  }

  /**
   * {@code torch.hinge_embedding_loss(input, target, margin=1.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor hingeEmbeddingLoss(Tensor input, Tensor target) {
    return Op.function(this, "torch.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.hinge_embedding_loss(input, target, margin=1.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor hingeEmbeddingLoss(Tensor input, Tensor target, double margin) {
    return Op.function(this, "torch.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.hinge_embedding_loss(input, target, margin=1.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor hingeEmbeddingLoss(Tensor input, Tensor target, double margin, long reduction) {
    return Op.function(this, "torch.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("margin", margin)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.hinge_embedding_loss(input, target, margin=1.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor hingeEmbeddingLoss(
      Tensor input, Tensor target, Consumer<OpOptions.HingeEmbeddingLoss> options) {
    return Op.function(this, "torch.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new OpOptions.HingeEmbeddingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.hinge_embedding_loss(input, target, margin=1.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor hingeEmbeddingLoss(
      Tensor input, Tensor target, double margin,
      Consumer<OpOptions.HingeEmbeddingLoss> options) {
    return Op.function(this, "torch.hinge_embedding_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("margin", margin)
        .kws(Conversions.keywords(new OpOptions.HingeEmbeddingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.histc(input, bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histc.html">PyTorch</a>
   */
  public Tensor histc(Tensor input) {
    return Op.function(this, "torch.histc").arg("input", input).tensor();
  }

  /**
   * {@code torch.histc(input, bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histc.html">PyTorch</a>
   */
  public Tensor histc(Tensor input, long bins) {
    return Op.function(this, "torch.histc").arg("input", input).arg("bins", bins).tensor();
  }

  /**
   * {@code torch.histc(input, bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histc.html">PyTorch</a>
   */
  public Tensor histc(Tensor input, long bins, long min) {
    return Op.function(this, "torch.histc")
        .arg("input", input)
        .arg("bins", bins)
        .arg("min", min)
        .tensor();
  }

  /**
   * {@code torch.histc(input, bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histc.html">PyTorch</a>
   */
  public Tensor histc(Tensor input, long bins, double min) {
    return Op.function(this, "torch.histc")
        .arg("input", input)
        .arg("bins", bins)
        .arg("min", min)
        .tensor();
  }

  /**
   * {@code torch.histc(input, bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histc.html">PyTorch</a>
   */
  public Tensor histc(Tensor input, long bins, long min, long max) {
    return Op.function(this, "torch.histc")
        .arg("input", input)
        .arg("bins", bins)
        .arg("min", min)
        .arg("max", max)
        .tensor();
  }

  /**
   * {@code torch.histc(input, bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histc.html">PyTorch</a>
   */
  public Tensor histc(Tensor input, long bins, double min, double max) {
    return Op.function(this, "torch.histc")
        .arg("input", input)
        .arg("bins", bins)
        .arg("min", min)
        .arg("max", max)
        .tensor();
  }

  /**
   * {@code torch.histc(input, bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histc.html">PyTorch</a>
   */
  public Tensor histc(Tensor input, Consumer<OpOptions.Histc> options) {
    return Op.function(this, "torch.histc")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Histc(), options))
        .tensor();
  }

  /**
   * {@code torch.histc(input, bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histc.html">PyTorch</a>
   */
  public Tensor histc(Tensor input, long bins, Consumer<OpOptions.Histc> options) {
    return Op.function(this, "torch.histc")
        .arg("input", input)
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histc(), options))
        .tensor();
  }

  /**
   * {@code torch.histogram(input, bins, *, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(Tensor input, Tensor bins) {
    Tensor[] results = Op.function(this, "torch.histogram")
        .arg("input", input)
        .arg("bins", bins)
        .tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.histogram(input, bins, *, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(
      Tensor input, Tensor bins, Consumer<OpOptions.Histogram> options) {
    Tensor[] results = Op.function(this, "torch.histogram")
        .arg("input", input)
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histogram(), options))
        .tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.histogram(input, bins=100, *, range=None, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(Tensor input) {
    Tensor[] results = Op.function(this, "torch.histogram").arg("input", input).tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.histogram(input, bins=100, *, range=None, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(Tensor input, long bins) {
    Tensor[] results = Op.function(this, "torch.histogram")
        .arg("input", input)
        .arg("bins", bins)
        .tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.histogram(input, bins=100, *, range=None, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(Tensor input, Consumer<OpOptions.Histogram> options) {
    Tensor[] results = Op.function(this, "torch.histogram")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Histogram(), options))
        .tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.histogram(input, bins=100, *, range=None, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(
      Tensor input, long bins, Consumer<OpOptions.Histogram> options) {
    Tensor[] results = Op.function(this, "torch.histogram")
        .arg("input", input)
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histogram(), options))
        .tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(Tensor input, long[] bins) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long[] bins, double @Nullable [] range) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long[] bins, double @Nullable [] range, @Nullable Tensor weight) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .nullable("weight", weight)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long[] bins, double @Nullable [] range, @Nullable Tensor weight,
      boolean density) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .nullable("weight", weight)
        .arg("density", density)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long[] bins, Consumer<OpOptions.Histogramdd> options) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histogramdd(), options))
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long[] bins, double @Nullable [] range,
      Consumer<OpOptions.Histogramdd> options) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .kws(Conversions.keywords(new OpOptions.Histogramdd(), options))
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(Tensor input, long bins) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(Tensor input, long bins, double @Nullable [] range) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long bins, double @Nullable [] range, @Nullable Tensor weight) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .nullable("weight", weight)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long bins, double @Nullable [] range, @Nullable Tensor weight,
      boolean density) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .nullable("weight", weight)
        .arg("density", density)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long bins, Consumer<OpOptions.Histogramdd> options) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histogramdd(), options))
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, long bins, double @Nullable [] range,
      Consumer<OpOptions.Histogramdd> options) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .kws(Conversions.keywords(new OpOptions.Histogramdd(), options))
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(Tensor input, List<Tensor> bins) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, List<Tensor> bins, double @Nullable ... range) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, List<Tensor> bins, double @Nullable [] range, @Nullable Tensor weight) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .nullable("weight", weight)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, List<Tensor> bins, double @Nullable [] range, @Nullable Tensor weight,
      boolean density) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .nullable("weight", weight)
        .arg("density", density)
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, List<Tensor> bins, Consumer<OpOptions.Histogramdd> options) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histogramdd(), options))
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.histogramdd(input, bins, range=None, weight=None, density=False)}. Waits for
   * the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.histogramdd.html">PyTorch</a>
   */
  public ReturnTypes.Histogramdd histogramdd(
      Tensor input, List<Tensor> bins, double @Nullable [] range,
      Consumer<OpOptions.Histogramdd> options) {
    Value results = Op.function(this, "torch.histogramdd")
        .arg("input", input)
        .arg("bins", bins)
        .nullable("range", range)
        .kws(Conversions.keywords(new OpOptions.Histogramdd(), options))
        .read();
    return new ReturnTypes.Histogramdd(
        results.get(0).tensor(), Conversions.tensors(results.get(1)));
  }

  /**
   * {@code torch.hsmm(mat1, mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor hsmm(Tensor mat1, Tensor mat2) {
    return Op.function(this, "torch.hsmm").arg("mat1", mat1).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.hsplit(input, sections)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hsplit.html">PyTorch</a>
   */
  public List<Tensor> hsplit(Tensor input, long sections) {
    return Op.function(this, "torch.hsplit")
        .arg("input", input)
        .arg("sections", sections)
        .tensorList();
  }

  /**
   * {@code torch.hsplit(input, indices)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hsplit.html">PyTorch</a>
   */
  public List<Tensor> hsplit(Tensor input, long... indices) {
    return Op.function(this, "torch.hsplit")
        .arg("input", input)
        .arg("indices", indices)
        .tensorList();
  }

  /**
   * {@code torch.hspmm(mat1, mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hspmm.html">PyTorch</a>
   */
  public Tensor hspmm(Tensor mat1, Tensor mat2) {
    return Op.function(this, "torch.hspmm").arg("mat1", mat1).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.hstack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hstack.html">PyTorch</a>
   */
  public Tensor hstack(List<Tensor> tensors) {
    return Op.function(this, "torch.hstack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.hstack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hstack.html">PyTorch</a>
   */
  public Tensor hstack(Tensor... tensors) {
    return Op.function(this, "torch.hstack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.hypot(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.hypot.html">PyTorch</a>
   */
  public Tensor hypot(Tensor input, Tensor other) {
    return Op.function(this, "torch.hypot").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.i0(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.i0.html">PyTorch</a>
   */
  public Tensor i0(Tensor input) {
    return Op.function(this, "torch.i0").arg("input", input).tensor();
  }

  /**
   * {@code torch.i0_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.i0_.html">PyTorch</a>
   */
  public Tensor i0_(Tensor input) {
    Op.function(this, "torch.i0_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.igamma(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.igamma.html">PyTorch</a>
   */
  public Tensor igamma(Tensor input, Tensor other) {
    return Op.function(this, "torch.igamma").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.igammac(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.igammac.html">PyTorch</a>
   */
  public Tensor igammac(Tensor input, Tensor other) {
    return Op.function(this, "torch.igammac").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.imag(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.imag.html">PyTorch</a>
   */
  public Tensor imag(Tensor input) {
    return Op.function(this, "torch.imag").arg("input", input).tensor();
  }

  /**
   * {@code torch.index_add(input, dim, index, source, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.index_add.html">PyTorch</a>
   */
  public Tensor indexAdd(Tensor input, long dim, Tensor index, Tensor source) {
    return Op.function(this, "torch.index_add")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .tensor();
  }

  /**
   * {@code torch.index_add(input, dim, index, source, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.index_add.html">PyTorch</a>
   */
  public Tensor indexAdd(
      Tensor input, long dim, Tensor index, Tensor source, Consumer<OpOptions.IndexAdd> options) {
    return Op.function(this, "torch.index_add")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .kws(Conversions.keywords(new OpOptions.IndexAdd(), options))
        .tensor();
  }

  /**
   * {@code torch.index_copy(input, dim, index, source)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.index_copy.html">PyTorch</a>
   */
  public Tensor indexCopy(Tensor input, long dim, Tensor index, Tensor source) {
    return Op.function(this, "torch.index_copy")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .tensor();
  }

  /**
   * {@code torch.index_fill(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexFill(Tensor input, long dim, Tensor index, long value) {
    return Op.function(this, "torch.index_fill")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.index_fill(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexFill(Tensor input, long dim, Tensor index, double value) {
    return Op.function(this, "torch.index_fill")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.index_fill(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexFill(Tensor input, long dim, Tensor index, boolean value) {
    return Op.function(this, "torch.index_fill")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.index_fill(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexFill(Tensor input, long dim, Tensor index, Complex value) {
    return Op.function(this, "torch.index_fill")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.index_fill(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexFill(Tensor input, long dim, Tensor index, Tensor value) {
    return Op.function(this, "torch.index_fill")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.index_put(input, indices, values, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexPut(Tensor input, List<Tensor> indices, Tensor values) {
    return Op.function(this, "torch.index_put")
        .arg("input", input)
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .tensor();
  }

  /**
   * {@code torch.index_put(input, indices, values, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexPut(Tensor input, List<Tensor> indices, Tensor values, boolean accumulate) {
    return Op.function(this, "torch.index_put")
        .arg("input", input)
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .arg("accumulate", accumulate)
        .tensor();
  }

  /**
   * {@code torch.index_put(input, indices, values, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexPut(
      Tensor input, List<Tensor> indices, Tensor values, Consumer<OpOptions.IndexPut> options) {
    return Op.function(this, "torch.index_put")
        .arg("input", input)
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.IndexPut(), options))
        .tensor();
  }

  /**
   * {@code torch.index_put_(input, indices, values, accumulate=False)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexPut_(Tensor input, List<Tensor> indices, Tensor values) {
    Op.function(this, "torch.index_put_")
        .arg("input", input)
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .run();
    return input;
  }

  /**
   * {@code torch.index_put_(input, indices, values, accumulate=False)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexPut_(Tensor input, List<Tensor> indices, Tensor values, boolean accumulate) {
    Op.function(this, "torch.index_put_")
        .arg("input", input)
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .arg("accumulate", accumulate)
        .run();
    return input;
  }

  /**
   * {@code torch.index_put_(input, indices, values, accumulate=False)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor indexPut_(
      Tensor input, List<Tensor> indices, Tensor values, Consumer<OpOptions.IndexPut> options) {
    Op.function(this, "torch.index_put_")
        .arg("input", input)
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.IndexPut(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.index_reduce(input, dim, index, source, reduce, *, include_self=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.index_reduce.html">PyTorch</a>
   */
  public Tensor indexReduce(Tensor input, long dim, Tensor index, Tensor source, String reduce) {
    return Op.function(this, "torch.index_reduce")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .arg("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.index_reduce(input, dim, index, source, reduce, *, include_self=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.index_reduce.html">PyTorch</a>
   */
  public Tensor indexReduce(
      Tensor input, long dim, Tensor index, Tensor source, String reduce,
      Consumer<OpOptions.IndexReduce> options) {
    return Op.function(this, "torch.index_reduce")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .arg("reduce", reduce)
        .kws(Conversions.keywords(new OpOptions.IndexReduce(), options))
        .tensor();
  }

  /**
   * {@code torch.index_select(input, dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.index_select.html">PyTorch</a>
   */
  public Tensor indexSelect(Tensor input, long dim, Tensor index) {
    return Op.function(this, "torch.index_select")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .tensor();
  }

  /**
   * {@code torch.indices_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.indices_copy.html">PyTorch</a>
   */
  public Tensor indicesCopy(Tensor input) {
    return Op.function(this, "torch.indices_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.inner(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.inner.html">PyTorch</a>
   */
  public Tensor inner(Tensor input, Tensor other) {
    return Op.function(this, "torch.inner").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.instance_norm(input, weight, bias, running_mean, running_var, use_input_stats,
   * momentum, eps, cudnn_enabled)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor instanceNorm(
      Tensor input, @Nullable Tensor weight, @Nullable Tensor bias,
      @Nullable Tensor runningMean, @Nullable Tensor runningVar, boolean useInputStats,
      double momentum, double eps, boolean cudnnEnabled) {
    return Op.function(this, "torch.instance_norm")
        .arg("input", input)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .arg("useInputStats", useInputStats)
        .arg("momentum", momentum)
        .arg("eps", eps)
        .arg("cudnnEnabled", cudnnEnabled)
        .tensor();
  }

  /**
   * {@code torch.int_repr(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor intRepr(Tensor input) {
    return Op.function(this, "torch.int_repr").arg("input", input).tensor();
  }

  /**
   * {@code torch.inverse(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.inverse.html">PyTorch</a>
   */
  public Tensor inverse(Tensor input) {
    return Op.function(this, "torch.inverse").arg("input", input).tensor();
  }

  /**
   * {@code torch.is_anomaly_enabled()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public boolean isAnomalyEnabled() {
    return Op.function(this, "torch.is_anomaly_enabled").asBoolean();
  }

  /**
   * {@code torch.is_autocast_enabled(device_type)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public boolean isAutocastEnabled(String deviceType) {
    return Op.function(this, "torch.is_autocast_enabled").arg("deviceType", deviceType).asBoolean();
  }

  /**
   * {@code torch.is_complex(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.is_complex.html">PyTorch</a>
   */
  public boolean isComplex(Tensor input) {
    return Op.function(this, "torch.is_complex").arg("input", input).asBoolean();
  }

  /**
   * {@code torch.is_conj(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.is_conj.html">PyTorch</a>
   */
  public boolean isConj(Tensor input) {
    return Op.function(this, "torch.is_conj").arg("input", input).asBoolean();
  }

  /**
   * {@code torch.is_distributed(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public boolean isDistributed(Tensor input) {
    return Op.function(this, "torch.is_distributed").arg("input", input).asBoolean();
  }

  /**
   * {@code torch.is_floating_point(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.is_floating_point.html">PyTorch</a>
   */
  public boolean isFloatingPoint(Tensor input) {
    return Op.function(this, "torch.is_floating_point").arg("input", input).asBoolean();
  }

  /**
   * {@code torch.is_grad_enabled()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.is_grad_enabled.html">PyTorch</a>
   */
  public boolean isGradEnabled() {
    return Op.function(this, "torch.is_grad_enabled").asBoolean();
  }

  /**
   * {@code torch.is_inference(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.is_inference.html">PyTorch</a>
   */
  public boolean isInference(Tensor input) {
    return Op.function(this, "torch.is_inference").arg("input", input).asBoolean();
  }

  /**
   * {@code torch.is_inference_mode_enabled()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.is_inference_mode_enabled.html">PyTorch</a>
   */
  public boolean isInferenceModeEnabled() {
    return Op.function(this, "torch.is_inference_mode_enabled").asBoolean();
  }

  /**
   * {@code torch.is_neg(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public boolean isNeg(Tensor input) {
    return Op.function(this, "torch.is_neg").arg("input", input).asBoolean();
  }

  /**
   * {@code torch.is_nonzero(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.is_nonzero.html">PyTorch</a>
   */
  public boolean isNonzero(Tensor input) {
    return Op.function(this, "torch.is_nonzero").arg("input", input).asBoolean();
  }

  /**
   * {@code torch.is_same_size(input, other)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public boolean isSameSize(Tensor input, Tensor other) {
    return Op.function(this, "torch.is_same_size")
        .arg("input", input)
        .arg("other", other)
        .asBoolean();
  }

  /**
   * {@code torch.is_signed(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public boolean isSigned(Tensor input) {
    return Op.function(this, "torch.is_signed").arg("input", input).asBoolean();
  }

  /**
   * {@code torch.is_vulkan_available()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public boolean isVulkanAvailable() {
    return Op.function(this, "torch.is_vulkan_available").asBoolean();
  }

  /**
   * {@code torch.isclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor input, Tensor other) {
    return Op.function(this, "torch.isclose").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.isclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor input, Tensor other, double rtol) {
    return Op.function(this, "torch.isclose")
        .arg("input", input)
        .arg("other", other)
        .arg("rtol", rtol)
        .tensor();
  }

  /**
   * {@code torch.isclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor input, Tensor other, double rtol, double atol) {
    return Op.function(this, "torch.isclose")
        .arg("input", input)
        .arg("other", other)
        .arg("rtol", rtol)
        .arg("atol", atol)
        .tensor();
  }

  /**
   * {@code torch.isclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor input, Tensor other, double rtol, double atol, boolean equalNan) {
    return Op.function(this, "torch.isclose")
        .arg("input", input)
        .arg("other", other)
        .arg("rtol", rtol)
        .arg("atol", atol)
        .arg("equalNan", equalNan)
        .tensor();
  }

  /**
   * {@code torch.isclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor input, Tensor other, Consumer<OpOptions.Isclose> options) {
    return Op.function(this, "torch.isclose")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Isclose(), options))
        .tensor();
  }

  /**
   * {@code torch.isclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isclose.html">PyTorch</a>
   */
  public Tensor isclose(
      Tensor input, Tensor other, double rtol, Consumer<OpOptions.Isclose> options) {
    return Op.function(this, "torch.isclose")
        .arg("input", input)
        .arg("other", other)
        .arg("rtol", rtol)
        .kws(Conversions.keywords(new OpOptions.Isclose(), options))
        .tensor();
  }

  /**
   * {@code torch.isfinite(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isfinite.html">PyTorch</a>
   */
  public Tensor isfinite(Tensor input) {
    return Op.function(this, "torch.isfinite").arg("input", input).tensor();
  }

  /**
   * {@code torch.isin(elements, test_elements, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(Tensor elements, Tensor testElements) {
    return Op.function(this, "torch.isin")
        .arg("elements", elements)
        .arg("testElements", testElements)
        .tensor();
  }

  /**
   * {@code torch.isin(elements, test_elements, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(Tensor elements, Tensor testElements, Consumer<OpOptions.Isin> options) {
    return Op.function(this, "torch.isin")
        .arg("elements", elements)
        .arg("testElements", testElements)
        .kws(Conversions.keywords(new OpOptions.Isin(), options))
        .tensor();
  }

  /**
   * {@code torch.isin(elements, test_element, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(Tensor elements, long testElement) {
    return Op.function(this, "torch.isin")
        .arg("elements", elements)
        .arg("testElement", testElement)
        .tensor();
  }

  /**
   * {@code torch.isin(elements, test_element, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(Tensor elements, double testElement) {
    return Op.function(this, "torch.isin")
        .arg("elements", elements)
        .arg("testElement", testElement)
        .tensor();
  }

  /**
   * {@code torch.isin(elements, test_element, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(Tensor elements, long testElement, Consumer<OpOptions.Isin> options) {
    return Op.function(this, "torch.isin")
        .arg("elements", elements)
        .arg("testElement", testElement)
        .kws(Conversions.keywords(new OpOptions.Isin(), options))
        .tensor();
  }

  /**
   * {@code torch.isin(elements, test_element, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(Tensor elements, double testElement, Consumer<OpOptions.Isin> options) {
    return Op.function(this, "torch.isin")
        .arg("elements", elements)
        .arg("testElement", testElement)
        .kws(Conversions.keywords(new OpOptions.Isin(), options))
        .tensor();
  }

  /**
   * {@code torch.isin(element, test_elements, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(long element, Tensor testElements) {
    return Op.function(this, "torch.isin")
        .arg("element", element)
        .arg("testElements", testElements)
        .tensor();
  }

  /**
   * {@code torch.isin(element, test_elements, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(double element, Tensor testElements) {
    return Op.function(this, "torch.isin")
        .arg("element", element)
        .arg("testElements", testElements)
        .tensor();
  }

  /**
   * {@code torch.isin(element, test_elements, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(long element, Tensor testElements, Consumer<OpOptions.Isin> options) {
    return Op.function(this, "torch.isin")
        .arg("element", element)
        .arg("testElements", testElements)
        .kws(Conversions.keywords(new OpOptions.Isin(), options))
        .tensor();
  }

  /**
   * {@code torch.isin(element, test_elements, *, assume_unique=False, invert=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isin.html">PyTorch</a>
   */
  public Tensor isin(double element, Tensor testElements, Consumer<OpOptions.Isin> options) {
    return Op.function(this, "torch.isin")
        .arg("element", element)
        .arg("testElements", testElements)
        .kws(Conversions.keywords(new OpOptions.Isin(), options))
        .tensor();
  }

  /**
   * {@code torch.isinf(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isinf.html">PyTorch</a>
   */
  public Tensor isinf(Tensor input) {
    return Op.function(this, "torch.isinf").arg("input", input).tensor();
  }

  /**
   * {@code torch.isnan(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isnan.html">PyTorch</a>
   */
  public Tensor isnan(Tensor input) {
    return Op.function(this, "torch.isnan").arg("input", input).tensor();
  }

  /**
   * {@code torch.isneginf(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isneginf.html">PyTorch</a>
   */
  public Tensor isneginf(Tensor input) {
    return Op.function(this, "torch.isneginf").arg("input", input).tensor();
  }

  /**
   * {@code torch.isposinf(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isposinf.html">PyTorch</a>
   */
  public Tensor isposinf(Tensor input) {
    return Op.function(this, "torch.isposinf").arg("input", input).tensor();
  }

  /**
   * {@code torch.isreal(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.isreal.html">PyTorch</a>
   */
  public Tensor isreal(Tensor input) {
    return Op.function(this, "torch.isreal").arg("input", input).tensor();
  }

  /**
   * {@code torch.istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.istft.html">PyTorch</a>
   */
  public Tensor istft(Tensor input, long nFft) {
    return Op.function(this, "torch.istft").arg("input", input).arg("nFft", nFft).tensor();
  }

  /**
   * {@code torch.istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.istft.html">PyTorch</a>
   */
  public Tensor istft(Tensor input, long nFft, long hopLength) {
    return Op.function(this, "torch.istft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .tensor();
  }

  /**
   * {@code torch.istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.istft.html">PyTorch</a>
   */
  public Tensor istft(Tensor input, long nFft, long hopLength, long winLength) {
    return Op.function(this, "torch.istft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .tensor();
  }

  /**
   * {@code torch.istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.istft.html">PyTorch</a>
   */
  public Tensor istft(
      Tensor input, long nFft, long hopLength, long winLength, @Nullable Tensor window) {
    return Op.function(this, "torch.istft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .tensor();
  }

  /**
   * {@code torch.istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.istft.html">PyTorch</a>
   */
  public Tensor istft(
      Tensor input, long nFft, long hopLength, long winLength, @Nullable Tensor window,
      boolean center) {
    return Op.function(this, "torch.istft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .arg("center", center)
        .tensor();
  }

  /**
   * {@code torch.istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.istft.html">PyTorch</a>
   */
  public Tensor istft(
      Tensor input, long nFft, long hopLength, long winLength, @Nullable Tensor window,
      boolean center, boolean normalized) {
    return Op.function(this, "torch.istft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .arg("center", center)
        .arg("normalized", normalized)
        .tensor();
  }

  /**
   * {@code torch.istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.istft.html">PyTorch</a>
   */
  public Tensor istft(Tensor input, long nFft, Consumer<OpOptions.Istft> options) {
    return Op.function(this, "torch.istft")
        .arg("input", input)
        .arg("nFft", nFft)
        .kws(Conversions.keywords(new OpOptions.Istft(), options))
        .tensor();
  }

  /**
   * {@code torch.istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.istft.html">PyTorch</a>
   */
  public Tensor istft(
      Tensor input, long nFft, long hopLength, Consumer<OpOptions.Istft> options) {
    return Op.function(this, "torch.istft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .kws(Conversions.keywords(new OpOptions.Istft(), options))
        .tensor();
  }

  /**
   * {@code torch.kaiser_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kaiser_window.html">PyTorch</a>
   */
  public Tensor kaiserWindow(long windowLength) {
    return Op.function(this, "torch.kaiser_window").arg("windowLength", windowLength).tensor();
  }

  /**
   * {@code torch.kaiser_window(window_length, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kaiser_window.html">PyTorch</a>
   */
  public Tensor kaiserWindow(long windowLength, Consumer<OpOptions.KaiserWindow> options) {
    return Op.function(this, "torch.kaiser_window")
        .arg("windowLength", windowLength)
        .kws(Conversions.keywords(new OpOptions.KaiserWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.kaiser_window(window_length, periodic, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kaiser_window.html">PyTorch</a>
   */
  public Tensor kaiserWindow(long windowLength, boolean periodic) {
    return Op.function(this, "torch.kaiser_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .tensor();
  }

  /**
   * {@code torch.kaiser_window(window_length, periodic, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kaiser_window.html">PyTorch</a>
   */
  public Tensor kaiserWindow(
      long windowLength, boolean periodic, Consumer<OpOptions.KaiserWindow> options) {
    return Op.function(this, "torch.kaiser_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .kws(Conversions.keywords(new OpOptions.KaiserWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.kaiser_window(window_length, periodic, beta, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kaiser_window.html">PyTorch</a>
   */
  public Tensor kaiserWindow(long windowLength, boolean periodic, double beta) {
    return Op.function(this, "torch.kaiser_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .arg("beta", beta)
        .tensor();
  }

  /**
   * {@code torch.kaiser_window(window_length, periodic, beta, *, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kaiser_window.html">PyTorch</a>
   */
  public Tensor kaiserWindow(
      long windowLength, boolean periodic, double beta,
      Consumer<OpOptions.KaiserWindow> options) {
    return Op.function(this, "torch.kaiser_window")
        .arg("windowLength", windowLength)
        .arg("periodic", periodic)
        .arg("beta", beta)
        .kws(Conversions.keywords(new OpOptions.KaiserWindow(), options))
        .tensor();
  }

  /**
   * {@code torch.kl_div(input, target, reduction=1, *, log_target=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor klDiv(Tensor input, Tensor target) {
    return Op.function(this, "torch.kl_div").arg("input", input).arg("target", target).tensor();
  }

  /**
   * {@code torch.kl_div(input, target, reduction=1, *, log_target=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor klDiv(Tensor input, Tensor target, long reduction) {
    return Op.function(this, "torch.kl_div")
        .arg("input", input)
        .arg("target", target)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.kl_div(input, target, reduction=1, *, log_target=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor klDiv(Tensor input, Tensor target, Consumer<OpOptions.KlDiv> options) {
    return Op.function(this, "torch.kl_div")
        .arg("input", input)
        .arg("target", target)
        .kws(Conversions.keywords(new OpOptions.KlDiv(), options))
        .tensor();
  }

  /**
   * {@code torch.kl_div(input, target, reduction=1, *, log_target=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor klDiv(
      Tensor input, Tensor target, long reduction, Consumer<OpOptions.KlDiv> options) {
    return Op.function(this, "torch.kl_div")
        .arg("input", input)
        .arg("target", target)
        .arg("reduction", reduction)
        .kws(Conversions.keywords(new OpOptions.KlDiv(), options))
        .tensor();
  }

  /**
   * {@code torch.kron(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kron.html">PyTorch</a>
   */
  public Tensor kron(Tensor input, Tensor other) {
    return Op.function(this, "torch.kron").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.kthvalue(input, k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(Tensor input, long k) {
    Tensor[] results = Op.function(this, "torch.kthvalue")
        .arg("input", input)
        .arg("k", k)
        .tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.kthvalue(input, k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(Tensor input, long k, long dim) {
    Tensor[] results = Op.function(this, "torch.kthvalue")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.kthvalue(input, k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(Tensor input, long k, long dim, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.kthvalue")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.kthvalue(input, k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(
      Tensor input, long k, Consumer<OpOptions.Kthvalue> options) {
    Tensor[] results = Op.function(this, "torch.kthvalue")
        .arg("input", input)
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Kthvalue(), options))
        .tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.kthvalue(input, k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(
      Tensor input, long k, long dim, Consumer<OpOptions.Kthvalue> options) {
    Tensor[] results = Op.function(this, "torch.kthvalue")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Kthvalue(), options))
        .tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05,
   * cudnn_enable=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor layerNorm(Tensor input, long... normalizedShape) {
    return Op.function(this, "torch.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .tensor();
  }

  /**
   * {@code torch.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05,
   * cudnn_enable=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor layerNorm(Tensor input, long[] normalizedShape, @Nullable Tensor weight) {
    return Op.function(this, "torch.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05,
   * cudnn_enable=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor layerNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight, @Nullable Tensor bias) {
    return Op.function(this, "torch.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .tensor();
  }

  /**
   * {@code torch.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05,
   * cudnn_enable=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor layerNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight, @Nullable Tensor bias,
      double eps) {
    return Op.function(this, "torch.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05,
   * cudnn_enable=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor layerNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight, @Nullable Tensor bias,
      double eps, boolean cudnnEnable) {
    return Op.function(this, "torch.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("eps", eps)
        .arg("cudnnEnable", cudnnEnable)
        .tensor();
  }

  /**
   * {@code torch.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05,
   * cudnn_enable=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor layerNorm(
      Tensor input, long[] normalizedShape, Consumer<OpOptions.LayerNorm> options) {
    return Op.function(this, "torch.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .kws(Conversions.keywords(new OpOptions.LayerNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05,
   * cudnn_enable=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor layerNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight,
      Consumer<OpOptions.LayerNorm> options) {
    return Op.function(this, "torch.layer_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new OpOptions.LayerNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.lcm(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lcm.html">PyTorch</a>
   */
  public Tensor lcm(Tensor input, Tensor other) {
    return Op.function(this, "torch.lcm").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.lcm_(input, other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lcm_.html">PyTorch</a>
   */
  public Tensor lcm_(Tensor input, Tensor other) {
    Op.function(this, "torch.lcm_").arg("input", input).arg("other", other).run();
    return input;
  }

  /**
   * {@code torch.ldexp(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ldexp.html">PyTorch</a>
   */
  public Tensor ldexp(Tensor input, Tensor other) {
    return Op.function(this, "torch.ldexp").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.ldexp_(input, other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ldexp_.html">PyTorch</a>
   */
  public Tensor ldexp_(Tensor input, Tensor other) {
    Op.function(this, "torch.ldexp_").arg("input", input).arg("other", other).run();
    return input;
  }

  /**
   * {@code torch.le(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.le.html">PyTorch</a>
   */
  public Tensor le(Tensor input, long other) {
    return Op.function(this, "torch.le").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.le(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.le.html">PyTorch</a>
   */
  public Tensor le(Tensor input, double other) {
    return Op.function(this, "torch.le").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.le(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.le.html">PyTorch</a>
   */
  public Tensor le(Tensor input, Tensor other) {
    return Op.function(this, "torch.le").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.lerp(input, end, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lerp.html">PyTorch</a>
   */
  public Tensor lerp(Tensor input, Tensor end, long weight) {
    return Op.function(this, "torch.lerp")
        .arg("input", input)
        .arg("end", end)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.lerp(input, end, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lerp.html">PyTorch</a>
   */
  public Tensor lerp(Tensor input, Tensor end, double weight) {
    return Op.function(this, "torch.lerp")
        .arg("input", input)
        .arg("end", end)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.lerp(input, end, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lerp.html">PyTorch</a>
   */
  public Tensor lerp(Tensor input, Tensor end, Complex weight) {
    return Op.function(this, "torch.lerp")
        .arg("input", input)
        .arg("end", end)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.lerp(input, end, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lerp.html">PyTorch</a>
   */
  public Tensor lerp(Tensor input, Tensor end, Tensor weight) {
    return Op.function(this, "torch.lerp")
        .arg("input", input)
        .arg("end", end)
        .arg("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.less(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.less.html">PyTorch</a>
   */
  public Tensor less(Tensor input, long other) {
    return Op.function(this, "torch.less").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.less(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.less.html">PyTorch</a>
   */
  public Tensor less(Tensor input, double other) {
    return Op.function(this, "torch.less").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.less(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.less.html">PyTorch</a>
   */
  public Tensor less(Tensor input, Tensor other) {
    return Op.function(this, "torch.less").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.less_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.less_equal.html">PyTorch</a>
   */
  public Tensor lessEqual(Tensor input, long other) {
    return Op.function(this, "torch.less_equal").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.less_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.less_equal.html">PyTorch</a>
   */
  public Tensor lessEqual(Tensor input, double other) {
    return Op.function(this, "torch.less_equal").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.less_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.less_equal.html">PyTorch</a>
   */
  public Tensor lessEqual(Tensor input, Tensor other) {
    return Op.function(this, "torch.less_equal").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.lgamma(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lgamma.html">PyTorch</a>
   */
  public Tensor lgamma(Tensor input) {
    return Op.function(this, "torch.lgamma").arg("input", input).tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(long start, long end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(double start, double end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(Complex start, Complex end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(long start, long end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      double start, double end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      Complex start, Complex end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(Tensor start, Tensor end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      Tensor start, Tensor end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(Tensor start, long end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(Tensor start, double end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(Tensor start, Complex end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      Tensor start, long end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      Tensor start, double end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      Tensor start, Complex end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(long start, Tensor end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(double start, Tensor end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(Complex start, Tensor end, long steps) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      long start, Tensor end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      double start, Tensor end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.linspace(start, end, steps, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.linspace.html">PyTorch</a>
   */
  public Tensor linspace(
      Complex start, Tensor end, long steps, Consumer<OpOptions.Linspace> options) {
    return Op.function(this, "torch.linspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Linspace(), options))
        .tensor();
  }

  /**
   * {@code torch.lobpcg(A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None,
   * largest=None, method=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lobpcg.html">PyTorch</a>
   */
  public ReturnTypes.Lobpcg lobpcg(Tensor a) {
    Tensor[] results = Op.function(this, "torch.lobpcg").arg("a", a).tensors(2);
    return new ReturnTypes.Lobpcg(results[0], results[1]);
  }

  /**
   * {@code torch.lobpcg(A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None,
   * largest=None, method=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lobpcg.html">PyTorch</a>
   */
  public ReturnTypes.Lobpcg lobpcg(Tensor a, long k) {
    Tensor[] results = Op.function(this, "torch.lobpcg").arg("a", a).arg("k", k).tensors(2);
    return new ReturnTypes.Lobpcg(results[0], results[1]);
  }

  /**
   * {@code torch.lobpcg(A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None,
   * largest=None, method=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lobpcg.html">PyTorch</a>
   */
  public ReturnTypes.Lobpcg lobpcg(Tensor a, long k, @Nullable Tensor b) {
    Tensor[] results = Op.function(this, "torch.lobpcg")
        .arg("a", a)
        .arg("k", k)
        .nullable("b", b)
        .tensors(2);
    return new ReturnTypes.Lobpcg(results[0], results[1]);
  }

  /**
   * {@code torch.lobpcg(A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None,
   * largest=None, method=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lobpcg.html">PyTorch</a>
   */
  public ReturnTypes.Lobpcg lobpcg(Tensor a, long k, @Nullable Tensor b, @Nullable Tensor x) {
    Tensor[] results = Op.function(this, "torch.lobpcg")
        .arg("a", a)
        .arg("k", k)
        .nullable("b", b)
        .nullable("x", x)
        .tensors(2);
    return new ReturnTypes.Lobpcg(results[0], results[1]);
  }

  /**
   * {@code torch.lobpcg(A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None,
   * largest=None, method=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lobpcg.html">PyTorch</a>
   */
  public ReturnTypes.Lobpcg lobpcg(
      Tensor a, long k, @Nullable Tensor b, @Nullable Tensor x, long n) {
    Tensor[] results = Op.function(this, "torch.lobpcg")
        .arg("a", a)
        .arg("k", k)
        .nullable("b", b)
        .nullable("x", x)
        .arg("n", n)
        .tensors(2);
    return new ReturnTypes.Lobpcg(results[0], results[1]);
  }

  /**
   * {@code torch.lobpcg(A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None,
   * largest=None, method=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lobpcg.html">PyTorch</a>
   */
  public ReturnTypes.Lobpcg lobpcg(
      Tensor a, long k, @Nullable Tensor b, @Nullable Tensor x, long n, @Nullable Tensor iK) {
    Tensor[] results = Op.function(this, "torch.lobpcg")
        .arg("a", a)
        .arg("k", k)
        .nullable("b", b)
        .nullable("x", x)
        .arg("n", n)
        .nullable("iK", iK)
        .tensors(2);
    return new ReturnTypes.Lobpcg(results[0], results[1]);
  }

  /**
   * {@code torch.lobpcg(A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None,
   * largest=None, method=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lobpcg.html">PyTorch</a>
   */
  public ReturnTypes.Lobpcg lobpcg(Tensor a, Consumer<OpOptions.Lobpcg> options) {
    Tensor[] results = Op.function(this, "torch.lobpcg")
        .arg("a", a)
        .kws(Conversions.keywords(new OpOptions.Lobpcg(), options))
        .tensors(2);
    return new ReturnTypes.Lobpcg(results[0], results[1]);
  }

  /**
   * {@code torch.lobpcg(A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None,
   * largest=None, method=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lobpcg.html">PyTorch</a>
   */
  public ReturnTypes.Lobpcg lobpcg(Tensor a, long k, Consumer<OpOptions.Lobpcg> options) {
    Tensor[] results = Op.function(this, "torch.lobpcg")
        .arg("a", a)
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Lobpcg(), options))
        .tensors(2);
    return new ReturnTypes.Lobpcg(results[0], results[1]);
  }

  /**
   * {@code torch.log(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.log.html">PyTorch</a>
   */
  public Tensor log(Tensor input) {
    return Op.function(this, "torch.log").arg("input", input).tensor();
  }

  /**
   * {@code torch.log10(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.log10.html">PyTorch</a>
   */
  public Tensor log10(Tensor input) {
    return Op.function(this, "torch.log10").arg("input", input).tensor();
  }

  /**
   * {@code torch.log10_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.log10_.html">PyTorch</a>
   */
  public Tensor log10_(Tensor input) {
    Op.function(this, "torch.log10_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.log1p(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.log1p.html">PyTorch</a>
   */
  public Tensor log1p(Tensor input) {
    return Op.function(this, "torch.log1p").arg("input", input).tensor();
  }

  /**
   * {@code torch.log1p_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.log1p_.html">PyTorch</a>
   */
  public Tensor log1p_(Tensor input) {
    Op.function(this, "torch.log1p_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.log2(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.log2.html">PyTorch</a>
   */
  public Tensor log2(Tensor input) {
    return Op.function(this, "torch.log2").arg("input", input).tensor();
  }

  /**
   * {@code torch.log2_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.log2_.html">PyTorch</a>
   */
  public Tensor log2_(Tensor input) {
    Op.function(this, "torch.log2_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.log_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.log_.html">PyTorch</a>
   */
  public Tensor log_(Tensor input) {
    Op.function(this, "torch.log_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.log_softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim) {
    return Op.function(this, "torch.log_softmax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.log_softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim, @Nullable DType dtype) {
    return Op.function(this, "torch.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.log_softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim, Consumer<OpOptions.LogSoftmax> options) {
    return Op.function(this, "torch.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.LogSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.logaddexp(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logaddexp.html">PyTorch</a>
   */
  public Tensor logaddexp(Tensor input, Tensor other) {
    return Op.function(this, "torch.logaddexp").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.logaddexp2(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logaddexp2.html">PyTorch</a>
   */
  public Tensor logaddexp2(Tensor input, Tensor other) {
    return Op.function(this, "torch.logaddexp2").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.logcumsumexp(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logcumsumexp.html">PyTorch</a>
   */
  public Tensor logcumsumexp(Tensor input, long dim) {
    return Op.function(this, "torch.logcumsumexp").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.logdet(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logdet.html">PyTorch</a>
   */
  public Tensor logdet(Tensor input) {
    return Op.function(this, "torch.logdet").arg("input", input).tensor();
  }

  /**
   * {@code torch.logical_and(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logical_and.html">PyTorch</a>
   */
  public Tensor logicalAnd(Tensor input, Tensor other) {
    return Op.function(this, "torch.logical_and").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.logical_not(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logical_not.html">PyTorch</a>
   */
  public Tensor logicalNot(Tensor input) {
    return Op.function(this, "torch.logical_not").arg("input", input).tensor();
  }

  /**
   * {@code torch.logical_or(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logical_or.html">PyTorch</a>
   */
  public Tensor logicalOr(Tensor input, Tensor other) {
    return Op.function(this, "torch.logical_or").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.logical_xor(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logical_xor.html">PyTorch</a>
   */
  public Tensor logicalXor(Tensor input, Tensor other) {
    return Op.function(this, "torch.logical_xor").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.logit(input, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logit.html">PyTorch</a>
   */
  public Tensor logit(Tensor input) {
    return Op.function(this, "torch.logit").arg("input", input).tensor();
  }

  /**
   * {@code torch.logit(input, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logit.html">PyTorch</a>
   */
  public Tensor logit(Tensor input, double eps) {
    return Op.function(this, "torch.logit").arg("input", input).arg("eps", eps).tensor();
  }

  /**
   * {@code torch.logit(input, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logit.html">PyTorch</a>
   */
  public Tensor logit(Tensor input, Consumer<OpOptions.Logit> options) {
    return Op.function(this, "torch.logit")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Logit(), options))
        .tensor();
  }

  /**
   * {@code torch.logit_(input, eps=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logit_.html">PyTorch</a>
   */
  public Tensor logit_(Tensor input) {
    Op.function(this, "torch.logit_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.logit_(input, eps=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logit_.html">PyTorch</a>
   */
  public Tensor logit_(Tensor input, double eps) {
    Op.function(this, "torch.logit_").arg("input", input).arg("eps", eps).run();
    return input;
  }

  /**
   * {@code torch.logit_(input, eps=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logit_.html">PyTorch</a>
   */
  public Tensor logit_(Tensor input, Consumer<OpOptions.Logit> options) {
    Op.function(this, "torch.logit_")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Logit(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(long start, long end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(double start, double end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Complex start, Complex end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(long start, long end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(double start, double end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Complex start, Complex end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(long start, long end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      double start, double end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Complex start, Complex end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      long start, long end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      double start, double end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Complex start, Complex end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Tensor start, Tensor end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Tensor start, Tensor end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Tensor start, Tensor end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Tensor start, Tensor end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Tensor start, long end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Tensor start, double end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Tensor start, Complex end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Tensor start, long end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Tensor start, double end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Tensor start, Complex end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Tensor start, long end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Tensor start, double end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Tensor start, Complex end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Tensor start, long end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Tensor start, double end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Tensor start, Complex end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(long start, Tensor end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(double start, Tensor end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Complex start, Tensor end, long steps) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(long start, Tensor end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(double start, Tensor end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(Complex start, Tensor end, long steps, double base) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      long start, Tensor end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      double start, Tensor end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Complex start, Tensor end, long steps, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      long start, Tensor end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      double start, Tensor end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logspace(start, end, steps, base=10.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logspace.html">PyTorch</a>
   */
  public Tensor logspace(
      Complex start, Tensor end, long steps, double base, Consumer<OpOptions.Logspace> options) {
    return Op.function(this, "torch.logspace")
        .arg("start", start)
        .arg("end", end)
        .arg("steps", steps)
        .arg("base", base)
        .kws(Conversions.keywords(new OpOptions.Logspace(), options))
        .tensor();
  }

  /**
   * {@code torch.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long dim) {
    return Op.function(this, "torch.logsumexp").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long... dim) {
    return Op.function(this, "torch.logsumexp").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long[] dim, boolean keepdim) {
    return Op.function(this, "torch.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long dim, Consumer<OpOptions.Logsumexp> options) {
    return Op.function(this, "torch.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long[] dim, Consumer<OpOptions.Logsumexp> options) {
    return Op.function(this, "torch.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.lstm(input, hx, params, has_biases, num_layers, dropout, train, bidirectional,
   * batch_first)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.Lstm lstm(
      Tensor input, List<Tensor> hx, List<Tensor> params, boolean hasBiases, long numLayers,
      double dropout, boolean train, boolean bidirectional, boolean batchFirst) {
    Tensor[] results = Op.function(this, "torch.lstm")
        .arg("input", input)
        .arg("hx", hx)
        .arg("params", params)
        .arg("hasBiases", hasBiases)
        .arg("numLayers", numLayers)
        .arg("dropout", dropout)
        .arg("train", train)
        .arg("bidirectional", bidirectional)
        .arg("batchFirst", batchFirst)
        .tensors(3);
    return new ReturnTypes.Lstm(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.lstm(data, batch_sizes, hx, params, has_biases, num_layers, dropout, train,
   * bidirectional)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.Lstm lstm(
      Tensor data, Tensor batchSizes, List<Tensor> hx, List<Tensor> params, boolean hasBiases,
      long numLayers, double dropout, boolean train, boolean bidirectional) {
    Tensor[] results = Op.function(this, "torch.lstm")
        .arg("data", data)
        .arg("batchSizes", batchSizes)
        .arg("hx", hx)
        .arg("params", params)
        .arg("hasBiases", hasBiases)
        .arg("numLayers", numLayers)
        .arg("dropout", dropout)
        .arg("train", train)
        .arg("bidirectional", bidirectional)
        .tensors(3);
    return new ReturnTypes.Lstm(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.lstm_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.LstmCell lstmCell(Tensor input, List<Tensor> hx, Tensor wIh, Tensor wHh) {
    Tensor[] results = Op.function(this, "torch.lstm_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .tensors(2);
    return new ReturnTypes.LstmCell(results[0], results[1]);
  }

  /**
   * {@code torch.lstm_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.LstmCell lstmCell(
      Tensor input, List<Tensor> hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh) {
    Tensor[] results = Op.function(this, "torch.lstm_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .tensors(2);
    return new ReturnTypes.LstmCell(results[0], results[1]);
  }

  /**
   * {@code torch.lstm_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.LstmCell lstmCell(
      Tensor input, List<Tensor> hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh,
      @Nullable Tensor bHh) {
    Tensor[] results = Op.function(this, "torch.lstm_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .nullable("bHh", bHh)
        .tensors(2);
    return new ReturnTypes.LstmCell(results[0], results[1]);
  }

  /**
   * {@code torch.lstm_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.LstmCell lstmCell(
      Tensor input, List<Tensor> hx, Tensor wIh, Tensor wHh,
      Consumer<OpOptions.LstmCell> options) {
    Tensor[] results = Op.function(this, "torch.lstm_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .kws(Conversions.keywords(new OpOptions.LstmCell(), options))
        .tensors(2);
    return new ReturnTypes.LstmCell(results[0], results[1]);
  }

  /**
   * {@code torch.lstm_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.LstmCell lstmCell(
      Tensor input, List<Tensor> hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh,
      Consumer<OpOptions.LstmCell> options) {
    Tensor[] results = Op.function(this, "torch.lstm_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .kws(Conversions.keywords(new OpOptions.LstmCell(), options))
        .tensors(2);
    return new ReturnTypes.LstmCell(results[0], results[1]);
  }

  /**
   * {@code torch.lt(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lt.html">PyTorch</a>
   */
  public Tensor lt(Tensor input, long other) {
    return Op.function(this, "torch.lt").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.lt(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lt.html">PyTorch</a>
   */
  public Tensor lt(Tensor input, double other) {
    return Op.function(this, "torch.lt").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.lt(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lt.html">PyTorch</a>
   */
  public Tensor lt(Tensor input, Tensor other) {
    return Op.function(this, "torch.lt").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.lu(A, pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu.html">PyTorch</a>
   */
  public ReturnTypes.Lu lu(Tensor a) {
    Tensor[] results = Op.function(this, "torch.lu").arg("a", a).tensors(2);
    return new ReturnTypes.Lu(results[0], results[1]);
  }

  /**
   * {@code torch.lu(A, pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu.html">PyTorch</a>
   */
  public ReturnTypes.Lu lu(Tensor a, boolean pivot) {
    Tensor[] results = Op.function(this, "torch.lu").arg("a", a).arg("pivot", pivot).tensors(2);
    return new ReturnTypes.Lu(results[0], results[1]);
  }

  /**
   * {@code torch.lu(A, pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu.html">PyTorch</a>
   */
  public ReturnTypes.Lu lu(Tensor a, Consumer<OpOptions.Lu> options) {
    Tensor[] results = Op.function(this, "torch.lu")
        .arg("a", a)
        .kws(Conversions.keywords(new OpOptions.Lu(), options))
        .tensors(2);
    return new ReturnTypes.Lu(results[0], results[1]);
  }

  /**
   * {@code torch.lu(A, pivot=True, get_infos=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu.html">PyTorch</a>
   */
  public ReturnTypes.LuWithInfos luWithInfos(Tensor a) {
    Tensor[] results = Op.function(this, "torch.lu").arg("a", a).kw("get_infos", true).tensors(3);
    return new ReturnTypes.LuWithInfos(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.lu(A, pivot=True, get_infos=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu.html">PyTorch</a>
   */
  public ReturnTypes.LuWithInfos luWithInfos(Tensor a, boolean pivot) {
    Tensor[] results = Op.function(this, "torch.lu")
        .arg("a", a)
        .arg("pivot", pivot)
        .kw("get_infos", true)
        .tensors(3);
    return new ReturnTypes.LuWithInfos(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.lu(A, pivot=True, get_infos=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu.html">PyTorch</a>
   */
  public ReturnTypes.LuWithInfos luWithInfos(Tensor a, Consumer<OpOptions.Lu> options) {
    Tensor[] results = Op.function(this, "torch.lu")
        .arg("a", a)
        .kw("get_infos", true)
        .kws(Conversions.keywords(new OpOptions.Lu(), options))
        .tensors(3);
    return new ReturnTypes.LuWithInfos(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.lu_solve(input, LU_data, LU_pivots)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu_solve.html">PyTorch</a>
   */
  public Tensor luSolve(Tensor input, Tensor luData, Tensor luPivots) {
    return Op.function(this, "torch.lu_solve")
        .arg("input", input)
        .arg("luData", luData)
        .arg("luPivots", luPivots)
        .tensor();
  }

  /**
   * {@code torch.lu_unpack(LU_data, LU_pivots, unpack_data=True, unpack_pivots=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu_unpack.html">PyTorch</a>
   */
  public ReturnTypes.LuUnpack luUnpack(Tensor luData, Tensor luPivots) {
    Tensor[] results = Op.function(this, "torch.lu_unpack")
        .arg("luData", luData)
        .arg("luPivots", luPivots)
        .tensors(3);
    return new ReturnTypes.LuUnpack(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.lu_unpack(LU_data, LU_pivots, unpack_data=True, unpack_pivots=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu_unpack.html">PyTorch</a>
   */
  public ReturnTypes.LuUnpack luUnpack(Tensor luData, Tensor luPivots, boolean unpackData) {
    Tensor[] results = Op.function(this, "torch.lu_unpack")
        .arg("luData", luData)
        .arg("luPivots", luPivots)
        .arg("unpackData", unpackData)
        .tensors(3);
    return new ReturnTypes.LuUnpack(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.lu_unpack(LU_data, LU_pivots, unpack_data=True, unpack_pivots=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu_unpack.html">PyTorch</a>
   */
  public ReturnTypes.LuUnpack luUnpack(
      Tensor luData, Tensor luPivots, boolean unpackData, boolean unpackPivots) {
    Tensor[] results = Op.function(this, "torch.lu_unpack")
        .arg("luData", luData)
        .arg("luPivots", luPivots)
        .arg("unpackData", unpackData)
        .arg("unpackPivots", unpackPivots)
        .tensors(3);
    return new ReturnTypes.LuUnpack(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.lu_unpack(LU_data, LU_pivots, unpack_data=True, unpack_pivots=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lu_unpack.html">PyTorch</a>
   */
  public ReturnTypes.LuUnpack luUnpack(
      Tensor luData, Tensor luPivots, Consumer<OpOptions.LuUnpack> options) {
    Tensor[] results = Op.function(this, "torch.lu_unpack")
        .arg("luData", luData)
        .arg("luPivots", luPivots)
        .kws(Conversions.keywords(new OpOptions.LuUnpack(), options))
        .tensors(3);
    return new ReturnTypes.LuUnpack(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.margin_ranking_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor marginRankingLoss(Tensor input1, Tensor input2, Tensor target) {
    return Op.function(this, "torch.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .tensor();
  }

  /**
   * {@code torch.margin_ranking_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor marginRankingLoss(Tensor input1, Tensor input2, Tensor target, double margin) {
    return Op.function(this, "torch.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.margin_ranking_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor marginRankingLoss(
      Tensor input1, Tensor input2, Tensor target, double margin, long reduction) {
    return Op.function(this, "torch.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.margin_ranking_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor marginRankingLoss(
      Tensor input1, Tensor input2, Tensor target,
      Consumer<OpOptions.MarginRankingLoss> options) {
    return Op.function(this, "torch.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .kws(Conversions.keywords(new OpOptions.MarginRankingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.margin_ranking_loss(input1, input2, target, margin=0.0, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor marginRankingLoss(
      Tensor input1, Tensor input2, Tensor target, double margin,
      Consumer<OpOptions.MarginRankingLoss> options) {
    return Op.function(this, "torch.margin_ranking_loss")
        .arg("input1", input1)
        .arg("input2", input2)
        .arg("target", target)
        .arg("margin", margin)
        .kws(Conversions.keywords(new OpOptions.MarginRankingLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.masked_fill(input, mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor input, Tensor mask, long value) {
    return Op.function(this, "torch.masked_fill")
        .arg("input", input)
        .arg("mask", mask)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.masked_fill(input, mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor input, Tensor mask, double value) {
    return Op.function(this, "torch.masked_fill")
        .arg("input", input)
        .arg("mask", mask)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.masked_fill(input, mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor input, Tensor mask, boolean value) {
    return Op.function(this, "torch.masked_fill")
        .arg("input", input)
        .arg("mask", mask)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.masked_fill(input, mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor input, Tensor mask, Complex value) {
    return Op.function(this, "torch.masked_fill")
        .arg("input", input)
        .arg("mask", mask)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.masked_fill(input, mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor input, Tensor mask, Tensor value) {
    return Op.function(this, "torch.masked_fill")
        .arg("input", input)
        .arg("mask", mask)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.masked_scatter(input, mask, source)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maskedScatter(Tensor input, Tensor mask, Tensor source) {
    return Op.function(this, "torch.masked_scatter")
        .arg("input", input)
        .arg("mask", mask)
        .arg("source", source)
        .tensor();
  }

  /**
   * {@code torch.masked_select(input, mask)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.masked_select.html">PyTorch</a>
   */
  public Tensor maskedSelect(Tensor input, Tensor mask) {
    return Op.function(this, "torch.masked_select").arg("input", input).arg("mask", mask).tensor();
  }

  /**
   * {@code torch.matmul(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.matmul.html">PyTorch</a>
   */
  public Tensor matmul(Tensor input, Tensor other) {
    return Op.function(this, "torch.matmul").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.matrix_exp(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.matrix_exp.html">PyTorch</a>
   */
  public Tensor matrixExp(Tensor input) {
    return Op.function(this, "torch.matrix_exp").arg("input", input).tensor();
  }

  /**
   * {@code torch.matrix_power(input, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.matrix_power.html">PyTorch</a>
   */
  public Tensor matrixPower(Tensor input, long n) {
    return Op.function(this, "torch.matrix_power").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.max(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.max.html">PyTorch</a>
   */
  public ReturnTypes.Max max(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.max")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Max(results[0], results[1]);
  }

  /**
   * {@code torch.max(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.max.html">PyTorch</a>
   */
  public ReturnTypes.Max max(Tensor input, long dim, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.max")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.Max(results[0], results[1]);
  }

  /**
   * {@code torch.max(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.max.html">PyTorch</a>
   */
  public ReturnTypes.Max max(Tensor input, long dim, Consumer<OpOptions.Max> options) {
    Tensor[] results = Op.function(this, "torch.max")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Max(), options))
        .tensors(2);
    return new ReturnTypes.Max(results[0], results[1]);
  }

  /**
   * {@code torch.max(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.max.html">PyTorch</a>
   */
  public Tensor max(Tensor input) {
    return Op.function(this, "torch.max").arg("input", input).tensor();
  }

  /**
   * {@code torch.max(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.max.html">PyTorch</a>
   */
  public Tensor max(Tensor input, Tensor other) {
    return Op.function(this, "torch.max").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(Tensor input, long kernelSize) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(Tensor input, long[] kernelSize) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(Tensor input, long kernelSize, long stride) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation,
      boolean ceilMode) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(Tensor input, long kernelSize, Consumer<OpOptions.MaxPool1d> options) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.MaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(
      Tensor input, long[] kernelSize, Consumer<OpOptions.MaxPool1d> options) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.MaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(
      Tensor input, long kernelSize, long stride, Consumer<OpOptions.MaxPool1d> options) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.MaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool1d(
      Tensor input, long[] kernelSize, long[] stride, Consumer<OpOptions.MaxPool1d> options) {
    return Op.function(this, "torch.max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.MaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(Tensor input, long kernelSize) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(Tensor input, long[] kernelSize) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long[] stride) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride, long padding) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation,
      boolean ceilMode) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, Consumer<OpOptions.MaxPool1dWithIndices> options) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.MaxPool1dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, Consumer<OpOptions.MaxPool1dWithIndices> options) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.MaxPool1dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long kernelSize, long stride,
      Consumer<OpOptions.MaxPool1dWithIndices> options) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.MaxPool1dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool1d_with_indices(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.MaxPool1dWithIndices maxPool1dWithIndices(
      Tensor input, long[] kernelSize, long[] stride,
      Consumer<OpOptions.MaxPool1dWithIndices> options) {
    Tensor[] results = Op.function(this, "torch.max_pool1d_with_indices")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.MaxPool1dWithIndices(), options))
        .tensors(2);
    return new ReturnTypes.MaxPool1dWithIndices(results[0], results[1]);
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(Tensor input, long kernelSize) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(Tensor input, long[] kernelSize) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(Tensor input, long kernelSize, long stride) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation,
      boolean ceilMode) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(Tensor input, long kernelSize, Consumer<OpOptions.MaxPool2d> options) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.MaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(
      Tensor input, long[] kernelSize, Consumer<OpOptions.MaxPool2d> options) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.MaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(
      Tensor input, long kernelSize, long stride, Consumer<OpOptions.MaxPool2d> options) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.MaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool2d(
      Tensor input, long[] kernelSize, long[] stride, Consumer<OpOptions.MaxPool2d> options) {
    return Op.function(this, "torch.max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.MaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(Tensor input, long kernelSize) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(Tensor input, long[] kernelSize) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(Tensor input, long kernelSize, long stride) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation,
      boolean ceilMode) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(Tensor input, long kernelSize, Consumer<OpOptions.MaxPool3d> options) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.MaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(
      Tensor input, long[] kernelSize, Consumer<OpOptions.MaxPool3d> options) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.MaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(
      Tensor input, long kernelSize, long stride, Consumer<OpOptions.MaxPool3d> options) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.MaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor maxPool3d(
      Tensor input, long[] kernelSize, long[] stride, Consumer<OpOptions.MaxPool3d> options) {
    return Op.function(this, "torch.max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.MaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.maximum(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.maximum.html">PyTorch</a>
   */
  public Tensor maximum(Tensor input, Tensor other) {
    return Op.function(this, "torch.maximum").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.mean(input, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mean.html">PyTorch</a>
   */
  public Tensor mean(Tensor input) {
    return Op.function(this, "torch.mean").arg("input", input).tensor();
  }

  /**
   * {@code torch.mean(input, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mean.html">PyTorch</a>
   */
  public Tensor mean(Tensor input, Consumer<OpOptions.Mean> options) {
    return Op.function(this, "torch.mean")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.mean(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mean.html">PyTorch</a>
   */
  public Tensor mean(Tensor input, long dim) {
    return Op.function(this, "torch.mean").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.mean(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mean.html">PyTorch</a>
   */
  public Tensor mean(Tensor input, long @Nullable ... dim) {
    return Op.function(this, "torch.mean").arg("input", input).nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.mean(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mean.html">PyTorch</a>
   */
  public Tensor mean(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.mean")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.mean(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mean.html">PyTorch</a>
   */
  public Tensor mean(Tensor input, long @Nullable [] dim, boolean keepdim) {
    return Op.function(this, "torch.mean")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.mean(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mean.html">PyTorch</a>
   */
  public Tensor mean(Tensor input, long dim, Consumer<OpOptions.Mean> options) {
    return Op.function(this, "torch.mean")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.mean(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mean.html">PyTorch</a>
   */
  public Tensor mean(Tensor input, long @Nullable [] dim, Consumer<OpOptions.Mean> options) {
    return Op.function(this, "torch.mean")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.median(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.median.html">PyTorch</a>
   */
  public Tensor median(Tensor input) {
    return Op.function(this, "torch.median").arg("input", input).tensor();
  }

  /**
   * {@code torch.median(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.median.html">PyTorch</a>
   */
  public ReturnTypes.Median median(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.median")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Median(results[0], results[1]);
  }

  /**
   * {@code torch.median(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.median.html">PyTorch</a>
   */
  public ReturnTypes.Median median(Tensor input, long dim, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.median")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.Median(results[0], results[1]);
  }

  /**
   * {@code torch.median(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.median.html">PyTorch</a>
   */
  public ReturnTypes.Median median(Tensor input, long dim, Consumer<OpOptions.Median> options) {
    Tensor[] results = Op.function(this, "torch.median")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Median(), options))
        .tensors(2);
    return new ReturnTypes.Median(results[0], results[1]);
  }

  /**
   * {@code torch.meshgrid(*tensors, indexing=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.meshgrid.html">PyTorch</a>
   */
  public List<Tensor> meshgrid(List<Tensor> tensors) {
    return Op.function(this, "torch.meshgrid")
        .with(Conversions.spread("tensors", tensors))
        .tensorList();
  }

  /**
   * {@code torch.meshgrid(*tensors, indexing=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.meshgrid.html">PyTorch</a>
   */
  public List<Tensor> meshgrid(Tensor... tensors) {
    return Op.function(this, "torch.meshgrid")
        .with(Conversions.spread("tensors", tensors))
        .tensorList();
  }

  /**
   * {@code torch.meshgrid(*tensors, indexing=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.meshgrid.html">PyTorch</a>
   */
  public List<Tensor> meshgrid(List<Tensor> tensors, Consumer<OpOptions.Meshgrid> options) {
    return Op.function(this, "torch.meshgrid")
        .with(Conversions.spread("tensors", tensors))
        .kws(Conversions.keywords(new OpOptions.Meshgrid(), options))
        .tensorList();
  }

  /**
   * {@code torch.min(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.min.html">PyTorch</a>
   */
  public ReturnTypes.Min min(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.min")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Min(results[0], results[1]);
  }

  /**
   * {@code torch.min(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.min.html">PyTorch</a>
   */
  public ReturnTypes.Min min(Tensor input, long dim, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.min")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.Min(results[0], results[1]);
  }

  /**
   * {@code torch.min(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.min.html">PyTorch</a>
   */
  public ReturnTypes.Min min(Tensor input, long dim, Consumer<OpOptions.Min> options) {
    Tensor[] results = Op.function(this, "torch.min")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Min(), options))
        .tensors(2);
    return new ReturnTypes.Min(results[0], results[1]);
  }

  /**
   * {@code torch.min(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.min.html">PyTorch</a>
   */
  public Tensor min(Tensor input) {
    return Op.function(this, "torch.min").arg("input", input).tensor();
  }

  /**
   * {@code torch.min(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.min.html">PyTorch</a>
   */
  public Tensor min(Tensor input, Tensor other) {
    return Op.function(this, "torch.min").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.minimum(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.minimum.html">PyTorch</a>
   */
  public Tensor minimum(Tensor input, Tensor other) {
    return Op.function(this, "torch.minimum").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.mm(input, mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mm.html">PyTorch</a>
   */
  public Tensor mm(Tensor input, Tensor mat2) {
    return Op.function(this, "torch.mm").arg("input", input).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.mm(input, mat2, out_dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mm.html">PyTorch</a>
   */
  public Tensor mm(Tensor input, Tensor mat2, DType outDtype) {
    return Op.function(this, "torch.mm")
        .arg("input", input)
        .arg("mat2", mat2)
        .arg("outDtype", outDtype)
        .tensor();
  }

  /**
   * {@code torch.mode(input, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(Tensor input) {
    Tensor[] results = Op.function(this, "torch.mode").arg("input", input).tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.mode(input, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.mode")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.mode(input, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(Tensor input, long dim, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.mode")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.mode(input, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(Tensor input, Consumer<OpOptions.Mode> options) {
    Tensor[] results = Op.function(this, "torch.mode")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Mode(), options))
        .tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.mode(input, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(Tensor input, long dim, Consumer<OpOptions.Mode> options) {
    Tensor[] results = Op.function(this, "torch.mode")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Mode(), options))
        .tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.moveaxis(input, source, destination)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.moveaxis.html">PyTorch</a>
   */
  public Tensor moveaxis(Tensor input, long[] source, long[] destination) {
    return Op.function(this, "torch.moveaxis")
        .arg("input", input)
        .arg("source", source)
        .arg("destination", destination)
        .tensor();
  }

  /**
   * {@code torch.moveaxis(input, source, destination)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.moveaxis.html">PyTorch</a>
   */
  public Tensor moveaxis(Tensor input, long source, long destination) {
    return Op.function(this, "torch.moveaxis")
        .arg("input", input)
        .arg("source", source)
        .arg("destination", destination)
        .tensor();
  }

  /**
   * {@code torch.movedim(input, source, destination)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.movedim.html">PyTorch</a>
   */
  public Tensor movedim(Tensor input, long[] source, long[] destination) {
    return Op.function(this, "torch.movedim")
        .arg("input", input)
        .arg("source", source)
        .arg("destination", destination)
        .tensor();
  }

  /**
   * {@code torch.movedim(input, source, destination)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.movedim.html">PyTorch</a>
   */
  public Tensor movedim(Tensor input, long source, long destination) {
    return Op.function(this, "torch.movedim")
        .arg("input", input)
        .arg("source", source)
        .arg("destination", destination)
        .tensor();
  }

  /**
   * {@code torch.msort(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.msort.html">PyTorch</a>
   */
  public Tensor msort(Tensor input) {
    return Op.function(this, "torch.msort").arg("input", input).tensor();
  }

  /**
   * {@code torch.mul(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mul.html">PyTorch</a>
   */
  public Tensor mul(Tensor input, Tensor other) {
    return Op.function(this, "torch.mul").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.mul(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mul.html">PyTorch</a>
   */
  public Tensor mul(Tensor input, long other) {
    return Op.function(this, "torch.mul").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.mul(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mul.html">PyTorch</a>
   */
  public Tensor mul(Tensor input, double other) {
    return Op.function(this, "torch.mul").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.mul(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mul.html">PyTorch</a>
   */
  public Tensor mul(Tensor input, Complex other) {
    return Op.function(this, "torch.mul").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.multinomial(input, num_samples, replacement=False, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.multinomial.html">PyTorch</a>
   */
  public Tensor multinomial(Tensor input, long numSamples) {
    return Op.function(this, "torch.multinomial")
        .arg("input", input)
        .arg("numSamples", numSamples)
        .tensor();
  }

  /**
   * {@code torch.multinomial(input, num_samples, replacement=False, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.multinomial.html">PyTorch</a>
   */
  public Tensor multinomial(Tensor input, long numSamples, boolean replacement) {
    return Op.function(this, "torch.multinomial")
        .arg("input", input)
        .arg("numSamples", numSamples)
        .arg("replacement", replacement)
        .tensor();
  }

  /**
   * {@code torch.multinomial(input, num_samples, replacement=False, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.multinomial.html">PyTorch</a>
   */
  public Tensor multinomial(
      Tensor input, long numSamples, Consumer<OpOptions.Multinomial> options) {
    return Op.function(this, "torch.multinomial")
        .arg("input", input)
        .arg("numSamples", numSamples)
        .kws(Conversions.keywords(new OpOptions.Multinomial(), options))
        .tensor();
  }

  /**
   * {@code torch.multiply(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.multiply.html">PyTorch</a>
   */
  public Tensor multiply(Tensor input, Tensor other) {
    return Op.function(this, "torch.multiply").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.multiply(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.multiply.html">PyTorch</a>
   */
  public Tensor multiply(Tensor input, long other) {
    return Op.function(this, "torch.multiply").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.multiply(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.multiply.html">PyTorch</a>
   */
  public Tensor multiply(Tensor input, double other) {
    return Op.function(this, "torch.multiply").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.mv(input, vec)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mv.html">PyTorch</a>
   */
  public Tensor mv(Tensor input, Tensor vec) {
    return Op.function(this, "torch.mv").arg("input", input).arg("vec", vec).tensor();
  }

  /**
   * {@code torch.mvlgamma(input, p)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mvlgamma.html">PyTorch</a>
   */
  public Tensor mvlgamma(Tensor input, long p) {
    return Op.function(this, "torch.mvlgamma").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.nan_to_num(input, nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(Tensor input) {
    return Op.function(this, "torch.nan_to_num").arg("input", input).tensor();
  }

  /**
   * {@code torch.nan_to_num(input, nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(Tensor input, double nan) {
    return Op.function(this, "torch.nan_to_num").arg("input", input).arg("nan", nan).tensor();
  }

  /**
   * {@code torch.nan_to_num(input, nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(Tensor input, double nan, double posinf) {
    return Op.function(this, "torch.nan_to_num")
        .arg("input", input)
        .arg("nan", nan)
        .arg("posinf", posinf)
        .tensor();
  }

  /**
   * {@code torch.nan_to_num(input, nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(Tensor input, double nan, double posinf, double neginf) {
    return Op.function(this, "torch.nan_to_num")
        .arg("input", input)
        .arg("nan", nan)
        .arg("posinf", posinf)
        .arg("neginf", neginf)
        .tensor();
  }

  /**
   * {@code torch.nan_to_num(input, nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(Tensor input, Consumer<OpOptions.NanToNum> options) {
    return Op.function(this, "torch.nan_to_num")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.NanToNum(), options))
        .tensor();
  }

  /**
   * {@code torch.nan_to_num(input, nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(Tensor input, double nan, Consumer<OpOptions.NanToNum> options) {
    return Op.function(this, "torch.nan_to_num")
        .arg("input", input)
        .arg("nan", nan)
        .kws(Conversions.keywords(new OpOptions.NanToNum(), options))
        .tensor();
  }

  /**
   * {@code torch.nan_to_num_(input, nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(Tensor input) {
    Op.function(this, "torch.nan_to_num_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nan_to_num_(input, nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(Tensor input, double nan) {
    Op.function(this, "torch.nan_to_num_").arg("input", input).arg("nan", nan).run();
    return input;
  }

  /**
   * {@code torch.nan_to_num_(input, nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(Tensor input, double nan, double posinf) {
    Op.function(this, "torch.nan_to_num_")
        .arg("input", input)
        .arg("nan", nan)
        .arg("posinf", posinf)
        .run();
    return input;
  }

  /**
   * {@code torch.nan_to_num_(input, nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(Tensor input, double nan, double posinf, double neginf) {
    Op.function(this, "torch.nan_to_num_")
        .arg("input", input)
        .arg("nan", nan)
        .arg("posinf", posinf)
        .arg("neginf", neginf)
        .run();
    return input;
  }

  /**
   * {@code torch.nan_to_num_(input, nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(Tensor input, Consumer<OpOptions.NanToNum> options) {
    Op.function(this, "torch.nan_to_num_")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.NanToNum(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nan_to_num_(input, nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(Tensor input, double nan, Consumer<OpOptions.NanToNum> options) {
    Op.function(this, "torch.nan_to_num_")
        .arg("input", input)
        .arg("nan", nan)
        .kws(Conversions.keywords(new OpOptions.NanToNum(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.nanmean(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(Tensor input) {
    return Op.function(this, "torch.nanmean").arg("input", input).tensor();
  }

  /**
   * {@code torch.nanmean(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(Tensor input, long dim) {
    return Op.function(this, "torch.nanmean").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.nanmean(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(Tensor input, long @Nullable ... dim) {
    return Op.function(this, "torch.nanmean").arg("input", input).nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.nanmean(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.nanmean")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nanmean(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(Tensor input, long @Nullable [] dim, boolean keepdim) {
    return Op.function(this, "torch.nanmean")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nanmean(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(Tensor input, Consumer<OpOptions.Nanmean> options) {
    return Op.function(this, "torch.nanmean")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Nanmean(), options))
        .tensor();
  }

  /**
   * {@code torch.nanmean(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(Tensor input, long dim, Consumer<OpOptions.Nanmean> options) {
    return Op.function(this, "torch.nanmean")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanmean(), options))
        .tensor();
  }

  /**
   * {@code torch.nanmean(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(
      Tensor input, long @Nullable [] dim, Consumer<OpOptions.Nanmean> options) {
    return Op.function(this, "torch.nanmean")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanmean(), options))
        .tensor();
  }

  /**
   * {@code torch.nanmedian(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmedian.html">PyTorch</a>
   */
  public Tensor nanmedian(Tensor input) {
    return Op.function(this, "torch.nanmedian").arg("input", input).tensor();
  }

  /**
   * {@code torch.nanmedian(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmedian.html">PyTorch</a>
   */
  public ReturnTypes.Nanmedian nanmedian(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.nanmedian")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Nanmedian(results[0], results[1]);
  }

  /**
   * {@code torch.nanmedian(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmedian.html">PyTorch</a>
   */
  public ReturnTypes.Nanmedian nanmedian(Tensor input, long dim, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.nanmedian")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.Nanmedian(results[0], results[1]);
  }

  /**
   * {@code torch.nanmedian(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanmedian.html">PyTorch</a>
   */
  public ReturnTypes.Nanmedian nanmedian(
      Tensor input, long dim, Consumer<OpOptions.Nanmedian> options) {
    Tensor[] results = Op.function(this, "torch.nanmedian")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanmedian(), options))
        .tensors(2);
    return new ReturnTypes.Nanmedian(results[0], results[1]);
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor input, Tensor q) {
    return Op.function(this, "torch.nanquantile").arg("input", input).arg("q", q).tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor input, Tensor q, long dim) {
    return Op.function(this, "torch.nanquantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor input, Tensor q, long dim, boolean keepdim) {
    return Op.function(this, "torch.nanquantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor input, Tensor q, Consumer<OpOptions.Nanquantile> options) {
    return Op.function(this, "torch.nanquantile")
        .arg("input", input)
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.Nanquantile(), options))
        .tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(
      Tensor input, Tensor q, long dim, Consumer<OpOptions.Nanquantile> options) {
    return Op.function(this, "torch.nanquantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanquantile(), options))
        .tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor input, double q) {
    return Op.function(this, "torch.nanquantile").arg("input", input).arg("q", q).tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor input, double q, long dim) {
    return Op.function(this, "torch.nanquantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor input, double q, long dim, boolean keepdim) {
    return Op.function(this, "torch.nanquantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor input, double q, Consumer<OpOptions.Nanquantile> options) {
    return Op.function(this, "torch.nanquantile")
        .arg("input", input)
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.Nanquantile(), options))
        .tensor();
  }

  /**
   * {@code torch.nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(
      Tensor input, double q, long dim, Consumer<OpOptions.Nanquantile> options) {
    return Op.function(this, "torch.nanquantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanquantile(), options))
        .tensor();
  }

  /**
   * {@code torch.nansum(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Tensor input) {
    return Op.function(this, "torch.nansum").arg("input", input).tensor();
  }

  /**
   * {@code torch.nansum(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Tensor input, long dim) {
    return Op.function(this, "torch.nansum").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.nansum(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Tensor input, long @Nullable ... dim) {
    return Op.function(this, "torch.nansum").arg("input", input).nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.nansum(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.nansum")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nansum(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Tensor input, long @Nullable [] dim, boolean keepdim) {
    return Op.function(this, "torch.nansum")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nansum(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Tensor input, Consumer<OpOptions.Nansum> options) {
    return Op.function(this, "torch.nansum")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Nansum(), options))
        .tensor();
  }

  /**
   * {@code torch.nansum(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Tensor input, long dim, Consumer<OpOptions.Nansum> options) {
    return Op.function(this, "torch.nansum")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nansum(), options))
        .tensor();
  }

  /**
   * {@code torch.nansum(input, dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Tensor input, long @Nullable [] dim, Consumer<OpOptions.Nansum> options) {
    return Op.function(this, "torch.nansum")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nansum(), options))
        .tensor();
  }

  /**
   * {@code torch.narrow(input, dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.narrow.html">PyTorch</a>
   */
  public Tensor narrow(Tensor input, long dim, long start, long length) {
    return Op.function(this, "torch.narrow")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.narrow(input, dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.narrow.html">PyTorch</a>
   */
  public Tensor narrow(Tensor input, long dim, Tensor start, long length) {
    return Op.function(this, "torch.narrow")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.narrow_copy(input, dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.narrow_copy.html">PyTorch</a>
   */
  public Tensor narrowCopy(Tensor input, long dim, long start, long length) {
    return Op.function(this, "torch.narrow_copy")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.native_batch_norm(input, weight, bias, running_mean, running_var, training,
   * momentum, eps)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.NativeBatchNorm nativeBatchNorm(
      Tensor input, @Nullable Tensor weight, @Nullable Tensor bias,
      @Nullable Tensor runningMean, @Nullable Tensor runningVar, boolean training,
      double momentum, double eps) {
    Tensor[] results = Op.function(this, "torch.native_batch_norm")
        .arg("input", input)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .nullable("runningMean", runningMean)
        .nullable("runningVar", runningVar)
        .arg("training", training)
        .arg("momentum", momentum)
        .arg("eps", eps)
        .tensors(3);
    return new ReturnTypes.NativeBatchNorm(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.native_channel_shuffle(input, groups)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.native_channel_shuffle.html">PyTorch</a>
   */
  public Tensor nativeChannelShuffle(Tensor input, long groups) {
    return Op.function(this, "torch.native_channel_shuffle")
        .arg("input", input)
        .arg("groups", groups)
        .tensor();
  }

  /**
   * {@code torch.native_dropout(input, p, train)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.NativeDropout nativeDropout(Tensor input, double p, boolean train) {
    Tensor[] results = Op.function(this, "torch.native_dropout")
        .arg("input", input)
        .arg("p", p)
        .arg("train", train)
        .tensors(2);
    return new ReturnTypes.NativeDropout(results[0], results[1]);
  }

  /**
   * {@code torch.native_group_norm(input, weight, bias, N, C, HxW, group, eps)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.NativeGroupNorm nativeGroupNorm(
      Tensor input, @Nullable Tensor weight, @Nullable Tensor bias, long n, long c, long hxW,
      long group, double eps) {
    Tensor[] results = Op.function(this, "torch.native_group_norm")
        .arg("input", input)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("n", n)
        .arg("c", c)
        .arg("hxW", hxW)
        .arg("group", group)
        .arg("eps", eps)
        .tensors(3);
    return new ReturnTypes.NativeGroupNorm(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.native_layer_norm(input, normalized_shape, weight, bias, eps)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.NativeLayerNorm nativeLayerNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight, @Nullable Tensor bias,
      double eps) {
    Tensor[] results = Op.function(this, "torch.native_layer_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("eps", eps)
        .tensors(3);
    return new ReturnTypes.NativeLayerNorm(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.native_norm(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nativeNorm(Tensor input) {
    return Op.function(this, "torch.native_norm").arg("input", input).tensor();
  }

  /**
   * {@code torch.native_norm(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nativeNorm(Tensor input, long p) {
    return Op.function(this, "torch.native_norm").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.native_norm(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nativeNorm(Tensor input, double p) {
    return Op.function(this, "torch.native_norm").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.native_norm(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nativeNorm(Tensor input, Consumer<OpOptions.NativeNorm> options) {
    return Op.function(this, "torch.native_norm")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.NativeNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.native_norm(input, p, dim, keepdim, dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nativeNorm(
      Tensor input, long p, long dim, boolean keepdim, @Nullable DType dtype) {
    return Op.function(this, "torch.native_norm")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.native_norm(input, p, dim, keepdim, dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nativeNorm(
      Tensor input, long p, long[] dim, boolean keepdim, @Nullable DType dtype) {
    return Op.function(this, "torch.native_norm")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.native_norm(input, p, dim, keepdim, dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nativeNorm(
      Tensor input, double p, long dim, boolean keepdim, @Nullable DType dtype) {
    return Op.function(this, "torch.native_norm")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.native_norm(input, p, dim, keepdim, dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nativeNorm(
      Tensor input, double p, long[] dim, boolean keepdim, @Nullable DType dtype) {
    return Op.function(this, "torch.native_norm")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.ne(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ne.html">PyTorch</a>
   */
  public Tensor ne(Tensor input, long other) {
    return Op.function(this, "torch.ne").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.ne(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ne.html">PyTorch</a>
   */
  public Tensor ne(Tensor input, double other) {
    return Op.function(this, "torch.ne").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.ne(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ne.html">PyTorch</a>
   */
  public Tensor ne(Tensor input, boolean other) {
    return Op.function(this, "torch.ne").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.ne(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ne.html">PyTorch</a>
   */
  public Tensor ne(Tensor input, Complex other) {
    return Op.function(this, "torch.ne").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.ne(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ne.html">PyTorch</a>
   */
  public Tensor ne(Tensor input, Tensor other) {
    return Op.function(this, "torch.ne").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.neg(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.neg.html">PyTorch</a>
   */
  public Tensor neg(Tensor input) {
    return Op.function(this, "torch.neg").arg("input", input).tensor();
  }

  /**
   * {@code torch.neg_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.neg_.html">PyTorch</a>
   */
  public Tensor neg_(Tensor input) {
    Op.function(this, "torch.neg_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.negative(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.negative.html">PyTorch</a>
   */
  public Tensor negative(Tensor input) {
    return Op.function(this, "torch.negative").arg("input", input).tensor();
  }

  /**
   * {@code torch.negative_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.negative_.html">PyTorch</a>
   */
  public Tensor negative_(Tensor input) {
    Op.function(this, "torch.negative_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.nextafter(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nextafter.html">PyTorch</a>
   */
  public Tensor nextafter(Tensor input, Tensor other) {
    return Op.function(this, "torch.nextafter").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.nonzero(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nonzero.html">PyTorch</a>
   */
  public Tensor nonzero(Tensor input) {
    return Op.function(this, "torch.nonzero").arg("input", input).tensor();
  }

  /**
   * {@code torch.nonzero(input, as_tuple=True)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nonzero.html">PyTorch</a>
   */
  public List<Tensor> nonzeroAsTuple(Tensor input) {
    return Op.function(this, "torch.nonzero").arg("input", input).kw("as_tuple", true).tensorList();
  }

  /**
   * {@code torch.nonzero_static(input, *, size, fill_value=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nonzero_static.html">PyTorch</a>
   */
  public Tensor nonzeroStatic(Tensor input, long size) {
    return Op.function(this, "torch.nonzero_static")
        .arg("input", input)
        .requiredKw("size", size)
        .tensor();
  }

  /**
   * {@code torch.nonzero_static(input, *, size, fill_value=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nonzero_static.html">PyTorch</a>
   */
  public Tensor nonzeroStatic(
      Tensor input, long size, Consumer<OpOptions.NonzeroStatic> options) {
    return Op.function(this, "torch.nonzero_static")
        .arg("input", input)
        .requiredKw("size", size)
        .kws(Conversions.keywords(new OpOptions.NonzeroStatic(), options))
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input) {
    return Op.function(this, "torch.norm").arg("input", input).tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long p) {
    return Op.function(this, "torch.norm").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double p) {
    return Op.function(this, "torch.norm").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long p, long dim) {
    return Op.function(this, "torch.norm").arg("input", input).arg("p", p).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long p, long @Nullable [] dim) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .arg("p", p)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double p, long dim) {
    return Op.function(this, "torch.norm").arg("input", input).arg("p", p).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double p, long @Nullable [] dim) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .arg("p", p)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long p, long dim, boolean keepdim) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long p, long @Nullable [] dim, boolean keepdim) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .arg("p", p)
        .nullable("dim", Conversions.tuple(dim))
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double p, long dim, boolean keepdim) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double p, long @Nullable [] dim, boolean keepdim) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .arg("p", p)
        .nullable("dim", Conversions.tuple(dim))
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, Consumer<OpOptions.Norm> options) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, long p, Consumer<OpOptions.Norm> options) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.norm(input, p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.norm.html">PyTorch</a>
   */
  public Tensor norm(Tensor input, double p, Consumer<OpOptions.Norm> options) {
    return Op.function(this, "torch.norm")
        .arg("input", input)
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.norm_except_dim(v, pow=2, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor normExceptDim(Tensor v) {
    return Op.function(this, "torch.norm_except_dim").arg("v", v).tensor();
  }

  /**
   * {@code torch.norm_except_dim(v, pow=2, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor normExceptDim(Tensor v, long pow) {
    return Op.function(this, "torch.norm_except_dim").arg("v", v).arg("pow", pow).tensor();
  }

  /**
   * {@code torch.norm_except_dim(v, pow=2, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor normExceptDim(Tensor v, long pow, long dim) {
    return Op.function(this, "torch.norm_except_dim")
        .arg("v", v)
        .arg("pow", pow)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.norm_except_dim(v, pow=2, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor normExceptDim(Tensor v, Consumer<OpOptions.NormExceptDim> options) {
    return Op.function(this, "torch.norm_except_dim")
        .arg("v", v)
        .kws(Conversions.keywords(new OpOptions.NormExceptDim(), options))
        .tensor();
  }

  /**
   * {@code torch.norm_except_dim(v, pow=2, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor normExceptDim(Tensor v, long pow, Consumer<OpOptions.NormExceptDim> options) {
    return Op.function(this, "torch.norm_except_dim")
        .arg("v", v)
        .arg("pow", pow)
        .kws(Conversions.keywords(new OpOptions.NormExceptDim(), options))
        .tensor();
  }

  /**
   * {@code torch.normal(mean, std=1, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(Tensor mean) {
    return Op.function(this, "torch.normal").arg("mean", mean).tensor();
  }

  /**
   * {@code torch.normal(mean, std=1, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(Tensor mean, double std) {
    return Op.function(this, "torch.normal").arg("mean", mean).arg("std", std).tensor();
  }

  /**
   * {@code torch.normal(mean, std=1, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(Tensor mean, Consumer<OpOptions.Normal> options) {
    return Op.function(this, "torch.normal")
        .arg("mean", mean)
        .kws(Conversions.keywords(new OpOptions.Normal(), options))
        .tensor();
  }

  /**
   * {@code torch.normal(mean, std=1, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(Tensor mean, double std, Consumer<OpOptions.Normal> options) {
    return Op.function(this, "torch.normal")
        .arg("mean", mean)
        .arg("std", std)
        .kws(Conversions.keywords(new OpOptions.Normal(), options))
        .tensor();
  }

  /**
   * {@code torch.normal(mean, std, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(double mean, Tensor std) {
    return Op.function(this, "torch.normal").arg("mean", mean).arg("std", std).tensor();
  }

  /**
   * {@code torch.normal(mean, std, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(double mean, Tensor std, Consumer<OpOptions.Normal> options) {
    return Op.function(this, "torch.normal")
        .arg("mean", mean)
        .arg("std", std)
        .kws(Conversions.keywords(new OpOptions.Normal(), options))
        .tensor();
  }

  /**
   * {@code torch.normal(mean, std, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(Tensor mean, Tensor std) {
    return Op.function(this, "torch.normal").arg("mean", mean).arg("std", std).tensor();
  }

  /**
   * {@code torch.normal(mean, std, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(Tensor mean, Tensor std, Consumer<OpOptions.Normal> options) {
    return Op.function(this, "torch.normal")
        .arg("mean", mean)
        .arg("std", std)
        .kws(Conversions.keywords(new OpOptions.Normal(), options))
        .tensor();
  }

  /**
   * {@code torch.normal(mean, std, size, *, generator=None, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(double mean, double std, long[] size) {
    return Op.function(this, "torch.normal")
        .arg("mean", mean)
        .arg("std", std)
        .arg("size", size)
        .tensor();
  }

  /**
   * {@code torch.normal(mean, std, size, *, generator=None, dtype=None, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.normal.html">PyTorch</a>
   */
  public Tensor normal(double mean, double std, long[] size, Consumer<OpOptions.Normal> options) {
    return Op.function(this, "torch.normal")
        .arg("mean", mean)
        .arg("std", std)
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Normal(), options))
        .tensor();
  }

  /**
   * {@code torch.not_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.not_equal.html">PyTorch</a>
   */
  public Tensor notEqual(Tensor input, long other) {
    return Op.function(this, "torch.not_equal").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.not_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.not_equal.html">PyTorch</a>
   */
  public Tensor notEqual(Tensor input, double other) {
    return Op.function(this, "torch.not_equal").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.not_equal(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.not_equal.html">PyTorch</a>
   */
  public Tensor notEqual(Tensor input, Tensor other) {
    return Op.function(this, "torch.not_equal").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input) {
    return Op.function(this, "torch.nuclear_norm").arg("input", input).tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input, boolean keepdim) {
    return Op.function(this, "torch.nuclear_norm")
        .arg("input", input)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input, Consumer<OpOptions.NuclearNorm> options) {
    return Op.function(this, "torch.nuclear_norm")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.NuclearNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input, long dim) {
    return Op.function(this, "torch.nuclear_norm").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input, long... dim) {
    return Op.function(this, "torch.nuclear_norm").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.nuclear_norm")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input, long[] dim, boolean keepdim) {
    return Op.function(this, "torch.nuclear_norm")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input, long dim, Consumer<OpOptions.NuclearNorm> options) {
    return Op.function(this, "torch.nuclear_norm")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.NuclearNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.nuclear_norm(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor nuclearNorm(Tensor input, long[] dim, Consumer<OpOptions.NuclearNorm> options) {
    return Op.function(this, "torch.nuclear_norm")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.NuclearNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.numel(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.numel.html">PyTorch</a>
   */
  public long numel(Tensor input) {
    return Op.function(this, "torch.numel").arg("input", input).asLong();
  }

  /**
   * {@code torch.ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones.html">PyTorch</a>
   */
  public Tensor ones(long... size) {
    return Op.function(this, "torch.ones").arg("size", size).tensor();
  }

  /**
   * {@code torch.ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones.html">PyTorch</a>
   */
  public Tensor ones(long[] size, Consumer<OpOptions.Ones> options) {
    return Op.function(this, "torch.ones")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Ones(), options))
        .tensor();
  }

  /**
   * {@code torch.ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones.html">PyTorch</a>
   */
  public Tensor ones(long size, Consumer<OpOptions.Ones> options) {
    return Op.function(this, "torch.ones")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Ones(), options))
        .tensor();
  }

  /**
   * {@code torch.ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones.html">PyTorch</a>
   */
  public Tensor ones(long size0, long size1, Consumer<OpOptions.Ones> options) {
    return Op.function(this, "torch.ones")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.Ones(), options))
        .tensor();
  }

  /**
   * {@code torch.ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones.html">PyTorch</a>
   */
  public Tensor ones(long size0, long size1, long size2, Consumer<OpOptions.Ones> options) {
    return Op.function(this, "torch.ones")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.Ones(), options))
        .tensor();
  }

  /**
   * {@code torch.ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones.html">PyTorch</a>
   */
  public Tensor ones(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.Ones> options) {
    return Op.function(this, "torch.ones")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.Ones(), options))
        .tensor();
  }

  /**
   * {@code torch.ones_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones_like.html">PyTorch</a>
   */
  public Tensor onesLike(Tensor input) {
    return Op.function(this, "torch.ones_like").arg("input", input).tensor();
  }

  /**
   * {@code torch.ones_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones_like.html">PyTorch</a>
   */
  public Tensor onesLike(Tensor input, Consumer<OpOptions.OnesLike> options) {
    return Op.function(this, "torch.ones_like")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.OnesLike(), options))
        .tensor();
  }

  /**
   * {@code torch.orgqr(input, input2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.orgqr.html">PyTorch</a>
   */
  public Tensor orgqr(Tensor input, Tensor input2) {
    return Op.function(this, "torch.orgqr").arg("input", input).arg("input2", input2).tensor();
  }

  /**
   * {@code torch.ormqr(input, input2, input3, left=True, transpose=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ormqr.html">PyTorch</a>
   */
  public Tensor ormqr(Tensor input, Tensor input2, Tensor input3) {
    return Op.function(this, "torch.ormqr")
        .arg("input", input)
        .arg("input2", input2)
        .arg("input3", input3)
        .tensor();
  }

  /**
   * {@code torch.ormqr(input, input2, input3, left=True, transpose=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ormqr.html">PyTorch</a>
   */
  public Tensor ormqr(Tensor input, Tensor input2, Tensor input3, boolean left) {
    return Op.function(this, "torch.ormqr")
        .arg("input", input)
        .arg("input2", input2)
        .arg("input3", input3)
        .arg("left", left)
        .tensor();
  }

  /**
   * {@code torch.ormqr(input, input2, input3, left=True, transpose=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ormqr.html">PyTorch</a>
   */
  public Tensor ormqr(
      Tensor input, Tensor input2, Tensor input3, boolean left, boolean transpose) {
    return Op.function(this, "torch.ormqr")
        .arg("input", input)
        .arg("input2", input2)
        .arg("input3", input3)
        .arg("left", left)
        .arg("transpose", transpose)
        .tensor();
  }

  /**
   * {@code torch.ormqr(input, input2, input3, left=True, transpose=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ormqr.html">PyTorch</a>
   */
  public Tensor ormqr(
      Tensor input, Tensor input2, Tensor input3, Consumer<OpOptions.Ormqr> options) {
    return Op.function(this, "torch.ormqr")
        .arg("input", input)
        .arg("input2", input2)
        .arg("input3", input3)
        .kws(Conversions.keywords(new OpOptions.Ormqr(), options))
        .tensor();
  }

  /**
   * {@code torch.outer(input, vec2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.outer.html">PyTorch</a>
   */
  public Tensor outer(Tensor input, Tensor vec2) {
    return Op.function(this, "torch.outer").arg("input", input).arg("vec2", vec2).tensor();
  }

  /**
   * {@code torch.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pairwise_distance.html">PyTorch</a>
   */
  public Tensor pairwiseDistance(Tensor x1, Tensor x2) {
    return Op.function(this, "torch.pairwise_distance").arg("x1", x1).arg("x2", x2).tensor();
  }

  /**
   * {@code torch.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pairwise_distance.html">PyTorch</a>
   */
  public Tensor pairwiseDistance(Tensor x1, Tensor x2, double p) {
    return Op.function(this, "torch.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pairwise_distance.html">PyTorch</a>
   */
  public Tensor pairwiseDistance(Tensor x1, Tensor x2, double p, double eps) {
    return Op.function(this, "torch.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pairwise_distance.html">PyTorch</a>
   */
  public Tensor pairwiseDistance(Tensor x1, Tensor x2, double p, double eps, boolean keepdim) {
    return Op.function(this, "torch.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .arg("eps", eps)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pairwise_distance.html">PyTorch</a>
   */
  public Tensor pairwiseDistance(
      Tensor x1, Tensor x2, Consumer<OpOptions.PairwiseDistance> options) {
    return Op.function(this, "torch.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .kws(Conversions.keywords(new OpOptions.PairwiseDistance(), options))
        .tensor();
  }

  /**
   * {@code torch.pairwise_distance(x1, x2, p=2, eps=1e-06, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pairwise_distance.html">PyTorch</a>
   */
  public Tensor pairwiseDistance(
      Tensor x1, Tensor x2, double p, Consumer<OpOptions.PairwiseDistance> options) {
    return Op.function(this, "torch.pairwise_distance")
        .arg("x1", x1)
        .arg("x2", x2)
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.PairwiseDistance(), options))
        .tensor();
  }

  /**
   * {@code torch.pca_lowrank(A, q=None, center=True, niter=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pca_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.PcaLowrank pcaLowrank(Tensor a) {
    Tensor[] results = Op.function(this, "torch.pca_lowrank").arg("a", a).tensors(3);
    return new ReturnTypes.PcaLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.pca_lowrank(A, q=None, center=True, niter=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pca_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.PcaLowrank pcaLowrank(Tensor a, long q) {
    Tensor[] results = Op.function(this, "torch.pca_lowrank").arg("a", a).arg("q", q).tensors(3);
    return new ReturnTypes.PcaLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.pca_lowrank(A, q=None, center=True, niter=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pca_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.PcaLowrank pcaLowrank(Tensor a, long q, boolean center) {
    Tensor[] results = Op.function(this, "torch.pca_lowrank")
        .arg("a", a)
        .arg("q", q)
        .arg("center", center)
        .tensors(3);
    return new ReturnTypes.PcaLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.pca_lowrank(A, q=None, center=True, niter=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pca_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.PcaLowrank pcaLowrank(Tensor a, long q, boolean center, long niter) {
    Tensor[] results = Op.function(this, "torch.pca_lowrank")
        .arg("a", a)
        .arg("q", q)
        .arg("center", center)
        .arg("niter", niter)
        .tensors(3);
    return new ReturnTypes.PcaLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.pca_lowrank(A, q=None, center=True, niter=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pca_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.PcaLowrank pcaLowrank(Tensor a, Consumer<OpOptions.PcaLowrank> options) {
    Tensor[] results = Op.function(this, "torch.pca_lowrank")
        .arg("a", a)
        .kws(Conversions.keywords(new OpOptions.PcaLowrank(), options))
        .tensors(3);
    return new ReturnTypes.PcaLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.pca_lowrank(A, q=None, center=True, niter=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pca_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.PcaLowrank pcaLowrank(
      Tensor a, long q, Consumer<OpOptions.PcaLowrank> options) {
    Tensor[] results = Op.function(this, "torch.pca_lowrank")
        .arg("a", a)
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.PcaLowrank(), options))
        .tensors(3);
    return new ReturnTypes.PcaLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.pdist(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pdist.html">PyTorch</a>
   */
  public Tensor pdist(Tensor input) {
    return Op.function(this, "torch.pdist").arg("input", input).tensor();
  }

  /**
   * {@code torch.pdist(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pdist.html">PyTorch</a>
   */
  public Tensor pdist(Tensor input, double p) {
    return Op.function(this, "torch.pdist").arg("input", input).arg("p", p).tensor();
  }

  /**
   * {@code torch.pdist(input, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pdist.html">PyTorch</a>
   */
  public Tensor pdist(Tensor input, Consumer<OpOptions.Pdist> options) {
    return Op.function(this, "torch.pdist")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Pdist(), options))
        .tensor();
  }

  /**
   * {@code torch.permute(input, dims)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.permute.html">PyTorch</a>
   */
  public Tensor permute(Tensor input, long... dims) {
    return Op.function(this, "torch.permute").arg("input", input).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.permute_copy(input, dims)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.permute_copy.html">PyTorch</a>
   */
  public Tensor permuteCopy(Tensor input, long... dims) {
    return Op.function(this, "torch.permute_copy").arg("input", input).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.pinverse(input, rcond=1e-15)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pinverse.html">PyTorch</a>
   */
  public Tensor pinverse(Tensor input) {
    return Op.function(this, "torch.pinverse").arg("input", input).tensor();
  }

  /**
   * {@code torch.pinverse(input, rcond=1e-15)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pinverse.html">PyTorch</a>
   */
  public Tensor pinverse(Tensor input, double rcond) {
    return Op.function(this, "torch.pinverse").arg("input", input).arg("rcond", rcond).tensor();
  }

  /**
   * {@code torch.pinverse(input, rcond=1e-15)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pinverse.html">PyTorch</a>
   */
  public Tensor pinverse(Tensor input, Consumer<OpOptions.Pinverse> options) {
    return Op.function(this, "torch.pinverse")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Pinverse(), options))
        .tensor();
  }

  /**
   * {@code torch.pixel_shuffle(input, upscale_factor)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pixel_shuffle.html">PyTorch</a>
   */
  public Tensor pixelShuffle(Tensor input, long upscaleFactor) {
    return Op.function(this, "torch.pixel_shuffle")
        .arg("input", input)
        .arg("upscaleFactor", upscaleFactor)
        .tensor();
  }

  /**
   * {@code torch.pixel_unshuffle(input, downscale_factor)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pixel_unshuffle.html">PyTorch</a>
   */
  public Tensor pixelUnshuffle(Tensor input, long downscaleFactor) {
    return Op.function(this, "torch.pixel_unshuffle")
        .arg("input", input)
        .arg("downscaleFactor", downscaleFactor)
        .tensor();
  }

  /**
   * {@code torch.poisson(input, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.poisson.html">PyTorch</a>
   */
  public Tensor poisson(Tensor input) {
    return Op.function(this, "torch.poisson").arg("input", input).tensor();
  }

  /**
   * {@code torch.poisson(input, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.poisson.html">PyTorch</a>
   */
  public Tensor poisson(Tensor input, @Nullable Generator generator) {
    return Op.function(this, "torch.poisson")
        .arg("input", input)
        .nullable("generator", generator)
        .tensor();
  }

  /**
   * {@code torch.poisson(input, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.poisson.html">PyTorch</a>
   */
  public Tensor poisson(Tensor input, Consumer<OpOptions.Poisson> options) {
    return Op.function(this, "torch.poisson")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Poisson(), options))
        .tensor();
  }

  /**
   * {@code torch.poisson_nll_loss(input, target, log_input, full, eps, reduction)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor poissonNllLoss(
      Tensor input, Tensor target, boolean logInput, boolean full, double eps, long reduction) {
    return Op.function(this, "torch.poisson_nll_loss")
        .arg("input", input)
        .arg("target", target)
        .arg("logInput", logInput)
        .arg("full", full)
        .arg("eps", eps)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.polar(abs, angle)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.polar.html">PyTorch</a>
   */
  public Tensor polar(Tensor abs, Tensor angle) {
    return Op.function(this, "torch.polar").arg("abs", abs).arg("angle", angle).tensor();
  }

  /**
   * {@code torch.polygamma(n, input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.polygamma.html">PyTorch</a>
   */
  public Tensor polygamma(long n, Tensor input) {
    return Op.function(this, "torch.polygamma").arg("n", n).arg("input", input).tensor();
  }

  /**
   * {@code torch.positive(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.positive.html">PyTorch</a>
   */
  public Tensor positive(Tensor input) {
    return Op.function(this, "torch.positive").arg("input", input).tensor();
  }

  /**
   * {@code torch.pow(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pow.html">PyTorch</a>
   */
  public Tensor pow(Tensor input, Tensor exponent) {
    return Op.function(this, "torch.pow").arg("input", input).arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.pow(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pow.html">PyTorch</a>
   */
  public Tensor pow(long input, Tensor exponent) {
    return Op.function(this, "torch.pow").arg("input", input).arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.pow(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pow.html">PyTorch</a>
   */
  public Tensor pow(double input, Tensor exponent) {
    return Op.function(this, "torch.pow").arg("input", input).arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.pow(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pow.html">PyTorch</a>
   */
  public Tensor pow(Complex input, Tensor exponent) {
    return Op.function(this, "torch.pow").arg("input", input).arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.pow(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pow.html">PyTorch</a>
   */
  public Tensor pow(Tensor input, long exponent) {
    return Op.function(this, "torch.pow").arg("input", input).arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.pow(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pow.html">PyTorch</a>
   */
  public Tensor pow(Tensor input, double exponent) {
    return Op.function(this, "torch.pow").arg("input", input).arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.pow(input, exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.pow.html">PyTorch</a>
   */
  public Tensor pow(Tensor input, Complex exponent) {
    return Op.function(this, "torch.pow").arg("input", input).arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.prelu(input, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.prelu.html">PyTorch</a>
   */
  public Tensor prelu(Tensor input, Tensor weight) {
    return Op.function(this, "torch.prelu").arg("input", input).arg("weight", weight).tensor();
  }

  /**
   * {@code torch.prod(input, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.prod.html">PyTorch</a>
   */
  public Tensor prod(Tensor input) {
    return Op.function(this, "torch.prod").arg("input", input).tensor();
  }

  /**
   * {@code torch.prod(input, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.prod.html">PyTorch</a>
   */
  public Tensor prod(Tensor input, Consumer<OpOptions.Prod> options) {
    return Op.function(this, "torch.prod")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Prod(), options))
        .tensor();
  }

  /**
   * {@code torch.prod(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.prod.html">PyTorch</a>
   */
  public Tensor prod(Tensor input, long dim) {
    return Op.function(this, "torch.prod").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.prod(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.prod.html">PyTorch</a>
   */
  public Tensor prod(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.prod")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.prod(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.prod.html">PyTorch</a>
   */
  public Tensor prod(Tensor input, long dim, Consumer<OpOptions.Prod> options) {
    return Op.function(this, "torch.prod")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Prod(), options))
        .tensor();
  }

  /**
   * {@code torch.promote_types(type1, type2)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.promote_types.html">PyTorch</a>
   */
  public DType promoteTypes(DType type1, DType type2) {
    return Op.function(this, "torch.promote_types")
        .arg("type1", type1)
        .arg("type2", type2)
        .asDType();
  }

  /**
   * {@code torch.put(input, index, source, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor put(Tensor input, Tensor index, Tensor source) {
    return Op.function(this, "torch.put")
        .arg("input", input)
        .arg("index", index)
        .arg("source", source)
        .tensor();
  }

  /**
   * {@code torch.put(input, index, source, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor put(Tensor input, Tensor index, Tensor source, boolean accumulate) {
    return Op.function(this, "torch.put")
        .arg("input", input)
        .arg("index", index)
        .arg("source", source)
        .arg("accumulate", accumulate)
        .tensor();
  }

  /**
   * {@code torch.put(input, index, source, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor put(Tensor input, Tensor index, Tensor source, Consumer<OpOptions.Put> options) {
    return Op.function(this, "torch.put")
        .arg("input", input)
        .arg("index", index)
        .arg("source", source)
        .kws(Conversions.keywords(new OpOptions.Put(), options))
        .tensor();
  }

  /**
   * {@code torch.q_per_channel_axis(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public long qPerChannelAxis(Tensor input) {
    return Op.function(this, "torch.q_per_channel_axis").arg("input", input).asLong();
  }

  /**
   * {@code torch.q_per_channel_scales(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor qPerChannelScales(Tensor input) {
    return Op.function(this, "torch.q_per_channel_scales").arg("input", input).tensor();
  }

  /**
   * {@code torch.q_per_channel_zero_points(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor qPerChannelZeroPoints(Tensor input) {
    return Op.function(this, "torch.q_per_channel_zero_points").arg("input", input).tensor();
  }

  /**
   * {@code torch.q_scale(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public double qScale(Tensor input) {
    return Op.function(this, "torch.q_scale").arg("input", input).asDouble();
  }

  /**
   * {@code torch.q_zero_point(input)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public long qZeroPoint(Tensor input) {
    return Op.function(this, "torch.q_zero_point").arg("input", input).asLong();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, Tensor q) {
    return Op.function(this, "torch.quantile").arg("input", input).arg("q", q).tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, Tensor q, long dim) {
    return Op.function(this, "torch.quantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, Tensor q, long dim, boolean keepdim) {
    return Op.function(this, "torch.quantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, Tensor q, Consumer<OpOptions.Quantile> options) {
    return Op.function(this, "torch.quantile")
        .arg("input", input)
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.Quantile(), options))
        .tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, Tensor q, long dim, Consumer<OpOptions.Quantile> options) {
    return Op.function(this, "torch.quantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Quantile(), options))
        .tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, double q) {
    return Op.function(this, "torch.quantile").arg("input", input).arg("q", q).tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, double q, long dim) {
    return Op.function(this, "torch.quantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, double q, long dim, boolean keepdim) {
    return Op.function(this, "torch.quantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, double q, Consumer<OpOptions.Quantile> options) {
    return Op.function(this, "torch.quantile")
        .arg("input", input)
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.Quantile(), options))
        .tensor();
  }

  /**
   * {@code torch.quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor input, double q, long dim, Consumer<OpOptions.Quantile> options) {
    return Op.function(this, "torch.quantile")
        .arg("input", input)
        .arg("q", q)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Quantile(), options))
        .tensor();
  }

  /**
   * {@code torch.quantize_per_channel(input, scales, zero_points, axis, dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantize_per_channel.html">PyTorch</a>
   */
  public Tensor quantizePerChannel(
      Tensor input, Tensor scales, Tensor zeroPoints, long axis, DType dtype) {
    return Op.function(this, "torch.quantize_per_channel")
        .arg("input", input)
        .arg("scales", scales)
        .arg("zeroPoints", zeroPoints)
        .arg("axis", axis)
        .arg("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.quantize_per_tensor(input, scale, zero_point, dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantize_per_tensor.html">PyTorch</a>
   */
  public Tensor quantizePerTensor(Tensor input, double scale, long zeroPoint, DType dtype) {
    return Op.function(this, "torch.quantize_per_tensor")
        .arg("input", input)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.quantize_per_tensor(input, scale, zero_point, dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantize_per_tensor.html">PyTorch</a>
   */
  public Tensor quantizePerTensor(Tensor input, Tensor scale, Tensor zeroPoint, DType dtype) {
    return Op.function(this, "torch.quantize_per_tensor")
        .arg("input", input)
        .arg("scale", scale)
        .arg("zeroPoint", zeroPoint)
        .arg("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.quantize_per_tensor(tensors, scales, zero_points, dtype)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantize_per_tensor.html">PyTorch</a>
   */
  public List<Tensor> quantizePerTensor(
      List<Tensor> tensors, Tensor scales, Tensor zeroPoints, DType dtype) {
    return Op.function(this, "torch.quantize_per_tensor")
        .arg("tensors", tensors)
        .arg("scales", scales)
        .arg("zeroPoints", zeroPoints)
        .arg("dtype", dtype)
        .tensorList();
  }

  /**
   * {@code torch.quantize_per_tensor_dynamic(input, dtype, reduce_range)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantize_per_tensor_dynamic.html">PyTorch</a>
   */
  public Tensor quantizePerTensorDynamic(Tensor input, DType dtype, boolean reduceRange) {
    return Op.function(this, "torch.quantize_per_tensor_dynamic")
        .arg("input", input)
        .arg("dtype", dtype)
        .arg("reduceRange", reduceRange)
        .tensor();
  }

  /**
   * {@code torch.quantized_batch_norm(input, weight, bias, mean, var, eps, output_scale,
   * output_zero_point)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_batch_norm.html">PyTorch</a>
   */
  public Tensor quantizedBatchNorm(
      Tensor input, @Nullable Tensor weight, @Nullable Tensor bias, Tensor mean,
      Tensor variance, double eps, double outputScale, long outputZeroPoint) {
    return Op.function(this, "torch.quantized_batch_norm")
        .arg("input", input)
        .nullable("weight", weight)
        .nullable("bias", bias)
        .arg("mean", mean)
        .arg("variance", variance)
        .arg("eps", eps)
        .arg("outputScale", outputScale)
        .arg("outputZeroPoint", outputZeroPoint)
        .tensor();
  }

  /**
   * {@code torch.quantized_gru_cell(input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh,
   * col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih, zero_point_hh)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedGruCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Tensor bIh, Tensor bHh, Tensor packedIh,
      Tensor packedHh, Tensor colOffsetsIh, Tensor colOffsetsHh, long scaleIh, long scaleHh,
      long zeroPointIh, long zeroPointHh) {
    return Op.function(this, "torch.quantized_gru_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .arg("bIh", bIh)
        .arg("bHh", bHh)
        .arg("packedIh", packedIh)
        .arg("packedHh", packedHh)
        .arg("colOffsetsIh", colOffsetsIh)
        .arg("colOffsetsHh", colOffsetsHh)
        .arg("scaleIh", scaleIh)
        .arg("scaleHh", scaleHh)
        .arg("zeroPointIh", zeroPointIh)
        .arg("zeroPointHh", zeroPointHh)
        .tensor();
  }

  /**
   * {@code torch.quantized_gru_cell(input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh,
   * col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih, zero_point_hh)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedGruCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Tensor bIh, Tensor bHh, Tensor packedIh,
      Tensor packedHh, Tensor colOffsetsIh, Tensor colOffsetsHh, double scaleIh, double scaleHh,
      double zeroPointIh, double zeroPointHh) {
    return Op.function(this, "torch.quantized_gru_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .arg("bIh", bIh)
        .arg("bHh", bHh)
        .arg("packedIh", packedIh)
        .arg("packedHh", packedHh)
        .arg("colOffsetsIh", colOffsetsIh)
        .arg("colOffsetsHh", colOffsetsHh)
        .arg("scaleIh", scaleIh)
        .arg("scaleHh", scaleHh)
        .arg("zeroPointIh", zeroPointIh)
        .arg("zeroPointHh", zeroPointHh)
        .tensor();
  }

  /**
   * {@code torch.quantized_lstm_cell(input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh,
   * col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih, zero_point_hh)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.QuantizedLstmCell quantizedLstmCell(
      Tensor input, List<Tensor> hx, Tensor wIh, Tensor wHh, Tensor bIh, Tensor bHh,
      Tensor packedIh, Tensor packedHh, Tensor colOffsetsIh, Tensor colOffsetsHh, long scaleIh,
      long scaleHh, long zeroPointIh, long zeroPointHh) {
    Tensor[] results = Op.function(this, "torch.quantized_lstm_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .arg("bIh", bIh)
        .arg("bHh", bHh)
        .arg("packedIh", packedIh)
        .arg("packedHh", packedHh)
        .arg("colOffsetsIh", colOffsetsIh)
        .arg("colOffsetsHh", colOffsetsHh)
        .arg("scaleIh", scaleIh)
        .arg("scaleHh", scaleHh)
        .arg("zeroPointIh", zeroPointIh)
        .arg("zeroPointHh", zeroPointHh)
        .tensors(2);
    return new ReturnTypes.QuantizedLstmCell(results[0], results[1]);
  }

  /**
   * {@code torch.quantized_lstm_cell(input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh,
   * col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih, zero_point_hh)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.QuantizedLstmCell quantizedLstmCell(
      Tensor input, List<Tensor> hx, Tensor wIh, Tensor wHh, Tensor bIh, Tensor bHh,
      Tensor packedIh, Tensor packedHh, Tensor colOffsetsIh, Tensor colOffsetsHh,
      double scaleIh, double scaleHh, double zeroPointIh, double zeroPointHh) {
    Tensor[] results = Op.function(this, "torch.quantized_lstm_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .arg("bIh", bIh)
        .arg("bHh", bHh)
        .arg("packedIh", packedIh)
        .arg("packedHh", packedHh)
        .arg("colOffsetsIh", colOffsetsIh)
        .arg("colOffsetsHh", colOffsetsHh)
        .arg("scaleIh", scaleIh)
        .arg("scaleHh", scaleHh)
        .arg("zeroPointIh", zeroPointIh)
        .arg("zeroPointHh", zeroPointHh)
        .tensors(2);
    return new ReturnTypes.QuantizedLstmCell(results[0], results[1]);
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(Tensor input, long kernelSize) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(Tensor input, long[] kernelSize) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(Tensor input, long kernelSize, long stride) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation,
      boolean ceilMode) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long kernelSize, Consumer<OpOptions.QuantizedMaxPool1d> options) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long[] kernelSize, Consumer<OpOptions.QuantizedMaxPool1d> options) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long kernelSize, long stride,
      Consumer<OpOptions.QuantizedMaxPool1d> options) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool1d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool1d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool1d(
      Tensor input, long[] kernelSize, long[] stride,
      Consumer<OpOptions.QuantizedMaxPool1d> options) {
    return Op.function(this, "torch.quantized_max_pool1d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool1d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(Tensor input, long kernelSize) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(Tensor input, long[] kernelSize) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(Tensor input, long kernelSize, long stride) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation,
      boolean ceilMode) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long kernelSize, Consumer<OpOptions.QuantizedMaxPool2d> options) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long[] kernelSize, Consumer<OpOptions.QuantizedMaxPool2d> options) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long kernelSize, long stride,
      Consumer<OpOptions.QuantizedMaxPool2d> options) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool2d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.quantized_max_pool2d.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool2d(
      Tensor input, long[] kernelSize, long[] stride,
      Consumer<OpOptions.QuantizedMaxPool2d> options) {
    return Op.function(this, "torch.quantized_max_pool2d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool2d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(Tensor input, long kernelSize) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(Tensor input, long[] kernelSize) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(Tensor input, long kernelSize, long stride) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(Tensor input, long[] kernelSize, long[] stride) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(Tensor input, long kernelSize, long stride, long padding) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long kernelSize, long stride, long padding, long dilation) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long kernelSize, long stride, long padding, long dilation, boolean ceilMode) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long[] kernelSize, long[] stride, long[] padding, long[] dilation,
      boolean ceilMode) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .arg("padding", padding)
        .arg("dilation", dilation)
        .arg("ceilMode", ceilMode)
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long kernelSize, Consumer<OpOptions.QuantizedMaxPool3d> options) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long[] kernelSize, Consumer<OpOptions.QuantizedMaxPool3d> options) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long kernelSize, long stride,
      Consumer<OpOptions.QuantizedMaxPool3d> options) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_max_pool3d(input, kernel_size, stride=[], padding=0, dilation=1,
   * ceil_mode=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedMaxPool3d(
      Tensor input, long[] kernelSize, long[] stride,
      Consumer<OpOptions.QuantizedMaxPool3d> options) {
    return Op.function(this, "torch.quantized_max_pool3d")
        .arg("input", input)
        .arg("kernelSize", kernelSize)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.QuantizedMaxPool3d(), options))
        .tensor();
  }

  /**
   * {@code torch.quantized_rnn_relu_cell(input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih,
   * packed_hh, col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih,
   * zero_point_hh)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedRnnReluCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Tensor bIh, Tensor bHh, Tensor packedIh,
      Tensor packedHh, Tensor colOffsetsIh, Tensor colOffsetsHh, long scaleIh, long scaleHh,
      long zeroPointIh, long zeroPointHh) {
    return Op.function(this, "torch.quantized_rnn_relu_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .arg("bIh", bIh)
        .arg("bHh", bHh)
        .arg("packedIh", packedIh)
        .arg("packedHh", packedHh)
        .arg("colOffsetsIh", colOffsetsIh)
        .arg("colOffsetsHh", colOffsetsHh)
        .arg("scaleIh", scaleIh)
        .arg("scaleHh", scaleHh)
        .arg("zeroPointIh", zeroPointIh)
        .arg("zeroPointHh", zeroPointHh)
        .tensor();
  }

  /**
   * {@code torch.quantized_rnn_relu_cell(input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih,
   * packed_hh, col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih,
   * zero_point_hh)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedRnnReluCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Tensor bIh, Tensor bHh, Tensor packedIh,
      Tensor packedHh, Tensor colOffsetsIh, Tensor colOffsetsHh, double scaleIh, double scaleHh,
      double zeroPointIh, double zeroPointHh) {
    return Op.function(this, "torch.quantized_rnn_relu_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .arg("bIh", bIh)
        .arg("bHh", bHh)
        .arg("packedIh", packedIh)
        .arg("packedHh", packedHh)
        .arg("colOffsetsIh", colOffsetsIh)
        .arg("colOffsetsHh", colOffsetsHh)
        .arg("scaleIh", scaleIh)
        .arg("scaleHh", scaleHh)
        .arg("zeroPointIh", zeroPointIh)
        .arg("zeroPointHh", zeroPointHh)
        .tensor();
  }

  /**
   * {@code torch.quantized_rnn_tanh_cell(input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih,
   * packed_hh, col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih,
   * zero_point_hh)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedRnnTanhCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Tensor bIh, Tensor bHh, Tensor packedIh,
      Tensor packedHh, Tensor colOffsetsIh, Tensor colOffsetsHh, long scaleIh, long scaleHh,
      long zeroPointIh, long zeroPointHh) {
    return Op.function(this, "torch.quantized_rnn_tanh_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .arg("bIh", bIh)
        .arg("bHh", bHh)
        .arg("packedIh", packedIh)
        .arg("packedHh", packedHh)
        .arg("colOffsetsIh", colOffsetsIh)
        .arg("colOffsetsHh", colOffsetsHh)
        .arg("scaleIh", scaleIh)
        .arg("scaleHh", scaleHh)
        .arg("zeroPointIh", zeroPointIh)
        .arg("zeroPointHh", zeroPointHh)
        .tensor();
  }

  /**
   * {@code torch.quantized_rnn_tanh_cell(input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih,
   * packed_hh, col_offsets_ih, col_offsets_hh, scale_ih, scale_hh, zero_point_ih,
   * zero_point_hh)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor quantizedRnnTanhCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Tensor bIh, Tensor bHh, Tensor packedIh,
      Tensor packedHh, Tensor colOffsetsIh, Tensor colOffsetsHh, double scaleIh, double scaleHh,
      double zeroPointIh, double zeroPointHh) {
    return Op.function(this, "torch.quantized_rnn_tanh_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .arg("bIh", bIh)
        .arg("bHh", bHh)
        .arg("packedIh", packedIh)
        .arg("packedHh", packedHh)
        .arg("colOffsetsIh", colOffsetsIh)
        .arg("colOffsetsHh", colOffsetsHh)
        .arg("scaleIh", scaleIh)
        .arg("scaleHh", scaleHh)
        .arg("zeroPointIh", zeroPointIh)
        .arg("zeroPointHh", zeroPointHh)
        .tensor();
  }

  /**
   * {@code torch.rad2deg(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rad2deg.html">PyTorch</a>
   */
  public Tensor rad2deg(Tensor input) {
    return Op.function(this, "torch.rad2deg").arg("input", input).tensor();
  }

  /**
   * {@code torch.rad2deg_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rad2deg_.html">PyTorch</a>
   */
  public Tensor rad2deg_(Tensor input) {
    Op.function(this, "torch.rad2deg_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.rand(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand.html">PyTorch</a>
   */
  public Tensor rand(long... size) {
    return Op.function(this, "torch.rand").arg("size", size).tensor();
  }

  /**
   * {@code torch.rand(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand.html">PyTorch</a>
   */
  public Tensor rand(long[] size, Consumer<OpOptions.Rand> options) {
    return Op.function(this, "torch.rand")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Rand(), options))
        .tensor();
  }

  /**
   * {@code torch.rand(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand.html">PyTorch</a>
   */
  public Tensor rand(long size, Consumer<OpOptions.Rand> options) {
    return Op.function(this, "torch.rand")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Rand(), options))
        .tensor();
  }

  /**
   * {@code torch.rand(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand.html">PyTorch</a>
   */
  public Tensor rand(long size0, long size1, Consumer<OpOptions.Rand> options) {
    return Op.function(this, "torch.rand")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.Rand(), options))
        .tensor();
  }

  /**
   * {@code torch.rand(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand.html">PyTorch</a>
   */
  public Tensor rand(long size0, long size1, long size2, Consumer<OpOptions.Rand> options) {
    return Op.function(this, "torch.rand")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.Rand(), options))
        .tensor();
  }

  /**
   * {@code torch.rand(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand.html">PyTorch</a>
   */
  public Tensor rand(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.Rand> options) {
    return Op.function(this, "torch.rand")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.Rand(), options))
        .tensor();
  }

  /**
   * {@code torch.rand_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand_like.html">PyTorch</a>
   */
  public Tensor randLike(Tensor input) {
    return Op.function(this, "torch.rand_like").arg("input", input).tensor();
  }

  /**
   * {@code torch.rand_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand_like.html">PyTorch</a>
   */
  public Tensor randLike(Tensor input, Consumer<OpOptions.RandLike> options) {
    return Op.function(this, "torch.rand_like")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.RandLike(), options))
        .tensor();
  }

  /**
   * {@code torch.randint(high, size, *, dtype=torch.int64, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint.html">PyTorch</a>
   */
  public Tensor randint(long high, long[] size) {
    return Op.function(this, "torch.randint").arg("high", high).arg("size", size).tensor();
  }

  /**
   * {@code torch.randint(high, size, *, dtype=torch.int64, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint.html">PyTorch</a>
   */
  public Tensor randint(long high, long[] size, Consumer<OpOptions.Randint> options) {
    return Op.function(this, "torch.randint")
        .arg("high", high)
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Randint(), options))
        .tensor();
  }

  /**
   * {@code torch.randint(low, high, size, *, dtype=torch.int64, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint.html">PyTorch</a>
   */
  public Tensor randint(long low, long high, long[] size) {
    return Op.function(this, "torch.randint")
        .arg("low", low)
        .arg("high", high)
        .arg("size", size)
        .tensor();
  }

  /**
   * {@code torch.randint(low, high, size, *, dtype=torch.int64, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint.html">PyTorch</a>
   */
  public Tensor randint(long low, long high, long[] size, Consumer<OpOptions.Randint> options) {
    return Op.function(this, "torch.randint")
        .arg("low", low)
        .arg("high", high)
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Randint(), options))
        .tensor();
  }

  /**
   * {@code torch.randint_like(input, high, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint_like.html">PyTorch</a>
   */
  public Tensor randintLike(Tensor input, long high) {
    return Op.function(this, "torch.randint_like").arg("input", input).arg("high", high).tensor();
  }

  /**
   * {@code torch.randint_like(input, high, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint_like.html">PyTorch</a>
   */
  public Tensor randintLike(Tensor input, long high, Consumer<OpOptions.RandintLike> options) {
    return Op.function(this, "torch.randint_like")
        .arg("input", input)
        .arg("high", high)
        .kws(Conversions.keywords(new OpOptions.RandintLike(), options))
        .tensor();
  }

  /**
   * {@code torch.randint_like(input, high, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint_like.html">PyTorch</a>
   */
  public Tensor randintLike(Tensor input, Tensor high) {
    return Op.function(this, "torch.randint_like").arg("input", input).arg("high", high).tensor();
  }

  /**
   * {@code torch.randint_like(input, high, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint_like.html">PyTorch</a>
   */
  public Tensor randintLike(Tensor input, Tensor high, Consumer<OpOptions.RandintLike> options) {
    return Op.function(this, "torch.randint_like")
        .arg("input", input)
        .arg("high", high)
        .kws(Conversions.keywords(new OpOptions.RandintLike(), options))
        .tensor();
  }

  /**
   * {@code torch.randint_like(input, low, high, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint_like.html">PyTorch</a>
   */
  public Tensor randintLike(Tensor input, long low, long high) {
    return Op.function(this, "torch.randint_like")
        .arg("input", input)
        .arg("low", low)
        .arg("high", high)
        .tensor();
  }

  /**
   * {@code torch.randint_like(input, low, high, *, dtype=None, layout=None, device=None,
   * pin_memory=None, memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randint_like.html">PyTorch</a>
   */
  public Tensor randintLike(
      Tensor input, long low, long high, Consumer<OpOptions.RandintLike> options) {
    return Op.function(this, "torch.randint_like")
        .arg("input", input)
        .arg("low", low)
        .arg("high", high)
        .kws(Conversions.keywords(new OpOptions.RandintLike(), options))
        .tensor();
  }

  /**
   * {@code torch.randn(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn.html">PyTorch</a>
   */
  public Tensor randn(long... size) {
    return Op.function(this, "torch.randn").arg("size", size).tensor();
  }

  /**
   * {@code torch.randn(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn.html">PyTorch</a>
   */
  public Tensor randn(long[] size, Consumer<OpOptions.Randn> options) {
    return Op.function(this, "torch.randn")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Randn(), options))
        .tensor();
  }

  /**
   * {@code torch.randn(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn.html">PyTorch</a>
   */
  public Tensor randn(long size, Consumer<OpOptions.Randn> options) {
    return Op.function(this, "torch.randn")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Randn(), options))
        .tensor();
  }

  /**
   * {@code torch.randn(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn.html">PyTorch</a>
   */
  public Tensor randn(long size0, long size1, Consumer<OpOptions.Randn> options) {
    return Op.function(this, "torch.randn")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.Randn(), options))
        .tensor();
  }

  /**
   * {@code torch.randn(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn.html">PyTorch</a>
   */
  public Tensor randn(long size0, long size1, long size2, Consumer<OpOptions.Randn> options) {
    return Op.function(this, "torch.randn")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.Randn(), options))
        .tensor();
  }

  /**
   * {@code torch.randn(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn.html">PyTorch</a>
   */
  public Tensor randn(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.Randn> options) {
    return Op.function(this, "torch.randn")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.Randn(), options))
        .tensor();
  }

  /**
   * {@code torch.randn_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn_like.html">PyTorch</a>
   */
  public Tensor randnLike(Tensor input) {
    return Op.function(this, "torch.randn_like").arg("input", input).tensor();
  }

  /**
   * {@code torch.randn_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn_like.html">PyTorch</a>
   */
  public Tensor randnLike(Tensor input, Consumer<OpOptions.RandnLike> options) {
    return Op.function(this, "torch.randn_like")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.RandnLike(), options))
        .tensor();
  }

  /**
   * {@code torch.randperm(n, *, dtype=torch.int64, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randperm.html">PyTorch</a>
   */
  public Tensor randperm(long n) {
    return Op.function(this, "torch.randperm").arg("n", n).tensor();
  }

  /**
   * {@code torch.randperm(n, *, dtype=torch.int64, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randperm.html">PyTorch</a>
   */
  public Tensor randperm(long n, Consumer<OpOptions.Randperm> options) {
    return Op.function(this, "torch.randperm")
        .arg("n", n)
        .kws(Conversions.keywords(new OpOptions.Randperm(), options))
        .tensor();
  }

  /**
   * {@code torch.range(start, end, step=1, *, dtype=None, layout=None, device=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.range.html">PyTorch</a>
   */
  public Tensor range(long start, long end) {
    return Op.function(this, "torch.range").arg("start", start).arg("end", end).tensor();
  }

  /**
   * {@code torch.range(start, end, step=1, *, dtype=None, layout=None, device=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.range.html">PyTorch</a>
   */
  public Tensor range(double start, double end) {
    return Op.function(this, "torch.range").arg("start", start).arg("end", end).tensor();
  }

  /**
   * {@code torch.range(start, end, step=1, *, dtype=None, layout=None, device=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.range.html">PyTorch</a>
   */
  public Tensor range(long start, long end, long step) {
    return Op.function(this, "torch.range")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.range(start, end, step=1, *, dtype=None, layout=None, device=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.range.html">PyTorch</a>
   */
  public Tensor range(double start, double end, double step) {
    return Op.function(this, "torch.range")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.range(start, end, step=1, *, dtype=None, layout=None, device=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.range.html">PyTorch</a>
   */
  public Tensor range(long start, long end, Consumer<OpOptions.Range> options) {
    return Op.function(this, "torch.range")
        .arg("start", start)
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Range(), options))
        .tensor();
  }

  /**
   * {@code torch.range(start, end, step=1, *, dtype=None, layout=None, device=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.range.html">PyTorch</a>
   */
  public Tensor range(double start, double end, Consumer<OpOptions.Range> options) {
    return Op.function(this, "torch.range")
        .arg("start", start)
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Range(), options))
        .tensor();
  }

  /**
   * {@code torch.range(start, end, step=1, *, dtype=None, layout=None, device=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.range.html">PyTorch</a>
   */
  public Tensor range(long start, long end, long step, Consumer<OpOptions.Range> options) {
    return Op.function(this, "torch.range")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Range(), options))
        .tensor();
  }

  /**
   * {@code torch.range(start, end, step=1, *, dtype=None, layout=None, device=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.range.html">PyTorch</a>
   */
  public Tensor range(double start, double end, double step, Consumer<OpOptions.Range> options) {
    return Op.function(this, "torch.range")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Range(), options))
        .tensor();
  }

  /**
   * {@code torch.ravel(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ravel.html">PyTorch</a>
   */
  public Tensor ravel(Tensor input) {
    return Op.function(this, "torch.ravel").arg("input", input).tensor();
  }

  /**
   * {@code torch.real(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.real.html">PyTorch</a>
   */
  public Tensor real(Tensor input) {
    return Op.function(this, "torch.real").arg("input", input).tensor();
  }

  /**
   * {@code torch.reciprocal(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.reciprocal.html">PyTorch</a>
   */
  public Tensor reciprocal(Tensor input) {
    return Op.function(this, "torch.reciprocal").arg("input", input).tensor();
  }

  /**
   * {@code torch.reciprocal_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.reciprocal_.html">PyTorch</a>
   */
  public Tensor reciprocal_(Tensor input) {
    Op.function(this, "torch.reciprocal_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.relu(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor relu(Tensor input) {
    return Op.function(this, "torch.relu").arg("input", input).tensor();
  }

  /**
   * {@code torch.relu_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.relu_.html">PyTorch</a>
   */
  public Tensor relu_(Tensor input) {
    Op.function(this, "torch.relu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.remainder(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.remainder.html">PyTorch</a>
   */
  public Tensor remainder(Tensor input, long other) {
    return Op.function(this, "torch.remainder").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.remainder(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.remainder.html">PyTorch</a>
   */
  public Tensor remainder(Tensor input, double other) {
    return Op.function(this, "torch.remainder").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.remainder(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.remainder.html">PyTorch</a>
   */
  public Tensor remainder(Tensor input, Tensor other) {
    return Op.function(this, "torch.remainder").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.remainder(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.remainder.html">PyTorch</a>
   */
  public Tensor remainder(long input, Tensor other) {
    return Op.function(this, "torch.remainder").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.remainder(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.remainder.html">PyTorch</a>
   */
  public Tensor remainder(double input, Tensor other) {
    return Op.function(this, "torch.remainder").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.renorm(input, p, dim, maxnorm)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.renorm.html">PyTorch</a>
   */
  public Tensor renorm(Tensor input, long p, long dim, long maxnorm) {
    return Op.function(this, "torch.renorm")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("maxnorm", maxnorm)
        .tensor();
  }

  /**
   * {@code torch.renorm(input, p, dim, maxnorm)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.renorm.html">PyTorch</a>
   */
  public Tensor renorm(Tensor input, double p, long dim, double maxnorm) {
    return Op.function(this, "torch.renorm")
        .arg("input", input)
        .arg("p", p)
        .arg("dim", dim)
        .arg("maxnorm", maxnorm)
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(repeats, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor repeats) {
    return Op.function(this, "torch.repeat_interleave").arg("repeats", repeats).tensor();
  }

  /**
   * {@code torch.repeat_interleave(repeats, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor repeats, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("repeats", repeats)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor input, Tensor repeats) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("input", input)
        .arg("repeats", repeats)
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor input, Tensor repeats, long dim) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("input", input)
        .arg("repeats", repeats)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(
      Tensor input, Tensor repeats, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("input", input)
        .arg("repeats", repeats)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(
      Tensor input, Tensor repeats, long dim, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("input", input)
        .arg("repeats", repeats)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor input, long repeats) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("input", input)
        .arg("repeats", repeats)
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor input, long repeats, long dim) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("input", input)
        .arg("repeats", repeats)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(
      Tensor input, long repeats, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("input", input)
        .arg("repeats", repeats)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.repeat_interleave(input, repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(
      Tensor input, long repeats, long dim, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.function(this, "torch.repeat_interleave")
        .arg("input", input)
        .arg("repeats", repeats)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.reshape(input, shape)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.reshape.html">PyTorch</a>
   */
  public Tensor reshape(Tensor input, long... shape) {
    return Op.function(this, "torch.reshape").arg("input", input).arg("shape", shape).tensor();
  }

  /**
   * {@code torch.resize_as_(input, the_template, *, memory_format=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor resizeAs_(Tensor input, Tensor theTemplate) {
    Op.function(this, "torch.resize_as_").arg("input", input).arg("theTemplate", theTemplate).run();
    return input;
  }

  /**
   * {@code torch.resize_as_(input, the_template, *, memory_format=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor resizeAs_(
      Tensor input, Tensor theTemplate, Consumer<OpOptions.ResizeAs> options) {
    Op.function(this, "torch.resize_as_")
        .arg("input", input)
        .arg("theTemplate", theTemplate)
        .kws(Conversions.keywords(new OpOptions.ResizeAs(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.resize_as_sparse_(input, the_template)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor resizeAsSparse_(Tensor input, Tensor theTemplate) {
    Op.function(this, "torch.resize_as_sparse_")
        .arg("input", input)
        .arg("theTemplate", theTemplate)
        .run();
    return input;
  }

  /**
   * {@code torch.resolve_conj(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.resolve_conj.html">PyTorch</a>
   */
  public Tensor resolveConj(Tensor input) {
    return Op.function(this, "torch.resolve_conj").arg("input", input).tensor();
  }

  /**
   * {@code torch.resolve_neg(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.resolve_neg.html">PyTorch</a>
   */
  public Tensor resolveNeg(Tensor input) {
    return Op.function(this, "torch.resolve_neg").arg("input", input).tensor();
  }

  /**
   * {@code torch.result_type(tensor, other)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.result_type.html">PyTorch</a>
   */
  public DType resultType(Tensor tensor, Tensor other) {
    return Op.function(this, "torch.result_type")
        .arg("tensor", tensor)
        .arg("other", other)
        .asDType();
  }

  /**
   * {@code torch.result_type(tensor, other)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.result_type.html">PyTorch</a>
   */
  public DType resultType(Tensor tensor, long other) {
    return Op.function(this, "torch.result_type")
        .arg("tensor", tensor)
        .arg("other", other)
        .asDType();
  }

  /**
   * {@code torch.result_type(tensor, other)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.result_type.html">PyTorch</a>
   */
  public DType resultType(Tensor tensor, double other) {
    return Op.function(this, "torch.result_type")
        .arg("tensor", tensor)
        .arg("other", other)
        .asDType();
  }

  /**
   * {@code torch.result_type(scalar, tensor)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.result_type.html">PyTorch</a>
   */
  public DType resultType(long scalar, Tensor tensor) {
    return Op.function(this, "torch.result_type")
        .arg("scalar", scalar)
        .arg("tensor", tensor)
        .asDType();
  }

  /**
   * {@code torch.result_type(scalar, tensor)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.result_type.html">PyTorch</a>
   */
  public DType resultType(double scalar, Tensor tensor) {
    return Op.function(this, "torch.result_type")
        .arg("scalar", scalar)
        .arg("tensor", tensor)
        .asDType();
  }

  /**
   * {@code torch.result_type(scalar1, scalar2)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.result_type.html">PyTorch</a>
   */
  public DType resultType(long scalar1, long scalar2) {
    return Op.function(this, "torch.result_type")
        .arg("scalar1", scalar1)
        .arg("scalar2", scalar2)
        .asDType();
  }

  /**
   * {@code torch.result_type(scalar1, scalar2)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.result_type.html">PyTorch</a>
   */
  public DType resultType(double scalar1, double scalar2) {
    return Op.function(this, "torch.result_type")
        .arg("scalar1", scalar1)
        .arg("scalar2", scalar2)
        .asDType();
  }

  /**
   * {@code torch.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rmsNorm(Tensor input, long... normalizedShape) {
    return Op.function(this, "torch.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .tensor();
  }

  /**
   * {@code torch.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rmsNorm(Tensor input, long[] normalizedShape, @Nullable Tensor weight) {
    return Op.function(this, "torch.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .tensor();
  }

  /**
   * {@code torch.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rmsNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight, double eps) {
    return Op.function(this, "torch.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rmsNorm(
      Tensor input, long[] normalizedShape, Consumer<OpOptions.RmsNorm> options) {
    return Op.function(this, "torch.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .kws(Conversions.keywords(new OpOptions.RmsNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.rms_norm(input, normalized_shape, weight=None, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rmsNorm(
      Tensor input, long[] normalizedShape, @Nullable Tensor weight,
      Consumer<OpOptions.RmsNorm> options) {
    return Op.function(this, "torch.rms_norm")
        .arg("input", input)
        .arg("normalizedShape", normalizedShape)
        .nullable("weight", weight)
        .kws(Conversions.keywords(new OpOptions.RmsNorm(), options))
        .tensor();
  }

  /**
   * {@code torch.rnn_relu(input, hx, params, has_biases, num_layers, dropout, train,
   * bidirectional, batch_first)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.RnnRelu rnnRelu(
      Tensor input, Tensor hx, List<Tensor> params, boolean hasBiases, long numLayers,
      double dropout, boolean train, boolean bidirectional, boolean batchFirst) {
    Tensor[] results = Op.function(this, "torch.rnn_relu")
        .arg("input", input)
        .arg("hx", hx)
        .arg("params", params)
        .arg("hasBiases", hasBiases)
        .arg("numLayers", numLayers)
        .arg("dropout", dropout)
        .arg("train", train)
        .arg("bidirectional", bidirectional)
        .arg("batchFirst", batchFirst)
        .tensors(2);
    return new ReturnTypes.RnnRelu(results[0], results[1]);
  }

  /**
   * {@code torch.rnn_relu(data, batch_sizes, hx, params, has_biases, num_layers, dropout, train,
   * bidirectional)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.RnnRelu rnnRelu(
      Tensor data, Tensor batchSizes, Tensor hx, List<Tensor> params, boolean hasBiases,
      long numLayers, double dropout, boolean train, boolean bidirectional) {
    Tensor[] results = Op.function(this, "torch.rnn_relu")
        .arg("data", data)
        .arg("batchSizes", batchSizes)
        .arg("hx", hx)
        .arg("params", params)
        .arg("hasBiases", hasBiases)
        .arg("numLayers", numLayers)
        .arg("dropout", dropout)
        .arg("train", train)
        .arg("bidirectional", bidirectional)
        .tensors(2);
    return new ReturnTypes.RnnRelu(results[0], results[1]);
  }

  /**
   * {@code torch.rnn_relu_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnReluCell(Tensor input, Tensor hx, Tensor wIh, Tensor wHh) {
    return Op.function(this, "torch.rnn_relu_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .tensor();
  }

  /**
   * {@code torch.rnn_relu_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnReluCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh) {
    return Op.function(this, "torch.rnn_relu_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .tensor();
  }

  /**
   * {@code torch.rnn_relu_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnReluCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh,
      @Nullable Tensor bHh) {
    return Op.function(this, "torch.rnn_relu_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .nullable("bHh", bHh)
        .tensor();
  }

  /**
   * {@code torch.rnn_relu_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnReluCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Consumer<OpOptions.RnnReluCell> options) {
    return Op.function(this, "torch.rnn_relu_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .kws(Conversions.keywords(new OpOptions.RnnReluCell(), options))
        .tensor();
  }

  /**
   * {@code torch.rnn_relu_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnReluCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh,
      Consumer<OpOptions.RnnReluCell> options) {
    return Op.function(this, "torch.rnn_relu_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .kws(Conversions.keywords(new OpOptions.RnnReluCell(), options))
        .tensor();
  }

  /**
   * {@code torch.rnn_tanh(input, hx, params, has_biases, num_layers, dropout, train,
   * bidirectional, batch_first)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.RnnTanh rnnTanh(
      Tensor input, Tensor hx, List<Tensor> params, boolean hasBiases, long numLayers,
      double dropout, boolean train, boolean bidirectional, boolean batchFirst) {
    Tensor[] results = Op.function(this, "torch.rnn_tanh")
        .arg("input", input)
        .arg("hx", hx)
        .arg("params", params)
        .arg("hasBiases", hasBiases)
        .arg("numLayers", numLayers)
        .arg("dropout", dropout)
        .arg("train", train)
        .arg("bidirectional", bidirectional)
        .arg("batchFirst", batchFirst)
        .tensors(2);
    return new ReturnTypes.RnnTanh(results[0], results[1]);
  }

  /**
   * {@code torch.rnn_tanh(data, batch_sizes, hx, params, has_biases, num_layers, dropout, train,
   * bidirectional)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public ReturnTypes.RnnTanh rnnTanh(
      Tensor data, Tensor batchSizes, Tensor hx, List<Tensor> params, boolean hasBiases,
      long numLayers, double dropout, boolean train, boolean bidirectional) {
    Tensor[] results = Op.function(this, "torch.rnn_tanh")
        .arg("data", data)
        .arg("batchSizes", batchSizes)
        .arg("hx", hx)
        .arg("params", params)
        .arg("hasBiases", hasBiases)
        .arg("numLayers", numLayers)
        .arg("dropout", dropout)
        .arg("train", train)
        .arg("bidirectional", bidirectional)
        .tensors(2);
    return new ReturnTypes.RnnTanh(results[0], results[1]);
  }

  /**
   * {@code torch.rnn_tanh_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnTanhCell(Tensor input, Tensor hx, Tensor wIh, Tensor wHh) {
    return Op.function(this, "torch.rnn_tanh_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .tensor();
  }

  /**
   * {@code torch.rnn_tanh_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnTanhCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh) {
    return Op.function(this, "torch.rnn_tanh_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .tensor();
  }

  /**
   * {@code torch.rnn_tanh_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnTanhCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh,
      @Nullable Tensor bHh) {
    return Op.function(this, "torch.rnn_tanh_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .nullable("bHh", bHh)
        .tensor();
  }

  /**
   * {@code torch.rnn_tanh_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnTanhCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, Consumer<OpOptions.RnnTanhCell> options) {
    return Op.function(this, "torch.rnn_tanh_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .kws(Conversions.keywords(new OpOptions.RnnTanhCell(), options))
        .tensor();
  }

  /**
   * {@code torch.rnn_tanh_cell(input, hx, w_ih, w_hh, b_ih=None, b_hh=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rnnTanhCell(
      Tensor input, Tensor hx, Tensor wIh, Tensor wHh, @Nullable Tensor bIh,
      Consumer<OpOptions.RnnTanhCell> options) {
    return Op.function(this, "torch.rnn_tanh_cell")
        .arg("input", input)
        .arg("hx", hx)
        .arg("wIh", wIh)
        .arg("wHh", wHh)
        .nullable("bIh", bIh)
        .kws(Conversions.keywords(new OpOptions.RnnTanhCell(), options))
        .tensor();
  }

  /**
   * {@code torch.roll(input, shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.roll.html">PyTorch</a>
   */
  public Tensor roll(Tensor input, long shifts) {
    return Op.function(this, "torch.roll").arg("input", input).arg("shifts", shifts).tensor();
  }

  /**
   * {@code torch.roll(input, shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.roll.html">PyTorch</a>
   */
  public Tensor roll(Tensor input, long[] shifts) {
    return Op.function(this, "torch.roll").arg("input", input).arg("shifts", shifts).tensor();
  }

  /**
   * {@code torch.roll(input, shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.roll.html">PyTorch</a>
   */
  public Tensor roll(Tensor input, long shifts, long dims) {
    return Op.function(this, "torch.roll")
        .arg("input", input)
        .arg("shifts", shifts)
        .arg("dims", dims)
        .tensor();
  }

  /**
   * {@code torch.roll(input, shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.roll.html">PyTorch</a>
   */
  public Tensor roll(Tensor input, long[] shifts, long[] dims) {
    return Op.function(this, "torch.roll")
        .arg("input", input)
        .arg("shifts", shifts)
        .arg("dims", dims)
        .tensor();
  }

  /**
   * {@code torch.roll(input, shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.roll.html">PyTorch</a>
   */
  public Tensor roll(Tensor input, long shifts, Consumer<OpOptions.Roll> options) {
    return Op.function(this, "torch.roll")
        .arg("input", input)
        .arg("shifts", shifts)
        .kws(Conversions.keywords(new OpOptions.Roll(), options))
        .tensor();
  }

  /**
   * {@code torch.roll(input, shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.roll.html">PyTorch</a>
   */
  public Tensor roll(Tensor input, long[] shifts, Consumer<OpOptions.Roll> options) {
    return Op.function(this, "torch.roll")
        .arg("input", input)
        .arg("shifts", shifts)
        .kws(Conversions.keywords(new OpOptions.Roll(), options))
        .tensor();
  }

  /**
   * {@code torch.rot90(input, k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rot90.html">PyTorch</a>
   */
  public Tensor rot90(Tensor input) {
    return Op.function(this, "torch.rot90").arg("input", input).tensor();
  }

  /**
   * {@code torch.rot90(input, k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rot90.html">PyTorch</a>
   */
  public Tensor rot90(Tensor input, long k) {
    return Op.function(this, "torch.rot90").arg("input", input).arg("k", k).tensor();
  }

  /**
   * {@code torch.rot90(input, k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rot90.html">PyTorch</a>
   */
  public Tensor rot90(Tensor input, long k, long[] dims) {
    return Op.function(this, "torch.rot90")
        .arg("input", input)
        .arg("k", k)
        .arg("dims", dims)
        .tensor();
  }

  /**
   * {@code torch.rot90(input, k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rot90.html">PyTorch</a>
   */
  public Tensor rot90(Tensor input, Consumer<OpOptions.Rot90> options) {
    return Op.function(this, "torch.rot90")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Rot90(), options))
        .tensor();
  }

  /**
   * {@code torch.rot90(input, k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rot90.html">PyTorch</a>
   */
  public Tensor rot90(Tensor input, long k, Consumer<OpOptions.Rot90> options) {
    return Op.function(this, "torch.rot90")
        .arg("input", input)
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Rot90(), options))
        .tensor();
  }

  /**
   * {@code torch.round(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.round.html">PyTorch</a>
   */
  public Tensor round(Tensor input) {
    return Op.function(this, "torch.round").arg("input", input).tensor();
  }

  /**
   * {@code torch.round(input, *, decimals)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.round.html">PyTorch</a>
   */
  public Tensor round(Tensor input, long decimals) {
    return Op.function(this, "torch.round")
        .arg("input", input)
        .requiredKw("decimals", decimals)
        .tensor();
  }

  /**
   * {@code torch.round_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.round_.html">PyTorch</a>
   */
  public Tensor round_(Tensor input) {
    Op.function(this, "torch.round_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.round_(input, *, decimals)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.round_.html">PyTorch</a>
   */
  public Tensor round_(Tensor input, long decimals) {
    Op.function(this, "torch.round_").arg("input", input).requiredKw("decimals", decimals).run();
    return input;
  }

  /**
   * {@code torch.row_indices_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rowIndicesCopy(Tensor input) {
    return Op.function(this, "torch.row_indices_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.row_stack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.row_stack.html">PyTorch</a>
   */
  public Tensor rowStack(List<Tensor> tensors) {
    return Op.function(this, "torch.row_stack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.row_stack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.row_stack.html">PyTorch</a>
   */
  public Tensor rowStack(Tensor... tensors) {
    return Op.function(this, "torch.row_stack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input) {
    return Op.function(this, "torch.rrelu").arg("input", input).tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, long lower) {
    return Op.function(this, "torch.rrelu").arg("input", input).arg("lower", lower).tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, double lower) {
    return Op.function(this, "torch.rrelu").arg("input", input).arg("lower", lower).tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, long lower, long upper) {
    return Op.function(this, "torch.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, double lower, double upper) {
    return Op.function(this, "torch.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, long lower, long upper, boolean training) {
    return Op.function(this, "torch.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, double lower, double upper, boolean training) {
    return Op.function(this, "torch.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("training", training)
        .tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, Consumer<OpOptions.Rrelu> options) {
    return Op.function(this, "torch.rrelu")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Rrelu(), options))
        .tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, long lower, Consumer<OpOptions.Rrelu> options) {
    return Op.function(this, "torch.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .kws(Conversions.keywords(new OpOptions.Rrelu(), options))
        .tensor();
  }

  /**
   * {@code torch.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rrelu(Tensor input, double lower, Consumer<OpOptions.Rrelu> options) {
    return Op.function(this, "torch.rrelu")
        .arg("input", input)
        .arg("lower", lower)
        .kws(Conversions.keywords(new OpOptions.Rrelu(), options))
        .tensor();
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input) {
    Op.function(this, "torch.rrelu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, long lower) {
    Op.function(this, "torch.rrelu_").arg("input", input).arg("lower", lower).run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, double lower) {
    Op.function(this, "torch.rrelu_").arg("input", input).arg("lower", lower).run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, long lower, long upper) {
    Op.function(this, "torch.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, double lower, double upper) {
    Op.function(this, "torch.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, long lower, long upper, boolean training) {
    Op.function(this, "torch.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("training", training)
        .run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, double lower, double upper, boolean training) {
    Op.function(this, "torch.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .arg("upper", upper)
        .arg("training", training)
        .run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, Consumer<OpOptions.Rrelu> options) {
    Op.function(this, "torch.rrelu_")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Rrelu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, long lower, Consumer<OpOptions.Rrelu> options) {
    Op.function(this, "torch.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .kws(Conversions.keywords(new OpOptions.Rrelu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rrelu_.html">PyTorch</a>
   */
  public Tensor rrelu_(Tensor input, double lower, Consumer<OpOptions.Rrelu> options) {
    Op.function(this, "torch.rrelu_")
        .arg("input", input)
        .arg("lower", lower)
        .kws(Conversions.keywords(new OpOptions.Rrelu(), options))
        .run();
    return input;
  }

  /**
   * {@code torch.rsqrt(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rsqrt.html">PyTorch</a>
   */
  public Tensor rsqrt(Tensor input) {
    return Op.function(this, "torch.rsqrt").arg("input", input).tensor();
  }

  /**
   * {@code torch.rsqrt_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rsqrt_.html">PyTorch</a>
   */
  public Tensor rsqrt_(Tensor input) {
    Op.function(this, "torch.rsqrt_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.rsub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rsub(Tensor input, Tensor other) {
    return Op.function(this, "torch.rsub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.rsub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rsub(Tensor input, Tensor other, Consumer<OpOptions.Rsub> options) {
    return Op.function(this, "torch.rsub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Rsub(), options))
        .tensor();
  }

  /**
   * {@code torch.rsub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rsub(Tensor input, long other) {
    return Op.function(this, "torch.rsub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.rsub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rsub(Tensor input, double other) {
    return Op.function(this, "torch.rsub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.rsub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rsub(Tensor input, Complex other) {
    return Op.function(this, "torch.rsub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.rsub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rsub(Tensor input, long other, Consumer<OpOptions.Rsub> options) {
    return Op.function(this, "torch.rsub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Rsub(), options))
        .tensor();
  }

  /**
   * {@code torch.rsub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rsub(Tensor input, double other, Consumer<OpOptions.Rsub> options) {
    return Op.function(this, "torch.rsub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Rsub(), options))
        .tensor();
  }

  /**
   * {@code torch.rsub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor rsub(Tensor input, Complex other, Consumer<OpOptions.Rsub> options) {
    return Op.function(this, "torch.rsub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Rsub(), options))
        .tensor();
  }

  /**
   * {@code torch.saddmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor saddmm(Tensor input, Tensor mat1, Tensor mat2) {
    return Op.function(this, "torch.saddmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .tensor();
  }

  /**
   * {@code torch.saddmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor saddmm(
      Tensor input, Tensor mat1, Tensor mat2, Consumer<OpOptions.Saddmm> options) {
    return Op.function(this, "torch.saddmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .kws(Conversions.keywords(new OpOptions.Saddmm(), options))
        .tensor();
  }

  /**
   * {@code torch.scalar_tensor(s, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor scalarTensor(long s) {
    return Op.function(this, "torch.scalar_tensor").arg("s", s).tensor();
  }

  /**
   * {@code torch.scalar_tensor(s, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor scalarTensor(double s) {
    return Op.function(this, "torch.scalar_tensor").arg("s", s).tensor();
  }

  /**
   * {@code torch.scalar_tensor(s, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor scalarTensor(boolean s) {
    return Op.function(this, "torch.scalar_tensor").arg("s", s).tensor();
  }

  /**
   * {@code torch.scalar_tensor(s, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor scalarTensor(Complex s) {
    return Op.function(this, "torch.scalar_tensor").arg("s", s).tensor();
  }

  /**
   * {@code torch.scalar_tensor(s, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor scalarTensor(long s, Consumer<OpOptions.ScalarTensor> options) {
    return Op.function(this, "torch.scalar_tensor")
        .arg("s", s)
        .kws(Conversions.keywords(new OpOptions.ScalarTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.scalar_tensor(s, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor scalarTensor(double s, Consumer<OpOptions.ScalarTensor> options) {
    return Op.function(this, "torch.scalar_tensor")
        .arg("s", s)
        .kws(Conversions.keywords(new OpOptions.ScalarTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.scalar_tensor(s, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor scalarTensor(boolean s, Consumer<OpOptions.ScalarTensor> options) {
    return Op.function(this, "torch.scalar_tensor")
        .arg("s", s)
        .kws(Conversions.keywords(new OpOptions.ScalarTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.scalar_tensor(s, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor scalarTensor(Complex s, Consumer<OpOptions.ScalarTensor> options) {
    return Op.function(this, "torch.scalar_tensor")
        .arg("s", s)
        .kws(Conversions.keywords(new OpOptions.ScalarTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, src)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, Tensor src) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, long value) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, double value) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, boolean value) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, Complex value) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, src, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, Tensor src, String reduce) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, value, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, long value, String reduce) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, value, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, double value, String reduce) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, value, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, boolean value, String reduce) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.scatter(input, dim, index, value, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter.html">PyTorch</a>
   */
  public Tensor scatter(Tensor input, long dim, Tensor index, Complex value, String reduce) {
    return Op.function(this, "torch.scatter")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.scatter_add(input, dim, index, src)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter_add.html">PyTorch</a>
   */
  public Tensor scatterAdd(Tensor input, long dim, Tensor index, Tensor src) {
    return Op.function(this, "torch.scatter_add")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .tensor();
  }

  /**
   * {@code torch.scatter_reduce(input, dim, index, src, reduce, *, include_self=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter_reduce.html">PyTorch</a>
   */
  public Tensor scatterReduce(Tensor input, long dim, Tensor index, Tensor src, String reduce) {
    return Op.function(this, "torch.scatter_reduce")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .arg("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.scatter_reduce(input, dim, index, src, reduce, *, include_self=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.scatter_reduce.html">PyTorch</a>
   */
  public Tensor scatterReduce(
      Tensor input, long dim, Tensor index, Tensor src, String reduce,
      Consumer<OpOptions.ScatterReduce> options) {
    return Op.function(this, "torch.scatter_reduce")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .arg("reduce", reduce)
        .kws(Conversions.keywords(new OpOptions.ScatterReduce(), options))
        .tensor();
  }

  /**
   * {@code torch.searchsorted(sorted_sequence, input, *, out_int32=False, right=False,
   * side=None, sorter=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.searchsorted.html">PyTorch</a>
   */
  public Tensor searchsorted(Tensor sortedSequence, Tensor input) {
    return Op.function(this, "torch.searchsorted")
        .arg("sortedSequence", sortedSequence)
        .arg("input", input)
        .tensor();
  }

  /**
   * {@code torch.searchsorted(sorted_sequence, input, *, out_int32=False, right=False,
   * side=None, sorter=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.searchsorted.html">PyTorch</a>
   */
  public Tensor searchsorted(
      Tensor sortedSequence, Tensor input, Consumer<OpOptions.Searchsorted> options) {
    return Op.function(this, "torch.searchsorted")
        .arg("sortedSequence", sortedSequence)
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Searchsorted(), options))
        .tensor();
  }

  /**
   * {@code torch.searchsorted(sorted_sequence, input, *, out_int32=False, right=False,
   * side=None, sorter=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.searchsorted.html">PyTorch</a>
   */
  public Tensor searchsorted(Tensor sortedSequence, long input) {
    return Op.function(this, "torch.searchsorted")
        .arg("sortedSequence", sortedSequence)
        .arg("input", input)
        .tensor();
  }

  /**
   * {@code torch.searchsorted(sorted_sequence, input, *, out_int32=False, right=False,
   * side=None, sorter=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.searchsorted.html">PyTorch</a>
   */
  public Tensor searchsorted(Tensor sortedSequence, double input) {
    return Op.function(this, "torch.searchsorted")
        .arg("sortedSequence", sortedSequence)
        .arg("input", input)
        .tensor();
  }

  /**
   * {@code torch.searchsorted(sorted_sequence, input, *, out_int32=False, right=False,
   * side=None, sorter=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.searchsorted.html">PyTorch</a>
   */
  public Tensor searchsorted(
      Tensor sortedSequence, long input, Consumer<OpOptions.Searchsorted> options) {
    return Op.function(this, "torch.searchsorted")
        .arg("sortedSequence", sortedSequence)
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Searchsorted(), options))
        .tensor();
  }

  /**
   * {@code torch.searchsorted(sorted_sequence, input, *, out_int32=False, right=False,
   * side=None, sorter=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.searchsorted.html">PyTorch</a>
   */
  public Tensor searchsorted(
      Tensor sortedSequence, double input, Consumer<OpOptions.Searchsorted> options) {
    return Op.function(this, "torch.searchsorted")
        .arg("sortedSequence", sortedSequence)
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Searchsorted(), options))
        .tensor();
  }

  /**
   * {@code torch.segment_reduce(data, reduce, *, lengths=None, indices=None, offsets=None,
   * axis=0, unsafe=False, initial=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.segment_reduce.html">PyTorch</a>
   */
  public Tensor segmentReduce(Tensor data, String reduce) {
    return Op.function(this, "torch.segment_reduce")
        .arg("data", data)
        .arg("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.segment_reduce(data, reduce, *, lengths=None, indices=None, offsets=None,
   * axis=0, unsafe=False, initial=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.segment_reduce.html">PyTorch</a>
   */
  public Tensor segmentReduce(
      Tensor data, String reduce, Consumer<OpOptions.SegmentReduce> options) {
    return Op.function(this, "torch.segment_reduce")
        .arg("data", data)
        .arg("reduce", reduce)
        .kws(Conversions.keywords(new OpOptions.SegmentReduce(), options))
        .tensor();
  }

  /**
   * {@code torch.select(input, dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.select.html">PyTorch</a>
   */
  public Tensor select(Tensor input, long dim, long index) {
    return Op.function(this, "torch.select")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .tensor();
  }

  /**
   * {@code torch.select_copy(input, dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.select_copy.html">PyTorch</a>
   */
  public Tensor selectCopy(Tensor input, long dim, long index) {
    return Op.function(this, "torch.select_copy")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .tensor();
  }

  /**
   * {@code torch.select_scatter(input, src, dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.select_scatter.html">PyTorch</a>
   */
  public Tensor selectScatter(Tensor input, Tensor src, long dim, long index) {
    return Op.function(this, "torch.select_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .arg("index", index)
        .tensor();
  }

  /**
   * {@code torch.selu(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor selu(Tensor input) {
    return Op.function(this, "torch.selu").arg("input", input).tensor();
  }

  /**
   * {@code torch.selu_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.selu_.html">PyTorch</a>
   */
  public Tensor selu_(Tensor input) {
    Op.function(this, "torch.selu_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.set_default_device(device)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.set_default_device.html">PyTorch</a>
   */
  public void setDefaultDevice(Device device) {
    Op.function(this, "torch.set_default_device").arg("device", device).run();
  }

  /**
   * {@code torch.set_default_device(device)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.set_default_device.html">PyTorch</a>
   */
  public void setDefaultDevice(String device) {
    Op.function(this, "torch.set_default_device").arg("device", device).run();
  }

  /**
   * {@code torch.set_default_dtype(d)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.set_default_dtype.html">PyTorch</a>
   */
  public void setDefaultDtype(DType d) {
    Op.function(this, "torch.set_default_dtype").arg("d", d).run();
  }

  /**
   * {@code torch.set_float32_matmul_precision(precision)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.set_float32_matmul_precision.html">PyTorch</a>
   */
  public void setFloat32MatmulPrecision(String precision) {
    Op.function(this, "torch.set_float32_matmul_precision").arg("precision", precision).run();
  }

  /**
   * {@code torch.set_flush_denormal(mode)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.set_flush_denormal.html">PyTorch</a>
   */
  public boolean setFlushDenormal(boolean mode) {
    return Op.function(this, "torch.set_flush_denormal").arg("mode", mode).asBoolean();
  }

  /**
   * {@code torch.set_num_interop_threads(threads)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.set_num_interop_threads.html">PyTorch</a>
   */
  public void setNumInteropThreads(long threads) {
    Op.function(this, "torch.set_num_interop_threads").arg("threads", threads).run();
  }

  /**
   * {@code torch.set_rng_state(new_state)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.set_rng_state.html">PyTorch</a>
   */
  public void setRngState(Tensor newState) {
    Op.function(this, "torch.set_rng_state").arg("newState", newState).run();
  }

  /**
   * {@code torch.sgn(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sgn.html">PyTorch</a>
   */
  public Tensor sgn(Tensor input) {
    return Op.function(this, "torch.sgn").arg("input", input).tensor();
  }

  /**
   * {@code torch.sigmoid(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sigmoid.html">PyTorch</a>
   */
  public Tensor sigmoid(Tensor input) {
    return Op.function(this, "torch.sigmoid").arg("input", input).tensor();
  }

  /**
   * {@code torch.sigmoid_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sigmoid_.html">PyTorch</a>
   */
  public Tensor sigmoid_(Tensor input) {
    Op.function(this, "torch.sigmoid_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.sign(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sign.html">PyTorch</a>
   */
  public Tensor sign(Tensor input) {
    return Op.function(this, "torch.sign").arg("input", input).tensor();
  }

  /**
   * {@code torch.signbit(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signbit.html">PyTorch</a>
   */
  public Tensor signbit(Tensor input) {
    return Op.function(this, "torch.signbit").arg("input", input).tensor();
  }

  /**
   * {@code torch.sin(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sin.html">PyTorch</a>
   */
  public Tensor sin(Tensor input) {
    return Op.function(this, "torch.sin").arg("input", input).tensor();
  }

  /**
   * {@code torch.sin_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sin_.html">PyTorch</a>
   */
  public Tensor sin_(Tensor input) {
    Op.function(this, "torch.sin_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.sinc(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sinc.html">PyTorch</a>
   */
  public Tensor sinc(Tensor input) {
    return Op.function(this, "torch.sinc").arg("input", input).tensor();
  }

  /**
   * {@code torch.sinc_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sinc_.html">PyTorch</a>
   */
  public Tensor sinc_(Tensor input) {
    Op.function(this, "torch.sinc_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.sinh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sinh.html">PyTorch</a>
   */
  public Tensor sinh(Tensor input) {
    return Op.function(this, "torch.sinh").arg("input", input).tensor();
  }

  /**
   * {@code torch.sinh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sinh_.html">PyTorch</a>
   */
  public Tensor sinh_(Tensor input) {
    Op.function(this, "torch.sinh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.slice_copy(input, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_copy.html">PyTorch</a>
   */
  public Tensor sliceCopy(Tensor input) {
    return Op.function(this, "torch.slice_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.slice_copy(input, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_copy.html">PyTorch</a>
   */
  public Tensor sliceCopy(Tensor input, long dim) {
    return Op.function(this, "torch.slice_copy").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.slice_copy(input, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_copy.html">PyTorch</a>
   */
  public Tensor sliceCopy(Tensor input, long dim, long start) {
    return Op.function(this, "torch.slice_copy")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .tensor();
  }

  /**
   * {@code torch.slice_copy(input, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_copy.html">PyTorch</a>
   */
  public Tensor sliceCopy(Tensor input, long dim, long start, long end) {
    return Op.function(this, "torch.slice_copy")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .tensor();
  }

  /**
   * {@code torch.slice_copy(input, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_copy.html">PyTorch</a>
   */
  public Tensor sliceCopy(Tensor input, long dim, long start, long end, long step) {
    return Op.function(this, "torch.slice_copy")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.slice_copy(input, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_copy.html">PyTorch</a>
   */
  public Tensor sliceCopy(Tensor input, Consumer<OpOptions.SliceCopy> options) {
    return Op.function(this, "torch.slice_copy")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.SliceCopy(), options))
        .tensor();
  }

  /**
   * {@code torch.slice_copy(input, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_copy.html">PyTorch</a>
   */
  public Tensor sliceCopy(Tensor input, long dim, Consumer<OpOptions.SliceCopy> options) {
    return Op.function(this, "torch.slice_copy")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.SliceCopy(), options))
        .tensor();
  }

  /**
   * {@code torch.slice_inverse(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor input, Tensor src) {
    return Op.function(this, "torch.slice_inverse").arg("input", input).arg("src", src).tensor();
  }

  /**
   * {@code torch.slice_inverse(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor input, Tensor src, long dim) {
    return Op.function(this, "torch.slice_inverse")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.slice_inverse(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor input, Tensor src, long dim, long start) {
    return Op.function(this, "torch.slice_inverse")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .tensor();
  }

  /**
   * {@code torch.slice_inverse(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor input, Tensor src, long dim, long start, long end) {
    return Op.function(this, "torch.slice_inverse")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .tensor();
  }

  /**
   * {@code torch.slice_inverse(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor sliceInverse(
      Tensor input, Tensor src, long dim, long start, long end, long step) {
    return Op.function(this, "torch.slice_inverse")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.slice_inverse(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor input, Tensor src, Consumer<OpOptions.SliceInverse> options) {
    return Op.function(this, "torch.slice_inverse")
        .arg("input", input)
        .arg("src", src)
        .kws(Conversions.keywords(new OpOptions.SliceInverse(), options))
        .tensor();
  }

  /**
   * {@code torch.slice_inverse(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor sliceInverse(
      Tensor input, Tensor src, long dim, Consumer<OpOptions.SliceInverse> options) {
    return Op.function(this, "torch.slice_inverse")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.SliceInverse(), options))
        .tensor();
  }

  /**
   * {@code torch.slice_scatter(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor input, Tensor src) {
    return Op.function(this, "torch.slice_scatter").arg("input", input).arg("src", src).tensor();
  }

  /**
   * {@code torch.slice_scatter(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor input, Tensor src, long dim) {
    return Op.function(this, "torch.slice_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.slice_scatter(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor input, Tensor src, long dim, long start) {
    return Op.function(this, "torch.slice_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .tensor();
  }

  /**
   * {@code torch.slice_scatter(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor input, Tensor src, long dim, long start, long end) {
    return Op.function(this, "torch.slice_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .tensor();
  }

  /**
   * {@code torch.slice_scatter(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(
      Tensor input, Tensor src, long dim, long start, long end, long step) {
    return Op.function(this, "torch.slice_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.slice_scatter(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor input, Tensor src, Consumer<OpOptions.SliceScatter> options) {
    return Op.function(this, "torch.slice_scatter")
        .arg("input", input)
        .arg("src", src)
        .kws(Conversions.keywords(new OpOptions.SliceScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.slice_scatter(input, src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(
      Tensor input, Tensor src, long dim, Consumer<OpOptions.SliceScatter> options) {
    return Op.function(this, "torch.slice_scatter")
        .arg("input", input)
        .arg("src", src)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.SliceScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.slogdet(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.slogdet.html">PyTorch</a>
   */
  public ReturnTypes.Slogdet slogdet(Tensor input) {
    Tensor[] results = Op.function(this, "torch.slogdet").arg("input", input).tensors(2);
    return new ReturnTypes.Slogdet(results[0], results[1]);
  }

  /**
   * {@code torch.smm(input, mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.smm.html">PyTorch</a>
   */
  public Tensor smm(Tensor input, Tensor mat2) {
    return Op.function(this, "torch.smm").arg("input", input).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.softmax.html">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim) {
    return Op.function(this, "torch.softmax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.softmax.html">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim, @Nullable DType dtype) {
    return Op.function(this, "torch.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.softmax.html">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim, Consumer<OpOptions.Softmax> options) {
    return Op.function(this, "torch.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Softmax(), options))
        .tensor();
  }

  /**
   * {@code torch.sort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(Tensor input) {
    Tensor[] results = Op.function(this, "torch.sort").arg("input", input).tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.sort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.sort")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.sort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(Tensor input, long dim, boolean descending) {
    Tensor[] results = Op.function(this, "torch.sort")
        .arg("input", input)
        .arg("dim", dim)
        .arg("descending", descending)
        .tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.sort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(Tensor input, Consumer<OpOptions.Sort> options) {
    Tensor[] results = Op.function(this, "torch.sort")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Sort(), options))
        .tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.sort(input, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(Tensor input, long dim, Consumer<OpOptions.Sort> options) {
    Tensor[] results = Op.function(this, "torch.sort")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Sort(), options))
        .tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.sparse_bsc_tensor(ccol_indices, row_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_bsc_tensor.html">PyTorch</a>
   */
  public Tensor sparseBscTensor(Tensor ccolIndices, Tensor rowIndices, Tensor values) {
    return Op.function(this, "torch.sparse_bsc_tensor")
        .arg("ccolIndices", ccolIndices)
        .arg("rowIndices", rowIndices)
        .arg("values", values)
        .tensor();
  }

  /**
   * {@code torch.sparse_bsc_tensor(ccol_indices, row_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_bsc_tensor.html">PyTorch</a>
   */
  public Tensor sparseBscTensor(
      Tensor ccolIndices, Tensor rowIndices, Tensor values, long @Nullable ... size) {
    return Op.function(this, "torch.sparse_bsc_tensor")
        .arg("ccolIndices", ccolIndices)
        .arg("rowIndices", rowIndices)
        .arg("values", values)
        .nullable("size", size)
        .tensor();
  }

  /**
   * {@code torch.sparse_bsc_tensor(ccol_indices, row_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_bsc_tensor.html">PyTorch</a>
   */
  public Tensor sparseBscTensor(
      Tensor ccolIndices, Tensor rowIndices, Tensor values,
      Consumer<OpOptions.SparseBscTensor> options) {
    return Op.function(this, "torch.sparse_bsc_tensor")
        .arg("ccolIndices", ccolIndices)
        .arg("rowIndices", rowIndices)
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.SparseBscTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_bsc_tensor(ccol_indices, row_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_bsc_tensor.html">PyTorch</a>
   */
  public Tensor sparseBscTensor(
      Tensor ccolIndices, Tensor rowIndices, Tensor values, long @Nullable [] size,
      Consumer<OpOptions.SparseBscTensor> options) {
    return Op.function(this, "torch.sparse_bsc_tensor")
        .arg("ccolIndices", ccolIndices)
        .arg("rowIndices", rowIndices)
        .arg("values", values)
        .nullable("size", size)
        .kws(Conversions.keywords(new OpOptions.SparseBscTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_bsr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_bsr_tensor.html">PyTorch</a>
   */
  public Tensor sparseBsrTensor(Tensor crowIndices, Tensor colIndices, Tensor values) {
    return Op.function(this, "torch.sparse_bsr_tensor")
        .arg("crowIndices", crowIndices)
        .arg("colIndices", colIndices)
        .arg("values", values)
        .tensor();
  }

  /**
   * {@code torch.sparse_bsr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_bsr_tensor.html">PyTorch</a>
   */
  public Tensor sparseBsrTensor(
      Tensor crowIndices, Tensor colIndices, Tensor values, long @Nullable ... size) {
    return Op.function(this, "torch.sparse_bsr_tensor")
        .arg("crowIndices", crowIndices)
        .arg("colIndices", colIndices)
        .arg("values", values)
        .nullable("size", size)
        .tensor();
  }

  /**
   * {@code torch.sparse_bsr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_bsr_tensor.html">PyTorch</a>
   */
  public Tensor sparseBsrTensor(
      Tensor crowIndices, Tensor colIndices, Tensor values,
      Consumer<OpOptions.SparseBsrTensor> options) {
    return Op.function(this, "torch.sparse_bsr_tensor")
        .arg("crowIndices", crowIndices)
        .arg("colIndices", colIndices)
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.SparseBsrTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_bsr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_bsr_tensor.html">PyTorch</a>
   */
  public Tensor sparseBsrTensor(
      Tensor crowIndices, Tensor colIndices, Tensor values, long @Nullable [] size,
      Consumer<OpOptions.SparseBsrTensor> options) {
    return Op.function(this, "torch.sparse_bsr_tensor")
        .arg("crowIndices", crowIndices)
        .arg("colIndices", colIndices)
        .arg("values", values)
        .nullable("size", size)
        .kws(Conversions.keywords(new OpOptions.SparseBsrTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_compressed_tensor(compressed_indices, plain_indices, values, size=None,
   * *, dtype=None, device=None, requires_grad=False, check_invariants=None, layout=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_compressed_tensor.html">PyTorch</a>
   */
  public Tensor sparseCompressedTensor(
      Tensor compressedIndices, Tensor plainIndices, Tensor values) {
    return Op.function(this, "torch.sparse_compressed_tensor")
        .arg("compressedIndices", compressedIndices)
        .arg("plainIndices", plainIndices)
        .arg("values", values)
        .tensor();
  }

  /**
   * {@code torch.sparse_compressed_tensor(compressed_indices, plain_indices, values, size=None,
   * *, dtype=None, device=None, requires_grad=False, check_invariants=None, layout=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_compressed_tensor.html">PyTorch</a>
   */
  public Tensor sparseCompressedTensor(
      Tensor compressedIndices, Tensor plainIndices, Tensor values, long @Nullable ... size) {
    return Op.function(this, "torch.sparse_compressed_tensor")
        .arg("compressedIndices", compressedIndices)
        .arg("plainIndices", plainIndices)
        .arg("values", values)
        .nullable("size", size)
        .tensor();
  }

  /**
   * {@code torch.sparse_compressed_tensor(compressed_indices, plain_indices, values, size=None,
   * *, dtype=None, device=None, requires_grad=False, check_invariants=None, layout=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_compressed_tensor.html">PyTorch</a>
   */
  public Tensor sparseCompressedTensor(
      Tensor compressedIndices, Tensor plainIndices, Tensor values,
      Consumer<OpOptions.SparseCompressedTensor> options) {
    return Op.function(this, "torch.sparse_compressed_tensor")
        .arg("compressedIndices", compressedIndices)
        .arg("plainIndices", plainIndices)
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.SparseCompressedTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_compressed_tensor(compressed_indices, plain_indices, values, size=None,
   * *, dtype=None, device=None, requires_grad=False, check_invariants=None, layout=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_compressed_tensor.html">PyTorch</a>
   */
  public Tensor sparseCompressedTensor(
      Tensor compressedIndices, Tensor plainIndices, Tensor values, long @Nullable [] size,
      Consumer<OpOptions.SparseCompressedTensor> options) {
    return Op.function(this, "torch.sparse_compressed_tensor")
        .arg("compressedIndices", compressedIndices)
        .arg("plainIndices", plainIndices)
        .arg("values", values)
        .nullable("size", size)
        .kws(Conversions.keywords(new OpOptions.SparseCompressedTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(indices, values, size=None, *, dtype=None, device=None,
   * requires_grad=False, check_invariants=None, is_coalesced=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(Tensor indices, Tensor values) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("indices", indices)
        .arg("values", values)
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(indices, values, size=None, *, dtype=None, device=None,
   * requires_grad=False, check_invariants=None, is_coalesced=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(Tensor indices, Tensor values, long @Nullable ... size) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("indices", indices)
        .arg("values", values)
        .nullable("size", size)
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(indices, values, size=None, *, dtype=None, device=None,
   * requires_grad=False, check_invariants=None, is_coalesced=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(
      Tensor indices, Tensor values, Consumer<OpOptions.SparseCooTensor> options) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("indices", indices)
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.SparseCooTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(indices, values, size=None, *, dtype=None, device=None,
   * requires_grad=False, check_invariants=None, is_coalesced=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(
      Tensor indices, Tensor values, long @Nullable [] size,
      Consumer<OpOptions.SparseCooTensor> options) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("indices", indices)
        .arg("values", values)
        .nullable("size", size)
        .kws(Conversions.keywords(new OpOptions.SparseCooTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(size, *, dtype=None, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(long... size) {
    return Op.function(this, "torch.sparse_coo_tensor").arg("size", size).tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(size, *, dtype=None, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(long[] size, Consumer<OpOptions.SparseCooTensor> options) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.SparseCooTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(size, *, dtype=None, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(long size, Consumer<OpOptions.SparseCooTensor> options) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.SparseCooTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(size, *, dtype=None, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(
      long size0, long size1, Consumer<OpOptions.SparseCooTensor> options) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.SparseCooTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(size, *, dtype=None, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(
      long size0, long size1, long size2, Consumer<OpOptions.SparseCooTensor> options) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.SparseCooTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_coo_tensor(size, *, dtype=None, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_coo_tensor.html">PyTorch</a>
   */
  public Tensor sparseCooTensor(
      long size0, long size1, long size2, long size3,
      Consumer<OpOptions.SparseCooTensor> options) {
    return Op.function(this, "torch.sparse_coo_tensor")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.SparseCooTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_csc_tensor(ccol_indices, row_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_csc_tensor.html">PyTorch</a>
   */
  public Tensor sparseCscTensor(Tensor ccolIndices, Tensor rowIndices, Tensor values) {
    return Op.function(this, "torch.sparse_csc_tensor")
        .arg("ccolIndices", ccolIndices)
        .arg("rowIndices", rowIndices)
        .arg("values", values)
        .tensor();
  }

  /**
   * {@code torch.sparse_csc_tensor(ccol_indices, row_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_csc_tensor.html">PyTorch</a>
   */
  public Tensor sparseCscTensor(
      Tensor ccolIndices, Tensor rowIndices, Tensor values, long @Nullable ... size) {
    return Op.function(this, "torch.sparse_csc_tensor")
        .arg("ccolIndices", ccolIndices)
        .arg("rowIndices", rowIndices)
        .arg("values", values)
        .nullable("size", size)
        .tensor();
  }

  /**
   * {@code torch.sparse_csc_tensor(ccol_indices, row_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_csc_tensor.html">PyTorch</a>
   */
  public Tensor sparseCscTensor(
      Tensor ccolIndices, Tensor rowIndices, Tensor values,
      Consumer<OpOptions.SparseCscTensor> options) {
    return Op.function(this, "torch.sparse_csc_tensor")
        .arg("ccolIndices", ccolIndices)
        .arg("rowIndices", rowIndices)
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.SparseCscTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_csc_tensor(ccol_indices, row_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_csc_tensor.html">PyTorch</a>
   */
  public Tensor sparseCscTensor(
      Tensor ccolIndices, Tensor rowIndices, Tensor values, long @Nullable [] size,
      Consumer<OpOptions.SparseCscTensor> options) {
    return Op.function(this, "torch.sparse_csc_tensor")
        .arg("ccolIndices", ccolIndices)
        .arg("rowIndices", rowIndices)
        .arg("values", values)
        .nullable("size", size)
        .kws(Conversions.keywords(new OpOptions.SparseCscTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_csr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_csr_tensor.html">PyTorch</a>
   */
  public Tensor sparseCsrTensor(Tensor crowIndices, Tensor colIndices, Tensor values) {
    return Op.function(this, "torch.sparse_csr_tensor")
        .arg("crowIndices", crowIndices)
        .arg("colIndices", colIndices)
        .arg("values", values)
        .tensor();
  }

  /**
   * {@code torch.sparse_csr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_csr_tensor.html">PyTorch</a>
   */
  public Tensor sparseCsrTensor(
      Tensor crowIndices, Tensor colIndices, Tensor values, long @Nullable ... size) {
    return Op.function(this, "torch.sparse_csr_tensor")
        .arg("crowIndices", crowIndices)
        .arg("colIndices", colIndices)
        .arg("values", values)
        .nullable("size", size)
        .tensor();
  }

  /**
   * {@code torch.sparse_csr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_csr_tensor.html">PyTorch</a>
   */
  public Tensor sparseCsrTensor(
      Tensor crowIndices, Tensor colIndices, Tensor values,
      Consumer<OpOptions.SparseCsrTensor> options) {
    return Op.function(this, "torch.sparse_csr_tensor")
        .arg("crowIndices", crowIndices)
        .arg("colIndices", colIndices)
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.SparseCsrTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.sparse_csr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None,
   * device=None, requires_grad=False, check_invariants=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sparse_csr_tensor.html">PyTorch</a>
   */
  public Tensor sparseCsrTensor(
      Tensor crowIndices, Tensor colIndices, Tensor values, long @Nullable [] size,
      Consumer<OpOptions.SparseCsrTensor> options) {
    return Op.function(this, "torch.sparse_csr_tensor")
        .arg("crowIndices", crowIndices)
        .arg("colIndices", colIndices)
        .arg("values", values)
        .nullable("size", size)
        .kws(Conversions.keywords(new OpOptions.SparseCsrTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.split(tensor, split_size_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split.html">PyTorch</a>
   */
  public List<Tensor> split(Tensor tensor, long splitSizeOrSections) {
    return Op.function(this, "torch.split")
        .arg("tensor", tensor)
        .arg("splitSizeOrSections", splitSizeOrSections)
        .tensorList();
  }

  /**
   * {@code torch.split(tensor, split_size_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split.html">PyTorch</a>
   */
  public List<Tensor> split(Tensor tensor, long[] splitSizeOrSections) {
    return Op.function(this, "torch.split")
        .arg("tensor", tensor)
        .arg("splitSizeOrSections", Conversions.tuple(splitSizeOrSections))
        .tensorList();
  }

  /**
   * {@code torch.split(tensor, split_size_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split.html">PyTorch</a>
   */
  public List<Tensor> split(Tensor tensor, long splitSizeOrSections, long dim) {
    return Op.function(this, "torch.split")
        .arg("tensor", tensor)
        .arg("splitSizeOrSections", splitSizeOrSections)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.split(tensor, split_size_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split.html">PyTorch</a>
   */
  public List<Tensor> split(Tensor tensor, long[] splitSizeOrSections, long dim) {
    return Op.function(this, "torch.split")
        .arg("tensor", tensor)
        .arg("splitSizeOrSections", Conversions.tuple(splitSizeOrSections))
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.split(tensor, split_size_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split.html">PyTorch</a>
   */
  public List<Tensor> split(
      Tensor tensor, long splitSizeOrSections, Consumer<OpOptions.Split> options) {
    return Op.function(this, "torch.split")
        .arg("tensor", tensor)
        .arg("splitSizeOrSections", splitSizeOrSections)
        .kws(Conversions.keywords(new OpOptions.Split(), options))
        .tensorList();
  }

  /**
   * {@code torch.split(tensor, split_size_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split.html">PyTorch</a>
   */
  public List<Tensor> split(
      Tensor tensor, long[] splitSizeOrSections, Consumer<OpOptions.Split> options) {
    return Op.function(this, "torch.split")
        .arg("tensor", tensor)
        .arg("splitSizeOrSections", Conversions.tuple(splitSizeOrSections))
        .kws(Conversions.keywords(new OpOptions.Split(), options))
        .tensorList();
  }

  /**
   * {@code torch.split_copy(input, split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split_copy.html">PyTorch</a>
   */
  public List<Tensor> splitCopy(Tensor input, long splitSize) {
    return Op.function(this, "torch.split_copy")
        .arg("input", input)
        .arg("splitSize", splitSize)
        .tensorList();
  }

  /**
   * {@code torch.split_copy(input, split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split_copy.html">PyTorch</a>
   */
  public List<Tensor> splitCopy(Tensor input, long splitSize, long dim) {
    return Op.function(this, "torch.split_copy")
        .arg("input", input)
        .arg("splitSize", splitSize)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.split_copy(input, split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split_copy.html">PyTorch</a>
   */
  public List<Tensor> splitCopy(
      Tensor input, long splitSize, Consumer<OpOptions.SplitCopy> options) {
    return Op.function(this, "torch.split_copy")
        .arg("input", input)
        .arg("splitSize", splitSize)
        .kws(Conversions.keywords(new OpOptions.SplitCopy(), options))
        .tensorList();
  }

  /**
   * {@code torch.split_with_sizes(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizes(Tensor input, long[] splitSizes) {
    return Op.function(this, "torch.split_with_sizes")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .tensorList();
  }

  /**
   * {@code torch.split_with_sizes(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizes(Tensor input, long[] splitSizes, long dim) {
    return Op.function(this, "torch.split_with_sizes")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.split_with_sizes(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizes(
      Tensor input, long[] splitSizes, Consumer<OpOptions.SplitWithSizes> options) {
    return Op.function(this, "torch.split_with_sizes")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .kws(Conversions.keywords(new OpOptions.SplitWithSizes(), options))
        .tensorList();
  }

  /**
   * {@code torch.split_with_sizes_copy(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split_with_sizes_copy.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizesCopy(Tensor input, long[] splitSizes) {
    return Op.function(this, "torch.split_with_sizes_copy")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .tensorList();
  }

  /**
   * {@code torch.split_with_sizes_copy(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split_with_sizes_copy.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizesCopy(Tensor input, long[] splitSizes, long dim) {
    return Op.function(this, "torch.split_with_sizes_copy")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.split_with_sizes_copy(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.split_with_sizes_copy.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizesCopy(
      Tensor input, long[] splitSizes, Consumer<OpOptions.SplitWithSizesCopy> options) {
    return Op.function(this, "torch.split_with_sizes_copy")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .kws(Conversions.keywords(new OpOptions.SplitWithSizesCopy(), options))
        .tensorList();
  }

  /**
   * {@code torch.spmm(input, mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor spmm(Tensor input, Tensor mat2) {
    return Op.function(this, "torch.spmm").arg("input", input).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.spmm(input, mat2, out_dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor spmm(Tensor input, Tensor mat2, DType outDtype) {
    return Op.function(this, "torch.spmm")
        .arg("input", input)
        .arg("mat2", mat2)
        .arg("outDtype", outDtype)
        .tensor();
  }

  /**
   * {@code torch.sqrt(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sqrt.html">PyTorch</a>
   */
  public Tensor sqrt(Tensor input) {
    return Op.function(this, "torch.sqrt").arg("input", input).tensor();
  }

  /**
   * {@code torch.sqrt_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sqrt_.html">PyTorch</a>
   */
  public Tensor sqrt_(Tensor input) {
    Op.function(this, "torch.sqrt_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.square(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.square.html">PyTorch</a>
   */
  public Tensor square(Tensor input) {
    return Op.function(this, "torch.square").arg("input", input).tensor();
  }

  /**
   * {@code torch.square_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.square_.html">PyTorch</a>
   */
  public Tensor square_(Tensor input) {
    Op.function(this, "torch.square_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.squeeze(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.squeeze.html">PyTorch</a>
   */
  public Tensor squeeze(Tensor input) {
    return Op.function(this, "torch.squeeze").arg("input", input).tensor();
  }

  /**
   * {@code torch.squeeze(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.squeeze.html">PyTorch</a>
   */
  public Tensor squeeze(Tensor input, long dim) {
    return Op.function(this, "torch.squeeze").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.squeeze(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.squeeze.html">PyTorch</a>
   */
  public Tensor squeeze(Tensor input, long... dim) {
    return Op.function(this, "torch.squeeze").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.squeeze_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.squeeze_copy.html">PyTorch</a>
   */
  public Tensor squeezeCopy(Tensor input) {
    return Op.function(this, "torch.squeeze_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.squeeze_copy(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.squeeze_copy.html">PyTorch</a>
   */
  public Tensor squeezeCopy(Tensor input, long dim) {
    return Op.function(this, "torch.squeeze_copy").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.squeeze_copy(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.squeeze_copy.html">PyTorch</a>
   */
  public Tensor squeezeCopy(Tensor input, long... dim) {
    return Op.function(this, "torch.squeeze_copy").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.sspaddmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sspaddmm.html">PyTorch</a>
   */
  public Tensor sspaddmm(Tensor input, Tensor mat1, Tensor mat2) {
    return Op.function(this, "torch.sspaddmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .tensor();
  }

  /**
   * {@code torch.sspaddmm(input, mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sspaddmm.html">PyTorch</a>
   */
  public Tensor sspaddmm(
      Tensor input, Tensor mat1, Tensor mat2, Consumer<OpOptions.Sspaddmm> options) {
    return Op.function(this, "torch.sspaddmm")
        .arg("input", input)
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .kws(Conversions.keywords(new OpOptions.Sspaddmm(), options))
        .tensor();
  }

  /**
   * {@code torch.stack(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stack.html">PyTorch</a>
   */
  public Tensor stack(List<Tensor> tensors) {
    return Op.function(this, "torch.stack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.stack(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stack.html">PyTorch</a>
   */
  public Tensor stack(Tensor... tensors) {
    return Op.function(this, "torch.stack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.stack(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stack.html">PyTorch</a>
   */
  public Tensor stack(List<Tensor> tensors, long dim) {
    return Op.function(this, "torch.stack").arg("tensors", tensors).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.stack(tensors, dim=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stack.html">PyTorch</a>
   */
  public Tensor stack(List<Tensor> tensors, Consumer<OpOptions.Stack> options) {
    return Op.function(this, "torch.stack")
        .arg("tensors", tensors)
        .kws(Conversions.keywords(new OpOptions.Stack(), options))
        .tensor();
  }

  /**
   * {@code torch.std(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input) {
    return Op.function(this, "torch.std").arg("input", input).tensor();
  }

  /**
   * {@code torch.std(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, boolean unbiased) {
    return Op.function(this, "torch.std").arg("input", input).arg("unbiased", unbiased).tensor();
  }

  /**
   * {@code torch.std(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, Consumer<OpOptions.Std> options) {
    return Op.function(this, "torch.std")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Std(), options))
        .tensor();
  }

  /**
   * {@code torch.std(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, long dim) {
    return Op.function(this, "torch.std").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.std(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, long @Nullable ... dim) {
    return Op.function(this, "torch.std").arg("input", input).nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.std(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, long dim, boolean unbiased) {
    return Op.function(this, "torch.std")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .tensor();
  }

  /**
   * {@code torch.std(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, long @Nullable [] dim, boolean unbiased) {
    return Op.function(this, "torch.std")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .tensor();
  }

  /**
   * {@code torch.std(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, long dim, boolean unbiased, boolean keepdim) {
    return Op.function(this, "torch.std")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.std(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, long @Nullable [] dim, boolean unbiased, boolean keepdim) {
    return Op.function(this, "torch.std")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.std(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, long dim, Consumer<OpOptions.Std> options) {
    return Op.function(this, "torch.std")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Std(), options))
        .tensor();
  }

  /**
   * {@code torch.std(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std.html">PyTorch</a>
   */
  public Tensor std(Tensor input, long @Nullable [] dim, Consumer<OpOptions.Std> options) {
    return Op.function(this, "torch.std")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Std(), options))
        .tensor();
  }

  /**
   * {@code torch.std_mean(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(Tensor input) {
    Tensor[] results = Op.function(this, "torch.std_mean").arg("input", input).tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(Tensor input, boolean unbiased) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .arg("unbiased", unbiased)
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(Tensor input, Consumer<OpOptions.StdMean> options) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.StdMean(), options))
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(Tensor input, long @Nullable ... dim) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .nullable("dim", dim)
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(Tensor input, long dim, boolean unbiased) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(Tensor input, long @Nullable [] dim, boolean unbiased) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(Tensor input, long dim, boolean unbiased, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(
      Tensor input, long @Nullable [] dim, boolean unbiased, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(
      Tensor input, long dim, Consumer<OpOptions.StdMean> options) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.StdMean(), options))
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.std_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.std_mean.html">PyTorch</a>
   */
  public ReturnTypes.StdMean stdMean(
      Tensor input, long @Nullable [] dim, Consumer<OpOptions.StdMean> options) {
    Tensor[] results = Op.function(this, "torch.std_mean")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.StdMean(), options))
        .tensors(2);
    return new ReturnTypes.StdMean(results[0], results[1]);
  }

  /**
   * {@code torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stft.html">PyTorch</a>
   */
  public Tensor stft(Tensor input, long nFft) {
    return Op.function(this, "torch.stft").arg("input", input).arg("nFft", nFft).tensor();
  }

  /**
   * {@code torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stft.html">PyTorch</a>
   */
  public Tensor stft(Tensor input, long nFft, long hopLength) {
    return Op.function(this, "torch.stft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .tensor();
  }

  /**
   * {@code torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stft.html">PyTorch</a>
   */
  public Tensor stft(Tensor input, long nFft, long hopLength, long winLength) {
    return Op.function(this, "torch.stft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .tensor();
  }

  /**
   * {@code torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stft.html">PyTorch</a>
   */
  public Tensor stft(
      Tensor input, long nFft, long hopLength, long winLength, @Nullable Tensor window) {
    return Op.function(this, "torch.stft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .tensor();
  }

  /**
   * {@code torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stft.html">PyTorch</a>
   */
  public Tensor stft(
      Tensor input, long nFft, long hopLength, long winLength, @Nullable Tensor window,
      boolean center) {
    return Op.function(this, "torch.stft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .arg("center", center)
        .tensor();
  }

  /**
   * {@code torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stft.html">PyTorch</a>
   */
  public Tensor stft(
      Tensor input, long nFft, long hopLength, long winLength, @Nullable Tensor window,
      boolean center, String padMode) {
    return Op.function(this, "torch.stft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .arg("center", center)
        .arg("padMode", padMode)
        .tensor();
  }

  /**
   * {@code torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stft.html">PyTorch</a>
   */
  public Tensor stft(Tensor input, long nFft, Consumer<OpOptions.Stft> options) {
    return Op.function(this, "torch.stft")
        .arg("input", input)
        .arg("nFft", nFft)
        .kws(Conversions.keywords(new OpOptions.Stft(), options))
        .tensor();
  }

  /**
   * {@code torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.stft.html">PyTorch</a>
   */
  public Tensor stft(Tensor input, long nFft, long hopLength, Consumer<OpOptions.Stft> options) {
    return Op.function(this, "torch.stft")
        .arg("input", input)
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .kws(Conversions.keywords(new OpOptions.Stft(), options))
        .tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, Tensor other) {
    return Op.function(this, "torch.sub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, Tensor other, Consumer<OpOptions.Sub> options) {
    return Op.function(this, "torch.sub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, long other) {
    return Op.function(this, "torch.sub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, double other) {
    return Op.function(this, "torch.sub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, Complex other) {
    return Op.function(this, "torch.sub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, long other, Consumer<OpOptions.Sub> options) {
    return Op.function(this, "torch.sub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, double other, Consumer<OpOptions.Sub> options) {
    return Op.function(this, "torch.sub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, Complex other, Consumer<OpOptions.Sub> options) {
    return Op.function(this, "torch.sub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.subtract(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.subtract.html">PyTorch</a>
   */
  public Tensor subtract(Tensor input, Tensor other) {
    return Op.function(this, "torch.subtract").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.subtract(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.subtract.html">PyTorch</a>
   */
  public Tensor subtract(Tensor input, Tensor other, Consumer<OpOptions.Subtract> options) {
    return Op.function(this, "torch.subtract")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .tensor();
  }

  /**
   * {@code torch.subtract(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.subtract.html">PyTorch</a>
   */
  public Tensor subtract(Tensor input, long other) {
    return Op.function(this, "torch.subtract").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.subtract(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.subtract.html">PyTorch</a>
   */
  public Tensor subtract(Tensor input, double other) {
    return Op.function(this, "torch.subtract").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.subtract(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.subtract.html">PyTorch</a>
   */
  public Tensor subtract(Tensor input, long other, Consumer<OpOptions.Subtract> options) {
    return Op.function(this, "torch.subtract")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .tensor();
  }

  /**
   * {@code torch.subtract(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.subtract.html">PyTorch</a>
   */
  public Tensor subtract(Tensor input, double other, Consumer<OpOptions.Subtract> options) {
    return Op.function(this, "torch.subtract")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .tensor();
  }

  /**
   * {@code torch.sum(input, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input) {
    return Op.function(this, "torch.sum").arg("input", input).tensor();
  }

  /**
   * {@code torch.sum(input, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, Consumer<OpOptions.Sum> options) {
    return Op.function(this, "torch.sum")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.sum(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long dim) {
    return Op.function(this, "torch.sum").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.sum(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long @Nullable ... dim) {
    return Op.function(this, "torch.sum").arg("input", input).nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.sum(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long dim, boolean keepdim) {
    return Op.function(this, "torch.sum")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.sum(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long @Nullable [] dim, boolean keepdim) {
    return Op.function(this, "torch.sum")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.sum(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long dim, Consumer<OpOptions.Sum> options) {
    return Op.function(this, "torch.sum")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.sum(input, dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sum.html">PyTorch</a>
   */
  public Tensor sum(Tensor input, long @Nullable [] dim, Consumer<OpOptions.Sum> options) {
    return Op.function(this, "torch.sum")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.svd(input, some=True, compute_uv=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd.html">PyTorch</a>
   */
  public ReturnTypes.Svd svd(Tensor input) {
    Tensor[] results = Op.function(this, "torch.svd").arg("input", input).tensors(3);
    return new ReturnTypes.Svd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd(input, some=True, compute_uv=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd.html">PyTorch</a>
   */
  public ReturnTypes.Svd svd(Tensor input, boolean some) {
    Tensor[] results = Op.function(this, "torch.svd")
        .arg("input", input)
        .arg("some", some)
        .tensors(3);
    return new ReturnTypes.Svd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd(input, some=True, compute_uv=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd.html">PyTorch</a>
   */
  public ReturnTypes.Svd svd(Tensor input, boolean some, boolean computeUv) {
    Tensor[] results = Op.function(this, "torch.svd")
        .arg("input", input)
        .arg("some", some)
        .arg("computeUv", computeUv)
        .tensors(3);
    return new ReturnTypes.Svd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd(input, some=True, compute_uv=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd.html">PyTorch</a>
   */
  public ReturnTypes.Svd svd(Tensor input, Consumer<OpOptions.Svd> options) {
    Tensor[] results = Op.function(this, "torch.svd")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Svd(), options))
        .tensors(3);
    return new ReturnTypes.Svd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd_lowrank(A, q=6, niter=2, M=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.SvdLowrank svdLowrank(Tensor a) {
    Tensor[] results = Op.function(this, "torch.svd_lowrank").arg("a", a).tensors(3);
    return new ReturnTypes.SvdLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd_lowrank(A, q=6, niter=2, M=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.SvdLowrank svdLowrank(Tensor a, long q) {
    Tensor[] results = Op.function(this, "torch.svd_lowrank").arg("a", a).arg("q", q).tensors(3);
    return new ReturnTypes.SvdLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd_lowrank(A, q=6, niter=2, M=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.SvdLowrank svdLowrank(Tensor a, long q, long niter) {
    Tensor[] results = Op.function(this, "torch.svd_lowrank")
        .arg("a", a)
        .arg("q", q)
        .arg("niter", niter)
        .tensors(3);
    return new ReturnTypes.SvdLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd_lowrank(A, q=6, niter=2, M=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.SvdLowrank svdLowrank(Tensor a, long q, long niter, @Nullable Tensor m) {
    Tensor[] results = Op.function(this, "torch.svd_lowrank")
        .arg("a", a)
        .arg("q", q)
        .arg("niter", niter)
        .nullable("m", m)
        .tensors(3);
    return new ReturnTypes.SvdLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd_lowrank(A, q=6, niter=2, M=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.SvdLowrank svdLowrank(Tensor a, Consumer<OpOptions.SvdLowrank> options) {
    Tensor[] results = Op.function(this, "torch.svd_lowrank")
        .arg("a", a)
        .kws(Conversions.keywords(new OpOptions.SvdLowrank(), options))
        .tensors(3);
    return new ReturnTypes.SvdLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.svd_lowrank(A, q=6, niter=2, M=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.svd_lowrank.html">PyTorch</a>
   */
  public ReturnTypes.SvdLowrank svdLowrank(
      Tensor a, long q, Consumer<OpOptions.SvdLowrank> options) {
    Tensor[] results = Op.function(this, "torch.svd_lowrank")
        .arg("a", a)
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.SvdLowrank(), options))
        .tensors(3);
    return new ReturnTypes.SvdLowrank(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.swapaxes(input, axis0, axis1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.swapaxes.html">PyTorch</a>
   */
  public Tensor swapaxes(Tensor input, long axis0, long axis1) {
    return Op.function(this, "torch.swapaxes")
        .arg("input", input)
        .arg("axis0", axis0)
        .arg("axis1", axis1)
        .tensor();
  }

  /**
   * {@code torch.swapdims(input, dim0, dim1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.swapdims.html">PyTorch</a>
   */
  public Tensor swapdims(Tensor input, long dim0, long dim1) {
    return Op.function(this, "torch.swapdims")
        .arg("input", input)
        .arg("dim0", dim0)
        .arg("dim1", dim1)
        .tensor();
  }

  /**
   * {@code torch.sym_constrain_range(size, *, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public void symConstrainRange(long size) {
    Op.function(this, "torch.sym_constrain_range").arg("size", size).run();
  }

  /**
   * {@code torch.sym_constrain_range(size, *, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public void symConstrainRange(double size) {
    Op.function(this, "torch.sym_constrain_range").arg("size", size).run();
  }

  /**
   * {@code torch.sym_constrain_range(size, *, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public void symConstrainRange(long size, Consumer<OpOptions.SymConstrainRange> options) {
    Op.function(this, "torch.sym_constrain_range")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.SymConstrainRange(), options))
        .run();
  }

  /**
   * {@code torch.sym_constrain_range(size, *, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public void symConstrainRange(double size, Consumer<OpOptions.SymConstrainRange> options) {
    Op.function(this, "torch.sym_constrain_range")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.SymConstrainRange(), options))
        .run();
  }

  /**
   * {@code torch.sym_constrain_range_for_size(size, *, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public void symConstrainRangeForSize(long size) {
    Op.function(this, "torch.sym_constrain_range_for_size").arg("size", size).run();
  }

  /**
   * {@code torch.sym_constrain_range_for_size(size, *, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public void symConstrainRangeForSize(double size) {
    Op.function(this, "torch.sym_constrain_range_for_size").arg("size", size).run();
  }

  /**
   * {@code torch.sym_constrain_range_for_size(size, *, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public void symConstrainRangeForSize(
      long size, Consumer<OpOptions.SymConstrainRangeForSize> options) {
    Op.function(this, "torch.sym_constrain_range_for_size")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.SymConstrainRangeForSize(), options))
        .run();
  }

  /**
   * {@code torch.sym_constrain_range_for_size(size, *, min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public void symConstrainRangeForSize(
      double size, Consumer<OpOptions.SymConstrainRangeForSize> options) {
    Op.function(this, "torch.sym_constrain_range_for_size")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.SymConstrainRangeForSize(), options))
        .run();
  }

  /**
   * {@code torch.t(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.t.html">PyTorch</a>
   */
  public Tensor t(Tensor input) {
    return Op.function(this, "torch.t").arg("input", input).tensor();
  }

  /**
   * {@code torch.t_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.t_copy.html">PyTorch</a>
   */
  public Tensor tCopy(Tensor input) {
    return Op.function(this, "torch.t_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.take(input, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.take.html">PyTorch</a>
   */
  public Tensor take(Tensor input, Tensor index) {
    return Op.function(this, "torch.take").arg("input", input).arg("index", index).tensor();
  }

  /**
   * {@code torch.take_along_dim(input, indices, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.take_along_dim.html">PyTorch</a>
   */
  public Tensor takeAlongDim(Tensor input, Tensor indices) {
    return Op.function(this, "torch.take_along_dim")
        .arg("input", input)
        .arg("indices", indices)
        .tensor();
  }

  /**
   * {@code torch.take_along_dim(input, indices, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.take_along_dim.html">PyTorch</a>
   */
  public Tensor takeAlongDim(Tensor input, Tensor indices, long dim) {
    return Op.function(this, "torch.take_along_dim")
        .arg("input", input)
        .arg("indices", indices)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.take_along_dim(input, indices, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.take_along_dim.html">PyTorch</a>
   */
  public Tensor takeAlongDim(
      Tensor input, Tensor indices, Consumer<OpOptions.TakeAlongDim> options) {
    return Op.function(this, "torch.take_along_dim")
        .arg("input", input)
        .arg("indices", indices)
        .kws(Conversions.keywords(new OpOptions.TakeAlongDim(), options))
        .tensor();
  }

  /**
   * {@code torch.tan(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tan.html">PyTorch</a>
   */
  public Tensor tan(Tensor input) {
    return Op.function(this, "torch.tan").arg("input", input).tensor();
  }

  /**
   * {@code torch.tan_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tan_.html">PyTorch</a>
   */
  public Tensor tan_(Tensor input) {
    Op.function(this, "torch.tan_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.tanh(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tanh.html">PyTorch</a>
   */
  public Tensor tanh(Tensor input) {
    return Op.function(this, "torch.tanh").arg("input", input).tensor();
  }

  /**
   * {@code torch.tanh_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tanh_.html">PyTorch</a>
   */
  public Tensor tanh_(Tensor input) {
    Op.function(this, "torch.tanh_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.tensor_split(input, sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(Tensor input, long sections) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("sections", sections)
        .tensorList();
  }

  /**
   * {@code torch.tensor_split(input, sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(Tensor input, long sections, long dim) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("sections", sections)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.tensor_split(input, sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(
      Tensor input, long sections, Consumer<OpOptions.TensorSplit> options) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("sections", sections)
        .kws(Conversions.keywords(new OpOptions.TensorSplit(), options))
        .tensorList();
  }

  /**
   * {@code torch.tensor_split(input, indices, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(Tensor input, long[] indices) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("indices", indices)
        .tensorList();
  }

  /**
   * {@code torch.tensor_split(input, indices, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(Tensor input, long[] indices, long dim) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("indices", indices)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.tensor_split(input, indices, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(
      Tensor input, long[] indices, Consumer<OpOptions.TensorSplit> options) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("indices", indices)
        .kws(Conversions.keywords(new OpOptions.TensorSplit(), options))
        .tensorList();
  }

  /**
   * {@code torch.tensor_split(input, tensor_indices_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(Tensor input, Tensor tensorIndicesOrSections) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("tensorIndicesOrSections", tensorIndicesOrSections)
        .tensorList();
  }

  /**
   * {@code torch.tensor_split(input, tensor_indices_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(Tensor input, Tensor tensorIndicesOrSections, long dim) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("tensorIndicesOrSections", tensorIndicesOrSections)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.tensor_split(input, tensor_indices_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(
      Tensor input, Tensor tensorIndicesOrSections, Consumer<OpOptions.TensorSplit> options) {
    return Op.function(this, "torch.tensor_split")
        .arg("input", input)
        .arg("tensorIndicesOrSections", tensorIndicesOrSections)
        .kws(Conversions.keywords(new OpOptions.TensorSplit(), options))
        .tensorList();
  }

  /**
   * {@code torch.tensordot(a, b, dims=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensordot.html">PyTorch</a>
   */
  public Tensor tensordot(Tensor a, Tensor b) {
    return Op.function(this, "torch.tensordot").arg("a", a).arg("b", b).tensor();
  }

  /**
   * {@code torch.tensordot(a, b, dims=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensordot.html">PyTorch</a>
   */
  public Tensor tensordot(Tensor a, Tensor b, long dims) {
    return Op.function(this, "torch.tensordot").arg("a", a).arg("b", b).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.tensordot(a, b, dims=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensordot.html">PyTorch</a>
   */
  public Tensor tensordot(Tensor a, Tensor b, long[][] dims) {
    return Op.function(this, "torch.tensordot").arg("a", a).arg("b", b).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.tensordot(a, b, dims=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tensordot.html">PyTorch</a>
   */
  public Tensor tensordot(Tensor a, Tensor b, Consumer<OpOptions.Tensordot> options) {
    return Op.function(this, "torch.tensordot")
        .arg("a", a)
        .arg("b", b)
        .kws(Conversions.keywords(new OpOptions.Tensordot(), options))
        .tensor();
  }

  /**
   * {@code torch.threshold(input, threshold, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor threshold(Tensor input, long threshold, long value) {
    return Op.function(this, "torch.threshold")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.threshold(input, threshold, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor threshold(Tensor input, double threshold, double value) {
    return Op.function(this, "torch.threshold")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.threshold_(input, threshold, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.threshold_.html">PyTorch</a>
   */
  public Tensor threshold_(Tensor input, long threshold, long value) {
    Op.function(this, "torch.threshold_")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .run();
    return input;
  }

  /**
   * {@code torch.threshold_(input, threshold, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.threshold_.html">PyTorch</a>
   */
  public Tensor threshold_(Tensor input, double threshold, double value) {
    Op.function(this, "torch.threshold_")
        .arg("input", input)
        .arg("threshold", threshold)
        .arg("value", value)
        .run();
    return input;
  }

  /**
   * {@code torch.tile(input, dims)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tile.html">PyTorch</a>
   */
  public Tensor tile(Tensor input, long... dims) {
    return Op.function(this, "torch.tile").arg("input", input).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, long k) {
    Tensor[] results = Op.function(this, "torch.topk").arg("input", input).arg("k", k).tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, long k, long dim) {
    Tensor[] results = Op.function(this, "torch.topk")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, long k, long dim, boolean largest) {
    Tensor[] results = Op.function(this, "torch.topk")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .arg("largest", largest)
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, long k, long dim, boolean largest, boolean sorted) {
    Tensor[] results = Op.function(this, "torch.topk")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .arg("largest", largest)
        .arg("sorted", sorted)
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, long k, Consumer<OpOptions.Topk> options) {
    Tensor[] results = Op.function(this, "torch.topk")
        .arg("input", input)
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Topk(), options))
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, long k, long dim, Consumer<OpOptions.Topk> options) {
    Tensor[] results = Op.function(this, "torch.topk")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Topk(), options))
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.trace(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trace.html">PyTorch</a>
   */
  public Tensor trace(Tensor input) {
    return Op.function(this, "torch.trace").arg("input", input).tensor();
  }

  /**
   * {@code torch.transpose(input, dim0, dim1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.transpose.html">PyTorch</a>
   */
  public Tensor transpose(Tensor input, long dim0, long dim1) {
    return Op.function(this, "torch.transpose")
        .arg("input", input)
        .arg("dim0", dim0)
        .arg("dim1", dim1)
        .tensor();
  }

  /**
   * {@code torch.transpose_copy(input, dim0, dim1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.transpose_copy.html">PyTorch</a>
   */
  public Tensor transposeCopy(Tensor input, long dim0, long dim1) {
    return Op.function(this, "torch.transpose_copy")
        .arg("input", input)
        .arg("dim0", dim0)
        .arg("dim1", dim1)
        .tensor();
  }

  /**
   * {@code torch.trapezoid(y, x, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trapezoid.html">PyTorch</a>
   */
  public Tensor trapezoid(Tensor y, Tensor x) {
    return Op.function(this, "torch.trapezoid").arg("y", y).arg("x", x).tensor();
  }

  /**
   * {@code torch.trapezoid(y, x, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trapezoid.html">PyTorch</a>
   */
  public Tensor trapezoid(Tensor y, Tensor x, Consumer<OpOptions.Trapezoid> options) {
    return Op.function(this, "torch.trapezoid")
        .arg("y", y)
        .arg("x", x)
        .kws(Conversions.keywords(new OpOptions.Trapezoid(), options))
        .tensor();
  }

  /**
   * {@code torch.trapezoid(y, *, dx=1, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trapezoid.html">PyTorch</a>
   */
  public Tensor trapezoid(Tensor y) {
    return Op.function(this, "torch.trapezoid").arg("y", y).tensor();
  }

  /**
   * {@code torch.trapezoid(y, *, dx=1, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trapezoid.html">PyTorch</a>
   */
  public Tensor trapezoid(Tensor y, Consumer<OpOptions.Trapezoid> options) {
    return Op.function(this, "torch.trapezoid")
        .arg("y", y)
        .kws(Conversions.keywords(new OpOptions.Trapezoid(), options))
        .tensor();
  }

  /**
   * {@code torch.trapz(y, x, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trapz.html">PyTorch</a>
   */
  public Tensor trapz(Tensor y, Tensor x) {
    return Op.function(this, "torch.trapz").arg("y", y).arg("x", x).tensor();
  }

  /**
   * {@code torch.trapz(y, x, *, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trapz.html">PyTorch</a>
   */
  public Tensor trapz(Tensor y, Tensor x, Consumer<OpOptions.Trapz> options) {
    return Op.function(this, "torch.trapz")
        .arg("y", y)
        .arg("x", x)
        .kws(Conversions.keywords(new OpOptions.Trapz(), options))
        .tensor();
  }

  /**
   * {@code torch.trapz(y, *, dx=1, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trapz.html">PyTorch</a>
   */
  public Tensor trapz(Tensor y) {
    return Op.function(this, "torch.trapz").arg("y", y).tensor();
  }

  /**
   * {@code torch.trapz(y, *, dx=1, dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trapz.html">PyTorch</a>
   */
  public Tensor trapz(Tensor y, Consumer<OpOptions.Trapz> options) {
    return Op.function(this, "torch.trapz")
        .arg("y", y)
        .kws(Conversions.keywords(new OpOptions.Trapz(), options))
        .tensor();
  }

  /**
   * {@code torch.triangular_solve(input, A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(Tensor input, Tensor a) {
    Tensor[] results = Op.function(this, "torch.triangular_solve")
        .arg("input", input)
        .arg("a", a)
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.triangular_solve(input, A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(Tensor input, Tensor a, boolean upper) {
    Tensor[] results = Op.function(this, "torch.triangular_solve")
        .arg("input", input)
        .arg("a", a)
        .arg("upper", upper)
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.triangular_solve(input, A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(
      Tensor input, Tensor a, boolean upper, boolean transpose) {
    Tensor[] results = Op.function(this, "torch.triangular_solve")
        .arg("input", input)
        .arg("a", a)
        .arg("upper", upper)
        .arg("transpose", transpose)
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.triangular_solve(input, A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(
      Tensor input, Tensor a, boolean upper, boolean transpose, boolean unitriangular) {
    Tensor[] results = Op.function(this, "torch.triangular_solve")
        .arg("input", input)
        .arg("a", a)
        .arg("upper", upper)
        .arg("transpose", transpose)
        .arg("unitriangular", unitriangular)
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.triangular_solve(input, A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(
      Tensor input, Tensor a, Consumer<OpOptions.TriangularSolve> options) {
    Tensor[] results = Op.function(this, "torch.triangular_solve")
        .arg("input", input)
        .arg("a", a)
        .kws(Conversions.keywords(new OpOptions.TriangularSolve(), options))
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.tril(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tril.html">PyTorch</a>
   */
  public Tensor tril(Tensor input) {
    return Op.function(this, "torch.tril").arg("input", input).tensor();
  }

  /**
   * {@code torch.tril(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tril.html">PyTorch</a>
   */
  public Tensor tril(Tensor input, long diagonal) {
    return Op.function(this, "torch.tril").arg("input", input).arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.tril(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tril.html">PyTorch</a>
   */
  public Tensor tril(Tensor input, Consumer<OpOptions.Tril> options) {
    return Op.function(this, "torch.tril")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Tril(), options))
        .tensor();
  }

  /**
   * {@code torch.tril_indices(row, col, offset=0, *, dtype=torch.int64, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tril_indices.html">PyTorch</a>
   */
  public Tensor trilIndices(long row, long col) {
    return Op.function(this, "torch.tril_indices").arg("row", row).arg("col", col).tensor();
  }

  /**
   * {@code torch.tril_indices(row, col, offset=0, *, dtype=torch.int64, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tril_indices.html">PyTorch</a>
   */
  public Tensor trilIndices(long row, long col, long offset) {
    return Op.function(this, "torch.tril_indices")
        .arg("row", row)
        .arg("col", col)
        .arg("offset", offset)
        .tensor();
  }

  /**
   * {@code torch.tril_indices(row, col, offset=0, *, dtype=torch.int64, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tril_indices.html">PyTorch</a>
   */
  public Tensor trilIndices(long row, long col, Consumer<OpOptions.TrilIndices> options) {
    return Op.function(this, "torch.tril_indices")
        .arg("row", row)
        .arg("col", col)
        .kws(Conversions.keywords(new OpOptions.TrilIndices(), options))
        .tensor();
  }

  /**
   * {@code torch.tril_indices(row, col, offset=0, *, dtype=torch.int64, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tril_indices.html">PyTorch</a>
   */
  public Tensor trilIndices(
      long row, long col, long offset, Consumer<OpOptions.TrilIndices> options) {
    return Op.function(this, "torch.tril_indices")
        .arg("row", row)
        .arg("col", col)
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.TrilIndices(), options))
        .tensor();
  }

  /**
   * {@code torch.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, eps=1e-06,
   * swap=False, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor tripletMarginLoss(Tensor anchor, Tensor positive, Tensor negative) {
    return Op.function(this, "torch.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .tensor();
  }

  /**
   * {@code torch.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, eps=1e-06,
   * swap=False, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin) {
    return Op.function(this, "torch.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .tensor();
  }

  /**
   * {@code torch.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, eps=1e-06,
   * swap=False, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin, double p) {
    return Op.function(this, "torch.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, eps=1e-06,
   * swap=False, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin, double p, double eps) {
    return Op.function(this, "torch.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .arg("p", p)
        .arg("eps", eps)
        .tensor();
  }

  /**
   * {@code torch.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, eps=1e-06,
   * swap=False, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin, double p, double eps,
      boolean swap) {
    return Op.function(this, "torch.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .arg("p", p)
        .arg("eps", eps)
        .arg("swap", swap)
        .tensor();
  }

  /**
   * {@code torch.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, eps=1e-06,
   * swap=False, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin, double p, double eps,
      boolean swap, long reduction) {
    return Op.function(this, "torch.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .arg("p", p)
        .arg("eps", eps)
        .arg("swap", swap)
        .arg("reduction", reduction)
        .tensor();
  }

  /**
   * {@code torch.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, eps=1e-06,
   * swap=False, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative,
      Consumer<OpOptions.TripletMarginLoss> options) {
    return Op.function(this, "torch.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .kws(Conversions.keywords(new OpOptions.TripletMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, eps=1e-06,
   * swap=False, reduction=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor tripletMarginLoss(
      Tensor anchor, Tensor positive, Tensor negative, double margin,
      Consumer<OpOptions.TripletMarginLoss> options) {
    return Op.function(this, "torch.triplet_margin_loss")
        .arg("anchor", anchor)
        .arg("positive", positive)
        .arg("negative", negative)
        .arg("margin", margin)
        .kws(Conversions.keywords(new OpOptions.TripletMarginLoss(), options))
        .tensor();
  }

  /**
   * {@code torch.triu(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triu.html">PyTorch</a>
   */
  public Tensor triu(Tensor input) {
    return Op.function(this, "torch.triu").arg("input", input).tensor();
  }

  /**
   * {@code torch.triu(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triu.html">PyTorch</a>
   */
  public Tensor triu(Tensor input, long diagonal) {
    return Op.function(this, "torch.triu").arg("input", input).arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.triu(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triu.html">PyTorch</a>
   */
  public Tensor triu(Tensor input, Consumer<OpOptions.Triu> options) {
    return Op.function(this, "torch.triu")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Triu(), options))
        .tensor();
  }

  /**
   * {@code torch.triu_indices(row, col, offset=0, *, dtype=torch.int64, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triu_indices.html">PyTorch</a>
   */
  public Tensor triuIndices(long row, long col) {
    return Op.function(this, "torch.triu_indices").arg("row", row).arg("col", col).tensor();
  }

  /**
   * {@code torch.triu_indices(row, col, offset=0, *, dtype=torch.int64, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triu_indices.html">PyTorch</a>
   */
  public Tensor triuIndices(long row, long col, long offset) {
    return Op.function(this, "torch.triu_indices")
        .arg("row", row)
        .arg("col", col)
        .arg("offset", offset)
        .tensor();
  }

  /**
   * {@code torch.triu_indices(row, col, offset=0, *, dtype=torch.int64, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triu_indices.html">PyTorch</a>
   */
  public Tensor triuIndices(long row, long col, Consumer<OpOptions.TriuIndices> options) {
    return Op.function(this, "torch.triu_indices")
        .arg("row", row)
        .arg("col", col)
        .kws(Conversions.keywords(new OpOptions.TriuIndices(), options))
        .tensor();
  }

  /**
   * {@code torch.triu_indices(row, col, offset=0, *, dtype=torch.int64, layout=None,
   * device=None, pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triu_indices.html">PyTorch</a>
   */
  public Tensor triuIndices(
      long row, long col, long offset, Consumer<OpOptions.TriuIndices> options) {
    return Op.function(this, "torch.triu_indices")
        .arg("row", row)
        .arg("col", col)
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.TriuIndices(), options))
        .tensor();
  }

  /**
   * {@code torch.true_divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.true_divide.html">PyTorch</a>
   */
  public Tensor trueDivide(Tensor input, Tensor other) {
    return Op.function(this, "torch.true_divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.true_divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.true_divide.html">PyTorch</a>
   */
  public Tensor trueDivide(Tensor input, long other) {
    return Op.function(this, "torch.true_divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.true_divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.true_divide.html">PyTorch</a>
   */
  public Tensor trueDivide(Tensor input, double other) {
    return Op.function(this, "torch.true_divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.true_divide(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.true_divide.html">PyTorch</a>
   */
  public Tensor trueDivide(Tensor input, Complex other) {
    return Op.function(this, "torch.true_divide").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.trunc(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trunc.html">PyTorch</a>
   */
  public Tensor trunc(Tensor input) {
    return Op.function(this, "torch.trunc").arg("input", input).tensor();
  }

  /**
   * {@code torch.trunc_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.trunc_.html">PyTorch</a>
   */
  public Tensor trunc_(Tensor input) {
    Op.function(this, "torch.trunc_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.unbind(input, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unbind.html">PyTorch</a>
   */
  public List<Tensor> unbind(Tensor input) {
    return Op.function(this, "torch.unbind").arg("input", input).tensorList();
  }

  /**
   * {@code torch.unbind(input, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unbind.html">PyTorch</a>
   */
  public List<Tensor> unbind(Tensor input, long dim) {
    return Op.function(this, "torch.unbind").arg("input", input).arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.unbind(input, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unbind.html">PyTorch</a>
   */
  public List<Tensor> unbind(Tensor input, Consumer<OpOptions.Unbind> options) {
    return Op.function(this, "torch.unbind")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Unbind(), options))
        .tensorList();
  }

  /**
   * {@code torch.unbind_copy(input, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unbind_copy.html">PyTorch</a>
   */
  public List<Tensor> unbindCopy(Tensor input) {
    return Op.function(this, "torch.unbind_copy").arg("input", input).tensorList();
  }

  /**
   * {@code torch.unbind_copy(input, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unbind_copy.html">PyTorch</a>
   */
  public List<Tensor> unbindCopy(Tensor input, long dim) {
    return Op.function(this, "torch.unbind_copy").arg("input", input).arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.unbind_copy(input, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unbind_copy.html">PyTorch</a>
   */
  public List<Tensor> unbindCopy(Tensor input, Consumer<OpOptions.UnbindCopy> options) {
    return Op.function(this, "torch.unbind_copy")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.UnbindCopy(), options))
        .tensorList();
  }

  /**
   * {@code torch.unflatten(input, dim, sizes)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unflatten.html">PyTorch</a>
   */
  public Tensor unflatten(Tensor input, long dim, long[] sizes) {
    return Op.function(this, "torch.unflatten")
        .arg("input", input)
        .arg("dim", dim)
        .arg("sizes", sizes)
        .tensor();
  }

  /**
   * {@code torch.unfold_copy(input, dimension, size, step)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unfold_copy.html">PyTorch</a>
   */
  public Tensor unfoldCopy(Tensor input, long dimension, long size, long step) {
    return Op.function(this, "torch.unfold_copy")
        .arg("input", input)
        .arg("dimension", dimension)
        .arg("size", size)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public Tensor unique(Tensor input) {
    return Op.function(this, "torch.unique").arg("input", input).tensor();
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public Tensor unique(Tensor input, boolean sorted) {
    return Op.function(this, "torch.unique").arg("input", input).arg("sorted", sorted).tensor();
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public Tensor unique(Tensor input, Consumer<OpOptions.Unique> options) {
    return Op.function(this, "torch.unique")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Unique(), options))
        .tensor();
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverse uniqueWithInverse(Tensor input) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .kw("return_inverse", true)
        .tensors(2);
    return new ReturnTypes.UniqueWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverse uniqueWithInverse(Tensor input, boolean sorted) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .arg("sorted", sorted)
        .kw("return_inverse", true)
        .tensors(2);
    return new ReturnTypes.UniqueWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverse uniqueWithInverse(
      Tensor input, Consumer<OpOptions.Unique> options) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .kw("return_inverse", true)
        .kws(Conversions.keywords(new OpOptions.Unique(), options))
        .tensors(2);
    return new ReturnTypes.UniqueWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithCounts uniqueWithCounts(Tensor input) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .kw("return_counts", true)
        .tensors(2);
    return new ReturnTypes.UniqueWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithCounts uniqueWithCounts(Tensor input, boolean sorted) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .arg("sorted", sorted)
        .kw("return_counts", true)
        .tensors(2);
    return new ReturnTypes.UniqueWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithCounts uniqueWithCounts(
      Tensor input, Consumer<OpOptions.Unique> options) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .kw("return_counts", true)
        .kws(Conversions.keywords(new OpOptions.Unique(), options))
        .tensors(2);
    return new ReturnTypes.UniqueWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverseAndCounts uniqueWithInverseAndCounts(Tensor input) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .tensors(3);
    return new ReturnTypes.UniqueWithInverseAndCounts(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverseAndCounts uniqueWithInverseAndCounts(
      Tensor input, boolean sorted) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .arg("sorted", sorted)
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .tensors(3);
    return new ReturnTypes.UniqueWithInverseAndCounts(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.unique(input, sorted=True, dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverseAndCounts uniqueWithInverseAndCounts(
      Tensor input, Consumer<OpOptions.Unique> options) {
    Tensor[] results = Op.function(this, "torch.unique")
        .arg("input", input)
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .kws(Conversions.keywords(new OpOptions.Unique(), options))
        .tensors(3);
    return new ReturnTypes.UniqueWithInverseAndCounts(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.unique_consecutive(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique_consecutive.html">PyTorch</a>
   */
  public Tensor uniqueConsecutive(Tensor input) {
    return Op.function(this, "torch.unique_consecutive").arg("input", input).tensor();
  }

  /**
   * {@code torch.unique_consecutive(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique_consecutive.html">PyTorch</a>
   */
  public Tensor uniqueConsecutive(Tensor input, Consumer<OpOptions.UniqueConsecutive> options) {
    return Op.function(this, "torch.unique_consecutive")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.UniqueConsecutive(), options))
        .tensor();
  }

  /**
   * {@code torch.unique_consecutive(input, dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithInverse uniqueConsecutiveWithInverse(Tensor input) {
    Tensor[] results = Op.function(this, "torch.unique_consecutive")
        .arg("input", input)
        .kw("return_inverse", true)
        .tensors(2);
    return new ReturnTypes.UniqueConsecutiveWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.unique_consecutive(input, dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithInverse uniqueConsecutiveWithInverse(
      Tensor input, Consumer<OpOptions.UniqueConsecutive> options) {
    Tensor[] results = Op.function(this, "torch.unique_consecutive")
        .arg("input", input)
        .kw("return_inverse", true)
        .kws(Conversions.keywords(new OpOptions.UniqueConsecutive(), options))
        .tensors(2);
    return new ReturnTypes.UniqueConsecutiveWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.unique_consecutive(input, dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithCounts uniqueConsecutiveWithCounts(Tensor input) {
    Tensor[] results = Op.function(this, "torch.unique_consecutive")
        .arg("input", input)
        .kw("return_counts", true)
        .tensors(2);
    return new ReturnTypes.UniqueConsecutiveWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.unique_consecutive(input, dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithCounts uniqueConsecutiveWithCounts(
      Tensor input, Consumer<OpOptions.UniqueConsecutive> options) {
    Tensor[] results = Op.function(this, "torch.unique_consecutive")
        .arg("input", input)
        .kw("return_counts", true)
        .kws(Conversions.keywords(new OpOptions.UniqueConsecutive(), options))
        .tensors(2);
    return new ReturnTypes.UniqueConsecutiveWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.unique_consecutive(input, dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithInverseAndCounts uniqueConsecutiveWithInverseAndCounts(
      Tensor input) {
    Tensor[] results = Op.function(this, "torch.unique_consecutive")
        .arg("input", input)
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .tensors(3);
    return new ReturnTypes.UniqueConsecutiveWithInverseAndCounts(
        results[0], results[1], results[2]);
  }

  /**
   * {@code torch.unique_consecutive(input, dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithInverseAndCounts uniqueConsecutiveWithInverseAndCounts(
      Tensor input, Consumer<OpOptions.UniqueConsecutive> options) {
    Tensor[] results = Op.function(this, "torch.unique_consecutive")
        .arg("input", input)
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .kws(Conversions.keywords(new OpOptions.UniqueConsecutive(), options))
        .tensors(3);
    return new ReturnTypes.UniqueConsecutiveWithInverseAndCounts(
        results[0], results[1], results[2]);
  }

  /**
   * {@code torch.unravel_index(indices, shape)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unravel_index.html">PyTorch</a>
   */
  public List<Tensor> unravelIndex(Tensor indices, long shape) {
    return Op.function(this, "torch.unravel_index")
        .arg("indices", indices)
        .arg("shape", shape)
        .tensorList();
  }

  /**
   * {@code torch.unravel_index(indices, shape)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unravel_index.html">PyTorch</a>
   */
  public List<Tensor> unravelIndex(Tensor indices, long... shape) {
    return Op.function(this, "torch.unravel_index")
        .arg("indices", indices)
        .arg("shape", Conversions.tuple(shape))
        .tensorList();
  }

  /**
   * {@code torch.unsafe_chunk(input, chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unsafe_chunk.html">PyTorch</a>
   */
  public List<Tensor> unsafeChunk(Tensor input, long chunks) {
    return Op.function(this, "torch.unsafe_chunk")
        .arg("input", input)
        .arg("chunks", chunks)
        .tensorList();
  }

  /**
   * {@code torch.unsafe_chunk(input, chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unsafe_chunk.html">PyTorch</a>
   */
  public List<Tensor> unsafeChunk(Tensor input, long chunks, long dim) {
    return Op.function(this, "torch.unsafe_chunk")
        .arg("input", input)
        .arg("chunks", chunks)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.unsafe_chunk(input, chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unsafe_chunk.html">PyTorch</a>
   */
  public List<Tensor> unsafeChunk(
      Tensor input, long chunks, Consumer<OpOptions.UnsafeChunk> options) {
    return Op.function(this, "torch.unsafe_chunk")
        .arg("input", input)
        .arg("chunks", chunks)
        .kws(Conversions.keywords(new OpOptions.UnsafeChunk(), options))
        .tensorList();
  }

  /**
   * {@code torch.unsafe_split(input, split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unsafe_split.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplit(Tensor input, long splitSize) {
    return Op.function(this, "torch.unsafe_split")
        .arg("input", input)
        .arg("splitSize", splitSize)
        .tensorList();
  }

  /**
   * {@code torch.unsafe_split(input, split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unsafe_split.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplit(Tensor input, long splitSize, long dim) {
    return Op.function(this, "torch.unsafe_split")
        .arg("input", input)
        .arg("splitSize", splitSize)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.unsafe_split(input, split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unsafe_split.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplit(
      Tensor input, long splitSize, Consumer<OpOptions.UnsafeSplit> options) {
    return Op.function(this, "torch.unsafe_split")
        .arg("input", input)
        .arg("splitSize", splitSize)
        .kws(Conversions.keywords(new OpOptions.UnsafeSplit(), options))
        .tensorList();
  }

  /**
   * {@code torch.unsafe_split_with_sizes(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplitWithSizes(Tensor input, long[] splitSizes) {
    return Op.function(this, "torch.unsafe_split_with_sizes")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .tensorList();
  }

  /**
   * {@code torch.unsafe_split_with_sizes(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplitWithSizes(Tensor input, long[] splitSizes, long dim) {
    return Op.function(this, "torch.unsafe_split_with_sizes")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.unsafe_split_with_sizes(input, split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplitWithSizes(
      Tensor input, long[] splitSizes, Consumer<OpOptions.UnsafeSplitWithSizes> options) {
    return Op.function(this, "torch.unsafe_split_with_sizes")
        .arg("input", input)
        .arg("splitSizes", splitSizes)
        .kws(Conversions.keywords(new OpOptions.UnsafeSplitWithSizes(), options))
        .tensorList();
  }

  /**
   * {@code torch.unsqueeze(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unsqueeze.html">PyTorch</a>
   */
  public Tensor unsqueeze(Tensor input, long dim) {
    return Op.function(this, "torch.unsqueeze").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.unsqueeze_copy(input, dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unsqueeze_copy.html">PyTorch</a>
   */
  public Tensor unsqueezeCopy(Tensor input, long dim) {
    return Op.function(this, "torch.unsqueeze_copy").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.use_deterministic_algorithms(mode, *, warn_only=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.use_deterministic_algorithms.html">PyTorch</a>
   */
  public void useDeterministicAlgorithms(boolean mode) {
    Op.function(this, "torch.use_deterministic_algorithms").arg("mode", mode).run();
  }

  /**
   * {@code torch.use_deterministic_algorithms(mode, *, warn_only=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.use_deterministic_algorithms.html">PyTorch</a>
   */
  public void useDeterministicAlgorithms(
      boolean mode, Consumer<OpOptions.UseDeterministicAlgorithms> options) {
    Op.function(this, "torch.use_deterministic_algorithms")
        .arg("mode", mode)
        .kws(Conversions.keywords(new OpOptions.UseDeterministicAlgorithms(), options))
        .run();
  }

  /**
   * {@code torch.values_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.values_copy.html">PyTorch</a>
   */
  public Tensor valuesCopy(Tensor input) {
    return Op.function(this, "torch.values_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.vander(x, N=None, increasing=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vander.html">PyTorch</a>
   */
  public Tensor vander(Tensor x) {
    return Op.function(this, "torch.vander").arg("x", x).tensor();
  }

  /**
   * {@code torch.vander(x, N=None, increasing=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vander.html">PyTorch</a>
   */
  public Tensor vander(Tensor x, long n) {
    return Op.function(this, "torch.vander").arg("x", x).arg("n", n).tensor();
  }

  /**
   * {@code torch.vander(x, N=None, increasing=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vander.html">PyTorch</a>
   */
  public Tensor vander(Tensor x, long n, boolean increasing) {
    return Op.function(this, "torch.vander")
        .arg("x", x)
        .arg("n", n)
        .arg("increasing", increasing)
        .tensor();
  }

  /**
   * {@code torch.vander(x, N=None, increasing=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vander.html">PyTorch</a>
   */
  public Tensor vander(Tensor x, Consumer<OpOptions.Vander> options) {
    return Op.function(this, "torch.vander")
        .arg("x", x)
        .kws(Conversions.keywords(new OpOptions.Vander(), options))
        .tensor();
  }

  /**
   * {@code torch.vander(x, N=None, increasing=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vander.html">PyTorch</a>
   */
  public Tensor vander(Tensor x, long n, Consumer<OpOptions.Vander> options) {
    return Op.function(this, "torch.vander")
        .arg("x", x)
        .arg("n", n)
        .kws(Conversions.keywords(new OpOptions.Vander(), options))
        .tensor();
  }

  /**
   * {@code torch.var(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input) {
    return Op.function(this, "torch.var").arg("input", input).tensor();
  }

  /**
   * {@code torch.var(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, boolean unbiased) {
    return Op.function(this, "torch.var").arg("input", input).arg("unbiased", unbiased).tensor();
  }

  /**
   * {@code torch.var(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, Consumer<OpOptions.Variance> options) {
    return Op.function(this, "torch.var")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.Variance(), options))
        .tensor();
  }

  /**
   * {@code torch.var(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, long dim) {
    return Op.function(this, "torch.var").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.var(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, long @Nullable ... dim) {
    return Op.function(this, "torch.var").arg("input", input).nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.var(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, long dim, boolean unbiased) {
    return Op.function(this, "torch.var")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .tensor();
  }

  /**
   * {@code torch.var(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, long @Nullable [] dim, boolean unbiased) {
    return Op.function(this, "torch.var")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .tensor();
  }

  /**
   * {@code torch.var(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, long dim, boolean unbiased, boolean keepdim) {
    return Op.function(this, "torch.var")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.var(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, long @Nullable [] dim, boolean unbiased, boolean keepdim) {
    return Op.function(this, "torch.var")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.var(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(Tensor input, long dim, Consumer<OpOptions.Variance> options) {
    return Op.function(this, "torch.var")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Variance(), options))
        .tensor();
  }

  /**
   * {@code torch.var(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var.html">PyTorch</a>
   */
  public Tensor variance(
      Tensor input, long @Nullable [] dim, Consumer<OpOptions.Variance> options) {
    return Op.function(this, "torch.var")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Variance(), options))
        .tensor();
  }

  /**
   * {@code torch.var_mean(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(Tensor input) {
    Tensor[] results = Op.function(this, "torch.var_mean").arg("input", input).tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(Tensor input, boolean unbiased) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .arg("unbiased", unbiased)
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(Tensor input, Consumer<OpOptions.VarMean> options) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.VarMean(), options))
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(Tensor input, long dim) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(Tensor input, long @Nullable ... dim) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .nullable("dim", dim)
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(Tensor input, long dim, boolean unbiased) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(Tensor input, long @Nullable [] dim, boolean unbiased) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(Tensor input, long dim, boolean unbiased, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(
      Tensor input, long @Nullable [] dim, boolean unbiased, boolean keepdim) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(
      Tensor input, long dim, Consumer<OpOptions.VarMean> options) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.VarMean(), options))
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.var_mean(input, dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.var_mean.html">PyTorch</a>
   */
  public ReturnTypes.VarMean varMean(
      Tensor input, long @Nullable [] dim, Consumer<OpOptions.VarMean> options) {
    Tensor[] results = Op.function(this, "torch.var_mean")
        .arg("input", input)
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.VarMean(), options))
        .tensors(2);
    return new ReturnTypes.VarMean(results[0], results[1]);
  }

  /**
   * {@code torch.vdot(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vdot.html">PyTorch</a>
   */
  public Tensor vdot(Tensor input, Tensor other) {
    return Op.function(this, "torch.vdot").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.view_as_complex(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.view_as_complex.html">PyTorch</a>
   */
  public Tensor viewAsComplex(Tensor input) {
    return Op.function(this, "torch.view_as_complex").arg("input", input).tensor();
  }

  /**
   * {@code torch.view_as_complex_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.view_as_complex_copy.html">PyTorch</a>
   */
  public Tensor viewAsComplexCopy(Tensor input) {
    return Op.function(this, "torch.view_as_complex_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.view_as_real(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.view_as_real.html">PyTorch</a>
   */
  public Tensor viewAsReal(Tensor input) {
    return Op.function(this, "torch.view_as_real").arg("input", input).tensor();
  }

  /**
   * {@code torch.view_as_real_copy(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.view_as_real_copy.html">PyTorch</a>
   */
  public Tensor viewAsRealCopy(Tensor input) {
    return Op.function(this, "torch.view_as_real_copy").arg("input", input).tensor();
  }

  /**
   * {@code torch.view_copy(input, size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.view_copy.html">PyTorch</a>
   */
  public Tensor viewCopy(Tensor input, long... size) {
    return Op.function(this, "torch.view_copy").arg("input", input).arg("size", size).tensor();
  }

  /**
   * {@code torch.view_copy(input, dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.view_copy.html">PyTorch</a>
   */
  public Tensor viewCopy(Tensor input, DType dtype) {
    return Op.function(this, "torch.view_copy").arg("input", input).arg("dtype", dtype).tensor();
  }

  /**
   * {@code torch.vsplit(input, sections)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vsplit.html">PyTorch</a>
   */
  public List<Tensor> vsplit(Tensor input, long sections) {
    return Op.function(this, "torch.vsplit")
        .arg("input", input)
        .arg("sections", sections)
        .tensorList();
  }

  /**
   * {@code torch.vsplit(input, indices)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vsplit.html">PyTorch</a>
   */
  public List<Tensor> vsplit(Tensor input, long... indices) {
    return Op.function(this, "torch.vsplit")
        .arg("input", input)
        .arg("indices", indices)
        .tensorList();
  }

  /**
   * {@code torch.vstack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vstack.html">PyTorch</a>
   */
  public Tensor vstack(List<Tensor> tensors) {
    return Op.function(this, "torch.vstack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.vstack(tensors)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.vstack.html">PyTorch</a>
   */
  public Tensor vstack(Tensor... tensors) {
    return Op.function(this, "torch.vstack").arg("tensors", tensors).tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Tensor input, Tensor other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, long input, Tensor other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, double input, Tensor other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, boolean input, Tensor other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Complex input, Tensor other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Tensor input, long other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Tensor input, double other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Tensor input, boolean other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Tensor input, Complex other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, long input, long other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, double input, double other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, boolean input, boolean other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition, input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Complex input, Complex other) {
    return Op.function(this, "torch.where")
        .arg("condition", condition)
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.where(condition)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.where.html">PyTorch</a>
   */
  public List<Tensor> where(Tensor condition) {
    return Op.function(this, "torch.where").arg("condition", condition).tensorList();
  }

  /**
   * {@code torch.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.xlogy.html">PyTorch</a>
   */
  public Tensor xlogy(Tensor input, Tensor other) {
    return Op.function(this, "torch.xlogy").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.xlogy.html">PyTorch</a>
   */
  public Tensor xlogy(long input, Tensor other) {
    return Op.function(this, "torch.xlogy").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.xlogy.html">PyTorch</a>
   */
  public Tensor xlogy(double input, Tensor other) {
    return Op.function(this, "torch.xlogy").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.xlogy.html">PyTorch</a>
   */
  public Tensor xlogy(Tensor input, long other) {
    return Op.function(this, "torch.xlogy").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.xlogy.html">PyTorch</a>
   */
  public Tensor xlogy(Tensor input, double other) {
    return Op.function(this, "torch.xlogy").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.xlogy_(input, other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.xlogy_.html">PyTorch</a>
   */
  public Tensor xlogy_(Tensor input, Tensor other) {
    Op.function(this, "torch.xlogy_").arg("input", input).arg("other", other).run();
    return input;
  }

  /**
   * {@code torch.xlogy_(input, other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.xlogy_.html">PyTorch</a>
   */
  public Tensor xlogy_(Tensor input, long other) {
    Op.function(this, "torch.xlogy_").arg("input", input).arg("other", other).run();
    return input;
  }

  /**
   * {@code torch.xlogy_(input, other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.xlogy_.html">PyTorch</a>
   */
  public Tensor xlogy_(Tensor input, double other) {
    Op.function(this, "torch.xlogy_").arg("input", input).arg("other", other).run();
    return input;
  }

  /**
   * {@code torch.zero_(input)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/torch.html">PyTorch</a>
   */
  public Tensor zero_(Tensor input) {
    Op.function(this, "torch.zero_").arg("input", input).run();
    return input;
  }

  /**
   * {@code torch.zeros(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros.html">PyTorch</a>
   */
  public Tensor zeros(long... size) {
    return Op.function(this, "torch.zeros").arg("size", size).tensor();
  }

  /**
   * {@code torch.zeros(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros.html">PyTorch</a>
   */
  public Tensor zeros(long[] size, Consumer<OpOptions.Zeros> options) {
    return Op.function(this, "torch.zeros")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Zeros(), options))
        .tensor();
  }

  /**
   * {@code torch.zeros(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros.html">PyTorch</a>
   */
  public Tensor zeros(long size, Consumer<OpOptions.Zeros> options) {
    return Op.function(this, "torch.zeros")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Zeros(), options))
        .tensor();
  }

  /**
   * {@code torch.zeros(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros.html">PyTorch</a>
   */
  public Tensor zeros(long size0, long size1, Consumer<OpOptions.Zeros> options) {
    return Op.function(this, "torch.zeros")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.Zeros(), options))
        .tensor();
  }

  /**
   * {@code torch.zeros(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros.html">PyTorch</a>
   */
  public Tensor zeros(long size0, long size1, long size2, Consumer<OpOptions.Zeros> options) {
    return Op.function(this, "torch.zeros")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.Zeros(), options))
        .tensor();
  }

  /**
   * {@code torch.zeros(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros.html">PyTorch</a>
   */
  public Tensor zeros(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.Zeros> options) {
    return Op.function(this, "torch.zeros")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.Zeros(), options))
        .tensor();
  }

  /**
   * {@code torch.zeros_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros_like.html">PyTorch</a>
   */
  public Tensor zerosLike(Tensor input) {
    return Op.function(this, "torch.zeros_like").arg("input", input).tensor();
  }

  /**
   * {@code torch.zeros_like(input, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros_like.html">PyTorch</a>
   */
  public Tensor zerosLike(Tensor input, Consumer<OpOptions.ZerosLike> options) {
    return Op.function(this, "torch.zeros_like")
        .arg("input", input)
        .kws(Conversions.keywords(new OpOptions.ZerosLike(), options))
        .tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, SymInt other) {
    return Op.function(this, "torch.add").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.add(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.add.html">PyTorch</a>
   */
  public Tensor add(Tensor input, SymInt other, Consumer<OpOptions.Add> options) {
    return Op.function(this, "torch.add")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt end) {
    return Op.function(this, "torch.arange").arg("end", end).tensor();
  }

  /**
   * {@code torch.arange(end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt end, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, SymInt end) {
    return Op.function(this, "torch.arange").arg("start", start).arg("end", end).tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, SymInt end, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, long end) {
    return Op.function(this, "torch.arange").arg("start", start).arg("end", end).tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, long end, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, SymInt end) {
    return Op.function(this, "torch.arange").arg("start", start).arg("end", end).tensor();
  }

  /**
   * {@code torch.arange(start, end, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, SymInt end, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, SymInt end, long step) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, SymInt end, double step) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, SymInt end, long step, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(long start, SymInt end, double step, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, long end, long step) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, long end, double step) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, long end, long step, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, long end, double step, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, SymInt end, long step) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, SymInt end, double step) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(SymInt start, SymInt end, long step, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.arange(start, end, step=1, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.arange.html">PyTorch</a>
   */
  public Tensor arange(
      SymInt start, SymInt end, double step, Consumer<OpOptions.Arange> options) {
    return Op.function(this, "torch.arange")
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .kws(Conversions.keywords(new OpOptions.Arange(), options))
        .tensor();
  }

  /**
   * {@code torch.broadcast_to(input, size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.broadcast_to.html">PyTorch</a>
   */
  public Tensor broadcastTo(Tensor input, SymShape size) {
    return Op.function(this, "torch.broadcast_to").arg("input", input).arg("size", size).tensor();
  }

  /**
   * {@code torch.div(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, SymInt other) {
    return Op.function(this, "torch.div").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.div(input, other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.div.html">PyTorch</a>
   */
  public Tensor div(Tensor input, SymInt other, Consumer<OpOptions.Div> options) {
    return Op.function(this, "torch.div")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.empty(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty.html">PyTorch</a>
   */
  public Tensor empty(SymShape size) {
    return Op.function(this, "torch.empty").arg("size", size).tensor();
  }

  /**
   * {@code torch.empty(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * memory_format=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.empty.html">PyTorch</a>
   */
  public Tensor empty(SymShape size, Consumer<OpOptions.Empty> options) {
    return Op.function(this, "torch.empty")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Empty(), options))
        .tensor();
  }

  /**
   * {@code torch.eye(n, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(SymInt n) {
    return Op.function(this, "torch.eye").arg("n", n).tensor();
  }

  /**
   * {@code torch.eye(n, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(SymInt n, Consumer<OpOptions.Eye> options) {
    return Op.function(this, "torch.eye")
        .arg("n", n)
        .kws(Conversions.keywords(new OpOptions.Eye(), options))
        .tensor();
  }

  /**
   * {@code torch.eye(n, m, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(long n, SymInt m) {
    return Op.function(this, "torch.eye").arg("n", n).arg("m", m).tensor();
  }

  /**
   * {@code torch.eye(n, m, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(long n, SymInt m, Consumer<OpOptions.Eye> options) {
    return Op.function(this, "torch.eye")
        .arg("n", n)
        .arg("m", m)
        .kws(Conversions.keywords(new OpOptions.Eye(), options))
        .tensor();
  }

  /**
   * {@code torch.eye(n, m, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(SymInt n, long m) {
    return Op.function(this, "torch.eye").arg("n", n).arg("m", m).tensor();
  }

  /**
   * {@code torch.eye(n, m, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(SymInt n, long m, Consumer<OpOptions.Eye> options) {
    return Op.function(this, "torch.eye")
        .arg("n", n)
        .arg("m", m)
        .kws(Conversions.keywords(new OpOptions.Eye(), options))
        .tensor();
  }

  /**
   * {@code torch.eye(n, m, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(SymInt n, SymInt m) {
    return Op.function(this, "torch.eye").arg("n", n).arg("m", m).tensor();
  }

  /**
   * {@code torch.eye(n, m, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.eye.html">PyTorch</a>
   */
  public Tensor eye(SymInt n, SymInt m, Consumer<OpOptions.Eye> options) {
    return Op.function(this, "torch.eye")
        .arg("n", n)
        .arg("m", m)
        .kws(Conversions.keywords(new OpOptions.Eye(), options))
        .tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(SymShape size, long fillValue) {
    return Op.function(this, "torch.full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(SymShape size, double fillValue) {
    return Op.function(this, "torch.full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(SymShape size, boolean fillValue) {
    return Op.function(this, "torch.full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(SymShape size, Complex fillValue) {
    return Op.function(this, "torch.full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(SymShape size, long fillValue, Consumer<OpOptions.Full> options) {
    return Op.function(this, "torch.full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.Full(), options))
        .tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(SymShape size, double fillValue, Consumer<OpOptions.Full> options) {
    return Op.function(this, "torch.full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.Full(), options))
        .tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(SymShape size, boolean fillValue, Consumer<OpOptions.Full> options) {
    return Op.function(this, "torch.full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.Full(), options))
        .tensor();
  }

  /**
   * {@code torch.full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.full.html">PyTorch</a>
   */
  public Tensor full(SymShape size, Complex fillValue, Consumer<OpOptions.Full> options) {
    return Op.function(this, "torch.full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.Full(), options))
        .tensor();
  }

  /**
   * {@code torch.ge(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ge.html">PyTorch</a>
   */
  public Tensor ge(Tensor input, SymInt other) {
    return Op.function(this, "torch.ge").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.gt(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.gt.html">PyTorch</a>
   */
  public Tensor gt(Tensor input, SymInt other) {
    return Op.function(this, "torch.gt").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.le(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.le.html">PyTorch</a>
   */
  public Tensor le(Tensor input, SymInt other) {
    return Op.function(this, "torch.le").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.lt(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.lt.html">PyTorch</a>
   */
  public Tensor lt(Tensor input, SymInt other) {
    return Op.function(this, "torch.lt").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.mul(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.mul.html">PyTorch</a>
   */
  public Tensor mul(Tensor input, SymInt other) {
    return Op.function(this, "torch.mul").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.narrow(input, dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.narrow.html">PyTorch</a>
   */
  public Tensor narrow(Tensor input, long dim, long start, SymInt length) {
    return Op.function(this, "torch.narrow")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.narrow(input, dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.narrow.html">PyTorch</a>
   */
  public Tensor narrow(Tensor input, long dim, SymInt start, long length) {
    return Op.function(this, "torch.narrow")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.narrow(input, dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.narrow.html">PyTorch</a>
   */
  public Tensor narrow(Tensor input, long dim, SymInt start, SymInt length) {
    return Op.function(this, "torch.narrow")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.narrow(input, dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.narrow.html">PyTorch</a>
   */
  public Tensor narrow(Tensor input, long dim, Tensor start, SymInt length) {
    return Op.function(this, "torch.narrow")
        .arg("input", input)
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones.html">PyTorch</a>
   */
  public Tensor ones(SymShape size) {
    return Op.function(this, "torch.ones").arg("size", size).tensor();
  }

  /**
   * {@code torch.ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.ones.html">PyTorch</a>
   */
  public Tensor ones(SymShape size, Consumer<OpOptions.Ones> options) {
    return Op.function(this, "torch.ones")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Ones(), options))
        .tensor();
  }

  /**
   * {@code torch.rand(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand.html">PyTorch</a>
   */
  public Tensor rand(SymShape size) {
    return Op.function(this, "torch.rand").arg("size", size).tensor();
  }

  /**
   * {@code torch.rand(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.rand.html">PyTorch</a>
   */
  public Tensor rand(SymShape size, Consumer<OpOptions.Rand> options) {
    return Op.function(this, "torch.rand")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Rand(), options))
        .tensor();
  }

  /**
   * {@code torch.randn(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn.html">PyTorch</a>
   */
  public Tensor randn(SymShape size) {
    return Op.function(this, "torch.randn").arg("size", size).tensor();
  }

  /**
   * {@code torch.randn(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.randn.html">PyTorch</a>
   */
  public Tensor randn(SymShape size, Consumer<OpOptions.Randn> options) {
    return Op.function(this, "torch.randn")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Randn(), options))
        .tensor();
  }

  /**
   * {@code torch.reshape(input, shape)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.reshape.html">PyTorch</a>
   */
  public Tensor reshape(Tensor input, SymShape shape) {
    return Op.function(this, "torch.reshape").arg("input", input).arg("shape", shape).tensor();
  }

  /**
   * {@code torch.select(input, dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.select.html">PyTorch</a>
   */
  public Tensor select(Tensor input, long dim, SymInt index) {
    return Op.function(this, "torch.select")
        .arg("input", input)
        .arg("dim", dim)
        .arg("index", index)
        .tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, SymInt other) {
    return Op.function(this, "torch.sub").arg("input", input).arg("other", other).tensor();
  }

  /**
   * {@code torch.sub(input, other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor input, SymInt other, Consumer<OpOptions.Sub> options) {
    return Op.function(this, "torch.sub")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, SymInt k) {
    Tensor[] results = Op.function(this, "torch.topk").arg("input", input).arg("k", k).tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, SymInt k, long dim) {
    Tensor[] results = Op.function(this, "torch.topk")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(Tensor input, SymInt k, Consumer<OpOptions.Topk> options) {
    Tensor[] results = Op.function(this, "torch.topk")
        .arg("input", input)
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Topk(), options))
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.topk(input, k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(
      Tensor input, SymInt k, long dim, Consumer<OpOptions.Topk> options) {
    Tensor[] results = Op.function(this, "torch.topk")
        .arg("input", input)
        .arg("k", k)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Topk(), options))
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.tril(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.tril.html">PyTorch</a>
   */
  public Tensor tril(Tensor input, SymInt diagonal) {
    return Op.function(this, "torch.tril").arg("input", input).arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.triu(input, diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.triu.html">PyTorch</a>
   */
  public Tensor triu(Tensor input, SymInt diagonal) {
    return Op.function(this, "torch.triu").arg("input", input).arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.unflatten(input, dim, sizes)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.unflatten.html">PyTorch</a>
   */
  public Tensor unflatten(Tensor input, long dim, SymShape sizes) {
    return Op.function(this, "torch.unflatten")
        .arg("input", input)
        .arg("dim", dim)
        .arg("sizes", sizes)
        .tensor();
  }

  /**
   * {@code torch.zeros(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros.html">PyTorch</a>
   */
  public Tensor zeros(SymShape size) {
    return Op.function(this, "torch.zeros").arg("size", size).tensor();
  }

  /**
   * {@code torch.zeros(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.zeros.html">PyTorch</a>
   */
  public Tensor zeros(SymShape size, Consumer<OpOptions.Zeros> options) {
    return Op.function(this, "torch.zeros")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Zeros(), options))
        .tensor();
  }
}
