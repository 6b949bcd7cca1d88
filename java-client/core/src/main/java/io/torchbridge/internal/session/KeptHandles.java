package io.torchbridge.internal.session;

import io.torchbridge.internal.errors.CallSite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The handles that the program itself kept and has not closed, for a test to find. Thread-safe. */
public final class KeptHandles {
  /** By id, so that the collector works as in any session. */
  private final Map<Long, CallSite> kept = new ConcurrentHashMap<>();

  void add(long id) {
    CallSite site = new CallSite();
    if (site.isDirectCallOf("keep")) {
      kept.put(id, site);
    }
  }

  void remove(long id) {
    kept.remove(id);
  }

  /** The line that kept each. */
  public List<String> lines() {
    return kept.values().stream().map(CallSite::line).toList();
  }
}
