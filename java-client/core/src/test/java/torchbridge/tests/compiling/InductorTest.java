package torchbridge.tests.compiling;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.torchbridge.Args;
import io.torchbridge.CompiledStep;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.LayerNorm;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Compiling;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.SharedService;

/** A compiled step is one graph where Python's is several, and gives its losses. */
@Tag("no-lane")
@Tag("long")
@Timeout(900)
@MayLeak
class InductorTest extends SessionTest {
  private static final class Attention extends Module {
    private final Module norm;
    private final Module qkv;
    private final Module out;

    Attention(Torch torch) {
      super(torch);
      norm = register("norm", new LayerNorm(torch, 16));
      qkv = register("qkv", new Linear(torch, 16, 48));
      out = register("out", new Linear(torch, 16, 10));
    }

    @Override
    protected Tensor compute(Tensor x) {
      long batch = x.size(0);
      long length = x.size(1);
      List<Tensor> heads =
          qkv.forward(norm.forward(x)).view(batch, length, 6, 8).transpose(1, 2).chunk(3, 1);
      Tensor mixed = Functional.scaledDotProductAttention(heads.get(0), heads.get(1), heads.get(2));
      Tensor sum = x.add(mixed.transpose(1, 2).reshape(batch, length, 16));
      return out.forward(Functional.gelu(sum).mean(1));
    }
  }

  @Test
  void anMlp() {
    assertTrainsAsPython("train(mlp, 8, 64)", Net::new, 8, 64);
  }

  @Test
  void aTransformerBlockThatReadsItsSizes() {
    assertTrainsAsPython("train(Attention, 8, 5, 16)", Attention::new, 8, 5, 16);
  }

  @Test
  void aBadLabelNamesItsLineAndNoStepFollows() {
    CompiledFailureTest.assertABadLabelFailsAsUncompiled(torch, o -> {});
  }

  @Test
  void decodingWithAStaticCacheIsOneGraph() {
    Decoder expected = new Decoder(torch);
    torch.manualSeed(0);
    Decoder actual = new Decoder(torch);
    assertThat(Decoder.decode(torch.compile(actual))).isEqualTo(Decoder.decode(expected));
    assertClose(actual.keys, expected.keys);
    assertThat(Compiling.graphs(torch)).isEqualTo(1);
  }

  @Test
  void aSecondProcessFindsTheGraphOnDisk(@TempDir Path cache) {
    for (int process = 0; process < 2; process++) {
      try (Torch own = SharedService.connect()) {
        own.call("models_by_name.set_compiler_cache", Args.of(cache.toString()));
        new Trainee(own, 0, all -> new Adam(all, 0.01)).compiled(o -> {}).steps(4);
        assertThat(Compiling.graphs(own)).isEqualTo(1);
        long found = own.call("models_by_name.graphs_from_disk", Args.of()).asLong();
        assertThat(found).isEqualTo(process);
      }
    }
  }

  private void assertTrainsAsPython(String twin, Function<Torch, Module> make, long... shape) {
    String[] expected = Python.run("from compiled_twins import *\n" + twin).split(" ", -1);
    torch.manualSeed(0);
    Module model = make.apply(torch);
    Optimizer adam = new Adam(model.parameters(), 1e-2);
    CompiledStep step =
        torch.compileStep(
            inputs -> {
              Tensor loss = Functional.crossEntropy(model.forward(inputs[0]), inputs[1]);
              adam.zeroGrad();
              loss.backward();
              adam.step();
              return loss;
            });
    for (int i = 1; i <= 6; i++) {
      double loss = step.run(torch.randn(shape), torch.arange(shape[0])).item();
      assertThat(loss).isCloseTo(Double.parseDouble(expected[i]), within(1e-4));
    }
    assertThat(Compiling.graphs(torch)).isEqualTo(1).isLessThan(Long.parseLong(expected[0]));
  }
}
