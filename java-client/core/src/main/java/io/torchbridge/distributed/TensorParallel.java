package io.torchbridge.distributed;

import com.google.errorprone.annotations.MustBeClosed;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.distributed.Placing;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.HashMap;
import java.util.Map;

/**
 * Splits single layers among ranks, which all take the same batch.
 *
 * <pre>{@code
 * TensorParallel.parallelize(net, mesh.slice("tp"), Map.of(
 *     "blocks.*.up", ParallelStyle.colwise(),
 *     "blocks.*.down", ParallelStyle.rowwise()));
 * Optimizer adam = new Adam(net.parameters(), 1e-3);   // after that, and after any FSDP
 * }</pre>
 *
 * <p>Layers that the plan leaves out are each rank's own, so seed all ranks alike.
 */
public final class TensorParallel {
  private TensorParallel() {}

  /**
   * Changes the module in place, and returns it. The plan goes by submodules' names, in which
   * {@code *} stands for any text within one part. A name that matches nothing, or a size that does
   * not divide, throws on every rank and changes nothing. Waits.
   */
  public static <M extends Module> M parallelize(
      M module, DeviceMesh mesh, Map<String, ParallelStyle> plan) {
    Map<String, Placing.Style> styles = new HashMap<>();
    Checks.argument("plan", plan)
        .forEach((name, one) -> styles.put(name, Checks.required("a style", one).style));
    Placing.parallelize(Checks.argument("module", module), mesh, styles);
    return module;
  }

  /**
   * While it is open, {@code crossEntropy} takes logits that are a DTensor split by class, and
   * never gathers them. The backward pass must be inside it too.
   */
  @MustBeClosed
  public static Mode lossParallel(Torch torch) {
    return Modes.lossParallel(Session.of(torch));
  }
}
