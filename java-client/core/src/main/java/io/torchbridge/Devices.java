package io.torchbridge;

import io.torchbridge.internal.ops.DeviceCommands;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.List;

/**
 * Python's {@code torch.accelerator}: the worker's GPUs, of whichever make. A method that returns
 * something waits for the worker. A device without an index means the current one. The CPU has no
 * figures, so they are 0 there, and a program written for {@link Torch#accelerator()} runs
 * anywhere.
 */
public final class Devices {
  private final Torch torch;

  Devices(Torch torch) {
    this.torch = torch;
  }

  /** Each with its index. Empty where the worker has only the CPU. */
  public List<Device> accelerators() {
    return DeviceCommands.list(torch.session);
  }

  /** Makes an accelerator the current one, for every thread of the session. */
  public void setCurrent(Device device) {
    DeviceCommands.choose(torch.session, Checks.argument("device", device));
  }

  /** Waits for the worker, and for every kernel that it has started on the device. */
  public void synchronize(Device device) {
    run("synchronize", device);
    torch.sync();
  }

  /** The bytes that tensors occupy. */
  public long memoryAllocated(Device device) {
    return bytes("memory_allocated", device);
  }

  /** The peak of {@link #memoryAllocated} since the start or {@link #resetPeakMemoryStats}. */
  public long maxMemoryAllocated(Device device) {
    return bytes("max_memory_allocated", device);
  }

  /** The bytes that PyTorch's allocator holds, its cache included. */
  public long memoryReserved(Device device) {
    return bytes("memory_reserved", device);
  }

  /** The bytes that no process holds, as the driver sees it. */
  public long memoryFree(Device device) {
    return isCpu(device) ? 0 : on("get_memory_info", device).asLongArray()[0];
  }

  public void resetPeakMemoryStats(Device device) {
    run("reset_peak_memory_stats", device);
  }

  /** Returns the allocator's cache to the driver. */
  public void emptyCache() {
    if (!accelerators().isEmpty()) {
      Op.function(torch, "torch.accelerator.empty_cache").run();
    }
  }

  private long bytes(String name, Device device) {
    return isCpu(device) ? 0 : on(name, device).asLong();
  }

  private void run(String name, Device device) {
    if (!isCpu(device)) {
      on(name, device).run();
    }
  }

  private Op on(String name, Device device) {
    return Op.function(torch, "torch.accelerator." + name).arg("device", device);
  }

  private static boolean isCpu(Device device) {
    return Checks.argument("device", device).kind().equals(Device.CPU.kind());
  }
}
