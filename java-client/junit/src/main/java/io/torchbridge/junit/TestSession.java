package io.torchbridge.junit;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.torchbridge.Torch;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.queue.Ending;
import io.torchbridge.internal.session.KeptHandles;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Durations;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;

/** One test's session, and what the test must not leave in it. */
final class TestSession {
  private static final Duration AFTER_FAILURE = Duration.ofSeconds(3);
  private static final Duration AFTER_SUCCESS = Duration.ofMinutes(5);

  final Torch torch;
  private final Session session;
  private final KeptHandles kept = new KeptHandles();

  TestSession(Torch torch) {
    this.torch = torch;
    session = Session.of(torch);
    session.kept = kept;
  }

  void throwFailure() {
    if (!session.ending.isOver()) {
      torch.sync();
    }
  }

  /** The test did not get to its clean-up, and may have timed out on a worker that is stuck. */
  void endAfterFailure() {
    close(AFTER_FAILURE);
  }

  void end(boolean looksForLeaks) {
    Map<String, Long> leaks = looksForLeaks && !session.ending.isOver() ? leaks() : Map.of();
    if (!close(AFTER_SUCCESS)) {
      Assertions.fail("The test left work that did not end in " + Durations.spelled(AFTER_SUCCESS));
    }
    TorchAssertions.failIfAny(
        "The test leaked handles. Close each, or mark the test with @MayLeak:", leaks);
  }

  /** Says whether the queued work ended in time. JUnit's timeouts do not cover an extension. */
  private boolean close(Duration patience) {
    CompletableFuture<Void> closed =
        new CompletableFuture<Void>().orTimeout(patience.toMillis(), MILLISECONDS);
    var unused = closed.whenComplete((done, late) -> session.ending.end(Ending.CLOSED));
    try {
      torch.close();
      return !closed.isDone();
    } finally {
      closed.complete(null);
    }
  }

  private Map<String, Long> leaks() {
    Stream<String> inOpenScopes =
        session.openScopes.stream()
            .flatMap(scope -> scope.owned().stream())
            .map(
                handle -> "in a scope that is still open, made at " + CallSite.line(handle.origin));
    return Stream.concat(kept.lines().stream().map(line -> "kept at " + line), inOpenScopes)
        .collect(groupingBy(line -> line, counting()));
  }
}
