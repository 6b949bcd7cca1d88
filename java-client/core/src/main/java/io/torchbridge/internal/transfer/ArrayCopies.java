package io.torchbridge.internal.transfer;

import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The arrays beyond a new flat one: reused, nested and complex. */
public final class ArrayCopies {
  private ArrayCopies() {}

  /** Fills the start of a primitive array, and returns how many elements that took. */
  public static int into(Tensor tensor, Object array) {
    ArrayKind kind = ArrayKind.of(Checks.argument("target", array).getClass());
    class Filler extends BoundedTarget {
      private final ArrayRows row = new ArrayRows(Session.of(tensor), array);

      @Override
      long start(DType dtype, long elements) {
        return elements;
      }

      @Override
      void write(ByteBuffer bytes) {
        row.drain(bytes);
      }
    }
    return new Filler().read(tensor, dtypeFor(tensor, kind), kind.length(array));
  }

  /** A byte holds the bits of a uint8 too, which takes a round trip to find out. */
  public static DType dtypeFor(Tensor tensor, ArrayKind kind) {
    return kind == ArrayKind.BYTE && tensor.dtype() == DType.UINT8 ? DType.UINT8 : kind.dtype;
  }

  public static <T> T nested(Tensor tensor, Class<T> type) {
    ArrayKind kind = ArrayKind.of(Checks.argument("type", type));
    if (kind == null) {
      throw Checks.invalid(
          "toArray: " + type.getTypeName() + " is no array of numbers or booleans like float[][]");
    }
    long[] shape = tensor.shape();
    if (shape.length != ArrayRows.levels(type)) {
      throw new TorchException(
          ErrorCode.WRONG_TYPE,
          "toArray: a %s cannot hold a tensor of shape %s"
              .formatted(type.getTypeName(), Arrays.toString(shape)));
    }
    if (Arrays.stream(shape).anyMatch(size -> size > Integer.MAX_VALUE)) {
      throw Checks.invalid(
          "toArray: no array is long enough for the shape " + Arrays.toString(shape));
    }
    Object array = allocate(kind, type, shape, 0);
    ArrayRows rows = new ArrayRows(Session.of(tensor), array);
    class Filler implements Downloads.Target {
      @Override
      public void begin(DType dtype, long[] sent) {
        if (!Arrays.equals(shape, sent)) {
          throw Checks.invalid("toArray: another thread changed the tensor's shape");
        }
      }

      @Override
      public void accept(ByteBuffer bytes) {
        rows.drain(bytes);
      }
    }
    Downloads.read(tensor, dtypeFor(tensor, kind), 0, new Filler());
    return type.cast(array);
  }

  private static Object allocate(ArrayKind kind, Class<?> type, long[] shape, int level) {
    int length = (int) shape[level];
    if (level == shape.length - 1) {
      return kind.allocate(length);
    }
    Object[] outer = Arrays.copyOf(new Object[0], length, type.asSubclass(Object[].class));
    Arrays.setAll(outer, i -> allocate(kind, type.getComponentType(), shape, level + 1));
    return outer;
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
