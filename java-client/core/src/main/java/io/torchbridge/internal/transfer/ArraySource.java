package io.torchbridge.internal.transfer;

import io.torchbridge.internal.session.Session;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The elements of a primitive array, or of the rows of a nested one, in row-major order. */
final class ArraySource implements Uploads.Source {
  final ArrayKind kind;

  /** The length at each level. */
  final long[] lengths;

  private final Session session;
  private final List<Object> rows = new ArrayList<>(1);
  private int row;
  private int column;

  ArraySource(Session session, Object array) {
    this.session = session;
    if (array == null) {
      throw session.refuse("tensor: argument 'data' must not be null");
    }
    Class<?> type = array.getClass();
    int levels = 1;
    for (; type.getComponentType().isArray(); levels++) {
      type = type.getComponentType();
    }
    kind = ArrayKind.of(type);
    if (kind == null) {
      throw session.refuse(
          "tensor: argument 'data' is a "
              + array.getClass().getTypeName()
              + ", but its elements must be float, double, long, int, short, byte or boolean");
    }
    lengths = new long[levels];
    addRows(array, 0, true, "data");
  }

  long elements() {
    return rows.size() * lengths[lengths.length - 1];
  }

  private void addRows(Object array, int level, boolean first, String path) {
    if (array == null) {
      throw session.refuse("tensor: " + path + " must not be null");
    }
    int length = array instanceof Object[] nested ? nested.length : kind.length(array);
    if (first) {
      lengths[level] = length;
    } else if (length != lengths[level]) {
      throw session.refuse(
          "tensor: " + path + " has length " + length + ", but the first has " + lengths[level]);
    }
    if (array instanceof Object[] nested) {
      for (int i = 0; i < length; i++) {
        addRows(nested[i], level + 1, first && i == 0, path + "[" + i + "]");
      }
    } else {
      rows.add(array);
    }
  }

  @Override
  public void fill(ByteBuffer buffer) {
    int rowLength = (int) lengths[lengths.length - 1];
    while (buffer.hasRemaining()) {
      int count = Math.min(rowLength - column, buffer.remaining() / kind.bytes);
      kind.put(rows.get(row), column, count, buffer);
      column += count;
      if (column == rowLength) {
        row++;
        column = 0;
      }
    }
  }
}
