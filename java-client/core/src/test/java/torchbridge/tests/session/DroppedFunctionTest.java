package torchbridge.tests.session;

import static io.torchbridge.ErrorCode.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.nn.ReLU;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** Java code that never reached Python must not keep calls waiting for it. */
class DroppedFunctionTest extends SessionTest {
  private void assertATrainingStepDoesNotWait(Module module) {
    torch.sync();
    long roundTrips = torch.stats().roundTrips();
    module.forward(torch.ones(1).requiresGrad_(true)).backward();
    assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips);
  }

  @Test
  void aHookWhoseCommandWasDiscarded() {
    Module relu = new ReLU(torch);
    torch.ones(1).reshape(7);
    relu.registerForwardPreHook(args -> null);
    assertFails(PYTHON, torch::sync, "reshape");
    assertATrainingStepDoesNotWait(relu);
  }

  @Test
  void aHookWhoseCommandFailedBeforeItsArgumentsWereRead() {
    Tensor lost = torch.ones(1).reshape(7);
    assertFails(PYTHON, torch::sync, "reshape");
    lost.registerHook(grad -> grad);
    assertFails(PYTHON, torch::sync, "reshape");
    assertATrainingStepDoesNotWait(new ReLU(torch));
  }

  @Test
  void aHookThatPythonRefused() {
    torch.ones(1).registerHook(grad -> grad);
    assertFails(PYTHON, torch::sync, "require gradient");
    assertATrainingStepDoesNotWait(new ReLU(torch));
  }

  @Test
  void aCheckpointThatWasDiscarded() {
    Tensor x = torch.ones(1);
    x.reshape(7);
    assertFails(PYTHON, () -> torch.autograd().checkpoint(t -> t.tanh(), x), "reshape");
    assertATrainingStepDoesNotWait(new ReLU(torch));
  }
}
