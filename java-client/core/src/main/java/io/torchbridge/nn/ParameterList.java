package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** A {@code torch.nn.ParameterList}: parameters named 0, 1 and so on. They belong to no scope. */
public final class ParameterList extends Module implements Iterable<Tensor> {
  private final List<Tensor> parameters = new ArrayList<>();

  public ParameterList(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.ParameterList").module());
  }

  public ParameterList(Torch torch, List<Tensor> values) {
    this(torch);
    Checks.argument("values", values).forEach(this::append);
  }

  /** Adds a parameter that shares the tensor's data. Waits for the worker. Returns this list. */
  public ParameterList append(Tensor value) {
    Op.method(this, "append").arg("value", value).run();
    parameters.add(Objects.requireNonNull(member(Integer.toString(parameters.size()))));
    return this;
  }

  /** A negative index counts from the end. */
  public Tensor get(int index) {
    return parameters.get(Containers.position(index, size()));
  }

  public int size() {
    return parameters.size();
  }

  @Override
  public Iterator<Tensor> iterator() {
    return Collections.unmodifiableList(parameters).iterator();
  }
}
