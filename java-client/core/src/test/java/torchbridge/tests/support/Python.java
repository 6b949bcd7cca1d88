package torchbridge.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Torch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Plain PyTorch, the oracle. A script runs in a fork of one process that has imported it. */
public final class Python {
  static {
    // One that a failed test left waiting would hold Maven's pipes open.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
  }

  private static Process scriptServer;

  private Python() {}

  /** A Python process that can import the classes in {@code src/test/python}. */
  public static ProcessBuilder process(Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(System.getenv("TORCHBRIDGE_PYTHON"));
    assertThat(command.get(0)).as("TORCHBRIDGE_PYTHON, which `make test` sets").isNotNull();
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    ProcessBuilder builder = new ProcessBuilder(command);
    String own = Path.of("src/test/python").toAbsolutePath().toString();
    builder.environment().merge("PYTHONPATH", own, (first, last) -> first + ":" + last);
    return builder.redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  /** Runs the script, which finds the arguments in {@code sys.argv[1:]}, and returns its output. */
  public static String run(String script, Object... arguments) {
    try {
      Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "script");
      Files.writeString(folder.resolve("script"), script);
      Files.writeString(
          folder.resolve("arguments"),
          Stream.of(arguments).map(argument -> argument + "\0").collect(joining()));
      Process server = submit(folder);
      Path status = folder.resolve("status");
      while (!Files.exists(status)) {
        assertThat(server.waitFor(10, MILLISECONDS)).as("script_server.py has ended").isFalse();
      }
      assertThat(Files.readString(status)).as("exit status of:%n%s", script).isEqualTo("0");
      String output = Files.readString(folder.resolve("output"));
      for (String name : List.of("script", "arguments", "output", "status", "")) {
        Files.delete(folder.resolve(name));
      }
      return output.strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Whether the worker's PyTorch is that release, such as "2.12", or a later one. */
  public static boolean hasRelease(Torch torch, String release) {
    return torch.call("models_by_name.has_release", Args.of(release)).asBoolean();
  }

  private static synchronized Process submit(Path folder) throws IOException {
    if (scriptServer == null) {
      scriptServer = process("-m", "script_server").start();
    }
    scriptServer.outputWriter(UTF_8).append(folder + "\n").flush();
    return scriptServer;
  }
}
