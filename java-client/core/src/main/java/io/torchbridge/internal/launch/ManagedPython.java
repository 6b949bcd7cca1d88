package io.torchbridge.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Settings;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.system.Machine;
import io.torchbridge.internal.system.Places;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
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

  /** With this exit status, the builder's output is a message for the user. */
  private static final int REFUSED = 3;

  private static final long LEAST_BYTES = 1_000_000_000;
  private static final String NOT_BUILT = "the managed Python could not be built";

  /** Returns at once unless it has to be built, or another program is building it. */
  static ManagedPython prepare() {
    Machine machine = Machine.here();
    Optional<String> refusal = machine.refusal();
    if (refusal.isPresent()) {
      throw failure(refusal.get());
    }
    Path cache = cache();
    try {
      Path sources = PythonSources.unpack(cache);
      Path builder = sources.resolve("torchbridge/hosts/managed.py");
      List<String> command = new ArrayList<>(BasePython.running(builder, machine, cache));
      command.add(cache.toString());
      command.add(sources.resolve("pyproject.toml").toString());
      Stream.of(Settings.get(Settings.PACKAGES).split("\\s+", -1))
          .filter(requirement -> !requirement.isEmpty())
          .forEach(command::add);
      return new ManagedPython(build(command), sources);
    } catch (IOException e) {
      throw unwritable(cache, e);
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
    return (chosen.isEmpty() ? Places.caches().resolve("torchbridge") : Path.of(chosen))
        .toAbsolutePath();
  }

  private static TorchException unwritable(Path cache, IOException cause) {
    File folder = cache.toFile();
    boolean full =
        folder.isDirectory() && folder.canWrite() && folder.getUsableSpace() < LEAST_BYTES;
    String reason =
        full
            ? "too little disk space: PyTorch needs at least 1 GB in "
                + cache
                + ". Free some, or set "
                + Settings.CACHE
                + " to a folder on another disk."
            : "cannot write in "
                + cache
                + ": "
                + cause
                + ". Set "
                + Settings.CACHE
                + " to a folder that this user can write to.";
    return new TorchException(ErrorCode.UNAVAILABLE, NOT_BUILT + ": " + reason, cause);
  }

  private static String build(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder start = new ProcessBuilder(command);
    start.environment().put(Settings.TORCH_BUILD, Settings.get(Settings.TORCH_BUILD));
    Process builder = Threads.start(start);
    ErrorTail errors = ErrorTail.of(builder);
    // Meanwhile, since a long message would fill the pipe.
    CompletableFuture<List<String>> output =
        CompletableFuture.supplyAsync(
            () -> builder.inputReader(UTF_8).lines().toList(),
            task -> Threads.daemon("builder-output", task).start());
    int status = Programs.exitStatus(builder);
    Threads.await(output, Duration.ofSeconds(30));
    List<String> lines = output.exceptionally(cut -> List.of()).getNow(List.of());
    if (status == REFUSED) {
      throw failure(String.join("\n", lines));
    }
    if (status != 0 || lines.isEmpty()) {
      throw failure(
          "its builder ended with the status "
              + status
              + ". The next start tries again."
              + errors.text());
    }
    // The last line, since Python's start-up files may print too.
    return lines.get(lines.size() - 1);
  }

  private static TorchException failure(String reason) {
    return new TorchException(ErrorCode.UNAVAILABLE, NOT_BUILT + ": " + reason);
  }
}
