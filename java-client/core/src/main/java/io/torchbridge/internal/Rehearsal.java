package io.torchbridge.internal;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.v1.Batch;
import io.torchbridge.v1.Reply;
import io.torchbridge.v1.Value;
import io.torchbridge.v1.WorkerMessage;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Queues a few commands for no worker, so that the JVM loads the client's classes while Python is
 * still loading PyTorch.
 */
final class Rehearsal implements WorkerControl, Lane {
  private static final AtomicBoolean DONE = new AtomicBoolean();

  private Rehearsal() {}

  static void runOnce() {
    if (DONE.getAndSet(true)) {
      return;
    }
    Rehearsal nobody = new Rehearsal();
    Session session = new Session(nobody, nobody, true, () -> {});
    Torch torch = Access.get().newTorch(session);
    ScopeFrame scope = ScopeFrame.open(session);
    Tensor zeros = torch.tensor(new float[1], 1);
    zeros.add(torch.zeros(1)).sum().backward();
    scope.close();
    Reply.Builder reply = Reply.newBuilder().setValue(Value.newBuilder().setReal(0));
    new Dispatcher(session).onMessage(WorkerMessage.newBuilder().setReply(reply).build());
    session.leaveJvm();
  }

  @Override
  public Lane openLane() {
    return this;
  }

  @Override
  public long workerPid() {
    return 0;
  }

  @Override
  public CompletableFuture<String> workerEnd() {
    return new CompletableFuture<>();
  }

  @Override
  public void interrupt() {}

  @Override
  public String name() {
    return "rehearsal";
  }

  @Override
  public SharedMemory memory() {
    return null;
  }

  @Override
  public CompletableFuture<String> start(Consumer<WorkerMessage> receiver) {
    return new CompletableFuture<>();
  }

  @Override
  public void send(Batch batch) {}

  @Override
  public void close() {}
}
