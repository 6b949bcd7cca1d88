package io.torchbridge.internal.distributed;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.BackendCall;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A session's backends that run in Java. Puts the worker's calls together, and hands them on. */
public final class JavaBackends {
  /** Makes the Java side of one new group. The store is released when it returns. */
  public interface Maker {
    BackendChannel.Endpoint make(int rank, int size, Duration timeout, Handle store);
  }

  private record Thrown(String message, Throwable cause) {}

  private final Session session;
  private final Map<Long, BackendChannel> channels = new ConcurrentHashMap<>();
  private volatile Thrown lastThrown;

  /** Only the lane's thread touches it. */
  private BackendRequest arriving;

  private JavaBackends(Session session) {
    this.session = session;
  }

  public static JavaBackends of(Session session) {
    return session.feature(JavaBackends.class, JavaBackends::new);
  }

  public static void register(Session session, String name, Device device, Maker maker) {
    Request request = new Request(session);
    JavaFunction create = new JavaFunction(args -> of(session).create(name, maker, args));
    var register = request.command.getRegisterBackendBuilder();
    register.setName(name).setDevice(device.kind());
    register.setCreate(request.encoder.value("the factory", create));
    request.await();
  }

  private Object create(String name, Maker maker, Args args) {
    List<Object> given = Access.get().positional(args);
    int rank = Math.toIntExact((Long) given.get(1));
    int size = Math.toIntExact((Long) given.get(2));
    Duration timeout = Duration.ofMillis((Long) given.get(3));
    BackendChannel.Endpoint endpoint =
        maker.make(rank, size, timeout, Handle.of((Remote) given.get(4)));
    channels.put((Long) given.get(0), new BackendChannel(session, name, endpoint, timeout));
    if (session.ending.isOver()) {
      close();
    }
    return null;
  }

  public void onCall(BackendCall part) {
    if (arriving == null) {
      arriving = new BackendRequest(part);
    }
    arriving.append(part.getData());
    if (part.getMore()) {
      return;
    }
    BackendRequest whole = arriving;
    arriving = null;
    boolean closes = whole.call.getKind() == BackendCall.Kind.KIND_CLOSE;
    long key = whole.call.getCommunicator();
    BackendChannel channel = channels.get(key);
    if (channel != null && closes) {
      channel.closeAfterCalls(() -> channels.remove(key));
    } else if (channel != null) {
      channel.submit(whole);
    } else if (!closes) {
      BackendChannel.refuse(session, whole.call, "the backend's group was destroyed");
    }
  }

  /** The worker knows only the message of what a backend threw. */
  void remember(String message, Throwable cause) {
    lastThrown = new Thrown(message, cause);
  }

  /** Gives the failure its cause, if a backend threw that. */
  public Fault explain(Fault fault) {
    Thrown thrown = lastThrown;
    return thrown != null
            && fault.code() == ErrorCode.CALLBACK
            && fault.message().contains(thrown.message())
        ? new Fault(fault.code(), fault.message(), fault.site(), thrown.cause())
        : fault;
  }

  public void close() {
    channels.values().forEach(BackendChannel::closeNow);
    channels.clear();
  }
}
