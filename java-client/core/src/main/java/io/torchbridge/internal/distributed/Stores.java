package io.torchbridge.internal.distributed;

import com.google.protobuf.ByteString;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.OpenStore;
import io.torchbridge.v1.UseStore;
import io.torchbridge.v1.UseStore.Action;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** The commands of key-value stores. Each waits for the worker. */
public final class Stores {
  private static final long LONGEST_PAUSE_MILLIS = 32;
  private static final int LAST_PORT = 65_535;

  /** The port is 0 unless it is a TCP store. */
  public record Opened(Handle handle, int port) {}

  private Stores() {}

  public static Opened inMemory(Session session, Duration timeout) {
    return open(new Request(session), timeout, open -> {});
  }

  public static Opened file(Session session, String path, Duration timeout) {
    return open(new Request(session), timeout, open -> open.setFile(path));
  }

  public static Opened tcp(
      Session session, String host, int port, boolean serve, Duration timeout) {
    Checks.argument("host", host);
    if (port < 0 || port > LAST_PORT) {
      throw Checks.invalid("the port is " + port + ", but must be from 0 to 65535");
    }
    return open(
        new Request(session),
        timeout,
        open -> open.getTcpBuilder().setHost(host).setPort(port).setServe(serve));
  }

  public static Opened prefixed(Remote store, String prefix) {
    Request request = new Request(store);
    long id = request.encoder.id("this store", store);
    return open(request, null, open -> open.getPrefixBuilder().setStore(id).setPrefix(prefix));
  }

  public static void set(Remote store, String key, byte[] value) {
    use(store, Action.ACTION_SET, key, use -> use.setValue(bytes("value", value)));
  }

  public static byte[] get(Remote store, String key, Duration timeout) {
    long start = System.nanoTime();
    for (int attempt = 0; ; attempt++) {
      if (use(store, Action.ACTION_GET, key, use -> {}) instanceof Data.Bytes found) {
        return found.bytes().toByteArray();
      }
      pause(attempt, start, timeout, List.of(key));
    }
  }

  public static long add(Remote store, String key, long amount) {
    return (Long) use(store, Action.ACTION_ADD, key, use -> use.setAmount(amount));
  }

  public static byte[] compareSet(Remote store, String key, byte[] expected, byte[] desired) {
    Consumer<UseStore.Builder> values =
        use -> use.setExpected(bytes("expected", expected)).setValue(bytes("desired", desired));
    return ((Data.Bytes) use(store, Action.ACTION_COMPARE_SET, key, values)).bytes().toByteArray();
  }

  public static boolean delete(Remote store, String key) {
    return (Boolean) use(store, Action.ACTION_DELETE, key, use -> {});
  }

  public static long count(Remote store) {
    return (Long) use(store, Action.ACTION_COUNT, use -> {});
  }

  public static List<?> missing(Remote store, List<String> keys) {
    Checks.argument("keys", keys).forEach(key -> Checks.required("a key", key));
    return (List<?>) use(store, Action.ACTION_MISSING, use -> use.addAllKeys(keys));
  }

  /** Asks again and again, since a worker that waited could serve no other thread. */
  public static void await(Remote store, List<String> keys, Duration timeout) {
    long start = System.nanoTime();
    for (int attempt = 0; ; attempt++) {
      List<?> missing = missing(store, keys);
      if (missing.isEmpty()) {
        return;
      }
      pause(attempt, start, timeout, missing);
    }
  }

  private static void pause(int attempt, long start, Duration timeout, List<?> missing) {
    Duration limit = Durations.bounded(timeout);
    if (System.nanoTime() - start >= limit.toNanos()) {
      String message = "nobody set the keys " + missing + " within " + Durations.spelled(limit);
      throw new TorchException(ErrorCode.TIMEOUT, message);
    }
    try {
      Thread.sleep(Math.min(LONGEST_PAUSE_MILLIS, attempt + 1L));
    } catch (InterruptedException e) {
      throw Threads.interrupted(e);
    }
  }

  private static Opened open(Request request, Duration timeout, Consumer<OpenStore.Builder> kind) {
    kind.accept(request.command.getOpenStoreBuilder().setTimeoutMillis(Durations.millis(timeout)));
    List<Object> parts = request.awaitUnscoped();
    return new Opened(Handle.of((Remote) parts.get(0)), Math.toIntExact((Long) parts.get(1)));
  }

  private static Object use(
      Remote store, Action action, String key, Consumer<UseStore.Builder> rest) {
    Checks.argument("key", key);
    return use(store, action, use -> rest.accept(use.addKeys(key)));
  }

  private static Object use(Remote store, Action action, Consumer<UseStore.Builder> rest) {
    Request request = new Request(store);
    long id = request.encoder.id("this store", store);
    rest.accept(request.command.getUseStoreBuilder().setStore(id).setAction(action));
    return request.awaitData(Expect.EXPECT_ANY);
  }

  private static ByteString bytes(String name, byte[] value) {
    return ByteString.copyFrom(Checks.argument(name, value));
  }
}
