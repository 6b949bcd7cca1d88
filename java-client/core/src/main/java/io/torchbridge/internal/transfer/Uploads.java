package io.torchbridge.internal.transfer;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Encoder;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.plans.Shapes;
import io.torchbridge.internal.session.Caller;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.transport.SharedMemory;
import io.torchbridge.v1.Describe;
import io.torchbridge.v1.Payload;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** Sends bytes to the worker. They are copied before the call returns. */
public final class Uploads {
  static final int CHUNK_BYTES = 1 << 20;

  /** Below this, the search for a slot among more than a few costs more than it saves. */
  private static final int MIN_SHARED_BYTES = 4 << 10;

  private static final int FEW_SLOTS = 4;

  /** Below this, the worker copies a slot faster than it makes a storage of it. */
  private static final int MIN_KEPT_BYTES = 1 << 20;

  /** Gives its bytes in order. Every buffer but the last holds a multiple of 16. */
  public interface Source {
    /** Fills the whole of a little-endian buffer. */
    void fill(ByteBuffer buffer);

    /** As the program's own stream may. */
    default boolean mayBlock() {
      return false;
    }
  }

  private Uploads() {}

  /** From a primitive or nested array. With an empty shape, the array's own lengths hold. */
  public static Tensor array(Session session, Object array, long[] shape) {
    ArrayRows source = new ArrayRows(session, array);
    long[] sizes = shape != null && shape.length == 0 ? source.lengths : shape;
    checkShape(session, sizes, source.elements());
    return tensor(session, source.kind.dtype, sizes, source.elements() * source.kind.bytes, source);
  }

  static BigInteger elements(Session session, long[] shape) {
    if (shape == null) {
      throw session.refuse("tensor: argument 'shape' must not be null");
    }
    BigInteger needed = BigInteger.ONE;
    for (long size : shape) {
      if (size < 0) {
        throw session.refuse(
            "tensor: the shape " + Arrays.toString(shape) + " has a negative size");
      }
      needed = needed.multiply(BigInteger.valueOf(size));
    }
    return needed;
  }

  public static void checkShape(Session session, long[] shape, long elements) {
    BigInteger needed = elements(session, shape);
    if (!needed.equals(BigInteger.valueOf(elements))) {
      throw session.refuse(
          "tensor: the shape %s takes %s elements, but the data has %s"
              .formatted(Arrays.toString(shape), needed, elements));
    }
  }

  public static Tensor tensor(
      Session session, DType dtype, long[] shape, long byteCount, Source source) {
    Request request = new Request(session).onlyMakesResults();
    return create(
        request, dtype, shape, payload(request, claim(session, byteCount), byteCount, source));
  }

  /** From a slot that is filled. */
  static Tensor tensor(Session session, DType dtype, long[] shape, SharedMemory.Slot slot) {
    Request request = new Request(session).onlyMakesResults();
    return create(request, dtype, shape, shared(request, slot));
  }

  /** A slot for a tensor's elements, or null if they must go over the lane. */
  static SharedMemory.Slot claim(Session session, long byteCount) {
    SharedMemory memory = session.worker.lane().memory();
    SharedMemory.Slot slot =
        memory == null || byteCount < MIN_KEPT_BYTES ? null : memory.claimForStorage(byteCount);
    return slot != null ? slot : claimToCopy(session, byteCount);
  }

  private static SharedMemory.Slot claimToCopy(Session session, long byteCount) {
    SharedMemory memory = session.worker.lane().memory();
    if (memory == null || byteCount == 0) {
      return null;
    }
    boolean pays = byteCount >= MIN_SHARED_BYTES || memory.slotsInUse() < FEW_SLOTS;
    return pays ? memory.claim(byteCount) : null;
  }

  private static Tensor create(Request request, DType dtype, long[] shape, Payload data) {
    request.command.getCreateTensorBuilder().setDtype(Encoder.wireName(dtype)).setData(data);
    Describe.Facts.Builder facts = Describe.Facts.newBuilder().setDtype(Encoder.wireName(dtype));
    request.encoder.mixForm(dtype.name().hashCode());
    for (long size : shape) {
      request.command.getCreateTensorBuilder().addShape(size);
      facts.addShape(size);
      request.encoder.mixForm(size);
    }
    Tensor tensor = request.sendForTensor();
    // It goes to the default device, which only the worker knows, and a mode may change.
    Caller caller = request.caller;
    long modes = caller.stream.isCallback() ? caller.stream.id : caller.modesDigest();
    Handle.of(tensor).lineage = Shapes.Lineage.of(request.encoder.epoch, facts.build(), modes);
    return tensor;
  }

  /** The request must be sent next. */
  public static Payload payload(Request request, long byteCount, Source source) {
    return payload(request, claimToCopy(request.session, byteCount), byteCount, source);
  }

  private static Payload payload(
      Request request, SharedMemory.Slot slot, long byteCount, Source source) {
    try {
      if (slot == null) {
        return overLane(request, byteCount, source);
      }
      Payload data = shared(request, slot);
      slot.fill(source::fill, source.mayBlock());
      return data;
    } catch (RuntimeException e) {
      request.ifNotSent.run();
      throw e;
    }
  }

  private static Payload shared(Request request, SharedMemory.Slot slot) {
    request.slot = slot;
    request.payloadBytes = slot.range.getLength();
    request.ifNotSent = slot::free;
    Payload.Builder data = Payload.newBuilder();
    return (slot.mayBeKept() ? data.setKeepable(slot.range) : data.setShared(slot.range)).build();
  }

  private static Payload overLane(Request request, long byteCount, Source source) {
    Session session = request.session;
    if (byteCount <= CHUNK_BYTES) {
      request.payloadBytes = byteCount;
      return Payload.newBuilder().setInline(next(source, byteCount)).build();
    }
    long buffer = session.newId();
    request.ifNotSent = () -> session.release(List.of(buffer));
    for (long left = byteCount; left > 0; left -= CHUNK_BYTES) {
      sendChunk(session, buffer, next(source, Math.min(left, CHUNK_BYTES)));
    }
    return Payload.newBuilder().setChunks(buffer).build();
  }

  static void sendChunk(Session session, long buffer, ByteString bytes) {
    Request chunk = new Request(session).onlyMakesResults();
    chunk.payloadBytes = bytes.size();
    chunk.command.getChunkBuilder().setBuffer(buffer).setData(bytes);
    chunk.send();
  }

  private static ByteString next(Source source, long byteCount) {
    byte[] bytes = new byte[(int) byteCount];
    source.fill(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
    return UnsafeByteOperations.unsafeWrap(bytes);
  }
}
