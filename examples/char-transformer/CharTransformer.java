import static io.torchbridge.Index.ALL;
import static io.torchbridge.Index.sliceFrom;
import static io.torchbridge.Index.sliceUntil;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.GELU;
import io.torchbridge.nn.LayerNorm;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.Optimizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Learns to continue a text, one character at a time. Its optional arguments are a text file or a
 * folder of them, and the number of steps. twin.py is the same program in Python.
 */
public final class CharTransformer {
  private static final String DEFAULT_TEXT = "java-client/core/src/main/java";
  private static final int DEFAULT_STEPS = 1000;
  private static final int CONTEXT = 64;
  private static final int WIDTH = 64;
  private static final int HEADS = 4;
  private static final int BATCH = 16;
  private static final int SAMPLE_LENGTH = 300;

  private CharTransformer() {}

  /** Each position attends to itself and to those before it. */
  static final class Attention extends Module {
    private final Linear qkv;
    private final Linear out;
    private final Tensor future;

    Attention(Torch torch) {
      super(torch);
      qkv = register("qkv", new Linear(torch, WIDTH, 3 * WIDTH));
      out = register("out", new Linear(torch, WIDTH, WIDTH));
      future = registerBuffer("future", torch.ones(CONTEXT, CONTEXT).triu(1).toBool());
    }

    @Override
    protected Tensor compute(Tensor x) {
      // Unlike reshape, unflatten needs no sizes, and reading one would wait for the worker.
      Tensor heads = qkv.forward(x).unflatten(2, new long[] {3, HEADS, -1}).permute(2, 0, 3, 1, 4);
      Tensor scores = heads.get(0).matmul(heads.get(1).mT()).div(Math.sqrt((double) WIDTH / HEADS));
      Tensor weights = scores.maskedFill(future, Double.NEGATIVE_INFINITY).softmax(-1);
      return out.forward(weights.matmul(heads.get(2)).transpose(1, 2).flatten(2));
    }
  }

  static final class Block extends Module {
    private final Module attend;
    private final Module mix;

    Block(Torch torch) {
      super(torch);
      attend =
          register(
              "attend", new Sequential(torch, new LayerNorm(torch, WIDTH), new Attention(torch)));
      mix =
          register(
              "mix",
              new Sequential(
                  torch,
                  new LayerNorm(torch, WIDTH),
                  new Linear(torch, WIDTH, 4 * WIDTH),
                  new GELU(torch),
                  new Linear(torch, 4 * WIDTH, WIDTH),
                  new Dropout(torch, 0.1)));
    }

    @Override
    protected Tensor compute(Tensor x) {
      Tensor attended = x.add(attend.forward(x));
      return attended.add(mix.forward(attended));
    }
  }

  /** From windows of CONTEXT characters to the logits of each one's successor. */
  static final class Model extends Module {
    private final Embedding characters;
    private final Tensor positions;
    private final Module layers;

    Model(Torch torch, int alphabet) {
      super(torch);
      characters = register("characters", new Embedding(torch, alphabet, WIDTH));
      positions = registerParameter("positions", torch.randn(CONTEXT, WIDTH));
      layers =
          register(
              "layers",
              new Sequential(
                  torch,
                  new Block(torch),
                  new Block(torch),
                  new LayerNorm(torch, WIDTH),
                  new Linear(torch, WIDTH, alphabet)));
    }

    @Override
    protected Tensor compute(Tensor ids) {
      return layers.forward(characters.forward(ids).add(positions));
    }
  }

  public static void main(String[] args) throws IOException {
    String text = read(Path.of(args.length > 0 ? args[0] : DEFAULT_TEXT));
    int steps = args.length > 1 ? Integer.parseInt(args[1]) : DEFAULT_STEPS;
    int[] alphabet = text.codePoints().distinct().sorted().toArray();
    long[] ids = text.codePoints().mapToLong(c -> Arrays.binarySearch(alphabet, c)).toArray();
    if (ids.length <= CONTEXT) {
      System.err.println("The text must have more than " + CONTEXT + " characters.");
      System.exit(2);
    }

    try (Torch torch = Torch.start()) {
      torch.manualSeed(0);
      Model model = new Model(torch, alphabet.length);
      model.to(torch.accelerator());
      train(model, ids, steps);
      StringBuilder sample = new StringBuilder();
      for (long id : continuation(model, Arrays.copyOf(ids, CONTEXT))) {
        sample.appendCodePoint(alphabet[(int) id]);
      }
      System.out.println(sample);
    }
  }

  private static void train(Model model, long[] ids, int steps) {
    Torch torch = model.torch();
    List<Tensor> parameters = model.parameters();
    Optimizer optimizer = new AdamW(parameters, 3e-3);
    Dataset<List<?>> windows =
        Dataset.of(ids.length - CONTEXT, i -> List.of(Arrays.copyOfRange(ids, i, i + CONTEXT + 1)));
    try (var loader =
        DataLoader.of(
            torch, windows, o -> o.batchSize(BATCH).shuffle(true).device(torch.accelerator()))) {
      for (int step = 1; step <= steps; ) {
        for (List<Tensor> batch : loader) {
          try (Scope scope = torch.scope()) {
            Tensor logits = model.forward(batch.get(0).get(ALL, sliceUntil(-1)));
            Tensor targets = batch.get(0).get(ALL, sliceFrom(1));
            Tensor loss = Functional.crossEntropy(logits.flatten(0, 1), targets.flatten());
            optimizer.zeroGrad();
            loss.backward();
            NnUtils.clipGradNorm_(parameters, 1.0);
            optimizer.step();
            if (step <= 20 || step % 100 == 0) {
              System.out.println("step " + step + "  loss " + loss.item());
            }
          }
          if (++step > steps) {
            break;
          }
        }
      }
    }
  }

  private static long[] continuation(Model model, long[] prompt) {
    Torch torch = model.torch();
    model.eval();
    try (Scope scope = torch.scope();
        Mode mode = torch.noGrad()) {
      Tensor ids = torch.tensor(prompt, 1, CONTEXT).to(torch.accelerator());
      for (int i = 0; i < SAMPLE_LENGTH; i++) {
        Tensor logits = model.forward(ids.get(ALL, sliceFrom(-CONTEXT))).get(ALL, -1);
        ids = torch.cat(List.of(ids, logits.softmax(-1).multinomial(1)), 1);
      }
      return ids.get(0, sliceFrom(CONTEXT)).toLongArray();
    }
  }

  private static String read(Path fileOrFolder) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(fileOrFolder)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        text.append(Files.readString(file, UTF_8));
      }
    }
    return text.toString();
  }
}
