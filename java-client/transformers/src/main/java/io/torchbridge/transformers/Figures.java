package io.torchbridge.transformers;

import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonValues;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * What TRL reported for a step, or for a validation after it.
 *
 * @param epoch how far the passes over the data had come, such as 1.5
 * @param values by TRL's names, such as {@code "loss"}, {@code "reward"} or {@code "eval_loss"}
 */
public record Figures(long step, double epoch, Map<String, Double> values) {
  static Figures of(Value logged) {
    Map<String, Double> values = new LinkedHashMap<>(PythonValues.map(logged, Value::asDouble));
    long step = Objects.requireNonNull(values.remove("step")).longValue();
    double epoch = Objects.requireNonNull(values.remove("epoch"));
    values.keySet().removeIf(name -> name.endsWith("_per_second") || name.endsWith("_runtime"));
    return new Figures(step, epoch, Collections.unmodifiableMap(values));
  }

  public double get(String name) {
    Double value = values.get(name);
    if (value == null) {
      throw Checks.invalid("step " + step + " has no '" + name + "', only " + values.keySet());
    }
    return value;
  }

  public boolean isValidation() {
    return !values.containsKey("loss");
  }

  /** From 1. A pass's last step is a whole number, give or take a rounding. */
  int epochNumber() {
    return Math.max(1, (int) Math.ceil(epoch - 1e-9));
  }
}
