package io.torchbridge.data;

import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.Tensor;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of tensors that stay in the worker. A sample is only its index. */
final class TensorRows implements Dataset<Integer> {
  final Session session;
  private final int size;
  private final List<Tensor> tensors;
  private final List<Device> devices;

  TensorRows(List<Tensor> given) {
    if (Checks.argument("tensors", given).isEmpty()) {
      throw Checks.invalid("a loader needs at least one tensor");
    }
    List<Long> sizes = given.stream().map(one -> Checks.required("a tensor", one).size(0)).toList();
    if (sizes.stream().distinct().count() > 1 || sizes.get(0) > Integer.MAX_VALUE) {
      throw Checks.invalid(
          "the tensors have " + sizes + " rows, but need equally many, below 2^31");
    }
    session = Session.of(given.get(0));
    size = Math.toIntExact(sizes.get(0));
    devices = given.stream().map(Tensor::device).toList();
    // Handles of its own, which outlast the program's scope.
    tensors = given.stream().map(one -> one.detach().keep()).toList();
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Integer get(int index) {
    return index;
  }

  List<Tensor> batch(List<Integer> rows, @Nullable Device target) {
    Tensor index;
    try (Mode mode = Modes.device(session, devices.get(0))) {
      index = session.torch().tensor(rows.stream().mapToLong(row -> row).toArray());
    }
    List<Tensor> batch = new ArrayList<>();
    for (int i = 0; i < tensors.size(); i++) {
      boolean isNear = devices.get(i).equals(devices.get(0));
      Tensor chosen = tensors.get(i).indexSelect(0, isNear ? index : index.to(devices.get(i)));
      batch.add(target == null ? chosen : chosen.to(target));
    }
    return List.copyOf(batch);
  }

  void release() {
    tensors.forEach(Tensor::close);
  }
}
