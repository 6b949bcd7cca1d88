package io.torchbridge.internal.queue;

import io.torchbridge.internal.support.Recent;
import io.torchbridge.internal.transport.SharedMemory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;

/** Remembers each command until the worker has finished it, and recent failures for longer. */
public final class Ledger {
  private static final int REMEMBERED_FAILURES = 1024;
  private static final int REMEMBERED_FORWARDS = 16_384;

  /** The slot is the shared memory that the command reads, or null. */
  public record Entry(long number, StreamState stream, Throwable site, SharedMemory.Slot slot) {}

  private final Queue<Entry> sent = new ArrayDeque<>();
  private final List<Entry> running = new ArrayList<>();
  private final Recent<Long, Throwable> failedSites = new Recent<>(REMEMBERED_FAILURES);

  /** Null until anomaly detection is first turned on. */
  private Recent<Long, Throwable> earlierSites;

  synchronized void add(Entry entry) {
    sent.add(entry);
    if (earlierSites != null) {
      earlierSites.put(entry.number(), entry.site());
    }
  }

  /** A backward pass may blame a forward op that has long finished. */
  public synchronized void keepSitesFromNow() {
    if (earlierSites == null) {
      earlierSites = new Recent<>(REMEMBERED_FORWARDS);
    }
  }

  /** Null unless it was kept. */
  public synchronized Throwable earlierSite(long number) {
    return earlierSites == null ? null : earlierSites.get(number);
  }

  /** Null for a command that is finished or was never sent. */
  public synchronized Entry find(long number) {
    return Stream.concat(running.stream(), sent.stream())
        .filter(entry -> entry.number() == number)
        .findFirst()
        .orElse(null);
  }

  /** Where a failed command was queued. A lost result can repeat its failure much later. */
  public synchronized Throwable siteOfFailure(long origin) {
    Entry entry = find(origin);
    if (entry != null) {
      failedSites.put(origin, entry.site());
    }
    return failedSites.get(origin);
  }

  public synchronized void prune(long done, List<Long> stillRunning) {
    for (Iterator<Entry> entries = running.iterator(); entries.hasNext(); ) {
      Entry entry = entries.next();
      if (!stillRunning.contains(entry.number())) {
        entries.remove();
        free(entry);
      }
    }
    while (!sent.isEmpty() && sent.element().number() <= done) {
      Entry entry = sent.remove();
      if (stillRunning.contains(entry.number())) {
        running.add(entry);
      } else {
        free(entry);
      }
    }
  }

  private static void free(Entry entry) {
    if (entry.slot() != null) {
      entry.slot().free();
    }
  }
}
