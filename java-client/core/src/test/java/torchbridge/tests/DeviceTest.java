package torchbridge.tests;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.torchbridge.Cuda;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.nn.Linear;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class DeviceTest extends SessionTest {
  @Test
  void aDeviceIsSpeltAsInPython() {
    assertThat(Device.of("cuda:1")).isEqualTo(Device.cuda(1)).isNotEqualTo(Device.CUDA);
    assertThat(Device.cuda(1).kind()).isEqualTo("cuda");
    assertThat(Device.cuda(1).index()).isEqualTo(1);
    assertThat(Device.CPU.index()).isEqualTo(-1);
    assertFails(INVALID_ARGUMENT, () -> Device.of("cuda:-1"), "'cuda:-1' is not a device");
    assertFails(INVALID_ARGUMENT, () -> torch.ones(1).to(Device.of("gpu")).device(), "gpu", "cpu");
  }

  /** The meta device is on every machine, and is not the CPU. */
  @Test
  void tensorsAndModulesMoveToAnotherDevice() {
    Device meta = Device.of("meta");
    Module net = new Linear(torch, 64, 10);
    Tensor weight = net.parameters().get(0);
    assertThat(weight.device()).isEqualTo(Device.CPU);
    net.to(meta, DType.FLOAT64);
    assertThat(weight.device()).isEqualTo(meta);
    Tensor logits = net.forward(torch.ones(3, 64).to(meta, DType.FLOAT64));
    assertThat(logits.device()).isEqualTo(meta);
    assertThat(logits.shape()).containsExactly(3, 10);
  }

  @Test
  void withoutAGpuCudaCountsNothingAndRefusesWork() {
    Cuda cuda = torch.cuda();
    assumeFalse(cuda.isAvailable(), "this machine has a CUDA device");
    assertThat(cuda.deviceCount()).isZero();
    assertThat(cuda.memoryAllocated()).isZero();
    assertThat(cuda.maxMemoryAllocated()).isZero();
    assertThat(cuda.memoryReserved()).isZero();
    assertThat(cuda.maxMemoryReserved()).isZero();
    cuda.emptyCache();
    assertThat(assertFails(INVALID_ARGUMENT, cuda::synchronize, "The worker has cpu"))
        .hasMessageFindingMatch("NVIDIA|CUDA");
    assertFails(INVALID_ARGUMENT, () -> torch.ones(1).cuda().item(), "The worker has cpu");
    assertFails(
        INVALID_ARGUMENT,
        () -> torch.ones(1).to(Device.CUDA).item(),
        "no device cuda",
        "The worker has cpu");
  }

  @Test
  void uploadsFollowTheDefaultDeviceButASnapshotStaysOnTheCpu() {
    Snapshot snapshot = Snapshot.of(Map.of("x", torch.ones(1)));
    assertThat(torch.tensor(new float[2]).device()).isEqualTo(Device.CPU);
    torch.setDefaultDevice(Device.of("meta"));
    assertThat(torch.tensor(new float[2]).device()).isEqualTo(Device.of("meta"));
    assertThat(snapshot.toStateDict(torch).get("x").device()).isEqualTo(Device.CPU);
  }
}
