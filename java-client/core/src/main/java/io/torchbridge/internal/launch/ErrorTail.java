package io.torchbridge.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.torchbridge.internal.support.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Passes a child's standard error on to the program's, and keeps its end for a message. */
final class ErrorTail {
  private static final int TAIL_CHARS = 2000;

  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private volatile String tail = "";

  private ErrorTail() {}

  static ErrorTail of(Process process) {
    ErrorTail errors = new ErrorTail();
    Threads.daemon("python-log", () -> errors.forward(process)).start();
    return errors;
  }

  /** On lines of its own, or empty. Waits briefly for the last of it. */
  String text() {
    Threads.awaitBriefly(ended, Duration.ofSeconds(1));
    String printed = tail.strip();
    return printed.isEmpty() ? "" : "\n" + printed;
  }

  private void forward(Process process) {
    char[] buffer = new char[8192];
    try (BufferedReader errors = process.errorReader(UTF_8)) {
      for (int count; (count = errors.read(buffer)) > 0; ) {
        String text = new String(buffer, 0, count);
        String recent = tail + text;
        tail = recent.substring(Math.max(0, recent.length() - TAIL_CHARS));
        System.err.print(text);
      }
    } catch (IOException ignored) {
      // As at its end.
    }
    ended.complete(null);
  }
}
