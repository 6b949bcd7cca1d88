package torchbridge.tests.distributed.parallel;

import io.torchbridge.Device;
import io.torchbridge.Generator;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.DistributedSampler;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Stateful;
import io.torchbridge.distributed.ZeroRedundancyOptimizer;
import io.torchbridge.nn.Functional;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.MultiStepLR;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One rank of a training run that has something of every kind for a checkpoint to hold. */
final class Run implements Stateful {
  enum Kind {
    PLAIN,
    DDP,
    ZERO,
    FSDP
  }

  static final int SAMPLES = 36;

  final Model net;
  final Optimizer optimizer;
  final Checkpointer checkpoints;
  final List<Long> visited = new ArrayList<>();
  long step;

  private final Torch torch;
  private final Kind kind;
  private final Module model;
  private final LRScheduler schedule;
  private final GradScaler scaler;
  private final Generator noise;
  private final Tensor lossSum;
  private final DataLoader<List<Tensor>> loader;
  private long samplesSeen;

  Run(Torch torch, ProcessGroup world, Kind kind, long seed, Path folder) {
    this.torch = torch;
    this.kind = kind;
    net = new Model(torch, seed, world.rank(), false);
    model =
        switch (kind) {
          case PLAIN -> net;
          case DDP, ZERO -> DistributedDataParallel.wrap(net, world);
          case FSDP -> net.shard(DeviceMesh.of(world), o -> {});
        };
    Optimizer adam = Model.adam(model);
    optimizer = kind == Kind.ZERO ? ZeroRedundancyOptimizer.wrap(adam, world) : adam;
    schedule = new MultiStepLR(optimizer, new long[] {1, 2});
    scaler = new GradScaler(torch, Device.CPU, o -> o.growthInterval(3));
    noise = torch.generator().manualSeed(seed + world.rank());
    lossSum = torch.zeros(1);
    Consumer<DataLoader.Options> order =
        kind == Kind.PLAIN && world.size() == 1 && seed % 2 == 0
            ? o -> o.shuffle(true)
            : o -> o.sampler(new DistributedSampler(world, SAMPLES));
    loader =
        DataLoader.of(
            torch, Dataset.of(SAMPLES, i -> List.of(i)), order.andThen(o -> o.batchSize(6)));
    checkpoints =
        new Checkpointer(world, folder)
            .track("model", model)
            .track("optimizer", optimizer)
            .track("schedule", schedule)
            .track("scaler", scaler)
            .track("noise", noise)
            .track("loss", lossSum)
            .track("data", loader)
            .track("progress", this);
  }

  /** Stops in the middle of an epoch if it must. */
  Run trainUntil(long last) {
    while (step < last) {
      for (List<Tensor> batch : loader) {
        try (Scope scope = torch.scope()) {
          takeStep(batch.get(0));
        }
        if (++step == last) {
          return this;
        }
      }
      schedule.step();
    }
    return this;
  }

  private void takeStep(Tensor rows) {
    for (long row : rows.toLongArray()) {
      visited.add(row);
    }
    samplesSeen += rows.size(0);
    Tensor x =
        torch.randn(rows.size(0), 16).add(torch.rand(new long[] {16}, o -> o.generator(noise)));
    Tensor loss = Functional.crossEntropy(model.forward(x), rows.remainder(4));
    optimizer.zeroGrad();
    scaler.scale(loss).backward();
    scaler.step(optimizer);
    scaler.update();
    lossSum.add_(loss.detach());
  }

  Run save() {
    checkpoints.save(step);
    return this;
  }

  Run resume() {
    step = checkpoints.resume().orElseThrow();
    return this;
  }

  /** Every rank's whole weights. */
  Snapshot weights() {
    Map<String, Tensor> whole = new LinkedHashMap<>();
    net.namedParameters().forEach((name, weight) -> whole.put(name, Fsdp.fullTensor(weight)));
    return Snapshot.of(whole);
  }

  /** Adam's two moments and its count, for every parameter. Of ZeRO, the first rank has them. */
  Snapshot moments(int rank) {
    if (optimizer instanceof ZeroRedundancyOptimizer zero) {
      zero.consolidateStateDict(0);
    }
    Map<String, Tensor> whole = new LinkedHashMap<>();
    if (kind != Kind.ZERO || rank == 0) {
      Value state = optimizer.stateDict().get("state");
      for (int i = 0; i < net.parameters().size(); i++) {
        for (String name : List.of("step", "exp_avg", "exp_avg_sq")) {
          whole.put(i + name, Fsdp.fullTensor(state.get(i).get(name).tensor()));
        }
      }
    }
    return Snapshot.of(whole);
  }

  /** All that an unbroken run and a resumed one must agree on. */
  List<Object> outcome() {
    return List.of(
        weights(),
        Snapshot.of(net.namedBuffers()),
        lossSum.item(),
        scaler.getScale(),
        optimizer.learningRate(),
        samplesSeen);
  }

  @Override
  public Value stateDict() {
    return Value.of(Map.of("seen", samplesSeen));
  }

  @Override
  public void loadStateDict(Value state) {
    samplesSeen = state.get("seen").asLong();
  }
}
