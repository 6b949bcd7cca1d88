package io.torchbridge.training;

import io.torchbridge.Tensor;
import io.torchbridge.internal.support.Checks;
import org.jspecify.annotations.Nullable;

/**
 * What a model made of a batch.
 *
 * @param loss the mean over the batch's samples
 * @param output what the metrics judge, or null where there are none
 * @param target what they judge it against
 */
public record StepResult(Tensor loss, @Nullable Tensor output, @Nullable Tensor target) {
  public StepResult {
    Checks.required("a step's loss", loss);
  }

  public StepResult(Tensor loss) {
    this(loss, null, null);
  }
}
