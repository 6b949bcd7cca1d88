// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.InstanceNorm3d(num_features, eps=1e-05, momentum=0.1, affine=False,
 * track_running_stats=False, device=None, dtype=None, *, bias=True)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.InstanceNorm3d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class InstanceNorm3d extends Module {
  /**
   * {@code torch.nn.InstanceNorm3d(num_features, eps=1e-05, momentum=0.1, affine=False,
   * track_running_stats=False, device=None, dtype=None, *, bias=True)}.
   */
  public InstanceNorm3d(Torch torch, long numFeatures) {
    super(torch, Op.function(torch, "torch.nn.InstanceNorm3d")
        .arg("numFeatures", numFeatures)
        .module());
  }

  /**
   * {@code torch.nn.InstanceNorm3d(num_features, eps=1e-05, momentum=0.1, affine=False,
   * track_running_stats=False, device=None, dtype=None, *, bias=True)}.
   */
  public InstanceNorm3d(Torch torch, long numFeatures, double eps) {
    super(torch, Op.function(torch, "torch.nn.InstanceNorm3d")
        .arg("numFeatures", numFeatures)
        .arg("eps", eps)
        .module());
  }

  /**
   * {@code torch.nn.InstanceNorm3d(num_features, eps=1e-05, momentum=0.1, affine=False,
   * track_running_stats=False, device=None, dtype=None, *, bias=True)}.
   */
  public InstanceNorm3d(Torch torch, long numFeatures, double eps, double momentum) {
    super(torch, Op.function(torch, "torch.nn.InstanceNorm3d")
        .arg("numFeatures", numFeatures)
        .arg("eps", eps)
        .arg("momentum", momentum)
        .module());
  }

  /**
   * {@code torch.nn.InstanceNorm3d(num_features, eps=1e-05, momentum=0.1, affine=False,
   * track_running_stats=False, device=None, dtype=None, *, bias=True)}.
   */
  public InstanceNorm3d(
      Torch torch, long numFeatures, double eps, double momentum, boolean affine) {
    super(torch, Op.function(torch, "torch.nn.InstanceNorm3d")
        .arg("numFeatures", numFeatures)
        .arg("eps", eps)
        .arg("momentum", momentum)
        .arg("affine", affine)
        .module());
  }

  /**
   * {@code torch.nn.InstanceNorm3d(num_features, eps=1e-05, momentum=0.1, affine=False,
   * track_running_stats=False, device=None, dtype=None, *, bias=True)}.
   */
  public InstanceNorm3d(Torch torch, long numFeatures, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.InstanceNorm3d")
        .arg("numFeatures", numFeatures)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.InstanceNorm3d(num_features, eps=1e-05, momentum=0.1, affine=False,
   * track_running_stats=False, device=None, dtype=None, *, bias=True)}.
   */
  public InstanceNorm3d(Torch torch, long numFeatures, double eps, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.InstanceNorm3d")
        .arg("numFeatures", numFeatures)
        .arg("eps", eps)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** The tensor {@code weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor weight() {
    return member("weight");
  }

  /** The tensor {@code bias}, or null where there is none. Waits at first. */
  public @Nullable Tensor bias() {
    return member("bias");
  }

  /** The tensor {@code running_mean}, or null where there is none. Waits at first. */
  public @Nullable Tensor runningMean() {
    return member("running_mean");
  }

  /** The tensor {@code running_var}, or null where there is none. Waits at first. */
  public @Nullable Tensor runningVar() {
    return member("running_var");
  }

  /** The tensor {@code num_batches_tracked}, or null where there is none. Waits at first. */
  public @Nullable Tensor numBatchesTracked() {
    return member("num_batches_tracked");
  }

  /**
   * The optional arguments of {@code torch.nn.InstanceNorm3d}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code eps}: 1e-05 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code momentum}: 0.1 by default. */
    public Options momentum(double momentum) {
      put("momentum", momentum);
      return this;
    }

    /** {@code affine}: False by default. */
    public Options affine(boolean affine) {
      put("affine", affine);
      return this;
    }

    /** {@code track_running_stats}: False by default. */
    public Options trackRunningStats(boolean trackRunningStats) {
      put("track_running_stats", trackRunningStats);
      return this;
    }

    /** {@code device}: None by default. */
    public Options device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Options device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Options dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }

    /** {@code bias}: True by default. */
    public Options bias(boolean bias) {
      put("bias", bias);
      return this;
    }
  }
}
