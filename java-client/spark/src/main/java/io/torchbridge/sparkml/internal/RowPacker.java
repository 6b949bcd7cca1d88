package io.torchbridge.sparkml.internal;

import io.torchbridge.DType;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Checks;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Row;
import scala.collection.Iterator;
import scala.collection.Seq;

/**
 * Checks the rows of one partition, and packs each into bytes: for each column, the length of its
 * value and then the value. The first row decides the shapes.
 */
final class RowPacker {
  private final List<Column> columns;
  private final int partition;
  private final List<long[]> shapes = new ArrayList<>();
  private ByteBuffer bytes = allocate(1024);
  private long rowsPacked;

  RowPacker(List<Column> columns, int partition) {
    this.columns = columns;
    this.partition = partition;
  }

  static ByteBuffer allocate(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** It has no shapes until a row has been packed. */
  RowLayout layout() {
    return new RowLayout(columns, shapes);
  }

  byte[] pack(Row row) {
    bytes.clear();
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      Object value = row.get(column.position());
      if (value == null) {
        throw refusal(column, "is null", "fill or drop such rows, as with na()");
      }
      if (rowsPacked == 0) {
        shapes.add(shapeOf(column, value));
      }
      int start = room(Integer.BYTES).putInt(0).position();
      write(column, shapes.get(i), value, 0);
      bytes.putInt(start - Integer.BYTES, bytes.position() - start);
    }
    rowsPacked++;
    byte[] packed = new byte[bytes.position()];
    bytes.get(0, packed);
    return packed;
  }

  private static long[] shapeOf(Column column, Object value) {
    long[] shape = new long[column.dimensions()];
    Object part = value;
    for (int level = 0; level < shape.length && part != null; level++) {
      shape[level] = length(column, part);
      part = part instanceof Seq<?> items && items.nonEmpty() ? items.head() : null;
    }
    return shape;
  }

  private static int length(Column column, Object value) {
    if (column.isVector()) {
      return Vectors.size(value);
    }
    return value instanceof byte[] binary ? binary.length : ((Seq<?>) value).size();
  }

  private void write(Column column, long[] shape, Object value, int level) {
    if (value == null) {
      throw refusal(column, "holds a null", "replace the nulls in its arrays");
    }
    if (level == shape.length) {
      writeElement(column.stored(), value);
      return;
    }
    int length = length(column, value);
    if (length != shape[level]) {
      throw refusal(
          column,
          "has a length of %d where %d was expected, for the shape %s"
              .formatted(length, shape[level], Arrays.toString(shape)),
          "pad or cut all its values to one shape");
    }
    if (column.isVector()) {
      Vectors.pack(value, this::room);
    } else if (value instanceof byte[] binary) {
      room(length).put(binary);
    } else {
      for (Iterator<?> items = ((Seq<?>) value).iterator(); items.hasNext(); ) {
        write(column, shape, items.next(), level + 1);
      }
    }
  }

  private void writeElement(DType dtype, Object value) {
    ByteBuffer out = room(Long.BYTES);
    switch (dtype) {
      case FLOAT32 -> out.putFloat((Float) value);
      case FLOAT64 -> out.putDouble(((Number) value).doubleValue());
      case INT64 -> out.putLong((Long) value);
      case INT32 -> out.putInt((Integer) value);
      case INT16 -> out.putShort((Short) value);
      case INT8 -> out.put((Byte) value);
      case BOOL -> out.put((byte) ((Boolean) value ? 1 : 0));
      default -> throw new IllegalStateException("no column is stored as " + dtype);
    }
  }

  private ByteBuffer room(int needed) {
    if (bytes.remaining() < needed) {
      int least = Math.addExact(bytes.position(), needed);
      bytes = allocate(Math.max(least, bytes.capacity() * 2)).put(bytes.flip());
    }
    return bytes;
  }

  private TorchException refusal(Column column, String fault, String advice) {
    return Checks.invalid(
        "in row %d of partition %d, the column '%s' %s: %s"
            .formatted(rowsPacked, partition, column.name(), fault, advice));
  }
}
