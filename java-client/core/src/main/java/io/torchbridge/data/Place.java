package io.torchbridge.data;

import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How far a loader has come.
 *
 * @param samples the size of its dataset
 * @param seed that of its distributed order, or else 0
 * @param ranks how many shared that order, or 0 where the state does not say
 * @param taken the samples of this epoch that all ranks together have taken, or null before it
 * @param remaining the rest of an order that cannot be worked out again, or else null
 */
@SuppressWarnings("ArrayRecordComponent")
record Place(
    int epoch,
    int samples,
    long seed,
    int ranks,
    @Nullable Long taken,
    int @Nullable [] remaining) {
  private static final long VERSION = 1;

  static Place of(Torch torch, Value state) {
    return torch.scope(() -> read(state.asMap()));
  }

  private static Place read(Map<String, Value> fields) {
    Value version = fields.get("version");
    Value epoch = fields.get("epoch");
    Value samples = fields.get("samples");
    Value seed = fields.get("seed");
    if (version == null || epoch == null || samples == null || seed == null) {
      throw Checks.invalid(
          "the state has the keys " + fields.keySet() + ", which are no DataLoader's");
    }
    long format = version.asLong();
    if (format > VERSION) {
      throw Checks.invalid(
          "a DataLoader's state of format " + format + " needs a newer torchbridge");
    }
    Value ranks = fields.get("ranks");
    Value taken = fields.get("taken");
    Value remaining = fields.get("remaining");
    return new Place(
        Math.toIntExact(epoch.asLong()),
        Math.toIntExact(samples.asLong()),
        seed.asLong(),
        ranks == null ? 0 : Math.toIntExact(ranks.asLong()),
        taken == null ? null : taken.asLong(),
        remaining == null ? null : remaining.tensor().toIntArray());
  }

  Map<String, Object> toFields(Torch torch) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("version", VERSION);
    fields.put("epoch", epoch);
    fields.put("samples", samples);
    fields.put("seed", seed);
    if (taken != null) {
      fields.put("ranks", ranks);
      fields.put("taken", taken);
    }
    if (remaining != null) {
      fields.put("remaining", torch.tensor(remaining));
    }
    return fields;
  }
}
