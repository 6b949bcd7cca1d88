package torchbridge.tests.compiling;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Compiling.QUICK;
import static torchbridge.tests.support.Compiling.counting;
import static torchbridge.tests.support.Compiling.graphRuns;
import static torchbridge.tests.support.Compiling.graphs;

import io.torchbridge.Args;
import io.torchbridge.CompileOptions;
import io.torchbridge.CompiledStep;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.RemovableHandle;
import io.torchbridge.SymShape;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.autograd.AutogradFunction;
import io.torchbridge.autograd.FunctionContext;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Compiling.Lambda;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;

/** The uncompiled run is the oracle here, which other tests compare with Python's bit for bit. */
@Tag("no-lane")
class CompileTest extends SessionTest {
  @Test
  void aGraphIsCompiledOnceForEachInputShapeAndJavaRunsAtEachCall() {
    Net net = new Net(torch);
    Lambda model = new Lambda(torch, x -> net.forward(x.reshape(x.size(0), -1)));
    Module compiled = torch.compile(model, o -> o.backend("eager").fullgraph(true));
    List<Long> counts = new ArrayList<>();
    for (long batch : new long[] {4, 7, 4, 9, 7}) {
      for (int i = 0; i < 4; i++) {
        Tensor x = torch.randn(batch, 8, 8);
        torch.noGrad(() -> assertClose(compiled.forward(x), net.forward(x.flatten(1))));
      }
      counts.add(graphs(torch));
    }
    assertThat(counts).containsExactly(1L, 2L, 2L, 3L, 3L);
    assertThat(model.runs).isEqualTo(20);
  }

  @Test
  @Tag("long")
  void aBackwardPassMayComeAfterTheCall() {
    Net net = new Net(torch);
    Module compiled = torch.compile(net, counting(torch).andThen(o -> o.fullgraph(true)));
    Tensor weight = net.parameters().get(0);
    for (int i = 0; i < 6; i++) {
      Tensor x = torch.randn(4, 64).requiresGrad_(true);
      long runs = graphRuns(torch);
      Tensor loss = compiled.forward(x).square().sum();
      if (i >= 3) {
        assertThat(graphRuns(torch)).isEqualTo(runs + 1);
      }
      net.zeroGrad();
      loss.backward();
      List<Tensor> expected =
          torch.autograd().grad(net.forward(x).square().sum(), List.of(x, weight));
      assertClose(x.grad(), expected.get(0));
      assertClose(weight.grad(), expected.get(1));
    }
    assertThat(graphs(torch)).isEqualTo(1);
  }

  @Test
  @Tag("long")
  void itFollowsAnotherDtypeOrMode() {
    class Modal extends Module {
      int runs;

      Modal() {
        super(CompileTest.this.torch);
      }

      @Override
      protected Tensor compute(Tensor x) {
        runs++;
        return x.mul(isTraining() ? 2 : 3).add(x.dtype() == DType.FLOAT64 ? 10 : 0);
      }
    }
    Modal modal = new Modal();
    Module compiled = torch.compile(new Sequential(torch, modal), QUICK);
    for (int i = 0; i < 4; i++) {
      assertThat(compiled.train().forward(torch.ones(1)).item()).isEqualTo(2);
      assertThat(compiled.eval().forward(torch.ones(1)).item()).isEqualTo(3);
      assertThat(compiled.forward(torch.tensor(new double[] {1})).item()).isEqualTo(13);
      modal.train();
      assertThat(torch.noGrad(() -> compiled.forward(torch.ones(1))).item()).isEqualTo(2);
    }
    assertThat(modal.runs).isEqualTo(16);
    assertThat(graphs(torch)).isPositive();
  }

  private static final List<Function<Tensor, Object>> VALUE_READS =
      List.of(
          x -> x.sum().item(),
          x -> x.toFloatArray()[0],
          x -> x.equal(x.abs()),
          x -> Value.of(x).call("tolist", Args.of()).get(0).asDouble());

