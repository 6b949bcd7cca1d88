package torchbridge.tests.exporting;

import static io.torchbridge.Index.ELLIPSIS;
import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.exporting.ScriptModule;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.BatchNorm1d;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.Warnings;

/** A TorchScript module gives what its Java code would, or refuses the input. */
@Tag("no-lane")
@Timeout(120)
@SuppressWarnings("UnnecessaryStringBuilder") // Scala 2 compiles a concatenation to one.
class CapturedReadsTest extends SessionTest {
  @TempDir private Path folder;
  private List<String> warnings;

  private ScriptModule capture(String how, Module module, Tensor example) {
    List<ScriptModule> made = new ArrayList<>();
    warnings =
        Warnings.during(
            () ->
                made.add(
                    how.equals("trace")
                        ? torch.jit().trace(module, example)
                        : torch.jit().script(module, example)));
    return made.get(0);
  }

  private ScriptModule reloaded(ScriptModule module) {
    module.save(folder.resolve("module.torchscript"));
    return torch.jit().load(folder.resolve("module.torchscript"));
  }

  private static void assertRefuses(Module module, Tensor input, String... words) {
    assertFails(ErrorCode.PYTHON, () -> module.forward(input).numel(), words);
  }

  /** The example is of shape [2, 3]. */
  private void assertRestricted(
      String how, UnaryOperator<Tensor> body, Tensor taken, Tensor refused, String why) {
    Module module = Models.of(torch, body);
    Module file = reloaded(capture(how, module, torch.randn(2, 3)));
    assertClose(file.forward(taken), module.forward(taken));
    assertRefuses(file, refused, why, "symSize");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void aSizeThatDecidesTheResultIsCheckedAndNoOtherIs(String how) {
    long[] remembered = new long[1];
    List<UnaryOperator<Tensor>> bodies =
        List.of(
            x -> x.sum().div(x.size(0)),
            x -> x.reshape(x.size(0), -1).sum(1),
            x -> x.mul(1 / Math.sqrt((double) x.size(-2))),
            x -> x.add(x.symSize(0).add(1).asLong()),
            x -> x.add(x.sum(1).numel()),
            x -> x.add(torch.tensor(new float[] {x.size(0)})),
            x -> x.add(torch.call("torch.numel", Args.of(x.sum(1))).asLong()),
            x -> x.add(Value.of(x).attr("shape").get(0).asLong()),
            x -> x.sum(1).isSameSize(torch.ones(2)) ? x.neg() : x.abs(),
            x -> x.size(0) > 1000 ? x.neg() : x.abs(),
            x -> x.size(0) == 784 ? x.neg() : x.abs(),
            x -> x.add(("" + x.size(0)).length()),
            x -> x.add(Long.parseLong(new StringBuilder().append(x.size(0)).toString())),
            x -> x.add(Map.of("2", 1).getOrDefault(String.valueOf(x.size(0)), 0)),
            x -> {
              remembered[0] = x.size(0);
              return x.add(remembered[0]);
            },
            x -> {
              List<Long> sizes = new ArrayList<>();
              sizes.add(x.size(0));
              return x.add(sizes.get(0));
            },
            x -> {
              Object[] sizes = {x.size(0)};
              System.getLogger("test").log(System.Logger.Level.TRACE, "{0}", sizes);
              return x.add((Long) sizes[0]);
            },
            x -> List.of(x.neg(), x.abs()).get((int) x.size(0) % 2));
    for (UnaryOperator<Tensor> body : bodies) {
      assertRestricted(how, body, torch.randn(2, 5), torch.randn(4, 3), "must be");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void aDtypeADeviceAndANumberOfDimensionsAreCheckedToo(String how) {
    Tensor other = torch.randn(4, 5);
    Tensor wide = other.toDouble();
    Tensor deep = other.unsqueeze(0);
    assertRestricted(how, x -> torch.ones(1).to(x.dtype()), other, wide, "dtype");
    assertRestricted(how, x -> x.mul(x.elementSize()), other, wide, "dtype");
    assertRestricted(
        how, x -> x.isFloatingPoint() ? x.neg() : x.div(255), wide, other.toLong(), "floating");
    assertRestricted(
        how, x -> torch.ones(1).to(x.device()), wide, other.to(Device.of("meta")), "device");
    assertRestricted(how, x -> x.sum(x.dim() - 1), wide, deep, "dimensions");
    assertRestricted(how, x -> x.sum(x.shape().length - 1), torch.randn(2, 3), deep, "dimensions");
    assertRestricted(how, x -> x.isContiguous() ? x.neg() : x.abs(), wide, other.t(), "contig");
    assertRestricted(how, x -> x.mul(x.stride()[1]), torch.randn(4, 3), other.t(), "stride");
    assertRestricted(how, x -> x.mul(x.storageOffset()), wide, other.narrow(0, 1, 2), "offset");
    assertRestricted(how, x -> x.isSparse() ? x.neg() : x.abs(), wide, other.toSparse(), "layout");
    Tensor tracked = torch.randn(4, 5).requiresGrad_(true);
    assertRestricted(how, x -> x.requiresGrad() ? x.neg() : x.abs(), wide, tracked, "grad");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void aReadForALogLineRestrictsNothing(String how) {
    List<String> log = new ArrayList<>();
    Module logging =
        Models.of(
            torch,
            x -> {
              String sizes = x.size(0) + " " + x.numel() + " " + x.symSize(1).asLong();
              log.add(sizes + Arrays.toString(x.shape()) + x.dim() + x.dtype() + x.device() + x);
              log.add(String.format("%d rows, sum %.0f", x.size(0) * 2, x.sum().item()));
              log.add(new StringBuilder("rows: ").append(x.size(0)).append('.').toString());
              long columns = x.size(1);
              System.getLogger("test").log(System.Logger.Level.TRACE, () -> "columns " + columns);
              return x.add(1);
            });
    Module file = reloaded(capture(how, logging, torch.ones(2, 3)));

    assertThat(warnings).isEmpty();
    assertThat(log.get(0)).startsWith("2 6 3[2, 3]2");
    assertThat(log.subList(1, 3)).containsExactly("4 rows, sum 6", "rows: 2.");
    Tensor other = torch.randn(4, 5, 6).toDouble();
    assertClose(file.forward(other), other.add(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void ofTwoEqualSizesOnlyTheOneThatMattersIsCheckedAndWarnedOfAtItsLine(String how) {
    int[] line = {0};
    Module module =
        Models.of(
            torch,
            x -> {
              String unused = "a batch of " + x.size(0);
              line[0] = new Throwable().getStackTrace()[0].getLineNumber() + 1;
              return x.div(x.size(1));
            });
    ScriptModule captured = capture(how, module, torch.ones(2, 2));

    assertThat(warnings).singleElement().asString().contains("ReadsTest.java:" + line[0]);
    captured.eval();
    for (Module each : List.of(captured, torch.jit().freeze(captured))) {
      // TorchScript optimizes a module after its first calls.
      for (int call = 0; call < 3; call++) {
        assertThat(each.forward(torch.ones(6, 2)).sum().item()).isEqualTo(6);
      }
      assertRefuses(each, torch.ones(2, 4), "size(1)", "must be 2, but it is 4");
    }
  }

  @Test
  void aSizeCountedFromTheEndOfAShapeOfOnesIsChecked() {
    Module last =
        Models.of(
            torch,
            x -> {
              long[] shape = x.shape();
              return x.div(shape[Math.max(0, shape.length - 1)]);
            });
    assertRefuses(capture("trace", last, torch.ones(1, 1)), torch.ones(1, 1, 5), "dimensions");
  }

  @Test
  void sizesThatMatterOnlyTogetherAreChecked() {
    Tensor same = torch.randn(2, 3);
    UnaryOperator<Tensor> bothLarge = x -> Math.min(x.size(0), x.size(1)) > 9 ? x.neg() : x.abs();
    assertRestricted("trace", bothLarge, same, torch.randn(10, 10), "must be");
    UnaryOperator<Tensor> column =
        x -> {
          long[] shape = x.shape();
          return shape[0] > 9 && shape[1] < 2 ? x.neg() : x.abs();
        };
    assertRestricted("trace", column, same, torch.randn(10, 1), "must be");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void aSizeThatMayMakeTheCodeThrowIsChecked(String how) {
    UnaryOperator<Tensor> limited =
        x -> {
          if (x.size(1) > 100) {
            throw new IllegalArgumentException("too long");
          }
          return x.neg();
        };
    assertRestricted(how, limited, torch.randn(1, 3), torch.randn(1, 101), "must be 3");
  }

  @Test
  void aFileChecksItsInputsInPlainPython() {
    Module mean = Models.of(torch, x -> x.sum().div(x.size(0)));
    reloaded(capture("trace", mean, torch.ones(2, 3)));

    assertThat(Python.run("import plain_consumer; plain_consumer.main()", "checked", folder))
        .startsWith("5.0\n")
        .contains("must be 2, but it is 4", "symSize");
  }

  @Test
  @MayLeak
  void aScriptLeavesNoMarkOnWeightsCachesOrRandomNumbers() {
    BatchNorm1d norm = new BatchNorm1d(torch, 3);
    Tensor[] cache = {torch.tensor(new float[] {1.2345678f})};
    Module module =
        Models.of(
            torch,
            x -> {
              cache[0] = cache[0].to(x.device(), x.dtype()).keep();
              return norm.forward(x.add(torch.randn(3))).add(cache[0]).reshape(x.size(0), 3);
            });
    module.register("norm", norm);
    Tensor x = torch.randn(2, 3);
    Snapshot before = Snapshot.of(module.stateDict());
    Tensor random = torch.getRngState();
    capture("script", module, x);

    assertThat(Snapshot.of(module.stateDict())).isEqualTo(before);
    assertThat(torch.getRngState().equal(random)).isTrue();
    assertThat(cache[0].dtype()).isEqualTo(DType.FLOAT32);
    assertThat(cache[0].toFloatArray()).containsExactly(1.2345678f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void aCacheThatGrowsWithItsInputsStaysAsItWas(String how) {
    long[] cached = {8};
    Module module =
        Models.of(
            torch,
            x -> {
              cached[0] = Math.max(cached[0], x.size(0));
              return x.div(cached[0]);
            });
    Module captured = capture(how, module, torch.ones(4));

    assertThat(cached).containsExactly(8);
    assertThat(captured.forward(torch.ones(4)).sum().item()).isEqualTo(0.5);
  }

  @Test
  void aScriptedModuleWhoseJavaCodeFollowsTheModeRefusesTheOtherMode() {
    Module[] self = new Module[1];
    self[0] = Models.of(torch, x -> self[0].isTraining() ? x.neg() : x.abs());
    Module file = reloaded(capture("script", self[0], torch.ones(1)));

    assertThat(file.forward(torch.ones(1)).item()).isEqualTo(-1);
    assertRefuses(file.eval(), torch.ones(1), "training");
  }

  @Test
  void whatTheTracerItselfFixesIsChecked() {
    Tensor other = torch.randn(2, 5);
    assertRestricted("trace", x -> torch.ones(1).to(x), other, other.toDouble(), "dtype");
    assertRestricted("trace", x -> x.get(ELLIPSIS, 0), other, torch.ones(2, 3, 4), "dimensions");
    UnaryOperator<Tensor> loneSize =
        x -> torch.call("torch.roll", Args.of(x, x.symSize(0), 1)).tensor();
    assertRestricted("trace", loneSize, other, torch.randn(4, 5), "must be 2");
    Module counting = Models.of(torch, x -> x.div(x.unbind(0).size()));
    assertRefuses(reloaded(capture("trace", counting, other)), torch.ones(4, 5), "2 elements");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "script"})
  void everyReadOfAValueIsRefusedEvenIfTheCodeCatchesThat(String how) {
    List<UnaryOperator<Tensor>> bodies =
        List.of(
            x -> x.sum().item() > 0 ? x.abs() : x.neg(),
            x -> torch.tensor(x.toFloatArray()),
            x -> x.sum().isNonzero() ? x.abs() : x.neg(),
            x -> torch.equal(x, x.abs()) ? x.abs() : x.neg(),
            x -> x.add(Value.of(x.sum()).call("item", Args.of()).asDouble()),
            x -> {
              try {
                return x.add(x.sum().item());
              } catch (TorchException e) {
                return x.neg();
              }
            });
    for (UnaryOperator<Tensor> body : bodies) {
      Module module = Models.of(torch, body);
      assertFails(ErrorCode.UNSUPPORTED, () -> capture(how, module, torch.ones(2)), "fixValues");
    }
  }

  @Test
  void aPythonModuleIsHeldToTheSameRules() {
    Module branching = torch.call("lifecycle_models.Branching", Args.of()).module();
    assertFails(
        ErrorCode.UNSUPPORTED, () -> torch.jit().trace(branching, torch.ones(2)), "fixValues");

    Module sized = torch.call("lifecycle_models.ReadingSizes", Args.of()).module();
    Module file = reloaded(capture("trace", sized, torch.ones(2, 3, 4)));
    Tensor taken = torch.randn(2, 5, 4);
    assertClose(file.forward(taken), sized.forward(taken));
    for (Tensor x : List.of(torch.ones(3, 3, 4), torch.ones(2, 1, 4), torch.ones(2, 3, 9))) {
      assertRefuses(file, x, "symSize");
    }
    Args examples = Args.of(torch.ones(2, 3, 4));
    Warnings.during(
        () -> {
          Module fixed = torch.jit().trace(sized, examples, o -> o.fixValues(true));
          assertThat(fixed.forward(torch.ones(2, 1, 4)).mean().item()).isEqualTo(0.25);
          assertRefuses(fixed, torch.ones(2, 3, 9), "lifecycle_models.py:");
        });
  }
}
