package torchbridge.tests.exporting;

import static io.torchbridge.Index.ALL;
import static io.torchbridge.Index.at;
import static io.torchbridge.Index.slice;
import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.SymInt;
import io.torchbridge.SymShape;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.exporting.ScriptModule;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.Warnings;

@Tag("no-lane")
class TorchScriptTest extends SessionTest {
  @TempDir private Path folder;

  private ScriptModule reloaded(ScriptModule module) {
    Path path = folder.resolve("module.torchscript");
    module.save(path);
    return torch.jit().load(path, Device.CPU);
  }

  private ScriptModule capture(String how, Module module, Args examples) {
    return reloaded(
        how.equals("trace")
            ? torch.jit().trace(module, examples)
            : torch.jit().script(module, examples));
  }

  private ScriptModule captureFixingValues(String how, Module module) {
    Args examples = Args.of(torch.ones(2));
    return reloaded(
        how.equals("trace")
            ? torch.jit().trace(module, examples, o -> o.fixValues(true))
            : torch.jit().script(module, examples, o -> o.fixValues(true)));
  }

  private float[] run(Module module, float... input) {
    return module.forward(torch.tensor(input)).toFloatArray();
  }

  @Test
  void scriptKeepsBothSidesOfABranchInSourceTextAndInAPythonModule() {
    String source =
        """
        def forward(self, x):
            if x.sum() > 0:
                return self.twice(x)
            return F.relu(x) + x - 1

        def twice(self, x: Tensor) -> Tensor:
            return torch.mul(x, math.sqrt(4.0))
        """;
    Module python = torch.call("lifecycle_models.Branching", Args.of()).module();
    for (ScriptModule script : List.of(torch.jit().script(source), torch.jit().script(python))) {
      for (Module module : List.of(script, reloaded(script))) {
        assertThat(run(module, 1, 2)).containsExactly(2, 4);
        assertThat(run(module, -1, -2)).containsExactly(-2, -3);
      }
      assertThat(script.code()).contains("else:");
    }
  }

  @Test
  void sourceTextCanUseAJavaModulesWeights() {
    Net net = new Net(torch);
    String source = "def forward(self, x):\n  return self.out(self.hidden(x).relu())";
    Module script = reloaded(torch.jit().script(source, net));
    Tensor x = torch.randn(3, 64);

    assertClose(script.forward(x), net.forward(x));
    assertThat(Snapshot.of(script.stateDict())).isEqualTo(Snapshot.of(net.stateDict()));
  }

