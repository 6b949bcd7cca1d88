package io.torchbridge.internal.support;

import java.util.function.Supplier;

/** For the lambda forms of scopes and modes. */
public final class Blocks {
  private Blocks() {}

  public static <T> T run(Supplier<T> block) {
    return Checks.argument("block", block).get();
  }

  public static Supplier<Void> returningNull(Runnable block) {
    Checks.argument("block", block);
    return () -> {
      block.run();
      return null;
    };
  }
}
