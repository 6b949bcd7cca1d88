package io.torchbridge.internal.commands;

import io.torchbridge.Args;
import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Layout;
import io.torchbridge.MemoryFormat;
import io.torchbridge.Module;
import io.torchbridge.PythonConstant;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Digest;
import io.torchbridge.internal.support.Label;
import io.torchbridge.v1.Arguments;
import io.torchbridge.v1.ComplexNumber;
import io.torchbridge.v1.Entries;
import io.torchbridge.v1.Value;
import io.torchbridge.v1.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Writes one command's arguments, and keeps their handles reachable for as long as it is. The text
 * of a {@code name} is what an error calls the argument.
 */
public final class Encoder {
  /** Most integers are a dimension, an index or a small size. */
  private static final int FIRST_COMMON_INTEGER = -8;

  private static final Value[] COMMON_INTEGERS =
      LongStream.rangeClosed(FIRST_COMMON_INTEGER, 256)
          .mapToObj(number -> Value.newBuilder().setInteger(number).build())
          .toArray(Value[]::new);

  /** Of {@link Shapes}, from before any argument was looked at. */
  public final long epoch;

  public boolean passesModule;

  /** Whether an argument is an object that may act otherwise each time, as a data set does. */
  boolean passesStranger;

  private final Session session;
  private final List<Remote> used = new ArrayList<>(4);
  private List<Runnable> loans;
  private long digest;
  private long form;
  private long sourceForm;

  Encoder(Session session) {
    this.session = session;
    epoch = session.shapes.epoch();
    digest = Digest.mix(0, epoch);
  }

  /** Of all that was written, with each handle's lineage in place of its id. */
  public long digest() {
    return digest;
  }

  /**
   * Of the names, the modules and the shapes that were written. It leaves out what changes from
   * step to step of a loop: single numbers, texts, and which tensors these are.
   */
  long form() {
    return form;
  }

  /**
   * For a result. It is copied and not mixed, so that a state that a loop carries keeps its own.
   */
  long sourceForm() {
    return sourceForm != 0 ? sourceForm : form;
  }

  public void mixForm(long number) {
    form = Digest.mix(form, number);
  }

  /** Of a function, a member or a keyword. */
  public void mixName(String name) {
    long text = Digest.mix(0, name);
    mix(text);
    mixForm(text);
  }

  public void mix(long number) {
    digest = Digest.mix(digest, number);
  }

  public void mix(String text) {
    digest = Digest.mix(digest, text);
  }

