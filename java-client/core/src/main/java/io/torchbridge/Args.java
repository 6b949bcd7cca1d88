package io.torchbridge;

import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a Python call. Immutable, and safe to share.
 *
 * <pre>{@code
 * Args.of(ids, Args.tuple(2, 3)).kw("attention_mask", mask).kw("use_cache", false)
 * }</pre>
 *
 * <p>It takes tensors and other handles, numbers, booleans, strings, null, dtypes, devices, tuples,
 * maps, sets and lists. An array becomes a list, except that a {@code byte[]} becomes {@code
 * bytes}. A record becomes a dict, an enum its name, and an optional its value or None. A {@code
 * Path} becomes its absolute text, where the worker is on the JVM's machine. Containers are copied.
 * Anything else is refused at once, with the argument's name.
 */
public final class Args {
  static {
    Access.install(new RootAccess());
  }

  private static final Args NONE = new Args(List.of(), Map.of());

  final List<@Nullable Object> positional;
  final Map<String, @Nullable Object> keywords;

  Args(List<@Nullable Object> positional, Map<String, @Nullable Object> keywords) {
    this.positional = positional;
    this.keywords = keywords;
  }

  public static Args of() {
    return NONE;
  }

  public static Args of(@Nullable Object first, @Nullable Object @Nullable ... rest) {
    List<@Nullable Object> all = new ArrayList<>();
    all.add(first);
    all.addAll(varargs(rest));
    return from(all);
  }

  /** One positional argument for each item. */
  public static Args from(List<?> positional) {
    List<@Nullable Object> items = new ArrayList<>();
    for (Object item : Checks.required("the list of arguments", positional)) {
      items.add(Data.normalize("argument " + items.size(), item));
    }
    return new Args(items, Map.of());
  }

  /** A Python tuple, to pass as one argument. */
  public static Value tuple(@Nullable Object @Nullable ... items) {
    return new Value(null, Data.normalize("the tuple", new Data.Tuple(varargs(items))));
  }

  /**
   * A Python callable, to pass as one argument. The body runs in a scope of its own, and returns
   * anything that {@code Args} takes. While Python holds it, calls by name wait, so that it runs on
   * their thread. What it throws is the cause of their failure.
   */
  public static Value function(Function<Args, ? extends @Nullable Object> body) {
    Checks.argument("body", body);
    return new Value(null, new JavaFunction(body::apply, JavaFunction.Trigger.values()));
  }

  /** Java passes a lone null as the array itself. */
  private static List<@Nullable Object> varargs(@Nullable Object @Nullable [] items) {
    return items == null ? Collections.singletonList(null) : Arrays.asList(items);
  }

  /** A copy with a keyword argument added or replaced. The name is spelt as in Python. */
  public Args kw(String name, @Nullable Object value) {
    Checks.required("a keyword's name", name);
    Map<String, @Nullable Object> more = new LinkedHashMap<>(keywords);
    more.put(name, Data.normalize("argument '" + name + "'", value));
    return new Args(positional, more);
  }

  /** Python's {@code **keywords}: as {@link #kw}, for each entry. */
  public Args kws(Map<String, ?> keywords) {
    Args args = this;
    for (Map.Entry<String, ?> entry : Checks.required("the keywords", keywords).entrySet()) {
      args = args.kw(entry.getKey(), entry.getValue());
    }
    return args;
  }

  /** As {@link #kws(Map)}, for a mapping in the worker, such as a tokenizer's result. Waits. */
  public Args kws(Value keywords) {
    return kws(Checks.required("the keywords", keywords).asMap());
  }

  /** The number of positional arguments. */
  public int size() {
    return positional.size();
  }

  /** The names of the keyword arguments, in order. */
  public Set<String> keywords() {
    return Collections.unmodifiableSet(keywords.keySet());
  }

  public boolean has(int index) {
    return index >= 0 && index < positional.size();
  }

  public boolean has(String name) {
    return name != null && keywords.containsKey(name);
  }

  /** The argument itself, not a new handle. Throws if there is none at that position. */
  public Value get(int index) {
    if (!has(index)) {
      throw missing(Integer.toString(index));
    }
    return new Value(null, positional.get(index));
  }

  /** As {@link #get(int)}, by name. */
  public Value get(String name) {
    if (!has(name)) {
      throw missing("'" + name + "'");
    }
    return new Value(null, keywords.get(name));
  }

  private TorchException missing(String which) {
    return Checks.invalid("there is no argument " + which + " in " + this);
  }

  @Override
  public String toString() {
    return "Args(" + positional.size() + " positional, keywords " + keywords.keySet() + ")";
  }
}
