import io.torchbridge.Module;
import io.torchbridge.RankFunction;
import io.torchbridge.Scope;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The one training class that every host runs. On two ranks it gives the weights of ddp_twin.py.
 * Its main saves them as rankN.pt in the working directory: with the argument "threads" for two
 * ranks that it launches, and otherwise for the one rank that it is.
 */
public final class SharedJob implements RankFunction<Snapshot> {
  public static final int STEPS = 50;
  public static final int BATCH = 32;
  public static final int FEATURES = 64;

  private static final long serialVersionUID = 1;

  public static final class Classifier extends Module {
    private final Linear hidden, out;

    public Classifier(Torch torch) {
      super(torch);
      hidden = register("hidden", new Linear(torch, FEATURES, 128));
      out = register("out", new Linear(torch, 128, 10));
    }

    @Override
    protected Tensor compute(Tensor x) {
      return out.forward(hidden.forward(x).relu());
    }
  }

  /** The numbers of the rows that a rank trains on in one step. */
  public static int[] rows(int step, int rank, int ranks) {
    int first = (step * ranks + rank) * BATCH;
    return IntStream.range(first, first + BATCH).toArray();
  }

  /** Row by row. */
  public static float[] pixels(int... rows) {
    float[] pixels = new float[rows.length * FEATURES];
    for (int i = 0; i < pixels.length; i++) {
      int column = i % FEATURES;
      pixels[i] = (rows[i / FEATURES] * 31 + column * column * 7) % 17;
    }
    return pixels;
  }

  public static long[] labels(int... rows) {
    return IntStream.of(rows).mapToLong(row -> row % 10).toArray();
  }

  /** {@code batches} is called once for each step in order, and gives its pixels and labels. */
  public static Snapshot train(Torch torch, IntFunction<List<Tensor>> batches) {
    ProcessGroup world = torch.distributed().init();
    torch.manualSeed(0);
    Classifier net = new Classifier(torch);
    Module model = DistributedDataParallel.wrap(net, world);
    Optimizer adam = new Adam(model.parameters(), 1e-3);
    for (int step = 0; step < STEPS; step++) {
      try (Scope scope = torch.scope()) {
        List<Tensor> batch = batches.apply(step);
        Tensor loss = Functional.crossEntropy(model.forward(batch.get(0)), batch.get(1));
        adam.zeroGrad();
        loss.backward();
        adam.step();
      }
    }
    return Snapshot.of(net.stateDict());
  }

  @Override
  public Snapshot apply(Torch torch) {
    ProcessGroup world = torch.distributed().init();
    return train(
        torch,
        step -> {
          int[] rows = rows(step, world.rank(), world.size());
          return List.of(torch.tensor(pixels(rows), BATCH, FEATURES), torch.tensor(labels(rows)));
        });
  }

  private static void trainAndSave(Torch torch) {
    Snapshot weights = new SharedJob().apply(torch);
    torch.save(weights, Path.of("rank" + torch.distributed().init().rank() + ".pt"));
  }

  public static void main(String[] args) {
    if (List.of(args).contains("threads")) {
      Torch.run(2, SharedJob::trainAndSave);
    } else {
      try (Torch torch = Torch.start()) {
        trainAndSave(torch);
      }
    }
  }
}
