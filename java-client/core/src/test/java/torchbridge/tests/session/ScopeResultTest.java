package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.junit.MayLeak;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class ScopeResultTest extends SessionTest {
  private record Pair(Tensor first, List<Tensor> rest) {}

  private static final class Box {
    Tensor content;
  }

  @Test
  void whatAResultOfAnyClassHoldsEscapesAndTheRestGoes() {
    holdNewHandles();
    long before = settledHandles();
    Pair pair = torch.scope(() -> new Pair(torch.ones(3).sum(), List.of(torch.ones(2).sum())));
    Box box =
        torch.scope(
            () -> {
              Box made = new Box();
              made.content = torch.ones(4).sum();
              return made;
            });
    Supplier<Double> later = torch.scope(() -> (Supplier<Double>) torch.ones(5).sum()::item);

    assertThat(settledHandles() - before).isEqualTo(4);
    assertThat(
            List.of(
                pair.first().item(), pair.rest().get(0).item(), box.content.item(), later.get()))
        .containsExactly(3.0, 2.0, 4.0, 5.0);
  }

  @Test
  void aResultThatTheScopeCanReadNeedsNoCollection() {
    holdNewHandles();
    long before = settledHandles();
    List<Object> results =
        List.of(
            torch.scope(() -> Optional.of(torch.ones(2).sum())),
            torch.scope(() -> Map.entry("loss", torch.ones(2).sum())),
            torch.scope(() -> Args.of().kw("loss", torch.ones(2).sum())),
            torch.scope(() -> torch.ones(2).sum().itemAsync()),
            torch.scope(() -> torch.ones(2).toFloatArray()));
    assertThat(liveHandles() - before).isEqualTo(3);
    assertThat(results).hasSize(5);
  }

  @Test
  @MayLeak
  void whatHasLeftItsScopeIsReleasedOnceItIsDropped() {
    holdNewHandles();
    long before = settledHandles();
    for (int i = 0; i < 20; i++) {
      torch.ones(1).keep();
      torch.scope(() -> torch.ones(1));
      try (Scope inner = torch.scope()) {
        inner.escape(torch.ones(1));
      }
    }
    assertThat(settledHandles()).isEqualTo(before);
  }

  @Test
  void whatEscapedStillEndsWithTheEnclosingScope() {
    Pair pair;
    try (Scope outer = torch.scope()) {
      pair = torch.scope(() -> new Pair(torch.ones(1), null));
    }
    assertFails(ErrorCode.RELEASED_HANDLE, pair.first()::item, "when its scope closed");
  }
}
