package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A {@code torch.nn.ParameterDict}: parameters by name, in order. They belong to no scope. */
public final class ParameterDict extends Module {
  private final Map<String, Tensor> parameters = new LinkedHashMap<>();

  public ParameterDict(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.ParameterDict").module());
  }

  /** Takes the entries in the order that {@link ModuleDict#ModuleDict(Torch, Map)} describes. */
  public ParameterDict(Torch torch, Map<String, Tensor> values) {
    this(torch);
    Containers.inStableOrder(Checks.argument("values", values)).forEach(this::put);
  }

  /** Adds or replaces a parameter, which shares the tensor's data, and returns it. Waits. */
  public Tensor put(String key, Tensor value) {
    Checks.argument("key", key);
    Checks.argument("value", value);
    // Waiting here keeps a key that PyTorch refuses out of the map.
    Op.method(this, "update").arg("value", Map.of(key, value)).isNone();
    Tensor parameter = Objects.requireNonNull(member(key));
    parameters.put(key, parameter);
    return parameter;
  }

  /** Throws where there is no such key. */
  public Tensor get(String key) {
    return Containers.entry(parameters, key);
  }

  public int size() {
    return parameters.size();
  }

  /** A view that cannot be changed. */
  public Map<String, Tensor> asMap() {
    return Collections.unmodifiableMap(parameters);
  }
}
