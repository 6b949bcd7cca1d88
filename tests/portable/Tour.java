import io.torchbridge.*;
import io.torchbridge.Module;
import io.torchbridge.distributed.*;
import io.torchbridge.nn.*;
import io.torchbridge.optim.*;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Uses what touches the system, in the folder {@link #FOLDER}, and prints what it finds. */
public final class Tour {
  private static final String FOLDER = "Zo\u00eb's \u6a21\u578b files";

  private Tour() {}

  public static void main(String[] args) throws IOException {
    try (Torch torch =
        args.length == 0
            ? Torch.start()
            : Torch.connect(args[0], Files.readString(Path.of(args[1])))) {
      System.out.println("lane " + torch.stats().lane());
      transfer(torch);
      fail(torch);
      files(torch, Files.createDirectories(Path.of(FOLDER).toAbsolutePath()));
    }
  }

  private static void transfer(Torch torch) {
    float[] values = new float[1 << 21];
    values[values.length - 1] = 3;
    long before = torch.stats().bytesSent();
    boolean isSame = Arrays.equals(torch.tensor(values).toFloatArray(), values);
    System.out.println("shared " + (isSame && torch.stats().bytesSent() - before < 1000));
  }

  private static void fail(Torch torch) {
    try {
      new Linear(torch, 2, 2).forward(torch.ones(3)).sum().item();
    } catch (TorchException e) {
      System.out.println("failed in " + e.getStackTrace()[0].getMethodName());
    }
  }

  private static void files(Torch torch, Path folder) {
    ProcessGroup world = torch.distributed().init();
    Module model = new Linear(torch, 4, 2);
    Optimizer adam = new Adam(model.parameters(), 0.1);
    Checkpointer checkpoints =
        new Checkpointer(world, folder.resolve("checkpoints"))
            .keepLast(2)
            .track("model", model)
            .track("optimizer", adam);
    for (int step = 1; step <= 3; step++) {
      adam.zeroGrad();
      model.forward(torch.ones(4)).square().sum().backward();
      adam.step();
      checkpoints.save(step);
      // Each takes the last one's place.
      torch.save(model.stateDict(), folder.resolve("model.pt"));
      torch.safetensors().save(model.stateDict(), folder.resolve("model.safetensors"));
    }
    Tensor x = torch.randn(5, 4);
    Tensor y = model.forward(x);
    torch.jit().trace(model, x).save(folder.resolve("model.torchscript"));
    System.out.println(
        "traced " + torch.jit().load(folder.resolve("model.torchscript")).forward(x).equal(y));

    Module other = new Linear(torch, 4, 2);
    other.loadStateDict(torch.load(folder.resolve("model.pt")));
    System.out.println("loaded " + other.forward(x).equal(y));
    other = new Linear(torch, 4, 2);
    other.loadStateDict(torch.safetensors().load(folder.resolve("model.safetensors")));
    System.out.println("safetensors " + other.forward(x).equal(y));
    adam.step();
    long step = checkpoints.resume().orElseThrow();
    System.out.println("resumed " + step + " " + model.forward(x).equal(y));
  }
}
