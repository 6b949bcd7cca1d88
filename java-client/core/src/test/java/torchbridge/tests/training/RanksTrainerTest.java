package torchbridge.tests.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.data.DataLoader;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.DistributedSampler;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.nn.Functional;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.ExponentialLR;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.training.Epoch;
import io.torchbridge.training.TrainerOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import torchbridge.tests.support.Ranks;

@Tag("slow")
class RanksTrainerTest {
  @TempDir private Path folder;

  @Test
  void twoRanksGetThePlainDdpLoopsBits() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Lesson plain = new Lesson(torch);
          var ddp = DistributedDataParallel.wrap(plain, world);
          Optimizer adam = new Adam(ddp.parameters(), 0.05);
          var loader = plain.training(o -> o.shuffle(true).distributed(world.rank(), 2, 0));
          for (int epoch = 0; epoch < 2; epoch++) {
            int count = 0;
            for (List<Tensor> batch : loader) {
              Runnable learn = () -> lossOf(ddp, batch).div(2).backward();
              if (++count % 2 == 1) {
                adam.zeroGrad();
                ddp.noSync(learn);
              } else {
                learn.run();
                adam.step();
              }
            }
          }
          Lesson lesson = new Lesson(torch);
          lesson.trainer(o -> o.epochs(2).accumulate(2)).fit(lesson.training(), lesson.heldOut());

