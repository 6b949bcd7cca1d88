package io.torchbridge.internal.support;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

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

  /** A copy of a varargs argument, which may hold no null. */
  public static List<String> listOf(String name, String[] items) {
    return Arrays.stream(argument(name, items))
        .map(item -> required("an item of " + quote(name), item))
        .toList();
  }

  /** Returns the defaults, once the program's argument {@code options} has changed them. */
  public static <T> T configured(T defaults, Consumer<T> options) {
    argument("options", options).accept(defaults);
    return defaults;
  }

  /** Returns an option's count, or throws. */
  public static long atLeastOne(String option, long count) {
    if (count < 1) {
      throw invalid(option + " got " + count + ", but needs at least 1");
    }
    return count;
  }

  public static int atLeastOne(String option, int count) {
    return (int) atLeastOne(option, (long) count);
  }

  public static String quote(String argument) {
    return "argument '" + argument + "'";
  }

  public static TorchException invalid(String message) {
    return new TorchException(ErrorCode.INVALID_ARGUMENT, message);
  }
}
