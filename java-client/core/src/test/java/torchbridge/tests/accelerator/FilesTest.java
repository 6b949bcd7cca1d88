package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SharedService;

class FilesTest extends AcceleratorTest {
  @TempDir Path folder;

  private void withoutAccelerators(Consumer<Torch> program) {
    try (Torch plain = SharedService.connect()) {
      probe(plain, "hide_accelerators");
      program.accept(plain);
    }
  }

  @Test
  void aStateLoadsOntoItsDeviceAndWithoutThatOntoTheCpu() {
    Module net = new Net(torch).to(device);
    Snapshot expected = Snapshot.of(net.stateDict());
    Path file = folder.resolve("net.pt");
    torch.save(net.stateDict(), file);
    assertThat(torch.load(file).get("out.bias").tensor().device()).isEqualTo(device);

    withoutAccelerators(
        plain -> {
          if (!KIND.equals("cpu")) {
            assertFails(ErrorCode.FILE, () -> plain.load(file), "Device.CPU", "mapLocation");
          }
          Module loaded = new Net(plain);
          loaded.loadStateDict(plain.load(file, Device.CPU));
          assertThat(Snapshot.of(loaded.stateDict())).isEqualTo(expected);
        });
  }

  @Test
  void aTraceRunsOnItsDeviceAndWithoutThatOnTheCpu() {
    Module net = new Net(torch).to(device).eval();
    float[] x = torch.randn(3, 64).toFloatArray();
    Tensor there = torch.tensor(x, 3, 64).to(device);
    float[] expected = net.forward(there).toFloatArray();
    Path file = folder.resolve("net.torchscript");
    torch.jit().trace(net, torch.zeros(2, 64).to(device)).save(file);
    assertClose(torch.jit().load(file).forward(there), net.forward(there));

    withoutAccelerators(
        plain -> {
          if (!KIND.equals("cpu")) {
            assertFails(ErrorCode.FILE, () -> plain.jit().load(file), "Device.CPU", "mapLocation");
          }
          Tensor logits = plain.jit().load(file, Device.CPU).forward(plain.tensor(x, 3, 64));
          assertClose(logits, plain.tensor(expected, 3, 10));
        });
  }

  @Test
  void anUploadInsideATraceIsAConstantOnTheDevice() {
    Module shifted =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            return x.add(torch.tensor(new float[] {1, 2}).to(device));
          }
        };
    Module traced = torch.jit().trace(shifted, torch.zeros(2).to(device));
    assertThat(traced.forward(torch.ones(2).to(device)).toFloatArray()).containsExactly(2, 3);
  }

  @Test
  void anExportedProgramOpensOnItsDeviceAndElsewhereSaysWhatToDo() {
    Module net = new Net(torch).to(device).eval();
    Tensor x = torch.randn(3, 64).to(device);
    Path file = folder.resolve("net.pt2");
    torch.exporter().exportProgram(net, x).save(file);
    assertClose(torch.exporter().load(file).module().forward(x), net.forward(x));

    if (!KIND.equals("cpu")) {
      withoutAccelerators(
          plain ->
              assertFails(
                  ErrorCode.FILE, () -> plain.exporter().load(file), "on " + device, "Device.CPU"));
    }
  }

  /** Draws its data on every device, and has dropout, so it needs each generator back. */
  private Snapshot train(Torch session, int lastStep, long seed) {
    Device place = session.accelerator();
    session.manualSeed(seed);
    Module net = new Sequential(session, new Net(session), new Dropout(session, 0.5)).to(place);
    Optimizer adam = new Adam(net.parameters(), 1e-2);
    ProcessGroup world = session.distributed().init(o -> o.backend("gloo").device(place));
    Checkpointer checkpoints =
        new Checkpointer(world, folder).track("net", net).track("adam", adam);
    List<Device> all = new ArrayList<>(session.devices().accelerators().stream().limit(2).toList());
    all.add(Device.CPU);
    for (long step = checkpoints.resume().orElse(0) + 1; step <= lastStep; step++) {
      adam.zeroGrad();
      for (Device source : all) {
        Tensor x = session.randn(new long[] {4, 64}, o -> o.device(source));
        net.forward(x.to(place)).square().mean().backward();
      }
      adam.step();
      if (step == 2) {
        checkpoints.save(step);
      }
    }
    return Snapshot.of(net.stateDict());
  }

  @Test
  void aCheckpointResumesBitForBitAndAlsoOnTheCpu() {
    Snapshot unbroken = train(torch, 4, 0);
    Snapshot atTheCheckpoint;
    try (Torch second = SharedService.connect();
        Torch third = SharedService.connect()) {
      // With another seed, which the checkpoint must undo.
      assertThat(train(second, 4, 1)).isEqualTo(unbroken);
      atTheCheckpoint = train(third, 2, 2);
    }
    withoutAccelerators(plain -> assertThat(train(plain, 2, 3)).isEqualTo(atTheCheckpoint));
    assertThat(atTheCheckpoint).isNotEqualTo(unbroken);
  }
}
