import io.torchbridge.Args;
import io.torchbridge.Torch;
import io.torchbridge.data.DataLoader;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.SGD;
import io.torchbridge.training.Trainer;
import java.util.List;

/** Trains for long enough that a rate can be shown, in steps that the worker is slow at. */
public final class SlowEpochs {
  private SlowEpochs() {}

  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      Trainer.of(
              new Linear(torch, 1, 1),
              parameters -> new SGD(parameters, 0.1),
              Functional::mseLoss,
              o -> o.epochs(2).afterStep((loss, step) -> torch.call("time.sleep", Args.of(0.05))))
          .fit(DataLoader.of(List.of(torch.ones(20, 1), torch.ones(20, 1)), o -> {}));
    }
  }
}
