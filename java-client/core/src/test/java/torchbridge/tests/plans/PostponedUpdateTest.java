package torchbridge.tests.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("no-lane")
class PostponedUpdateTest {
  /** The first update that is put off says so, and fails when it is told to. */
  private static final String RUN_OUT =
      """
      import pathlib, time
      from torchbridge.pytorch import optimizers
      usual = optimizers.step_around_read
      def run_out():
          while not pathlib.Path(folder, "fail").exists():
              time.sleep(0.01)
          raise MemoryError
      def step_around_read(optimizer, read):
          if usual(optimizer, read):
              pathlib.Path(folder, "put off").touch()
              return run_out
      optimizers.step_around_read = step_around_read
      """;

  @Test
  void itsFailureIsNotExcusedByALaterScope(@TempDir Path folder) throws Exception {
    try (Torch torch = Torch.start()) {
      Tensor weight = torch.ones(2).requiresGrad_(true);
      Optimizer sgd = new SGD(List.of(weight), 1);
      Supplier<Double> step =
          () -> {
            Tensor loss = weight.sum();
            sgd.zeroGrad();
            loss.backward();
            sgd.step();
            return loss.item();
          };
      Runnable harmless = () -> torch.ones(2).neg();
      torch.scope(harmless);
      torch.scope(harmless);
      torch.call("builtins.exec", Args.of(RUN_OUT, Map.of("folder", folder.toString()))).close();
      while (!Files.exists(folder.resolve("put off"))) {
        assertThat(torch.scope(step)).isLessThanOrEqualTo(2);
      }
      torch.scope(harmless);
      Files.createFile(folder.resolve("fail"));
      assertFails(ErrorCode.OUT_OF_MEMORY, torch::sync, "step");
    }
  }
}
