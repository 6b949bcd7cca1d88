package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.ReduceOp;
import io.torchbridge.distributed.Work;
import io.torchbridge.internal.queue.Garbage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

class CollectivesTest {
  @Test
  @Tag("no-lane")
  void everyCollectiveGivesPythonsValuesOnTwoRanks() throws Exception {
    Ranks.inWorld(2, EveryCollective::assertAsInPython);
  }

  @Test
  @Tag("no-lane")
  void everyCollectiveGivesPythonsValuesOnThreeRanks() throws Exception {
    Ranks.inWorld(3, EveryCollective::assertAsInPython);
  }

  @Test
  @Tag("no-lane")
  void aReceiveFromAnyRankTellsWhichSent() throws Exception {
    Ranks.inWorld(3, CollectivesTest::receiveFromAny);
  }

  static void receiveFromAny(Torch torch, ProcessGroup world) {
    int last = world.size() - 1;
    if (world.rank() == 0) {
      Tensor came = torch.zeros(1);
      assertThat(world.recv(came, ProcessGroup.ANY_SOURCE, 1)).isEqualTo(1);
      assertThat(world.recvAsync(came, ProcessGroup.ANY_SOURCE, 7).sourceRank()).isEqualTo(last);
      assertThat(came.item()).isEqualTo(7);
    }
    if (world.rank() == 1) {
      world.send(torch.ones(1), 0, 1);
    }
    if (world.rank() == last) {
      world.send(torch.ones(1).mul(7), 0, 7);
    }
    world.barrier();
  }

  @Test
  void aFutureCompletesWhileTheWorkerIsBlockedAndItsInputIsReleased() throws Exception {
    CountDownLatch blocking = new CountDownLatch(1);
    CompletableFuture<List<Tensor>> seen = new CompletableFuture<>();
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Tensor all = torch.zeros(2);
          if (world.rank() == 1) {
            blocking.await();
            world.allGatherSingle(all, torch.ones(1).mul(2));
            // Rank 0's worker is in its receive until the send below.
            assertThat(seen.get(30, TimeUnit.SECONDS)).hasSize(1);
            world.send(all, 0);
            torch.sync();
            return;
          }
          Work work = torch.scope(() -> world.allGatherSingleAsync(all, torch.ones(1)));
          var unused = work.future().thenAccept(seen::complete);
          assertFails(ErrorCode.TIMEOUT, () -> work.await(Duration.ofMillis(20)), "20 ms");
          Thread.currentThread().interrupt();
          assertFails(ErrorCode.INTERRUPTED, work::await);
          assertThat(Thread.interrupted()).isTrue();
          assertThat(work.isCompleted()).isFalse();
          CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS)
              .execute(blocking::countDown);
          world.recv(torch.zeros(2), 1);

          assertThat(seen.join().get(0)).isSameAs(all);
          assertThat(all.toFloatArray()).containsExactly(1, 2);
          assertThat(work.isCompleted()).isTrue();
          assertThat(work.failure()).isEmpty();
          assertFails(ErrorCode.INVALID_ARGUMENT, work::sourceRank, "only a receive");
        });
  }

  @Test
  @Tag("no-lane")
  void hundredsOfWorksCanBeUnderWay() throws Exception {
    CountDownLatch started = new CountDownLatch(1);
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Tensor counts = torch.arange(500);
          if (world.rank() == 1) {
            started.await();
          }
          List<Work> works = counts.unbind().stream().map(world::allReduceAsync).toList();
          if (world.rank() == 0) {
            assertThat(torch.call("threading.active_count", Args.of()).asLong()).isLessThan(10);
          }
          started.countDown();
          works.forEach(Work::await);
          assertThat(counts.toLongArray()).isEqualTo(torch.arange(500).mul(2).toLongArray());
        });
  }

  @Test
  void worksLeaveNoHandlesBehind() {
    try (Torch torch = SharedService.connect()) {
      ProcessGroup world = torch.distributed().init();
      Tensor x = torch.ones(2).requiresGrad_(true);
      long before = Garbage.settledHandles(torch);
      for (int i = 0; i < 50; i++) {
        world.allReduceAsync(x, ReduceOp.premulSum(i < 3 ? 2 : 1)).await();
      }
      assertThat(torch.stats().liveHandles()).isEqualTo(before);
      assertThat(x.toFloatArray()).containsExactly(8, 8);
      assertThat(world.gather(x, 0).get(0).toFloatArray()).containsExactly(8, 8);
    }
  }

  @Test
  @Tag("no-lane")
  void aPlainPythonRankSharesTensorsAndValuesButNoCode() throws Exception {
    String url = "tcp://127.0.0.1:" + Ranks.freePort();
    String script =
        """
        import os, sys, pathlib, torch, torch.distributed as dist
        from collectives_twin import all_to_all
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        dist.init_process_group("gloo", sys.argv[1], rank=0, world_size=2)
        dist.all_reduce(total := torch.tensor(1.0))
        all_to_all(parts := list(torch.zeros(2, 1)), list(torch.tensor([[5.0], [6.0]])))
        dist.broadcast_object_list(box := [None], 1)
        dist.all_gather_object(names := [None, None], {"python": (1, 2.5)})
        print(total.item(), torch.cat(parts).tolist(), box, names, flush=True)
        dist.broadcast_object_list([pathlib.PurePosixPath("x")], 0)
        os._exit(0)  # Gloo's threads can abort a Python that exits right after a collective.
        """;
    CompletableFuture<String> printed =
        CompletableFuture.supplyAsync(() -> Python.run(script, url));
    try (Torch torch = SharedService.connect()) {
      ProcessGroup world = torch.distributed().init(url, 1, 2);
      assertThat(world.allReduce(torch.tensor(2.0)).item()).isEqualTo(3);
      List<Tensor> parts = List.of(torch.zeros(1), torch.zeros(1));
      assertThat(world.allToAll(parts, List.of(torch.ones(1), torch.ones(1))).get(0).item())
          .isEqualTo(6);
      world.broadcastObject(List.of("é", 7), 1);
      assertThat(world.allGatherObject(true).get(0).get("python").get(1).asDouble()).isEqualTo(2.5);
      assertFails(
          ErrorCode.OUT_OF_STEP,
          () -> world.broadcastObject(null, 0),
          "PurePosixPath",
          "not plain");
    }
    assertThat(printed.get()).isEqualTo("3.0 [5.0, 1.0] [['é', 7]] [{'python': (1, 2.5)}, True]");
  }
}
