package io.torchbridge.internal.support;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** Finds objects by id without keeping them alive. */
public final class WeakValues<T> {
  private static final int FIRST_SWEEP = 256;

  private final Map<Long, WeakReference<T>> known = new HashMap<>();
  private int sweepAt = FIRST_SWEEP;

  public synchronized void put(long id, T value) {
    if (known.size() >= sweepAt) {
      known.values().removeIf(reference -> reference.get() == null);
      sweepAt = Math.max(FIRST_SWEEP, 2 * known.size());
    }
    known.put(id, new WeakReference<>(value));
  }

  /** Null if there is none, or it was collected. */
  public synchronized T get(long id) {
    return known.containsKey(id) ? known.get(id).get() : null;
  }
}
