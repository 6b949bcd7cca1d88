package torchbridge.tests.exporting;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.exporting.Dim;
import io.torchbridge.exporting.ExportedProgram;
import io.torchbridge.exporting.ScriptModule;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.StepLR;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SessionTest;

/** Our files in a Python that has no torchbridge, and its files here. */
@Tag("no-lane")
class PlainPythonTest extends SessionTest {
  @TempDir private Path folder;

  private String python(String task) {
    return Python.run("import plain_consumer; plain_consumer.main()", task, folder);
  }

  /** The examples have a batch of 2 and a length of 6. */
  private void saveCases(Module model) {
    List<List<Tensor>> cases =
        List.of(torch.randn(1, 3, 9), torch.randn(5, 3, 4)).stream()
            .map(x -> List.of(x, model.forward(x).detach()))
            .toList();
    torch.save(cases, folder.resolve("cases.pt"));
  }

  private ExportedProgram export(Module model) {
    Tensor x = torch.randn(2, 3, 6);
    Dim length = Dim.named("length").max(Models.MAX_LENGTH);
    return torch
        .exporter()
        .exportProgram(
            model, Args.of(x), o -> o.dynamic(x, 0, Dim.named("batch")).dynamic(x, 2, length));
  }

  @Test
  @Timeout(300)
  void everyFormatGivesTheJvmsOutputsAtOtherSizes() throws IOException {
    Module model = Models.Signal.trained(torch);
    saveCases(model);
    Tensor x = torch.randn(2, 3, 6);
    torch.save(model.stateDict(), folder.resolve("state.pt"));
    torch.safetensors().save(model.stateDict(), folder.resolve("state.safetensors"));
    torch.jit().trace(model, x).save(folder.resolve("traced.torchscript"));
    ScriptModule script = torch.jit().script(model, x);
    script.save(folder.resolve("scripted.torchscript"));
    torch.jit().freeze(script).save(folder.resolve("frozen.torchscript"));
    ExportedProgram program = export(model);
    program.save(folder.resolve("program.pt2"));
    program.saveOnnx(folder.resolve("whole.onnx"), o -> o.inputNames("x").outputNames("y"));
    Files.writeString(folder.resolve("split.onnx"), "an earlier model");
    Files.writeString(folder.resolve("split.onnx.data"), "its weights");
    Path latest = Files.createSymbolicLink(folder.resolve("latest.onnx"), Path.of("split.onnx"));
    program.saveOnnx(latest, o -> o.inputNames("x").externalData(true).opsetVersion(21));
    Path elsewhere = Files.createDirectory(folder.resolve("elsewhere")).resolve("split.onnx");
    Files.createSymbolicLink(elsewhere, latest);
    assertFails(
        ErrorCode.FILE,
        () -> program.saveOnnx(elsewhere, o -> o.externalData(true)),
        "another folder");
    assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith("."));

    assertThat(python("formats").lines())
        .containsExactly(
            "state.pt",
            "state.safetensors",
            "traced.torchscript",
            "scripted.torchscript",
            "frozen.torchscript",
            "program.pt2",
            "whole.onnx x ['batch', 3, 'length'] y",
            "split.onnx opset 21");
    assertThat(folder.resolve("split.onnx.data")).isNotEmptyFile();
    assertThat(folder.resolve("whole.onnx.data")).doesNotExist();
    assertFails(ErrorCode.FILE, () -> torch.load(folder.resolve("whole.onnx")), "ONNX Runtime");

    // What Python wrote of its twin, which has the same weights.
    Tensor other = torch.randn(3, 3, 7);
    Module theirProgram = torch.exporter().load(folder.resolve("theirs.pt2")).module();
    Module theirScript = torch.jit().load(folder.resolve("theirs.torchscript"));
    assertClose(theirProgram.forward(other), model.forward(other));
    assertClose(theirScript.forward(other), model.forward(other));
    assertThat(Snapshot.of(torch.safetensors().load(folder.resolve("theirs.safetensors"))))
        .isEqualTo(Snapshot.of(model.stateDict()));
  }

  @Test
  @Tag("long")
  @Timeout(900)
  void anAotInductorPackageGivesTheJvmsOutputsAtOtherSizes() {
    Module model = Models.Signal.trained(torch);
    saveCases(model);
    Path path = folder.resolve("compiled.pt2");
    export(model).saveCompiled(path);

    assertThat(python("compiled")).isEqualTo("compiled.pt2");
    Module compiled = torch.exporter().loadCompiled(path);
    for (Tensor x : List.of(torch.randn(1, 3, 7), torch.randn(3, 20, 3).mT())) {
      assertClose(compiled.forward(x), model.forward(x).detach());
    }
    for (Tensor x :
        List.of(torch.ones(3, 2, 7), torch.ones(3, 3, 33), torch.ones(3, 3, 7).toDouble())) {
      assertFails(ErrorCode.WRONG_TYPE, () -> compiled.forward(x).numel(), "float32", "in 1..32");
    }
    assertFails(ErrorCode.FILE, () -> torch.exporter().load(path), "loadCompiled");
  }

  /** Everything that a run's next step depends on. */
  private final class Run {
    final Module model =
        new Sequential(
            torch, new Linear(torch, 4, 8), new Dropout(torch, 0.5), new Linear(torch, 8, 1));
    final Optimizer optimizer = new AdamW(model.parameters(), 0.1);
    final LRScheduler scheduler = new StepLR(optimizer, 3, 0.5);
    final GradScaler scaler = new GradScaler(torch, Device.CPU, o -> o.growthInterval(3));

    void train(int steps) {
      for (int step = 0; step < steps; step++) {
        optimizer.zeroGrad();
        scaler.scale(model.forward(torch.randn(16, 4)).square().mean()).backward();
        scaler.step(optimizer);
        scaler.update();
        scheduler.step();
      }
    }

    void save(String name) {
      torch.save(
          Map.of(
              "model", model.stateDict(),
              "optimizer", optimizer.stateDict(),
              "scheduler", scheduler.stateDict(),
              "scaler", scaler.stateDict(),
              "rng", torch.getRngState()),
          folder.resolve(name));
    }

    void load(String name) {
      Value checkpoint = torch.load(folder.resolve(name));
      model.loadStateDict(checkpoint.get("model"));
      optimizer.loadStateDict(checkpoint.get("optimizer"));
      scheduler.loadStateDict(checkpoint.get("scheduler"));
      scaler.loadStateDict(checkpoint.get("scaler"));
      torch.setRngState(checkpoint.get("rng").tensor());
    }

    List<Object> outcome() {
      return List.of(Snapshot.of(model.stateDict()), optimizer.learningRate(), scaler.getScale());
    }
  }

  @Test
  void fiveStepsInOneLanguageAndFiveInTheOtherEqualTenUnbroken() {
    torch.manualSeed(0);
    Run unbroken = new Run();
    unbroken.train(5);
    unbroken.save("java-5.pt");
    List<Object> halfway = unbroken.outcome();
    unbroken.train(5);
    python("resume");

    Run endedInPython = new Run();
    endedInPython.load("java-5-python-5.pt");
    Run begunInPython = new Run();
    begunInPython.load("python-5.pt");
    begunInPython.train(5);

    assertThat(endedInPython.outcome()).isEqualTo(unbroken.outcome()).isNotEqualTo(halfway);
    assertThat(begunInPython.outcome()).isEqualTo(unbroken.outcome());
  }
}
