import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DTensor;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.Meta;
import io.torchbridge.distributed.ParallelStyle;
import io.torchbridge.distributed.Pipeline;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.TensorParallel;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Init;
import io.torchbridge.nn.LayerNorm;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Teaches a GPT to count in steps. Its arguments are a layout, and optionally the last step and a
 * folder for checkpoints. gpt_twin.py is the same training in Python.
 */
public final class TrainGpt {
  private static final List<String> LAYOUTS = List.of("ddp", "fsdp", "fsdp-tp", "1f1b", "gpipe");
  private static final int WORDS = 256;
  private static final int CONTEXT = 64;
  private static final int HEAD_SIZE = 32;
  private static final int BLOCKS = 4;
  private static final int BATCH = 16;

  static final class Block extends Module {
    private final Module attentionNorm, query, key, value, out, mixNorm, up, down;

    Block(Torch torch, int width) {
      super(torch);
      attentionNorm = register("attention_norm", new LayerNorm(torch, width));
      query = register("query", linear(torch, width, width));
      key = register("key", linear(torch, width, width));
      value = register("value", linear(torch, width, width));
      out = register("out", linear(torch, width, width));
      mixNorm = register("mix_norm", new LayerNorm(torch, width));
      up = register("up", linear(torch, width, 4L * width));
      down = register("down", linear(torch, 4L * width, width));
    }

    /** Under tensor parallelism a rank has only some of the heads, so their number stays open. */
    private static Tensor heads(Module projection, Tensor x) {
      return projection.forward(x).unflatten(2, new long[] {-1, HEAD_SIZE}).transpose(1, 2);
    }

    @Override
    protected Tensor compute(Tensor x) {
      Tensor normed = attentionNorm.forward(x);
      Tensor attended =
          Functional.scaledDotProductAttention(
              heads(query, normed),
              heads(key, normed),
              heads(value, normed),
              o -> o.isCausal(true));
      Tensor sum = x.add(out.forward(attended.transpose(1, 2).flatten(2)));
      return sum.add(down.forward(Functional.gelu(up.forward(mixNorm.forward(sum)))));
    }
  }

  static final class Words extends Module {
    private final Module words, places;

    Words(Torch torch, int width) {
      super(torch);
      words = register("words", new Embedding(torch, WORDS, width));
      places = register("places", new Embedding(torch, CONTEXT, width));
    }

    @Override
    protected Tensor compute(Tensor ids) {
      return words.forward(ids).add(places.forward(torch().onesLike(ids).cumsum(1).sub(1)));
    }
  }

  /** A stage has the whole model's names, so a checkpoint fits any layout. */
  static final class Gpt extends Module {
    final List<Module> layers = new ArrayList<>();

    Gpt(Torch torch, int width, int stage, int stages) {
      super(torch);
      if (stage == 0) {
        layers.add(register("embed", new Words(torch, width)));
      }
      for (int i = stage * BLOCKS / stages; i < (stage + 1) * BLOCKS / stages; i++) {
        layers.add(register("block" + i, new Block(torch, width)));
      }
      if (stage == stages - 1) {
        layers.add(register("norm", new LayerNorm(torch, width)));
        layers.add(register("head", linear(torch, width, WORDS)));
      }
    }

    @Override
    protected Tensor compute(Tensor input) {
      Tensor x = input;
      for (Module layer : layers) {
        x = layer.forward(x);
      }
      return x;
    }
  }

  private final Torch torch;
  private final ProcessGroup world;
  private final ProcessGroup replicas;
  private final boolean splitsTensors;
  private final Gpt net;
  private final Module model;
  private final Optimizer adam;
  private final Optional<Pipeline> pipeline;

  /** Two neighbouring ranks share a replica's tensors or stages. The replicas share the batch. */
  TrainGpt(Torch torch, String layout, int width) {
    this.torch = torch;
    world = torch.distributed().init();
    splitsTensors = layout.equals("fsdp-tp");
    boolean hasStages = layout.equals("1f1b") || layout.equals("gpipe");
    int inner = splitsTensors || hasStages ? 2 : 1;
    DeviceMesh mesh =
        DeviceMesh.of(world, new int[] {Math.max(1, world.size() / inner), inner}, "data", "model");
    replicas = mesh.group("data");
    if (BATCH % replicas.size() != 0) {
      throw new IllegalArgumentException(
          replicas.size() + " replicas cannot share " + BATCH + " rows");
    }
    ProcessGroup stages = mesh.group("model");
    net =
        Meta.build(
            torch, () -> new Gpt(torch, width, hasStages ? stages.rank() : 0, hasStages ? 2 : 1));
    if (splitsTensors) {
      TensorParallel.parallelize(net, mesh.slice("model"), plan());
    }
    if (!layout.equals("ddp") && replicas.size() > 1) {
      DeviceMesh shards = mesh.slice("data");
      net.layers.stream()
          .filter(Block.class::isInstance)
          .forEach(one -> Fsdp.fullyShard(one, shards));
      Fsdp.fullyShard(net, shards);
    }
    Meta.fill(net, world.device(), this::initialize);
    model = layout.equals("ddp") ? DistributedDataParallel.wrap(net, replicas) : net;
    adam = new AdamW(net.parameters(), 1e-3, o -> o.fused(true));
    var schedule = layout.equals("gpipe") ? Pipeline.Schedule.GPIPE : Pipeline.Schedule.ONE_F_ONE_B;
    pipeline =
        hasStages
            ? Optional.of(
                Pipeline.of(net, stages, TrainGpt::loss, o -> o.microbatches(4).schedule(schedule)))
            : Optional.empty();
  }

