package torchbridge.tests.support;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

public final class Processes {
  private Processes() {}

  /** The command for a JVM with the tests' classes. The program is a class or a source file. */
  public static List<String> java(String program, Object... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Stream<Object> start =
        Stream.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath, program);
    return Stream.concat(start, Stream.of(arguments)).map(String::valueOf).toList();
  }

  public static long residentBytes(long pid) throws IOException {
    String pages =
        Files.readString(Path.of("/proc", Long.toString(pid), "statm")).split(" ", -1)[1];
    return Long.parseLong(pages) * 4096;
  }

  public static void eventually(String what, BooleanSupplier condition)
      throws InterruptedException {
    long deadline = System.nanoTime() + Duration.ofSeconds(30).toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        fail("never happened: " + what);
      }
      Thread.sleep(10);
    }
  }
}
