package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Communicator;
import io.torchbridge.distributed.Distributed;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.ReduceOp;
import io.torchbridge.distributed.Work;
import io.torchbridge.distributed.WorldOptions;
import io.torchbridge.internal.queue.Garbage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.Processes;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;
import torchbridge.tests.support.Twin;

class JavaBackendTest {
  private final Mailboxes.Post post = new Mailboxes.Post();

  @Test
  @Tag("no-lane")
  void ddpAndFsdpTrainToTheirPythonTwinsWeights(@TempDir Path folder) throws Exception {
    inWorld(
        2,
        context -> new Mailboxes(post, context),
        (torch, world) -> {
          assertThat(world.backend()).isEqualTo("mail");
          assertThat(torch.distributed().backends()).contains("mail");
          Twin.COLLECTIVES.assertSame("ddp", world.rank(), 2, SmallTraining.ddp(torch, world));
          Twin.COLLECTIVES.assertSame("fsdp", world.rank(), 2, SmallTraining.fsdp(torch, world));
          SmallTraining.assertCheckpointsWork(torch, world, folder);
        });
  }

  @Test
  @Tag("no-lane")
  void everyCollectiveGivesPythonsValuesFromOneMethod() throws Exception {
    inWorld(3, context -> new Mailboxes(post, context), EveryCollective::assertAsInPython);
  }

  @Test
  void itsOwnAllReduceGetsLargeBuffersWhole() throws Exception {
    AtomicInteger reduced = new AtomicInteger();
    Communicator.Factory adding =
        context ->
            new Mailboxes(post, context) {
              @Override
              public boolean canAllReduce(DType dtype, ReduceOp op) {
                return dtype == DType.FLOAT32 && op == ReduceOp.SUM;
              }

              @Override
              public CompletableFuture<ByteBuffer> allReduce(
                  ByteBuffer data, DType dtype, ReduceOp op) throws Exception {
                reduced.incrementAndGet();
                return allToAll(List.of(data, data)).thenApply(JavaBackendTest::sum);
              }
            };
    inWorld(
        2,
        adding,
        (torch, world) -> {
          Tensor ramp = torch.arange(1_500_001).toFloat();
          Tensor mean = world.allReduce(ramp.mul(1 + 2 * world.rank()), ReduceOp.AVG);
          assertThat(mean.ne(ramp.mul(2)).sum().itemLong()).isZero();
          assertThat(world.allReduce(torch.tensor(world.rank()), ReduceOp.MAX).itemLong()).isOne();
        });
    assertThat(reduced).hasValue(2);
  }

  @Test
  @Tag("no-lane")
  void aSubgroupGetsItsPlaceAndAStoreAndIsClosedOnce() throws Exception {
    CountDownLatch closed = new CountDownLatch(2);
    Ranks.inWorld(
        3,
        (torch, world) -> {
          List<String> seen = new ArrayList<>();
          Communicator.Factory factory =
              context -> {
                context.store().set("rank " + context.rank(), "was " + world.rank());
                seen.add(context.store().getString("rank 1"));
                seen.add(context.size() + " " + context.timeout());
                return new Mailboxes(post, context) {
                  @Override
                  public void close() {
                    super.close();
                    closed.countDown();
                  }
                };
              };
          torch.distributed().registerBackend("mail", Device.CPU, factory);
          Optional<ProcessGroup> pair =
              torch.distributed().newGroup(o -> o.backend("mail").ranks(0, 2));
          if (pair.isPresent()) {
            assertThat(seen).containsExactly("was 2", "2 PT1M");
            assertThat(pair.get().allReduce(torch.tensor(world.rank() + 1)).itemLong())
                .isEqualTo(4);
          }
          if (world.rank() == 0) {
            pair.get().destroy();
          }
        });
    closed.await();
    assertThat(post.closed).hasValue(2);
  }

  @Test
  @Tag("long")
  void whatItThrowsInBackwardIsTheCauseAndTheOtherRankTimesOut() throws Exception {
    IOException unplugged = new IOException("unplugged");
    AtomicBoolean broken = new AtomicBoolean();
    Communicator.Factory flaky =
        context ->
            new Mailboxes(post, context) {
              @Override
              public CompletableFuture<List<ByteBuffer>> allToAll(List<ByteBuffer> outgoing)
                  throws Exception {
                return broken.get() && context.rank() == 1
                    ? CompletableFuture.failedFuture(unplugged)
                    : super.allToAll(outgoing);
              }
            };
    Ranks.inWorld(
        2,
        (torch, world) -> {
          torch.distributed().registerBackend("mail", Device.CPU, flaky);
          Net net = new Net(torch);
          // A first wrapper imports much, which must not count against the timeout.
          DistributedDataParallel.wrap(new Net(torch), world);
          world.barrier();
          ProcessGroup mail =
              torch
                  .distributed()
                  .newGroup(o -> o.backend("mail").timeout(Duration.ofSeconds(4)))
                  .orElseThrow();
          Tensor loss = DistributedDataParallel.wrap(net, mail).forward(torch.ones(2, 64)).sum();
          // The program holds neither the wrapper nor its module, and both must outlast this.
          Garbage.settledHandles(torch);
          world.barrier();
          broken.set(true);
          world.barrier();
          Runnable backward =
              () -> {
                loss.backward();
                torch.sync();
              };
          if (world.rank() == 0) {
            assertFails(ErrorCode.TIMEOUT, backward::run, "'mail' did not end it within 4 s");
          } else {
            assertThat(assertFails(ErrorCode.OUT_OF_STEP, backward::run, "unplugged"))
                .cause()
                .isSameAs(unplugged);
          }
        });
  }

