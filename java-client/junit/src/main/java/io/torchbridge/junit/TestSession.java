package io.torchbridge.junit;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.torchbridge.Torch;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.session.KeptHandles;
import io.torchbridge.internal.session.Session;
import java.util.Map;
import java.util.stream.Stream;

/** One test's session, and what the test must not leave in it. */
final class TestSession {
  final Torch torch;
  private final Session session;
  private final KeptHandles kept = new KeptHandles();

  TestSession(Torch torch) {
    this.torch = torch;
    session = Session.of(torch);
    session.kept = kept;
  }

  void end(boolean looksForLeaks) {
    Map<String, Long> leaks = looksForLeaks && !session.ending.isOver() ? leaks() : Map.of();
    torch.close();
    TorchAssertions.failIfAny(
        "The test leaked handles. Close each, or mark the test with @MayLeak:", leaks);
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
