package io.torchbridge.distributed;

import io.torchbridge.DType;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One rank's end of a process group that is written in Java. {@link #allToAll} is enough for every
 * collective, DDP and FSDP; the other methods add speed, and sends and receives.
 *
 * <p>Calls come one at a time, on a thread of the group's own, and collectives come in the same
 * order on every rank. A call may return before its operation has ended, and operations may end in
 * any order. One that throws, fails its future or outlasts the group's timeout fails the
 * collective.
 *
 * <p>The worker may be waiting for the result, inside {@code backward} for instance, so no method
 * may use the session's {@code Torch}.
 *
 * <p>A buffer's bytes are those from its position to its limit, and numbers in them are
 * little-endian. A communicator may keep the buffers that it gets, and must leave those of a result
 * unchanged.
 *
 * @see Distributed#registerBackend
 */
public interface Communicator {
  /** Makes a communicator for each new group, once all the group's ranks have come. */
  @FunctionalInterface
  interface Factory {
    Communicator create(Context context) throws Exception;
  }

  /** What a new group's communicator needs to know. */
  interface Context {
    /** In the group. */
    int rank();

    int size();

    /** The group's. */
    Duration timeout();

    /**
     * Shared by the group's ranks and no others, as for their addresses. It is released when {@link
     * Factory#create} returns, and only that thread may use it.
     */
    Store store();
  }

  /**
   * Delivers a buffer to each rank, this one included, and completes with the buffer that each rank
   * had for this one. Both lists are by rank. The buffers are read-only, and may be empty or share
   * their bytes.
   */
  CompletableFuture<List<ByteBuffer>> allToAll(List<ByteBuffer> outgoing) throws Exception;

  /**
   * Whether to call {@link #allReduce}; all ranks must agree. Otherwise each rank sends its whole
   * tensor to every other, and PyTorch combines them. The op is never {@code AVG}, which is a sum
   * here.
   */
  default boolean canAllReduce(DType dtype, ReduceOp op) {
    return false;
  }

  /** Completes with the ranks' buffers combined element by element. It may reuse {@code data}. */
  default CompletableFuture<ByteBuffer> allReduce(ByteBuffer data, DType dtype, ReduceOp op)
      throws Exception {
    throw new UnsupportedOperationException("its Communicator does not override allReduce");
  }

  /** Messages to one rank with one tag must arrive in order. */
  default CompletableFuture<@Nullable Void> send(ByteBuffer data, int destination, int tag)
      throws Exception {
    throw new UnsupportedOperationException("its Communicator does not override send");
  }

  /** Completes with the next buffer that the source sent to this rank with this tag. */
  default CompletableFuture<ByteBuffer> recv(int source, int tag) throws Exception {
    throw new UnsupportedOperationException("its Communicator does not override recv");
  }

  /**
   * Called once, when the group is destroyed or the session ends. At a session's end it comes on
   * another thread, even while a call is blocked.
   */
  default void close() throws Exception {}
}
