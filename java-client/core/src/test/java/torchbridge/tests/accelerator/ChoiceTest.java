package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.nn.Linear;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SharedService;

class ChoiceTest extends AcceleratorTest {
  @Test
  void theAcceleratorIsTheCurrentDeviceAndASteadyLoopNeedNotAskForIt() {
    assertThat(torch.ones(1).to(Device.of(KIND)).device()).isEqualTo(device);
    long before = torch.stats().roundTrips();
    for (int i = 0; i < 5; i++) {
      torch.ones(1).to(torch.accelerator());
    }
    assertThat(torch.stats().roundTrips()).isEqualTo(before);
  }

  @Test
  void aChosenDeviceHoldsForEveryThread() {
    Device last = last();
    torch.devices().setCurrent(last);
    Supplier<List<Device>> seen =
        () -> List.of(torch.accelerator(), torch.ones(1).to(Device.of(KIND)).device());
    assertThat(CompletableFuture.supplyAsync(seen).join()).containsExactly(last, last);
  }

  @Test
  void theRanksOfAHostTakeItsAcceleratorsInTurnUnlessTheProgramChooses() {
    needAccelerator();
    List<Device> all = torch.devices().accelerators();
    try (Torch fourth = SharedService.connect()) {
      probe(fourth, "set_local_rank", 3, 4);
      assertThat(fourth.accelerator()).isEqualTo(all.get(3 % all.size()));
      fourth.devices().setCurrent(all.get(0));
      assertThat(fourth.accelerator()).isEqualTo(all.get(0));
    }
  }

  @Test
  void aDeviceThatIsNotThereIsAnErrorThatListsThoseThatAre() {
    List<Device> all = torch.devices().accelerators();
    Device absent = Device.of((all.isEmpty() ? "cuda" : KIND) + ":" + all.size());
    List<Runnable> uses =
        List.of(
            () -> torch.ones(1).to(absent),
            () -> new Linear(torch, 1, 1).to(absent),
            () -> torch.setDefaultDevice(absent),
            () -> torch.devices().setCurrent(absent),
            () -> torch.generator(absent),
            () -> torch.distributed().init(o -> o.backend("gloo").device(absent)));
    for (Runnable use : uses) {
      TorchException error =
          assertFails(
              ErrorCode.INVALID_ARGUMENT,
              () -> {
                use.run();
                torch.sync();
              },
              "no device " + absent,
              "The worker has cpu");
      all.forEach(present -> assertThat(error).hasMessageContaining(", " + present));
    }
    assertThat(torch.ones(1).to(device).item()).isOne();
  }

  @Test
  void withNoAcceleratorTheBestDeviceIsTheCpu() {
    try (Torch plain = SharedService.connect()) {
      probe(plain, "hide_accelerators");
      assertThat(plain.accelerator()).isEqualTo(Device.CPU);
      assertThat(plain.devices().accelerators()).isEmpty();
      assertThat(plain.devices().memoryAllocated(Device.CPU)).isZero();
      plain.devices().synchronize(Device.CPU);
      plain.devices().emptyCache();
      assertThat(plain.distributed().init().device()).isEqualTo(Device.CPU);
    }
  }

  @Test
  void aSessionThatStaysOnTheCpuLeavesTheAcceleratorAlone() {
    needAccelerator();
    try (Torch plain = SharedService.connect()) {
      plain.manualSeed(0);
      new Net(plain).forward(plain.tensor(new float[64], 1, 64)).sum().item();
      assertFails(ErrorCode.PYTHON, () -> plain.ones(2).add(plain.ones(3)).sum().item());
      assertThat(probe(plain, "is_started").asBoolean()).isFalse();
    }
  }
}
