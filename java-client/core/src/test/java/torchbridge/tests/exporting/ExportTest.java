package torchbridge.tests.exporting;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.exporting.Dim;
import io.torchbridge.exporting.ExportedProgram;
import io.torchbridge.exporting.Exporter;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.SGD;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SharedService;
import torchbridge.tests.support.Warnings;

/** One session serves every test, since a worker's first export takes seconds. */
@Tag("no-lane")
class ExportTest {
  private static Torch torch;
  @TempDir private Path folder;

  @BeforeAll
  static void openSession() {
    torch = SharedService.connect();
  }

  @AfterAll
  static void closeSession() {
    torch.close();
  }

  private static ExportedProgram export(Module module, Tensor x, Consumer<Exporter.Options> sizes) {
    return torch.exporter().exportProgram(module, Args.of(x), sizes);
  }

  @Test
  void aLoopOverADynamicLengthIsRefusedAndAFixedOneRefusesOtherLengths() {
    Module looping = new Models.Looping(torch);
    Tensor x = torch.ones(2, 3);
    List<String> warnings =
        Warnings.during(
            () ->
                assertFails(
                    ErrorCode.PYTHON,
                    () -> export(looping, x, o -> o.dynamic(x, 1)),
                    "specialized"));
    assertThat(warnings).singleElement().asString().contains("Looping.compute(Models.java:");

    Module fixed = export(looping, x, o -> o.dynamic(x, 0)).module();
    assertThat(fixed.forward(torch.ones(4, 3)).toFloatArray()).containsExactly(3, 3, 3, 3);
    assertFails(ErrorCode.PYTHON, () -> fixed.forward(torch.ones(2, 5)).sum().item(), "3");
  }

  @Test
  void aLoggedSizeStaysDynamicAndWhatTheOpsDependOnIsChecked() {
    List<String> log = new ArrayList<>();
    Module module =
        Models.of(
            torch,
            x -> {
              log.add(x.size(0) + " rows");
              return x.sum(x.dim() - 1).add(torch.ones(1).to(x.dtype()));
            });
    Tensor x = torch.ones(2, 3);
    Path path = folder.resolve("reading.pt2");
    Warnings.during(() -> export(module, x, o -> o.dynamic(x, 0)).save(path));
    Module file = torch.exporter().load(path).module();

    assertThat(log).containsExactly("2 rows");
    Tensor other = torch.randn(5, 3);
    assertClose(file.forward(other), module.forward(other));
    assertFails(ErrorCode.PYTHON, () -> file.forward(other.toDouble()).numel(), "dtype mismatch");
    assertFails(ErrorCode.PYTHON, () -> file.forward(torch.ones(2, 3, 4)).numel(), "dimensions");
    Module branching = Models.of(torch, y -> y.size(0) == 784 ? y.neg() : y.abs());
    assertFails(ErrorCode.PYTHON, () -> export(branching, x, o -> o.dynamic(x, 0)), "specialized");
  }

  @Test
  void aFixedSizeThatStaysInTheWorkerNeedsNoWarningButItsNumberOfDimensions() {
    Module mean = Models.of(torch, x -> x.sum(-1).div(x.symSize(-1)));
    Tensor x = torch.ones(2, 3);
    List<Module> made = new ArrayList<>();
    assertThat(Warnings.during(() -> made.add(export(mean, x, o -> o.dynamic(x, 0)).module())))
        .isEmpty();

    assertThat(made.get(0).forward(torch.ones(1, 3)).item()).isEqualTo(1);
    assertFails(
        ErrorCode.PYTHON, () -> made.get(0).forward(torch.ones(2, 3, 4)).dim(), "dimensions");
  }

  @Test
  void aBranchOnWhatAProgramCannotCheckIsRefused() {
    Module module = Models.of(torch, x -> x.isContiguous() ? x.neg() : x.abs());
    Warnings.during(
        () ->
            assertFails(
                ErrorCode.UNSUPPORTED,
                () -> torch.exporter().exportProgram(module, torch.ones(2)),
                "is_contiguous"));
  }

  @Test
  void readingAValueIsRefusedAtItsLine() {
    Module branching = Models.of(torch, x -> x.sum().item() > 0 ? x : x.neg());
    Module copying = Models.of(torch, x -> torch.tensor(x.toFloatArray()));
    for (Module module : List.of(branching, copying)) {
      TorchException refusal =
          assertFails(
              ErrorCode.UNSUPPORTED,
              () -> torch.exporter().exportProgram(module, torch.ones(2)),
              "no value to read");
      assertThat(refusal.getStackTrace()[0].getMethodName()).startsWith("lambda$readingAValue");
      assertThat(module.forward(torch.ones(2)).sum().item()).isEqualTo(2);
    }
  }

  @Test
  void unreadSizesStayDynamic() {
    Module module = Models.ofArgs(torch, args -> SizedOps.all(args.get(0).tensor()));
    Tensor x = torch.randn(6, 8);
    Module exported = export(module, x, o -> o.dynamic(x, 0, -1)).module();

    SizedOps.assertAlike(exported, module, torch.randn(7, 9));
  }

