// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code torch.special}, from {@code torch.special()}. Optional arguments
 * follow in Python's order, or are set by name in a closing lambda such as {@code o ->
 * o.keepdim(true)}. What is left out keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/special.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Special {
  private final TorchOps torch;

  Special(TorchOps torch) {
    this.torch = torch;
  }

  /**
   * {@code torch.special.airy_ai(x)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.airy_ai">PyTorch</a>
   */
  public Tensor airyAi(Tensor x) {
    return Op.function(torch, "torch.special.airy_ai").arg("x", x).tensor();
  }

  /**
   * {@code torch.special.bessel_j0(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.bessel_j0">PyTorch</a>
   */
  public Tensor besselJ0(Tensor input) {
    return Op.function(torch, "torch.special.bessel_j0").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.bessel_j1(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.bessel_j1">PyTorch</a>
   */
  public Tensor besselJ1(Tensor input) {
    return Op.function(torch, "torch.special.bessel_j1").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.bessel_y0(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.bessel_y0">PyTorch</a>
   */
  public Tensor besselY0(Tensor input) {
    return Op.function(torch, "torch.special.bessel_y0").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.bessel_y1(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.bessel_y1">PyTorch</a>
   */
  public Tensor besselY1(Tensor input) {
    return Op.function(torch, "torch.special.bessel_y1").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor chebyshevPolynomialT(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor chebyshevPolynomialT(long x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor chebyshevPolynomialT(double x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor chebyshevPolynomialT(Tensor x, long n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor chebyshevPolynomialT(Tensor x, double n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor chebyshevPolynomialU(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor chebyshevPolynomialU(long x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor chebyshevPolynomialU(double x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor chebyshevPolynomialU(Tensor x, long n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor chebyshevPolynomialU(Tensor x, double n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor chebyshevPolynomialV(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor chebyshevPolynomialV(long x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor chebyshevPolynomialV(double x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor chebyshevPolynomialV(Tensor x, long n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor chebyshevPolynomialV(Tensor x, double n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor chebyshevPolynomialW(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor chebyshevPolynomialW(long x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor chebyshevPolynomialW(double x, Tensor n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor chebyshevPolynomialW(Tensor x, long n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor chebyshevPolynomialW(Tensor x, double n) {
    return Op.function(torch, "torch.special.chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.digamma(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.digamma">PyTorch</a>
   */
  public Tensor digamma(Tensor input) {
    return Op.function(torch, "torch.special.digamma").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.entr(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.entr">PyTorch</a>
   */
  public Tensor entr(Tensor input) {
    return Op.function(torch, "torch.special.entr").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.erf(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.erf">PyTorch</a>
   */
  public Tensor erf(Tensor input) {
    return Op.function(torch, "torch.special.erf").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.erfc(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.erfc">PyTorch</a>
   */
  public Tensor erfc(Tensor input) {
    return Op.function(torch, "torch.special.erfc").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.erfcx(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.erfcx">PyTorch</a>
   */
  public Tensor erfcx(Tensor input) {
    return Op.function(torch, "torch.special.erfcx").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.erfinv(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.erfinv">PyTorch</a>
   */
  public Tensor erfinv(Tensor input) {
    return Op.function(torch, "torch.special.erfinv").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.exp2(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.exp2">PyTorch</a>
   */
  public Tensor exp2(Tensor input) {
    return Op.function(torch, "torch.special.exp2").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.expit(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.expit">PyTorch</a>
   */
  public Tensor expit(Tensor input) {
    return Op.function(torch, "torch.special.expit").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.expm1(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.expm1">PyTorch</a>
   */
  public Tensor expm1(Tensor input) {
    return Op.function(torch, "torch.special.expm1").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.gammainc(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.gammainc">PyTorch</a>
   */
  public Tensor gammainc(Tensor input, Tensor other) {
    return Op.function(torch, "torch.special.gammainc")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.gammaincc(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.gammaincc">PyTorch</a>
   */
  public Tensor gammaincc(Tensor input, Tensor other) {
    return Op.function(torch, "torch.special.gammaincc")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.gammaln(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.gammaln">PyTorch</a>
   */
  public Tensor gammaln(Tensor input) {
    return Op.function(torch, "torch.special.gammaln").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_h(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_h">PyTorch</a>
   */
  public Tensor hermitePolynomialH(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.hermite_polynomial_h")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_h(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_h">PyTorch</a>
   */
  public Tensor hermitePolynomialH(long x, Tensor n) {
    return Op.function(torch, "torch.special.hermite_polynomial_h")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_h(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_h">PyTorch</a>
   */
  public Tensor hermitePolynomialH(double x, Tensor n) {
    return Op.function(torch, "torch.special.hermite_polynomial_h")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_h(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_h">PyTorch</a>
   */
  public Tensor hermitePolynomialH(Tensor x, long n) {
    return Op.function(torch, "torch.special.hermite_polynomial_h")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_h(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_h">PyTorch</a>
   */
  public Tensor hermitePolynomialH(Tensor x, double n) {
    return Op.function(torch, "torch.special.hermite_polynomial_h")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_he(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_he">PyTorch</a>
   */
  public Tensor hermitePolynomialHe(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.hermite_polynomial_he")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_he(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_he">PyTorch</a>
   */
  public Tensor hermitePolynomialHe(long x, Tensor n) {
    return Op.function(torch, "torch.special.hermite_polynomial_he")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_he(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_he">PyTorch</a>
   */
  public Tensor hermitePolynomialHe(double x, Tensor n) {
    return Op.function(torch, "torch.special.hermite_polynomial_he")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_he(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_he">PyTorch</a>
   */
  public Tensor hermitePolynomialHe(Tensor x, long n) {
    return Op.function(torch, "torch.special.hermite_polynomial_he")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.hermite_polynomial_he(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.hermite_polynomial_he">PyTorch</a>
   */
  public Tensor hermitePolynomialHe(Tensor x, double n) {
    return Op.function(torch, "torch.special.hermite_polynomial_he")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.i0(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.i0">PyTorch</a>
   */
  public Tensor i0(Tensor input) {
    return Op.function(torch, "torch.special.i0").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.i0e(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.i0e">PyTorch</a>
   */
  public Tensor i0e(Tensor input) {
    return Op.function(torch, "torch.special.i0e").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.i1(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.i1">PyTorch</a>
   */
  public Tensor i1(Tensor input) {
    return Op.function(torch, "torch.special.i1").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.i1e(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.i1e">PyTorch</a>
   */
  public Tensor i1e(Tensor input) {
    return Op.function(torch, "torch.special.i1e").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.laguerre_polynomial_l(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.laguerre_polynomial_l">PyTorch</a>
   */
  public Tensor laguerrePolynomialL(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.laguerre_polynomial_l")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.laguerre_polynomial_l(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.laguerre_polynomial_l">PyTorch</a>
   */
  public Tensor laguerrePolynomialL(long x, Tensor n) {
    return Op.function(torch, "torch.special.laguerre_polynomial_l")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.laguerre_polynomial_l(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.laguerre_polynomial_l">PyTorch</a>
   */
  public Tensor laguerrePolynomialL(double x, Tensor n) {
    return Op.function(torch, "torch.special.laguerre_polynomial_l")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.laguerre_polynomial_l(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.laguerre_polynomial_l">PyTorch</a>
   */
  public Tensor laguerrePolynomialL(Tensor x, long n) {
    return Op.function(torch, "torch.special.laguerre_polynomial_l")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.laguerre_polynomial_l(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.laguerre_polynomial_l">PyTorch</a>
   */
  public Tensor laguerrePolynomialL(Tensor x, double n) {
    return Op.function(torch, "torch.special.laguerre_polynomial_l")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.legendre_polynomial_p(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.legendre_polynomial_p">PyTorch</a>
   */
  public Tensor legendrePolynomialP(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.legendre_polynomial_p")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.legendre_polynomial_p(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.legendre_polynomial_p">PyTorch</a>
   */
  public Tensor legendrePolynomialP(long x, Tensor n) {
    return Op.function(torch, "torch.special.legendre_polynomial_p")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.legendre_polynomial_p(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.legendre_polynomial_p">PyTorch</a>
   */
  public Tensor legendrePolynomialP(double x, Tensor n) {
    return Op.function(torch, "torch.special.legendre_polynomial_p")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.legendre_polynomial_p(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.legendre_polynomial_p">PyTorch</a>
   */
  public Tensor legendrePolynomialP(Tensor x, long n) {
    return Op.function(torch, "torch.special.legendre_polynomial_p")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.legendre_polynomial_p(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.legendre_polynomial_p">PyTorch</a>
   */
  public Tensor legendrePolynomialP(Tensor x, double n) {
    return Op.function(torch, "torch.special.legendre_polynomial_p")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.log1p(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.log1p">PyTorch</a>
   */
  public Tensor log1p(Tensor input) {
    return Op.function(torch, "torch.special.log1p").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.log_ndtr(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.log_ndtr">PyTorch</a>
   */
  public Tensor logNdtr(Tensor input) {
    return Op.function(torch, "torch.special.log_ndtr").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.log_softmax(input, dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.log_softmax">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim) {
    return Op.function(torch, "torch.special.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.special.log_softmax(input, dim, *, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.log_softmax">PyTorch</a>
   */
  public Tensor logSoftmax(Tensor input, long dim, Consumer<SpecialOptions.LogSoftmax> options) {
    return Op.function(torch, "torch.special.log_softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new SpecialOptions.LogSoftmax(), options))
        .tensor();
  }

  /**
   * {@code torch.special.logit(input, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logit">PyTorch</a>
   */
  public Tensor logit(Tensor input) {
    return Op.function(torch, "torch.special.logit").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.logit(input, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logit">PyTorch</a>
   */
  public Tensor logit(Tensor input, double eps) {
    return Op.function(torch, "torch.special.logit").arg("input", input).arg("eps", eps).tensor();
  }

  /**
   * {@code torch.special.logit(input, eps=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logit">PyTorch</a>
   */
  public Tensor logit(Tensor input, Consumer<SpecialOptions.Logit> options) {
    return Op.function(torch, "torch.special.logit")
        .arg("input", input)
        .kws(Conversions.keywords(new SpecialOptions.Logit(), options))
        .tensor();
  }

  /**
   * {@code torch.special.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long dim) {
    return Op.function(torch, "torch.special.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.special.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long... dim) {
    return Op.function(torch, "torch.special.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .tensor();
  }

  /**
   * {@code torch.special.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long dim, boolean keepdim) {
    return Op.function(torch, "torch.special.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.special.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long[] dim, boolean keepdim) {
    return Op.function(torch, "torch.special.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .arg("keepdim", keepdim)
        .tensor();
  }

  /**
   * {@code torch.special.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long dim, Consumer<SpecialOptions.Logsumexp> options) {
    return Op.function(torch, "torch.special.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new SpecialOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.special.logsumexp(input, dim, keepdim=False)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.logsumexp">PyTorch</a>
   */
  public Tensor logsumexp(Tensor input, long[] dim, Consumer<SpecialOptions.Logsumexp> options) {
    return Op.function(torch, "torch.special.logsumexp")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new SpecialOptions.Logsumexp(), options))
        .tensor();
  }

  /**
   * {@code torch.special.modified_bessel_i0(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.modified_bessel_i0">PyTorch</a>
   */
  public Tensor modifiedBesselI0(Tensor input) {
    return Op.function(torch, "torch.special.modified_bessel_i0").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.modified_bessel_i1(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.modified_bessel_i1">PyTorch</a>
   */
  public Tensor modifiedBesselI1(Tensor input) {
    return Op.function(torch, "torch.special.modified_bessel_i1").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.modified_bessel_k0(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.modified_bessel_k0">PyTorch</a>
   */
  public Tensor modifiedBesselK0(Tensor input) {
    return Op.function(torch, "torch.special.modified_bessel_k0").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.modified_bessel_k1(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.modified_bessel_k1">PyTorch</a>
   */
  public Tensor modifiedBesselK1(Tensor input) {
    return Op.function(torch, "torch.special.modified_bessel_k1").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.multigammaln(input, p)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.multigammaln">PyTorch</a>
   */
  public Tensor multigammaln(Tensor input, long p) {
    return Op.function(torch, "torch.special.multigammaln")
        .arg("input", input)
        .arg("p", p)
        .tensor();
  }

  /**
   * {@code torch.special.ndtr(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.ndtr">PyTorch</a>
   */
  public Tensor ndtr(Tensor input) {
    return Op.function(torch, "torch.special.ndtr").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.ndtri(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.ndtri">PyTorch</a>
   */
  public Tensor ndtri(Tensor input) {
    return Op.function(torch, "torch.special.ndtri").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.polygamma(n, input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.polygamma">PyTorch</a>
   */
  public Tensor polygamma(long n, Tensor input) {
    return Op.function(torch, "torch.special.polygamma").arg("n", n).arg("input", input).tensor();
  }

  /**
   * {@code torch.special.psi(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.psi">PyTorch</a>
   */
  public Tensor psi(Tensor input) {
    return Op.function(torch, "torch.special.psi").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.round(input, *, decimals=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.round">PyTorch</a>
   */
  public Tensor round(Tensor input) {
    return Op.function(torch, "torch.special.round").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.round(input, *, decimals=0)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.round">PyTorch</a>
   */
  public Tensor round(Tensor input, Consumer<SpecialOptions.Round> options) {
    return Op.function(torch, "torch.special.round")
        .arg("input", input)
        .kws(Conversions.keywords(new SpecialOptions.Round(), options))
        .tensor();
  }

  /**
   * {@code torch.special.scaled_modified_bessel_k0(x)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.scaled_modified_bessel_k0">PyTorch</a>
   */
  public Tensor scaledModifiedBesselK0(Tensor x) {
    return Op.function(torch, "torch.special.scaled_modified_bessel_k0").arg("x", x).tensor();
  }

  /**
   * {@code torch.special.scaled_modified_bessel_k1(x)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.scaled_modified_bessel_k1">PyTorch</a>
   */
  public Tensor scaledModifiedBesselK1(Tensor x) {
    return Op.function(torch, "torch.special.scaled_modified_bessel_k1").arg("x", x).tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialT(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialT(long x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialT(double x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialT(Tensor x, long n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_t(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_t">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialT(Tensor x, double n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_t")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialU(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialU(long x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialU(double x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialU(Tensor x, long n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_u(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_u">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialU(Tensor x, double n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_u")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialV(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialV(long x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialV(double x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialV(Tensor x, long n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_v(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_v">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialV(Tensor x, double n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_v")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialW(Tensor x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialW(long x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialW(double x, Tensor n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialW(Tensor x, long n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.shifted_chebyshev_polynomial_w(x, n)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.shifted_chebyshev_polynomial_w">PyTorch</a>
   */
  public Tensor shiftedChebyshevPolynomialW(Tensor x, double n) {
    return Op.function(torch, "torch.special.shifted_chebyshev_polynomial_w")
        .arg("x", x)
        .arg("n", n)
        .tensor();
  }

  /**
   * {@code torch.special.sinc(input)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.sinc">PyTorch</a>
   */
  public Tensor sinc(Tensor input) {
    return Op.function(torch, "torch.special.sinc").arg("input", input).tensor();
  }

  /**
   * {@code torch.special.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.softmax">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim) {
    return Op.function(torch, "torch.special.softmax").arg("input", input).arg("dim", dim).tensor();
  }

  /**
   * {@code torch.special.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.softmax">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim, @Nullable DType dtype) {
    return Op.function(torch, "torch.special.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .nullable("dtype", dtype)
        .tensor();
  }

  /**
   * {@code torch.special.softmax(input, dim, dtype=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.softmax">PyTorch</a>
   */
  public Tensor softmax(Tensor input, long dim, Consumer<SpecialOptions.Softmax> options) {
    return Op.function(torch, "torch.special.softmax")
        .arg("input", input)
        .arg("dim", dim)
        .kws(Conversions.keywords(new SpecialOptions.Softmax(), options))
        .tensor();
  }

  /**
   * {@code torch.special.spherical_bessel_j0(x)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.spherical_bessel_j0">PyTorch</a>
   */
  public Tensor sphericalBesselJ0(Tensor x) {
    return Op.function(torch, "torch.special.spherical_bessel_j0").arg("x", x).tensor();
  }

  /**
   * {@code torch.special.xlog1py(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlog1py">PyTorch</a>
   */
  public Tensor xlog1py(Tensor input, Tensor other) {
    return Op.function(torch, "torch.special.xlog1py")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlog1py(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlog1py">PyTorch</a>
   */
  public Tensor xlog1py(long input, Tensor other) {
    return Op.function(torch, "torch.special.xlog1py")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlog1py(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlog1py">PyTorch</a>
   */
  public Tensor xlog1py(double input, Tensor other) {
    return Op.function(torch, "torch.special.xlog1py")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlog1py(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlog1py">PyTorch</a>
   */
  public Tensor xlog1py(Tensor input, long other) {
    return Op.function(torch, "torch.special.xlog1py")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlog1py(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlog1py">PyTorch</a>
   */
  public Tensor xlog1py(Tensor input, double other) {
    return Op.function(torch, "torch.special.xlog1py")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlogy">PyTorch</a>
   */
  public Tensor xlogy(Tensor input, Tensor other) {
    return Op.function(torch, "torch.special.xlogy")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlogy">PyTorch</a>
   */
  public Tensor xlogy(long input, Tensor other) {
    return Op.function(torch, "torch.special.xlogy")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlogy">PyTorch</a>
   */
  public Tensor xlogy(double input, Tensor other) {
    return Op.function(torch, "torch.special.xlogy")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlogy">PyTorch</a>
   */
  public Tensor xlogy(Tensor input, long other) {
    return Op.function(torch, "torch.special.xlogy")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.xlogy(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.xlogy">PyTorch</a>
   */
  public Tensor xlogy(Tensor input, double other) {
    return Op.function(torch, "torch.special.xlogy")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.zeta(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.zeta">PyTorch</a>
   */
  public Tensor zeta(Tensor input, Tensor other) {
    return Op.function(torch, "torch.special.zeta")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.zeta(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.zeta">PyTorch</a>
   */
  public Tensor zeta(long input, Tensor other) {
    return Op.function(torch, "torch.special.zeta")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.zeta(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.zeta">PyTorch</a>
   */
  public Tensor zeta(double input, Tensor other) {
    return Op.function(torch, "torch.special.zeta")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.zeta(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.zeta">PyTorch</a>
   */
  public Tensor zeta(Tensor input, long other) {
    return Op.function(torch, "torch.special.zeta")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }

  /**
   * {@code torch.special.zeta(input, other)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/special.html#torch.special.zeta">PyTorch</a>
   */
  public Tensor zeta(Tensor input, double other) {
    return Op.function(torch, "torch.special.zeta")
        .arg("input", input)
        .arg("other", other)
        .tensor();
  }
}
