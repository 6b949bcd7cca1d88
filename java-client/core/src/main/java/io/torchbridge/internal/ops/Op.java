package io.torchbridge.internal.ops;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Gradcheck;
import io.torchbridge.Layout;
import io.torchbridge.Module;
import io.torchbridge.SymInt;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.TorchOps;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.commands.Encoder;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.plans.Effect;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Label;
import io.torchbridge.v1.Arguments;
import io.torchbridge.v1.Call;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.GetAttribute;
import io.torchbridge.v1.GetItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Builds and sends one generic call. Each is used once, on one thread. */
public final class Op {
  private enum Kind {
    FUNCTION,
    METHOD,
    ATTRIBUTE,
    ITEM,
    IDENTITY
  }

  /** The keyword is null for a positional one. */
  private record Argument(Label label, String keyword, Object value, boolean required) {}

  /** A method's or a dotted name, of a call that writes files which the program may open next. */
  private static final Pattern WRITES_FILES =
      Pattern.compile(
          "(?:^|[._])(?:save|write|dump|export|upload|push_to|flush"
              + "|to_?(?:file|disk|json|csv|parquet))[^.]*$");

  private final Kind kind;
  private final Object receiver;
  private final String name;
  private final List<Argument> arguments = new ArrayList<>(4);
  private Session session;
  private boolean mayCallBack;
  private boolean runsUnknownCode;

  private Op(Kind kind, Session session, Object receiver, String name) {
    this.kind = kind;
    this.session = session;
    this.receiver = receiver;
    this.name = name;
  }

  public static Op function(TorchOps torch, String dottedName) {
    return new Op(Kind.FUNCTION, Session.of(torch), null, dottedName);
  }

  /** Runs in the session of the first handle among its arguments. */
  public static Op function(String dottedName) {
    return new Op(Kind.FUNCTION, null, null, dottedName);
  }

  public static Op method(Remote receiver, String name) {
    return method(Session.of(receiver), receiver, name);
  }

  /** The receiver is in the normal form of {@link Data}, here and below. */
  public static Op method(Session session, Object receiver, String name) {
    return new Op(Kind.METHOD, session, receiver, name);
  }

  public static Op attribute(Remote receiver, String name) {
    return attribute(Session.of(receiver), receiver, name);
  }

  public static Op attribute(Session session, Object receiver, String name) {
    return new Op(Kind.ATTRIBUTE, session, receiver, name);
  }

  /** {@code receiver[key]}. */
  public static Op item(Remote receiver, Object key) {
    return new Op(Kind.ITEM, Session.of(receiver), receiver, "get").nullable("key", key);
  }

  /** The object itself, to read it or to get a second handle. */
  public static Op identity(Remote object) {
    return new Op(Kind.IDENTITY, Session.of(object), object, null);
  }

  public Op arg(String javaName, Object value) {
    return add(javaName, null, value, true);
  }

  public Op nullable(String javaName, Object value) {
    return add(javaName, null, value, false);
  }

  public Op kw(String pythonName, Object value) {
    return add(pythonName, pythonName, value, false);
  }

  public Op requiredKw(String pythonName, Object value) {
    return add(pythonName, pythonName, value, true);
  }

  public Op kws(Map<String, Object> keywords) {
    keywords.forEach(this::kw);
    return this;
  }

  public Op with(Args args) {
    int index = 0;
    for (Object item : Access.get().positional(Checks.required("args", args))) {
      arguments.add(new Argument(Label.at(index++), null, item, false));
    }
    return kws(Access.get().keywords(args));
  }

  /** Python may run Java code during the call, so it waits. */
  public Op mayCallBack() {
    mayCallBack = true;
    return this;
  }

  /**
   * The program chose what to call, so it waits if Python holds any Java code that it may reach, or
   * if it writes files.
   */
  public Op unknownCode() {
    runsUnknownCode = true;
    if (receiver instanceof Module module) {
      Access.get().node(module).expose();
    }
    return this;
  }

  private Op add(String label, String keyword, Object value, boolean required) {
    arguments.add(new Argument(Label.named(label), keyword, value, required));
    return this;
  }

