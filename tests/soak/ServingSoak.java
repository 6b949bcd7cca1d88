import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import io.torchbridge.serving.Health;
import io.torchbridge.serving.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Kills a predictor's workers and reloads it under 32 threads, and prints what serving.py judges.
 * Version v of the model multiplies by v in each of two layers, so mixed weights would show.
 */
public final class ServingSoak {
  private static final int THREADS = 32;
  private static final int REQUESTS = 100_000;
  private static final int EACH_EVENT = 20;

  /** It notes the worker that took it. */
  private static final class Question {
    final int number;
    volatile long worker;

    Question(int number) {
      this.number = number;
    }
  }

  private final Path file;
  private final Map<Torch, Long> pids = new ConcurrentHashMap<>();
  private final Set<Long> killed = ConcurrentHashMap.newKeySet();
  private final AtomicInteger asked = new AtomicInteger();
  private final AtomicInteger answered = new AtomicInteger();
  private final Predictor<Question, Long> predictor;
  private volatile long latestWorker;
  private volatile long oldestVersion = 1;
  private volatile long newestVersion = 1;

  private ServingSoak(Torch author, Path file) {
    this.file = file;
    write(author, 1);
    predictor =
        Predictor.of(
            this::load,
            this::toTensor,
            out -> Arrays.stream(out.toLong().toLongArray()).boxed().toList(),
            o -> o.workers(2));
  }

  public static void main(String[] args) throws Exception {
    try (Torch author = Torch.start()) {
      new ServingSoak(author, Path.of(args[0], "model.pt")).run(author, Long.parseLong(args[1]));
    }
  }

  private static Module net(Torch torch) {
    Linear first = new Linear(torch, 1, 1, o -> o.bias(false));
    return new Sequential(torch, first, new Linear(torch, 1, 1, o -> o.bias(false)));
  }

  private void write(Torch author, long version) {
    try (var scope = author.scope()) {
      Tensor weight = author.ones(1, 1).mul(version);
      author.save(Map.of("0.weight", weight, "1.weight", weight), file);
    }
  }

  private Module load(Torch torch) {
    pids.values().removeIf(pid -> ProcessHandle.of(pid).isEmpty());
    pids.put(torch, torch.stats().workerPid());
    Module net = net(torch);
    net.loadStateDict(torch.load(file));
    return net;
  }

  private Tensor toTensor(Torch torch, List<Question> questions) {
    float[] numbers = new float[questions.size()];
    long worker = pids.getOrDefault(torch, 0L);
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = questions.get(i).number;
      questions.get(i).worker = worker;
    }
    latestWorker = worker;
    return torch.tensor(numbers, numbers.length, 1);
  }

  private void run(Torch author, long seed) throws Exception {
    Random random = new Random(seed);
    List<Boolean> isKill = new ArrayList<>(Collections.nCopies(EACH_EVENT, true));
    isKill.addAll(Collections.nCopies(EACH_EVENT, false));
    Collections.shuffle(isKill, random);
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try (predictor) {
      for (boolean kill : isKill) {
        underLoad(
            threads,
            REQUESTS / isKill.size(),
            () -> {
              Thread.sleep(20 + random.nextInt(60));
              if (kill) {
                kill();
              } else {
                reload(author);
              }
              return "events";
            });
      }
      System.out.println("asked " + asked.get());
      // A worker's own leak shows only in one that lives long.
      for (int i = 0; i < isKill.size(); i++) {
        underLoad(threads, REQUESTS / 10, () -> "calm");
      }
      Health health = predictor.health();
      System.out.printf(
          "end %d %d %d %d%n", asked.get(), answered.get(), health.lostWorkers(), health.version());
    } finally {
      threads.shutdownNow();
    }
  }

  /** The event gives the name of the phase. */
  private void underLoad(ExecutorService threads, int requests, Callable<String> event)
      throws Exception {
    int goal = asked.get() + requests;
    FutureTask<String> happening = new FutureTask<>(event);
    List<Future<?>> loops = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      boolean async = i % 2 == 0;
      loops.add(threads.submit(() -> askUntil(goal, happening, async)));
    }
    happening.run();
    for (Future<?> loop : loops) {
      loop.get();
    }
    printMemory(happening.get());
  }

  private void kill() throws InterruptedException {
    long lost = predictor.health().lostWorkers();
    long worker = latestWorker;
    killed.add(worker);
    ProcessHandle.of(worker).orElseThrow().destroyForcibly();
    while (predictor.health().lostWorkers() == lost
        || predictor.health().status() != Health.Status.UP) {
      Thread.sleep(5);
    }
  }

  private void reload(Torch author) {
    long next = newestVersion + 1;
    newestVersion = next;
    write(author, next);
    predictor.reload();
    oldestVersion = next;
  }

  /** Goes on until the event is over too, so that all of it happens under load. */
  private void askUntil(int goal, Future<?> event, boolean async) {
    while (asked.get() < goal || !event.isDone()) {
      Question question = new Question(1 + asked.getAndIncrement() % 10_000);
      long oldest = oldestVersion;
      try {
        long answer = async ? predictor.predictAsync(question).join() : predictor.predict(question);
        long version = Math.round(Math.sqrt((double) answer / question.number));
        if (answer != version * version * question.number
            || version < oldest
            || version > newestVersion) {
          System.out.printf("wrong %d for %d from version %d%n", answer, question.number, oldest);
        }
        answered.incrementAndGet();
      } catch (TorchException | CompletionException e) {
        TorchException failure = (TorchException) (async ? e.getCause() : e);
        boolean wasOnKilled =
            failure.code() == ErrorCode.SESSION_ENDED && killed.contains(question.worker);
        System.out.println(wasOnKilled ? "lost" : "failed " + question.worker + " " + failure);
      }
    }
  }

  private static void printMemory(String phase) throws IOException {
    System.gc();
    long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    List<ProcessHandle> processes = ProcessHandle.current().descendants().toList();
    long resident = 0;
    for (ProcessHandle process : processes) {
      resident += residentBytes(process.pid());
    }
    try (Stream<Path> files = Files.list(Path.of("/proc/self/fd"))) {
      System.out.printf(
          "%s %d %d %d %d %d %d%n",
          phase,
          heap,
          residentBytes(ProcessHandle.current().pid()),
          resident,
          processes.size(),
          files.count(),
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> !thread.getName().equals("torchbridge-answer"))
              .count());
    }
  }

  private static long residentBytes(long pid) throws IOException {
    String pages = Files.readString(Path.of("/proc/" + pid + "/statm")).split(" ", -1)[1];
    return 4096 * Long.parseLong(pages);
  }
}
