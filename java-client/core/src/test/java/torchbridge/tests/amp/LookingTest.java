package torchbridge.tests.amp;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.nn.Linear;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.SessionTest;

/** Autocast casts a weight once. A second cast would round its gradient differently. */
class LookingTest extends SessionTest {
  private static final Oracle PYTHON =
      new Oracle(
          """
          torch.manual_seed(0)
          layer, x = nn.Linear(16, 16), torch.randn(8, 16)
          with torch.autocast("cpu"):
              loss = layer(layer(x)).float().square().sum()
          loss.backward()
          show("gradient", layer.weight.grad)
          """);

  private static void onAnotherThread(Runnable task) {
    CompletableFuture.runAsync(task).join();
  }

  @Test
  void printingOrAnotherThreadsOpChangesNoGradient() {
    List<Consumer<Tensor>> looks =
        List.of(
            hidden -> assertThat(hidden.toString()).contains("bfloat16"),
            hidden -> onAnotherThread(() -> torch.noGrad(() -> hidden.sum().item())),
            hidden ->
                onAnotherThread(
                    () -> torch.autocast(Device.CPU, DType.FLOAT16, () -> hidden.sum()).item()),
            hidden -> onAnotherThread(torch::stats));
    for (Consumer<Tensor> look : looks) {
      torch.manualSeed(0);
      Module layer = new Linear(torch, 16, 16);
      Tensor x = torch.randn(8, 16);
      Tensor loss;
      try (Mode mode = torch.autocast(Device.CPU)) {
        Tensor hidden = layer.forward(x);
        look.accept(hidden);
        loss = layer.forward(hidden).toFloat().square().sum();
      }
      loss.backward();
      PYTHON.assertSame("gradient", layer.parameters().get(0).grad());
    }
  }

  @Test
  void anotherThreadsAutocastSeesNoneOfThisOnesCasts() {
    Module layer = new Linear(torch, 1, 1, o -> o.bias(false));
    Tensor weight = layer.parameters().get(0);
    Tensor one = torch.ones(1, 1);
    try (Mode mode = torch.autocast(Device.CPU)) {
      layer.forward(one).item();
      onAnotherThread(
          () -> {
            torch.noGrad(() -> weight.fill_(3));
            Tensor result = torch.autocast(Device.CPU, DType.FLOAT16, () -> layer.forward(one));
            assertThat(result.item()).isEqualTo(3);
          });
      assertThat(layer.forward(one).dtype()).isEqualTo(DType.BFLOAT16);
    }
  }
}
