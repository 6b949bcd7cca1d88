package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Cuda;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Devices;
import io.torchbridge.ErrorCode;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** It fills the device. */
@Isolated
class MemoryTest extends AcceleratorTest {
  private static final long ROOM = 1L << 30;

  private Tensor bytes(long count) {
    return torch.empty(new long[] {count}, o -> o.dtype(DType.UINT8).device(device));
  }

  /** As a large model would. */
  private Tensor fillAllButTheRoom() {
    needAccelerator();
    probe(torch, "make_roomy");
    return bytes(torch.devices().memoryFree(device) - ROOM);
  }

  @Test
  void theFiguresFollowATensor() {
    needAccelerator();
    Devices devices = torch.devices();
    try (Tensor megabyte = bytes(1 << 20)) {
      devices.synchronize(device);
      assertThat(devices.memoryAllocated(device)).isEqualTo(1 << 20);
      assertThat(devices.memoryReserved(device)).isGreaterThanOrEqualTo(1 << 20);
    }
    devices.emptyCache();
    assertThat(devices.memoryAllocated(device)).isZero();
    assertThat(devices.memoryReserved(device)).isZero();
    assertThat(devices.maxMemoryAllocated(device)).isEqualTo(1 << 20);
    devices.resetPeakMemoryStats(device);
    assertThat(devices.maxMemoryAllocated(device)).isZero();
  }

  @Test
  void cudasOwnFiguresDoToo() {
    needCuda();
    Cuda cuda = torch.cuda();
    assertThat(cuda.deviceCount()).isEqualTo(torch.devices().accelerators().size());
    cuda.setDevice(0);
    assertThat(cuda.currentDevice()).isZero();
    assertThat(cuda.getDeviceName(Device.CUDA)).isNotBlank();
    try (Tensor megabyte = bytes(1 << 20)) {
      cuda.synchronize();
      assertThat(cuda.memoryAllocated()).isEqualTo(1 << 20);
      assertThat(cuda.memoryReserved()).isBetween(1L << 20, cuda.memGetInfo(Device.CUDA).total());
    }
    assertThat(cuda.memoryAllocated()).isZero();
    assertThat(cuda.maxMemoryAllocated()).isEqualTo(1 << 20);
    cuda.resetPeakMemoryStats();
    assertThat(cuda.maxMemoryAllocated()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 16, 128})
  void aProgramWithoutScopesDoesNotFillTheDevice(int mebibytes) {
    long size = (long) mebibytes << 20;
    try (Tensor model = fillAllButTheRoom()) {
      for (boolean reads : new boolean[] {false, true}) {
        for (long made = 0; made < 3 * ROOM; made += size) {
          Tensor garbage = bytes(size);
          assertThat(!reads || garbage.isContiguous()).isTrue();
        }
      }
      assertThat(torch.devices().memoryAllocated(device)).isGreaterThanOrEqualTo(model.numel());
    }
  }

  @Test
  void aScopedLoopThatComesNearTheLimitIsNotCollectedAtEachStep() {
    Dataset<List<float[]>> rows = Dataset.of(40, i -> List.of(new float[4]));
    try (Tensor model = fillAllButTheRoom();
        var loader = DataLoader.of(torch, rows, o -> o.device(device))) {
      long before = fullCollections();
      int steps = 0;
      for (List<Tensor> batch : loader) {
        steps++;
        try (Scope step = torch.scope()) {
          bytes(ROOM / 2);
          assertThat(batch.get(0).sum().item()).isZero();
        }
      }
      assertThat(steps).isEqualTo(40);
      assertThat(fullCollections() - before).isLessThan(5);
    }
  }

  private static long fullCollections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .filter(collector -> collector.getName().matches(".*(MarkSweep|Old).*"))
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .reduce(Long::sum)
        .orElseThrow();
  }

  @Test
  void runningOutHasItsOwnCodeAndTheSessionGoesOn() {
    try (Tensor model = fillAllButTheRoom()) {
      Tensor kept = torch.tensor(new long[] {7}).to(device);
      assertFails(ErrorCode.OUT_OF_MEMORY, () -> bytes(2 * ROOM).isContiguous(), "out of memory");
      assertThat(kept.itemLong()).isEqualTo(7);
      assertThat(bytes(ROOM / 2).isContiguous()).isTrue();
    }
  }
}
