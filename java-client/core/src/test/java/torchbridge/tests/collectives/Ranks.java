package torchbridge.tests.collectives;

import io.torchbridge.Torch;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.WorldOptions;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import torchbridge.tests.support.SharedService;

/** Runs ranks as threads with sessions on the shared service, which costs less than a launch. */
public final class Ranks {
  public static final Duration PATIENCE = Duration.ofSeconds(60);

  private static int nextPort = 20_000 + (int) (ProcessHandle.current().pid() % 200) * 20;

  interface Body {
    void run(Torch torch, int rank) throws Exception;
  }

  public interface Member {
    void run(Torch torch, ProcessGroup world) throws Exception;
  }

  private Ranks() {}

  /** The sessions are in no world yet. None is closed before every body has ended. */
  static void apart(int size, Body body) throws Exception {
    ExecutorService threads = Executors.newCachedThreadPool();
    CountDownLatch working = new CountDownLatch(size);
    List<Future<?>> ends = new ArrayList<>();
    for (int rank : IntStream.range(0, size).toArray()) {
      Callable<Void> task =
          () -> {
            try (Torch torch = SharedService.connect()) {
              try {
                torch.setNumThreads(1);
                torch.manualSeed(rank);
                body.run(torch, rank);
              } finally {
                working.countDown();
              }
              working.await();
            }
            return null;
          };
      ends.add(threads.submit(task));
    }
    try {
      awaitAll(ends);
    } finally {
      threads.shutdownNow();
    }
  }

  public static void inWorld(int size, Member member) throws Exception {
    inWorld(size, (torch, options) -> {}, member);
  }

  public static void inWorld(int size, BiConsumer<Torch, WorldOptions> setUp, Member member)
      throws Exception {
    Path file = Files.createTempFile("ranks", ".store");
    try {
      apart(
          size,
          (torch, rank) -> {
            Consumer<WorldOptions> options = at("file://" + file, rank, size);
            member.run(
                torch, torch.distributed().init(options.andThen(o -> setUp.accept(torch, o))));
          });
    } finally {
      Files.delete(file);
    }
  }

  static Consumer<WorldOptions> at(String url, int rank, int size) {
    return o -> o.url(url).rank(rank).size(size).networkInterface("lo").timeout(PATIENCE);
  }

  /** A JVM with the tests' classes. */
  static List<String> java(Class<?> program, Object... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Stream<Object> start =
        Stream.of(
            java,
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            program.getName());
    return Stream.concat(start, Stream.of(arguments)).map(String::valueOf).toList();
  }

  /** Below the ports that the kernel hands out, so that no other test's socket takes it first. */
  static synchronized int freePort() throws IOException {
    while (true) {
      try (ServerSocket socket =
          new ServerSocket(nextPort++, 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (BindException taken) {
        // On to the next.
      }
    }
  }

  /** Reports every rank's failure, since the first may be only the result of another. */
  private static void awaitAll(List<Future<?>> ends) throws InterruptedException {
    AssertionError failure = null;
    for (int rank = 0; rank < ends.size(); rank++) {
      try {
        ends.get(rank).get();
      } catch (ExecutionException e) {
        if (failure == null) {
          failure = new AssertionError("rank " + rank + " failed", e.getCause());
        } else {
          failure.addSuppressed(e.getCause());
        }
      }
    }
    if (failure != null) {
      throw failure;
    }
  }
}
