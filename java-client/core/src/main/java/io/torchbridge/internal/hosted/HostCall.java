package io.torchbridge.internal.hosted;

import io.torchbridge.Args;
import io.torchbridge.Mode;
import io.torchbridge.internal.commands.Decoder;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.session.Session;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * One call from the hosting Python. JPype or py4j finds and calls the method itself; this brings
 * its arguments and takes its result by the lane. All but {@link #interrupt} run on one thread.
 */
public final class HostCall {
  private final Session session;
  private final HostValues values;
  private final Deque<Mode> modes = new ArrayDeque<>();
  private Thread thread = Thread.currentThread();
  private List<Object> arguments = List.of();

  HostCall(Host host, long key, boolean gradEnabled, boolean inference) {
    session = host.session;
    session.ending.checkOpen();
    session.shapes.foreignRuns.incrementAndGet();
    session.shapes.forget();
    values = new HostValues(host, key);
    if (inference) {
      modes.push(Modes.inference(session));
    }
    if (inference || !gradEnabled) {
      modes.push(gradEnabled ? Modes.enableGrad(session) : Modes.noGrad(session));
    }
  }

  /** Until the call ends. */
  public void autocast(String device, String dtype, boolean cached) {
    Args options = Args.of().kw("device_type", device).kw("dtype", Decoder.dtype(dtype));
    modes.push(Modes.autocast(session, options.kw("cache_enabled", cached)));
  }

  /** Adds a Java object that the arguments hold. */
  public void supply(Object object) {
    values.inArguments.add(object);
  }

  public void takeArguments() {
    arguments = values.take();
  }

  public Object argument(int index) {
    return arguments.get(index);
  }

  public void giveResult(Object result) {
    values.give(result);
  }

  /** A Java object that the result holds, and for which Python has no type. */
  public Object objectInResult(int index) {
    return values.inResult.get(index);
  }

  public synchronized void interrupt() {
    if (thread != null) {
      thread.interrupt();
    }
  }

  /** Waits for what the call queued, and throws its failure. The thread is then as it was. */
  public void finish() {
    synchronized (this) {
      thread = null;
      boolean unused = Thread.interrupted();
    }
    arguments = List.of();
    while (!modes.isEmpty()) {
      modes.pop().close();
    }
    Request.sync(session);
  }
}
