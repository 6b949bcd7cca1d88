import io.torchbridge.*;
import io.torchbridge.Module;
import io.torchbridge.data.*;
import io.torchbridge.nn.*;
import io.torchbridge.optim.Adam;
import io.torchbridge.training.*;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.IntStream;

/** Learns the UCI handwritten digits on two ranks. Its argument is the output folder. */
public final class Digits {
  private static final Path DATA = Path.of("examples", "digits", "digits.csv");
  private static final String[] COLUMNS =
      IntStream.range(0, 65).mapToObj(i -> i < 64 ? "pixel " + i : "digit").toArray(String[]::new);
  private static final String[] PIXELS = Arrays.copyOf(COLUMNS, 64);

  /** Takes raw pixels from 0 to 16, so that whoever loads it needs no preprocessing. */
  static final class Net extends Module {
    private final Conv2d edges = register("edges", new Conv2d(torch(), 1, 32, 3));
    private final Conv2d strokes = register("strokes", new Conv2d(torch(), 32, 32, 3));
    private final Linear out = register("out", new Linear(torch(), 32 * 4 * 4, 10));

    Net(Torch torch) {
      super(torch);
    }

    @Override
    protected Tensor compute(Tensor pixels) {
      Tensor image = pixels.div(16).reshape(-1, 1, 8, 8);
      return out.forward(strokes.forward(edges.forward(image).relu()).relu().flatten(1));
    }
  }

  public static void main(String[] args) {
    Torch.run(2, torch -> learn(torch, Path.of(args.length > 0 ? args[0] : "out")));
  }

  private static void learn(Torch torch, Path out) {
    Table all = Table.read(torch, DATA, o -> o.names(COLUMNS).numbers(PIXELS).categories("digit"));
    Table.Split digits = all.split(0.2, 0);
    torch.manualSeed(0);
    Net net = new Net(torch);
    Trainer<List<Tensor>> trainer =
        Trainer.of(
            net,
            parameters -> new Adam(parameters, 5e-3),
            Functional::crossEntropy,
            o -> o.epochs(20).metric("accuracy", Digits::hits).events(out.resolve("digits")));
    List<Epoch> epochs = trainer.fit(batches(digits.training()), batches(digits.heldOut()));
    if (trainer.world().rank() == 0) {
      long size = digits.heldOut().size();
      long hits = Math.round(epochs.get(19).get("accuracy") * size);
      var score = String.format(Locale.ROOT, "%.1f%% (%d of %d)", 100.0 * hits / size, hits, size);
      System.out.println("Held-out accuracy: " + score + ", on " + trainer.device());
      net.eval().to(Device.CPU); // So that the files open on any machine.
      torch.save(net.stateDict(), out.resolve("digits.pt"));
      torch.jit().trace(net, torch.zeros(2, 64)).save(out.resolve("digits.torchscript"));
    }
  }

  private static Tensor hits(Tensor logits, Tensor digits) {
    return logits.argmax(1).eq(digits);
  }

  private static DataLoader<List<Tensor>> batches(Table rows) {
    List<Tensor> tensors = List.of(rows.tensor(PIXELS), rows.tensor("digit"));
    return DataLoader.of(tensors, o -> o.batchSize(32).shuffle(true));
  }
}