  public Tensor tensor() {
    Request request = request();
    if (request.effect == Effect.PREDICTABLE) {
      request.mayRecallSite();
    }
    return request.sendForTensor();
  }

  public Tensor[] tensors(int count) {
    return request().sendForTensors(count);
  }

  public Value value() {
    return request().sendForValue();
  }

  /** A new scoped handle of the receiver's own kind. */
  public Remote alias() {
    return receiver instanceof Tensor ? tensor() : (Remote) Access.get().content(value());
  }

  public void run() {
    Request request = request();
    // A call without a result, such as an in-place op, is there for its effect.
    request.changesState = isCall();
    request.send();
  }

  /** A handle in the current scope. */
  public Handle scopedObject() {
    Request request = request();
    if (kind == Kind.IDENTITY) {
      // What is taken for a size may be a tensor, whose value its shape does not tell.
      request.effect = Effect.HARMLESS;
    }
    return request.send(request.scopedResult());
  }

  /** A handle that belongs to no scope. */
  public Handle object() {
    Request request = request();
    return request.send(request.unscopedResult());
  }

  /** It lives until it is unreachable. */
  public Gradcheck gradcheck() {
    return Gradchecks.fromPython(new Opaque(object()));
  }

  /** For a constructor of {@link Module}. */
  public Value module() {
    Request request = request();
    request.command.setExpect(Expect.EXPECT_MODULE);
    Handle result = request.send(request.unscopedResult());
    if (runsUnknownCode || request.encoder.lendsJavaCode()) {
      return ModuleSpec.of(result, ModuleNode.Kind.UNKNOWN, null);
    }
    return request.encoder.passesModule
        ? ModuleSpec.of(result, ModuleNode.Kind.COMPOSED, null, Effect.HARMLESS)
        : ModuleSpec.of(result, ModuleNode.Kind.BUILT_IN, null, Effect.ofLayer(name));
  }

  /** Null for None. */
  public Tensor optionalTensor() {
    Object data = data();
    return data == null ? null : cast(data, Tensor.class, "a tensor");
  }

  public List<Tensor> tensorList() {
    Request request = request();
    if (name.equals("torch.where")) {
      // With one argument it is nonzero.
      request.effect = Effect.HARMLESS;
    }
    return KnownShapes.tensors(
        request,
        () ->
            request.awaitList(Object.class).stream()
                .map(item -> cast(item, Tensor.class, "tensors"))
                .toList());
  }

  public long asLong() {
    return (Long) request().awaitData(Expect.EXPECT_INTEGER);
  }

  public double asDouble() {
    return (Double) request().awaitData(Expect.EXPECT_REAL);
  }

  public boolean asBoolean() {
    return (Boolean) request().awaitData(Expect.EXPECT_BOOLEAN);
  }

  public String asString() {
    return (String) request().awaitData(Expect.EXPECT_TEXT);
  }

  public long[] asLongArray() {
    List<?> numbers = (List<?>) request().awaitData(Expect.EXPECT_INTEGERS);
    return numbers.stream().mapToLong(number -> (Long) number).toArray();
  }

  public DType asDType() {
    return cast(data(), DType.class, "a dtype");
  }

  public Device asDevice() {
    return cast(data(), Device.class, "a device");
  }

  public Layout asLayout() {
    return cast(data(), Layout.class, "a layout");
  }

  public boolean isNone() {
    return (Boolean) request().awaitData(Expect.EXPECT_NONE_TEST);
  }

  public Value read() {
    Object data = data();
    return Access.get().newValue(session, data);
  }

  /** The outcome in the normal form of {@link Data}, opened one level. */
  public Object data() {
    return request().awaitData(Expect.EXPECT_ANY);
  }

  public List<?> sequence() {
    return request().awaitList(Object.class);
  }

  public Map<?, ?> mapping() {
    return (Map<?, ?>) request().awaitData(Expect.EXPECT_MAPPING);
  }

  private <T> T cast(Object data, Class<T> type, String wanted) {
    if (!type.isInstance(data)) {
      String source = name == null ? "the value" : "the result of " + name;
      throw new TorchException(ErrorCode.WRONG_TYPE, source + " is not " + wanted);
    }
    return type.cast(data);
  }

