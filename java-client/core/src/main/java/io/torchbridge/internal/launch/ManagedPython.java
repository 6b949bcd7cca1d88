package io.torchbridge.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Settings;
import io.torchbridge.internal.support.Threads;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A Python environment in the user's cache, for a program that has only the jar. Python's {@code
 * hosts/managed.py} builds it.
 *
 * @param sources the folder that holds the torchbridge package
 */
record ManagedPython(String executable, Path sources) {
  /** The value of {@link Settings#PYTHON} that asks for one. */
  static final String CHOICE = "managed";

  private static final String PROBE =
      "import sys, ensurepip, venv; sys.exit(sys.version_info < (3, 11))";
  private static final List<List<String>> BASES =
      List.of(
          List.of("python3"),
          List.of("python3.13"),
          List.of("python3.12"),
          List.of("python3.11"),
          // It downloads a Python where the machine has none.
          List.of("uv", "run", "--no-project", "--python", ">=3.11", "python"));

  /** Returns at once unless it has to be built, or another program is building it. */
  static ManagedPython prepare() {
    Path cache = cache();
    try {
      List<String> command = new ArrayList<>(findBase());
      Path sources = PythonSources.unpack(cache);
      command.add("-I");
      Stream.of(
              sources.resolve("torchbridge/hosts/managed.py"),
              cache,
              sources.resolve("pyproject.toml"))
          .forEach(path -> command.add(path.toString()));
      Stream.of(Settings.get(Settings.PACKAGES).split("\\s+", -1))
          .filter(requirement -> !requirement.isEmpty())
          .forEach(command::add);
      return new ManagedPython(build(command), sources);
    } catch (IOException e) {
      String advice = "Set " + Settings.CACHE + " to a folder that this user can write to.";
      throw new TorchException(
          ErrorCode.UNAVAILABLE, "no managed Python in " + cache + ": " + e + ". " + advice, e);
    } catch (InterruptedException e) {
      throw Threads.interrupted(e);
    }
  }

  void addSourcesTo(Map<String, String> environment) {
    environment.merge(
        "PYTHONPATH",
        sources.toString(),
        (users, ours) -> users.isEmpty() ? ours : ours + File.pathSeparator + users);
  }

  private static Path cache() {
    String chosen = Settings.get(Settings.CACHE);
    if (!chosen.isEmpty()) {
      return Path.of(chosen).toAbsolutePath();
    }
    Path standard = Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", ""));
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    Path caches = standard.isAbsolute() ? standard : Path.of(home, ".cache");
    return caches.resolve("torchbridge").toAbsolutePath();
  }

  private static List<String> findBase() throws InterruptedException {
    String chosen = Settings.get(Settings.BASE_PYTHON);
    for (List<String> base : chosen.isEmpty() ? BASES : List.of(List.of(chosen))) {
      if (suits(base)) {
        return base;
      }
    }
    String needed = "a managed environment is built from a Python 3.11 or newer that has venv";
    throw new TorchException(
        ErrorCode.UNAVAILABLE,
        chosen.isEmpty()
            ? "no Python: "
                + needed
                + ", and the PATH has none. Install one (python3-venv on Debian and Ubuntu) or uv,"
                + " or name one in "
                + Settings.BASE_PYTHON
            : "no Python: "
                + needed
                + ", and "
                + chosen
                + " in "
                + Settings.BASE_PYTHON
                + " is not one");
  }

  private static boolean suits(List<String> base) throws InterruptedException {
    List<String> probe = Stream.concat(base.stream(), Stream.of("-I", "-c", PROBE)).toList();
    ProcessBuilder builder =
        new ProcessBuilder(probe).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
    try {
      return exitStatus(Threads.start(builder)) == 0;
    } catch (IOException absent) {
      return false;
    }
  }

  private static String build(List<String> command) throws IOException, InterruptedException {
    Process builder = Threads.start(new ProcessBuilder(command));
    ErrorTail errors = ErrorTail.of(builder);
    if (exitStatus(builder) != 0) {
      throw new TorchException(
          ErrorCode.UNAVAILABLE,
          "the managed Python environment could not be built. The next start tries again."
              + errors.text());
    }
    // The last line, since Python's start-up files may print too.
    List<String> lines = builder.inputReader(UTF_8).lines().toList();
    return lines.get(lines.size() - 1);
  }

  private static int exitStatus(Process process) throws IOException, InterruptedException {
    process.getOutputStream().close();
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
      throw e;
    }
  }
}
