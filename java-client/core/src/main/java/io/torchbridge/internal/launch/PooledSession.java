package io.torchbridge.internal.launch;

import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.lifecycle.Lifecycle;
import io.torchbridge.internal.queue.Ending;
import io.torchbridge.internal.session.Session;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * A session on the one private service that the tasks of this JVM share, so that only the first of
 * them waits for PyTorch to load. It is never the hosting Python process.
 */
public final class PooledSession implements AutoCloseable {
  /** How long the service outlives its last session. */
  private static final Duration IDLE = Duration.ofMinutes(2);

  private static final Object LOCK = new Object();
  private static Service current;

  /** Guarded by the lock. */
  private static final class Service {
    final PrivateService process = PrivateService.start();
    int users;
    long uses;
  }

  private final Session session;

  private PooledSession(Session session) {
    this.session = session;
  }

  public static PooledSession open() {
    while (true) {
      Service service;
      boolean fresh;
      synchronized (LOCK) {
        fresh = current == null;
        if (fresh) {
          current = new Service();
        }
        service = current;
        service.users++;
        service.uses++;
      }
      try {
        return new PooledSession(
            Lifecycle.open(service.process.connect(null), () -> release(service)));
      } catch (RuntimeException e) {
        boolean interrupted = e instanceof TorchException t && t.code() == ErrorCode.INTERRUPTED;
        if (!interrupted) {
          retire(service);
        }
        release(service);
        // A service that has been running for a while may have been killed since.
        if (fresh || interrupted) {
          throw e;
        }
      }
    }
  }

  private static void retire(Service service) {
    synchronized (LOCK) {
      if (current == service) {
        current = null;
      }
    }
  }

  private static void release(Service service) {
    synchronized (LOCK) {
      if (--service.users == 0) {
        long uses = service.uses;
        long delay = current == service ? IDLE.toMillis() : 0;
        CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS)
            .execute(() -> closeIfUnusedSince(service, uses));
      }
    }
  }

  private static void closeIfUnusedSince(Service service, long uses) {
    synchronized (LOCK) {
      if (service.uses != uses) {
        return;
      }
      retire(service);
    }
    service.process.close();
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
