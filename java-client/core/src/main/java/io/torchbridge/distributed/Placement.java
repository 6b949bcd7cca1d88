package io.torchbridge.distributed;

import org.jspecify.annotations.Nullable;

/** How a {@link DTensor} lies along one dimension of its mesh. */
public final class Placement {
  /** Each rank has all of it. */
  public static final Placement REPLICATE = new Placement("R");

  /** Each rank has a term, and the tensor is their sum. */
  public static final Placement PARTIAL = new Placement("P");

  final String code;

  Placement(String code) {
    this.code = code;
  }

  /** Each rank has a part of that dimension of the tensor. */
  public static Placement shard(int dim) {
    return new Placement("S" + dim);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Placement placement && code.equals(placement.code);
  }

  @Override
  public int hashCode() {
    return code.hashCode();
  }

  @Override
  public String toString() {
    return switch (code) {
      case "R" -> "Replicate";
      case "P" -> "Partial";
      default -> "Shard(" + code.substring(1) + ")";
    };
  }
}
