package io.torchbridge.internal.modules;

import io.torchbridge.Args;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Torch;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Opaque;

/** Has the worker watch one forward, and describe the layers. */
public final class Summaries {
  private Summaries() {}

  public static String of(Module module, Args example) {
    Torch torch = module.torch();
    // So that no earlier failure discards what undoes the hooks and the mode.
    torch.sync();
    try (Scope scope = torch.scope();
        Mode noGrad = torch.noGrad();
        EvalMode eval = new EvalMode(module)) {
      Request request = new Request(module).harmless();
      request.command.getSummarizeBuilder().setModule(request.encoder.id("this module", module));
      Opaque summary = new Opaque(request.await(request.scopedResult()));
      try {
        module.forward(example);
        torch.sync();
      } catch (RuntimeException | Error e) {
        Op.method(summary, "finish").run();
        throw e;
      }
      return Op.method(summary, "finish").asString();
    }
  }
}
