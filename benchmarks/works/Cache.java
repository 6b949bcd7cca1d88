package works;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.nn.Functional;
import java.util.List;

/** The keys and values that one block has seen. Its twins are in decoding.py. */
interface Cache {
  /** Takes in a token's key and value, and attends with its query. {@code heads} has all three. */
  Tensor attend(Tensor heads, Tensor place);

  Tensor values();

  void forget();

  /** It is one place longer after each token. */
  final class Growing implements Cache {
    private final Torch torch;
    private final long[] emptyShape;
    private Tensor keys;
    private Tensor values;

    Growing(Torch torch, int heads, int width) {
      this.torch = torch;
      emptyShape = new long[] {1, heads, 0, width};
      keys = torch.zeros(emptyShape).keep();
      values = torch.zeros(emptyShape).keep();
    }

    @Override
    public Tensor attend(Tensor heads, Tensor place) {
      keys = extended(keys, heads.get(1));
      values = extended(values, heads.get(2));
      return Functional.scaledDotProductAttention(heads.get(0), keys, values);
    }

    private Tensor extended(Tensor cache, Tensor entry) {
      try (cache) {
        return torch.cat(List.of(cache, entry), 2).keep();
      }
    }

    @Override
    public Tensor values() {
      return values;
    }

    @Override
    public void forget() {
      keys.close();
      values.close();
      keys = torch.zeros(emptyShape).keep();
      values = torch.zeros(emptyShape).keep();
    }
  }

  /** It has room for the whole text and masks what is still to come, so no shape ever changes. */
  final class Static implements Cache {
    private final Tensor keys;
    private final Tensor values;
    private final Tensor places;

    Static(Torch torch, int heads, int length, int width) {
      keys = torch.zeros(1, heads, length, width).keep();
      values = torch.zeros(1, heads, length, width).keep();
      places = torch.arange(length).view(1, length).keep();
    }

    @Override
    public Tensor attend(Tensor heads, Tensor place) {
      keys.indexCopy_(2, place, heads.get(1));
      values.indexCopy_(2, place, heads.get(2));
      Tensor mask = places.le(place);
      return Functional.scaledDotProductAttention(
          heads.get(0), keys, values, o -> o.attnMask(mask));
    }

    @Override
    public Tensor values() {
      return values;
    }

    @Override
    public void forget() {
      keys.zero_();
      values.zero_();
    }
  }
}