  @Test
  @Tag("no-lane")
  void mistakesInABackendAreNamed() {
    try (Torch torch = SharedService.connect()) {
      Distributed distributed = torch.distributed();
      ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
      assertFails(
          invalid, () -> distributed.registerBackend("gloo", Device.CPU, c -> null), "'gloo'");
      assertFails(
          invalid, () -> distributed.registerBackend("a:b", Device.CPU, c -> null), "'a:b'");
      IOException refused = new IOException("no network");
      distributed.registerBackend(
          "broken",
          Device.CPU,
          context -> {
            throw refused;
          });
      assertThat(assertFails(ErrorCode.CALLBACK, () -> distributed.init(o -> o.backend("broken"))))
          .rootCause()
          .isSameAs(refused);

      distributed.init();
      Tensor x = torch.ones(2);
      Work wrongCount = answering(torch, List.of()).allReduceAsync(x);
      assertFails(ErrorCode.CALLBACK, wrongCount::await, "0 buffers for 1 ranks");
      Work wrongSize = answering(torch, List.of(ByteBuffer.allocate(3))).allReduceAsync(x);
      assertFails(invalid, wrongSize::await, "3 bytes came for a tensor of 8");
      assertFails(ErrorCode.CALLBACK, answering(torch, null)::barrier, "allToAll gave null");
      assertThat(x.toFloatArray()).containsExactly(1, 1);
    }
  }

  @Test
  @Tag("no-lane")
  void aBackendWithoutSendSaysSo() throws Exception {
    inWorld(
        2,
        context -> {
          Mailboxes whole = new Mailboxes(post, context);
          return outgoing -> whole.allToAll(outgoing);
        },
        (torch, world) -> {
          world.barrier();
          Runnable send = () -> world.sendAsync(torch.ones(1), 1 - world.rank()).await();
          assertFails(ErrorCode.OUT_OF_STEP, send::run, "'mail'", "does not override send");
        });
  }

  @Test
  @Tag("no-lane")
  void aRankMayTryAgainAfterItsPeerWasLate(@TempDir Path folder) throws Exception {
    CountDownLatch timedOut = new CountDownLatch(1);
    Ranks.apart(
        2,
        (torch, rank) -> {
          Distributed distributed = torch.distributed();
          distributed.registerBackend("mail", Device.CPU, context -> new Mailboxes(post, context));
          Consumer<WorldOptions> mail =
              Ranks.at(folder.resolve("store").toUri().toString(), rank, 2)
                  .andThen(o -> o.backend("mail"));
          if (rank == 0) {
            Consumer<WorldOptions> hasty = mail.andThen(o -> o.timeout(Duration.ofMillis(100)));
            assertFails(ErrorCode.TIMEOUT, () -> distributed.init(hasty), "rank 1 of 2");
            timedOut.countDown();
          }
          timedOut.await();
          assertThat(distributed.init(mail).allReduce(torch.tensor(rank + 1)).itemLong())
              .isEqualTo(3);
        });
  }

  @Test
  @Tag("long")
  void theExampleTrainsToTheWeightsThatGlooGives() throws Exception {
    List<String> command = Processes.java("../../examples/socket-backend/SocketBackend.java");
    Process example =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try {
      assertThat(example.waitFor(110, TimeUnit.SECONDS)).isTrue();
      assertThat(example.inputReader().lines()).hasSize(5).endsWith("The weights are the same.");
    } finally {
      example.destroy();
    }
  }

  private static ProcessGroup answering(Torch torch, List<ByteBuffer> answer) {
    Communicator stubborn = outgoing -> CompletableFuture.completedFuture(answer);
    torch.distributed().registerBackend("stubborn", Device.CPU, context -> stubborn);
    return torch.distributed().newGroup(o -> o.backend("stubborn")).orElseThrow();
  }

  private static ByteBuffer sum(List<ByteBuffer> parts) {
    ByteBuffer total = ByteBuffer.allocate(parts.get(0).remaining()).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < total.limit(); at += Float.BYTES) {
      total.putFloat(at, parts.get(0).getFloat(at) + parts.get(1).getFloat(at));
    }
    return total;
  }

  private static void inWorld(int size, Communicator.Factory factory, Ranks.Member member)
      throws Exception {
    Ranks.inWorld(
        size,
        (torch, options) -> {
          torch.distributed().registerBackend("mail", Device.CPU, factory);
          options.backend("mail");
        },
        member);
  }
}
