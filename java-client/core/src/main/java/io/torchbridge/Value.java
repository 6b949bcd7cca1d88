package io.torchbridge;

import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.commands.StateDict;
import io.torchbridge.internal.ops.Inspection;
import io.torchbridge.internal.ops.Iteration;
import io.torchbridge.internal.ops.ModuleSpec;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Any Python value: data, or a handle to an object that stays in the worker.
 *
 * <pre>{@code
 * Value output = model.forward(Args.of().kw("input_ids", ids).kw("labels", ids));
 * output.get("loss").tensor().backward();
 * Value cache = output.get("cache").keep();
 * }</pre>
 *
 * <p>{@code get}, {@code attr}, {@code call}, {@code tensor} and {@code module} queue a command.
 * The methods that begin with {@code as} or {@code is} wait for the worker, unless the data is here
 * already. Each part is a new handle in the current scope.
 */
public final class Value implements AutoCloseable, Iterable<Value> {
  /** Null for data that came from no worker. */
  private final @Nullable Session session;

  /** In the normal form of {@link Data}. */
  final @Nullable Object content;

  Value(@Nullable Session session, @Nullable Object content) {
    this.session = content instanceof Remote remote ? Session.of(remote) : session;
    this.content = content;
    if (content instanceof Module module) {
      module.node.expose();
    }
  }

  /** Wraps anything that {@link Args} takes, such as a map for {@code compute} to return. */
  public static Value of(@Nullable Object data) {
    return new Value(null, Data.normalize("the value", data));
  }

  /** Python's {@code value[index]}. A negative index counts from the end. */
  public Value get(int index) {
    return get(Long.valueOf(index));
  }

  /** Python's {@code value[key]}. */
  public Value get(@Nullable Object key) {
    if (content instanceof Remote remote) {
      return Op.item(remote, key).value();
    }
    Object wanted = Data.normalize("the key", key);
    if (content instanceof Map<?, ?> map) {
      if (!map.containsKey(wanted)) {
        throw Checks.invalid("there is no key " + key + " among " + map.keySet());
      }
      return part(map.get(wanted));
    }
    List<?> items = localItems();
    if (!(wanted instanceof Long index) || index < -items.size() || index >= items.size()) {
      throw Checks.invalid(key + " is no index into " + items.size() + " items");
    }
    return part(items.get(Math.floorMod(index, items.size())));
  }

  /** Python's {@code value.name}. */
  public Value attr(String name) {
    return Op.attribute(worker(), content, Checks.argument("name", name)).value();
  }

  /** Python's {@code value.name = data}, as for a setting of a tokenizer or of a model's config. */
  public void setAttr(String name, @Nullable Object data) {
    Op.function("builtins.setattr")
        .arg("this value", remote("an object in the worker"))
        .arg("name", name)
        .nullable("data", data)
        .unknownCode()
        .run();
  }

  /** Python's {@code value(...)}, as for a tokenizer. */
  public Value call(Args args) {
    return call("__call__", args);
  }

  /** Python's {@code value.method(...)}. */
  public Value call(String method, Args args) {
    Checks.argument("method", method);
    return Op.method(worker(), content, method).with(args).unknownCode().value();
  }

  /** A new handle to the tensor that this value is. */
  public Tensor tensor() {
    return Op.identity(remote("a tensor")).tensor();
  }

  /** A new handle to the size that this value is, which stays unread. */
  public SymInt symInt() {
    return new SymInt(Op.identity(remote("a size in the worker")).scopedObject());
  }

  /** The module that this value is. It belongs to no scope. */
  public Module module() {
    if (content instanceof Module module) {
      return module;
    }
    return new PythonModule(Session.of(remote("a module")).torch(), this);
  }

  ModuleSpec asModuleSpec() {
    return content instanceof ModuleSpec spec
        ? spec
        : Op.identity(remote("a module")).unknownCode().module().asModuleSpec();
  }

  /** Refuses a number that is not whole, or does not fit. */
  public long asLong() {
    if (content instanceof Long number) {
      return number;
    } else if (content instanceof Boolean flag) {
      return flag ? 1 : 0;
    } else if (content instanceof Double number && number % 1 == 0 && Math.abs(number) < 0x1p63) {
      return number.longValue();
    }
    return Op.identity(remote("a whole number")).asLong();
  }

  /** Refuses an integer that a double would round. */
  public double asDouble() {
    if (content instanceof Double number) {
      return number;
    } else if (content instanceof Boolean flag) {
      return flag ? 1 : 0;
    } else if (content instanceof Long number
        && number != Long.MAX_VALUE
        && (long) number.doubleValue() == number) {
      return number.doubleValue();
    }
    return Op.identity(remote("a number that a double holds exactly")).asDouble();
  }

