import io.torchbridge.*;
import io.torchbridge.Module;
import io.torchbridge.data.*;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.*;
import io.torchbridge.torchmetrics.MulticlassAccuracy;
import io.torchbridge.torchvision.models.*;
import io.torchbridge.torchvision.transforms.*;
import io.torchbridge.training.*;
import java.nio.file.Path;
import java.util.*;

/** Fine-tunes a pretrained ResNet-18 on a folder that has a folder of images for each class. */
public final class FineTune {
  private static final int EPOCHS = 3;
  private static final long SIDE = 96;
  // ImageNet's, which the pretrained weights expect.
  private static final double[] MEAN = {0.485, 0.456, 0.406};
  private static final double[] STD = {0.229, 0.224, 0.225};

  public static void main(String[] args) {
    if (args.length != 3) {
      System.err.println("usage: FineTune IMAGES WEIGHTS.safetensors OUTPUT_FOLDER");
      System.exit(2);
    }
    try (Torch torch = Torch.start()) {
      tune(torch, Path.of(args[0]), Path.of(args[1]), Path.of(args[2]));
    }
  }

  private static void tune(Torch torch, Path folder, Path weights, Path out) {
    torch.manualSeed(0);
    ImageFolder all = ImageFolder.read(torch, folder);
    ImageFolder.Split images = all.split(0.2, 0);
    int classes = all.classes().size();
    Module plain =
        new Compose(
            torch,
            new Resize(torch, new long[] {SIDE, SIDE}),
            new ToDtype(torch, DType.FLOAT32, true),
            new Normalize(torch, MEAN, STD));
    Module augmented = new Compose(torch, new RandomHorizontalFlip(torch), plain);
    var training = images.training().loader(augmented, o -> o.batchSize(32).shuffle(true));
    var heldOut = images.heldOut().loader(plain, o -> o.batchSize(64));

    ResNet resnet = Models.resnet18(torch);
    resnet.loadStateDict(torch.safetensors().load(weights));
    resnet.register("fc", new Linear(torch, 512, classes));

    Trainer<List<Tensor>> trainer =
        Trainer.of(
            resnet,
            parameters -> new AdamW(parameters, 1e-3),
            Functional::crossEntropy,
            o ->
                o.epochs(EPOCHS)
                    .schedulePerEpoch(optimizer -> new CosineAnnealingLR(optimizer, EPOCHS))
                    .metric("accuracy", new MulticlassAccuracy(torch, classes, 1, "micro"))
                    .maximize("accuracy")
                    .checkpoints(out.resolve("checkpoints"), saves -> saves.keepLast(1))
                    .events(out));
    trainer.fit(training, heldOut);
    trainer.loadBest();
    if (trainer.world().rank() == 0) {
      double accuracy = trainer.best().orElseThrow().get("accuracy");
      System.out.printf(Locale.ROOT, "Held-out accuracy: %.1f%%%n", 100 * accuracy);
      Map<String, Tensor> state = resnet.to(Device.CPU).stateDict();
      torch.save(Map.of("weights", state, "classes", all.classes()), out.resolve("resnet18.pt"));
    }
  }
}
