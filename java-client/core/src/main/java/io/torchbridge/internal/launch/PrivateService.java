package io.torchbridge.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Log;
import io.torchbridge.internal.support.Settings;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.system.Places;
import io.torchbridge.internal.transport.Connection;
import io.torchbridge.internal.transport.Worker;
import io.torchbridge.v1.Placement;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A service that belongs to this JVM. It ends when its input closes, so also if the JVM dies. */
final class PrivateService implements AutoCloseable {
  private static final String ANNOUNCEMENT = "torchbridge-service ";
  private static final String SUBCOMMAND = "private-service";
  private static final String ADVICE =
      "Set "
          + Settings.PYTHON
          + " to a Python that has torchbridge, or to \"managed\" to have one built in your cache,"
          + " or put the torchbridge command on the PATH. `torchbridge doctor` checks an"
          + " installation.";
  private static final Duration START_TIMEOUT = Duration.ofMinutes(2);
  private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(5);

  private final Process process;
  private final CompletableFuture<List<String>> portAndToken = new CompletableFuture<>();

  private PrivateService(Process process) {
    this.process = process;
  }

  static PrivateService start() {
    String python = Settings.get(Settings.PYTHON);
    ProcessBuilder builder = new ProcessBuilder("torchbridge", SUBCOMMAND);
    // Python's default on Windows is the locale's encoding.
    builder.environment().put("PYTHONIOENCODING", "utf-8:backslashreplace");
    String source =
        python.isEmpty() ? "the torchbridge command" : python + ", from " + Settings.PYTHON + ",";
    String advice = ADVICE;
    if (python.equals(ManagedPython.CHOICE) || (python.isEmpty() && fallsBackOnManaged())) {
      ManagedPython managed = ManagedPython.prepare();
      managed.addSourcesTo(builder.environment());
      python = managed.executable();
      source = "the managed Python " + python;
      advice =
          "Delete its environment to have it built again, or name another in "
              + Settings.PYTHON
              + ".";
    }
    if (!python.isEmpty()) {
      // -P, so that a folder in the working directory cannot stand in for the package.
      builder.command(python, "-P", "-m", "torchbridge", SUBCOMMAND);
    }
    Log.debug("starting a private service: " + builder.command());
    PrivateService service;
    try {
      service = new PrivateService(Threads.start(builder));
    } catch (IOException e) {
      String message = "no Python: " + source + " is not there or cannot be run. " + advice;
      throw new TorchException(ErrorCode.UNAVAILABLE, message, e);
    }
    try {
      Rehearsal.runOnce();
      service.awaitAnnouncement(source, advice);
    } catch (RuntimeException e) {
      service.close();
      throw e;
    }
    return service;
  }

  private static boolean fallsBackOnManaged() {
    return Settings.managesPython() && Places.program("torchbridge").isEmpty();
  }

  Worker connect(Placement placement) {
    List<String> address = portAndToken.join();
    return Connection.open("127.0.0.1:" + address.get(0), address.get(1), null, placement, true);
  }

  private void awaitAnnouncement(String source, String advice) {
    Threads.daemon("service-output", this::readOutput).start();
    ErrorTail errors = ErrorTail.of(process);
    try {
      Threads.await(portAndToken, START_TIMEOUT);
    } catch (InterruptedException e) {
      throw Threads.interrupted(e);
    }
    if (portAndToken.getNow(List.of()).size() != 2) {
      throw new TorchException(
          ErrorCode.UNAVAILABLE, source + " started no service. " + advice + errors.text());
    }
  }

  private void readOutput() {
    try (BufferedReader lines = process.inputReader(UTF_8)) {
      for (String line; (line = lines.readLine()) != null; ) {
        if (line.startsWith(ANNOUNCEMENT)) {
          portAndToken.complete(List.of(line.substring(ANNOUNCEMENT.length()).split(" ", -1)));
        }
      }
    } catch (IOException ignored) {
      // As at its end.
    }
    portAndToken.complete(List.of());
  }

  /** Returns when the service and its workers are gone. */
  @Override
  public void close() {
    try {
      process.getOutputStream().close();
    } catch (IOException ignored) {
      // It has exited already.
    }
    if (!Threads.awaitBriefly(process.onExit(), EXIT_TIMEOUT)) {
      process.destroyForcibly();
    }
  }
}
