package io.torchbridge.sparkml;

import io.torchbridge.Torch;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.sparkml.internal.RankRows;
import io.torchbridge.sparkml.internal.Schedule;
import java.util.Arrays;
import java.util.Iterator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A pass over a {@link Shard} that has each row once. Immutable.
 *
 * <p>Every rank gets the same number of batches, so DDP stays in step. The largest partition has
 * full batches, a smaller one has smaller batches, and an empty one has batches of no rows. {@link
 * Batch#weight} makes up for the difference.
 */
public final class Batches implements Iterable<Batch> {
  private final Torch torch;
  private final RankRows rows;
  private final Schedule schedule;

  /** Null for the partition's order. */
  private final @Nullable Long seed;

  private final int skipped;

  Batches(Torch torch, RankRows rows, int batchSize) {
    this(torch, rows, new Schedule(rows.sizes, batchSize, true), null, 0);
  }

  private Batches(Torch torch, RankRows rows, Schedule schedule, @Nullable Long seed, int skipped) {
    this.torch = torch;
    this.rows = rows;
    this.schedule = schedule;
    this.seed = seed;
    this.skipped = skipped;
  }

  /**
   * In an order that the seed, such as the epoch, the rank and the rows' contents decide. No row
   * changes its rank.
   */
  public Batches shuffled(long seed) {
    return new Batches(torch, rows, schedule, seed, skipped);
  }

  /**
   * Without the first batches, to resume a pass. The pass throws if the checkpoint that was loaded
   * was saved over other rows, or another order of them.
   */
  public Batches skip(int batches) {
    if (batches < 0) {
      throw Checks.invalid(
          "the number of batches to skip is " + batches + ", but must be 0 or more");
    }
    int all = (int) Math.min((long) skipped + batches, Integer.MAX_VALUE);
    return new Batches(torch, rows, schedule, seed, all);
  }

  /**
   * Full batches until this rank's rows run out, so ranks differ in their number of batches. It
   * suits a pass with no collectives, or one under DDP's join.
   */
  public Batches unaligned() {
    return new Batches(torch, rows, schedule.unaligned(), seed, skipped);
  }

  /** The number of batches. */
  public int size() {
    return Math.max(0, schedule.steps(rows.rank) - skipped);
  }

  @Override
  public Iterator<Batch> iterator() {
    if (skipped > 0) {
      rows.checkUnchanged(torch, seed != null);
    }
    int[] order = order();
    return IntStream.range(0, size()).mapToObj(i -> batch(order, skipped + i)).iterator();
  }

  private Batch batch(int[] order, int step) {
    int rank = rows.rank;
    int[] chosen =
        Arrays.copyOfRange(order, schedule.start(rank, step), schedule.start(rank, step + 1));
    rows.announceBatch(torch, chosen.length == 0);
    return new Batch(torch, rows.read(chosen), schedule.weight(rank, step));
  }

  private int[] order() {
    int[] order = rows.order(seed != null);
    if (seed != null) {
      SplittableRandom random =
          new SplittableRandom(new SplittableRandom(seed).nextLong() + rows.rank);
      for (int last = order.length - 1; last > 0; last--) {
        int other = random.nextInt(last + 1);
        int row = order[other];
        order[other] = order[last];
        order[last] = row;
      }
    }
    return order;
  }
}
