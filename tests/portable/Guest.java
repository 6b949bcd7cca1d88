import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;

/** For a Python host to call. */
public final class Guest {
  private Guest() {}

  public static Tensor loss(Module model) {
    try (Torch torch = Torch.start()) {
      return model.forward(torch.tensor(new float[] {1, 2, 3})).square().sum();
    }
  }
}
