package torchbridge.tests.training;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.data.DataLoader;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.training.Trainer;
import io.torchbridge.training.TrainerOptions;
import java.util.List;
import java.util.function.Consumer;

/** A model with buffers and random numbers, and data that no batch size or world divides. */
final class Lesson extends Module {
  static final int TRAINING = 46;
  static final int HELD_OUT = 9;

  /** The same in Python. */
  static final String TWIN =
      """
      from torch.utils.data import DataLoader, TensorDataset
      torch.manual_seed(0)
      x = torch.randn(55, 6)
      y = x[:, :3].argmax(1)
      net = nn.ModuleDict(dict(hidden=nn.Linear(6, 8), norm=nn.BatchNorm1d(8), out=nn.Linear(8, 3)))
      def forward(x):
          hidden = net.norm(net.hidden(x)).relu()
          return net.out(nn.functional.dropout(hidden, 0.2, net.training))
      adam = torch.optim.Adam(net.parameters(), 0.05)
      loader = DataLoader(TensorDataset(x[:46], y[:46]), 4, shuffle=True)
      """;

  final Tensor x;
  final Tensor y;
  final Linear hidden;
  final BatchNorm1d norm;
  final Linear out;
  private final Dropout dropout;

  Lesson(Torch torch) {
    super(torch);
    torch.manualSeed(0);
    x = torch.randn(TRAINING + HELD_OUT, 6);
    y = x.narrow(1, 0, 3).argmax(1);
    hidden = register("hidden", new Linear(torch, 6, 8));
    norm = register("norm", new BatchNorm1d(torch, 8));
    dropout = register("dropout", new Dropout(torch, 0.2));
    out = register("out", new Linear(torch, 8, 3));
  }

  @Override
  protected Tensor compute(Tensor input) {
    return out.forward(dropout.forward(norm.forward(hidden.forward(input)).relu()));
  }

  DataLoader<List<Tensor>> training(Consumer<DataLoader.Options> options) {
    return DataLoader.of(rows(0, TRAINING), options.andThen(o -> o.batchSize(4)));
  }

  DataLoader<List<Tensor>> training() {
    return training(o -> o.shuffle(true));
  }

  DataLoader<List<Tensor>> heldOut(Consumer<DataLoader.Options> options) {
    return DataLoader.of(rows(TRAINING, HELD_OUT), options.andThen(o -> o.batchSize(4)));
  }

  DataLoader<List<Tensor>> heldOut() {
    return heldOut(o -> {});
  }

  List<Tensor> rows(int first, int count) {
    return List.of(x.narrow(0, first, count), y.narrow(0, first, count));
  }

  Trainer<List<Tensor>> trainer(Consumer<TrainerOptions> options) {
    return Trainer.of(
        this,
        parameters -> new Adam(parameters, 0.05),
        Functional::crossEntropy,
        o -> options.accept(o.progress(null).metric("accuracy", Lesson::hits)));
  }

  static Tensor hits(Tensor logits, Tensor labels) {
    return logits.argmax(1).eq(labels);
  }
}
