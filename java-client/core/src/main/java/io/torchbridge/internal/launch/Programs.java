package io.torchbridge.internal.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Waits for the programs that set up a Python. An interrupt ends them. */
final class Programs {
  private Programs() {}

  static int exitStatus(Process process) throws IOException, InterruptedException {
    return exitStatus(process, Duration.ofDays(365));
  }

  /** One that takes longer is ended, and has the status -1. */
  static int exitStatus(Process process, Duration limit) throws IOException, InterruptedException {
    try {
      process.getOutputStream().close();
      return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS) ? process.exitValue() : -1;
    } finally {
      if (process.isAlive()) {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
      }
    }
  }
}
