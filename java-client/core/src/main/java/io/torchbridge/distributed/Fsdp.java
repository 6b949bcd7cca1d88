package io.torchbridge.distributed;

import io.torchbridge.DType;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.StateDict;
import io.torchbridge.internal.distributed.Sharding;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.support.Checks;
import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;

/**
 * PyTorch's FSDP2. Each rank holds a part of every parameter, of its gradient and of the
 * optimizer's state. A sharded module gathers its parameters just for its forward and backward.
 *
 * <pre>{@code
 * DeviceMesh mesh = DeviceMesh.of(world);
 * for (Module block : net.blocks) {
 *   Fsdp.fullyShard(block, mesh);
 * }
 * Fsdp.fullyShard(net, mesh);
 * Optimizer adam = new Adam(net.parameters(), 1e-3);   // after sharding
 * }</pre>
 *
 * <p>Every rank of the mesh must make the same calls, forwards included, but for {@link #toLocal}.
 * Nothing copies rank 0's weights to the others: seed all ranks alike before making the module, or
 * use {@link #loadFullStateDict}.
 */
public final class Fsdp {
  private Fsdp() {}

  /**
   * Shards, in place, the module's parameters that an earlier call has not. Go from the blocks to
   * the root: each call's parameters are gathered and freed together. Returns the module.
   */
  public static <M extends Module> M fullyShard(M module, DeviceMesh mesh) {
    return fullyShard(module, mesh, o -> {});
  }

  /** As {@link #fullyShard(Module, DeviceMesh)}. */
  public static <M extends Module> M fullyShard(
      M module, DeviceMesh mesh, Consumer<Options> options) {
    Checks.argument("module", module);
    Sharding.fullyShard(module, mesh, Conversions.keywords(new Options(), options));
    return module;
  }

  /** With false, backward lets whole gradients add up on each rank, as DDP's noSync does. */
  public static void setRequiresGradientSync(Module module, boolean required) {
    Sharding.setRequiresGradientSync(module, required);
  }

  /** With false, backward on a 2-D mesh shards the gradients but leaves the replicas apart. */
  public static void setRequiresAllReduce(Module module, boolean required) {
    Sharding.setRequiresAllReduce(module, required);
  }

  /** With false, whole parameters stay from one backward to the next forward, until a step. */
  public static void setReshardAfterBackward(Module module, boolean reshard) {
    Sharding.setReshardAfterBackward(module, reshard);
  }

  /** Gathers this module's own parameters, not its sharded blocks', for use outside a forward. */
  public static void unshard(Module module) {
    Sharding.setUnsharded(module, true);
  }

  /** Frees what {@link #unshard} or a forward with no backward gathered. */
  public static void reshard(Module module) {
    Sharding.setUnsharded(module, false);
  }

  /** Clips the gradients by their 2-norm over all ranks, and returns that norm. */
  public static Tensor clipGradNorm_(Module module, double maxNorm) {
    return clipGradNorm_(module, maxNorm, 2);
  }

  /** As {@link #clipGradNorm_(Module, double)}, by a norm of that order, which may be infinite. */
  public static Tensor clipGradNorm_(Module module, double maxNorm, double normType) {
    return Sharding.clip(module, maxNorm, normType, null);
  }

  /**
   * On the mesh's first rank, a copy of the state that an unsharded module loads, on the CPU and in
   * the current scope. On the other ranks it is empty. Waits.
   */
  public static Map<String, Tensor> fullStateDict(Module module) {
    return StateDict.ofTensors(Sharding.gatherState(module), "a Checkpointer can save it");
  }

  /**
   * Loads the first rank's state of whole tensors. The others' is ignored, so they pass an empty
   * map. A load that fails on one rank throws on all, and changes no weight. Waits.
   */
  public static void loadFullStateDict(Module module, Map<String, Tensor> state) {
    Sharding.scatterState(module, state);
  }

  /** As {@link #loadFullStateDict(Module, Map)}, for what {@code torch.load} returns. */
  public static void loadFullStateDict(Module module, Value state) {
    Sharding.scatterState(module, state);
  }

  /** The whole value of a sharded parameter or gradient. Any other tensor is whole already. */
  public static Tensor fullTensor(Tensor tensor) {
    return Sharding.gather(tensor);
  }

  /** This rank's part of a sharded tensor, as a view. It involves no other rank. */
  public static Tensor toLocal(Tensor tensor) {
    return Sharding.local(tensor);
  }

  /** The options of {@code fully_shard} and its policies. One not set keeps its default. */
  public static final class Options extends Keywords {
    private Options() {}

    /** What forward and backward compute in. The shards and the optimizer keep their own dtype. */
    public Options paramDtype(DType dtype) {
      put("param_dtype", Checks.argument("dtype", dtype));
      return this;
    }

    /** What gradients are averaged in. By default, {@link #paramDtype}. */
    public Options reduceDtype(DType dtype) {
      put("reduce_dtype", Checks.argument("dtype", dtype));
      return this;
    }

    /** What the forward's floating-point results are cast to. */
    public Options outputDtype(DType dtype) {
      put("output_dtype", Checks.argument("dtype", dtype));
      return this;
    }

    /** Whether floating-point inputs are cast to {@link #paramDtype}. True by default. */
    public Options castForwardInputs(boolean cast) {
      put("cast_forward_inputs", cast);
      return this;
    }

    /**
     * With false, whole parameters stay from forward to backward, which takes more memory and less
     * traffic. True by default, except for the root.
     */
    public Options reshardAfterForward(boolean reshard) {
      put("reshard_after_forward", reshard);
      return this;
    }

    /** Keeps the shards, their gradients and the optimizer's step on the CPU. */
    public Options cpuOffload(boolean offload) {
      put("cpu_offload", offload);
      return this;
    }

    /** Parameters that stay whole, and whose gradients are not exchanged. */
    public Options ignoredParams(Collection<Tensor> parameters) {
      put("ignored_params", Conversions.list(Checks.argument("parameters", parameters)));
      return this;
    }
  }
}
