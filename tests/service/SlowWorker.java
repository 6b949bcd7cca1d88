import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Sends 1 GB, after a line on its input, and prints the count of tensors sent as it goes. */
public class SlowWorker {
  public static void main(String[] arguments) throws IOException {
    try (Torch torch = Torch.connect(arguments[0], Files.readString(Path.of(arguments[1])))) {
      Tensor sum = torch.tensor(0L);
      long[] megabytes = new long[10_000_000 / Long.BYTES];
      long worker = torch.stats().workerPid();
      for (int sent = 0; sent <= 100; sent++) {
        megabytes[0] = sent;
        try (Scope scope = torch.scope()) {
          sum.add_(torch.tensor(megabytes).sum());
        }
        // A loop's first scope waits for the worker, so that one comes before it is stopped.
        System.out.println(sent == 0 ? worker : sent);
        if (sent == 0) {
          System.in.read();
        }
      }
      System.out.println("sum " + sum.itemLong());
    }
  }
}
