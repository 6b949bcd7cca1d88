package io.torchbridge.internal.queue;

import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.support.Threads;
import java.lang.ref.Cleaner;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/** Releases the handles that the garbage collector finds unreachable. Thread-safe. */
public final class Collector {
  static final Cleaner CLEANER = Cleaner.create();

  private static final Duration CLEANER_PATIENCE = Duration.ofMillis(200);
  private static final Duration CLEANER_QUIET = Duration.ofMillis(5);

  private record Watch(CallSite origin, Cleaner.Cleanable cleanable) {}

  private final Outbox outbox;
  private final Map<Long, Watch> watched = new ConcurrentHashMap<>();
  private final AtomicLong found = new AtomicLong();
  private volatile boolean closed;

  public Collector(Outbox outbox) {
    this.outbox = outbox;
  }

  /** Releases the id once its owner is unreachable. */
  public void watch(Object owner, long id, CallSite origin) {
    watched.put(id, new Watch(origin, CLEANER.register(owner, () -> release(id))));
    if (closed) {
      unwatch(id);
    }
  }

  public void unwatch(long id) {
    Watch watch = watched.remove(id);
    if (watch != null) {
      watch.cleanable.clean();
    }
  }

  private void release(long id) {
    if (watched.remove(id) != null) {
      outbox.collected(id);
      found.incrementAndGet();
    }
  }

  int watchedCount() {
    return watched.size();
  }

  public void forEachOrigin(BiConsumer<Long, CallSite> action) {
    watched.forEach((id, watch) -> action.accept(id, watch.origin));
  }

  /**
   * Says whether it found any garbage, once the Cleaner has gone quiet. Garbage that it reported
   * later would pass as live.
   */
  boolean collect() {
    long before = found.get();
    CompletableFuture<Void> begun = new CompletableFuture<>();
    CLEANER.register(new Object(), () -> begun.complete(null));
    System.gc();
    Threads.awaitBriefly(begun, CLEANER_PATIENCE);
    long reported;
    do {
      reported = found.get();
      Threads.awaitBriefly(new CompletableFuture<Void>(), CLEANER_QUIET);
    } while (found.get() != reported);
    return reported != before;
  }

  /** The Cleaner's thread would keep our classes alive for a handle in a static field. */
  public void close() {
    closed = true;
    watched.keySet().forEach(this::unwatch);
  }
}
