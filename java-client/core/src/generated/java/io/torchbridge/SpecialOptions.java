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
public final class SpecialOptions {
  private SpecialOptions() {}

  /**
   * The optional arguments of {@code torch.special.log_softmax}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class LogSoftmax extends Keywords {
    LogSoftmax() {}

    /** {@code dtype}: None by default. */
    public LogSoftmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.special.logit}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Logit extends Keywords {
    Logit() {}

    /** {@code eps}: None by default. */
    public Logit eps(double eps) {
      put("eps", eps);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.special.logsumexp}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Logsumexp extends Keywords {
    Logsumexp() {}

    /** {@code keepdim}: False by default. */
    public Logsumexp keepdim(boolean keepdim) {
      put("keepdim", keepdim);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.special.round}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Round extends Keywords {
    Round() {}

    /** {@code decimals}: 0 by default. */
    public Round decimals(long decimals) {
      put("decimals", decimals);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.special.softmax}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Softmax extends Keywords {
    Softmax() {}

    /** {@code dtype}: None by default. */
    public Softmax dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }
}
