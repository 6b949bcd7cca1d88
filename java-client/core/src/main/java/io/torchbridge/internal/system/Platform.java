package io.torchbridge.internal.system;

/** The operating system that this JVM runs on. */
public enum Platform {
  LINUX,
  MACOS,
  WINDOWS,
  OTHER;

  public static final Platform CURRENT = named(System.getProperty("os.name"));

  static Platform named(String name) {
    if (name.startsWith("Windows")) {
      return WINDOWS;
    }
    return name.startsWith("Mac") ? MACOS : name.equals("Linux") ? LINUX : OTHER;
  }
}
