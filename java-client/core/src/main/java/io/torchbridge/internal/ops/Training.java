package io.torchbridge.internal.ops;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.queue.Pause;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Remote;

/** Backward passes and optimizer steps. Each sends the queue, unless the rest follows at once. */
public final class Training {
  private Training() {}

  /** The arguments are those of Python's {@code Tensor.backward}. */
  public static void backward(Tensor tensor, Args args) {
    Request request = new Request(tensor).harmless();
    var backward = request.command.getBackwardBuilder();
    backward.setTensor(request.encoder.id("this tensor", tensor));
    backward.setArguments(request.encoder.args(args));
    request.mayCallBack = request.session.callbacks.mayFire(JavaFunction.Trigger.BACKWARD);
    send(request, Pause.BACKWARD);
  }

  public static void step(Remote optimizer) {
    send(stepRequest(optimizer), Pause.OPTIMIZER_STEP);
  }

  /** The scaler takes the step, or skips it. */
  public static void scaledStep(Remote optimizer, Remote scaler) {
    Request request = stepRequest(optimizer);
    request.command.getStepBuilder().setScaler(request.encoder.id("the scaler", scaler));
    send(request, Pause.OPTIMIZER_STEP);
  }

  /** Waits, and returns the closure's loss. */
  public static Value step(Remote optimizer, JavaFunction closure) {
    Request request = stepRequest(optimizer);
    request.command.getStepBuilder().setClosure(request.encoder.value("the closure", closure));
    request.mayCallBack = true;
    return request.sendForValue();
  }

  private static void send(Request request, Pause pause) {
    request.send();
    request.session.flushAt(pause);
  }

  private static Request stepRequest(Remote optimizer) {
    Request request = new Request(optimizer).harmless();
    request.command.getStepBuilder().setOptimizer(request.encoder.id("this optimizer", optimizer));
    request.session.replicasInStep.clear();
    return request;
  }
}
