package torchbridge.tests.distributed.parallel;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.distributed.ParallelStyle.colwise;
import static io.torchbridge.distributed.ParallelStyle.rowwise;
import static io.torchbridge.distributed.Placement.PARTIAL;
import static io.torchbridge.distributed.Placement.REPLICATE;
import static io.torchbridge.distributed.Placement.shard;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.distributed.parallel.Layouts.assertClose;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DTensor;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.ParallelStyle;
import io.torchbridge.distributed.TensorParallel;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.nn.Sequential;
import io.torchbridge.nn.Tanh;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Ranks;

@Tag("no-lane")
class TensorParallelTest {
  @Test
  void tensorsAndLayersOnAMeshGiveWhatPlainOnesDo() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          DeviceMesh grid = DeviceMesh.of(world, new int[] {1, 2}, "data", "model");
          DeviceMesh mesh = grid.slice("model");
          assertThat(grid.group("model").rank()).isEqualTo(world.rank());
          assertThat(mesh.names()).containsExactly("model");
          assertFails(INVALID_ARGUMENT, () -> grid.slice("tp"), "no dimension 'tp'");
          placesTensors(torch, mesh, world.rank());
          refusesAPlanThatDoesNotFit(torch, grid, mesh);
          trainsAMixOfSplitAndPlainParameters(torch, mesh);
          splitsTheSequence(torch, mesh);
        });
  }

  private static void placesTensors(Torch torch, DeviceMesh mesh, int rank) {
    Tensor own = torch.tensor(new float[] {1, 2, 3, 4}, 2, 2).add(10L * rank);
    Tensor rows = DTensor.distribute(own, mesh, shard(0));
    assertThat(DTensor.toLocal(rows).toFloatArray()).containsExactly(1 + 2 * rank, 2 + 2 * rank);
    assertThat(DTensor.placements(rows.sum(0))).containsExactly(PARTIAL);
    assertThat(DTensor.fullTensor(rows.sum(0)).toFloatArray()).containsExactly(4, 6);
    Tensor columns = DTensor.redistribute(rows.mul(2), shard(1));
    assertThat(DTensor.toLocal(columns).toFloatArray()).containsExactly(2 + 2 * rank, 6 + 2 * rank);
    DTensor.distribute(own, mesh, REPLICATE);
    assertThat(DTensor.fullTensor(DTensor.fromLocal(own, mesh, PARTIAL)).toFloatArray())
        .containsExactly(12, 14, 16, 18);
    assertThat(DTensor.placements(own)).isEmpty();
    assertFails(
        INVALID_ARGUMENT, () -> DTensor.distribute(own, mesh, shard(2)).dim(), "no dimension 2");
  }

  private static void refusesAPlanThatDoesNotFit(Torch torch, DeviceMesh grid, DeviceMesh mesh) {
    Module net =
        new Sequential(torch, new Linear(torch, 4, 4), new Linear(torch, 4, 3), new Tanh(torch));
    Map.of(
            "'3' matches no submodule", Map.of("0", colwise(), "3", rowwise()),
            "'1' has 3 out_features, which 2 ranks", Map.of("0", colwise(), "1", colwise()),
            "'2' is a Tanh", Map.of("2", colwise()),
            "'0' matches '*' and '0'", Map.of("*", rowwise(), "0", colwise()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.comparingByKey())
        .forEach(
            one ->
                assertFails(
                    INVALID_ARGUMENT,
                    () -> TensorParallel.parallelize(net, mesh, one.getValue()),
                    one.getKey()));
    assertFails(
        INVALID_ARGUMENT, () -> TensorParallel.parallelize(net, grid, Map.of()), "2 dimensions");
    assertThat(net.parameters()).allMatch(one -> DTensor.placements(one).isEmpty());
  }

  private static void train(Module net, UnaryOperator<Tensor> forward) {
    Optimizer adam = new Adam(net.parameters(), 1e-2, o -> o.fused(true));
    for (int step = 0; step < 4; step++) {
      try (Scope scope = net.torch().scope()) {
        adam.zeroGrad(step % 2 == 0);
        forward.apply(Layouts.batch(net.torch(), step, 2, 4)).square().sum().backward();
        assertThat(NnUtils.clipGradNorm_(net.parameters(), 0.5).item()).isGreaterThan(0.5);
        NnUtils.clipGradValue_(net.parameters(), 0.05);
        adam.step();
      }
    }
  }

  private static Module trainedPlainly(Torch torch) {
    Module plain = new Layouts.Mixer(torch, 0, 2);
    train(plain, plain::forward);
    return plain;
  }

  private static void trainsAMixOfSplitAndPlainParameters(Torch torch, DeviceMesh mesh) {
    Module net = new Layouts.Mixer(torch, 0, 2);
    TensorParallel.parallelize(net, mesh, Map.of("half*.1", colwise(), "half*.3", rowwise()));
    train(net, net::forward);
    assertThat(DTensor.toLocal(net.namedParameters().get("half1.3.weight")).shape())
        .containsExactly(8, 6);
    assertClose(net, trainedPlainly(torch));
  }

  private static void splitsTheSequence(Torch torch, DeviceMesh mesh) {
    Module net = new Layouts.Mixer(torch, 0, 2);
    TensorParallel.parallelize(
        net,
        mesh,
        Map.of(
            "*.0", ParallelStyle.sequence(),
            "*.1", colwise().input(shard(1)),
            "*.3", rowwise().output(shard(1))));
    UnaryOperator<Tensor> forward =
        x -> {
          Tensor part = DTensor.toLocal(DTensor.distribute(x, mesh, shard(1)));
          return DTensor.fullTensor(DTensor.fromLocal(net.forward(part), mesh, shard(1)));
        };
    train(net, forward);
    assertClose(net, trainedPlainly(torch));
  }
}
