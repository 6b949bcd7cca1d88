package io.torchbridge.distributed;

import io.torchbridge.Tensor;
import io.torchbridge.internal.support.Checks;

/** How the ranks' values combine. */
public enum ReduceOp implements Reduction {
  SUM,
  /** For floating-point and complex tensors only. */
  AVG,
  PRODUCT,
  MIN,
  MAX,
  /** Bitwise and. For integer and bool tensors only, as the next two. */
  BAND,
  /** Bitwise or. */
  BOR,
  /** Bitwise exclusive or. */
  BXOR;

  /**
   * Python's {@code PREMUL_SUM}: each rank multiplies by its own factor, and the products are
   * summed. For floating-point and complex tensors only.
   */
  public static Reduction premulSum(double factor) {
    return new PremulSum(factor);
  }

  /** As {@link #premulSum(double)}, with a tensor of one element. */
  public static Reduction premulSum(Tensor factor) {
    return new PremulSum(Checks.argument("factor", factor));
  }
}
