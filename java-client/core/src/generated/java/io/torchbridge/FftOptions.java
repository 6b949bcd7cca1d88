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
public final class FftOptions {
  private FftOptions() {}

  /**
   * The optional arguments of {@code torch.fft.fft}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Fft extends Keywords {
    Fft() {}

    /** {@code n}: None by default. */
    public Fft n(long n) {
      put("n", n);
      return this;
    }

    /** {@code dim}: -1 by default. */
    public Fft dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Fft norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.fft2}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Fft2 extends Keywords {
    Fft2() {}

    /** {@code s}: None by default. */
    public Fft2 s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Fft2 s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Fft2 dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Fft2 dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Fft2 norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.fftfreq}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Fftfreq extends Keywords {
    Fftfreq() {}

    /** {@code d}: 1.0 by default. */
    public Fftfreq d(double d) {
      put("d", d);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Fftfreq dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Fftfreq layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Fftfreq device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Fftfreq device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Fftfreq pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Fftfreq requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.fftn}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Fftn extends Keywords {
    Fftn() {}

    /** {@code s}: None by default. */
    public Fftn s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Fftn s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: None by default. */
    public Fftn dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Fftn dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Fftn norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.fftshift}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Fftshift extends Keywords {
    Fftshift() {}

    /** {@code dim}: None by default. */
    public Fftshift dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Fftshift dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.hfft}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Hfft extends Keywords {
    Hfft() {}

    /** {@code n}: None by default. */
    public Hfft n(long n) {
      put("n", n);
      return this;
    }

    /** {@code dim}: -1 by default. */
    public Hfft dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Hfft norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.hfft2}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Hfft2 extends Keywords {
    Hfft2() {}

    /** {@code s}: None by default. */
    public Hfft2 s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Hfft2 s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Hfft2 dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Hfft2 dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Hfft2 norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.hfftn}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Hfftn extends Keywords {
    Hfftn() {}

    /** {@code s}: None by default. */
    public Hfftn s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Hfftn s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: None by default. */
    public Hfftn dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Hfftn dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Hfftn norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.ifft}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Ifft extends Keywords {
    Ifft() {}

    /** {@code n}: None by default. */
    public Ifft n(long n) {
      put("n", n);
      return this;
    }

    /** {@code dim}: -1 by default. */
    public Ifft dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Ifft norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.ifft2}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Ifft2 extends Keywords {
    Ifft2() {}

    /** {@code s}: None by default. */
    public Ifft2 s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Ifft2 s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Ifft2 dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Ifft2 dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Ifft2 norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.ifftn}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Ifftn extends Keywords {
    Ifftn() {}

    /** {@code s}: None by default. */
    public Ifftn s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Ifftn s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: None by default. */
    public Ifftn dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Ifftn dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Ifftn norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.ifftshift}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Ifftshift extends Keywords {
    Ifftshift() {}

    /** {@code dim}: None by default. */
    public Ifftshift dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Ifftshift dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.ihfft}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Ihfft extends Keywords {
    Ihfft() {}

    /** {@code n}: None by default. */
    public Ihfft n(long n) {
      put("n", n);
      return this;
    }

    /** {@code dim}: -1 by default. */
    public Ihfft dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Ihfft norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.ihfft2}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Ihfft2 extends Keywords {
    Ihfft2() {}

    /** {@code s}: None by default. */
    public Ihfft2 s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Ihfft2 s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Ihfft2 dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Ihfft2 dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Ihfft2 norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.ihfftn}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Ihfftn extends Keywords {
    Ihfftn() {}

    /** {@code s}: None by default. */
    public Ihfftn s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Ihfftn s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: None by default. */
    public Ihfftn dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Ihfftn dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Ihfftn norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.irfft}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Irfft extends Keywords {
    Irfft() {}

    /** {@code n}: None by default. */
    public Irfft n(long n) {
      put("n", n);
      return this;
    }

    /** {@code dim}: -1 by default. */
    public Irfft dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Irfft norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.irfft2}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Irfft2 extends Keywords {
    Irfft2() {}

    /** {@code s}: None by default. */
    public Irfft2 s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Irfft2 s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Irfft2 dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Irfft2 dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Irfft2 norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.irfftn}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Irfftn extends Keywords {
    Irfftn() {}

    /** {@code s}: None by default. */
    public Irfftn s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Irfftn s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: None by default. */
    public Irfftn dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Irfftn dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Irfftn norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.rfft}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Rfft extends Keywords {
    Rfft() {}

    /** {@code n}: None by default. */
    public Rfft n(long n) {
      put("n", n);
      return this;
    }

    /** {@code dim}: -1 by default. */
    public Rfft dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Rfft norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.rfft2}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Rfft2 extends Keywords {
    Rfft2() {}

    /** {@code s}: None by default. */
    public Rfft2 s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Rfft2 s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Rfft2 dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: [-2,-1] by default. */
    public Rfft2 dim(long... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Rfft2 norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.rfftfreq}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Rfftfreq extends Keywords {
    Rfftfreq() {}

    /** {@code d}: 1.0 by default. */
    public Rfftfreq d(double d) {
      put("d", d);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Rfftfreq dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code layout}: None by default. */
    public Rfftfreq layout(@Nullable Layout layout) {
      put("layout", layout);
      return this;
    }

    /** {@code device}: None by default. */
    public Rfftfreq device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Rfftfreq device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code pin_memory}: None by default. */
    public Rfftfreq pinMemory(boolean pinMemory) {
      put("pin_memory", pinMemory);
      return this;
    }

    /** {@code requires_grad}: False by default. */
    public Rfftfreq requiresGrad(boolean requiresGrad) {
      put("requires_grad", requiresGrad);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.fft.rfftn}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Rfftn extends Keywords {
    Rfftn() {}

    /** {@code s}: None by default. */
    public Rfftn s(long s) {
      put("s", s);
      return this;
    }

    /** {@code s}: None by default. */
    public Rfftn s(long @Nullable ... s) {
      put("s", s);
      return this;
    }

    /** {@code dim}: None by default. */
    public Rfftn dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code dim}: None by default. */
    public Rfftn dim(long @Nullable ... dim) {
      put("dim", dim);
      return this;
    }

    /** {@code norm}: None by default. */
    public Rfftn norm(@Nullable String norm) {
      put("norm", norm);
      return this;
    }
  }
}
