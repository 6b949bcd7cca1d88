package io.torchbridge.training;

import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.data.DataLoader;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.HealingWorld;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.optim.Optimizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Trains a model to the weights that a plain loop would, on one rank or on many.
 *
 * <pre>{@code
 * var trainer = Trainer.of(net, parameters -> new Adam(parameters, 1e-3), Functional::crossEntropy,
 *     o -> o.epochs(20).metric("accuracy", (logits, labels) -> logits.argmax(1).eq(labels)));
 * List<Epoch> epochs = trainer.fit(training, validation);
 * }</pre>
 *
 * <p>Making one joins the launcher's world, and moves the model to the device. Every rank makes the
 * same calls, from one thread, with loaders of the whole data: each rank takes its part.
 *
 * @param <B> the type of a batch
 */
public final class Trainer<B> {
  private final TrainerOptions options;
  private final Replica replica;
  private final Learner<B> learner;
  private final History history;
  private boolean hasFitted;

  private Trainer(
      Module model,
      Function<List<Tensor>, ? extends Optimizer> optimizer,
      BiFunction<Module, B, StepResult> step,
      Consumer<TrainerOptions> configure) {
    Checks.argument("optimizer", optimizer);
    options = Checks.configured(new TrainerOptions(), configure);
    options.checkWhole();
    replica = new Replica(Checks.argument("model", model), options);
    learner = new Learner<>(replica, optimizer, step, options);
    history = new History(options, learner.losses);
  }

  /**
   * For batches whose last tensor is the target, and whose others are the model's inputs.
   *
   * @param optimizer gets the parameters once they are on the device, and sharded if they are to be
   * @param loss takes the model's output and the target, and gives the mean over the batch
   */
  public static Trainer<List<Tensor>> of(
      Module model,
      Function<List<Tensor>, ? extends Optimizer> optimizer,
      BinaryOperator<Tensor> loss,
      Consumer<TrainerOptions> options) {
    Checks.argument("loss", loss);
    return new Trainer<>(model, optimizer, (net, batch) -> supervised(net, batch, loss), options);
  }

  /** For any batch. The step must call the module that it is given, which may be a wrapper. */
  public static <B> Trainer<B> ofStep(
      Module model,
      Function<List<Tensor>, ? extends Optimizer> optimizer,
      BiFunction<Module, B, StepResult> step,
      Consumer<TrainerOptions> options) {
    return new Trainer<>(model, optimizer, Checks.argument("step", step), options);
  }

  private static StepResult supervised(
      Module model, List<Tensor> batch, BinaryOperator<Tensor> loss) {
    if (batch.size() < 2) {
      throw Checks.invalid(
          "a batch has " + batch.size() + " tensor, but needs inputs and a target: or use ofStep");
    }
    Tensor target = batch.get(batch.size() - 1);
    Tensor output = model.forward(batch.subList(0, batch.size() - 1).toArray(Tensor[]::new));
    return new StepResult(loss.apply(output, target), output, target);
  }

  /** As {@link #fit(DataLoader, DataLoader)}, with no validation. */
  public List<Epoch> fit(DataLoader<B> training) {
    if (!options.monitored.equals(TrainerOptions.LOSS)) {
      throw Checks.invalid(
          "'" + options.monitored + "' is monitored, so fit needs validation data");
    }
    return run(training, null);
  }

  /**
   * Trains, validates after each epoch, and returns the epochs, with those from before a resume.
   * The model then has its last weights. A trainer fits once.
   *
   * @throws io.torchbridge.TorchException {@code NOT_FINITE} if a loss or a weight is no longer
   *     finite. With several ranks, a bad loss ends the session
   */
  public List<Epoch> fit(DataLoader<B> training, DataLoader<B> validation) {
    return run(training, Checks.argument("validation", validation));
  }

  private List<Epoch> run(DataLoader<B> training, @Nullable DataLoader<B> heldOut) {
    Checks.argument("training", training);
    if (hasFitted) {
      throw Checks.invalid("this Trainer has fitted: a new one, of a new model, resumes");
    }
    hasFitted = true;
    HealingWorld healing = options.healing;
    if (healing == null) {
      fitOn(training.forTraining(world().rank(), world().size(), device()), heldOut);
    } else {
      learner.trackIn(healing.track("trainer", history).track("phase", history.phase));
      healing.run(
          world -> {
            replica.rejoin(world);
            fitOn(healing.deal("data", training, device()), heldOut);
          });
    }
    return List.copyOf(history.epochs);
  }

  private void fitOn(DataLoader<B> part, @Nullable DataLoader<B> heldOut) {
    try (part;
        Validation<B> validation = heldOut == null ? null : validationOf(heldOut)) {
      new Fit<>(replica, learner, options, history, part, validation).run();
    }
  }

  /** The loss and the metrics on that data, as a validation gives them. */
  public Map<String, Double> evaluate(DataLoader<B> data) {
    try (Validation<B> validation = validationOf(Checks.argument("data", data))) {
      return validation.run();
    }
  }

  private Validation<B> validationOf(DataLoader<B> data) {
    return new Validation<>(replica, learner, options, data);
  }

  /** By the monitored figure. Empty before the first epoch has ended. */
  public Optional<Epoch> best() {
    return Optional.ofNullable(history.best());
  }

  /** Gives the model the weights of the best checkpoint in the folder. */
  public void loadBest() {
    if (options.checkpoints == null) {
      throw Checks.invalid("loadBest needs the option checkpoints, with a folder");
    }
    Checkpointer checkpoints = new Checkpointer(world(), options.checkpoints);
    long step =
        checkpoints
            .bestStep()
            .orElseThrow(() -> Checks.invalid(options.checkpoints + " has no best checkpoint"));
    replica.trackIn(checkpoints).load(step);
  }

  public ProcessGroup world() {
    return replica.world;
  }

  public Device device() {
    return replica.device;
  }

  public Optimizer optimizer() {
    return learner.optimizer;
  }
}
