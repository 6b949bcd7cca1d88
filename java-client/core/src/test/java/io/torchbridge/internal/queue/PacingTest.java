package io.torchbridge.internal.queue;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.internal.plans.Batcher;
import io.torchbridge.internal.transport.Lane;
import io.torchbridge.internal.transport.SharedMemory;
import io.torchbridge.v1.Batch;
import io.torchbridge.v1.Call;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.WorkerMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Where the queue is cut, on a clock that the test moves. */
@Tag("no-lane")
class PacingTest {
  private static final long LOADING_NANOS = 10_000_000;

  /** Notes how many commands each batch stands for. */
  private final class CountingLane implements Lane {
    private final Map<Integer, Integer> planSizes = new HashMap<>();

    @Override
    public void send(Batch batch) {
      if (batch.hasKeep()) {
        planSizes.put(batch.getKeep().getPlan(), batch.getCommandsCount());
      }
      sizes.add(
          batch.hasRun() ? planSizes.get(batch.getRun().getPlan()) : batch.getCommandsCount());
    }

    @Override
    public String name() {
      return "counting";
    }

    @Override
    public SharedMemory memory() {
      return null;
    }

    @Override
    public CompletableFuture<String> start(Consumer<WorkerMessage> receiver) {
      return new CompletableFuture<>();
    }

    @Override
    public void close() {}
  }

  private final List<Integer> sizes = new ArrayList<>();
  private long now;
  private final Outbox outbox = new Outbox(new Batcher(new CountingLane(), true), () -> now);
  private final StreamState stream = outbox.newStream(true);

  private void queue(String name, Wait wait) {
    now += 1000;
    outbox.add(Command.newBuilder().setCall(Call.newBuilder().setName(name)), stream, null, wait);
  }

  private void ops(int count) {
    for (int i = 0; i < count; i++) {
      queue("add", null);
    }
  }

  private void pause(Pause pause) {
    queue(pause.name(), null);
    outbox.offer(pause);
  }

  private void read() {
    readAsync();
    now += LOADING_NANOS;
    outbox.noteIdleWorker();
  }

  private void readAsync() {
    queue("item", new Wait(stream, null));
  }

  /** 22 commands. */
  private void train() {
    ops(20);
    pause(Pause.BACKWARD);
    pause(Pause.OPTIMIZER_STEP);
  }

  private List<Integer> batchesOf(Runnable step) {
    sizes.clear();
    step.run();
    return List.copyOf(sizes);
  }

  private List<Integer> steadyBatchesOf(Runnable step) {
    for (int i = 0; i < 40; i++) {
      step.run();
    }
    List<Integer> batches = batchesOf(step);
    assertThat(batchesOf(step)).isEqualTo(batches);
    return batches;
  }

  private static Runnable inOrder(Runnable... parts) {
    return () -> List.of(parts).forEach(Runnable::run);
  }

  private void load() {
    now += LOADING_NANOS;
  }

  @Test
  void aNewStepLeavesInPiecesAndTheThirdAsOne() {
    Runnable step = inOrder(this::train, this::read);
    assertThat(batchesOf(step)).containsExactly(4, 12, 5, 1, 1);
    step.run();
    assertThat(batchesOf(step)).containsExactly(23);
  }

  @Test
  void aStepThatReadsAsyncIsOneBatch() {
    assertThat(steadyBatchesOf(inOrder(this::train, this::readAsync))).containsExactly(23);
  }

  @Test
  void aStepThatReadsNothingEndsAtItsLastOptimizer() {
    assertThat(steadyBatchesOf(this::train)).containsExactly(22);
    assertThat(steadyBatchesOf(inOrder(this::train, () -> pause(Pause.OPTIMIZER_STEP))))
        .containsExactly(23);
  }

  @Test
  void aCompiledStepEndsAfterItsBody() {
    Runnable step = inOrder(this::train, () -> ops(3), () -> pause(Pause.COMPILED_STEP));
    assertThat(steadyBatchesOf(step)).containsExactly(26);
  }

  @Test
  void aLongScopeThatReadsNothingIsOneBatch() {
    assertThat(steadyBatchesOf(inOrder(() -> ops(600), () -> pause(Pause.SCOPE_END))))
        .containsExactly(601);
  }

  @Test
  void aBatchHoldsNoMoreThanAPlanDoes() {
    assertThat(steadyBatchesOf(inOrder(() -> ops(1500), this::read))).containsExactly(1024, 477);
  }

  @Test
  void theWorkerHasTheStepWhileTheProgramLoadsData() {
    assertThat(steadyBatchesOf(inOrder(this::train, this::load, this::read)))
        .containsExactly(22, 1);
  }

  @Test
  void theWorkerHasTheStartOfAForwardPassThatTheProgramInterrupts() {
    assertThat(steadyBatchesOf(inOrder(() -> ops(17), this::load, this::train, this::read)))
        .containsExactly(16, 24);
  }

  @Test
  void aShortScopesEndDoesNotHideTheLoading() {
    Runnable step =
        inOrder(this::train, this::load, () -> outbox.offer(Pause.SCOPE_END), this::read);
    assertThat(steadyBatchesOf(step)).containsExactly(22, 1);
  }

  @Test
  void oneSlowStepChangesNothingAndThreeDo() {
    Runnable quick = inOrder(this::train, this::read);
    Runnable slow = inOrder(this::train, this::load, this::read);
    steadyBatchesOf(quick);
    slow.run();
    assertThat(batchesOf(quick)).containsExactly(23);
    inOrder(slow, slow).run();
    assertThat(batchesOf(slow)).containsExactly(22, 1);
  }

  @Test
  void loadingAtEveryFourthStepStillOverlaps() {
    Runnable quick = inOrder(this::train, this::read);
    assertThat(steadyBatchesOf(inOrder(quick, quick, quick, this::train, this::load, this::read)))
        .endsWith(22, 1);
  }
}
