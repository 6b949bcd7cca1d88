package io.torchbridge.distributed;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.internal.distributed.Pipelines;
import io.torchbridge.internal.distributed.Sharding;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A model in stages, one to a rank. A batch goes through them in parts, so that all work at once.
 *
 * <pre>{@code
 * Pipeline pipeline = Pipeline.of(ownStage, world, Functional::crossEntropy, o -> o.microbatches(8));
 * adam.zeroGrad();
 * Tensor loss = pipeline.step(x, labels);
 * adam.step();
 * }</pre>
 *
 * <p>Every stage makes the same calls. Only the first uses the inputs, and only the last the
 * target, so the others may pass null. A stage may be under DDP or FSDP along another dimension of
 * a mesh. A batch of a new shape costs one more forward pass, in which PyTorch finds the stages'
 * shapes.
 */
public final class Pipeline extends Remote implements AutoCloseable {
  /** The order of the forward and backward passes. Both give the same gradients. */
  public enum Schedule {
    /** A stage holds the activations of at most as many parts as there are stages. */
    ONE_F_ONE_B,
    /** All forward passes come first, so a stage holds the activations of all parts. */
    GPIPE
  }

  private final Module stage;
  private final ProcessGroup stages;

  private Pipeline(Handle handle, Module stage, ProcessGroup stages) {
    super(handle);
    this.stage = stage;
    this.stages = stages;
  }

  /**
   * The group's ranks are the stages, in order. The loss takes the last stage's output and the
   * target, and gives the mean over that part of the batch. Waits.
   */
  public static Pipeline of(
      Module stage, ProcessGroup stages, BinaryOperator<Tensor> loss, Consumer<Options> options) {
    Checks.argument("loss", loss);
    Options chosen = Checks.configured(new Options(Checks.argument("stages", stages)), options);
    JavaFunction function =
        new JavaFunction(args -> loss.apply(args.get(0).tensor(), args.get(1).tensor()));
    Handle handle =
        Pipelines.make(stage, stages, chosen.microbatches, chosen.schedule.name(), function);
    return new Pipeline(handle, stage, stages);
  }

  /**
   * Adds the gradients of the batch's mean loss, and returns that loss on every stage. A batch
   * whose rows do not divide into the microbatches throws on every stage. Waits.
   */
  public Tensor step(@Nullable Tensor input, @Nullable Tensor target) {
    return stepAll(listed(input), target);
  }

  /** As {@link #step}, for a first stage with several inputs. */
  public Tensor stepAll(List<Tensor> inputs, @Nullable Tensor target) {
    return Pipelines.run(this, Checks.argument("inputs", inputs), target, false);
  }

  /** As {@link #step}, with no gradients. It leaves the stage's train mode alone. */
  public Tensor evaluate(@Nullable Tensor input, @Nullable Tensor target) {
    return evaluateAll(listed(input), target);
  }

  public Tensor evaluateAll(List<Tensor> inputs, @Nullable Tensor target) {
    return Pipelines.run(this, Checks.argument("inputs", inputs), target, true);
  }

  /** Clips the gradients by their 2-norm over all the stages, and returns that norm. */
  public Tensor clipGradNorm_(double maxNorm) {
    return Sharding.clip(stage, maxNorm, 2, stages);
  }

  /** Releases its buffers, and leaves the stage open. */
  @Override
  public void close() {
    Handle.of(this).close();
  }

  private static List<Tensor> listed(@Nullable Tensor input) {
    return input == null ? List.of() : List.of(input);
  }

  /** They must be the same on every stage. */
  public static final class Options {
    private int microbatches;
    private Schedule schedule = Schedule.ONE_F_ONE_B;

    private Options(ProcessGroup stages) {
      microbatches = stages.size();
    }

    /** How many parts a batch is cut into. By default as many as there are stages. */
    public Options microbatches(int count) {
      microbatches = Checks.atLeastOne("microbatches", count);
      return this;
    }

    /** {@link Schedule#ONE_F_ONE_B} by default. */
    public Options schedule(Schedule schedule) {
      this.schedule = Checks.argument("schedule", schedule);
      return this;
    }
  }
}
