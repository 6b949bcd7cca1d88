package io.torchbridge;

import io.torchbridge.internal.commands.StateDict;
import io.torchbridge.internal.modules.Forwards;
import io.torchbridge.internal.modules.Hooks;
import io.torchbridge.internal.modules.Members;
import io.torchbridge.internal.modules.Summaries;
import io.torchbridge.internal.ops.Inspection;
import io.torchbridge.internal.ops.ModuleSpec;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A real {@code nn.Module} in the worker: a built-in layer, a Python class, a wrapper, or a
 * subclass that overrides one of the {@code compute} methods.
 *
 * <pre>{@code
 * final class Net extends Module {
 *   private final Linear hidden, out;
 *
 *   Net(Torch torch) {
 *     super(torch);
 *     hidden = register("hidden", new Linear(torch, 64, 128));
 *     out = register("out", new Linear(torch, 128, 10));
 *   }
 *
 *   protected Tensor compute(Tensor x) {
 *     return out.forward(hidden.forward(x).relu());
 *   }
 * }
 * }</pre>
 *
 * <p>Each {@code compute} is a scope that only its result escapes, so a tensor cached in a field
 * needs {@link Tensor#keep()}. Until it returns, the worker runs no other thread's commands, so it
 * must not wait for another thread that uses the same {@link Torch}.
 *
 * <p>A module, with its parameters and buffers, lives until it is closed or unreachable. One that
 * was passed to Python as an argument lives until it is closed.
 */
public abstract class Module extends Remote implements AutoCloseable {
  final ModuleNode node;
  private final Members members;
  private final Forwards forwards;
  private final Torch torch;

  protected Module(Torch torch) {
    this(torch, ModuleSpec.java(torch));
  }

  /**
   * Stands for a Python module in the worker, as the layers of {@code nn} do. Its forward is
   * Python's, and {@code compute} never runs.
   */
  protected Module(Torch torch, Value module) {
    this(torch, Checks.argument("module", module).asModuleSpec());
  }

  @SuppressWarnings("this-escape")
  private Module(Torch torch, ModuleSpec spec) {
    super(Handle.of(spec));
    if (Session.of(spec) != Session.of(torch)) {
      throw Checks.invalid("argument 'module' belongs to another Torch");
    }
    this.torch = torch;
    Function<Args, @Nullable Object> compute = this::runCompute;
    node = spec.nodeFor(this, compute);
    forwards = new Forwards(node);
    members = new Members(node);
  }

  public final Torch torch() {
    return torch;
  }

  /** Runs the module, with its hooks, for a result that is one tensor. */
  public final Tensor forward(Tensor... inputs) {
    return forwards.toTensor(inputs);
  }

  /** Runs the module, with its hooks, on any arguments and for any result. */
  public final Value forward(Args args) {
    return forwards.toValue(args);
  }

  /** Override this for one tensor in and one out. Callers use {@code forward}. */
  protected Tensor compute(Tensor input) {
    throw new TorchException(
        ErrorCode.UNSUPPORTED, name() + " overrides none of the compute methods");
  }

  /** Override this for several tensors in and one out. */
  protected Tensor compute(Tensor... inputs) {
    if (inputs.length != 1) {
      throw Checks.invalid(
          name() + " got " + inputs.length + " inputs, but does not override compute(Tensor...)");
    }
    return compute(inputs[0]);
  }

  /** Override this for keywords, other types or a structured result. See {@link Value#of}. */
  protected @Nullable Value compute(Args args) {
    if (!args.keywords.isEmpty()) {
      throw Checks.invalid(
          name()
              + " got the keywords "
              + args.keywords()
              + ", but does not override compute(Args)");
    }
    Tensor[] inputs = new Tensor[args.size()];
    Arrays.setAll(
        inputs, i -> args.positional.get(i) instanceof Tensor t ? t : args.get(i).tensor());
    Tensor result = compute(inputs);
    if (result == null) {
      throw new TorchException(ErrorCode.WRONG_TYPE, name() + ".compute returned null");
    }
    return new Value(null, result);
  }

  private @Nullable Object runCompute(Args args) {
    Value result = compute(args);
    return result == null ? null : result.content;
  }

  private String name() {
    return getClass().getName();
  }

  /** Makes the child's parameters and buffers this module's, under the name. Returns the child. */
  public final <M extends Module> M register(String name, M child) {
    members.registerChild(name, child);
    return child;
  }

  /**
   * Returns the parameter, which shares the tensor's data and belongs to no scope. Passing another
   * parameter ties the two.
   */
  public final Tensor registerParameter(String name, Tensor initial) {
    return members.registerParameter(name, initial);
  }

  /** Returns the buffer, which belongs to no scope. */
  public final Tensor registerBuffer(String name, Tensor initial) {
    return members.registerBuffer(name, initial);
  }

  /** The parameter or buffer of that dotted name, or null where it is None. Waits at first. */
  protected final @Nullable Tensor member(String name) {
    return members.member(Checks.argument("name", name));
  }

  /**
   * The module at that dotted name: the object that was registered, or else a plain {@code Module}
   * for one that Python made, such as a layer inside a pretrained model to hook or freeze.
   */
  public final Module getSubmodule(String name) {
    Module registered = node.registered(Checks.argument("name", name));
    if (registered != null) {
      return registered;
    }
    Op lookUp = Op.method(this, "get_submodule").arg("name", name);
    return new PythonModule(torch, lookUp.unknownCode().module());
  }

  /** Its own children, as {@link #getSubmodule} gives them, in PyTorch's order. Waits. */
  public final List<Module> children() {
    return List.copyOf(namedChildren().values());
  }

  /** As {@link #children}, by name. */
  public final Map<String, Module> namedChildren() {
    return submodules(members.moduleNames(true));
  }

  /** As {@link #children}, for this module and those at every depth inside it. */
  public final List<Module> modules() {
    return List.copyOf(namedModules().values());
  }

  /** As {@link #modules}, by dotted name. This module's own is empty. */
  public final Map<String, Module> namedModules() {
    return submodules(members.moduleNames(false));
  }

  private Map<String, Module> submodules(List<String> names) {
    Map<String, Module> named = new LinkedHashMap<>();
    names.forEach(name -> named.put(name, getSubmodule(name)));
    return named;
  }

  /** In PyTorch's order. They belong to no scope. Waits for the worker. */
  public final List<Tensor> parameters() {
    return List.copyOf(namedParameters().values());
  }

  /** As {@link #parameters}, by dotted name. */
  public final Map<String, Tensor> namedParameters() {
    return members.namedMembers(false);
  }

  /** As {@link #parameters}, for buffers. */
  public final List<Tensor> buffers() {
    return List.copyOf(namedBuffers().values());
  }

  /** As {@link #buffers}, by dotted name. */
  public final Map<String, Tensor> namedBuffers() {
    return members.namedMembers(true);
  }

  /**
   * New handles in the current scope, which are views of the live weights. The map may be edited,
   * and carries the modules' versions as Python's {@code _metadata} does. Waits.
   */
  public final Map<String, Tensor> stateDict() {
    return StateDict.ofTensors(
        Op.method(this, "state_dict").mapping(), "use call(\"state_dict\", Args.of())");
  }

  /**
   * Loads what PyTorch's {@code load_state_dict} would, with the modules' load hooks. A load that
   * fails changes no weight. Waits.
   */
  public final void loadStateDict(Map<String, Tensor> state) {
    loadStateDict(state, true);
  }

  /** As {@link #loadStateDict(Map)}, for what {@link Torch#load} returns. */
  public final void loadStateDict(Value state) {
    loadStateDict(state, true);
  }

  /** As {@link #loadStateDict(Map)}. */
  public final void loadStateDict(Snapshot state) {
    loadStateDict(state, true);
  }

  /**
   * Unless it is strict, it loads the keys that match and reports the others. A misshapen one still
   * fails the load, which then changes no weight.
   */
  public final IncompatibleKeys loadStateDict(Map<String, Tensor> state, boolean strict) {
    return members.loadStateDict(state, strict);
  }

  /** As {@link #loadStateDict(Map, boolean)}. */
  public final IncompatibleKeys loadStateDict(Value state, boolean strict) {
    return members.loadStateDict(state, strict);
  }

  /** As {@link #loadStateDict(Map, boolean)}. */
  public final IncompatibleKeys loadStateDict(Snapshot state, boolean strict) {
    Checks.required("the state", state);
    return torch.scope(() -> members.loadStateDict(state.toStateDict(torch), strict));
  }

  public final Module train() {
    return train(true);
  }

  public final Module train(boolean mode) {
    return switchMode(Op.method(this, "train").arg("mode", mode));
  }

  public final Module eval() {
    return switchMode(Op.method(this, "eval"));
  }

  /**
   * Waits for the worker. A module written in Java, which no Python code has had, waits only the
   * first time after a {@link #train} or {@link #eval}.
   */
  public final boolean isTraining() {
    Handle.of(this).checkLive("this module");
    return node.isTraining(Session.of(this), () -> Op.attribute(this, "training").asBoolean());
  }

  /** Converts the floating-point parameters and buffers in place. Their handles stay valid. */
  public final Module to(DType dtype) {
    return apply(Op.method(this, "to").arg("dtype", dtype));
  }

  public final Module to(Device device) {
    return apply(Op.method(this, "to").arg("device", device));
  }

  public final Module to(Device device, DType dtype) {
    return apply(Op.method(this, "to").arg("device", device).arg("dtype", dtype));
  }

  /** Lays out the 4-D or 5-D parameters and buffers anew, such as with the channels last. */
  public final Module to(MemoryFormat format) {
    return apply(Op.method(this, "to").requiredKw("memory_format", format));
  }

  /** Freezes or unfreezes every parameter. */
  public final Module requiresGrad_(boolean requiresGrad) {
    return apply(Op.method(this, "requires_grad_").arg("requiresGrad", requiresGrad));
  }

  public final void zeroGrad() {
    Op.method(this, "zero_grad").run();
  }

  private Module switchMode(Op method) {
    try {
      return apply(method);
    } finally {
      // Only once it is queued, so that no thread learns a mode from before it as new.
      Session.of(this).shapes.trainingSwitches.incrementAndGet();
    }
  }

  private Module apply(Op method) {
    method.run();
    return this;
  }

  /**
   * Shows the hook the arguments and the result of each forward. It returns a replacement for the
   * result, or null for none.
   *
   * <pre>{@code
   * layer.registerForwardHook((inputs, output) -> {
   *   activations.add(output.tensor().detach().keep());
   *   return null;
   * });
   * }</pre>
   *
   * <p>Every kind of hook runs on the thread that called {@code forward} or {@code backward}, in a
   * scope of its own. A forward that may reach a forward hook waits for the worker.
   */
  public final RemovableHandle registerForwardHook(BiFunction<Args, Value, @Nullable Value> hook) {
    return new RemovableHandle(Hooks.afterForward(this, hook));
  }

  /** The hook sees the arguments before each forward, and returns replacements or null. */
  public final RemovableHandle registerForwardPreHook(UnaryOperator<@Nullable Args> hook) {
    return new RemovableHandle(Hooks.beforeForward(this, hook));
  }

  /**
   * The hook sees the gradients of the inputs and of the outputs, with null where there is none. It
   * returns replacements for those of the inputs, or null.
   */
  public final RemovableHandle registerFullBackwardHook(
      BinaryOperator<@Nullable List<@Nullable Tensor>> hook) {
    return new RemovableHandle(Hooks.afterBackward(this, hook));
  }

  /** The hook sees the gradients of the outputs first, and returns replacements or null. */
  public final RemovableHandle registerFullBackwardPreHook(
      UnaryOperator<@Nullable List<@Nullable Tensor>> hook) {
    return new RemovableHandle(Hooks.beforeBackward(this, hook));
  }

  /**
   * Prints, and returns, a table of its layers with their output shapes and parameter counts. For
   * that it runs one forward on the example, in eval mode and with no gradients. Waits.
   */
  public final String summary(Tensor... example) {
    return summary(Args.from(Arrays.asList(Checks.argument("example", example))));
  }

  /** As {@link #summary(Tensor...)}, for any arguments. */
  public final String summary(Args example) {
    String table = Summaries.of(this, Checks.argument("example", example));
    System.out.println(table);
    return table;
  }

  /** Any attribute of the Python module, such as {@code config}. */
  public final Value attr(String name) {
    return Value.of(this).attr(name);
  }

  /**
   * Calls any method of the Python module, such as {@code generate}. One whose name says that it
   * writes, such as {@code save_pretrained}, waits.
   */
  public final Value call(String method, Args args) {
    Op op = Op.method(this, Checks.argument("method", method)).with(args).unknownCode();
    return (node.holdsJavaCode() ? op.mayCallBack() : op).value();
  }

  /** Releases it, its members' handles, and the children that have no other parent. */
  @Override
  public void close() {
    members.close();
  }

  @Override
  public String toString() {
    return Inspection.repr(this, getClass().getSimpleName());
  }
}
