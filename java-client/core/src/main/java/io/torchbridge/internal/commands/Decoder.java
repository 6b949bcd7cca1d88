package io.torchbridge.internal.commands;

import io.torchbridge.Args;
import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Layout;
import io.torchbridge.MemoryFormat;
import io.torchbridge.TorchException;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Arguments;
import io.torchbridge.v1.Entries;
import io.torchbridge.v1.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * Reads the worker's values into the normal form of {@link Data}. New handles go to the scope,
 * which may be null.
 */
public record Decoder(Session session, ScopeFrame scope) {
  public static DType dtype(String name) {
    return constant(DType::valueOf, name);
  }

  private static <T> T constant(Function<String, T> valueOf, String name) {
    try {
      return valueOf.apply(name.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new TorchException(ErrorCode.UNSUPPORTED, "torch." + name + " has no Java name", e);
    }
  }

  Args args(Arguments arguments) {
    Map<String, Object> keywords = new LinkedHashMap<>();
    for (Arguments.Keyword keyword : arguments.getKeywordsList()) {
      keywords.put(keyword.getName(), decode(keyword.getValue()));
    }
    return Access.get().newArgs(items(arguments.getPositionalList()), keywords);
  }

  public Object decode(Value value) {
    return switch (value.getKindCase()) {
      case TENSOR -> Access.get().newTensor(new Handle(session, value.getTensor(), scope));
      case HANDLE -> new Opaque(new Handle(session, value.getHandle(), scope));
      case INTEGER -> value.getInteger();
      case REAL -> value.getReal();
      case BOOLEAN -> value.getBoolean();
      case TEXT -> value.getText();
      case BINARY -> new Data.Bytes(value.getBinary());
      case LIST -> items(value.getList().getItemsList());
      case TUPLE -> new Data.Tuple(items(value.getTuple().getItemsList()));
      case MAP -> entries(value.getMap());
      case DTYPE -> dtype(value.getDtype());
      case DEVICE -> Device.of(value.getDevice());
      case LAYOUT -> constant(Layout::valueOf, value.getLayout());
      case MEMORY_FORMAT -> constant(MemoryFormat::valueOf, value.getMemoryFormat());
      case COMPLEX -> new Complex(value.getComplex().getReal(), value.getComplex().getImag());
      case KIND_NOT_SET -> null;
      case SET, SLICE, ELLIPSIS, FUNCTION ->
          throw new TorchException(
              ErrorCode.UNSUPPORTED, "the worker sent a value of kind " + value.getKindCase());
    };
  }

  private List<Object> items(List<Value> items) {
    return items.stream().map(this::decode).toList();
  }

  private Map<Object, Object> entries(Entries entries) {
    Map<Object, Object> map = StateDict.like(entries);
    entries.getEntriesList().forEach(e -> map.put(decode(e.getKey()), decode(e.getValue())));
    return map;
  }
}
