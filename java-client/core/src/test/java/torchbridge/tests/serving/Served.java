package torchbridge.tests.serving;

import static org.junit.jupiter.api.Assertions.assertThrows;

import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.nn.Embedding;
import io.torchbridge.serving.Predictor;
import io.torchbridge.serving.PredictorOptions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.SharedService;

/** A predictor that multiplies the numbers below 100 by looking them up, and what it has seen. */
abstract class Served {
  /** Its batch waits in Java until {@link #letGo}. */
  static final long HELD = 99;

  final List<List<Long>> batches = new CopyOnWriteArrayList<>();
  final List<Long> workerPids = new CopyOnWriteArrayList<>();
  Predictor<Long, Long> predictor;
  volatile boolean wasInterrupted;

  private final Semaphore holding = new Semaphore(0);
  private final Semaphore permits = new Semaphore(0);

  void serve(Consumer<PredictorOptions<Long>> options) {
    serve(times(2), options);
  }

  void serve(Function<Torch, Module> load, Consumer<PredictorOptions<Long>> options) {
    predictor =
        Predictor.of(
            load,
            this::toTensor,
            Served::fromTensor,
            o -> options.accept(o.sessions(SharedService::connect)));
  }

  @AfterEach
  final void closePredictor() {
    permits.release(100);
    if (predictor != null) {
      predictor.close();
    }
  }

  Function<Torch, Module> times(long factor) {
    return torch -> {
      workerPids.add(torch.stats().workerPid());
      return table(torch, factor);
    };
  }

  static Embedding table(Torch torch, long factor) {
    Embedding table = new Embedding(torch, 100, 1);
    torch.noGrad(() -> table.weight().copy_(torch.arange(100).mul(factor).unsqueeze(1)));
    return table;
  }

  Tensor toTensor(Torch torch, List<Long> inputs) {
    batches.add(inputs);
    if (inputs.contains(HELD)) {
      holding.release();
      try {
        permits.acquire();
      } catch (InterruptedException e) {
        wasInterrupted = true;
      }
    }
    return torch.tensor(inputs.stream().mapToLong(Long::longValue).toArray());
  }

  static List<Long> fromTensor(Tensor output) {
    return Arrays.stream(output.toLong().toLongArray()).boxed().toList();
  }

  /** Returns once a worker is busy with it. */
  CompletableFuture<Long> holdAWorker() throws InterruptedException {
    CompletableFuture<Long> held = predictor.predictAsync(HELD);
    holding.acquire();
    return held;
  }

  void letGo() {
    permits.release();
  }

  List<CompletableFuture<Long>> submit(long... inputs) {
    return Arrays.stream(inputs).mapToObj(predictor::predictAsync).toList();
  }

  static List<Long> answers(List<CompletableFuture<Long>> futures) {
    return futures.stream().map(CompletableFuture::join).toList();
  }

  static TorchException assertFails(ErrorCode code, CompletableFuture<?> future, String... parts) {
    return SessionTest.assertFails(
        code,
        () -> {
          throw assertThrows(CompletionException.class, future::join).getCause();
        },
        parts);
  }
}
