package torchbridge.tests.compiling;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import java.util.ArrayList;
import java.util.List;

/** One block of attention with a static key-value cache. It takes a token and its place. */
final class Decoder extends Module {
  static final int LENGTH = 12;

  private final Module tokens = register("tokens", new Embedding(torch(), 50, 8));
  private final Module places = register("places", new Embedding(torch(), LENGTH, 8));
  private final Module qkv = register("qkv", new Linear(torch(), 8, 24));
  private final Module out = register("out", new Linear(torch(), 8, 50));
  final Tensor keys = registerBuffer("keys", torch().zeros(1, 2, LENGTH, 4));
  private final Tensor values = torch().zeros(1, 2, LENGTH, 4).keep();

  Decoder(Torch torch) {
    super(torch);
  }

  @Override
  protected Tensor compute(Tensor... tokenAndPlace) {
    Tensor place = tokenAndPlace[1];
    Tensor x = tokens.forward(tokenAndPlace[0]).add(places.forward(place));
    Tensor heads = qkv.forward(x).view(3, 1, 2, 1, 4);
    keys.indexCopy_(2, place, heads.get(1));
    values.indexCopy_(2, place, heads.get(2));
    Tensor mask = torch().arange(LENGTH).view(1, LENGTH).le(place);
    Tensor seen =
        Functional.scaledDotProductAttention(heads.get(0), keys, values, o -> o.attnMask(mask));
    return out.forward(x.add(seen.reshape(1, 8))).argmax();
  }

  static List<Long> decode(Module decoder) {
    Torch torch = decoder.torch();
    List<Long> text = new ArrayList<>(List.of(0L));
    for (int place = 0; place < LENGTH; place++) {
      Tensor token = torch.tensor(new long[] {text.get(place)});
      Tensor at = torch.tensor(new long[] {place});
      text.add(torch.noGrad(() -> decoder.forward(token, at)).itemLong());
    }
    return text;
  }
}
