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
import java.util.function.Consumer;

/** The commands of DDP and of the optimizer that goes with it. */
public final class Replication {
  private Replication() {}

  public static Value wrap(Module module, Remote group, Map<String, Object> options) {
    Request request =
        Request.onEveryRank(
            module,
            r -> {
              var wrap = r.command.getWrapDdpBuilder();
              wrap.setModule(r.encoder.id("argument 'module'", module));
              wrap.setGroup(r.encoder.id("argument 'group'", group));
              wrap.setOptions(r.encoder.args(Args.of().kws(options)));
            });
    Handle wrapper = request.unscopedResult();
    request.sendAndFlush();
    return ModuleSpec.of(wrapper, ModuleNode.Kind.BUILT_IN, module);
  }

  public static void registerBuiltinHook(Module wrapper, String name) {
    var builtin = RegisterCommHook.Builtin.valueOf("BUILTIN_" + name);
    Request.onEveryRank(wrapper, r -> hook(r, wrapper).setBuiltin(builtin)).await();
  }

  public static void registerHook(Module wrapper, JavaFunction function) {
    Consumer<Request> fill =
        r -> hook(r, wrapper).setFunction(r.encoder.value("the hook", function));
    Request.onEveryRank(wrapper, fill).await();
  }

  private static RegisterCommHook.Builder hook(Request request, Module wrapper) {
    long id = request.encoder.id("this wrapper", wrapper);
    return request.command.getRegisterCommHookBuilder().setWrapper(id);
  }

  public static Remote beginJoin(
      List<Remote> joinables, boolean divideByActiveRanks, boolean throwOnEarlyTermination) {
    Request request =
        Request.onEveryRank(
            joinables.get(0),
            r -> {
              var begin = r.command.getBeginJoinBuilder();
              joinables.forEach(one -> begin.addJoinables(r.encoder.id("a joinable", one)));
              begin.setDivideByActiveRanks(divideByActiveRanks);
              begin.setThrowOnEarlyTermination(throwOnEarlyTermination);
            });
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
    var end = request.command.getEndJoinBuilder();
    end.setJoin(request.encoder.id("the join", join)).setAbandoned(abandoned);
    return request;
  }

  public static Value wrapZero(Remote optimizer, Remote group, boolean parametersAsBucketView) {
    Request request =
        Request.onEveryRank(
            optimizer,
            r -> {
              var wrap = r.command.getWrapZeroBuilder();
              wrap.setOptimizer(r.encoder.id("argument 'optimizer'", optimizer));
              wrap.setGroup(r.encoder.id("argument 'group'", group));
              wrap.setParametersAsBucketView(parametersAsBucketView);
            });
    return Access.get().newValue(null, new Opaque(request.await(request.unscopedResult())));
  }

  public static void consolidate(Remote zero, int root) {
    Consumer<Request> fill =
        r -> {
          long id = r.encoder.id("this optimizer", zero);
          r.command.getConsolidateZeroBuilder().setOptimizer(id).setRoot(root);
        };
    Request.onEveryRank(zero, fill).await();
  }
}
