package io.torchbridge.distributed;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.distributed.BackendChannel;
import io.torchbridge.internal.distributed.JavaBackends;
import io.torchbridge.internal.distributed.Stores;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** Fits a program's communicator to the worker's calls, and checks what it returns. */
final class CommunicatorEndpoint implements BackendChannel.Endpoint {
  private record Given(int rank, int size, Duration timeout, Store store)
      implements Communicator.Context {}

  private final Communicator communicator;
  private final int size;

  private CommunicatorEndpoint(Communicator communicator, int size) {
    this.communicator = Objects.requireNonNull(communicator, "the factory returned null");
    this.size = size;
  }

  static JavaBackends.Maker maker(String name, Communicator.Factory factory) {
    return (rank, size, timeout, handle) -> {
      Store store = new Store(new Stores.Opened(handle, 0), timeout);
      try {
        return new CommunicatorEndpoint(
            factory.create(new Given(rank, size, timeout, store)), size);
      } catch (RuntimeException e) {
        throw e;
      } catch (Exception e) {
        throw new TorchException(ErrorCode.CALLBACK, "the backend '" + name + "' threw " + e, e);
      }
    };
  }

  @Override
  public CompletableFuture<List<ByteBuffer>> allToAll(List<ByteBuffer> outgoing) throws Exception {
    List<ByteBuffer> views =
        outgoing.stream()
            .map(buffer -> buffer.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN))
            .toList();
    return given("allToAll", communicator.allToAll(views)).thenApply(this::oneForEachRank);
  }

  @Override
  public CompletableFuture<List<ByteBuffer>> allReduce(ByteBuffer data, DType dtype, String op)
      throws Exception {
    ReduceOp reduction = ReduceOp.valueOf(op);
    return communicator.canAllReduce(dtype, reduction)
        ? single("allReduce", communicator.allReduce(data, dtype, reduction))
        : allToAll(Collections.nCopies(size, data));
  }

  @Override
  public CompletableFuture<List<ByteBuffer>> send(ByteBuffer data, int destination, int tag)
      throws Exception {
    return given("send", communicator.send(data, destination, tag)).thenApply(none -> List.of());
  }

  @Override
  public CompletableFuture<List<ByteBuffer>> receive(int source, int tag) throws Exception {
    return single("recv", communicator.recv(source, tag));
  }

  @Override
  public void close() throws Exception {
    communicator.close();
  }

  private List<ByteBuffer> oneForEachRank(List<ByteBuffer> incoming) {
    if (given("allToAll", incoming).size() != size) {
      throw new IllegalStateException(
          "allToAll gave " + incoming.size() + " buffers for " + size + " ranks");
    }
    return incoming.stream().map(buffer -> given("allToAll", buffer)).toList();
  }

  private static CompletableFuture<List<ByteBuffer>> single(
      String method, CompletableFuture<ByteBuffer> result) {
    return given(method, result).thenApply(buffer -> List.of(given(method, buffer)));
  }

  private static <T> T given(String method, T result) {
    return Objects.requireNonNull(result, () -> method + " gave null");
  }
}
