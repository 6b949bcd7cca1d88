// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.Upsample(size=None, scale_factor=None, mode='nearest', align_corners=None,
 * recompute_scale_factor=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.Upsample.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Upsample extends Module {
  /**
   * {@code torch.nn.Upsample(size=None, scale_factor=None, mode='nearest', align_corners=None,
   * recompute_scale_factor=None)}.
   */
  public Upsample(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.Upsample").module());
  }

  /**
   * {@code torch.nn.Upsample(size=None, scale_factor=None, mode='nearest', align_corners=None,
   * recompute_scale_factor=None)}.
   */
  public Upsample(Torch torch, long size) {
    super(torch, Op.function(torch, "torch.nn.Upsample").arg("size", size).module());
  }

  /**
   * {@code torch.nn.Upsample(size=None, scale_factor=None, mode='nearest', align_corners=None,
   * recompute_scale_factor=None)}.
   */
  public Upsample(Torch torch, long @Nullable [] size) {
    super(torch, Op.function(torch, "torch.nn.Upsample")
        .nullable("size", Conversions.tuple(size))
        .module());
  }

  /**
   * {@code torch.nn.Upsample(size=None, scale_factor=None, mode='nearest', align_corners=None,
   * recompute_scale_factor=None)}.
   */
  public Upsample(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Upsample")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Upsample(size=None, scale_factor=None, mode='nearest', align_corners=None,
   * recompute_scale_factor=None)}.
   */
  public Upsample(Torch torch, long size, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Upsample")
        .arg("size", size)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.Upsample(size=None, scale_factor=None, mode='nearest', align_corners=None,
   * recompute_scale_factor=None)}.
   */
  public Upsample(Torch torch, long @Nullable [] size, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.Upsample")
        .nullable("size", Conversions.tuple(size))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.Upsample}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code size}: None by default. */
    public Options size(long size) {
      put("size", size);
      return this;
    }

    /** {@code size}: None by default. */
    public Options size(long @Nullable ... size) {
      put("size", Conversions.tuple(size));
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public Options scaleFactor(double scaleFactor) {
      put("scale_factor", scaleFactor);
      return this;
    }

    /** {@code scale_factor}: None by default. */
    public Options scaleFactor(double @Nullable ... scaleFactor) {
      put("scale_factor", Conversions.tuple(scaleFactor));
      return this;
    }

    /** {@code mode}: 'nearest' by default. */
    public Options mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code align_corners}: None by default. */
    public Options alignCorners(boolean alignCorners) {
      put("align_corners", alignCorners);
      return this;
    }

    /** {@code recompute_scale_factor}: None by default. */
    public Options recomputeScaleFactor(boolean recomputeScaleFactor) {
      put("recompute_scale_factor", recomputeScaleFactor);
      return this;
    }
  }
}
