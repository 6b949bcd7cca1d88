package torchbridge.tests.programs;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** All that a program saw, in order. */
final class Trace {
  /** {@code mayDiffer} marks what compiled code does not promise. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Entry(String text, double[] values, boolean mayDiffer) {}

  private final List<Entry> entries = new ArrayList<>();
  private boolean mayDiffer;

  void add(String text, double... values) {
    entries.add(new Entry(text, values, mayDiffer));
  }

  /** The tensor may be null. */
  void add(String name, Tensor tensor) {
    if (tensor == null) {
      add(name + " is null");
      return;
    }
    String kind = tensor.dtype() + Arrays.toString(tensor.shape());
    add(
        name + " " + kind + (tensor.requiresGrad() ? " with grad" : ""),
        tensor.toDouble().toDoubleArray());
  }

  /** With each line of the program that led to it. */
  void add(String name, RuntimeException thrown) {
    String kind = thrown instanceof TorchException ours ? ours.code().name() : "Java";
    List<String> lines =
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith(Trace.class.getPackageName()))
            .filter(frame -> !frame.getClassName().endsWith("Test"))
            .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
            .toList();
    assertThat(lines).as("the lines of %s", thrown).isNotEmpty();
    add(name + " " + kind + " " + thrown.getMessage() + " at " + lines);
  }

  void unlessCompiled(Runnable look) {
    mayDiffer = true;
    look.run();
    mayDiffer = false;
  }

  boolean isFinite() {
    return entries.stream()
        .flatMapToDouble(e -> Arrays.stream(e.values))
        .allMatch(Double::isFinite);
  }

  void assertSameBits(Trace expected, String who) {
    assertAgree(entries, expected.entries, 0, who);
  }

  void assertClose(Trace expected, double tolerance, String who) {
    assertAgree(promised(), expected.promised(), tolerance, who);
  }

  private List<Entry> promised() {
    return entries.stream().filter(entry -> !entry.mayDiffer).toList();
  }

  private static void assertAgree(List<Entry> own, List<Entry> others, double room, String who) {
    for (int i = 0; i < Math.min(own.size(), others.size()); i++) {
      Entry actual = own.get(i);
      Entry expected = others.get(i);
      assertThat(actual.text).as(who).isEqualTo(expected.text);
      if (room == 0 || !areClose(actual.values, expected.values, room)) {
        assertThat(Arrays.toString(actual.values))
            .as("%s: %s", who, actual.text)
            .isEqualTo(Arrays.toString(expected.values));
      }
    }
    assertThat(own.size()).as("%s: the count of what it saw", who).isEqualTo(others.size());
  }

  /** Rounding errors go with a tensor's largest element. */
  private static boolean areClose(double[] actual, double[] expected, double tolerance) {
    double room = tolerance * (0.1 + Arrays.stream(expected).map(Math::abs).max().orElse(0));
    for (int i = 0; i < expected.length; i++) {
      if (!(Math.abs(actual[i] - expected[i]) <= room)) {
        return false;
      }
    }
    return true;
  }
}
