package torchbridge.tests.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Processes.eventually;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.nn.Embedding;
import io.torchbridge.serving.Health;
import io.torchbridge.serving.Predictor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.SharedService;

/** Workers that die or hang, and reloads. */
@Tag("slow")
class RecoveryTest extends Served {
  private static final Duration DEADLINE = Duration.ofSeconds(2);

  private void killLatestWorker() throws InterruptedException {
    long lost = predictor.health().lostWorkers();
    ProcessHandle.of(workerPids.get(workerPids.size() - 1)).orElseThrow().destroyForcibly();
    eventually("it is missed", () -> predictor.health().lostWorkers() > lost);
  }

  private void freezeFirstWorker() throws Exception {
    assertThat(new ProcessBuilder("sh", "-c", "kill -STOP " + workerPids.get(0)).start().waitFor())
        .isZero();
  }

  @Test
  void aKilledWorkersRequestFailsAndThoseBehindItGoOn() throws Exception {
    serve(o -> {});
    var held = holdAWorker();
    var waiting = submit(1, 2);
    killLatestWorker();

    assertFails(ErrorCode.SESSION_ENDED, held, "SIGKILL");
    assertThat(answers(waiting)).containsExactly(2L, 4L);
    assertThat(predictor.health().lastFailure()).contains("SIGKILL");
  }

  @Test
  @Tag("long")
  void aFrozenWorkerIsEndedAndReplaced() throws Exception {
    serve(o -> o.timeout(DEADLINE));
    var held = holdAWorker();
    var waiting = submit(1);
    freezeFirstWorker();
    letGo();

    assertFails(ErrorCode.TIMEOUT, held, "longer than 2 s to answer a batch of 1");
    assertThat(answers(waiting)).containsExactly(2L);
    assertThat(ProcessHandle.of(workerPids.get(0))).isEmpty();
  }

  @Test
  @Tag("long")
  void oneThatFreezesWhileIdleIsFoundWithNoRequest() throws Exception {
    serve(o -> o.timeout(DEADLINE));
    freezeFirstWorker();
    eventually("it is missed", () -> predictor.health().lostWorkers() == 1);
    assertThat(predictor.predict(1L)).isEqualTo(2);
  }

  @Test
  void theDeadlineHoldsForTheProgramsOwnCodeToo() throws Exception {
    serve(o -> o.timeout(DEADLINE));
    assertFails(ErrorCode.TIMEOUT, holdAWorker());
    assertThat(predictor.predict(1L)).isEqualTo(2);
    eventually("the function is interrupted", () -> wasInterrupted);
  }

  @Test
  void anInterruptedCloseFailsWhatIsLeft() throws Exception {
    serve(o -> {});
    var held = holdAWorker();
    var waiting = predictor.predictAsync(1L);
    Thread.currentThread().interrupt();
    predictor.close();

    assertThat(Thread.interrupted()).isTrue();
    assertFails(ErrorCode.UNAVAILABLE, held, "closed");
    assertFails(ErrorCode.UNAVAILABLE, waiting, "closed");
  }

  @Test
  void aLoaderMayWriteSeveralFilesToOnePath(@TempDir Path folder) {
    Path scratch = folder.resolve("scratch.pt");
    serve(
        torch -> {
          torch.save(table(torch, 3).stateDict(), scratch);
          torch.load(scratch).close();
          torch.save(table(torch, 4).stateDict(), scratch);
          Module table = table(torch, 0);
          table.loadStateDict(torch.load(scratch));
          return table;
        },
        o -> {});
    assertThat(predictor.predict(1L)).isEqualTo(4);
  }

  @Test
  void whileNoWorkerCanStartItRefusesAndGoesOnTrying() throws Exception {
    AtomicBoolean isBroken = new AtomicBoolean();
    serve(
        torch -> {
          if (isBroken.get()) {
            throw new IllegalStateException("the disk is gone");
          }
          return times(2).apply(torch);
        },
        o -> {});
    var unused = holdAWorker();
    var waiting = predictor.predictAsync(1L);
    isBroken.set(true);
    killLatestWorker();

    assertFails(ErrorCode.UNAVAILABLE, waiting, "the disk is gone");
    assertThat(predictor.health().status()).isEqualTo(Health.Status.DOWN);
    assertThat(predictor.predictAsync(1L)).isCompletedExceptionally();
    isBroken.set(false);
    eventually("it is back", () -> predictor.health().status() == Health.Status.UP);
    assertThat(predictor.predict(1L)).isEqualTo(2);
  }