  @Test
  @Tag("long")
  void aReadSplitsTheGraphAndGivesTheValueOfThisCall() {
    Optimizer sgd = new SGD(new Linear(torch, 1, 1).parameters(), 0.1);
    List<Function<Tensor, Object>> reads = new ArrayList<>(VALUE_READS);
    reads.add(x -> x.gt(0).nonzero().symSize(0).add(1).asLong());
    reads.add(x -> x.maskedSelect(x.gt(0)).relu().size(0));
    reads.add(x -> sgd.learningRate());
    Consumer<CompileOptions> options = counting(torch);
    for (Function<Tensor, Object> read : reads) {
      List<Object> seen = new ArrayList<>();
      UnaryOperator<Tensor> reading =
          x -> {
            Tensor doubled = x.mul(2);
            seen.add(read.apply(doubled));
            return doubled.neg();
          };
      Module compiled = torch.compile(new Lambda(torch, reading), options);
      long runs = graphRuns(torch);
      for (int i = 0; i < 6; i++) {
        sgd.setLearningRate(i);
        Tensor x = torch.arange(4).toFloat().add(2 - i);
        assertClose(compiled.forward(x), x.mul(-2));
        assertThat(seen).hasSize(i + 1).last().isEqualTo(read.apply(x.mul(2)));
      }
      assertThat(graphRuns(torch) - runs).as("before and after the read").isGreaterThan(5);
    }
  }

  @Test
  void withFullgraphReadingAValueFailsAtItsLine() {
    for (Function<Tensor, Object> read : VALUE_READS) {
      UnaryOperator<Tensor> reading = x -> read.apply(x) == null ? x : x.neg();
      Module compiled =
          torch.compile(new Lambda(torch, reading), o -> o.backend("eager").fullgraph(true));
      TorchException thrown =
          assertFails(ErrorCode.UNSUPPORTED, () -> compiled.forward(torch.ones(3)), "fullgraph");
      assertThat(thrown.getStackTrace()[0].getMethodName()).startsWith("lambda$static");
    }
  }

