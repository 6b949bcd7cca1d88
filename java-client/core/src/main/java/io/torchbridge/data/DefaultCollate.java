package io.torchbridge.data;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stacks each field of the samples into one tensor. */
final class DefaultCollate {
  private DefaultCollate() {}

  /** Uploads are on the device already, but tensors of the samples may not be. */
  static List<Tensor> stack(Torch torch, List<? extends List<?>> samples, @Nullable Device device) {
    int fields = samples.get(0).size();
    for (List<?> sample : samples) {
      if (sample.size() != fields) {
        throw invalid("one sample has " + fields + " fields, but another has " + sample.size());
      }
    }
    List<Tensor> batch = new ArrayList<>();
    for (int field = 0; field < fields; field++) {
      Object[] column = column(samples, field);
      Tensor stacked = stackField(torch, field, column);
      batch.add(device != null && column[0] instanceof Tensor ? stacked.to(device) : stacked);
    }
    return List.copyOf(batch);
  }

  private static Object[] column(List<? extends List<?>> samples, int field) {
    Object[] column = samples.stream().map(sample -> sample.get(field)).toArray();
    for (Object item : column) {
      if (item == null) {
        throw invalid("field " + field + " of a sample is null");
      }
      if (item.getClass() != column[0].getClass()) {
        throw invalid(
            "field %d is a %s in one sample, but a %s in another"
                .formatted(field, typeOf(column[0]), typeOf(item)));
      }
    }
    return column;
  }

  private static Tensor stackField(Torch torch, int field, Object[] column) {
    Object first = column[0];
    if (first.getClass().isArray()) {
      Class<? extends Object[]> rows = first.getClass().arrayType().asSubclass(Object[].class);
      try {
        return torch.tensor(Arrays.copyOf(column, column.length, rows));
      } catch (TorchException e) {
        if (e.code() != ErrorCode.INVALID_ARGUMENT) {
          throw e;
        }
        throw invalid("field " + field + " does not stack (" + e.getMessage() + ")");
      }
    } else if (first instanceof Tensor) {
      return torch.stack(Arrays.stream(column).map(Tensor.class::cast).toList());
    } else if (first instanceof Long || first instanceof Integer) {
      return torch.tensor(Arrays.stream(column).mapToLong(n -> ((Number) n).longValue()).toArray());
    } else if (first instanceof Double) {
      return torch.tensor(Arrays.stream(column).mapToDouble(Double.class::cast).toArray());
    } else if (first instanceof Float) {
      float[] floats = new float[column.length];
      for (int i = 0; i < floats.length; i++) {
        floats[i] = (Float) column[i];
      }
      return torch.tensor(floats);
    } else if (first instanceof Boolean) {
      boolean[] flags = new boolean[column.length];
      for (int i = 0; i < flags.length; i++) {
        flags[i] = (Boolean) column[i];
      }
      return torch.tensor(flags);
    }
    throw invalid("field " + field + " is a " + typeOf(first) + ", which makes no tensor");
  }

  private static String typeOf(Object item) {
    return item.getClass().getSimpleName();
  }

  private static TorchException invalid(String problem) {
    return Checks.invalid(problem + ": change the samples, or give a collate function");
  }
}
