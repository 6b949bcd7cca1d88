package io.torchbridge;

import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.List;

/**
 * Sizes of which some are {@link SymInt}s, for an op that takes a shape. Immutable.
 *
 * <pre>{@code
 * x.reshape(SymShape.of(x.symSize(0), 4, -1))   // x.reshape(x.size(0), 4, -1)
 * }</pre>
 */
public final class SymShape extends Data.Composite {
  private SymShape(List<Object> sizes) {
    super(sizes);
  }

  /** Each size is a {@code SymInt}, an {@code int} or a {@code long}. */
  public static SymShape of(Object... sizes) {
    List<Object> items = new ArrayList<>();
    for (Object size : Checks.argument("sizes", sizes)) {
      if (!(size instanceof SymInt || size instanceof Integer || size instanceof Long)) {
        throw Checks.invalid(
            "size %d is %s, but must be a SymInt, an int or a long"
                .formatted(
                    items.size(), size == null ? "null" : "a " + size.getClass().getSimpleName()));
      }
      items.add(size);
    }
    return new SymShape(items);
  }
}
