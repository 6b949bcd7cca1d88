package io.torchbridge.serving;

import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One input on its way. Its first outcome stands. */
final class Request<I, O> {
  record Outcome<O>(@Nullable O answer, @Nullable Fault fault) {
    O answerOrThrow(Supplier<CallSite> asker) {
      if (fault != null) {
        throw fault.toException(asker.get());
      }
      return Objects.requireNonNull(answer);
    }
  }

  final I input;
  final long arrival = System.nanoTime();
  final CompletableFuture<Outcome<O>> outcome = new CompletableFuture<>();

  /** It was in a batch that ruined a device, so it runs alone. */
  volatile boolean isSuspect;

  private final Observers observers;
  private final AtomicBoolean isDecided = new AtomicBoolean();

  Request(I input, Observers observers) {
    this.input = input;
    this.observers = observers;
  }

  void answer(O answer) {
    decide(new Outcome<>(answer, null));
  }

  void fail(Fault fault) {
    decide(new Outcome<>(null, fault));
  }

  private void decide(Outcome<O> result) {
    if (isDecided.compareAndSet(false, true)) {
      Fault fault = result.fault();
      observers.requestEnded(System.nanoTime() - arrival, fault == null ? null : fault.code());
      outcome.complete(result);
    }
  }
}
