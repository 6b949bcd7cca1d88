package io.torchbridge.internal.modules;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Inspection;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.JavaFunction.Trigger;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Registers a program's hooks, and translates between their signatures and Python's. Each method
 * returns Python's RemovableHandle. Python passes a module's hook the module first.
 */
public final class Hooks {
  private Hooks() {}

  public static Handle onGradient(Tensor tensor, UnaryOperator<Tensor> hook) {
    Checks.argument("hook", hook);
    JavaFunction function =
        inBackward(python -> hook.apply(Conversions.heldTensorOrNull(python.get(0))));
    return Op.method(tensor, "register_hook").arg("hook", function).object();
  }

  public static Handle afterAccumulation(Tensor tensor, Consumer<Tensor> hook) {
    Checks.argument("hook", hook);
    JavaFunction function =
        inBackward(
            python -> {
              hook.accept(Conversions.heldTensorOrNull(python.get(0)));
              return null;
            });
    return Op.method(tensor, "register_post_accumulate_grad_hook").arg("hook", function).object();
  }

  public static Handle beforeForward(Module module, UnaryOperator<Args> hook) {
    Checks.argument("hook", hook);
    return inForward(
        module,
        "register_forward_pre_hook",
        python -> {
          Args replaced = hook.apply(inputs(python));
          if (replaced == null) {
            return null;
          }
          Data.Tuple positional = new Data.Tuple(Access.get().positional(replaced));
          return Args.tuple(positional, Access.get().keywords(replaced));
        });
  }

  public static Handle afterForward(Module module, BiFunction<Args, Value, Value> hook) {
    Checks.argument("hook", hook);
    return inForward(
        module, "register_forward_hook", python -> hook.apply(inputs(python), python.get(3)));
  }

  public static Handle beforeBackward(Module module, UnaryOperator<List<Tensor>> hook) {
    Checks.argument("hook", hook);
    JavaFunction function =
        inBackward(python -> Conversions.tuple(hook.apply(tensorsOrNulls(python.get(1)))));
    return Op.method(module, "register_full_backward_pre_hook").arg("hook", function).object();
  }

  public static Handle afterBackward(Module module, BinaryOperator<List<Tensor>> hook) {
    Checks.argument("hook", hook);
    JavaFunction function =
        inBackward(
            python ->
                Conversions.tuple(
                    hook.apply(tensorsOrNulls(python.get(1)), tensorsOrNulls(python.get(2)))));
    return Op.method(module, "register_full_backward_hook").arg("hook", function).object();
  }

  /** Never throws. */
  public static void remove(Handle removable) {
    if (removable.isReleased()) {
      return;
    }
    Inspection.callAside(
        removable,
        "remove",
        (command, stream) -> removable.session.outbox.add(command, stream, new CallSite(), null));
    removable.close();
  }

  /** Java code that a backward pass may reach. */
  public static JavaFunction inBackward(Function<Args, Object> body) {
    return new JavaFunction(body, Trigger.BACKWARD, Trigger.CALL);
  }

  /** Makes a call that runs a backward pass wait, if that pass may reach Java code. */
  public static Op runningBackward(Session session, Op op) {
    return session.callbacks.mayFire(Trigger.BACKWARD) ? op.mayCallBack() : op;
  }

  /** A tuple that may hold None for a tensor. */
  public static List<Tensor> tensorsOrNulls(Value tuple) {
    return tuple.asList().stream().map(Conversions::heldTensorOrNull).toList();
  }

  /** Checkpointing runs a forward again during a backward pass. */
  private static Handle inForward(Module module, String register, Function<Args, Object> body) {
    JavaFunction function =
        new JavaFunction(body, Access.get().node(module).forwardHooks, Trigger.values());
    return Op.method(module, register).arg("hook", function).kw("with_kwargs", true).object();
  }

  private static Args inputs(Args python) {
    List<Object> positional = python.get(1).asList().stream().map(Access.get()::content).toList();
    Map<String, Object> keywords = new LinkedHashMap<>();
    python.get(2).asMap().forEach((name, item) -> keywords.put(name, Access.get().content(item)));
    return Access.get().newArgs(positional, keywords);
  }
}
