package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.ReduceOp;
import io.torchbridge.distributed.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class CollectiveErrorsTest extends SessionTest {
  private static final Duration SHORT = Duration.ofMillis(700);

  /** The ranks must also make their group within it, however busy the machine is. */
  private static final Duration IMPATIENCE = Duration.ofMillis(3500);

  @TempDir Path folder;

  @Test
  void badArgumentsAreNamed() {
    ProcessGroup world = torch.distributed().init();
    Tensor two = torch.ones(2);
    Tensor three = torch.ones(3);
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    fails(invalid, () -> world.reduce(two, 1), "'root' is 1", "0 to 0");
    fails(invalid, () -> world.send(two, -2), "'destination' is -2");
    fails(invalid, () -> world.send(two, 0), "this rank itself");
    fails(invalid, () -> world.recv(two, ProcessGroup.ANY_SOURCE), "no other rank");
    fails(invalid, () -> world.allReduce(two, null), "'op'");
    fails(invalid, () -> world.allGather(null), "'input'");
    fails(invalid, () -> world.scatter(two, null, 0), "'inputs'");
    fails(invalid, () -> world.allGather(List.of(two, two), two), "2 tensors for 1 ranks");
    fails(invalid, () -> world.allGather(List.of(three), two), "output 0", "[3]", "[2]");
    fails(invalid, () -> world.reduceScatterSingle(two, three), "3 elements", "needs 2");
    fails(invalid, () -> world.allToAllSingle(two, three), "3 elements", "room for 2");
    long[] five = {5};
    fails(invalid, () -> world.allToAllSingle(two, two, five, five), "[5]", "add up to 2");
    fails(invalid, () -> world.allReduce(two.to(Device.of("meta"))), "on meta", "must be on cpu");
    fails(invalid, () -> world.quantized(DType.INT8), "INT8");
    fails(invalid, () -> world.monitoredBarrier(Duration.ZERO), "positive");

    ErrorCode type = ErrorCode.WRONG_TYPE;
    fails(type, () -> world.allReduce(two.toShort()), "gloo lacks the dtype int16");
    fails(type, () -> world.broadcastAsync(two.toShort(), 0).await(), "int16");
    fails(type, () -> world.allReduce(two.toLong(), ReduceOp.AVG), "AVG", "int64");
    fails(type, () -> world.allReduce(two, ReduceOp.BXOR), "BXOR", "float32");
    fails(type, () -> world.allReduce(two.toInt(), ReduceOp.premulSum(2)), "PREMUL_SUM", "int32");
    fails(type, () -> world.allReduce(two, ReduceOp.premulSum(three)), "factor");
    fails(type, () -> world.allGatherSingle(two.toDouble(), two), "float64", "float32");
    fails(type, () -> world.quantized(DType.FLOAT16).allGather(two.toLong()), "only float32");
    fails(type, () -> world.broadcastObject(List.of(two), 0), "float32 tensor");

    assertThat(world.allReduce(two).toFloatArray()).containsExactly(1, 1);
  }

  @Test
  void aWorkThatWasDiscardedFailsWithTheCause() throws IOException {
    ProcessGroup world = torch.distributed().init();
    Tensor two = torch.ones(2);
    Path go = holdBack(torch);
    two.reshape(7);
    Work work = world.allReduceAsync(two);
    Files.createFile(go);

    assertThat(work.future())
        .failsWithin(Ranks.PATIENCE)
        .withThrowableThat()
        .withMessageContaining("[7]");
    assertThat(work.failure().orElseThrow().code()).isEqualTo(ErrorCode.PYTHON);
    assertFails(ErrorCode.PYTHON, work::await, "[7]");
    world.barrier();
  }

  @Test
  void aPeerThatNeverJoinsACollectiveIsNamed() throws Exception {
    Ranks.inWorld(
        3,
        (torch, world) -> {
          ProcessGroup group = impatient(torch, world);
          if (world.rank() == 0) {
            TorchException thrown = assertThrows(TorchException.class, group::barrier);
            assertThat(thrown).hasMessageContaining("rank 1 of the group 'impatient'");
          } else if (world.rank() == 2) {
            Work work = group.barrierAsync();
            TorchException thrown = assertThrows(TorchException.class, work::await);
            assertThat(thrown.code()).isIn(ErrorCode.TIMEOUT, ErrorCode.PEER_LOST);
            assertThat(thrown).hasMessageContainingAll("rank 1 of the group", "session has ended");
            assertThat(work.future()).isCompletedExceptionally();
          }
        });
  }

  @Test
  void aReceiveThatNobodyAnswersTimesOut() throws Exception {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          ProcessGroup group = impatient(torch, world);
          if (world.rank() == 0) {
            assertFails(ErrorCode.TIMEOUT, () -> group.recv(torch.ones(1), 1), "rank 1 ", "3.5 s");
          }
        });
  }

  @Test
  void aMonitoredBarrierNamesEveryRankThatIsMissing() throws Exception {
    Ranks.inWorld(
        3,
        (torch, world) -> {
          if (world.rank() == 0) {
            assertFails(ErrorCode.TIMEOUT, () -> world.monitoredBarrier(SHORT), "1, 2");
          }
        });
  }

  @Test
  void aRankThatSkipsASendEndsBothRanks() throws Exception {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          if (world.rank() == 0) {
            assertFails(ErrorCode.PEER_LOST, () -> world.recv(torch.ones(1), 1), "rank 1");
            return;
          }
          Path go = holdBack(torch);
          world.send(torch.ones(2).reshape(3), 0);
          Files.createFile(go);
          assertFails(ErrorCode.OUT_OF_STEP, torch::sync, "[3]");
        });
  }

  /** Until the returned file exists the worker runs nothing, so no failure is known yet. */
  private Path holdBack(Torch torch) {
    Path go = folder.resolve("go");
    torch.call("models_by_name.wait_for_file", Args.of(go.toString())).close();
    return go;
  }

  /** The barriers keep its short timeout from hitting a rank that is merely late. */
  private static ProcessGroup impatient(Torch torch, ProcessGroup world) {
    world.barrier();
    ProcessGroup group =
        torch.distributed().newGroup(o -> o.name("impatient").timeout(IMPATIENCE)).orElseThrow();
    world.barrier();
    return group;
  }

  private void fails(ErrorCode code, Runnable call, String... parts) {
    assertFails(
        code,
        () -> {
          call.run();
          torch.sync();
        },
        parts);
  }
}
