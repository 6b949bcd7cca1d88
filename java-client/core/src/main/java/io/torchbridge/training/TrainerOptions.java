package io.torchbridge.training;

import io.torchbridge.CompileOptions;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.distributed.HealingWorld;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.Optimizer;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How a {@link Trainer} trains. They must be the same on every rank. */
public final class TrainerOptions {
  static final String LOSS = "loss";

  private int epochs;
  long maxSteps = Long.MAX_VALUE;
  int accumulate = 1;
  double clipNorm;
  @Nullable DType autocast;
  @Nullable Consumer<CompileOptions> compile;
  @Nullable Device device;
  Consumer<DistributedDataParallel.Options> ddp = o -> {};
  @Nullable List<Module> blocks;
  Consumer<Fsdp.Options> fsdp = o -> {};
  @Nullable Function<Optimizer, ? extends LRScheduler> perStep;
  @Nullable Function<Optimizer, ? extends LRScheduler> perEpoch;
  final Map<String, Function<Device, Metric>> metrics = new LinkedHashMap<>();
  String monitored = LOSS;
  boolean higherIsBetter;
  int patience = Integer.MAX_VALUE;
  @Nullable Path checkpoints;
  Consumer<Checkpointer> checkpointer = unchanged -> {};
  boolean savesFrozen = true;
  @Nullable HealingWorld healing;
  long checkpointEvery = Long.MAX_VALUE;
  @Nullable Path events;
  long logEvery = 50;
  @Nullable PrintStream progress = System.out;
  ObjLongConsumer<Tensor> afterStep = (loss, step) -> {};
  final List<Predicate<Epoch>> afterEpoch = new ArrayList<>();

  TrainerOptions() {}

  /** Passes over the training data, with those before a resume. With no maxSteps, 1 by default. */
  public TrainerOptions epochs(int count) {
    epochs = Checks.atLeastOne("epochs", count);
    return this;
  }

  /** Ends the epoch that it falls in, and the training, after so many steps of the optimizer. */
  public TrainerOptions maxSteps(long count) {
    maxSteps = Checks.atLeastOne("maxSteps", count);
    return this;
  }

  /**
   * Steps once for so many batches, with each loss divided by their number. An epoch's last step
   * may have fewer. Ranks exchange once a step.
   */
  public TrainerOptions accumulate(int batches) {
    accumulate = Checks.atLeastOne("accumulate", batches);
    return this;
  }

  /** Clips the gradients by their 2-norm before each step. */
  public TrainerOptions clipGradNorm(double maxNorm) {
    if (!(maxNorm > 0)) {
      throw Checks.invalid("clipGradNorm got " + maxNorm + ", but needs a norm above 0");
    }
    clipNorm = maxNorm;
    return this;
  }

  /** Mixed precision: {@code BFLOAT16}, or {@code FLOAT16}, which brings a {@code GradScaler}. */
  public TrainerOptions autocast(DType dtype) {
    if (Checks.argument("dtype", dtype) != DType.BFLOAT16 && dtype != DType.FLOAT16) {
      throw Checks.invalid("autocast got " + dtype + ", but takes BFLOAT16 or FLOAT16");
    }
    autocast = dtype;
    return this;
  }

  /** Runs each step through {@code Torch.compileStep}, whose results are close and not equal. */
  public TrainerOptions compileStep() {
    return compileStep(o -> {});
  }

  public TrainerOptions compileStep(Consumer<CompileOptions> options) {
    compile = Checks.argument("options", options);
    return this;
  }

  /** By default the world's device if the session has joined one, or else its best. */
  public TrainerOptions device(Device device) {
    this.device = Checks.argument("device", device);
    return this;
  }

  /** For the wrapper that the model gets on several ranks. */
  public TrainerOptions ddp(Consumer<DistributedDataParallel.Options> options) {
    ddp = Checks.argument("options", options);
    return this;
  }

  /** FSDP in place of DDP: shards each of these parts of the model, and then the rest. */
  public TrainerOptions fullyShard(List<? extends Module> blocks) {
    return fullyShard(blocks, o -> {});
  }

  public TrainerOptions fullyShard(List<? extends Module> blocks, Consumer<Fsdp.Options> options) {
    this.blocks = List.copyOf(Checks.argument("blocks", blocks));
    fsdp = Checks.argument("options", options);
    return this;
  }

  /** Makes a scheduler that steps after the optimizer does. */
  public TrainerOptions schedulePerStep(Function<Optimizer, ? extends LRScheduler> scheduler) {
    perStep = Checks.argument("scheduler", scheduler);
    return this;
  }

  /** Makes one that steps after each epoch. {@code ReduceLROnPlateau} gets the monitored figure. */
  public TrainerOptions schedulePerEpoch(Function<Optimizer, ? extends LRScheduler> scheduler) {
    perEpoch = Checks.argument("scheduler", scheduler);
    return this;
  }

