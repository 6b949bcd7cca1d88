package io.torchbridge.internal.queue;

import static io.torchbridge.v1.ErrorCode.ERROR_CODE_OUT_OF_MEMORY;

import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Release;
import io.torchbridge.v1.WorkerMessage;

/**
 * Makes a fast producer wait, and prompts a garbage collection when the worker's memory grows.
 *
 * <p>At each limit the producer asks for a reply, and waits for the one that it asked for the time
 * before. So the worker always has work, and at most twice a limit is in flight.
 */
public final class FlowControl {
  private static final int MAX_COMMANDS = 4096;
  private static final long MAX_BYTES = 32L << 20;

  private final Outbox outbox;
  private final Waiter waiter;
  private final Collector collector;
  private final MemoryWatch memory = new MemoryWatch();
  private int commands;
  private long bytes;
  private int unscoped;
  private long flushesWhenNear = -1;
  private Wait lastPing;
  private boolean garbagePossible;

  public FlowControl(Outbox outbox, Waiter waiter, Collector collector) {
    this.outbox = outbox;
    this.waiter = waiter;
    this.collector = collector;
  }

  public synchronized void countUnscoped() {
    unscoped++;
    garbagePossible = true;
  }

  public synchronized void noteMemory(WorkerMessage message) {
    memory.note(message);
    if (message.getFailure().getError().getCode() == ERROR_CODE_OUT_OF_MEMORY) {
      // What was live at the last collection may be garbage by now.
      garbagePossible = true;
      memory.noteOutOfMemory();
    }
  }

  /** The worker has answered, so nothing from before is in flight. */
  public void caughtUp() {
    restartCounts(false);
    outbox.noteIdleWorker();
  }

  private synchronized void restartCounts(boolean pings) {
    commands = 0;
    bytes = 0;
    flushesWhenNear = -1;
    if (pings || !memory.needsPings()) {
      unscoped = 0;
    }
  }

  /** Called before each command that the program queues. */
  public void admit(StreamState stream, long payloadBytes) {
    boolean collect;
    Wait ping = null;
    Wait earlier = null;
    synchronized (this) {
      collect = garbagePossible && memory.isCollectionDue(collector.watchedCount());
      if (collect) {
        garbagePossible = false;
        memory.beforeCollection(collector.watchedCount());
      }
      if (collect || (unscoped > 0 && unscoped >= memory.unscopedLimit()) || isAtLimit()) {
        restartCounts(true);
        ping = new Wait(stream, null);
        // Another stream's ping may be held back until this stream's body ends.
        earlier = !collect && lastPing != null && lastPing.stream == stream ? lastPing : ping;
        lastPing = ping;
      }
      commands++;
      bytes += payloadBytes;
    }
    if (ping == null) {
      return;
    }
    Wait sent = ping;
    boolean freedAny = collect && collector.collect();
    Command.Builder command =
        Command.newBuilder().setRelease(Release.newBuilder().setCollected(collect));
    waiter.block(earlier, null, () -> outbox.add(command, stream, new CallSite(), sent));
    if (collect) {
      synchronized (this) {
        memory.afterCollection(freedAny);
      }
    }
  }

  /** Near a limit it takes the end of a batch, since one cut short would match no plan. */
  private boolean isAtLimit() {
    if (commands < MAX_COMMANDS * 3 / 4 && bytes < MAX_BYTES * 3 / 4) {
      return false;
    }
    flushesWhenNear = flushesWhenNear < 0 ? outbox.flushes() : flushesWhenNear;
    return commands >= MAX_COMMANDS || bytes >= MAX_BYTES || outbox.flushes() > flushesWhenNear;
  }
}
