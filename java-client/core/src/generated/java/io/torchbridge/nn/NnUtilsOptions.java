// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.DType;
import io.torchbridge.internal.ops.Keywords;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * What the closing lambda of a call receives, with a class for each function. A program rarely
 * needs to name one.
 */
@Generated("torchbridge.codegen")
public final class NnUtilsOptions {
  private NnUtilsOptions() {}

  /**
   * The optional arguments of {@code torch.nn.utils.clip_grad_norm_}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ClipGradNorm extends Keywords {
    ClipGradNorm() {}

    /** {@code norm_type}: 2.0 by default. */
    public ClipGradNorm normType(double normType) {
      put("norm_type", normType);
      return this;
    }

    /** {@code error_if_nonfinite}: False by default. */
    public ClipGradNorm errorIfNonfinite(boolean errorIfNonfinite) {
      put("error_if_nonfinite", errorIfNonfinite);
      return this;
    }

    /** {@code foreach}: None by default. */
    public ClipGradNorm foreach(boolean foreach) {
      put("foreach", foreach);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.utils.clip_grad_value_}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class ClipGradValue extends Keywords {
    ClipGradValue() {}

    /** {@code foreach}: None by default. */
    public ClipGradValue foreach(boolean foreach) {
      put("foreach", foreach);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.utils.clip_grads_with_norm_}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class ClipGradsWithNorm extends Keywords {
    ClipGradsWithNorm() {}

    /** {@code foreach}: None by default. */
    public ClipGradsWithNorm foreach(boolean foreach) {
      put("foreach", foreach);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.utils.get_total_norm}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class GetTotalNorm extends Keywords {
    GetTotalNorm() {}

    /** {@code norm_type}: 2.0 by default. */
    public GetTotalNorm normType(double normType) {
      put("norm_type", normType);
      return this;
    }

    /** {@code error_if_nonfinite}: False by default. */
    public GetTotalNorm errorIfNonfinite(boolean errorIfNonfinite) {
      put("error_if_nonfinite", errorIfNonfinite);
      return this;
    }

    /** {@code foreach}: None by default. */
    public GetTotalNorm foreach(boolean foreach) {
      put("foreach", foreach);
      return this;
    }

    /** {@code dtype}: None by default. */
    public GetTotalNorm dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }
}
