package io.torchbridge.sparkml.internal;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.support.Checks;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** The rows of one batch, as {@link RowPacker} wrote them. */
public record PackedRows(RowLayout layout, List<ByteBuffer> rows) {
  private static final long MOST_BYTES = Integer.MAX_VALUE - 8;

  public int size() {
    return rows.size();
  }

  /** A null dtype means the column's usual one. */
  public Tensor tensor(Torch torch, String name, DType dtype) {
    int index = layout.indexOf(name);
    Column column = layout.columns().get(index);
    long[] rowShape = layout.shapes().get(index);
    long[] shape = LongStream.concat(LongStream.of(size()), Arrays.stream(rowShape)).toArray();
    Tensor stored = torch.frombuffer(gather(index, column, rowShape), column.stored(), shape);
    DType wanted = dtype == null ? column.usual() : dtype;
    if (wanted == column.stored()) {
      return stored;
    }
    try (stored) {
      return stored.to(wanted);
    }
  }

  private ByteBuffer gather(int index, Column column, long[] rowShape) {
    long rowBytes = Arrays.stream(rowShape).reduce(column.stored().itemsize(), Math::multiplyExact);
    if (rowBytes * size() > MOST_BYTES) {
      throw Checks.invalid(
          "%d rows of the column '%s' take %d bytes, but a batch must stay under 2 GiB"
              .formatted(size(), column.name(), rowBytes * size()));
    }
    int stride = (int) rowBytes;
    ByteBuffer all = RowPacker.allocate(stride * size());
    for (int row = 0; row < size(); row++) {
      ByteBuffer value = value(rows.get(row), index);
      ByteBuffer target = slice(all, row * stride, stride);
      if (column.isVector()) {
        Vectors.unpack(value, target);
      } else {
        target.put(value);
      }
    }
    return all;
  }

  private static ByteBuffer value(ByteBuffer packed, int index) {
    ByteBuffer row = slice(packed, 0, packed.limit());
    int start = 0;
    for (int i = 0; i < index; i++) {
      start += Integer.BYTES + row.getInt(start);
    }
    return slice(row, start + Integer.BYTES, row.getInt(start));
  }

  private static ByteBuffer slice(ByteBuffer bytes, int start, int length) {
    return bytes.slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
  }
}
