package io.torchbridge.internal;

import io.torchbridge.TorchException;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.GetStats;
import io.torchbridge.v1.Reply;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.Map;

/** Looks at a session without changing what its program sees. */
public final class Inspection {
  private static final Duration REPR_PATIENCE = Duration.ofSeconds(2);

  public record Figures(
      long liveHandles,
      long liveBytes,
      long roundTrips,
      long bytesSent,
      String lane,
      long workerPid) {}

  private Inspection() {}

  public static Figures figures(Session session) {
    Request request = new Request(session);
    request.command.setGetStats(GetStats.getDefaultInstance());
    Reply reply = request.await(new Wait(request.stream, null), false);
    Map<?, ?> stats = (Map<?, ?>) new Decoder(session, null).decode(reply.getValue());
    return new Figures(
        (Long) stats.get("live_handles"),
        (Long) stats.get("live_bytes"),
        session.waiter.roundTrips(),
        session.outbox.bytesSent(),
        session.lane.name(),
        session.connection.workerPid());
  }

  /** Python's {@code repr}, or why there is none. Never throws, and consumes no failure. */
  public static String repr(Remote object, String typeName) {
    Handle handle = object.handle;
    Session session = handle.session;
    if (handle.isReleased()) {
      return typeName + "(" + handle.fate() + ")";
    }
    // Inside a body the worker runs no other stream.
    StreamState own = session.stream();
    StreamState stream = own.openBodies > 0 ? own : session.newStream(false);
    Command.Builder command = Command.newBuilder();
    command.getCallBuilder().setName("__repr__").getReceiverBuilder().setHandle(handle.id);
    try {
      Reply reply = session.waiter.ask(command, stream, mayHang(session) ? REPR_PATIENCE : null);
      if (reply != null && !reply.getFailed()) {
        Fault pending = own.failure;
        String text = reply.getValue().getText();
        // What was queued after it has not run, such as an op that changes this in place.
        return pending == null ? text : text + " <stale: " + pending.message() + ">";
      }
      Fault fault = stream.failure != null ? stream.failure : session.ending.getNow(null);
      return absent(typeName, fault == null ? "the worker is busy" : fault.message());
    } catch (TorchException e) {
      return absent(typeName, e.getMessage());
    } finally {
      if (stream != own) {
        session.waiter.resume(stream);
      }
      Reference.reachabilityFence(object);
    }
  }

  private static String absent(String typeName, String why) {
    return "<" + typeName + " with no value: " + why + ">";
  }

  /** A debugger may have suspended the thread that reads replies, or one that is in a body. */
  private static boolean mayHang(Session session) {
    return session.gate.isHeldByAnotherThread()
        || ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .anyMatch(argument -> argument.contains("jdwp"));
  }
}