  public static String wireName(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Whether the arguments hand Java code to Python. */
  public boolean lendsJavaCode() {
    return loans != null;
  }

  /** Makes that code callable. Only a command that is really queued does so. */
  void lend() {
    if (loans != null) {
      loans.forEach(Runnable::run);
    }
  }

  private void addLoan(Runnable loan) {
    loans = loans == null ? new ArrayList<>() : loans;
    loans.add(loan);
  }

  public long id(Object name, Remote remote) {
    if (remote == null) {
      throw session.refuse(name + " must not be null");
    }
    Handle handle = Handle.of(remote);
    if (handle.session != session) {
      throw session.refuse(
          name + " belongs to another Torch: copy its data through an array or a Snapshot");
    }
    if (handle.isReleased()) {
      throw session.refuse(ErrorCode.RELEASED_HANDLE, name + " " + handle.fate());
    }
    used.add(remote);
    mixForm(remote instanceof Module ? handle.id : handle.sourceForm);
    if (sourceForm == 0 && remote instanceof Tensor) {
      sourceForm = handle.sourceForm;
    }
    mix(handle.digestIn(epoch));
    passesStranger |=
        !(remote instanceof Tensor || remote instanceof Module) && handle.lineageIn(epoch) == null;
    return handle.id;
  }

  /** As {@link #value}, for the object whose method or attribute is used. It is not lent. */
  public Value receiver(Object name, Object data) {
    return data instanceof Remote remote ? handle(name, remote) : value(name, data);
  }

  private Value handle(Object name, Remote remote) {
    id(name, remote);
    return Handle.of(remote).wire;
  }

  /** As {@link #value}, for what a program passed. */
  public Value unchecked(Object name, Object value) {
    Object data;
    try {
      data = value instanceof Remote ? value : Data.normalize(name, value);
    } catch (TorchException e) {
      throw session.refuse(e.code(), e.getMessage());
    }
    return value(name, data);
  }

  public Arguments args(Args args) {
    if (args == null) {
      throw session.refuse("args must not be null: use Args.of()");
    }
    Arguments.Builder wire = Arguments.newBuilder();
    for (Object item : Access.get().positional(args)) {
      wire.addPositional(value(Label.at(wire.getPositionalCount()), item));
    }
    Access.get()
        .keywords(args)
        .forEach((name, item) -> wire.addKeywords(keyword(name, value(Label.named(name), item))));
    return wire.build();
  }

  public Arguments.Keyword keyword(String name, Value value) {
    mixName(name);
    return Arguments.Keyword.newBuilder().setName(name).setValue(value).build();
  }

  /** The data is in the normal form of {@link Data}. */
  public Value value(Object name, Object data) {
    Value wire;
    if (data instanceof Remote remote) {
      wire = handle(name, remote);
      if (remote instanceof Module module) {
        pass(Access.get().node(module));
      }
    } else if (data instanceof PythonConstant constant) {
      wire = value(name, Access.get().content(constant.asValue(session.torch())));
    } else if (data instanceof Data.LocalPath path) {
      wire = value(name, onWorkersDisk(name, path));
    } else if (data instanceof Long number) {
      wire = integer(number);
      mix(number);
    } else {
      wire = otherValue(name, data);
    }
    mix(wire.getKindCase().getNumber());
    return wire;
  }

  private String onWorkersDisk(Object name, Data.LocalPath path) {
    if (!session.worker.sharesDisk()) {
      throw session.refuse(
          "%s is the Path %s, but the worker may be on another machine: pass a String for a path there"
              .formatted(name, path.absolute()));
    }
    return path.absolute();
  }

  private static Value integer(long number) {
    long at = number - FIRST_COMMON_INTEGER;
    return at >= 0 && at < COMMON_INTEGERS.length
        ? COMMON_INTEGERS[(int) at]
        : Value.newBuilder().setInteger(number).build();
  }

  private Value otherValue(Object name, Object data) {
    Value.Builder wire = Value.newBuilder();
    if (data instanceof Double number) {
      wire.setReal(number);
      mix(Double.doubleToRawLongBits(number));
    } else if (data instanceof Boolean flag) {
      wire.setBoolean(flag);
      mix(flag ? 1 : 0);
    } else if (data instanceof String text) {
      // Protobuf would send it as a question mark.
      if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
        throw session.refuse(name + " holds half of a surrogate pair, so it is no text");
      }
      wire.setText(text);
      mix(text);
    } else if (data instanceof List<?> list) {
      wire.setList(items(name, list));
      // Sizes, as a rule.
      for (Object item : list) {
        mixForm(item instanceof Long size ? size : -1);
      }
    } else if (data instanceof Data.Tuple tuple) {
      wire.setTuple(items(name, tuple.items()));
    } else if (data instanceof Data.Members set) {
      wire.setSet(items(name, set.items()));
    } else if (data instanceof Map<?, ?> map) {
      wire.setMap(entries(name, map));
    } else if (data instanceof JavaFunction function) {
      long target = session.newId();
      wire.setFunction(target);
      mix(target);
      addLoan(() -> session.callbacks.lend(target, function));
    } else if (data != null) {
      writeConstant(name, data, wire);
    }
    return wire.build();
  }

  private void pass(ModuleNode module) {
    passesModule = true;
    module.expose();
    if (module.holdsJavaCode()) {
      addLoan(() -> session.callbacks.lend(module));
    }
  }

  private void writeConstant(Object name, Object data, Value.Builder wire) {
    if (data instanceof Enum || data instanceof Device) {
      mixName(data.toString());
    } else if (!(data instanceof Data.Slice)) {
      mix(data.toString());
    }
    if (data instanceof DType dtype) {
      wire.setDtype(wireName(dtype));
    } else if (data instanceof Device device) {
      wire.setDevice(device.toString());
    } else if (data instanceof Layout layout) {
      wire.setLayout(wireName(layout));
    } else if (data instanceof MemoryFormat format) {
      wire.setMemoryFormat(wireName(format));
    } else if (data instanceof Complex number) {
      wire.setComplex(ComplexNumber.newBuilder().setReal(number.real()).setImag(number.imag()));
    } else if (data instanceof Data.Slice slice) {
      wire.setSlice(items(name, Arrays.asList(slice.start(), slice.stop(), slice.step())));
    } else if (data == Data.Constant.ELLIPSIS) {
      wire.setEllipsis(true);
    } else {
      wire.setBinary(((Data.Bytes) data).bytes());
    }
  }

  private Values items(Object name, List<?> items) {
    Values.Builder wire = Values.newBuilder();
    mix(items.size());
    for (Object item : items) {
      wire.addItems(value(name, item));
    }
    return wire.build();
  }

  private Entries entries(Object name, Map<?, ?> map) {
    Entries.Builder wire = Entries.newBuilder();
    mix(map.size());
    if (map instanceof StateDict<?, ?> state) {
      wire.setMetadata(state.wireMetadata());
    }
    map.forEach(
        (key, item) ->
            wire.addEntries(
                Entries.Entry.newBuilder().setKey(value(name, key)).setValue(value(name, item))));
    return wire.build();
  }
}
