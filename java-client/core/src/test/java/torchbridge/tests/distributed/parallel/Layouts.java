package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DTensor;
import io.torchbridge.nn.LayerNorm;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.nn.Tanh;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A small model, whose layouts are compared with its plain self. */
final class Layouts {
  private Layouts() {}

  /** On rows of 4 positions of 8 numbers. Its two halves have the whole's names. */
  static final class Mixer extends Module {
    private final List<Module> layers = new ArrayList<>();

    Mixer(Torch torch, int from, int to) {
      super(torch);
      for (int i = from; i < to; i++) {
        torch.manualSeed(i);
        Module layer =
            new Sequential(
                torch,
                new LayerNorm(torch, 8),
                new Linear(torch, 8, 12),
                new Tanh(torch),
                new Linear(torch, 12, 8));
        layers.add(register("half" + i, layer));
      }
    }

    @Override
    protected Tensor compute(Tensor input) {
      Tensor x = input;
      for (Module layer : layers) {
        x = x.add(layer.forward(x));
      }
      return x;
    }
  }

  static Tensor batch(Torch torch, long seed, long rows, long positions) {
    torch.manualSeed(seed);
    return torch.randn(rows, positions, 8);
  }

  static void assertClose(Tensor actual, Tensor expected) {
    Tensor whole = DTensor.fullTensor(actual);
    assertThat(whole.shape()).isEqualTo(expected.shape());
    assertThat(whole.sub(expected).abs().max().item()).isLessThan(2e-5);
  }

  /** The part may lack some of the whole's parameters. */
  static void assertClose(Module part, Module whole) {
    Map<String, Tensor> expected = whole.namedParameters();
    assertThat(part.namedParameters()).isNotEmpty();
    part.namedParameters().forEach((name, one) -> assertClose(one, expected.get(name)));
  }
}
