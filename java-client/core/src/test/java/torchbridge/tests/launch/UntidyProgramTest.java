package torchbridge.tests.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Torch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.ILoggerFactory;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.NOP_FallbackServiceProvider;
import torchbridge.tests.support.SharedService;

/** A program of its own, which has an SLF4J provider and closes nothing. */
public class UntidyProgramTest {
  @Test
  void itLogsThroughSlf4jAndItsJvmExits(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path output = folder.resolve("output");
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Dslf4j.provider=" + PrintingProvider.class.getName(),
            "-cp",
            System.getProperty("java.class.path"),
            UntidyProgramTest.class.getName(),
            SharedService.get().target());
    java.environment().put("TOKEN", SharedService.get().token());
    Process program = java.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      assertThat(program.waitFor(50, TimeUnit.SECONDS)).isTrue();
    } finally {
      program.destroyForcibly();
    }
    assertThat(Files.readString(output, UTF_8))
        .contains("DEBUG io.torchbridge: opened a session")
        .contains("WARN io.torchbridge: UserWarning: mind the {} gap");
    assertThat(program.exitValue()).isZero();
  }

  public static void main(String[] args) {
    Torch torch = Torch.connect(args[0], System.getenv("TOKEN"));
    torch.call("warnings.warn", Args.of("mind the {} gap"));
    torch.ones(1).item();
    torch.ones(1);
  }

  public static final class PrintingProvider extends NOP_FallbackServiceProvider {
    @Override
    public ILoggerFactory getLoggerFactory() {
      return PrintingLogger::new;
    }
  }

  private static final class PrintingLogger extends LegacyAbstractLogger {
    private static final long serialVersionUID = 1;

    PrintingLogger(String name) {
      this.name = name;
    }

    @Override
    protected void handleNormalizedLoggingCall(
        Level level, Marker marker, String message, Object[] arguments, Throwable thrown) {
      System.out.println(level + " " + name + ": " + message);
    }

    @Override
    protected String getFullyQualifiedCallerName() {
      return null;
    }

    @Override
    public boolean isTraceEnabled() {
      return true;
    }

    @Override
    public boolean isDebugEnabled() {
      return true;
    }

    @Override
    public boolean isInfoEnabled() {
      return true;
    }

    @Override
    public boolean isWarnEnabled() {
      return true;
    }

    @Override
    public boolean isErrorEnabled() {
      return true;
    }
  }
}
