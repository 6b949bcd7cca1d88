package io.torchbridge.internal.queue;

import io.torchbridge.internal.support.Digest;
import io.torchbridge.internal.support.Recent;
import io.torchbridge.v1.Command;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Decides at each {@link Pause} whether to send the queue. Sending lets the worker begin, but cuts
 * a step into several plans. So the queue is kept where, of late, the program has gone straight on
 * to a better place. Not thread-safe.
 *
 * <p>A <em>leg</em> is the commands up to a pause or a send. A pause is known by the last two legs,
 * whether or not they were sent, so all the pauses of a step are learned at once.
 */
final class Pacing {
  /** After a wait the worker is idle, so it may get a few commands while the rest are queued. */
  private static final int FIRST_LEG_COMMANDS = 4;

  private static final int LEG_COMMANDS = 256;

  // A leg that takes longer than these allow has work of the program's own in it.
  private static final long NANOS_A_LEG = TimeUnit.MICROSECONDS.toNanos(200);
  private static final long NANOS_A_HEAD_START = TimeUnit.MICROSECONDS.toNanos(800);
  private static final long NANOS_A_COMMAND = TimeUnit.MICROSECONDS.toNanos(20);

  // One slow pass, as in a garbage collection, changes nothing. One in every few does.
  private static final int MOST_TRUST = 16;
  private static final int TRUST_LOST = 6;

  private static final int REMEMBERED_PAUSES = 1024;

  /** How a pause has been followed: above 0 if promptly, as a rule. */
  private static final class Trust {
    int level;

    void add(int change) {
      level = Math.max(-MOST_TRUST, Math.min(MOST_TRUST, level + change));
    }
  }

  private final Recent<Long, Trust> trusts = new Recent<>(REMEMBERED_PAUSES);
  private final LongSupplier clock;

  private int legLimit = FIRST_LEG_COMMANDS;
  private int legCommands;
  private long leg;
  private long legBefore;
  private long legStart;

  /** Since the last send, or pause that the program made. */
  private int commandsInARow;

  // Of the pause that began this leg. Null if a send did.
  private Pause lastPause;
  private Trust lastTrust;

  Pacing(LongSupplier clock) {
    this.clock = clock;
  }

  /** Returns whether the program has now come to {@link Pause#MANY_COMMANDS}. */
  boolean note(Command command) {
    long subject = command.getCall().getName().hashCode() + command.getForward().getModule();
    leg = Digest.mix(leg + command.getStream(), subject << 8 | command.getKindCase().getNumber());
    commandsInARow++;
    if (++legCommands < legLimit) {
      return false;
    }
    legLimit = Math.min(LEG_COMMANDS, 3 * legLimit);
    return true;
  }

  /** Short scopes would make batches that are not worth their cost. */
  boolean ignores(Pause pause) {
    return pause == Pause.SCOPE_END && commandsInARow < LEG_COMMANDS / 2;
  }

  /** Whether to keep the queue. Call {@link #goOn} next, once it is sent if need be. */
  boolean keepsAt(Pause pause) {
    long key = Digest.mix(Digest.mix(legBefore, leg), pause.name());
    endLeg(lastPause != null && improvesOnLast(pause));
    if (pause != Pause.MANY_COMMANDS) {
      commandsInARow = 0;
      legLimit = LEG_COMMANDS;
    }
    lastPause = pause;
    lastTrust = trusts.get(key);
    if (lastTrust == null) {
      lastTrust = new Trust();
      trusts.put(key, lastTrust);
    }
    return lastTrust.level > 0;
  }

  /** Starts a new leg's time, of which a send is no part. */
  void goOn() {
    legStart = clock.getAsLong();
  }

  /** The program has come to a point where the queue must go. */
  void noteSend() {
    endLeg(true);
    commandsInARow = 0;
    lastPause = null;
    lastTrust = null;
  }

  void noteIdleWorker() {
    legLimit = FIRST_LEG_COMMANDS;
  }

  /** A pause of the same kind is the next step's, unless it comes as a second optimizer's does. */
  private boolean improvesOnLast(Pause pause) {
    return pause == lastPause
        ? pause == Pause.MANY_COMMANDS || legCommands == 1
        : pause.compareTo(lastPause) > 0;
  }

  private void endLeg(boolean atBetterPlace) {
    if (lastTrust != null) {
      // A head start is worth less than a whole step, and the worker that got one may hold us up.
      boolean isHeadStart = lastPause == Pause.MANY_COMMANDS;
      long allowed =
          (isHeadStart ? NANOS_A_HEAD_START : NANOS_A_LEG) + NANOS_A_COMMAND * legCommands;
      boolean prompt = atBetterPlace && clock.getAsLong() - legStart <= allowed;
      lastTrust.add(prompt ? 1 : isHeadStart ? -1 : -TRUST_LOST);
    }
    legBefore = leg;
    leg = 0;
    legCommands = 0;
  }
}
