package works;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.Linear;

/** 64-128-10, with a residual connection around its activation. It learns what {@link Mlp} does. */
final class SmallMlp extends Module {
  private final Linear first = register("first", new Linear(torch(), 64, 128));
  private final Linear out = register("out", new Linear(torch(), 128, 10));

  SmallMlp(Torch torch) {
    super(torch);
  }

  static Batch batch(Torch torch) {
    Tensor inputs = torch.randn(32, 64);
    return Batch.of(inputs, inputs.narrow(1, 0, 10).argmax(1));
  }

  @Override
  protected Tensor compute(Tensor x) {
    Tensor hidden = first.forward(x);
    return out.forward(hidden.add(hidden.relu()));
  }
}
