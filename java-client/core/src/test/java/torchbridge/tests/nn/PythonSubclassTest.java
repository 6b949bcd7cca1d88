package torchbridge.tests.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.optim.Optimizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** A program's own class can stand for a Python module or optimizer, as the generated ones do. */
class PythonSubclassTest extends SessionTest {
  @Test
  void aModuleRunsPythonsForward() {
    Module relu = new Module(torch, torch.call("torch.nn.ReLU", Args.of())) {};

    assertThat(relu.forward(torch.tensor(new float[] {-1, 2})).toFloatArray())
        .containsExactly(0, 2);
  }

  @Test
  void anOptimizerStepsAndOutlivesTheScopeOfItsValue() {
    Tensor weight = torch.ones(1).requiresGrad_(true);
    Args args = Args.of(List.of(weight)).kw("lr", 0.25);
    Optimizer[] sgd = new Optimizer[1];
    torch.scope(
        () -> {
          sgd[0] = new Optimizer(torch.call("torch.optim.SGD", args)) {};
        });

    weight.sum().backward();
    sgd[0].step();

    assertThat(weight.item()).isEqualTo(0.75);
  }

  @Test
  void plainDataIsNeither() {
    assertThat(assertThrows(TorchException.class, () -> new Module(torch, Value.of(1)) {}).code())
        .isEqualTo(ErrorCode.WRONG_TYPE);
    assertThat(assertThrows(TorchException.class, () -> new Optimizer(Value.of(1)) {}).code())
        .isEqualTo(ErrorCode.WRONG_TYPE);
  }
}
