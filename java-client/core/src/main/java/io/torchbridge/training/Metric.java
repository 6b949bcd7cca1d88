package io.torchbridge.training;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.internal.support.Checks;
import java.util.function.BinaryOperator;

/** One figure of one validation. */
interface Metric {
  void add(Tensor output, Tensor target, int samples);

  /** Over all ranks, each of which must call. */
  double result(ProcessGroup world);

  final class Mean implements Metric {
    private final BinaryOperator<Tensor> elements;
    private final Average average = new Average();

    Mean(BinaryOperator<Tensor> elements) {
      this.elements = elements;
    }

    @Override
    public void add(Tensor output, Tensor target, int samples) {
      average.add(Checks.required("a metric's result", elements.apply(output, target)), samples);
    }

    @Override
    public double result(ProcessGroup world) {
      return average.over(world);
    }
  }

  /** torchmetrics gathers its own state from the ranks. */
  record OfLibrary(String name, Module metric) implements Metric {
    public OfLibrary {
      metric.call("reset", Args.of());
    }

    @Override
    public void add(Tensor output, Tensor target, int samples) {
      metric.call("update", Args.of(output, target));
    }

    @Override
    public double result(ProcessGroup world) {
      Value result = metric.call("compute", Args.of());
      if (!result.isTensor() || result.tensor().numel() != 1) {
        throw Checks.invalid("the metric '" + name + "' must give one number, but gave " + result);
      }
      return result.tensor().item();
    }
  }
}
