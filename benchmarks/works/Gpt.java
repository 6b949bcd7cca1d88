package works;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.LayerNorm;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import java.util.Arrays;

/** A transformer that reads its input's sizes. It learns to count up. */
final class Gpt extends Module {
  record Size(int vocabulary, int context, int width, int heads, int blocks) {
    Batch batch(Torch torch) {
      Tensor ids = torch.randint(vocabulary - 1, new long[] {8, context});
      return Batch.of(ids, ids.flatten().add(1));
    }
  }

  static final Size SMALL = new Size(256, 32, 64, 4, 2);

  /** 98 million parameters. */
  static final Size LARGE = new Size(8192, 512, 768, 12, 12);

  private final Embedding tokens;
  private final Embedding places;
  private final Module blocks;
  private final LayerNorm norm;
  private final Linear out;

  Gpt(Torch torch, Size size) {
    super(torch);
    tokens = register("tokens", new Embedding(torch, size.vocabulary, size.width));
    places = register("places", new Embedding(torch, size.context, size.width));
    Module[] each = new Module[size.blocks];
    Arrays.setAll(each, i -> new Block(torch, size.width, size.heads));
    blocks = register("blocks", new Sequential(torch, each));
    norm = register("norm", new LayerNorm(torch, size.width));
    out = register("out", new Linear(torch, size.width, size.vocabulary));
  }

  @Override
  protected Tensor compute(Tensor ids) {
    Tensor positions = torch().arange(ids.size(1), o -> o.device(ids.device()));
    Tensor x = tokens.forward(ids).add(places.forward(positions));
    return out.forward(norm.forward(blocks.forward(x))).flatten(0, 1);
  }

  private static final class Block extends Module {
    private final int headCount;
    private final LayerNorm attendNorm;
    private final Linear qkv;
    private final Linear merge;
    private final LayerNorm mixNorm;
    private final Linear up;
    private final Linear down;

    Block(Torch torch, int width, int headCount) {
      super(torch);
      this.headCount = headCount;
      attendNorm = register("attend_norm", new LayerNorm(torch, width));
      qkv = register("qkv", new Linear(torch, width, 3L * width));
      merge = register("merge", new Linear(torch, width, width));
      mixNorm = register("mix_norm", new LayerNorm(torch, width));
      up = register("up", new Linear(torch, width, 4L * width));
      down = register("down", new Linear(torch, 4L * width, width));
    }

    @Override
    protected Tensor compute(Tensor x) {
      long batch = x.size(0);
      long length = x.size(1);
      long width = x.size(2);
      Tensor heads =
          qkv.forward(attendNorm.forward(x))
              .view(batch, length, 3, headCount, width / headCount)
              .permute(2, 0, 3, 1, 4);
      Tensor seen =
          Functional.scaledDotProductAttention(
              heads.get(0), heads.get(1), heads.get(2), o -> o.isCausal(true));
      Tensor attended = x.add(merge.forward(seen.transpose(1, 2).reshape(batch, length, width)));
      return attended.add(down.forward(Functional.gelu(up.forward(mixNorm.forward(attended)))));
    }
  }
}
