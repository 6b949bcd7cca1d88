package io.torchbridge.internal.launch;

import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.lifecycle.Lifecycle;
import io.torchbridge.internal.queue.Ending;
import io.torchbridge.internal.session.Session;
import java.time.Duration;

/**
 * A session on the one private service that the tasks of this JVM share, so that only the first of
 * them waits for PyTorch to load. It outlives its last session by two minutes.
 */
public final class PooledSession implements AutoCloseable {
  private static final ServiceKeeper SERVICE = new ServiceKeeper(Duration.ofMinutes(2));

  private final Session session;

  private PooledSession(Session session) {
    this.session = session;
  }

  public static PooledSession open() {
    return new PooledSession(SERVICE.open());
  }

  public Torch torch() {
    return session.torch();
  }

  /** Waits for what is queued, and throws a failure that nobody has seen. */
  public void finishWork() {
    Lifecycle.of(session).finishWork(false);
  }

  /** Ends the session from any thread, without waiting. Its calls throw with the reason. */
  public void stop(String reason) {
    session.ending.end(new Fault(ErrorCode.PEER_LOST, reason));
  }

  /** Drops what is queued, and returns when the worker is gone. */
  @Override
  public void close() {
    Lifecycle.of(session).abandon(Ending.CLOSED);
  }
}
