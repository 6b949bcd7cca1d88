// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code torch.masked}, from {@code torch.masked()}. Optional arguments
 * follow in Python's order, or are set by name in a closing lambda such as {@code o ->
 * o.keepdim(true)}. What is left out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/masked.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Masked {
  private final TorchOps torch;

  Masked(TorchOps torch) {
    this.torch = torch;
  }

  /**
   * {@code torch.masked.amax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amax">PyTorch</a>
   */
  public Tensor amax(Tensor input) {
    return Op.function(torch, "torch.masked.amax").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.amax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amax">PyTorch</a>
   */
  public Tensor amax(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.amax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.amax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amax">PyTorch</a>
   */
  public Tensor amax(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.masked.amax")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.amax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amax">PyTorch</a>
   */
  public Tensor amax(Tensor input, Consumer<MaskedOptions.Amax> options) {
    return Op.function(torch, "torch.masked.amax")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.amax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amax">PyTorch</a>
   */
  public Tensor amax(Tensor input, long dim, Consumer<MaskedOptions.Amax> options) {
    return Op.function(torch, "torch.masked.amax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.amax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amax">PyTorch</a>
   */
  public Tensor amax(Tensor input, long @Nullable [] dim, Consumer<MaskedOptions.Amax> options) {
    return Op.function(torch, "torch.masked.amax")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new MaskedOptions.Amax(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.amin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amin">PyTorch</a>
   */
  public Tensor amin(Tensor input) {
    return Op.function(torch, "torch.masked.amin").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.amin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amin">PyTorch</a>
   */
  public Tensor amin(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.amin").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.amin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amin">PyTorch</a>
   */
  public Tensor amin(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.masked.amin")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.amin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amin">PyTorch</a>
   */
  public Tensor amin(Tensor input, Consumer<MaskedOptions.Amin> options) {
    return Op.function(torch, "torch.masked.amin")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.amin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amin">PyTorch</a>
   */
  public Tensor amin(Tensor input, long dim, Consumer<MaskedOptions.Amin> options) {
    return Op.function(torch, "torch.masked.amin")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.amin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.amin">PyTorch</a>
   */
  public Tensor amin(Tensor input, long @Nullable [] dim, Consumer<MaskedOptions.Amin> options) {
    return Op.function(torch, "torch.masked.amin")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new MaskedOptions.Amin(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.argmax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.argmax">PyTorch</a>
   */
  public Tensor argmax(Tensor input) {
    return Op.function(torch, "torch.masked.argmax").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.argmax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.argmax">PyTorch</a>
   */
  public Tensor argmax(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.argmax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.argmax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.argmax">PyTorch</a>
   */
  public Tensor argmax(Tensor input, Consumer<MaskedOptions.Argmax> options) {
    return Op.function(torch, "torch.masked.argmax")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Argmax(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.argmax(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.argmax">PyTorch</a>
   */
  public Tensor argmax(Tensor input, long dim, Consumer<MaskedOptions.Argmax> options) {
    return Op.function(torch, "torch.masked.argmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Argmax(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.argmin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.argmin">PyTorch</a>
   */
  public Tensor argmin(Tensor input) {
    return Op.function(torch, "torch.masked.argmin").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.argmin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.argmin">PyTorch</a>
   */
  public Tensor argmin(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.argmin").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.argmin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.argmin">PyTorch</a>
   */
  public Tensor argmin(Tensor input, Consumer<MaskedOptions.Argmin> options) {
    return Op.function(torch, "torch.masked.argmin")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Argmin(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.argmin(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.argmin">PyTorch</a>
   */
  public Tensor argmin(Tensor input, long dim, Consumer<MaskedOptions.Argmin> options) {
    return Op.function(torch, "torch.masked.argmin")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Argmin(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.as_masked_tensor(data, mask)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.as_masked_tensor">PyTorch</a>
   */
  public Tensor asMaskedTensor(Tensor data, Tensor mask) {
    return Op.function(torch, "torch.masked.as_masked_tensor")
        .arg("data", data)
        .arg("mask", mask)
        .tensor();
  }

  /**
   * {@code torch.masked.cumprod(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.cumprod">PyTorch</a>
   */
  public Tensor cumprod(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.cumprod").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.cumprod(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.cumprod">PyTorch</a>
   */
  public Tensor cumprod(Tensor input, long dim, Consumer<MaskedOptions.Cumprod> options) {
    return Op.function(torch, "torch.masked.cumprod")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Cumprod(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.cumsum(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.cumsum">PyTorch</a>
   */
  public Tensor cumsum(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.cumsum").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.cumsum(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.cumsum">PyTorch</a>
   */
  public Tensor cumsum(Tensor input, long dim, Consumer<MaskedOptions.Cumsum> options) {
    return Op.function(torch, "torch.masked.cumsum")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Cumsum(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.is_masked_tensor(obj)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.is_masked_tensor">PyTorch</a>
   */
  public boolean isMaskedTensor(Tensor obj) {
    return Op.function(torch, "torch.masked.is_masked_tensor").arg("obj", obj).asBoolean();
  }

  /**
   * {@code torch.masked.log_softmax(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.log_softmax">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.masked.log_softmax(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.log_softmax">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim, Consumer<MaskedOptions.LogSoftmax> options) {
    return Op.function(torch, "torch.masked.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.LogSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.logaddexp(input, other, *, dtype=None, input_mask=None,
   * other_mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.logaddexp">PyTorch</a>
   */
  public Tensor logaddexp(Tensor input, Tensor other) {
    return Op.function(torch, "torch.masked.logaddexp")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.masked.logaddexp(input, other, *, dtype=None, input_mask=None,
   * other_mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.logaddexp">PyTorch</a>
   */
  public Tensor logaddexp(Tensor input, Tensor other, Consumer<MaskedOptions.Logaddexp> options) {
    return Op.function(torch, "torch.masked.logaddexp")
        .arg("input", input)
        .arg("other", other)
        .kws(Conversions.keywords(new MaskedOptions.Logaddexp(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.logsumexp(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input) {
    return Op.function(torch, "torch.masked.logsumexp").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.logsumexp(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.masked.logsumexp(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.masked.logsumexp")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.logsumexp(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, Consumer<MaskedOptions.Logsumexp> options) {
    return Op.function(torch, "torch.masked.logsumexp")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.logsumexp(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long dim, Consumer<MaskedOptions.Logsumexp> options) {
    return Op.function(torch, "torch.masked.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.logsumexp(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(
      Tensor input, long @Nullable [] dim, Consumer<MaskedOptions.Logsumexp> options) {
    return Op.function(torch, "torch.masked.logsumexp")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new MaskedOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.masked_tensor(data, mask, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.masked_tensor">PyTorch</a>
   */
  public Tensor maskedTensor(Tensor data, Tensor mask) {
    return Op.function(torch, "torch.masked.masked_tensor")
        .arg("data", data)
        .arg("mask", mask)
        .tensor();
  }

  /**
   * {@code torch.masked.masked_tensor(data, mask, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.masked_tensor">PyTorch</a>
   */
  public Tensor maskedTensor(Tensor data, Tensor mask, boolean requiresGrad) {
    return Op.function(torch, "torch.masked.masked_tensor")
        .arg("data", data)
        .arg("mask", mask)
        .arg("requiresGrad", requiresGrad)
        .tensor();
  }

  /**
   * {@code torch.masked.masked_tensor(data, mask, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.masked_tensor">PyTorch</a>
   */
  public Tensor maskedTensor(
      Tensor data, Tensor mask, Consumer<MaskedOptions.MaskedTensor> options) {
    return Op.function(torch, "torch.masked.masked_tensor")
        .arg("data", data)
        .arg("mask", mask)
        .kws(Conversions.keywords(new MaskedOptions.MaskedTensor(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.mean(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.mean">PyTorch</a>
   */
  public Tensor mean(Tensor input) {
    return Op.function(torch, "torch.masked.mean").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.mean(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.mean">PyTorch</a>
   */
  public Tensor mean(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.mean").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.mean(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.mean">PyTorch</a>
   */
  public Tensor mean(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.masked.mean")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.mean(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.mean">PyTorch</a>
   */
  public Tensor mean(Tensor input, Consumer<MaskedOptions.Mean> options) {
    return Op.function(torch, "torch.masked.mean")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.mean(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.mean">PyTorch</a>
   */
  public Tensor mean(Tensor input, long dim, Consumer<MaskedOptions.Mean> options) {
    return Op.function(torch, "torch.masked.mean")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.mean(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.mean">PyTorch</a>
   */
  public Tensor mean(Tensor input, long @Nullable [] dim, Consumer<MaskedOptions.Mean> options) {
    return Op.function(torch, "torch.masked.mean")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new MaskedOptions.Mean(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.median(input, dim=-1, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.median">PyTorch</a>
   */
  public Tensor median(Tensor input) {
    return Op.function(torch, "torch.masked.median").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.median(input, dim=-1, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.median">PyTorch</a>
   */
  public Tensor median(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.median").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.median(input, dim=-1, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.median">PyTorch</a>
   */
  public Tensor median(Tensor input, Consumer<MaskedOptions.Median> options) {
    return Op.function(torch, "torch.masked.median")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Median(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.median(input, dim=-1, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.median">PyTorch</a>
   */
  public Tensor median(Tensor input, long dim, Consumer<MaskedOptions.Median> options) {
    return Op.function(torch, "torch.masked.median")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Median(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.norm(input, ord=2.0, dim=None, *, keepdim=False, dtype=None,
   * mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.norm">PyTorch</a>
   */
  public Tensor norm(Tensor input) {
    return Op.function(torch, "torch.masked.norm").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.norm(input, ord=2.0, dim=None, *, keepdim=False, dtype=None,
   * mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.norm">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord) {
    return Op.function(torch, "torch.masked.norm").arg("input", input).arg("ord", ord).tensor();
  }

  /**
   * {@code torch.masked.norm(input, ord=2.0, dim=None, *, keepdim=False, dtype=None,
   * mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.norm">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord, long dim) {
    return Op.function(torch, "torch.masked.norm")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.masked.norm(input, ord=2.0, dim=None, *, keepdim=False, dtype=None,
   * mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.norm">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord, long @Nullable [] dim) {
    return Op.function(torch, "torch.masked.norm")
        .arg("input", input)
        .arg("ord", ord)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.norm(input, ord=2.0, dim=None, *, keepdim=False, dtype=None,
   * mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.norm">PyTorch</a>
   */
  public Tensor norm(Tensor input, Consumer<MaskedOptions.Norm> options) {
    return Op.function(torch, "torch.masked.norm")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.norm(input, ord=2.0, dim=None, *, keepdim=False, dtype=None,
   * mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.norm">PyTorch</a>
   */
  public Tensor norm(Tensor input, double ord, Consumer<MaskedOptions.Norm> options) {
    return Op.function(torch, "torch.masked.norm")
        .arg("input", input)
        .arg("ord", ord)
        .kws(Conversions.keywords(new MaskedOptions.Norm(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.normalize(input, ord, dim, *, eps=1e-12, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.normalize">PyTorch</a>
   */
  public Tensor normalize(Tensor input, double ord, long dim) {
    return Op.function(torch, "torch.masked.normalize")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.masked.normalize(input, ord, dim, *, eps=1e-12, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.normalize">PyTorch</a>
   */
  public Tensor normalize(
      Tensor input, double ord, long dim, Consumer<MaskedOptions.Normalize> options) {
    return Op.function(torch, "torch.masked.normalize")
        .arg("input", input)
        .arg("ord", ord)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Normalize(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.prod(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.prod">PyTorch</a>
   */
  public Tensor prod(Tensor input) {
    return Op.function(torch, "torch.masked.prod").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.prod(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.prod">PyTorch</a>
   */
  public Tensor prod(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.prod").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.prod(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.prod">PyTorch</a>
   */
  public Tensor prod(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.masked.prod")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.prod(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.prod">PyTorch</a>
   */
  public Tensor prod(Tensor input, Consumer<MaskedOptions.Prod> options) {
    return Op.function(torch, "torch.masked.prod")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Prod(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.prod(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.prod">PyTorch</a>
   */
  public Tensor prod(Tensor input, long dim, Consumer<MaskedOptions.Prod> options) {
    return Op.function(torch, "torch.masked.prod")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Prod(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.prod(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.prod">PyTorch</a>
   */
  public Tensor prod(Tensor input, long @Nullable [] dim, Consumer<MaskedOptions.Prod> options) {
    return Op.function(torch, "torch.masked.prod")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new MaskedOptions.Prod(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.softmax(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.softmax">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.softmax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.softmax(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.softmax">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim, Consumer<MaskedOptions.Softmax> options) {
    return Op.function(torch, "torch.masked.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Softmax(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.softmin(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.softmin">PyTorch</a>
   */
  public Tensor softmin(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.softmin").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.softmin(input, dim, *, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.softmin">PyTorch</a>
   */
  public Tensor softmin(Tensor input, long dim, Consumer<MaskedOptions.Softmin> options) {
    return Op.function(torch, "torch.masked.softmin")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Softmin(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.std(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.std">PyTorch</a>
   */
  public Tensor std(Tensor input) {
    return Op.function(torch, "torch.masked.std").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.std(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.std">PyTorch</a>
   */
  public Tensor std(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.std").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.std(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.std">PyTorch</a>
   */
  public Tensor std(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.masked.std")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.std(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.std">PyTorch</a>
   */
  public Tensor std(Tensor input, long dim, boolean unbiased) {
    return Op.function(torch, "torch.masked.std")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .tensor();
  }

  /**
   * {@code torch.masked.std(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.std">PyTorch</a>
   */
  public Tensor std(Tensor input, long @Nullable [] dim, boolean unbiased) {
    return Op.function(torch, "torch.masked.std")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .arg("unbiased", unbiased)
        .tensor();
  }

  /**
   * {@code torch.masked.std(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.std">PyTorch</a>
   */
  public Tensor std(Tensor input, Consumer<MaskedOptions.Std> options) {
    return Op.function(torch, "torch.masked.std")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Std(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.std(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.std">PyTorch</a>
   */
  public Tensor std(Tensor input, long dim, Consumer<MaskedOptions.Std> options) {
    return Op.function(torch, "torch.masked.std")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Std(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.std(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.std">PyTorch</a>
   */
  public Tensor std(Tensor input, long @Nullable [] dim, Consumer<MaskedOptions.Std> options) {
    return Op.function(torch, "torch.masked.std")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new MaskedOptions.Std(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.sum(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.sum">PyTorch</a>
   */
  public Tensor sum(Tensor input) {
    return Op.function(torch, "torch.masked.sum").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.sum(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.sum">PyTorch</a>
   */
  public Tensor sum(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.sum").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.sum(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.sum">PyTorch</a>
   */
  public Tensor sum(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.masked.sum")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.sum(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.sum">PyTorch</a>
   */
  public Tensor sum(Tensor input, Consumer<MaskedOptions.Sum> options) {
    return Op.function(torch, "torch.masked.sum")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.sum(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.sum">PyTorch</a>
   */
  public Tensor sum(Tensor input, long dim, Consumer<MaskedOptions.Sum> options) {
    return Op.function(torch, "torch.masked.sum")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.sum(input, dim=None, *, keepdim=False, dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.sum">PyTorch</a>
   */
  public Tensor sum(Tensor input, long @Nullable [] dim, Consumer<MaskedOptions.Sum> options) {
    return Op.function(torch, "torch.masked.sum")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new MaskedOptions.Sum(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.var(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.var">PyTorch</a>
   */
  public Tensor variance(Tensor input) {
    return Op.function(torch, "torch.masked.var").arg("input", input).tensor();
  }

  /**
   * {@code torch.masked.var(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.var">PyTorch</a>
   */
  public Tensor variance(Tensor input, long dim) {
    return Op.function(torch, "torch.masked.var").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.masked.var(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.var">PyTorch</a>
   */
  public Tensor variance(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.masked.var")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .tensor();
  }

  /**
   * {@code torch.masked.var(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.var">PyTorch</a>
   */
  public Tensor variance(Tensor input, long dim, boolean unbiased) {
    return Op.function(torch, "torch.masked.var")
        .arg("input", input)
        .arg("dim", dim)
        .arg("unbiased", unbiased)
        .tensor();
  }

  /**
   * {@code torch.masked.var(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.var">PyTorch</a>
   */
  public Tensor variance(Tensor input, long @Nullable [] dim, boolean unbiased) {
    return Op.function(torch, "torch.masked.var")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .arg("unbiased", unbiased)
        .tensor();
  }

  /**
   * {@code torch.masked.var(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.var">PyTorch</a>
   */
  public Tensor variance(Tensor input, Consumer<MaskedOptions.Variance> options) {
    return Op.function(torch, "torch.masked.var")
        .arg("input", input)
        .kws(Conversions.keywords(new MaskedOptions.Variance(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.var(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.var">PyTorch</a>
   */
  public Tensor variance(Tensor input, long dim, Consumer<MaskedOptions.Variance> options) {
    return Op.function(torch, "torch.masked.var")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new MaskedOptions.Variance(), options))
        .tensor();
  }

  /**
   * {@code torch.masked.var(input, dim=None, unbiased=None, *, correction=None, keepdim=False,
   * dtype=None, mask=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/masked.html#torch.masked.var">PyTorch</a>
   */
  public Tensor variance(
      Tensor input, long @Nullable [] dim, Consumer<MaskedOptions.Variance> options) {
    return Op.function(torch, "torch.masked.var")
        .arg("input", input)
        .nullable("dim", Conversions.tuple(dim))
        .kws(Conversions.keywords(new MaskedOptions.Variance(), options))
        .tensor();
  }
}
