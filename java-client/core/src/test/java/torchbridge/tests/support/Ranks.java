package torchbridge.tests.support;

import io.torchbridge.Torch;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.WorldOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs ranks as threads with sessions on the shared service, which costs less than a launch. */
public final class Ranks {
  public static final Duration PATIENCE = Duration.ofSeconds(60);

  private static int nextPort = 20_000 + (int) (ProcessHandle.current().pid() % 200) * 20;

  public interface Body {
    void run(Torch torch, int rank) throws Exception;
  }

  public interface Member {
    void run(Torch torch, ProcessGroup world) throws Exception;
  }

  private Ranks() {}

  /** The sessions are in no world yet. */
  public static void apart(int size, Body body) {
    apart(SharedService::connect, size, body);
  }

  public static void inWorld(int size, Member member) {
    inWorld(size, (torch, options) -> {}, member);
  }

  public static void inWorld(int size, BiConsumer<Torch, WorldOptions> setUp, Member member) {
    Path root = Path.of(System.getProperty("java.io.tmpdir"));
    inWorld(SharedService::connect, root, size, setUp, member);
  }

  /** On another service. The ranks meet in a file under its root. */
  public static void inWorld(Supplier<Torch> connect, Path root, int size, Member member) {
    inWorld(connect, root, size, (torch, options) -> {}, member);
  }

  private static void inWorld(
      Supplier<Torch> connect,
      Path root,
      int size,
      BiConsumer<Torch, WorldOptions> setUp,
      Member member) {
    try {
      Path file = Files.createTempFile(root, "ranks", ".store");
      try {
        apart(
            connect,
            size,
            (torch, rank) -> {
              Consumer<WorldOptions> options = at("file://" + file, rank, size);
              member.run(
                  torch, torch.distributed().init(options.andThen(o -> setUp.accept(torch, o))));
            });
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Consumer<WorldOptions> at(String url, int rank, int size) {
    return o -> o.url(url).rank(rank).size(size).networkInterface("lo").timeout(PATIENCE);
  }

  /** Below the ports that the kernel hands out, so that no other test's socket takes it first. */
  public static synchronized int freePort() throws IOException {
    while (true) {
      try (ServerSocket socket =
          new ServerSocket(nextPort++, 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (BindException taken) {
        // On to the next.
      }
    }
  }

  /** Throws the failure that came first, with the other ranks' suppressed in it. */
  private static void apart(Supplier<Torch> connect, int size, Body body) {
    Queue<AssertionError> failures = new ConcurrentLinkedQueue<>();
    CountDownLatch working = new CountDownLatch(size);
    List<Thread> threads = new ArrayList<>();
    for (int rank : IntStream.range(0, size).toArray()) {
      Consumer<Throwable> report =
          thrown -> failures.add(new AssertionError("rank " + rank + " failed", thrown));
      threads.add(new Thread(() -> runRank(connect, rank, body, working, report)));
    }
    threads.forEach(Thread::start);
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      threads.forEach(Thread::interrupt);
      failures.add(new AssertionError("the wait for the ranks was interrupted", e));
    }
    AssertionError first = failures.poll();
    if (first != null) {
      failures.forEach(first::addSuppressed);
      throw first;
    }
  }

  /** A rank that ends well keeps its session until all have ended, since the others may need it. */
  private static void runRank(
      Supplier<Torch> connect,
      int rank,
      Body body,
      CountDownLatch working,
      Consumer<Throwable> report) {
    try (Torch torch = connect.get()) {
      try {
        torch.setNumThreads(1);
        torch.manualSeed(rank);
        body.run(torch, rank);
      } catch (Throwable thrown) {
        // Ahead of the close, which makes the other ranks fail too.
        report.accept(thrown);
        return;
      } finally {
        working.countDown();
      }
      working.await();
    } catch (Throwable thrown) {
      report.accept(thrown);
    }
  }
}
