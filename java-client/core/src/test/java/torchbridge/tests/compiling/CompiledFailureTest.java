package torchbridge.tests.compiling;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static torchbridge.tests.support.Compiling.QUICK;
import static torchbridge.tests.support.Compiling.broken;
import static torchbridge.tests.support.Compiling.graphs;

import io.torchbridge.Args;
import io.torchbridge.CompileOptions;
import io.torchbridge.CompiledStep;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import torchbridge.tests.support.Compiling.Lambda;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.Warnings;

/** What fails in compiled code fails as it would uncompiled, and what cannot compile still runs. */
@Tag("no-lane")
@MayLeak
class CompiledFailureTest extends SessionTest {
  private Trainee trainee() {
    return new Trainee(torch, all -> new Adam(all, 0.01));
  }

  /** Also for the test of inductor, whose kernels report a bad index in their own way. */
  static void assertABadLabelFailsAsUncompiled(Torch torch, Consumer<CompileOptions> options) {
    List<String> messages = new ArrayList<>();
    List<Trainee> trainees = new ArrayList<>();
    for (boolean compiles : new boolean[] {false, true}) {
      Trainee trainee = new Trainee(torch, 0, all -> new Adam(all, 0.01));
      if (compiles) {
        trainee.compiled(options);
      }
      trainee.steps(4);
      assertThat(graphs(torch)).isEqualTo(compiles ? 1 : 0);
      Value state =
          torch.call("copy.deepcopy", Args.of(trainee.optimizer.stateDict().get("state")));
      Executable badStep =
          () -> {
            trainee.stepOn(0, 1, 2, 3, 4, 5, 6, 10);
            torch.sync();
          };
      TorchException thrown = assertFails(ErrorCode.PYTHON, badStep, "10 is out of bounds");
      assertThat(thrown.getStackTrace()[0].getLineNumber()).isEqualTo(trainee.lossLine);
      assertClose(torch, trainee.optimizer.stateDict().get("state"), state);
      messages.add(thrown.getMessage());
      Tensor batches = trainee.model.namedBuffers().get("0.num_batches_tracked");
      assertThat(batches.itemLong()).isBetween(4L, 5L);
      trainee.model.buffers().forEach(buffer -> buffer.fill_(1));
      trainee.forgetLosses();
      torch.manualSeed(1);
      trainee.steps(2);
      trainees.add(trainee);
    }
    assertThat(messages.get(1)).isEqualTo(messages.get(0));
    trainees.get(1).assertTrainedAs(trainees.get(0));
    assertThat(graphs(torch)).isEqualTo(1);
  }

  @Test
  void aGraphThatFailsInsideAModeLeavesThatMode() {
    Linear layer = new Linear(torch, 3, 3);
    CompiledStep step =
        torch.compileStep(
            inputs -> {
              Supplier<Tensor> pick = () -> layer.forward(inputs[0]).indexSelect(1, inputs[1]);
              return torch.noGrad(() -> torch.autocast(Device.CPU, DType.BFLOAT16, pick));
            },
            o -> o.backend("eager").dynamic(true));
    Tensor x = torch.ones(2, 3);
    for (int i = 0; i < 4; i++) {
      step.run(x, torch.tensor(new long[] {0, 2})).sum().item();
    }
    assertThat(graphs(torch)).isEqualTo(1);
    assertFails(
        ErrorCode.PYTHON,
        () -> step.run(x, torch.tensor(new long[] {0, 3})).sum().item(),
        "index_select");

    Tensor later = layer.forward(x);
    assertThat(later.requiresGrad()).isTrue();
    assertThat(later.dtype()).isEqualTo(DType.FLOAT32);
  }

  @Test
  @Tag("long")
  void aBadLabelNamesItsLineAndNoStepFollows() {
    assertABadLabelFailsAsUncompiled(torch, QUICK);
  }