  @Test
  void badOptionsAreRefusedAtOnce() {
    Net net = new Net(torch);
    assertFails(
        ErrorCode.INVALID_ARGUMENT,
        () -> torch.compile(net, o -> o.backend("os.getpid")),
        "'os.getpid' is no backend",
        "aot_eager");
    assertFails(
        ErrorCode.INVALID_ARGUMENT, () -> torch.compile(net, o -> o.mode("fast")), "max-autotune");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> torch.compile(null), "'module'");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> torch.compileStep(null), "'step'");
    CompiledStep empty = torch.compileStep(inputs -> null, QUICK);
    assertFails(ErrorCode.WRONG_TYPE, empty::run, "the step returned null");
  }

  @Test
  @Tag("long")
  void aBuiltInModuleIsCompiledAsInPython() {
    Linear linear = new Linear(torch, 3, 2);
    Module compiled = torch.compile(linear, o -> o.backend("aot_eager"));
    Tensor x = torch.randn(4, 3);
    assertClose(compiled.forward(x), linear.forward(x));
    assertThat(graphs(torch)).isEqualTo(1);
    compiled.forward(x).sum().backward();
    assertThat(linear.bias().grad().toFloatArray()).containsExactly(4, 4);
    assertThat(compiled.namedParameters()).containsOnlyKeys("_orig_mod.weight", "_orig_mod.bias");
    compiled.eval();
    assertThat(linear.isTraining()).isFalse();
  }

  @Test
  @Tag("long")
  void dynamicShapesShareAGraph() {
    Lambda symbolic =
        new Lambda(
            torch,
            x -> x.reshape(SymShape.of(x.symSize(0), -1)).mul(torch.tensor(new float[] {2})));
    Lambda reading = new Lambda(torch, x -> x.flatten(1).mul(x.size(0)));
    for (Module model : List.of(symbolic, reading)) {
      Module compiled = torch.compile(model, o -> o.backend("eager").dynamic(true));
      long settled = graphs(torch);
      for (long batch = 4; batch < 10; batch++) {
        for (int i = 0; i < 3; i++) {
          Tensor x = torch.randn(batch, 2, 3);
          assertClose(compiled.forward(x), model.forward(x));
        }
        if (batch == 5) {
          assertThat(graphs(torch)).isGreaterThan(settled);
          settled = graphs(torch);
        }
      }
      assertThat(graphs(torch)).isEqualTo(settled);
    }
  }

  @Test
  @Tag("long")
  void pastEightShapesTheRestShareAGraph() {
    Module compiled = torch.compile(new Lambda(torch, x -> x.sum().mul(2)), counting(torch));
    for (int size = 1; size <= 18; size++) {
      for (int i = 0; i < 4; i++) {
        long runs = graphRuns(torch);
        assertThat(compiled.forward(torch.ones(size)).item()).isEqualTo(2 * size);
        assertThat(graphRuns(torch) - runs).isBetween(i < 3 ? 0L : 1L, 1L);
      }
    }
    assertThat(graphs(torch)).isBetween(9L, 10L);
  }

  @Test
  @Tag("long")
  void aChangingIndexIsNoNewGraphAtEachCall() {
    int[] index = {0};
    UnaryOperator<Tensor> function = x -> x.select(0, index[0]).add(x.narrow(0, index[0], 2));
    Module compiled = torch.compile(new Lambda(torch, function), counting(torch));
    for (; index[0] < 20; index[0]++) {
      Tensor x = torch.randn(30);
      assertClose(compiled.forward(x), function.apply(x));
    }
    assertThat(graphs(torch)).isBetween(1L, 3L);
    assertThat(graphRuns(torch)).isGreaterThan(15);
  }

  @Test
  @Tag("long")
  void itFollowsTheOriginalsMembersAndHooks() {
    class Head extends Module {
      final Tensor shift = registerBuffer("shift", torch.ones(2));
      Module layer = register("layer", new Linear(torch, 3, 2));

      Head() {
        super(CompileTest.this.torch);
      }

      @Override
      protected Tensor compute(Tensor x) {
        return layer.forward(x).add(shift);
      }
    }
    Head head = new Head();
    Module compiled = torch.compile(head, QUICK);
    Tensor x = torch.randn(4, 3);
    Runnable check =
        () -> {
          for (int i = 0; i < 3; i++) {
            assertClose(compiled.forward(x), head.forward(x));
          }
        };
    check.run();
    head.to(DType.FLOAT64).to(DType.FLOAT32);
    head.shift.add_(5);
    check.run();
    head.layer = head.register("layer", new Linear(torch, 3, 2));
    check.run();
    try (RemovableHandle hook =
        head.layer.registerForwardHook((inputs, output) -> Value.of(output.tensor().sin()))) {
      check.run();
    }
    check.run();
    head.registerForwardHook((inputs, output) -> Value.of(output.tensor().neg()));
    check.run();
    assertClose(torch.jit().trace(compiled, x).forward(x), head.forward(x));
  }

  @Test
  @Tag("long")
  void argumentsKeepTheirStructureAndTheirPlaces() {
    Tensor outside = torch.tensor(new float[] {1});
    Module model =
        new Module(torch) {
          @Override
          protected Value compute(Args args) {
            List<Tensor> pair = args.get(0).asList().stream().map(Value::tensor).toList();
            Tensor sum = pair.get(0).mul(args.get("scale").asLong()).add(pair.get(1)).sub(outside);
            return Value.of(Map.of("sum", sum, "parts", sum.chunk(1)));
          }
        };
    Module compiled = torch.compile(model, QUICK);
    Tensor other = torch.tensor(new float[] {5});
    List<Double> sums = new ArrayList<>();
    for (int scale : new int[] {10, 100}) {
      for (List<Tensor> pair : List.of(List.of(outside, outside), List.of(other, other.neg()))) {
        Args args = Args.of(pair).kw("scale", scale);
        for (int i = 0; i < 3; i++) {
          compiled.forward(args);
        }
        sums.add(compiled.forward(args).get("sum").asDouble());
      }
    }
    assertThat(sums).containsExactly(10.0, 44.0, 100.0, 494.0);
    Args withGenerator = Args.of(List.of(other, other), torch.generator()).kw("scale", 2);
    assertThat(compiled.forward(withGenerator).get("sum").asDouble()).isEqualTo(14);
  }

  @Test
  @Tag("long")
  void stateIsCarriedInPlace() {
    Tensor total = torch.zeros(1);
    Lambda summing = new Lambda(torch, x -> total.add_(x.mul(2)).neg());
    Module compiled = torch.compile(summing, QUICK);
    for (int i = 1; i <= 5; i++) {
      assertThat(compiled.forward(torch.ones(1)).item()).isEqualTo(-2 * i);
    }
    assertThat(total.item()).isEqualTo(10);
    assertThat(graphs(torch)).isEqualTo(1);
  }

  @Test
  @Tag("long")
  void aCompiledModuleCanBeCheckpointed() {
    List<Module> models = new ArrayList<>();
    for (boolean compiles : new boolean[] {false, true}) {
      torch.manualSeed(0);
      Module block =
          new Sequential(torch, new Net(torch), new BatchNorm1d(torch, 10), new Dropout(torch));
      Module model = compiles ? torch.compile(block, o -> o.backend("aot_eager")) : block;
      Optimizer sgd = new SGD(block.parameters(), 0.1);
      for (int i = 0; i < 3; i++) {
        sgd.zeroGrad();
        torch.autograd().checkpoint(model, torch.randn(4, 64)).square().mean().backward();
        sgd.step();
      }
      models.add(block);
    }
    assertThat(graphs(torch)).isEqualTo(1);
    assertClose(models.get(1).parameters().get(0), models.get(0).parameters().get(0));
  }

  @Test
  @Tag("long")
  void builtInLayersInsideFollowTheTrainMode() {
    Module model = new Sequential(torch, new Net(torch), new BatchNorm1d(torch, 10));
    Module compiled = torch.compile(model, QUICK);
    for (boolean training : new boolean[] {true, true, true, false, false, false, true}) {
      model.getSubmodule("1").train(training);
      Tensor x = torch.randn(4, 64);
      assertClose(compiled.forward(x), model.forward(x));
    }
  }

  @Test
  @Tag("long")
  void aSizeThatTurnsOutToVaryIsReadAgain() {
    Module compiled =
        torch.compile(
            new Lambda(torch, x -> torch.noGrad(() -> x.mul(Functional.oneHot(x).size(1)))), QUICK);
    for (long id : new long[] {1, 1, 1, 1, 4, 4, 2}) {
      assertThat(compiled.forward(torch.tensor(new long[] {id})).itemLong())
          .isEqualTo(id * id + id);
    }
    assertThat(torch.ones(1).requiresGrad_(true).neg().requiresGrad()).isTrue();
  }

  @Test
  @Tag("long")
  void aShapeThatDependsOnDataIsFineWhileItIsNotRead() {
    Lambda model =
        new Lambda(
            torch,
            x -> {
              Tensor chosen = x.gt(0).nonzero().flatten();
              Tensor routed = x.indexAdd(0, chosen, x.indexSelect(0, chosen));
              return routed.reshape(routed.size(0), 1).add(chosen.sum());
            });
    Module compiled = torch.compile(model, QUICK);
    for (int i = 0; i < 6; i++) {
      Tensor x = torch.arange(6).toFloat().sub(i);
      assertClose(compiled.forward(x), model.forward(x));
    }
  }

  private static final class Reversal extends AutogradFunction {
    @Override
    protected Tensor forward(FunctionContext context, Tensor x) {
      return x.clone();
    }

    @Override
    protected Tensor backward(FunctionContext context, Tensor gradient) {
      return gradient.neg();
    }
  }

  @Test
  @Tag("long")
  void whatNoGraphCanHoldRunsBetweenTwo() {
    Module python = torch.call("models_by_name.Scale", Args.of(3.0)).module();
    Module parent =
        torch.call("models_by_name.Twice", Args.of(new Lambda(torch, Tensor::cos))).module();
    Module hooked = new Linear(torch, 2, 2);
    hooked.registerForwardHook((inputs, output) -> Value.of(output.tensor().neg()));
    List<UnaryOperator<Tensor>> splitters =
        List.of(
            x -> torch.autograd().checkpoint(Tensor::cos, x),
            x -> new Reversal().apply(x),
            x -> torch.call("copy.copy", Args.of(List.of(x))).get(0).tensor(),
            python::forward,
            parent::forward,
            hooked::forward);
    Consumer<CompileOptions> options = counting(torch);
    for (UnaryOperator<Tensor> splitter : splitters) {
      UnaryOperator<Tensor> function = x -> splitter.apply(x.sin()).tanh().sum();
      Module compiled = torch.compile(new Lambda(torch, function), options);
      long runs = 0;
      for (int i = 0; i < 5; i++) {
        runs = graphRuns(torch);
        Tensor x = torch.randn(2).requiresGrad_(true);
        Tensor result = compiled.forward(x);
        result.backward();
        assertClose(result, function.apply(x));
        assertClose(x.grad(), torch.autograd().grad(function.apply(x), x));
      }
      assertThat(graphRuns(torch) - runs)
          .as("the graphs of a call with splitter %d", splitters.indexOf(splitter))
          .isBetween(2L, 4L);
    }
  }

  @Test
  @Tag("long")
  void aPythonModuleThatCallsAJavaOneGivesTheUncompiledResult() {
    Lambda child = new Lambda(torch, Tensor::cos);
    Module compiled =
        torch.compile(torch.call("models_by_name.Twice", Args.of(child)).module(), QUICK);
    for (int i = 0; i < 4; i++) {
      Tensor x = torch.randn(2);
      assertClose(compiled.forward(x), x.cos().cos());
    }
    assertThat(child.runs).isEqualTo(8);
  }
}
