package io.torchbridge.data;

import io.torchbridge.internal.support.Checks;
import java.util.Iterator;
import java.util.stream.LongStream;

/**
 * Deals the rest of an order out exactly, to however many ranks there are now. All take equally
 * many batches, and none an empty one. A step leaves either nothing, or a sample for each of the
 * most ranks that there can be, so the same holds for whichever ranks go on from there.
 *
 * @param beforeBatch runs when the loop asks for one
 */
record Redeal(int rank, int ranks, int most, Runnable beforeBatch) {
  /** This rank's last batch has {@code absorbed} more samples than the batch size. */
  @SuppressWarnings("ArrayRecordComponent")
  record Part(int[] indices, int absorbed) {}

  Part partOf(int[] whole, long taken, int batchSize, boolean dropsLast) {
    if (whole.length < most) {
      throw Checks.invalid(whole.length + " samples are too few for " + most + " ranks");
    }
    int first = start(taken, whole.length, dropsLast);
    long step = (long) batchSize * ranks;
    long left = (long) whole.length - first;
    long fullSteps = dropsLast ? left / step : Math.max(0, left - most) / step;
    long end = dropsLast ? first + fullSteps * step : whole.length;
    int[] own =
        LongStream.iterate((long) first + rank, at -> at < end, at -> at + ranks)
            .mapToInt(at -> whole[(int) at])
            .toArray();
    return new Part(own, (int) Math.max(0, own.length - (fullSteps + 1) * batchSize));
  }

  /** Another kind of loader may have left fewer than there are ranks. */
  int start(long taken, int samples, boolean dropsLast) {
    return (int) Math.min(taken, taken >= samples || dropsLast ? samples : samples - most);
  }

  <B> Iterator<B> watching(Iterator<B> batches) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return batches.hasNext();
      }

      @Override
      public B next() {
        beforeBatch.run();
        return batches.next();
      }
    };
  }
}
