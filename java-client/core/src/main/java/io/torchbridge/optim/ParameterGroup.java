package io.torchbridge.optim;

import io.torchbridge.Tensor;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.support.Checks;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Parameters with options of their own. Each optimizer makes them with its static {@code group}:
 *
 * <pre>{@code
 * Optimizer adam =
 *     new AdamW(
 *         List.of(ParameterGroup.of(weights), AdamW.group(biases, o -> o.weightDecay(0))), 3e-4);
 * }</pre>
 */
public final class ParameterGroup {
  private final List<Tensor> params;
  private final Map<String, Object> options;

  ParameterGroup(Collection<Tensor> params, Map<String, Object> options) {
    this.params = Conversions.list(Checks.argument("params", params));
    this.options = options;
  }

  /** A group that keeps all of the optimizer's options. */
  public static ParameterGroup of(Collection<Tensor> params) {
    return new ParameterGroup(params, Map.of());
  }

  static List<Map<String, Object>> toMaps(List<ParameterGroup> groups) {
    return Checks.argument("params", groups).stream()
        .map(group -> Checks.argument("group", group).toMap())
        .toList();
  }

  Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("params", params);
    map.putAll(options);
    return map;
  }
}
