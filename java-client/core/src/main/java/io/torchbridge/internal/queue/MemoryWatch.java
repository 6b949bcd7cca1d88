package io.torchbridge.internal.queue;

import io.torchbridge.v1.DeviceMemory;
import io.torchbridge.v1.WorkerMessage;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells from the worker's figures when a garbage collection is due, and how often to ask for them.
 * Its owner locks it.
 */
final class MemoryWatch {
  private static final long MIN_HOST_GROWTH_BYTES = 256L << 20;

  /** Each may be a large tensor that only a collection frees, so hear from the worker often. */
  private static final int MAX_UNSCOPED = 16;

  private static final int CALM_AFTER = 8;

  /** A floor is the least that was in use since the last collection. */
  private record Level(long used, long floor, long capacity) {
    long room() {
      return capacity - floor;
    }

    /** A host can swap or grow. A device cannot, so here it is a share of what is left. */
    boolean isFarAbove(long base) {
      return used - base > Math.max(0, (capacity - base) / 4);
    }
  }

  /** The state at which collections have freed nothing, such as the peak of a scoped step. */
  private record Live(Map<Integer, Long> bytes, int handles) {}

  private static final Live UNKNOWN = new Live(Map.of(), 0);

  private final Map<Integer, Level> devices = new HashMap<>();
  private long host;
  private long hostFloor = Long.MAX_VALUE / 2;
  private boolean ranOut;
  private Live live = UNKNOWN;
  private Live suspected = UNKNOWN;

  /** Since a device's memory last leapt. A few such leaps can fill it before a word comes. */
  private int calmReports = CALM_AFTER;

  void note(WorkerMessage message) {
    host = message.getMemoryBytes();
    hostFloor = Math.min(hostFloor, host);
    boolean leapt = false;
    for (DeviceMemory figures : message.getDevicesList()) {
      long used = figures.getUsedBytes();
      Level last = devices.getOrDefault(figures.getIndex(), new Level(0, 0, 0));
      Level now = new Level(used, Math.min(last.floor, used), figures.getCapacityBytes());
      devices.put(figures.getIndex(), now);
      leapt |= used - last.used > now.room() / 32;
    }
    calmReports = leapt ? 0 : Math.min(CALM_AFTER + MAX_UNSCOPED, calmReports + 1);
  }

  void noteOutOfMemory() {
    ranOut = true;
    calmReports = 0;
  }

  /** The handles are those that the collector watches. */
  void beforeCollection(int handles) {
    Map<Integer, Long> bytes = new HashMap<>(live.bytes);
    devices.forEach((index, level) -> bytes.merge(index, level.used, Math::max));
    suspected = new Live(bytes, Math.max(live.handles, handles));
  }

  void afterCollection(boolean freedAny) {
    live = freedAny ? UNKNOWN : suspected;
    ranOut = false;
    hostFloor = host;
    devices.replaceAll((index, level) -> new Level(level.used, level.used, level.capacity));
  }

  boolean isCollectionDue(int handles) {
    if (ranOut || host - hostFloor > Math.max(MIN_HOST_GROWTH_BYTES, hostFloor / 2)) {
      return true;
    }
    for (Map.Entry<Integer, Level> device : devices.entrySet()) {
      Level level = device.getValue();
      long known = handles <= live.handles ? live.bytes.getOrDefault(device.getKey(), 0L) : 0;
      if (level.isFarAbove(Math.max(level.floor, known))) {
        return true;
      }
    }
    return false;
  }

  /** How many handles without a scope a program may make before the worker is asked again. */
  int unscopedLimit() {
    return Math.max(1, calmReports - CALM_AFTER);
  }

  /** Only the reply to a ping is sure to have a device's present figures. */
  boolean needsPings() {
    return !devices.isEmpty();
  }
}
