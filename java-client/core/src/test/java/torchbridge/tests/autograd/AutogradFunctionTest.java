package torchbridge.tests.autograd;

import static io.torchbridge.ErrorCode.CALLBACK;
import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.PYTHON;
import static io.torchbridge.ErrorCode.WRONG_TYPE;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.autograd.AutogradFunction;
import io.torchbridge.autograd.FunctionContext;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.exporting.ScriptModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SessionTest;

class AutogradFunctionTest extends SessionTest {
  private static final class Cube extends AutogradFunction {
    @Override
    protected Tensor forward(FunctionContext ctx, Tensor x) {
      ctx.saveForBackward(x);
      return x.pow(3);
    }

    @Override
    protected Tensor backward(FunctionContext ctx, Tensor grad) {
      return grad.mul(ctx.savedTensors().get(0).square()).mul(3);
    }
  }

  /** The identity, with any backward. */
  private static final class Rerouted extends AutogradFunction {
    private final UnaryOperator<Tensor> backward;

    Rerouted(UnaryOperator<Tensor> backward) {
      this.backward = backward;
    }

    @Override
    protected Tensor forward(FunctionContext ctx, Tensor x) {
      return x;
    }

    @Override
    protected Tensor backward(FunctionContext ctx, Tensor grad) {
      return backward.apply(grad);
    }
  }

  private Tensor leaf(double... values) {
    return torch.tensor(values).requiresGrad_(true);
  }

  @Test
  void aCubeHasTheGradientTwelveAtTwo() {
    Tensor x = leaf(2);
    Tensor y = new Cube().apply(x);
    assertThat(y.toString()).contains("8.", "CubeBackward");
    y.backward();
    assertThat(x.grad().item()).isEqualTo(12);
  }

  @Test
  void aJavaBackwardCanBeDifferentiatedAgain() {
    Tensor x = leaf(5);
    Tensor slope = torch.autograd().grad(new Cube().apply(x), x, o -> o.createGraph(true));
    assertThat(torch.autograd().grad(slope, x).item()).isEqualTo(30);
  }

