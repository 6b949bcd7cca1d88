package io.torchbridge;

import io.torchbridge.internal.modules.Hooks;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Inspection;
import io.torchbridge.internal.ops.KnownShapes;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.ops.TensorCommands;
import io.torchbridge.internal.ops.Training;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.transfer.ArrayCopies;
import io.torchbridge.internal.transfer.ArrayKind;
import io.torchbridge.internal.transfer.AsyncReads;
import io.torchbridge.internal.transfer.Buffers;
import io.torchbridge.internal.transfer.Downloads;
import io.torchbridge.internal.transfer.TensorStreams;
import java.io.OutputStream;
import java.nio.Buffer;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A handle to a tensor in the worker. Its ops are in {@link TensorOps}, under PyTorch's names.
 *
 * <p>An op queues a command and returns at once. A method that returns a Java number, flag or array
 * waits for the worker, and throws any failure of what this thread queued before.
 *
 * <p>A new tensor belongs to its thread's innermost {@link Scope}, or else to the garbage
 * collector. Any thread may use it. {@code equals} compares handles, not elements.
 */
public final class Tensor extends TensorOps implements AutoCloseable {
  Tensor(Handle handle) {
    super(handle);
  }

  public Torch torch() {
    return Session.of(this).torch();
  }

  /**
   * Python's {@code x[indices]}, a view wherever Python's is. {@link Index} shows the forms.
   *
   * <pre>{@code
   * Tensor last = logits.get(Index.ALL, -1);   // logits[:, -1]
   * }</pre>
   */
  public Tensor get(Object... indices) {
    return Op.item(this, Index.at(indices).key).tensor();
  }

  /**
   * Python's {@code x[index] = value}. {@link Index#at} joins the indices of several dimensions.
   */
  public void set(Object index, Tensor value) {
    assign(index, value);
  }

  public void set(Object index, double value) {
    assign(index, value);
  }

  public void set(Object index, long value) {
    assign(index, value);
  }

  public void set(Object index, boolean value) {
    assign(index, value);
  }

  public void set(Object index, Complex value) {
    assign(index, value);
  }

  private void assign(Object index, Object value) {
    // Java spreads such an array over the parameters of get, and both must select the same.
    Index where = index instanceof Object[] several ? Index.at(several) : Index.at(index);
    TensorCommands.setItem(this, where.key, Checks.argument("value", value));
  }

  /** Computes the gradients of this one-element tensor. */
  public void backward() {
    Training.backward(this, Args.of());
  }

  /** As {@link #backward()}, for any shape, from the gradient with respect to this tensor. */
  public void backward(Tensor gradient) {
    Training.backward(this, Args.of().kw("gradient", Checks.argument("gradient", gradient)));
  }

  /** As {@link #backward()}, with options such as {@code o -> o.retainGraph(true)}. */
  public void backward(Consumer<BackwardOptions> options) {
    Training.backward(this, Args.of().kws(Conversions.keywords(new BackwardOptions(), options)));
  }

  /** A new handle to the gradient, or null if there is none. Waits. */
  public @Nullable Tensor grad() {
    return Op.attribute(this, "grad").optionalTensor();
  }

  /** Python's {@code x.grad = grad}. Null clears it. */
  public void setGrad(@Nullable Tensor grad) {
    TensorCommands.setGrad(this, grad);
  }

  /**
   * Shows the hook each gradient with respect to this tensor. It returns a replacement, or null for
   * none. It runs on the thread that calls {@code backward}, which waits, in a scope of its own.
   */
  public RemovableHandle registerHook(UnaryOperator<@Nullable Tensor> hook) {
    return new RemovableHandle(Hooks.onGradient(this, hook));
  }

  /** As {@link #registerHook}, for a leaf. The hook gets the leaf, once its gradient is updated. */
  public RemovableHandle registerPostAccumulateGradHook(Consumer<Tensor> hook) {
    return new RemovableHandle(Hooks.afterAccumulation(this, hook));
  }

  public boolean requiresGrad() {
    return Op.attribute(this, "requires_grad").asBoolean();
  }

