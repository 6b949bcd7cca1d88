package io.torchbridge;

import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;

/**
 * Python's {@code torch.cuda}, on the worker's machine. A method that returns something waits for
 * the worker. {@link Device#CUDA} names the current device. {@link Devices} serves any accelerator.
 */
public final class Cuda {
  /** A device's memory in bytes, as its driver sees it. */
  public record MemoryInfo(long free, long total) {}

  private final Torch torch;

  Cuda(Torch torch) {
    this.torch = torch;
  }

  public boolean isAvailable() {
    return function("is_available").asBoolean();
  }

  /** 0 where CUDA is not available. */
  public int deviceCount() {
    return Math.toIntExact(function("device_count").asLong());
  }

  public int currentDevice() {
    return Math.toIntExact(function("current_device").asLong());
  }

  /** For the whole session, where Python's is for one thread. */
  public void setDevice(int index) {
    torch.devices().setCurrent(Device.cuda(index));
  }

  public String getDeviceName(Device device) {
    return on(device, "get_device_name").asString();
  }

  public boolean isBf16Supported() {
    return function("is_bf16_supported").asBoolean();
  }

  public void synchronize() {
    synchronize(Device.CUDA);
  }

  /** Waits for the worker, and for every kernel that it has started on the device. */
  public void synchronize(Device device) {
    on(device, "synchronize").run();
    torch.sync();
  }

  public long memoryAllocated() {
    return memoryAllocated(Device.CUDA);
  }

  /** The bytes that tensors occupy. */
  public long memoryAllocated(Device device) {
    return on(device, "memory_allocated").asLong();
  }

  public long maxMemoryAllocated() {
    return maxMemoryAllocated(Device.CUDA);
  }

  /** The peak of {@link #memoryAllocated} since the start or {@link #resetPeakMemoryStats}. */
  public long maxMemoryAllocated(Device device) {
    return on(device, "max_memory_allocated").asLong();
  }

  public long memoryReserved() {
    return memoryReserved(Device.CUDA);
  }

  /** The bytes that PyTorch's allocator holds, its cache included. */
  public long memoryReserved(Device device) {
    return on(device, "memory_reserved").asLong();
  }

  public long maxMemoryReserved() {
    return maxMemoryReserved(Device.CUDA);
  }

  /** The peak of {@link #memoryReserved} since the start or {@link #resetPeakMemoryStats}. */
  public long maxMemoryReserved(Device device) {
    return on(device, "max_memory_reserved").asLong();
  }

  public void resetPeakMemoryStats() {
    resetPeakMemoryStats(Device.CUDA);
  }

  public void resetPeakMemoryStats(Device device) {
    on(device, "reset_peak_memory_stats").run();
  }

  public MemoryInfo memGetInfo(Device device) {
    long[] bytes = on(device, "mem_get_info").asLongArray();
    return new MemoryInfo(bytes[0], bytes[1]);
  }

  /** Returns the allocator's cache to the driver. */
  public void emptyCache() {
    function("empty_cache").run();
  }

  /** The state of the device's default generator, as a tensor of bytes. It does not wait. */
  public Tensor getRngState(Device device) {
    return on(device, "get_rng_state").tensor();
  }

  public void setRngState(Tensor state, Device device) {
    function("set_rng_state").arg("state", state).arg("device", device).run();
  }

  private Op on(Device device, String name) {
    // As text, since the figures of a GPU that is not there are 0, as in Python.
    return function(name).arg("device", Checks.argument("device", device).toString());
  }

  private Op function(String name) {
    return Op.function(torch, "torch.cuda." + name);
  }
}
