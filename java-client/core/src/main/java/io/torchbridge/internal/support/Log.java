package io.torchbridge.internal.support;

import java.util.function.Consumer;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLoggerFactory;

/**
 * The logger {@code io.torchbridge}: SLF4J's where the program has a provider, and otherwise the
 * JDK's, since SLF4J alone would drop every warning.
 */
public final class Log {
  private static final String NAME = "io.torchbridge";
  private static final Levels LEVELS = choose();

  private record Levels(Consumer<String> debug, Consumer<String> warning) {}

  /** Apart, so that only loading this class needs SLF4J. */
  private static final class Slf4j {
    static Levels levels() {
      if (LoggerFactory.getILoggerFactory() instanceof NOPLoggerFactory) {
        return jdkLevels();
      }
      org.slf4j.Logger logger = LoggerFactory.getLogger(NAME);
      return new Levels(logger::debug, logger::warn);
    }
  }

  private Log() {}

  public static void debug(String message) {
    LEVELS.debug().accept(message);
  }

  public static void warning(String message) {
    LEVELS.warning().accept(message);
  }

  private static Levels choose() {
    try {
      return Slf4j.levels();
    } catch (NoClassDefFoundError absent) {
      return jdkLevels();
    }
  }

  private static Levels jdkLevels() {
    System.Logger logger = System.getLogger(NAME);
    return new Levels(
        message -> logger.log(System.Logger.Level.DEBUG, message),
        message -> logger.log(System.Logger.Level.WARNING, message));
  }
}
