package io.torchbridge.distributed;

import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Torch;
import io.torchbridge.internal.distributed.Fillings;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Builds a model that no rank could hold: first with no memory, then sharded, and then filled.
 *
 * <pre>{@code
 * Net net = Meta.build(torch, () -> new Net(torch));
 * Fsdp.fullyShard(net, mesh);
 * Meta.fill(net, world.device(), filling -> filling.resetParameters());
 * }</pre>
 */
public final class Meta {
  private Meta() {}

  /**
   * The tensors that the function makes are on the meta device, with shapes and no values. It runs
   * in a scope, so the module must register all that it keeps.
   */
  public static <M extends Module> M build(Torch torch, Supplier<M> make) {
    Checks.argument("make", make);
    try (Scope scope = torch.scope();
        Mode mode = Modes.device(Session.of(torch), Device.of("meta"))) {
      return make.get();
    }
  }

  /**
   * Gives this rank's parts memory on the device, and runs the block, which must give each a value:
   * through the {@link Filling}, a {@link Checkpointer} or in-place ops. Ties and optimizers hold.
   * It throws for a tensor that got none, such as a buffer that no file has. Waits.
   */
  public static <M extends Module> M fill(M module, Device device, Consumer<Filling> block) {
    Checks.argument("block", block);
    Fillings.begin(Checks.argument("module", module), Checks.argument("device", device));
    try (Scope scope = module.torch().scope();
        Mode mode = module.torch().noGrad()) {
      block.accept(new Filling(module));
    } catch (RuntimeException e) {
      Fillings.abandon(module, e);
      throw e;
    }
    Fillings.finish(module);
    return module;
  }

  /** The ways to fill, which serve inside the block alone. A later one overwrites an earlier. */
  public static final class Filling {
    private final Module root;

    private Filling(Module root) {
      this.root = root;
    }

    /**
     * Calls the {@code reset_parameters} of each layer that has meta tensors of its own. A rank
     * holds one whole layer at a time, so with one seed on all ranks the weights do not depend on
     * the sharding. Give a pipeline's stages a seed each.
     */
    public void resetParameters() {
      resetParameters(layer -> {});
    }

    /**
     * As {@link #resetParameters()}. The function then gets each submodule, while that one's own
     * tensors are whole, and may set them in place.
     */
    public void resetParameters(Consumer<Module> initialize) {
      reset(root, Checks.argument("initialize", initialize));
    }

    /** Children first, as constructors go. */
    private static void reset(Module module, Consumer<Module> initialize) {
      module.children().forEach(child -> reset(child, initialize));
      try (Scope scope = module.torch().scope()) {
        Fillings.setWhole(module, true);
        initialize.accept(module);
        Fillings.setWhole(module, false);
      }
    }

    /**
     * Reads this rank's parts of the tensors that the folder's files have by the same names. The
     * folder is on the worker's disk.
     */
    public void loadSafetensors(Path folder) {
      Fillings.loadSafetensors(root, Checks.argument("folder", folder).toString());
    }
  }
}
