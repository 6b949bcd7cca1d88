package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Store;
import io.torchbridge.distributed.Work;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import io.torchbridge.profiler.Profile;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SessionTest;

/** Every wait ends, and things may be closed in any order. */
class EndingTest extends SessionTest {
  private final CountDownLatch stalled = new CountDownLatch(1);
  private final Semaphore released = new Semaphore(0);

  @AfterEach
  void releaseStreams() {
    released.release(Integer.MAX_VALUE / 2);
  }

  /** As on a socket whose peer has stopped, which no interrupt reaches. */
  private void stall() {
    stalled.countDown();
    released.acquireUninterruptibly();
  }

  /** A pipe's reader gives up on a writer thread that has died, within a second or two. */
  @Test
  void aPipeStaysWholeBetweenTwoWrites() throws Exception {
    Tensor bytes = torch.tensor(new byte[] {1, 2});
    try (var in = new PipedInputStream()) {
      var reading = new FutureTask<>(in::readAllBytes);
      try (var out = new PipedOutputStream(in)) {
        new Thread(reading).start();
        bytes.writeTo(out);
        Thread.sleep(2500);
        bytes.writeTo(out);
      }
      assertThat(reading.get()).containsExactly(1, 2, 1, 2);
    }
  }

  private final class StalledOutput extends OutputStream {
    @Override
    public void write(int value) {
      stall();
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
      stall();
    }
  }

  private final class StalledInput extends InputStream {
    @Override
    public int read() {
      stall();
      return -1;
    }

    @Override
    public int read(byte[] bytes, int from, int count) {
      return read();
    }
  }

  private Thread stalledIn(Runnable call, CompletableFuture<ErrorCode> outcome) throws Exception {
    Thread thread =
        new Thread(
            () -> {
              try {
                call.run();
                outcome.complete(null);
              } catch (TorchException e) {
                outcome.complete(e.code());
              }
            });
    thread.start();
    stalled.await();
    return thread;
  }

  @Test
  void anInterruptEndsAWriteToAStalledStreamAndTheSessionGoesOn() throws Exception {
    Tensor x = torch.ones(1 << 22);
    CompletableFuture<ErrorCode> outcome = new CompletableFuture<>();
    stalledIn(() -> x.writeTo(new StalledOutput()), outcome).interrupt();
    assertThat(outcome.get()).isEqualTo(ErrorCode.INTERRUPTED);
    assertThat(x.narrow(0, 0, 2).toFloatArray()).containsExactly(1, 1);
  }

  @Test
  void closeEndsItToo() throws Exception {
    Tensor x = torch.ones(1 << 22);
    CompletableFuture<ErrorCode> outcome = new CompletableFuture<>();
    Thread unused = stalledIn(() -> x.writeTo(new StalledOutput()), outcome);
    torch.close();
    assertThat(outcome.get()).isEqualTo(ErrorCode.SESSION_ENDED);
  }

  @Test
  @Timeout(15)
  void closeDoesNotWaitForAStalledUpload() throws Exception {
    CompletableFuture<ErrorCode> outcome = new CompletableFuture<>();
    Thread unused =
        stalledIn(() -> torch.readTensor(new StalledInput(), DType.INT8, 9000), outcome);
    torch.close();
    assertThat(outcome).isNotDone();
  }

  @Test
  @SuppressWarnings("MustBeClosedChecker") // The order of closing is the test.
  void theWorkerSurvivesWhicheverPartOfARunIsClosedFirst() {
    for (int first = 0; first < 7; first++) {
      Store store = torch.distributed().hashStore();
      ProcessGroup world = torch.distributed().init(store, 0, 1);
      Module net = new Linear(torch, 2, 2);
      DistributedDataParallel ddp = DistributedDataParallel.wrap(net, world);
      Optimizer sgd = new SGD(ddp.parameters(), 0.1);
      Profile profile = torch.profiler().start();
      Tensor x = torch.ones(2);
      List<Runnable> closers =
          new ArrayList<>(
              List.of(
                  ddp::close,
                  net::close,
                  sgd::close,
                  world::close,
                  store::close,
                  profile::close,
                  torch.distributed()::destroy));
      Collections.rotate(closers, first);
      try (Mode mode = ddp.noSync();
          Mode range = torch.profiler().recordFunction("step")) {
        Tensor loss = ddp.forward(x).sum();
        for (Runnable close : closers) {
          close.run();
          // It runs on another stream, for which the worker leaves these modes and enters them
          // anew.
          assertThat(x).hasToString("tensor([1., 1.])");
          assertThat(x.sum().item()).isEqualTo(2);
        }
        loss.backward();
      }
      torch.sync();
    }
  }

  @Test
  void aForkLosesNothingOfACollectiveThatIsUnderWay() throws Exception {
    int elements = 4 << 20;
    float[] ones = new float[elements];
    Arrays.fill(ones, 1);
    Ranks.inWorld(
        2,
        (rank, world) -> {
          for (int round = 0; round < 8; round++) {
            try (Scope scope = rank.scope()) {
              // An upload of this size stays in shared memory, which a fork must leave.
              Tensor sum = rank.tensor(ones);
              world.barrier();
              Work work = world.allReduceAsync(sum);
              rank.call("lifecycle_models.fork_after", Args.of(round * 0.002));
              work.await();
              assertThat(sum.eq(2).sum().itemLong()).isEqualTo(elements);
            }
          }
        });
  }
}
