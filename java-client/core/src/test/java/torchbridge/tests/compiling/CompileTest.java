package torchbridge.tests.compiling;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Compiling.QUICK;
import static torchbridge.tests.support.Compiling.assertClose;
import static torchbridge.tests.support.Compiling.assertSameState;
import static torchbridge.tests.support.Compiling.graphs;

import io.torchbridge.Args;
import io.torchbridge.CompiledStep;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.RemovableHandle;
import io.torchbridge.SymShape;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.LambdaLR;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import io.torchbridge.optim.StepLR;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
  void aGraphIsCompiledOnceForEachInputShape() {
    Net net = new Net(torch);
    Lambda model = new Lambda(torch, x -> net.forward(x.reshape(x.size(0), -1)));
    Module compiled = torch.compile(model, o -> o.backend("eager").fullgraph(true));
    List<Long> counts = new ArrayList<>();
    for (long batch : new long[] {4, 7, 4, 9, 7}) {
      for (int i = 0; i < 3; i++) {
        Tensor x = torch.randn(batch, 8, 8);
        assertClose(torch, compiled.forward(x), net.forward(x.flatten(1)));
      }
      counts.add(graphs(torch));
    }
    assertThat(counts).containsExactly(1L, 2L, 2L, 3L, 3L);
    assertThat(model.runs).isEqualTo(3);
  }

  @Test
  void aStepTrainsAsItsUncompiledTwinAndThenMakesNoRoundTrip() {
    List<Module> models = new ArrayList<>();
    List<Tensor> traces = new ArrayList<>();
    for (boolean compiles : new boolean[] {false, true}) {
      torch.manualSeed(0);
      Module model =
          new Sequential(torch, new BatchNorm1d(torch, 64), new Dropout(torch), new Net(torch));
      List<Tensor> parameters = model.parameters();
      Optimizer sgd = new SGD(parameters, 0.1, o -> o.momentum(0.9).fused(true));
      LRScheduler schedule = new StepLR(sgd, 3, o -> o.gamma(0.5));
      Function<Tensor[], Tensor> step =
          inputs -> {
            Tensor loss = Functional.crossEntropy(model.forward(inputs[0]), inputs[1]);
            sgd.zeroGrad();
            loss.backward();
            NnUtils.clipGradNorm_(parameters, 0.5);
            sgd.step();
            return loss;
          };
      Function<Tensor[], Tensor> run = compiles ? torch.compileStep(step, QUICK)::run : step;
      List<Tensor> trace = new ArrayList<>();
      long roundTrips = 0;
      for (int i = 0; i < 8; i++) {
        roundTrips = i == 3 ? torch.stats().roundTrips() : roundTrips;
        // The last batch is smaller.
        int batch = i == 7 ? 5 : 8;
        if (i == 7) {
          assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips);
        }
        trace.add(run.apply(new Tensor[] {torch.randn(batch, 64), torch.tensor(new long[batch])}));
        schedule.step();
      }
      trace.add(torch.rand(1).sum());
      trace.add(parameters.get(0).grad().sum());
      models.add(model);
      traces.add(torch.stack(trace));
    }
    assertThat(graphs(torch)).isPositive();
    assertClose(torch, traces.get(1), traces.get(0));
    assertSameState(models.get(1), models.get(0));
  }

  @Test
  void aStepThatSetsAGradientGivesWhatTheUncompiledStepGives() {
    List<Tensor> traces = new ArrayList<>();
    for (boolean compiles : List.of(false, true)) {
      Tensor weight = torch.ones(2).requiresGrad_(true);
      Optimizer sgd = new SGD(List.of(weight), 0.5);
      Function<Tensor[], Tensor> step =
          inputs -> {
            weight.setGrad(inputs[0].mul(2));
            sgd.step();
            return weight.detach().mul(inputs[0]);
          };
      Function<Tensor[], Tensor> run = compiles ? torch.compileStep(step, QUICK)::run : step;
      List<Tensor> trace = new ArrayList<>();
      for (int i = 1; i <= 5; i++) {
        trace.add(run.apply(new Tensor[] {torch.ones(2).mul(i)}));
        trace.add(weight.grad().clone());
      }
      assertThat(weight.toFloatArray()).containsExactly(-14, -14);
      traces.add(torch.stack(trace));
    }
    assertThat(graphs(torch)).isPositive();
    assertClose(torch, traces.get(1), traces.get(0));
  }

  @Test
  void itRecordsAgainForAnotherDtypeOrMode() {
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
    for (int i = 0; i < 3; i++) {
      assertThat(compiled.train().forward(torch.ones(1)).item()).isEqualTo(2);
      assertThat(compiled.eval().forward(torch.ones(1)).item()).isEqualTo(3);
      assertThat(compiled.forward(torch.tensor(new double[] {1})).item()).isEqualTo(13);
      modal.train();
      assertThat(torch.noGrad(() -> compiled.forward(torch.ones(1))).item()).isEqualTo(2);
    }
    assertThat(modal.runs).isEqualTo(4);
  }

  @Test
  void readingAValueFailsAtItsLine() {
    Optimizer sgd = new SGD(new Linear(torch, 1, 1).parameters(), 0.1);
    Map<String, List<Function<Tensor, Object>>> reads =
        Map.of(
            "a value cannot be read inside compiled code",
            List.of(
                x -> x.sum().item(),
                x -> x.toFloatArray(),
                x -> x.equal(x),
                x -> x.nonzero().symSize(0).add(1).asLong(),
                x -> Value.of(x).call("tolist", Args.of()).get(0).asDouble()),
            "this size depends on a tensor's values",
            List.of(x -> x.nonzero().size(0), x -> x.maskedSelect(x.gt(0)).relu().shape()),
            "the options of SGD",
            List.of(x -> sgd.learningRate()));
    reads.forEach(
        (message, functions) -> {
          for (Function<Tensor, Object> read : functions) {
            UnaryOperator<Tensor> reading = x -> read.apply(x) == null ? x : x.neg();
            Module compiled = torch.compile(new Lambda(torch, reading), QUICK);
            TorchException thrown =
                assertFails(ErrorCode.UNSUPPORTED, () -> compiled.forward(torch.ones(3)), message);
            assertThat(thrown.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().startsWith("lambda$readingAValue"));
          }
        });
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
    Module parent = torch.call("models_by_name.Twice", Args.of(net)).module();
    assertFails(ErrorCode.UNSUPPORTED, () -> torch.compile(parent, QUICK), "Twice");
    CompiledStep empty = torch.compileStep(inputs -> null, QUICK);
    assertFails(ErrorCode.CALLBACK, empty::run, "the step returned null");
    torch.call("models_by_name.set_compiler", Args.of("no-such-compiler"));
    assertFails(ErrorCode.UNSUPPORTED, () -> torch.compile(net), "needs a C++ compiler");
  }

  @Test
  @Tag("long")
  void aBuiltInModuleIsCompiledAsInPython() {
    Linear linear = new Linear(torch, 3, 2);
    Module compiled = torch.compile(linear, o -> o.backend("aot_eager"));
    Tensor x = torch.randn(4, 3);
    assertClose(torch, compiled.forward(x), linear.forward(x));
    assertThat(graphs(torch)).isEqualTo(1);
    compiled.forward(x).sum().backward();
    assertThat(linear.bias().grad().toFloatArray()).containsExactly(4, 4);
    assertThat(compiled.namedParameters()).containsOnlyKeys("_orig_mod.weight", "_orig_mod.bias");
    compiled.eval();
    assertThat(linear.isTraining()).isFalse();
  }

  @Test
  @Tag("long")
  void dynamicShapesShareOneGraphUnlessASizeWasRead() {
    Lambda symbolic =
        new Lambda(
            torch,
            x -> x.reshape(SymShape.of(x.symSize(0), -1)).mul(torch.tensor(new float[] {2})));
    Lambda reading = new Lambda(torch, x -> x.flatten(1).mul(x.size(0)));
    List<Long> counts = new ArrayList<>();
    for (Module model : List.of(symbolic, reading)) {
      Module compiled = torch.compile(model, o -> o.backend("eager").dynamic(true));
      for (long batch : new long[] {4, 4, 5, 5, 6, 6}) {
        Tensor x = torch.randn(batch, 2, 3);
        assertClose(torch, compiled.forward(x), model.forward(x));
      }
      counts.add(graphs(torch));
    }
    assertThat(counts).containsExactly(1L, 4L);
  }

  @Test
  @Tag("long")
  void pastSixteenRecordingsANewShapeRunsUncompiled() {
    Lambda model = new Lambda(torch, x -> x.sum().mul(2));
    Module compiled = torch.compile(model, QUICK);
    for (int size = 1; size <= 18; size++) {
      for (int i = 0; i < 3; i++) {
        assertThat(compiled.forward(torch.ones(size)).item()).isEqualTo(2 * size);
      }
    }
    assertThat(graphs(torch)).isEqualTo(16);
    assertThat(model.runs).isEqualTo(16 + 2 * 3);
  }

  @Test
  @Tag("long")
  void itFollowsTheOriginalsMembersAndRefusesItsHooks() {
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
            assertClose(torch, compiled.forward(x), head.forward(x));
          }
        };
    check.run();
    head.to(DType.FLOAT64).to(DType.FLOAT32);
    head.shift.add_(5);
    check.run();
    head.layer = head.register("layer", new Linear(torch, 3, 2));
    check.run();
    try (RemovableHandle hook = head.layer.registerForwardHook((inputs, output) -> null)) {
      assertFails(ErrorCode.UNSUPPORTED, () -> compiled.forward(x), "the hook on Linear");
    }
    head.registerForwardHook((inputs, output) -> Value.of(output.tensor().neg()));
    check.run();
    assertClose(torch, torch.jit().trace(compiled, x).forward(x), head.forward(x));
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
        sums.add(compiled.forward(Args.of(pair).kw("scale", scale)).get("sum").asDouble());
      }
    }
    assertThat(sums).containsExactly(10.0, 44.0, 100.0, 494.0);
    assertFails(
        ErrorCode.UNSUPPORTED, () -> compiled.forward(Args.of(torch.generator())), "Generator");
  }

  @Test
  @Tag("long")
  void aStepMayHoldModesASchedulerAScalerAndACompiledModule() {
    List<Module> models = new ArrayList<>();
    for (boolean compiles : new boolean[] {false, true}) {
      torch.manualSeed(0);
      Net net = new Net(torch);
      Module model = compiles ? torch.compile(net, QUICK) : net;
      Tensor weight = net.parameters().get(0);
      Tensor average = net.registerBuffer("average", torch.zerosLike(weight));
      Optimizer adam = new Adam(net.parameters(), 0.01);
      LRScheduler schedule = new LambdaLR(adam, step -> 1.0 / (1 + step));
      GradScaler scaler = new GradScaler(torch, Device.CPU);
      int[] hookRuns = {0};
      weight.registerHook(gradient -> gradient.mul(++hookRuns[0]));
      Function<Tensor[], Tensor> step =
          inputs -> {
            Tensor out = torch.autocast(Device.CPU, DType.BFLOAT16, () -> model.forward(inputs[0]));
            adam.zeroGrad();
            scaler.scale(out.toFloat().square().mean()).backward();
            scaler.step(adam);
            scaler.update();
            schedule.step();
            torch.noGrad(() -> average.mul_(0.5).add_(weight).add_(weight.grad()));
            return out;
          };
      Function<Tensor[], Tensor> run = compiles ? torch.compileStep(step, QUICK)::run : step;
      for (int i = 1; i <= 5; i++) {
        assertThat(run.apply(new Tensor[] {torch.randn(4, 64)}).dtype()).isEqualTo(DType.BFLOAT16);
        assertThat(hookRuns[0]).isEqualTo(i);
      }
      assertThat(average.requiresGrad()).isFalse();
      models.add(net);
    }
    assertSameState(models.get(1), models.get(0));
  }

  @Test
  @Tag("long")
  void stateIsCarriedInPlace() {
    Tensor total = torch.zeros(1);
    Lambda summing = new Lambda(torch, x -> total.add_(x.mul(2)).neg());
    Module compiled = torch.compile(summing, QUICK);
    for (int i = 1; i <= 3; i++) {
      assertThat(compiled.forward(torch.ones(1)).item()).isEqualTo(-2 * i);
    }
    assertThat(total.item()).isEqualTo(6);
    assertThat(summing.runs).isEqualTo(1);
  }

  @Test
  @Tag("long")
  void aStepMayReturnSeveralTensorsWithNoRoundTrip() {
    CompiledStep step = torch.compileStep(in -> List.of(in[0].sum(), in[0].neg(), in[0]), QUICK);
    holdNewHandles();
    assertThat(step.run(torch.ones(2)).item()).isEqualTo(2);
    Tensor x = torch.ones(2);
    step.runAll(x);
    long handles = liveHandles();
    long roundTrips = torch.stats().roundTrips();
    x.mul_(3);
    List<Tensor> results = step.runAll(x);
    assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips);
    assertThat(liveHandles()).isEqualTo(handles + 3);
    assertThat(torch.hstack(results).toFloatArray()).containsExactly(6, -3, -3, 3, 3);

    CompiledStep single = torch.compileStep(in -> in[0].sum(), QUICK);
    for (int i = 0; i < 3; i++) {
      assertThat(single.runAll(x).stream().map(Tensor::item)).containsExactly(6.0);
    }
    CompiledStep varying = torch.compileStep(in -> in[0].unbind(), QUICK);
    assertThat(varying.runAll(x)).hasSize(2);
    assertFails(ErrorCode.CALLBACK, () -> varying.runAll(torch.ones(3)), "2 at first and now 3");
    assertFails(ErrorCode.CALLBACK, torch.compileStep(in -> List.of(), QUICK)::run, "empty list");
    assertFails(ErrorCode.CALLBACK, torch.compileStep(in -> 1.5, QUICK)::run, "returned a Double");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> step.runAll(x, null), "input 1");
  }

  @Test
  @Tag("long")
  void aCompiledModuleCanBeCheckpointedButNotTheReverse() {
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
    assertClose(torch, models.get(1).parameters().get(0), models.get(0).parameters().get(0));
    Module outer =
        torch.compile(new Lambda(torch, x -> torch.autograd().checkpoint(Tensor::neg, x)), QUICK);
    assertFails(ErrorCode.UNSUPPORTED, () -> outer.forward(torch.ones(1)), "keep it outside");
  }

  @Test
  @Tag("long")
  void builtInLayersInsideFollowTheTrainMode() {
    Module model = new Sequential(torch, new Net(torch), new BatchNorm1d(torch, 10));
    Module compiled = torch.compile(model, QUICK);
    for (boolean training : new boolean[] {true, true, false, false, true}) {
      model.getSubmodule("1").train(training);
      Tensor x = torch.randn(4, 64);
      assertClose(torch, compiled.forward(x), model.forward(x));
    }
  }

  @Test
  @Tag("long")
  void aSizeThatTurnsOutToVaryFailsInsteadOfGoingStale() {
    Module compiled =
        torch.compile(
            new Lambda(torch, x -> torch.noGrad(() -> x.mul(Functional.oneHot(x).size(1)))), QUICK);
    assertThat(compiled.forward(torch.tensor(new long[] {1})).itemLong()).isEqualTo(2);
    assertFails(
        ErrorCode.UNSUPPORTED,
        () -> compiled.forward(torch.tensor(new long[] {4})).itemLong(),
        "read size as 2 while it was recorded, but now it is 5");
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
    for (int i = 0; i < 4; i++) {
      Tensor x = torch.arange(6).toFloat().sub(i);
      assertClose(torch, compiled.forward(x), model.forward(x));
    }
  }
}
