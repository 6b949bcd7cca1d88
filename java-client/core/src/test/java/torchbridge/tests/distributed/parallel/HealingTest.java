package torchbridge.tests.distributed.parallel;

import static io.torchbridge.ErrorCode.PEER_LOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.HealingWorld;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Store;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import io.torchbridge.training.StepResult;
import io.torchbridge.training.Trainer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class HealingTest {
  private static final int SAMPLES = 29;
  private static final int EPOCHS = 3;
  @TempDir private Path folder;

  /** Under SGD at a rate of 1, each sample's weight counts the times that it was trained on. */
  private static final class Tally extends Module {
    final Tensor counts;
    IntSupplier ranks = () -> 1;

    Tally(Torch torch) {
      super(torch);
      counts = registerParameter("counts", torch.zeros(SAMPLES));
    }

    @Override
    protected Tensor compute(Tensor ids) {
      return counts.indexSelect(0, ids).sum().mul(-ranks.getAsInt());
    }
  }

  private static DataLoader<List<Tensor>> samples(Torch torch) {
    return DataLoader.of(torch, Dataset.of(SAMPLES, List::of), o -> o.batchSize(2).shuffle(true));
  }

  private HealingWorld healing(Torch torch, int ranks, Consumer<HealingWorld.Options> options) {
    Store store = torch.distributed().fileStore(folder.resolve("store"));
    return new HealingWorld(
        store, ranks, options.andThen(o -> o.networkInterface("lo").timeout(Ranks.PATIENCE)));
  }

  private static void kill(Torch torch) {
    ProcessHandle.of(torch.stats().workerPid()).orElseThrow().destroyForcibly();
  }

  private static void assertEachCameOnceAnEpoch(Tally tally) {
    assertThat(tally.counts.round().toFloatArray()).containsOnly(EPOCHS);
  }

  /** The last of the sessions starts once rank 0 is dead, and the others wait for it to come in. */
  private void outliveRankZero(int ranks, BiConsumer<Torch, Consumer<ProcessGroup>> train) {
    CountDownLatch death = new CountDownLatch(1);
    CountDownLatch goneOn = new CountDownLatch(1);
    AtomicInteger stepsOfVictim = new AtomicInteger();
    AtomicBoolean isBack = new AtomicBoolean();
    Ranks.apart(
        ranks + 1,
        (torch, session) -> {
          if (session == ranks) {
            goneOn.await();
          }
          AtomicBoolean isVictim = new AtomicBoolean();
          Consumer<ProcessGroup> afterStep =
              world -> {
                if (world.rank() == 0
                    && death.getCount() > 0
                    && stepsOfVictim.incrementAndGet() == 2) {
                  isVictim.set(true);
                  death.countDown();
                  kill(torch);
                } else if (world.size() < ranks) {
                  goneOn.countDown();
                  Store store = torch.distributed().fileStore(folder.resolve("store"));
                  store.await("healing/3/count");
                } else if (session == ranks) {
                  isBack.set(true);
                }
              };
          try {
            train.accept(torch, afterStep);
          } catch (TorchException e) {
            if (!isVictim.get()) {
              throw e;
            }
          }
        });
    assertThat(isBack).isTrue();
  }

  private void plainLoop(Torch torch, int ranks, Consumer<ProcessGroup> afterStep) {
    Tally tally = new Tally(torch);
    Optimizer sgd = new SGD(tally.parameters(), 1);
    HealingWorld healing = healing(torch, ranks, o -> o.grace(Duration.ofSeconds(2)));
    var loader = samples(torch);
    healing
        .track("model", tally)
        .track("sgd", sgd)
        .run(
            world -> {
              tally.ranks = world::size;
              Module model = DistributedDataParallel.wrap(tally, world);
              var own = healing.deal("data", loader);
              while (own.epoch() < EPOCHS) {
                for (List<Tensor> batch : own) {
                  sgd.zeroGrad();
                  model.forward(batch.get(0)).backward();
                  healing.commit(sgd::step);
                  afterStep.accept(world);
                }
              }
            });
    assertEachCameOnceAnEpoch(tally);
  }

  @Test
  void aTrainerOutlivesRankZeroAndTakesItsSuccessorIn() {
    outliveRankZero(
        3,
        (torch, afterStep) -> {
          Tally tally = new Tally(torch);
          AtomicReference<Trainer<List<Tensor>>> trainer = new AtomicReference<>();
          tally.ranks = () -> trainer.get().world().size();
          HealingWorld healing = healing(torch, 3, o -> o.grace(Duration.ofSeconds(2)));
          trainer.set(
              Trainer.ofStep(
                  tally,
                  parameters -> new SGD(parameters, 1),
                  (model, batch) -> new StepResult(model.forward(batch.get(0)), null, null),
                  o ->
                      o.epochs(EPOCHS)
                          .healing(healing)
                          .progress(null)
                          .checkpoints(folder.resolve("checkpoints"))
                          .afterStep((loss, step) -> afterStep.accept(trainer.get().world()))));
          assertThat(trainer.get().fit(samples(torch), samples(torch))).hasSize(EPOCHS);
          assertEachCameOnceAnEpoch(tally);
        });
  }

  @Test
  @Tag("long")
  void aRankThatIsNoNeighbourOfTheLostOneGoesOnToo() {
    outliveRankZero(5, (torch, afterStep) -> plainLoop(torch, 5, afterStep));
  }

  @Test
  @Tag("long")
  void aLaunchedTrainerThatLosesARankAtItsLastEpochsEndStillSaves() {
    Path saves = folder.resolve("checkpoints");
    List<Long> lastSteps =
        Torch.launch(
            3,
            torch -> {
              boolean isVictim = torch.distributed().init().rank() == 1;
              HealingWorld healing = healing(torch, 3, o -> {});
              Trainer<List<Tensor>> trainer =
                  Trainer.ofStep(
                      new Tally(torch),
                      parameters -> new SGD(parameters, 1),
                      (model, batch) -> new StepResult(model.forward(batch.get(0)), null, null),
                      o ->
                          o.epochs(1)
                              .healing(healing)
                              .checkpoints(saves)
                              .afterEpoch(
                                  epoch -> {
                                    if (isVictim) {
                                      kill(torch);
                                    }
                                  }));
              trainer.fit(samples(torch));
              return new Checkpointer(trainer.world(), saves).bestStep().orElseThrow();
            });
    assertThat(lastSteps).containsExactly(5L, null, 5L);
  }

  @Test
  void aWrapperOfAnEarlierWorldIsRefused() {
    try (Torch torch = SharedService.connect()) {
      Module early =
          DistributedDataParallel.wrap(new Linear(torch, 2, 2), torch.distributed().init());
      HealingWorld healing = healing(torch, 1, o -> {});
      assertFails(
          ErrorCode.INVALID_ARGUMENT,
          () -> healing.run(world -> early.forward(torch.ones(2)).sum().item()),
          "wrap inside the body");
    }
  }

  @Test
  void belowTheLeastNumberOfRanksTheJobStops() {
    Ranks.apart(
        2,
        (torch, session) -> {
          HealingWorld healing = healing(torch, 2, o -> o.patience(Duration.ofMillis(100)));
          Consumer<ProcessGroup> body =
              world -> {
                if (session == 0) {
                  throw new IllegalStateException("its own fault");
                }
                world.allReduce(torch.ones(1)).item();
              };
          if (session == 0) {
            assertThatThrownBy(() -> healing.run(body)).hasMessage("its own fault");
          } else {
            assertFails(PEER_LOST, () -> healing.run(body), "only 1 of the 2 ranks", "at least 2");
          }
        });
  }

  @Test
  @Tag("long")
  void withNoHealingASurvivorStillSavesItsWeights() {
    Path file = folder.resolve("rescued.pt");
    assertThatThrownBy(
            () ->
                Torch.run(
                    2,
                    torch -> {
                      ProcessGroup world = torch.distributed().init();
                      Linear net = new Linear(torch, 2, 2);
                      Module model = DistributedDataParallel.wrap(net, world);
                      if (world.rank() == 1) {
                        kill(torch);
                      }
                      try {
                        model.forward(torch.ones(2)).sum().backward();
                        torch.sync();
                      } finally {
                        Thread.sleep(2500);
                        torch.save(net.stateDict(), file);
                      }
                    }))
        .isInstanceOf(TorchException.class);
    try (Torch torch = SharedService.connect()) {
      assertThat(torch.load(file).asMap()).containsOnlyKeys("weight", "bias");
    }
  }
}
