package io.torchbridge.internal;

import static io.torchbridge.v1.ErrorCode.ERROR_CODE_OUT_OF_MEMORY;

import io.torchbridge.ErrorCode;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Release;
import io.torchbridge.v1.WorkerMessage;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/**
 * Makes a fast producer wait, and prompts a garbage collection when the worker's memory grows.
 *
 * <p>At each limit the producer asks for a reply, and waits for the one that it asked for the time
 * before. So the worker always has work, and at most twice a limit is in flight.
 */
final class FlowControl {
  private static final int MAX_COMMANDS = 4096;
  private static final long MAX_BYTES = 32L << 20;

  private static final Duration CLEANER_PATIENCE = Duration.ofMillis(200);
  private static final Duration CLEANER_QUIET = Duration.ofMillis(5);

  private final Session session;
  private final MemoryWatch memory = new MemoryWatch();
  private int commands;
  private long bytes;
  private int unscoped;
  private Wait lastPing;
  private boolean garbagePossible;

  FlowControl(Session session) {
    this.session = session;
  }

  synchronized void countUnscoped() {
    unscoped++;
    garbagePossible = true;
  }

  synchronized void noteMemory(WorkerMessage message) {
    memory.note(message);
    if (message.getFailure().getError().getCode() == ERROR_CODE_OUT_OF_MEMORY) {
      // What was live at the last collection may be garbage by now.
      garbagePossible = true;
      memory.noteOutOfMemory();
    }
  }

  /** The worker has answered, so nothing from before is in flight. */
  void caughtUp() {
    restartCounts(false);
    session.outbox.noteIdleWorker();
  }

  private synchronized void restartCounts(boolean pings) {
    commands = 0;
    bytes = 0;
    if (pings || !memory.needsPings()) {
      unscoped = 0;
    }
  }

  /** Called before each command that the program queues. Throws no failure but a Ctrl-C. */
  void admit(StreamState stream, long payloadBytes) {
    Fault failure = stream.failure;
    if (failure != null && failure.code() == ErrorCode.INTERRUPTED) {
      session.waiter.throwFailure(stream);
    }
    boolean collect;
    Wait ping = null;
    Wait earlier = null;
    synchronized (this) {
      collect = garbagePossible && memory.isCollectionDue(session.origins.watchedCount());
      if (collect) {
        garbagePossible = false;
        memory.beforeCollection(session.origins.watchedCount());
      }
      if (collect || unscoped >= memory.unscopedLimit() || isAtLimit()) {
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
    boolean freedAny = collect && collectGarbage();
    Command.Builder command =
        Command.newBuilder().setRelease(Release.newBuilder().setCollected(collect));
    session.waiter.ping(command, ping, earlier);
    if (collect) {
      synchronized (this) {
        memory.afterCollection(freedAny);
      }
    }
  }

  /** Near a limit it takes the end of a batch, since one cut short would match no plan. */
  private boolean isAtLimit() {
    boolean near = commands >= MAX_COMMANDS * 7 / 8 || bytes >= MAX_BYTES * 7 / 8;
    return near && (commands >= MAX_COMMANDS || bytes >= MAX_BYTES || session.outbox.isEmpty());
  }

  /**
   * Says whether it found any, once the Cleaner has gone quiet. Garbage that it reported later
   * would pass as live.
   */
  private boolean collectGarbage() {
    long before = session.outbox.collectedCount();
    CompletableFuture<Void> begun = new CompletableFuture<>();
    Handle.CLEANER.register(new Object(), () -> begun.complete(null));
    System.gc();
    Threads.awaitBriefly(begun, CLEANER_PATIENCE);
    long reported;
    do {
      reported = session.outbox.collectedCount();
      Threads.awaitBriefly(new CompletableFuture<Void>(), CLEANER_QUIET);
    } while (session.outbox.collectedCount() != reported);
    return reported != before;
  }
}
