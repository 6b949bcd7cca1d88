package io.torchbridge.internal.ops;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Caller;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Digest;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.EnterMode;

/** PyTorch's per-thread context managers, each entered on the calling thread's stream. */
public final class Modes {
  private Modes() {}

  public static Mode noGrad(Session session) {
    return enter(session, EnterMode.Mode.MODE_NO_GRAD, Args.of());
  }

  public static Mode enableGrad(Session session) {
    return enter(session, EnterMode.Mode.MODE_ENABLE_GRAD, Args.of());
  }

  public static Mode inference(Session session) {
    return enter(session, EnterMode.Mode.MODE_INFERENCE, Args.of());
  }

  public static Mode autocast(Session session, Args args) {
    return enter(session, EnterMode.Mode.MODE_AUTOCAST, args);
  }

  public static Mode detectAnomaly(Session session) {
    session.outbox.ledger.keepSitesFromNow();
    return enter(session, EnterMode.Mode.MODE_DETECT_ANOMALY, Args.of(true));
  }

  public static void setDetectAnomaly(Session session, boolean enabled) {
    if (enabled) {
      session.outbox.ledger.keepSitesFromNow();
    }
    Op.function(session.torch(), "torch.autograd.set_detect_anomaly").arg("enabled", enabled).run();
  }

  public static Mode recordFunction(Session session, String name) {
    return enter(session, EnterMode.Mode.MODE_RECORD_FUNCTION, Args.of(name));
  }

  /** New tensors and uploads go there. */
  public static Mode device(Session session, Device device) {
    return enter(session, EnterMode.Mode.MODE_DEVICE, Args.of(device));
  }

  public static Mode lossParallel(Session session) {
    return enter(session, EnterMode.Mode.MODE_LOSS_PARALLEL, Args.of());
  }

  /** The wrapper goes as a bare handle: Python learns of no Java code by it. */
  public static Mode noSync(Remote wrapper) {
    Args args = Args.of(new Opaque(Handle.of(wrapper)));
    return enter(Session.of(wrapper), EnterMode.Mode.MODE_NO_SYNC, args);
  }

  private static Mode enter(Session session, EnterMode.Mode mode, Args args) {
    Request request = new Request(session).onlyMakesResults();
    request.command.getEnterModeBuilder().setMode(mode).setArguments(request.encoder.args(args));
    boolean idle = mode == EnterMode.Mode.MODE_RECORD_FUNCTION;
    long digest = idle ? 0 : Digest.mix(request.encoder.digest(), mode.getNumber());
    Caller.OpenMode open =
        new Caller.OpenMode(request.queue(), digest, mode == EnterMode.Mode.MODE_AUTOCAST);
    Caller caller = request.caller;
    caller.modes.add(open);
    return Access.get().newMode(() -> exit(session, caller, open));
  }

  /** Ends the modes that are still open inside it too. */
  private static void exit(Session session, Caller caller, Caller.OpenMode mode) {
    int depth = caller.modes.indexOf(mode);
    if (depth < 0) {
      return;
    }
    if (!caller.stream.belongsToCurrentThread()) {
      throw session.refuse("only the thread that began a mode can end it");
    }
    caller.modes.subList(depth, caller.modes.size()).clear();
    Command.Builder exit = Command.newBuilder();
    exit.getExitModeBuilder().setRemaining(depth);
    session.outbox.add(exit, caller.stream, new CallSite(), null);
  }
}
