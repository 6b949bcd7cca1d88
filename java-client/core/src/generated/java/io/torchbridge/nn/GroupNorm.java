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
 * {@code torch.nn.GroupNorm(num_groups, num_channels, eps=1e-05, affine=True, device=None,
 * dtype=None, *, bias=True)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.GroupNorm.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class GroupNorm extends Module {
  /**
   * {@code torch.nn.GroupNorm(num_groups, num_channels, eps=1e-05, affine=True, device=None,
   * dtype=None, *, bias=True)}.
   */
  public GroupNorm(Torch torch, long numGroups, long numChannels) {
    super(torch, Op.function(torch, "torch.nn.GroupNorm")
        .arg("numGroups", numGroups)
        .arg("numChannels", numChannels)
        .module());
  }

  /**
   * {@code torch.nn.GroupNorm(num_groups, num_channels, eps=1e-05, affine=True, device=None,
   * dtype=None, *, bias=True)}.
   */
  public GroupNorm(Torch torch, long numGroups, long numChannels, double eps) {
    super(torch, Op.function(torch, "torch.nn.GroupNorm")
        .arg("numGroups", numGroups)
        .arg("numChannels", numChannels)
        .arg("eps", eps)
        .module());
  }

  /**
   * {@code torch.nn.GroupNorm(num_groups, num_channels, eps=1e-05, affine=True, device=None,
   * dtype=None, *, bias=True)}.
   */
  public GroupNorm(Torch torch, long numGroups, long numChannels, double eps, boolean affine) {
    super(torch, Op.function(torch, "torch.nn.GroupNorm")
        .arg("numGroups", numGroups)
        .arg("numChannels", numChannels)
        .arg("eps", eps)
        .arg("affine", affine)
        .module());
  }

  /**
   * {@code torch.nn.GroupNorm(num_groups, num_channels, eps=1e-05, affine=True, device=None,
   * dtype=None, *, bias=True)}.
   */
  public GroupNorm(Torch torch, long numGroups, long numChannels, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.GroupNorm")
        .arg("numGroups", numGroups)
        .arg("numChannels", numChannels)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.GroupNorm(num_groups, num_channels, eps=1e-05, affine=True, device=None,
   * dtype=None, *, bias=True)}.
   */
  public GroupNorm(
      Torch torch, long numGroups, long numChannels, double eps, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.GroupNorm")
        .arg("numGroups", numGroups)
        .arg("numChannels", numChannels)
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

  /**
   * The optional arguments of {@code torch.nn.GroupNorm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code eps}: 1e-05 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code affine}: True by default. */
    public Options affine(boolean affine) {
      put("affine", affine);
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
