package torchbridge.tests.distributed.parallel;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class AsyncSaveTest {
  @TempDir private Path folder;

  @Test
  void itSavesTheStateOfItsMomentAndAFailureComesOnEveryRank() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Module net = Fsdp.fullyShard(new Layouts.Mixer(torch, 0, 2), DeviceMesh.of(world));
          Optimizer adam = new Adam(net.parameters(), 0.1);
          var checkpoints = new Checkpointer(world, folder).track("model", net).track("adam", adam);
          step(net, adam);
          checkpoints.saveAsync(5);
          List<Double> later = List.of(step(net, adam), step(net, adam));
          assertThat(checkpoints.resume()).hasValue(5);
          assertThat(List.of(step(net, adam), step(net, adam))).isEqualTo(later);

          checkpoints.saveAsync(4);
          step(net, adam);
          assertFails(INVALID_ARGUMENT, () -> checkpoints.save(6), "is later than step 4");
          checkpoints.saveAsync(3);
          assertFails(INVALID_ARGUMENT, checkpoints::close, "is later than step 3");
          checkpoints.saveAsync(7);
          checkpoints.close();
          assertThat(checkpoints.steps()).containsExactly(5L, 7L);
        });
  }

  private static double step(Module net, Optimizer adam) {
    adam.zeroGrad();
    Tensor loss = net.forward(net.torch().randn(2, 4, 8)).square().mean();
    loss.backward();
    adam.step();
    return loss.item();
  }

  private Checkpointer of(Tensor tensor) {
    return new Checkpointer(tensor.torch().distributed().init(), folder).track("tensor", tensor);
  }

  @Test
  void closingTheSessionFinishesASaveOrThrowsItsFailure() {
    try (Torch torch = SharedService.connect()) {
      of(torch.ones(1 << 22)).saveAsync(2);
    }
    Torch torch = SharedService.connect();
    assertThat(of(torch.zeros(1 << 22)).resume()).hasValue(2);
    of(torch.ones(1)).saveAsync(1);
    assertFails(INVALID_ARGUMENT, torch::close, "is later than step 1");
  }

  @Test
  @Tag("long")
  void aKillInMidWriteLeavesTheLastCheckpointWhole() throws Exception {
    Torch doomed = SharedService.connect();
    Linear big = new Linear(doomed, 8192, 8192);
    var checkpoints = new Checkpointer(doomed.distributed().init(), folder).keepLast(1);
    checkpoints.track("model", big).save(1);
    double saved = big.weight().sum().item();
    big.weight().detach().add_(1);
    long worker = doomed.stats().workerPid();
    checkpoints.saveAsync(2);
    while (!isWriting()) {
      Thread.sleep(1);
    }
    ProcessHandle.of(worker).orElseThrow().destroyForcibly();
    assertFails(ErrorCode.SESSION_ENDED, checkpoints::close, "");
    doomed.close();

    try (Torch torch = SharedService.connect()) {
      Linear next = new Linear(torch, 8192, 8192);
      assertThat(new Checkpointer(torch.distributed().init(), folder).track("model", next).resume())
          .hasValue(1);
      assertThat(next.weight().sum().item()).isEqualTo(saved);
    }
  }

  private boolean isWriting() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.anyMatch(one -> one.toString().matches(".*scratch.*distcp"));
    }
  }
}
