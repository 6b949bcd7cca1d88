package io.torchbridge.distributed;

import io.torchbridge.internal.distributed.Placing;
import io.torchbridge.internal.support.Checks;
import org.jspecify.annotations.Nullable;

/** How {@link TensorParallel} splits one submodule. Immutable. The defaults are PyTorch's. */
public final class ParallelStyle {
  final Placing.Style style;

  private ParallelStyle(String kind, String input, String output, @Nullable Boolean localOutput) {
    style = new Placing.Style(kind, input, output, localOutput);
  }

  /** Splits the outputs of a Linear or an Embedding. It takes a whole input, and gives a part. */
  public static ParallelStyle colwise() {
    return new ParallelStyle("colwise", "", "", null);
  }

  /** Splits a Linear's inputs, or an Embedding's rows. It gives the whole result. */
  public static ParallelStyle rowwise() {
    return new ParallelStyle("rowwise", "", "", null);
  }

  /** Runs a norm or a dropout on each rank's part of dimension 1, and gives a DTensor. */
  public static ParallelStyle sequence() {
    return new ParallelStyle("sequence", "", "", null);
  }

  /** Leaves a module with one input whole, and gives it that input laid out anew as a DTensor. */
  public static ParallelStyle prepareInput(Placement given, Placement wanted) {
    String from = Checks.argument("given", given).code;
    return new ParallelStyle("input", from, Checks.argument("wanted", wanted).code, null);
  }

  /** How a plain input lies. */
  public ParallelStyle input(Placement placement) {
    String code = Checks.argument("placement", placement).code;
    return new ParallelStyle(style.kind(), code, style.output(), style.localOutput());
  }

  /** How the result is to lie. */
  public ParallelStyle output(Placement placement) {
    String code = Checks.argument("placement", placement).code;
    return new ParallelStyle(style.kind(), style.input(), code, style.localOutput());
  }

  /** With true the result is this rank's part as a plain tensor, and with false a DTensor. */
  public ParallelStyle localOutput(boolean local) {
    return new ParallelStyle(style.kind(), style.input(), style.output(), local);
  }
}