  @Test
  void badSourceTextIsRefusedWithItsLine() {
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    assertFails(invalid, () -> torch.jit().script("def forward(self, x):\n  x +"), "line 2");
    assertFails(invalid, () -> torch.jit().script("def f(x):\n  return x"), "line 1", "self");
    assertFails(invalid, () -> torch.jit().script(""), "no `def forward");
    assertFails(
        ErrorCode.PYTHON,
        () -> torch.jit().script("def forward(self, x):\n  return os.getpid()"),
        "undefined value os");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void aJavaBranchIsFixedOnRequestWithOneWarningThatNamesItsLine(String how) {
    List<Integer> lines = new ArrayList<>();
    Module branching =
        Models.of(
            torch,
            x -> {
              lines.add(new Throwable().getStackTrace()[0].getLineNumber() + 1);
              return x.sum().item() > 0 ? x.mul(2) : x.sub(1);
            });
    List<ScriptModule> made = new ArrayList<>();
    List<String> warnings = Warnings.during(() -> made.add(captureFixingValues(how, branching)));

    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0)).contains("was read", "TorchScriptTest.java:" + lines.get(0));
    assertThat(run(made.get(0), -1, -2)).containsExactly(-2, -4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void everyFixedValueWarnsAndASizeBesideThemIsStillChecked(String how) {
    Module reading =
        Models.of(
            torch,
            x -> {
              long sum = x.toFloatArray().length + x.toLong().sum().itemLong();
              return x.add(sum + (x.sum().isNonzero() ? 1 : 0) + x.size(0));
            });
    List<ScriptModule> made = new ArrayList<>();
    assertThat(Warnings.during(() -> made.add(captureFixingValues(how, reading)))).hasSize(4);
    assertThat(run(made.get(0), 0, 0)).containsExactly(7, 7);
    assertFails(ErrorCode.PYTHON, () -> run(made.get(0), 0, 0, 0), "symSize");
  }

  @Test
  void aLoopOverTheLengthWarnsWhenTracedAndRefusesAnotherLength() {
    Module looping = new Models.Looping(torch);
    List<ScriptModule> made = new ArrayList<>();
    List<String> warnings =
        Warnings.during(() -> made.add(torch.jit().trace(looping, torch.ones(1, 3))));

    assertThat(warnings).singleElement().asString().contains("symSize", "Looping.compute(Models");
    assertThat(made.get(0).forward(torch.ones(2, 3)).toFloatArray()).containsExactly(3, 3);
    assertFails(ErrorCode.PYTHON, () -> made.get(0).forward(torch.ones(1, 5)).item(), "symSize");
  }

  @Test
  void aRecordedLoopOverAListRefusesAnotherLength() {
    Module parts = Models.of(torch, x -> x.unbind(0).stream().reduce(Tensor::add).orElseThrow());
    Module script = capture("script", parts, Args.of(torch.ones(3)));
    assertThat(run(script, 1, 2, 3)).containsExactly(6);
    assertFails(ErrorCode.PYTHON, () -> run(script, 1, 2, 3, 4, 5), "recorded with 3 items");

    Tensor x = torch.ones(1);
    Module items = Models.ofArgs(torch, args -> args.get(0).asList().get(1).tensor().neg());
    Module ofTwo = capture("script", items, Args.of(List.of(x, x)));
    assertFails(
        ErrorCode.PYTHON, () -> ofTwo.forward(Args.of(List.of(x, x, x))).isNull(), "with 2 items");
  }

  @Test
  void aRecordingTellsAResultFromTheOperandThatItWasAndChangesNoWeight() {
    Linear layer = new Linear(torch, 1, 1);
    Module module =
        Models.ofArgs(
            torch,
            args -> {
              Tensor p = args.get(0).tensor();
              List<Tensor> both = torch.broadcastTensors(p, args.get(1).tensor());
              torch.noGrad(() -> layer.weight().mul_(2));
              Tensor sum = both.get(0).sum().add(p.sum());
              return sum.maskedFill(sum.lt(0), Double.NaN);
            });
    module.register("layer", layer);
    Snapshot before = Snapshot.of(module.stateDict());
    Module script = capture("script", module, Args.of(torch.ones(2), torch.ones(2)));

    assertThat(Snapshot.of(module.stateDict())).isEqualTo(before);
    assertThat(script.forward(torch.ones(1), torch.ones(4)).item()).isEqualTo(5);
    assertThat(script.forward(torch.ones(1).neg(), torch.ones(4)).item()).isNaN();
  }

  @Test
  void aNameThatASavedFileCouldNotHoldIsRefused() {
    Tensor x = torch.ones(1);
    for (String name : List.of("a\"b", "größe", "in")) {
      Module module = Models.of(torch, Tensor::relu);
      module.register(name, new Linear(torch, 1, 1));
      String source = "def forward(self, x):\n  return x";
      assertFails(ErrorCode.INVALID_ARGUMENT, () -> torch.jit().trace(module, x), "rename", name);
      assertFails(ErrorCode.INVALID_ARGUMENT, () -> torch.jit().script(module, x), "rename");
      assertFails(ErrorCode.INVALID_ARGUMENT, () -> torch.jit().script(source, module), "rename");
    }
  }

  @Test
  void theTracersOwnWarningsReachJava() {
    Module python = torch.call("lifecycle_models.Branching", Args.of()).module();
    assertThat(Warnings.during(() -> captureFixingValues("trace", python)))
        .singleElement()
        .asString()
        .contains("Converting a tensor to a Python boolean");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void unreadSizesStayDynamic(String how) {
    Module module = Models.ofArgs(torch, args -> SizedOps.all(args.get(0).tensor()));
    List<ScriptModule> made = new ArrayList<>();
    assertThat(Warnings.during(() -> made.add(capture(how, module, Args.of(torch.randn(4, 6))))))
        .isEmpty();

    SizedOps.assertAlike(made.get(0), module, torch.randn(7, 9));
  }

  @Test
  void sizesComputeAsPythonsIntegersDoWithNoRoundTrip() {
    Tensor x = torch.zeros(7, 2);
    long before = torch.stats().roundTrips();
    SymInt rows = x.symSize(0);
    SymInt below = rows.sub(10);
    List<SymInt> sizes =
        List.of(rows.add(x.symNumel()), below.floorDiv(2), below.floorMod(x.symSize(-1)));

    assertThat(torch.stats().roundTrips()).isEqualTo(before);
    assertThat(sizes.stream().map(SymInt::asLong)).containsExactly(21L, -2L, 1L);
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> SymShape.of(rows, 1.5), "size 1 is a Double");
    SymInt gone = torch.scope(() -> List.of(x.symSize(0))).get(0);
    gone.close();
    assertFails(ErrorCode.RELEASED_HANDLE, () -> x.get(slice(0, gone)), "was released");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void severalInputsAndAStructuredResultAreKept(String how) {
    Module module =
        Models.ofArgs(
            torch,
            args -> {
              Tensor sum = args.get(0).tensor().add(args.get(1).get(1).tensor());
              Tensor scaled = sum.mul(args.get("by").tensor()).mul(args.get("factor").asLong());
              return Args.tuple(Map.of("scaled", scaled), List.of(sum, sum.topk(1).values()));
            });
    // One tensor as every example must not tie the inputs together.
    Tensor same = torch.ones(2);
    Args examples = Args.of(same, List.of(same, same)).kw("factor", 10).kw("by", same);
    Module script = capture(how, module, examples);

    Tensor[] x = {torch.tensor(new float[] {1, 2}), torch.tensor(new float[] {3, 4})};
    Value result = script.forward(Args.of(x[0], List.of(same, x[1])).kw("by", x[0]));
    assertThat(result.get(0).get("scaled").tensor().toFloatArray()).containsExactly(40, 120);
    assertThat(result.get(1).get(0).tensor().toFloatArray()).containsExactly(4, 6);
    assertThat(result.get(1).get(1).tensor().item()).isEqualTo(6);
  }

  @Test
  void aPythonModuleIsTracedWithKeywords() {
    Module python = torch.call("lifecycle_models.Masked", Args.of()).module();
    Module traced =
        capture("trace", python, Args.of(torch.ones(2)).kw("flip", true).kw("mask", torch.ones(2)));

    Args args = Args.of(torch.ones(3)).kw("mask", torch.arange(3.0));
    assertThat(traced.forward(args).get("kept").tensor().sum().item()).isEqualTo(-3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void anUploadInsideIsFreshAtEachCall(String how) {
    Module module =
        Models.of(
            torch,
            x -> {
              Tensor sum = torch.tensor(new float[] {1, 2}, 1, 2).add_(x);
              sum.set(at(ALL, 0), x.get(1));
              return sum.contiguous();
            });
    Module script = capture(how, module, Args.of(torch.ones(2)));

    assertThat(run(script, 10, 20)).containsExactly(20, 22);
    assertThat(run(script, 10, 20)).containsExactly(20, 22);
  }

  @Test
  void aScriptedJavaModuleKeepsItsModesAndItsStateAndIsNotChangedByTheRecording() {
    Module model = Models.Signal.trained(torch).train();
    Tensor x = torch.randn(4, 3, 5);
    Snapshot before = Snapshot.of(model.stateDict());
    Tensor random = torch.getRngState();
    Module script = reloaded(torch.jit().script(model, x));

    assertThat(torch.getRngState().equal(random)).isTrue();
    assertThat(Snapshot.of(model.stateDict())).isEqualTo(before);
    assertThat(Snapshot.of(script.stateDict())).isEqualTo(before);
    assertClose(script.eval().forward(x), model.eval().forward(x));
    assertThat(script.train().forward(x).equal(script.forward(x))).isFalse();
  }

  @Test
  void aRecordingKeepsNoGradAndCompilesThePythonThatJavaCalls() {
    Module branching = torch.call("lifecycle_models.Branching", Args.of()).module();
    Module module = Models.of(torch, x -> branching.forward(x).add(torch.noGrad(() -> x.mul(10))));
    Module script = capture("script", module, Args.of(torch.ones(1)));

    Tensor x = torch.tensor(new float[] {-1}).requiresGrad_(true);
    Tensor y = script.forward(x);
    y.backward();
    assertThat(y.item()).isEqualTo(-12);
    assertThat(x.grad().item()).isEqualTo(1);
  }

  @Test
  void whatARecordingWouldGetWrongIsRefused() {
    Tensor x = torch.ones(2, 2);
    Module identity = Models.of(torch, Tensor::relu);
    Module parent = torch.call("models_by_name.Twice", Args.of(identity)).module();
    Map<String, UnaryOperator<Tensor>> bodies =
        Map.of(
            "autocast",
            y -> torch.autocast(Device.CPU, DType.BFLOAT16, () -> y.matmul(y)),
            "call of eval",
            y -> identity.eval().forward(y),
            "Twice",
            y -> parent.forward(y),
            "Generator",
            y -> y.bernoulli(o -> o.generator(torch.generator())));
    bodies.forEach(
        (cause, body) ->
            assertFails(
                ErrorCode.UNSUPPORTED,
                () -> torch.jit().script(Models.of(torch, body), x),
                cause,
                "trace"));
    assertFails(ErrorCode.UNSUPPORTED, () -> torch.jit().script(parent), "Twice", "trace");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> torch.jit().script(identity), "example");
    identity.register("a\"b", new Linear(torch, 1, 1));
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> torch.jit().script(identity, x), "rename");
    Module hooked = Models.of(torch, Tensor::relu);
    hooked.registerForwardHook((inputs, output) -> null);
    assertFails(ErrorCode.UNSUPPORTED, () -> torch.jit().script(hooked, x), "hook");
    assertThat(hooked.forward(x).sum().item()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void aLoadedFileTrainsAsItsOriginalDoes(String how) {
    Net net = new Net(torch);
    Module loaded = capture(how, net, Args.of(torch.randn(2, 64)));
    Snapshot before = Snapshot.of(net.stateDict());
    Tensor x = torch.randn(8, 64);
    for (Module model : List.of(net, loaded)) {
      model.requiresGrad_(false).getSubmodule("out").requiresGrad_(true);
      Optimizer adam = new Adam(model.train().parameters(), 1e-2);
      for (int step = 0; step < 3; step++) {
        adam.zeroGrad();
        Functional.crossEntropy(model.forward(x), torch.arange(8)).backward();
        adam.step();
      }
    }

    assertThat(loaded.namedChildren()).containsOnlyKeys("hidden", "out");
    assertThat(Snapshot.of(loaded.stateDict()))
        .isEqualTo(Snapshot.of(net.stateDict()))
        .isNotEqualTo(before);
    loaded.loadStateDict(before);
    assertThat(Snapshot.of(loaded.stateDict())).isEqualTo(before);
  }

  @Test
  void aFrozenModuleHasNoParametersAndGivesTheSame() {
    Net net = new Net(torch);
    Tensor x = torch.randn(3, 64);
    ScriptModule script = torch.jit().script(net, x);
    assertFails(ErrorCode.PYTHON, () -> torch.jit().freeze(script), "eval");

    script.eval();
    Module frozen = reloaded(torch.jit().freeze(script));
    assertThat(frozen.parameters()).isEmpty();
    assertClose(frozen.forward(x), net.forward(x));
    String source = "def forward(self, x):\n  return x\ndef twice(self, x):\n  return 2 * x";
    ScriptModule methods = torch.jit().script(source);
    methods.eval();
    Module kept = torch.jit().freeze(methods, "twice");
    assertClose(kept.call("twice", Args.of(x)).tensor(), x.mul(2));
  }
}
