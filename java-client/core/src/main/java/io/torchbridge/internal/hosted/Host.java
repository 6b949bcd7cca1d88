package io.torchbridge.internal.hosted;

import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.internal.distributed.Groups;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.lifecycle.Lifecycle;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Settings;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.support.WeakValues;
import io.torchbridge.internal.transport.DirectLane;
import io.torchbridge.internal.transport.Lane;
import io.torchbridge.internal.transport.SocketLane;
import io.torchbridge.internal.transport.Worker;
import io.torchbridge.v1.LocalLane;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * The Python process that hosts this JVM, as the worker of its one session. Python calls the public
 * methods, through JPype or py4j.
 */
public final class Host {
  private static final Fault CLOSED =
      new Fault(ErrorCode.SESSION_ENDED, "the Python that hosts this session has closed it");

  private static final Duration UNWIND_PATIENCE = Duration.ofSeconds(3);

  /** Stays after its session has failed, so that no program goes on in another Python unawares. */
  private static volatile Host current;

  public final Session session;

  /**
   * The Java object that stands for each module of the host's, so that one which comes back has its
   * own class. The keys are Python's ids, which hold for as long as the handle does.
   */
  private final WeakValues<Module> modules = new WeakValues<>();

  private Host(Lane lane, long pid, String python) {
    session = Lifecycle.open(Worker.hosting(lane, pid), () -> {});
    Settings.setDefault(Settings.PYTHON, python);
  }

  /** Null unless Python hosts this JVM. */
  public static Host current() {
    return current;
  }

  /** For a JVM inside the Python process. Ranks that the JVM launches run on that executable. */
  public static synchronized Host overDirectLane(DirectLane lane, long pid, String python) {
    checkVacant();
    current = new Host(lane, pid, python);
    return current;
  }

  /** As {@link #overDirectLane}, for a JVM beside it. The offer is a serialized LocalLane. */
  public static synchronized Host overSocket(byte[] offer, long pid, String python)
      throws IOException {
    checkVacant();
    current = new Host(SocketLane.connect(LocalLane.parseFrom(offer)), pid, python);
    return current;
  }

  private static void checkVacant() {
    if (current != null && !current.session.ending.isOver()) {
      throw new TorchException(
          ErrorCode.UNAVAILABLE,
          "the Python process "
              + current.session.worker.pid()
              + " hosts this JVM's session already: close it there first");
    }
  }

  public Torch torch() {
    return session.torch();
  }

  /** Null if there is none, or it was closed. */
  Module findModule(long id) {
    Module module = modules.get(id);
    return module == null || Handle.of(module).isReleased() ? null : module;
  }

  synchronized void rememberModule(long id, Module module) {
    if (findModule(id) == null) {
      modules.put(id, module);
    }
  }

  /** Begins a call from Python, which this thread then makes. */
  public HostCall begin(long key, boolean gradEnabled, boolean inference) {
    return new HostCall(this, key, gradEnabled, inference);
  }

  /** For the end of an embedded program, whose own {@code close()} could not be the last. */
  public void leaveWorld() {
    Groups.leave(session);
  }

  /** A shutdown hook. JPype stops serving when the JVM shuts down, and a wait would never end. */
  public Thread closer() {
    Fault why =
        new Fault(
            ErrorCode.SESSION_ENDED, "the JVM is shutting down, which ends an embedded session");
    return Threads.daemon(
        "shutdown",
        () -> {
          session.ending.end(why);
          // After a signal Python may still be using JPype, which crashes if it stops meanwhile.
          long deadline = System.nanoTime() + UNWIND_PATIENCE.toNanos();
          while (onlyASignalIsExiting() && deadline - System.nanoTime() > 0) {
            Threads.awaitBriefly(new CompletableFuture<Void>(), Duration.ofMillis(20));
          }
        });
  }

  /** An embedded program's last act is to call System.exit, where it then waits its turn. */
  private static boolean onlyASignalIsExiting() {
    List<String> exiting =
        Thread.getAllStackTraces().entrySet().stream()
            .filter(thread -> Stream.of(thread.getValue()).anyMatch(Host::isExit))
            .map(thread -> thread.getKey().getName())
            .toList();
    return !exiting.isEmpty() && exiting.stream().allMatch(name -> name.startsWith("SIG"));
  }

  private static boolean isExit(StackTraceElement frame) {
    return frame.getClassName().equals("java.lang.Shutdown")
        && frame.getMethodName().equals("exit");
  }

  /** Ends the session. {@code Torch.start()} then starts a private service again. */
  public void close() {
    synchronized (Host.class) {
      if (current == this) {
        current = null;
      }
    }
    Lifecycle.of(session).abandon(CLOSED);
  }
}
