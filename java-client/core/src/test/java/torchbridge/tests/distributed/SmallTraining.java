package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;

/** Five steps of a small MLP, as in collectives_twin.py. Each returns all weights as one tensor. */
public final class SmallTraining {
  private SmallTraining() {}

  public static Tensor ddp(Torch torch, ProcessGroup group) {
    Sequential net = net(torch);
    train(DistributedDataParallel.wrap(net.to(group.device()), group), group);
    return torch.cat(net.parameters().stream().map(weight -> weight.detach().flatten()).toList());
  }

  public static Tensor fsdp(Torch torch, ProcessGroup group) {
    Sequential net = net(torch);
    DeviceMesh mesh = DeviceMesh.of(group);
    Fsdp.fullyShard(net.get(0), mesh);
    train(Fsdp.fullyShard(net, mesh), group);
    return torch.cat(
        net.parameters().stream()
            .map(weight -> Fsdp.fullTensor(weight).detach().flatten())
            .toList());
  }

  /** Saves a sharded model, and loads it into one that was made with other weights. */
  static void assertCheckpointsWork(Torch torch, ProcessGroup group, Path folder) {
    DeviceMesh mesh = DeviceMesh.of(group);
    Module saved = Fsdp.fullyShard(new Linear(torch, 4, 4), mesh);
    Module loaded = Fsdp.fullyShard(new Linear(torch, 4, 4), mesh);
    new Checkpointer(group, folder).track("model", saved).save(1);
    new Checkpointer(group, folder).track("model", loaded).resume();
    assertThat(Snapshot.of(Fsdp.fullStateDict(loaded)))
        .isEqualTo(Snapshot.of(Fsdp.fullStateDict(saved)));
  }

  private static Sequential net(Torch torch) {
    torch.manualSeed(0);
    return new Sequential(torch, new Linear(torch, 6, 5), new ReLU(torch), new Linear(torch, 5, 3));
  }

  private static void train(Module model, ProcessGroup group) {
    Torch torch = model.torch();
    Optimizer adam = new Adam(model.parameters(), 0.05);
    torch.manualSeed(group.rank() + 1);
    for (int step = 0; step < 5; step++) {
      try (Scope scope = torch.scope()) {
        Tensor x = torch.randn(8, 6).to(group.device());
        adam.zeroGrad();
        Functional.crossEntropy(model.forward(x), x.narrow(1, 0, 3).argmax(1)).backward();
        adam.step();
      }
    }
  }
}
