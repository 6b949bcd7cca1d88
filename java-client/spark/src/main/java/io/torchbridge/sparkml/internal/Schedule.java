package io.torchbridge.sparkml.internal;

import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Which rows each rank takes in each step of a pass. All ranks compute the same. */
public final class Schedule {
  private final int[] sizes;
  private final int largest;
  private final int batchSize;
  private final boolean aligned;

  /** Aligned, every rank goes through its rows at the pace of the largest. */
  public Schedule(int[] sizes, int batchSize, boolean aligned) {
    this.sizes = sizes;
    this.batchSize = checkBatchSize(batchSize);
    this.aligned = aligned;
    largest = Arrays.stream(sizes).max().orElseThrow();
  }

  public static int checkBatchSize(int batchSize) {
    if (batchSize < 1) {
      throw Checks.invalid("the batch size is " + batchSize + ", but must be 1 or more");
    }
    return batchSize;
  }

  public Schedule unaligned() {
    return new Schedule(sizes, batchSize, false);
  }

  public int steps(int rank) {
    return (int) ((pace(rank) + batchSize - 1) / batchSize);
  }

  /** The number of rows that the rank has taken before the step. */
  public int start(int rank, int step) {
    long pace = pace(rank);
    return pace == 0 ? 0 : (int) (Math.min(pace, (long) step * batchSize) * sizes[rank] / pace);
  }

  public double weight(int rank, int step) {
    long all = IntStream.range(0, sizes.length).mapToLong(each -> taken(each, step)).sum();
    return (double) taken(rank, step) * sizes.length / all;
  }

  private int taken(int rank, int step) {
    return start(rank, step + 1) - start(rank, step);
  }

  private long pace(int rank) {
    return aligned ? largest : sizes[rank];
  }
}
