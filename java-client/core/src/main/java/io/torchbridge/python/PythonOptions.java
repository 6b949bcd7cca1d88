package io.torchbridge.python;

import io.torchbridge.internal.support.Checks;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The optional arguments of a call. One that is not set keeps Python's default.
 *
 * @param <O> the subclass itself
 */
public abstract class PythonOptions<O extends PythonOptions<O>> {
  final Map<String, @Nullable Object> keywords = new LinkedHashMap<>();

  protected PythonOptions() {}

  /** Any keyword, spelt as in Python, such as one for {@code **kwargs}. Null is None. */
  @SuppressWarnings("unchecked")
  public final O kw(String name, @Nullable Object value) {
    keywords.put(Checks.argument("name", name), value);
    return (O) this;
  }
}
