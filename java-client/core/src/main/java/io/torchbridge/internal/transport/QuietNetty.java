package io.torchbridge.internal.transport;

/**
 * Keeps our copy of Netty from probing for what the jar leaves out, which makes a new JVM warn.
 * Shading renames these properties too, so a program's own Netty never sees them.
 */
final class QuietNetty {
  private QuietNetty() {}

  /** Call before any class of Netty's is used. */
  static void configure() {
    turnOn("io.grpc.netty.shaded.io.netty.transport.noNative");
    turnOn("io.grpc.netty.shaded.io.netty.handler.ssl.noOpenSsl");
    // Its events would load and rewrite a hundred of the flight recorder's classes at each start.
    System.getProperties().putIfAbsent("io.grpc.netty.shaded.io.netty.jfr.enabled", "false");
    boolean hasUnsafe = ModuleLayer.boot().findModule("jdk.unsupported").isPresent();
    if (!hasUnsafe || Runtime.version().feature() >= 24) {
      turnOn("io.grpc.netty.shaded.io.netty.noUnsafe");
    }
  }

  private static void turnOn(String property) {
    System.getProperties().putIfAbsent(property, "true");
  }
}
