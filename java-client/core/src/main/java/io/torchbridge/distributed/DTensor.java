package io.torchbridge.distributed;

import io.torchbridge.Tensor;
import io.torchbridge.internal.distributed.Placing;
import io.torchbridge.internal.distributed.Sharding;
import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.List;

/**
 * Tensors that are laid out over a mesh. Each is an ordinary {@link Tensor} with the whole's shape,
 * and its ops exchange what they need, so every rank of the mesh must make the same ones.
 *
 * <pre>{@code
 * Tensor rows = DTensor.distribute(torch.randn(8, 4), mesh, Placement.shard(0));
 * float[] sums = DTensor.fullTensor(rows.relu().sum(0)).toFloatArray();
 * }</pre>
 *
 * <p>A method takes one placement for each dimension of the mesh. Gradients flow through all but
 * {@link #distribute}.
 */
public final class DTensor {
  private DTensor() {}

  /** Lays out the value that the mesh's first rank has. */
  public static Tensor distribute(Tensor whole, DeviceMesh mesh, Placement... placements) {
    return Placing.distribute(whole, mesh, codes(placements));
  }

  /** From each rank's part. The parts must have one shape. */
  public static Tensor fromLocal(Tensor part, DeviceMesh mesh, Placement... placements) {
    return Placing.fromLocal(part, mesh, codes(placements));
  }

  public static Tensor redistribute(Tensor tensor, Placement... placements) {
    return Placing.redistribute(tensor, codes(placements));
  }

  /** The whole value, as a plain tensor. */
  public static Tensor fullTensor(Tensor tensor) {
    return Sharding.gather(tensor);
  }

  /** This rank's part, as a view. It involves no other rank. */
  public static Tensor toLocal(Tensor tensor) {
    return Sharding.local(tensor);
  }

  /** Empty for a plain tensor. Waits, and involves no other rank. */
  public static List<Placement> placements(Tensor tensor) {
    return Placing.placements(tensor).stream().map(Placement::new).toList();
  }

  private static List<String> codes(Placement... placements) {
    return Arrays.stream(Checks.argument("placements", placements))
        .map(one -> Checks.required("a placement", one).code)
        .toList();
  }
}