  @Test
  void theOldModelServesUntilEveryWorkerHasTheNewAndFinishesItsBatch() throws Exception {
    serve(o -> o.workers(2));
    var held = holdAWorker();
    CountDownLatch loading = new CountDownLatch(2);
    Semaphore mayLoad = new Semaphore(1);
    Function<Torch, Module> slowly =
        torch -> {
          loading.countDown();
          mayLoad.acquireUninterruptibly();
          return table(torch, 3);
        };
    var reload = CompletableFuture.runAsync(() -> predictor.reload(slowly));
    loading.await();
    for (long i = 0; i < 20; i++) {
      assertThat(predictor.predict(i)).isEqualTo(2 * i);
    }
    mayLoad.release();
    eventually("it changes over", () -> predictor.health().version() == 2);
    letGo();
    reload.join();

    assertThat(held.join()).isEqualTo(198);
    assertThat(answers(submit(1, 2))).containsExactly(3L, 6L);
    assertThat(workerPids).hasSize(2).allMatch(pid -> ProcessHandle.of(pid).isEmpty());
  }

  @Test
  void aFailedReloadLeavesTheOldWeightsEvenForAReplacement(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("table.pt");
    save(file, 5);
    serve(
        torch -> {
          Module table = times(0).apply(torch);
          table.loadStateDict(torch.load(file));
          return table;
        },
        o -> o.example(1L));
    Files.writeString(file, "half a file");
    SessionTest.assertFails(ErrorCode.FILE, predictor::reload, "table.pt");
    workerPids.remove(1);
    SessionTest.assertFails(
        ErrorCode.PYTHON,
        () -> predictor.reload(torch -> new Embedding(torch, 1, 1)),
        "index out of range");
    assertThat(predictor.health()).isEqualTo(new Health(Health.Status.UP, 1, 0, 1, 0, null));

    save(file, 7);
    killLatestWorker();
    assertThat(predictor.predict(1L)).isEqualTo(5);
    predictor.reload();
    assertThat(predictor.predict(1L)).isEqualTo(7);
  }

  private static void save(Path file, long factor) {
    try (Torch torch = SharedService.connect()) {
      torch.save(table(torch, factor).stateDict(), file);
    }
  }

  @Test
  void aLoadThatHangsEndsAtItsDeadlineOrWithTheClose() throws Exception {
    Semaphore loading = new Semaphore(0);
    Function<Torch, Module> hangs =
        torch -> {
          loading.release();
          torch.call("time.sleep", Args.of(600));
          return table(torch, 1);
        };
    SessionTest.assertFails(
        ErrorCode.TIMEOUT,
        () -> serve(hangs, o -> o.loadTimeout(Duration.ofMillis(300))),
        "load the model");

    serve(o -> {});
    loading.drainPermits();
    var reload = CompletableFuture.runAsync(() -> predictor.reload(hangs));
    loading.acquire();
    predictor.close();
    assertFails(ErrorCode.UNAVAILABLE, reload, "closed");
  }

  @Test
  @Tag("long")
  void itsOwnServiceIsStartedAgainAndEndsWithIt() throws Exception {
    predictor = Predictor.of(times(2), this::toTensor, Served::fromTensor);
    ProcessHandle first = serviceOf(workerPids.get(0));
    first.destroyForcibly();
    eventually("it is missed", () -> predictor.health().lostWorkers() == 1);
    assertThat(predictor.predict(1L)).isEqualTo(2);

    ProcessHandle second = serviceOf(workerPids.get(1));
    predictor.close();
    assertThat(second.isAlive()).isFalse();
  }

  private static ProcessHandle serviceOf(long worker) {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.descendants().anyMatch(process -> process.pid() == worker))
        .findAny()
        .orElseThrow();
  }
}
