package torchbridge.tests.modules;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;

class ModuleTest extends SessionTest {
  private static final class Lambda extends Module {
    private final UnaryOperator<Tensor> function;

    Lambda(Torch torch, UnaryOperator<Tensor> function) {
      super(torch);
      this.function = function;
    }

    @Override
    protected Tensor compute(Tensor x) {
      return function.apply(x);
    }
  }

  private static final class Affine extends Module {
    final Tensor weight;
    final Tensor calls;

    Affine(Torch torch) {
      super(torch);
      weight = registerParameter("weight", torch.tensor(new float[] {2}));
      calls = registerBuffer("calls", torch.zeros(1));
    }

    @Override
    protected Tensor compute(Tensor... inputs) {
      calls.add_(1);
      return inputs[0].mul(weight).add(inputs[1]);
    }
  }

  @Test
  void aMisspeltKeywordOfATransformersForwardIsNamed() {
    Module layer = torch.call("torch.nn.TransformerEncoderLayer", Args.of(4, 2, 8)).module();
    Args misspelt = Args.of(torch.ones(3, 1, 4)).kw("src_maks", torch.zeros(3, 3));
    assertFails(ErrorCode.PYTHON, () -> layer.forward(misspelt).isNull(), "'src_maks'");
  }

  @Test
  void aRememberedTrainModeEndsWithTheSession() {
    Module net = new Net(torch);
    assertThat(net.isTraining()).isTrue();
    torch.close();
    assertFails(ErrorCode.SESSION_ENDED, net::isTraining);
  }

  @Test
  void nestedSequentialsAreRepeatableInEvalModeAndRandomInTrainMode() {
    Module inner = new Sequential(torch, new Dropout(torch, 0.5), new Linear(torch, 64, 64));
    Module mixed = new Sequential(torch, new Net(torch), new Dropout(torch, 0.5));
    Module model = new Sequential(torch, inner, mixed);
    Tensor x = torch.randn(8, 64);

    assertThat(model.forward(x).toFloatArray()).isNotEqualTo(model.forward(x).toFloatArray());
    model.eval();
    assertThat(inner.isTraining()).isFalse();
    assertThat(model.forward(x).toFloatArray()).isEqualTo(model.forward(x).toFloatArray());
    model.train();
    assertThat(mixed.forward(x).toFloatArray()).isNotEqualTo(mixed.forward(x).toFloatArray());
    assertThat(model.namedParameters().keySet())
        .containsExactly(
            "0.1.weight",
            "0.1.bias",
            "1.0.hidden.weight",
            "1.0.hidden.bias",
            "1.0.out.weight",
            "1.0.out.bias");
  }

  @Test
  void aStepOfNestedJavaModulesWaitsOnlyToReadItsLoss() {
    Module deep = new Net(torch);
    for (int depth = 0; depth < 200; depth++) {
      deep = new Sequential(torch, deep);
    }
    Optimizer adam = new Adam(deep.parameters(), 1e-3);
    long before = torch.stats().roundTrips();
    for (int step = 0; step < 5; step++) {
      try (Scope scope = torch.scope()) {
        Tensor logits = deep.forward(torch.tensor(new float[32 * 64], 32, 64));
        Tensor loss = Functional.crossEntropy(logits, torch.tensor(new long[32]));
        adam.zeroGrad();
        loss.backward();
        adam.step();
        assertThat(loss.item()).isPositive();
      }
    }
    assertThat(torch.stats().roundTrips() - before).isEqualTo(5);
  }

  @Test
  void parametersAndBuffersFollowTheModuleThroughAConversion() {
    Affine affine = new Affine(torch);
    affine.to(DType.FLOAT64);
    Tensor x = torch.tensor(new double[] {3});
    affine.forward(x, x).sum().backward();

    assertThat(affine.weight.grad().toDoubleArray()).containsExactly(3);
    assertThat(affine.calls.dtype()).isEqualTo(DType.FLOAT64);
    assertThat(affine.namedBuffers().get("calls").item()).isEqualTo(1);
    assertThat(affine.stateDict().keySet()).containsExactly("weight", "calls");
  }

  @Test
  void registeringAParameterAgainTiesIt() {
    Affine first = new Affine(torch);
    Affine second = new Affine(torch);
    second.registerParameter("weight", first.weight);
    Module both = new Sequential(torch, first, second);

    assertThat(both.parameters()).hasSize(1);
    torch.noGrad(() -> first.weight.fill_(5));
    assertThat(second.weight.item()).isEqualTo(5);
  }

