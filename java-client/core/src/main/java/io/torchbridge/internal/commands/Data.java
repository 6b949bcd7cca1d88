package io.torchbridge.internal.commands;

import com.google.protobuf.ByteString;
import io.torchbridge.Args;
import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Layout;
import io.torchbridge.MemoryFormat;
import io.torchbridge.PythonConstant;
import io.torchbridge.PythonObject;
import io.torchbridge.Value;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Arguments in their normal form, an immutable copy that has one Java type for each Python type:
 * null, Boolean, Long, Double, String, List, Map, the records here, the root package's constants, a
 * {@link Remote} and a {@link JavaFunction}.
 */
public final class Data {
  /** Protobuf stops at 100 levels, and one of ours takes up to three. */
  private static final int MAX_DEPTH = 30;

  public record Tuple(List<Object> items) {}

  /** A Python set. */
  public record Members(List<Object> items) {}

  /** A path of the JVM's, which goes as a text to a worker that has the same disk. */
  public record LocalPath(String absolute) {}

  /** A bound is a Long or a size's handle, or null where it is left open. */
  public record Slice(Object start, Object stop, Long step) {}

  /** The base of a public type that goes to Python as a list. */
  public abstract static class Composite {
    private final List<Object> items;

    protected Composite(List<Object> items) {
      this.items = items;
    }
  }

  public record Bytes(ByteString bytes) {}

  public enum Constant {
    ELLIPSIS
  }

  private Data() {}

  /** Throws if the value cannot go to Python. The name's text is what the error calls it. */
  public static Object normalize(Object name, Object value) {
    return normalize(name, value, 0);
  }

