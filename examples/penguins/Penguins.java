import io.torchbridge.*;
import io.torchbridge.Module;
import io.torchbridge.data.*;
import io.torchbridge.nn.*;
import io.torchbridge.optim.Adam;
import io.torchbridge.torchmetrics.MulticlassF1Score;
import io.torchbridge.training.*;
import java.nio.file.Path;
import java.util.*;

/**
 * Tells a penguin's species from a table with categories and gaps, and then that of a new row. Its
 * argument is the output folder.
 */
public final class Penguins {
  private static final Path DATA = Path.of("examples", "penguins", "penguins.csv");
  private static final String[] MEASURES = {
    "bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"
  };

  static final class Net extends Module {
    private final Embedding islands;
    private final Embedding sexes;
    private final Linear hidden;
    private final Linear out;

    Net(Torch torch, Table rows) {
      super(torch);
      islands = register("islands", new Embedding(torch, rows.levels("island").size(), 2));
      sexes = register("sexes", new Embedding(torch, rows.levels("sex").size(), 2));
      hidden = register("hidden", new Linear(torch, MEASURES.length + 4, 16));
      out = register("out", new Linear(torch, 16, rows.levels("species").size()));
    }

    @Override
    protected Tensor compute(Tensor... inputs) {
      List<Tensor> parts = List.of(inputs[0], islands.forward(inputs[1]), sexes.forward(inputs[2]));
      return out.forward(hidden.forward(torch().cat(parts, 1)).relu());
    }
  }

  public static void main(String[] args) {
    Path out = Path.of(args.length > 0 ? args[0] : "out", "penguins");
    try (Torch torch = Torch.start()) {
      Table all =
          Table.read(
              torch,
              DATA,
              o ->
                  o.numbers(MEASURES)
                      .categories("island", "sex", "species")
                      .missing("NA")
                      .fillWithMean(MEASURES)
                      .standardize(MEASURES)
                      .fill("sex", "unknown"));
      Table.Split penguins = all.split(0.25, 0);
      Table training = penguins.training();
      torch.manualSeed(0);
      Net net = new Net(torch, training);
      net.summary(inputs(training).toArray(Tensor[]::new));

      Trainer<List<Tensor>> trainer =
          Trainer.of(
              net,
              parameters -> new Adam(parameters, 1e-2),
              Functional::crossEntropy,
              o ->
                  o.epochs(100)
                      .earlyStopping(3)
                      .metric("f1", new MulticlassF1Score(torch, 3))
                      .checkpoints(out.resolve("checkpoints"))
                      .events(out));
      trainer.fit(batches(training), batches(penguins.heldOut()));
      trainer.loadBest();
      Epoch best = trainer.best().orElseThrow();
      System.out.printf(Locale.ROOT, "Best: epoch %d, F1 %.3f%n", best.number(), best.get("f1"));

      net.eval().to(Device.CPU);
      Path file = out.resolve("model.pt");
      torch.save(Map.of("weights", net.stateDict(), "encoding", training.encoding()), file);
      long species = predict(net, torch.load(file).get("encoding"));
      System.out.println("The new penguin is a " + training.levels("species").get((int) species));
    }
  }

  /** The gaps are filled, and the rest scaled and coded, as the training rows were. */
  private static long predict(Net net, Value encoding) {
    Map<String, ?> row = Map.of("island", "Biscoe", "bill_depth_mm", 14.5, "body_mass_g", 5400);
    Table penguin =
        Table.of(
            net.torch(),
            List.of(row),
            o -> o.numbers(MEASURES).categories("island", "sex").encoding(encoding));
    return net.forward(inputs(penguin).toArray(Tensor[]::new)).argmax(1).itemLong();
  }

  private static List<Tensor> inputs(Table rows) {
    return List.of(rows.tensor(MEASURES), rows.tensor("island"), rows.tensor("sex"));
  }

  private static DataLoader<List<Tensor>> batches(Table rows) {
    List<Tensor> tensors = new ArrayList<>(inputs(rows));
    tensors.add(rows.tensor("species"));
    return DataLoader.of(tensors, o -> o.batchSize(16).shuffle(true));
  }
}
