package torchbridge.tests.distributed.parallel;

import static io.torchbridge.ErrorCode.FILE;
import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DTensor;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.Meta;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.MultiheadAttention;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class MetaTest {
  @TempDir private Path folder;

  private static final class Tied extends Module {
    final Linear first;
    final Tensor mask;

    Tied(Torch torch) {
      super(torch);
      first = register("first", new Linear(torch, 5, 5));
      register("norm", new BatchNorm1d(torch, 5));
      register("attention", new MultiheadAttention(torch, 4, 2));
      registerParameter("again", first.weight());
      mask = registerBuffer("mask", torch.ones(3).toBool());
    }
  }

  private static Tied sharded(Torch torch, ProcessGroup world) {
    return Fsdp.fullyShard(Meta.build(torch, () -> new Tied(torch)), DeviceMesh.of(world));
  }

  private static void assertEqual(Module actual, Module expected) {
    Map<String, Tensor> state = actual.stateDict();
    expected
        .stateDict()
        .forEach(
            (name, one) ->
                assertThat(DTensor.fullTensor(state.get(name)).equal(one)).as(name).isTrue());
  }

  @Test
  void eachWayToFillGivesTheWeightsOfAModelThatWasBuiltPlainly() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          torch.manualSeed(3);
          Tied plain = new Tied(torch);
          Tied drawn = sharded(torch, world);
          torch.manualSeed(3);
          Meta.fill(
              drawn,
              Device.CPU,
              filling -> {
                filling.resetParameters();
                drawn.mask.fill_(1);
              });
          assertEqual(drawn, plain);
          assertThat(drawn.parameters()).hasSameSizeAs(plain.parameters());

          new Checkpointer(world, folder).track("model", plain).save(0);
          Tied resumed = sharded(torch, world);
          var checkpoints = new Checkpointer(world, folder).track("model", resumed);
          assertFails(INVALID_ARGUMENT, checkpoints::resume, "Meta.fill");
          assertEqual(Meta.fill(resumed, Device.CPU, filling -> checkpoints.load(0)), plain);

          Path own = Files.createDirectory(folder.resolve("of-" + world.rank()));
          Map<String, Tensor> state = new HashMap<>(plain.stateDict());
          Tensor mask = state.remove("mask");
          torch.safetensors().save(state, own.resolve("most.safetensors"));
          assertFails(
              INVALID_ARGUMENT,
              () -> Meta.fill(sharded(torch, world), Device.CPU, one -> one.loadSafetensors(own)),
              "nothing gave values to ['mask']");
          torch.safetensors().save(Map.of("mask", mask), own.resolve("rest.safetensors"));
          assertEqual(
              Meta.fill(sharded(torch, world), Device.CPU, one -> one.loadSafetensors(own)), plain);
          assertFails(
              FILE,
              () ->
                  Meta.fill(sharded(torch, world), Device.CPU, one -> one.loadSafetensors(folder)),
              "no folder with safetensors");
        });
  }

  @Test
  void aWeightThatIsOnlyPartlyFilledOrNotRegisteredIsNamed() {
    try (Torch torch = SharedService.connect()) {
      Linear layer = Meta.build(torch, () -> new Linear(torch, 2, 2, o -> o.bias(false)));
      assertFails(
          INVALID_ARGUMENT,
          () -> Meta.fill(layer, Device.CPU, filling -> layer.weight().get(0).zero_()),
          "['weight']");

      List<Tensor> field = new ArrayList<>();
      Linear keeping =
          Meta.build(
              torch,
              () -> {
                field.add(torch.ones(3).keep());
                return new Linear(torch, 2, 2);
              });
      assertFails(
          INVALID_ARGUMENT,
          () -> Meta.fill(keeping, Device.CPU, Meta.Filling::resetParameters),
          "register it as a buffer");
      field.forEach(Tensor::close);
    }
  }
}
