package io.torchbridge.distributed;

import io.torchbridge.TorchException;
import io.torchbridge.internal.distributed.Replication;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The parts of {@link DistributedDataParallel#join}.
 *
 * <pre>{@code
 * model.join(() -> {
 *   for (List<Tensor> batch : ownBatches) {
 *     step(model, batch);
 *   }
 * });
 * }</pre>
 *
 * <p>It has no try-with-resources form, whose {@code close} could not tell that the loop threw.
 */
public final class Join {
  private Join() {}

  /** One rank's training loop. */
  @FunctionalInterface
  public interface Loop<E extends Exception> {
    void run() throws E;
  }

  /** What {@link Options#throwOnEarlyTermination} throws on every rank. Their sessions go on. */
  public static final class EarlyTermination extends TorchException {
    private static final long serialVersionUID = 1;

    private EarlyTermination(TorchException cause) {
      super(cause.code(), "a rank has exhausted its inputs, so the join has ended", cause);
    }
  }

  static <E extends Exception> void run(
      DistributedDataParallel model, Consumer<Options> configure, Loop<E> loop) throws E {
    Checks.argument("loop", loop);
    Options options = Checks.configured(new Options(model), configure);
    Remote join =
        Replication.beginJoin(
            options.joinables, !options.divideByInitialWorldSize, options.throwOnEarlyTermination);
    try {
      loop.run();
      Replication.endJoin(join);
    } catch (Throwable thrown) {
      if (Replication.abandonJoin(join, thrown) && thrown instanceof TorchException cause) {
        throw new EarlyTermination(cause);
      }
      throw thrown;
    } finally {
      Handle.of(join).close();
    }
  }

  /** The defaults are Python's. */
  public static final class Options {
    private final List<Remote> joinables = new ArrayList<>();
    private boolean divideByInitialWorldSize = true;
    private boolean throwOnEarlyTermination;

    private Options(DistributedDataParallel model) {
      joinables.add(model);
    }

    /** With false, gradients are averaged over the ranks that still have inputs, not over all. */
    public Options divideByInitialWorldSize(boolean divide) {
      divideByInitialWorldSize = divide;
      return this;
    }

    /**
     * Stops every rank as soon as one has no input left: {@code join} throws on all of them, after
     * the same number of steps, and their sessions go on. Such a loop may exchange what it likes
     * after each forward.
     */
    public Options throwOnEarlyTermination(boolean stop) {
      throwOnEarlyTermination = stop;
      return this;
    }

    /** Needed where the loop steps one, since that exchanges parameters too. */
    public Options include(ZeroRedundancyOptimizer optimizer) {
      joinables.add(Checks.argument("optimizer", optimizer));
      return this;
    }

    /** A second wrapper that each step runs. Include things in the order that a step uses them. */
    public Options include(DistributedDataParallel other) {
      joinables.add(Checks.argument("other", other));
      return this;
    }
  }
}
