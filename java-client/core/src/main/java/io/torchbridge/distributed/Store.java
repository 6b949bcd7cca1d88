package io.torchbridge.distributed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.distributed.Stores;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/**
 * One of PyTorch's key-value stores, through which ranks meet and share small facts. A value is up
 * to 8 MiB, and text is stored as UTF-8.
 *
 * <p>Each call waits for the worker. A wait for a key holds up no other thread, can be interrupted,
 * and ends with {@link ErrorCode#TIMEOUT}, after which the store is still usable.
 */
public final class Store extends Remote implements AutoCloseable {
  private final int port;
  private volatile Duration timeout;

  Store(Stores.Opened opened, Duration timeout) {
    super(opened.handle());
    port = opened.port();
    this.timeout = timeout;
  }

  public void set(String key, byte[] value) {
    Stores.set(this, key, value);
  }

  public void set(String key, String value) {
    set(key, utf8("value", value));
  }

  /** Waits until the key is set, up to {@link #timeout()}. */
  public byte[] get(String key) {
    return get(key, timeout);
  }

  public byte[] get(String key, Duration timeout) {
    return Stores.get(this, key, Checks.argument("timeout", timeout));
  }

  /** As {@link #get(String)}. */
  public String getString(String key) {
    return new String(get(key), UTF_8);
  }

  /** Adds to a counter that starts at 0, atomically, and returns its new value. */
  public long add(String key, long amount) {
    return Stores.add(this, key, amount);
  }

  /**
   * Sets the key if it has the expected value, atomically, and returns what it holds then. An empty
   * {@code expected} also matches a key that is not set; any other leaves that key unset, and is
   * itself returned.
   */
  public byte[] compareSet(String key, byte[] expected, byte[] desired) {
    return Stores.compareSet(this, key, expected, desired);
  }

  /** As {@link #compareSet(String, byte[], byte[])}. */
  public String compareSet(String key, String expected, String desired) {
    return new String(compareSet(key, utf8("expected", expected), utf8("desired", desired)), UTF_8);
  }

  /** Whether all these keys are set now. */
  public boolean check(String... keys) {
    return Stores.missing(this, listOf(keys)).isEmpty();
  }

  /** Python's {@code wait}: until all these keys are set, up to {@link #timeout()}. */
  public void await(String... keys) {
    await(listOf(keys), timeout);
  }

  public void await(List<String> keys, Duration timeout) {
    Stores.await(this, keys, Checks.argument("timeout", timeout));
  }

  /** Returns whether the key was set. */
  public boolean deleteKey(String key) {
    return Stores.delete(this, key);
  }

  /** As Python's: it counts PyTorch's own keys too, and ignores a prefix. */
  public long numKeys() {
    return Stores.count(this);
  }

  /** Python's {@code PrefixStore}: a view in which each key stands for {@code prefix/key}. */
  public Store withPrefix(String prefix) {
    Stores.Opened view = Stores.prefixed(this, Checks.argument("prefix", prefix));
    return new Store(new Stores.Opened(view.handle(), port), timeout);
  }

  /** How long {@code get} and {@code await} wait unless told otherwise. */
  public Duration timeout() {
    return timeout;
  }

  public void setTimeout(Duration timeout) {
    this.timeout = Durations.positive(timeout);
  }

  /** The port of a TCP store's server. */
  public int port() {
    if (port == 0) {
      throw new TorchException(ErrorCode.UNSUPPORTED, "only a TCP store has a port");
    }
    return port;
  }

  /**
   * Releases it, as the garbage collector does once it is unreachable. A server then stops, unless
   * a view or a group still uses it. A file stays.
   */
  @Override
  public void close() {
    Handle.of(this).close();
  }

  private static List<String> listOf(String[] keys) {
    return Arrays.asList(Checks.argument("keys", keys));
  }

  private static byte[] utf8(String name, String text) {
    return Checks.required("argument '" + name + "'", text).getBytes(UTF_8);
  }
}