  private static Object normalize(Object name, Object value, int depth) {
    if (value instanceof Remote remote) {
      if (Handle.of(remote).isReleased()) {
        Handle.of(remote).checkLive((depth == 0 ? "" : "an item of ") + name);
      }
      return remote;
    }
    if (isNormalScalar(value)) {
      return value;
    }
    if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
      return ((Number) value).longValue();
    }
    if (value instanceof Float number) {
      return number.doubleValue();
    }
    if (value instanceof CharSequence || value instanceof Character) {
      return value.toString();
    }
    if (value instanceof byte[] bytes) {
      return new Bytes(ByteString.copyFrom(bytes));
    }
    if (value instanceof Value wrapped) {
      return normalize(name, Access.get().content(wrapped), depth);
    }
    if (value instanceof PythonObject object) {
      return normalize(name, object.asValue(), depth);
    }
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    if (value instanceof Path path) {
      if (!path.getFileSystem().equals(FileSystems.getDefault())) {
        throw Checks.invalid(name + " is the path " + path.toUri() + ", which is on no disk");
      }
      return new LocalPath(path.toAbsolutePath().toString());
    }
    if (depth == MAX_DEPTH) {
      throw Checks.invalid(
          name + " holds itself, or is nested more than " + MAX_DEPTH + " levels deep");
    }
    Optional<?> optional = asOptional(value);
    if (optional != null) {
      return normalize(name, optional.orElse(null), depth + 1);
    }
    Object container = asContainer(name, value);
    if (container == null) {
      throw Checks.invalid(
          name
              + (depth == 0 ? " is a " : " holds a ")
              + value.getClass().getTypeName()
              + ", which cannot go to Python: pass a tensor, number, string, list, set, map,"
              + " record, enum, path, dtype, device or handle");
    }
    Object normal = mapItems(container, item -> normalize(name, item, depth + 1));
    if (normal instanceof Map<?, ?> map) {
      map.keySet().forEach(key -> checkHashable(name, key));
    } else if (normal instanceof Members set) {
      set.items().forEach(member -> checkHashable(name, member));
      if (set.items().stream().anyMatch(Remote.class::isInstance)) {
        throw Checks.invalid(name + " has a set of tensors or handles: pass a list");
      }
    }
    return normal;
  }

  private static void checkHashable(Object name, Object key) {
    if (key instanceof Map || key instanceof List || key instanceof Members) {
      throw Checks.invalid(
          name + " has a record or a collection as a key or in a set, where Python takes none");
    }
  }

  public static boolean isNormalScalar(Object value) {
    return value == null
        || value instanceof Long
        || value instanceof Double
        || value instanceof Boolean
        || value instanceof String
        || value instanceof DType
        || value instanceof Device
        || value instanceof Layout
        || value instanceof MemoryFormat
        || value instanceof Complex
        || value instanceof Slice
        || value instanceof Constant
        || value instanceof Bytes
        || value instanceof LocalPath
        || value instanceof PythonConstant
        || value instanceof JavaFunction;
  }

  @SuppressWarnings("NullableOptional")
  private static Optional<?> asOptional(Object value) {
    if (value instanceof OptionalInt number) {
      return number.stream().boxed().findAny();
    } else if (value instanceof OptionalLong number) {
      return number.stream().boxed().findAny();
    } else if (value instanceof OptionalDouble number) {
      return number.stream().boxed().findAny();
    }
    return value instanceof Optional<?> optional ? optional : null;
  }

  private static Object asContainer(Object name, Object value) {
    if (value instanceof Map || value instanceof Tuple || value instanceof Members) {
      return value;
    } else if (value instanceof Set<?> set) {
      return new Members(new ArrayList<>(set));
    } else if (value instanceof Results results) {
      return new Tuple(new ArrayList<>(results.toList()));
    }
    return value instanceof Record record ? Records.components(name, record) : asList(value);
  }

  private static List<?> asList(Object value) {
    if (value instanceof List<?> list) {
      return list;
    } else if (value instanceof Composite composite) {
      return composite.items;
    } else if (value instanceof long[] longs) {
      Long[] boxed = new Long[longs.length];
      Arrays.setAll(boxed, i -> longs[i]);
      return Arrays.asList(boxed);
    } else if (value instanceof Object[] objects) {
      return Arrays.asList(objects);
    } else if (value instanceof int[] ints) {
      return Arrays.stream(ints).boxed().toList();
    } else if (value instanceof double[] doubles) {
      return Arrays.stream(doubles).boxed().toList();
    } else if (value instanceof float[] floats) {
      return IntStream.range(0, floats.length).mapToObj(i -> floats[i]).toList();
    } else if (value instanceof short[] shorts) {
      return IntStream.range(0, shorts.length).mapToObj(i -> shorts[i]).toList();
    } else if (value instanceof boolean[] booleans) {
      return IntStream.range(0, booleans.length).mapToObj(i -> booleans[i]).toList();
    }
    return null;
  }

  /** A copy with each handle replaced. They are visited in the order of the wire. */
  public static Object mapHandles(Object data, UnaryOperator<Remote> replace) {
    if (data instanceof Remote remote) {
      return replace.apply(remote);
    }
    boolean container =
        data instanceof List
            || data instanceof Tuple
            || data instanceof Members
            || data instanceof Map;
    return container ? mapItems(data, item -> mapHandles(item, replace)) : data;
  }

  /** Also looks into the values and arrays that a program's own lists and maps may hold. */
  public static void forEachHandle(Object data, Consumer<Remote> action) {
    forEachLeaf(data, action, unknown -> {});
  }

  /** As {@link #forEachHandle}. The others are the objects that may hold a handle unseen. */
  static void forEachLeaf(Object data, Consumer<Remote> handles, Consumer<Object> others) {
    if (data instanceof Remote remote) {
      handles.accept(remote);
      return;
    }
    Collection<?> parts = partsOf(data);
    if (parts != null) {
      parts.forEach(part -> forEachLeaf(part, handles, others));
    } else if (!holdsNoHandle(data)) {
      others.accept(data);
    }
  }

  private static Collection<?> partsOf(Object data) {
    if (data instanceof Collection<?> items) {
      return items;
    } else if (data instanceof Value value) {
      return Collections.singleton(Access.get().content(value));
    } else if (data instanceof PythonObject object) {
      return List.of(object.asValue());
    } else if (data instanceof Tuple tuple) {
      return tuple.items();
    } else if (data instanceof Members set) {
      return set.items();
    } else if (data instanceof Results results) {
      return results.toList();
    } else if (data instanceof Composite composite) {
      return composite.items;
    } else if (data instanceof Args args) {
      return List.of(Access.get().positional(args), Access.get().keywords(args));
    } else if (data instanceof Object[] array) {
      return Arrays.asList(array);
    } else if (data instanceof Map<?, ?> map) {
      return map.entrySet();
    } else if (data instanceof Map.Entry<?, ?> entry) {
      return Arrays.asList(entry.getKey(), entry.getValue());
    }
    return data instanceof Optional<?> optional ? optional.stream().toList() : null;
  }

  /** Our own classes that own scoped handles all have parts. */
  private static boolean holdsNoHandle(Object data) {
    return data == null
        || data instanceof Number
        || data instanceof Boolean
        || data instanceof CharSequence
        || data instanceof Enum
        || data.getClass().isArray()
        || data.getClass().getName().startsWith("io.torchbridge.");
  }

  private static Object mapItems(Object container, UnaryOperator<Object> convert) {
    if (container instanceof Map<?, ?> map) {
      Map<Object, Object> copy = StateDict.like(map);
      map.forEach((key, item) -> copy.put(convert.apply(key), convert.apply(item)));
      return copy;
    }
    Collection<?> items = partsOf(container);
    List<Object> copy = new ArrayList<>(items.size());
    for (Object item : items) {
      copy.add(convert.apply(item));
    }
    List<Object> frozen = Collections.unmodifiableList(copy);
    if (container instanceof Members) {
      return new Members(frozen);
    }
    return container instanceof Tuple ? new Tuple(frozen) : frozen;
  }
}
