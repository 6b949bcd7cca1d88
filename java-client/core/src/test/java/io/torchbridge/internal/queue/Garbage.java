package io.torchbridge.internal.queue;

import io.torchbridge.Torch;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Lets tests count handles whenever the JVM collects. In this package, to reach the Cleaner. */
public final class Garbage {
  private Garbage() {}

  /**
   * The live handles once no unreachable one is left, for a count that later ones are compared
   * with. Take those without collecting, which would hide a leak.
   */
  public static long settledHandles(Torch torch) {
    long count = torch.stats().liveHandles();
    long earlier;
    // What the worker lets go of may be the last reference to more, such as a module's children.
    do {
      earlier = count;
      collect();
      count = torch.stats().liveHandles();
    } while (count != earlier);
    return count;
  }

  private static void collect() {
    // The second marker is queued after all that the first collection found, but may run before.
    collectAMarker();
    Thread cleaner = collectAMarker();
    while (cleaner.getState() != Thread.State.TIMED_WAITING) {
      LockSupport.parkNanos(100_000);
    }
  }

  private static Thread collectAMarker() {
    CompletableFuture<Thread> cleaner = new CompletableFuture<>();
    Collector.CLEANER.register(new Object(), () -> cleaner.complete(Thread.currentThread()));
    System.gc();
    return cleaner.join();
  }
}
