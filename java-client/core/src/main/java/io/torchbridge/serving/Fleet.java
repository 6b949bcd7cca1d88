package io.torchbridge.serving;

import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.launch.ServiceKeeper;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Threads;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A predictor's pools: the one that serves, and during a reload the next. Thread-safe. */
final class Fleet<I, O> {
  private static final Duration WORKERS_EXIT = Duration.ofSeconds(30);

  final BiFunction<Module, List<I>, List<O>> answer;
  final PredictorOptions<I> options;
  final Observers observers = new Observers();
  final Backlog<I, O> backlog;

  private final ServiceKeeper service = new ServiceKeeper();
  private final Set<Session> used = Collections.newSetFromMap(new WeakHashMap<>());
  private final ReentrantLock loading = new ReentrantLock();
  private final Set<Pool<I, O>> pools = ConcurrentHashMap.newKeySet();

  // Changed under the monitor, and read for the health without it.
  private volatile @Nullable Pool<I, O> current;
  private final AtomicLong version = new AtomicLong();
  private final AtomicLong lostWorkers = new AtomicLong();
  private volatile @Nullable String lastFailure;
  private volatile boolean isDown;
  private volatile boolean isClosed;

  Fleet(BiFunction<Module, List<I>, List<O>> answer, PredictorOptions<I> options) {
    this.answer = answer;
    this.options = options;
    backlog = new Backlog<>(options, observers);
  }

  Session openSession() {
    Supplier<Torch> sessions = options.sessions;
    if (sessions == null) {
      return service.open();
    }
    Session session = Session.of(Checks.required("a worker's session", sessions.get()));
    synchronized (this) {
      if (session.worker.isHosted() || !used.add(session)) {
        throw Checks.invalid(
            "the option 'sessions' must open a new session each time, which no Python hosts");
      }
    }
    return session;
  }

  /** With null, by the current pool's function. Returns when the pool that is not kept is gone. */
  void load(@Nullable Function<Torch, ? extends Module> load) {
    try {
      loading.lockInterruptibly();
      try {
        changeOver(startPool(load));
      } finally {
        loading.unlock();
      }
    } catch (InterruptedException e) {
      throw Threads.interrupted(e);
    }
  }

  private synchronized Pool<I, O> startPool(@Nullable Function<Torch, ? extends Module> load) {
    if (isClosed) {
      throw Backlog.CLOSED.toException();
    }
    Pool<I, O> pool = new Pool<>(this, load != null ? load : Objects.requireNonNull(current).load);
    pools.add(pool);
    var unused = pool.gone.thenRun(() -> pools.remove(pool));
    pool.start();
    return pool;
  }

  private void changeOver(Pool<I, O> next) throws InterruptedException {
    Pool<I, O> spare = next;
    try {
      Threads.await(next.started, Duration.ofNanos(Long.MAX_VALUE));
      Optional<Fault> failure = next.started.join();
      if (failure.isPresent()) {
        throw failure.get().toException();
      }
      spare = replaceCurrent(next);
    } finally {
      if (spare != null) {
        spare.retire();
        Threads.awaitBriefly(spare.gone, WORKERS_EXIT);
      }
    }
  }

  private synchronized @Nullable Pool<I, O> replaceCurrent(Pool<I, O> next) {
    if (isClosed) {
      throw Backlog.CLOSED.toException();
    }
    Pool<I, O> old = current;
    if (old != null) {
      old.retire();
    }
    current = next;
    version.incrementAndGet();
    next.takeOver();
    noteReady(next);
    return old;
  }

  synchronized void noteReady(Pool<I, O> pool) {
    if (pool.isCurrent()) {
      isDown = false;
      backlog.setOutage(null);
    }
  }

  synchronized void noteLoss(Pool<I, O> pool, boolean wasReady, Fault why) {
    lastFailure = why.message();
    if (wasReady) {
      lostWorkers.incrementAndGet();
    } else if (pool.isCurrent() && pool.readyWorkers() == 0) {
      isDown = true;
      String message = "the predictor has no worker, since none can start: " + why.message();
      backlog.setOutage(new Fault(ErrorCode.UNAVAILABLE, message, null, why.cause()));
    }
  }

  Health health() {
    int ready = Objects.requireNonNull(current).readyWorkers();
    return new Health(
        status(ready), ready, backlog.size(), version.get(), lostWorkers.get(), lastFailure);
  }

  private Health.Status status(int ready) {
    if (isClosed) {
      return Health.Status.CLOSED;
    } else if (isDown) {
      return Health.Status.DOWN;
    }
    return ready == options.workers ? Health.Status.UP : Health.Status.DEGRADED;
  }

  void close() {
    synchronized (this) {
      isClosed = true;
      backlog.close();
      pools.stream().filter(pool -> !pool.isCurrent()).forEach(Pool::retire);
    }
    try {
      backlog.awaitDrained();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    pools.forEach(Pool::abort);
    backlog.setOutage(Backlog.CLOSED);
    pools.forEach(pool -> Threads.awaitBriefly(pool.gone, WORKERS_EXIT));
    service.close();
  }
}
