package io.torchbridge.internal.ops;

import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Decoder;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.queue.StreamState;
import io.torchbridge.internal.queue.Wait;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Reply;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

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
    Request request = new Request(session).harmless();
    request.command.getGetStatsBuilder();
    Reply reply = request.await(new Wait(request.caller.stream, null), false);
    Map<?, ?> stats = (Map<?, ?>) new Decoder(session, null).decode(reply.getValue());
    return new Figures(
        (Long) stats.get("live_handles"),
        (Long) stats.get("live_bytes"),
        session.roundTrips.get(),
        session.outbox.bytesSent(),
        session.worker.lane().name(),
        session.worker.pid());
  }

  public static Value lookUp(Session session, String dottedName) {
    // It may import a module, and so run any code.
    Request request = new Request(session);
    request.command.setLookUp(dottedName);
    return request.sendForValue();
  }

  /** How many live handles each line of the program has made. */
  public static Map<String, Long> countByLine(Session session, Set<Long> except) {
    return origins(session).entrySet().stream()
        .filter(origin -> !except.contains(origin.getKey()))
        .collect(
            Collectors.groupingBy(
                origin -> CallSite.line(origin.getValue()), Collectors.counting()));
  }

  /** Where each live handle was made, by its id. */
  public static Map<Long, CallSite> origins(Session session) {
    Map<Long, CallSite> sites = new HashMap<>();
    session.collector.forEachOrigin(sites::put);
    for (ScopeFrame scope : session.openScopes) {
      scope.owned().forEach(handle -> sites.put(handle.id, handle.origin));
    }
    return sites;
  }

  /** Python's {@code repr}, or why there is none. Never throws, and consumes no failure. */
  public static String repr(Remote object, String typeName) {
    Handle handle = Handle.of(object);
    Session session = handle.session;
    if (handle.isReleased()) {
      return typeName + "(" + handle.fate() + ")";
    }
    try {
      return callAside(
          handle, "__repr__", (call, stream) -> askRepr(session, call, stream, typeName));
    } catch (TorchException e) {
      return absent(typeName, e.getMessage());
    } finally {
      Reference.reachabilityFence(object);
    }
  }

  /** Has a call of a method sent on a stream that no failure of this thread's would discard. */
  public static <T> T callAside(
      Handle receiver, String method, BiFunction<Command.Builder, StreamState, T> send) {
    Command.Builder call = Command.newBuilder();
    call.getCallBuilder().setName(method).getReceiverBuilder().setHandle(receiver.id);
    StreamState own = receiver.session.stream();
    if (own.openBodies > 0) {
      // Inside a body the worker runs no other stream.
      return send.apply(call, own);
    }
    StreamState aside = receiver.session.outbox.newStream(false);
    try {
      return send.apply(call, aside);
    } finally {
      receiver.session.failures.resume(aside);
    }
  }

  private static String askRepr(
      Session session, Command.Builder call, StreamState stream, String typeName) {
    Reply reply = session.waiter.ask(call, stream, mayHang(session) ? REPR_PATIENCE : null);
    if (reply != null && !reply.getFailed()) {
      Fault pending = session.stream().failure;
      String text = reply.getValue().getText();
      // What was queued after it has not run, such as an op that changes this in place.
      return pending == null ? text : text + " <stale: " + pending.message() + ">";
    }
    Fault fault = stream.failure != null ? stream.failure : session.ending.why.getNow(null);
    return absent(typeName, fault == null ? "the worker is busy" : fault.message());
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
