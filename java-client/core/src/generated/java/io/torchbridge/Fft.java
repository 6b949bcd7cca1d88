// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code torch.fft}, from {@code torch.fft()}. Optional arguments follow in
 * Python's order, or are set by name in a closing lambda such as {@code o -> o.keepdim(true)}.
 * What is left out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/fft.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Fft {
  private final TorchOps torch;

  Fft(TorchOps torch) {
    this.torch = torch;
  }

  /**
   * {@code torch.fft.fft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft.html">PyTorch</a>
   */
  public Tensor fft(Tensor input) {
    return Op.function(torch, "torch.fft.fft").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.fft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft.html">PyTorch</a>
   */
  public Tensor fft(Tensor input, long n) {
    return Op.function(torch, "torch.fft.fft").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.fft.fft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft.html">PyTorch</a>
   */
  public Tensor fft(Tensor input, long n, long dim) {
    return Op.function(torch, "torch.fft.fft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.fft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft.html">PyTorch</a>
   */
  public Tensor fft(Tensor input, long n, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.fft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.fft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft.html">PyTorch</a>
   */
  public Tensor fft(Tensor input, Consumer<FftOptions.Fft> options) {
    return Op.function(torch, "torch.fft.fft")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Fft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft.html">PyTorch</a>
   */
  public Tensor fft(Tensor input, long n, Consumer<FftOptions.Fft> options) {
    return Op.function(torch, "torch.fft.fft")
        .arg("input", input)
        .arg("n", n)
        .kws(Conversions.keywords(new FftOptions.Fft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input) {
    return Op.function(torch, "torch.fft.fft2").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, long s) {
    return Op.function(torch, "torch.fft.fft2").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.fft2").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.fft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, long @Nullable [] s, long[] dim) {
    return Op.function(torch, "torch.fft.fft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.fft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, long @Nullable [] s, long[] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.fft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, Consumer<FftOptions.Fft2> options) {
    return Op.function(torch, "torch.fft.fft2")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Fft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, long s, Consumer<FftOptions.Fft2> options) {
    return Op.function(torch, "torch.fft.fft2")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Fft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fft2.html">PyTorch</a>
   */
  public Tensor fft2(Tensor input, long @Nullable [] s, Consumer<FftOptions.Fft2> options) {
    return Op.function(torch, "torch.fft.fft2")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Fft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fftfreq(n, d=1.0, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftfreq.html">PyTorch</a>
   */
  public Tensor fftfreq(long n) {
    return Op.function(torch, "torch.fft.fftfreq").arg("n", n).tensor();
  }

  /**
   * {@code torch.fft.fftfreq(n, d=1.0, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftfreq.html">PyTorch</a>
   */
  public Tensor fftfreq(long n, double d) {
    return Op.function(torch, "torch.fft.fftfreq").arg("n", n).arg("d", d).tensor();
  }

  /**
   * {@code torch.fft.fftfreq(n, d=1.0, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftfreq.html">PyTorch</a>
   */
  public Tensor fftfreq(long n, Consumer<FftOptions.Fftfreq> options) {
    return Op.function(torch, "torch.fft.fftfreq")
        .arg("n", n)
        .kws(Conversions.keywords(new FftOptions.Fftfreq(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fftfreq(n, d=1.0, *, dtype=None, layout=None, device=None, pin_memory=None,
   * requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftfreq.html">PyTorch</a>
   */
  public Tensor fftfreq(long n, double d, Consumer<FftOptions.Fftfreq> options) {
    return Op.function(torch, "torch.fft.fftfreq")
        .arg("n", n)
        .arg("d", d)
        .kws(Conversions.keywords(new FftOptions.Fftfreq(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input) {
    return Op.function(torch, "torch.fft.fftn").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input, long s) {
    return Op.function(torch, "torch.fft.fftn").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.fftn").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.fftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input, long @Nullable [] s, long @Nullable [] dim) {
    return Op.function(torch, "torch.fft.fftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.fftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(
      Tensor input, long @Nullable [] s, long @Nullable [] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.fftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input, Consumer<FftOptions.Fftn> options) {
    return Op.function(torch, "torch.fft.fftn")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Fftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input, long s, Consumer<FftOptions.Fftn> options) {
    return Op.function(torch, "torch.fft.fftn")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Fftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftn.html">PyTorch</a>
   */
  public Tensor fftn(Tensor input, long @Nullable [] s, Consumer<FftOptions.Fftn> options) {
    return Op.function(torch, "torch.fft.fftn")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Fftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.fftshift(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftshift.html">PyTorch</a>
   */
  public Tensor fftshift(Tensor input) {
    return Op.function(torch, "torch.fft.fftshift").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.fftshift(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftshift.html">PyTorch</a>
   */
  public Tensor fftshift(Tensor input, long dim) {
    return Op.function(torch, "torch.fft.fftshift").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.fft.fftshift(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftshift.html">PyTorch</a>
   */
  public Tensor fftshift(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.fft.fftshift")
        .arg("input", input)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.fftshift(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.fftshift.html">PyTorch</a>
   */
  public Tensor fftshift(Tensor input, Consumer<FftOptions.Fftshift> options) {
    return Op.function(torch, "torch.fft.fftshift")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Fftshift(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.hfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft.html">PyTorch</a>
   */
  public Tensor hfft(Tensor input) {
    return Op.function(torch, "torch.fft.hfft").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.hfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft.html">PyTorch</a>
   */
  public Tensor hfft(Tensor input, long n) {
    return Op.function(torch, "torch.fft.hfft").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.fft.hfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft.html">PyTorch</a>
   */
  public Tensor hfft(Tensor input, long n, long dim) {
    return Op.function(torch, "torch.fft.hfft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.hfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft.html">PyTorch</a>
   */
  public Tensor hfft(Tensor input, long n, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.hfft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.hfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft.html">PyTorch</a>
   */
  public Tensor hfft(Tensor input, Consumer<FftOptions.Hfft> options) {
    return Op.function(torch, "torch.fft.hfft")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Hfft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.hfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft.html">PyTorch</a>
   */
  public Tensor hfft(Tensor input, long n, Consumer<FftOptions.Hfft> options) {
    return Op.function(torch, "torch.fft.hfft")
        .arg("input", input)
        .arg("n", n)
        .kws(Conversions.keywords(new FftOptions.Hfft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input) {
    return Op.function(torch, "torch.fft.hfft2").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, long s) {
    return Op.function(torch, "torch.fft.hfft2").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.hfft2").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.hfft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, long @Nullable [] s, long[] dim) {
    return Op.function(torch, "torch.fft.hfft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.hfft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, long @Nullable [] s, long[] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.hfft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, Consumer<FftOptions.Hfft2> options) {
    return Op.function(torch, "torch.fft.hfft2")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Hfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, long s, Consumer<FftOptions.Hfft2> options) {
    return Op.function(torch, "torch.fft.hfft2")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Hfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.hfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfft2.html">PyTorch</a>
   */
  public Tensor hfft2(Tensor input, long @Nullable [] s, Consumer<FftOptions.Hfft2> options) {
    return Op.function(torch, "torch.fft.hfft2")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Hfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input) {
    return Op.function(torch, "torch.fft.hfftn").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input, long s) {
    return Op.function(torch, "torch.fft.hfftn").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.hfftn").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.hfftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input, long @Nullable [] s, long @Nullable [] dim) {
    return Op.function(torch, "torch.fft.hfftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.hfftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(
      Tensor input, long @Nullable [] s, long @Nullable [] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.hfftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input, Consumer<FftOptions.Hfftn> options) {
    return Op.function(torch, "torch.fft.hfftn")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Hfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input, long s, Consumer<FftOptions.Hfftn> options) {
    return Op.function(torch, "torch.fft.hfftn")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Hfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.hfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.hfftn.html">PyTorch</a>
   */
  public Tensor hfftn(Tensor input, long @Nullable [] s, Consumer<FftOptions.Hfftn> options) {
    return Op.function(torch, "torch.fft.hfftn")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Hfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft.html">PyTorch</a>
   */
  public Tensor ifft(Tensor input) {
    return Op.function(torch, "torch.fft.ifft").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.ifft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft.html">PyTorch</a>
   */
  public Tensor ifft(Tensor input, long n) {
    return Op.function(torch, "torch.fft.ifft").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.fft.ifft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft.html">PyTorch</a>
   */
  public Tensor ifft(Tensor input, long n, long dim) {
    return Op.function(torch, "torch.fft.ifft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ifft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft.html">PyTorch</a>
   */
  public Tensor ifft(Tensor input, long n, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ifft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ifft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft.html">PyTorch</a>
   */
  public Tensor ifft(Tensor input, Consumer<FftOptions.Ifft> options) {
    return Op.function(torch, "torch.fft.ifft")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Ifft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft.html">PyTorch</a>
   */
  public Tensor ifft(Tensor input, long n, Consumer<FftOptions.Ifft> options) {
    return Op.function(torch, "torch.fft.ifft")
        .arg("input", input)
        .arg("n", n)
        .kws(Conversions.keywords(new FftOptions.Ifft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input) {
    return Op.function(torch, "torch.fft.ifft2").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, long s) {
    return Op.function(torch, "torch.fft.ifft2").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.ifft2").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.ifft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, long @Nullable [] s, long[] dim) {
    return Op.function(torch, "torch.fft.ifft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ifft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, long @Nullable [] s, long[] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ifft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, Consumer<FftOptions.Ifft2> options) {
    return Op.function(torch, "torch.fft.ifft2")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Ifft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, long s, Consumer<FftOptions.Ifft2> options) {
    return Op.function(torch, "torch.fft.ifft2")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Ifft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifft2.html">PyTorch</a>
   */
  public Tensor ifft2(Tensor input, long @Nullable [] s, Consumer<FftOptions.Ifft2> options) {
    return Op.function(torch, "torch.fft.ifft2")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Ifft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input) {
    return Op.function(torch, "torch.fft.ifftn").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input, long s) {
    return Op.function(torch, "torch.fft.ifftn").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.ifftn").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.ifftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input, long @Nullable [] s, long @Nullable [] dim) {
    return Op.function(torch, "torch.fft.ifftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ifftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(
      Tensor input, long @Nullable [] s, long @Nullable [] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ifftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input, Consumer<FftOptions.Ifftn> options) {
    return Op.function(torch, "torch.fft.ifftn")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Ifftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input, long s, Consumer<FftOptions.Ifftn> options) {
    return Op.function(torch, "torch.fft.ifftn")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Ifftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftn.html">PyTorch</a>
   */
  public Tensor ifftn(Tensor input, long @Nullable [] s, Consumer<FftOptions.Ifftn> options) {
    return Op.function(torch, "torch.fft.ifftn")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Ifftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ifftshift(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftshift.html">PyTorch</a>
   */
  public Tensor ifftshift(Tensor input) {
    return Op.function(torch, "torch.fft.ifftshift").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.ifftshift(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftshift.html">PyTorch</a>
   */
  public Tensor ifftshift(Tensor input, long dim) {
    return Op.function(torch, "torch.fft.ifftshift").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.fft.ifftshift(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftshift.html">PyTorch</a>
   */
  public Tensor ifftshift(Tensor input, long @Nullable ... dim) {
    return Op.function(torch, "torch.fft.ifftshift")
        .arg("input", input)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ifftshift(input, dim=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ifftshift.html">PyTorch</a>
   */
  public Tensor ifftshift(Tensor input, Consumer<FftOptions.Ifftshift> options) {
    return Op.function(torch, "torch.fft.ifftshift")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Ifftshift(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft.html">PyTorch</a>
   */
  public Tensor ihfft(Tensor input) {
    return Op.function(torch, "torch.fft.ihfft").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.ihfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft.html">PyTorch</a>
   */
  public Tensor ihfft(Tensor input, long n) {
    return Op.function(torch, "torch.fft.ihfft").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.fft.ihfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft.html">PyTorch</a>
   */
  public Tensor ihfft(Tensor input, long n, long dim) {
    return Op.function(torch, "torch.fft.ihfft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft.html">PyTorch</a>
   */
  public Tensor ihfft(Tensor input, long n, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ihfft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft.html">PyTorch</a>
   */
  public Tensor ihfft(Tensor input, Consumer<FftOptions.Ihfft> options) {
    return Op.function(torch, "torch.fft.ihfft")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Ihfft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft.html">PyTorch</a>
   */
  public Tensor ihfft(Tensor input, long n, Consumer<FftOptions.Ihfft> options) {
    return Op.function(torch, "torch.fft.ihfft")
        .arg("input", input)
        .arg("n", n)
        .kws(Conversions.keywords(new FftOptions.Ihfft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input) {
    return Op.function(torch, "torch.fft.ihfft2").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, long s) {
    return Op.function(torch, "torch.fft.ihfft2").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.ihfft2").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.ihfft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, long @Nullable [] s, long[] dim) {
    return Op.function(torch, "torch.fft.ihfft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ihfft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, long @Nullable [] s, long[] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ihfft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, Consumer<FftOptions.Ihfft2> options) {
    return Op.function(torch, "torch.fft.ihfft2")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Ihfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, long s, Consumer<FftOptions.Ihfft2> options) {
    return Op.function(torch, "torch.fft.ihfft2")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Ihfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ihfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfft2.html">PyTorch</a>
   */
  public Tensor ihfft2(Tensor input, long @Nullable [] s, Consumer<FftOptions.Ihfft2> options) {
    return Op.function(torch, "torch.fft.ihfft2")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Ihfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input) {
    return Op.function(torch, "torch.fft.ihfftn").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input, long s) {
    return Op.function(torch, "torch.fft.ihfftn").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.ihfftn").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.ihfftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input, long @Nullable [] s, long @Nullable [] dim) {
    return Op.function(torch, "torch.fft.ihfftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ihfftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(
      Tensor input, long @Nullable [] s, long @Nullable [] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.ihfftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input, Consumer<FftOptions.Ihfftn> options) {
    return Op.function(torch, "torch.fft.ihfftn")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Ihfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input, long s, Consumer<FftOptions.Ihfftn> options) {
    return Op.function(torch, "torch.fft.ihfftn")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Ihfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.ihfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.ihfftn.html">PyTorch</a>
   */
  public Tensor ihfftn(Tensor input, long @Nullable [] s, Consumer<FftOptions.Ihfftn> options) {
    return Op.function(torch, "torch.fft.ihfftn")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Ihfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.irfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft.html">PyTorch</a>
   */
  public Tensor irfft(Tensor input) {
    return Op.function(torch, "torch.fft.irfft").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.irfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft.html">PyTorch</a>
   */
  public Tensor irfft(Tensor input, long n) {
    return Op.function(torch, "torch.fft.irfft").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.fft.irfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft.html">PyTorch</a>
   */
  public Tensor irfft(Tensor input, long n, long dim) {
    return Op.function(torch, "torch.fft.irfft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.irfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft.html">PyTorch</a>
   */
  public Tensor irfft(Tensor input, long n, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.irfft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.irfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft.html">PyTorch</a>
   */
  public Tensor irfft(Tensor input, Consumer<FftOptions.Irfft> options) {
    return Op.function(torch, "torch.fft.irfft")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Irfft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.irfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft.html">PyTorch</a>
   */
  public Tensor irfft(Tensor input, long n, Consumer<FftOptions.Irfft> options) {
    return Op.function(torch, "torch.fft.irfft")
        .arg("input", input)
        .arg("n", n)
        .kws(Conversions.keywords(new FftOptions.Irfft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input) {
    return Op.function(torch, "torch.fft.irfft2").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, long s) {
    return Op.function(torch, "torch.fft.irfft2").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.irfft2").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.irfft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, long @Nullable [] s, long[] dim) {
    return Op.function(torch, "torch.fft.irfft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.irfft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, long @Nullable [] s, long[] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.irfft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, Consumer<FftOptions.Irfft2> options) {
    return Op.function(torch, "torch.fft.irfft2")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Irfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, long s, Consumer<FftOptions.Irfft2> options) {
    return Op.function(torch, "torch.fft.irfft2")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Irfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.irfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfft2.html">PyTorch</a>
   */
  public Tensor irfft2(Tensor input, long @Nullable [] s, Consumer<FftOptions.Irfft2> options) {
    return Op.function(torch, "torch.fft.irfft2")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Irfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input) {
    return Op.function(torch, "torch.fft.irfftn").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input, long s) {
    return Op.function(torch, "torch.fft.irfftn").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.irfftn").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.irfftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input, long @Nullable [] s, long @Nullable [] dim) {
    return Op.function(torch, "torch.fft.irfftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.irfftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(
      Tensor input, long @Nullable [] s, long @Nullable [] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.irfftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input, Consumer<FftOptions.Irfftn> options) {
    return Op.function(torch, "torch.fft.irfftn")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Irfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input, long s, Consumer<FftOptions.Irfftn> options) {
    return Op.function(torch, "torch.fft.irfftn")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Irfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.irfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.irfftn.html">PyTorch</a>
   */
  public Tensor irfftn(Tensor input, long @Nullable [] s, Consumer<FftOptions.Irfftn> options) {
    return Op.function(torch, "torch.fft.irfftn")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Irfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft.html">PyTorch</a>
   */
  public Tensor rfft(Tensor input) {
    return Op.function(torch, "torch.fft.rfft").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.rfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft.html">PyTorch</a>
   */
  public Tensor rfft(Tensor input, long n) {
    return Op.function(torch, "torch.fft.rfft").arg("input", input).arg("n", n).tensor();
  }

  /**
   * {@code torch.fft.rfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft.html">PyTorch</a>
   */
  public Tensor rfft(Tensor input, long n, long dim) {
    return Op.function(torch, "torch.fft.rfft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.rfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft.html">PyTorch</a>
   */
  public Tensor rfft(Tensor input, long n, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.rfft")
        .arg("input", input)
        .arg("n", n)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.rfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft.html">PyTorch</a>
   */
  public Tensor rfft(Tensor input, Consumer<FftOptions.Rfft> options) {
    return Op.function(torch, "torch.fft.rfft")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Rfft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfft(input, n=None, dim=-1, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft.html">PyTorch</a>
   */
  public Tensor rfft(Tensor input, long n, Consumer<FftOptions.Rfft> options) {
    return Op.function(torch, "torch.fft.rfft")
        .arg("input", input)
        .arg("n", n)
        .kws(Conversions.keywords(new FftOptions.Rfft(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input) {
    return Op.function(torch, "torch.fft.rfft2").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, long s) {
    return Op.function(torch, "torch.fft.rfft2").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.rfft2").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.rfft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, long @Nullable [] s, long[] dim) {
    return Op.function(torch, "torch.fft.rfft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.rfft2")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, long @Nullable [] s, long[] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.rfft2")
        .arg("input", input)
        .nullable("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, Consumer<FftOptions.Rfft2> options) {
    return Op.function(torch, "torch.fft.rfft2")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Rfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, long s, Consumer<FftOptions.Rfft2> options) {
    return Op.function(torch, "torch.fft.rfft2")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Rfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfft2(input, s=None, dim=[-2,-1], norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfft2.html">PyTorch</a>
   */
  public Tensor rfft2(Tensor input, long @Nullable [] s, Consumer<FftOptions.Rfft2> options) {
    return Op.function(torch, "torch.fft.rfft2")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Rfft2(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfftfreq(n, d=1.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftfreq.html">PyTorch</a>
   */
  public Tensor rfftfreq(long n) {
    return Op.function(torch, "torch.fft.rfftfreq").arg("n", n).tensor();
  }

  /**
   * {@code torch.fft.rfftfreq(n, d=1.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftfreq.html">PyTorch</a>
   */
  public Tensor rfftfreq(long n, double d) {
    return Op.function(torch, "torch.fft.rfftfreq").arg("n", n).arg("d", d).tensor();
  }

  /**
   * {@code torch.fft.rfftfreq(n, d=1.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftfreq.html">PyTorch</a>
   */
  public Tensor rfftfreq(long n, Consumer<FftOptions.Rfftfreq> options) {
    return Op.function(torch, "torch.fft.rfftfreq")
        .arg("n", n)
        .kws(Conversions.keywords(new FftOptions.Rfftfreq(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfftfreq(n, d=1.0, *, dtype=None, layout=None, device=None,
   * pin_memory=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftfreq.html">PyTorch</a>
   */
  public Tensor rfftfreq(long n, double d, Consumer<FftOptions.Rfftfreq> options) {
    return Op.function(torch, "torch.fft.rfftfreq")
        .arg("n", n)
        .arg("d", d)
        .kws(Conversions.keywords(new FftOptions.Rfftfreq(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input) {
    return Op.function(torch, "torch.fft.rfftn").arg("input", input).tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input, long s) {
    return Op.function(torch, "torch.fft.rfftn").arg("input", input).arg("s", s).tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input, long @Nullable [] s) {
    return Op.function(torch, "torch.fft.rfftn").arg("input", input).nullable("s", s).tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input, long s, long dim) {
    return Op.function(torch, "torch.fft.rfftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input, long @Nullable [] s, long @Nullable [] dim) {
    return Op.function(torch, "torch.fft.rfftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input, long s, long dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.rfftn")
        .arg("input", input)
        .arg("s", s)
        .arg("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(
      Tensor input, long @Nullable [] s, long @Nullable [] dim, @Nullable String norm) {
    return Op.function(torch, "torch.fft.rfftn")
        .arg("input", input)
        .nullable("s", s)
        .nullable("dim", dim)
        .nullable("norm", norm)
        .tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input, Consumer<FftOptions.Rfftn> options) {
    return Op.function(torch, "torch.fft.rfftn")
        .arg("input", input)
        .kws(Conversions.keywords(new FftOptions.Rfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input, long s, Consumer<FftOptions.Rfftn> options) {
    return Op.function(torch, "torch.fft.rfftn")
        .arg("input", input)
        .arg("s", s)
        .kws(Conversions.keywords(new FftOptions.Rfftn(), options))
        .tensor();
  }

  /**
   * {@code torch.fft.rfftn(input, s=None, dim=None, norm=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.fft.rfftn.html">PyTorch</a>
   */
  public Tensor rfftn(Tensor input, long @Nullable [] s, Consumer<FftOptions.Rfftn> options) {
    return Op.function(torch, "torch.fft.rfftn")
        .arg("input", input)
        .nullable("s", s)
        .kws(Conversions.keywords(new FftOptions.Rfftn(), options))
        .tensor();
  }
}
