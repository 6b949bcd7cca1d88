import io.torchbridge.*;
import io.torchbridge.Module;
import io.torchbridge.distributed.*;
import io.torchbridge.nn.*;
import io.torchbridge.optim.*;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Trains for 50 steps into the working directory, as ddp_twin.py does. With the argument "threads"
 * it launches two ranks itself, and otherwise it is one rank.
 */
public final class Main {
  private Main() {}

  record Batch(List<Integer> rows) {
    int size() {
      return rows.size();
    }

    float[] pixels() {
      float[] pixels = new float[size() * 64];
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = (rows.get(i / 64) * 31 + (i % 64) * (i % 64) * 7) % 17;
      }
      return pixels;
    }

    long[] labels() {
      return rows.stream().mapToLong(row -> row % 10).toArray();
    }
  }

  static List<Batch> batches(int rank, int ranks) {
    List<Batch> batches = new ArrayList<>();
    for (int step = 0; step < 50; step++) {
      int first = (step * ranks + rank) * 32;
      batches.add(new Batch(IntStream.range(first, first + 32).boxed().toList()));
    }
    return batches;
  }

  static void train(Torch torch) {
    ProcessGroup world = torch.distributed().init();
    torch.manualSeed(0);
    Net net = new Net(torch);
    Module model = DistributedDataParallel.wrap(net, world);
    Optimizer adam = new Adam(model.parameters(), 1e-3);
    for (Batch b : batches(world.rank(), world.size())) {
      try (Scope step = torch.scope()) {
        Tensor logits = model.forward(torch.tensor(b.pixels(), b.size(), 64));
        Tensor loss = Functional.crossEntropy(logits, torch.tensor(b.labels(), b.size()));
        adam.zeroGrad();
        loss.backward();
        adam.step();
      }
    }
    if (world.rank() == 0) {
      net.eval();
      torch.save(net.stateDict(), Path.of("net.pt"));
      torch.jit().trace(net, torch.randn(2, 64)).save(Path.of("net.torchscript"));
    }

    // What the tests compare.
    List<Tensor> inputs = List.of(torch.randn(1, 64), torch.randn(7, 64), torch.randn(100, 64));
    torch.save(
        Map.of(
            "weights", net.stateDict(),
            "lane", torch.stats().lane(),
            "inputs", inputs,
            "logits", inputs.stream().map(net::forward).toList()),
        Path.of("rank" + world.rank() + ".pt"));
  }

  public static void main(String[] args) {
    if (List.of(args).contains("threads")) {
      Torch.run(2, Main::train);
    } else {
      try (Torch torch = Torch.start()) {
        train(torch);
      }
    }
  }
}

final class Net extends Module {
  private final Linear hidden, out;

  Net(Torch torch) {
    super(torch);
    hidden = register("hidden", new Linear(torch, 64, 128));
    out = register("out", new Linear(torch, 128, 10));
  }

  @Override
  protected Tensor compute(Tensor x) {
    return out.forward(hidden.forward(x).relu());
  }
}
