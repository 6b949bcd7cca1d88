package io.torchbridge.internal.transfer;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;

/** Copies between NIO buffers and tensors. No buffer's position or limit moves. */
public final class Buffers {
  private Buffers() {}

  public static Tensor upload(Session session, Buffer data, long[] shape) {
    ArrayKind kind = kindOf(session, "argument 'data'", data);
    long[] sizes = shapeOf(session, shape, data.remaining());
    Buffer rest = data.duplicate();
    long byteCount = (long) data.remaining() * kind.bytes;
    return Uploads.tensor(session, kind.dtype, sizes, byteCount, sourceOf(rest, kind));
  }

  /** The bytes are the dtype's own, in the buffer's byte order. */
  public static Tensor uploadBits(Session session, ByteBuffer data, DType dtype, long[] shape) {
    int itemsize = Checks.argument("dtype", dtype).itemsize();
    int byteCount = Checks.argument("data", data).remaining();
    if (byteCount % itemsize != 0) {
      throw session.refuse(
          "frombuffer: %d bytes remain, but each %s takes %d"
              .formatted(byteCount, dtype, itemsize));
    }
    long[] sizes = shapeOf(session, shape, byteCount / itemsize);
    ArrayKind word = wordOf(dtype);
    Buffer rest = view(data.slice().order(data.order()), word);
    return Uploads.tensor(session, dtype, sizes, byteCount, sourceOf(rest, word));
  }

  /** Returns how many of the buffer's own elements it wrote. */
  public static int download(Tensor tensor, Buffer target) {
    Session session = Session.of(tensor);
    ArrayKind kind = kindOf(session, "argument 'target'", target);
    if (target.isReadOnly()) {
      throw session.refuse("copyTo: the buffer is read-only");
    }
    boolean bits = kind == ArrayKind.BYTE;
    class Filler extends BoundedTarget {
      private ArrayKind word;
      private Buffer rest;

      @Override
      long start(DType dtype, long elements) {
        word = bits ? wordOf(dtype) : kind;
        rest =
            target instanceof ByteBuffer bytes
                ? view(bytes.slice().order(bytes.order()), word)
                : target.duplicate();
        return bits ? elements * dtype.itemsize() : elements;
      }

      @Override
      void write(ByteBuffer bytes) {
        put(view(bytes, word), rest);
      }
    }
    return new Filler().read(tensor, bits ? null : kind.dtype, target.remaining());
  }

  private static long[] shapeOf(Session session, long[] shape, long elements) {
    long[] sizes = shape != null && shape.length == 0 ? new long[] {elements} : shape;
    Uploads.checkShape(session, sizes, elements);
    return sizes;
  }

  private static ArrayKind kindOf(Session session, String name, Buffer buffer) {
    if (buffer instanceof FloatBuffer) {
      return ArrayKind.FLOAT;
    } else if (buffer instanceof DoubleBuffer) {
      return ArrayKind.DOUBLE;
    } else if (buffer instanceof LongBuffer) {
      return ArrayKind.LONG;
    } else if (buffer instanceof IntBuffer) {
      return ArrayKind.INT;
    } else if (buffer instanceof ShortBuffer) {
      return ArrayKind.SHORT;
    } else if (buffer instanceof ByteBuffer) {
      return ArrayKind.BYTE;
    }
    String fault = buffer == null ? " must not be null" : " is a CharBuffer, which has no dtype";
    throw session.refuse(name + fault);
  }

  /** The unit that byte order applies to: a complex number is two of them. */
  private static ArrayKind wordOf(DType dtype) {
    return switch (dtype.itemsize() / (dtype.isComplex() ? 2 : 1)) {
      case Long.BYTES -> ArrayKind.LONG;
      case Integer.BYTES -> ArrayKind.INT;
      case Short.BYTES -> ArrayKind.SHORT;
      default -> ArrayKind.BYTE;
    };
  }

  /** It moves the buffer's position. */
  static Uploads.Source sourceOf(Buffer rest, ArrayKind kind) {
    return part -> {
      int count = part.remaining() / kind.bytes;
      put(
          rest.slice(rest.position(), count),
          view(part.slice().order(ByteOrder.LITTLE_ENDIAN), kind));
      rest.position(rest.position() + count);
      part.position(part.limit());
    };
  }

  private static Buffer view(ByteBuffer bytes, ArrayKind kind) {
    return switch (kind) {
      case FLOAT -> bytes.asFloatBuffer();
      case DOUBLE -> bytes.asDoubleBuffer();
      case LONG -> bytes.asLongBuffer();
      case INT -> bytes.asIntBuffer();
      case SHORT -> bytes.asShortBuffer();
      case BYTE, BOOLEAN -> bytes;
    };
  }

  /** Both are of one type. The JDK swaps bytes where their orders differ. */
  private static void put(Buffer from, Buffer to) {
    if (to instanceof FloatBuffer floats) {
      floats.put((FloatBuffer) from);
    } else if (to instanceof DoubleBuffer doubles) {
      doubles.put((DoubleBuffer) from);
    } else if (to instanceof LongBuffer longs) {
      longs.put((LongBuffer) from);
    } else if (to instanceof IntBuffer ints) {
      ints.put((IntBuffer) from);
    } else if (to instanceof ShortBuffer shorts) {
      shorts.put((ShortBuffer) from);
    } else {
      ((ByteBuffer) to).put((ByteBuffer) from);
    }
  }
}
