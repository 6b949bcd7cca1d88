package io.torchbridge.internal.modules;

import io.torchbridge.Module;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Session;

/** Keeps a module in eval mode, and then gives each layer its own mode back. It needs a scope. */
public final class EvalMode implements AutoCloseable {
  private final Opaque modes;

  public EvalMode(Module module) {
    Request request = new Request(module).harmless();
    request.command.getBeginEvalBuilder().setModule(request.encoder.id("this module", module));
    modes = new Opaque(request.send(request.scopedResult()));
    noteSwitch();
  }

  @Override
  public void close() {
    try {
      Op.method(modes, "finish").run();
    } finally {
      noteSwitch();
    }
  }

  private void noteSwitch() {
    Session.of(modes).shapes.trainingSwitches.incrementAndGet();
  }
}
