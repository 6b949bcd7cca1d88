package io.torchbridge.exporting;

import io.torchbridge.internal.support.Checks;
import org.jspecify.annotations.Nullable;

/**
 * A dynamic dimension with a name, which ONNX shows. Dimensions of one name have one size, and the
 * export fails unless the model works over the whole range. Immutable.
 *
 * <pre>{@code
 * Dim length = Dim.named("length").max(512);
 * }</pre>
 */
public final class Dim {
  final String name;

  // Null where there is no bound.
  final @Nullable Long min;
  final @Nullable Long max;

  private Dim(String name, @Nullable Long min, @Nullable Long max) {
    if (name.isEmpty()) {
      throw Checks.invalid("a Dim's name must not be empty");
    }
    if ((min != null && min < 0) || (max != null && max <= (min == null ? 0 : min))) {
      throw Checks.invalid(
          "'%s' has the min %s and the max %s, but needs 0 <= min < max"
              .formatted(name, min == null ? 0 : min, max == null ? "unbounded" : max));
    }
    this.name = name;
    this.min = min;
    this.max = max;
  }

  /** The name is an identifier, such as {@code batch}. */
  public static Dim named(String name) {
    return new Dim(Checks.argument("name", name), null, null);
  }

  /** A copy with this least size. */
  public Dim min(long min) {
    return new Dim(name, min, max);
  }

  /** A copy with this greatest size. */
  public Dim max(long max) {
    return new Dim(name, min, max);
  }
}
