// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.DataParallel.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class DataParallel extends Module {
  /** {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}. */
  public DataParallel(Torch torch, Module module) {
    super(torch, Op.function(torch, "torch.nn.DataParallel").arg("module", module).module());
  }

  /** {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}. */
  public DataParallel(Torch torch, Module module, long @Nullable [] deviceIds) {
    super(torch, Op.function(torch, "torch.nn.DataParallel")
        .arg("module", module)
        .nullable("deviceIds", deviceIds)
        .module());
  }

  /** {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}. */
  public DataParallel(
      Torch torch, Module module, long @Nullable [] deviceIds, long outputDevice) {
    super(torch, Op.function(torch, "torch.nn.DataParallel")
        .arg("module", module)
        .nullable("deviceIds", deviceIds)
        .arg("outputDevice", outputDevice)
        .module());
  }

  /** {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}. */
  public DataParallel(
      Torch torch, Module module, long @Nullable [] deviceIds, @Nullable Device outputDevice) {
    super(torch, Op.function(torch, "torch.nn.DataParallel")
        .arg("module", module)
        .nullable("deviceIds", deviceIds)
        .nullable("outputDevice", outputDevice)
        .module());
  }

  /** {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}. */
  public DataParallel(
      Torch torch, Module module, long @Nullable [] deviceIds, long outputDevice, long dim) {
    super(torch, Op.function(torch, "torch.nn.DataParallel")
        .arg("module", module)
        .nullable("deviceIds", deviceIds)
        .arg("outputDevice", outputDevice)
        .arg("dim", dim)
        .module());
  }

  /** {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}. */
  public DataParallel(
      Torch torch, Module module, long @Nullable [] deviceIds, @Nullable Device outputDevice,
      long dim) {
    super(torch, Op.function(torch, "torch.nn.DataParallel")
        .arg("module", module)
        .nullable("deviceIds", deviceIds)
        .nullable("outputDevice", outputDevice)
        .arg("dim", dim)
        .module());
  }

  /** {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}. */
  public DataParallel(Torch torch, Module module, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.DataParallel")
        .arg("module", module)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.DataParallel(module, device_ids=None, output_device=None, dim=0)}. */
  public DataParallel(
      Torch torch, Module module, long @Nullable [] deviceIds, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.DataParallel")
        .arg("module", module)
        .nullable("deviceIds", deviceIds)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.DataParallel}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code device_ids}: None by default. */
    public Options deviceIds(long @Nullable ... deviceIds) {
      put("device_ids", deviceIds);
      return this;
    }

    /** {@code output_device}: None by default. */
    public Options outputDevice(long outputDevice) {
      put("output_device", outputDevice);
      return this;
    }

    /** {@code output_device}: None by default. */
    public Options outputDevice(@Nullable Device outputDevice) {
      put("output_device", outputDevice);
      return this;
    }

    /** {@code output_device}: None by default. */
    public Options outputDevice(@Nullable String outputDevice) {
      put("output_device", outputDevice);
      return this;
    }

    /** {@code dim}: 0 by default. */
    public Options dim(long dim) {
      put("dim", dim);
      return this;
    }
  }
}
