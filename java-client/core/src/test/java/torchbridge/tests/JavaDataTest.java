package torchbridge.tests;

import static io.torchbridge.ErrorCode.CALLBACK;
import static io.torchbridge.ErrorCode.FORBIDDEN;
import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** What Java programs hold, on its way to Python and back. */
class JavaDataTest extends SessionTest {
  private record Order(DayOfWeek day, Optional<String> note, OptionalInt count, Set<Long> items) {}

  private record Batch(Tensor inputs, List<Order> orders) {}

  private String text(Object value) {
    return torch.call("builtins.str", Args.of(value)).asString();
  }

  @Test
  void recordsEnumsSetsAndOptionalsArriveAsPythonsOwn() {
    Order order = new Order(DayOfWeek.FRIDAY, Optional.empty(), OptionalInt.of(2), Set.of(7L));
    for (int repeat = 0; repeat < 4; repeat++) {
      assertThat(text(new Batch(torch.ones(1), List.of(order))))
          .isEqualTo(
              "{'inputs': tensor([1.]), 'orders': "
                  + "[{'day': 'FRIDAY', 'note': None, 'count': 2, 'items': {7}}]}");
      assertThat(text(Set.of(repeat))).isEqualTo("{" + repeat + "}");
    }
  }

  @Test
  void aPathWorksOnlyWhereTheWorkerIsKnownToShareTheDisk() {
    Path path = Path.of("data", "猫");
    if (torch.stats().lane().equals("socket")) {
      assertThat(text(path)).isEqualTo(path.toAbsolutePath().toString());
    } else {
      assertFails(INVALID_ARGUMENT, () -> text(path), "may be on another machine");
    }
  }

  @Test
  void aLambdaIsACallableAndAGeneratorIsIteratedLazily() {
    List<Long> seen = new ArrayList<>();
    Value square =
        Args.function(
            args -> {
              seen.add(args.get(0).asLong());
              return Math.multiplyExact(args.get(0).asLong(), args.get(0).asLong());
            });
    Args numbers = Args.of(square, List.of(2, 3, Long.MAX_VALUE));
    Iterator<Value> squares = torch.call("models_by_name.lazily", numbers).iterator();

    assertThat(squares.next().asLong()).isEqualTo(4);
    assertThat(seen).containsExactly(2L);
    assertThat(squares.next().asLong()).isEqualTo(9);
    assertThat(assertFails(CALLBACK, squares::next)).hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void aLoopOverAValueEndsAndLeavesNoHandle() {
    Tensor rows = torch.arange(6).reshape(3, 2);
    long before = settledHandles();
    List<Long> sums = new ArrayList<>();
    torch.scope(() -> Value.of(rows).forEach(row -> sums.add(row.tensor().sum().itemLong())));
    assertThat(sums).containsExactly(1L, 5L, 9L);
    assertThat(liveHandles()).isEqualTo(before);
    assertFails(PYTHON, torch.call("os.getpid", Args.of())::iterator, "not iterable");
  }

  @Test
  void aSharedServiceOpensOurGlueOnlyWithItsLibraries() {
    Runnable tune = () -> torch.call("torchbridge.language.tuning.is_launched", Args.of()).isNull();
    assertFails(FORBIDDEN, tune::run, "--allow 'trl.*'");
    assertFails(FORBIDDEN, () -> torch.lookUp("torchbridge.language.texts.re").isNull());
    assertFails(FORBIDDEN, () -> torch.lookUp("torchbridge.language.saves.Saves").isNull());
  }
}