  /** Returns this tensor. */
  public Tensor requiresGrad_(boolean requiresGrad) {
    Op.method(this, "requires_grad_").arg("requiresGrad", requiresGrad).run();
    return this;
  }

  public long[] shape() {
    return KnownShapes.shape(this);
  }

  /** A negative dimension counts from the end. */
  public long size(long dim) {
    return KnownShapes.size(this, dim);
  }

  /** As {@link #size}, but the number stays in the worker, so a captured model keeps it dynamic. */
  public SymInt symSize(long dim) {
    return new SymInt(Op.method(this, "size").arg("dim", dim).scopedObject());
  }

  /** As {@link #symSize}, for the number of elements. */
  public SymInt symNumel() {
    return new SymInt(Op.method(this, "numel").scopedObject());
  }

  public DType dtype() {
    return KnownShapes.dtype(this);
  }

  public Device device() {
    return KnownShapes.device(this);
  }

  public Tensor to(DType dtype) {
    return Op.method(this, "to").arg("dtype", dtype).tensor();
  }

  /** From the CPU to a GPU it goes through pinned memory, and does not wait for the GPU's work. */
  public Tensor to(Device device) {
    return Op.method(this, "to").arg("device", device).tensor();
  }

  public Tensor to(Device device, DType dtype) {
    return Op.method(this, "to").arg("device", device).arg("dtype", dtype).tensor();
  }

  /** With the other tensor's dtype and device. */
  public Tensor to(Tensor other) {
    return Op.method(this, "to").arg("other", other).tensor();
  }

  public Tensor toFloat() {
    return to(DType.FLOAT32);
  }

  public Tensor toDouble() {
    return to(DType.FLOAT64);
  }

  public Tensor toHalf() {
    return to(DType.FLOAT16);
  }

  public Tensor toBfloat16() {
    return to(DType.BFLOAT16);
  }

  public Tensor toLong() {
    return to(DType.INT64);
  }

  public Tensor toInt() {
    return to(DType.INT32);
  }

  public Tensor toShort() {
    return to(DType.INT16);
  }

  /** As Python's {@code byte()}, to {@link DType#UINT8}. */
  public Tensor toByte() {
    return to(DType.UINT8);
  }

  public Tensor toBool() {
    return to(DType.BOOL);
  }

  /** The one element. An integer that a double would round is refused. */
  public double item() {
    return Op.identity(this).asDouble();
  }

  /** The one element. A number that is not whole is refused. */
  public long itemLong() {
    return Op.identity(this).asLong();
  }

  /** The one element of a bool tensor. */
  public boolean itemBoolean() {
    return Op.identity(this).asBoolean();
  }

  /**
   * The elements in row-major order. Here and in the methods like it, a narrower dtype of the same
   * kind is widened, and any other is refused: convert it first.
   */
  public float[] toFloatArray() {
    return (float[]) Downloads.array(this, ArrayKind.FLOAT);
  }

  public double[] toDoubleArray() {
    return (double[]) Downloads.array(this, ArrayKind.DOUBLE);
  }

  public long[] toLongArray() {
    return (long[]) Downloads.array(this, ArrayKind.LONG);
  }

  public int[] toIntArray() {
    return (int[]) Downloads.array(this, ArrayKind.INT);
  }

  public short[] toShortArray() {
    return (short[]) Downloads.array(this, ArrayKind.SHORT);
  }

  /** Of an int8 tensor, or the bits of a uint8 one, for {@link Byte#toUnsignedInt} to read. */
  public byte[] toByteArray() {
    return (byte[])
        Downloads.array(this, ArrayKind.BYTE, ArrayCopies.dtypeFor(this, ArrayKind.BYTE));
  }

  public boolean[] toBooleanArray() {
    return (boolean[]) Downloads.array(this, ArrayKind.BOOLEAN);
  }

  public Complex[] toComplexArray() {
    return Downloads.complex(this);
  }

