package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.RankTask;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.ReduceOp;
import io.torchbridge.distributed.Work;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

class DistributedTest {
  @Test
  void collectivesGiveEveryRankTheResult() {
    CountDownLatch timedOut = new CountDownLatch(1);
    List<Snapshot> weights =
        Torch.launch(
            2,
            torch -> {
              ProcessGroup world = torch.distributed().init();
              int own = world.rank() + 2;
              assertThat(world.size()).isEqualTo(2);
              assertThat(world.allReduce(torch.tensor(own)).itemLong()).isEqualTo(5);
              assertThat(List.of(ReduceOp.values()).subList(0, 5))
                  .extracting(op -> world.allReduce(torch.tensor((double) own), op).item())
                  .containsExactly(5.0, 2.5, 6.0, 2.0, 3.0);
              assertThat(world.broadcast(torch.tensor(own), 1).itemLong()).isEqualTo(3);
              world.barrier();

              Tensor late = torch.tensor(own);
              if (world.rank() == 1) {
                timedOut.await();
              }
              Work work = world.allReduceAsync(late);
              if (world.rank() == 0) {
                assertFails(ErrorCode.TIMEOUT, () -> work.await(Duration.ofMillis(50)), "50 ms");
                timedOut.countDown();
              }
              work.await();
              work.await(Duration.ZERO);
              assertThat(late.itemLong()).isEqualTo(5);
              Tensor sent = torch.tensor(own);
              world.broadcastAsync(sent, 0).await();
              world.barrierAsync().await(Duration.ofMinutes(1));
              assertThat(sent.itemLong()).isEqualTo(2);

              // Between steps a failure misses nothing, so the session goes on.
              assertFails(ErrorCode.PYTHON, () -> torch.ones(2).reshape(3).item());
              world.barrier();
              return Snapshot.of(new Net(torch).stateDict());
            });
    assertThat(weights.get(0)).as("unseeded ranks").isNotEqualTo(weights.get(1));
  }