  public boolean asBoolean() {
    return content instanceof Boolean flag ? flag : Op.identity(remote("a boolean")).asBoolean();
  }

  public String asString() {
    return content instanceof String text ? text : Op.identity(remote("a string")).asString();
  }

  public DType asDType() {
    return content instanceof DType dtype ? dtype : Op.identity(remote("a dtype")).asDType();
  }

  public Device asDevice() {
    return content instanceof Device device ? device : Op.identity(remote("a device")).asDevice();
  }

  /** The items of a list or a tuple. */
  public List<Value> asList() {
    if (content instanceof Remote remote) {
      return Op.identity(remote).sequence().stream().map(item -> new Value(session, item)).toList();
    }
    return localItems().stream().map(this::part).toList();
  }

  /** Python's {@code for}, as over a generator or a data set. It waits for each item. */
  @Override
  public Iterator<Value> iterator() {
    if (content instanceof Remote remote) {
      return new Iteration(remote);
    }
    Collection<?> items = content instanceof Map<?, ?> map ? map.keySet() : localItems();
    return items.stream().map(this::part).iterator();
  }

  /** The entries of a mapping whose keys are strings, in order. */
  public Map<String, Value> asMap() {
    Map<?, ?> mapping = mapping();
    Map<String, Value> map = StateDict.like(mapping);
    for (Map.Entry<Value, Value> entry : entries(mapping)) {
      if (!(entry.getKey().content instanceof String key)) {
        throw new TorchException(
            ErrorCode.WRONG_TYPE, "the key " + entry.getKey() + " is no string: use asEntries()");
      }
      map.put(key, entry.getValue());
    }
    return map;
  }

  /** The entries of any mapping, in order. */
  public List<Map.Entry<Value, Value>> asEntries() {
    return entries(mapping());
  }

  private Map<?, ?> mapping() {
    return content instanceof Map<?, ?> map ? map : Op.identity(remote("a mapping")).mapping();
  }

  private List<Map.Entry<Value, Value>> entries(Map<?, ?> mapping) {
    Function<@Nullable Object, Value> wrap =
        content instanceof Map ? this::part : fetched -> new Value(session, fetched);
    return mapping.entrySet().stream()
        .map(e -> Map.entry(wrap.apply(e.getKey()), wrap.apply(e.getValue())))
        .toList();
  }

  /** Whether it is Python's {@code None}. */
  public boolean isNull() {
    return content instanceof Opaque opaque ? Op.identity(opaque).isNone() : content == null;
  }

  public boolean isTensor() {
    return content instanceof Opaque
        ? Op.function("torch.is_tensor").arg("this value", content).asBoolean()
        : content instanceof Tensor;
  }

  /** Lifts it, with any tensors that it was made of, out of all scopes. Returns this value. */
  public Value keep() {
    Data.forEachHandle(content, remote -> Handle.of(remote).keep());
    return this;
  }

  /** Releases it, with any tensors that it was made of. Closing twice is harmless. */
  @Override
  public void close() {
    Data.forEachHandle(
        content,
        remote -> {
          if (isScoped(remote)) {
            Handle.of(remote).close();
          }
        });
  }

  /**
   * For people: Python's {@code repr}. It waits as {@link Tensor#toString} does, and never throws.
   */
  @Override
  public String toString() {
    if (content instanceof Opaque opaque) {
      return Inspection.repr(opaque, "Value");
    }
    return String.valueOf(content instanceof Data.Tuple tuple ? tuple.items() : content);
  }

  private static boolean isScoped(@Nullable Object content) {
    return content instanceof Tensor || content instanceof Opaque || content instanceof SymInt;
  }

  private Value part(@Nullable Object item) {
    Object own =
        Data.mapHandles(item, remote -> isScoped(remote) ? Op.identity(remote).alias() : remote);
    return new Value(session, own);
  }

  private List<?> localItems() {
    if (content instanceof Data.Tuple tuple) {
      return tuple.items();
    } else if (content instanceof Data.Members set) {
      return set.items();
    } else if (content instanceof List<?> list) {
      return list;
    }
    throw mismatch("a list or a tuple");
  }

  private Remote remote(String wanted) {
    if (content instanceof Remote remote) {
      return remote;
    }
    throw mismatch(wanted);
  }

  private Session worker() {
    if (session == null) {
      throw new TorchException(
          ErrorCode.UNSUPPORTED, "this value is plain Java data, and has no Python attributes");
    }
    return session;
  }

  private TorchException mismatch(String wanted) {
    String got = content instanceof String ? "the string '" + content + "'" : toString();
    return new TorchException(ErrorCode.WRONG_TYPE, "expected " + wanted + ", but got " + got);
  }
}
