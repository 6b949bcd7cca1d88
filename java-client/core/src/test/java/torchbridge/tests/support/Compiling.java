package torchbridge.tests.support;

import static io.torchbridge.junit.TorchAssertions.assertClose;

import io.torchbridge.Args;
import io.torchbridge.CompileOptions;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What the tests of compiled code share. */
public final class Compiling {
  /** It captures graphs as any backend does, and generates no code. */
  public static final Consumer<CompileOptions> QUICK = o -> o.backend("eager");

  private Compiling() {}

  /** By PyTorch's own counter. */
  public static long graphs(Torch torch) {
    return torch.call("models_by_name.compiled_graphs", Args.of()).asLong();
  }

  /** As {@link #QUICK}, and {@link #graphRuns} counts its graphs' runs. */
  public static Consumer<CompileOptions> counting(Torch torch) {
    return testBackend(torch, "counting");
  }

  /** It fails on every graph. */
  public static Consumer<CompileOptions> broken(Torch torch) {
    return testBackend(torch, "broken");
  }

  private static Consumer<CompileOptions> testBackend(Torch torch, String name) {
    torch.call("models_by_name.add_backends", Args.of()).close();
    return o -> o.backend(name);
  }

  public static long graphRuns(Torch torch) {
    return torch.call("models_by_name.graph_runs", Args.of()).asLong();
  }

  /** A worker with no guard, as {@code Torch.start()} gives, that can import the tests' Python. */
  public static Torch startPrivate() {
    Torch torch = Torch.start();
    String folder = Path.of("src/test/python").toAbsolutePath().toString();
    torch.call("site.addsitedir", Args.of(folder)).close();
    return torch;
  }

  /** Compares the parameters and buffers, whatever their names. */
  public static void assertSameState(Module actual, Module expected) {
    List<Tensor> own = List.copyOf(actual.stateDict().values());
    List<Tensor> others = List.copyOf(expected.stateDict().values());
    assertClose(own, others);
  }

  /** A module of one function, which counts its runs. */
  public static final class Lambda extends Module {
    private final UnaryOperator<Tensor> function;
    public int runs;

    public Lambda(Torch torch, UnaryOperator<Tensor> function) {
      super(torch);
      this.function = function;
    }

    @Override
    protected Tensor compute(Tensor x) {
      runs++;
      return function.apply(x);
    }
  }
}