  private static Linear linear(Torch torch, long inputs, long outputs) {
    return new Linear(torch, inputs, outputs, o -> o.bias(false));
  }

  private static Map<String, ParallelStyle> plan() {
    return Map.of(
        "block*.query", ParallelStyle.colwise(),
        "block*.key", ParallelStyle.colwise(),
        "block*.value", ParallelStyle.colwise(),
        "block*.out", ParallelStyle.rowwise(),
        "block*.up", ParallelStyle.colwise(),
        "block*.down", ParallelStyle.rowwise(),
        "head", ParallelStyle.colwise().localOutput(false));
  }

  /** Each layer's name seeds it, so that a stage draws what the whole model would. */
  private void initialize(Meta.Filling filling) {
    Map<Module, String> names = new HashMap<>();
    net.namedModules().forEach((name, layer) -> names.put(layer, name));
    filling.resetParameters(
        layer -> {
          if (layer instanceof Linear || layer instanceof Embedding) {
            torch.manualSeed(Integer.toUnsignedLong(Objects.hashCode(names.get(layer))));
            Init.normal_(layer.parameters().get(0), o -> o.std(0.02));
          }
        });
  }

  private static Tensor loss(Tensor logits, Tensor targets) {
    return Functional.crossEntropy(logits.flatten(0, 1), targets.flatten());
  }

  /** Returns the whole batch's loss. */
  double step(long number) {
    int rows = BATCH / replicas.size();
    long[][] counts = new long[rows][CONTEXT + 1];
    for (int i = 0; i < rows; i++) {
      long row = number * BATCH + (long) replicas.rank() * rows + i;
      Arrays.setAll(counts[i], at -> (row * 37 + at * (1 + row % 3)) % WORDS);
    }
    try (Scope scope = torch.scope()) {
      Tensor ids = torch.tensor(counts).to(world.device());
      Tensor inputs = ids.narrow(1, 0, CONTEXT);
      Tensor targets = ids.narrow(1, 1, CONTEXT);
      adam.zeroGrad();
      Tensor loss;
      if (pipeline.isPresent()) {
        loss = pipeline.get().step(inputs, targets);
        pipeline.get().clipGradNorm_(1.0);
      } else {
        loss = splitsTensors ? backwardBySplitWords(inputs, targets) : backward(inputs, targets);
        NnUtils.clipGradNorm_(net.parameters(), 1.0);
      }
      adam.step();
      return replicas.allReduce(loss.detach().clone()).item() / replicas.size();
    }
  }

  private Tensor backward(Tensor inputs, Tensor targets) {
    Tensor loss = loss(model.forward(inputs), targets);
    loss.backward();
    return loss;
  }

  private Tensor backwardBySplitWords(Tensor inputs, Tensor targets) {
    try (Mode mode = TensorParallel.lossParallel(torch)) {
      return DTensor.fullTensor(backward(inputs, targets));
    }
  }

  public static void main(String[] args) {
    if (args.length == 0 || !LAYOUTS.contains(args[0])) {
      System.err.println("The first argument is one of " + LAYOUTS + ".");
      System.exit(2);
    }
    long lastStep = args.length > 1 ? Long.parseLong(args[1]) : 40;
    Path folder = Path.of(args.length > 2 ? args[2] : "out/gpt").toAbsolutePath();
    try (Torch torch = Torch.start()) {
      TrainGpt training = new TrainGpt(torch, args[0], 128);
      try (Checkpointer checkpoints = new Checkpointer(training.world, folder)) {
        checkpoints.track("model", training.net).track("optimizer", training.adam);
        for (long step = checkpoints.resume().orElse(0) + 1; step <= lastStep; step++) {
          double loss = training.step(step);
          if (training.world.rank() == 0) {
            System.out.println("step " + step + "  loss " + loss);
          }
          if (step % 20 == 0 || step == lastStep) {
            checkpoints.saveAsync(step);
          }
        }
      }
    }
  }
}
