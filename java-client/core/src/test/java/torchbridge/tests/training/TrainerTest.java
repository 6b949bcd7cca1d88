package torchbridge.tests.training;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.NOT_FINITE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.torchbridge.DType;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.ExponentialLR;
import io.torchbridge.optim.ReduceLROnPlateau;
import io.torchbridge.optim.SGD;
import io.torchbridge.optim.StepLR;
import io.torchbridge.training.Epoch;
import io.torchbridge.training.StepResult;
import io.torchbridge.training.SummaryWriter;
import io.torchbridge.training.Trainer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.Compiling;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SessionTest;

@Tag("slow")
class TrainerTest extends SessionTest {
  @TempDir private Path folder;
  private Lesson lesson;

  @BeforeEach
  void makeLesson() {
    lesson = new Lesson(torch);
  }

  @Test
  void itGivesTheBitsOfAPlainPythonLoopThatNeverValidates() {
    Oracle python =
        new Oracle(
            Lesson.TWIN
                + """
                per_step = torch.optim.lr_scheduler.ExponentialLR(adam, 0.99)
                per_epoch = torch.optim.lr_scheduler.StepLR(adam, 1, 0.5)
                for epoch in range(3):
                    batches, total = list(loader), 0
                    for first in range(0, len(batches), 5):
                        adam.zero_grad()
                        for inputs, labels in (group := batches[first : first + 5]):
                            loss = nn.functional.cross_entropy(forward(inputs), labels)
                            (loss / len(group)).backward()
                            total += loss.item() * len(labels)
                        nn.utils.clip_grad_norm_(net.parameters(), 0.1)
                        adam.step()
                        per_step.step()
                    per_epoch.step()
                show("weights", net.state_dict())
                show("loss", torch.tensor(total / 46, dtype=torch.float64))
                """);

    List<Epoch> epochs =
        lesson
            .trainer(
                o ->
                    o.epochs(3)
                        .accumulate(5)
                        .clipGradNorm(0.1)
                        .schedulePerStep(adam -> new ExponentialLR(adam, 0.99))
                        .schedulePerEpoch(adam -> new StepLR(adam, 1, 0.5)))
            .fit(lesson.training(), lesson.heldOut());

    python.assertSame("weights", lesson.stateDict());
    python.assertSame("loss", torch.tensor(new double[] {epochs.get(2).trainingLoss()}).squeeze());
    assertThat(epochs).extracting(Epoch::step).containsExactly(3L, 6L, 9L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfloat16", "float16"})
  void mixedPrecisionGivesPythonsBits(String dtype) {
    Oracle python =
        new Oracle(
            Lesson.TWIN
                + """
                dtype = torch.%s
                scaler = torch.amp.GradScaler("cpu", enabled=dtype == torch.float16)
                for inputs, labels in loader:
                    with torch.autocast("cpu", dtype):
                        loss = nn.functional.cross_entropy(forward(inputs), labels)
                    adam.zero_grad()
                    scaler.scale(loss).backward()
                    scaler.unscale_(adam)
                    nn.utils.clip_grad_norm_(net.parameters(), 0.1)
                    scaler.step(adam)
                    scaler.update()
                show("weights", net.state_dict())
                """
                    .formatted(dtype));

    DType precision = dtype.equals("float16") ? DType.FLOAT16 : DType.BFLOAT16;
    lesson.trainer(o -> o.autocast(precision).clipGradNorm(0.1)).fit(lesson.training());

    python.assertSame("weights", lesson.stateDict());
  }

  @Test
  void aCompiledStepLearnsWhatAPlainOneDoes() {
    List<Tensor> weights = new ArrayList<>();
    for (boolean compiles : List.of(false, true)) {
      torch.manualSeed(1);
      Linear net = new Linear(torch, 6, 3);
      Trainer.of(
              net,
              parameters -> new SGD(parameters, 0.1),
              Functional::crossEntropy,
              o -> {
                o.epochs(3).accumulate(2).progress(null);
                if (compiles) {
                  o.compileStep(Compiling.counting(torch).andThen(c -> c.fullgraph(true)));
                }
              })
          .fit(lesson.training(o -> o.shuffle(true).dropLast(true)));
      weights.add(net.weight());
    }
    assertThat(weights.get(0).sub(weights.get(1)).abs().max().item()).isLessThan(1e-5);
    assertThat(Compiling.graphRuns(torch)).as("of 33 batches").isGreaterThan(25);
  }

  @Test
  void samplesThatAreTensorsAreReleasedAtEachStep() {
    Dataset<List<?>> data = Dataset.of(200, i -> List.of(torch.randn(6), i % 3));
    List<Long> handles = new ArrayList<>();
    lesson
        .trainer(o -> o.afterStep((loss, step) -> handles.add(liveHandles())))
        .fit(DataLoader.of(torch, data, o -> o.batchSize(4)));
    assertThat(handles.get(49)).isLessThanOrEqualTo(handles.get(1));
  }

  @Test
  void aLongerEpochWaitsNoMoreOften() {
    List<Long> waits = new ArrayList<>();
    for (int batches : List.of(20, 20, 200)) {
      Tensor x = torch.randn(4L * batches, 6);
      var data = DataLoader.of(List.of(x, x.narrow(1, 0, 3).argmax(1)), o -> o.batchSize(4));
      var trainer = lesson.trainer(o -> o.progress(new PrintStream(new ByteArrayOutputStream())));
      long before = torch.stats().roundTrips();
      trainer.fit(data);
      waits.add(torch.stats().roundTrips() - before);
    }
    assertThat(waits.get(2)).isLessThanOrEqualTo(waits.get(1));
  }

  @Test
  void itStopsEarlyAndKeepsTheBestCheckpointBesideTheLast() {
    Iterator<Double> scores = List.of(0.5, 0.9, 0.7, 0.9, 0.8, 1.0).iterator();
    double[] score = {scores.next()};
    List<Snapshot> weights = new ArrayList<>();
    var trainer =
        lesson.trainer(
            o ->
                o.epochs(10)
                    .metric("score", (logits, labels) -> torch.tensor(score[0]))
                    .maximize("score")
                    .earlyStopping(3)
                    .schedulePerEpoch(a -> new ReduceLROnPlateau(a, p -> p.mode("max").patience(2)))
                    .checkpoints(folder, saves -> saves.keepLast(1))
                    .afterEpoch(epoch -> weights.add(Snapshot.of(lesson.stateDict())))
                    .afterEpoch(epoch -> score[0] = scores.next()));

    assertThat(trainer.fit(lesson.training(), lesson.heldOut())).hasSize(5);

    assertThat(trainer.best().orElseThrow().number()).isEqualTo(2);
    assertThat(trainer.optimizer().learningRate()).isCloseTo(0.005, within(1e-12));
    assertThat(new Checkpointer(trainer.world(), folder).steps()).containsExactly(24L, 60L);
    assertThat(Snapshot.of(lesson.stateDict())).isEqualTo(weights.get(4));
    trainer.loadBest();
    assertThat(Snapshot.of(lesson.stateDict())).isEqualTo(weights.get(1));
  }

  @Test
  void aPlainLoopKeepsItsBestCheckpointThoughItSavesThatStepAgain() {
    var saves = new Checkpointer(torch.distributed().init(), folder).keepLast(1).track("m", lesson);
    assertThat(saves.bestStep()).isEmpty();
    saves.saveBest(1);
    saves.saveBest(2);
    saves.save(2);
    saves.save(3);
    saves.save(4);
    assertThat(saves.steps()).containsExactly(2L, 4L);
    assertThat(saves.bestStep()).hasValue(2);
  }

  @Test
  void maxStepsAndACallbackEachEndIt() {
    List<Long> steps = new ArrayList<>();
    var limited = lesson.trainer(o -> o.maxSteps(15).afterStep((l, s) -> steps.add(s)));
    assertThat(limited.fit(lesson.training())).extracting(Epoch::step).containsExactly(12L, 15L);
    assertThat(steps).hasSize(15).isSorted().endsWith(15L);
    var stopped = lesson.trainer(o -> o.epochs(9).stopWhen(epoch -> epoch.number() == 2));
    assertThat(stopped.fit(lesson.training())).hasSize(2);
  }

  @Test
  void aLayerThatWasFrozenInEvalModeStaysSo() {
    lesson.norm.eval();
    lesson.trainer(o -> o.epochs(2)).fit(lesson.training(), lesson.heldOut());
    assertThat(lesson.norm.runningMean().toFloatArray()).containsOnly(0);
    assertThat(lesson.isTraining()).isTrue();

    lesson.eval();
    lesson.trainer(o -> o.epochs(2).afterEpoch(epoch -> lesson.eval())).fit(lesson.training());
    assertThat(lesson.norm.numBatchesTracked().itemLong()).isEqualTo(24);
  }

  @Test
  void aBadBatchStopsItBeforeTheWeightsAreSpoilt() {
    lesson.x.select(0, 21).fill_(Double.NaN);
    var trainer = lesson.trainer(o -> o.progress(new PrintStream(new ByteArrayOutputStream())));
    assertFails(
        NOT_FINITE,
        () -> trainer.fit(lesson.training(o -> {})),
        "the loss is nan at step 6",
        "tensor 0 of the batch, which holds NaN");
    assertThat(lesson.parameters()).allMatch(one -> one.isfinite().all().itemBoolean());
  }

  @Test
  void itNamesABadParameterAndSavesNoneThatIsSpoilt() {
    lesson.out.bias().registerHook(gradient -> gradient.mul(Double.NaN));
    var saving = lesson.trainer(o -> o.checkpoints(folder).checkpointEvery(1));
    assertFails(NOT_FINITE, () -> saving.fit(lesson.training()), "after step 1", "out.bias");
    assertThat(new Checkpointer(saving.world(), folder).steps()).isEmpty();

    var next = lesson.trainer(o -> {});
    assertFails(NOT_FINITE, () -> next.fit(lesson.training()), "at step 1", "parameter out.bias");
  }

  @Test
  void itBlamesTheLossFunctionWhereAllElseIsFinite() {
    Trainer<List<Tensor>> trainer =
        Trainer.ofStep(
            lesson,
            parameters -> new SGD(parameters, 0.1),
            (net, batch) -> new StepResult(net.forward(batch.get(0)).mul(0).log().mean()),
            o -> o.progress(null));
    assertFails(
        NOT_FINITE, () -> trainer.fit(lesson.training()), "-inf at step 1", "loss function");
  }

  @Test
  void tensorBoardReadsTheEventsAndPlainLinesShowTheProgress() {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    String name = "$\\frac{ 100% 正";
    List<Epoch> epochs =
        lesson
            .trainer(
                o ->
                    o.epochs(2)
                        .metric(name, Lesson::hits)
                        .events(folder)
                        .logEvery(8)
                        .progress(new PrintStream(lines, true, UTF_8)))
            .fit(lesson.training(), lesson.heldOut());
    try (SummaryWriter events = new SummaryWriter(torch, folder.resolve("plain"))) {
      events.addScalar("tensor", lesson.out.bias().sum().mul(0).add(2), 1);
      events.addHistogram("weights", lesson.out.weight(), 1);
      events.addImage("image", torch.rand(3, 4, 4), 1);
      events.addImages("images", torch.rand(2, 3, 4, 4), 1);
      events.addText("text", "hello", 1);
    }

    String read =
        Python.run(
            """
            import sys
            from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
            run, plain = (EventAccumulator(sys.argv[1] + sub).Reload() for sub in ("", "/plain"))
            for tag in ("loss/step", "learning rate", "loss/training", sys.argv[2] + "/validation"):
                print([one.step for one in run.Scalars(tag)])
            print([plain.Tags()[kind] for kind in ("histograms", "images", "tensors")])
            print(plain.Scalars("tensor")[0].value, run.Scalars("loss/validation")[1].value)
            """,
            folder,
            name);
    assertThat(read.lines())
        .startsWith(
            "[8, 16, 24]",
            "[8, 16, 24]",
            "[12, 24]",
            "[12, 24]",
            "[['weights'], ['image', 'images'], ['text/text_summary']]")
        .endsWith("2.0 " + (double) (float) epochs.get(1).get("loss"));
    assertThat(folder.resolve("curves.png")).isNotEmptyFile();
    assertThat(lines.toString(UTF_8).lines())
        .hasSize(2)
        .allMatch(line -> line.matches("epoch \\d/2  loss .* steps/s  0:00:\\d\\d left"))
        .allMatch(line -> line.contains(name));
  }

  @Test
  void whatCannotWorkIsRefusedBeforeAnyStep() {
    Snapshot before = Snapshot.of(lesson.stateDict());
    Map.<String, Runnable>of(
            "'f1' is monitored", () -> lesson.trainer(o -> o.maximize("f1")),
            "needs validation",
                () -> lesson.trainer(o -> o.maximize("accuracy")).fit(lesson.training()),
            "needs the option checkpoints", () -> lesson.trainer(o -> o.checkpointEvery(5)),
            "use schedulePerEpoch",
                () -> lesson.trainer(o -> o.schedulePerStep(ReduceLROnPlateau::new)),
            "mode(\"max\")",
                () ->
                    lesson.trainer(
                        o -> o.maximize("accuracy").schedulePerEpoch(ReduceLROnPlateau::new)),
            "no best checkpoint", () -> lesson.trainer(o -> o.checkpoints(folder)).loadBest(),
            "at least 1",
                () -> lesson.trainer(o -> {}).fit(DataLoader.of(lesson.rows(0, 0), o -> {})))
        .forEach((cause, attempt) -> assertFails(INVALID_ARGUMENT, attempt::run, cause));
    assertThat(Snapshot.of(lesson.stateDict())).isEqualTo(before);
  }
}