  private Request request() {
    Request request = Request.withoutSite(session == null ? findSession() : session);
    Encoder encoder = request.encoder;
    String receiverName = receiver instanceof Tensor ? "this tensor" : "this object";
    var target = kind == Kind.FUNCTION ? null : encoder.receiver(receiverName, receiver);
    Arguments encoded = encodeArguments(encoder);
    switch (kind) {
      case FUNCTION ->
          request.command.setCall(Call.newBuilder().setName(name).setArguments(encoded));
      case METHOD ->
          request.command.setCall(
              Call.newBuilder().setName(name).setReceiver(target).setArguments(encoded));
      case ATTRIBUTE ->
          request.command.setGetAttribute(
              GetAttribute.newBuilder().setReceiver(target).setName(name));
      case ITEM ->
          request.command.setGetItem(
              GetItem.newBuilder().setReceiver(target).setKey(encoded.getPositional(0)));
      case IDENTITY -> request.command.setEvaluate(target);
    }
    encoder.mixName(kind == Kind.IDENTITY ? "" : name);
    request.effect = effect();
    request.changesState = isCall() && request.effect == Effect.RESHAPING;
    request.mayCallBack =
        mayCallBack
            || (runsUnknownCode
                && (encoder.lendsJavaCode()
                    || (name != null && WRITES_FILES.matcher(name).find())
                    || session.callbacks.mayFire(JavaFunction.Trigger.CALL)));
    return request;
  }

  private boolean isCall() {
    return kind == Kind.FUNCTION || kind == Kind.METHOD;
  }

  private Effect effect() {
    if (isCall()) {
      if (runsUnknownCode) {
        if (!name.equals("get_submodule")) {
          session.shapes.foreignRuns.incrementAndGet();
        }
        return Effect.RESHAPING;
      }
      if (receiver instanceof Module) {
        return effectOnModule();
      }
    }
    boolean onTensor = receiver instanceof Tensor;
    return switch (kind) {
      case IDENTITY -> Effect.PREDICTABLE;
      case FUNCTION -> Effect.ofOp(name);
      case METHOD, ATTRIBUTE -> onTensor ? Effect.ofOp(name) : Effect.HARMLESS;
      case ITEM -> keyMayBeMask() ? Effect.HARMLESS : Effect.PREDICTABLE;
    };
  }

  private Effect effectOnModule() {
    return switch (name) {
      case "train", "eval", "zero_grad", "state_dict" -> Effect.HARMLESS;
      default -> Effect.RESHAPING;
    };
  }

  private boolean keyMayBeMask() {
    boolean[] found = {false};
    Data.forEachHandle(arguments.get(0).value(), remote -> found[0] |= !(remote instanceof SymInt));
    return found[0];
  }

  private Arguments encodeArguments(Encoder encoder) {
    if (arguments.isEmpty()) {
      return Arguments.getDefaultInstance();
    }
    Arguments.Builder wire = Arguments.newBuilder();
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      if (argument.required() && argument.value() == null) {
        throw session.refuse(nullMessage(argument));
      }
      io.torchbridge.v1.Value value = encoder.unchecked(argument.label(), argument.value());
      if (argument.keyword() == null) {
        wire.addPositional(value);
      } else {
        wire.addKeywords(encoder.keyword(argument.keyword(), value));
      }
    }
    return wire.build();
  }

  private Session findSession() {
    for (Argument argument : arguments) {
      Data.forEachHandle(
          argument.value(), remote -> session = session == null ? Session.of(remote) : session);
      if (session != null) {
        return session;
      }
    }
    String message =
        arguments.stream()
            .filter(argument -> argument.required() && argument.value() == null)
            .findFirst()
            .map(this::nullMessage)
            .orElse(name + " needs at least one tensor among its arguments");
    throw Checks.invalid(message);
  }

  private String nullMessage(Argument argument) {
    String shortName = name.substring(name.lastIndexOf('.') + 1);
    return shortName + ": " + argument.label() + " must not be null";
  }
}
