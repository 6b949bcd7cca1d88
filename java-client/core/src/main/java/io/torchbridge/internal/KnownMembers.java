package io.torchbridge.internal;

import io.torchbridge.Tensor;
import io.torchbridge.internal.Shapes.Need;
import io.torchbridge.v1.Describe.Facts;
import java.util.List;
import java.util.Set;

/**
 * Reads a tensor's sizes, dtype and device through {@link Shapes}. Each method returns null for any
 * other member or receiver, and if the worker must be asked each time.
 */
final class KnownMembers {
  private static final Set<String> INTEGERS = Set.of("dim", "ndim", "ndimension", "numel", "size");

  private KnownMembers() {}

  static Long integer(Object receiver, String member, Object firstArgument) {
    Facts facts = member != null && INTEGERS.contains(member) ? facts(receiver, Need.SHAPE) : null;
    if (facts == null) {
      return null;
    }
    int dims = facts.getShapeCount();
    return switch (member) {
      case "numel" -> facts.getShapeList().stream().reduce(1L, (count, size) -> count * size);
      case "size" ->
          firstArgument instanceof Long dim && -dims <= dim && dim < dims
              ? Long.valueOf(facts.getShape(Math.floorMod(dim, dims)))
              : null;
      default -> Long.valueOf(dims);
    };
  }

  static List<Long> shape(Object receiver, String member) {
    Facts facts = "shape".equals(member) ? facts(receiver, Need.SHAPE) : null;
    return facts == null ? null : facts.getShapeList();
  }

  static String dtype(Object receiver, String member) {
    Facts facts = "dtype".equals(member) ? facts(receiver, Need.DTYPE) : null;
    return facts == null ? null : facts.getDtype();
  }

  static String device(Object receiver, String member) {
    Facts facts = "device".equals(member) ? facts(receiver, Need.DEVICE) : null;
    return facts == null ? null : facts.getDevice();
  }

  private static Facts facts(Object receiver, Need need) {
    return receiver instanceof Tensor tensor
        ? Handle.of(tensor).session.shapes.facts(tensor, need)
        : null;
  }
}
