package io.torchbridge.internal.transfer;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.internal.session.Session;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Downloads into the program's own array or buffer, which stays untouched if it is too small. */
abstract class BoundedTarget implements Downloads.Target {
  private int room;
  private long needed;

  /** Returns how many of the target's elements the tensor takes. */
  abstract long start(DType dtype, long elements);

  abstract void write(ByteBuffer bytes);

  /** Returns how many of the target's elements it wrote. A null dtype is the tensor's own. */
  final int read(Tensor tensor, DType dtype, int room) {
    this.room = room;
    // The worker's limit saves the transfer, but it counts elements and knows no limit of 0.
    Downloads.read(tensor, dtype, Math.max(1, room), this);
    if (needed > room) {
      throw Session.of(tensor)
          .refuse(
              "copyTo: the tensor needs room for " + needed + ", but there is room for " + room);
    }
    return (int) needed;
  }

  @Override
  public final void begin(DType dtype, long[] shape) {
    needed = start(dtype, Arrays.stream(shape).reduce(1, (product, size) -> product * size));
  }

  @Override
  public final void accept(ByteBuffer bytes) {
    if (needed <= room) {
      write(bytes);
    }
  }
}
