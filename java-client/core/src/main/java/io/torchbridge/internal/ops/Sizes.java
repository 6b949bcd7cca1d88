package io.torchbridge.internal.ops;

import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.plans.Effect;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.ComputeSize.Operation;

/** Arithmetic on sizes in the worker. Each result is a new handle in the current scope. */
public final class Sizes {
  private Sizes() {}

  /** The name is that of a {@code ComputeSize.Operation}, without its prefix. */
  public static Handle compute(Remote left, String operationName, Object right) {
    Operation operation = Operation.valueOf("OPERATION_" + operationName);
    Request request = new Request(left).onlyMakesResults();
    request.effect = Effect.PREDICTABLE;
    String name = "argument 'other'";
    var compute = request.command.getComputeSizeBuilder();
    compute.setOperation(operation).setLeft(request.encoder.value("this size", left));
    compute.setRight(request.encoder.value(name, Checks.required(name, right)));
    request.encoder.mix(operation.getNumber());
    return request.send(request.scopedResult());
  }
}
