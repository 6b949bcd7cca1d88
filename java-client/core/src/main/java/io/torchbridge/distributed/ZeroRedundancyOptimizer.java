package io.torchbridge.distributed;

import io.torchbridge.Value;
import io.torchbridge.internal.distributed.Replication;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.optim.Optimizer;
import java.util.function.Consumer;

/**
 * PyTorch's {@code ZeroRedundancyOptimizer}, for a DDP model. Each rank holds the optimizer's state
 * for a part of the parameters, updates those, and sends them to the others. So every rank must
 * call {@link #step()}.
 *
 * <pre>{@code
 * Optimizer adam = ZeroRedundancyOptimizer.wrap(new Adam(model.parameters(), 1e-3), world);
 * }</pre>
 *
 * <p>A {@link Checkpointer} saves each rank's part. {@link #stateDict()} needs {@link
 * #consolidateStateDict} first.
 */
public final class ZeroRedundancyOptimizer extends Optimizer {
  private ZeroRedundancyOptimizer(Value optimizer) {
    super(optimizer);
  }

  /**
   * Takes over the optimizer's kind, groups, options and state, and closes it. Give a scheduler the
   * result. Waits for the worker.
   */
  public static ZeroRedundancyOptimizer wrap(Optimizer optimizer, ProcessGroup group) {
    return wrap(optimizer, group, o -> {});
  }

  /** As {@link #wrap(Optimizer, ProcessGroup)}. Every rank must give the same options. */
  public static ZeroRedundancyOptimizer wrap(
      Optimizer optimizer, ProcessGroup group, Consumer<Options> options) {
    Options chosen = Checks.configured(new Options(), options);
    Checks.argument("optimizer", optimizer);
    Value zero = Replication.wrapZero(optimizer, group, chosen.parametersAsBucketView);
    optimizer.close();
    return new ZeroRedundancyOptimizer(zero);
  }

  /**
   * Copies every rank's state to one, whose {@link #stateDict()} is then that of a plain optimizer
   * at this step. Every rank must call it. Waits.
   */
  public void consolidateStateDict(int root) {
    Replication.consolidate(this, root);
  }

  /** The defaults are Python's. */
  public static final class Options {
    private boolean parametersAsBucketView;

    private Options() {}

    /** Packs the parameters into one buffer for each rank, so that a step sends fewer messages. */
    public Options parametersAsBucketView(boolean view) {
      parametersAsBucketView = view;
      return this;
    }
  }
}
