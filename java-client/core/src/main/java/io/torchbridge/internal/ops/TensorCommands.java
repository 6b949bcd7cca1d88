package io.torchbridge.internal.ops;

import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Session;
import java.util.List;

/** The typed commands of assignment and autograd. */
public final class TensorCommands {
  private TensorCommands() {}

  public static void setItem(Tensor tensor, Object key, Object value) {
    Request request = new Request(tensor).harmless();
    var set = request.command.getSetItemBuilder();
    set.setTensor(request.encoder.id("this tensor", tensor));
    set.setKey(request.encoder.value("the index", key));
    set.setValue(request.encoder.unchecked("argument 'value'", value));
    request.send();
  }

  /** A null gradient clears it. */
  public static void setGrad(Tensor tensor, Tensor grad) {
    Request request = new Request(tensor).harmless();
    request
        .command
        .getSetGradBuilder()
        .setTensor(request.encoder.id("this tensor", tensor))
        .setGrad(request.encoder.value("argument 'grad'", grad));
    request.send();
  }

  /** Waits while Python runs {@code forward}, and returns its outputs. An input may be null. */
  public static List<Tensor> applyFunction(
      Session session, String name, JavaFunction forward, JavaFunction backward, Tensor[] inputs) {
    Request request = new Request(session).harmless();
    var apply = request.command.getApplyFunctionBuilder();
    apply.setClassName(name).setForward(request.encoder.value("forward", forward));
    apply.setBackward(request.encoder.value("backward", backward));
    for (Tensor input : inputs) {
      apply.addInputs(request.encoder.value("input " + apply.getInputsCount(), input));
    }
    return request.awaitList(Tensor.class);
  }
}
