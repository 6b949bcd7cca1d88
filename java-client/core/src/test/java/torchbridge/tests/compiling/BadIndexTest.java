package torchbridge.tests.compiling;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Compiling.graphs;

import io.torchbridge.CompiledStep;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Functional;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.SessionTest;

/** Inductor's own kernels would end the worker among threads, and wrap a negative row round. */
@Tag("no-lane")
@Tag("long")
@Timeout(600)
class BadIndexTest extends SessionTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aRowThatIsNotThereFailsAndChangesNoWeight(int threads) {
    torch.setNumThreads(threads);
    Embedding table = new Embedding(torch, 100, 256);
    Optimizer sgd = new SGD(table.parameters(), 1e-4);
    CompiledStep step =
        torch.compileStep(
            inputs -> {
              Tensor loss = table.forward(inputs[0]).tanh().sum();
              sgd.zeroGrad();
              loss.backward();
              sgd.step();
              return loss;
            });
    long[] rows = new long[4096];
    for (int i = 0; i < 4; i++) {
      step.run(torch.tensor(rows)).item();
    }
    assertThat(graphs(torch)).isEqualTo(1);
    float[] before = table.weight().toFloatArray();
    for (long row : new long[] {100, -1}) {
      rows[3000] = row;
      assertFails(
          ErrorCode.PYTHON, () -> step.run(torch.tensor(rows)).item(), "embedding", "out of range");
      assertThat(table.weight().toFloatArray()).isEqualTo(before);
    }
    rows[3000] = 99;
    step.run(torch.tensor(rows)).item();
    assertThat(table.weight().toFloatArray()).isNotEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"index_select", "index_add", "index_copy", "one_hot"})
  void anIndexThatPyTorchRefusesFails(String op) {
    torch.setNumThreads(1);
    Tensor table = torch.randn(3, 3);
    Function<Tensor[], Tensor> plain =
        inputs ->
            switch (op) {
              case "index_select" -> table.indexSelect(1, inputs[0]);
              case "index_add" -> table.clone().indexAdd_(0, inputs[0], table);
              case "index_copy" -> table.indexCopy(0, inputs[0], table);
              default -> Functional.oneHot(inputs[0], o -> o.numClasses(3));
            };
    CompiledStep step = torch.compileStep(plain);
    Tensor[] good = {torch.tensor(new long[] {2, 0, 1})};
    for (int i = 0; i < 4; i++) {
      assertClose(step.run(good), plain.apply(good));
    }
    assertThat(graphs(torch)).isEqualTo(1);
    for (long index : new long[] {3, -1}) {
      assertFails(
          ErrorCode.PYTHON,
          () -> step.run(torch.tensor(new long[] {2, 0, index})).sum().item(),
          op);
    }
  }
}
