import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DTensor;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.Meta;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;

/**
 * Reads a way to fill, a width and a folder. It builds a sharded model of that width on the meta
 * device, fills it that way, and prints its worker's id and the sum of its weights.
 */
public final class BigFill {
  private static final int BLOCKS = 12;

  private BigFill() {}

  private static Module model(Torch torch, long width) {
    Module[] layers = new Module[2 * BLOCKS];
    Arrays.setAll(
        layers,
        i ->
            i % 2 == 0 ? new Linear(torch, width, 4 * width) : new Linear(torch, 4 * width, width));
    return new Sequential(torch, layers);
  }

  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      ProcessGroup world = torch.distributed().init();
      DeviceMesh mesh = DeviceMesh.of(world);
      Scanner orders = new Scanner(System.in, StandardCharsets.UTF_8);
      while (orders.hasNext()) {
        String way = orders.next();
        long width = orders.nextLong();
        Path folder = Path.of(orders.next());
        try (Module net = Meta.build(torch, () -> model(torch, width));
            Scope scope = torch.scope()) {
          net.children().forEach(layer -> Fsdp.fullyShard(layer, mesh));
          Fsdp.fullyShard(net, mesh);
          var checkpoints = new Checkpointer(world, folder).track("model", net);
          torch.manualSeed(0);
          Meta.fill(
              net,
              Device.CPU,
              filling -> {
                switch (way) {
                  case "safetensors" -> filling.loadSafetensors(folder);
                  case "checkpoint" -> checkpoints.load(0);
                  default -> filling.resetParameters();
                }
              });
          if (way.equals("save")) {
            checkpoints.save(0);
          }
          double sum = 0;
          for (Tensor one : net.parameters()) {
            sum += world.allReduce(DTensor.toLocal(one.detach()).sum()).item();
          }
          System.out.println(torch.stats().workerPid() + " " + sum);
        }
      }
    }
  }
}