  @Test
  @Tag("no-lane")
  void aModuleThatUsesOneCanBeTracedButAsInPythonNotSaved(@TempDir Path folder) {
    Module cubed =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            return new Cube().apply(x);
          }
        };
    ScriptModule traced = torch.jit().trace(cubed, torch.ones(1));
    assertThat(traced.forward(torch.ones(1).mul(2)).item()).isEqualTo(8);
    assertFails(PYTHON, () -> traced.save(folder.resolve("cubed.torchscript")), "Cube");
  }

  @Test
  void gradcheckTellsARightBackwardFromAWrongOne() {
    Tensor x = leaf(1, -2);
    torch.autograd().gradcheck(new Cube()::apply, x);
    assertFails(
        PYTHON,
        () -> torch.autograd().gradcheck(new Rerouted(grad -> grad.neg())::apply, x),
        "Jacobian mismatch");
  }

  @Test
  void whatABackwardThrowsReachesTheCallerAndTheSessionGoesOn() {
    RuntimeException thrown = new IllegalStateException("no gradient today");
    Tensor x = leaf(2);
    Tensor y =
        new Rerouted(
                grad -> {
                  throw thrown;
                })
            .apply(x);
    assertThat(assertFails(CALLBACK, y::backward, "no gradient today").getCause()).isSameAs(thrown);
    assertThat(x.grad()).isNull();
    new Cube().apply(x).backward();
    assertThat(x.grad().item()).isEqualTo(12);
  }

  @Test
  void anOpThatFailsInABackwardIsReportedAtItsOwnLine() {
    int line = new Throwable().getStackTrace()[0].getLineNumber() + 1;
    Tensor y = new Rerouted(grad -> grad.reshape(7)).apply(leaf(2));
    TorchException thrown = assertFails(PYTHON, y::backward, "reshape");
    assertThat(thrown.getStackTrace()[0].getLineNumber()).isEqualTo(line);
  }

  @Test
  void severalInputsAndOutputsUseTheWholeContext() {
    List<Object> seen = new ArrayList<>();
    AutogradFunction scaled =
        new AutogradFunction() {
          @Override
          protected Tensor[] forward(FunctionContext ctx, Tensor[] inputs) {
            Tensor sign = inputs[0].sign();
            ctx.saveForBackward(inputs[1], inputs[2]);
            ctx.markNonDifferentiable(sign);
            ctx.setMaterializeGrads(false);
            return new Tensor[] {inputs[0].mul(inputs[1]), sign};
          }

          @Override
          protected Tensor[] backward(FunctionContext ctx, Tensor[] grads) {
            List<Tensor> saved = ctx.savedTensors();
            seen.addAll(Arrays.asList(ctx.needsInputGrad(0), ctx.needsInputGrad(1)));
            seen.addAll(Arrays.asList(grads[1], saved.get(1)));
            return new Tensor[] {grads[0].mul(saved.get(0)), null, null};
          }
        };
    Tensor x = leaf(2);
    List<Tensor> outputs = scaled.applyAll(x, torch.tensor(new double[] {7}), null);
    assertThat(outputs.get(1).requiresGrad()).isFalse();
    outputs.get(0).backward();
    assertThat(x.grad().item()).isEqualTo(7);
    assertThat(seen).containsExactly(true, false, null, null);
    assertFails(WRONG_TYPE, () -> scaled.apply(x, x, null), "2 outputs", "applyAll");
  }

  @Test
  void anInputChangedInPlaceIsMarkedDirty() {
    AutogradFunction doubled =
        new AutogradFunction() {
          @Override
          protected Tensor forward(FunctionContext ctx, Tensor x) {
            ctx.markDirty(x);
            return x.mul_(2);
          }

          @Override
          protected Tensor backward(FunctionContext ctx, Tensor grad) {
            return grad.mul(2);
          }
        };
    Tensor x = leaf(3);
    Tensor changed = x.clone();
    doubled.apply(changed);
    changed.backward();
    assertThat(changed.item()).isEqualTo(6);
    assertThat(x.grad().item()).isEqualTo(2);
  }

  @Test
  void aWrongNumberOfInputsOrGradientsIsNamed() {
    Tensor x = leaf(1);
    assertFails(CALLBACK, () -> new Cube().apply(x, x), "Cube has 2 inputs");
    assertFails(INVALID_ARGUMENT, () -> new Cube().apply(), "Cube needs an input");
    AutogradFunction sum =
        new AutogradFunction() {
          @Override
          protected Tensor[] forward(FunctionContext ctx, Tensor[] inputs) {
            return new Tensor[] {inputs[0].add(inputs[1])};
          }

          @Override
          protected Tensor backward(FunctionContext ctx, Tensor grad) {
            return grad;
          }
        };
    assertFails(INVALID_ARGUMENT, () -> sum.apply(x, x).backward(), "1 gradients for 2 inputs");
  }

  @Test
  void stepsLeaveNoHandleAndBackwardStopsWaitingOnceTheGraphsAreGone() {
    Tensor x = leaf(2);
    long handles = settledHandles();
    for (int step = 0; step < 50; step++) {
      try (Scope scope = torch.scope()) {
        new Cube().apply(x).backward();
      }
    }
    assertThat(liveHandles()).isEqualTo(handles);
    long roundTrips = torch.stats().roundTrips();
    x.square().backward();
    assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips);
  }

  @Test
  @Tag("no-lane")
  void ddpAveragesWhatJavaBackwardsReturnInsideACheckpoint() throws Exception {
    double[] gradients = new double[2];
    Ranks.inWorld(
        2,
        (rank, world) -> {
          Module cubed =
              new Module(rank) {
                private final Tensor weight = registerParameter("weight", rank.ones(1));

                @Override
                protected Tensor compute(Tensor x) {
                  return rank.autograd().checkpoint(t -> new Cube().apply(t.mul(weight)), x);
                }
              };
          Module model = DistributedDataParallel.wrap(cubed, world);
          model.forward(rank.ones(1).add(world.rank())).backward();
          gradients[world.rank()] = cubed.parameters().get(0).grad().item();
        });
    assertThat(gradients).containsExactly((3 + 24) / 2.0, (3 + 24) / 2.0);
  }
}
