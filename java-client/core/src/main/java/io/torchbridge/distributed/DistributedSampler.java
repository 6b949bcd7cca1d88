package io.torchbridge.distributed;

import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Sampling;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * One rank's part of a data set: the indices that Python's {@code DistributedSampler} gives for the
 * same seed and epoch. Every rank gets equally many, so a few repeat: evaluate with {@link
 * Options#exact}. Immutable.
 *
 * <pre>{@code
 * var sampler = new DistributedSampler(world, data.size(), o -> o.seed(7));
 * var loader = DataLoader.of(torch, data, o -> o.batchSize(32).sampler(sampler));
 * }</pre>
 *
 * <p>A loader passes it the number of each pass, so there is no {@code set_epoch} to forget.
 */
public final class DistributedSampler implements IntFunction<int[]>, Sampling.Dealer {
  private final Session session;
  private final int samples;
  private final boolean shuffle;
  private final Sampling.Shard shard;

  /** Shuffles with the seed 0, as Python's does. */
  public DistributedSampler(ProcessGroup group, int samples) {
    this(group, samples, o -> {});
  }

  public DistributedSampler(ProcessGroup group, int samples, Consumer<Options> options) {
    this(
        Session.of(Checks.argument("group", group)).torch(),
        samples,
        group.rank(),
        group.size(),
        options);
  }

  /** For any rank of any number, with no group. */
  public DistributedSampler(
      Torch torch, int samples, int rank, int numReplicas, Consumer<Options> options) {
    session = Session.of(torch);
    if (samples < 0) {
      throw Checks.invalid("samples is " + samples + ", but must be at least 0");
    }
    if (rank < 0 || rank >= numReplicas) {
      throw Checks.invalid("rank is " + rank + ", which is none of " + numReplicas + " ranks");
    }
    Options chosen = Checks.configured(new Options(), options);
    if (chosen.exact && chosen.dropLast) {
      throw Checks.invalid("exact visits every sample, so it does not go with dropLast");
    }
    this.samples = samples;
    shuffle = chosen.shuffle;
    shard = new Sampling.Shard(rank, numReplicas, chosen.seed, chosen.dropLast, chosen.exact);
  }

  /** This rank's indices for that epoch. Waits for the worker, and takes no random number. */
  public int[] indices(int epoch) {
    return Sampling.deal(session, samples, shuffle, shard, epoch);
  }

  /** The same as {@link #indices}. */
  @Override
  public int[] apply(int epoch) {
    return indices(epoch);
  }

  /** How many indices this rank gets. */
  public int size() {
    return shard.size(samples);
  }

  @Override
  public int rank() {
    return shard.rank();
  }

  /** How many ranks share the data. */
  @Override
  public int numReplicas() {
    return shard.ranks();
  }

  @Override
  public long seed() {
    return shard.seed();
  }

  /** The defaults are Python's. They must be the same on every rank. */
  public static final class Options {
    private boolean shuffle = true;
    private long seed;
    private boolean dropLast;
    private boolean exact;

    private Options() {}

    /** A new order for each epoch. True by default. */
    public Options shuffle(boolean shuffle) {
      this.shuffle = shuffle;
      return this;
    }

    public Options seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Evens out the parts by leaving a few samples out, and not by repeating some. */
    public Options dropLast(boolean dropLast) {
      this.dropLast = dropLast;
      return this;
    }

    /**
     * For evaluation: each sample goes to exactly one rank, so the parts may differ by one. A rank
     * may then have a batch fewer, so exchange nothing in the loop: call the module inside a DDP
     * wrapper, and sum the counts over the ranks afterwards.
     */
    public Options exact(boolean exact) {
      this.exact = exact;
      return this;
    }
  }
}
