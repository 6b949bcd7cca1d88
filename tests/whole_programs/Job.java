import io.torchbridge.*;
import io.torchbridge.Module;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.data.*;
import io.torchbridge.distributed.*;
import io.torchbridge.nn.*;
import io.torchbridge.optim.*;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * One rank of job_twin.py's job, which writes its weights into the working directory. With the
 * argument "killed" it saves checkpoints, and rank 1 is killed twice: in mid-run, then in mid-save.
 */
public final class Job {
  private static final int SAMPLES = 448;

  private Job() {}

  public static void main(String[] args) {
    String target = System.getenv("JOB_SERVICE");
    try (Torch torch =
        target == null ? Torch.start() : Torch.connect(target, System.getenv("JOB_TOKEN"))) {
      train(torch, List.of(args).contains("killed"));
    }
  }

  private static void train(Torch torch, boolean killed) {
    ProcessGroup world = torch.distributed().init(Duration.ofMinutes(2));
    torch.setNumThreads(1);
    torch.manualSeed(0);
    Tensor inputs = torch.randn(SAMPLES, 512);
    torch.manualSeed(world.rank());
    Module net =
        new Sequential(
            torch,
            new Linear(torch, 512, 256),
            new BatchNorm1d(torch, 256),
            new ReLU(torch),
            new Dropout(torch, 0.1),
            new Linear(torch, 256, 10));
    Module model = DistributedDataParallel.wrap(net, world);
    Optimizer adam = new Adam(model.parameters(), 1e-3);
    LRScheduler decay = new ExponentialLR(adam, 0.5);
    GradScaler scaler = new GradScaler(torch, Device.CPU, o -> o.growthInterval(4));
    DistributedSampler sampler = new DistributedSampler(world, SAMPLES);
    DataLoader<List<Tensor>> loader =
        DataLoader.of(torch, Dataset.of(SAMPLES, List::of), o -> o.batchSize(32).sampler(sampler));
    Checkpointer checkpoints =
        new Checkpointer(world, Path.of("checkpoints").toAbsolutePath())
            .keepLast(2)
            .track("model", model)
            .track("optimizer", adam)
            .track("scheduler", decay)
            .track("scaler", scaler)
            .track("data", loader);

    long start = killed ? checkpoints.resume().orElse(0) : 0;
    System.out.println("rank " + world.rank() + " starts at step " + start);
    long step = start;
    while (loader.epoch() < 4) {
      for (List<Tensor> batch : loader) {
        try (Scope scope = torch.scope()) {
          Tensor x = inputs.indexSelect(0, batch.get(0));
          Tensor loss = Functional.crossEntropy(model.forward(x), x.narrow(1, 0, 10).argmax(1));
          adam.zeroGrad();
          scaler.scale(loss).backward();
          scaler.step(adam);
          scaler.update();
        }
        step++;
        if (killed && world.rank() == 1) {
          meetFate(torch, start, step);
        }
        if (killed && step % 5 == 0) {
          checkpoints.save(step);
        }
      }
      decay.step();
    }
    torch.save(net.stateDict(), Path.of("rank" + world.rank() + ".pt"));
    world.barrier();
  }

  private static void meetFate(Torch torch, long start, long step) {
    Args jvm = Args.of(ProcessHandle.current().pid());
    if (start == 0 && step == 13) {
      torch.call("fates.kill_now", jvm).isNull();
    } else if (start == 10 && step == 20) {
      torch.call("fates.kill_in_next_save", jvm).isNull();
    }
  }
}
