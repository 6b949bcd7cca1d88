import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Trains until something is killed. Each rank prints "training RANK JVM_PID WORKER_PID". The
 * argument is "threads" for two ranks in this JVM, or a target and a token file to connect to.
 */
public final class Endless {
  private Endless() {}

  static void train(Torch torch) {
    ProcessGroup world = torch.distributed().init();
    Module model = DistributedDataParallel.wrap(new Linear(torch, 256, 256), world);
    Optimizer sgd = new SGD(model.parameters(), 1e-3);
    for (long step = 0; ; step++) {
      try (Scope scope = torch.scope()) {
        model.forward(torch.tensor(new float[64 * 256], 64, 256)).sum().backward();
        sgd.step();
      }
      if (step == 20) {
        long jvm = ProcessHandle.current().pid();
        System.out.println(
            "training " + world.rank() + " " + jvm + " " + torch.stats().workerPid());
      }
    }
  }

  public static void main(String[] args) throws IOException {
    if (args.length == 1) {
      Torch.run(2, Endless::train);
    }
    try (Torch torch =
        args.length == 0
            ? Torch.start()
            : Torch.connect(args[0], Files.readString(Path.of(args[1])))) {
      train(torch);
    }
  }
}
