import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.HealingWorld;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Store;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * One of three ranks of healing.py's job, on the service that its environment names. Its argument
 * is the job's folder. It prints a line for each step, and ends after the epoch that sees a file
 * "stop".
 */
public final class Healer {
  private static final int SAMPLES = 203;

  /** The gradient of its tally shows which samples all the ranks have really trained on. */
  private static final class Net extends Module {
    final Tensor tally;
    final Module layers;
    final Tensor inputs;

    Net(Torch torch) {
      super(torch);
      tally = registerParameter("tally", torch.zeros(SAMPLES));
      inputs = registerBuffer("inputs", torch.randn(SAMPLES, 16));
      layers =
          register(
              "layers",
              new Sequential(
                  torch, new Linear(torch, 16, 256), new ReLU(torch), new Linear(torch, 256, 4)));
    }

    @Override
    protected Tensor compute(Tensor ids) {
      Tensor x = inputs.indexSelect(0, ids);
      Tensor loss = Functional.crossEntropy(layers.forward(x), x.narrow(1, 0, 4).argmax(1));
      return loss.add(tally.indexSelect(0, ids).sum());
    }
  }

  private Healer() {}

  public static void main(String[] args) {
    Path folder = Path.of(args[0]);
    try (Torch torch = Torch.connect(System.getenv("JOB_SERVICE"), System.getenv("JOB_TOKEN"))) {
      System.out.println("worker " + torch.stats().workerPid());
      torch.setNumThreads(1);
      Net net = new Net(torch);
      Optimizer adam = new Adam(net.layers.parameters(), 1e-3);
      var loader =
          DataLoader.of(torch, Dataset.of(SAMPLES, List::of), o -> o.batchSize(8).shuffle(true));
      Store store = torch.distributed().fileStore(folder.resolve("store"));
      HealingWorld healing = new HealingWorld(store, 3).track("model", net).track("adam", adam);
      healing.run(
          world -> {
            try (Module model = DistributedDataParallel.wrap(net, world)) {
              DataLoader<List<Tensor>> own = healing.deal("data", loader);
              do {
                int epoch = own.epoch();
                for (List<Tensor> batch : own) {
                  try (Scope step = torch.scope()) {
                    net.zeroGrad();
                    model.forward(batch.get(0)).backward();
                    healing.commit(() -> update(net, adam, world, epoch, healing.commits()));
                  }
                }
              } while (world.allGatherObject(Files.exists(folder.resolve("stop"))).stream()
                  .noneMatch(Value::asBoolean));
            }
          });
      torch.save(net.stateDict(), folder.resolve(ProcessHandle.current().pid() + ".pt"));
    }
  }

  private static void update(Net net, Optimizer adam, ProcessGroup world, int epoch, long step) {
    adam.step();
    Tensor times = Objects.requireNonNull(net.tally.grad()).mul(world.size()).round();
    net.tally.detach().add_(times);
    long[] ids = net.torch().repeatInterleave(times.toLong()).toLongArray();
    System.out.printf(
        "step %d %d %d %d %s%n",
        System.currentTimeMillis(), step, epoch, world.size(), Arrays.toString(ids));
  }
}
