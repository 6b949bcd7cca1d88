package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Functional;
import io.torchbridge.serving.Predictor;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SharedService;

class FailedKernelTest extends AcceleratorTest {
  @Test
  void aFailedKernelEndsTheSessionAndSaysWhy() {
    needAccelerator();
    Tensor table = torch.ones(4, 2).to(device);
    Tensor row = torch.tensor(new long[] {9}).to(device);
    TorchException error =
        assertFails(
            ErrorCode.SESSION_ENDED,
            () -> Functional.embedding(row, table).sum().item(),
            "device-side assert",
            "out of range",
            "Assertion");
    assertThat(error.getStackTrace()[0].getFileName()).isEqualTo("FailedKernelTest.java");
    assertFails(ErrorCode.SESSION_ENDED, () -> torch.ones(1).item(), "device-side assert");
  }

  @Test
  void inAPredictorItFailsOneRequestOfItsBatch() {
    needAccelerator();
    CompletableFuture<Void> allQueued = new CompletableFuture<>();
    try (Predictor<Long, Double> rows =
        Predictor.of(
            own -> new Embedding(own, 4, 1).to(own.accelerator()),
            (own, indices) -> {
              allQueued.join();
              return own.tensor(indices.stream().mapToLong(i -> i).toArray()).to(own.accelerator());
            },
            out -> Arrays.stream(out.cpu().toDouble().toDoubleArray()).boxed().toList(),
            o -> o.sessions(SharedService::connect))) {
      var answers = Stream.of(0L, 1L, 9L, 0L, 1L).map(rows::predictAsync).toList();
      allQueued.complete(null);

      assertThatThrownBy(answers.get(2)::join).hasMessageContaining("A kernel has failed");
      assertThat(answers.get(3).join()).isEqualTo(answers.get(0).join());
      assertThat(answers.get(4).join()).isEqualTo(answers.get(1).join());
      assertThat(rows.health().lostWorkers()).isEqualTo(2);
    }
  }
}
