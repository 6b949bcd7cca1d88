package io.torchbridge.python;

import io.torchbridge.Args;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Conversions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes tuples of Java's sequences, and Java's types of results. A null passes through. */
public final class PythonValues {
  private PythonValues() {}

  public static @Nullable Value tuple(long @Nullable [] items) {
    return Conversions.tuple(items);
  }

  public static @Nullable Value tuple(double @Nullable [] items) {
    return Conversions.tuple(items);
  }

  public static @Nullable Value tuple(@Nullable List<?> items) {
    return items == null ? null : Args.tuple(items.toArray());
  }

  /** Releases the value, so what the reader gives must not need it. */
  public static <T extends @Nullable Object> T read(Value value, Function<Value, T> reader) {
    try (value) {
      return reader.apply(value);
    }
  }

  /** Waits, as do the others. */
  public static <T> @Nullable T orNull(Value value, Function<Value, T> reader) {
    return value.isNull() ? null : reader.apply(value);
  }

  public static <T extends @Nullable Object> List<T> list(Value value, Function<Value, T> reader) {
    List<T> items = new ArrayList<>();
    read(value, Value::asList).forEach(item -> items.add(reader.apply(item)));
    return Collections.unmodifiableList(items);
  }

  public static <T extends @Nullable Object> Map<String, T> map(
      Value value, Function<Value, T> reader) {
    Map<String, T> entries = new LinkedHashMap<>();
    read(value, Value::asMap).forEach((key, item) -> entries.put(key, reader.apply(item)));
    return Collections.unmodifiableMap(entries);
  }
}
