import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.MemoryFormat;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.nn.BatchNorm2d;
import io.torchbridge.nn.Conv2d;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Flatten;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.MaxPool2d;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.OneCycleLR;
import io.torchbridge.optim.Optimizer;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/** Learns Fashion-MNIST with two convolutions. The one optional argument is the data's folder. */
public final class FashionMnist {
  private static final String DEBIAN_FOLDER = "/usr/share/datasets/fashion-mnist";
  private static final int SIDE = 28;
  private static final int EPOCHS = 4;
  private static final int BATCH = 128;
  private static final double LEARNING_RATE = 3e-3;

  private FashionMnist() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args.length > 0 ? args[0] : DEBIAN_FOLDER);
    if (!Files.exists(folder.resolve("train-images-idx3-ubyte.gz"))) {
      System.err.println(
          folder
              + " has no train-images-idx3-ubyte.gz. Install Debian's dataset-fashion-mnist, or"
              + " name the folder that holds the data set's four .gz files.");
      System.exit(2);
    }
    Dataset<List<?>> training = read(folder, "train");
    Dataset<List<?>> test = read(folder, "t10k");

    try (Torch torch = Torch.start()) {
      Device device = torch.accelerator();
      torch.manualSeed(0);
      Module model = network(torch).to(device).to(MemoryFormat.CHANNELS_LAST);
      train(model, training, device);
      long right = countRight(model, test, device);
      System.out.printf(
          Locale.ROOT,
          "Test accuracy: %.4f (%d of %d)%n",
          (double) right / test.size(),
          right,
          test.size());
    }
  }

  private static Module network(Torch torch) {
    return new Sequential(
        torch,
        convolution(torch, 1, 32),
        convolution(torch, 32, 64),
        new Flatten(torch),
        new Dropout(torch, 0.2),
        new Linear(torch, 64 * 7 * 7, 128),
        new ReLU(torch),
        new Linear(torch, 128, 10));
  }

  /** Pooling comes early, which leaves the next two layers a quarter of the work. */
  private static Module convolution(Torch torch, int inChannels, int outChannels) {
    return new Sequential(
        torch,
        new Conv2d(torch, inChannels, outChannels, 3, o -> o.padding(1)),
        new MaxPool2d(torch, 2),
        new BatchNorm2d(torch, outChannels),
        new ReLU(torch));
  }

  private static void train(Module model, Dataset<List<?>> data, Device device) {
    Torch torch = model.torch();
    try (var loader =
        DataLoader.of(torch, data, o -> o.batchSize(BATCH).shuffle(true).device(device))) {
      Optimizer optimizer = new AdamW(model.parameters(), o -> o.fused(true));
      LRScheduler schedule =
          new OneCycleLR(
              optimizer, LEARNING_RATE, o -> o.epochs(EPOCHS).stepsPerEpoch(loader.size()));
      for (int epoch = 1; epoch <= EPOCHS; epoch++) {
        // Summed in the worker, so that no step waits for a number.
        Tensor lossSum = torch.tensor(0.0).to(device);
        for (List<Tensor> batch : loader) {
          try (Scope step = torch.scope()) {
            Tensor logits = model.forward(images(batch.get(0)));
            Tensor loss = Functional.crossEntropy(logits, batch.get(1));
            optimizer.zeroGrad();
            loss.backward();
            optimizer.step();
            schedule.step();
            lossSum.add_(loss.detach());
          }
        }
        System.out.printf(
            Locale.ROOT, "epoch %d/%d  loss %.4f%n", epoch, EPOCHS, lossSum.item() / loader.size());
      }
    }
  }

  private static long countRight(Module model, Dataset<List<?>> data, Device device) {
    Torch torch = model.torch();
    model.eval();
    long right = 0;
    try (var loader = DataLoader.of(torch, data, o -> o.batchSize(BATCH).device(device));
        Mode mode = torch.inferenceMode()) {
      for (List<Tensor> batch : loader) {
        try (Scope step = torch.scope()) {
          Tensor guesses = model.forward(images(batch.get(0))).argmax(1);
          right += guesses.eq(batch.get(1)).sum().itemLong();
        }
      }
    }
    return right;
  }

  /** Java's bytes are signed, and the pixels are not. */
  private static Tensor images(Tensor bytes) {
    return bytes.view(DType.UINT8).div(255).reshape(-1, 1, SIDE, SIDE);
  }

  /** A sample is an image's bytes and its class. */
  private static Dataset<List<?>> read(Path folder, String part) throws IOException {
    byte[] pixels = readIdx(folder.resolve(part + "-images-idx3-ubyte.gz"));
    byte[] labels = readIdx(folder.resolve(part + "-labels-idx1-ubyte.gz"));
    int area = SIDE * SIDE;
    if (pixels.length != labels.length * area) {
      throw new IOException("the " + part + " files do not hold one 28 x 28 image for each label");
    }
    return Dataset.of(
        labels.length,
        i -> List.of(Arrays.copyOfRange(pixels, i * area, (i + 1) * area), (long) labels[i]));
  }

  /** The header is a number that ends in the count of dimensions, then the size of each. */
  private static byte[] readIdx(Path file) throws IOException {
    try (var in = new DataInputStream(new GZIPInputStream(Files.newInputStream(file)))) {
      int dimensions = in.readInt() & 0xff;
      in.skipNBytes((long) Integer.BYTES * dimensions);
      return in.readAllBytes();
    }
  }
}
