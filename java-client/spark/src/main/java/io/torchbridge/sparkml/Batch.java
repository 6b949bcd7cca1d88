package io.torchbridge.sparkml;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.sparkml.internal.PackedRows;

/**
 * Some rows of a {@link Shard}. Each column becomes a tensor whose first dimension is the rows.
 *
 * <p>A column holds numbers, booleans, ML vectors, binary, or arrays of numbers or booleans at any
 * depth. All its rows have one shape, and none holds a null.
 */
public final class Batch {
  private final Torch torch;
  private final PackedRows rows;
  private final double weight;

  Batch(Torch torch, PackedRows rows, double weight) {
    this.torch = torch;
    this.rows = rows;
    this.weight = weight;
  }

  /** The number of rows, which may be 0. */
  public int size() {
    return rows.size();
  }

  /**
   * A new tensor in the current scope, of the dtype that PyTorch's layers expect: float32 for
   * floats, doubles, decimals and vectors, and int64 for whole numbers. Binary is uint8.
   */
  public Tensor get(String column) {
    return rows.tensor(torch, column, null);
  }

  /** As {@link #get(String)}, converted from the column's own type as {@link Tensor#to} does. */
  public Tensor get(String column, DType dtype) {
    return rows.tensor(torch, column, Checks.argument("dtype", dtype));
  }

  /**
   * This batch's size over the mean size of all ranks' batches in this step: 1 where they are
   * equal. DDP averages over ranks, so a mean loss times this counts every row alike. The mean of
   * no rows is NaN, but gives no parameter a NaN gradient.
   */
  public double weight() {
    return weight;
  }
}
