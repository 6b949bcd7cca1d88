package torchbridge.tests.distributed.parallel;

import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.util.List;
import java.util.function.Consumer;

/** The model and the loop of parallel_twins.py. Its odd width makes the shards uneven. */
final class Model extends Module {
  static final int STEPS = 4;

  final Block first;
  final Block second;
  final Linear out;

  static final class Block extends Module {
    final Linear linear;
    final BatchNorm1d norm;

    Block(Torch torch, long inputs) {
      super(torch);
      linear = register("linear", new Linear(torch, inputs, 31));
      norm = register("norm", new BatchNorm1d(torch, 31));
    }

    @Override
    protected Tensor compute(Tensor x) {
      return norm.forward(linear.forward(x)).relu();
    }
  }

  /** Leaves the generator seeded for this rank's batches. No forward uses the spare layer. */
  Model(Torch torch, long seed, int rank, boolean spare) {
    super(torch);
    torch.manualSeed(seed);
    first = register("first", new Block(torch, 16));
    second = register("second", new Block(torch, 31));
    out = register("out", new Linear(torch, 31, 4));
    if (spare) {
      register("spare", new Linear(torch, 31, 31));
    }
    torch.manualSeed(100 + rank);
  }

  @Override
  protected Tensor compute(Tensor x) {
    return out.forward(second.forward(first.forward(x)));
  }

  Model shard(DeviceMesh mesh, Consumer<Fsdp.Options> options) {
    List.of(first, second, this).forEach(module -> Fsdp.fullyShard(module, mesh, options));
    return this;
  }

  static Tensor loss(Module model) {
    Tensor x = model.torch().randn(8, 16);
    return Functional.crossEntropy(model.forward(x).toFloat(), x.narrow(1, 0, 4).argmax(1));
  }

  static Optimizer adam(Module model) {
    return new Adam(model.parameters(), 0.01);
  }

  static void fit(Module model, Optimizer optimizer) {
    fit(model, optimizer, STEPS);
  }

  static void fit(Module model, Optimizer optimizer, int steps) {
    for (int i = 0; i < steps; i++) {
      try (Scope step = model.torch().scope()) {
        optimizer.zeroGrad();
        loss(model).backward();
        optimizer.step();
      }
    }
  }
}
