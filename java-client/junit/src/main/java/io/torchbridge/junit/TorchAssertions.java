package io.torchbridge.junit;

import static java.util.stream.Collectors.joining;

import io.torchbridge.Args;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.errors.PythonException;
import io.torchbridge.internal.ops.Inspection;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;

/** Assertions on tensors. As in PyTorch, and unlike in JUnit, the actual value comes first. */
public final class TorchAssertions {
  private TorchAssertions() {}

  /**
   * Python's {@code torch.testing.assert_close}, with its tolerances and its message. Waits. Two
   * nulls are equal, as two absent gradients are.
   */
  public static void assertClose(@Nullable Tensor actual, @Nullable Tensor expected) {
    assertClose(actual, expected, o -> {});
  }

  public static void assertClose(
      @Nullable Tensor actual, @Nullable Tensor expected, Consumer<CloseOptions> options) {
    if (actual == null || expected == null) {
      Assertions.assertSame(expected, actual);
    } else {
      compare(actual.torch(), actual, expected, options);
    }
  }

  /** For each pair. The lists must be equally long. */
  public static void assertClose(List<Tensor> actual, List<Tensor> expected) {
    assertClose(actual, expected, o -> {});
  }

  public static void assertClose(
      List<Tensor> actual, List<Tensor> expected, Consumer<CloseOptions> options) {
    Torch torch = torchOf(Checks.argument("actual", actual), Checks.argument("expected", expected));
    compare(torch, actual, expected, options);
  }

  /** For each key, as of two state dicts. The keys must be the same. */
  public static void assertClose(Map<String, Tensor> actual, Map<String, Tensor> expected) {
    assertClose(actual, expected, o -> {});
  }

  public static void assertClose(
      Map<String, Tensor> actual, Map<String, Tensor> expected, Consumer<CloseOptions> options) {
    Checks.argument("expected", expected);
    Torch torch = torchOf(Checks.argument("actual", actual).values(), expected.values());
    compare(torch, actual, expected, options);
  }

  /** For any nest of tensors and numbers in that session, such as an optimizer's state. */
  public static void assertClose(Torch torch, Value actual, Value expected) {
    assertClose(torch, actual, expected, o -> {});
  }

  public static void assertClose(
      Torch torch, Value actual, Value expected, Consumer<CloseOptions> options) {
    Checks.argument("actual", actual);
    compare(
        Checks.argument("torch", torch), actual, Checks.argument("expected", expected), options);
  }

  private static Torch torchOf(Collection<Tensor> actual, Collection<Tensor> expected) {
    return Stream.concat(actual.stream(), expected.stream())
        .map(tensor -> Checks.required("a tensor to compare", tensor).torch())
        .findFirst()
        .orElseThrow(() -> Checks.invalid("both sides are empty, so there is nothing to compare"));
  }

  private static void compare(
      Torch torch, Object actual, Object expected, Consumer<CloseOptions> options) {
    Args args = Args.of(actual, expected);
    for (var keyword : Checks.configured(new CloseOptions(), options).keywords.entrySet()) {
      args = args.kw(keyword.getKey(), keyword.getValue());
    }
    // An earlier failure is thrown as itself.
    torch.sync();
    try {
      torch.call("torch.testing.assert_close", args).close();
      torch.sync();
    } catch (TorchException e) {
      if (e.getCause() instanceof PythonException python
          && python.pythonType.equals("AssertionError")) {
        Assertions.fail(python.pythonMessage);
      }
      throw e;
    }
  }

  /**
   * Asserts that the block leaves no handle to the scope round it, as a step with its own does. The
   * message names the lines that made the others. No other thread may use the session meanwhile.
   */
  public static void assertNoLeaks(Torch torch, Runnable block) {
    Checks.argument("block", block);
    // The scope keeps the collector from hiding a leak.
    try (Scope holder = Checks.argument("torch", torch).scope()) {
      Session session = Session.of(torch);
      Set<Long> before = Inspection.origins(session).keySet();
      block.run();
      torch.sync();
      failIfAny("The block left handles:", Inspection.countByLine(session, before));
    }
  }

  static void failIfAny(String heading, Map<String, Long> countByLine) {
    if (!countByLine.isEmpty()) {
      Assertions.fail(
          new TreeMap<>(countByLine)
              .entrySet().stream()
                  .map(entry -> "%n%8d  %s".formatted(entry.getValue(), entry.getKey()))
                  .collect(joining("", heading, "")));
    }
  }
}
