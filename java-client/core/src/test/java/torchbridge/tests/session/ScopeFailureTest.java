package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.SharedService;

/** A thread of a server's pool takes one request after another, each in a scope. */
class ScopeFailureTest extends SessionTest {
  private static final long KNOWN = 1;
  private static final long UNKNOWN = 99;

  private Module words;

  @BeforeEach
  void makeModel() {
    words = new Embedding(torch, 4, 2);
    torch.sync();
  }

  private Tensor look(long word) {
    return words.forward(torch.tensor(new long[] {word}));
  }

  private void assertAnswers() {
    assertThat(torch.scope(() -> look(KNOWN).toFloatArray())).hasSize(2);
  }

  @Test
  void aScopeThrowsTheFailureOfWhatNobodyRead() {
    for (int size : new int[] {2, 2, 3}) {
      Runnable request = () -> torch.ones(2).add(torch.ones(size));
      if (size == 2) {
        torch.scope(request);
      } else {
        assertFails(ErrorCode.PYTHON, () -> torch.scope(request), "size of tensor");
      }
    }
    assertAnswers();
  }

  @Test
  void anUploadOfAnotherShapeFailsItsOwnScopeEvenInATrainingStep() {
    Module net = new Linear(torch, 4, 1);
    Optimizer sgd = new SGD(net.parameters(), 0.1);
    Consumer<Integer> step =
        features -> {
          Tensor x = torch.tensor(new float[features]).to(Device.CPU).div(2);
          torch.sync();
          torch.scope(
              () -> {
                net.forward(x).sum().backward();
                sgd.step();
              });
        };
    List.of(4, 4, 4).forEach(step);
    assertFails(ErrorCode.PYTHON, () -> step.accept(5), "cannot be multiplied");
    assertAnswers();
  }

  @Test
  void aRequestThatIsGivenUpKeepsItsOwnExceptionAndItsFailure() {
    assertThatThrownBy(
            () -> {
              try (Scope request = torch.scope()) {
                look(UNKNOWN);
                throw new IllegalStateException("the caller went away");
              }
            })
        .isInstanceOf(IllegalStateException.class)
        .satisfies(thrown -> assertThat(thrown.getSuppressed()[0]).hasMessageContaining("index"));
    assertAnswers();
  }

  /** The failure may be known by the scope's end, or come after it. */
  private void tolerating(Runnable request) {
    try {
      request.run();
    } catch (TorchException e) {
      assertThat(e).hasMessageContaining("index out of range");
    }
  }

  @Test
  void badDataInAFamiliarRequestFailsOnlyItsOwnFuture() {
    List<CompletableFuture<float[]>> answers = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      long word = i % 5 == 4 ? UNKNOWN : KNOWN;
      Runnable request = () -> answers.add(look(word).toFloatArrayAsync());
      if (word == KNOWN) {
        torch.scope(request);
      } else {
        tolerating(() -> torch.scope(request));
      }
    }
    assertThat(answers).hasSize(20);
    for (int i = 0; i < answers.size(); i++) {
      Throwable failure = answers.get(i).handle((answer, thrown) -> thrown).join();
      assertThat(failure != null).as("request %d failed", i).isEqualTo(i % 5 == 4);
    }
    assertAnswers();
  }

  @Test
  void aFailureThatNoRequestSawIsLeftToItsResultAndToClose(@TempDir Path folder) throws Exception {
    Tensor unused = torch.scope(() -> look(KNOWN));
    torch.scope(() -> look(KNOWN).toFloatArrayAsync()).join();
    Path go = folder.resolve("go");
    // Another thread keeps the worker busy, so the scope is past when the failure comes.
    Runnable hold = () -> torch.call("models_by_name.wait_for_file", Args.of(go.toString()));
    CompletableFuture.runAsync(hold).join();
    Tensor lost = torch.scope(() -> look(UNKNOWN));
    var later = torch.scope(() -> look(KNOWN).toFloatArrayAsync());
    Files.createFile(go);
    assertThat(later.join()).hasSize(2);

    assertAnswers();
    assertThat(lost.toString()).startsWith("<Tensor with no value: ").contains("index");
    assertFails(ErrorCode.PYTHON, lost::toFloatArray, "index out of range");
    assertFails(ErrorCode.PYTHON, torch::close, "index out of range");
    torch = SharedService.connect();
  }

  @Test
  void whatARequestQueuesBeforeItsScopeDoesNotCarryItsFailureOver() {
    for (long word : new long[] {KNOWN, KNOWN, UNKNOWN}) {
      Tensor input = torch.tensor(new long[] {word}).to(Device.CPU);
      tolerating(() -> torch.noGrad(() -> torch.scope(() -> words.forward(input).sum())));
    }
    assertAnswers();
    tolerating(torch::close);
    torch = SharedService.connect();
  }

  @Test
  void aFailureBeforeAFamiliarScopeIsThrownAtItsEnd() {
    torch.scope(() -> look(KNOWN));
    torch.ones(2).add(torch.ones(3));
    assertFails(ErrorCode.PYTHON, () -> torch.scope(() -> look(KNOWN)), "size of tensor");
  }

  @Test
  @MayLeak
  void aLoopThatCarriesAStateWaitsOnce() {
    Tensor state = torch.zeros(2);
    long before = torch.stats().roundTrips();
    for (int i = 0; i < 30; i++) {
      try (Scope step = torch.scope()) {
        state = state.add(look(KNOWN).detach().sum()).tanh().keep();
      }
    }
    assertThat(torch.stats().roundTrips() - before).isOne();
  }

  @Test
  void anInterruptedRequestDoesNotFailTheNext() {
    tolerating(
        () ->
            torch.scope(
                () -> {
                  look(UNKNOWN);
                  Thread.currentThread().interrupt();
                }));
    assertThat(Thread.interrupted()).isTrue();
    assertAnswers();
    tolerating(torch::close);
    torch = SharedService.connect();
  }

  @Test
  void noStepFollowsOneThatFailedOnItsData() {
    Optimizer sgd = new SGD(words.parameters(), 0.1);
    Tensor steps = torch.zeros(1);
    assertFails(
        ErrorCode.PYTHON,
        () -> {
          for (long word : new long[] {KNOWN, KNOWN, UNKNOWN, KNOWN}) {
            try (Scope step = torch.scope()) {
              look(word).sum().backward();
              sgd.step();
              steps.add_(1);
            }
          }
          torch.sync();
        },
        "index out of range");
    assertThat(steps.item()).isEqualTo(2);
  }

  @Test
  void aLoopWaitsOnceThoughItsNumbersAndTextsChange() {
    Optimizer sgd = new SGD(words.parameters(), 0.1);
    Tensor all = torch.zeros(64).toLong();
    long before = torch.stats().roundTrips();
    for (int i = 0; i < 30; i++) {
      try (Scope step = torch.scope();
          Mode range = torch.profiler().recordFunction("step " + i)) {
        words.forward(all.narrow(0, i, 2)).nonzero();
        words.forward(all.narrow(0, i, 2)).sum().mul(1.0 / (i + 1)).backward();
        sgd.step();
      }
    }
    assertThat(torch.stats().roundTrips() - before).isOne();
  }

  @Test
  void aTensorThatAFailedOpWasToChangeDoesNotPrintAsIfItHad() {
    Tensor x = torch.ones(2).add_(torch.ones(3));
    assertThat(x.toString()).startsWith("tensor([1., 1.]) <stale: add_");
    assertFails(ErrorCode.PYTHON, torch::sync);
    assertThat(x).hasToString("tensor([1., 1.])");
  }
}
