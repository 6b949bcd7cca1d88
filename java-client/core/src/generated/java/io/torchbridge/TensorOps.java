// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.KnownShapes;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The methods of {@code torch.Tensor}, which {@link Tensor} inherits. Optional arguments
 * follow in Python's order, or are set by name in a closing lambda such as {@code o ->
 * o.keepdim(true)}. What is left out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public abstract sealed class TensorOps extends Remote permits Tensor {
  TensorOps(Handle handle) {
    super(handle);
  }

  /**
   * {@code torch.Tensor.H}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor H() {
    return Op.attribute(this, "H").tensor();
  }

  /**
   * {@code torch.Tensor.T}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor T() {
    return Op.attribute(this, "T").tensor();
  }

  /**
   * {@code torch.Tensor.__radd__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor radd(Tensor other) {
    return Op.method(this, "__radd__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__radd__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor radd(long other) {
    return Op.method(this, "__radd__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__radd__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor radd(double other) {
    return Op.method(this, "__radd__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rand__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseAnd(Tensor other) {
    return Op.method(this, "__rand__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rand__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseAnd(long other) {
    return Op.method(this, "__rand__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rand__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseAnd(double other) {
    return Op.method(this, "__rand__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rfloordiv__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rfloorDivide(Tensor other) {
    return Op.method(this, "__rfloordiv__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rfloordiv__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rfloorDivide(long other) {
    return Op.method(this, "__rfloordiv__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rfloordiv__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rfloorDivide(double other) {
    return Op.method(this, "__rfloordiv__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rlshift__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseLeftShift(Tensor other) {
    return Op.method(this, "__rlshift__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rlshift__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseLeftShift(long other) {
    return Op.method(this, "__rlshift__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rlshift__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseLeftShift(double other) {
    return Op.method(this, "__rlshift__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rmatmul__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rmatmul(Tensor other) {
    return Op.method(this, "__rmatmul__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rmod__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rmod(Tensor other) {
    return Op.method(this, "__rmod__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rmod__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rmod(long other) {
    return Op.method(this, "__rmod__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rmod__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rmod(double other) {
    return Op.method(this, "__rmod__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rmul__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rmul(Tensor other) {
    return Op.method(this, "__rmul__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rmul__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rmul(long other) {
    return Op.method(this, "__rmul__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rmul__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rmul(double other) {
    return Op.method(this, "__rmul__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__ror__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseOr(Tensor other) {
    return Op.method(this, "__ror__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__ror__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseOr(long other) {
    return Op.method(this, "__ror__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__ror__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseOr(double other) {
    return Op.method(this, "__ror__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rpow__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rpow(Tensor other) {
    return Op.method(this, "__rpow__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rpow__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rpow(long other) {
    return Op.method(this, "__rpow__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rpow__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rpow(double other) {
    return Op.method(this, "__rpow__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rrshift__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseRightShift(Tensor other) {
    return Op.method(this, "__rrshift__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rrshift__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseRightShift(long other) {
    return Op.method(this, "__rrshift__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rrshift__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseRightShift(double other) {
    return Op.method(this, "__rrshift__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rsub__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rsub(Tensor other) {
    return Op.method(this, "__rsub__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rsub__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rsub(long other) {
    return Op.method(this, "__rsub__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rsub__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rsub(double other) {
    return Op.method(this, "__rsub__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rtruediv__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rdiv(Tensor other) {
    return Op.method(this, "__rtruediv__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rtruediv__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rdiv(long other) {
    return Op.method(this, "__rtruediv__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rtruediv__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rdiv(double other) {
    return Op.method(this, "__rtruediv__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rxor__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseXor(Tensor other) {
    return Op.method(this, "__rxor__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rxor__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseXor(long other) {
    return Op.method(this, "__rxor__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.__rxor__(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rbitwiseXor(double other) {
    return Op.method(this, "__rxor__").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.abs()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.abs.html">PyTorch</a>
   */
  public Tensor abs() {
    return Op.method(this, "abs").tensor();
  }

  /**
   * {@code torch.Tensor.abs_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.abs_.html">PyTorch</a>
   */
  public Tensor abs_() {
    Op.method(this, "abs_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.absolute()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.absolute.html">PyTorch</a>
   */
  public Tensor absolute() {
    return Op.method(this, "absolute").tensor();
  }

  /**
   * {@code torch.Tensor.absolute_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.absolute_.html">PyTorch</a>
   */
  public Tensor absolute_() {
    Op.method(this, "absolute_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.acos()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.acos.html">PyTorch</a>
   */
  public Tensor acos() {
    return Op.method(this, "acos").tensor();
  }

  /**
   * {@code torch.Tensor.acos_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.acos_.html">PyTorch</a>
   */
  public Tensor acos_() {
    Op.method(this, "acos_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.acosh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.acosh.html">PyTorch</a>
   */
  public Tensor acosh() {
    return Op.method(this, "acosh").tensor();
  }

  /**
   * {@code torch.Tensor.acosh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.acosh_.html">PyTorch</a>
   */
  public Tensor acosh_() {
    Op.method(this, "acosh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(Tensor other) {
    return Op.method(this, "add").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(Tensor other, Consumer<OpOptions.Add> options) {
    return Op.method(this, "add")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(long other) {
    return Op.method(this, "add").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(double other) {
    return Op.method(this, "add").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(Complex other) {
    return Op.method(this, "add").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(long other, Consumer<OpOptions.Add> options) {
    return Op.method(this, "add")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(double other, Consumer<OpOptions.Add> options) {
    return Op.method(this, "add")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(Complex other, Consumer<OpOptions.Add> options) {
    return Op.method(this, "add")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.add_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add_.html">PyTorch</a>
   */
  public Tensor add_(Tensor other) {
    Op.method(this, "add_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add_.html">PyTorch</a>
   */
  public Tensor add_(Tensor other, Consumer<OpOptions.Add> options) {
    Op.method(this, "add_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add_.html">PyTorch</a>
   */
  public Tensor add_(long other) {
    Op.method(this, "add_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add_.html">PyTorch</a>
   */
  public Tensor add_(double other) {
    Op.method(this, "add_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add_.html">PyTorch</a>
   */
  public Tensor add_(Complex other) {
    Op.method(this, "add_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add_.html">PyTorch</a>
   */
  public Tensor add_(long other, Consumer<OpOptions.Add> options) {
    Op.method(this, "add_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add_.html">PyTorch</a>
   */
  public Tensor add_(double other, Consumer<OpOptions.Add> options) {
    Op.method(this, "add_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add_.html">PyTorch</a>
   */
  public Tensor add_(Complex other, Consumer<OpOptions.Add> options) {
    Op.method(this, "add_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addbmm(batch1, batch2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addbmm.html">PyTorch</a>
   */
  public Tensor addbmm(Tensor batch1, Tensor batch2) {
    return Op.method(this, "addbmm").arg("batch1", batch1).arg("batch2", batch2).tensor();
  }

  /**
   * {@code torch.Tensor.addbmm(batch1, batch2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addbmm.html">PyTorch</a>
   */
  public Tensor addbmm(Tensor batch1, Tensor batch2, Consumer<OpOptions.Addbmm> options) {
    return Op.method(this, "addbmm")
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .kws(Conversions.keywords(new OpOptions.Addbmm(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.addbmm_(batch1, batch2, *, beta=1, alpha=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addbmm_.html">PyTorch</a>
   */
  public Tensor addbmm_(Tensor batch1, Tensor batch2) {
    Op.method(this, "addbmm_").arg("batch1", batch1).arg("batch2", batch2).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addbmm_(batch1, batch2, *, beta=1, alpha=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addbmm_.html">PyTorch</a>
   */
  public Tensor addbmm_(Tensor batch1, Tensor batch2, Consumer<OpOptions.Addbmm> options) {
    Op.method(this, "addbmm_")
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .kws(Conversions.keywords(new OpOptions.Addbmm(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addcdiv(tensor1, tensor2, *, value=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addcdiv.html">PyTorch</a>
   */
  public Tensor addcdiv(Tensor tensor1, Tensor tensor2) {
    return Op.method(this, "addcdiv").arg("tensor1", tensor1).arg("tensor2", tensor2).tensor();
  }

  /**
   * {@code torch.Tensor.addcdiv(tensor1, tensor2, *, value=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addcdiv.html">PyTorch</a>
   */
  public Tensor addcdiv(Tensor tensor1, Tensor tensor2, Consumer<OpOptions.Addcdiv> options) {
    return Op.method(this, "addcdiv")
        .arg("tensor1", tensor1)
        .arg("tensor2", tensor2)
        .kws(Conversions.keywords(new OpOptions.Addcdiv(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.addcdiv_(tensor1, tensor2, *, value=1)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addcdiv_.html">PyTorch</a>
   */
  public Tensor addcdiv_(Tensor tensor1, Tensor tensor2) {
    Op.method(this, "addcdiv_").arg("tensor1", tensor1).arg("tensor2", tensor2).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addcdiv_(tensor1, tensor2, *, value=1)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addcdiv_.html">PyTorch</a>
   */
  public Tensor addcdiv_(Tensor tensor1, Tensor tensor2, Consumer<OpOptions.Addcdiv> options) {
    Op.method(this, "addcdiv_")
        .arg("tensor1", tensor1)
        .arg("tensor2", tensor2)
        .kws(Conversions.keywords(new OpOptions.Addcdiv(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addcmul(tensor1, tensor2, *, value=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addcmul.html">PyTorch</a>
   */
  public Tensor addcmul(Tensor tensor1, Tensor tensor2) {
    return Op.method(this, "addcmul").arg("tensor1", tensor1).arg("tensor2", tensor2).tensor();
  }

  /**
   * {@code torch.Tensor.addcmul(tensor1, tensor2, *, value=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addcmul.html">PyTorch</a>
   */
  public Tensor addcmul(Tensor tensor1, Tensor tensor2, Consumer<OpOptions.Addcmul> options) {
    return Op.method(this, "addcmul")
        .arg("tensor1", tensor1)
        .arg("tensor2", tensor2)
        .kws(Conversions.keywords(new OpOptions.Addcmul(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.addcmul_(tensor1, tensor2, *, value=1)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addcmul_.html">PyTorch</a>
   */
  public Tensor addcmul_(Tensor tensor1, Tensor tensor2) {
    Op.method(this, "addcmul_").arg("tensor1", tensor1).arg("tensor2", tensor2).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addcmul_(tensor1, tensor2, *, value=1)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addcmul_.html">PyTorch</a>
   */
  public Tensor addcmul_(Tensor tensor1, Tensor tensor2, Consumer<OpOptions.Addcmul> options) {
    Op.method(this, "addcmul_")
        .arg("tensor1", tensor1)
        .arg("tensor2", tensor2)
        .kws(Conversions.keywords(new OpOptions.Addcmul(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addmm(mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addmm.html">PyTorch</a>
   */
  public Tensor addmm(Tensor mat1, Tensor mat2) {
    return Op.method(this, "addmm").arg("mat1", mat1).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.Tensor.addmm(mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addmm.html">PyTorch</a>
   */
  public Tensor addmm(Tensor mat1, Tensor mat2, Consumer<OpOptions.Addmm> options) {
    return Op.method(this, "addmm")
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .kws(Conversions.keywords(new OpOptions.Addmm(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.addmm_(mat1, mat2, *, beta=1, alpha=1)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addmm_.html">PyTorch</a>
   */
  public Tensor addmm_(Tensor mat1, Tensor mat2) {
    Op.method(this, "addmm_").arg("mat1", mat1).arg("mat2", mat2).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addmm_(mat1, mat2, *, beta=1, alpha=1)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addmm_.html">PyTorch</a>
   */
  public Tensor addmm_(Tensor mat1, Tensor mat2, Consumer<OpOptions.Addmm> options) {
    Op.method(this, "addmm_")
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .kws(Conversions.keywords(new OpOptions.Addmm(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addmv(mat, vec, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addmv.html">PyTorch</a>
   */
  public Tensor addmv(Tensor mat, Tensor vec) {
    return Op.method(this, "addmv").arg("mat", mat).arg("vec", vec).tensor();
  }

  /**
   * {@code torch.Tensor.addmv(mat, vec, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addmv.html">PyTorch</a>
   */
  public Tensor addmv(Tensor mat, Tensor vec, Consumer<OpOptions.Addmv> options) {
    return Op.method(this, "addmv")
        .arg("mat", mat)
        .arg("vec", vec)
        .kws(Conversions.keywords(new OpOptions.Addmv(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.addmv_(mat, vec, *, beta=1, alpha=1)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addmv_.html">PyTorch</a>
   */
  public Tensor addmv_(Tensor mat, Tensor vec) {
    Op.method(this, "addmv_").arg("mat", mat).arg("vec", vec).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addmv_(mat, vec, *, beta=1, alpha=1)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addmv_.html">PyTorch</a>
   */
  public Tensor addmv_(Tensor mat, Tensor vec, Consumer<OpOptions.Addmv> options) {
    Op.method(this, "addmv_")
        .arg("mat", mat)
        .arg("vec", vec)
        .kws(Conversions.keywords(new OpOptions.Addmv(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addr(vec1, vec2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addr.html">PyTorch</a>
   */
  public Tensor addr(Tensor vec1, Tensor vec2) {
    return Op.method(this, "addr").arg("vec1", vec1).arg("vec2", vec2).tensor();
  }

  /**
   * {@code torch.Tensor.addr(vec1, vec2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addr.html">PyTorch</a>
   */
  public Tensor addr(Tensor vec1, Tensor vec2, Consumer<OpOptions.Addr> options) {
    return Op.method(this, "addr")
        .arg("vec1", vec1)
        .arg("vec2", vec2)
        .kws(Conversions.keywords(new OpOptions.Addr(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.addr_(vec1, vec2, *, beta=1, alpha=1)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addr_.html">PyTorch</a>
   */
  public Tensor addr_(Tensor vec1, Tensor vec2) {
    Op.method(this, "addr_").arg("vec1", vec1).arg("vec2", vec2).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.addr_(vec1, vec2, *, beta=1, alpha=1)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.addr_.html">PyTorch</a>
   */
  public Tensor addr_(Tensor vec1, Tensor vec2, Consumer<OpOptions.Addr> options) {
    Op.method(this, "addr_")
        .arg("vec1", vec1)
        .arg("vec2", vec2)
        .kws(Conversions.keywords(new OpOptions.Addr(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.adjoint()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.adjoint.html">PyTorch</a>
   */
  public Tensor adjoint() {
    return Op.method(this, "adjoint").tensor();
  }

  /**
   * {@code torch.Tensor.all(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.all.html">PyTorch</a>
   */
  public Tensor all(long dim) {
    return Op.method(this, "all").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.all(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.all.html">PyTorch</a>
   */
  public Tensor all(long dim, boolean keepdim) {
    return Op.method(this, "all").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.all(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.all.html">PyTorch</a>
   */
  public Tensor all(long dim, Consumer<OpOptions.All> options) {
    return Op.method(this, "all")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.All(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.all(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.all.html">PyTorch</a>
   */
  public Tensor all() {
    return Op.method(this, "all").tensor();
  }

  /**
   * {@code torch.Tensor.all(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.all.html">PyTorch</a>
   */
  public Tensor all(long @Nullable ... dim) {
    return Op.method(this, "all").nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.all(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.all.html">PyTorch</a>
   */
  public Tensor all(long @Nullable [] dim, boolean keepdim) {
    return Op.method(this, "all").nullable("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.all(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.all.html">PyTorch</a>
   */
  public Tensor all(Consumer<OpOptions.All> options) {
    return Op.method(this, "all").kws(Conversions.keywords(new OpOptions.All(), options)).tensor();
  }

  /**
   * {@code torch.Tensor.all(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.all.html">PyTorch</a>
   */
  public Tensor all(long @Nullable [] dim, Consumer<OpOptions.All> options) {
    return Op.method(this, "all")
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.All(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.allclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor other) {
    return Op.method(this, "allclose").arg("other", other).asBoolean();
  }

  /**
   * {@code torch.Tensor.allclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor other, double rtol) {
    return Op.method(this, "allclose").arg("other", other).arg("rtol", rtol).asBoolean();
  }

  /**
   * {@code torch.Tensor.allclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor other, double rtol, double atol) {
    return Op.method(this, "allclose")
        .arg("other", other)
        .arg("rtol", rtol)
        .arg("atol", atol)
        .asBoolean();
  }

  /**
   * {@code torch.Tensor.allclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor other, double rtol, double atol, boolean equalNan) {
    return Op.method(this, "allclose")
        .arg("other", other)
        .arg("rtol", rtol)
        .arg("atol", atol)
        .arg("equalNan", equalNan)
        .asBoolean();
  }

  /**
   * {@code torch.Tensor.allclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor other, Consumer<OpOptions.Allclose> options) {
    return Op.method(this, "allclose")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Allclose(), options))
        .asBoolean();
  }

  /**
   * {@code torch.Tensor.allclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.allclose.html">PyTorch</a>
   */
  public boolean allclose(Tensor other, double rtol, Consumer<OpOptions.Allclose> options) {
    return Op.method(this, "allclose")
        .arg("other", other)
        .arg("rtol", rtol)
        .kws(Conversions.keywords(new OpOptions.Allclose(), options))
        .asBoolean();
  }

  /**
   * {@code torch.Tensor.amax(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amax.html">PyTorch</a>
   */
  public Tensor amax() {
    return Op.method(this, "amax").tensor();
  }

  /**
   * {@code torch.Tensor.amax(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amax.html">PyTorch</a>
   */
  public Tensor amax(long dim) {
    return Op.method(this, "amax").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.amax(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amax.html">PyTorch</a>
   */
  public Tensor amax(long... dim) {
    return Op.method(this, "amax").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.amax(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amax.html">PyTorch</a>
   */
  public Tensor amax(long dim, boolean keepdim) {
    return Op.method(this, "amax").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.amax(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amax.html">PyTorch</a>
   */
  public Tensor amax(long[] dim, boolean keepdim) {
    return Op.method(this, "amax").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.amax(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amax.html">PyTorch</a>
   */
  public Tensor amax(Consumer<OpOptions.Amax> options) {
    return Op.method(this, "amax")
        .kws(Conversions.keywords(new OpOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.amax(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amax.html">PyTorch</a>
   */
  public Tensor amax(long dim, Consumer<OpOptions.Amax> options) {
    return Op.method(this, "amax")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.amax(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amax.html">PyTorch</a>
   */
  public Tensor amax(long[] dim, Consumer<OpOptions.Amax> options) {
    return Op.method(this, "amax")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.amin(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amin.html">PyTorch</a>
   */
  public Tensor amin() {
    return Op.method(this, "amin").tensor();
  }

  /**
   * {@code torch.Tensor.amin(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amin.html">PyTorch</a>
   */
  public Tensor amin(long dim) {
    return Op.method(this, "amin").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.amin(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amin.html">PyTorch</a>
   */
  public Tensor amin(long... dim) {
    return Op.method(this, "amin").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.amin(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amin.html">PyTorch</a>
   */
  public Tensor amin(long dim, boolean keepdim) {
    return Op.method(this, "amin").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.amin(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amin.html">PyTorch</a>
   */
  public Tensor amin(long[] dim, boolean keepdim) {
    return Op.method(this, "amin").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.amin(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amin.html">PyTorch</a>
   */
  public Tensor amin(Consumer<OpOptions.Amin> options) {
    return Op.method(this, "amin")
        .kws(Conversions.keywords(new OpOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.amin(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amin.html">PyTorch</a>
   */
  public Tensor amin(long dim, Consumer<OpOptions.Amin> options) {
    return Op.method(this, "amin")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.amin(dim=[], keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.amin.html">PyTorch</a>
   */
  public Tensor amin(long[] dim, Consumer<OpOptions.Amin> options) {
    return Op.method(this, "amin")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.aminmax(*, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.aminmax.html">PyTorch</a>
   */
  public ReturnTypes.Aminmax aminmax() {
    Tensor[] results = Op.method(this, "aminmax").tensors(2);
    return new ReturnTypes.Aminmax(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.aminmax(*, dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.aminmax.html">PyTorch</a>
   */
  public ReturnTypes.Aminmax aminmax(Consumer<OpOptions.Aminmax> options) {
    Tensor[] results = Op.method(this, "aminmax")
        .kws(Conversions.keywords(new OpOptions.Aminmax(), options))
        .tensors(2);
    return new ReturnTypes.Aminmax(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.angle()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.angle.html">PyTorch</a>
   */
  public Tensor angle() {
    return Op.method(this, "angle").tensor();
  }

  /**
   * {@code torch.Tensor.any(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.any.html">PyTorch</a>
   */
  public Tensor any(long dim) {
    return Op.method(this, "any").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.any(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.any.html">PyTorch</a>
   */
  public Tensor any(long dim, boolean keepdim) {
    return Op.method(this, "any").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.any(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.any.html">PyTorch</a>
   */
  public Tensor any(long dim, Consumer<OpOptions.Any> options) {
    return Op.method(this, "any")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Any(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.any(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.any.html">PyTorch</a>
   */
  public Tensor any() {
    return Op.method(this, "any").tensor();
  }

  /**
   * {@code torch.Tensor.any(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.any.html">PyTorch</a>
   */
  public Tensor any(long @Nullable ... dim) {
    return Op.method(this, "any").nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.any(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.any.html">PyTorch</a>
   */
  public Tensor any(long @Nullable [] dim, boolean keepdim) {
    return Op.method(this, "any").nullable("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.any(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.any.html">PyTorch</a>
   */
  public Tensor any(Consumer<OpOptions.Any> options) {
    return Op.method(this, "any").kws(Conversions.keywords(new OpOptions.Any(), options)).tensor();
  }

  /**
   * {@code torch.Tensor.any(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.any.html">PyTorch</a>
   */
  public Tensor any(long @Nullable [] dim, Consumer<OpOptions.Any> options) {
    return Op.method(this, "any")
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Any(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.arccos()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arccos.html">PyTorch</a>
   */
  public Tensor arccos() {
    return Op.method(this, "arccos").tensor();
  }

  /**
   * {@code torch.Tensor.arccos_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arccos_.html">PyTorch</a>
   */
  public Tensor arccos_() {
    Op.method(this, "arccos_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.arccosh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arccosh.html">PyTorch</a>
   */
  public Tensor arccosh() {
    return Op.method(this, "arccosh").tensor();
  }

  /**
   * {@code torch.Tensor.arccosh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arccosh_.html">PyTorch</a>
   */
  public Tensor arccosh_() {
    Op.method(this, "arccosh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.arcsin()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arcsin.html">PyTorch</a>
   */
  public Tensor arcsin() {
    return Op.method(this, "arcsin").tensor();
  }

  /**
   * {@code torch.Tensor.arcsin_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arcsin_.html">PyTorch</a>
   */
  public Tensor arcsin_() {
    Op.method(this, "arcsin_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.arcsinh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arcsinh.html">PyTorch</a>
   */
  public Tensor arcsinh() {
    return Op.method(this, "arcsinh").tensor();
  }

  /**
   * {@code torch.Tensor.arcsinh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arcsinh_.html">PyTorch</a>
   */
  public Tensor arcsinh_() {
    Op.method(this, "arcsinh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.arctan()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arctan.html">PyTorch</a>
   */
  public Tensor arctan() {
    return Op.method(this, "arctan").tensor();
  }

  /**
   * {@code torch.Tensor.arctan2(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arctan2.html">PyTorch</a>
   */
  public Tensor arctan2(Tensor other) {
    return Op.method(this, "arctan2").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.arctan2_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arctan2_.html">PyTorch</a>
   */
  public Tensor arctan2_(Tensor other) {
    Op.method(this, "arctan2_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.arctan_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arctan_.html">PyTorch</a>
   */
  public Tensor arctan_() {
    Op.method(this, "arctan_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.arctanh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arctanh.html">PyTorch</a>
   */
  public Tensor arctanh() {
    return Op.method(this, "arctanh").tensor();
  }

  /**
   * {@code torch.Tensor.arctanh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.arctanh_.html">PyTorch</a>
   */
  public Tensor arctanh_() {
    Op.method(this, "arctanh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.argmax(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmax.html">PyTorch</a>
   */
  public Tensor argmax() {
    return Op.method(this, "argmax").tensor();
  }

  /**
   * {@code torch.Tensor.argmax(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmax.html">PyTorch</a>
   */
  public Tensor argmax(long dim) {
    return Op.method(this, "argmax").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.argmax(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmax.html">PyTorch</a>
   */
  public Tensor argmax(long dim, boolean keepdim) {
    return Op.method(this, "argmax").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.argmax(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmax.html">PyTorch</a>
   */
  public Tensor argmax(Consumer<OpOptions.Argmax> options) {
    return Op.method(this, "argmax")
        .kws(Conversions.keywords(new OpOptions.Argmax(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.argmax(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmax.html">PyTorch</a>
   */
  public Tensor argmax(long dim, Consumer<OpOptions.Argmax> options) {
    return Op.method(this, "argmax")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Argmax(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.argmin(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmin.html">PyTorch</a>
   */
  public Tensor argmin() {
    return Op.method(this, "argmin").tensor();
  }

  /**
   * {@code torch.Tensor.argmin(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmin.html">PyTorch</a>
   */
  public Tensor argmin(long dim) {
    return Op.method(this, "argmin").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.argmin(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmin.html">PyTorch</a>
   */
  public Tensor argmin(long dim, boolean keepdim) {
    return Op.method(this, "argmin").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.argmin(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmin.html">PyTorch</a>
   */
  public Tensor argmin(Consumer<OpOptions.Argmin> options) {
    return Op.method(this, "argmin")
        .kws(Conversions.keywords(new OpOptions.Argmin(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.argmin(dim=None, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argmin.html">PyTorch</a>
   */
  public Tensor argmin(long dim, Consumer<OpOptions.Argmin> options) {
    return Op.method(this, "argmin")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Argmin(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.argsort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argsort.html">PyTorch</a>
   */
  public Tensor argsort() {
    return Op.method(this, "argsort").tensor();
  }

  /**
   * {@code torch.Tensor.argsort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argsort.html">PyTorch</a>
   */
  public Tensor argsort(long dim) {
    return Op.method(this, "argsort").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.argsort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argsort.html">PyTorch</a>
   */
  public Tensor argsort(long dim, boolean descending) {
    return Op.method(this, "argsort").arg("dim", dim).arg("descending", descending).tensor();
  }

  /**
   * {@code torch.Tensor.argsort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argsort.html">PyTorch</a>
   */
  public Tensor argsort(Consumer<OpOptions.Argsort> options) {
    return Op.method(this, "argsort")
        .kws(Conversions.keywords(new OpOptions.Argsort(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.argsort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argsort.html">PyTorch</a>
   */
  public Tensor argsort(long dim, Consumer<OpOptions.Argsort> options) {
    return Op.method(this, "argsort")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Argsort(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.argsort(*, stable, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argsort.html">PyTorch</a>
   */
  public Tensor argsort(boolean stable) {
    return Op.method(this, "argsort").requiredKw("stable", stable).tensor();
  }

  /**
   * {@code torch.Tensor.argsort(*, stable, dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argsort.html">PyTorch</a>
   */
  public Tensor argsort(boolean stable, Consumer<OpOptions.Argsort> options) {
    return Op.method(this, "argsort")
        .requiredKw("stable", stable)
        .kws(Conversions.keywords(new OpOptions.Argsort(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.argwhere()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.argwhere.html">PyTorch</a>
   */
  public Tensor argwhere() {
    return Op.method(this, "argwhere").tensor();
  }

  /**
   * {@code torch.Tensor.as_strided(size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided.html">PyTorch</a>
   */
  public Tensor asStrided(long[] size, long[] stride) {
    return Op.method(this, "as_strided").arg("size", size).arg("stride", stride).tensor();
  }

  /**
   * {@code torch.Tensor.as_strided(size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided.html">PyTorch</a>
   */
  public Tensor asStrided(long[] size, long[] stride, long storageOffset) {
    return Op.method(this, "as_strided")
        .arg("size", size)
        .arg("stride", stride)
        .arg("storageOffset", storageOffset)
        .tensor();
  }

  /**
   * {@code torch.Tensor.as_strided(size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided.html">PyTorch</a>
   */
  public Tensor asStrided(long[] size, long[] stride, Consumer<OpOptions.AsStrided> options) {
    return Op.method(this, "as_strided")
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AsStrided(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.as_strided_(size, stride, storage_offset=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided_.html">PyTorch</a>
   */
  public Tensor asStrided_(long[] size, long[] stride) {
    Op.method(this, "as_strided_").arg("size", size).arg("stride", stride).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.as_strided_(size, stride, storage_offset=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided_.html">PyTorch</a>
   */
  public Tensor asStrided_(long[] size, long[] stride, long storageOffset) {
    Op.method(this, "as_strided_")
        .arg("size", size)
        .arg("stride", stride)
        .arg("storageOffset", storageOffset)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.as_strided_(size, stride, storage_offset=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided_.html">PyTorch</a>
   */
  public Tensor asStrided_(long[] size, long[] stride, Consumer<OpOptions.AsStrided> options) {
    Op.method(this, "as_strided_")
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AsStrided(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.as_strided_scatter(src, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided_scatter.html">PyTorch</a>
   */
  public Tensor asStridedScatter(Tensor src, long[] size, long[] stride) {
    return Op.method(this, "as_strided_scatter")
        .arg("src", src)
        .arg("size", size)
        .arg("stride", stride)
        .tensor();
  }

  /**
   * {@code torch.Tensor.as_strided_scatter(src, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided_scatter.html">PyTorch</a>
   */
  public Tensor asStridedScatter(Tensor src, long[] size, long[] stride, long storageOffset) {
    return Op.method(this, "as_strided_scatter")
        .arg("src", src)
        .arg("size", size)
        .arg("stride", stride)
        .arg("storageOffset", storageOffset)
        .tensor();
  }

  /**
   * {@code torch.Tensor.as_strided_scatter(src, size, stride, storage_offset=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.as_strided_scatter.html">PyTorch</a>
   */
  public Tensor asStridedScatter(
      Tensor src, long[] size, long[] stride, Consumer<OpOptions.AsStridedScatter> options) {
    return Op.method(this, "as_strided_scatter")
        .arg("src", src)
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.AsStridedScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.asin()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.asin.html">PyTorch</a>
   */
  public Tensor asin() {
    return Op.method(this, "asin").tensor();
  }

  /**
   * {@code torch.Tensor.asin_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.asin_.html">PyTorch</a>
   */
  public Tensor asin_() {
    Op.method(this, "asin_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.asinh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.asinh.html">PyTorch</a>
   */
  public Tensor asinh() {
    return Op.method(this, "asinh").tensor();
  }

  /**
   * {@code torch.Tensor.asinh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.asinh_.html">PyTorch</a>
   */
  public Tensor asinh_() {
    Op.method(this, "asinh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.atan()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.atan.html">PyTorch</a>
   */
  public Tensor atan() {
    return Op.method(this, "atan").tensor();
  }

  /**
   * {@code torch.Tensor.atan2(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.atan2.html">PyTorch</a>
   */
  public Tensor atan2(Tensor other) {
    return Op.method(this, "atan2").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.atan2_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.atan2_.html">PyTorch</a>
   */
  public Tensor atan2_(Tensor other) {
    Op.method(this, "atan2_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.atan_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.atan_.html">PyTorch</a>
   */
  public Tensor atan_() {
    Op.method(this, "atan_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.atanh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.atanh.html">PyTorch</a>
   */
  public Tensor atanh() {
    return Op.method(this, "atanh").tensor();
  }

  /**
   * {@code torch.Tensor.atanh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.atanh_.html">PyTorch</a>
   */
  public Tensor atanh_() {
    Op.method(this, "atanh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.baddbmm(batch1, batch2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.baddbmm.html">PyTorch</a>
   */
  public Tensor baddbmm(Tensor batch1, Tensor batch2) {
    return Op.method(this, "baddbmm").arg("batch1", batch1).arg("batch2", batch2).tensor();
  }

  /**
   * {@code torch.Tensor.baddbmm(batch1, batch2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.baddbmm.html">PyTorch</a>
   */
  public Tensor baddbmm(Tensor batch1, Tensor batch2, Consumer<OpOptions.Baddbmm> options) {
    return Op.method(this, "baddbmm")
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .kws(Conversions.keywords(new OpOptions.Baddbmm(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.baddbmm_(batch1, batch2, *, beta=1, alpha=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.baddbmm_.html">PyTorch</a>
   */
  public Tensor baddbmm_(Tensor batch1, Tensor batch2) {
    Op.method(this, "baddbmm_").arg("batch1", batch1).arg("batch2", batch2).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.baddbmm_(batch1, batch2, *, beta=1, alpha=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.baddbmm_.html">PyTorch</a>
   */
  public Tensor baddbmm_(Tensor batch1, Tensor batch2, Consumer<OpOptions.Baddbmm> options) {
    Op.method(this, "baddbmm_")
        .arg("batch1", batch1)
        .arg("batch2", batch2)
        .kws(Conversions.keywords(new OpOptions.Baddbmm(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bernoulli(*, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli.html">PyTorch</a>
   */
  public Tensor bernoulli() {
    return Op.method(this, "bernoulli").tensor();
  }

  /**
   * {@code torch.Tensor.bernoulli(*, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli.html">PyTorch</a>
   */
  public Tensor bernoulli(Consumer<OpOptions.Bernoulli> options) {
    return Op.method(this, "bernoulli")
        .kws(Conversions.keywords(new OpOptions.Bernoulli(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.bernoulli(p, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli.html">PyTorch</a>
   */
  public Tensor bernoulli(double p) {
    return Op.method(this, "bernoulli").arg("p", p).tensor();
  }

  /**
   * {@code torch.Tensor.bernoulli(p, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli.html">PyTorch</a>
   */
  public Tensor bernoulli(double p, Consumer<OpOptions.Bernoulli> options) {
    return Op.method(this, "bernoulli")
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Bernoulli(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.bernoulli_(p, *, generator=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli_.html">PyTorch</a>
   */
  public Tensor bernoulli_(Tensor p) {
    Op.method(this, "bernoulli_").arg("p", p).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bernoulli_(p, *, generator=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli_.html">PyTorch</a>
   */
  public Tensor bernoulli_(Tensor p, Consumer<OpOptions.Bernoulli> options) {
    Op.method(this, "bernoulli_")
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Bernoulli(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bernoulli_(p=0.5, *, generator=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli_.html">PyTorch</a>
   */
  public Tensor bernoulli_() {
    Op.method(this, "bernoulli_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bernoulli_(p=0.5, *, generator=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli_.html">PyTorch</a>
   */
  public Tensor bernoulli_(double p) {
    Op.method(this, "bernoulli_").arg("p", p).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bernoulli_(p=0.5, *, generator=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli_.html">PyTorch</a>
   */
  public Tensor bernoulli_(Consumer<OpOptions.Bernoulli> options) {
    Op.method(this, "bernoulli_")
        .kws(Conversions.keywords(new OpOptions.Bernoulli(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bernoulli_(p=0.5, *, generator=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bernoulli_.html">PyTorch</a>
   */
  public Tensor bernoulli_(double p, Consumer<OpOptions.Bernoulli> options) {
    Op.method(this, "bernoulli_")
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Bernoulli(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bfloat16(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bfloat16.html">PyTorch</a>
   */
  public Tensor toBfloat16(Consumer<OpOptions.ToBfloat16> options) {
    return Op.method(this, "bfloat16")
        .kws(Conversions.keywords(new OpOptions.ToBfloat16(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.bincount(weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bincount.html">PyTorch</a>
   */
  public Tensor bincount() {
    return Op.method(this, "bincount").tensor();
  }

  /**
   * {@code torch.Tensor.bincount(weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bincount.html">PyTorch</a>
   */
  public Tensor bincount(@Nullable Tensor weights) {
    return Op.method(this, "bincount").nullable("weights", weights).tensor();
  }

  /**
   * {@code torch.Tensor.bincount(weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bincount.html">PyTorch</a>
   */
  public Tensor bincount(@Nullable Tensor weights, long minlength) {
    return Op.method(this, "bincount")
        .nullable("weights", weights)
        .arg("minlength", minlength)
        .tensor();
  }

  /**
   * {@code torch.Tensor.bincount(weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bincount.html">PyTorch</a>
   */
  public Tensor bincount(Consumer<OpOptions.Bincount> options) {
    return Op.method(this, "bincount")
        .kws(Conversions.keywords(new OpOptions.Bincount(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.bincount(weights=None, minlength=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bincount.html">PyTorch</a>
   */
  public Tensor bincount(@Nullable Tensor weights, Consumer<OpOptions.Bincount> options) {
    return Op.method(this, "bincount")
        .nullable("weights", weights)
        .kws(Conversions.keywords(new OpOptions.Bincount(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_and(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(long other) {
    return Op.method(this, "bitwise_and").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_and(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(double other) {
    return Op.method(this, "bitwise_and").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_and(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(boolean other) {
    return Op.method(this, "bitwise_and").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_and(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_and.html">PyTorch</a>
   */
  public Tensor bitwiseAnd(Tensor other) {
    return Op.method(this, "bitwise_and").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_and_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_and_.html">PyTorch</a>
   */
  public Tensor bitwiseAnd_(long other) {
    Op.method(this, "bitwise_and_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_and_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_and_.html">PyTorch</a>
   */
  public Tensor bitwiseAnd_(double other) {
    Op.method(this, "bitwise_and_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_and_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_and_.html">PyTorch</a>
   */
  public Tensor bitwiseAnd_(boolean other) {
    Op.method(this, "bitwise_and_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_and_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_and_.html">PyTorch</a>
   */
  public Tensor bitwiseAnd_(Tensor other) {
    Op.method(this, "bitwise_and_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_left_shift(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_left_shift.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift(Tensor other) {
    return Op.method(this, "bitwise_left_shift").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_left_shift(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_left_shift.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift(long other) {
    return Op.method(this, "bitwise_left_shift").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_left_shift(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_left_shift.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift(double other) {
    return Op.method(this, "bitwise_left_shift").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_left_shift_(other)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_left_shift_.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift_(Tensor other) {
    Op.method(this, "bitwise_left_shift_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_left_shift_(other)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_left_shift_.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift_(long other) {
    Op.method(this, "bitwise_left_shift_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_left_shift_(other)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_left_shift_.html">PyTorch</a>
   */
  public Tensor bitwiseLeftShift_(double other) {
    Op.method(this, "bitwise_left_shift_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_not()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_not.html">PyTorch</a>
   */
  public Tensor bitwiseNot() {
    return Op.method(this, "bitwise_not").tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_not_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_not_.html">PyTorch</a>
   */
  public Tensor bitwiseNot_() {
    Op.method(this, "bitwise_not_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_or(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(long other) {
    return Op.method(this, "bitwise_or").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_or(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(double other) {
    return Op.method(this, "bitwise_or").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_or(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(boolean other) {
    return Op.method(this, "bitwise_or").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_or(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_or.html">PyTorch</a>
   */
  public Tensor bitwiseOr(Tensor other) {
    return Op.method(this, "bitwise_or").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_or_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_or_.html">PyTorch</a>
   */
  public Tensor bitwiseOr_(long other) {
    Op.method(this, "bitwise_or_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_or_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_or_.html">PyTorch</a>
   */
  public Tensor bitwiseOr_(double other) {
    Op.method(this, "bitwise_or_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_or_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_or_.html">PyTorch</a>
   */
  public Tensor bitwiseOr_(boolean other) {
    Op.method(this, "bitwise_or_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_or_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_or_.html">PyTorch</a>
   */
  public Tensor bitwiseOr_(Tensor other) {
    Op.method(this, "bitwise_or_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_right_shift(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_right_shift.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift(Tensor other) {
    return Op.method(this, "bitwise_right_shift").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_right_shift(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_right_shift.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift(long other) {
    return Op.method(this, "bitwise_right_shift").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_right_shift(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_right_shift.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift(double other) {
    return Op.method(this, "bitwise_right_shift").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_right_shift_(other)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_right_shift_.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift_(Tensor other) {
    Op.method(this, "bitwise_right_shift_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_right_shift_(other)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_right_shift_.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift_(long other) {
    Op.method(this, "bitwise_right_shift_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_right_shift_(other)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_right_shift_.html">PyTorch</a>
   */
  public Tensor bitwiseRightShift_(double other) {
    Op.method(this, "bitwise_right_shift_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_xor(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(long other) {
    return Op.method(this, "bitwise_xor").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_xor(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(double other) {
    return Op.method(this, "bitwise_xor").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_xor(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(boolean other) {
    return Op.method(this, "bitwise_xor").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_xor(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_xor.html">PyTorch</a>
   */
  public Tensor bitwiseXor(Tensor other) {
    return Op.method(this, "bitwise_xor").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.bitwise_xor_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_xor_.html">PyTorch</a>
   */
  public Tensor bitwiseXor_(long other) {
    Op.method(this, "bitwise_xor_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_xor_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_xor_.html">PyTorch</a>
   */
  public Tensor bitwiseXor_(double other) {
    Op.method(this, "bitwise_xor_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_xor_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_xor_.html">PyTorch</a>
   */
  public Tensor bitwiseXor_(boolean other) {
    Op.method(this, "bitwise_xor_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bitwise_xor_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bitwise_xor_.html">PyTorch</a>
   */
  public Tensor bitwiseXor_(Tensor other) {
    Op.method(this, "bitwise_xor_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.bmm(mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bmm.html">PyTorch</a>
   */
  public Tensor bmm(Tensor mat2) {
    return Op.method(this, "bmm").arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.Tensor.bool(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.bool.html">PyTorch</a>
   */
  public Tensor toBool(Consumer<OpOptions.ToBool> options) {
    return Op.method(this, "bool")
        .kws(Conversions.keywords(new OpOptions.ToBool(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.broadcast_to(size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.broadcast_to.html">PyTorch</a>
   */
  public Tensor broadcastTo(long... size) {
    return Op.method(this, "broadcast_to").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.byte(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.byte.html">PyTorch</a>
   */
  public Tensor toByte(Consumer<OpOptions.ToByte> options) {
    return Op.method(this, "byte")
        .kws(Conversions.keywords(new OpOptions.ToByte(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cauchy_(median=0, sigma=1, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cauchy_.html">PyTorch</a>
   */
  public Tensor cauchy_() {
    Op.method(this, "cauchy_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cauchy_(median=0, sigma=1, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cauchy_.html">PyTorch</a>
   */
  public Tensor cauchy_(double median) {
    Op.method(this, "cauchy_").arg("median", median).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cauchy_(median=0, sigma=1, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cauchy_.html">PyTorch</a>
   */
  public Tensor cauchy_(double median, double sigma) {
    Op.method(this, "cauchy_").arg("median", median).arg("sigma", sigma).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cauchy_(median=0, sigma=1, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cauchy_.html">PyTorch</a>
   */
  public Tensor cauchy_(Consumer<OpOptions.Cauchy> options) {
    Op.method(this, "cauchy_").kws(Conversions.keywords(new OpOptions.Cauchy(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cauchy_(median=0, sigma=1, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cauchy_.html">PyTorch</a>
   */
  public Tensor cauchy_(double median, Consumer<OpOptions.Cauchy> options) {
    Op.method(this, "cauchy_")
        .arg("median", median)
        .kws(Conversions.keywords(new OpOptions.Cauchy(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ccol_indices()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor ccolIndices() {
    return Op.method(this, "ccol_indices").tensor();
  }

  /**
   * {@code torch.Tensor.cdouble(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cdouble.html">PyTorch</a>
   */
  public Tensor cdouble() {
    return Op.method(this, "cdouble").tensor();
  }

  /**
   * {@code torch.Tensor.cdouble(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cdouble.html">PyTorch</a>
   */
  public Tensor cdouble(Consumer<OpOptions.Cdouble> options) {
    return Op.method(this, "cdouble")
        .kws(Conversions.keywords(new OpOptions.Cdouble(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.ceil()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ceil.html">PyTorch</a>
   */
  public Tensor ceil() {
    return Op.method(this, "ceil").tensor();
  }

  /**
   * {@code torch.Tensor.ceil_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ceil_.html">PyTorch</a>
   */
  public Tensor ceil_() {
    Op.method(this, "ceil_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cfloat(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cfloat.html">PyTorch</a>
   */
  public Tensor cfloat() {
    return Op.method(this, "cfloat").tensor();
  }

  /**
   * {@code torch.Tensor.cfloat(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cfloat.html">PyTorch</a>
   */
  public Tensor cfloat(Consumer<OpOptions.Cfloat> options) {
    return Op.method(this, "cfloat")
        .kws(Conversions.keywords(new OpOptions.Cfloat(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.chalf(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.chalf.html">PyTorch</a>
   */
  public Tensor chalf() {
    return Op.method(this, "chalf").tensor();
  }

  /**
   * {@code torch.Tensor.chalf(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.chalf.html">PyTorch</a>
   */
  public Tensor chalf(Consumer<OpOptions.Chalf> options) {
    return Op.method(this, "chalf")
        .kws(Conversions.keywords(new OpOptions.Chalf(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.char(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.char.html">PyTorch</a>
   */
  public Tensor toChar() {
    return Op.method(this, "char").tensor();
  }

  /**
   * {@code torch.Tensor.char(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.char.html">PyTorch</a>
   */
  public Tensor toChar(Consumer<OpOptions.ToChar> options) {
    return Op.method(this, "char")
        .kws(Conversions.keywords(new OpOptions.ToChar(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cholesky_inverse(upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cholesky_inverse.html">PyTorch</a>
   */
  public Tensor choleskyInverse() {
    return Op.method(this, "cholesky_inverse").tensor();
  }

  /**
   * {@code torch.Tensor.cholesky_inverse(upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cholesky_inverse.html">PyTorch</a>
   */
  public Tensor choleskyInverse(boolean upper) {
    return Op.method(this, "cholesky_inverse").arg("upper", upper).tensor();
  }

  /**
   * {@code torch.Tensor.cholesky_inverse(upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cholesky_inverse.html">PyTorch</a>
   */
  public Tensor choleskyInverse(Consumer<OpOptions.CholeskyInverse> options) {
    return Op.method(this, "cholesky_inverse")
        .kws(Conversions.keywords(new OpOptions.CholeskyInverse(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cholesky_solve(input2, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cholesky_solve.html">PyTorch</a>
   */
  public Tensor choleskySolve(Tensor input2) {
    return Op.method(this, "cholesky_solve").arg("input2", input2).tensor();
  }

  /**
   * {@code torch.Tensor.cholesky_solve(input2, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cholesky_solve.html">PyTorch</a>
   */
  public Tensor choleskySolve(Tensor input2, boolean upper) {
    return Op.method(this, "cholesky_solve").arg("input2", input2).arg("upper", upper).tensor();
  }

  /**
   * {@code torch.Tensor.cholesky_solve(input2, upper=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cholesky_solve.html">PyTorch</a>
   */
  public Tensor choleskySolve(Tensor input2, Consumer<OpOptions.CholeskySolve> options) {
    return Op.method(this, "cholesky_solve")
        .arg("input2", input2)
        .kws(Conversions.keywords(new OpOptions.CholeskySolve(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.chunk(chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.chunk.html">PyTorch</a>
   */
  public List<Tensor> chunk(long chunks) {
    return Op.method(this, "chunk").arg("chunks", chunks).tensorList();
  }

  /**
   * {@code torch.Tensor.chunk(chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.chunk.html">PyTorch</a>
   */
  public List<Tensor> chunk(long chunks, long dim) {
    return Op.method(this, "chunk").arg("chunks", chunks).arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.Tensor.chunk(chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.chunk.html">PyTorch</a>
   */
  public List<Tensor> chunk(long chunks, Consumer<OpOptions.Chunk> options) {
    return Op.method(this, "chunk")
        .arg("chunks", chunks)
        .kws(Conversions.keywords(new OpOptions.Chunk(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp() {
    return Op.method(this, "clamp").tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(long min) {
    return Op.method(this, "clamp").arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(double min) {
    return Op.method(this, "clamp").arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(long min, long max) {
    return Op.method(this, "clamp").arg("min", min).arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(double min, double max) {
    return Op.method(this, "clamp").arg("min", min).arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(Consumer<OpOptions.Clamp> options) {
    return Op.method(this, "clamp")
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(long min, Consumer<OpOptions.Clamp> options) {
    return Op.method(this, "clamp")
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(double min, Consumer<OpOptions.Clamp> options) {
    return Op.method(this, "clamp")
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(@Nullable Tensor min) {
    return Op.method(this, "clamp").nullable("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(@Nullable Tensor min, @Nullable Tensor max) {
    return Op.method(this, "clamp").nullable("min", min).nullable("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clamp(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp.html">PyTorch</a>
   */
  public Tensor clamp(@Nullable Tensor min, Consumer<OpOptions.Clamp> options) {
    return Op.method(this, "clamp")
        .nullable("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_() {
    Op.method(this, "clamp_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(long min) {
    Op.method(this, "clamp_").arg("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(double min) {
    Op.method(this, "clamp_").arg("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(long min, long max) {
    Op.method(this, "clamp_").arg("min", min).arg("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(double min, double max) {
    Op.method(this, "clamp_").arg("min", min).arg("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(Consumer<OpOptions.Clamp> options) {
    Op.method(this, "clamp_").kws(Conversions.keywords(new OpOptions.Clamp(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(long min, Consumer<OpOptions.Clamp> options) {
    Op.method(this, "clamp_")
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(double min, Consumer<OpOptions.Clamp> options) {
    Op.method(this, "clamp_")
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(@Nullable Tensor min) {
    Op.method(this, "clamp_").nullable("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(@Nullable Tensor min, @Nullable Tensor max) {
    Op.method(this, "clamp_").nullable("min", min).nullable("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_.html">PyTorch</a>
   */
  public Tensor clamp_(@Nullable Tensor min, Consumer<OpOptions.Clamp> options) {
    Op.method(this, "clamp_")
        .nullable("min", min)
        .kws(Conversions.keywords(new OpOptions.Clamp(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_max(max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_max.html">PyTorch</a>
   */
  public Tensor clampMax(long max) {
    return Op.method(this, "clamp_max").arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clamp_max(max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_max.html">PyTorch</a>
   */
  public Tensor clampMax(double max) {
    return Op.method(this, "clamp_max").arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clamp_max(max)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_max.html">PyTorch</a>
   */
  public Tensor clampMax(Tensor max) {
    return Op.method(this, "clamp_max").arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clamp_max_(max)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_max_.html">PyTorch</a>
   */
  public Tensor clampMax_(long max) {
    Op.method(this, "clamp_max_").arg("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_max_(max)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_max_.html">PyTorch</a>
   */
  public Tensor clampMax_(double max) {
    Op.method(this, "clamp_max_").arg("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_max_(max)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_max_.html">PyTorch</a>
   */
  public Tensor clampMax_(Tensor max) {
    Op.method(this, "clamp_max_").arg("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_min(min)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_min.html">PyTorch</a>
   */
  public Tensor clampMin(long min) {
    return Op.method(this, "clamp_min").arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clamp_min(min)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_min.html">PyTorch</a>
   */
  public Tensor clampMin(double min) {
    return Op.method(this, "clamp_min").arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clamp_min(min)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_min.html">PyTorch</a>
   */
  public Tensor clampMin(Tensor min) {
    return Op.method(this, "clamp_min").arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clamp_min_(min)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_min_.html">PyTorch</a>
   */
  public Tensor clampMin_(long min) {
    Op.method(this, "clamp_min_").arg("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_min_(min)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_min_.html">PyTorch</a>
   */
  public Tensor clampMin_(double min) {
    Op.method(this, "clamp_min_").arg("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clamp_min_(min)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clamp_min_.html">PyTorch</a>
   */
  public Tensor clampMin_(Tensor min) {
    Op.method(this, "clamp_min_").arg("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip() {
    return Op.method(this, "clip").tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(long min) {
    return Op.method(this, "clip").arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(double min) {
    return Op.method(this, "clip").arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(long min, long max) {
    return Op.method(this, "clip").arg("min", min).arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(double min, double max) {
    return Op.method(this, "clip").arg("min", min).arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(Consumer<OpOptions.Clip> options) {
    return Op.method(this, "clip")
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(long min, Consumer<OpOptions.Clip> options) {
    return Op.method(this, "clip")
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(double min, Consumer<OpOptions.Clip> options) {
    return Op.method(this, "clip")
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(@Nullable Tensor min) {
    return Op.method(this, "clip").nullable("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(@Nullable Tensor min, @Nullable Tensor max) {
    return Op.method(this, "clip").nullable("min", min).nullable("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.clip(min=None, max=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip.html">PyTorch</a>
   */
  public Tensor clip(@Nullable Tensor min, Consumer<OpOptions.Clip> options) {
    return Op.method(this, "clip")
        .nullable("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_() {
    Op.method(this, "clip_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(long min) {
    Op.method(this, "clip_").arg("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(double min) {
    Op.method(this, "clip_").arg("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(long min, long max) {
    Op.method(this, "clip_").arg("min", min).arg("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(double min, double max) {
    Op.method(this, "clip_").arg("min", min).arg("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(Consumer<OpOptions.Clip> options) {
    Op.method(this, "clip_").kws(Conversions.keywords(new OpOptions.Clip(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(long min, Consumer<OpOptions.Clip> options) {
    Op.method(this, "clip_")
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(double min, Consumer<OpOptions.Clip> options) {
    Op.method(this, "clip_")
        .arg("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(@Nullable Tensor min) {
    Op.method(this, "clip_").nullable("min", min).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(@Nullable Tensor min, @Nullable Tensor max) {
    Op.method(this, "clip_").nullable("min", min).nullable("max", max).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clip_(min=None, max=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clip_.html">PyTorch</a>
   */
  public Tensor clip_(@Nullable Tensor min, Consumer<OpOptions.Clip> options) {
    Op.method(this, "clip_")
        .nullable("min", min)
        .kws(Conversions.keywords(new OpOptions.Clip(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.clone(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clone.html">PyTorch</a>
   */
  public Tensor clone() {
    return Op.method(this, "clone").tensor();
  }

  /**
   * {@code torch.Tensor.clone(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.clone.html">PyTorch</a>
   */
  public Tensor clone(Consumer<OpOptions.Clone> options) {
    return Op.method(this, "clone")
        .kws(Conversions.keywords(new OpOptions.Clone(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.coalesce()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.coalesce.html">PyTorch</a>
   */
  public Tensor coalesce() {
    return Op.method(this, "coalesce").tensor();
  }

  /**
   * {@code torch.Tensor.col_indices()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.col_indices.html">PyTorch</a>
   */
  public Tensor colIndices() {
    return Op.method(this, "col_indices").tensor();
  }

  /**
   * {@code torch.Tensor.conj()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.conj.html">PyTorch</a>
   */
  public Tensor conj() {
    return Op.method(this, "conj").tensor();
  }

  /**
   * {@code torch.Tensor.conj_physical()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.conj_physical.html">PyTorch</a>
   */
  public Tensor conjPhysical() {
    return Op.method(this, "conj_physical").tensor();
  }

  /**
   * {@code torch.Tensor.conj_physical_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.conj_physical_.html">PyTorch</a>
   */
  public Tensor conjPhysical_() {
    Op.method(this, "conj_physical_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.contiguous(*, memory_format=torch.contiguous_format)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.contiguous.html">PyTorch</a>
   */
  public Tensor contiguous() {
    return Op.method(this, "contiguous").tensor();
  }

  /**
   * {@code torch.Tensor.contiguous(*, memory_format=torch.contiguous_format)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.contiguous.html">PyTorch</a>
   */
  public Tensor contiguous(Consumer<OpOptions.Contiguous> options) {
    return Op.method(this, "contiguous")
        .kws(Conversions.keywords(new OpOptions.Contiguous(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.copy_(src, non_blocking=False)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copy_.html">PyTorch</a>
   */
  public Tensor copy_(Tensor src) {
    Op.method(this, "copy_").arg("src", src).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.copy_(src, non_blocking=False)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copy_.html">PyTorch</a>
   */
  public Tensor copy_(Tensor src, boolean nonBlocking) {
    Op.method(this, "copy_").arg("src", src).arg("nonBlocking", nonBlocking).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.copy_(src, non_blocking=False)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copy_.html">PyTorch</a>
   */
  public Tensor copy_(Tensor src, Consumer<OpOptions.Copy> options) {
    Op.method(this, "copy_")
        .arg("src", src)
        .kws(Conversions.keywords(new OpOptions.Copy(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.copysign(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copysign.html">PyTorch</a>
   */
  public Tensor copysign(Tensor other) {
    return Op.method(this, "copysign").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.copysign(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copysign.html">PyTorch</a>
   */
  public Tensor copysign(long other) {
    return Op.method(this, "copysign").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.copysign(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copysign.html">PyTorch</a>
   */
  public Tensor copysign(double other) {
    return Op.method(this, "copysign").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.copysign_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copysign_.html">PyTorch</a>
   */
  public Tensor copysign_(Tensor other) {
    Op.method(this, "copysign_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.copysign_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copysign_.html">PyTorch</a>
   */
  public Tensor copysign_(long other) {
    Op.method(this, "copysign_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.copysign_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.copysign_.html">PyTorch</a>
   */
  public Tensor copysign_(double other) {
    Op.method(this, "copysign_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.corrcoef()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.corrcoef.html">PyTorch</a>
   */
  public Tensor corrcoef() {
    return Op.method(this, "corrcoef").tensor();
  }

  /**
   * {@code torch.Tensor.cos()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cos.html">PyTorch</a>
   */
  public Tensor cos() {
    return Op.method(this, "cos").tensor();
  }

  /**
   * {@code torch.Tensor.cos_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cos_.html">PyTorch</a>
   */
  public Tensor cos_() {
    Op.method(this, "cos_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cosh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cosh.html">PyTorch</a>
   */
  public Tensor cosh() {
    return Op.method(this, "cosh").tensor();
  }

  /**
   * {@code torch.Tensor.cosh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cosh_.html">PyTorch</a>
   */
  public Tensor cosh_() {
    Op.method(this, "cosh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.count_nonzero(dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.count_nonzero.html">PyTorch</a>
   */
  public Tensor countNonzero(long... dim) {
    return Op.method(this, "count_nonzero").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.count_nonzero(dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.count_nonzero.html">PyTorch</a>
   */
  public Tensor countNonzero() {
    return Op.method(this, "count_nonzero").tensor();
  }

  /**
   * {@code torch.Tensor.count_nonzero(dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.count_nonzero.html">PyTorch</a>
   */
  public Tensor countNonzero(long dim) {
    return Op.method(this, "count_nonzero").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.count_nonzero(dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.count_nonzero.html">PyTorch</a>
   */
  public Tensor countNonzero(Consumer<OpOptions.CountNonzero> options) {
    return Op.method(this, "count_nonzero")
        .kws(Conversions.keywords(new OpOptions.CountNonzero(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cov(*, correction=1, fweights=None, aweights=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cov.html">PyTorch</a>
   */
  public Tensor cov() {
    return Op.method(this, "cov").tensor();
  }

  /**
   * {@code torch.Tensor.cov(*, correction=1, fweights=None, aweights=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cov.html">PyTorch</a>
   */
  public Tensor cov(Consumer<OpOptions.Cov> options) {
    return Op.method(this, "cov").kws(Conversions.keywords(new OpOptions.Cov(), options)).tensor();
  }

  /**
   * {@code torch.Tensor.cpu(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cpu.html">PyTorch</a>
   */
  public Tensor cpu() {
    return Op.method(this, "cpu").tensor();
  }

  /**
   * {@code torch.Tensor.cpu(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cpu.html">PyTorch</a>
   */
  public Tensor cpu(Consumer<OpOptions.Cpu> options) {
    return Op.method(this, "cpu").kws(Conversions.keywords(new OpOptions.Cpu(), options)).tensor();
  }

  /**
   * {@code torch.Tensor.cross(other, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cross.html">PyTorch</a>
   */
  public Tensor cross(Tensor other) {
    return Op.method(this, "cross").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.cross(other, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cross.html">PyTorch</a>
   */
  public Tensor cross(Tensor other, long dim) {
    return Op.method(this, "cross").arg("other", other).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.cross(other, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cross.html">PyTorch</a>
   */
  public Tensor cross(Tensor other, Consumer<OpOptions.Cross> options) {
    return Op.method(this, "cross")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Cross(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.crow_indices()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.crow_indices.html">PyTorch</a>
   */
  public Tensor crowIndices() {
    return Op.method(this, "crow_indices").tensor();
  }

  /**
   * {@code torch.Tensor.cuda(device=None, non_blocking=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cuda.html">PyTorch</a>
   */
  public Tensor cuda() {
    return Op.method(this, "cuda").tensor();
  }

  /**
   * {@code torch.Tensor.cuda(device=None, non_blocking=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cuda.html">PyTorch</a>
   */
  public Tensor cuda(long device) {
    return Op.method(this, "cuda").arg("device", device).tensor();
  }

  /**
   * {@code torch.Tensor.cuda(device=None, non_blocking=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cuda.html">PyTorch</a>
   */
  public Tensor cuda(@Nullable Device device) {
    return Op.method(this, "cuda").nullable("device", device).tensor();
  }

  /**
   * {@code torch.Tensor.cuda(device=None, non_blocking=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cuda.html">PyTorch</a>
   */
  public Tensor cuda(long device, boolean nonBlocking) {
    return Op.method(this, "cuda").arg("device", device).arg("nonBlocking", nonBlocking).tensor();
  }

  /**
   * {@code torch.Tensor.cuda(device=None, non_blocking=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cuda.html">PyTorch</a>
   */
  public Tensor cuda(@Nullable Device device, boolean nonBlocking) {
    return Op.method(this, "cuda")
        .nullable("device", device)
        .arg("nonBlocking", nonBlocking)
        .tensor();
  }

  /**
   * {@code torch.Tensor.cuda(device=None, non_blocking=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cuda.html">PyTorch</a>
   */
  public Tensor cuda(Consumer<OpOptions.Cuda> options) {
    return Op.method(this, "cuda")
        .kws(Conversions.keywords(new OpOptions.Cuda(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cuda(device=None, non_blocking=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cuda.html">PyTorch</a>
   */
  public Tensor cuda(long device, Consumer<OpOptions.Cuda> options) {
    return Op.method(this, "cuda")
        .arg("device", device)
        .kws(Conversions.keywords(new OpOptions.Cuda(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cuda(device=None, non_blocking=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cuda.html">PyTorch</a>
   */
  public Tensor cuda(@Nullable Device device, Consumer<OpOptions.Cuda> options) {
    return Op.method(this, "cuda")
        .nullable("device", device)
        .kws(Conversions.keywords(new OpOptions.Cuda(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cummax(dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cummax.html">PyTorch</a>
   */
  public ReturnTypes.Cummax cummax(long dim) {
    Tensor[] results = Op.method(this, "cummax").arg("dim", dim).tensors(2);
    return new ReturnTypes.Cummax(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.cummin(dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cummin.html">PyTorch</a>
   */
  public ReturnTypes.Cummin cummin(long dim) {
    Tensor[] results = Op.method(this, "cummin").arg("dim", dim).tensors(2);
    return new ReturnTypes.Cummin(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.cumprod(dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cumprod.html">PyTorch</a>
   */
  public Tensor cumprod(long dim) {
    return Op.method(this, "cumprod").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.cumprod(dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cumprod.html">PyTorch</a>
   */
  public Tensor cumprod(long dim, Consumer<OpOptions.Cumprod> options) {
    return Op.method(this, "cumprod")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Cumprod(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cumprod_(dim, *, dtype=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cumprod_.html">PyTorch</a>
   */
  public Tensor cumprod_(long dim) {
    Op.method(this, "cumprod_").arg("dim", dim).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cumprod_(dim, *, dtype=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cumprod_.html">PyTorch</a>
   */
  public Tensor cumprod_(long dim, Consumer<OpOptions.Cumprod> options) {
    Op.method(this, "cumprod_")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Cumprod(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cumsum(dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cumsum.html">PyTorch</a>
   */
  public Tensor cumsum(long dim) {
    return Op.method(this, "cumsum").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.cumsum(dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cumsum.html">PyTorch</a>
   */
  public Tensor cumsum(long dim, Consumer<OpOptions.Cumsum> options) {
    return Op.method(this, "cumsum")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Cumsum(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.cumsum_(dim, *, dtype=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cumsum_.html">PyTorch</a>
   */
  public Tensor cumsum_(long dim) {
    Op.method(this, "cumsum_").arg("dim", dim).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.cumsum_(dim, *, dtype=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.cumsum_.html">PyTorch</a>
   */
  public Tensor cumsum_(long dim, Consumer<OpOptions.Cumsum> options) {
    Op.method(this, "cumsum_")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Cumsum(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.data}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor data() {
    return Op.attribute(this, "data").tensor();
  }

  /**
   * {@code torch.Tensor.deg2rad()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.deg2rad.html">PyTorch</a>
   */
  public Tensor deg2rad() {
    return Op.method(this, "deg2rad").tensor();
  }

  /**
   * {@code torch.Tensor.deg2rad_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.deg2rad_.html">PyTorch</a>
   */
  public Tensor deg2rad_() {
    Op.method(this, "deg2rad_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.dense_dim()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dense_dim.html">PyTorch</a>
   */
  public long denseDim() {
    return Op.method(this, "dense_dim").asLong();
  }

  /**
   * {@code torch.Tensor.dequantize()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dequantize.html">PyTorch</a>
   */
  public Tensor dequantize() {
    return Op.method(this, "dequantize").tensor();
  }

  /**
   * {@code torch.Tensor.det()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.det.html">PyTorch</a>
   */
  public Tensor det() {
    return Op.method(this, "det").tensor();
  }

  /**
   * {@code torch.Tensor.detach()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.detach.html">PyTorch</a>
   */
  public Tensor detach() {
    return Op.method(this, "detach").tensor();
  }

  /**
   * {@code torch.Tensor.detach_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.detach_.html">PyTorch</a>
   */
  public Tensor detach_() {
    Op.method(this, "detach_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.diag(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag.html">PyTorch</a>
   */
  public Tensor diag() {
    return Op.method(this, "diag").tensor();
  }

  /**
   * {@code torch.Tensor.diag(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag.html">PyTorch</a>
   */
  public Tensor diag(long diagonal) {
    return Op.method(this, "diag").arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.Tensor.diag(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag.html">PyTorch</a>
   */
  public Tensor diag(Consumer<OpOptions.Diag> options) {
    return Op.method(this, "diag")
        .kws(Conversions.keywords(new OpOptions.Diag(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diag_embed(offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed() {
    return Op.method(this, "diag_embed").tensor();
  }

  /**
   * {@code torch.Tensor.diag_embed(offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(long offset) {
    return Op.method(this, "diag_embed").arg("offset", offset).tensor();
  }

  /**
   * {@code torch.Tensor.diag_embed(offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(long offset, long dim1) {
    return Op.method(this, "diag_embed").arg("offset", offset).arg("dim1", dim1).tensor();
  }

  /**
   * {@code torch.Tensor.diag_embed(offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(long offset, long dim1, long dim2) {
    return Op.method(this, "diag_embed")
        .arg("offset", offset)
        .arg("dim1", dim1)
        .arg("dim2", dim2)
        .tensor();
  }

  /**
   * {@code torch.Tensor.diag_embed(offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(Consumer<OpOptions.DiagEmbed> options) {
    return Op.method(this, "diag_embed")
        .kws(Conversions.keywords(new OpOptions.DiagEmbed(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diag_embed(offset=0, dim1=-2, dim2=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diag_embed.html">PyTorch</a>
   */
  public Tensor diagEmbed(long offset, Consumer<OpOptions.DiagEmbed> options) {
    return Op.method(this, "diag_embed")
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.DiagEmbed(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diagflat(offset=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagflat.html">PyTorch</a>
   */
  public Tensor diagflat() {
    return Op.method(this, "diagflat").tensor();
  }

  /**
   * {@code torch.Tensor.diagflat(offset=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagflat.html">PyTorch</a>
   */
  public Tensor diagflat(long offset) {
    return Op.method(this, "diagflat").arg("offset", offset).tensor();
  }

  /**
   * {@code torch.Tensor.diagflat(offset=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagflat.html">PyTorch</a>
   */
  public Tensor diagflat(Consumer<OpOptions.Diagflat> options) {
    return Op.method(this, "diagflat")
        .kws(Conversions.keywords(new OpOptions.Diagflat(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diagonal(offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal() {
    return Op.method(this, "diagonal").tensor();
  }

  /**
   * {@code torch.Tensor.diagonal(offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(long offset) {
    return Op.method(this, "diagonal").arg("offset", offset).tensor();
  }

  /**
   * {@code torch.Tensor.diagonal(offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(long offset, long dim1) {
    return Op.method(this, "diagonal").arg("offset", offset).arg("dim1", dim1).tensor();
  }

  /**
   * {@code torch.Tensor.diagonal(offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(long offset, long dim1, long dim2) {
    return Op.method(this, "diagonal")
        .arg("offset", offset)
        .arg("dim1", dim1)
        .arg("dim2", dim2)
        .tensor();
  }

  /**
   * {@code torch.Tensor.diagonal(offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(Consumer<OpOptions.Diagonal> options) {
    return Op.method(this, "diagonal")
        .kws(Conversions.keywords(new OpOptions.Diagonal(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diagonal(offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal.html">PyTorch</a>
   */
  public Tensor diagonal(long offset, Consumer<OpOptions.Diagonal> options) {
    return Op.method(this, "diagonal")
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.Diagonal(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diagonal_scatter(src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor src) {
    return Op.method(this, "diagonal_scatter").arg("src", src).tensor();
  }

  /**
   * {@code torch.Tensor.diagonal_scatter(src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor src, long offset) {
    return Op.method(this, "diagonal_scatter").arg("src", src).arg("offset", offset).tensor();
  }

  /**
   * {@code torch.Tensor.diagonal_scatter(src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor src, long offset, long dim1) {
    return Op.method(this, "diagonal_scatter")
        .arg("src", src)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .tensor();
  }

  /**
   * {@code torch.Tensor.diagonal_scatter(src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor src, long offset, long dim1, long dim2) {
    return Op.method(this, "diagonal_scatter")
        .arg("src", src)
        .arg("offset", offset)
        .arg("dim1", dim1)
        .arg("dim2", dim2)
        .tensor();
  }

  /**
   * {@code torch.Tensor.diagonal_scatter(src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(Tensor src, Consumer<OpOptions.DiagonalScatter> options) {
    return Op.method(this, "diagonal_scatter")
        .arg("src", src)
        .kws(Conversions.keywords(new OpOptions.DiagonalScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diagonal_scatter(src, offset=0, dim1=0, dim2=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diagonal_scatter.html">PyTorch</a>
   */
  public Tensor diagonalScatter(
      Tensor src, long offset, Consumer<OpOptions.DiagonalScatter> options) {
    return Op.method(this, "diagonal_scatter")
        .arg("src", src)
        .arg("offset", offset)
        .kws(Conversions.keywords(new OpOptions.DiagonalScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diff(n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diff.html">PyTorch</a>
   */
  public Tensor diff() {
    return Op.method(this, "diff").tensor();
  }

  /**
   * {@code torch.Tensor.diff(n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diff.html">PyTorch</a>
   */
  public Tensor diff(long n) {
    return Op.method(this, "diff").arg("n", n).tensor();
  }

  /**
   * {@code torch.Tensor.diff(n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diff.html">PyTorch</a>
   */
  public Tensor diff(long n, long dim) {
    return Op.method(this, "diff").arg("n", n).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.diff(n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diff.html">PyTorch</a>
   */
  public Tensor diff(long n, long dim, @Nullable Tensor prepend) {
    return Op.method(this, "diff")
        .arg("n", n)
        .arg("dim", dim)
        .nullable("prepend", prepend)
        .tensor();
  }

  /**
   * {@code torch.Tensor.diff(n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diff.html">PyTorch</a>
   */
  public Tensor diff(long n, long dim, @Nullable Tensor prepend, @Nullable Tensor append) {
    return Op.method(this, "diff")
        .arg("n", n)
        .arg("dim", dim)
        .nullable("prepend", prepend)
        .nullable("append", append)
        .tensor();
  }

  /**
   * {@code torch.Tensor.diff(n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diff.html">PyTorch</a>
   */
  public Tensor diff(Consumer<OpOptions.Diff> options) {
    return Op.method(this, "diff")
        .kws(Conversions.keywords(new OpOptions.Diff(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.diff(n=1, dim=-1, prepend=None, append=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.diff.html">PyTorch</a>
   */
  public Tensor diff(long n, Consumer<OpOptions.Diff> options) {
    return Op.method(this, "diff")
        .arg("n", n)
        .kws(Conversions.keywords(new OpOptions.Diff(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.digamma()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.digamma.html">PyTorch</a>
   */
  public Tensor digamma() {
    return Op.method(this, "digamma").tensor();
  }

  /**
   * {@code torch.Tensor.digamma_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.digamma_.html">PyTorch</a>
   */
  public Tensor digamma_() {
    Op.method(this, "digamma_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.dim()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dim.html">PyTorch</a>
   */
  public long dim() {
    return KnownShapes.dim(this, Op.method(this, "dim"));
  }

  /**
   * {@code torch.Tensor.dim_order()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dim_order.html">PyTorch</a>
   */
  public long[] dimOrder() {
    return Op.method(this, "dim_order").asLongArray();
  }

  /**
   * {@code torch.Tensor.dist(other, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dist.html">PyTorch</a>
   */
  public Tensor dist(Tensor other) {
    return Op.method(this, "dist").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.dist(other, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dist.html">PyTorch</a>
   */
  public Tensor dist(Tensor other, long p) {
    return Op.method(this, "dist").arg("other", other).arg("p", p).tensor();
  }

  /**
   * {@code torch.Tensor.dist(other, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dist.html">PyTorch</a>
   */
  public Tensor dist(Tensor other, double p) {
    return Op.method(this, "dist").arg("other", other).arg("p", p).tensor();
  }

  /**
   * {@code torch.Tensor.dist(other, p=2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dist.html">PyTorch</a>
   */
  public Tensor dist(Tensor other, Consumer<OpOptions.Dist> options) {
    return Op.method(this, "dist")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Dist(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.div(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(Tensor other) {
    return Op.method(this, "div").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.div(other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(Tensor other, Consumer<OpOptions.Div> options) {
    return Op.method(this, "div")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.div(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(long other) {
    return Op.method(this, "div").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.div(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(double other) {
    return Op.method(this, "div").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.div(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(Complex other) {
    return Op.method(this, "div").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.div(other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(long other, Consumer<OpOptions.Div> options) {
    return Op.method(this, "div")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.div(other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(double other, Consumer<OpOptions.Div> options) {
    return Op.method(this, "div")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.div(other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(Complex other, Consumer<OpOptions.Div> options) {
    return Op.method(this, "div")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.div_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div_.html">PyTorch</a>
   */
  public Tensor div_(Tensor other) {
    Op.method(this, "div_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.div_(other, *, rounding_mode=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div_.html">PyTorch</a>
   */
  public Tensor div_(Tensor other, Consumer<OpOptions.Div> options) {
    Op.method(this, "div_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.div_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div_.html">PyTorch</a>
   */
  public Tensor div_(long other) {
    Op.method(this, "div_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.div_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div_.html">PyTorch</a>
   */
  public Tensor div_(double other) {
    Op.method(this, "div_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.div_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div_.html">PyTorch</a>
   */
  public Tensor div_(Complex other) {
    Op.method(this, "div_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.div_(other, *, rounding_mode=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div_.html">PyTorch</a>
   */
  public Tensor div_(long other, Consumer<OpOptions.Div> options) {
    Op.method(this, "div_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.div_(other, *, rounding_mode=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div_.html">PyTorch</a>
   */
  public Tensor div_(double other, Consumer<OpOptions.Div> options) {
    Op.method(this, "div_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.div_(other, *, rounding_mode=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div_.html">PyTorch</a>
   */
  public Tensor div_(Complex other, Consumer<OpOptions.Div> options) {
    Op.method(this, "div_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide.html">PyTorch</a>
   */
  public Tensor divide(Tensor other) {
    return Op.method(this, "divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide.html">PyTorch</a>
   */
  public Tensor divide(long other) {
    return Op.method(this, "divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide.html">PyTorch</a>
   */
  public Tensor divide(double other) {
    return Op.method(this, "divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.divide(other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide.html">PyTorch</a>
   */
  public Tensor divide(Tensor other, Consumer<OpOptions.Divide> options) {
    return Op.method(this, "divide")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.divide(other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide.html">PyTorch</a>
   */
  public Tensor divide(long other, Consumer<OpOptions.Divide> options) {
    return Op.method(this, "divide")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.divide(other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide.html">PyTorch</a>
   */
  public Tensor divide(double other, Consumer<OpOptions.Divide> options) {
    return Op.method(this, "divide")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide_.html">PyTorch</a>
   */
  public Tensor divide_(Tensor other) {
    Op.method(this, "divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide_.html">PyTorch</a>
   */
  public Tensor divide_(long other) {
    Op.method(this, "divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide_.html">PyTorch</a>
   */
  public Tensor divide_(double other) {
    Op.method(this, "divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.divide_(other, *, rounding_mode=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide_.html">PyTorch</a>
   */
  public Tensor divide_(Tensor other, Consumer<OpOptions.Divide> options) {
    Op.method(this, "divide_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.divide_(other, *, rounding_mode=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide_.html">PyTorch</a>
   */
  public Tensor divide_(long other, Consumer<OpOptions.Divide> options) {
    Op.method(this, "divide_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.divide_(other, *, rounding_mode=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.divide_.html">PyTorch</a>
   */
  public Tensor divide_(double other, Consumer<OpOptions.Divide> options) {
    Op.method(this, "divide_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Divide(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.dot(tensor)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dot.html">PyTorch</a>
   */
  public Tensor dot(Tensor tensor) {
    return Op.method(this, "dot").arg("tensor", tensor).tensor();
  }

  /**
   * {@code torch.Tensor.double(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.double.html">PyTorch</a>
   */
  public Tensor toDouble(Consumer<OpOptions.ToDouble> options) {
    return Op.method(this, "double")
        .kws(Conversions.keywords(new OpOptions.ToDouble(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.dsplit(sections)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dsplit.html">PyTorch</a>
   */
  public List<Tensor> dsplit(long sections) {
    return Op.method(this, "dsplit").arg("sections", sections).tensorList();
  }

  /**
   * {@code torch.Tensor.dsplit(indices)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.dsplit.html">PyTorch</a>
   */
  public List<Tensor> dsplit(long... indices) {
    return Op.method(this, "dsplit").arg("indices", indices).tensorList();
  }

  /**
   * {@code torch.Tensor.element_size()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.element_size.html">PyTorch</a>
   */
  public long elementSize() {
    return Op.method(this, "element_size").asLong();
  }

  /**
   * {@code torch.Tensor.eq(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq.html">PyTorch</a>
   */
  public Tensor eq(long other) {
    return Op.method(this, "eq").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.eq(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq.html">PyTorch</a>
   */
  public Tensor eq(double other) {
    return Op.method(this, "eq").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.eq(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq.html">PyTorch</a>
   */
  public Tensor eq(boolean other) {
    return Op.method(this, "eq").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.eq(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq.html">PyTorch</a>
   */
  public Tensor eq(Complex other) {
    return Op.method(this, "eq").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.eq(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq.html">PyTorch</a>
   */
  public Tensor eq(Tensor other) {
    return Op.method(this, "eq").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.eq_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq_.html">PyTorch</a>
   */
  public Tensor eq_(long other) {
    Op.method(this, "eq_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.eq_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq_.html">PyTorch</a>
   */
  public Tensor eq_(double other) {
    Op.method(this, "eq_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.eq_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq_.html">PyTorch</a>
   */
  public Tensor eq_(boolean other) {
    Op.method(this, "eq_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.eq_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq_.html">PyTorch</a>
   */
  public Tensor eq_(Complex other) {
    Op.method(this, "eq_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.eq_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.eq_.html">PyTorch</a>
   */
  public Tensor eq_(Tensor other) {
    Op.method(this, "eq_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.equal(other)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.equal.html">PyTorch</a>
   */
  public boolean equal(Tensor other) {
    return Op.method(this, "equal").arg("other", other).asBoolean();
  }

  /**
   * {@code torch.Tensor.erf()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.erf.html">PyTorch</a>
   */
  public Tensor erf() {
    return Op.method(this, "erf").tensor();
  }

  /**
   * {@code torch.Tensor.erf_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.erf_.html">PyTorch</a>
   */
  public Tensor erf_() {
    Op.method(this, "erf_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.erfc()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.erfc.html">PyTorch</a>
   */
  public Tensor erfc() {
    return Op.method(this, "erfc").tensor();
  }

  /**
   * {@code torch.Tensor.erfc_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.erfc_.html">PyTorch</a>
   */
  public Tensor erfc_() {
    Op.method(this, "erfc_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.erfinv()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.erfinv.html">PyTorch</a>
   */
  public Tensor erfinv() {
    return Op.method(this, "erfinv").tensor();
  }

  /**
   * {@code torch.Tensor.erfinv_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.erfinv_.html">PyTorch</a>
   */
  public Tensor erfinv_() {
    Op.method(this, "erfinv_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.exp()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.exp.html">PyTorch</a>
   */
  public Tensor exp() {
    return Op.method(this, "exp").tensor();
  }

  /**
   * {@code torch.Tensor.exp2()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.exp2.html">PyTorch</a>
   */
  public Tensor exp2() {
    return Op.method(this, "exp2").tensor();
  }

  /**
   * {@code torch.Tensor.exp2_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.exp2_.html">PyTorch</a>
   */
  public Tensor exp2_() {
    Op.method(this, "exp2_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.exp_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.exp_.html">PyTorch</a>
   */
  public Tensor exp_() {
    Op.method(this, "exp_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.expand(size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand.html">PyTorch</a>
   */
  public Tensor expand(long... size) {
    return Op.method(this, "expand").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.expand(size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand.html">PyTorch</a>
   */
  public Tensor expand(long[] size, Consumer<OpOptions.Expand> options) {
    return Op.method(this, "expand")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Expand(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.expand(size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand.html">PyTorch</a>
   */
  public Tensor expand(long size, Consumer<OpOptions.Expand> options) {
    return Op.method(this, "expand")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Expand(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.expand(size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand.html">PyTorch</a>
   */
  public Tensor expand(long size0, long size1, Consumer<OpOptions.Expand> options) {
    return Op.method(this, "expand")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.Expand(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.expand(size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand.html">PyTorch</a>
   */
  public Tensor expand(long size0, long size1, long size2, Consumer<OpOptions.Expand> options) {
    return Op.method(this, "expand")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.Expand(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.expand(size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand.html">PyTorch</a>
   */
  public Tensor expand(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.Expand> options) {
    return Op.method(this, "expand")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.Expand(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.expand_as(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand_as.html">PyTorch</a>
   */
  public Tensor expandAs(Tensor other) {
    return Op.method(this, "expand_as").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.expm1()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expm1.html">PyTorch</a>
   */
  public Tensor expm1() {
    return Op.method(this, "expm1").tensor();
  }

  /**
   * {@code torch.Tensor.expm1_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expm1_.html">PyTorch</a>
   */
  public Tensor expm1_() {
    Op.method(this, "expm1_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.exponential_(lambd=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.exponential_.html">PyTorch</a>
   */
  public Tensor exponential_() {
    Op.method(this, "exponential_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.exponential_(lambd=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.exponential_.html">PyTorch</a>
   */
  public Tensor exponential_(double lambd) {
    Op.method(this, "exponential_").arg("lambd", lambd).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.exponential_(lambd=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.exponential_.html">PyTorch</a>
   */
  public Tensor exponential_(Consumer<OpOptions.Exponential> options) {
    Op.method(this, "exponential_")
        .kws(Conversions.keywords(new OpOptions.Exponential(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.exponential_(lambd=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.exponential_.html">PyTorch</a>
   */
  public Tensor exponential_(double lambd, Consumer<OpOptions.Exponential> options) {
    Op.method(this, "exponential_")
        .arg("lambd", lambd)
        .kws(Conversions.keywords(new OpOptions.Exponential(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_(value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_.html">PyTorch</a>
   */
  public Tensor fill_(long value) {
    Op.method(this, "fill_").arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_(value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_.html">PyTorch</a>
   */
  public Tensor fill_(double value) {
    Op.method(this, "fill_").arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_(value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_.html">PyTorch</a>
   */
  public Tensor fill_(boolean value) {
    Op.method(this, "fill_").arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_(value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_.html">PyTorch</a>
   */
  public Tensor fill_(Complex value) {
    Op.method(this, "fill_").arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_(value)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_.html">PyTorch</a>
   */
  public Tensor fill_(Tensor value) {
    Op.method(this, "fill_").arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(long fillValue) {
    Op.method(this, "fill_diagonal_").arg("fillValue", fillValue).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(double fillValue) {
    Op.method(this, "fill_diagonal_").arg("fillValue", fillValue).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(boolean fillValue) {
    Op.method(this, "fill_diagonal_").arg("fillValue", fillValue).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(Complex fillValue) {
    Op.method(this, "fill_diagonal_").arg("fillValue", fillValue).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(long fillValue, boolean wrap) {
    Op.method(this, "fill_diagonal_").arg("fillValue", fillValue).arg("wrap", wrap).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(double fillValue, boolean wrap) {
    Op.method(this, "fill_diagonal_").arg("fillValue", fillValue).arg("wrap", wrap).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(boolean fillValue, boolean wrap) {
    Op.method(this, "fill_diagonal_").arg("fillValue", fillValue).arg("wrap", wrap).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(Complex fillValue, boolean wrap) {
    Op.method(this, "fill_diagonal_").arg("fillValue", fillValue).arg("wrap", wrap).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(long fillValue, Consumer<OpOptions.FillDiagonal> options) {
    Op.method(this, "fill_diagonal_")
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.FillDiagonal(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(double fillValue, Consumer<OpOptions.FillDiagonal> options) {
    Op.method(this, "fill_diagonal_")
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.FillDiagonal(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(boolean fillValue, Consumer<OpOptions.FillDiagonal> options) {
    Op.method(this, "fill_diagonal_")
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.FillDiagonal(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fill_diagonal_(fill_value, wrap=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fill_diagonal_.html">PyTorch</a>
   */
  public Tensor fillDiagonal_(Complex fillValue, Consumer<OpOptions.FillDiagonal> options) {
    Op.method(this, "fill_diagonal_")
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.FillDiagonal(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fix()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fix.html">PyTorch</a>
   */
  public Tensor fix() {
    return Op.method(this, "fix").tensor();
  }

  /**
   * {@code torch.Tensor.fix_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fix_.html">PyTorch</a>
   */
  public Tensor fix_() {
    Op.method(this, "fix_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.flatten(start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.flatten.html">PyTorch</a>
   */
  public Tensor flatten() {
    return Op.method(this, "flatten").tensor();
  }

  /**
   * {@code torch.Tensor.flatten(start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.flatten.html">PyTorch</a>
   */
  public Tensor flatten(long startDim) {
    return Op.method(this, "flatten").arg("startDim", startDim).tensor();
  }

  /**
   * {@code torch.Tensor.flatten(start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.flatten.html">PyTorch</a>
   */
  public Tensor flatten(long startDim, long endDim) {
    return Op.method(this, "flatten").arg("startDim", startDim).arg("endDim", endDim).tensor();
  }

  /**
   * {@code torch.Tensor.flatten(start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.flatten.html">PyTorch</a>
   */
  public Tensor flatten(Consumer<OpOptions.Flatten> options) {
    return Op.method(this, "flatten")
        .kws(Conversions.keywords(new OpOptions.Flatten(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.flatten(start_dim=0, end_dim=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.flatten.html">PyTorch</a>
   */
  public Tensor flatten(long startDim, Consumer<OpOptions.Flatten> options) {
    return Op.method(this, "flatten")
        .arg("startDim", startDim)
        .kws(Conversions.keywords(new OpOptions.Flatten(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.flip(dims)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.flip.html">PyTorch</a>
   */
  public Tensor flip(long... dims) {
    return Op.method(this, "flip").arg("dims", dims).tensor();
  }

  /**
   * {@code torch.Tensor.fliplr()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fliplr.html">PyTorch</a>
   */
  public Tensor fliplr() {
    return Op.method(this, "fliplr").tensor();
  }

  /**
   * {@code torch.Tensor.flipud()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.flipud.html">PyTorch</a>
   */
  public Tensor flipud() {
    return Op.method(this, "flipud").tensor();
  }

  /**
   * {@code torch.Tensor.float(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float.html">PyTorch</a>
   */
  public Tensor toFloat(Consumer<OpOptions.ToFloat> options) {
    return Op.method(this, "float")
        .kws(Conversions.keywords(new OpOptions.ToFloat(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.float_power(exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(Tensor exponent) {
    return Op.method(this, "float_power").arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.Tensor.float_power(exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(long exponent) {
    return Op.method(this, "float_power").arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.Tensor.float_power(exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(double exponent) {
    return Op.method(this, "float_power").arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.Tensor.float_power(exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float_power.html">PyTorch</a>
   */
  public Tensor floatPower(Complex exponent) {
    return Op.method(this, "float_power").arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.Tensor.float_power_(exponent)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float_power_.html">PyTorch</a>
   */
  public Tensor floatPower_(long exponent) {
    Op.method(this, "float_power_").arg("exponent", exponent).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.float_power_(exponent)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float_power_.html">PyTorch</a>
   */
  public Tensor floatPower_(double exponent) {
    Op.method(this, "float_power_").arg("exponent", exponent).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.float_power_(exponent)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float_power_.html">PyTorch</a>
   */
  public Tensor floatPower_(Complex exponent) {
    Op.method(this, "float_power_").arg("exponent", exponent).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.float_power_(exponent)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.float_power_.html">PyTorch</a>
   */
  public Tensor floatPower_(Tensor exponent) {
    Op.method(this, "float_power_").arg("exponent", exponent).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.floor()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.floor.html">PyTorch</a>
   */
  public Tensor floor() {
    return Op.method(this, "floor").tensor();
  }

  /**
   * {@code torch.Tensor.floor_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.floor_.html">PyTorch</a>
   */
  public Tensor floor_() {
    Op.method(this, "floor_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.floor_divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.floor_divide.html">PyTorch</a>
   */
  public Tensor floorDivide(Tensor other) {
    return Op.method(this, "floor_divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.floor_divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.floor_divide.html">PyTorch</a>
   */
  public Tensor floorDivide(long other) {
    return Op.method(this, "floor_divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.floor_divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.floor_divide.html">PyTorch</a>
   */
  public Tensor floorDivide(double other) {
    return Op.method(this, "floor_divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.floor_divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.floor_divide_.html">PyTorch</a>
   */
  public Tensor floorDivide_(Tensor other) {
    Op.method(this, "floor_divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.floor_divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.floor_divide_.html">PyTorch</a>
   */
  public Tensor floorDivide_(long other) {
    Op.method(this, "floor_divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.floor_divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.floor_divide_.html">PyTorch</a>
   */
  public Tensor floorDivide_(double other) {
    Op.method(this, "floor_divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fmax(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fmax.html">PyTorch</a>
   */
  public Tensor fmax(Tensor other) {
    return Op.method(this, "fmax").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.fmin(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fmin.html">PyTorch</a>
   */
  public Tensor fmin(Tensor other) {
    return Op.method(this, "fmin").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.fmod(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fmod.html">PyTorch</a>
   */
  public Tensor fmod(long other) {
    return Op.method(this, "fmod").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.fmod(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fmod.html">PyTorch</a>
   */
  public Tensor fmod(double other) {
    return Op.method(this, "fmod").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.fmod(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fmod.html">PyTorch</a>
   */
  public Tensor fmod(Tensor other) {
    return Op.method(this, "fmod").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.fmod_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fmod_.html">PyTorch</a>
   */
  public Tensor fmod_(long other) {
    Op.method(this, "fmod_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fmod_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fmod_.html">PyTorch</a>
   */
  public Tensor fmod_(double other) {
    Op.method(this, "fmod_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.fmod_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.fmod_.html">PyTorch</a>
   */
  public Tensor fmod_(Tensor other) {
    Op.method(this, "fmod_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.frac()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.frac.html">PyTorch</a>
   */
  public Tensor frac() {
    return Op.method(this, "frac").tensor();
  }

  /**
   * {@code torch.Tensor.frac_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.frac_.html">PyTorch</a>
   */
  public Tensor frac_() {
    Op.method(this, "frac_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.frexp()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.frexp.html">PyTorch</a>
   */
  public ReturnTypes.Frexp frexp() {
    Tensor[] results = Op.method(this, "frexp").tensors(2);
    return new ReturnTypes.Frexp(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.gather(dim, index, *, sparse_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gather.html">PyTorch</a>
   */
  public Tensor gather(long dim, Tensor index) {
    return Op.method(this, "gather").arg("dim", dim).arg("index", index).tensor();
  }

  /**
   * {@code torch.Tensor.gather(dim, index, *, sparse_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gather.html">PyTorch</a>
   */
  public Tensor gather(long dim, Tensor index, Consumer<OpOptions.Gather> options) {
    return Op.method(this, "gather")
        .arg("dim", dim)
        .arg("index", index)
        .kws(Conversions.keywords(new OpOptions.Gather(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.gcd(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gcd.html">PyTorch</a>
   */
  public Tensor gcd(Tensor other) {
    return Op.method(this, "gcd").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.gcd_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gcd_.html">PyTorch</a>
   */
  public Tensor gcd_(Tensor other) {
    Op.method(this, "gcd_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ge(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ge.html">PyTorch</a>
   */
  public Tensor ge(long other) {
    return Op.method(this, "ge").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ge(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ge.html">PyTorch</a>
   */
  public Tensor ge(double other) {
    return Op.method(this, "ge").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ge(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ge.html">PyTorch</a>
   */
  public Tensor ge(Tensor other) {
    return Op.method(this, "ge").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ge_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ge_.html">PyTorch</a>
   */
  public Tensor ge_(long other) {
    Op.method(this, "ge_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ge_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ge_.html">PyTorch</a>
   */
  public Tensor ge_(double other) {
    Op.method(this, "ge_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ge_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ge_.html">PyTorch</a>
   */
  public Tensor ge_(Tensor other) {
    Op.method(this, "ge_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.geometric_(p, *, generator=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.geometric_.html">PyTorch</a>
   */
  public Tensor geometric_(double p) {
    Op.method(this, "geometric_").arg("p", p).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.geometric_(p, *, generator=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.geometric_.html">PyTorch</a>
   */
  public Tensor geometric_(double p, Consumer<OpOptions.Geometric> options) {
    Op.method(this, "geometric_")
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Geometric(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.geqrf()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.geqrf.html">PyTorch</a>
   */
  public ReturnTypes.Geqrf geqrf() {
    Tensor[] results = Op.method(this, "geqrf").tensors(2);
    return new ReturnTypes.Geqrf(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.ger(vec2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ger.html">PyTorch</a>
   */
  public Tensor ger(Tensor vec2) {
    return Op.method(this, "ger").arg("vec2", vec2).tensor();
  }

  /**
   * {@code torch.Tensor.get_device()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.get_device.html">PyTorch</a>
   */
  public long getDevice() {
    return Op.method(this, "get_device").asLong();
  }

  /**
   * {@code torch.Tensor.greater(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater.html">PyTorch</a>
   */
  public Tensor greater(long other) {
    return Op.method(this, "greater").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.greater(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater.html">PyTorch</a>
   */
  public Tensor greater(double other) {
    return Op.method(this, "greater").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.greater(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater.html">PyTorch</a>
   */
  public Tensor greater(Tensor other) {
    return Op.method(this, "greater").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.greater_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_.html">PyTorch</a>
   */
  public Tensor greater_(long other) {
    Op.method(this, "greater_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.greater_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_.html">PyTorch</a>
   */
  public Tensor greater_(double other) {
    Op.method(this, "greater_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.greater_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_.html">PyTorch</a>
   */
  public Tensor greater_(Tensor other) {
    Op.method(this, "greater_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.greater_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_equal.html">PyTorch</a>
   */
  public Tensor greaterEqual(long other) {
    return Op.method(this, "greater_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.greater_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_equal.html">PyTorch</a>
   */
  public Tensor greaterEqual(double other) {
    return Op.method(this, "greater_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.greater_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_equal.html">PyTorch</a>
   */
  public Tensor greaterEqual(Tensor other) {
    return Op.method(this, "greater_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.greater_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_equal_.html">PyTorch</a>
   */
  public Tensor greaterEqual_(long other) {
    Op.method(this, "greater_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.greater_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_equal_.html">PyTorch</a>
   */
  public Tensor greaterEqual_(double other) {
    Op.method(this, "greater_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.greater_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.greater_equal_.html">PyTorch</a>
   */
  public Tensor greaterEqual_(Tensor other) {
    Op.method(this, "greater_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.gt(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gt.html">PyTorch</a>
   */
  public Tensor gt(long other) {
    return Op.method(this, "gt").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.gt(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gt.html">PyTorch</a>
   */
  public Tensor gt(double other) {
    return Op.method(this, "gt").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.gt(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gt.html">PyTorch</a>
   */
  public Tensor gt(Tensor other) {
    return Op.method(this, "gt").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.gt_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gt_.html">PyTorch</a>
   */
  public Tensor gt_(long other) {
    Op.method(this, "gt_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.gt_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gt_.html">PyTorch</a>
   */
  public Tensor gt_(double other) {
    Op.method(this, "gt_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.gt_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gt_.html">PyTorch</a>
   */
  public Tensor gt_(Tensor other) {
    Op.method(this, "gt_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.half(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.half.html">PyTorch</a>
   */
  public Tensor toHalf(Consumer<OpOptions.ToHalf> options) {
    return Op.method(this, "half")
        .kws(Conversions.keywords(new OpOptions.ToHalf(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.hardshrink(lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.hardshrink.html">PyTorch</a>
   */
  public Tensor hardshrink() {
    return Op.method(this, "hardshrink").tensor();
  }

  /**
   * {@code torch.Tensor.hardshrink(lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.hardshrink.html">PyTorch</a>
   */
  public Tensor hardshrink(long lambd) {
    return Op.method(this, "hardshrink").arg("lambd", lambd).tensor();
  }

  /**
   * {@code torch.Tensor.hardshrink(lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.hardshrink.html">PyTorch</a>
   */
  public Tensor hardshrink(double lambd) {
    return Op.method(this, "hardshrink").arg("lambd", lambd).tensor();
  }

  /**
   * {@code torch.Tensor.hardshrink(lambd=0.5)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.hardshrink.html">PyTorch</a>
   */
  public Tensor hardshrink(Consumer<OpOptions.Hardshrink> options) {
    return Op.method(this, "hardshrink")
        .kws(Conversions.keywords(new OpOptions.Hardshrink(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.hash_tensor(dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor hashTensor() {
    return Op.method(this, "hash_tensor").tensor();
  }

  /**
   * {@code torch.Tensor.hash_tensor(dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor hashTensor(long dim) {
    return Op.method(this, "hash_tensor").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.hash_tensor(dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor hashTensor(long... dim) {
    return Op.method(this, "hash_tensor").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.hash_tensor(dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor hashTensor(Consumer<OpOptions.HashTensor> options) {
    return Op.method(this, "hash_tensor")
        .kws(Conversions.keywords(new OpOptions.HashTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.hash_tensor(dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor hashTensor(long dim, Consumer<OpOptions.HashTensor> options) {
    return Op.method(this, "hash_tensor")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.HashTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.hash_tensor(dim=[], *, keepdim=False, mode=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor hashTensor(long[] dim, Consumer<OpOptions.HashTensor> options) {
    return Op.method(this, "hash_tensor")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.HashTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.heaviside(values)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.heaviside.html">PyTorch</a>
   */
  public Tensor heaviside(Tensor values) {
    return Op.method(this, "heaviside").arg("values", values).tensor();
  }

  /**
   * {@code torch.Tensor.heaviside_(values)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.heaviside_.html">PyTorch</a>
   */
  public Tensor heaviside_(Tensor values) {
    Op.method(this, "heaviside_").arg("values", values).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.histc(bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histc.html">PyTorch</a>
   */
  public Tensor histc() {
    return Op.method(this, "histc").tensor();
  }

  /**
   * {@code torch.Tensor.histc(bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histc.html">PyTorch</a>
   */
  public Tensor histc(long bins) {
    return Op.method(this, "histc").arg("bins", bins).tensor();
  }

  /**
   * {@code torch.Tensor.histc(bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histc.html">PyTorch</a>
   */
  public Tensor histc(long bins, long min) {
    return Op.method(this, "histc").arg("bins", bins).arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.histc(bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histc.html">PyTorch</a>
   */
  public Tensor histc(long bins, double min) {
    return Op.method(this, "histc").arg("bins", bins).arg("min", min).tensor();
  }

  /**
   * {@code torch.Tensor.histc(bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histc.html">PyTorch</a>
   */
  public Tensor histc(long bins, long min, long max) {
    return Op.method(this, "histc").arg("bins", bins).arg("min", min).arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.histc(bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histc.html">PyTorch</a>
   */
  public Tensor histc(long bins, double min, double max) {
    return Op.method(this, "histc").arg("bins", bins).arg("min", min).arg("max", max).tensor();
  }

  /**
   * {@code torch.Tensor.histc(bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histc.html">PyTorch</a>
   */
  public Tensor histc(Consumer<OpOptions.Histc> options) {
    return Op.method(this, "histc")
        .kws(Conversions.keywords(new OpOptions.Histc(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.histc(bins=100, min=0, max=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histc.html">PyTorch</a>
   */
  public Tensor histc(long bins, Consumer<OpOptions.Histc> options) {
    return Op.method(this, "histc")
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histc(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.histogram(bins, *, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(Tensor bins) {
    Tensor[] results = Op.method(this, "histogram").arg("bins", bins).tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.histogram(bins, *, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(Tensor bins, Consumer<OpOptions.Histogram> options) {
    Tensor[] results = Op.method(this, "histogram")
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histogram(), options))
        .tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.histogram(bins=100, *, range=None, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram() {
    Tensor[] results = Op.method(this, "histogram").tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.histogram(bins=100, *, range=None, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(long bins) {
    Tensor[] results = Op.method(this, "histogram").arg("bins", bins).tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.histogram(bins=100, *, range=None, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(Consumer<OpOptions.Histogram> options) {
    Tensor[] results = Op.method(this, "histogram")
        .kws(Conversions.keywords(new OpOptions.Histogram(), options))
        .tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.histogram(bins=100, *, range=None, weight=None, density=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.histogram.html">PyTorch</a>
   */
  public ReturnTypes.Histogram histogram(long bins, Consumer<OpOptions.Histogram> options) {
    Tensor[] results = Op.method(this, "histogram")
        .arg("bins", bins)
        .kws(Conversions.keywords(new OpOptions.Histogram(), options))
        .tensors(2);
    return new ReturnTypes.Histogram(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.hsplit(sections)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.hsplit.html">PyTorch</a>
   */
  public List<Tensor> hsplit(long sections) {
    return Op.method(this, "hsplit").arg("sections", sections).tensorList();
  }

  /**
   * {@code torch.Tensor.hsplit(indices)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.hsplit.html">PyTorch</a>
   */
  public List<Tensor> hsplit(long... indices) {
    return Op.method(this, "hsplit").arg("indices", indices).tensorList();
  }

  /**
   * {@code torch.Tensor.hypot(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.hypot.html">PyTorch</a>
   */
  public Tensor hypot(Tensor other) {
    return Op.method(this, "hypot").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.hypot_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.hypot_.html">PyTorch</a>
   */
  public Tensor hypot_(Tensor other) {
    Op.method(this, "hypot_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.i0()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.i0.html">PyTorch</a>
   */
  public Tensor i0() {
    return Op.method(this, "i0").tensor();
  }

  /**
   * {@code torch.Tensor.i0_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.i0_.html">PyTorch</a>
   */
  public Tensor i0_() {
    Op.method(this, "i0_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.igamma(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.igamma.html">PyTorch</a>
   */
  public Tensor igamma(Tensor other) {
    return Op.method(this, "igamma").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.igamma_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.igamma_.html">PyTorch</a>
   */
  public Tensor igamma_(Tensor other) {
    Op.method(this, "igamma_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.igammac(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.igammac.html">PyTorch</a>
   */
  public Tensor igammac(Tensor other) {
    return Op.method(this, "igammac").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.igammac_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.igammac_.html">PyTorch</a>
   */
  public Tensor igammac_(Tensor other) {
    Op.method(this, "igammac_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.imag}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor imag() {
    return Op.attribute(this, "imag").tensor();
  }

  /**
   * {@code torch.Tensor.index_add(dim, index, source, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_add.html">PyTorch</a>
   */
  public Tensor indexAdd(long dim, Tensor index, Tensor source) {
    return Op.method(this, "index_add")
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_add(dim, index, source, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_add.html">PyTorch</a>
   */
  public Tensor indexAdd(
      long dim, Tensor index, Tensor source, Consumer<OpOptions.IndexAdd> options) {
    return Op.method(this, "index_add")
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .kws(Conversions.keywords(new OpOptions.IndexAdd(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_add_(dim, index, source, *, alpha=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_add_.html">PyTorch</a>
   */
  public Tensor indexAdd_(long dim, Tensor index, Tensor source) {
    Op.method(this, "index_add_").arg("dim", dim).arg("index", index).arg("source", source).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_add_(dim, index, source, *, alpha=1)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_add_.html">PyTorch</a>
   */
  public Tensor indexAdd_(
      long dim, Tensor index, Tensor source, Consumer<OpOptions.IndexAdd> options) {
    Op.method(this, "index_add_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .kws(Conversions.keywords(new OpOptions.IndexAdd(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_copy(dim, index, source)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_copy.html">PyTorch</a>
   */
  public Tensor indexCopy(long dim, Tensor index, Tensor source) {
    return Op.method(this, "index_copy")
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_copy_(dim, index, source)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_copy_.html">PyTorch</a>
   */
  public Tensor indexCopy_(long dim, Tensor index, Tensor source) {
    Op.method(this, "index_copy_").arg("dim", dim).arg("index", index).arg("source", source).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_fill(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill.html">PyTorch</a>
   */
  public Tensor indexFill(long dim, Tensor index, long value) {
    return Op.method(this, "index_fill")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_fill(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill.html">PyTorch</a>
   */
  public Tensor indexFill(long dim, Tensor index, double value) {
    return Op.method(this, "index_fill")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_fill(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill.html">PyTorch</a>
   */
  public Tensor indexFill(long dim, Tensor index, boolean value) {
    return Op.method(this, "index_fill")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_fill(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill.html">PyTorch</a>
   */
  public Tensor indexFill(long dim, Tensor index, Complex value) {
    return Op.method(this, "index_fill")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_fill(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill.html">PyTorch</a>
   */
  public Tensor indexFill(long dim, Tensor index, Tensor value) {
    return Op.method(this, "index_fill")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_fill_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill_.html">PyTorch</a>
   */
  public Tensor indexFill_(long dim, Tensor index, long value) {
    Op.method(this, "index_fill_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_fill_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill_.html">PyTorch</a>
   */
  public Tensor indexFill_(long dim, Tensor index, double value) {
    Op.method(this, "index_fill_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_fill_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill_.html">PyTorch</a>
   */
  public Tensor indexFill_(long dim, Tensor index, boolean value) {
    Op.method(this, "index_fill_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_fill_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill_.html">PyTorch</a>
   */
  public Tensor indexFill_(long dim, Tensor index, Complex value) {
    Op.method(this, "index_fill_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_fill_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_fill_.html">PyTorch</a>
   */
  public Tensor indexFill_(long dim, Tensor index, Tensor value) {
    Op.method(this, "index_fill_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_put(indices, values, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_put.html">PyTorch</a>
   */
  public Tensor indexPut(List<Tensor> indices, Tensor values) {
    return Op.method(this, "index_put")
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_put(indices, values, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_put.html">PyTorch</a>
   */
  public Tensor indexPut(List<Tensor> indices, Tensor values, boolean accumulate) {
    return Op.method(this, "index_put")
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .arg("accumulate", accumulate)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_put(indices, values, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_put.html">PyTorch</a>
   */
  public Tensor indexPut(
      List<Tensor> indices, Tensor values, Consumer<OpOptions.IndexPut> options) {
    return Op.method(this, "index_put")
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.IndexPut(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_put_(indices, values, accumulate=False)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_put_.html">PyTorch</a>
   */
  public Tensor indexPut_(List<Tensor> indices, Tensor values) {
    Op.method(this, "index_put_")
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_put_(indices, values, accumulate=False)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_put_.html">PyTorch</a>
   */
  public Tensor indexPut_(List<Tensor> indices, Tensor values, boolean accumulate) {
    Op.method(this, "index_put_")
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .arg("accumulate", accumulate)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_put_(indices, values, accumulate=False)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_put_.html">PyTorch</a>
   */
  public Tensor indexPut_(
      List<Tensor> indices, Tensor values, Consumer<OpOptions.IndexPut> options) {
    Op.method(this, "index_put_")
        .arg("indices", Conversions.tuple(indices))
        .arg("values", values)
        .kws(Conversions.keywords(new OpOptions.IndexPut(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_reduce(dim, index, source, reduce, *, include_self=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor indexReduce(long dim, Tensor index, Tensor source, String reduce) {
    return Op.method(this, "index_reduce")
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .arg("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_reduce(dim, index, source, reduce, *, include_self=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor indexReduce(
      long dim, Tensor index, Tensor source, String reduce,
      Consumer<OpOptions.IndexReduce> options) {
    return Op.method(this, "index_reduce")
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .arg("reduce", reduce)
        .kws(Conversions.keywords(new OpOptions.IndexReduce(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.index_reduce_(dim, index, source, reduce, *, include_self=True)}. In
   * place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_reduce_.html">PyTorch</a>
   */
  public Tensor indexReduce_(long dim, Tensor index, Tensor source, String reduce) {
    Op.method(this, "index_reduce_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .arg("reduce", reduce)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_reduce_(dim, index, source, reduce, *, include_self=True)}. In
   * place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_reduce_.html">PyTorch</a>
   */
  public Tensor indexReduce_(
      long dim, Tensor index, Tensor source, String reduce,
      Consumer<OpOptions.IndexReduce> options) {
    Op.method(this, "index_reduce_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("source", source)
        .arg("reduce", reduce)
        .kws(Conversions.keywords(new OpOptions.IndexReduce(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.index_select(dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.index_select.html">PyTorch</a>
   */
  public Tensor indexSelect(long dim, Tensor index) {
    return Op.method(this, "index_select").arg("dim", dim).arg("index", index).tensor();
  }

  /**
   * {@code torch.Tensor.indices()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.indices.html">PyTorch</a>
   */
  public Tensor indices() {
    return Op.method(this, "indices").tensor();
  }

  /**
   * {@code torch.Tensor.inner(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.inner.html">PyTorch</a>
   */
  public Tensor inner(Tensor other) {
    return Op.method(this, "inner").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.int(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.int.html">PyTorch</a>
   */
  public Tensor toInt(Consumer<OpOptions.ToInt> options) {
    return Op.method(this, "int")
        .kws(Conversions.keywords(new OpOptions.ToInt(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.int_repr()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.int_repr.html">PyTorch</a>
   */
  public Tensor intRepr() {
    return Op.method(this, "int_repr").tensor();
  }

  /**
   * {@code torch.Tensor.inverse()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.inverse.html">PyTorch</a>
   */
  public Tensor inverse() {
    return Op.method(this, "inverse").tensor();
  }

  /**
   * {@code torch.Tensor.is_coalesced()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_coalesced.html">PyTorch</a>
   */
  public boolean isCoalesced() {
    return Op.method(this, "is_coalesced").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_complex()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_complex.html">PyTorch</a>
   */
  public boolean isComplex() {
    return Op.method(this, "is_complex").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_conj()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_conj.html">PyTorch</a>
   */
  public boolean isConj() {
    return Op.method(this, "is_conj").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_contiguous(*, memory_format=torch.contiguous_format)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_contiguous.html">PyTorch</a>
   */
  public boolean isContiguous() {
    return Op.method(this, "is_contiguous").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_contiguous(*, memory_format=torch.contiguous_format)}. Waits for the
   * worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_contiguous.html">PyTorch</a>
   */
  public boolean isContiguous(Consumer<OpOptions.IsContiguous> options) {
    return Op.method(this, "is_contiguous")
        .kws(Conversions.keywords(new OpOptions.IsContiguous(), options))
        .asBoolean();
  }

  /**
   * {@code torch.Tensor.is_cpu}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isCpu() {
    return Op.attribute(this, "is_cpu").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_cuda}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isCuda() {
    return Op.attribute(this, "is_cuda").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_distributed()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isDistributed() {
    return Op.method(this, "is_distributed").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_floating_point()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_floating_point.html">PyTorch</a>
   */
  public boolean isFloatingPoint() {
    return Op.method(this, "is_floating_point").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_inference()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_inference.html">PyTorch</a>
   */
  public boolean isInference() {
    return Op.method(this, "is_inference").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_leaf}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isLeaf() {
    return Op.attribute(this, "is_leaf").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_meta}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isMeta() {
    return Op.attribute(this, "is_meta").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_mps}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isMps() {
    return Op.attribute(this, "is_mps").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_neg()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_neg.html">PyTorch</a>
   */
  public boolean isNeg() {
    return Op.method(this, "is_neg").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_nested}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isNested() {
    return Op.attribute(this, "is_nested").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_nonzero()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isNonzero() {
    return Op.method(this, "is_nonzero").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_pinned(device=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_pinned.html">PyTorch</a>
   */
  public boolean isPinned() {
    return Op.method(this, "is_pinned").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_pinned(device=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_pinned.html">PyTorch</a>
   */
  public boolean isPinned(@Nullable Device device) {
    return Op.method(this, "is_pinned").nullable("device", device).asBoolean();
  }

  /**
   * {@code torch.Tensor.is_pinned(device=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_pinned.html">PyTorch</a>
   */
  public boolean isPinned(@Nullable String device) {
    return Op.method(this, "is_pinned").nullable("device", device).asBoolean();
  }

  /**
   * {@code torch.Tensor.is_pinned(device=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_pinned.html">PyTorch</a>
   */
  public boolean isPinned(Consumer<OpOptions.IsPinned> options) {
    return Op.method(this, "is_pinned")
        .kws(Conversions.keywords(new OpOptions.IsPinned(), options))
        .asBoolean();
  }

  /**
   * {@code torch.Tensor.is_quantized}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isQuantized() {
    return Op.attribute(this, "is_quantized").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_same_size(other)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isSameSize(Tensor other) {
    return Op.method(this, "is_same_size").arg("other", other).asBoolean();
  }

  /**
   * {@code torch.Tensor.is_set_to(tensor)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_set_to.html">PyTorch</a>
   */
  public boolean isSetTo(Tensor tensor) {
    return Op.method(this, "is_set_to").arg("tensor", tensor).asBoolean();
  }

  /**
   * {@code torch.Tensor.is_shared()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_shared.html">PyTorch</a>
   */
  public boolean isShared() {
    return Op.method(this, "is_shared").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_signed()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.is_signed.html">PyTorch</a>
   */
  public boolean isSigned() {
    return Op.method(this, "is_signed").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_sparse}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isSparse() {
    return Op.attribute(this, "is_sparse").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_sparse_csr}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isSparseCsr() {
    return Op.attribute(this, "is_sparse_csr").asBoolean();
  }

  /**
   * {@code torch.Tensor.is_xpu}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean isXpu() {
    return Op.attribute(this, "is_xpu").asBoolean();
  }

  /**
   * {@code torch.Tensor.isclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor other) {
    return Op.method(this, "isclose").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.isclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor other, double rtol) {
    return Op.method(this, "isclose").arg("other", other).arg("rtol", rtol).tensor();
  }

  /**
   * {@code torch.Tensor.isclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor other, double rtol, double atol) {
    return Op.method(this, "isclose")
        .arg("other", other)
        .arg("rtol", rtol)
        .arg("atol", atol)
        .tensor();
  }

  /**
   * {@code torch.Tensor.isclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor other, double rtol, double atol, boolean equalNan) {
    return Op.method(this, "isclose")
        .arg("other", other)
        .arg("rtol", rtol)
        .arg("atol", atol)
        .arg("equalNan", equalNan)
        .tensor();
  }

  /**
   * {@code torch.Tensor.isclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor other, Consumer<OpOptions.Isclose> options) {
    return Op.method(this, "isclose")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Isclose(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.isclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isclose.html">PyTorch</a>
   */
  public Tensor isclose(Tensor other, double rtol, Consumer<OpOptions.Isclose> options) {
    return Op.method(this, "isclose")
        .arg("other", other)
        .arg("rtol", rtol)
        .kws(Conversions.keywords(new OpOptions.Isclose(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.isfinite()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isfinite.html">PyTorch</a>
   */
  public Tensor isfinite() {
    return Op.method(this, "isfinite").tensor();
  }

  /**
   * {@code torch.Tensor.isinf()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isinf.html">PyTorch</a>
   */
  public Tensor isinf() {
    return Op.method(this, "isinf").tensor();
  }

  /**
   * {@code torch.Tensor.isnan()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isnan.html">PyTorch</a>
   */
  public Tensor isnan() {
    return Op.method(this, "isnan").tensor();
  }

  /**
   * {@code torch.Tensor.isneginf()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isneginf.html">PyTorch</a>
   */
  public Tensor isneginf() {
    return Op.method(this, "isneginf").tensor();
  }

  /**
   * {@code torch.Tensor.isposinf()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isposinf.html">PyTorch</a>
   */
  public Tensor isposinf() {
    return Op.method(this, "isposinf").tensor();
  }

  /**
   * {@code torch.Tensor.isreal()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.isreal.html">PyTorch</a>
   */
  public Tensor isreal() {
    return Op.method(this, "isreal").tensor();
  }

  /**
   * {@code torch.Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.istft.html">PyTorch</a>
   */
  public Tensor istft(long nFft) {
    return Op.method(this, "istft").arg("nFft", nFft).tensor();
  }

  /**
   * {@code torch.Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.istft.html">PyTorch</a>
   */
  public Tensor istft(long nFft, long hopLength) {
    return Op.method(this, "istft").arg("nFft", nFft).arg("hopLength", hopLength).tensor();
  }

  /**
   * {@code torch.Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.istft.html">PyTorch</a>
   */
  public Tensor istft(long nFft, long hopLength, long winLength) {
    return Op.method(this, "istft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .tensor();
  }

  /**
   * {@code torch.Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.istft.html">PyTorch</a>
   */
  public Tensor istft(long nFft, long hopLength, long winLength, @Nullable Tensor window) {
    return Op.method(this, "istft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .tensor();
  }

  /**
   * {@code torch.Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.istft.html">PyTorch</a>
   */
  public Tensor istft(
      long nFft, long hopLength, long winLength, @Nullable Tensor window, boolean center) {
    return Op.method(this, "istft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .arg("center", center)
        .tensor();
  }

  /**
   * {@code torch.Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.istft.html">PyTorch</a>
   */
  public Tensor istft(
      long nFft, long hopLength, long winLength, @Nullable Tensor window, boolean center,
      boolean normalized) {
    return Op.method(this, "istft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .arg("center", center)
        .arg("normalized", normalized)
        .tensor();
  }

  /**
   * {@code torch.Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.istft.html">PyTorch</a>
   */
  public Tensor istft(long nFft, Consumer<OpOptions.Istft> options) {
    return Op.method(this, "istft")
        .arg("nFft", nFft)
        .kws(Conversions.keywords(new OpOptions.Istft(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * normalized=False, onesided=None, length=None, return_complex=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.istft.html">PyTorch</a>
   */
  public Tensor istft(long nFft, long hopLength, Consumer<OpOptions.Istft> options) {
    return Op.method(this, "istft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .kws(Conversions.keywords(new OpOptions.Istft(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.itemsize}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public long itemsize() {
    return Op.attribute(this, "itemsize").asLong();
  }

  /**
   * {@code torch.Tensor.kron(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.kron.html">PyTorch</a>
   */
  public Tensor kron(Tensor other) {
    return Op.method(this, "kron").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.kthvalue(k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(long k) {
    Tensor[] results = Op.method(this, "kthvalue").arg("k", k).tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.kthvalue(k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(long k, long dim) {
    Tensor[] results = Op.method(this, "kthvalue").arg("k", k).arg("dim", dim).tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.kthvalue(k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(long k, long dim, boolean keepdim) {
    Tensor[] results = Op.method(this, "kthvalue")
        .arg("k", k)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.kthvalue(k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(long k, Consumer<OpOptions.Kthvalue> options) {
    Tensor[] results = Op.method(this, "kthvalue")
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Kthvalue(), options))
        .tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.kthvalue(k, dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.kthvalue.html">PyTorch</a>
   */
  public ReturnTypes.Kthvalue kthvalue(long k, long dim, Consumer<OpOptions.Kthvalue> options) {
    Tensor[] results = Op.method(this, "kthvalue")
        .arg("k", k)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Kthvalue(), options))
        .tensors(2);
    return new ReturnTypes.Kthvalue(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.layout}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Layout layout() {
    return Op.attribute(this, "layout").asLayout();
  }

  /**
   * {@code torch.Tensor.lcm(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lcm.html">PyTorch</a>
   */
  public Tensor lcm(Tensor other) {
    return Op.method(this, "lcm").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.lcm_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lcm_.html">PyTorch</a>
   */
  public Tensor lcm_(Tensor other) {
    Op.method(this, "lcm_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ldexp(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ldexp.html">PyTorch</a>
   */
  public Tensor ldexp(Tensor other) {
    return Op.method(this, "ldexp").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ldexp_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ldexp_.html">PyTorch</a>
   */
  public Tensor ldexp_(Tensor other) {
    Op.method(this, "ldexp_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.le(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.le.html">PyTorch</a>
   */
  public Tensor le(long other) {
    return Op.method(this, "le").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.le(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.le.html">PyTorch</a>
   */
  public Tensor le(double other) {
    return Op.method(this, "le").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.le(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.le.html">PyTorch</a>
   */
  public Tensor le(Tensor other) {
    return Op.method(this, "le").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.le_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.le_.html">PyTorch</a>
   */
  public Tensor le_(long other) {
    Op.method(this, "le_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.le_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.le_.html">PyTorch</a>
   */
  public Tensor le_(double other) {
    Op.method(this, "le_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.le_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.le_.html">PyTorch</a>
   */
  public Tensor le_(Tensor other) {
    Op.method(this, "le_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.lerp(end, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lerp.html">PyTorch</a>
   */
  public Tensor lerp(Tensor end, long weight) {
    return Op.method(this, "lerp").arg("end", end).arg("weight", weight).tensor();
  }

  /**
   * {@code torch.Tensor.lerp(end, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lerp.html">PyTorch</a>
   */
  public Tensor lerp(Tensor end, double weight) {
    return Op.method(this, "lerp").arg("end", end).arg("weight", weight).tensor();
  }

  /**
   * {@code torch.Tensor.lerp(end, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lerp.html">PyTorch</a>
   */
  public Tensor lerp(Tensor end, Complex weight) {
    return Op.method(this, "lerp").arg("end", end).arg("weight", weight).tensor();
  }

  /**
   * {@code torch.Tensor.lerp(end, weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lerp.html">PyTorch</a>
   */
  public Tensor lerp(Tensor end, Tensor weight) {
    return Op.method(this, "lerp").arg("end", end).arg("weight", weight).tensor();
  }

  /**
   * {@code torch.Tensor.lerp_(end, weight)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lerp_.html">PyTorch</a>
   */
  public Tensor lerp_(Tensor end, long weight) {
    Op.method(this, "lerp_").arg("end", end).arg("weight", weight).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.lerp_(end, weight)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lerp_.html">PyTorch</a>
   */
  public Tensor lerp_(Tensor end, double weight) {
    Op.method(this, "lerp_").arg("end", end).arg("weight", weight).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.lerp_(end, weight)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lerp_.html">PyTorch</a>
   */
  public Tensor lerp_(Tensor end, Complex weight) {
    Op.method(this, "lerp_").arg("end", end).arg("weight", weight).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.lerp_(end, weight)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lerp_.html">PyTorch</a>
   */
  public Tensor lerp_(Tensor end, Tensor weight) {
    Op.method(this, "lerp_").arg("end", end).arg("weight", weight).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.less(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less.html">PyTorch</a>
   */
  public Tensor less(long other) {
    return Op.method(this, "less").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.less(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less.html">PyTorch</a>
   */
  public Tensor less(double other) {
    return Op.method(this, "less").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.less(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less.html">PyTorch</a>
   */
  public Tensor less(Tensor other) {
    return Op.method(this, "less").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.less_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_.html">PyTorch</a>
   */
  public Tensor less_(long other) {
    Op.method(this, "less_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.less_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_.html">PyTorch</a>
   */
  public Tensor less_(double other) {
    Op.method(this, "less_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.less_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_.html">PyTorch</a>
   */
  public Tensor less_(Tensor other) {
    Op.method(this, "less_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.less_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_equal.html">PyTorch</a>
   */
  public Tensor lessEqual(long other) {
    return Op.method(this, "less_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.less_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_equal.html">PyTorch</a>
   */
  public Tensor lessEqual(double other) {
    return Op.method(this, "less_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.less_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_equal.html">PyTorch</a>
   */
  public Tensor lessEqual(Tensor other) {
    return Op.method(this, "less_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.less_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_equal_.html">PyTorch</a>
   */
  public Tensor lessEqual_(long other) {
    Op.method(this, "less_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.less_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_equal_.html">PyTorch</a>
   */
  public Tensor lessEqual_(double other) {
    Op.method(this, "less_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.less_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.less_equal_.html">PyTorch</a>
   */
  public Tensor lessEqual_(Tensor other) {
    Op.method(this, "less_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.lgamma()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lgamma.html">PyTorch</a>
   */
  public Tensor lgamma() {
    return Op.method(this, "lgamma").tensor();
  }

  /**
   * {@code torch.Tensor.lgamma_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lgamma_.html">PyTorch</a>
   */
  public Tensor lgamma_() {
    Op.method(this, "lgamma_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log.html">PyTorch</a>
   */
  public Tensor log() {
    return Op.method(this, "log").tensor();
  }

  /**
   * {@code torch.Tensor.log10()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log10.html">PyTorch</a>
   */
  public Tensor log10() {
    return Op.method(this, "log10").tensor();
  }

  /**
   * {@code torch.Tensor.log10_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log10_.html">PyTorch</a>
   */
  public Tensor log10_() {
    Op.method(this, "log10_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log1p()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log1p.html">PyTorch</a>
   */
  public Tensor log1p() {
    return Op.method(this, "log1p").tensor();
  }

  /**
   * {@code torch.Tensor.log1p_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log1p_.html">PyTorch</a>
   */
  public Tensor log1p_() {
    Op.method(this, "log1p_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log2()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log2.html">PyTorch</a>
   */
  public Tensor log2() {
    return Op.method(this, "log2").tensor();
  }

  /**
   * {@code torch.Tensor.log2_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log2_.html">PyTorch</a>
   */
  public Tensor log2_() {
    Op.method(this, "log2_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log_.html">PyTorch</a>
   */
  public Tensor log_() {
    Op.method(this, "log_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log_normal_(mean=1, std=2, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log_normal_.html">PyTorch</a>
   */
  public Tensor logNormal_() {
    Op.method(this, "log_normal_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log_normal_(mean=1, std=2, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log_normal_.html">PyTorch</a>
   */
  public Tensor logNormal_(double mean) {
    Op.method(this, "log_normal_").arg("mean", mean).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log_normal_(mean=1, std=2, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log_normal_.html">PyTorch</a>
   */
  public Tensor logNormal_(double mean, double std) {
    Op.method(this, "log_normal_").arg("mean", mean).arg("std", std).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log_normal_(mean=1, std=2, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log_normal_.html">PyTorch</a>
   */
  public Tensor logNormal_(Consumer<OpOptions.LogNormal> options) {
    Op.method(this, "log_normal_")
        .kws(Conversions.keywords(new OpOptions.LogNormal(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log_normal_(mean=1, std=2, *, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.log_normal_.html">PyTorch</a>
   */
  public Tensor logNormal_(double mean, Consumer<OpOptions.LogNormal> options) {
    Op.method(this, "log_normal_")
        .arg("mean", mean)
        .kws(Conversions.keywords(new OpOptions.LogNormal(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.log_softmax(dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor logSoftmax(long dim) {
    return Op.method(this, "log_softmax").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.log_softmax(dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor logSoftmax(long dim, @Nullable DType dtype) {
    return Op.method(this, "log_softmax").arg("dim", dim).nullable("dtype", dtype).tensor();
  }

  /**
   * {@code torch.Tensor.log_softmax(dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor logSoftmax(long dim, Consumer<OpOptions.LogSoftmax> options) {
    return Op.method(this, "log_softmax")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.LogSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.logaddexp(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logaddexp.html">PyTorch</a>
   */
  public Tensor logaddexp(Tensor other) {
    return Op.method(this, "logaddexp").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.logaddexp2(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logaddexp2.html">PyTorch</a>
   */
  public Tensor logaddexp2(Tensor other) {
    return Op.method(this, "logaddexp2").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.logcumsumexp(dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logcumsumexp.html">PyTorch</a>
   */
  public Tensor logcumsumexp(long dim) {
    return Op.method(this, "logcumsumexp").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.logdet()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logdet.html">PyTorch</a>
   */
  public Tensor logdet() {
    return Op.method(this, "logdet").tensor();
  }

  /**
   * {@code torch.Tensor.logical_and(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logical_and.html">PyTorch</a>
   */
  public Tensor logicalAnd(Tensor other) {
    return Op.method(this, "logical_and").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.logical_and_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logical_and_.html">PyTorch</a>
   */
  public Tensor logicalAnd_(Tensor other) {
    Op.method(this, "logical_and_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.logical_not()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logical_not.html">PyTorch</a>
   */
  public Tensor logicalNot() {
    return Op.method(this, "logical_not").tensor();
  }

  /**
   * {@code torch.Tensor.logical_not_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logical_not_.html">PyTorch</a>
   */
  public Tensor logicalNot_() {
    Op.method(this, "logical_not_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.logical_or(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logical_or.html">PyTorch</a>
   */
  public Tensor logicalOr(Tensor other) {
    return Op.method(this, "logical_or").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.logical_or_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logical_or_.html">PyTorch</a>
   */
  public Tensor logicalOr_(Tensor other) {
    Op.method(this, "logical_or_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.logical_xor(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logical_xor.html">PyTorch</a>
   */
  public Tensor logicalXor(Tensor other) {
    return Op.method(this, "logical_xor").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.logical_xor_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logical_xor_.html">PyTorch</a>
   */
  public Tensor logicalXor_(Tensor other) {
    Op.method(this, "logical_xor_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.logit(eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logit.html">PyTorch</a>
   */
  public Tensor logit() {
    return Op.method(this, "logit").tensor();
  }

  /**
   * {@code torch.Tensor.logit(eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logit.html">PyTorch</a>
   */
  public Tensor logit(double eps) {
    return Op.method(this, "logit").arg("eps", eps).tensor();
  }

  /**
   * {@code torch.Tensor.logit(eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logit.html">PyTorch</a>
   */
  public Tensor logit(Consumer<OpOptions.Logit> options) {
    return Op.method(this, "logit")
        .kws(Conversions.keywords(new OpOptions.Logit(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.logit_(eps=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logit_.html">PyTorch</a>
   */
  public Tensor logit_() {
    Op.method(this, "logit_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.logit_(eps=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logit_.html">PyTorch</a>
   */
  public Tensor logit_(double eps) {
    Op.method(this, "logit_").arg("eps", eps).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.logit_(eps=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logit_.html">PyTorch</a>
   */
  public Tensor logit_(Consumer<OpOptions.Logit> options) {
    Op.method(this, "logit_").kws(Conversions.keywords(new OpOptions.Logit(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.logsumexp(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(long dim) {
    return Op.method(this, "logsumexp").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.logsumexp(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(long... dim) {
    return Op.method(this, "logsumexp").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.logsumexp(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(long dim, boolean keepdim) {
    return Op.method(this, "logsumexp").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.logsumexp(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(long[] dim, boolean keepdim) {
    return Op.method(this, "logsumexp").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.logsumexp(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(long dim, Consumer<OpOptions.Logsumexp> options) {
    return Op.method(this, "logsumexp")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.logsumexp(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.logsumexp.html">PyTorch</a>
   */
  public Tensor logsumexp(long[] dim, Consumer<OpOptions.Logsumexp> options) {
    return Op.method(this, "logsumexp")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.long(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.long.html">PyTorch</a>
   */
  public Tensor toLong(Consumer<OpOptions.ToLong> options) {
    return Op.method(this, "long")
        .kws(Conversions.keywords(new OpOptions.ToLong(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.lt(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lt.html">PyTorch</a>
   */
  public Tensor lt(long other) {
    return Op.method(this, "lt").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.lt(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lt.html">PyTorch</a>
   */
  public Tensor lt(double other) {
    return Op.method(this, "lt").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.lt(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lt.html">PyTorch</a>
   */
  public Tensor lt(Tensor other) {
    return Op.method(this, "lt").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.lt_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lt_.html">PyTorch</a>
   */
  public Tensor lt_(long other) {
    Op.method(this, "lt_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.lt_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lt_.html">PyTorch</a>
   */
  public Tensor lt_(double other) {
    Op.method(this, "lt_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.lt_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lt_.html">PyTorch</a>
   */
  public Tensor lt_(Tensor other) {
    Op.method(this, "lt_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.lu(pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lu.html">PyTorch</a>
   */
  public ReturnTypes.Lu lu() {
    Tensor[] results = Op.method(this, "lu").tensors(2);
    return new ReturnTypes.Lu(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.lu(pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lu.html">PyTorch</a>
   */
  public ReturnTypes.Lu lu(boolean pivot) {
    Tensor[] results = Op.method(this, "lu").arg("pivot", pivot).tensors(2);
    return new ReturnTypes.Lu(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.lu(pivot=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lu.html">PyTorch</a>
   */
  public ReturnTypes.Lu lu(Consumer<OpOptions.Lu> options) {
    Tensor[] results = Op.method(this, "lu")
        .kws(Conversions.keywords(new OpOptions.Lu(), options))
        .tensors(2);
    return new ReturnTypes.Lu(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.lu(pivot=True, get_infos=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lu.html">PyTorch</a>
   */
  public ReturnTypes.LuWithInfos luWithInfos() {
    Tensor[] results = Op.method(this, "lu").kw("get_infos", true).tensors(3);
    return new ReturnTypes.LuWithInfos(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.lu(pivot=True, get_infos=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lu.html">PyTorch</a>
   */
  public ReturnTypes.LuWithInfos luWithInfos(boolean pivot) {
    Tensor[] results = Op.method(this, "lu").arg("pivot", pivot).kw("get_infos", true).tensors(3);
    return new ReturnTypes.LuWithInfos(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.lu(pivot=True, get_infos=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lu.html">PyTorch</a>
   */
  public ReturnTypes.LuWithInfos luWithInfos(Consumer<OpOptions.Lu> options) {
    Tensor[] results = Op.method(this, "lu")
        .kw("get_infos", true)
        .kws(Conversions.keywords(new OpOptions.Lu(), options))
        .tensors(3);
    return new ReturnTypes.LuWithInfos(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.lu_solve(LU_data, LU_pivots)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lu_solve.html">PyTorch</a>
   */
  public Tensor luSolve(Tensor luData, Tensor luPivots) {
    return Op.method(this, "lu_solve").arg("luData", luData).arg("luPivots", luPivots).tensor();
  }

  /**
   * {@code torch.Tensor.mH}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor mH() {
    return Op.attribute(this, "mH").tensor();
  }

  /**
   * {@code torch.Tensor.mT}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor mT() {
    return Op.attribute(this, "mT").tensor();
  }

  /**
   * {@code torch.Tensor.masked_fill(mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor mask, long value) {
    return Op.method(this, "masked_fill").arg("mask", mask).arg("value", value).tensor();
  }

  /**
   * {@code torch.Tensor.masked_fill(mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor mask, double value) {
    return Op.method(this, "masked_fill").arg("mask", mask).arg("value", value).tensor();
  }

  /**
   * {@code torch.Tensor.masked_fill(mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor mask, boolean value) {
    return Op.method(this, "masked_fill").arg("mask", mask).arg("value", value).tensor();
  }

  /**
   * {@code torch.Tensor.masked_fill(mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor mask, Complex value) {
    return Op.method(this, "masked_fill").arg("mask", mask).arg("value", value).tensor();
  }

  /**
   * {@code torch.Tensor.masked_fill(mask, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill.html">PyTorch</a>
   */
  public Tensor maskedFill(Tensor mask, Tensor value) {
    return Op.method(this, "masked_fill").arg("mask", mask).arg("value", value).tensor();
  }

  /**
   * {@code torch.Tensor.masked_fill_(mask, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill_.html">PyTorch</a>
   */
  public Tensor maskedFill_(Tensor mask, long value) {
    Op.method(this, "masked_fill_").arg("mask", mask).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.masked_fill_(mask, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill_.html">PyTorch</a>
   */
  public Tensor maskedFill_(Tensor mask, double value) {
    Op.method(this, "masked_fill_").arg("mask", mask).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.masked_fill_(mask, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill_.html">PyTorch</a>
   */
  public Tensor maskedFill_(Tensor mask, boolean value) {
    Op.method(this, "masked_fill_").arg("mask", mask).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.masked_fill_(mask, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill_.html">PyTorch</a>
   */
  public Tensor maskedFill_(Tensor mask, Complex value) {
    Op.method(this, "masked_fill_").arg("mask", mask).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.masked_fill_(mask, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_fill_.html">PyTorch</a>
   */
  public Tensor maskedFill_(Tensor mask, Tensor value) {
    Op.method(this, "masked_fill_").arg("mask", mask).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.masked_scatter(mask, source)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_scatter.html">PyTorch</a>
   */
  public Tensor maskedScatter(Tensor mask, Tensor source) {
    return Op.method(this, "masked_scatter").arg("mask", mask).arg("source", source).tensor();
  }

  /**
   * {@code torch.Tensor.masked_scatter_(mask, source)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_scatter_.html">PyTorch</a>
   */
  public Tensor maskedScatter_(Tensor mask, Tensor source) {
    Op.method(this, "masked_scatter_").arg("mask", mask).arg("source", source).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.masked_select(mask)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.masked_select.html">PyTorch</a>
   */
  public Tensor maskedSelect(Tensor mask) {
    return Op.method(this, "masked_select").arg("mask", mask).tensor();
  }

  /**
   * {@code torch.Tensor.matmul(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.matmul.html">PyTorch</a>
   */
  public Tensor matmul(Tensor other) {
    return Op.method(this, "matmul").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.matrix_exp()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.matrix_exp.html">PyTorch</a>
   */
  public Tensor matrixExp() {
    return Op.method(this, "matrix_exp").tensor();
  }

  /**
   * {@code torch.Tensor.matrix_power(n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.matrix_power.html">PyTorch</a>
   */
  public Tensor matrixPower(long n) {
    return Op.method(this, "matrix_power").arg("n", n).tensor();
  }

  /**
   * {@code torch.Tensor.max(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.max.html">PyTorch</a>
   */
  public ReturnTypes.Max max(long dim) {
    Tensor[] results = Op.method(this, "max").arg("dim", dim).tensors(2);
    return new ReturnTypes.Max(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.max(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.max.html">PyTorch</a>
   */
  public ReturnTypes.Max max(long dim, boolean keepdim) {
    Tensor[] results = Op.method(this, "max").arg("dim", dim).arg("keepdim", keepdim).tensors(2);
    return new ReturnTypes.Max(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.max(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.max.html">PyTorch</a>
   */
  public ReturnTypes.Max max(long dim, Consumer<OpOptions.Max> options) {
    Tensor[] results = Op.method(this, "max")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Max(), options))
        .tensors(2);
    return new ReturnTypes.Max(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.max()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.max.html">PyTorch</a>
   */
  public Tensor max() {
    return Op.method(this, "max").tensor();
  }

  /**
   * {@code torch.Tensor.max(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.max.html">PyTorch</a>
   */
  public Tensor max(Tensor other) {
    return Op.method(this, "max").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.maximum(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.maximum.html">PyTorch</a>
   */
  public Tensor maximum(Tensor other) {
    return Op.method(this, "maximum").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.mean(*, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mean.html">PyTorch</a>
   */
  public Tensor mean() {
    return Op.method(this, "mean").tensor();
  }

  /**
   * {@code torch.Tensor.mean(*, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mean.html">PyTorch</a>
   */
  public Tensor mean(Consumer<OpOptions.Mean> options) {
    return Op.method(this, "mean")
        .kws(Conversions.keywords(new OpOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.mean(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mean.html">PyTorch</a>
   */
  public Tensor mean(long dim) {
    return Op.method(this, "mean").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.mean(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mean.html">PyTorch</a>
   */
  public Tensor mean(long @Nullable ... dim) {
    return Op.method(this, "mean").nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.mean(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mean.html">PyTorch</a>
   */
  public Tensor mean(long dim, boolean keepdim) {
    return Op.method(this, "mean").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.mean(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mean.html">PyTorch</a>
   */
  public Tensor mean(long @Nullable [] dim, boolean keepdim) {
    return Op.method(this, "mean").nullable("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.mean(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mean.html">PyTorch</a>
   */
  public Tensor mean(long dim, Consumer<OpOptions.Mean> options) {
    return Op.method(this, "mean")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.mean(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mean.html">PyTorch</a>
   */
  public Tensor mean(long @Nullable [] dim, Consumer<OpOptions.Mean> options) {
    return Op.method(this, "mean")
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.median()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.median.html">PyTorch</a>
   */
  public Tensor median() {
    return Op.method(this, "median").tensor();
  }

  /**
   * {@code torch.Tensor.median(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.median.html">PyTorch</a>
   */
  public ReturnTypes.Median median(long dim) {
    Tensor[] results = Op.method(this, "median").arg("dim", dim).tensors(2);
    return new ReturnTypes.Median(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.median(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.median.html">PyTorch</a>
   */
  public ReturnTypes.Median median(long dim, boolean keepdim) {
    Tensor[] results = Op.method(this, "median").arg("dim", dim).arg("keepdim", keepdim).tensors(2);
    return new ReturnTypes.Median(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.median(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.median.html">PyTorch</a>
   */
  public ReturnTypes.Median median(long dim, Consumer<OpOptions.Median> options) {
    Tensor[] results = Op.method(this, "median")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Median(), options))
        .tensors(2);
    return new ReturnTypes.Median(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.min(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.min.html">PyTorch</a>
   */
  public ReturnTypes.Min min(long dim) {
    Tensor[] results = Op.method(this, "min").arg("dim", dim).tensors(2);
    return new ReturnTypes.Min(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.min(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.min.html">PyTorch</a>
   */
  public ReturnTypes.Min min(long dim, boolean keepdim) {
    Tensor[] results = Op.method(this, "min").arg("dim", dim).arg("keepdim", keepdim).tensors(2);
    return new ReturnTypes.Min(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.min(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.min.html">PyTorch</a>
   */
  public ReturnTypes.Min min(long dim, Consumer<OpOptions.Min> options) {
    Tensor[] results = Op.method(this, "min")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Min(), options))
        .tensors(2);
    return new ReturnTypes.Min(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.min()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.min.html">PyTorch</a>
   */
  public Tensor min() {
    return Op.method(this, "min").tensor();
  }

  /**
   * {@code torch.Tensor.min(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.min.html">PyTorch</a>
   */
  public Tensor min(Tensor other) {
    return Op.method(this, "min").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.minimum(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.minimum.html">PyTorch</a>
   */
  public Tensor minimum(Tensor other) {
    return Op.method(this, "minimum").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.mm(mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mm.html">PyTorch</a>
   */
  public Tensor mm(Tensor mat2) {
    return Op.method(this, "mm").arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.Tensor.mode(dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode() {
    Tensor[] results = Op.method(this, "mode").tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.mode(dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(long dim) {
    Tensor[] results = Op.method(this, "mode").arg("dim", dim).tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.mode(dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(long dim, boolean keepdim) {
    Tensor[] results = Op.method(this, "mode").arg("dim", dim).arg("keepdim", keepdim).tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.mode(dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(Consumer<OpOptions.Mode> options) {
    Tensor[] results = Op.method(this, "mode")
        .kws(Conversions.keywords(new OpOptions.Mode(), options))
        .tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.mode(dim=-1, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mode.html">PyTorch</a>
   */
  public ReturnTypes.Mode mode(long dim, Consumer<OpOptions.Mode> options) {
    Tensor[] results = Op.method(this, "mode")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Mode(), options))
        .tensors(2);
    return new ReturnTypes.Mode(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.moveaxis(source, destination)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.moveaxis.html">PyTorch</a>
   */
  public Tensor moveaxis(long[] source, long[] destination) {
    return Op.method(this, "moveaxis")
        .arg("source", source)
        .arg("destination", destination)
        .tensor();
  }

  /**
   * {@code torch.Tensor.moveaxis(source, destination)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.moveaxis.html">PyTorch</a>
   */
  public Tensor moveaxis(long source, long destination) {
    return Op.method(this, "moveaxis")
        .arg("source", source)
        .arg("destination", destination)
        .tensor();
  }

  /**
   * {@code torch.Tensor.movedim(source, destination)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.movedim.html">PyTorch</a>
   */
  public Tensor movedim(long[] source, long[] destination) {
    return Op.method(this, "movedim")
        .arg("source", source)
        .arg("destination", destination)
        .tensor();
  }

  /**
   * {@code torch.Tensor.movedim(source, destination)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.movedim.html">PyTorch</a>
   */
  public Tensor movedim(long source, long destination) {
    return Op.method(this, "movedim")
        .arg("source", source)
        .arg("destination", destination)
        .tensor();
  }

  /**
   * {@code torch.Tensor.msort()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.msort.html">PyTorch</a>
   */
  public Tensor msort() {
    return Op.method(this, "msort").tensor();
  }

  /**
   * {@code torch.Tensor.mul(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul.html">PyTorch</a>
   */
  public Tensor mul(Tensor other) {
    return Op.method(this, "mul").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.mul(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul.html">PyTorch</a>
   */
  public Tensor mul(long other) {
    return Op.method(this, "mul").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.mul(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul.html">PyTorch</a>
   */
  public Tensor mul(double other) {
    return Op.method(this, "mul").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.mul(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul.html">PyTorch</a>
   */
  public Tensor mul(Complex other) {
    return Op.method(this, "mul").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.mul_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul_.html">PyTorch</a>
   */
  public Tensor mul_(Tensor other) {
    Op.method(this, "mul_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.mul_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul_.html">PyTorch</a>
   */
  public Tensor mul_(long other) {
    Op.method(this, "mul_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.mul_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul_.html">PyTorch</a>
   */
  public Tensor mul_(double other) {
    Op.method(this, "mul_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.mul_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul_.html">PyTorch</a>
   */
  public Tensor mul_(Complex other) {
    Op.method(this, "mul_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.multinomial(num_samples, replacement=False, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multinomial.html">PyTorch</a>
   */
  public Tensor multinomial(long numSamples) {
    return Op.method(this, "multinomial").arg("numSamples", numSamples).tensor();
  }

  /**
   * {@code torch.Tensor.multinomial(num_samples, replacement=False, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multinomial.html">PyTorch</a>
   */
  public Tensor multinomial(long numSamples, boolean replacement) {
    return Op.method(this, "multinomial")
        .arg("numSamples", numSamples)
        .arg("replacement", replacement)
        .tensor();
  }

  /**
   * {@code torch.Tensor.multinomial(num_samples, replacement=False, *, generator=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multinomial.html">PyTorch</a>
   */
  public Tensor multinomial(long numSamples, Consumer<OpOptions.Multinomial> options) {
    return Op.method(this, "multinomial")
        .arg("numSamples", numSamples)
        .kws(Conversions.keywords(new OpOptions.Multinomial(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.multiply(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multiply.html">PyTorch</a>
   */
  public Tensor multiply(Tensor other) {
    return Op.method(this, "multiply").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.multiply(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multiply.html">PyTorch</a>
   */
  public Tensor multiply(long other) {
    return Op.method(this, "multiply").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.multiply(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multiply.html">PyTorch</a>
   */
  public Tensor multiply(double other) {
    return Op.method(this, "multiply").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.multiply_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multiply_.html">PyTorch</a>
   */
  public Tensor multiply_(Tensor other) {
    Op.method(this, "multiply_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.multiply_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multiply_.html">PyTorch</a>
   */
  public Tensor multiply_(long other) {
    Op.method(this, "multiply_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.multiply_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.multiply_.html">PyTorch</a>
   */
  public Tensor multiply_(double other) {
    Op.method(this, "multiply_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.mv(vec)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mv.html">PyTorch</a>
   */
  public Tensor mv(Tensor vec) {
    return Op.method(this, "mv").arg("vec", vec).tensor();
  }

  /**
   * {@code torch.Tensor.mvlgamma(p)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mvlgamma.html">PyTorch</a>
   */
  public Tensor mvlgamma(long p) {
    return Op.method(this, "mvlgamma").arg("p", p).tensor();
  }

  /**
   * {@code torch.Tensor.mvlgamma_(p)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mvlgamma_.html">PyTorch</a>
   */
  public Tensor mvlgamma_(long p) {
    Op.method(this, "mvlgamma_").arg("p", p).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nan_to_num(nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum() {
    return Op.method(this, "nan_to_num").tensor();
  }

  /**
   * {@code torch.Tensor.nan_to_num(nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(double nan) {
    return Op.method(this, "nan_to_num").arg("nan", nan).tensor();
  }

  /**
   * {@code torch.Tensor.nan_to_num(nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(double nan, double posinf) {
    return Op.method(this, "nan_to_num").arg("nan", nan).arg("posinf", posinf).tensor();
  }

  /**
   * {@code torch.Tensor.nan_to_num(nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(double nan, double posinf, double neginf) {
    return Op.method(this, "nan_to_num")
        .arg("nan", nan)
        .arg("posinf", posinf)
        .arg("neginf", neginf)
        .tensor();
  }

  /**
   * {@code torch.Tensor.nan_to_num(nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(Consumer<OpOptions.NanToNum> options) {
    return Op.method(this, "nan_to_num")
        .kws(Conversions.keywords(new OpOptions.NanToNum(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nan_to_num(nan=None, posinf=None, neginf=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num.html">PyTorch</a>
   */
  public Tensor nanToNum(double nan, Consumer<OpOptions.NanToNum> options) {
    return Op.method(this, "nan_to_num")
        .arg("nan", nan)
        .kws(Conversions.keywords(new OpOptions.NanToNum(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nan_to_num_(nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_() {
    Op.method(this, "nan_to_num_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nan_to_num_(nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(double nan) {
    Op.method(this, "nan_to_num_").arg("nan", nan).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nan_to_num_(nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(double nan, double posinf) {
    Op.method(this, "nan_to_num_").arg("nan", nan).arg("posinf", posinf).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nan_to_num_(nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(double nan, double posinf, double neginf) {
    Op.method(this, "nan_to_num_")
        .arg("nan", nan)
        .arg("posinf", posinf)
        .arg("neginf", neginf)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nan_to_num_(nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(Consumer<OpOptions.NanToNum> options) {
    Op.method(this, "nan_to_num_")
        .kws(Conversions.keywords(new OpOptions.NanToNum(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nan_to_num_(nan=None, posinf=None, neginf=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nan_to_num_.html">PyTorch</a>
   */
  public Tensor nanToNum_(double nan, Consumer<OpOptions.NanToNum> options) {
    Op.method(this, "nan_to_num_")
        .arg("nan", nan)
        .kws(Conversions.keywords(new OpOptions.NanToNum(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean() {
    return Op.method(this, "nanmean").tensor();
  }

  /**
   * {@code torch.Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(long dim) {
    return Op.method(this, "nanmean").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(long @Nullable ... dim) {
    return Op.method(this, "nanmean").nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(long dim, boolean keepdim) {
    return Op.method(this, "nanmean").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(long @Nullable [] dim, boolean keepdim) {
    return Op.method(this, "nanmean").nullable("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(Consumer<OpOptions.Nanmean> options) {
    return Op.method(this, "nanmean")
        .kws(Conversions.keywords(new OpOptions.Nanmean(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(long dim, Consumer<OpOptions.Nanmean> options) {
    return Op.method(this, "nanmean")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanmean(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmean.html">PyTorch</a>
   */
  public Tensor nanmean(long @Nullable [] dim, Consumer<OpOptions.Nanmean> options) {
    return Op.method(this, "nanmean")
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanmean(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nanmedian()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmedian.html">PyTorch</a>
   */
  public Tensor nanmedian() {
    return Op.method(this, "nanmedian").tensor();
  }

  /**
   * {@code torch.Tensor.nanmedian(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmedian.html">PyTorch</a>
   */
  public ReturnTypes.Nanmedian nanmedian(long dim) {
    Tensor[] results = Op.method(this, "nanmedian").arg("dim", dim).tensors(2);
    return new ReturnTypes.Nanmedian(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.nanmedian(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmedian.html">PyTorch</a>
   */
  public ReturnTypes.Nanmedian nanmedian(long dim, boolean keepdim) {
    Tensor[] results = Op.method(this, "nanmedian")
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensors(2);
    return new ReturnTypes.Nanmedian(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.nanmedian(dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanmedian.html">PyTorch</a>
   */
  public ReturnTypes.Nanmedian nanmedian(long dim, Consumer<OpOptions.Nanmedian> options) {
    Tensor[] results = Op.method(this, "nanmedian")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanmedian(), options))
        .tensors(2);
    return new ReturnTypes.Nanmedian(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor q) {
    return Op.method(this, "nanquantile").arg("q", q).tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor q, long dim) {
    return Op.method(this, "nanquantile").arg("q", q).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor q, long dim, boolean keepdim) {
    return Op.method(this, "nanquantile")
        .arg("q", q)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor q, Consumer<OpOptions.Nanquantile> options) {
    return Op.method(this, "nanquantile")
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.Nanquantile(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(Tensor q, long dim, Consumer<OpOptions.Nanquantile> options) {
    return Op.method(this, "nanquantile")
        .arg("q", q)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanquantile(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(double q) {
    return Op.method(this, "nanquantile").arg("q", q).tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(double q, long dim) {
    return Op.method(this, "nanquantile").arg("q", q).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(double q, long dim, boolean keepdim) {
    return Op.method(this, "nanquantile")
        .arg("q", q)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(double q, Consumer<OpOptions.Nanquantile> options) {
    return Op.method(this, "nanquantile")
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.Nanquantile(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nanquantile.html">PyTorch</a>
   */
  public Tensor nanquantile(double q, long dim, Consumer<OpOptions.Nanquantile> options) {
    return Op.method(this, "nanquantile")
        .arg("q", q)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nanquantile(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nansum(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nansum.html">PyTorch</a>
   */
  public Tensor nansum() {
    return Op.method(this, "nansum").tensor();
  }

  /**
   * {@code torch.Tensor.nansum(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nansum.html">PyTorch</a>
   */
  public Tensor nansum(long dim) {
    return Op.method(this, "nansum").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.nansum(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nansum.html">PyTorch</a>
   */
  public Tensor nansum(long @Nullable ... dim) {
    return Op.method(this, "nansum").nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.nansum(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nansum.html">PyTorch</a>
   */
  public Tensor nansum(long dim, boolean keepdim) {
    return Op.method(this, "nansum").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.nansum(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nansum.html">PyTorch</a>
   */
  public Tensor nansum(long @Nullable [] dim, boolean keepdim) {
    return Op.method(this, "nansum").nullable("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.nansum(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nansum.html">PyTorch</a>
   */
  public Tensor nansum(Consumer<OpOptions.Nansum> options) {
    return Op.method(this, "nansum")
        .kws(Conversions.keywords(new OpOptions.Nansum(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nansum(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nansum.html">PyTorch</a>
   */
  public Tensor nansum(long dim, Consumer<OpOptions.Nansum> options) {
    return Op.method(this, "nansum")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nansum(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nansum(dim=None, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nansum.html">PyTorch</a>
   */
  public Tensor nansum(long @Nullable [] dim, Consumer<OpOptions.Nansum> options) {
    return Op.method(this, "nansum")
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Nansum(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.narrow(dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.narrow.html">PyTorch</a>
   */
  public Tensor narrow(long dim, long start, long length) {
    return Op.method(this, "narrow")
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.Tensor.narrow(dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.narrow.html">PyTorch</a>
   */
  public Tensor narrow(long dim, Tensor start, long length) {
    return Op.method(this, "narrow")
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.Tensor.narrow_copy(dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.narrow_copy.html">PyTorch</a>
   */
  public Tensor narrowCopy(long dim, long start, long length) {
    return Op.method(this, "narrow_copy")
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.Tensor.nbytes}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public long nbytes() {
    return Op.attribute(this, "nbytes").asLong();
  }

  /**
   * {@code torch.Tensor.ndim}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public long ndim() {
    return KnownShapes.dim(this, Op.attribute(this, "ndim"));
  }

  /**
   * {@code torch.Tensor.ndimension()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ndimension.html">PyTorch</a>
   */
  public long ndimension() {
    return KnownShapes.dim(this, Op.method(this, "ndimension"));
  }

  /**
   * {@code torch.Tensor.ne(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne.html">PyTorch</a>
   */
  public Tensor ne(long other) {
    return Op.method(this, "ne").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ne(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne.html">PyTorch</a>
   */
  public Tensor ne(double other) {
    return Op.method(this, "ne").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ne(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne.html">PyTorch</a>
   */
  public Tensor ne(boolean other) {
    return Op.method(this, "ne").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ne(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne.html">PyTorch</a>
   */
  public Tensor ne(Complex other) {
    return Op.method(this, "ne").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ne(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne.html">PyTorch</a>
   */
  public Tensor ne(Tensor other) {
    return Op.method(this, "ne").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.ne_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne_.html">PyTorch</a>
   */
  public Tensor ne_(long other) {
    Op.method(this, "ne_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ne_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne_.html">PyTorch</a>
   */
  public Tensor ne_(double other) {
    Op.method(this, "ne_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ne_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne_.html">PyTorch</a>
   */
  public Tensor ne_(boolean other) {
    Op.method(this, "ne_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ne_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne_.html">PyTorch</a>
   */
  public Tensor ne_(Complex other) {
    Op.method(this, "ne_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ne_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ne_.html">PyTorch</a>
   */
  public Tensor ne_(Tensor other) {
    Op.method(this, "ne_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.neg()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.neg.html">PyTorch</a>
   */
  public Tensor neg() {
    return Op.method(this, "neg").tensor();
  }

  /**
   * {@code torch.Tensor.neg_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.neg_.html">PyTorch</a>
   */
  public Tensor neg_() {
    Op.method(this, "neg_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.negative()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.negative.html">PyTorch</a>
   */
  public Tensor negative() {
    return Op.method(this, "negative").tensor();
  }

  /**
   * {@code torch.Tensor.negative_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.negative_.html">PyTorch</a>
   */
  public Tensor negative_() {
    Op.method(this, "negative_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nelement()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nelement.html">PyTorch</a>
   */
  public long nelement() {
    return Op.method(this, "nelement").asLong();
  }

  /**
   * {@code torch.Tensor.new_empty(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty.html">PyTorch</a>
   */
  public Tensor newEmpty(long... size) {
    return Op.method(this, "new_empty").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.new_empty(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty.html">PyTorch</a>
   */
  public Tensor newEmpty(long[] size, Consumer<OpOptions.NewEmpty> options) {
    return Op.method(this, "new_empty")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewEmpty(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_empty(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty.html">PyTorch</a>
   */
  public Tensor newEmpty(long size, Consumer<OpOptions.NewEmpty> options) {
    return Op.method(this, "new_empty")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewEmpty(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_empty(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty.html">PyTorch</a>
   */
  public Tensor newEmpty(long size0, long size1, Consumer<OpOptions.NewEmpty> options) {
    return Op.method(this, "new_empty")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.NewEmpty(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_empty(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty.html">PyTorch</a>
   */
  public Tensor newEmpty(
      long size0, long size1, long size2, Consumer<OpOptions.NewEmpty> options) {
    return Op.method(this, "new_empty")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.NewEmpty(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_empty(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty.html">PyTorch</a>
   */
  public Tensor newEmpty(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.NewEmpty> options) {
    return Op.method(this, "new_empty")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.NewEmpty(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_empty_strided(size, stride, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty_strided.html">PyTorch</a>
   */
  public Tensor newEmptyStrided(long[] size, long[] stride) {
    return Op.method(this, "new_empty_strided").arg("size", size).arg("stride", stride).tensor();
  }

  /**
   * {@code torch.Tensor.new_empty_strided(size, stride, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty_strided.html">PyTorch</a>
   */
  public Tensor newEmptyStrided(
      long[] size, long[] stride, Consumer<OpOptions.NewEmptyStrided> options) {
    return Op.method(this, "new_empty_strided")
        .arg("size", size)
        .arg("stride", stride)
        .kws(Conversions.keywords(new OpOptions.NewEmptyStrided(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(long[] size, long fillValue) {
    return Op.method(this, "new_full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(long[] size, double fillValue) {
    return Op.method(this, "new_full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(long[] size, boolean fillValue) {
    return Op.method(this, "new_full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(long[] size, Complex fillValue) {
    return Op.method(this, "new_full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(long[] size, long fillValue, Consumer<OpOptions.NewFull> options) {
    return Op.method(this, "new_full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.NewFull(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(long[] size, double fillValue, Consumer<OpOptions.NewFull> options) {
    return Op.method(this, "new_full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.NewFull(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(long[] size, boolean fillValue, Consumer<OpOptions.NewFull> options) {
    return Op.method(this, "new_full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.NewFull(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(long[] size, Complex fillValue, Consumer<OpOptions.NewFull> options) {
    return Op.method(this, "new_full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.NewFull(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_ones.html">PyTorch</a>
   */
  public Tensor newOnes(long... size) {
    return Op.method(this, "new_ones").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.new_ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_ones.html">PyTorch</a>
   */
  public Tensor newOnes(long[] size, Consumer<OpOptions.NewOnes> options) {
    return Op.method(this, "new_ones")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewOnes(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_ones.html">PyTorch</a>
   */
  public Tensor newOnes(long size, Consumer<OpOptions.NewOnes> options) {
    return Op.method(this, "new_ones")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewOnes(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_ones.html">PyTorch</a>
   */
  public Tensor newOnes(long size0, long size1, Consumer<OpOptions.NewOnes> options) {
    return Op.method(this, "new_ones")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.NewOnes(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_ones.html">PyTorch</a>
   */
  public Tensor newOnes(long size0, long size1, long size2, Consumer<OpOptions.NewOnes> options) {
    return Op.method(this, "new_ones")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.NewOnes(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_ones.html">PyTorch</a>
   */
  public Tensor newOnes(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.NewOnes> options) {
    return Op.method(this, "new_ones")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.NewOnes(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_zeros(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_zeros.html">PyTorch</a>
   */
  public Tensor newZeros(long... size) {
    return Op.method(this, "new_zeros").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.new_zeros(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_zeros.html">PyTorch</a>
   */
  public Tensor newZeros(long[] size, Consumer<OpOptions.NewZeros> options) {
    return Op.method(this, "new_zeros")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewZeros(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_zeros(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_zeros.html">PyTorch</a>
   */
  public Tensor newZeros(long size, Consumer<OpOptions.NewZeros> options) {
    return Op.method(this, "new_zeros")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewZeros(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_zeros(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_zeros.html">PyTorch</a>
   */
  public Tensor newZeros(long size0, long size1, Consumer<OpOptions.NewZeros> options) {
    return Op.method(this, "new_zeros")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.NewZeros(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_zeros(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_zeros.html">PyTorch</a>
   */
  public Tensor newZeros(
      long size0, long size1, long size2, Consumer<OpOptions.NewZeros> options) {
    return Op.method(this, "new_zeros")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.NewZeros(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_zeros(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_zeros.html">PyTorch</a>
   */
  public Tensor newZeros(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.NewZeros> options) {
    return Op.method(this, "new_zeros")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.NewZeros(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.nextafter(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nextafter.html">PyTorch</a>
   */
  public Tensor nextafter(Tensor other) {
    return Op.method(this, "nextafter").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.nextafter_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nextafter_.html">PyTorch</a>
   */
  public Tensor nextafter_(Tensor other) {
    Op.method(this, "nextafter_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.nonzero()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nonzero.html">PyTorch</a>
   */
  public Tensor nonzero() {
    return Op.method(this, "nonzero").tensor();
  }

  /**
   * {@code torch.Tensor.nonzero(as_tuple=True)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nonzero.html">PyTorch</a>
   */
  public List<Tensor> nonzeroAsTuple() {
    return Op.method(this, "nonzero").kw("as_tuple", true).tensorList();
  }

  /**
   * {@code torch.Tensor.nonzero_static(*, size, fill_value=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nonzero_static.html">PyTorch</a>
   */
  public Tensor nonzeroStatic(long size) {
    return Op.method(this, "nonzero_static").requiredKw("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.nonzero_static(*, size, fill_value=-1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.nonzero_static.html">PyTorch</a>
   */
  public Tensor nonzeroStatic(long size, Consumer<OpOptions.NonzeroStatic> options) {
    return Op.method(this, "nonzero_static")
        .requiredKw("size", size)
        .kws(Conversions.keywords(new OpOptions.NonzeroStatic(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm() {
    return Op.method(this, "norm").tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(long p) {
    return Op.method(this, "norm").arg("p", p).tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(double p) {
    return Op.method(this, "norm").arg("p", p).tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(long p, long dim) {
    return Op.method(this, "norm").arg("p", p).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(long p, long @Nullable [] dim) {
    return Op.method(this, "norm").arg("p", p).nullable("dim", Conversions.tuple(dim)).tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(double p, long dim) {
    return Op.method(this, "norm").arg("p", p).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(double p, long @Nullable [] dim) {
    return Op.method(this, "norm").arg("p", p).nullable("dim", Conversions.tuple(dim)).tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(long p, long dim, boolean keepdim) {
    return Op.method(this, "norm").arg("p", p).arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(long p, long @Nullable [] dim, boolean keepdim) {
    return Op.method(this, "norm")
        .arg("p", p)
        .nullable("dim", Conversions.tuple(dim))
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(double p, long dim, boolean keepdim) {
    return Op.method(this, "norm").arg("p", p).arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(double p, long @Nullable [] dim, boolean keepdim) {
    return Op.method(this, "norm")
        .arg("p", p)
        .nullable("dim", Conversions.tuple(dim))
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(Consumer<OpOptions.Norm> options) {
    return Op.method(this, "norm")
        .kws(Conversions.keywords(new OpOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(long p, Consumer<OpOptions.Norm> options) {
    return Op.method(this, "norm")
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.norm(p='fro', dim=None, keepdim=False, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.norm.html">PyTorch</a>
   */
  public Tensor norm(double p, Consumer<OpOptions.Norm> options) {
    return Op.method(this, "norm")
        .arg("p", p)
        .kws(Conversions.keywords(new OpOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.normal_(mean=0, std=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.normal_.html">PyTorch</a>
   */
  public Tensor normal_() {
    Op.method(this, "normal_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.normal_(mean=0, std=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.normal_.html">PyTorch</a>
   */
  public Tensor normal_(double mean) {
    Op.method(this, "normal_").arg("mean", mean).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.normal_(mean=0, std=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.normal_.html">PyTorch</a>
   */
  public Tensor normal_(double mean, double std) {
    Op.method(this, "normal_").arg("mean", mean).arg("std", std).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.normal_(mean=0, std=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.normal_.html">PyTorch</a>
   */
  public Tensor normal_(Consumer<OpOptions.Normal> options) {
    Op.method(this, "normal_").kws(Conversions.keywords(new OpOptions.Normal(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.normal_(mean=0, std=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.normal_.html">PyTorch</a>
   */
  public Tensor normal_(double mean, Consumer<OpOptions.Normal> options) {
    Op.method(this, "normal_")
        .arg("mean", mean)
        .kws(Conversions.keywords(new OpOptions.Normal(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.not_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.not_equal.html">PyTorch</a>
   */
  public Tensor notEqual(long other) {
    return Op.method(this, "not_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.not_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.not_equal.html">PyTorch</a>
   */
  public Tensor notEqual(double other) {
    return Op.method(this, "not_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.not_equal(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.not_equal.html">PyTorch</a>
   */
  public Tensor notEqual(Tensor other) {
    return Op.method(this, "not_equal").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.not_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.not_equal_.html">PyTorch</a>
   */
  public Tensor notEqual_(long other) {
    Op.method(this, "not_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.not_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.not_equal_.html">PyTorch</a>
   */
  public Tensor notEqual_(double other) {
    Op.method(this, "not_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.not_equal_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.not_equal_.html">PyTorch</a>
   */
  public Tensor notEqual_(Tensor other) {
    Op.method(this, "not_equal_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.numel()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.numel.html">PyTorch</a>
   */
  public long numel() {
    return KnownShapes.numel(this, Op.method(this, "numel"));
  }

  /**
   * {@code torch.Tensor.orgqr(input2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.orgqr.html">PyTorch</a>
   */
  public Tensor orgqr(Tensor input2) {
    return Op.method(this, "orgqr").arg("input2", input2).tensor();
  }

  /**
   * {@code torch.Tensor.ormqr(input2, input3, left=True, transpose=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ormqr.html">PyTorch</a>
   */
  public Tensor ormqr(Tensor input2, Tensor input3) {
    return Op.method(this, "ormqr").arg("input2", input2).arg("input3", input3).tensor();
  }

  /**
   * {@code torch.Tensor.ormqr(input2, input3, left=True, transpose=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ormqr.html">PyTorch</a>
   */
  public Tensor ormqr(Tensor input2, Tensor input3, boolean left) {
    return Op.method(this, "ormqr")
        .arg("input2", input2)
        .arg("input3", input3)
        .arg("left", left)
        .tensor();
  }

  /**
   * {@code torch.Tensor.ormqr(input2, input3, left=True, transpose=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ormqr.html">PyTorch</a>
   */
  public Tensor ormqr(Tensor input2, Tensor input3, boolean left, boolean transpose) {
    return Op.method(this, "ormqr")
        .arg("input2", input2)
        .arg("input3", input3)
        .arg("left", left)
        .arg("transpose", transpose)
        .tensor();
  }

  /**
   * {@code torch.Tensor.ormqr(input2, input3, left=True, transpose=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ormqr.html">PyTorch</a>
   */
  public Tensor ormqr(Tensor input2, Tensor input3, Consumer<OpOptions.Ormqr> options) {
    return Op.method(this, "ormqr")
        .arg("input2", input2)
        .arg("input3", input3)
        .kws(Conversions.keywords(new OpOptions.Ormqr(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.outer(vec2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.outer.html">PyTorch</a>
   */
  public Tensor outer(Tensor vec2) {
    return Op.method(this, "outer").arg("vec2", vec2).tensor();
  }

  /**
   * {@code torch.Tensor.output_nr}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public long outputNr() {
    return Op.attribute(this, "output_nr").asLong();
  }

  /**
   * {@code torch.Tensor.permute(dims)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.permute.html">PyTorch</a>
   */
  public Tensor permute(long... dims) {
    return Op.method(this, "permute").arg("dims", dims).tensor();
  }

  /**
   * {@code torch.Tensor.pin_memory(device=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pin_memory.html">PyTorch</a>
   */
  public Tensor pinMemory() {
    return Op.method(this, "pin_memory").tensor();
  }

  /**
   * {@code torch.Tensor.pin_memory(device=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pin_memory.html">PyTorch</a>
   */
  public Tensor pinMemory(@Nullable Device device) {
    return Op.method(this, "pin_memory").nullable("device", device).tensor();
  }

  /**
   * {@code torch.Tensor.pin_memory(device=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pin_memory.html">PyTorch</a>
   */
  public Tensor pinMemory(@Nullable String device) {
    return Op.method(this, "pin_memory").nullable("device", device).tensor();
  }

  /**
   * {@code torch.Tensor.pin_memory(device=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pin_memory.html">PyTorch</a>
   */
  public Tensor pinMemory(Consumer<OpOptions.PinMemory> options) {
    return Op.method(this, "pin_memory")
        .kws(Conversions.keywords(new OpOptions.PinMemory(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.pinverse(rcond=1e-15)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pinverse.html">PyTorch</a>
   */
  public Tensor pinverse() {
    return Op.method(this, "pinverse").tensor();
  }

  /**
   * {@code torch.Tensor.pinverse(rcond=1e-15)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pinverse.html">PyTorch</a>
   */
  public Tensor pinverse(double rcond) {
    return Op.method(this, "pinverse").arg("rcond", rcond).tensor();
  }

  /**
   * {@code torch.Tensor.pinverse(rcond=1e-15)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pinverse.html">PyTorch</a>
   */
  public Tensor pinverse(Consumer<OpOptions.Pinverse> options) {
    return Op.method(this, "pinverse")
        .kws(Conversions.keywords(new OpOptions.Pinverse(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.polygamma(n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.polygamma.html">PyTorch</a>
   */
  public Tensor polygamma(long n) {
    return Op.method(this, "polygamma").arg("n", n).tensor();
  }

  /**
   * {@code torch.Tensor.polygamma_(n)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.polygamma_.html">PyTorch</a>
   */
  public Tensor polygamma_(long n) {
    Op.method(this, "polygamma_").arg("n", n).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.positive()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.positive.html">PyTorch</a>
   */
  public Tensor positive() {
    return Op.method(this, "positive").tensor();
  }

  /**
   * {@code torch.Tensor.pow(exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pow.html">PyTorch</a>
   */
  public Tensor pow(Tensor exponent) {
    return Op.method(this, "pow").arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.Tensor.pow(exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pow.html">PyTorch</a>
   */
  public Tensor pow(long exponent) {
    return Op.method(this, "pow").arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.Tensor.pow(exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pow.html">PyTorch</a>
   */
  public Tensor pow(double exponent) {
    return Op.method(this, "pow").arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.Tensor.pow(exponent)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pow.html">PyTorch</a>
   */
  public Tensor pow(Complex exponent) {
    return Op.method(this, "pow").arg("exponent", exponent).tensor();
  }

  /**
   * {@code torch.Tensor.pow_(exponent)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pow_.html">PyTorch</a>
   */
  public Tensor pow_(long exponent) {
    Op.method(this, "pow_").arg("exponent", exponent).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.pow_(exponent)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pow_.html">PyTorch</a>
   */
  public Tensor pow_(double exponent) {
    Op.method(this, "pow_").arg("exponent", exponent).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.pow_(exponent)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pow_.html">PyTorch</a>
   */
  public Tensor pow_(Complex exponent) {
    Op.method(this, "pow_").arg("exponent", exponent).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.pow_(exponent)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.pow_.html">PyTorch</a>
   */
  public Tensor pow_(Tensor exponent) {
    Op.method(this, "pow_").arg("exponent", exponent).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.prelu(weight)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor prelu(Tensor weight) {
    return Op.method(this, "prelu").arg("weight", weight).tensor();
  }

  /**
   * {@code torch.Tensor.prod(*, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.prod.html">PyTorch</a>
   */
  public Tensor prod() {
    return Op.method(this, "prod").tensor();
  }

  /**
   * {@code torch.Tensor.prod(*, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.prod.html">PyTorch</a>
   */
  public Tensor prod(Consumer<OpOptions.Prod> options) {
    return Op.method(this, "prod")
        .kws(Conversions.keywords(new OpOptions.Prod(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.prod(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.prod.html">PyTorch</a>
   */
  public Tensor prod(long dim) {
    return Op.method(this, "prod").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.prod(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.prod.html">PyTorch</a>
   */
  public Tensor prod(long dim, boolean keepdim) {
    return Op.method(this, "prod").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.prod(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.prod.html">PyTorch</a>
   */
  public Tensor prod(long dim, Consumer<OpOptions.Prod> options) {
    return Op.method(this, "prod")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Prod(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.put(index, source, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.put.html">PyTorch</a>
   */
  public Tensor put(Tensor index, Tensor source) {
    return Op.method(this, "put").arg("index", index).arg("source", source).tensor();
  }

  /**
   * {@code torch.Tensor.put(index, source, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.put.html">PyTorch</a>
   */
  public Tensor put(Tensor index, Tensor source, boolean accumulate) {
    return Op.method(this, "put")
        .arg("index", index)
        .arg("source", source)
        .arg("accumulate", accumulate)
        .tensor();
  }

  /**
   * {@code torch.Tensor.put(index, source, accumulate=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.put.html">PyTorch</a>
   */
  public Tensor put(Tensor index, Tensor source, Consumer<OpOptions.Put> options) {
    return Op.method(this, "put")
        .arg("index", index)
        .arg("source", source)
        .kws(Conversions.keywords(new OpOptions.Put(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.put_(index, source, accumulate=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.put_.html">PyTorch</a>
   */
  public Tensor put_(Tensor index, Tensor source) {
    Op.method(this, "put_").arg("index", index).arg("source", source).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.put_(index, source, accumulate=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.put_.html">PyTorch</a>
   */
  public Tensor put_(Tensor index, Tensor source, boolean accumulate) {
    Op.method(this, "put_")
        .arg("index", index)
        .arg("source", source)
        .arg("accumulate", accumulate)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.put_(index, source, accumulate=False)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.put_.html">PyTorch</a>
   */
  public Tensor put_(Tensor index, Tensor source, Consumer<OpOptions.Put> options) {
    Op.method(this, "put_")
        .arg("index", index)
        .arg("source", source)
        .kws(Conversions.keywords(new OpOptions.Put(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.q_per_channel_axis()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.q_per_channel_axis.html">PyTorch</a>
   */
  public long qPerChannelAxis() {
    return Op.method(this, "q_per_channel_axis").asLong();
  }

  /**
   * {@code torch.Tensor.q_per_channel_scales()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.q_per_channel_scales.html">PyTorch</a>
   */
  public Tensor qPerChannelScales() {
    return Op.method(this, "q_per_channel_scales").tensor();
  }

  /**
   * {@code torch.Tensor.q_per_channel_zero_points()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.q_per_channel_zero_points.html">PyTorch</a>
   */
  public Tensor qPerChannelZeroPoints() {
    return Op.method(this, "q_per_channel_zero_points").tensor();
  }

  /**
   * {@code torch.Tensor.q_scale()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.q_scale.html">PyTorch</a>
   */
  public double qScale() {
    return Op.method(this, "q_scale").asDouble();
  }

  /**
   * {@code torch.Tensor.q_zero_point()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.q_zero_point.html">PyTorch</a>
   */
  public long qZeroPoint() {
    return Op.method(this, "q_zero_point").asLong();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor q) {
    return Op.method(this, "quantile").arg("q", q).tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor q, long dim) {
    return Op.method(this, "quantile").arg("q", q).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor q, long dim, boolean keepdim) {
    return Op.method(this, "quantile").arg("q", q).arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor q, Consumer<OpOptions.Quantile> options) {
    return Op.method(this, "quantile")
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.Quantile(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(Tensor q, long dim, Consumer<OpOptions.Quantile> options) {
    return Op.method(this, "quantile")
        .arg("q", q)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Quantile(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(double q) {
    return Op.method(this, "quantile").arg("q", q).tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(double q, long dim) {
    return Op.method(this, "quantile").arg("q", q).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(double q, long dim, boolean keepdim) {
    return Op.method(this, "quantile").arg("q", q).arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(double q, Consumer<OpOptions.Quantile> options) {
    return Op.method(this, "quantile")
        .arg("q", q)
        .kws(Conversions.keywords(new OpOptions.Quantile(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.quantile.html">PyTorch</a>
   */
  public Tensor quantile(double q, long dim, Consumer<OpOptions.Quantile> options) {
    return Op.method(this, "quantile")
        .arg("q", q)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Quantile(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.rad2deg()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rad2deg.html">PyTorch</a>
   */
  public Tensor rad2deg() {
    return Op.method(this, "rad2deg").tensor();
  }

  /**
   * {@code torch.Tensor.rad2deg_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rad2deg_.html">PyTorch</a>
   */
  public Tensor rad2deg_() {
    Op.method(this, "rad2deg_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.random_(from, to, *, generator=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.random_.html">PyTorch</a>
   */
  public Tensor random_(long from, long to) {
    Op.method(this, "random_").arg("from", from).arg("to", to).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.random_(from, to, *, generator=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.random_.html">PyTorch</a>
   */
  public Tensor random_(long from, long to, Consumer<OpOptions.Random> options) {
    Op.method(this, "random_")
        .arg("from", from)
        .arg("to", to)
        .kws(Conversions.keywords(new OpOptions.Random(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.random_(to, *, generator=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.random_.html">PyTorch</a>
   */
  public Tensor random_(long to) {
    Op.method(this, "random_").arg("to", to).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.random_(to, *, generator=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.random_.html">PyTorch</a>
   */
  public Tensor random_(long to, Consumer<OpOptions.Random> options) {
    Op.method(this, "random_")
        .arg("to", to)
        .kws(Conversions.keywords(new OpOptions.Random(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.random_(*, generator=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.random_.html">PyTorch</a>
   */
  public Tensor random_() {
    Op.method(this, "random_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.random_(*, generator=None)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.random_.html">PyTorch</a>
   */
  public Tensor random_(Consumer<OpOptions.Random> options) {
    Op.method(this, "random_").kws(Conversions.keywords(new OpOptions.Random(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.ravel()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ravel.html">PyTorch</a>
   */
  public Tensor ravel() {
    return Op.method(this, "ravel").tensor();
  }

  /**
   * {@code torch.Tensor.real}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor real() {
    return Op.attribute(this, "real").tensor();
  }

  /**
   * {@code torch.Tensor.reciprocal()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.reciprocal.html">PyTorch</a>
   */
  public Tensor reciprocal() {
    return Op.method(this, "reciprocal").tensor();
  }

  /**
   * {@code torch.Tensor.reciprocal_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.reciprocal_.html">PyTorch</a>
   */
  public Tensor reciprocal_() {
    Op.method(this, "reciprocal_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.relu()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor relu() {
    return Op.method(this, "relu").tensor();
  }

  /**
   * {@code torch.Tensor.relu_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor relu_() {
    Op.method(this, "relu_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.remainder(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.remainder.html">PyTorch</a>
   */
  public Tensor remainder(long other) {
    return Op.method(this, "remainder").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.remainder(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.remainder.html">PyTorch</a>
   */
  public Tensor remainder(double other) {
    return Op.method(this, "remainder").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.remainder(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.remainder.html">PyTorch</a>
   */
  public Tensor remainder(Tensor other) {
    return Op.method(this, "remainder").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.remainder_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.remainder_.html">PyTorch</a>
   */
  public Tensor remainder_(long other) {
    Op.method(this, "remainder_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.remainder_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.remainder_.html">PyTorch</a>
   */
  public Tensor remainder_(double other) {
    Op.method(this, "remainder_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.remainder_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.remainder_.html">PyTorch</a>
   */
  public Tensor remainder_(Tensor other) {
    Op.method(this, "remainder_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.renorm(p, dim, maxnorm)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.renorm.html">PyTorch</a>
   */
  public Tensor renorm(long p, long dim, long maxnorm) {
    return Op.method(this, "renorm").arg("p", p).arg("dim", dim).arg("maxnorm", maxnorm).tensor();
  }

  /**
   * {@code torch.Tensor.renorm(p, dim, maxnorm)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.renorm.html">PyTorch</a>
   */
  public Tensor renorm(double p, long dim, double maxnorm) {
    return Op.method(this, "renorm").arg("p", p).arg("dim", dim).arg("maxnorm", maxnorm).tensor();
  }

  /**
   * {@code torch.Tensor.renorm_(p, dim, maxnorm)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.renorm_.html">PyTorch</a>
   */
  public Tensor renorm_(long p, long dim, long maxnorm) {
    Op.method(this, "renorm_").arg("p", p).arg("dim", dim).arg("maxnorm", maxnorm).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.renorm_(p, dim, maxnorm)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.renorm_.html">PyTorch</a>
   */
  public Tensor renorm_(double p, long dim, double maxnorm) {
    Op.method(this, "renorm_").arg("p", p).arg("dim", dim).arg("maxnorm", maxnorm).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.repeat(repeats)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat.html">PyTorch</a>
   */
  public Tensor repeat(long... repeats) {
    return Op.method(this, "repeat").arg("repeats", repeats).tensor();
  }

  /**
   * {@code torch.Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor repeats) {
    return Op.method(this, "repeat_interleave").arg("repeats", repeats).tensor();
  }

  /**
   * {@code torch.Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor repeats, long dim) {
    return Op.method(this, "repeat_interleave").arg("repeats", repeats).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(Tensor repeats, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.method(this, "repeat_interleave")
        .arg("repeats", repeats)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(
      Tensor repeats, long dim, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.method(this, "repeat_interleave")
        .arg("repeats", repeats)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(long repeats) {
    return Op.method(this, "repeat_interleave").arg("repeats", repeats).tensor();
  }

  /**
   * {@code torch.Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(long repeats, long dim) {
    return Op.method(this, "repeat_interleave").arg("repeats", repeats).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(long repeats, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.method(this, "repeat_interleave")
        .arg("repeats", repeats)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat_interleave.html">PyTorch</a>
   */
  public Tensor repeatInterleave(
      long repeats, long dim, Consumer<OpOptions.RepeatInterleave> options) {
    return Op.method(this, "repeat_interleave")
        .arg("repeats", repeats)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.RepeatInterleave(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.reshape(shape)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.reshape.html">PyTorch</a>
   */
  public Tensor reshape(long... shape) {
    return Op.method(this, "reshape").arg("shape", shape).tensor();
  }

  /**
   * {@code torch.Tensor.reshape_as(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.reshape_as.html">PyTorch</a>
   */
  public Tensor reshapeAs(Tensor other) {
    return Op.method(this, "reshape_as").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.resize_(size, *, memory_format=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resize_.html">PyTorch</a>
   */
  public Tensor resize_(long... size) {
    Op.method(this, "resize_").arg("size", size).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resize_(size, *, memory_format=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resize_.html">PyTorch</a>
   */
  public Tensor resize_(long[] size, Consumer<OpOptions.Resize> options) {
    Op.method(this, "resize_")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Resize(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resize_(size, *, memory_format=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resize_.html">PyTorch</a>
   */
  public Tensor resize_(long size, Consumer<OpOptions.Resize> options) {
    Op.method(this, "resize_")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Resize(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resize_(size, *, memory_format=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resize_.html">PyTorch</a>
   */
  public Tensor resize_(long size0, long size1, Consumer<OpOptions.Resize> options) {
    Op.method(this, "resize_")
        .arg("size0", size0)
        .arg("size1", size1)
        .kws(Conversions.keywords(new OpOptions.Resize(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resize_(size, *, memory_format=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resize_.html">PyTorch</a>
   */
  public Tensor resize_(long size0, long size1, long size2, Consumer<OpOptions.Resize> options) {
    Op.method(this, "resize_")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .kws(Conversions.keywords(new OpOptions.Resize(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resize_(size, *, memory_format=None)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resize_.html">PyTorch</a>
   */
  public Tensor resize_(
      long size0, long size1, long size2, long size3, Consumer<OpOptions.Resize> options) {
    Op.method(this, "resize_")
        .arg("size0", size0)
        .arg("size1", size1)
        .arg("size2", size2)
        .arg("size3", size3)
        .kws(Conversions.keywords(new OpOptions.Resize(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resize_as_(the_template, *, memory_format=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resize_as_.html">PyTorch</a>
   */
  public Tensor resizeAs_(Tensor theTemplate) {
    Op.method(this, "resize_as_").arg("theTemplate", theTemplate).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resize_as_(the_template, *, memory_format=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resize_as_.html">PyTorch</a>
   */
  public Tensor resizeAs_(Tensor theTemplate, Consumer<OpOptions.ResizeAs> options) {
    Op.method(this, "resize_as_")
        .arg("theTemplate", theTemplate)
        .kws(Conversions.keywords(new OpOptions.ResizeAs(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resize_as_sparse_(the_template)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor resizeAsSparse_(Tensor theTemplate) {
    Op.method(this, "resize_as_sparse_").arg("theTemplate", theTemplate).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.resolve_conj()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resolve_conj.html">PyTorch</a>
   */
  public Tensor resolveConj() {
    return Op.method(this, "resolve_conj").tensor();
  }

  /**
   * {@code torch.Tensor.resolve_neg()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.resolve_neg.html">PyTorch</a>
   */
  public Tensor resolveNeg() {
    return Op.method(this, "resolve_neg").tensor();
  }

  /**
   * {@code torch.Tensor.retain_grad()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.retain_grad.html">PyTorch</a>
   */
  public void retainGrad() {
    Op.method(this, "retain_grad").run();
  }

  /**
   * {@code torch.Tensor.retains_grad}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public boolean retainsGrad() {
    return Op.attribute(this, "retains_grad").asBoolean();
  }

  /**
   * {@code torch.Tensor.roll(shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.roll.html">PyTorch</a>
   */
  public Tensor roll(long shifts) {
    return Op.method(this, "roll").arg("shifts", shifts).tensor();
  }

  /**
   * {@code torch.Tensor.roll(shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.roll.html">PyTorch</a>
   */
  public Tensor roll(long[] shifts) {
    return Op.method(this, "roll").arg("shifts", shifts).tensor();
  }

  /**
   * {@code torch.Tensor.roll(shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.roll.html">PyTorch</a>
   */
  public Tensor roll(long shifts, long dims) {
    return Op.method(this, "roll").arg("shifts", shifts).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.Tensor.roll(shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.roll.html">PyTorch</a>
   */
  public Tensor roll(long[] shifts, long[] dims) {
    return Op.method(this, "roll").arg("shifts", shifts).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.Tensor.roll(shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.roll.html">PyTorch</a>
   */
  public Tensor roll(long shifts, Consumer<OpOptions.Roll> options) {
    return Op.method(this, "roll")
        .arg("shifts", shifts)
        .kws(Conversions.keywords(new OpOptions.Roll(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.roll(shifts, dims=[])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.roll.html">PyTorch</a>
   */
  public Tensor roll(long[] shifts, Consumer<OpOptions.Roll> options) {
    return Op.method(this, "roll")
        .arg("shifts", shifts)
        .kws(Conversions.keywords(new OpOptions.Roll(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.rot90(k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rot90.html">PyTorch</a>
   */
  public Tensor rot90() {
    return Op.method(this, "rot90").tensor();
  }

  /**
   * {@code torch.Tensor.rot90(k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rot90.html">PyTorch</a>
   */
  public Tensor rot90(long k) {
    return Op.method(this, "rot90").arg("k", k).tensor();
  }

  /**
   * {@code torch.Tensor.rot90(k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rot90.html">PyTorch</a>
   */
  public Tensor rot90(long k, long[] dims) {
    return Op.method(this, "rot90").arg("k", k).arg("dims", dims).tensor();
  }

  /**
   * {@code torch.Tensor.rot90(k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rot90.html">PyTorch</a>
   */
  public Tensor rot90(Consumer<OpOptions.Rot90> options) {
    return Op.method(this, "rot90")
        .kws(Conversions.keywords(new OpOptions.Rot90(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.rot90(k=1, dims=[0,1])}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rot90.html">PyTorch</a>
   */
  public Tensor rot90(long k, Consumer<OpOptions.Rot90> options) {
    return Op.method(this, "rot90")
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Rot90(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.round()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.round.html">PyTorch</a>
   */
  public Tensor round() {
    return Op.method(this, "round").tensor();
  }

  /**
   * {@code torch.Tensor.round(*, decimals)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.round.html">PyTorch</a>
   */
  public Tensor round(long decimals) {
    return Op.method(this, "round").requiredKw("decimals", decimals).tensor();
  }

  /**
   * {@code torch.Tensor.round_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.round_.html">PyTorch</a>
   */
  public Tensor round_() {
    Op.method(this, "round_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.round_(*, decimals)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.round_.html">PyTorch</a>
   */
  public Tensor round_(long decimals) {
    Op.method(this, "round_").requiredKw("decimals", decimals).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.row_indices()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor rowIndices() {
    return Op.method(this, "row_indices").tensor();
  }

  /**
   * {@code torch.Tensor.rsqrt()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rsqrt.html">PyTorch</a>
   */
  public Tensor rsqrt() {
    return Op.method(this, "rsqrt").tensor();
  }

  /**
   * {@code torch.Tensor.rsqrt_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.rsqrt_.html">PyTorch</a>
   */
  public Tensor rsqrt_() {
    Op.method(this, "rsqrt_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, src)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, Tensor src) {
    return Op.method(this, "scatter").arg("dim", dim).arg("index", index).arg("src", src).tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, long value) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, double value) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, boolean value) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, value)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, Complex value) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, src, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, Tensor src, String reduce) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, value, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, long value, String reduce) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, value, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, double value, String reduce) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, value, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, boolean value, String reduce) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter(dim, index, value, *, reduce)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter.html">PyTorch</a>
   */
  public Tensor scatter(long dim, Tensor index, Complex value, String reduce) {
    return Op.method(this, "scatter")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, src)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, Tensor src) {
    Op.method(this, "scatter_").arg("dim", dim).arg("index", index).arg("src", src).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, long value) {
    Op.method(this, "scatter_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, double value) {
    Op.method(this, "scatter_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, boolean value) {
    Op.method(this, "scatter_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, value)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, Complex value) {
    Op.method(this, "scatter_").arg("dim", dim).arg("index", index).arg("value", value).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, src, *, reduce)}. In place: returns the tensor that
   * it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, Tensor src, String reduce) {
    Op.method(this, "scatter_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .requiredKw("reduce", reduce)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, value, *, reduce)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, long value, String reduce) {
    Op.method(this, "scatter_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, value, *, reduce)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, double value, String reduce) {
    Op.method(this, "scatter_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, value, *, reduce)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, boolean value, String reduce) {
    Op.method(this, "scatter_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_(dim, index, value, *, reduce)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_.html">PyTorch</a>
   */
  public Tensor scatter_(long dim, Tensor index, Complex value, String reduce) {
    Op.method(this, "scatter_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("value", value)
        .requiredKw("reduce", reduce)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_add(dim, index, src)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_add.html">PyTorch</a>
   */
  public Tensor scatterAdd(long dim, Tensor index, Tensor src) {
    return Op.method(this, "scatter_add")
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter_add_(dim, index, src)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_add_.html">PyTorch</a>
   */
  public Tensor scatterAdd_(long dim, Tensor index, Tensor src) {
    Op.method(this, "scatter_add_").arg("dim", dim).arg("index", index).arg("src", src).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_reduce(dim, index, src, reduce, *, include_self=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_reduce.html">PyTorch</a>
   */
  public Tensor scatterReduce(long dim, Tensor index, Tensor src, String reduce) {
    return Op.method(this, "scatter_reduce")
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .arg("reduce", reduce)
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter_reduce(dim, index, src, reduce, *, include_self=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_reduce.html">PyTorch</a>
   */
  public Tensor scatterReduce(
      long dim, Tensor index, Tensor src, String reduce,
      Consumer<OpOptions.ScatterReduce> options) {
    return Op.method(this, "scatter_reduce")
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .arg("reduce", reduce)
        .kws(Conversions.keywords(new OpOptions.ScatterReduce(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.scatter_reduce_(dim, index, src, reduce, *, include_self=True)}. In
   * place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_reduce_.html">PyTorch</a>
   */
  public Tensor scatterReduce_(long dim, Tensor index, Tensor src, String reduce) {
    Op.method(this, "scatter_reduce_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .arg("reduce", reduce)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.scatter_reduce_(dim, index, src, reduce, *, include_self=True)}. In
   * place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.scatter_reduce_.html">PyTorch</a>
   */
  public Tensor scatterReduce_(
      long dim, Tensor index, Tensor src, String reduce,
      Consumer<OpOptions.ScatterReduce> options) {
    Op.method(this, "scatter_reduce_")
        .arg("dim", dim)
        .arg("index", index)
        .arg("src", src)
        .arg("reduce", reduce)
        .kws(Conversions.keywords(new OpOptions.ScatterReduce(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.select(dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.select.html">PyTorch</a>
   */
  public Tensor select(long dim, long index) {
    return Op.method(this, "select").arg("dim", dim).arg("index", index).tensor();
  }

  /**
   * {@code torch.Tensor.select_scatter(src, dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.select_scatter.html">PyTorch</a>
   */
  public Tensor selectScatter(Tensor src, long dim, long index) {
    return Op.method(this, "select_scatter")
        .arg("src", src)
        .arg("dim", dim)
        .arg("index", index)
        .tensor();
  }

  /**
   * {@code torch.Tensor.set_(source, storage_offset, size, stride=[])}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.set_.html">PyTorch</a>
   */
  public Tensor set_(Tensor source, long storageOffset, long[] size) {
    Op.method(this, "set_")
        .arg("source", source)
        .arg("storageOffset", storageOffset)
        .arg("size", size)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.set_(source, storage_offset, size, stride=[])}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.set_.html">PyTorch</a>
   */
  public Tensor set_(Tensor source, long storageOffset, long[] size, long[] stride) {
    Op.method(this, "set_")
        .arg("source", source)
        .arg("storageOffset", storageOffset)
        .arg("size", size)
        .arg("stride", stride)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.set_(source, storage_offset, size, stride=[])}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.set_.html">PyTorch</a>
   */
  public Tensor set_(
      Tensor source, long storageOffset, long[] size, Consumer<OpOptions.Set> options) {
    Op.method(this, "set_")
        .arg("source", source)
        .arg("storageOffset", storageOffset)
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Set(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.set_(source)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.set_.html">PyTorch</a>
   */
  public Tensor set_(Tensor source) {
    Op.method(this, "set_").arg("source", source).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.set_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.set_.html">PyTorch</a>
   */
  public Tensor set_() {
    Op.method(this, "set_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sgn()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sgn.html">PyTorch</a>
   */
  public Tensor sgn() {
    return Op.method(this, "sgn").tensor();
  }

  /**
   * {@code torch.Tensor.sgn_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sgn_.html">PyTorch</a>
   */
  public Tensor sgn_() {
    Op.method(this, "sgn_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.share_memory_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.share_memory_.html">PyTorch</a>
   */
  public Tensor shareMemory_() {
    Op.method(this, "share_memory_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.short(*, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.short.html">PyTorch</a>
   */
  public Tensor toShort(Consumer<OpOptions.ToShort> options) {
    return Op.method(this, "short")
        .kws(Conversions.keywords(new OpOptions.ToShort(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.sigmoid()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sigmoid.html">PyTorch</a>
   */
  public Tensor sigmoid() {
    return Op.method(this, "sigmoid").tensor();
  }

  /**
   * {@code torch.Tensor.sigmoid_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sigmoid_.html">PyTorch</a>
   */
  public Tensor sigmoid_() {
    Op.method(this, "sigmoid_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sign()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sign.html">PyTorch</a>
   */
  public Tensor sign() {
    return Op.method(this, "sign").tensor();
  }

  /**
   * {@code torch.Tensor.sign_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sign_.html">PyTorch</a>
   */
  public Tensor sign_() {
    Op.method(this, "sign_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.signbit()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.signbit.html">PyTorch</a>
   */
  public Tensor signbit() {
    return Op.method(this, "signbit").tensor();
  }

  /**
   * {@code torch.Tensor.sin()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sin.html">PyTorch</a>
   */
  public Tensor sin() {
    return Op.method(this, "sin").tensor();
  }

  /**
   * {@code torch.Tensor.sin_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sin_.html">PyTorch</a>
   */
  public Tensor sin_() {
    Op.method(this, "sin_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sinc()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sinc.html">PyTorch</a>
   */
  public Tensor sinc() {
    return Op.method(this, "sinc").tensor();
  }

  /**
   * {@code torch.Tensor.sinc_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sinc_.html">PyTorch</a>
   */
  public Tensor sinc_() {
    Op.method(this, "sinc_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sinh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sinh.html">PyTorch</a>
   */
  public Tensor sinh() {
    return Op.method(this, "sinh").tensor();
  }

  /**
   * {@code torch.Tensor.sinh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sinh_.html">PyTorch</a>
   */
  public Tensor sinh_() {
    Op.method(this, "sinh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.slice_inverse(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor src) {
    return Op.method(this, "slice_inverse").arg("src", src).tensor();
  }

  /**
   * {@code torch.Tensor.slice_inverse(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor src, long dim) {
    return Op.method(this, "slice_inverse").arg("src", src).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.slice_inverse(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor src, long dim, long start) {
    return Op.method(this, "slice_inverse")
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_inverse(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor src, long dim, long start, long end) {
    return Op.method(this, "slice_inverse")
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_inverse(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor src, long dim, long start, long end, long step) {
    return Op.method(this, "slice_inverse")
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_inverse(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor src, Consumer<OpOptions.SliceInverse> options) {
    return Op.method(this, "slice_inverse")
        .arg("src", src)
        .kws(Conversions.keywords(new OpOptions.SliceInverse(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_inverse(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public Tensor sliceInverse(Tensor src, long dim, Consumer<OpOptions.SliceInverse> options) {
    return Op.method(this, "slice_inverse")
        .arg("src", src)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.SliceInverse(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_scatter(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor src) {
    return Op.method(this, "slice_scatter").arg("src", src).tensor();
  }

  /**
   * {@code torch.Tensor.slice_scatter(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor src, long dim) {
    return Op.method(this, "slice_scatter").arg("src", src).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.slice_scatter(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor src, long dim, long start) {
    return Op.method(this, "slice_scatter")
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_scatter(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor src, long dim, long start, long end) {
    return Op.method(this, "slice_scatter")
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_scatter(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor src, long dim, long start, long end, long step) {
    return Op.method(this, "slice_scatter")
        .arg("src", src)
        .arg("dim", dim)
        .arg("start", start)
        .arg("end", end)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_scatter(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor src, Consumer<OpOptions.SliceScatter> options) {
    return Op.method(this, "slice_scatter")
        .arg("src", src)
        .kws(Conversions.keywords(new OpOptions.SliceScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.slice_scatter(src, dim=0, start=None, end=None, step=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.slice_scatter.html">PyTorch</a>
   */
  public Tensor sliceScatter(Tensor src, long dim, Consumer<OpOptions.SliceScatter> options) {
    return Op.method(this, "slice_scatter")
        .arg("src", src)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.SliceScatter(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.slogdet()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.slogdet.html">PyTorch</a>
   */
  public ReturnTypes.Slogdet slogdet() {
    Tensor[] results = Op.method(this, "slogdet").tensors(2);
    return new ReturnTypes.Slogdet(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.smm(mat2)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.smm.html">PyTorch</a>
   */
  public Tensor smm(Tensor mat2) {
    return Op.method(this, "smm").arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.Tensor.softmax(dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.softmax.html">PyTorch</a>
   */
  public Tensor softmax(long dim) {
    return Op.method(this, "softmax").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.softmax(dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.softmax.html">PyTorch</a>
   */
  public Tensor softmax(long dim, @Nullable DType dtype) {
    return Op.method(this, "softmax").arg("dim", dim).nullable("dtype", dtype).tensor();
  }

  /**
   * {@code torch.Tensor.softmax(dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.softmax.html">PyTorch</a>
   */
  public Tensor softmax(long dim, Consumer<OpOptions.Softmax> options) {
    return Op.method(this, "softmax")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Softmax(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.sort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort() {
    Tensor[] results = Op.method(this, "sort").tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.sort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(long dim) {
    Tensor[] results = Op.method(this, "sort").arg("dim", dim).tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.sort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(long dim, boolean descending) {
    Tensor[] results = Op.method(this, "sort")
        .arg("dim", dim)
        .arg("descending", descending)
        .tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.sort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(Consumer<OpOptions.Sort> options) {
    Tensor[] results = Op.method(this, "sort")
        .kws(Conversions.keywords(new OpOptions.Sort(), options))
        .tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.sort(dim=-1, descending=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sort.html">PyTorch</a>
   */
  public ReturnTypes.Sort sort(long dim, Consumer<OpOptions.Sort> options) {
    Tensor[] results = Op.method(this, "sort")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Sort(), options))
        .tensors(2);
    return new ReturnTypes.Sort(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.sparse_dim()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sparse_dim.html">PyTorch</a>
   */
  public long sparseDim() {
    return Op.method(this, "sparse_dim").asLong();
  }

  /**
   * {@code torch.Tensor.sparse_mask(mask)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sparse_mask.html">PyTorch</a>
   */
  public Tensor sparseMask(Tensor mask) {
    return Op.method(this, "sparse_mask").arg("mask", mask).tensor();
  }

  /**
   * {@code torch.Tensor.sparse_resize_(size, sparse_dim, dense_dim)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sparse_resize_.html">PyTorch</a>
   */
  public Tensor sparseResize_(long[] size, long sparseDim, long denseDim) {
    Op.method(this, "sparse_resize_")
        .arg("size", size)
        .arg("sparseDim", sparseDim)
        .arg("denseDim", denseDim)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sparse_resize_and_clear_(size, sparse_dim, dense_dim)}. In place:
   * returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sparse_resize_and_clear_.html">PyTorch</a>
   */
  public Tensor sparseResizeAndClear_(long[] size, long sparseDim, long denseDim) {
    Op.method(this, "sparse_resize_and_clear_")
        .arg("size", size)
        .arg("sparseDim", sparseDim)
        .arg("denseDim", denseDim)
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.split.html">PyTorch</a>
   */
  public List<Tensor> split(long splitSize) {
    return Op.method(this, "split").arg("splitSize", splitSize).tensorList();
  }

  /**
   * {@code torch.Tensor.split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.split.html">PyTorch</a>
   */
  public List<Tensor> split(long[] splitSize) {
    return Op.method(this, "split").arg("splitSize", Conversions.tuple(splitSize)).tensorList();
  }

  /**
   * {@code torch.Tensor.split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.split.html">PyTorch</a>
   */
  public List<Tensor> split(long splitSize, long dim) {
    return Op.method(this, "split").arg("splitSize", splitSize).arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.Tensor.split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.split.html">PyTorch</a>
   */
  public List<Tensor> split(long[] splitSize, long dim) {
    return Op.method(this, "split")
        .arg("splitSize", Conversions.tuple(splitSize))
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.Tensor.split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.split.html">PyTorch</a>
   */
  public List<Tensor> split(long splitSize, Consumer<OpOptions.Split> options) {
    return Op.method(this, "split")
        .arg("splitSize", splitSize)
        .kws(Conversions.keywords(new OpOptions.Split(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.split.html">PyTorch</a>
   */
  public List<Tensor> split(long[] splitSize, Consumer<OpOptions.Split> options) {
    return Op.method(this, "split")
        .arg("splitSize", Conversions.tuple(splitSize))
        .kws(Conversions.keywords(new OpOptions.Split(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.split_with_sizes(split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizes(long[] splitSizes) {
    return Op.method(this, "split_with_sizes").arg("splitSizes", splitSizes).tensorList();
  }

  /**
   * {@code torch.Tensor.split_with_sizes(split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizes(long[] splitSizes, long dim) {
    return Op.method(this, "split_with_sizes")
        .arg("splitSizes", splitSizes)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.Tensor.split_with_sizes(split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public List<Tensor> splitWithSizes(
      long[] splitSizes, Consumer<OpOptions.SplitWithSizes> options) {
    return Op.method(this, "split_with_sizes")
        .arg("splitSizes", splitSizes)
        .kws(Conversions.keywords(new OpOptions.SplitWithSizes(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.sqrt()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sqrt.html">PyTorch</a>
   */
  public Tensor sqrt() {
    return Op.method(this, "sqrt").tensor();
  }

  /**
   * {@code torch.Tensor.sqrt_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sqrt_.html">PyTorch</a>
   */
  public Tensor sqrt_() {
    Op.method(this, "sqrt_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.square()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.square.html">PyTorch</a>
   */
  public Tensor square() {
    return Op.method(this, "square").tensor();
  }

  /**
   * {@code torch.Tensor.square_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.square_.html">PyTorch</a>
   */
  public Tensor square_() {
    Op.method(this, "square_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.squeeze()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.squeeze.html">PyTorch</a>
   */
  public Tensor squeeze() {
    return Op.method(this, "squeeze").tensor();
  }

  /**
   * {@code torch.Tensor.squeeze(dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.squeeze.html">PyTorch</a>
   */
  public Tensor squeeze(long dim) {
    return Op.method(this, "squeeze").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.squeeze(dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.squeeze.html">PyTorch</a>
   */
  public Tensor squeeze(long... dim) {
    return Op.method(this, "squeeze").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.squeeze_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.squeeze_.html">PyTorch</a>
   */
  public Tensor squeeze_() {
    Op.method(this, "squeeze_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.squeeze_(dim)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.squeeze_.html">PyTorch</a>
   */
  public Tensor squeeze_(long dim) {
    Op.method(this, "squeeze_").arg("dim", dim).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.squeeze_(dim)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.squeeze_.html">PyTorch</a>
   */
  public Tensor squeeze_(long... dim) {
    Op.method(this, "squeeze_").arg("dim", dim).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sspaddmm(mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sspaddmm.html">PyTorch</a>
   */
  public Tensor sspaddmm(Tensor mat1, Tensor mat2) {
    return Op.method(this, "sspaddmm").arg("mat1", mat1).arg("mat2", mat2).tensor();
  }

  /**
   * {@code torch.Tensor.sspaddmm(mat1, mat2, *, beta=1, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sspaddmm.html">PyTorch</a>
   */
  public Tensor sspaddmm(Tensor mat1, Tensor mat2, Consumer<OpOptions.Sspaddmm> options) {
    return Op.method(this, "sspaddmm")
        .arg("mat1", mat1)
        .arg("mat2", mat2)
        .kws(Conversions.keywords(new OpOptions.Sspaddmm(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.std(unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std() {
    return Op.method(this, "std").tensor();
  }

  /**
   * {@code torch.Tensor.std(unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(boolean unbiased) {
    return Op.method(this, "std").arg("unbiased", unbiased).tensor();
  }

  /**
   * {@code torch.Tensor.std(unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(Consumer<OpOptions.Std> options) {
    return Op.method(this, "std").kws(Conversions.keywords(new OpOptions.Std(), options)).tensor();
  }

  /**
   * {@code torch.Tensor.std(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(long dim) {
    return Op.method(this, "std").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.std(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(long @Nullable ... dim) {
    return Op.method(this, "std").nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.std(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(long dim, boolean unbiased) {
    return Op.method(this, "std").arg("dim", dim).arg("unbiased", unbiased).tensor();
  }

  /**
   * {@code torch.Tensor.std(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(long @Nullable [] dim, boolean unbiased) {
    return Op.method(this, "std").nullable("dim", dim).arg("unbiased", unbiased).tensor();
  }

  /**
   * {@code torch.Tensor.std(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(long dim, boolean unbiased, boolean keepdim) {
    return Op.method(this, "std")
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.std(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(long @Nullable [] dim, boolean unbiased, boolean keepdim) {
    return Op.method(this, "std")
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.std(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(long dim, Consumer<OpOptions.Std> options) {
    return Op.method(this, "std")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Std(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.std(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.std.html">PyTorch</a>
   */
  public Tensor std(long @Nullable [] dim, Consumer<OpOptions.Std> options) {
    return Op.method(this, "std")
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Std(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stft.html">PyTorch</a>
   */
  public Tensor stft(long nFft) {
    return Op.method(this, "stft").arg("nFft", nFft).tensor();
  }

  /**
   * {@code torch.Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stft.html">PyTorch</a>
   */
  public Tensor stft(long nFft, long hopLength) {
    return Op.method(this, "stft").arg("nFft", nFft).arg("hopLength", hopLength).tensor();
  }

  /**
   * {@code torch.Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stft.html">PyTorch</a>
   */
  public Tensor stft(long nFft, long hopLength, long winLength) {
    return Op.method(this, "stft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .tensor();
  }

  /**
   * {@code torch.Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stft.html">PyTorch</a>
   */
  public Tensor stft(long nFft, long hopLength, long winLength, @Nullable Tensor window) {
    return Op.method(this, "stft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .tensor();
  }

  /**
   * {@code torch.Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stft.html">PyTorch</a>
   */
  public Tensor stft(
      long nFft, long hopLength, long winLength, @Nullable Tensor window, boolean center) {
    return Op.method(this, "stft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .arg("center", center)
        .tensor();
  }

  /**
   * {@code torch.Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stft.html">PyTorch</a>
   */
  public Tensor stft(
      long nFft, long hopLength, long winLength, @Nullable Tensor window, boolean center,
      String padMode) {
    return Op.method(this, "stft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .arg("winLength", winLength)
        .nullable("window", window)
        .arg("center", center)
        .arg("padMode", padMode)
        .tensor();
  }

  /**
   * {@code torch.Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stft.html">PyTorch</a>
   */
  public Tensor stft(long nFft, Consumer<OpOptions.Stft> options) {
    return Op.method(this, "stft")
        .arg("nFft", nFft)
        .kws(Conversions.keywords(new OpOptions.Stft(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True,
   * pad_mode='reflect', normalized=False, onesided=None, return_complex=None,
   * align_to_window=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stft.html">PyTorch</a>
   */
  public Tensor stft(long nFft, long hopLength, Consumer<OpOptions.Stft> options) {
    return Op.method(this, "stft")
        .arg("nFft", nFft)
        .arg("hopLength", hopLength)
        .kws(Conversions.keywords(new OpOptions.Stft(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.storage_offset()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.storage_offset.html">PyTorch</a>
   */
  public long storageOffset() {
    return Op.method(this, "storage_offset").asLong();
  }

  /**
   * {@code torch.Tensor.stride()}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stride.html">PyTorch</a>
   */
  public long[] stride() {
    return Op.method(this, "stride").asLongArray();
  }

  /**
   * {@code torch.Tensor.stride(dim)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.stride.html">PyTorch</a>
   */
  public long stride(long dim) {
    return Op.method(this, "stride").arg("dim", dim).asLong();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor other) {
    return Op.method(this, "sub").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(Tensor other, Consumer<OpOptions.Sub> options) {
    return Op.method(this, "sub")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(long other) {
    return Op.method(this, "sub").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(double other) {
    return Op.method(this, "sub").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(Complex other) {
    return Op.method(this, "sub").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(long other, Consumer<OpOptions.Sub> options) {
    return Op.method(this, "sub")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(double other, Consumer<OpOptions.Sub> options) {
    return Op.method(this, "sub")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(Complex other, Consumer<OpOptions.Sub> options) {
    return Op.method(this, "sub")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.sub_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub_.html">PyTorch</a>
   */
  public Tensor sub_(Tensor other) {
    Op.method(this, "sub_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sub_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub_.html">PyTorch</a>
   */
  public Tensor sub_(Tensor other, Consumer<OpOptions.Sub> options) {
    Op.method(this, "sub_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sub_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub_.html">PyTorch</a>
   */
  public Tensor sub_(long other) {
    Op.method(this, "sub_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sub_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub_.html">PyTorch</a>
   */
  public Tensor sub_(double other) {
    Op.method(this, "sub_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sub_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub_.html">PyTorch</a>
   */
  public Tensor sub_(Complex other) {
    Op.method(this, "sub_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sub_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub_.html">PyTorch</a>
   */
  public Tensor sub_(long other, Consumer<OpOptions.Sub> options) {
    Op.method(this, "sub_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sub_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub_.html">PyTorch</a>
   */
  public Tensor sub_(double other, Consumer<OpOptions.Sub> options) {
    Op.method(this, "sub_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sub_(other, *, alpha=1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub_.html">PyTorch</a>
   */
  public Tensor sub_(Complex other, Consumer<OpOptions.Sub> options) {
    Op.method(this, "sub_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.subtract(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract.html">PyTorch</a>
   */
  public Tensor subtract(Tensor other) {
    return Op.method(this, "subtract").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.subtract(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract.html">PyTorch</a>
   */
  public Tensor subtract(Tensor other, Consumer<OpOptions.Subtract> options) {
    return Op.method(this, "subtract")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.subtract(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract.html">PyTorch</a>
   */
  public Tensor subtract(long other) {
    return Op.method(this, "subtract").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.subtract(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract.html">PyTorch</a>
   */
  public Tensor subtract(double other) {
    return Op.method(this, "subtract").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.subtract(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract.html">PyTorch</a>
   */
  public Tensor subtract(long other, Consumer<OpOptions.Subtract> options) {
    return Op.method(this, "subtract")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.subtract(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract.html">PyTorch</a>
   */
  public Tensor subtract(double other, Consumer<OpOptions.Subtract> options) {
    return Op.method(this, "subtract")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.subtract_(other, *, alpha=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract_.html">PyTorch</a>
   */
  public Tensor subtract_(Tensor other) {
    Op.method(this, "subtract_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.subtract_(other, *, alpha=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract_.html">PyTorch</a>
   */
  public Tensor subtract_(Tensor other, Consumer<OpOptions.Subtract> options) {
    Op.method(this, "subtract_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.subtract_(other, *, alpha=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract_.html">PyTorch</a>
   */
  public Tensor subtract_(long other) {
    Op.method(this, "subtract_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.subtract_(other, *, alpha=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract_.html">PyTorch</a>
   */
  public Tensor subtract_(double other) {
    Op.method(this, "subtract_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.subtract_(other, *, alpha=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract_.html">PyTorch</a>
   */
  public Tensor subtract_(long other, Consumer<OpOptions.Subtract> options) {
    Op.method(this, "subtract_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.subtract_(other, *, alpha=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.subtract_.html">PyTorch</a>
   */
  public Tensor subtract_(double other, Consumer<OpOptions.Subtract> options) {
    Op.method(this, "subtract_")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Subtract(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.sum(*, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum.html">PyTorch</a>
   */
  public Tensor sum() {
    return Op.method(this, "sum").tensor();
  }

  /**
   * {@code torch.Tensor.sum(*, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum.html">PyTorch</a>
   */
  public Tensor sum(Consumer<OpOptions.Sum> options) {
    return Op.method(this, "sum").kws(Conversions.keywords(new OpOptions.Sum(), options)).tensor();
  }

  /**
   * {@code torch.Tensor.sum(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum.html">PyTorch</a>
   */
  public Tensor sum(long dim) {
    return Op.method(this, "sum").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.sum(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum.html">PyTorch</a>
   */
  public Tensor sum(long @Nullable ... dim) {
    return Op.method(this, "sum").nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.sum(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum.html">PyTorch</a>
   */
  public Tensor sum(long dim, boolean keepdim) {
    return Op.method(this, "sum").arg("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.sum(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum.html">PyTorch</a>
   */
  public Tensor sum(long @Nullable [] dim, boolean keepdim) {
    return Op.method(this, "sum").nullable("dim", dim).arg("keepdim", keepdim).tensor();
  }

  /**
   * {@code torch.Tensor.sum(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum.html">PyTorch</a>
   */
  public Tensor sum(long dim, Consumer<OpOptions.Sum> options) {
    return Op.method(this, "sum")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.sum(dim, keepdim=False, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum.html">PyTorch</a>
   */
  public Tensor sum(long @Nullable [] dim, Consumer<OpOptions.Sum> options) {
    return Op.method(this, "sum")
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.sum_to_size(size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sum_to_size.html">PyTorch</a>
   */
  public Tensor sumToSize(long... size) {
    return Op.method(this, "sum_to_size").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.svd(some=True, compute_uv=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.svd.html">PyTorch</a>
   */
  public ReturnTypes.Svd svd() {
    Tensor[] results = Op.method(this, "svd").tensors(3);
    return new ReturnTypes.Svd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.svd(some=True, compute_uv=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.svd.html">PyTorch</a>
   */
  public ReturnTypes.Svd svd(boolean some) {
    Tensor[] results = Op.method(this, "svd").arg("some", some).tensors(3);
    return new ReturnTypes.Svd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.svd(some=True, compute_uv=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.svd.html">PyTorch</a>
   */
  public ReturnTypes.Svd svd(boolean some, boolean computeUv) {
    Tensor[] results = Op.method(this, "svd")
        .arg("some", some)
        .arg("computeUv", computeUv)
        .tensors(3);
    return new ReturnTypes.Svd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.svd(some=True, compute_uv=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.svd.html">PyTorch</a>
   */
  public ReturnTypes.Svd svd(Consumer<OpOptions.Svd> options) {
    Tensor[] results = Op.method(this, "svd")
        .kws(Conversions.keywords(new OpOptions.Svd(), options))
        .tensors(3);
    return new ReturnTypes.Svd(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.swapaxes(axis0, axis1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.swapaxes.html">PyTorch</a>
   */
  public Tensor swapaxes(long axis0, long axis1) {
    return Op.method(this, "swapaxes").arg("axis0", axis0).arg("axis1", axis1).tensor();
  }

  /**
   * {@code torch.Tensor.swapaxes_(axis0, axis1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.swapaxes_.html">PyTorch</a>
   */
  public Tensor swapaxes_(long axis0, long axis1) {
    Op.method(this, "swapaxes_").arg("axis0", axis0).arg("axis1", axis1).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.swapdims(dim0, dim1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.swapdims.html">PyTorch</a>
   */
  public Tensor swapdims(long dim0, long dim1) {
    return Op.method(this, "swapdims").arg("dim0", dim0).arg("dim1", dim1).tensor();
  }

  /**
   * {@code torch.Tensor.swapdims_(dim0, dim1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.swapdims_.html">PyTorch</a>
   */
  public Tensor swapdims_(long dim0, long dim1) {
    Op.method(this, "swapdims_").arg("dim0", dim0).arg("dim1", dim1).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.t()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.t.html">PyTorch</a>
   */
  public Tensor t() {
    return Op.method(this, "t").tensor();
  }

  /**
   * {@code torch.Tensor.t_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.t_.html">PyTorch</a>
   */
  public Tensor t_() {
    Op.method(this, "t_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.take(index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.take.html">PyTorch</a>
   */
  public Tensor take(Tensor index) {
    return Op.method(this, "take").arg("index", index).tensor();
  }

  /**
   * {@code torch.Tensor.take_along_dim(indices, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.take_along_dim.html">PyTorch</a>
   */
  public Tensor takeAlongDim(Tensor indices) {
    return Op.method(this, "take_along_dim").arg("indices", indices).tensor();
  }

  /**
   * {@code torch.Tensor.take_along_dim(indices, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.take_along_dim.html">PyTorch</a>
   */
  public Tensor takeAlongDim(Tensor indices, long dim) {
    return Op.method(this, "take_along_dim").arg("indices", indices).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.take_along_dim(indices, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.take_along_dim.html">PyTorch</a>
   */
  public Tensor takeAlongDim(Tensor indices, Consumer<OpOptions.TakeAlongDim> options) {
    return Op.method(this, "take_along_dim")
        .arg("indices", indices)
        .kws(Conversions.keywords(new OpOptions.TakeAlongDim(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.tan()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tan.html">PyTorch</a>
   */
  public Tensor tan() {
    return Op.method(this, "tan").tensor();
  }

  /**
   * {@code torch.Tensor.tan_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tan_.html">PyTorch</a>
   */
  public Tensor tan_() {
    Op.method(this, "tan_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.tanh()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tanh.html">PyTorch</a>
   */
  public Tensor tanh() {
    return Op.method(this, "tanh").tensor();
  }

  /**
   * {@code torch.Tensor.tanh_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tanh_.html">PyTorch</a>
   */
  public Tensor tanh_() {
    Op.method(this, "tanh_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.tensor_split(sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(long sections) {
    return Op.method(this, "tensor_split").arg("sections", sections).tensorList();
  }

  /**
   * {@code torch.Tensor.tensor_split(sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(long sections, long dim) {
    return Op.method(this, "tensor_split").arg("sections", sections).arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.Tensor.tensor_split(sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(long sections, Consumer<OpOptions.TensorSplit> options) {
    return Op.method(this, "tensor_split")
        .arg("sections", sections)
        .kws(Conversions.keywords(new OpOptions.TensorSplit(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.tensor_split(indices, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(long[] indices) {
    return Op.method(this, "tensor_split").arg("indices", indices).tensorList();
  }

  /**
   * {@code torch.Tensor.tensor_split(indices, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(long[] indices, long dim) {
    return Op.method(this, "tensor_split").arg("indices", indices).arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.Tensor.tensor_split(indices, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(long[] indices, Consumer<OpOptions.TensorSplit> options) {
    return Op.method(this, "tensor_split")
        .arg("indices", indices)
        .kws(Conversions.keywords(new OpOptions.TensorSplit(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.tensor_split(tensor_indices_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(Tensor tensorIndicesOrSections) {
    return Op.method(this, "tensor_split")
        .arg("tensorIndicesOrSections", tensorIndicesOrSections)
        .tensorList();
  }

  /**
   * {@code torch.Tensor.tensor_split(tensor_indices_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(Tensor tensorIndicesOrSections, long dim) {
    return Op.method(this, "tensor_split")
        .arg("tensorIndicesOrSections", tensorIndicesOrSections)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.Tensor.tensor_split(tensor_indices_or_sections, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tensor_split.html">PyTorch</a>
   */
  public List<Tensor> tensorSplit(
      Tensor tensorIndicesOrSections, Consumer<OpOptions.TensorSplit> options) {
    return Op.method(this, "tensor_split")
        .arg("tensorIndicesOrSections", tensorIndicesOrSections)
        .kws(Conversions.keywords(new OpOptions.TensorSplit(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.tile(dims)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tile.html">PyTorch</a>
   */
  public Tensor tile(long... dims) {
    return Op.method(this, "tile").arg("dims", dims).tensor();
  }

  /**
   * {@code torch.Tensor.to(dtype, non_blocking=False, copy=False, *, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to.html">PyTorch</a>
   */
  public Tensor to(DType dtype, Consumer<OpOptions.To> options) {
    return Op.method(this, "to")
        .arg("dtype", dtype)
        .kws(Conversions.keywords(new OpOptions.To(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to(device, dtype=None, non_blocking=False, copy=False, *,
   * memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to.html">PyTorch</a>
   */
  public Tensor to(Device device, Consumer<OpOptions.To> options) {
    return Op.method(this, "to")
        .arg("device", device)
        .kws(Conversions.keywords(new OpOptions.To(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to(device, dtype=None, non_blocking=False, copy=False, *,
   * memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to.html">PyTorch</a>
   */
  public Tensor to(String device, Consumer<OpOptions.To> options) {
    return Op.method(this, "to")
        .arg("device", device)
        .kws(Conversions.keywords(new OpOptions.To(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to(other, non_blocking=False, copy=False, *, memory_format=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to.html">PyTorch</a>
   */
  public Tensor to(Tensor other, Consumer<OpOptions.To> options) {
    return Op.method(this, "to")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.To(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_dense(dtype=None, *, masked_grad=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_dense.html">PyTorch</a>
   */
  public Tensor toDense() {
    return Op.method(this, "to_dense").tensor();
  }

  /**
   * {@code torch.Tensor.to_dense(dtype=None, *, masked_grad=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_dense.html">PyTorch</a>
   */
  public Tensor toDense(@Nullable DType dtype) {
    return Op.method(this, "to_dense").nullable("dtype", dtype).tensor();
  }

  /**
   * {@code torch.Tensor.to_dense(dtype=None, *, masked_grad=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_dense.html">PyTorch</a>
   */
  public Tensor toDense(Consumer<OpOptions.ToDense> options) {
    return Op.method(this, "to_dense")
        .kws(Conversions.keywords(new OpOptions.ToDense(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_padded_tensor(padding, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_padded_tensor.html">PyTorch</a>
   */
  public Tensor toPaddedTensor(double padding) {
    return Op.method(this, "to_padded_tensor").arg("padding", padding).tensor();
  }

  /**
   * {@code torch.Tensor.to_padded_tensor(padding, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_padded_tensor.html">PyTorch</a>
   */
  public Tensor toPaddedTensor(double padding, long @Nullable [] outputSize) {
    return Op.method(this, "to_padded_tensor")
        .arg("padding", padding)
        .nullable("outputSize", outputSize)
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_padded_tensor(padding, output_size=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_padded_tensor.html">PyTorch</a>
   */
  public Tensor toPaddedTensor(double padding, Consumer<OpOptions.ToPaddedTensor> options) {
    return Op.method(this, "to_padded_tensor")
        .arg("padding", padding)
        .kws(Conversions.keywords(new OpOptions.ToPaddedTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse(sparse_dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse.html">PyTorch</a>
   */
  public Tensor toSparse(long sparseDim) {
    return Op.method(this, "to_sparse").arg("sparseDim", sparseDim).tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse(*, layout=None, blocksize=None, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse.html">PyTorch</a>
   */
  public Tensor toSparse() {
    return Op.method(this, "to_sparse").tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse(*, layout=None, blocksize=None, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse.html">PyTorch</a>
   */
  public Tensor toSparse(Consumer<OpOptions.ToSparse> options) {
    return Op.method(this, "to_sparse")
        .kws(Conversions.keywords(new OpOptions.ToSparse(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsc(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsc.html">PyTorch</a>
   */
  public Tensor toSparseBsc(long blocksize) {
    return Op.method(this, "to_sparse_bsc").arg("blocksize", blocksize).tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsc(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsc.html">PyTorch</a>
   */
  public Tensor toSparseBsc(long[] blocksize) {
    return Op.method(this, "to_sparse_bsc").arg("blocksize", blocksize).tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsc(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsc.html">PyTorch</a>
   */
  public Tensor toSparseBsc(long blocksize, long denseDim) {
    return Op.method(this, "to_sparse_bsc")
        .arg("blocksize", blocksize)
        .arg("denseDim", denseDim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsc(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsc.html">PyTorch</a>
   */
  public Tensor toSparseBsc(long[] blocksize, long denseDim) {
    return Op.method(this, "to_sparse_bsc")
        .arg("blocksize", blocksize)
        .arg("denseDim", denseDim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsc(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsc.html">PyTorch</a>
   */
  public Tensor toSparseBsc(long blocksize, Consumer<OpOptions.ToSparseBsc> options) {
    return Op.method(this, "to_sparse_bsc")
        .arg("blocksize", blocksize)
        .kws(Conversions.keywords(new OpOptions.ToSparseBsc(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsc(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsc.html">PyTorch</a>
   */
  public Tensor toSparseBsc(long[] blocksize, Consumer<OpOptions.ToSparseBsc> options) {
    return Op.method(this, "to_sparse_bsc")
        .arg("blocksize", blocksize)
        .kws(Conversions.keywords(new OpOptions.ToSparseBsc(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsr(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsr.html">PyTorch</a>
   */
  public Tensor toSparseBsr(long blocksize) {
    return Op.method(this, "to_sparse_bsr").arg("blocksize", blocksize).tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsr(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsr.html">PyTorch</a>
   */
  public Tensor toSparseBsr(long[] blocksize) {
    return Op.method(this, "to_sparse_bsr").arg("blocksize", blocksize).tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsr(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsr.html">PyTorch</a>
   */
  public Tensor toSparseBsr(long blocksize, long denseDim) {
    return Op.method(this, "to_sparse_bsr")
        .arg("blocksize", blocksize)
        .arg("denseDim", denseDim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsr(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsr.html">PyTorch</a>
   */
  public Tensor toSparseBsr(long[] blocksize, long denseDim) {
    return Op.method(this, "to_sparse_bsr")
        .arg("blocksize", blocksize)
        .arg("denseDim", denseDim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsr(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsr.html">PyTorch</a>
   */
  public Tensor toSparseBsr(long blocksize, Consumer<OpOptions.ToSparseBsr> options) {
    return Op.method(this, "to_sparse_bsr")
        .arg("blocksize", blocksize)
        .kws(Conversions.keywords(new OpOptions.ToSparseBsr(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_bsr(blocksize, dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_bsr.html">PyTorch</a>
   */
  public Tensor toSparseBsr(long[] blocksize, Consumer<OpOptions.ToSparseBsr> options) {
    return Op.method(this, "to_sparse_bsr")
        .arg("blocksize", blocksize)
        .kws(Conversions.keywords(new OpOptions.ToSparseBsr(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_coo()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_coo.html">PyTorch</a>
   */
  public Tensor toSparseCoo() {
    return Op.method(this, "to_sparse_coo").tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_csc(dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_csc.html">PyTorch</a>
   */
  public Tensor toSparseCsc() {
    return Op.method(this, "to_sparse_csc").tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_csc(dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_csc.html">PyTorch</a>
   */
  public Tensor toSparseCsc(long denseDim) {
    return Op.method(this, "to_sparse_csc").arg("denseDim", denseDim).tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_csc(dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_csc.html">PyTorch</a>
   */
  public Tensor toSparseCsc(Consumer<OpOptions.ToSparseCsc> options) {
    return Op.method(this, "to_sparse_csc")
        .kws(Conversions.keywords(new OpOptions.ToSparseCsc(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_csr(dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_csr.html">PyTorch</a>
   */
  public Tensor toSparseCsr() {
    return Op.method(this, "to_sparse_csr").tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_csr(dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_csr.html">PyTorch</a>
   */
  public Tensor toSparseCsr(long denseDim) {
    return Op.method(this, "to_sparse_csr").arg("denseDim", denseDim).tensor();
  }

  /**
   * {@code torch.Tensor.to_sparse_csr(dense_dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.to_sparse_csr.html">PyTorch</a>
   */
  public Tensor toSparseCsr(Consumer<OpOptions.ToSparseCsr> options) {
    return Op.method(this, "to_sparse_csr")
        .kws(Conversions.keywords(new OpOptions.ToSparseCsr(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(long k) {
    Tensor[] results = Op.method(this, "topk").arg("k", k).tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(long k, long dim) {
    Tensor[] results = Op.method(this, "topk").arg("k", k).arg("dim", dim).tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(long k, long dim, boolean largest) {
    Tensor[] results = Op.method(this, "topk")
        .arg("k", k)
        .arg("dim", dim)
        .arg("largest", largest)
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(long k, long dim, boolean largest, boolean sorted) {
    Tensor[] results = Op.method(this, "topk")
        .arg("k", k)
        .arg("dim", dim)
        .arg("largest", largest)
        .arg("sorted", sorted)
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(long k, Consumer<OpOptions.Topk> options) {
    Tensor[] results = Op.method(this, "topk")
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Topk(), options))
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(long k, long dim, Consumer<OpOptions.Topk> options) {
    Tensor[] results = Op.method(this, "topk")
        .arg("k", k)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Topk(), options))
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.trace()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.trace.html">PyTorch</a>
   */
  public Tensor trace() {
    return Op.method(this, "trace").tensor();
  }

  /**
   * {@code torch.Tensor.transpose(dim0, dim1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.transpose.html">PyTorch</a>
   */
  public Tensor transpose(long dim0, long dim1) {
    return Op.method(this, "transpose").arg("dim0", dim0).arg("dim1", dim1).tensor();
  }

  /**
   * {@code torch.Tensor.transpose_(dim0, dim1)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.transpose_.html">PyTorch</a>
   */
  public Tensor transpose_(long dim0, long dim1) {
    Op.method(this, "transpose_").arg("dim0", dim0).arg("dim1", dim1).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.triangular_solve(A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(Tensor a) {
    Tensor[] results = Op.method(this, "triangular_solve").arg("a", a).tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.triangular_solve(A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(Tensor a, boolean upper) {
    Tensor[] results = Op.method(this, "triangular_solve")
        .arg("a", a)
        .arg("upper", upper)
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.triangular_solve(A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(Tensor a, boolean upper, boolean transpose) {
    Tensor[] results = Op.method(this, "triangular_solve")
        .arg("a", a)
        .arg("upper", upper)
        .arg("transpose", transpose)
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.triangular_solve(A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(
      Tensor a, boolean upper, boolean transpose, boolean unitriangular) {
    Tensor[] results = Op.method(this, "triangular_solve")
        .arg("a", a)
        .arg("upper", upper)
        .arg("transpose", transpose)
        .arg("unitriangular", unitriangular)
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.triangular_solve(A, upper=True, transpose=False, unitriangular=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triangular_solve.html">PyTorch</a>
   */
  public ReturnTypes.TriangularSolve triangularSolve(
      Tensor a, Consumer<OpOptions.TriangularSolve> options) {
    Tensor[] results = Op.method(this, "triangular_solve")
        .arg("a", a)
        .kws(Conversions.keywords(new OpOptions.TriangularSolve(), options))
        .tensors(2);
    return new ReturnTypes.TriangularSolve(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.tril(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tril.html">PyTorch</a>
   */
  public Tensor tril() {
    return Op.method(this, "tril").tensor();
  }

  /**
   * {@code torch.Tensor.tril(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tril.html">PyTorch</a>
   */
  public Tensor tril(long diagonal) {
    return Op.method(this, "tril").arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.Tensor.tril(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tril.html">PyTorch</a>
   */
  public Tensor tril(Consumer<OpOptions.Tril> options) {
    return Op.method(this, "tril")
        .kws(Conversions.keywords(new OpOptions.Tril(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.tril_(diagonal=0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tril_.html">PyTorch</a>
   */
  public Tensor tril_() {
    Op.method(this, "tril_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.tril_(diagonal=0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tril_.html">PyTorch</a>
   */
  public Tensor tril_(long diagonal) {
    Op.method(this, "tril_").arg("diagonal", diagonal).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.tril_(diagonal=0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tril_.html">PyTorch</a>
   */
  public Tensor tril_(Consumer<OpOptions.Tril> options) {
    Op.method(this, "tril_").kws(Conversions.keywords(new OpOptions.Tril(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.triu(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triu.html">PyTorch</a>
   */
  public Tensor triu() {
    return Op.method(this, "triu").tensor();
  }

  /**
   * {@code torch.Tensor.triu(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triu.html">PyTorch</a>
   */
  public Tensor triu(long diagonal) {
    return Op.method(this, "triu").arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.Tensor.triu(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triu.html">PyTorch</a>
   */
  public Tensor triu(Consumer<OpOptions.Triu> options) {
    return Op.method(this, "triu")
        .kws(Conversions.keywords(new OpOptions.Triu(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.triu_(diagonal=0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triu_.html">PyTorch</a>
   */
  public Tensor triu_() {
    Op.method(this, "triu_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.triu_(diagonal=0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triu_.html">PyTorch</a>
   */
  public Tensor triu_(long diagonal) {
    Op.method(this, "triu_").arg("diagonal", diagonal).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.triu_(diagonal=0)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triu_.html">PyTorch</a>
   */
  public Tensor triu_(Consumer<OpOptions.Triu> options) {
    Op.method(this, "triu_").kws(Conversions.keywords(new OpOptions.Triu(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.true_divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.true_divide.html">PyTorch</a>
   */
  public Tensor trueDivide(Tensor other) {
    return Op.method(this, "true_divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.true_divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.true_divide.html">PyTorch</a>
   */
  public Tensor trueDivide(long other) {
    return Op.method(this, "true_divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.true_divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.true_divide.html">PyTorch</a>
   */
  public Tensor trueDivide(double other) {
    return Op.method(this, "true_divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.true_divide(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.true_divide.html">PyTorch</a>
   */
  public Tensor trueDivide(Complex other) {
    return Op.method(this, "true_divide").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.true_divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.true_divide_.html">PyTorch</a>
   */
  public Tensor trueDivide_(Tensor other) {
    Op.method(this, "true_divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.true_divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.true_divide_.html">PyTorch</a>
   */
  public Tensor trueDivide_(long other) {
    Op.method(this, "true_divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.true_divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.true_divide_.html">PyTorch</a>
   */
  public Tensor trueDivide_(double other) {
    Op.method(this, "true_divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.true_divide_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.true_divide_.html">PyTorch</a>
   */
  public Tensor trueDivide_(Complex other) {
    Op.method(this, "true_divide_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.trunc()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.trunc.html">PyTorch</a>
   */
  public Tensor trunc() {
    return Op.method(this, "trunc").tensor();
  }

  /**
   * {@code torch.Tensor.trunc_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.trunc_.html">PyTorch</a>
   */
  public Tensor trunc_() {
    Op.method(this, "trunc_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.type(dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.type.html">PyTorch</a>
   */
  public Tensor toType(DType dtype) {
    return Op.method(this, "type").arg("dtype", dtype).tensor();
  }

  /**
   * {@code torch.Tensor.type_as(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.type_as.html">PyTorch</a>
   */
  public Tensor typeAs(Tensor other) {
    return Op.method(this, "type_as").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.unbind(dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unbind.html">PyTorch</a>
   */
  public List<Tensor> unbind() {
    return Op.method(this, "unbind").tensorList();
  }

  /**
   * {@code torch.Tensor.unbind(dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unbind.html">PyTorch</a>
   */
  public List<Tensor> unbind(long dim) {
    return Op.method(this, "unbind").arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.Tensor.unbind(dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unbind.html">PyTorch</a>
   */
  public List<Tensor> unbind(Consumer<OpOptions.Unbind> options) {
    return Op.method(this, "unbind")
        .kws(Conversions.keywords(new OpOptions.Unbind(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.unflatten(dim, sizes)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unflatten.html">PyTorch</a>
   */
  public Tensor unflatten(long dim, long[] sizes) {
    return Op.method(this, "unflatten")
        .arg("dim", dim)
        .arg("sizes", Conversions.tuple(sizes))
        .tensor();
  }

  /**
   * {@code torch.Tensor.unfold(dimension, size, step)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unfold.html">PyTorch</a>
   */
  public Tensor unfold(long dimension, long size, long step) {
    return Op.method(this, "unfold")
        .arg("dimension", dimension)
        .arg("size", size)
        .arg("step", step)
        .tensor();
  }

  /**
   * {@code torch.Tensor.uniform_(from=0, to=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.uniform_.html">PyTorch</a>
   */
  public Tensor uniform_() {
    Op.method(this, "uniform_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.uniform_(from=0, to=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.uniform_.html">PyTorch</a>
   */
  public Tensor uniform_(double from) {
    Op.method(this, "uniform_").arg("from", from).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.uniform_(from=0, to=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.uniform_.html">PyTorch</a>
   */
  public Tensor uniform_(double from, double to) {
    Op.method(this, "uniform_").arg("from", from).arg("to", to).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.uniform_(from=0, to=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.uniform_.html">PyTorch</a>
   */
  public Tensor uniform_(Consumer<OpOptions.Uniform> options) {
    Op.method(this, "uniform_").kws(Conversions.keywords(new OpOptions.Uniform(), options)).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.uniform_(from=0, to=1, *, generator=None)}. In place: returns the tensor
   * that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.uniform_.html">PyTorch</a>
   */
  public Tensor uniform_(double from, Consumer<OpOptions.Uniform> options) {
    Op.method(this, "uniform_")
        .arg("from", from)
        .kws(Conversions.keywords(new OpOptions.Uniform(), options))
        .run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public Tensor unique() {
    return Op.method(this, "unique").tensor();
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public Tensor unique(boolean sorted) {
    return Op.method(this, "unique").arg("sorted", sorted).tensor();
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public Tensor unique(Consumer<OpOptions.Unique> options) {
    return Op.method(this, "unique")
        .kws(Conversions.keywords(new OpOptions.Unique(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverse uniqueWithInverse() {
    Tensor[] results = Op.method(this, "unique").kw("return_inverse", true).tensors(2);
    return new ReturnTypes.UniqueWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverse uniqueWithInverse(boolean sorted) {
    Tensor[] results = Op.method(this, "unique")
        .arg("sorted", sorted)
        .kw("return_inverse", true)
        .tensors(2);
    return new ReturnTypes.UniqueWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverse uniqueWithInverse(Consumer<OpOptions.Unique> options) {
    Tensor[] results = Op.method(this, "unique")
        .kw("return_inverse", true)
        .kws(Conversions.keywords(new OpOptions.Unique(), options))
        .tensors(2);
    return new ReturnTypes.UniqueWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithCounts uniqueWithCounts() {
    Tensor[] results = Op.method(this, "unique").kw("return_counts", true).tensors(2);
    return new ReturnTypes.UniqueWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithCounts uniqueWithCounts(boolean sorted) {
    Tensor[] results = Op.method(this, "unique")
        .arg("sorted", sorted)
        .kw("return_counts", true)
        .tensors(2);
    return new ReturnTypes.UniqueWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithCounts uniqueWithCounts(Consumer<OpOptions.Unique> options) {
    Tensor[] results = Op.method(this, "unique")
        .kw("return_counts", true)
        .kws(Conversions.keywords(new OpOptions.Unique(), options))
        .tensors(2);
    return new ReturnTypes.UniqueWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverseAndCounts uniqueWithInverseAndCounts() {
    Tensor[] results = Op.method(this, "unique")
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .tensors(3);
    return new ReturnTypes.UniqueWithInverseAndCounts(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverseAndCounts uniqueWithInverseAndCounts(boolean sorted) {
    Tensor[] results = Op.method(this, "unique")
        .arg("sorted", sorted)
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .tensors(3);
    return new ReturnTypes.UniqueWithInverseAndCounts(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.unique(sorted=True, dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique.html">PyTorch</a>
   */
  public ReturnTypes.UniqueWithInverseAndCounts uniqueWithInverseAndCounts(
      Consumer<OpOptions.Unique> options) {
    Tensor[] results = Op.method(this, "unique")
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .kws(Conversions.keywords(new OpOptions.Unique(), options))
        .tensors(3);
    return new ReturnTypes.UniqueWithInverseAndCounts(results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.unique_consecutive(dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique_consecutive.html">PyTorch</a>
   */
  public Tensor uniqueConsecutive() {
    return Op.method(this, "unique_consecutive").tensor();
  }

  /**
   * {@code torch.Tensor.unique_consecutive(dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique_consecutive.html">PyTorch</a>
   */
  public Tensor uniqueConsecutive(Consumer<OpOptions.UniqueConsecutive> options) {
    return Op.method(this, "unique_consecutive")
        .kws(Conversions.keywords(new OpOptions.UniqueConsecutive(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.unique_consecutive(dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithInverse uniqueConsecutiveWithInverse() {
    Tensor[] results = Op.method(this, "unique_consecutive").kw("return_inverse", true).tensors(2);
    return new ReturnTypes.UniqueConsecutiveWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique_consecutive(dim=None, return_inverse=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithInverse uniqueConsecutiveWithInverse(
      Consumer<OpOptions.UniqueConsecutive> options) {
    Tensor[] results = Op.method(this, "unique_consecutive")
        .kw("return_inverse", true)
        .kws(Conversions.keywords(new OpOptions.UniqueConsecutive(), options))
        .tensors(2);
    return new ReturnTypes.UniqueConsecutiveWithInverse(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique_consecutive(dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithCounts uniqueConsecutiveWithCounts() {
    Tensor[] results = Op.method(this, "unique_consecutive").kw("return_counts", true).tensors(2);
    return new ReturnTypes.UniqueConsecutiveWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique_consecutive(dim=None, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithCounts uniqueConsecutiveWithCounts(
      Consumer<OpOptions.UniqueConsecutive> options) {
    Tensor[] results = Op.method(this, "unique_consecutive")
        .kw("return_counts", true)
        .kws(Conversions.keywords(new OpOptions.UniqueConsecutive(), options))
        .tensors(2);
    return new ReturnTypes.UniqueConsecutiveWithCounts(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.unique_consecutive(dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithInverseAndCounts uniqueConsecutiveWithInverseAndCounts(
      ) {
    Tensor[] results = Op.method(this, "unique_consecutive")
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .tensors(3);
    return new ReturnTypes.UniqueConsecutiveWithInverseAndCounts(
        results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.unique_consecutive(dim=None, return_inverse=True, return_counts=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unique_consecutive.html">PyTorch</a>
   */
  public ReturnTypes.UniqueConsecutiveWithInverseAndCounts uniqueConsecutiveWithInverseAndCounts(
      Consumer<OpOptions.UniqueConsecutive> options) {
    Tensor[] results = Op.method(this, "unique_consecutive")
        .kw("return_inverse", true)
        .kw("return_counts", true)
        .kws(Conversions.keywords(new OpOptions.UniqueConsecutive(), options))
        .tensors(3);
    return new ReturnTypes.UniqueConsecutiveWithInverseAndCounts(
        results[0], results[1], results[2]);
  }

  /**
   * {@code torch.Tensor.unsafe_chunk(chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unsafe_chunk.html">PyTorch</a>
   */
  public List<Tensor> unsafeChunk(long chunks) {
    return Op.method(this, "unsafe_chunk").arg("chunks", chunks).tensorList();
  }

  /**
   * {@code torch.Tensor.unsafe_chunk(chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unsafe_chunk.html">PyTorch</a>
   */
  public List<Tensor> unsafeChunk(long chunks, long dim) {
    return Op.method(this, "unsafe_chunk").arg("chunks", chunks).arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.Tensor.unsafe_chunk(chunks, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unsafe_chunk.html">PyTorch</a>
   */
  public List<Tensor> unsafeChunk(long chunks, Consumer<OpOptions.UnsafeChunk> options) {
    return Op.method(this, "unsafe_chunk")
        .arg("chunks", chunks)
        .kws(Conversions.keywords(new OpOptions.UnsafeChunk(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.unsafe_split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unsafe_split.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplit(long splitSize) {
    return Op.method(this, "unsafe_split").arg("splitSize", splitSize).tensorList();
  }

  /**
   * {@code torch.Tensor.unsafe_split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unsafe_split.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplit(long splitSize, long dim) {
    return Op.method(this, "unsafe_split").arg("splitSize", splitSize).arg("dim", dim).tensorList();
  }

  /**
   * {@code torch.Tensor.unsafe_split(split_size, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unsafe_split.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplit(long splitSize, Consumer<OpOptions.UnsafeSplit> options) {
    return Op.method(this, "unsafe_split")
        .arg("splitSize", splitSize)
        .kws(Conversions.keywords(new OpOptions.UnsafeSplit(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.unsafe_split_with_sizes(split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplitWithSizes(long[] splitSizes) {
    return Op.method(this, "unsafe_split_with_sizes").arg("splitSizes", splitSizes).tensorList();
  }

  /**
   * {@code torch.Tensor.unsafe_split_with_sizes(split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplitWithSizes(long[] splitSizes, long dim) {
    return Op.method(this, "unsafe_split_with_sizes")
        .arg("splitSizes", splitSizes)
        .arg("dim", dim)
        .tensorList();
  }

  /**
   * {@code torch.Tensor.unsafe_split_with_sizes(split_sizes, dim=0)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/tensors.html">PyTorch</a>
   */
  public List<Tensor> unsafeSplitWithSizes(
      long[] splitSizes, Consumer<OpOptions.UnsafeSplitWithSizes> options) {
    return Op.method(this, "unsafe_split_with_sizes")
        .arg("splitSizes", splitSizes)
        .kws(Conversions.keywords(new OpOptions.UnsafeSplitWithSizes(), options))
        .tensorList();
  }

  /**
   * {@code torch.Tensor.unsqueeze(dim)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unsqueeze.html">PyTorch</a>
   */
  public Tensor unsqueeze(long dim) {
    return Op.method(this, "unsqueeze").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.unsqueeze_(dim)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unsqueeze_.html">PyTorch</a>
   */
  public Tensor unsqueeze_(long dim) {
    Op.method(this, "unsqueeze_").arg("dim", dim).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.values()}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.values.html">PyTorch</a>
   */
  public Tensor values() {
    return Op.method(this, "values").tensor();
  }

  /**
   * {@code torch.Tensor.var(unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance() {
    return Op.method(this, "var").tensor();
  }

  /**
   * {@code torch.Tensor.var(unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(boolean unbiased) {
    return Op.method(this, "var").arg("unbiased", unbiased).tensor();
  }

  /**
   * {@code torch.Tensor.var(unbiased=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(Consumer<OpOptions.Variance> options) {
    return Op.method(this, "var")
        .kws(Conversions.keywords(new OpOptions.Variance(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.var(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(long dim) {
    return Op.method(this, "var").arg("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.var(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(long @Nullable ... dim) {
    return Op.method(this, "var").nullable("dim", dim).tensor();
  }

  /**
   * {@code torch.Tensor.var(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(long dim, boolean unbiased) {
    return Op.method(this, "var").arg("dim", dim).arg("unbiased", unbiased).tensor();
  }

  /**
   * {@code torch.Tensor.var(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(long @Nullable [] dim, boolean unbiased) {
    return Op.method(this, "var").nullable("dim", dim).arg("unbiased", unbiased).tensor();
  }

  /**
   * {@code torch.Tensor.var(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(long dim, boolean unbiased, boolean keepdim) {
    return Op.method(this, "var")
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.var(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(long @Nullable [] dim, boolean unbiased, boolean keepdim) {
    return Op.method(this, "var")
        .nullable("dim", dim)
        .arg("unbiased", unbiased)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.Tensor.var(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(long dim, Consumer<OpOptions.Variance> options) {
    return Op.method(this, "var")
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Variance(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.var(dim, unbiased=True, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.var.html">PyTorch</a>
   */
  public Tensor variance(long @Nullable [] dim, Consumer<OpOptions.Variance> options) {
    return Op.method(this, "var")
        .nullable("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Variance(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.vdot(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.vdot.html">PyTorch</a>
   */
  public Tensor vdot(Tensor other) {
    return Op.method(this, "vdot").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.view(size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view.html">PyTorch</a>
   */
  public Tensor view(long... size) {
    return Op.method(this, "view").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.view(dtype)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view.html">PyTorch</a>
   */
  public Tensor view(DType dtype) {
    return Op.method(this, "view").arg("dtype", dtype).tensor();
  }

  /**
   * {@code torch.Tensor.view_as(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view_as.html">PyTorch</a>
   */
  public Tensor viewAs(Tensor other) {
    return Op.method(this, "view_as").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.vsplit(sections)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.vsplit.html">PyTorch</a>
   */
  public List<Tensor> vsplit(long sections) {
    return Op.method(this, "vsplit").arg("sections", sections).tensorList();
  }

  /**
   * {@code torch.Tensor.vsplit(indices)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.vsplit.html">PyTorch</a>
   */
  public List<Tensor> vsplit(long... indices) {
    return Op.method(this, "vsplit").arg("indices", indices).tensorList();
  }

  /**
   * {@code torch.Tensor.where(condition, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Tensor other) {
    return Op.method(this, "where").arg("condition", condition).arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.where(condition, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, long other) {
    return Op.method(this, "where").arg("condition", condition).arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.where(condition, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, double other) {
    return Op.method(this, "where").arg("condition", condition).arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.where(condition, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, boolean other) {
    return Op.method(this, "where").arg("condition", condition).arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.where(condition, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.where.html">PyTorch</a>
   */
  public Tensor where(Tensor condition, Complex other) {
    return Op.method(this, "where").arg("condition", condition).arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.xlogy(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.xlogy.html">PyTorch</a>
   */
  public Tensor xlogy(Tensor other) {
    return Op.method(this, "xlogy").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.xlogy(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.xlogy.html">PyTorch</a>
   */
  public Tensor xlogy(long other) {
    return Op.method(this, "xlogy").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.xlogy(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.xlogy.html">PyTorch</a>
   */
  public Tensor xlogy(double other) {
    return Op.method(this, "xlogy").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.xlogy_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.xlogy_.html">PyTorch</a>
   */
  public Tensor xlogy_(Tensor other) {
    Op.method(this, "xlogy_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.xlogy_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.xlogy_.html">PyTorch</a>
   */
  public Tensor xlogy_(long other) {
    Op.method(this, "xlogy_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.xlogy_(other)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.xlogy_.html">PyTorch</a>
   */
  public Tensor xlogy_(double other) {
    Op.method(this, "xlogy_").arg("other", other).run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.zero_()}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.zero_.html">PyTorch</a>
   */
  public Tensor zero_() {
    Op.method(this, "zero_").run();
    return (Tensor) this;
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(SymInt other) {
    return Op.method(this, "add").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.add(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.add.html">PyTorch</a>
   */
  public Tensor add(SymInt other, Consumer<OpOptions.Add> options) {
    return Op.method(this, "add")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Add(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.broadcast_to(size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.broadcast_to.html">PyTorch</a>
   */
  public Tensor broadcastTo(SymShape size) {
    return Op.method(this, "broadcast_to").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.div(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(SymInt other) {
    return Op.method(this, "div").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.div(other, *, rounding_mode=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.div.html">PyTorch</a>
   */
  public Tensor div(SymInt other, Consumer<OpOptions.Div> options) {
    return Op.method(this, "div")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Div(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.expand(size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand.html">PyTorch</a>
   */
  public Tensor expand(SymShape size) {
    return Op.method(this, "expand").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.expand(size, *, implicit=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.expand.html">PyTorch</a>
   */
  public Tensor expand(SymShape size, Consumer<OpOptions.Expand> options) {
    return Op.method(this, "expand")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.Expand(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.ge(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.ge.html">PyTorch</a>
   */
  public Tensor ge(SymInt other) {
    return Op.method(this, "ge").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.gt(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.gt.html">PyTorch</a>
   */
  public Tensor gt(SymInt other) {
    return Op.method(this, "gt").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.le(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.le.html">PyTorch</a>
   */
  public Tensor le(SymInt other) {
    return Op.method(this, "le").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.lt(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.lt.html">PyTorch</a>
   */
  public Tensor lt(SymInt other) {
    return Op.method(this, "lt").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.mul(other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.mul.html">PyTorch</a>
   */
  public Tensor mul(SymInt other) {
    return Op.method(this, "mul").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.narrow(dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.narrow.html">PyTorch</a>
   */
  public Tensor narrow(long dim, long start, SymInt length) {
    return Op.method(this, "narrow")
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.Tensor.narrow(dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.narrow.html">PyTorch</a>
   */
  public Tensor narrow(long dim, SymInt start, long length) {
    return Op.method(this, "narrow")
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.Tensor.narrow(dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.narrow.html">PyTorch</a>
   */
  public Tensor narrow(long dim, SymInt start, SymInt length) {
    return Op.method(this, "narrow")
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.Tensor.narrow(dim, start, length)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.narrow.html">PyTorch</a>
   */
  public Tensor narrow(long dim, Tensor start, SymInt length) {
    return Op.method(this, "narrow")
        .arg("dim", dim)
        .arg("start", start)
        .arg("length", length)
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_empty(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty.html">PyTorch</a>
   */
  public Tensor newEmpty(SymShape size) {
    return Op.method(this, "new_empty").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.new_empty(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_empty.html">PyTorch</a>
   */
  public Tensor newEmpty(SymShape size, Consumer<OpOptions.NewEmpty> options) {
    return Op.method(this, "new_empty")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewEmpty(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(SymShape size, long fillValue) {
    return Op.method(this, "new_full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(SymShape size, double fillValue) {
    return Op.method(this, "new_full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(SymShape size, boolean fillValue) {
    return Op.method(this, "new_full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(SymShape size, Complex fillValue) {
    return Op.method(this, "new_full").arg("size", size).arg("fillValue", fillValue).tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(SymShape size, long fillValue, Consumer<OpOptions.NewFull> options) {
    return Op.method(this, "new_full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.NewFull(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(SymShape size, double fillValue, Consumer<OpOptions.NewFull> options) {
    return Op.method(this, "new_full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.NewFull(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(SymShape size, boolean fillValue, Consumer<OpOptions.NewFull> options) {
    return Op.method(this, "new_full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.NewFull(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_full(size, fill_value, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_full.html">PyTorch</a>
   */
  public Tensor newFull(SymShape size, Complex fillValue, Consumer<OpOptions.NewFull> options) {
    return Op.method(this, "new_full")
        .arg("size", size)
        .arg("fillValue", fillValue)
        .kws(Conversions.keywords(new OpOptions.NewFull(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_ones.html">PyTorch</a>
   */
  public Tensor newOnes(SymShape size) {
    return Op.method(this, "new_ones").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.new_ones(size, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_ones.html">PyTorch</a>
   */
  public Tensor newOnes(SymShape size, Consumer<OpOptions.NewOnes> options) {
    return Op.method(this, "new_ones")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewOnes(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.new_zeros(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_zeros.html">PyTorch</a>
   */
  public Tensor newZeros(SymShape size) {
    return Op.method(this, "new_zeros").arg("size", size).tensor();
  }

  /**
   * {@code torch.Tensor.new_zeros(size, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.new_zeros.html">PyTorch</a>
   */
  public Tensor newZeros(SymShape size, Consumer<OpOptions.NewZeros> options) {
    return Op.method(this, "new_zeros")
        .arg("size", size)
        .kws(Conversions.keywords(new OpOptions.NewZeros(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.repeat(repeats)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.repeat.html">PyTorch</a>
   */
  public Tensor repeat(SymShape repeats) {
    return Op.method(this, "repeat").arg("repeats", repeats).tensor();
  }

  /**
   * {@code torch.Tensor.reshape(shape)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.reshape.html">PyTorch</a>
   */
  public Tensor reshape(SymShape shape) {
    return Op.method(this, "reshape").arg("shape", shape).tensor();
  }

  /**
   * {@code torch.Tensor.select(dim, index)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.select.html">PyTorch</a>
   */
  public Tensor select(long dim, SymInt index) {
    return Op.method(this, "select").arg("dim", dim).arg("index", index).tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(SymInt other) {
    return Op.method(this, "sub").arg("other", other).tensor();
  }

  /**
   * {@code torch.Tensor.sub(other, *, alpha=1)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.sub.html">PyTorch</a>
   */
  public Tensor sub(SymInt other, Consumer<OpOptions.Sub> options) {
    return Op.method(this, "sub")
        .arg("other", other)
        .kws(Conversions.keywords(new OpOptions.Sub(), options))
        .tensor();
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(SymInt k) {
    Tensor[] results = Op.method(this, "topk").arg("k", k).tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(SymInt k, long dim) {
    Tensor[] results = Op.method(this, "topk").arg("k", k).arg("dim", dim).tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(SymInt k, Consumer<OpOptions.Topk> options) {
    Tensor[] results = Op.method(this, "topk")
        .arg("k", k)
        .kws(Conversions.keywords(new OpOptions.Topk(), options))
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.topk(k, dim=-1, largest=True, sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.topk.html">PyTorch</a>
   */
  public ReturnTypes.Topk topk(SymInt k, long dim, Consumer<OpOptions.Topk> options) {
    Tensor[] results = Op.method(this, "topk")
        .arg("k", k)
        .arg("dim", dim)
        .kws(Conversions.keywords(new OpOptions.Topk(), options))
        .tensors(2);
    return new ReturnTypes.Topk(results[0], results[1]);
  }

  /**
   * {@code torch.Tensor.tril(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.tril.html">PyTorch</a>
   */
  public Tensor tril(SymInt diagonal) {
    return Op.method(this, "tril").arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.Tensor.triu(diagonal=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.triu.html">PyTorch</a>
   */
  public Tensor triu(SymInt diagonal) {
    return Op.method(this, "triu").arg("diagonal", diagonal).tensor();
  }

  /**
   * {@code torch.Tensor.unflatten(dim, sizes)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.unflatten.html">PyTorch</a>
   */
  public Tensor unflatten(long dim, SymShape sizes) {
    return Op.method(this, "unflatten").arg("dim", dim).arg("sizes", sizes).tensor();
  }

  /**
   * {@code torch.Tensor.view(size)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view.html">PyTorch</a>
   */
  public Tensor view(SymShape size) {
    return Op.method(this, "view").arg("size", size).tensor();
  }
}
