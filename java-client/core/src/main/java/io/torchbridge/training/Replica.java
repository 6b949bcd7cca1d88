package io.torchbridge.training;

import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Distributed;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.internal.distributed.Together;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.nn.NnUtils;
import java.util.List;
import java.util.function.Supplier;

/** This rank's model: on its device, and replicated or sharded. */
final class Replica {
  final Torch torch;
  ProcessGroup world;
  final Device device;
  final Module model;

  /** What training calls: the model, or its wrapper. */
  Module forTraining;

  final boolean isSharded;
  final List<Tensor> parameters;
  private final TrainerOptions options;

  Replica(Module model, TrainerOptions options) {
    this.model = model;
    this.options = options;
    torch = model.torch();
    if (model instanceof DistributedDataParallel) {
      throw Checks.invalid("a Trainer wraps the model itself: pass the module inside the wrapper");
    }
    Distributed distributed = torch.distributed();
    if (options.healing != null) {
      // Until the fit, this rank is alone.
      distributed.destroy();
      distributed.init(o -> o.store(distributed.hashStore()).rank(0).size(1).device(Device.CPU));
    }
    boolean hasJoined = distributed.isInitialized();
    Device wished = options.device != null ? options.device : torch.accelerator();
    world = hasJoined ? distributed.init() : distributed.init(o -> o.device(wished));
    device =
        hasJoined && options.device == null && options.healing == null ? world.device() : wished;
    List<Module> blocks = options.blocks;
    isSharded = blocks != null;
    if (blocks == null) {
      model.to(device);
    } else {
      // Sharding moves each part, and the whole may not fit on the device.
      takeRankZeros(model.parameters());
      DeviceMesh mesh = DeviceMesh.of(world);
      blocks.forEach(block -> Fsdp.fullyShard(block, mesh, options.fsdp));
      Fsdp.fullyShard(model, mesh, options.fsdp);
    }
    boolean isReplicated = !isSharded && world.size() > 1;
    forTraining = isReplicated ? DistributedDataParallel.wrap(model, world, options.ddp) : model;
    parameters = model.parameters();
  }

  /** In a world that heals, each time that its ranks have changed. */
  void rejoin(ProcessGroup healed) {
    if (forTraining instanceof DistributedDataParallel wrapper) {
      wrapper.close();
    }
    world = healed;
    forTraining = DistributedDataParallel.wrap(model, world, options.ddp);
  }

  /** Waits in a world that heals, and there runs the update only if the exchanges so far worked. */
  void commit(Runnable update) {
    if (options.healing == null) {
      update.run();
    } else {
      options.healing.commit(update);
    }
  }

  void takeRankZeros(List<Tensor> tensors) {
    if (world.size() > 1) {
      for (Tensor tensor : tensors) {
        try (Scope scope = torch.scope()) {
          tensor.detach().copy_(world.broadcast(tensor.detach().to(device).clone(), 0));
        }
      }
    }
  }

  void onEveryRank(String subject, Runnable work) {
    if (world.size() == 1) {
      work.run();
    } else {
      Together.run(world::allGatherObject, subject, work);
    }
  }

  <T> T withAutocast(Supplier<T> forward) {
    return options.autocast == null
        ? forward.get()
        : torch.autocast(device, options.autocast, forward);
  }

  /** The block's gradients add up on this rank. */
  <T> T withoutExchange(Supplier<T> block) {
    if (forTraining instanceof DistributedDataParallel wrapper) {
      return wrapper.noSync(block);
    }
    // FSDP would hold whole gradients, which is what it is there to avoid.
    return block.get();
  }

  Checkpointer trackIn(Checkpointer checkpoints) {
    return options.savesFrozen
        ? checkpoints.track("model", model)
        : checkpoints.trackTrainable("model", model);
  }

  void clipGradients(double maxNorm) {
    if (isSharded) {
      Fsdp.clipGradNorm_(model, maxNorm);
    } else {
      NnUtils.clipGradNorm_(parameters, maxNorm);
    }
  }

  /** Each rank's number, by rank. */
  List<Long> gather(long own) {
    return world.allGatherObject(own).stream().map(one -> one.asLong()).toList();
  }
}
