package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.autograd.AutogradFunction;
import io.torchbridge.autograd.FunctionContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.Net;

/** Python gives each device's part of a backward pass a thread, and the CPU's part another. */
class CallbackTest extends AcceleratorTest {
  private static final int LEAVES = 4;

  private static final class Cube extends AutogradFunction {
    @Override
    protected Tensor forward(FunctionContext ctx, Tensor x) {
      ctx.saveForBackward(x);
      return x.pow(3);
    }

    @Override
    protected Tensor backward(FunctionContext ctx, Tensor grad) {
      return grad.mul(ctx.savedTensors().get(0).square()).mul(3);
    }
  }

  private List<Device> everyDevice() {
    return Stream.concat(Stream.of(Device.CPU), torch.devices().accelerators().stream().limit(2))
        .toList();
  }

  /** Leaves of the value 2 on every device, with the hook on each. */
  private List<Tensor> leaves(UnaryOperator<Tensor> hook) {
    List<Tensor> leaves = new ArrayList<>();
    for (int i = 0; i < LEAVES; i++) {
      for (Device place : everyDevice()) {
        Tensor leaf = torch.tensor(2.0).to(place).requiresGrad_(true);
        leaf.registerHook(hook);
        leaves.add(leaf);
      }
    }
    return leaves;
  }

  private Tensor sumOfCubes(List<Tensor> leaves) {
    return torch.stack(leaves.stream().map(x -> new Cube().apply(x).to(device)).toList()).sum();
  }

  /** Long enough for another thread to call meanwhile. */
  private static Tensor slowlyDoubled(Tensor x) {
    LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
    return x.mul(2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void hooksAndFunctionsOnSeveralDevicesRunInOneBackwardPass(boolean onAutogradsThreads) {
    List<Tensor> leaves = leaves(CallbackTest::slowlyDoubled);
    if (onAutogradsThreads) {
      probe(torch, "backward_on_autograds_threads", sumOfCubes(leaves));
    } else {
      sumOfCubes(leaves).backward();
    }
    assertThat(leaves).allSatisfy(leaf -> assertThat(leaf.grad().item()).isEqualTo(24));
  }

  @Test
  void aHookCanRunABackwardPassWithHooksOnOtherDevices() {
    List<Tensor> inner = leaves(CallbackTest::slowlyDoubled);
    Tensor outer = torch.tensor(2.0).to(device).requiresGrad_(true);
    outer.registerPostAccumulateGradHook(
        leaf -> torch.enableGrad(() -> sumOfCubes(inner).backward()));
    outer.square().backward();
    assertThat(inner).allSatisfy(leaf -> assertThat(leaf.grad().item()).isEqualTo(24));
  }

  @Test
  void pythonsOwnThreadsCallAJavaModuleInTurn() {
    Module doubler =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            return slowlyDoubled(x);
          }
        };
    List<Tensor> inputs = torch.arange(4).to(device).unbind();
    Tensor results = probe(torch, "forward_on_threads", doubler, inputs).tensor();
    assertThat(results.toLongArray()).containsExactly(0, 2, 4, 6);
  }

  @Test
  void aModulesHooksSeeTensorsOnItsDevice() {
    Module net = new Net(torch).to(device);
    List<Device> seen = new ArrayList<>();
    net.registerForwardHook(
        (inputs, output) -> {
          seen.add(output.tensor().device());
          return null;
        });
    net.registerFullBackwardPreHook(
        gradients -> {
          seen.add(gradients.get(0).device());
          return null;
        });
    net.forward(torch.ones(1, 64).to(device).requiresGrad_(true)).sum().backward();
    assertThat(seen).containsExactly(device, device);
  }
}
