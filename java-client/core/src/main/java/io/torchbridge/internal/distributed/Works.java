package io.torchbridge.internal.distributed;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.queue.StreamState;
import io.torchbridge.internal.queue.Wait;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Durations;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Completion;
import io.torchbridge.v1.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;

/** A session's collectives under way. The worker reports each end at once, whatever is queued. */
public final class Works {
  /** The failure is null if there was none, and the source is -1 unless it was a receive. */
  private record End(Fault failure, int source) {}

  /** One collective. */
  public final class Pending {
    private final CompletableFuture<End> end = new CompletableFuture<>();
    private final CallSite site = new CallSite();

    public boolean isOver() {
      return end.isDone();
    }

    /** Null unless it has failed. */
    public TorchException failure() {
      return isOver() && end.join().failure() != null ? end.join().failure().toException() : null;
    }

    /** Returns the sender's rank. The worker ends it within the group's timeout. */
    public int await() {
      session.worker.lane().resumePump();
      End outcome;
      try {
        outcome = end.get();
      } catch (InterruptedException e) {
        throw Threads.interrupted(e);
      } catch (ExecutionException e) {
        throw new IllegalStateException(e);
      }
      if (outcome.failure() != null) {
        session.ending.checkOpen();
        session.failures.throwIfAny(session.stream());
        throw outcome.failure().toException();
      }
      return outcome.source();
    }

    public void await(Duration timeout) {
      Duration limit = Durations.bounded(timeout);
      session.worker.lane().resumePump();
      try {
        if (!Threads.await(end, limit)) {
          throw new TorchException(
              ErrorCode.TIMEOUT, "the collective did not end within " + Durations.spelled(limit));
        }
      } catch (InterruptedException e) {
        throw Threads.interrupted(e);
      }
      await();
    }

    public <T> CompletableFuture<T> future(T result) {
      CompletableFuture<T> future = new CompletableFuture<>();
      session.worker.lane().resumePump();
      var unused =
          end.thenAcceptAsync(
              outcome -> {
                if (outcome.failure() == null) {
                  future.complete(result);
                } else {
                  future.completeExceptionally(outcome.failure().toException());
                }
              },
              isOver() ? Runnable::run : session.dependents.executor());
      return future;
    }
  }

  volatile boolean usesMpi;

  /** A failure in a healing world that has not regrouped since. */
  volatile Fault unmended;

  private final Session session;
  private final Map<Long, Pending> open = new ConcurrentHashMap<>();

  private Works(Session session) {
    this.session = session;
    var unused =
        session.ending.why.thenAccept(why -> open.keySet().forEach(id -> end(id, why, -1)));
  }

  public static Works of(Session session) {
    return session.feature(Works.class, Works::new);
  }

  /** Throws if one has failed in this healing world, awaited or not. */
  public void awaitAll() {
    open.values().forEach(Pending::await);
    if (unmended != null) {
      throw unmended.toException();
    }
  }

  /** Sends an asynchronous command. */
  Pending start(Request request) {
    long id = session.newId();
    StreamState stream = request.caller.stream;
    Pending pending = new Pending();
    request.command.addResults(id);
    open.put(id, pending);
    try {
      request.queue();
    } catch (RuntimeException e) {
      open.remove(id);
      throw e;
    }
    session.release(List.of(id));
    // One that failed or was discarded has no Completion, and then this fails too.
    Wait begun = new Wait(stream, null);
    begun.onEnd =
        reply -> {
          Fault failure = session.failures.behind(reply, stream);
          if (failure != null) {
            end(id, failure, -1);
          }
        };
    Command.Builder probe = Command.newBuilder().setEvaluate(Value.getDefaultInstance());
    session.outbox.add(probe, stream, pending.site, begun);
    session.failures.throwIfAny(stream);
    return pending;
  }

  public void onCompletion(Completion completion) {
    Pending pending = open.get(completion.getWork());
    Fault failure = null;
    if (pending != null && completion.hasError()) {
      failure = JavaBackends.of(session).explain(Fault.of(completion.getError(), pending.site));
      if (session.hasPeers && !session.heals) {
        session.ending.end(failure.outOfStep());
        return;
      }
      unmended = session.heals ? failure : unmended;
    }
    end(completion.getWork(), failure, completion.hasSource() ? completion.getSource() : -1);
  }

  private void end(long id, Fault failure, int source) {
    Pending pending = open.remove(id);
    if (pending != null) {
      pending.end.complete(new End(failure, source));
    }
  }
}
