package io.torchbridge;

import com.google.errorprone.annotations.MustBeClosed;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.transfer.LentBuffer;
import java.nio.ByteBuffer;

/**
 * The memory of a tensor to be, which the program fills in place. Where the worker shares memory
 * with the JVM, a large one becomes the tensor's storage with no copy. Elsewhere it is copied.
 *
 * <pre>{@code
 * try (TensorBuffer buffer = TensorBuffer.allocate(torch, DType.UINT8, 64, 3, 224, 224)) {
 *   decodeImages(buffer.bytes());
 *   Tensor images = buffer.toTensor();
 * }
 * }</pre>
 *
 * <p>Each makes one tensor, and belongs to no scope. Any thread may use it.
 */
public final class TensorBuffer implements AutoCloseable {
  private final LentBuffer lent;

  private TensorBuffer(LentBuffer lent) {
    this.lent = lent;
  }

  /** Of less than 2 GiB. As in {@code torch.empty}, the contents are arbitrary. It never waits. */
  @MustBeClosed
  public static TensorBuffer allocate(Torch torch, DType dtype, long... shape) {
    return new TensorBuffer(new LentBuffer(Session.of(torch), dtype, shape));
  }

  /**
   * A new view of all the elements, little-endian and in row-major order.
   *
   * <p>No view may be used after {@link #toTensor} or {@link #close}. That would not crash the JVM,
   * but could read or change this tensor or a later one of the session.
   */
  public ByteBuffer bytes() {
    return lent.bytes();
  }

  /** Hands all the bytes to a new tensor in the current scope, and closes this buffer. */
  public Tensor toTensor() {
    return lent.toTensor();
  }

  /** Gives the memory back, unless a tensor has it. Harmless twice. */
  @Override
  public void close() {
    lent.close();
  }
}
