// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * The functions of {@code torch.signal.windows}, from {@code torch.signalWindows()}. Optional
 * arguments follow in Python's order, or are set by name in a closing lambda such as {@code o
 * -> o.keepdim(true)}. What is left out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/signal.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class SignalWindows {
  private final TorchOps torch;

  SignalWindows(TorchOps torch) {
    this.torch = torch;
  }

  /**
   * {@code torch.signal.windows.bartlett(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.bartlett.html">PyTorch</a>
   */
  public Tensor bartlett(long m) {
    return Op.function(torch, "torch.signal.windows.bartlett").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.bartlett(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.bartlett.html">PyTorch</a>
   */
  public Tensor bartlett(long m, Consumer<SignalWindowsOptions.Bartlett> options) {
    return Op.function(torch, "torch.signal.windows.bartlett")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Bartlett(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.blackman(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.blackman.html">PyTorch</a>
   */
  public Tensor blackman(long m) {
    return Op.function(torch, "torch.signal.windows.blackman").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.blackman(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.blackman.html">PyTorch</a>
   */
  public Tensor blackman(long m, Consumer<SignalWindowsOptions.Blackman> options) {
    return Op.function(torch, "torch.signal.windows.blackman")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Blackman(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.cosine(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.cosine.html">PyTorch</a>
   */
  public Tensor cosine(long m) {
    return Op.function(torch, "torch.signal.windows.cosine").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.cosine(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.cosine.html">PyTorch</a>
   */
  public Tensor cosine(long m, Consumer<SignalWindowsOptions.Cosine> options) {
    return Op.function(torch, "torch.signal.windows.cosine")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Cosine(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.exponential(M, *, center=None, tau=1.0, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.exponential.html">PyTorch</a>
   */
  public Tensor exponential(long m) {
    return Op.function(torch, "torch.signal.windows.exponential").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.exponential(M, *, center=None, tau=1.0, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.exponential.html">PyTorch</a>
   */
  public Tensor exponential(long m, Consumer<SignalWindowsOptions.Exponential> options) {
    return Op.function(torch, "torch.signal.windows.exponential")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Exponential(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.gaussian(M, *, std=1.0, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.gaussian.html">PyTorch</a>
   */
  public Tensor gaussian(long m) {
    return Op.function(torch, "torch.signal.windows.gaussian").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.gaussian(M, *, std=1.0, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.gaussian.html">PyTorch</a>
   */
  public Tensor gaussian(long m, Consumer<SignalWindowsOptions.Gaussian> options) {
    return Op.function(torch, "torch.signal.windows.gaussian")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Gaussian(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.general_cosine(M, *, a, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.general_cosine.html">PyTorch</a>
   */
  public Tensor generalCosine(long m, double[] a) {
    return Op.function(torch, "torch.signal.windows.general_cosine")
        .arg("m", m)
        .requiredKw("a", Conversions.tuple(a))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.general_cosine(M, *, a, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.general_cosine.html">PyTorch</a>
   */
  public Tensor generalCosine(
      long m, double[] a, Consumer<SignalWindowsOptions.GeneralCosine> options) {
    return Op.function(torch, "torch.signal.windows.general_cosine")
        .arg("m", m)
        .requiredKw("a", Conversions.tuple(a))
        .kws(Conversions.keywords(new SignalWindowsOptions.GeneralCosine(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.general_hamming(M, *, alpha=0.54, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.general_hamming.html">PyTorch</a>
   */
  public Tensor generalHamming(long m) {
    return Op.function(torch, "torch.signal.windows.general_hamming").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.general_hamming(M, *, alpha=0.54, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.general_hamming.html">PyTorch</a>
   */
  public Tensor generalHamming(long m, Consumer<SignalWindowsOptions.GeneralHamming> options) {
    return Op.function(torch, "torch.signal.windows.general_hamming")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.GeneralHamming(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.hamming(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.hamming.html">PyTorch</a>
   */
  public Tensor hamming(long m) {
    return Op.function(torch, "torch.signal.windows.hamming").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.hamming(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.hamming.html">PyTorch</a>
   */
  public Tensor hamming(long m, Consumer<SignalWindowsOptions.Hamming> options) {
    return Op.function(torch, "torch.signal.windows.hamming")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Hamming(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.hann(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.hann.html">PyTorch</a>
   */
  public Tensor hann(long m) {
    return Op.function(torch, "torch.signal.windows.hann").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.hann(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.hann.html">PyTorch</a>
   */
  public Tensor hann(long m, Consumer<SignalWindowsOptions.Hann> options) {
    return Op.function(torch, "torch.signal.windows.hann")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Hann(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.kaiser(M, *, beta=12.0, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.kaiser.html">PyTorch</a>
   */
  public Tensor kaiser(long m) {
    return Op.function(torch, "torch.signal.windows.kaiser").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.kaiser(M, *, beta=12.0, sym=True, dtype=None,
   * layout=torch.strided, device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.kaiser.html">PyTorch</a>
   */
  public Tensor kaiser(long m, Consumer<SignalWindowsOptions.Kaiser> options) {
    return Op.function(torch, "torch.signal.windows.kaiser")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Kaiser(), options))
        .tensor();
  }

  /**
   * {@code torch.signal.windows.nuttall(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.nuttall.html">PyTorch</a>
   */
  public Tensor nuttall(long m) {
    return Op.function(torch, "torch.signal.windows.nuttall").arg("m", m).tensor();
  }

  /**
   * {@code torch.signal.windows.nuttall(M, *, sym=True, dtype=None, layout=torch.strided,
   * device=None, requires_grad=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.signal.windows.nuttall.html">PyTorch</a>
   */
  public Tensor nuttall(long m, Consumer<SignalWindowsOptions.Nuttall> options) {
    return Op.function(torch, "torch.signal.windows.nuttall")
        .arg("m", m)
        .kws(Conversions.keywords(new SignalWindowsOptions.Nuttall(), options))
        .tensor();
  }
}
