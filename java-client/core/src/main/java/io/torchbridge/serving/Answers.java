package io.torchbridge.serving;

import io.torchbridge.TorchException;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.support.Dependents;
import io.torchbridge.internal.support.Threads;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The futures that a program holds. What it attaches to them never runs on a worker's thread. */
final class Answers {
  private static final Duration HAND_OVER = Duration.ofSeconds(5);

  private final Dependents dependents = new Dependents(task -> Threads.daemon("answer", task));
  private final Executor executor = dependents.executor();
  private final Map<CallSite, CompletableFuture<?>> open = new ConcurrentHashMap<>();

  <I, O> CompletableFuture<O> of(Supplier<Request<I, O>> submit, Consumer<Request<I, O>> withdraw) {
    CompletableFuture<O> future = new CompletableFuture<>();
    CallSite asker = new CallSite();
    Request<I, O> request;
    open.put(asker, future);
    try {
      request = submit.get();
    } catch (TorchException refusal) {
      future.completeExceptionally(refusal);
      open.remove(asker);
      return future;
    }
    var unusedDelivery =
        request.outcome.thenAcceptAsync(outcome -> deliver(outcome, future, asker), executor);
    var unusedWithdrawal =
        future.whenComplete(
            (answer, failure) -> {
              open.remove(asker);
              if (!request.outcome.isDone()) {
                withdraw.accept(request);
              }
            });
    return future;
  }

  private static <O> void deliver(
      Request.Outcome<O> outcome, CompletableFuture<O> future, CallSite asker) {
    try {
      future.complete(outcome.answerOrThrow(() -> asker));
    } catch (TorchException failure) {
      future.completeExceptionally(failure);
    }
  }

  /** Once every request has its outcome. It polls, since a join may run the program's callbacks. */
  void close() {
    long start = System.nanoTime();
    while (!open.values().stream().allMatch(CompletableFuture::isDone)
        && System.nanoTime() - start < HAND_OVER.toNanos()) {
      LockSupport.parkNanos(100_000);
    }
    dependents.close();
  }
}
