package io.torchbridge.internal.transfer;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.transport.SharedMemory;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A slot of shared memory that the program fills itself, or heap memory where there is none. */
public final class LentBuffer {
  private final Session session;
  private final DType dtype;
  private final long[] shape;
  private final SharedMemory.Slot slot;

  /** Null once closed. */
  private ByteBuffer bytes;

  private Handle.Release release;

  public LentBuffer(Session session, DType dtype, long[] shape) {
    session.ending.checkOpen();
    this.session = session;
    this.dtype = Checks.argument("dtype", dtype);
    BigInteger size =
        Uploads.elements(session, shape).multiply(BigInteger.valueOf(dtype.itemsize()));
    if (size.compareTo(BigInteger.valueOf(Downloads.MAX_ARRAY_LENGTH)) > 0) {
      throw session.refuse(
          "the shape %s takes %s bytes, more than a ByteBuffer holds: stream it with Torch.readTensor"
              .formatted(Arrays.toString(shape), size));
    }
    this.shape = shape.clone();
    slot = Uploads.claim(session, size.intValue());
    bytes = slot == null ? ByteBuffer.allocate(size.intValue()) : slot.lend();
    if (bytes == null) {
      throw session.ending.toException();
    }
  }

  public synchronized ByteBuffer bytes() {
    if (bytes == null) {
      throw session.refuse(ErrorCode.RELEASED_HANDLE, "this buffer " + release.fate());
    }
    return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  public Tensor toTensor() {
    ByteBuffer filled;
    synchronized (this) {
      filled = bytes();
      end("by toTensor()");
    }
    if (slot == null) {
      return Uploads.tensor(
          session, dtype, shape, filled.remaining(), Buffers.sourceOf(filled, ArrayKind.BYTE));
    }
    return Uploads.tensor(session, dtype, shape, slot);
  }

  public synchronized void close() {
    if (bytes != null) {
      end("by close()");
      if (slot != null) {
        slot.free();
      }
    }
  }

  private void end(String how) {
    bytes = null;
    release = new Handle.Release(how, new CallSite());
    if (slot != null) {
      slot.endLoan();
    }
  }
}
