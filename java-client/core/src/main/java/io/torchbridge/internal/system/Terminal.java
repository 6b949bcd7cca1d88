package io.torchbridge.internal.system;

import java.io.Console;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Tells whether a person sees the standard output as it is written. */
public final class Terminal {
  private Terminal() {}

  /** From Java 22 on there may be a console with no terminal, and a method that says so. */
  @SuppressWarnings("SystemConsoleNull")
  public static boolean isAttached() {
    Console console = System.console();
    if (console == null || Runtime.version().feature() < 22) {
      return console != null;
    }
    try {
      return (boolean)
          MethodHandles.publicLookup()
              .findVirtual(Console.class, "isTerminal", MethodType.methodType(boolean.class))
              .invokeExact(console);
    } catch (Throwable e) {
      throw new LinkageError("Console.isTerminal", e);
    }
  }
}
