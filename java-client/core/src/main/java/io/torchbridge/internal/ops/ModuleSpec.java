package io.torchbridge.internal.ops;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.plans.Effect;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.ModuleNode.Kind;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.Expect;
import java.util.List;
import java.util.function.Function;

/**
 * A worker's object that is known to be a module. A subclass hands it to {@code super} as a value.
 */
public final class ModuleSpec extends Remote {
  private final Kind kind;

  /** The module that its forward runs exactly once or stands in for, or null. */
  private final Module wrapped;

  /** Of its own Python forward. */
  private final Effect effect;

  private ModuleSpec(Handle handle, Kind kind, Module wrapped, Effect effect) {
    super(handle);
    this.kind = kind;
    this.wrapped = wrapped;
    this.effect = effect;
  }

  public static Value of(Handle handle, Kind kind, Module wrapped) {
    return of(handle, kind, wrapped, Effect.RESHAPING);
  }

  static Value of(Handle handle, Kind kind, Module wrapped, Effect effect) {
    return Access.get().newValue(null, new ModuleSpec(handle, kind, wrapped, effect));
  }

  /** Waits for a command that makes a module whose forward reaches no Java code. */
  public static Value await(Request request) {
    request.command.setExpect(Expect.EXPECT_MODULE);
    return of(request.await(request.unscopedResult()), Kind.BUILT_IN, null);
  }

  public static Value java(Torch torch) {
    Session session = Session.of(torch);
    return of(new Handle(session, session.newId(), null), Kind.JAVA, null);
  }

  /** Python's own Sequential would call each Java layer back, at a round trip apiece. */
  public static Value sequential(Torch torch, List<? extends Module> layers) {
    boolean holdsJavaCode = false;
    for (int i = 0; i < layers.size(); i++) {
      holdsJavaCode |=
          Access.get().node(Checks.required("layer " + i, layers.get(i))).holdsJavaCode();
    }
    return holdsJavaCode ? java(torch) : Op.function(torch, "torch.nn.Sequential").module();
  }

  /** A Python module ignores {@code compute}. */
  public ModuleNode nodeFor(Module module, Function<Args, Object> compute) {
    ModuleNode inner = wrapped == null ? null : Access.get().node(wrapped);
    return new ModuleNode(module, kind, inner, effect, compute, Session.of(this).shapes);
  }
}
