package io.torchbridge.distributed;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Threads;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the ranks of a healing world agree on its members, with no leader.
 *
 * <p>They enter a numbered round in the store, and one atomic write closes it. Only a member of the
 * round before may do that, and its leaving has ended that round's world, so two worlds never go on
 * side by side. Whoever comes too late enters the next round, which asks the members to regroup.
 */
final class Rounds {
  private static final long POLL_MILLIS = 20;
  private static final String OPEN = "open";
  private static final String BEGUN = "begun";
  private static final String DONE = "done";

  /** Of a rank's state: the last round in which it was the world's, and the commits so far. */
  record Version(long round, long commits) {
    static final Version NONE = new Version(0, 0);
  }

  /** Rank 0 has the newest state. */
  record Seat(long round, int rank, int size, Version newest, boolean allHaveNewest) {}

  /** A rank that was not in the round before has the greatest {@code earlierRank}. */
  private record Entry(long ticket, Version version, int earlierRank) {
    static Entry parse(String text) {
      long[] parts = Arrays.stream(text.split(" ")).mapToLong(Long::parseLong).toArray();
      return new Entry(parts[0], new Version(parts[1], parts[2]), (int) parts[3]);
    }

    String text() {
      return ticket + " " + version.round() + " " + version.commits() + " " + earlierRank;
    }
  }

  private static final Comparator<Entry> NEWEST_FIRST =
      Comparator.comparingLong((Entry one) -> -one.version().round())
          .thenComparingLong(one -> -one.version().commits())
          .thenComparingInt(Entry::earlierRank)
          .thenComparingLong(Entry::ticket);

  private final Store store;
  private final HealingWorld.Options options;
  private @Nullable Seat last;

  Rounds(Store store, HealingWorld.Options options) {
    this.store = store.withPrefix("healing");
    this.options = options;
  }

  /** Waits for a seat, given how long the last step took. Null if the job has finished. */
  @Nullable Seat enter(Version own, Duration step) {
    long start = System.nanoTime();
    while (!store.check(DONE)) {
      long round = openRound();
      Seat earlier = last != null && last.round() == round - 1 ? last : null;
      int earlierRank = earlier == null ? Integer.MAX_VALUE : earlier.rank();
      Entry entry = new Entry(store.add(round + "/count", 1), own, earlierRank);
      store.set(round + "/entry/" + entry.ticket(), entry.text());
      List<Entry> members = awaitMembers(round, entry, earlier, start, step);
      if (members.contains(entry)) {
        Version newest = members.get(0).version();
        boolean areAlike =
            !newest.equals(Version.NONE)
                && members.stream().allMatch(one -> one.version().equals(newest));
        last = new Seat(round, members.indexOf(entry), members.size(), newest, areAlike);
        return last;
      }
    }
    return null;
  }

  private long openRound() {
    long round = store.check(OPEN) ? Long.parseLong(store.getString(OPEN)) : 1;
    while (store.check(round + "/members")) {
      round++;
    }
    return round;
  }

  private List<Entry> awaitMembers(
      long round, Entry own, @Nullable Seat earlier, long start, Duration step) {
    String key = round + "/members";
    Map<Long, Entry> entries = new HashMap<>();
    while (!store.check(key)) {
      if (store.check(DONE)) {
        return List.of();
      }
      long tickets = Long.parseLong(store.getString(round + "/count"));
      for (long ticket = 1; ticket <= tickets; ticket++) {
        String name = round + "/entry/" + ticket;
        if (!entries.containsKey(ticket) && store.check(name)) {
          entries.put(ticket, Entry.parse(store.getString(name)));
        }
      }
      Duration waited = Duration.ofNanos(System.nanoTime() - start);
      boolean mayClose =
          earlier != null && (!own.version().equals(Version.NONE) || !store.check(BEGUN));
      long back =
          entries.values().stream().filter(one -> one.earlierRank() < options.ranks).count();
      // One missing rank is the lost one. More may be a step away from the exchange that tells
      // them.
      Duration grace =
          earlier != null && back + 1 < earlier.size() ? options.grace.plus(step) : options.grace;
      boolean areAllBack = earlier != null && back == earlier.size();
      boolean areEnough =
          entries.size() >= options.least && (areAllBack || waited.compareTo(grace) > 0);
      boolean isReady = mayClose ? areEnough : (round == 1 && entries.size() >= options.ranks);
      if (isReady) {
        Stream<Entry> seated = entries.values().stream().sorted(NEWEST_FIRST).limit(options.ranks);
        store.compareSet(key, "", seated.map(Entry::text).collect(Collectors.joining(",")));
        store.set(OPEN, Long.toString(round + 1));
      } else {
        checkTime(round, entries.size(), mayClose, waited, grace);
        pause();
      }
    }
    return Arrays.stream(store.getString(key).split(",")).map(Entry::parse).toList();
  }

  private void checkTime(
      long round, int present, boolean isMember, Duration waited, Duration grace) {
    if (isMember && waited.compareTo(grace.plus(options.patience)) > 0) {
      throw new TorchException(
          ErrorCode.PEER_LOST,
          "only %d of the %d ranks are left, and the job needs at least %d"
              .formatted(present, options.ranks, options.least));
    } else if (!isMember && waited.compareTo(options.timeout) > 0) {
      throw new TorchException(
          ErrorCode.TIMEOUT,
          round == 1
              ? "only %d of the %d ranks came".formatted(present, options.ranks)
              : "no rank let this one in: the world is full, or has stopped and needs a new store");
    }
  }

  private static void pause() {
    try {
      Thread.sleep(POLL_MILLIS);
    } catch (InterruptedException e) {
      throw Threads.interrupted(e);
    }
  }

  /** For that round's process group. */
  Store storeOf(Seat seat) {
    return store.withPrefix(seat.round() + "/world");
  }

  boolean isAnyoneWaiting(Seat seat) {
    return seat.size() < options.ranks && store.check((seat.round() + 1) + "/count");
  }

  /** From now on a rank with no state closes no round, or the job would start afresh. */
  void noteBegun() {
    store.set(BEGUN, "1");
  }

  void noteDone() {
    store.set(DONE, "1");
  }
}
