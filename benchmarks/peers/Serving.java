package peers;

import ai.djl.Model;
import ai.djl.ndarray.NDList;
import ai.djl.translate.Translator;
import ai.djl.translate.TranslatorContext;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.serving.Predictor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Times threads that each ask for one row's logits, wait, and ask again. The contenders take turns
 * on one TorchScript file. The arguments are the threads, the rounds and the MLP's widths.
 */
public final class Serving {
  private static final long ROUND_NANOS = 2_000_000_000L;
  private static final int WARM_UP_ROUNDS = 3;
  private static final int ROWS = 256;
  private static final String PLAIN = "One plain `Torch`";
  private static final String DJL = "DJL, a `Predictor` for each thread";

  /** What one thread calls. */
  private interface Client {
    float[] logits(float[] row) throws Exception;
  }

  private record Round(double perSecond, double medianMillis, double tailMillis) {}

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final float[][] rows;
  private final float[][] expected;

  private Serving(Torch torch, Module model, int width) {
    rows = torch.randn(ROWS, width).toArray(float[][].class);
    expected = torch.noGrad(() -> model.forward(torch.tensor(rows))).toArray(float[][].class);
  }

  public static void main(String[] args) throws Exception {
    int clients = args.length > 0 ? Integer.parseInt(args[0]) : 32;
    int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 9;
    int[] widths =
        Arrays.stream((args.length > 2 ? args[2] : "64,128,10").split(",", -1))
            .mapToInt(Integer::parseInt)
            .toArray();
    // Otherwise DJL may download libraries, and reports its use over the network.
    System.setProperty("ai.djl.offline", "true");
    System.setProperty("OPT_OUT_TRACKING", "true");
    // What DJL's guide advises for many threads.
    System.setProperty("ai.djl.pytorch.num_threads", "1");
    System.setProperty("ai.djl.pytorch.num_interop_threads", "1");
    Path file = Files.createTempDirectory("serving").resolve("mlp.pt");
    try (Torch torch = Torch.start();
        Model djl = Model.newInstance("mlp", "PyTorch")) {
      torch.setNumThreads(1);
      torch.jit().trace(mlp(torch, widths), torch.randn(2, widths[0])).save(file);
      djl.load(file);
      Module plain = torch.jit().load(file).eval();
      try (Predictor<float[], float[]> one = predictor(file, 1);
          Predictor<float[], float[]> two = predictor(file, 2)) {
        Map<String, List<Client>> contenders = new LinkedHashMap<>();
        contenders.put(PLAIN, each(clients, () -> row -> plainly(plain, row)));
        contenders.put(DJL, each(clients, () -> djl.newPredictor(new RowTranslator())::predict));
        contenders.put("`Predictor`", each(clients, () -> one::predict));
        contenders.put("`Predictor`, two workers", each(clients, () -> two::predict));
        report(new Serving(torch, plain, widths[0]).race(contenders, rounds));
      }
    } finally {
      Files.deleteIfExists(file);
      Files.delete(file.getParent());
    }
  }

  private static Module mlp(Torch torch, int[] widths) {
    List<Module> layers = new ArrayList<>();
    for (int i = 1; i < widths.length; i++) {
      layers.add(new Linear(torch, widths[i - 1], widths[i]));
      layers.add(new ReLU(torch));
    }
    layers.remove(layers.size() - 1);
    return new Sequential(torch, layers.toArray(Module[]::new)).eval();
  }

  private static Predictor<float[], float[]> predictor(Path file, int workers) {
    return Predictor.of(
        torch -> torch.jit().load(file),
        (torch, batch) -> torch.tensor(batch.toArray(float[][]::new)),
        logits -> List.of(logits.toArray(float[][].class)),
        o -> o.workers(workers));
  }

  private static float[] plainly(Module model, float[] row) {
    Torch torch = model.torch();
    try (Scope request = torch.scope()) {
      Tensor input = torch.tensor(row, 1, row.length);
      return torch.inferenceMode(() -> model.forward(input).toFloatArray());
    }
  }

  private static final class RowTranslator implements Translator<float[], float[]> {
    @Override
    public NDList processInput(TranslatorContext context, float[] row) {
      return new NDList(context.getNDManager().create(row));
    }

    @Override
    public float[] processOutput(TranslatorContext context, NDList output) {
      return output.singletonOrThrow().toFloatArray();
    }
  }

  private static List<Client> each(int clients, Supplier<Client> client) {
    return IntStream.range(0, clients).mapToObj(i -> client.get()).toList();
  }

  private Map<String, List<Round>> race(Map<String, List<Client>> contenders, int rounds)
      throws Exception {
    Map<String, List<Round>> results = new LinkedHashMap<>();
    try {
      for (int round = -WARM_UP_ROUNDS; round < rounds; round++) {
        for (var contender : contenders.entrySet()) {
          Round result = round(contender.getValue());
          if (round >= 0) {
            results.computeIfAbsent(contender.getKey(), name -> new ArrayList<>()).add(result);
          }
        }
      }
    } finally {
      threads.shutdown();
    }
    return results;
  }

  private Round round(List<Client> clients) throws Exception {
    long start = System.nanoTime();
    List<Callable<long[]>> loops = new ArrayList<>();
    clients.forEach(client -> loops.add(() -> latencies(client, start + ROUND_NANOS)));
    List<Future<long[]>> ended = threads.invokeAll(loops);
    double seconds = (System.nanoTime() - start) / 1e9;
    LongStream.Builder all = LongStream.builder();
    for (Future<long[]> loop : ended) {
      Arrays.stream(loop.get()).forEach(all);
    }
    long[] nanos = all.build().sorted().toArray();
    return new Round(
        nanos.length / seconds,
        nanos[nanos.length / 2] / 1e6,
        nanos[nanos.length * 99 / 100] / 1e6);
  }

  private long[] latencies(Client client, long end) throws Exception {
    Random random = new Random();
    LongStream.Builder nanos = LongStream.builder();
    for (long start; (start = System.nanoTime()) < end; ) {
      int row = random.nextInt(ROWS);
      float[] logits = client.logits(rows[row]);
      nanos.add(System.nanoTime() - start);
      for (int i = 0; i < expected[row].length; i++) {
        if (!(Math.abs(logits[i] - expected[row][i]) < 1e-4)) {
          throw new AssertionError("a wrong answer for row " + row);
        }
      }
    }
    return nanos.build().toArray();
  }

  private static void report(Map<String, List<Round>> results) {
    System.out.println(
        "| Contender | Requests a second | Over plain | Over DJL | Median, ms | 99th percentile, ms"
            + " |");
    System.out.println("|---|---|---|---|---|---|");
    results.forEach(
        (name, rounds) ->
            System.out.printf(
                Locale.ROOT,
                "| %s | %,.0f | %.2f | %.2f | %.2f | %.2f |%n",
                name,
                median(rounds, Round::perSecond),
                medianRatio(rounds, results.get(PLAIN)),
                medianRatio(rounds, results.get(DJL)),
                median(rounds, Round::medianMillis),
                median(rounds, Round::tailMillis)));
  }

  private static double medianRatio(List<Round> own, List<Round> other) {
    List<Integer> numbers = IntStream.range(0, own.size()).boxed().toList();
    return median(numbers, i -> own.get(i).perSecond() / other.get(i).perSecond());
  }

  private static <T> double median(List<T> items, ToDoubleFunction<T> figure) {
    return items.stream().mapToDouble(figure).sorted().toArray()[items.size() / 2];
  }
}
