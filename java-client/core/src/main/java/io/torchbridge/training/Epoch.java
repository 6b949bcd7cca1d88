package io.torchbridge.training;

import io.torchbridge.internal.support.Checks;
import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The figures of one epoch, which are over all ranks and the same on each.
 *
 * @param number counts from 1
 * @param step how many times the optimizer had stepped by its end
 * @param trainingLoss the mean over its samples
 * @param validation {@code "loss"} and each metric by name, or nothing if there was no validation
 */
public record Epoch(int number, long step, double trainingLoss, Map<String, Double> validation)
    implements Serializable {
  public Epoch {
    validation = Collections.unmodifiableMap(new LinkedHashMap<>(validation));
  }

  /** One figure of the validation. */
  public double get(String metric) {
    Double figure = validation.get(metric);
    if (figure == null) {
      throw Checks.invalid("the validation gave no '" + metric + "', only " + validation.keySet());
    }
    return figure;
  }
}