  @Test
  void keywordsAndAStructuredResultAreKeptInTheFile() {
    Module module =
        Models.ofArgs(
            torch,
            args -> {
              Tensor sum = torch.tensor(new float[] {1}).add_(args.get(0).tensor().sum());
              Tensor rest = args.get(0).tensor().sub(args.get("other").tensor());
              return Map.of("pair", Args.tuple(sum, rest.mul(args.get("factor").asLong())));
            });
    Tensor same = torch.ones(2);
    Path path = folder.resolve("module.pt2");
    Dim batch = Dim.named("batch").max(4);
    Args examples = Args.of(same).kw("other", same).kw("factor", 10);
    torch.exporter().exportProgram(module, examples, o -> o.dynamic(same, 0, batch)).save(path);

    ExportedProgram loaded = torch.exporter().load(path);
    Module run = loaded.module();
    for (int call = 0; call < 2; call++) {
      Value result =
          run.forward(Args.of(torch.arange(3.0)).kw("other", torch.ones(3)).kw("factor", 10));
      assertThat(result.get("pair").get(0).tensor().item()).isEqualTo(4);
      assertThat(result.get("pair").get(1).tensor().toFloatArray()).containsExactly(-10, 0, 10);
    }
    Args tooLong = Args.of(torch.ones(5)).kw("other", torch.ones(5)).kw("factor", 10);
    assertFails(ErrorCode.PYTHON, () -> run.forward(tooLong).asMap(), "4");
    assertThat(loaded.code()).contains("aten.sub");
    assertFails(ErrorCode.FILE, () -> torch.load(path), "module.pt2", "torch.exporter().load");
    assertFails(ErrorCode.FILE, () -> torch.exporter().loadCompiled(path), "exporter().load");
  }

  @Test
  void aLoadedProgramTrainsAndLetsItsParentChangeMode() {
    Net net = new Net(torch);
    Tensor x = torch.randn(2, 64);
    Path path = folder.resolve("net.pt2");
    export(net, x, o -> o.dynamic(x, 0)).save(path);
    Module loaded = torch.exporter().load(path).module();
    Tensor one = torch.randn(1, 64);
    for (Module model : List.of(net, loaded)) {
      model.forward(one).sum().backward();
      new SGD(model.parameters(), 0.1).step();
    }

    assertThat(loaded.stateDict().keySet()).isEqualTo(net.stateDict().keySet());
    assertClose(new Sequential(torch, loaded).eval().forward(x), net.forward(x));
  }

  @Test
  void badDynamicDimensionsAreRefusedByName() {
    Net net = new Net(torch);
    Tensor one = torch.randn(1, 64);
    Tensor x = torch.randn(2, 64);
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    Dim batch = Dim.named("batch");

    assertFails(invalid, () -> export(net, one, o -> o.dynamic(one, 0)), "2 or more");
    assertFails(invalid, () -> export(net, x, o -> o.dynamic(one, 0)), "none of the examples");
    assertFails(invalid, () -> export(net, x, o -> o.dynamic(x, 2)), "no dimension 2");
    assertFails(invalid, () -> export(net, x, o -> o.dynamic(x, 0, Dim.named("a b"))), "'a b'");
    assertFails(
        invalid,
        () -> export(net, x, o -> o.dynamic(x, 0, batch).dynamic(x, 1, batch.max(99))),
        "two different ranges");
    assertFails(invalid, () -> batch.min(5).max(4), "min 5 and the max 4");
    assertFails(
        ErrorCode.UNSUPPORTED,
        () -> torch.exporter().exportProgram(torch.jit().trace(net, x), x),
        "TorchScript");
  }

  @Test
  void textThatWouldBecomePythonSourceIsRefused() {
    Tensor x = torch.ones(2);
    Module module = Models.ofArgs(torch, args -> args.get(0).tensor().neg());
    for (Object example : List.of("it's", List.of("a\\n"), Map.of("k", Map.of("say \"hi\"", x)))) {
      assertFails(
          ErrorCode.INVALID_ARGUMENT,
          () -> torch.exporter().exportProgram(module, Args.of(x, example)),
          "quotes");
    }
    Args plain = Args.of(x, "mean", Map.of("a key", x));
    Module exported = torch.exporter().exportProgram(module, plain).module();
    assertThat(exported.forward(plain).tensor().sum().item()).isEqualTo(-2);
  }

  @Test
  void aTensorThatWasCachedDuringAnExportSaysWhyItHasNoData() {
    Tensor[] cache = new Tensor[1];
    Module caching =
        Models.of(
            torch,
            x -> {
              if (cache[0] == null) {
                cache[0] = torch.arange(2).keep();
              }
              return x.add(cache[0]);
            });
    torch.exporter().exportProgram(caching, torch.ones(2));

    assertFails(
        ErrorCode.UNSUPPORTED, () -> caching.forward(torch.ones(2)).numel(), "run forward once");
  }

  @Test
  void aMissingExtraIsNamedWithItsInstallCommand() {
    ExportedProgram program = torch.exporter().exportProgram(new Net(torch), torch.randn(2, 64));
    torch.call("lifecycle_models.uninstall", Args.of("onnx"));
    torch.call("lifecycle_models.uninstall", Args.of("safetensors"));
    Path path = folder.resolve("net");

    assertFails(ErrorCode.UNSUPPORTED, () -> program.saveOnnx(path), "pip install '.[onnx]'");
    assertFails(
        ErrorCode.UNSUPPORTED,
        () -> torch.safetensors().save(Map.of(), path),
        "pip install '.[safetensors]'");
    assertThat(folder).isEmptyDirectory();
  }
}
