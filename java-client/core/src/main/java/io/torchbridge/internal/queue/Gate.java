package io.torchbridge.internal.queue;

import io.torchbridge.internal.support.Threads;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Keeps other threads' commands out of an inline body. The worker would hold them back, and the
 * body could then miss what they made.
 *
 * <p>Callbacks pass freely: the worker is waiting for them, maybe while the gate's holder waits for
 * the worker.
 */
public final class Gate {
  private final ReentrantLock lock = new ReentrantLock();

  @SuppressWarnings("LockNotBeforeTry")
  public void enter(StreamState stream) {
    if (stream.isCallback() || lock.tryLock()) {
      return;
    }
    try {
      lock.lockInterruptibly();
    } catch (InterruptedException e) {
      throw Threads.interrupted(e);
    }
  }

  public void leave(StreamState stream) {
    if (!stream.isCallback()) {
      lock.unlock();
    }
  }

  public boolean isHeldByAnotherThread() {
    return lock.isLocked() && !lock.isHeldByCurrentThread();
  }
}
