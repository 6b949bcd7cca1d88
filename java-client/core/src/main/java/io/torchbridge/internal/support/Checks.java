package io.torchbridge.internal.support;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;

/** Refuses what a program passed, in words that name it. */
public final class Checks {
  private Checks() {}

  /** Returns the value, or throws if it is null. The name is what the error calls it. */
  public static <T> T required(String name, T value) {
    if (value == null) {
      throw invalid(name + " must not be null");
    }
    return value;
  }

  /** As {@link #required}, by the name of a method's parameter. */
  public static <T> T argument(String name, T value) {
    return value != null ? value : required(quote(name), null);
  }

  public static String quote(String argument) {
    return "argument '" + argument + "'";
  }

  public static TorchException invalid(String message) {
    return new TorchException(ErrorCode.INVALID_ARGUMENT, message);
  }
}
