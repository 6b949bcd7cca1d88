package io.torchbridge.internal.support;

import java.math.BigDecimal;
import java.time.Duration;

/** The timeouts that programs give. */
public final class Durations {
  /** Short of what overflows PyTorch's clock. */
  private static final Duration LONGEST = Duration.ofDays(36_500);

  private Durations() {}

  public static Duration positive(Duration timeout) {
    if (Checks.argument("timeout", timeout).isNegative() || timeout.isZero()) {
      throw Checks.invalid("the timeout is " + timeout + ", but must be positive");
    }
    return bounded(timeout);
  }

  /** For a wait, where none or less means not to wait. */
  public static Duration bounded(Duration timeout) {
    if (Checks.argument("timeout", timeout).isNegative()) {
      return Duration.ZERO;
    }
    return timeout.compareTo(LONGEST) > 0 ? LONGEST : timeout;
  }

  /** For the wire, where 0 means the default: only null gives that. */
  public static long millis(Duration timeout) {
    return timeout == null ? 0 : Math.max(1, bounded(timeout).toMillis());
  }

  public static String spelled(Duration timeout) {
    long millis = timeout.toMillis();
    return millis < 1000
        ? millis + " ms"
        : BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
  }
}
