package io.torchbridge.internal.transfer;

import io.torchbridge.TorchException;
import io.torchbridge.internal.session.Session;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Walks the elements of a primitive array, or of the rows of a nested one, in row-major order. */
final class ArrayRows implements Uploads.Source {
  final ArrayKind kind;

  /** The length at each level. */
  final long[] lengths;

  private final Session session;
  private final List<Object> rows = new ArrayList<>(1);
  private int row;
  private int column;

  ArrayRows(Session session, Object array) {
    this.session = session;
    if (array == null) {
      throw session.refuse("tensor: argument 'data' must not be null");
    }
    kind = ArrayKind.of(array.getClass());
    if (kind == null) {
      throw session.refuse(
          "tensor: argument 'data' is a "
              + array.getClass().getTypeName()
              + ", but its elements must be float, double, long, int, short, byte or boolean");
    }
    lengths = new long[levels(array.getClass())];
    addRows(array, new int[lengths.length], 0, true);
  }

  static int levels(Class<?> type) {
    return type.isArray() ? 1 + levels(type.getComponentType()) : 0;
  }

  long elements() {
    return rows.size() * lengths[lengths.length - 1];
  }

  private void addRows(Object array, int[] indices, int level, boolean first) {
    if (array == null) {
      throw refuse(indices, level, " must not be null");
    }
    int length = array instanceof Object[] nested ? nested.length : kind.length(array);
    if (first) {
      lengths[level] = length;
    } else if (length != lengths[level]) {
      throw refuse(
          indices, level, " has length " + length + ", but the first has " + lengths[level]);
    }
    if (array instanceof Object[] nested) {
      for (int i = 0; i < length; i++) {
        indices[level] = i;
        addRows(nested[i], indices, level + 1, first && i == 0);
      }
    } else {
      rows.add(array);
    }
  }

  private TorchException refuse(int[] indices, int level, String fault) {
    String path = "tensor: data";
    for (int i = 0; i < level; i++) {
      path += "[" + indices[i] + "]";
    }
    return session.refuse(path + fault);
  }

  @Override
  public void fill(ByteBuffer buffer) {
    walk(buffer, true);
  }

  /** Takes the next elements out of the buffer. */
  void drain(ByteBuffer bytes) {
    walk(bytes, false);
  }

  private void walk(ByteBuffer buffer, boolean fillsBuffer) {
    int rowLength = (int) lengths[lengths.length - 1];
    while (buffer.hasRemaining()) {
      int count = Math.min(rowLength - column, buffer.remaining() / kind.bytes);
      int end = buffer.position() + count * kind.bytes;
      if (fillsBuffer) {
        kind.put(rows.get(row), column, count, buffer);
      } else {
        kind.get(buffer, rows.get(row), column, count);
      }
      buffer.position(end);
      column += count;
      if (column == rowLength) {
        row++;
        column = 0;
      }
    }
  }
}
