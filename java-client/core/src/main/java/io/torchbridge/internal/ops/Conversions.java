package io.torchbridge.internal.ops;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * What the generated API does to an argument before {@link Op} gets it, and to a result after. A
 * null passes through the conversions, so that {@code Op} can refuse it by the argument's name.
 */
public final class Conversions {
  private Conversions() {}

  public static <T extends Keywords> Map<String, Object> keywords(T blank, Consumer<T> options) {
    return ((Keywords) Checks.configured(blank, options)).values;
  }

  public static Value tuple(long[] items) {
    return items == null ? null : Args.tuple(Arrays.stream(items).boxed().toArray());
  }

  public static Value tuple(double[] items) {
    return items == null ? null : Args.tuple(Arrays.stream(items).boxed().toArray());
  }

  public static Value tuple(List<Tensor> items) {
    return items == null ? null : Args.tuple(items.toArray());
  }

  public static Value tuple(Object[] items) {
    return items == null ? null : Args.tuple(Arrays.copyOf(items, items.length, Object[].class));
  }

  public static List<Tensor> list(Collection<Tensor> items) {
    return items == null ? null : new ArrayList<>(items);
  }

  /** Python's {@code *items}. */
  public static Args spread(String name, List<Tensor> items) {
    return Args.from(Checks.argument(name, items));
  }

  public static Args spread(String name, Tensor[] items) {
    return spread(name, Arrays.asList(Checks.argument(name, items)));
  }

  public static Args positional(Object... values) {
    return Args.from(Arrays.asList(values));
  }

  /** For what came from the worker as an item or as a callback's argument. Makes no new handle. */
  public static Tensor heldTensorOrNull(Value value) {
    return Access.get().content(value) instanceof Tensor tensor ? tensor : tensorOrNull(value);
  }

  /** A callback's arguments from {@code first} on. Python's None is null. */
  public static Tensor[] heldTensors(Args args, int first) {
    return IntStream.range(first, args.size())
        .mapToObj(i -> heldTensorOrNull(args.get(i)))
        .toArray(Tensor[]::new);
  }

  public static Tensor tensorOrNull(Value value) {
    return value.isNull() ? null : value.tensor();
  }

  public static List<Tensor> tensors(Value sequence) {
    return sequence.asList().stream().map(Value::tensor).toList();
  }
}
