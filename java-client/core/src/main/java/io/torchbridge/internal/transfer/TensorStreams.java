package io.torchbridge.internal.transfer;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Moves a tensor of any size through a stream, with a fixed amount of the JVM's memory. */
public final class TensorStreams {
  private static final int BLOCK_BYTES = 64 << 10;

  private TensorStreams() {}

  public static Tensor read(Session session, InputStream source, DType dtype, long[] shape) {
    Checks.argument("source", source);
    long byteCount = byteCount(session, Checks.argument("dtype", dtype), shape);
    class Reader implements Uploads.Source {
      private final byte[] block = new byte[BLOCK_BYTES];
      private long done;

      @Override
      public boolean mayBlock() {
        return true;
      }

      @Override
      public void fill(ByteBuffer buffer) {
        while (buffer.hasRemaining()) {
          int count;
          try {
            count = source.read(block, 0, Math.min(block.length, buffer.remaining()));
          } catch (IOException e) {
            TorchException failure = session.refuse(ErrorCode.FILE, "readTensor: " + e);
            failure.addSuppressed(e);
            throw failure;
          }
          if (count < 0) {
            throw session.refuse(
                "readTensor: a %s tensor of shape %s takes %d bytes, but the stream ended after %d"
                    .formatted(dtype, Arrays.toString(shape), byteCount, done));
          }
          buffer.put(block, 0, count);
          done += count;
        }
      }
    }
    return Uploads.tensor(session, dtype, shape, byteCount, new Reader());
  }

  /** Returns how many bytes it wrote. */
  public static long write(Tensor tensor, OutputStream target) {
    Checks.argument("target", target);
    class Writer implements Downloads.Target {
      private final byte[] block = new byte[BLOCK_BYTES];
      private long done;

      @Override
      public void begin(DType dtype, long[] shape) {}

      @Override
      public void accept(ByteBuffer bytes) {
        while (bytes.hasRemaining()) {
          int count = Math.min(block.length, bytes.remaining());
          bytes.get(block, 0, count);
          try {
            target.write(block, 0, count);
          } catch (IOException e) {
            throw new TorchException(ErrorCode.FILE, "writeTo: " + e, e);
          }
          done += count;
        }
      }
    }
    Writer writer = new Writer();
    try {
      Downloads.stream(tensor, writer);
    } catch (TorchException e) {
      // It may come from another thread, whose stack has none of the program's lines.
      if (e.getCause() instanceof IOException) {
        e.setStackTrace(CallSite.userFrames(new CallSite()));
      }
      throw e;
    }
    return writer.done;
  }

  private static long byteCount(Session session, DType dtype, long[] shape) {
    long count = dtype.itemsize();
    for (long size : Checks.argument("shape", shape)) {
      if (size < 0 || (size > 0 && count > Long.MAX_VALUE / size)) {
        throw session.refuse(
            "readTensor: the shape " + Arrays.toString(shape) + " is negative or too large");
      }
      count *= size;
    }
    return count;
  }
}
