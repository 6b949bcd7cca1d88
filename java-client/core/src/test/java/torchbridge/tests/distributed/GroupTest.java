package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Distributed;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Store;
import io.torchbridge.distributed.Work;
import io.torchbridge.distributed.WorldOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;
import torchbridge.tests.support.Twin;

@Tag("no-lane")
class GroupTest {
  private static final Duration SHORT = Duration.ofMillis(500);

  @TempDir Path folder;

  @Test
  void severalNamedGroupsWorkAtOnce() throws Exception {
    Ranks.inWorld(
        3,
        (torch, world) -> {
          Distributed distributed = torch.distributed();
          int rank = world.rank();
          assertThat(distributed.newGroup(o -> o.name("low").ranks(0, 1)).isPresent())
              .isEqualTo(rank < 2);
          assertThat(distributed.newGroup(o -> o.name("ends").ranks(2, 0)).isPresent())
              .isEqualTo(rank != 1);
          List<String> own =
              List.of(List.of("low", "ends"), List.of("low"), List.of("ends")).get(rank);
          assertThat(distributed.groupNames())
              .startsWith("world")
              .endsWith(own.toArray(String[]::new))
              .hasSize(own.size() + 1);

          Map<String, Work> sums = new HashMap<>();
          own.forEach(
              name ->
                  sums.put(name, distributed.group(name).allReduceAsync(torch.tensor(1 << rank))));
          sums.forEach(
              (name, sum) ->
                  assertThat(sum.future().join().get(0).itemLong())
                      .isEqualTo(name.equals("low") ? 3 : 5));
          if (rank == 1) {
            assertFails(ErrorCode.UNKNOWN_NAME, () -> distributed.group("ends"), "'ends'", "'low'");
          } else {
            ProcessGroup ends = distributed.group("ends");
            assertThat(ends.worldRanks()).containsExactly(0, 2);
            assertThat(ends.rank()).isEqualTo(rank / 2);
            assertThat(ends.broadcast(torch.tensor(rank), 1).itemLong()).isEqualTo(2);
            ends.barrier();
            ends.destroy();
            ends.destroy();
          }
          assertThat(distributed.newGroup(o -> o.name("ends")).orElseThrow().size()).isEqualTo(3);
          IntStream.range(0, 3).forEach(row -> distributed.newGroup(o -> o.name("row").ranks(row)));
          assertThat(distributed.group("row").worldRanks()).containsExactly(rank);
          assertThat(distributed.newSubgroups(1).worldRanks()).containsExactly(rank);
          world.barrier();
        });
  }

  @Test
  void aWorldIsDestroyedAndMadeAgainInTheSamePlace() throws Exception {
    int port = Ranks.freePort();
    CompletableFuture<Integer> served = new CompletableFuture<>();
    Ranks.apart(
        2,
        (torch, rank) -> {
          Distributed distributed = torch.distributed();
          Store store =
              rank == 0
                  ? distributed.serveTcpStore("127.0.0.1", 0)
                  : distributed.tcpStore("127.0.0.1", served.get());
          served.complete(store.port());
          List<Supplier<ProcessGroup>> ways =
              List.of(
                  () -> distributed.init("tcp://127.0.0.1:" + port, rank, 2),
                  () ->
                      distributed.init(Ranks.at(folder.resolve("a b").toUri().toString(), rank, 2)),
                  () -> distributed.init(store, rank, 2));
          for (int round = 0; round < 9; round++) {
            ProcessGroup world = ways.get(round / 3).get();
            ProcessGroup pair = distributed.newGroup(o -> o.name("pair")).orElseThrow();
            assertThat(pair.allReduce(torch.tensor(rank + round)).itemLong())
                .isEqualTo(2L * round + 1);
            world.barrier();
            distributed.destroy();
            assertThat(distributed.isInitialized()).isFalse();
            assertFails(ErrorCode.INVALID_ARGUMENT, pair::barrier, "'pair' was destroyed");
          }
          if (rank == 0) {
            assertThat(StoreTest.listeners(port)).containsExactly("0100007F");
          }
        });
  }

  @Test
  void ranksThatComeLateMayTryAgainAndAreNamedMeanwhile() throws Exception {
    String url = folder.resolve("store").toUri().toString();
    CyclicBarrier together = new CyclicBarrier(3);
    Ranks.apart(
        3,
        (torch, rank) -> {
          Consumer<WorldOptions> patient = Ranks.at(url, rank, 3);
          Runnable hurry = () -> torch.distributed().init(patient.andThen(o -> o.timeout(SHORT)));
          // First on a new store, and then on one that a world has used.
          for (int round = 0; round < 2; round++) {
            if (rank == 0) {
              assertFails(
                  ErrorCode.TIMEOUT, hurry::run, "ranks 1, 2 of 3 did not come within 0.5 s");
            }
            together.await();
            ProcessGroup world = torch.distributed().init(patient);
            assertThat(world.allReduce(torch.tensor(rank)).itemLong()).isEqualTo(3);
            together.await();
            world.destroy();
            together.await();
          }
          if (rank == 2) {
            assertFails(ErrorCode.TIMEOUT, hurry::run, "rank 0 of 3");
          }
        });
  }

