package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.util.function.Supplier;

/** One rank of a 512-256-256-10 MLP with batch 32 and Adam, on its group's device. */
public final class Learner {
  private static final int STEPS = 40;

  final Torch torch;
  final ProcessGroup world;
  public final Module net;
  final Tensor inputs;
  Module model;
  public Optimizer adam;
  GradScaler scaler;
  DType precision;

  public Learner(Torch torch, ProcessGroup world, long seed) {
    this.torch = torch;
    this.world = world;
    torch.manualSeed(seed);
    net =
        new Sequential(
                torch,
                new Linear(torch, 512, 256),
                new ReLU(torch),
                new Linear(torch, 256, 256),
                new ReLU(torch),
                new Linear(torch, 256, 10))
            .to(world.device());
    torch.manualSeed(100 + world.rank());
    inputs = torch.randn(4, 32, 512).to(world.device());
  }

  public Learner prepare(Module model, DType precision) {
    this.model = model;
    this.precision = precision;
    adam = new Adam(model.parameters(), 1e-3);
    scaler = new GradScaler(torch, world.device(), o -> o.enabled(precision != null));
    return this;
  }

  public Learner replicated(DType precision) {
    return prepare(DistributedDataParallel.wrap(net, world), precision);
  }

  double step(int index) {
    try (Scope scope = torch.scope()) {
      Tensor x = inputs.select(0, index % 4);
      Supplier<Tensor> forward = () -> model.forward(x);
      Tensor logits =
          precision == null ? forward.get() : torch.autocast(world.device(), precision, forward);
      assertThat(precision == null || logits.dtype() == precision).isTrue();
      Tensor loss = Functional.crossEntropy(logits.toFloat(), x.narrow(1, 0, 10).argmax(1));
      adam.zeroGrad();
      scaler.scale(loss).backward();
      scaler.step(adam);
      scaler.update();
      return loss.item();
    }
  }

  public void assertLearns() {
    double first = step(0);
    double last = first;
    for (int i = 1; i <= STEPS; i++) {
      last = step(i);
      assertThat(last).isFinite();
    }
    assertThat(last).isLessThan(first / 4);
    for (Tensor weight : net.parameters()) {
      assertThat(Fsdp.fullTensor(weight).isfinite().all().itemLong()).isOne();
    }
  }

  public void assertEqualGradients() {
    assertThat(world.broadcast(inputs.clone(), 0).equal(inputs)).isEqualTo(world.rank() == 0);
    for (Tensor weight : net.parameters()) {
      Tensor own = weight.grad();
      assertThat(own.abs().max().item()).isPositive();
      assertThat(world.broadcast(own.clone(), 0).equal(own)).isTrue();
    }
  }
}
