package works;

import io.torchbridge.CompiledStep;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.LayerNorm;
import io.torchbridge.nn.Linear;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/** Greedy decoding with a key-value cache. A step is one token, which Java reads. */
final class Decoding implements Work {
  private static final int VOCABULARY = 1024;
  private static final int WIDTH = 128;
  private static final int HEADS = 4;
  private static final int BLOCKS = 4;

  private final Torch torch;
  private final int length;
  private final Decoder model;
  private final BinaryOperator<Tensor> step;

  Decoding(Torch torch, int length, List<String> options) {
    this.torch = torch;
    this.length = length;
    Supplier<Cache> caches =
        options.contains("static")
            ? () -> new Cache.Static(torch, HEADS, length, WIDTH / HEADS)
            : () -> new Cache.Growing(torch, HEADS, WIDTH / HEADS);
    model = new Decoder(torch, length, caches);
    model.eval();
    if (options.contains("compiled")) {
      CompiledStep compiled = torch.compileStep(inputs -> next(inputs[0], inputs[1]));
      step = compiled::run;
    } else {
      step = this::next;
    }
  }

  private Tensor next(Tensor token, Tensor place) {
    return model.forward(token, place).argmax();
  }

  @Override
  public List<Double> run() {
    List<Double> text = new ArrayList<>();
    long token = 0;
    try (Mode mode = torch.noGrad()) {
      for (int place = 0; place < length; place++) {
        try (Scope scope = torch.scope()) {
          token =
              step.apply(torch.tensor(new long[] {token}), torch.tensor(new long[] {place}))
                  .itemLong();
          text.add((double) token);
        }
      }
    }
    return text;
  }

  @Override
  public List<Double> checksums() {
    return model.blocks.stream().map(block -> block.cache.values().sum().item()).toList();
  }

  @Override
  public void reset() {
    model.blocks.forEach(block -> block.cache.forget());
  }

  private static final class Decoder extends Module {
    private final Embedding tokens;
    private final Embedding places;
    private final List<Block> blocks = new ArrayList<>();
    private final LayerNorm norm;
    private final Linear out;

    Decoder(Torch torch, int length, Supplier<Cache> caches) {
      super(torch);
      tokens = register("tokens", new Embedding(torch, VOCABULARY, WIDTH));
      places = register("places", new Embedding(torch, length, WIDTH));
      for (int i = 0; i < BLOCKS; i++) {
        blocks.add(register("block" + i, new Block(torch, caches.get())));
      }
      norm = register("norm", new LayerNorm(torch, WIDTH));
      out = register("out", new Linear(torch, WIDTH, VOCABULARY));
    }

    @Override
    protected Tensor compute(Tensor... tokenAndPlace) {
      Tensor x = tokens.forward(tokenAndPlace[0]).add(places.forward(tokenAndPlace[1]));
      for (Block block : blocks) {
        x = block.forward(x, tokenAndPlace[1]);
      }
      return out.forward(norm.forward(x));
    }
  }

  private static final class Block extends Module {
    private final LayerNorm attendNorm = register("attend_norm", new LayerNorm(torch(), WIDTH));
    private final Linear qkv = register("qkv", new Linear(torch(), WIDTH, 3 * WIDTH));
    private final Linear merge = register("merge", new Linear(torch(), WIDTH, WIDTH));
    private final LayerNorm mixNorm = register("mix_norm", new LayerNorm(torch(), WIDTH));
    private final Linear up = register("up", new Linear(torch(), WIDTH, 4 * WIDTH));
    private final Linear down = register("down", new Linear(torch(), 4 * WIDTH, WIDTH));
    private final Cache cache;

    Block(Torch torch, Cache cache) {
      super(torch);
      this.cache = cache;
    }

    @Override
    protected Tensor compute(Tensor... stateAndPlace) {
      Tensor x = stateAndPlace[0];
      Tensor heads = qkv.forward(attendNorm.forward(x)).view(3, 1, HEADS, 1, WIDTH / HEADS);
      Tensor seen = cache.attend(heads, stateAndPlace[1]);
      Tensor attended = x.add(merge.forward(seen.reshape(1, WIDTH)));
      return attended.add(down.forward(Functional.gelu(up.forward(mixNorm.forward(attended)))));
    }
  }
}
