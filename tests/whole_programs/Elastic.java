import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Trains and saves on however many ranks there are, until its folder has a file "stop". */
public final class Elastic {
  private Elastic() {}

  public static void main(String[] args) throws InterruptedException {
    Path folder = Path.of(args[0]);
    try (Torch torch = Torch.start()) {
      ProcessGroup world = torch.distributed().init(Duration.ofMinutes(1));
      Module model = DistributedDataParallel.wrap(new Linear(torch, 4, 4), world);
      Optimizer adam = new Adam(model.parameters(), 1e-3);
      var checkpoints = new Checkpointer(world, folder.resolve("checkpoints"));
      long first = checkpoints.track("model", model).track("adam", adam).resume().orElse(0);
      for (long step = first + 1; !Files.exists(folder.resolve("stop")); step++) {
        adam.zeroGrad();
        model.forward(torch.randn(4)).sum().backward();
        adam.step();
        checkpoints.save(step);
        if (step == first + 1) {
          System.out.println(world.size() + " ranks saved after step " + first);
        }
        Thread.sleep(200);
      }
    }
  }
}
