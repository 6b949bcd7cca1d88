package io.torchbridge.internal.transport;

import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.torchbridge.v1.Batch;
import io.torchbridge.v1.TorchBridgeGrpc.TorchBridgeStub;
import io.torchbridge.v1.WorkerMessage;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The lane through the service, which works from anywhere. */
final class GrpcLane implements Lane {
  static final String NAME = "grpc";

  private final TorchBridgeStub stub;
  private StreamObserver<Batch> batches;

  GrpcLane(TorchBridgeStub stub) {
    this.stub = stub;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public SharedMemory memory() {
    return null;
  }

  @Override
  public synchronized CompletableFuture<String> start(Consumer<WorkerMessage> receiver) {
    CompletableFuture<String> ended = new CompletableFuture<>();
    batches =
        stub.exchange(
            new StreamObserver<>() {
              @Override
              public void onNext(WorkerMessage message) {
                receiver.accept(message);
              }

              @Override
              public void onError(Throwable error) {
                ended.complete(Connection.describe(Status.fromThrowable(error)));
              }

              @Override
              public void onCompleted() {
                ended.complete("the service closed it");
              }
            });
    return ended;
  }

  @Override
  public synchronized void send(Batch batch) {
    if (batches != null) {
      batches.onNext(batch);
    }
  }

  @Override
  public synchronized void close() {
    if (batches != null) {
      batches.onCompleted();
      batches = null;
    }
  }
}
