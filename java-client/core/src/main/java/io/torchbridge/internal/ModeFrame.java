package io.torchbridge.internal;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.EnterMode;
import io.torchbridge.v1.ExitMode;

/** One of PyTorch's per-thread context managers, entered on the calling thread's stream. */
public final class ModeFrame {
  /** Of its kind and arguments, or 0 if it bears on no result. */
  final long digest;

  final boolean isAutocast;

  private final Session session;
  private final StreamState stream;

  private ModeFrame(Session session, EnterMode.Mode mode, Args args) {
    this.session = session;
    stream = session.stream();
    Request request = new Request(session);
    request.command.getEnterModeBuilder().setMode(mode).setArguments(request.encoder.args(args));
    request.send();
    isAutocast = mode == EnterMode.Mode.MODE_AUTOCAST;
    boolean idle = mode == EnterMode.Mode.MODE_RECORD_FUNCTION;
    digest = idle ? 0 : Digest.mix(request.encoder.digest(), mode.getNumber());
  }

  public static ModeFrame noGrad(Session session) {
    return enter(session, EnterMode.Mode.MODE_NO_GRAD, Args.of());
  }

  public static ModeFrame enableGrad(Session session) {
    return enter(session, EnterMode.Mode.MODE_ENABLE_GRAD, Args.of());
  }

  public static ModeFrame inference(Session session) {
    return enter(session, EnterMode.Mode.MODE_INFERENCE, Args.of());
  }

  public static ModeFrame autocast(Session session, Args args) {
    return enter(session, EnterMode.Mode.MODE_AUTOCAST, args);
  }

  public static ModeFrame detectAnomaly(Session session) {
    return enter(session, EnterMode.Mode.MODE_DETECT_ANOMALY, Args.of(true));
  }

  public static ModeFrame recordFunction(Session session, String name) {
    return enter(session, EnterMode.Mode.MODE_RECORD_FUNCTION, Args.of(name));
  }

  /** New tensors and uploads go there. */
  public static ModeFrame device(Session session, Device device) {
    return enter(session, EnterMode.Mode.MODE_DEVICE, Args.of(device));
  }

  /** The wrapper goes as a bare handle: Python learns of no Java code by it. */
  public static ModeFrame noSync(Remote wrapper) {
    Args args = Args.of(new Opaque(wrapper.handle));
    return enter(wrapper.handle.session, EnterMode.Mode.MODE_NO_SYNC, args);
  }

  private static ModeFrame enter(Session session, EnterMode.Mode mode, Args args) {
    ModeFrame frame = new ModeFrame(session, mode, args);
    frame.stream.modes.add(frame);
    return frame;
  }

  /** Ends the modes that are still open inside it too. */
  public void close() {
    int depth = stream.modes.indexOf(this);
    if (depth < 0) {
      return;
    }
    if (!stream.belongsToCurrentThread()) {
      throw session.refuse(
          ErrorCode.INVALID_ARGUMENT, "only the thread that began a mode can end it");
    }
    stream.modes.subList(depth, stream.modes.size()).clear();
    session.sendAlways(
        stream, Command.newBuilder().setExitMode(ExitMode.newBuilder().setRemaining(depth)));
  }
}
