package io.torchbridge.internal.support;

/** Folds numbers and texts into 64 bits. The order counts. */
public final class Digest {
  private Digest() {}

  public static long mix(long digest, long number) {
    long mixed = (Long.rotateLeft(digest, 23) ^ number) * 0x9E3779B97F4A7C15L + 1;
    mixed = (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 32);
  }

  public static long mix(long digest, String text) {
    long mixed = mix(digest, text.length());
    for (int i = 0; i < text.length(); i++) {
      mixed = (mixed ^ text.charAt(i)) * 0x100000001B3L;
    }
    return mix(mixed, 0);
  }
}
