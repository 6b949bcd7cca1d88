package torchbridge.tests.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Processes.eventually;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Identity;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.serving.Health;
import io.torchbridge.serving.Predictor;
import io.torchbridge.serving.PredictorMetrics;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class BatchingTest extends Served {
  @Test
  void requestsThatWaitGoTogetherAndALoneOneIsNeverHeldBack() throws Exception {
    serve(o -> o.maxBatchSize(3).maxDelay(Duration.ofDays(1)));
    var held = holdAWorker();
    var waiting = submit(1, 2, 3, 4, 5, 6, 7);
    letGo();

    assertThat(held.join()).isEqualTo(198);
    assertThat(answers(waiting)).containsExactly(2L, 4L, 6L, 8L, 10L, 12L, 14L);
    assertThat(predictor.predict(8L)).isEqualTo(16);
    assertThat(batches).map(List::size).containsExactly(1, 3, 3, 1, 1);
  }

  @Test
  void twoWaitForTheSenderWhoWasJustAnsweredButNoLongerThanTheDelay() throws Exception {
    serve(o -> o.maxDelay(Duration.ofDays(1)));
    var held = holdAWorker();
    var waiting = submit(1, 2);
    letGo();
    held.join();
    assertThat(predictor.predict(3L)).isEqualTo(6);
    assertThat(answers(waiting)).containsExactly(2L, 4L);
    assertThat(batches.get(1)).containsExactly(1L, 2L, 3L);
    predictor.close();

    serve(o -> o.maxDelay(Duration.ofMillis(20)));
    var unused = holdAWorker();
    waiting = submit(1, 2);
    letGo();
    assertThat(answers(waiting)).containsExactly(2L, 4L);
  }

  @Test
  void aSecondWorkerServesWhileTheFirstIsBusy() throws Exception {
    serve(o -> o.workers(2));
    var held = holdAWorker();
    assertThat(predictor.predict(4L)).isEqualTo(8);
    assertThat(held).isNotDone();
    assertThat(predictor.health()).isEqualTo(new Health(Health.Status.UP, 2, 0, 1, 0, null));
  }

  @Test
  void itGivesPythonsValuesInEvalAndInferenceModeAndLeavesNoHandle() {
    Oracle python =
        new Oracle(
            """
            torch.manual_seed(0)
            net = nn.Sequential(nn.Linear(4, 64), nn.Dropout(0.5)).eval()
            show("out", net(torch.tensor([[1.0, 2, 3, 4]])))
            """);
    try (Predictor<float[], Long> handles =
        Predictor.ofBatches(
            torch -> new Sequential(torch, new Linear(torch, 4, 64), new Dropout(torch, 0.5)),
            (model, rows) -> {
              Tensor out = model.forward(model.torch().tensor(rows.toArray(float[][]::new)));
              python.assertSame("out", out);
              assertThat(out.isInference()).isTrue();
              return List.of(model.torch().stats().liveHandles());
            },
            o -> o.sessions(SharedService::connect))) {
      float[] row = {1, 2, 3, 4};
      long first = handles.predict(row);
      assertThat(List.of(handles.predict(row), handles.predict(row))).allMatch(n -> n <= first);
    }
  }

  @Test
  void aBadInputFailsItsOwnRequestAndNoOther() throws Exception {
    serve(o -> {});
    var unused = holdAWorker();
    var good = submit(1, 2, 3);
    var bad = predictor.predictAsync(500L);
    var later = submit(4, 5);
    letGo();

    TorchException failure = assertFails(ErrorCode.PYTHON, bad, "index out of range");
    assertThat(failure.pythonType()).isEqualTo("IndexError");
    assertThat(failure).hasStackTraceContaining("aBadInputFailsItsOwnRequestAndNoOther");
    assertThat(answers(good)).containsExactly(2L, 4L, 6L);
    assertThat(answers(later)).containsExactly(8L, 10L);
    assertThat(batches.get(1)).hasSize(6);
    assertThat(predictor.health().lostWorkers()).isZero();
  }

  @Test
  void whatTheProgramsFunctionDoesWrongStaysWithItsRequest() {
    try (Predictor<String, String> echo =
        Predictor.ofBatches(
            Identity::new,
            (model, inputs) -> {
              String input = inputs.get(0);
              Tensor ones = model.torch().ones(2);
              if (input.startsWith("unread")) {
                ones.indexPut_(List.of(model.torch().tensor(new long[] {5})), ones.sum());
              }
              Thread.currentThread().interrupt();
              if (input.endsWith("throws")) {
                throw new StackOverflowError("deep");
              }
              return input.equals("none") ? List.of() : inputs;
            },
            o -> o.sessions(SharedService::connect))) {
      for (int round = 0; round < 2; round++) {
        assertThat(assertFails(ErrorCode.CALLBACK, echo.predictAsync("unread and throws"), "deep"))
            .hasCauseInstanceOf(StackOverflowError.class);
        assertThat(echo.predict("fine")).isEqualTo("fine");
        assertFails(ErrorCode.PYTHON, echo.predictAsync("unread"), "out of bounds");
        assertFails(ErrorCode.INVALID_ARGUMENT, echo.predictAsync("none"), "of 1 got 0 answers");
        assertThat(echo.predict("fine")).isEqualTo("fine");
      }
      assertThat(echo.health().lostWorkers()).isZero();
    }
  }

  @Test
  void aFullQueueRefusesAtOnceAndARequestThatIsGivenUpMakesRoom() throws Exception {
    serve(o -> o.maxQueue(2));
    var unused = holdAWorker();
    var cancelled = predictor.predictAsync(1L);
    FutureTask<Long> waits = new FutureTask<>(() -> predictor.predict(2L));
    new Thread(waits).start();
    eventually("both are queued", () -> predictor.health().queued() == 2);

    assertThat(predictor.predictAsync(3L)).isCompletedExceptionally();
    SessionTest.assertFails(ErrorCode.LIMIT, () -> predictor.predict(3L), "maxQueue");
    cancelled.cancel(true);
    waits.cancel(true);
    eventually("both have left", () -> predictor.health().queued() == 0);
    var last = predictor.predictAsync(4L);
    letGo();
    assertThat(last.join()).isEqualTo(8);
    assertThat(batches).containsExactly(List.of(HELD), List.of(4L));
  }

  @Test
  void whatIsAttachedToAnAnswerMayAskAgain() throws Exception {
    serve(o -> {});
    var twice = holdAWorker().thenApply(first -> first + predictor.predict(1L));
    letGo();
    assertThat(twice.join()).isEqualTo(200);
  }

  @Test
  void closeFinishesWhatWasAcceptedAndEndsTheWorkers() throws Exception {
    serve(o -> o.maxDelay(Duration.ofDays(1)));
    var unused = holdAWorker();
    var waiting = submit(1, 2);
    CompletableFuture<Void> closing = CompletableFuture.runAsync(predictor::close);
    eventually("it closes", () -> predictor.health().status() == Health.Status.CLOSED);
    assertFails(ErrorCode.UNAVAILABLE, predictor.predictAsync(3L), "closed");
    letGo();
    closing.join();

    assertThat(waiting).map(future -> future.getNow(0L)).containsExactly(2L, 4L);
    assertThat(ProcessHandle.of(workerPids.get(0))).isEmpty();
    SessionTest.assertFails(ErrorCode.UNAVAILABLE, predictor::reload, "closed");
    eventually(
        "its threads end",
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().matches("torchbridge-(predictor.*|answer)")));
  }

  @Test
  void micrometerCountsRequestsByOutcome() {
    serve(o -> o.maxBatchSize(1));
    var registry = new SimpleMeterRegistry();
    new PredictorMetrics(predictor, "twice").bindTo(registry);
    answers(submit(1, 2));
    assertFails(ErrorCode.PYTHON, predictor.predictAsync(500L));
    predictor.reload();

    String name = "torchbridge.predictor.";
    var own = registry.get(name + "requests").tag("predictor", "twice");
    assertThat(own.tag("outcome", "answered").timer().count()).isEqualTo(2);
    assertThat(registry.get(name + "requests").tag("outcome", "python").timer().count()).isOne();
    assertThat(registry.get(name + "batch.size").summary().totalAmount()).isEqualTo(3);
    assertThat(registry.get(name + "version").gauge().value()).isEqualTo(2);
    assertThat(registry.get(name + "workers.ready").gauge().value()).isOne();
  }

  @Test
  void anOptionOutOfRangeAndASharedSessionAreNamed() {
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    SessionTest.assertFails(invalid, () -> serve(o -> o.workers(0)), "workers got 0");
    SessionTest.assertFails(invalid, () -> serve(o -> o.timeout(Duration.ZERO)), "positive");
    try (var one = SharedService.connect()) {
      SessionTest.assertFails(
          invalid, () -> serve(o -> o.workers(2).sessions(() -> one)), "a new session each time");
    }
  }
}
