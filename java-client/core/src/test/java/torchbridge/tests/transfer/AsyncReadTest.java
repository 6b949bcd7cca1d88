package torchbridge.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.torchbridge.Args;
import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;

class AsyncReadTest extends SessionTest {
  private static final String WAIT_FOR_FILE =
      "import os, time\nwhile not os.path.exists(path): time.sleep(0.005)";

  /** The worker runs nothing more until the file exists. */
  private static void holdWorker(Torch torch, Path until) {
    Value unused =
        torch.call("builtins.exec", Args.of(WAIT_FOR_FILE, Map.of("path", until.toString())));
  }

  private static TorchException failureOf(CompletableFuture<?> future) {
    return (TorchException) assertThrows(CompletionException.class, future::join).getCause();
  }

  @Test
  void eachReadGivesWhatItsWaitingFormGivesWithNoRoundTrip() {
    long before = torch.stats().roundTrips();
    Tensor small = torch.tensor(new byte[] {-1, 2});

    assertThat(torch.tensor(2.5).itemAsync().join()).isEqualTo(2.5);
    assertThat(torch.tensor(Long.MAX_VALUE).itemLongAsync().join()).isEqualTo(Long.MAX_VALUE);
    assertThat(torch.tensor(true).itemBooleanAsync().join()).isTrue();
    assertThat(small.toFloat().toFloatArrayAsync().join()).containsExactly(-1, 2);
    assertThat(small.toFloat().toDoubleArrayAsync().join()).containsExactly(-1, 2);
    assertThat(small.toLongArrayAsync().join()).containsExactly(-1, 2);
    assertThat(small.toIntArrayAsync().join()).containsExactly(-1, 2);
    assertThat(small.toShortArrayAsync().join()).containsExactly(-1, 2);
    assertThat(small.toByteArrayAsync().join()).containsExactly(-1, 2);
    assertThat(small.toByte().toByteArrayAsync().join()).containsExactly(-1, 2);
    assertThat(small.gt(0).toBooleanArrayAsync().join()).containsExactly(false, true);
    assertThat(small.to(DType.COMPLEX64).toComplexArrayAsync().join())
        .containsExactly(new Complex(-1, 0), new Complex(2, 0));
    assertThat(torch.zeros(0, 3).toFloatArrayAsync().join()).isEmpty();
    assertThat(torch.stats().roundTrips()).isEqualTo(before);
  }

  /** One array takes the window of shared memory, and the others come in chunks. */
  @Test
  void readsSeeTheirPointOfTheProgramAndOutliveTheScope() {
    List<CompletableFuture<Double>> items = new ArrayList<>();
    List<CompletableFuture<float[]>> arrays = new ArrayList<>();
    try (Scope scope = torch.scope()) {
      Tensor counter = torch.zeros(300_000);
      for (int i = 0; i < 5; i++) {
        items.add(counter.get(0).itemAsync());
        arrays.add(counter.toFloatArrayAsync());
        counter.add_(1);
      }
    }
    float[] expected = new float[300_000];
    for (int i = 0; i < 5; i++) {
      Arrays.fill(expected, i);
      assertThat(items.get(i).join()).isEqualTo(i);
      assertThat(Arrays.equals(arrays.get(i).join(), expected)).isTrue();
    }
  }

  @Test
  void aModuleMayReadInsideCompute() {
    List<Double> seen = new ArrayList<>();
    Module logging =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            seen.add(x.sum().itemAsync().join());
            return x.neg();
          }
        };
    assertThat(logging.forward(torch.ones(3)).sum().item()).isEqualTo(-3);
    assertThat(seen).containsExactly(3.0);
  }

  /** No call before the sync throws, so it does not matter when the failure becomes known. */
  @Test
  void aFailureReachesEachLaterFutureAndThenTheThread() {
    CompletableFuture<Double> earlier = torch.ones(1).itemAsync();
    CompletableFuture<Double> loss = new Net(torch).forward(torch.ones(32, 63)).sum().itemAsync();
    TorchException failure = failureOf(loss);
    CompletableFuture<float[]> later = torch.ones(1).toFloatArrayAsync();

    assertThat(earlier.join()).isEqualTo(1);
    assertThat(failure).hasMessageContaining("32x63 and 64x128");
    assertThat(failure.getStackTrace()[0].toString()).contains("Net.compute");
    assertThat(failure.getSuppressed()[0].toString())
        .matches("noticed at .*AsyncReadTest.java:\\d+\\), Tensor.itemAsync");
    assertThat(failureOf(later)).hasMessage(failure.getMessage());
    assertFails(ErrorCode.PYTHON, torch::sync, "32x63 and 64x128");
    assertThat(torch.ones(2).toFloatArrayAsync().join()).containsExactly(1, 1);
  }

  @Test
  void aReadOfTheWrongKindFailsAtItsOwnLine() {
    TorchException bytes = failureOf(torch.ones(2).toByteArrayAsync());
    TorchException item = failureOf(torch.ones(2).itemAsync());

    assertThat(bytes).hasMessageContaining("float32 as int8 or uint8");
    assertThat(item).hasMessageContaining("expected one element");
    for (TorchException failure : List.of(bytes, item)) {
      assertThat(failure.code()).isEqualTo(ErrorCode.WRONG_TYPE);
      assertThat(failure.getStackTrace()[0].getFileName()).isEqualTo("AsyncReadTest.java");
    }
    assertFails(ErrorCode.WRONG_TYPE, torch::sync, "expected one element");
  }

  @Test
  void aReleasedTensorIsRefusedAtOnce() {
    Tensor gone = torch.ones(1);
    gone.close();
    assertFails(ErrorCode.RELEASED_HANDLE, gone::itemAsync, "this tensor was released");
    assertFails(ErrorCode.RELEASED_HANDLE, gone::toFloatArrayAsync, "this tensor was released");
  }

  @Test
  @Tag("slow")
  void aBusyWorkerStallsNoReadAndABlockedContinuationStallsNoReply(@TempDir Path folder)
      throws Exception {

    try (Torch own = Torch.start()) {
      long workerPid = own.stats().workerPid();
      holdWorker(own, folder.resolve("go"));
      CompletableFuture<Double> first = own.ones(1).itemAsync();
      CompletableFuture<Double> second = own.ones(2).sum().itemAsync();
      CompletableFuture<Double> sum =
          first.thenApply(value -> value + second.join() + own.ones(4).sum().item());
      assertThat(first).isNotDone();
      Files.createFile(folder.resolve("go"));
      assertThat(sum.join()).isEqualTo(7);

      holdWorker(own, folder.resolve("never"));
      CompletableFuture<Double> pending = own.ones(1).itemAsync();
      ProcessHandle.of(workerPid).orElseThrow().destroyForcibly();
      assertThat(failureOf(pending).code()).isEqualTo(ErrorCode.SESSION_ENDED);
      assertFails(ErrorCode.SESSION_ENDED, own::sync);
    }
  }
}
