package io.torchbridge.internal.transfer;

import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Decoder;
import io.torchbridge.internal.commands.Encoder;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.queue.Wait;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.transport.SharedMemory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Reads a tensor's elements from the worker. */
public final class Downloads {
  /** The longest array that every JVM allows. */
  static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  /** Called on the lane's thread. What it throws reaches the caller, or the future. */
  public interface Target {
    void begin(DType dtype, long[] shape);

    /** The next elements, whole and little-endian. The buffer is valid only during the call. */
    void accept(ByteBuffer bytes);
  }

  private static class NewArray implements Target {
    private final ArrayKind kind;
    Object array;
    private int filled;

    NewArray(ArrayKind kind) {
      this.kind = kind;
    }

    @Override
    public void begin(DType dtype, long[] shape) {
      long elements = 1;
      for (long size : shape) {
        elements *= size;
      }
      array = kind.allocate((int) (elements * dtype.itemsize() / kind.bytes));
    }

    @Override
    public void accept(ByteBuffer bytes) {
      int count = bytes.remaining() / kind.bytes;
      kind.get(bytes, array, filled, count);
      filled += count;
    }
  }

  private static final class NewBytes extends NewArray {
    private final CallSite site = new CallSite();

    NewBytes() {
      super(ArrayKind.BYTE);
    }

    @Override
    public void begin(DType dtype, long[] shape) {
      if (dtype != DType.INT8 && dtype != DType.UINT8) {
        String message =
            "cannot read a tensor of %s as int8 or uint8: read it as its own dtype, or convert it first"
                .formatted(Encoder.wireName(dtype));
        throw new Fault(ErrorCode.WRONG_TYPE, message, site, null).toException(site);
      }
      super.begin(dtype, shape);
    }
  }

  private Downloads() {}

  public static Object array(Tensor tensor, ArrayKind kind) {
    return array(tensor, kind, kind.dtype);
  }

  /** The array holds the bits of that dtype. */
  public static Object array(Tensor tensor, ArrayKind kind, DType dtype) {
    NewArray target = new NewArray(kind);
    read(tensor, dtype, MAX_ARRAY_LENGTH / (dtype.itemsize() / kind.bytes), target);
    return target.array;
  }

  public static Complex[] complex(Tensor tensor) {
    return pairs(array(tensor, ArrayKind.DOUBLE, DType.COMPLEX128));
  }

  public static CompletableFuture<Complex[]> complexAsync(Tensor tensor) {
    NewArray parts = new NewArray(ArrayKind.DOUBLE);
    return readAsync(
        tensor, DType.COMPLEX128, MAX_ARRAY_LENGTH / 2, parts, () -> pairs(parts.array));
  }

  private static Complex[] pairs(Object doubles) {
    double[] parts = (double[]) doubles;
    Complex[] numbers = new Complex[parts.length / 2];
    Arrays.setAll(numbers, i -> new Complex(parts[2 * i], parts[2 * i + 1]));
    return numbers;
  }

  public static <T> CompletableFuture<T> arrayAsync(Tensor tensor, Class<T> type) {
    ArrayKind kind = ArrayKind.of(type);
    // Asking first which of the two dtypes a byte array is to hold would be a round trip.
    boolean bytes = kind == ArrayKind.BYTE;
    NewArray target = bytes ? new NewBytes() : new NewArray(kind);
    return readAsync(
        tensor, bytes ? null : kind.dtype, MAX_ARRAY_LENGTH, target, () -> type.cast(target.array));
  }

  /** A null dtype is the tensor's own, and 0 elements is no limit. */
  public static void read(Tensor tensor, DType dtype, long maxElements, Target target) {
    read(tensor, dtype, maxElements, sinkOf(target));
  }

  /** As {@link #read}, of all its elements, for a target that may block. */
  static void stream(Tensor tensor, Target target) {
    read(tensor, null, 0, new SinkThread(Session.of(tensor), sinkOf(target)));
  }

  private static void read(Tensor tensor, DType dtype, long maxElements, Wait.Sink sink) {
    Request request = new Request(tensor).onlyMakesResults();
    Wait wait = prepare(request, tensor, dtype, maxElements, sink);
    request.await(wait, true);
    if (wait.sinkFailure() instanceof RuntimeException failure) {
      throw failure;
    } else if (wait.sinkFailure() instanceof OutOfMemoryError failure) {
      throw failure;
    }
  }

  /** As {@link #read}. The future gets the result once the target has had every element. */
  static <T> CompletableFuture<T> readAsync(
      Tensor tensor, DType dtype, long maxElements, Target target, Supplier<T> result) {
    Request request = new Request(tensor).onlyMakesResults();
    Wait wait = prepare(request, tensor, dtype, maxElements, sinkOf(target));
    return AsyncReads.send(request, wait, last -> result.get());
  }

  private static Wait prepare(
      Request request, Tensor tensor, DType dtype, long maxElements, Wait.Sink sink) {
    var read = request.command.getReadTensorBuilder();
    read.setTensor(request.encoder.id("this tensor", tensor));
    read.setDtype(dtype == null ? "" : Encoder.wireName(dtype));
    read.setMaxElements(maxElements);
    Wait wait = new Wait(request.caller.stream, sink);
    SharedMemory memory = request.session.worker.lane().memory();
    if (memory != null && memory.claimWindow()) {
      wait.holdsWindow = true;
      request.ifNotSent = memory::freeWindow;
      read.setWindow(memory.window);
    }
    return wait;
  }

  private static Wait.Sink sinkOf(Target target) {
    return (part, bytes) -> {
      if (!part.getDtype().isEmpty()) {
        long[] shape = part.getShapeList().stream().mapToLong(Long::longValue).toArray();
        target.begin(Decoder.dtype(part.getDtype()), shape);
      }
      target.accept(bytes.order(ByteOrder.LITTLE_ENDIAN));
    };
  }
}
