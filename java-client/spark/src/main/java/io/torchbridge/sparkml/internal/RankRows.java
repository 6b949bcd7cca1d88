package io.torchbridge.sparkml.internal;

import io.torchbridge.Args;
import io.torchbridge.Torch;
import io.torchbridge.internal.support.Checks;

/** One rank's rows, and what it has learnt of the other ranks'. */
public final class RankRows {
  public final RowLayout layout;
  public final int rank;
  public final int attempt;

  /** By rank. */
  public final int[] sizes;

  private final Spool spool;
  private final RowOrder order;
  private final RowOrder.Digest allRanks;
  private boolean lastBatchWasEmpty;

  RankRows(Spool spool, RowOrder order, Meeting meeting, RowLayout layout, int rank, int attempt) {
    this.spool = spool;
    this.order = order;
    this.layout = layout;
    allRanks = meeting.digest();
    sizes = meeting.sizes();
    this.rank = rank;
    this.attempt = attempt;
  }

  public int size() {
    return sizes[rank];
  }

  /** A new array of the rows' numbers, in the partition's order or in one of their contents. */
  public int[] order(boolean byContents) {
    return byContents ? order.ofContents() : order.ofPartition();
  }

  /** Before a pass goes on from its middle. All ranks find the same. */
  public void checkUnchanged(Torch torch, boolean byContents) {
    if (Job.goesOnWith(torch, allRanks, byContents)) {
      return;
    }
    String change =
        Job.goesOnWith(torch, allRanks, true)
            ? "the rows are in another order than when the checkpoint was saved, so skip would"
                + " repeat some and miss others: use shuffled, or sort by columns that tell all"
                + " rows apart"
            : "the ranks have other rows than when the checkpoint was saved, so skip would repeat"
                + " some and miss others: start the pass from its first batch";
    throw Checks.invalid(change);
  }

  /** The worker keeps the NaN that is the mean of no rows out of the gradients. */
  public synchronized void announceBatch(Torch torch, boolean isEmpty) {
    if (isEmpty != lastBatchWasEmpty) {
      torch.call("torchbridge.features.data.empty_batches.note_batch", Args.of(isEmpty)).close();
      lastBatchWasEmpty = isEmpty;
    }
  }

  public PackedRows read(int[] rows) {
    return new PackedRows(layout, spool.read(rows));
  }
}
