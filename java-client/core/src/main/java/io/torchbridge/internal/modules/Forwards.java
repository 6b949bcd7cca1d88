package io.torchbridge.internal.modules;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Body;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.plans.Effect;
import io.torchbridge.internal.queue.StreamState;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Callbacks;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction.Trigger;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.Forward;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The generic forward. A Java module's commands follow in the same batch, with no round trip. */
public final class Forwards {
  private final Session session;
  private final ModuleNode node;

  public Forwards(ModuleNode node) {
    this.node = node;
    session = Session.of(node.module);
  }

  public Tensor toTensor(Tensor[] inputs) {
    for (int i = 0; inputs == null || i < inputs.length; i++) {
      if (inputs == null || inputs[i] == null) {
        throw session.refuse(
            "forward: argument " + i + " must not be null; forward(Args) can pass None");
      }
    }
    Args args = Access.get().newArgs(List.of((Object[]) inputs), Map.of());
    return (Tensor) forward(args, true);
  }

  public Value toValue(Args args) {
    return Access.get().newValue(session, forward(args, false));
  }

  private Remote forward(Args args, boolean wantsTensor) {
    Request request = Request.withoutSite(session);
    request.changesState = false;
    var forward = Forward.newBuilder();
    forward.setModule(request.encoder.id("this module", node.module));
    forward.setArguments(request.encoder.args(args));
    if (node.isReplicated()) {
      session.replicasInStep.add(node);
    }
    Callbacks callbacks = session.callbacks;
    // A Java hook may change the arguments in any way, which an inline body cannot follow.
    boolean hooked = callbacks.mayFire(Trigger.FORWARD) && node.mayReachForwardHook();
    request.effect = hooked ? Effect.RESHAPING : node.effect();
    ModuleNode body = hooked ? null : node.inlineBody();
    if (body != null) {
      forward.setInlineBody(request.encoder.id("this module", body.module));
      request.command.setForward(forward);
      return inline(request, body, args, wantsTensor);
    }
    request.command.setForward(forward);
    request.mayCallBack =
        hooked
            || node.holdsJavaCode()
            || request.encoder.lendsJavaCode()
            || (callbacks.mayFire(Trigger.CALL) && node.runsUnknownCode());
    if (request.effect == Effect.PREDICTABLE && !request.mayCallBack) {
      request.mayRecallSite();
    }
    Remote result = expect(request, request.scopedResult(), wantsTensor);
    try {
      request.send();
    } finally {
      Reference.reachabilityFence(node);
    }
    return result;
  }

  private Remote inline(Request start, ModuleNode body, Args args, boolean wantsTensor) {
    StreamState stream = start.caller.stream;
    // Only a hook could change what the body receives and returns.
    start.effect = start.effect == Effect.RESHAPING ? Effect.RESHAPING : Effect.PREDICTABLE;
    session.gate.enter(stream);
    ScopeFrame scope = ScopeFrame.openForBody(session, start.site());
    try {
      Args received = freshHandles(start, args);
      Body frame = new Body(session, start.queue());
      Object returned;
      Request finish;
      try {
        returned = body.body.apply(received);
        finish = frame.returning(returned);
      } catch (Throwable thrown) {
        frame.threw(thrown);
        throw thrown;
      }
      Remote result = bindResult(finish, scope, returned, wantsTensor);
      finish.effect = start.effect;
      finish.encoder.mix(start.command.getForward().getModule());
      Body.finish(finish, scope);
      return result;
    } finally {
      scope.close();
      session.gate.leave(stream);
    }
  }

  /** What compute returned is bound anew to what the module's hooks and wrappers make of it. */
  private static Remote bindResult(
      Request finish, ScopeFrame scope, Object content, boolean wantsTensor) {
    boolean reusable = wantsTensor ? content instanceof Tensor : content instanceof Opaque;
    if (reusable && content instanceof Remote own && Handle.of(own).owner() == scope) {
      scope.escape(Handle.of(own), false);
      expect(finish, finish.result(Handle.of(own)), wantsTensor);
      return own;
    }
    Handle fresh = finish.scopedResult();
    scope.escape(fresh, false);
    return expect(finish, fresh, wantsTensor);
  }

  private static Remote expect(Request request, Handle result, boolean wantsTensor) {
    request.command.setExpect(wantsTensor ? Expect.EXPECT_TENSOR : Expect.EXPECT_ANY);
    return wantsTensor ? Access.get().newTensor(result) : new Opaque(result);
  }

  /** A hook or a wrapper may replace the arguments, so compute gets handles of its own. */
  private static Args freshHandles(Request start, Args args) {
    UnaryOperator<Remote> rebind =
        sent -> {
          Handle fresh = start.scopedResult();
          if (sent instanceof Tensor) {
            return Access.get().newTensor(fresh);
          }
          return sent instanceof Opaque ? new Opaque(fresh) : sent;
        };
    List<Object> positional = new ArrayList<>(Access.get().positional(args));
    positional.replaceAll(item -> Data.mapHandles(item, rebind));
    Map<String, Object> keywords = new LinkedHashMap<>();
    Access.get()
        .keywords(args)
        .forEach((name, item) -> keywords.put(name, Data.mapHandles(item, rebind)));
    return Access.get().newArgs(positional, keywords);
  }
}
