package torchbridge.tests.support;

import io.torchbridge.Args;
import io.torchbridge.CompileOptions;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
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

  public static void assertClose(Torch torch, Tensor actual, Tensor expected) {
    torch.call("torch.testing.assert_close", Args.of(actual, expected));
    torch.sync();
  }

  /** Compares the parameters and buffers, whatever their names. */
  public static void assertSameState(Module actual, Module expected) {
    List<Tensor> own = List.copyOf(actual.stateDict().values());
    List<Tensor> others = List.copyOf(expected.stateDict().values());
    actual.torch().call("torch.testing.assert_close", Args.of(own, others));
    actual.torch().sync();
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
