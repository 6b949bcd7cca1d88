// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * The functions of {@code torch.nn.init}. Optional arguments follow in Python's order, or are
 * set by name in a closing lambda such as {@code o -> o.keepdim(true)}. What is left out keeps
 * PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Init {
  private Init() {}

  /**
   * {@code torch.nn.init.calculate_gain(nonlinearity, param=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.calculate_gain">PyTorch</a>
   */
  public static double calculateGain(Torch torch, String nonlinearity) {
    return Op.function(torch, "torch.nn.init.calculate_gain")
        .arg("nonlinearity", nonlinearity)
        .asDouble();
  }

  /**
   * {@code torch.nn.init.calculate_gain(nonlinearity, param=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.calculate_gain">PyTorch</a>
   */
  public static double calculateGain(Torch torch, String nonlinearity, long param) {
    return Op.function(torch, "torch.nn.init.calculate_gain")
        .arg("nonlinearity", nonlinearity)
        .arg("param", param)
        .asDouble();
  }

  /**
   * {@code torch.nn.init.calculate_gain(nonlinearity, param=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.calculate_gain">PyTorch</a>
   */
  public static double calculateGain(Torch torch, String nonlinearity, double param) {
    return Op.function(torch, "torch.nn.init.calculate_gain")
        .arg("nonlinearity", nonlinearity)
        .arg("param", param)
        .asDouble();
  }

  /**
   * {@code torch.nn.init.calculate_gain(nonlinearity, param=None)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.calculate_gain">PyTorch</a>
   */
  public static double calculateGain(
      Torch torch, String nonlinearity, Consumer<InitOptions.CalculateGain> options) {
    return Op.function(torch, "torch.nn.init.calculate_gain")
        .arg("nonlinearity", nonlinearity)
        .kws(Conversions.keywords(new InitOptions.CalculateGain(), options))
        .asDouble();
  }

  /**
   * {@code torch.nn.init.constant(tensor, val)}. In place: returns the tensor that it changed.
   * Deprecated in favour of {@code constant_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.constant">PyTorch</a>
   */
  @Deprecated
  public static Tensor constant(Tensor tensor, long value) {
    Op.function("torch.nn.init.constant").arg("tensor", tensor).arg("value", value).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.constant(tensor, val)}. In place: returns the tensor that it changed.
   * Deprecated in favour of {@code constant_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.constant">PyTorch</a>
   */
  @Deprecated
  public static Tensor constant(Tensor tensor, double value) {
    Op.function("torch.nn.init.constant").arg("tensor", tensor).arg("value", value).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.constant_(tensor, val)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.constant_">PyTorch</a>
   */
  public static Tensor constant_(Tensor tensor, long value) {
    Op.function("torch.nn.init.constant_").arg("tensor", tensor).arg("value", value).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.constant_(tensor, val)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.constant_">PyTorch</a>
   */
  public static Tensor constant_(Tensor tensor, double value) {
    Op.function("torch.nn.init.constant_").arg("tensor", tensor).arg("value", value).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.dirac(tensor, groups=1)}. In place: returns the tensor that it changed.
   * Deprecated in favour of {@code dirac_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.dirac">PyTorch</a>
   */
  @Deprecated
  public static Tensor dirac(Tensor tensor) {
    Op.function("torch.nn.init.dirac").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.dirac(tensor, groups=1)}. In place: returns the tensor that it changed.
   * Deprecated in favour of {@code dirac_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.dirac">PyTorch</a>
   */
  @Deprecated
  public static Tensor dirac(Tensor tensor, long groups) {
    Op.function("torch.nn.init.dirac").arg("tensor", tensor).arg("groups", groups).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.dirac(tensor, groups=1)}. In place: returns the tensor that it changed.
   * Deprecated in favour of {@code dirac_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.dirac">PyTorch</a>
   */
  @Deprecated
  public static Tensor dirac(Tensor tensor, Consumer<InitOptions.Dirac> options) {
    Op.function("torch.nn.init.dirac")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.Dirac(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.dirac_(tensor, groups=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.dirac_">PyTorch</a>
   */
  public static Tensor dirac_(Tensor tensor) {
    Op.function("torch.nn.init.dirac_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.dirac_(tensor, groups=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.dirac_">PyTorch</a>
   */
  public static Tensor dirac_(Tensor tensor, long groups) {
    Op.function("torch.nn.init.dirac_").arg("tensor", tensor).arg("groups", groups).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.dirac_(tensor, groups=1)}. In place: returns the tensor that it
   * changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.dirac_">PyTorch</a>
   */
  public static Tensor dirac_(Tensor tensor, Consumer<InitOptions.Dirac> options) {
    Op.function("torch.nn.init.dirac_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.Dirac(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.eye(tensor)}. In place: returns the tensor that it changed. Deprecated
   * in favour of {@code eye_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.eye">PyTorch</a>
   */
  @Deprecated
  public static Tensor eye(Tensor tensor) {
    Op.function("torch.nn.init.eye").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.eye_(tensor)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.eye_">PyTorch</a>
   */
  public static Tensor eye_(Tensor tensor) {
    Op.function("torch.nn.init.eye_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingNormal(Tensor tensor) {
    Op.function("torch.nn.init.kaiming_normal").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingNormal(Tensor tensor, double a) {
    Op.function("torch.nn.init.kaiming_normal").arg("tensor", tensor).arg("a", a).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingNormal(Tensor tensor, double a, String mode) {
    Op.function("torch.nn.init.kaiming_normal")
        .arg("tensor", tensor)
        .arg("a", a)
        .arg("mode", mode)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingNormal(Tensor tensor, double a, String mode, String nonlinearity) {
    Op.function("torch.nn.init.kaiming_normal")
        .arg("tensor", tensor)
        .arg("a", a)
        .arg("mode", mode)
        .arg("nonlinearity", nonlinearity)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingNormal(Tensor tensor, Consumer<InitOptions.KaimingNormal> options) {
    Op.function("torch.nn.init.kaiming_normal")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.KaimingNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingNormal(
      Tensor tensor, double a, Consumer<InitOptions.KaimingNormal> options) {
    Op.function("torch.nn.init.kaiming_normal")
        .arg("tensor", tensor)
        .arg("a", a)
        .kws(Conversions.keywords(new InitOptions.KaimingNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal_">PyTorch</a>
   */
  public static Tensor kaimingNormal_(Tensor tensor) {
    Op.function("torch.nn.init.kaiming_normal_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal_">PyTorch</a>
   */
  public static Tensor kaimingNormal_(Tensor tensor, double a) {
    Op.function("torch.nn.init.kaiming_normal_").arg("tensor", tensor).arg("a", a).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal_">PyTorch</a>
   */
  public static Tensor kaimingNormal_(Tensor tensor, double a, String mode) {
    Op.function("torch.nn.init.kaiming_normal_")
        .arg("tensor", tensor)
        .arg("a", a)
        .arg("mode", mode)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal_">PyTorch</a>
   */
  public static Tensor kaimingNormal_(Tensor tensor, double a, String mode, String nonlinearity) {
    Op.function("torch.nn.init.kaiming_normal_")
        .arg("tensor", tensor)
        .arg("a", a)
        .arg("mode", mode)
        .arg("nonlinearity", nonlinearity)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal_">PyTorch</a>
   */
  public static Tensor kaimingNormal_(
      Tensor tensor, Consumer<InitOptions.KaimingNormal> options) {
    Op.function("torch.nn.init.kaiming_normal_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.KaimingNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_normal_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_normal_">PyTorch</a>
   */
  public static Tensor kaimingNormal_(
      Tensor tensor, double a, Consumer<InitOptions.KaimingNormal> options) {
    Op.function("torch.nn.init.kaiming_normal_")
        .arg("tensor", tensor)
        .arg("a", a)
        .kws(Conversions.keywords(new InitOptions.KaimingNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingUniform(Tensor tensor) {
    Op.function("torch.nn.init.kaiming_uniform").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingUniform(Tensor tensor, double a) {
    Op.function("torch.nn.init.kaiming_uniform").arg("tensor", tensor).arg("a", a).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingUniform(Tensor tensor, double a, String mode) {
    Op.function("torch.nn.init.kaiming_uniform")
        .arg("tensor", tensor)
        .arg("a", a)
        .arg("mode", mode)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingUniform(Tensor tensor, double a, String mode, String nonlinearity) {
    Op.function("torch.nn.init.kaiming_uniform")
        .arg("tensor", tensor)
        .arg("a", a)
        .arg("mode", mode)
        .arg("nonlinearity", nonlinearity)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingUniform(
      Tensor tensor, Consumer<InitOptions.KaimingUniform> options) {
    Op.function("torch.nn.init.kaiming_uniform")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.KaimingUniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed. Deprecated in favour of
   * {@code kaimingUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor kaimingUniform(
      Tensor tensor, double a, Consumer<InitOptions.KaimingUniform> options) {
    Op.function("torch.nn.init.kaiming_uniform")
        .arg("tensor", tensor)
        .arg("a", a)
        .kws(Conversions.keywords(new InitOptions.KaimingUniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform_">PyTorch</a>
   */
  public static Tensor kaimingUniform_(Tensor tensor) {
    Op.function("torch.nn.init.kaiming_uniform_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform_">PyTorch</a>
   */
  public static Tensor kaimingUniform_(Tensor tensor, double a) {
    Op.function("torch.nn.init.kaiming_uniform_").arg("tensor", tensor).arg("a", a).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform_">PyTorch</a>
   */
  public static Tensor kaimingUniform_(Tensor tensor, double a, String mode) {
    Op.function("torch.nn.init.kaiming_uniform_")
        .arg("tensor", tensor)
        .arg("a", a)
        .arg("mode", mode)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform_">PyTorch</a>
   */
  public static Tensor kaimingUniform_(
      Tensor tensor, double a, String mode, String nonlinearity) {
    Op.function("torch.nn.init.kaiming_uniform_")
        .arg("tensor", tensor)
        .arg("a", a)
        .arg("mode", mode)
        .arg("nonlinearity", nonlinearity)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform_">PyTorch</a>
   */
  public static Tensor kaimingUniform_(
      Tensor tensor, Consumer<InitOptions.KaimingUniform> options) {
    Op.function("torch.nn.init.kaiming_uniform_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.KaimingUniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.kaiming_uniform_(tensor, a=0, mode='fan_in', nonlinearity='leaky_relu',
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.kaiming_uniform_">PyTorch</a>
   */
  public static Tensor kaimingUniform_(
      Tensor tensor, double a, Consumer<InitOptions.KaimingUniform> options) {
    Op.function("torch.nn.init.kaiming_uniform_")
        .arg("tensor", tensor)
        .arg("a", a)
        .kws(Conversions.keywords(new InitOptions.KaimingUniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code normal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor normal(Tensor tensor) {
    Op.function("torch.nn.init.normal").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code normal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor normal(Tensor tensor, double mean) {
    Op.function("torch.nn.init.normal").arg("tensor", tensor).arg("mean", mean).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code normal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor normal(Tensor tensor, double mean, double std) {
    Op.function("torch.nn.init.normal")
        .arg("tensor", tensor)
        .arg("mean", mean)
        .arg("std", std)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code normal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor normal(Tensor tensor, Consumer<InitOptions.Normal> options) {
    Op.function("torch.nn.init.normal")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.Normal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code normal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor normal(Tensor tensor, double mean, Consumer<InitOptions.Normal> options) {
    Op.function("torch.nn.init.normal")
        .arg("tensor", tensor)
        .arg("mean", mean)
        .kws(Conversions.keywords(new InitOptions.Normal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal_(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal_">PyTorch</a>
   */
  public static Tensor normal_(Tensor tensor) {
    Op.function("torch.nn.init.normal_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal_(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal_">PyTorch</a>
   */
  public static Tensor normal_(Tensor tensor, double mean) {
    Op.function("torch.nn.init.normal_").arg("tensor", tensor).arg("mean", mean).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal_(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal_">PyTorch</a>
   */
  public static Tensor normal_(Tensor tensor, double mean, double std) {
    Op.function("torch.nn.init.normal_")
        .arg("tensor", tensor)
        .arg("mean", mean)
        .arg("std", std)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal_(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal_">PyTorch</a>
   */
  public static Tensor normal_(Tensor tensor, Consumer<InitOptions.Normal> options) {
    Op.function("torch.nn.init.normal_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.Normal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.normal_(tensor, mean=0.0, std=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.normal_">PyTorch</a>
   */
  public static Tensor normal_(Tensor tensor, double mean, Consumer<InitOptions.Normal> options) {
    Op.function("torch.nn.init.normal_")
        .arg("tensor", tensor)
        .arg("mean", mean)
        .kws(Conversions.keywords(new InitOptions.Normal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.ones_(tensor)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.ones_">PyTorch</a>
   */
  public static Tensor ones_(Tensor tensor) {
    Op.function("torch.nn.init.ones_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.orthogonal(tensor, gain=1, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code orthogonal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.orthogonal">PyTorch</a>
   */
  @Deprecated
  public static Tensor orthogonal(Tensor tensor) {
    Op.function("torch.nn.init.orthogonal").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.orthogonal(tensor, gain=1, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code orthogonal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.orthogonal">PyTorch</a>
   */
  @Deprecated
  public static Tensor orthogonal(Tensor tensor, double gain) {
    Op.function("torch.nn.init.orthogonal").arg("tensor", tensor).arg("gain", gain).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.orthogonal(tensor, gain=1, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code orthogonal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.orthogonal">PyTorch</a>
   */
  @Deprecated
  public static Tensor orthogonal(Tensor tensor, Consumer<InitOptions.Orthogonal> options) {
    Op.function("torch.nn.init.orthogonal")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.Orthogonal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.orthogonal(tensor, gain=1, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code orthogonal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.orthogonal">PyTorch</a>
   */
  @Deprecated
  public static Tensor orthogonal(
      Tensor tensor, double gain, Consumer<InitOptions.Orthogonal> options) {
    Op.function("torch.nn.init.orthogonal")
        .arg("tensor", tensor)
        .arg("gain", gain)
        .kws(Conversions.keywords(new InitOptions.Orthogonal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.orthogonal_(tensor, gain=1, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.orthogonal_">PyTorch</a>
   */
  public static Tensor orthogonal_(Tensor tensor) {
    Op.function("torch.nn.init.orthogonal_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.orthogonal_(tensor, gain=1, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.orthogonal_">PyTorch</a>
   */
  public static Tensor orthogonal_(Tensor tensor, double gain) {
    Op.function("torch.nn.init.orthogonal_").arg("tensor", tensor).arg("gain", gain).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.orthogonal_(tensor, gain=1, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.orthogonal_">PyTorch</a>
   */
  public static Tensor orthogonal_(Tensor tensor, Consumer<InitOptions.Orthogonal> options) {
    Op.function("torch.nn.init.orthogonal_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.Orthogonal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.orthogonal_(tensor, gain=1, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.orthogonal_">PyTorch</a>
   */
  public static Tensor orthogonal_(
      Tensor tensor, double gain, Consumer<InitOptions.Orthogonal> options) {
    Op.function("torch.nn.init.orthogonal_")
        .arg("tensor", tensor)
        .arg("gain", gain)
        .kws(Conversions.keywords(new InitOptions.Orthogonal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.sparse(tensor, sparsity, std=0.01, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code sparse_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.sparse">PyTorch</a>
   */
  @Deprecated
  public static Tensor sparse(Tensor tensor, double sparsity) {
    Op.function("torch.nn.init.sparse").arg("tensor", tensor).arg("sparsity", sparsity).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.sparse(tensor, sparsity, std=0.01, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code sparse_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.sparse">PyTorch</a>
   */
  @Deprecated
  public static Tensor sparse(Tensor tensor, double sparsity, double std) {
    Op.function("torch.nn.init.sparse")
        .arg("tensor", tensor)
        .arg("sparsity", sparsity)
        .arg("std", std)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.sparse(tensor, sparsity, std=0.01, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code sparse_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.sparse">PyTorch</a>
   */
  @Deprecated
  public static Tensor sparse(
      Tensor tensor, double sparsity, Consumer<InitOptions.Sparse> options) {
    Op.function("torch.nn.init.sparse")
        .arg("tensor", tensor)
        .arg("sparsity", sparsity)
        .kws(Conversions.keywords(new InitOptions.Sparse(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.sparse(tensor, sparsity, std=0.01, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code sparse_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.sparse">PyTorch</a>
   */
  @Deprecated
  public static Tensor sparse(
      Tensor tensor, double sparsity, double std, Consumer<InitOptions.Sparse> options) {
    Op.function("torch.nn.init.sparse")
        .arg("tensor", tensor)
        .arg("sparsity", sparsity)
        .arg("std", std)
        .kws(Conversions.keywords(new InitOptions.Sparse(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.sparse_(tensor, sparsity, std=0.01, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.sparse_">PyTorch</a>
   */
  public static Tensor sparse_(Tensor tensor, double sparsity) {
    Op.function("torch.nn.init.sparse_").arg("tensor", tensor).arg("sparsity", sparsity).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.sparse_(tensor, sparsity, std=0.01, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.sparse_">PyTorch</a>
   */
  public static Tensor sparse_(Tensor tensor, double sparsity, double std) {
    Op.function("torch.nn.init.sparse_")
        .arg("tensor", tensor)
        .arg("sparsity", sparsity)
        .arg("std", std)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.sparse_(tensor, sparsity, std=0.01, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.sparse_">PyTorch</a>
   */
  public static Tensor sparse_(
      Tensor tensor, double sparsity, Consumer<InitOptions.Sparse> options) {
    Op.function("torch.nn.init.sparse_")
        .arg("tensor", tensor)
        .arg("sparsity", sparsity)
        .kws(Conversions.keywords(new InitOptions.Sparse(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.sparse_(tensor, sparsity, std=0.01, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.sparse_">PyTorch</a>
   */
  public static Tensor sparse_(
      Tensor tensor, double sparsity, double std, Consumer<InitOptions.Sparse> options) {
    Op.function("torch.nn.init.sparse_")
        .arg("tensor", tensor)
        .arg("sparsity", sparsity)
        .arg("std", std)
        .kws(Conversions.keywords(new InitOptions.Sparse(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.trunc_normal_(tensor, mean=0.0, std=1.0, a=-2.0, b=2.0,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.trunc_normal_">PyTorch</a>
   */
  public static Tensor truncNormal_(Tensor tensor) {
    Op.function("torch.nn.init.trunc_normal_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.trunc_normal_(tensor, mean=0.0, std=1.0, a=-2.0, b=2.0,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.trunc_normal_">PyTorch</a>
   */
  public static Tensor truncNormal_(Tensor tensor, double mean) {
    Op.function("torch.nn.init.trunc_normal_").arg("tensor", tensor).arg("mean", mean).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.trunc_normal_(tensor, mean=0.0, std=1.0, a=-2.0, b=2.0,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.trunc_normal_">PyTorch</a>
   */
  public static Tensor truncNormal_(Tensor tensor, double mean, double std) {
    Op.function("torch.nn.init.trunc_normal_")
        .arg("tensor", tensor)
        .arg("mean", mean)
        .arg("std", std)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.trunc_normal_(tensor, mean=0.0, std=1.0, a=-2.0, b=2.0,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.trunc_normal_">PyTorch</a>
   */
  public static Tensor truncNormal_(Tensor tensor, double mean, double std, double a) {
    Op.function("torch.nn.init.trunc_normal_")
        .arg("tensor", tensor)
        .arg("mean", mean)
        .arg("std", std)
        .arg("a", a)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.trunc_normal_(tensor, mean=0.0, std=1.0, a=-2.0, b=2.0,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.trunc_normal_">PyTorch</a>
   */
  public static Tensor truncNormal_(Tensor tensor, double mean, double std, double a, double b) {
    Op.function("torch.nn.init.trunc_normal_")
        .arg("tensor", tensor)
        .arg("mean", mean)
        .arg("std", std)
        .arg("a", a)
        .arg("b", b)
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.trunc_normal_(tensor, mean=0.0, std=1.0, a=-2.0, b=2.0,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.trunc_normal_">PyTorch</a>
   */
  public static Tensor truncNormal_(Tensor tensor, Consumer<InitOptions.TruncNormal> options) {
    Op.function("torch.nn.init.trunc_normal_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.TruncNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.trunc_normal_(tensor, mean=0.0, std=1.0, a=-2.0, b=2.0,
   * generator=None)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.trunc_normal_">PyTorch</a>
   */
  public static Tensor truncNormal_(
      Tensor tensor, double mean, Consumer<InitOptions.TruncNormal> options) {
    Op.function("torch.nn.init.trunc_normal_")
        .arg("tensor", tensor)
        .arg("mean", mean)
        .kws(Conversions.keywords(new InitOptions.TruncNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code uniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor uniform(Tensor tensor) {
    Op.function("torch.nn.init.uniform").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code uniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor uniform(Tensor tensor, double a) {
    Op.function("torch.nn.init.uniform").arg("tensor", tensor).arg("a", a).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code uniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor uniform(Tensor tensor, double a, double b) {
    Op.function("torch.nn.init.uniform").arg("tensor", tensor).arg("a", a).arg("b", b).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code uniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor uniform(Tensor tensor, Consumer<InitOptions.Uniform> options) {
    Op.function("torch.nn.init.uniform")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.Uniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code uniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor uniform(Tensor tensor, double a, Consumer<InitOptions.Uniform> options) {
    Op.function("torch.nn.init.uniform")
        .arg("tensor", tensor)
        .arg("a", a)
        .kws(Conversions.keywords(new InitOptions.Uniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform_(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform_">PyTorch</a>
   */
  public static Tensor uniform_(Tensor tensor) {
    Op.function("torch.nn.init.uniform_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform_(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform_">PyTorch</a>
   */
  public static Tensor uniform_(Tensor tensor, double a) {
    Op.function("torch.nn.init.uniform_").arg("tensor", tensor).arg("a", a).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform_(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform_">PyTorch</a>
   */
  public static Tensor uniform_(Tensor tensor, double a, double b) {
    Op.function("torch.nn.init.uniform_").arg("tensor", tensor).arg("a", a).arg("b", b).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform_(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform_">PyTorch</a>
   */
  public static Tensor uniform_(Tensor tensor, Consumer<InitOptions.Uniform> options) {
    Op.function("torch.nn.init.uniform_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.Uniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.uniform_(tensor, a=0.0, b=1.0, generator=None)}. In place: returns the
   * tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.uniform_">PyTorch</a>
   */
  public static Tensor uniform_(Tensor tensor, double a, Consumer<InitOptions.Uniform> options) {
    Op.function("torch.nn.init.uniform_")
        .arg("tensor", tensor)
        .arg("a", a)
        .kws(Conversions.keywords(new InitOptions.Uniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_normal(tensor, gain=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code xavierNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor xavierNormal(Tensor tensor) {
    Op.function("torch.nn.init.xavier_normal").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_normal(tensor, gain=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code xavierNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor xavierNormal(Tensor tensor, double gain) {
    Op.function("torch.nn.init.xavier_normal").arg("tensor", tensor).arg("gain", gain).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_normal(tensor, gain=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code xavierNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor xavierNormal(Tensor tensor, Consumer<InitOptions.XavierNormal> options) {
    Op.function("torch.nn.init.xavier_normal")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.XavierNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_normal(tensor, gain=1.0, generator=None)}. In place: returns the
   * tensor that it changed. Deprecated in favour of {@code xavierNormal_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_normal">PyTorch</a>
   */
  @Deprecated
  public static Tensor xavierNormal(
      Tensor tensor, double gain, Consumer<InitOptions.XavierNormal> options) {
    Op.function("torch.nn.init.xavier_normal")
        .arg("tensor", tensor)
        .arg("gain", gain)
        .kws(Conversions.keywords(new InitOptions.XavierNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_normal_(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_normal_">PyTorch</a>
   */
  public static Tensor xavierNormal_(Tensor tensor) {
    Op.function("torch.nn.init.xavier_normal_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_normal_(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_normal_">PyTorch</a>
   */
  public static Tensor xavierNormal_(Tensor tensor, double gain) {
    Op.function("torch.nn.init.xavier_normal_").arg("tensor", tensor).arg("gain", gain).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_normal_(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_normal_">PyTorch</a>
   */
  public static Tensor xavierNormal_(Tensor tensor, Consumer<InitOptions.XavierNormal> options) {
    Op.function("torch.nn.init.xavier_normal_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.XavierNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_normal_(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_normal_">PyTorch</a>
   */
  public static Tensor xavierNormal_(
      Tensor tensor, double gain, Consumer<InitOptions.XavierNormal> options) {
    Op.function("torch.nn.init.xavier_normal_")
        .arg("tensor", tensor)
        .arg("gain", gain)
        .kws(Conversions.keywords(new InitOptions.XavierNormal(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_uniform(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code xavierUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor xavierUniform(Tensor tensor) {
    Op.function("torch.nn.init.xavier_uniform").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_uniform(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code xavierUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor xavierUniform(Tensor tensor, double gain) {
    Op.function("torch.nn.init.xavier_uniform").arg("tensor", tensor).arg("gain", gain).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_uniform(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code xavierUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor xavierUniform(Tensor tensor, Consumer<InitOptions.XavierUniform> options) {
    Op.function("torch.nn.init.xavier_uniform")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.XavierUniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_uniform(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed. Deprecated in favour of {@code xavierUniform_}.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_uniform">PyTorch</a>
   */
  @Deprecated
  public static Tensor xavierUniform(
      Tensor tensor, double gain, Consumer<InitOptions.XavierUniform> options) {
    Op.function("torch.nn.init.xavier_uniform")
        .arg("tensor", tensor)
        .arg("gain", gain)
        .kws(Conversions.keywords(new InitOptions.XavierUniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_uniform_(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_uniform_">PyTorch</a>
   */
  public static Tensor xavierUniform_(Tensor tensor) {
    Op.function("torch.nn.init.xavier_uniform_").arg("tensor", tensor).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_uniform_(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_uniform_">PyTorch</a>
   */
  public static Tensor xavierUniform_(Tensor tensor, double gain) {
    Op.function("torch.nn.init.xavier_uniform_").arg("tensor", tensor).arg("gain", gain).run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_uniform_(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_uniform_">PyTorch</a>
   */
  public static Tensor xavierUniform_(
      Tensor tensor, Consumer<InitOptions.XavierUniform> options) {
    Op.function("torch.nn.init.xavier_uniform_")
        .arg("tensor", tensor)
        .kws(Conversions.keywords(new InitOptions.XavierUniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.xavier_uniform_(tensor, gain=1.0, generator=None)}. In place: returns
   * the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.xavier_uniform_">PyTorch</a>
   */
  public static Tensor xavierUniform_(
      Tensor tensor, double gain, Consumer<InitOptions.XavierUniform> options) {
    Op.function("torch.nn.init.xavier_uniform_")
        .arg("tensor", tensor)
        .arg("gain", gain)
        .kws(Conversions.keywords(new InitOptions.XavierUniform(), options))
        .run();
    return tensor;
  }

  /**
   * {@code torch.nn.init.zeros_(tensor)}. In place: returns the tensor that it changed.
   * @see <a href="https://docs.pytorch.org/docs/stable/nn.init.html#torch.nn.init.zeros_">PyTorch</a>
   */
  public static Tensor zeros_(Tensor tensor) {
    Op.function("torch.nn.init.zeros_").arg("tensor", tensor).run();
    return tensor;
  }
}
