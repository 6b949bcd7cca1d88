package io.torchbridge.sparkml.internal;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * Orders a partition's rows by a hash of their contents, so that an attempt does not depend on the
 * order in which they reached it. An order is the rows' numbers in the spool.
 */
final class RowOrder {
  /** Tells whether two attempts have the same rows, and whether in the same order too. */
  record Digest(long contents, long order) implements Serializable {
    static final Digest EMPTY = new Digest(0, 0);

    Digest followedBy(Digest next) {
      return new Digest(chain(contents, next.contents), chain(order, next.order));
    }

    private static long chain(long before, long hash) {
      return 31 * before + hash;
    }
  }

  private final BitSet tiedWithPrevious = new BitSet();
  private long[] hashes = new long[1024];
  private int size;

  void add(byte[] row, boolean tied) {
    if (size == hashes.length) {
      hashes = Arrays.copyOf(hashes, Math.addExact(size, size / 2));
    }
    tiedWithPrevious.set(size, tied);
    hashes[size++] = MurmurHash3.hash128x64(row)[0];
  }

  /** As they came, but for the {@link Ties}. */
  int[] ofPartition() {
    int[] order = IntStream.range(0, size).toArray();
    for (int tie = tiedWithPrevious.nextSetBit(0); tie >= 0; ) {
      int end = tiedWithPrevious.nextClearBit(tie);
      int[] sorted = sorted(tie - 1, end);
      System.arraycopy(sorted, 0, order, tie - 1, sorted.length);
      tie = tiedWithPrevious.nextSetBit(end);
    }
    return order;
  }

  int[] ofContents() {
    return sorted(0, size);
  }

  /** With no object for each row: a hash's place among the others leaves room for the row. */
  private int[] sorted(int start, int end) {
    long[] ascending = Arrays.stream(hashes, start, end).sorted().toArray();
    return IntStream.range(start, end)
        .mapToLong(row -> (long) Arrays.binarySearch(ascending, hashes[row]) << Integer.SIZE | row)
        .sorted()
        .mapToInt(placed -> (int) placed)
        .toArray();
  }

  Digest digest() {
    long order = 0;
    for (int row : ofPartition()) {
      order = Digest.chain(order, hashes[row]);
    }
    return new Digest(Arrays.stream(hashes, 0, size).sum(), order);
  }
}
