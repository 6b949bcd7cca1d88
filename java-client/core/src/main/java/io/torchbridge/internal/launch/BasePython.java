package io.torchbridge.internal.launch;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Settings;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.system.Machine;
import io.torchbridge.internal.system.Places;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the Python that a managed environment is built from, or downloads one. */
final class BasePython {
  private static final Duration PROBE_TIMEOUT = Duration.ofMinutes(1);

  private BasePython() {}

  /** The command that runs the builder on it. */
  static List<String> running(Path builder, Machine machine, Path cache)
      throws IOException, InterruptedException {
    String chosen = Settings.get(Settings.BASE_PYTHON);
    if (!chosen.isEmpty()) {
      return required(
          command(List.of(chosen), builder),
          "a managed environment is built from a native 64-bit Python 3.11 or newer that has venv,"
              + " and "
              + chosen
              + " in "
              + Settings.BASE_PYTHON
              + " is not one");
    }
    Optional<StandalonePython> pinned = StandalonePython.pinned(machine, System.getenv());
    // Once downloaded it comes first, since another Python would mean another environment.
    if (pinned.filter(one -> Files.exists(one.executable(cache))).isEmpty()) {
      for (List<String> python : Places.pythons()) {
        if (suits(command(python, builder))) {
          return command(python, builder);
        }
      }
    }
    if (pinned.isEmpty()) {
      throw failure(
          "the PATH has none that suits, and there is no download for "
              + machine.triple()
              + ". Instead, "
              + StandalonePython.OWN_PYTHON);
    }
    Path python = pinned.get().install(cache);
    return required(
        command(List.of(python.toString()), builder),
        python
            + " does not run here. On Linux, it and PyTorch need glibc, which Alpine lacks."
            + " Elsewhere, "
            + StandalonePython.OWN_PYTHON);
  }

  private static List<String> command(List<String> python, Path builder) {
    return Stream.concat(python.stream(), Stream.of("-I", "-X", "utf8", builder.toString()))
        .toList();
  }

  private static List<String> required(List<String> command, String otherwise)
      throws InterruptedException {
    if (!suits(command)) {
      throw failure(otherwise);
    }
    return command;
  }

  /** With no arguments, the builder says whether it can work. */
  private static boolean suits(List<String> command) throws InterruptedException {
    ProcessBuilder probe =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
    // Or the py launcher may install a Python for the whole account.
    probe.environment().put("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
    try {
      return Programs.exitStatus(Threads.start(probe), PROBE_TIMEOUT) == 0;
    } catch (IOException absent) {
      return false;
    }
  }

  static TorchException failure(String reason) {
    return new TorchException(ErrorCode.UNAVAILABLE, "no Python: " + reason);
  }
}
