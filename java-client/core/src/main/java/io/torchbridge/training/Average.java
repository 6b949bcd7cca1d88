package io.torchbridge.training;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.distributed.ProcessGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A mean over batches and ranks, added up in doubles. */
final class Average {
  private final List<CompletableFuture<Double>> totals = new ArrayList<>();
  private long count;

  /** A tensor with no dimensions is the mean of that many samples. */
  void add(Tensor elements, int samples) {
    if (elements.dim() == 0) {
      totals.add(elements.itemAsync().thenApply(mean -> mean * samples));
      count += samples;
    } else {
      DType wide = elements.dtype() == DType.FLOAT64 ? DType.FLOAT64 : DType.FLOAT32;
      totals.add(elements.to(wide).sum().itemAsync());
      count += elements.numel();
    }
  }

  /** The thread must have waited for the worker since the last {@link #add}. */
  double over(ProcessGroup world) {
    return over(world, totals.stream().mapToDouble(CompletableFuture::join).sum(), (double) count);
  }

  static double over(ProcessGroup world, double ownTotal, double ownCount) {
    double total = 0;
    double count = 0;
    for (Value part : world.allGatherObject(List.of(ownTotal, ownCount))) {
      total += part.get(0).asDouble();
      count += part.get(1).asDouble();
    }
    return total / count;
  }
}
