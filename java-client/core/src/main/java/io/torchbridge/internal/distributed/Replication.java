package io.torchbridge.internal.distributed;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.ModuleSpec;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.RegisterCommHook;
import java.util.List;
import java.util.Map;

/** The commands of DDP and of the optimizer that goes with it. */
public final class Replication {
  private Replication() {}

  public static Value wrap(Module module, Remote group, Map<String, Object> options) {
    Request request = new Request(module).onEveryRank();
    request
        .command
        .getWrapDdpBuilder()
        .setModule(request.encoder.id("argument 'module'", module))
        .setGroup(request.encoder.id("argument 'group'", group))
        .setOptions(request.encoder.args(Args.of().kws(options)));
    Handle wrapper = request.unscopedResult();
    request.sendAndFlush();
    return ModuleSpec.of(wrapper, ModuleNode.Kind.BUILT_IN, module);
  }

  public static void registerBuiltinHook(Module wrapper, String name) {
    Request request = new Request(wrapper).onEveryRank();
    hook(request, wrapper).setBuiltin(RegisterCommHook.Builtin.valueOf("BUILTIN_" + name));
    request.await();
  }

  public static void registerHook(Module wrapper, JavaFunction function) {
    Request request = new Request(wrapper).onEveryRank();
    hook(request, wrapper).setFunction(request.encoder.value("the hook", function));
    request.await();
  }

  private static RegisterCommHook.Builder hook(Request request, Module wrapper) {
    long id = request.encoder.id("this wrapper", wrapper);
    return request.command.getRegisterCommHookBuilder().setWrapper(id);
  }

  public static Remote beginJoin(
      List<Remote> joinables, boolean divideByActiveRanks, boolean throwOnEarlyTermination) {
    Request request = new Request(joinables.get(0)).onEveryRank();
    var begin = request.command.getBeginJoinBuilder();
    joinables.forEach(one -> begin.addJoinables(request.encoder.id("a joinable", one)));
    begin.setDivideByActiveRanks(divideByActiveRanks);
    begin.setThrowOnEarlyTermination(throwOnEarlyTermination);
    return new Opaque(request.send(request.unscopedResult()));
  }

  /** Waits for the other ranks, and runs a Java hook for each step that they still take. */
  public static void endJoin(Remote join) {
    endRequest(join, false).await();
  }

  /**
   * For a loop that threw. Returns whether all ranks stopped together. It does not throw, since the
   * loop's exception is the one to see.
   */
  public static boolean abandonJoin(Remote join, Throwable thrown) {
    Session session = Session.of(join);
    try {
      // A failure that is still unseen would discard the command.
      Request.sync(session);
    } catch (TorchException e) {
      if (!session.ending.isOver()) {
        thrown.addSuppressed(e);
      }
    }
    try {
      return endRequest(join, true).await().getValue().getBoolean();
    } catch (TorchException sessionEnded) {
      return false;
    }
  }

  private static Request endRequest(Remote join, boolean abandoned) {
    Request request = new Request(join);
    request
        .command
        .getEndJoinBuilder()
        .setJoin(request.encoder.id("the join", join))
        .setAbandoned(abandoned);
    return request;
  }

  public static Value wrapZero(Remote optimizer, Remote group, boolean parametersAsBucketView) {
    Request request = new Request(optimizer).onEveryRank();
    request
        .command
        .getWrapZeroBuilder()
        .setOptimizer(request.encoder.id("argument 'optimizer'", optimizer))
        .setGroup(request.encoder.id("argument 'group'", group))
        .setParametersAsBucketView(parametersAsBucketView);
    return Access.get().newValue(null, new Opaque(request.await(request.unscopedResult())));
  }

  public static void consolidate(Remote zero, int root) {
    Request request = new Request(zero).onEveryRank();
    long id = request.encoder.id("this optimizer", zero);
    request.command.getConsolidateZeroBuilder().setOptimizer(id).setRoot(root);
    request.await();
  }
}
