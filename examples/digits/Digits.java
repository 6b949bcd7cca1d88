import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Conv2d;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Learns the UCI handwritten digits on two ranks. The one optional argument is the output folder.
 */
public final class Digits {
  private static final Path DATA = Path.of("examples", "digits", "digits.csv");
  private static final int PIXELS = 64;
  private static final int RANKS = 2;
  private static final int EPOCHS = 20;
  private static final int BATCH = 32;

  private Digits() {}

  /** Takes raw pixels from 0 to 16, so that whoever loads it needs no preprocessing. */
  static final class Net extends Module {
    private final Conv2d edges;
    private final Conv2d strokes;
    private final Linear out;

    Net(Torch torch) {
      super(torch);
      edges = register("edges", new Conv2d(torch, 1, 32, 3));
      strokes = register("strokes", new Conv2d(torch, 32, 32, 3));
      out = register("out", new Linear(torch, 32 * 4 * 4, 10));
    }

    @Override
    protected Tensor compute(Tensor pixels) {
      Tensor image = pixels.div(16).reshape(-1, 1, 8, 8);
      return out.forward(strokes.forward(edges.forward(image).relu()).relu().flatten(1));
    }
  }

  public static void main(String[] args) throws IOException {
    Path out = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "out"));
    List<String> rows = new ArrayList<>(Files.readAllLines(DATA));
    Collections.shuffle(rows, new Random(0));
    List<String> heldOut = List.copyOf(rows.subList(0, rows.size() / 5));
    List<String> training = List.copyOf(rows.subList(heldOut.size(), rows.size()));

    Torch.run(
        RANKS,
        torch -> {
          Device device = torch.accelerator();
          ProcessGroup world = torch.distributed().init(o -> o.device(device));
          if (world.rank() == 0) {
            System.out.printf(
                "Training on %d digits with %d ranks, on %s%n",
                training.size(), RANKS, device.kind());
          }
          Net net = train(torch, world, training);
          if (world.rank() == 0) {
            net.eval();
            evaluate(net, heldOut, device);
            // So that the files open on any machine.
            net.to(Device.CPU);
            Path weights = out.resolve("digits.pt");
            Path script = out.resolve("digits.torchscript");
            torch.save(net.stateDict(), weights);
            torch.jit().trace(net, torch.zeros(2, PIXELS)).save(script);
            System.out.println("Wrote " + weights + " and " + script);
          }
        });
  }

  private static Net train(Torch torch, ProcessGroup world, List<String> training) {
    torch.manualSeed(0);
    Net net = new Net(torch);
    Module model = DistributedDataParallel.wrap(net.to(world.device()), world);
    Optimizer adam = new Adam(model.parameters(), 5e-3);
    Progress progress = new Progress();
    List<String> rows = new ArrayList<>(training);
    // Every rank shuffles alike and takes its own batches, and all take equally many.
    Random order = new Random(1);
    int steps = rows.size() / (BATCH * world.size());

    for (int epoch = 1; epoch <= EPOCHS; epoch++) {
      Collections.shuffle(rows, order);
      double lossSum = 0;
      for (int step = 1; step <= steps; step++) {
        int first = ((step - 1) * world.size() + world.rank()) * BATCH;
        try (Scope scope = torch.scope()) {
          Batch batch = Batch.of(torch, rows.subList(first, first + BATCH), world.device());
          Tensor loss = Functional.crossEntropy(model.forward(batch.pixels()), batch.labels());
          adam.zeroGrad();
          loss.backward();
          adam.step();
          lossSum += loss.item();
        }
        if (world.rank() == 0) {
          progress.show(epoch, step, steps, lossSum / step);
        }
      }
    }
    return net;
  }

  private static void evaluate(Net net, List<String> rows, Device device) {
    try (Scope scope = net.torch().scope();
        Mode mode = net.torch().noGrad()) {
      Batch batch = Batch.of(net.torch(), rows, device);
      long right = net.forward(batch.pixels()).argmax(1).eq(batch.labels()).sum().itemLong();
      System.out.printf(
          Locale.ROOT,
          "Held-out accuracy: %.1f%% (%d of %d)%n",
          100.0 * right / rows.size(),
          right,
          rows.size());
    }
  }

  private record Batch(Tensor pixels, Tensor labels) {
    /** A row is 64 pixels and then the digit, separated by commas. */
    static Batch of(Torch torch, List<String> rows, Device device) {
      float[][] pixels = new float[rows.size()][PIXELS];
      long[] labels = new long[rows.size()];
      for (int i = 0; i < rows.size(); i++) {
        String[] fields = rows.get(i).split(",", -1);
        for (int j = 0; j < PIXELS; j++) {
          pixels[i][j] = Integer.parseInt(fields[j]);
        }
        labels[i] = Integer.parseInt(fields[PIXELS]);
      }
      return new Batch(torch.tensor(pixels).to(device), torch.tensor(labels).to(device));
    }
  }

  /** A bar that redraws itself on a terminal, and a line for each epoch anywhere else. */
  private static final class Progress {
    private static final int WIDTH = 30;

    // From Java 22 on there may be a console with no terminal.
    @SuppressWarnings("SystemConsoleNull")
    private final boolean terminal = Runtime.version().feature() < 22 && System.console() != null;

    void show(int epoch, int step, int steps, double loss) {
      String status = String.format(Locale.ROOT, "epoch %2d/%d  loss %.4f", epoch, EPOCHS, loss);
      if (terminal) {
        int filled = WIDTH * ((epoch - 1) * steps + step) / (EPOCHS * steps);
        String bar = "#".repeat(filled) + ".".repeat(WIDTH - filled);
        System.out.print("\r[" + bar + "] " + status + (filled == WIDTH ? "\n" : ""));
        System.out.flush();
      } else if (step == steps) {
        System.out.println(status);
      }
    }
  }
}
