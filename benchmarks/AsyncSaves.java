import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times how long save and saveAsync hold up a training whose state is 1 GB. */
public final class AsyncSaves {
  private static final int ROUNDS = 5;
  private static final int LAYERS = 20;
  private static final int WIDTH = 2048;

  private AsyncSaves() {}

  public static void main(String[] args) throws IOException {
    System.out.println("| Ranks | `save`, s | `saveAsync`, s | Ratio | The first `saveAsync`, s |");
    System.out.println("|---|---|---|---|---|");
    for (int ranks : List.of(1, 2)) {
      Path folder = Files.createTempDirectory("checkpoints");
      try {
        System.out.println(Torch.launch(ranks, torch -> row(torch, folder)).get(0));
      } finally {
        try (Stream<Path> files = Files.walk(folder)) {
          files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
      }
    }
  }

  private static String row(Torch torch, Path folder) {
    ProcessGroup world = torch.distributed().init();
    Module[] layers = new Module[LAYERS];
    Arrays.setAll(layers, i -> new Linear(torch, WIDTH, WIDTH));
    Module net = new Sequential(torch, layers);
    if (world.size() > 1) {
      Fsdp.fullyShard(net, DeviceMesh.of(world));
    }
    Optimizer adam = new Adam(net.parameters(), 1e-3);
    net.forward(torch.randn(2, WIDTH)).sum().backward();
    adam.step();
    var checkpoints = new Checkpointer(world, folder).keepLast(1);
    checkpoints.track("model", net).track("optimizer", adam);
    double[] whole = new double[ROUNDS];
    double[] held = new double[ROUNDS];
    double[] ratios = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      long step = 2L * round;
      whole[round] = seconds(world, torch, () -> checkpoints.save(step));
      held[round] = seconds(world, torch, () -> checkpoints.saveAsync(step + 1));
      checkpoints.close();
      ratios[round] = held[round] / whole[round];
    }
    return String.format(
        Locale.ROOT,
        "| %d | %.2f | %.2f | %.2f | %.2f |",
        world.size(),
        median(whole),
        median(held),
        median(ratios),
        held[0]);
  }

  private static double seconds(ProcessGroup world, Torch torch, Runnable work) {
    world.barrier();
    torch.sync();
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
