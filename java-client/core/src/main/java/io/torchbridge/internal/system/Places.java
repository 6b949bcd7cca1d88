package io.torchbridge.internal.system;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where each system keeps programs and caches. */
public final class Places {
  private static final boolean WINDOWS = Platform.CURRENT == Platform.WINDOWS;
  private static final List<String> PYTHONS =
      List.of("python3", "python3.13", "python3.12", "python3.11", "python3.14", "python");

  private Places() {}

  /** The folder for this user's caches. */
  public static Path caches() {
    Path chosen = Path.of(variable("XDG_CACHE_HOME", ""));
    if (chosen.isAbsolute()) {
      return chosen;
    }
    String home = System.getProperty("user.home");
    return switch (Platform.CURRENT) {
      case WINDOWS -> Path.of(variable("LOCALAPPDATA", home + "\\AppData\\Local"));
      case MACOS -> Path.of(variable("HOME", home), "Library", "Caches");
      default -> Path.of(variable("HOME", home), ".cache");
    };
  }

  /** The first program of that name on the PATH. */
  public static Optional<Path> program(String name) {
    for (String entry : variable("PATH", "").split(File.pathSeparator, -1)) {
      try {
        Path file =
            WINDOWS ? Path.of(entry.replace("\"", ""), name + ".exe") : Path.of(entry, name);
        if (!entry.isEmpty() && Files.isRegularFile(file) && Files.isExecutable(file)) {
          return Optional.of(file.toAbsolutePath());
        }
      } catch (InvalidPathException ignored) {
        // A shell passes over such an entry too.
      }
    }
    return Optional.empty();
  }

  /** Commands that may start a Python, the likeliest first. */
  public static List<List<String>> pythons() {
    List<List<String>> commands = new ArrayList<>();
    if (WINDOWS) {
      program("py").ifPresent(launcher -> commands.add(List.of(launcher.toString(), "-3")));
    }
    for (String name : PYTHONS) {
      program(name)
          .filter(python -> !isStub(python))
          .ifPresent(python -> commands.add(List.of(python.toString())));
    }
    return commands;
  }

  /** These offer to install something, in a window. */
  private static boolean isStub(Path python) {
    return switch (Platform.CURRENT) {
      case WINDOWS -> python.toString().contains("\\WindowsApps\\");
      case MACOS -> python.startsWith("/usr/bin");
      default -> false;
    };
  }

  /** The executable of an unpacked python-build-standalone. */
  public static Path standalonePython(Path folder) {
    return folder.resolve(WINDOWS ? "python/python.exe" : "python/bin/python3");
  }

  /** Windows' own comes before the PATH's, which may be Git's and lack gzip. */
  public static Optional<Path> tar() {
    Path own = Path.of(variable("SystemRoot", "C:\\Windows"), "System32", "tar.exe");
    return WINDOWS && Files.exists(own) ? Optional.of(own) : program("tar");
  }

  private static String variable(String name, String fallback) {
    // Not the map of them all, which on Windows tells PATH from Path.
    String value = System.getenv(name);
    return value == null || value.isEmpty() ? fallback : value;
  }
}
