package io.torchbridge.internal.hosted;

import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.commands.StateDict;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.transfer.Uploads;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Moves a call's arguments and result between Java and its host. Each goes in one command, as the
 * flat list of tags and contents that Python's {@code hosted/values.py} describes.
 */
final class HostValues {
  private static final String PYTHON = "torchbridge.hosts.hosted.values.";
  private static final int MAX_DEPTH = 100;

  /** The scalars that have another type in normal form. */
  private static final Set<Class<?>> SCALARS =
      Set.of(Byte.class, Short.class, Integer.class, Float.class, Character.class, byte[].class);

  final List<Object> inArguments = new ArrayList<>();
  final List<Object> inResult = new ArrayList<>();

  private final Host host;
  private final Session session;
  private final long key;

  HostValues(Host host, long key) {
    this.host = host;
    this.key = key;
    session = host.session;
  }

  List<Object> take() {
    Iterator<?> flat = python("take").sequence().iterator();
    List<Object> arguments = new ArrayList<>();
    while (flat.hasNext()) {
      arguments.add(read(flat));
    }
    return arguments;
  }

  private Object read(Iterator<?> flat) {
    String tag = (String) flat.next();
    Object content = flat.next();
    return switch (tag) {
      case "list" -> readList((Long) content, flat);
      case "map" -> readMap((Long) content, flat);
      case "state" -> readState((Opaque) content, flat);
      case "module" -> module((Long) content, (Opaque) flat.next());
      case "path" -> Path.of((String) content);
      case "java" -> inArguments.get(Math.toIntExact((Long) content));
      default -> item(content);
    };
  }

  private List<Object> readList(long size, Iterator<?> flat) {
    List<Object> list = new ArrayList<>();
    for (long i = 0; i < size; i++) {
      list.add(read(flat));
    }
    return list;
  }

  private Map<Object, Object> readMap(long size, Iterator<?> flat) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (long i = 0; i < size; i++) {
      map.put(read(flat), read(flat));
    }
    return map;
  }

  private Map<Object, Object> readState(Opaque empty, Iterator<?> flat) {
    Map<Object, Object> state = StateDict.like(Op.identity(empty).mapping());
    Handle.of(empty).close();
    state.putAll((Map<?, ?>) read(flat));
    return state;
  }

  private Module module(long id, Opaque object) {
    try (Value value = Access.get().newValue(session, object)) {
      Module module = host.findModule(id);
      if (module == null) {
        module = value.module();
        host.rememberModule(id, module);
      }
      return module;
    }
  }

  private Object item(Object content) {
    if (content instanceof Data.Bytes bytes) {
      return bytes.bytes().toByteArray();
    }
    return content instanceof Opaque ? Access.get().newValue(session, content) : content;
  }

  void give(Object result) {
    List<Object> flat = new ArrayList<>();
    ScopeFrame copies = ScopeFrame.open(session);
    try {
      write(result, flat, 0);
      Iterator<?> ids = python("give").arg("result", flat).sequence().iterator();
      for (Object content : flat) {
        if (content instanceof Module module) {
          host.rememberModule((Long) ids.next(), module);
        }
      }
    } finally {
      copies.close();
      Reference.reachabilityFence(result);
    }
  }

  private void write(Object value, List<Object> flat, int depth) {
    if (depth > MAX_DEPTH) {
      throw Checks.invalid(
          "the result holds itself, or is nested more than " + MAX_DEPTH + " levels deep");
    }
    if (value instanceof Module) {
      add(flat, "module", value);
    } else if (Data.isNormalScalar(value)
        || value instanceof Remote
        || value instanceof Value
        || SCALARS.contains(value.getClass())) {
      add(flat, "item", value);
    } else if (value instanceof List<?> list) {
      add(flat, "list", list.size());
      list.forEach(item -> write(item, flat, depth + 1));
    } else if (value instanceof Map<?, ?> map) {
      if (map instanceof StateDict) {
        add(flat, "state", StateDict.like(map));
      }
      add(flat, "map", map.size());
      map.forEach(
          (name, item) -> {
            write(name, flat, depth + 1);
            write(item, flat, depth + 1);
          });
    } else if (value instanceof Object[] array) {
      write(Arrays.asList(array), flat, depth);
    } else if (value instanceof Snapshot snapshot) {
      write(snapshot.toStateDict(session.torch()), flat, depth);
    } else if (value.getClass().isArray() && !(value instanceof char[])) {
      Tensor copy = Uploads.array(session, value, new long[0]);
      add(flat, "item", copy);
    } else if (value instanceof Path path) {
      add(flat, "path", path.toString());
    } else {
      add(flat, "java", inResult.size());
      inResult.add(value);
    }
  }

  private static void add(List<Object> flat, String tag, Object content) {
    flat.add(tag);
    flat.add(content);
  }

  private Op python(String function) {
    return Op.function(session.torch(), PYTHON + function).arg("key", key);
  }
}
