package io.torchbridge.training;

import io.torchbridge.CompiledStep;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.HealingWorld;
import io.torchbridge.internal.modules.LossWatch;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.ReduceLROnPlateau;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Learns from one batch, with the ops that a plain loop would queue and a check of the loss. */
final class Learner<B> {
  /** A batch, which is number {@code index} of the {@code count} that make a step. */
  record Part<B>(B batch, int samples, long step, int index, int count) {
    boolean isLast() {
      return index == count - 1;
    }
  }

  final Optimizer optimizer;
  final LossWatch losses;
  private final Replica replica;
  private final TrainerOptions options;
  private final BiFunction<Module, B, StepResult> forward;
  private final @Nullable GradScaler scaler;
  private final @Nullable LRScheduler perStep;
  private final @Nullable LRScheduler perEpoch;
  private final @Nullable CompiledStep compiled;

  /** What the compiled step is at. */
  private @Nullable Part<B> current;

  Learner(
      Replica replica,
      Function<List<Tensor>, ? extends Optimizer> makeOptimizer,
      BiFunction<Module, B, StepResult> forward,
      TrainerOptions options) {
    this.replica = replica;
    this.options = options;
    this.forward = forward;
    optimizer = Checks.required("the optimizer", makeOptimizer.apply(replica.parameters));
    boolean scales = options.autocast == DType.FLOAT16;
    scaler = scales ? new GradScaler(replica.torch, replica.device) : null;
    perStep = scheduler(options.perStep);
    perEpoch = scheduler(options.perEpoch);
    if (perStep instanceof ReduceLROnPlateau) {
      throw Checks.invalid("ReduceLROnPlateau needs an epoch's figure: use schedulePerEpoch");
    }
    String mode = options.higherIsBetter ? "max" : "min";
    if (perEpoch instanceof ReduceLROnPlateau
        && !Op.attribute(perEpoch, "mode").asString().equals(mode)) {
      throw Checks.invalid(
          "ReduceLROnPlateau gets '%s', so it needs the option mode(\"%s\")"
              .formatted(options.monitored, mode));
    }
    losses = new LossWatch(replica.model);
    compiled =
        options.compile == null
            ? null
            : replica.torch.compileStep(
                unused -> run(Objects.requireNonNull(current), false), options.compile);
  }

  private @Nullable LRScheduler scheduler(
      @Nullable Function<Optimizer, ? extends LRScheduler> make) {
    return make == null ? null : Checks.required("the scheduler", make.apply(optimizer));
  }

  /** Returns the loss. */
  Tensor learn(Part<B> part) {
    Supplier<Tensor> work = () -> compiled == null ? run(part, true) : runCompiled(compiled, part);
    Tensor loss = part.isLast() ? work.get() : replica.withoutExchange(work);
    if (part.isLast() && perStep != null) {
      perStep.step();
    }
    return loss;
  }

  /** The check would cut the graph, so it comes after the update. */
  private Tensor runCompiled(CompiledStep step, Part<B> part) {
    current = part;
    Tensor loss = step.run();
    losses.check(loss, part.step(), part.samples(), part.batch(), null, true);
    return loss;
  }

  private Tensor run(Part<B> part, boolean checks) {
    StepResult result = resultOf(replica.forTraining, part.batch());
    Tensor loss = result.loss();
    if (checks && !replica.device.equals(Device.CPU)) {
      losses.fetch(loss);
    }
    if (part.index() == 0) {
      optimizer.zeroGrad();
    }
    Tensor share = part.count() == 1 ? loss : loss.div(part.count());
    // Ranks that would outlive this one must not get its bad gradients.
    boolean checksFirst = options.healing != null;
    if (checks && checksFirst) {
      losses.check(loss, part.step(), part.samples(), part.batch(), result.output(), false);
    }
    (scaler == null ? share : scaler.scale(share)).backward();
    if (checks && !checksFirst) {
      losses.check(loss, part.step(), part.samples(), part.batch(), result.output(), false);
    }
    if (part.isLast()) {
      update();
    }
    return loss;
  }

  StepResult resultOf(Module model, B batch) {
    return replica.withAutocast(
        () -> Checks.required("the step's result", forward.apply(model, batch)));
  }

  private void update() {
    if (options.clipNorm > 0) {
      if (scaler != null) {
        scaler.unscale_(optimizer);
      }
      replica.clipGradients(options.clipNorm);
    }
    if (scaler == null) {
      optimizer.step();
    } else {
      scaler.step(optimizer);
      scaler.update();
    }
  }

  void endEpoch(double monitored) {
    if (perEpoch instanceof ReduceLROnPlateau plateau) {
      plateau.step(monitored);
    } else if (perEpoch != null) {
      perEpoch.step();
    }
  }

  void trackIn(HealingWorld world) {
    world.track("model", replica.model).track("optimizer", optimizer);
    Optional.ofNullable(scaler).ifPresent(one -> world.track("scaler", one));
    Optional.ofNullable(perStep).ifPresent(one -> world.track("step-scheduler", one));
    Optional.ofNullable(perEpoch).ifPresent(one -> world.track("epoch-scheduler", one));
  }

  void trackIn(Checkpointer checkpoints) {
    replica.trackIn(checkpoints).track("optimizer", optimizer);
    if (scaler != null) {
      checkpoints.track("scaler", scaler);
    }
    if (perStep != null) {
      checkpoints.track("step-scheduler", perStep);
    }
    if (perEpoch != null) {
      checkpoints.track("epoch-scheduler", perEpoch);
    }
  }
}
