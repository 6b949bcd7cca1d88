package io.torchbridge.sparkml;

import io.torchbridge.Torch;
import io.torchbridge.sparkml.internal.RankRows;
import java.util.Arrays;

/**
 * One rank's partition, which can be read any number of times until the rank's function returns. It
 * lies on the executor's local disk, so the heap does not limit its size.
 */
public final class Shard {
  private final Torch torch;
  private final RankRows rows;

  Shard(Torch torch, RankRows rows) {
    this.torch = torch;
    this.rows = rows;
  }

  /** This rank's rows, which may be none. */
  public int size() {
    return rows.size();
  }

  /** The rows of all ranks. */
  public long totalSize() {
    return Arrays.stream(rows.sizes).asLongStream().sum();
  }

  /** The shape of one row of the column, empty for a number. A rank with no rows knows it too. */
  public long[] shape(String column) {
    return rows.layout.shape(column).clone();
  }

  /** 0 at first, and one more each time that Spark runs the ranks again. */
  public int attempt() {
    return rows.attempt;
  }

  /**
   * One pass over the rows, in the partition's order, in batches of at most that many. Where a
   * shuffle has left that order to chance, the rows' contents decide it, so that every attempt has
   * the same.
   */
  public Batches batches(int batchSize) {
    return new Batches(torch, rows, batchSize);
  }
}
