package io.torchbridge.distributed;

import com.google.errorprone.annotations.MustBeClosed;
import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.internal.distributed.OpenBuckets;
import io.torchbridge.internal.distributed.Replication;
import io.torchbridge.internal.modules.Hooks;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Blocks;
import io.torchbridge.internal.support.Checks;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * PyTorch's {@code DistributedDataParallel}: backward averages the gradients over the ranks.
 *
 * <pre>{@code
 * var model = DistributedDataParallel.wrap(net, world, o -> o.findUnusedParameters(true));
 * model.registerCommHook(BuiltinCommHook.BF16_COMPRESS);
 * }</pre>
 *
 * <p>Train through the wrapper, on every rank. To evaluate or save on one rank, use {@link
 * #module()}: the wrapper's forward may wait for the others, and its state's keys begin with {@code
 * module.}.
 */
public final class DistributedDataParallel extends Module {
  private final Module module;

  private DistributedDataParallel(Module module, ProcessGroup group, Consumer<Options> options) {
    super(
        module.torch(),
        Replication.wrap(module, group, Conversions.keywords(new Options(), options)));
    this.module = module;
  }

  /** Every rank of the group must call it. All then have rank 0's weights. */
  public static DistributedDataParallel wrap(Module module, ProcessGroup group) {
    return wrap(module, group, o -> {});
  }

  /** As {@link #wrap(Module, ProcessGroup)}. Every rank must give the same options. */
  public static DistributedDataParallel wrap(
      Module module, ProcessGroup group, Consumer<Options> options) {
    var wrapper = new DistributedDataParallel(Checks.argument("module", module), group, options);
    Access.get().node(module).replica = wrapper;
    return wrapper;
  }

  /** The wrapped module. Closing the wrapper leaves it open. */
  public Module module() {
    return module;
  }

  /**
   * Lets gradients add up on each rank, until the first backward outside the block exchanges them.
   * The forward must be inside the block too.
   */
  @MustBeClosed
  public Mode noSync() {
    return Modes.noSync(this);
  }

  public void noSync(Runnable block) {
    noSync(Blocks.returningNull(block));
  }

  public <T extends @Nullable Object> T noSync(Supplier<T> block) {
    try (Mode mode = noSync()) {
      return Blocks.run(block);
    }
  }

  /**
   * Runs a training loop whose length differs among the ranks. A rank whose loop has ended answers
   * the others' exchanges with zeros. The call returns when all have ended, and every rank then has
   * the weights of the last one.
   *
   * <p>The loop must exchange nothing of its own, such as a loss to log. If it throws, the ranks
   * are out of step and the session ends.
   */
  public <E extends Exception> void join(Join.Loop<E> loop) throws E {
    join(o -> {}, loop);
  }

  /** As {@link #join(Join.Loop)}. Every rank must give the same options. */
  public <E extends Exception> void join(Consumer<Join.Options> options, Join.Loop<E> loop)
      throws E {
    Join.run(this, options, loop);
  }

  /** Exchanges the gradients with one of PyTorch's hooks. A wrapper takes one hook. Waits. */
  public void registerCommHook(BuiltinCommHook hook) {
    Replication.registerBuiltinHook(this, Checks.argument("hook", hook).name());
  }

  /** Exchanges the gradients with Java code, for which {@code backward} then waits. */
  public void registerCommHook(CommHook hook) {
    Checks.argument("hook", hook);
    Replication.registerHook(
        this,
        Hooks.inBackward(
            python -> List.of(OpenBuckets.present(hook.reduce(new GradBucket(python))))));
  }

  /** As {@link #registerCommHook(CommHook)}, but the exchanges overlap the rest of backward. */
  public void registerAsyncCommHook(AsyncCommHook hook) {
    Checks.argument("hook", hook);
    OpenBuckets buckets =
        new OpenBuckets(Session.of(this), python -> hook.start(new GradBucket(python)));
    Replication.registerHook(this, Hooks.inBackward(buckets));
  }

  /** The optional arguments of Python's constructor. One not set keeps its default. */
  public static final class Options extends Keywords {
    private Options() {}

    /** The MiB of gradients that travel together. 25 by default. */
    public Options bucketCapMb(double mebibytes) {
      put("bucket_cap_mb", positive("bucketCapMb", mebibytes));
      return this;
    }

    /** A size for each bucket in turn. */
    public Options bucketCapMbList(int... mebibytes) {
      for (int size : Checks.argument("mebibytes", mebibytes)) {
        positive("an item of bucketCapMbList", size);
      }
      put("bucket_cap_mb_list", mebibytes.clone());
      return this;
    }

    /** For a forward that leaves some parameters out. It costs a walk of the graph at each step. */
    public Options findUnusedParameters(boolean find) {
      put("find_unused_parameters", find);
      return this;
    }

    /** Leaves out a bucket of unused parameters. They must be the same ones on every rank. */
    public Options skipAllReduceUnusedParams(boolean skip) {
      put("skip_all_reduce_unused_params", skip);
      return this;
    }

    /** Promises that every step uses the same parameters, which need not be all of them. */
    public Options staticGraph(boolean isStatic) {
      put("static_graph", isStatic);
      return this;
    }

    /** Whether a forward first takes rank 0's buffers, such as BatchNorm's. True by default. */
    public Options forwardSyncBuffers(boolean sync) {
      put("forward_sync_buffers", sync);
      return this;
    }

    /**
     * As {@link #forwardSyncBuffers}, but false also leaves the buffers alone when wrapping. Newer
     * versions of PyTorch warn that it is deprecated.
     */
    public Options broadcastBuffers(boolean broadcast) {
      put("broadcast_buffers", broadcast);
      return this;
    }

    /** With false, wrapping neither checks nor copies the weights, which must then be equal. */
    public Options initSync(boolean sync) {
      put("init_sync", sync);
      return this;
    }

    /** Makes the gradients views of the buckets, which saves a copy of them. */
    public Options gradientAsBucketView(boolean view) {
      put("gradient_as_bucket_view", view);
      return this;
    }

    /** Copies a bucket's gradients in one go, which helps with many small parameters. */
    public Options batchedGradCopy(boolean batched) {
      put("batched_grad_copy", batched);
      return this;
    }

    /** Holds the buckets' memory only during backward. */
    public Options lazyBucketAllocation(boolean lazy) {
      put("lazy_bucket_allocation", lazy);
      return this;
    }

    /** The GPU that the module is on, to which a forward then moves its inputs. */
    public Options deviceId(Device device) {
      put("device_ids", List.of(Checks.argument("device", device)));
      return this;
    }

    private static double positive(String name, double size) {
      if (!(size > 0) || Double.isInfinite(size)) {
        throw Checks.invalid(name + " is " + size + ", but must be positive and finite");
      }
      return size;
    }
  }
}
