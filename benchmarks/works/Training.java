package works;

import io.torchbridge.CompiledStep;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Functional;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** Trains a classifier with Adam, and reads each step's loss. */
final class Training implements Work {
  private static final double LEARNING_RATE = 1e-3;

  private final Torch torch;

  /** Null unless it is to be the accelerator, which may be the CPU. */
  private final Device device;

  private final boolean autocasts;
  private final ProcessGroup world;
  private final Module model;
  private final Optimizer adam;
  private final BinaryOperator<Tensor> step;
  private final boolean readsAsync;
  private final List<Tensor> parameters;
  private final List<Tensor> initial;
  private final List<Batch> batches = new ArrayList<>();

  Training(Module net, Function<Torch, Batch> draw, int steps, List<String> options) {
    torch = net.torch();
    device = options.contains("accelerator") ? torch.accelerator() : null;
    if (device != null) {
      net.to(device);
    }
    autocasts = options.contains("autocast");
    world = options.contains("ddp") ? torch.distributed().init(o -> o.backend("gloo")) : null;
    model = world == null ? net : DistributedDataParallel.wrap(net, world);
    parameters = model.parameters();
    initial = parameters.stream().map(parameter -> parameter.detach().clone()).toList();
    adam =
        options.contains("fused")
            ? new Adam(parameters, LEARNING_RATE, o -> o.fused(true))
            : new Adam(parameters, LEARNING_RATE);
    if (options.contains("compiled")) {
      CompiledStep compiled = torch.compileStep(batch -> train(batch[0], batch[1]));
      step = compiled::run;
    } else {
      step = this::train;
    }
    readsAsync = options.contains("async");
    torch.manualSeed(world == null ? 1 : 1 + world.rank());
    for (int i = 0; i < steps; i++) {
      try (Scope scope = torch.scope()) {
        batches.add(draw.apply(torch));
      }
    }
  }

  private Tensor train(Tensor inputs, Tensor labels) {
    Tensor loss =
        autocasts
            ? torch.autocast(device, DType.BFLOAT16, () -> loss(inputs, labels))
            : loss(inputs, labels);
    adam.zeroGrad();
    loss.backward();
    adam.step();
    return loss;
  }

  private Tensor loss(Tensor inputs, Tensor labels) {
    return Functional.crossEntropy(model.forward(inputs), labels);
  }

  private Tensor onDevice(Tensor upload) {
    return device == null ? upload : upload.to(device);
  }

  @Override
  public List<Double> run() {
    if (readsAsync) {
      return eachStep(Tensor::itemAsync).stream().map(CompletableFuture::join).toList();
    }
    List<Double> losses = eachStep(Tensor::item);
    // The last loss may have come ahead of its step's update, which belongs in this round's time.
    torch.sync();
    return losses;
  }

  private <T> List<T> eachStep(Function<Tensor, T> read) {
    List<T> losses = new ArrayList<>();
    for (Batch batch : batches) {
      try (Scope scope = torch.scope()) {
        losses.add(
            read.apply(step.apply(onDevice(batch.inputs().get()), onDevice(batch.labels().get()))));
      }
    }
    return losses;
  }

  /** In place, so that a compiled step keeps its graph. */
  @Override
  public void reset() {
    try (Scope scope = torch.scope();
        Mode mode = torch.noGrad()) {
      for (int i = 0; i < parameters.size(); i++) {
        parameters.get(i).copy_(initial.get(i));
      }
      for (var state : adam.stateDict().get("state").asEntries()) {
        state.getValue().asMap().values().forEach(entry -> entry.tensor().zero_());
      }
    }
  }

  @Override
  public void meet() {
    if (world != null) {
      world.barrier();
    }
    if (device != null) {
      torch.devices().synchronize(device);
    }
  }
}
