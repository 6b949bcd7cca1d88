package torchbridge.tests.plans;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Scope;
import io.torchbridge.Stats;
import io.torchbridge.Tensor;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** What a step costs once it has repeated, in round trips and in bytes. */
class SteadyStepTest extends SessionTest {
  private static final int BATCH = 3;
  private static final int WARM_UP = 5;
  private static final int STEPS = 15;

  private record Cost(long roundTrips, long medianBytes) {}

  /** The median, since a pause of the JVM lets the idle flush cut a batch anywhere. */
  private Cost steadyCost(Runnable step) {
    IntStream.range(0, WARM_UP).forEach(i -> step.run());
    long[] bytes = new long[STEPS];
    Stats first = torch.stats();
    Stats last = first;
    for (int i = 0; i < STEPS; i++) {
      step.run();
      Stats now = torch.stats();
      bytes[i] = now.bytesSent() - last.bytesSent();
      last = now;
    }
    Arrays.sort(bytes);
    return new Cost(last.roundTrips() - first.roundTrips(), bytes[STEPS / 2]);
  }

  private Cost trainingCost(Consumer<Tensor> onLoss) {
    Trainer trainer = new Trainer(torch);
    Cost cost = steadyCost(() -> trainer.step(BATCH, onLoss));
    long inlineData = torch.stats().lane().equals("grpc") ? Long.BYTES * BATCH * Trainer.LENGTH : 0;
    assertThat(cost.medianBytes() - inlineData).isBetween(1L, 256L);
    return cost;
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
    assertThat(steadyCost(() -> trainer.step(BATCH, afterStep)).roundTrips()).isZero();
  }

  @Test
  void aNumberThatChangesCostsAFewBytes() {
    Tensor x = torch.ones(4);
    int[] step = {0};
    Cost cost =
        steadyCost(
            () -> {
              try (Scope scope = torch.scope()) {
                Tensor y = x.mul(++step[0] + 0.1).add(step[0]);
                for (int i = 0; i < 200; i++) {
                  y = y.neg();
                }
                assertThat(y.get(0).item()).isEqualTo((float) (step[0] + 0.1) + step[0]);
              }
            });
    assertThat(cost.medianBytes()).isBetween(1L, 256L);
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
    assertThat(steadyCost(step).medianBytes() - inlineData).isBetween(1L, 256L);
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
    assertThat(steadyCost(step).medianBytes()).isBetween(1L, 128L);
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
    assertThat(steadyCost(step).medianBytes()).isBetween(1L, 256L);
  }

  @Test
  void aLoopThatNeverWaitsRepeatsToo() {
    Tensor sum = torch.zeros(1);
    Runnable fiftySteps =
        () -> {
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
    assertThat(steadyCost(fiftySteps).medianBytes() / 50).isLessThan(32);
    assertThat(sum.item()).isEqualTo((WARM_UP + STEPS) * 50 * 20);
  }
}