  /**
   * Validation gives the mean of all the elements that this makes of an output and its target, such
   * as a bool for each sample. A result with no dimensions counts as its batch's mean.
   */
  public TrainerOptions metric(String name, BinaryOperator<Tensor> elements) {
    Checks.argument("elements", elements);
    return addMetric(name, unused -> new Metric.Mean(elements));
  }

  /** One of torchmetrics whose result is a single number. */
  public TrainerOptions metric(String name, Module metric) {
    Checks.argument("metric", metric);
    return addMetric(name, on -> new Metric.OfLibrary(name, metric.to(on)));
  }

  private TrainerOptions addMetric(String name, Function<Device, Metric> metric) {
    if (Checks.argument("name", name).isBlank() || name.chars().anyMatch(Character::isISOControl)) {
      throw Checks.invalid("a metric's name must not be blank or hold a control character");
    }
    if (name.equals(LOSS) || metrics.putIfAbsent(name, metric) != null) {
      throw Checks.invalid("there is a metric named '" + name + "' already");
    }
    return this;
  }

  /**
   * The figure that tells the best epoch. By default it is {@code "loss"}: that of the validation,
   * or with none that of the training.
   */
  public TrainerOptions minimize(String metric) {
    monitored = Checks.argument("metric", metric);
    higherIsBetter = false;
    return this;
  }

  /** As {@link #minimize}, for one such as an accuracy. */
  public TrainerOptions maximize(String metric) {
    minimize(metric).higherIsBetter = true;
    return this;
  }

  /** Stops once so many epochs in a row were no better than the best. */
  public TrainerOptions earlyStopping(int patience) {
    this.patience = Checks.atLeastOne("earlyStopping", patience);
    return this;
  }

  /** Saves there after each epoch, keeps the best, and resumes from the newest that it finds. */
  public TrainerOptions checkpoints(Path folder) {
    checkpoints = Checks.argument("folder", folder);
    return this;
  }

  /** The function may set {@code keepLast}, and track state of the program's own. */
  public TrainerOptions checkpoints(Path folder, Consumer<Checkpointer> more) {
    checkpointer = Checks.argument("more", more);
    return checkpoints(folder);
  }

  /** Leaves the model's frozen parameters out, as {@link Checkpointer#trackTrainable} does. */
  public TrainerOptions checkpointTrainableOnly() {
    savesFrozen = false;
    return this;
  }

  /**
   * Goes on when a rank is lost, in place of the launcher's world. The trainer tracks its own state
   * there, and waits for each step.
   */
  public TrainerOptions healing(HealingWorld world) {
    healing = Checks.argument("world", world);
    return this;
  }

  /** Saves within an epoch too. */
  public TrainerOptions checkpointEvery(long steps) {
    checkpointEvery = Checks.atLeastOne("checkpointEvery", steps);
    return this;
  }

  /** Has rank 0 write TensorBoard's events there, and {@code curves.png} at the end. */
  public TrainerOptions events(Path folder) {
    events = Checks.argument("folder", folder);
    return this;
  }

  /** Steps between the events of rank 0's recent loss and its learning rate. 50 by default. */
  public TrainerOptions logEvery(long steps) {
    logEvery = Checks.atLeastOne("logEvery", steps);
    return this;
  }

  /** Where rank 0 shows its progress: {@code System.out} by default, and nowhere with null. */
  public TrainerOptions progress(@Nullable PrintStream stream) {
    progress = stream;
    return this;
  }

  /** Adds a callback, which gets its rank's last loss and the number of the step, in a scope. */
  public TrainerOptions afterStep(ObjLongConsumer<Tensor> callback) {
    ObjLongConsumer<Tensor> earlier = afterStep;
    Checks.argument("callback", callback);
    afterStep =
        (loss, step) -> {
          earlier.accept(loss, step);
          callback.accept(loss, step);
        };
    return this;
  }

  /** Adds a callback, which runs on every rank after the validation and before the checkpoint. */
  public TrainerOptions afterEpoch(Consumer<Epoch> callback) {
    Checks.argument("callback", callback);
    return stopWhen(
        epoch -> {
          callback.accept(epoch);
          return false;
        });
  }

  /** As {@link #afterEpoch}. All ranks stop if it is true on any. */
  public TrainerOptions stopWhen(Predicate<Epoch> condition) {
    afterEpoch.add(Checks.argument("condition", condition));
    return this;
  }

  int epochs() {
    return epochs > 0 ? epochs : maxSteps == Long.MAX_VALUE ? 1 : Integer.MAX_VALUE;
  }

  void checkWhole() {
    if (healing != null && blocks != null) {
      throw Checks.invalid("a lost rank takes its shards with it, so healing needs DDP");
    }
    if (!monitored.equals(LOSS) && !metrics.containsKey(monitored)) {
      throw Checks.invalid(
          "'" + monitored + "' is monitored, but is neither 'loss' nor among " + metrics.keySet());
    }
    if (checkpointEvery != Long.MAX_VALUE && checkpoints == null) {
      throw Checks.invalid("checkpointEvery needs the option checkpoints, with a folder");
    }
  }
}