  @Test
  void aRankThatDiedWaitingSpoilsNoLaterWorld() throws Exception {
    Path file = folder.resolve("store");
    String url = file.toUri().toString();
    try (Torch watcher = SharedService.connect();
        Torch doomed = SharedService.connect()) {
      Store store = watcher.distributed().fileStore(file);
      long pid = doomed.call("os.getpid", Args.of()).asLong();
      var killing =
          CompletableFuture.runAsync(
              () -> {
                store.await("default_pg/torchbridge/list");
                ProcessHandle.of(pid).orElseThrow().destroyForcibly();
              });
      assertFails(ErrorCode.SESSION_ENDED, () -> doomed.distributed().init(Ranks.at(url, 0, 2)));
      killing.get();
      Ranks.apart(
          2,
          (torch, rank) -> {
            if (rank == 0) {
              store.await("default_pg/torchbridge/ticket/1");
            }
            ProcessGroup world = torch.distributed().init(Ranks.at(url, rank, 2));
            assertThat(world.allReduce(torch.tensor(rank + 1)).itemLong()).isEqualTo(3);
          });
    }
  }

  @Test
  void aMemberThatNeverMakesASubgroupIsNamed() throws Exception {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          if (world.rank() == 0) {
            assertFails(
                ErrorCode.TIMEOUT,
                () -> torch.distributed().newGroup(o -> o.timeout(SHORT)),
                "rank 1 of 2");
          }
        });
  }

  @Test
  void oneJvmDrivesRanksOnTwoServices() throws Exception {
    String url = "tcp://127.0.0.1:" + Ranks.freePort();
    Path token = folder.resolve("token");
    Process second =
        Python.process(
                "-m", "torchbridge", "serve", "--port", 0, "--token-file", token, "--drain", 0)
            .redirectError(folder.resolve("log").toFile())
            .start();
    try {
      String target = second.inputReader().readLine().replaceAll(".*listening on (\\S+);.*", "$1");
      try (Torch near = SharedService.connect();
          Torch far = Torch.connect(target, Files.readString(token))) {
        List<Torch> sessions = List.of(near, far);
        IntFunction<Tensor> train =
            rank -> {
              Torch torch = sessions.get(rank);
              torch.setNumThreads(1);
              return SmallTraining.ddp(torch, torch.distributed().init(url, rank, 2));
            };
        CompletableFuture<Tensor> other = CompletableFuture.supplyAsync(() -> train.apply(1));
        Twin.COLLECTIVES.assertSame("ddp", 0, 2, train.apply(0));
        Twin.COLLECTIVES.assertSame("ddp", 1, 2, other.get());
        assertFails(
            ErrorCode.FORBIDDEN, () -> far.distributed().fileStore(folder.resolve("x")), "--root");
      }
    } finally {
      second.destroy();
      second.waitFor();
    }
  }

  @Test
  void eachDeviceHasADefaultBackendAndAnAbsentOneSaysWhy() {
    try (Torch torch = SharedService.connect()) {
      Distributed distributed = torch.distributed();
      assertThat(
              Stream.of("cpu", "cuda:1", "mps", "xpu")
                  .map(Device::of)
                  .map(distributed::defaultBackend))
          .containsExactly("gloo", "nccl", "gloo", "xccl");
      ErrorCode absent = ErrorCode.UNSUPPORTED;
      assertFails(absent, () -> distributed.defaultBackend(Device.of("meta")), "meta");
      assertThat(distributed.backends()).contains("gloo").doesNotContain("ucc");
      assertThat(distributed.backends().contains("nccl")).isEqualTo(torch.cuda().isAvailable());
      assertFails(
          absent, () -> distributed.init(o -> o.backend("ucc")), "built without", "Use gloo");
      assertFails(absent, () -> distributed.init(o -> o.backend("glue")), "'glue'", "has gloo");
      if (!torch.cuda().isAvailable()) {
        assertFails(absent, () -> distributed.init(o -> o.backend("nccl")), "no CUDA GPU");
      }
      ProcessGroup world = distributed.init(o -> o.device(Device.CPU));
      assertThat(world).hasToString("ProcessGroup(world, gloo, rank 0 of 1)");
    }
  }

  @Test
  void badOptionsAreNamedAndTheSessionGoesOn() {
    try (Torch torch = SharedService.connect()) {
      Distributed distributed = torch.distributed();
      Store store = distributed.hashStore();
      ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
      assertFails(invalid, () -> distributed.newGroup(0), "call init first");
      assertFails(invalid, () -> distributed.init(store, 2, 2), "rank is 2", "0 to 1");
      assertFails(invalid, () -> distributed.init(store, 0, 0), "size is 0");
      assertFails(invalid, () -> distributed.init(o -> o.store(store)), "a rank and a size");
      assertFails(invalid, () -> distributed.init(o -> o.url("env://")), "WORLD_SIZE is not set");
      for (String url :
          List.of("127.0.0.1:1", "tcp://127.0.0.1", "tcp://127.0.0.1:x", "file://x")) {
        assertFails(invalid, () -> distributed.init(url, 0, 1), url, "tcp://host:port");
      }
      assertFails(
          invalid, () -> distributed.init(o -> o.networkInterface("none0")), "'none0'", "lo");
      assertFails(
          invalid,
          () -> distributed.init(o -> o.backend("gloo").highPriorityStream(true)),
          "only nccl");
      assertFails(
          invalid,
          () -> distributed.init(o -> o.backend("gloo").device(Device.of("meta"))),
          "not on meta");

      distributed.init(store, 0, 1);
      assertFails(invalid, () -> distributed.init(store, 0, 1), "already");
      assertFails(invalid, () -> distributed.newGroup(0, 1), "1 is no rank");
      assertFails(invalid, () -> distributed.newGroup(0, 0), "twice");
      assertFails(invalid, () -> distributed.newGroup(o -> o.name("world")), "'world' already");
      assertFails(invalid, () -> distributed.newSubgroups(2), "groups of 2");
      distributed.init().barrier();
    }
  }
}
