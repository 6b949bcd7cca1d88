package torchbridge.tests.modules;

import static io.torchbridge.ErrorCode.CALLBACK;
import static io.torchbridge.ErrorCode.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.RemovableHandle;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.nn.TransformerEncoderLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

class HookTest extends SessionTest {
  /** Multiplies by the keyword "by", or else by 2. */
  private static final class Times extends Module {
    Times(Torch torch) {
      super(torch);
    }

    @Override
    protected Value compute(Args args) {
      return Value.of(args.get(0).tensor().mul(args.has("by") ? args.get("by").asLong() : 2));
    }
  }

  private final List<Object> seen = new ArrayList<>();

  private Tensor leaf(float... values) {
    return torch.tensor(values).requiresGrad_(true);
  }

  @Test
  void aTensorHookRunsOnTheCallersThreadAndReplacesTheGradientUntilRemoved() {
    Tensor x = leaf(1);
    RemovableHandle hook =
        x.registerHook(
            grad -> {
              seen.add(Thread.currentThread());
              return grad.mul(10);
            });
    x.mul(3).backward();
    assertThat(seen).containsExactly(Thread.currentThread());
    assertThat(torch.autograd().grad(x.mul(4), x).item()).isEqualTo(40);
    hook.remove();
    hook.remove();
    x.mul(3).backward();
    assertThat(x.grad().item()).isEqualTo(33);
    assertThat(seen).containsExactly(Thread.currentThread(), Thread.currentThread());
  }

  @Test
  void hooksThatOnlyLookChangeNothing() {
    Tensor x = leaf(1);
    x.setGrad(torch.ones(1));
    x.registerHook(
        grad -> {
          seen.add(grad.item());
          return null;
        });
    x.registerPostAccumulateGradHook(leaf -> seen.add(leaf.grad().item()));
    x.mul(3).backward();
    assertThat(seen).containsExactly(3.0, 4.0);
  }

  @Test
  void aTensorWithoutGradientsTakesNoHook() {
    torch.ones(1).registerHook(grad -> grad);
    assertFails(PYTHON, torch::sync, "require gradient");
  }

  @Test
  void aPreHookMayChangeEverythingThatAJavaModuleReceives() {
    Module times = new Times(torch);
    try (RemovableHandle hook =
        times.registerForwardPreHook(args -> Args.of(args.get(0).tensor().add(1)).kw("by", 5))) {
      assertThat(times.forward(torch.ones(1)).item()).isEqualTo(10);
    }
    torch.sync();
    long roundTrips = torch.stats().roundTrips();
    Tensor unhooked = times.forward(torch.ones(1));
    assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips);
    assertThat(unhooked.item()).isEqualTo(2);
  }

  @Test
  void aForwardHookSeesTheArgumentsAndReplacesTheResult() {
    Module times = new Times(torch);
    times.registerForwardHook(
        (args, output) -> {
          seen.addAll(List.of(args.get(0).asDouble(), args.get("by").asLong()));
          return Value.of(output.tensor().neg());
        });
    assertThat(times.forward(Args.of(torch.ones(1)).kw("by", 3)).asDouble()).isEqualTo(-3);
    assertThat(seen).containsExactly(1.0, 3L);
  }

  @Test
  @MayLeak
  void hooksOnNestedLayersRunInOrderAndKeepWhatTheyAskFor() {
    Module relu = new ReLU(torch);
    Module times = new Times(torch);
    Module model = new Sequential(torch, new Sequential(torch, relu), times);
    List<Tensor> activations = new ArrayList<>();
    for (Module layer : List.of(times, relu)) {
      layer.registerForwardHook(
          (args, output) -> {
            activations.add(output.tensor().keep());
            return null;
          });
    }
    long handles = settledHandles();
    try (Scope scope = torch.scope()) {
      model.forward(torch.tensor(new float[] {-1, 3}));
    }
    assertThat(activations.stream().map(Tensor::toFloatArray))
        .containsExactly(new float[] {0, 3}, new float[] {0, 6});
    assertThat(liveHandles()).isEqualTo(handles + 2);
  }

  @Test
  void aLayerInsideAPythonModuleCanBeHooked() {
    Module encoder = new TransformerEncoderLayer(torch, 4, 2, o -> o.dimFeedforward(6));
    encoder
        .getSubmodule("linear1")
        .registerForwardHook(
            (args, output) -> {
              seen.add(output.tensor().shape());
              return null;
            });
    encoder.forward(torch.ones(3, 4));
    assertThat(seen).containsExactly((Object) new long[] {3, 6});
    assertFails(PYTHON, () -> encoder.getSubmodule("linear3").isTraining(), "linear3");
  }

  @Test
  void backwardHooksSeeAndReplaceAModulesGradients() {
    Module times = new Times(torch);
    times.registerFullBackwardPreHook(outputs -> List.of(outputs.get(0).mul(10)));
    times.registerFullBackwardHook(
        (inputs, outputs) -> {
          seen.addAll(Arrays.asList(inputs.get(0).item(), inputs.get(1), outputs.get(0).item()));
          return Arrays.asList(inputs.get(0).add(1), null);
        });
    Tensor x = leaf(1);
    times.forward(Args.of(x, "no tensor")).tensor().backward();
    assertThat(seen).containsExactly(20.0, null, 10.0);
    assertThat(x.grad().item()).isEqualTo(21);
  }

  @Test
  void aHookComesOffAfterAFailureToo() {
    Tensor x = leaf(1);
    try (RemovableHandle hook = x.registerHook(grad -> grad.mul(10))) {
      x.reshape(7);
    }
    assertFails(PYTHON, torch::sync, "reshape");
    x.backward();
    assertThat(x.grad().item()).isEqualTo(1);
  }

  @Test
  void whatAHookThrowsReachesTheCall() {
    RuntimeException thrown = new IllegalStateException("from the hook");
    Module relu = new ReLU(torch);
    RemovableHandle hook =
        relu.registerForwardPreHook(
            args -> {
              throw thrown;
            });
    assertThat(assertFails(CALLBACK, () -> relu.forward(torch.ones(1))).getCause())
        .isSameAs(thrown);
    hook.remove();
    assertThat(relu.forward(torch.ones(1)).item()).isEqualTo(1);
  }
}
