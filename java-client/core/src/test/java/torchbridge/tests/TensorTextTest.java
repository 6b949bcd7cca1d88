package torchbridge.tests;

import static io.torchbridge.ErrorCode.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** A debugger calls toString at any time, on any thread, and must change nothing. */
class TensorTextTest extends SessionTest {
  @Test
  void itIsPythonsRepr() {
    assertThat(torch.tensor(new long[][] {{1, 2}, {3, 4}}))
        .hasToString("tensor([[1, 2],\n        [3, 4]])");
    assertThat(torch.ones(1).requiresGrad_(true).mul(2))
        .hasToString("tensor([2.], grad_fn=<MulBackward0>)");
    assertThat(torch.zeros(1_000_000)).hasToString("tensor([0., 0., 0.,  ..., 0., 0., 0.])");
  }

  @Test
  @Tag("no-lane")
  void itWaitsForWhatIsQueued() {
    torch.call("time.sleep", Args.of(2.5));
    assertThat(torch.ones(1)).hasToString("tensor([1.])");
  }

  @Test
  void itNamesAFailureAndLeavesItForTheProgram() {
    Tensor good = torch.ones(1);
    Tensor bad = torch.ones(2).add(torch.ones(3));
    assertThat(bad.toString()).contains("must match the size");
    assertThat(good.toString()).startsWith("tensor([1.]) <stale: add");
    assertFails(PYTHON, torch::sync, "must match the size");
    assertThat(good).hasToString("tensor([1.])");
  }

  @Test
  void itSaysThatATensorOrItsSessionIsGone() {
    Tensor released = torch.ones(1);
    released.close();
    assertThat(released.toString()).contains("released by close()", "TensorTextTest.java");
    Tensor orphan = torch.ones(1);
    torch.close();
    assertThat(orphan.toString()).contains("closed");
  }

  @Test
  void itWorksInsideComputeAndGivesUpOnAnotherThreadMeanwhile() {
    List<String> seen = new ArrayList<>();
    Module module =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            seen.add(x.toString());
            seen.add(CompletableFuture.supplyAsync(x::toString).join());
            return x.add(1);
          }
        };
    assertThat(module.forward(torch.ones(1)).item()).isEqualTo(2);
    assertThat(seen).containsExactly("tensor([1.])", "<Tensor with no value: the worker is busy>");
  }
}
