package io.torchbridge.internal.ops;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Remote;

/** Backward passes and optimizer steps. Each sends the queue, unless the worker is far behind. */
public final class Training {
  private static final int MANY_ASYNC_READS = 4;

  private Training() {}

  /** The arguments are those of Python's {@code Tensor.backward}. */
  public static void backward(Tensor tensor, Args args) {
    Request request = new Request(tensor).harmless();
    var backward = request.command.getBackwardBuilder();
    backward.setTensor(request.encoder.id("this tensor", tensor));
    backward.setArguments(request.encoder.args(args));
    request.mayCallBack = request.session.callbacks.mayFire(JavaFunction.Trigger.BACKWARD);
    send(request);
  }

  public static void step(Remote optimizer) {
    send(stepRequest(optimizer));
  }

  /** The scaler takes the step, or skips it. */
  public static void scaledStep(Remote optimizer, Remote scaler) {
    Request request = stepRequest(optimizer);
    request.command.getStepBuilder().setScaler(request.encoder.id("the scaler", scaler));
    send(request);
  }

  /** Waits, and returns the closure's loss. */
  public static Value step(Remote optimizer, JavaFunction closure) {
    Request request = stepRequest(optimizer);
    request.command.getStepBuilder().setClosure(request.encoder.value("the closure", closure));
    request.mayCallBack = true;
    return request.sendForValue();
  }

  private static void send(Request request) {
    request.send();
    // A worker that is steps behind gains nothing from three messages for each.
    if (!request.session.outbox.owesDetached(MANY_ASYNC_READS)) {
      request.session.outbox.flush();
    }
    request.session.failures.throwIfAny(request.caller.stream);
  }

  private static Request stepRequest(Remote optimizer) {
    Request request = new Request(optimizer).harmless();
    request.command.getStepBuilder().setOptimizer(request.encoder.id("this optimizer", optimizer));
    return request;
  }
}
