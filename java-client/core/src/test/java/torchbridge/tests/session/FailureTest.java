package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static torchbridge.tests.support.Processes.eventually;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;

class FailureTest extends SessionTest {
  private Tensor failing() {
    return torch.ones(2).matmul(torch.ones(3));
  }

  @Test
  void aShapeErrorInComputeReadsAsIfThrownThere() {
    Tensor loss = new Net(torch).forward(torch.ones(32, 63)).sum();
    TorchException thrown = assertThrows(TorchException.class, loss::item);
    StringWriter printed = new StringWriter();
    thrown.printStackTrace(new PrintWriter(printed));
    List<String> lines = printed.toString().lines().toList();

    assertThat(lines.get(0))
        .isEqualTo(
            "io.torchbridge.TorchException: "
                + "linear: mat1 and mat2 shapes cannot be multiplied (32x63 and 64x128)");
    assertThat(lines.get(1)).matches("\tat .*Net.compute\\(Net.java:\\d+\\)");
    assertThat(lines.get(2)).contains("FailureTest.aShapeErrorInComputeReadsAsIfThrownThere");
    assertThat(lines).anyMatch(line -> line.matches("  noticed at .*, Tensor.item"));
    assertThat(lines).anyMatch(line -> line.matches("\tat python.forward\\(.*linear.py:\\d+\\)"));
    assertThat(thrown.pythonType()).isEqualTo("RuntimeError");
    assertThat(thrown.getCause().toString()).matches("RuntimeError: .*mat1 and mat2 shapes.*");
  }

  @Test
  void noStepOrSaveFollowsAFailedForward(@TempDir Path folder) {
    holdNewHandles();
    Net net = new Net(torch);
    Optimizer adam = new Adam(net.parameters(), 0.1);
    Net.step(net, adam, 64);
    Snapshot before = Snapshot.of(net.stateDict());
    List<Tensor> parameters = net.parameters();
    long handles = settledHandles();

    assertFails(
        ErrorCode.PYTHON,
        () -> {
          try (Scope scope = torch.scope()) {
            net.forward(torch.ones(32, 63));
            // The last step's gradients are still there, so this would change the weights.
            adam.step();
            torch.save(parameters, folder.resolve("net.pt"));
          }
        },
        "32x63");

    assertThat(folder).isEmptyDirectory();
    assertThat(liveHandles()).isEqualTo(handles);
    assertThat(Snapshot.of(net.stateDict())).isEqualTo(before);
    Net.step(net, adam, 64);
    assertThat(Snapshot.of(net.stateDict())).isNotEqualTo(before);
  }

  @Test
  void whatRanBeforeStaysAndModesStillEnd() {
    Tensor x = torch.zeros(1);
    try (Mode mode = torch.noGrad()) {
      x.add_(1);
      failing();
      x.add_(10);
      torch.tensor(new float[1 << 20]).close();
    }
    assertFails(ErrorCode.PYTHON, torch::sync, "matmul");
    assertThat(x.item()).isEqualTo(1);
    assertThat(x.requiresGrad_(true).mul(2).requiresGrad()).isTrue();
  }

  @Test
  void aDiscardedResultRepeatsTheFailureOnAnyThread() {
    failing();
    Tensor discarded = torch.ones(1);
    TorchException first = assertFails(ErrorCode.PYTHON, torch::sync);

    TorchException again =
        CompletableFuture.supplyAsync(
                () -> assertFails(ErrorCode.PYTHON, () -> discarded.add(1).item()))
            .join();

    assertThat(again).hasMessage(first.getMessage());
    assertThat(again.getStackTrace()).startsWith(first.getStackTrace());
    assertThat(discarded.toString()).contains(first.getMessage());
    assertThat(torch.ones(1).item()).isEqualTo(1);
  }

  @Test
  void oneThreadsFailureLeavesTheOthersRunningAndCloseThrowsIt() {
    CompletableFuture.runAsync(this::failing).join();
    assertThat(torch.ones(1).item()).isEqualTo(1);

    assertFails(ErrorCode.PYTHON, torch::close, "matmul");
    assertFails(ErrorCode.SESSION_ENDED, () -> torch.ones(1), "closed");
  }

  @Test
  void printingATensorDoesNotSwallowAFailure() {
    Tensor good = torch.tensor(new long[] {1, 2});
    failing();
    assertThat(good.toString()).startsWith("tensor([1, 2]) <stale: matmul");
    assertFails(ErrorCode.PYTHON, torch::sync, "matmul");
  }

  @Test
  void whatComputeThrowsReachesItsCallerAndTheSessionGoesOn() {
    IllegalStateException own = new IllegalStateException("mine");
    Module inner =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            x.relu();
            throw own;
          }
        };
    Module outer =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            return inner.forward(x);
          }
        };
    Tensor x = torch.ones(1);
    long handles = settledHandles();

    assertThat(assertThrows(IllegalStateException.class, () -> outer.forward(x))).isSameAs(own);
    assertThat(assertFails(ErrorCode.CALLBACK, () -> torch.jit().trace(outer, x), "mine"))
        .cause()
        .isSameAs(own);
    assertThat(liveHandles()).isEqualTo(handles);
  }

  @Test
  void computeMayCatchAFailureAndGoOn() {
    Module forgiving =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            try {
              return x.add(failing().item());
            } catch (TorchException e) {
              return x.neg();
            }
          }
        };
    assertThat(forgiving.forward(torch.ones(1)).item()).isEqualTo(-1);

    // Here the failure comes before the forward, which never began.
    Tensor x = torch.ones(1);
    failing();
    assertFails(ErrorCode.PYTHON, () -> forgiving.forward(x).item(), "matmul");
    assertThat(forgiving.forward(x).item()).isEqualTo(-1);
  }

  @Test
  void aPythonWarningReachesTheJavaLog() throws InterruptedException {
    List<String> logged = new CopyOnWriteArrayList<>();
    Logger logger = Logger.getLogger("io.torchbridge");
    logger.setFilter(record -> !logged.add(record.getMessage()));
    try {
      torch.call("models_by_name.warn", Args.of("mind the {0} gap"));
      eventually("the warning is logged, with no call that waits", () -> !logged.isEmpty());
    } finally {
      logger.setFilter(null);
    }
    assertThat(logged.get(0)).contains("UserWarning: mind the {0} gap", "FailureTest.java:");
  }
}