  @Test
  void aPythonClassRunsByNameAndNestsInAJavaModule() {
    Module scale = torch.call("models_by_name.Scale", Args.of(3.0)).module();
    Module outer = new Lambda(torch, x -> scale.forward(Args.of(x).kw("shift", 1)).tensor());
    outer.register("scale", scale);

    assertThat(outer.forward(torch.ones(1)).item()).isEqualTo(4);
    assertThat(outer.namedParameters().keySet()).containsExactly("scale.factor");
    assertThat(scale.call("describe", Args.of("x")).asString()).isEqualTo("x3.0");
  }

  @Test
  void aPythonParentCallsAJavaChildOnTheCallersThreadAndInItsMode() {
    holdNewHandles();
    List<Object> seen = new ArrayList<>();
    UnaryOperator<Tensor> triple =
        x -> {
          seen.add(Thread.currentThread());
          return x.mul(3);
        };
    Module parent = torch.call("models_by_name.Twice", Args.of(new Lambda(torch, triple))).module();
    Tensor x = torch.ones(1).requiresGrad_(true);
    long handles = settledHandles();
    System.gc();

    try (Scope scope = torch.scope()) {
      parent.forward(x).sum().backward();
      assertThat(seen).containsExactly(Thread.currentThread(), Thread.currentThread());
      assertThat(x.grad().item()).isEqualTo(9);
      assertThat(torch.noGrad(() -> parent.forward(x)).requiresGrad()).isFalse();
    }
    assertThat(liveHandles()).isEqualTo(handles);
  }

  @Test
  void aFailureUnderAPythonParentKeepsItsJavaLine() {
    Module parent = torch.call("models_by_name.Twice", Args.of(new Net(torch))).module();
    Throwable thrown =
        assertFails(ErrorCode.PYTHON, () -> parent.forward(torch.ones(1, 64)), "1x10");
    assertThat(thrown.getStackTrace()[0].toString()).contains("Net.compute");
  }

  @Test
  void pythonHooksSeeAJavaModule() {
    Module plusOne = new Lambda(torch, x -> x.add(1));
    torch.call("models_by_name.double_the_input", Args.of(plusOne));
    torch.call("models_by_name.negate_the_output", Args.of(plusOne));
    Tensor x = torch.tensor(5.0);

    assertThat(plusOne.forward(x).item()).isEqualTo(-11);
    assertThat(x.item()).isEqualTo(5);
    torch.call("models_by_name.add_an_input", Args.of(plusOne));
    assertFails(ErrorCode.UNSUPPORTED, () -> plusOne.forward(x).item(), "hook changed");
  }

  @Test
  @MayLeak
  void computeIsAScopeThatOnlyItsResultAndKeptTensorsLeave() {
    List<Tensor> made = new ArrayList<>();
    Module module =
        new Lambda(
            torch,
            x -> {
              made.addAll(List.of(x.add(1), x.add(2).keep(), x.add(3)));
              return made.get(2);
            });
    Tensor x = torch.zeros(1);

    assertThat(module.forward(x).item()).isEqualTo(3);
    assertFails(ErrorCode.RELEASED_HANDLE, made.get(0)::item, "compute");
    assertThat(made.get(1).item()).isEqualTo(2);
    new Lambda(torch, unused -> made.get(1)).forward(x).close();
    new Lambda(torch, same -> same).forward(x).close();
    assertThat(made.get(1).add(x).item()).isEqualTo(2);
  }

  @Test
  void misuseIsNamed() {
    Tensor x = torch.ones(1);
    Module net = new Net(torch);
    Module empty = new Module(torch) {};
    assertFails(ErrorCode.UNSUPPORTED, () -> empty.forward(x), "none of the compute");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> net.forward(x, x), "2 inputs");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> net.forward(Args.of(x).kw("k", 1)), "[k]");
    assertFails(ErrorCode.WRONG_TYPE, () -> new Lambda(torch, t -> null).forward(x), "null");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> net.register("self", net), "'self'");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> net.register("none", null), "'none'");
    assertFails(ErrorCode.PYTHON, () -> net.register("a.b", empty), "a.b");
    torch.call("torch.ones", Args.of(1)).module();
    assertFails(ErrorCode.WRONG_TYPE, torch::sync, "expected a module");
  }
}
