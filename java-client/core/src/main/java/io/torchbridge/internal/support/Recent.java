package io.torchbridge.internal.support;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** A map that holds only the entries used last. */
public final class Recent<K, V> {
  private final Map<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
  private final int limit;

  public Recent(int limit) {
    this.limit = limit;
  }

  public synchronized V get(K key) {
    return entries.get(key);
  }

  public synchronized int size() {
    return entries.size();
  }

  /** Returns the value that had to make room, or null. */
  public synchronized V put(K key, V value) {
    entries.put(key, value);
    if (entries.size() <= limit) {
      return null;
    }
    Iterator<V> oldestFirst = entries.values().iterator();
    V oldest = oldestFirst.next();
    oldestFirst.remove();
    return oldest;
  }
}