  /**
   * As {@link #item}, but it does not wait. The future gets the value that the tensor has at this
   * point of the program, even if the tensor is changed or released afterwards.
   *
   * <p>The future fails if the read does, or anything that this thread queued before it, or if the
   * session ends first. A failed command still throws at the thread's next call that waits, since
   * nothing that the thread queues until then runs.
   *
   * <p>What is attached to the future runs on a pool's thread, in no fixed order, and may block.
   */
  public CompletableFuture<Double> itemAsync() {
    return AsyncReads.item(this);
  }

  public CompletableFuture<Long> itemLongAsync() {
    return AsyncReads.itemLong(this);
  }

  public CompletableFuture<Boolean> itemBooleanAsync() {
    return AsyncReads.itemBoolean(this);
  }

  /** As {@link #toFloatArray}, in the way of {@link #itemAsync}. So are the methods like it. */
  public CompletableFuture<float[]> toFloatArrayAsync() {
    return Downloads.arrayAsync(this, float[].class);
  }

  public CompletableFuture<double[]> toDoubleArrayAsync() {
    return Downloads.arrayAsync(this, double[].class);
  }

  public CompletableFuture<long[]> toLongArrayAsync() {
    return Downloads.arrayAsync(this, long[].class);
  }

  public CompletableFuture<int[]> toIntArrayAsync() {
    return Downloads.arrayAsync(this, int[].class);
  }

  public CompletableFuture<short[]> toShortArrayAsync() {
    return Downloads.arrayAsync(this, short[].class);
  }

  public CompletableFuture<byte[]> toByteArrayAsync() {
    return Downloads.arrayAsync(this, byte[].class);
  }

  public CompletableFuture<boolean[]> toBooleanArrayAsync() {
    return Downloads.arrayAsync(this, boolean[].class);
  }

  public CompletableFuture<Complex[]> toComplexArrayAsync() {
    return Downloads.complexAsync(this);
  }

  /** As a nested array with one level for each dimension: {@code toArray(float[][].class)}. */
  public <T> T toArray(Class<T> type) {
    return ArrayCopies.nested(this, type);
  }

  /**
   * As {@link #toFloatArray}, into the start of an array that the program reuses. Returns how many
   * elements it wrote. An array that is too short is refused, and left as it was.
   */
  public int copyTo(float[] target) {
    return ArrayCopies.into(this, target);
  }

  public int copyTo(double[] target) {
    return ArrayCopies.into(this, target);
  }

  public int copyTo(long[] target) {
    return ArrayCopies.into(this, target);
  }

  public int copyTo(int[] target) {
    return ArrayCopies.into(this, target);
  }

  public int copyTo(short[] target) {
    return ArrayCopies.into(this, target);
  }

  public int copyTo(byte[] target) {
    return ArrayCopies.into(this, target);
  }

  public int copyTo(boolean[] target) {
    return ArrayCopies.into(this, target);
  }

  /**
   * As {@link #copyTo(float[])}, from the buffer's position, which does not move. A {@code
   * ByteBuffer} takes the bits of any dtype, in its own byte order, and the result counts bytes.
   */
  public int copyTo(Buffer target) {
    return Buffers.download(this, target);
  }

  /**
   * Writes the elements, little-endian and in row-major order, and returns how many bytes they
   * took. Any size works. It waits, and leaves the stream open. The stream is written on another
   * thread, which an interrupt or the session's end interrupts, and must not use this session.
   */
  public long writeTo(OutputStream target) {
    return TensorStreams.write(this, target);
  }

  /** Lifts it out of all scopes: it lives until closed or unreachable. Returns this tensor. */
  public Tensor keep() {
    Handle.of(this).keep();
    return this;
  }

  /** Releases this handle. Views and graphs that need the data keep it. Harmless twice. */
  @Override
  public void close() {
    Handle.of(this).close();
  }

  /**
   * As Python prints it. It waits for the worker, but for 2 s at most under a debugger or while
   * another thread is in a {@code compute}. It never throws, and leaves a failure to the next call.
   */
  @Override
  public String toString() {
    return Inspection.repr(this, "Tensor");
  }
}