  @Test
  void aChangeInPlaceBeforeAFailureIsAppliedAtMostOnceAndOneAfterItNever() {
    Tensor before = torch.zeros(1);
    Tensor after = torch.zeros(1);
    Tensor table = torch.arange(4);
    CompiledStep step =
        torch.compileStep(
            inputs -> {
              before.add_(1);
              Tensor found = table.indexSelect(0, inputs[0]);
              after.add_(1);
              return found;
            },
            QUICK);
    for (int i = 0; i < 4; i++) {
      assertThat(step.run(torch.tensor(new long[] {i})).itemLong()).isEqualTo(i);
    }
    assertThat(graphs(torch)).isEqualTo(1);
    assertFails(
        ErrorCode.PYTHON, () -> step.run(torch.tensor(new long[] {4})).item(), "out of range");
    assertThat(before.item()).isBetween(4.0, 5.0);
    assertThat(after.item()).isEqualTo(4);
    assertThat(step.run(torch.tensor(new long[] {2})).itemLong()).isEqualTo(2);
  }

  @Test
  @Tag("long")
  void aWrongShapeAndAJavaExceptionLeaveTheGraphUsable() {
    Net net = new Net(torch);
    Tensor count = torch.zeros(1);
    RuntimeException[] fault = {null};
    UnaryOperator<Tensor> function =
        x -> {
          count.add_(1);
          if (fault[0] != null) {
            throw fault[0];
          }
          return net.forward(x);
        };
    Module compiled = torch.compile(new Lambda(torch, function), QUICK);
    Tensor x = torch.randn(4, 64);
    for (int round = 0; round < 4; round++) {
      for (int i = 0; i < 3; i++) {
        assertClose(compiled.forward(x), net.forward(x));
      }
      TorchException thrown =
          assertFails(
              ErrorCode.PYTHON,
              () -> compiled.forward(torch.randn(4, 63)).toFloatArray(),
              "(4x63 and 64x128)");
      assertThat(thrown.getStackTrace()[0].getFileName()).isEqualTo("Net.java");
      fault[0] = new IllegalStateException("the program's own");
      assertThatThrownBy(() -> compiled.forward(x)).isSameAs(fault[0]);
      fault[0] = null;
    }
    assertThat(count.item()).isEqualTo(4 * 5);
    assertThat(graphs(torch)).isPositive();
  }

  private void assertRunsUncompiled(Consumer<CompileOptions> options, String reason) {
    Trainee expected = trainee();
    expected.steps(8);
    List<String> warnings =
        Warnings.during(
            "UserWarning",
            () -> {
              Trainee actual = trainee().compiled(options);
              actual.steps(8);
              actual.assertTrainedAs(expected);
            });
    assertThat(warnings).singleElement().asString().contains("uncompiled", reason);
  }

  @Test
  void withNoCompilerAStepRunsUncompiledWithOneWarning() {
    torch.call("models_by_name.set_compiler", Args.of("no-such-compiler"));
    assertRunsUncompiled(o -> {}, "C++ compiler");
    assertThat(graphs(torch)).isZero();
  }

  @Test
  @Tag("long")
  void aStepThatTheBackendFailsOnRunsUncompiledWithOneWarning() {
    assertRunsUncompiled(broken(torch), "this backend is broken");
  }

  @Test
  @Tag("long")
  void aModuleThatTheBackendFailsOnRunsUncompiledWithOneWarning() {
    Module scale = torch.call("models_by_name.Scale", Args.of(3.0)).module();
    List<Module> models =
        List.of(new Net(torch), new Linear(torch, 64, 2), scale, new Lambda(torch, scale::forward));
    for (Module model : models) {
      List<String> warnings =
          Warnings.during(
              "UserWarning",
              () -> {
                Module compiled = torch.compile(model, broken(torch));
                for (int i = 0; i < 5; i++) {
                  Tensor x = torch.randn(4, 64);
                  assertClose(compiled.forward(x), model.forward(x));
                }
              });
      assertThat(warnings)
          .as("the warnings of model %d", models.indexOf(model))
          .singleElement()
          .asString()
          .contains("uncompiled", "this backend is broken");
    }
  }
}
