package torchbridge.tests.files;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The program that SaveLimitsTest runs in a JVM with little heap or little disk. */
public final class SmallJvm {
  private SmallJvm() {}

  public static void main(String[] args) {
    try (Torch torch = Torch.connect(System.getenv("TARGET"), System.getenv("TOKEN"))) {
      Path path = Path.of(args[1]);
      switch (args[0]) {
        case "overflow" -> overflow(torch, path);
        case "replace" -> {
          torch.save(torch.ones(1000), path);
          torch.save(7, path);
          overflow(torch, path);
        }
        case "onnx" -> overflowOnnx(torch, path);
        default -> roundTrip(torch, path);
      }
    }
  }

  private static void overflow(Torch torch, Path path) {
    try {
      torch.save(torch.ones(3_000_000), path);
    } catch (TorchException e) {
      System.out.println(e.code() + " " + e.getMessage());
    }
    System.out.println("earlier " + torch.load(path).asLong());
  }

  /** The second model's weights, and its graph with that name, each take more than 1 MiB. */
  private static void overflowOnnx(Torch torch, Path path) {
    Map<Long, Module> models = new HashMap<>();
    for (long width : new long[] {4, 1024}) {
      models.put(width, new Linear(torch, width, 512));
      String output = "y".repeat((int) width * 600);
      try {
        torch
            .exporter()
            .exportProgram(models.get(width), torch.ones(1, width))
            .saveOnnx(path, o -> o.externalData(true).outputNames(output));
      } catch (TorchException e) {
        System.out.println(e.getMessage());
      }
    }
    // The worker does not see this JVM's mounts.
    Path copy = path.resolveSibling("copy");
    try (Stream<Path> files = Files.list(path.getParent())) {
      List<Path> listed = files.toList();
      Files.createDirectory(copy);
      for (Path file : listed) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String file = copy.resolve(path.getFileName()).toString();
    Tensor weight = torch.call("loading_models.onnx_weight", Args.of(file)).tensor();
    boolean matches = weight.equal(models.get(weight.size(1)).stateDict().get("weight"));
    System.out.println("width " + weight.size(1) + " matches " + matches);
  }

  /** Two layers of 1 GiB each, so that one tensor alone is four times the heap. */
  private static void roundTrip(Torch torch, Path path) {
    int width = 1 << 14;
    Module model =
        new Sequential(torch, new Linear(torch, width, width), new Linear(torch, width, width));
    Map<String, Tensor> state = model.stateDict();
    Tensor x = torch.randn(1, width);
    Tensor expected = model.forward(x);

    if (path.toString().endsWith(".safetensors")) {
      torch.safetensors().save(state, path);
      state.values().forEach(Tensor::zero_);
      model.loadStateDict(torch.safetensors().load(path));
    } else {
      torch.save(state, path);
      state.values().forEach(Tensor::zero_);
      model.loadStateDict(torch.load(path));
    }
    System.out.println("same " + model.forward(x).equal(expected));
  }
}
