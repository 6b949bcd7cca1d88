// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Generator;
import io.torchbridge.internal.ops.Keywords;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * What the closing lambda of a call receives, with a class for each function. A program rarely
 * needs to name one.
 */
@Generated("torchbridge.codegen")
public final class InitOptions {
  private InitOptions() {}

  /**
   * The optional arguments of {@code torch.nn.init.calculate_gain}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class CalculateGain extends Keywords {
    CalculateGain() {}

    /** {@code param}: None by default. */
    public CalculateGain param(long param) {
      put("param", param);
      return this;
    }

    /** {@code param}: None by default. */
    public CalculateGain param(double param) {
      put("param", param);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.dirac}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Dirac extends Keywords {
    Dirac() {}

    /** {@code groups}: 1 by default. */
    public Dirac groups(long groups) {
      put("groups", groups);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.kaiming_normal}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class KaimingNormal extends Keywords {
    KaimingNormal() {}

    /** {@code a}: 0 by default. */
    public KaimingNormal a(double a) {
      put("a", a);
      return this;
    }

    /** {@code mode}: 'fan_in' by default. */
    public KaimingNormal mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code nonlinearity}: 'leaky_relu' by default. */
    public KaimingNormal nonlinearity(String nonlinearity) {
      put("nonlinearity", nonlinearity);
      return this;
    }

    /** {@code generator}: None by default. */
    public KaimingNormal generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.kaiming_uniform}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class KaimingUniform extends Keywords {
    KaimingUniform() {}

    /** {@code a}: 0 by default. */
    public KaimingUniform a(double a) {
      put("a", a);
      return this;
    }

    /** {@code mode}: 'fan_in' by default. */
    public KaimingUniform mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code nonlinearity}: 'leaky_relu' by default. */
    public KaimingUniform nonlinearity(String nonlinearity) {
      put("nonlinearity", nonlinearity);
      return this;
    }

    /** {@code generator}: None by default. */
    public KaimingUniform generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.normal}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Normal extends Keywords {
    Normal() {}

    /** {@code mean}: 0.0 by default. */
    public Normal mean(double mean) {
      put("mean", mean);
      return this;
    }

    /** {@code std}: 1.0 by default. */
    public Normal std(double std) {
      put("std", std);
      return this;
    }

    /** {@code generator}: None by default. */
    public Normal generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.orthogonal}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Orthogonal extends Keywords {
    Orthogonal() {}

    /** {@code gain}: 1 by default. */
    public Orthogonal gain(double gain) {
      put("gain", gain);
      return this;
    }

    /** {@code generator}: None by default. */
    public Orthogonal generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.sparse}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Sparse extends Keywords {
    Sparse() {}

    /** {@code std}: 0.01 by default. */
    public Sparse std(double std) {
      put("std", std);
      return this;
    }

    /** {@code generator}: None by default. */
    public Sparse generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.trunc_normal_}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class TruncNormal extends Keywords {
    TruncNormal() {}

    /** {@code mean}: 0.0 by default. */
    public TruncNormal mean(double mean) {
      put("mean", mean);
      return this;
    }

    /** {@code std}: 1.0 by default. */
    public TruncNormal std(double std) {
      put("std", std);
      return this;
    }

    /** {@code a}: -2.0 by default. */
    public TruncNormal a(double a) {
      put("a", a);
      return this;
    }

    /** {@code b}: 2.0 by default. */
    public TruncNormal b(double b) {
      put("b", b);
      return this;
    }

    /** {@code generator}: None by default. */
    public TruncNormal generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.uniform}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Uniform extends Keywords {
    Uniform() {}

    /** {@code a}: 0.0 by default. */
    public Uniform a(double a) {
      put("a", a);
      return this;
    }

    /** {@code b}: 1.0 by default. */
    public Uniform b(double b) {
      put("b", b);
      return this;
    }

    /** {@code generator}: None by default. */
    public Uniform generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.xavier_normal}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class XavierNormal extends Keywords {
    XavierNormal() {}

    /** {@code gain}: 1.0 by default. */
    public XavierNormal gain(double gain) {
      put("gain", gain);
      return this;
    }

    /** {@code generator}: None by default. */
    public XavierNormal generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.init.xavier_uniform}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class XavierUniform extends Keywords {
    XavierUniform() {}

    /** {@code gain}: 1.0 by default. */
    public XavierUniform gain(double gain) {
      put("gain", gain);
      return this;
    }

    /** {@code generator}: None by default. */
    public XavierUniform generator(@Nullable Generator generator) {
      put("generator", generator);
      return this;
    }
  }
}
