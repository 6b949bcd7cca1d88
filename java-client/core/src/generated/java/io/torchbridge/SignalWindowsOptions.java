// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.ops.Keywords;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * What the closing lambda of a call receives, with a class for each function. A program rarely
 * needs to name one.
 */
@Generated("torchbridge.codegen")
public final class SignalWindowsOptions {
  private SignalWindowsOptions() {}

  /**
   * The optional arguments of {@code torch.signal.windows.bartlett}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Bartlett extends Keywords {
    Bartlett() {}

    /** {@code sym}: True by default. */
    public Bartlett sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Bartlett dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Bartlett layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Bartlett device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Bartlett device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Bartlett requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.blackman}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Blackman extends Keywords {
    Blackman() {}

    /** {@code sym}: True by default. */
    public Blackman sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Blackman dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Blackman layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Blackman device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Blackman device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Blackman requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.cosine}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Cosine extends Keywords {
    Cosine() {}

    /** {@code sym}: True by default. */
    public Cosine sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Cosine dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Cosine layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Cosine device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Cosine device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Cosine requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.exponential}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Exponential extends Keywords {
    Exponential() {}

    /** {@code center}: None by default. */
    public Exponential center(double center) {
      put("center", center);
      return this;
    }

    /** {@code tau}: 1.0 by default. */
    public Exponential tau(double tau) {
      put("tau", tau);
      return this;
    }

    /** {@code sym}: True by default. */
    public Exponential sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Exponential dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Exponential layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Exponential device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Exponential device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Exponential requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.gaussian}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Gaussian extends Keywords {
    Gaussian() {}

    /** {@code std}: 1.0 by default. */
    public Gaussian std(double std) {
      put("std", std);
      return this;
    }

    /** {@code sym}: True by default. */
    public Gaussian sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Gaussian dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Gaussian layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Gaussian device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Gaussian device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Gaussian requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.general_cosine}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class GeneralCosine extends Keywords {
    GeneralCosine() {}

    /** {@code sym}: True by default. */
    public GeneralCosine sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public GeneralCosine dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public GeneralCosine layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public GeneralCosine device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public GeneralCosine device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public GeneralCosine requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.general_hamming}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class GeneralHamming extends Keywords {
    GeneralHamming() {}

    /** {@code alpha}: 0.54 by default. */
    public GeneralHamming alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code sym}: True by default. */
    public GeneralHamming sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public GeneralHamming dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public GeneralHamming layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public GeneralHamming device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public GeneralHamming device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public GeneralHamming requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.hamming}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Hamming extends Keywords {
    Hamming() {}

    /** {@code sym}: True by default. */
    public Hamming sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Hamming dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Hamming layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Hamming device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Hamming device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Hamming requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.hann}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Hann extends Keywords {
    Hann() {}

    /** {@code sym}: True by default. */
    public Hann sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Hann dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Hann layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Hann device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Hann device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Hann requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.kaiser}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Kaiser extends Keywords {
    Kaiser() {}

    /** {@code beta}: 12.0 by default. */
    public Kaiser beta(double beta) {
      put("beta", beta);
      return this;
    }

    /** {@code sym}: True by default. */
    public Kaiser sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Kaiser dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Kaiser layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Kaiser device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Kaiser device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Kaiser requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.signal.windows.nuttall}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Nuttall extends Keywords {
    Nuttall() {}

    /** {@code sym}: True by default. */
    public Nuttall sym(boolean sym) {
      put("sym", sym);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Nuttall dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: torch.strided by default. */
    public Nuttall layout(Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Nuttall device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Nuttall device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Nuttall requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }
}