          assertThat(Snapshot.of(lesson.namedParameters()))
              .isEqualTo(Snapshot.of(plain.namedParameters()));
        });
  }

  private static Tensor lossOf(Module model, List<Tensor> batch) {
    return Functional.crossEntropy(model.forward(batch.get(0)), batch.get(1));
  }

  /** Of 9 samples in batches of 4, rank 0 has two batches and rank 1 has one. */
  @ParameterizedTest
  @CsvSource({"false, true", "true, false"})
  void validationCountsEachSampleOnceWithRankZerosModel(boolean shards, boolean withLibrary) {
    Map<Integer, Map<String, Double>> figures = new ConcurrentHashMap<>();
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Lesson lesson = new Lesson(torch);
          var trainer =
              lesson.trainer(
                  o -> {
                    o.metric("mean", (logits, labels) -> logits.mean());
                    if (withLibrary) {
                      Args args = Args.of("multiclass").kw("num_classes", 3);
                      o.metric("library", torch.call("torchmetrics.Accuracy", args).module());
                    }
                    if (shards) {
                      o.fullyShard(List.of(lesson.hidden, lesson.out)).clipGradNorm(1);
                    }
                  });
          var padded = lesson.heldOut(o -> o.sampler(new DistributedSampler(world, 9)));
          Epoch epoch =
              trainer.fit(lesson.training(), lesson.heldOut(o -> o.dropLast(true))).get(0);
          figures.put(world.rank(), epoch.validation());
          assertThat(trainer.evaluate(padded)).isEqualTo(epoch.validation());

          Map<String, Tensor> state = shards ? Fsdp.fullStateDict(lesson) : lesson.stateDict();
          if (world.rank() == 0) {
            assertAreThoseOfOneBatch(torch, state, epoch);
          }
        });
    assertThat(figures.get(1)).isEqualTo(figures.get(0));
  }

  private static void assertAreThoseOfOneBatch(
      Torch torch, Map<String, Tensor> state, Epoch epoch) {
    Lesson whole = new Lesson(torch);
    whole.eval().loadStateDict(state);
    List<Tensor> all = whole.rows(Lesson.TRAINING, Lesson.HELD_OUT);
    Tensor logits = whole.forward(all.get(0));
    double accuracy = Lesson.hits(logits, all.get(1)).sum().item() / 9;
    assertThat(epoch.get("accuracy")).isEqualTo(accuracy);
    assertThat(epoch.validation().getOrDefault("library", accuracy))
        .isCloseTo(accuracy, within(1e-6));
    assertThat(epoch.get("loss")).isCloseTo(lossOf(whole, all).item(), within(1e-6));
    assertThat(epoch.get("mean")).isCloseTo(logits.mean().item(), within(1e-6));
  }

  @Test
  void aSamplersOrderIsDealtOutInTurn() {
    Ranks.inWorld(
        1,
        (torch, world) -> {
          Tensor rows = torch.arange(6);
          Consumer<DataLoader.Options> sampled =
              o -> o.batchSize(9).sampler(epoch -> new int[] {5, 4, 3, 1, 0});
          assertFails(
              ErrorCode.INVALID_ARGUMENT,
              () -> DataLoader.of(List.of(rows), sampled).forTraining(1, 2, world.device()),
              "needs the option distributed");
          var loader = DataLoader.of(List.of(rows), sampled.andThen(o -> o.distributed(1, 2, 0)));
          var training = loader.forTraining(1, 2, world.device()).iterator().next();
          var judged = loader.forEvaluation(1, 2, world.device()).iterator().next();
          assertThat(training.get(0).toLongArray()).containsExactly(4, 1, 5);
          assertThat(judged.get(0).toLongArray()).containsExactly(4, 1);
        });
  }

  private record Outcome(Snapshot weights, List<Epoch> epochs, long steps) {}

  @ParameterizedTest
  @CsvSource({"1, false", "2, false"})
  void killedAndResumedItHasTheBitsOfAnUnbrokenRun(int ranks, boolean shards) {
    List<Outcome> unbroken = train(ranks, shards, folder.resolve("unbroken"), 0);
    Path broken = folder.resolve("broken");
    long killedAt = ranks == 1 ? 17 : 10;
    assertThrows(AssertionError.class, () -> train(ranks, shards, broken, killedAt));
    List<Outcome> resumed = train(ranks, shards, broken, 0);

    for (int rank = 0; rank < ranks; rank++) {
      assertThat(resumed.get(rank).weights()).isEqualTo(unbroken.get(rank).weights());
      assertThat(resumed.get(rank).epochs()).hasSize(3).isEqualTo(unbroken.get(rank).epochs());
      assertThat(resumed.get(rank).steps()).isEqualTo(ranks == 1 ? 36 - 16 : 18 - 8);
    }
  }

  @Test
  @Tag("long")
  void soDoesAShardedOne() {
    killedAndResumedItHasTheBitsOfAnUnbrokenRun(2, true);
  }

  @Test
  void aShuffledPassThatOneRankBeganStartsAnewOnTwo() {
    assertThrows(AssertionError.class, () -> train(1, false, folder, 17));
    Outcome resumed = train(2, false, folder, 0).get(0);
    assertThat(resumed.epochs()).extracting(Epoch::step).containsExactly(12L, 22L, 28L);
  }

  @Test
  void aCallbackThatThrowsOnOneRankThrowsOnBothAndTheyGoOn() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Lesson lesson = new Lesson(torch);
          var trainer = lesson.trainer(o -> o.stopWhen(epoch -> 1 / world.rank() > 1));
          assertThat(assertThrows(RuntimeException.class, () -> trainer.fit(lesson.training())))
              .hasMessageContaining("/ by zero");
          assertThat(world.allReduce(torch.tensor(1)).itemLong()).isEqualTo(2);
        });
  }

  private static List<Outcome> train(int ranks, boolean shards, Path saves, long killedAt) {
    Outcome[] outcomes = new Outcome[ranks];
    Ranks.inWorld(
        ranks,
        (torch, world) -> {
          Lesson lesson = new Lesson(torch);
          torch.manualSeed(world.rank());
          List<Long> steps = new ArrayList<>();
          Consumer<TrainerOptions> options =
              o ->
                  o.epochs(3)
                      .schedulePerStep(adam -> new ExponentialLR(adam, 0.9))
                      .checkpoints(saves)
                      .checkpointEvery(4)
                      .afterStep(
                          (loss, step) -> {
                            steps.add(step);
                            if (step == killedAt && world.rank() == 0) {
                              ProcessHandle.of(torch.stats().workerPid()).get().destroyForcibly();
                            }
                          });
          var trainer =
              lesson.trainer(shards ? options.andThen(o -> o.fullyShard(List.of())) : options);
          List<Epoch> epochs =
              trainer.fit(
                  lesson.training(o -> o.shuffle(true).generator(torch.generator())),
                  lesson.heldOut());
          Snapshot weights = Snapshot.of(shards ? Fsdp.fullStateDict(lesson) : lesson.stateDict());
          outcomes[world.rank()] = new Outcome(weights, epochs, steps.size());
        });
    return List.of(outcomes);
  }

  @Test
  void aBadLossOnOneRankEndsBothAndNamesItsTensor() {
    Map<Integer, String> messages = new ConcurrentHashMap<>();
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Lesson lesson = new Lesson(torch);
          lesson.x.select(0, 17).fill_(Double.POSITIVE_INFINITY);
          var trainer = lesson.trainer(o -> {});
          TorchException thrown =
              assertThrows(TorchException.class, () -> trainer.fit(lesson.training(o -> {})));
          messages.put(world.rank(), thrown.getMessage());
        });
    assertThat(messages.get(1)).contains("at step 3", "tensor 0 of the batch");
    assertThat(messages).containsKey(0);
  }
}
