package io.torchbridge.internal.transfer;

import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The arrays beyond a new flat one: reused, nested and complex. */
public final class ArrayCopies {
  private ArrayCopies() {}

  /** Fills the start of a primitive array, and returns how many elements that took. */
  public static int into(Tensor tensor, Object array) {
    ArrayKind kind = ArrayKind.of(Checks.argument("target", array).getClass());
    class Filler extends BoundedTarget {
      private int filled;

      @Override
      long start(DType dtype, long elements) {
        return elements;
      }

      @Override
      void write(ByteBuffer bytes) {
        int count = bytes.remaining() / kind.bytes;
        kind.get(bytes, array, filled, count);
        filled += count;
      }
    }
    return new Filler().read(tensor, dtypeFor(tensor, kind), kind.length(array));
  }

  /** A byte holds the bits of a uint8 too, which takes a round trip to find out. */
  public static DType dtypeFor(Tensor tensor, ArrayKind kind) {
    return kind == ArrayKind.BYTE && tensor.dtype() == DType.UINT8 ? DType.UINT8 : kind.dtype;
  }

  public static <T> T nested(Tensor tensor, Class<T> type) {
    Class<?> rowType = Checks.argument("type", type);
    int levels = 1;
    for (; rowType.isArray() && rowType.getComponentType().isArray(); levels++) {
      rowType = rowType.getComponentType();
    }
    ArrayKind kind = ArrayKind.of(rowType);
    if (kind == null) {
      throw Checks.invalid(
          "toArray: " + type.getTypeName() + " is no array of numbers or booleans like float[][]");
    }
    long[] shape = tensor.shape();
    if (shape.length != levels) {
      throw new TorchException(
          ErrorCode.WRONG_TYPE,
          "toArray: a %s cannot hold a tensor of shape %s"
              .formatted(type.getTypeName(), Arrays.toString(shape)));
    }
    if (Arrays.stream(shape).anyMatch(size -> size > Integer.MAX_VALUE)) {
      throw Checks.invalid(
          "toArray: no array is long enough for the shape " + Arrays.toString(shape));
    }
    Rows rows = new Rows(kind, shape);
    Object array = rows.allocate(type, 0);
    Downloads.read(tensor, dtypeFor(tensor, kind), 0, rows);
    return type.cast(array);
  }

  private static final class Rows implements Downloads.Target {
    private final ArrayKind kind;
    private final long[] shape;
    private final List<Object> rows = new ArrayList<>();
    private int row;
    private int column;

    Rows(ArrayKind kind, long[] shape) {
      this.kind = kind;
      this.shape = shape;
    }

    Object allocate(Class<?> type, int level) {
      int length = (int) shape[level];
      if (level == shape.length - 1) {
        rows.add(kind.allocate(length));
        return rows.get(rows.size() - 1);
      }
      Object[] outer = Arrays.copyOf(new Object[0], length, type.asSubclass(Object[].class));
      Arrays.setAll(outer, i -> allocate(type.getComponentType(), level + 1));
      return outer;
    }

    @Override
    public void begin(DType dtype, long[] sent) {
      if (!Arrays.equals(shape, sent)) {
        throw Checks.invalid("toArray: another thread changed the tensor's shape");
      }
    }

    @Override
    public void accept(ByteBuffer bytes) {
      int rowLength = (int) shape[shape.length - 1];
      while (bytes.hasRemaining()) {
        int count = Math.min(rowLength - column, bytes.remaining() / kind.bytes);
        int end = bytes.position() + count * kind.bytes;
        kind.get(bytes, rows.get(row), column, count);
        bytes.position(end);
        column += count;
        if (column == rowLength) {
          row++;
          column = 0;
        }
      }
    }
  }

  public static Tensor upload(Session session, Complex[] numbers) {
    ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(numbers.length, 2 * Double.BYTES));
    for (int i = 0; i < numbers.length; i++) {
      Complex number = Checks.required("tensor: data[" + i + "]", numbers[i]);
      bytes.putDouble(number.real()).putDouble(number.imag());
    }
    return Buffers.uploadBits(session, bytes.flip(), DType.COMPLEX128, new long[0]);
  }
}
