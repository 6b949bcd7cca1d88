import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.data.DataLoader;
import io.torchbridge.nn.Functional;
import io.torchbridge.optim.Adam;
import io.torchbridge.training.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Trains the digits example's network with none of the Python packages that the kit lacks. */
public final class KitDigits {
  private static final int HELD_OUT = 359;

  public static void main(String[] args) throws IOException {
    long[][] rows =
        Files.readAllLines(Path.of("examples", "digits", "digits.csv")).stream()
            .map(line -> Arrays.stream(line.split(",")).mapToLong(Long::parseLong).toArray())
            .toArray(long[][]::new);
    Torch.run(2, torch -> learn(torch, rows));
  }

  private static void learn(Torch torch, long[][] rows) {
    torch.manualSeed(0);
    Tensor shuffled = torch.tensor(rows).indexSelect(0, torch.randperm(rows.length));
    var trainer =
        Trainer.of(
            new Digits.Net(torch),
            parameters -> new Adam(parameters, 5e-3),
            Functional::crossEntropy,
            o -> o.epochs(20).metric("accuracy", (logits, digits) -> logits.argmax(1).eq(digits)));
    Tensor training = shuffled.narrow(0, HELD_OUT, rows.length - HELD_OUT);
    var epochs = trainer.fit(batches(training), batches(shuffled.narrow(0, 0, HELD_OUT)));
    if (trainer.world().rank() == 0) {
      long right = Math.round(epochs.get(19).get("accuracy") * HELD_OUT);
      System.out.printf(
          "Held-out accuracy: (%d of %d), on %s%n", right, HELD_OUT, trainer.device());
    }
  }

  private static DataLoader<List<Tensor>> batches(Tensor rows) {
    List<Tensor> tensors = List.of(rows.narrow(1, 0, 64).toFloat(), rows.select(1, 64));
    return DataLoader.of(tensors, o -> o.batchSize(32).shuffle(true));
  }
}
