package io.torchbridge.internal.session;

import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.support.Digest;
import io.torchbridge.internal.support.Recent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Gives the calls of one scope their sites. A stack is most of an op's cost, so a scope that has
 * often made the same calls from the same lines gets the sites of its earlier runs. Only its own
 * thread touches it.
 *
 * <p>The stack of one early call tells which place in the program the scope is. After that, only
 * the calls themselves are compared, and a rare branch that makes the same ones passes unseen. So
 * whatever shows a {@linkplain CallSite#recalled recalled} site says that it is one.
 */
public final class Trail {
  /** Reading a stack costs as much as noting several, so a short scope notes them all. */
  private static final int CALLS_TO_PLACE = 16;

  private static final int MOST_CALLS = 2048;
  private static final int RUNS_UNCOMPARED = 56;
  private static final int RUNS_TO_RECALL = 64;

  private record Place(long calls, List<StackTraceElement> frames) {}

  /** What a thread's scopes have done. */
  static final class Memory {
    private final Recent<Place, List<Call>> places = new Recent<>(8);
  }

  /**
   * A session's recalled sites, one for each stack. A server's threads would each keep megabytes.
   */
  static final class Sites {
    private final Recent<List<StackTraceElement>, CallSite> byFrames = new Recent<>(2 * MOST_CALLS);

    private CallSite standingFor(CallSite site) {
      List<StackTraceElement> frames = Arrays.asList(site.getStackTrace());
      synchronized (this) {
        CallSite recalled = byFrames.get(frames);
        if (recalled == null) {
          recalled = site.recalled();
          byFrames.put(frames, recalled);
        }
        return recalled;
      }
    }
  }

  /** One call in a scope, over its runs. */
  private static final class Call {
    /** Of the scope's calls up to this one. */
    final long calls;

    int runs;
    CallSite recalled;
    boolean isAlwaysNoted;

    Call(long calls) {
      this.calls = calls;
    }

    CallSite site(Sites sites) {
      // A leak report must count by the true line.
      isAlwaysNoted |= recalled != null && recalled.outlivesItsScope();
      if (runs == RUNS_TO_RECALL && !isAlwaysNoted) {
        return recalled;
      }
      CallSite site = new CallSite();
      if (!isAlwaysNoted && ++runs > RUNS_UNCOMPARED) {
        CallSite latest = sites.standingFor(site);
        isAlwaysNoted = recalled != null && !recalled.equals(latest);
        recalled = latest;
        site.passOnTo(latest);
      }
      return site;
    }
  }

  private final Memory memory;
  private final Sites sites;
  private List<Call> known;
  private long calls;
  private int count;

  Trail(Memory memory, Sites sites) {
    this.memory = memory;
    this.sites = sites;
  }

  /** The form is of the call's name, and of the shapes that its arguments come from. */
  public CallSite next(long form) {
    if (count == CALLS_TO_PLACE + MOST_CALLS) {
      return new CallSite();
    }
    calls = Digest.mix(calls, form);
    if (++count <= CALLS_TO_PLACE) {
      CallSite site = new CallSite();
      if (count == CALLS_TO_PLACE) {
        findPlace(site);
      }
      return site;
    }
    int index = count - CALLS_TO_PLACE - 1;
    if (index == known.size()) {
      known.add(new Call(calls));
    } else if (known.get(index).calls != calls) {
      known.set(index, new Call(calls));
    }
    return known.get(index).site(sites);
  }

  private void findPlace(CallSite site) {
    Place place = new Place(calls, Arrays.asList(site.getStackTrace()));
    known = memory.places.get(place);
    if (known == null) {
      known = new ArrayList<>();
      memory.places.put(place, known);
    }
  }
}