  @Test
  void aRankThatCatchesAShapeErrorAndGoesOnEndsBothRanks() throws Exception {
    AtomicIntegerArray stepsDone = new AtomicIntegerArray(2);
    AtomicReferenceArray<TorchException> failures = new AtomicReferenceArray<>(2);
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Module model = DistributedDataParallel.wrap(new Net(torch), world);
          Optimizer sgd = new SGD(model.parameters(), 0.1);
          TorchException first = null;
          for (int step = 0; step < 6; step++) {
            try {
              Net.step(model, sgd, world.rank() == 1 && step == 2 ? 63 : 64);
              torch.sync();
              stepsDone.incrementAndGet(world.rank());
            } catch (TorchException e) {
              first = first == null ? e : first;
            }
          }
          failures.set(world.rank(), first);
        });

    assertThat(stepsDone.get(1)).isEqualTo(2);
    assertThat(stepsDone.get(0)).isBetween(1, 2);
    assertThat(failures.get(0).code()).isEqualTo(ErrorCode.PEER_LOST);
    assertThat(failures.get(1).code()).isEqualTo(ErrorCode.OUT_OF_STEP);
    assertThat(failures.get(1)).hasMessageContainingAll("32x63", "out of step");
    assertThat(failures.get(1).getStackTrace()[0].toString()).contains("Net.compute");
  }

  @Test
  @Tag("no-lane")
  void aCallThatTheClientRefusesInMidStepEndsBothRanks() throws Exception {
    assertRankOneEndsBoth(
        "takes 2 elements",
        (torch, world) -> {
          Module model = DistributedDataParallel.wrap(new Net(torch), world);
          Tensor logits = model.forward(torch.ones(2, 64));
          if (world.rank() == 1) {
            assertThrows(TorchException.class, () -> torch.tensor(new long[3], 2));
            logits = model.forward(torch.ones(2, 64));
          }
          logits.sum().backward();
        });
  }

  @Test
  @Tag("no-lane")
  void anOptionThatOneRankCannotSendEndsBothRanks() throws Exception {
    assertRankOneEndsBoth(
        "was released",
        (torch, world) -> {
          DeviceMesh mesh = DeviceMesh.of(world);
          Module net = new Net(torch);
          if (world.rank() == 0) {
            Fsdp.fullyShard(net, mesh);
            return;
          }
          Tensor closed = torch.ones(1);
          closed.close();
          assertFails(
              ErrorCode.RELEASED_HANDLE,
              () -> Fsdp.fullyShard(net, mesh, o -> o.ignoredParams(List.of(closed))));
        });
  }

  @Test
  @Tag("no-lane")
  void aMonitoredBarrierForgetsShapesAndAPlainOneDoesNot() {
    Ranks.inWorld(
        1,
        (torch, world) -> {
          Tensor x = torch.ones(2);
          assertThat(x.shape()).containsExactly(2);
          world.barrier();
          long before = torch.stats().roundTrips();
          assertThat(x.shape()).containsExactly(2);
          assertThat(torch.stats().roundTrips()).isEqualTo(before);
          world.monitoredBarrier();
          before = torch.stats().roundTrips();
          assertThat(x.shape()).containsExactly(2);
          assertThat(torch.stats().roundTrips()).isEqualTo(before + 1);
        });
  }

  private static void assertRankOneEndsBoth(String reason, Ranks.Member mistaken) throws Exception {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Executable whole =
              () -> {
                mistaken.run(torch, world);
                torch.sync();
                world.barrier();
              };
          if (world.rank() == 1) {
            assertFails(ErrorCode.OUT_OF_STEP, whole, reason);
          } else {
            assertFails(ErrorCode.PEER_LOST, whole);
          }
        });
  }

  @Test
  @Tag("no-lane")
  void aCollectiveThatTheClientRefusesEndsBothRanks() {
    RankTask rankOneSkipsABroadcast =
        torch -> {
          ProcessGroup world = torch.distributed().init();
          if (world.rank() == 1) {
            assertFails(ErrorCode.INVALID_ARGUMENT, () -> world.broadcast(torch.ones(1), 2));
          }
          world.broadcast(torch.ones(1), 0);
        };
    assertFails(ErrorCode.OUT_OF_STEP, () -> Torch.run(2, rankOneSkipsABroadcast), "0 to 1");
  }

  @Test
  @Tag("no-lane")
  void aFailureBetweenBackwardAndStepEndsBothRanks() throws Exception {
    assertRankOneEndsBoth(
        "one element",
        (torch, world) -> {
          Module model = DistributedDataParallel.wrap(new Net(torch), world);
          model.forward(torch.ones(2, 64)).sum().backward();
          if (world.rank() == 1) {
            torch.ones(2).item();
          }
        });
  }

  @Test
  @Tag("no-lane")
  void whatOneRankThrowsEndsARankThatWaitsForIt() {
    IOException own = new IOException("no data");
    TorchException thrown =
        assertFails(
            ErrorCode.CALLBACK,
            () ->
                Torch.run(
                    2,
                    torch -> {
                      ProcessGroup world = torch.distributed().init();
                      if (world.rank() == 1) {
                        throw own;
                      }
                      world.barrier();
                    }),
            "rank 1");
    assertThat(thrown).cause().isSameAs(own);
  }

  @Test
  @Tag("no-lane")
  void interruptingABlockedCollectiveEndsTheSession() {
    RankTask rankOneNeverComes =
        torch -> {
          ProcessGroup world = torch.distributed().init();
          if (world.rank() == 1) {
            new CountDownLatch(1).await();
          }
          torch.sync();
          CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS)
              .execute(Thread.currentThread()::interrupt);
          assertFails(ErrorCode.INTERRUPTED, world::barrier);
          assertThat(Thread.interrupted()).isTrue();
          torch.sync();
        };
    assertFails(ErrorCode.SESSION_ENDED, () -> Torch.run(2, rankOneNeverComes), "interrupted");
  }

  @Test
  @Tag("no-lane")
  void aHandleCannotBeARanksResult() {
    ErrorCode code = ErrorCode.INVALID_ARGUMENT;
    assertFails(code, () -> Torch.launch(1, torch -> List.of(torch.ones(1))), "Tensor", "Snapshot");
    assertFails(code, () -> Torch.run(0, torch -> {}), "ranks is 0");
  }

  @Test
  void aloneItIsAWorldOfOneWhereAFailedStepEndsNothing() {
    try (Torch torch = SharedService.connect()) {
      ProcessGroup world = torch.distributed().init();
      assertThat(List.of(world.rank(), world.size(), world.device()))
          .containsExactly(0, 1, Device.CPU);
      Module model = DistributedDataParallel.wrap(new Net(torch), world);
      Optimizer sgd = new SGD(model.parameters(), 0.1);
      Snapshot before = Snapshot.of(model.stateDict());

      assertFails(
          ErrorCode.PYTHON,
          () -> {
            Net.step(model, sgd, 63);
            torch.sync();
          });
      Net.step(model, sgd, 64);

      assertThat(Snapshot.of(model.stateDict())).isNotEqualTo(before);
      assertThat(before.keys()).contains("module.hidden.weight");
    }
  }
}
