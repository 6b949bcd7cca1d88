package io.torchbridge.internal.launch;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.lifecycle.Dispatcher;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.transport.DirectLane;
import io.torchbridge.internal.transport.Worker;
import io.torchbridge.v1.Reply;
import io.torchbridge.v1.Value;
import io.torchbridge.v1.WorkerMessage;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Queues a few commands for no worker, so that the JVM loads the client's classes while Python is
 * still loading PyTorch.
 */
final class Rehearsal {
  private static final AtomicBoolean DONE = new AtomicBoolean();

  private Rehearsal() {}

  static void runOnce() {
    if (DONE.getAndSet(true)) {
      return;
    }
    Session session = new Session(Worker.hosting(new DirectLane("", ""), 0), true);
    Torch torch = session.torch();
    ScopeFrame scope = ScopeFrame.open(session);
    Tensor zeros = torch.tensor(new float[1], 1);
    zeros.add(torch.zeros(1)).sum().backward();
    scope.close();
    Reply.Builder reply = Reply.newBuilder().setValue(Value.newBuilder().setReal(0));
    new Dispatcher(session).onMessage(WorkerMessage.newBuilder().setReply(reply).build());
    session.leaveJvm();
  }
}
