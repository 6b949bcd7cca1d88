package torchbridge.tests.plans;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.internal.queue.Outbox;
import io.torchbridge.internal.session.Session;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** What a step costs once it has repeated, in round trips, batches and bytes. */
class SteadyStepTest extends SessionTest {
  private static final int BATCH = 3;
  private static final int WARM_UP = 5;
  private static final int STEPS = 15;
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private record Cost(long roundTrips, long medianBytes, long medianBatches) {}

  /** On a busy machine PyTorch's threads would spin on the program's core. */
  @BeforeEach
  void useOneThread() {
    torch.setNumThreads(1);
  }

  /** Medians, since a loop that never waits is made to now and then. */
  private Cost cost(Runnable step) {
    Outbox outbox = Session.of(torch).outbox;
    IntStream.range(0, WARM_UP).forEach(i -> step.run());
    long roundTrips = Session.of(torch).roundTrips.get();
    long[] batches = new long[STEPS];
    long[] bytes = new long[STEPS];
    for (int i = 0; i < STEPS; i++) {
      bytes[i] -= outbox.bytesSent();
      batches[i] -= outbox.batchesSent();
      step.run();
      bytes[i] += outbox.bytesSent();
      batches[i] += outbox.batchesSent();
    }
    Arrays.sort(bytes);
    Arrays.sort(batches);
    return new Cost(
        Session.of(torch).roundTrips.get() - roundTrips, bytes[STEPS / 2], batches[STEPS / 2]);
  }

  /** It tries again, since the queue is cut wherever a busy machine holds the program up. */
  private Cost steadyCost(Runnable step, Predicate<Cost> isSteady) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    Cost cost;
    do {
      cost = cost(step);
    } while (!isSteady.test(cost) && System.nanoTime() - deadline < 0);
    assertThat(cost).matches(isSteady);
    return cost;
  }

  private void assertBytes(Runnable step, long data, long most) {
    steadyCost(step, cost -> cost.medianBytes() > data && cost.medianBytes() <= data + most);
  }

  /** Each step is one batch, and too short to be anything but a plan's run. */
  private Cost oneRunCost(Runnable step, long uploadedBytes) {
    return steadyCost(
        step, cost -> cost.medianBatches() == 1 && cost.medianBytes() <= uploadedBytes + 256);
  }

  private Cost trainingCost(Consumer<Tensor> onLoss) {
    Trainer trainer = new Trainer(torch);
    return oneRunCost(() -> trainer.step(BATCH, onLoss), Long.BYTES * BATCH * Trainer.LENGTH);
  }

  @Test
  void aTransformerThatReadsItsSizesMakesNoRoundTrip() {
    assertThat(trainingCost(loss -> {}).roundTrips()).isZero();
  }

  @Test
  void readingTheLossMakesOne() {
    assertThat(trainingCost(Tensor::item).roundTrips()).isEqualTo(STEPS);
  }

  @Test
  void readingTheLossAsyncMakesNone() {
    List<CompletableFuture<Double>> losses = new ArrayList<>();
    assertThat(trainingCost(loss -> losses.add(loss.itemAsync())).roundTrips()).isZero();
    assertThat(losses).allMatch(loss -> loss.join() > 0);
  }

  @Test
  void aDecodedTokenIsOneRun() {
    Module model = new Attention(torch);
    long[] ids = new long[Trainer.LENGTH];
    Runnable step =
        () -> {
          try (Scope scope = torch.scope()) {
            ids[0] = model.forward(torch.tensor(ids, 1, ids.length)).get(-1).argmax().itemLong();
          }
        };
    try (Mode mode = torch.noGrad()) {
      assertThat(oneRunCost(step, Long.BYTES * Trainer.LENGTH).roundTrips()).isEqualTo(STEPS);
    }
  }

  @Test
  void aLookAtTheLayersClippingAndASetLearningRateMakeNone() {
    Trainer trainer = new Trainer(torch);
    List<Tensor> parameters = trainer.model.parameters();
    assertThat(trainer.model.modules()).hasSizeGreaterThan(6);
    assertThat(trainer.model.attr("training").asBoolean()).isTrue();
    double[] rate = {0.01};
    Consumer<Tensor> afterStep =
        loss -> {
          NnUtils.clipGradNorm_(parameters, 1);
          trainer.adam.setLearningRate(rate[0] *= 0.9);
          trainer.model.train();
        };
    assertThat(cost(() -> trainer.step(BATCH, afterStep)).roundTrips()).isZero();
  }

  @Test
  void aNumberThatChangesCostsAFewBytes() {
    Tensor x = torch.ones(4);
    int[] step = {0};
    Runnable run =
        () -> {
          try (Scope scope = torch.scope()) {
            Tensor y = x.mul(++step[0] + 0.1).add(step[0]);
            for (int i = 0; i < 200; i++) {
              y = y.neg();
            }
            assertThat(y.get(0).item()).isEqualTo((float) (step[0] + 0.1) + step[0]);
          }
        };
    oneRunCost(run, 0);
  }

  @Test
  void aBatchThatBecomesItsTensorsStorageCostsAFewBytesToo() {
    float[] pixels = new float[4 << 16];
    Linear layer = new Linear(torch, 1 << 16, 2);
    Optimizer sgd = new SGD(layer.parameters(), 0.1);
    Runnable step =
        () -> {
          try (Scope scope = torch.scope()) {
            Tensor logits = layer.forward(torch.tensor(pixels, 4, 1 << 16).div(255));
            Tensor loss = Functional.crossEntropy(logits, torch.tensor(new long[4]));
            sgd.zeroGrad();
            loss.backward();
            sgd.step();
            assertThat(loss.item()).isPositive();
          }
        };
    long data = Float.BYTES * (long) pixels.length + Long.BYTES * 4L;
    long inlineData = torch.stats().lane().equals("grpc") ? data : 0;
    assertBytes(step, inlineData, 256);
  }

  @Test
  void aKindWithNoPlacesJoinsThePlanWhenItsOperandsStay() {
    Tensor weight = torch.ones(2).requiresGrad_(true);
    Tensor start = torch.ones(2);
    Runnable step =
        () -> {
          for (int i = 0; i < 40; i++) {
            weight.setGrad(start);
          }
          torch.sync();
        };
    assertBytes(step, 0, 128);
    assertThat(weight.grad().toFloatArray()).containsExactly(1, 1);
  }

  @Test
  void aKindWithNoPlacesThatComesTwiceOnANewTensorLeavesTheRestToRepeat() {
    Tensor start = torch.ones(2);
    Runnable step =
        () -> {
          try (Scope scope = torch.scope()) {
            Tensor y = start;
            for (int i = 0; i < 200; i++) {
              y = y.neg();
              // Past a step's first batches, which are too small to show it.
              if (i == 60) {
                y.setGrad(start);
                y.setGrad(start);
              }
            }
            assertThat(y.sum().item()).isEqualTo(2);
          }
        };
    assertBytes(step, 0, 256);
  }

  @Test
  void aLoopThatNeverWaitsRepeatsToo() {
    Tensor sum = torch.zeros(1);
    int[] steps = {0};
    Runnable fiftySteps =
        () -> {
          steps[0] += 50;
          for (int step = 0; step < 50; step++) {
            try (Scope scope = torch.scope()) {
              Tensor y = sum.mul(0);
              for (int i = 0; i < 20; i++) {
                y = y.add(1);
              }
              sum.add_(y);
            }
          }
        };
    assertBytes(fiftySteps, 0, 50 * 31);
    assertThat(sum.item()).isEqualTo(steps[0] * 20);
  }
}
