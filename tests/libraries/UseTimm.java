import io.torchbridge.*;
import io.torchbridge.Module;
import java.nio.file.Path;
import java.util.List;
import timm.*;

/** Calls what is generated from timm, and saves the results in its argument. */
public final class UseTimm {
  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      torch.manualSeed(0);
      Module net = Timm.createModel(torch, "test_resnet", o -> o.kw("num_classes", 3)).eval();
      Mlp mlp = new Mlp(torch, 3, o -> o.drop(0));
      Tensor logits = mlp.forward(net.forward(torch.randn(2, 3, 32, 32)));
      List<String> names = Timm.listModels(torch, "resnet18*");
      torch.save(List.of(logits, names), Path.of(args[0]));
    }
  }
}
