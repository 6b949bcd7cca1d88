package torchbridge.tests.modules;

import static io.torchbridge.ErrorCode.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.GRU;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

class SummaryTest extends SessionTest {
  private static final class Tagger extends Module {
    final BatchNorm1d norm = new BatchNorm1d(torch(), 40);
    final Module body =
        register("body", new Sequential(torch(), new Linear(torch(), 30, 40), norm));
    final GRU gru = register("gru", new GRU(torch(), 40, 2));
    final Linear spare = register("spare", new Linear(torch(), 1, 1));
    boolean wasTraining;

    Tagger(Torch torch) {
      super(torch);
    }

    @Override
    protected Tensor compute(Tensor x) {
      wasTraining = isTraining();
      return gru.forward(body.forward(x)).output();
    }
  }

  @Test
  void itListsLayersShapesAndCountsAndChangesNothing() {
    Tagger net = new Tagger(torch);
    net.spare.requiresGrad_(false).eval();
    net.forward(torch.randn(5, 30));
    Snapshot before = Snapshot.of(net.stateDict());

    assertThat(net.summary(torch.randn(5, 30)))
        .isEqualTo(
            """
            Layer     Type         Output          Parameters
            (whole)   Tagger       [5, 2]               1,586
            body      Sequential   [5, 40]              1,320
              body.0  Linear       [5, 40]              1,240
              body.1  BatchNorm1d  [5, 40]                 80
            gru       GRU          [5, 2], [1, 2]         264
            spare     Linear       -                        2
            1,586 parameters: 1,584 trainable, 2 frozen\
            """);

    assertThat(net.wasTraining).isFalse();
    assertThat(Snapshot.of(net.stateDict())).isEqualTo(before);
    assertThat(net.isTraining() && net.norm.isTraining() && !net.spare.isTraining()).isTrue();
  }

  @Test
  void anExampleThatDoesNotFitLeavesTheModelTraining() {
    Tagger net = new Tagger(torch);
    assertFails(PYTHON, () -> net.summary(torch.randn(5, 31)), "5x31");
    assertThat(net.norm.isTraining()).isTrue();
    assertThat(net.forward(torch.randn(5, 30)).requiresGrad()).isTrue();
  }
}
