package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.junit.TorchAssertions;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import torchbridge.tests.support.SessionTest;

/**
 * Runs on the kind of device in {@code TEST_DEVICE}: the stand-in under {@code make
 * test-accelerator}, and a GPU or the CPU in the GPU kit.
 */
@Tag("accelerator")
abstract class AcceleratorTest extends SessionTest {
  static final String KIND = System.getenv("TEST_DEVICE");

  Device device;

  @BeforeEach
  final void findDevice() {
    device = torch.accelerator();
    assertThat(device.kind()).as("the device, against TEST_DEVICE").isEqualTo(KIND);
  }

  static void needAccelerator() {
    assumeFalse(KIND.equals("cpu"), "it needs an accelerator");
  }

  static void needCuda() {
    assumeTrue(KIND.equals("cuda"), "it needs CUDA");
  }

  /** The last accelerator, which differs from the first wherever there are two. */
  Device last() {
    needAccelerator();
    List<Device> all = torch.devices().accelerators();
    return all.get(all.size() - 1);
  }

  /** Calls a function of accelerator_probes.py. */
  static Value probe(Torch torch, String name, Object... arguments) {
    Args args =
        arguments.length == 0
            ? Args.of()
            : Args.of(arguments[0], Arrays.copyOfRange(arguments, 1, arguments.length));
    return torch.call("accelerator_probes." + name, args);
  }

  static Tensor weightsOf(Module module) {
    List<Tensor> flat = module.parameters().stream().map(one -> one.detach().flatten()).toList();
    return module.torch().cat(flat);
  }

  static void assertClose(Tensor actual, Tensor expected) {
    TorchAssertions.assertClose(actual, expected, o -> o.checkDevice(false).tolerance(1e-3, 1e-4));
  }
}
