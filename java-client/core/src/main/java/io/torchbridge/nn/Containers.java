package io.torchbridge.nn;

import io.torchbridge.internal.support.Checks;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The rules that the lists and dicts of modules and parameters share. */
final class Containers {
  private Containers() {}

  static int count(int count) {
    if (count < 0) {
      throw Checks.invalid("argument 'count' is " + count + ", but must not be negative");
    }
    return count;
  }

  static int position(int index, int size) {
    if (index < -size || index >= size) {
      throw Checks.invalid(index + " is no index into " + size + " items");
    }
    return Math.floorMod(index, size);
  }

  static <T> T entry(Map<String, T> entries, String key) {
    T found = entries.get(key);
    if (found == null) {
      throw Checks.invalid("there is no key " + key + " among " + entries.keySet());
    }
    return found;
  }

  static <T> Map<String, T> inStableOrder(Map<String, T> map) {
    return map instanceof LinkedHashMap || map instanceof SortedMap ? map : new TreeMap<>(map);
  }
}
