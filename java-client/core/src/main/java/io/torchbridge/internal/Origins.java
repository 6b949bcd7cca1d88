package io.torchbridge.internal;

import java.lang.ref.Cleaner.Cleanable;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Where each live handle of a session was made. Thread-safe. */
public final class Origins {
  private record Watch(CallSite site, Cleanable cleanable) {}

  /** Of the handles that the collector watches, which must not be kept reachable. */
  private final Map<Long, Watch> watched = new ConcurrentHashMap<>();

  private volatile boolean closed;

  /** These have all the others, so making and releasing one of those costs nothing here. */
  final Set<ScopeFrame> openScopes = ConcurrentHashMap.newKeySet();

  void watch(long id, CallSite site, Cleanable cleanable) {
    watched.put(id, new Watch(site, cleanable));
    if (closed) {
      cleanable.clean();
    }
  }

  int watchedCount() {
    return watched.size();
  }

  void unwatch(long id) {
    watched.remove(id);
  }

  /** The Cleaner's thread would keep our classes alive for a handle in a static field. */
  void close() {
    closed = true;
    watched.values().forEach(watch -> watch.cleanable.clean());
  }

  public static Map<String, Long> countByLine(Session session) {
    Map<Long, CallSite> sites = new HashMap<>();
    session.origins.watched.forEach((id, watch) -> sites.put(id, watch.site));
    for (ScopeFrame scope : session.origins.openScopes) {
      scope.owned().forEach(handle -> sites.put(handle.id, handle.origin));
    }
    return sites.values().stream()
        .collect(Collectors.groupingBy(CallSite::line, Collectors.counting()));
  }
}
