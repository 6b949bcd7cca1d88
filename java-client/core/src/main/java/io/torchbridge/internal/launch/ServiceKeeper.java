package io.torchbridge.internal.launch;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.lifecycle.Lifecycle;
import io.torchbridge.internal.session.Session;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Opens sessions on one private service, so that only the first waits for PyTorch to load, and
 * starts another service if that one dies. It is never the hosting Python process. Thread-safe.
 */
public final class ServiceKeeper implements AutoCloseable {
  private final Duration idle;
  private Service current;
  private boolean isClosed;

  /** Guarded by the keeper. */
  private static final class Service {
    final PrivateService process = PrivateService.start();
    int users;
    long uses;
  }

  /** Its service lives until it is closed. */
  public ServiceKeeper() {
    this(null);
  }

  /** Its service outlives the last session by that long. */
  ServiceKeeper(Duration idle) {
    this.idle = idle;
  }

  public Session open() {
    while (true) {
      Service service;
      boolean fresh;
      synchronized (this) {
        if (isClosed) {
          throw new TorchException(ErrorCode.UNAVAILABLE, "the private service is closed");
        }
        fresh = current == null;
        if (fresh) {
          current = new Service();
        }
        service = current;
        service.users++;
        service.uses++;
      }
      try {
        return Lifecycle.open(service.process.connect(null), () -> release(service));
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

  private synchronized void retire(Service service) {
    if (current == service) {
      current = null;
    }
  }

  private synchronized void release(Service service) {
    if (--service.users == 0 && (idle != null || current != service)) {
      long uses = service.uses;
      long delay = current == service ? idle.toMillis() : 0;
      CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS)
          .execute(() -> closeIfUnusedSince(service, uses));
    }
  }

  private void closeIfUnusedSince(Service service, long uses) {
    synchronized (this) {
      if (service.uses != uses) {
        return;
      }
      retire(service);
    }
    service.process.close();
  }

  /** Returns when the service and its workers are gone. */
  @Override
  public void close() {
    Service last;
    synchronized (this) {
      isClosed = true;
      last = current;
      current = null;
    }
    if (last != null) {
      last.process.close();
    }
  }
}
