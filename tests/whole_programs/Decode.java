import static io.torchbridge.Index.ALL;
import static io.torchbridge.Index.sliceFrom;

import io.torchbridge.Args;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Decodes by hand, with a key-value cache that it carries from step to step. */
final class Decode {
  private Decode() {}

  /** Shows the listener each step's token for every row. A row that has ended repeats the end. */
  static void decode(
      Module model, Tensor prompts, Tensor mask, long end, int tokens, Consumer<long[]> listener) {
    Torch torch = model.torch();
    try (Scope whole = torch.scope();
        Mode mode = torch.noGrad()) {
      Tensor ended = torch.zeros(prompts.size(0)).toBool().to(prompts.device());
      // All that one step hands to the next. Each step closes the last one's.
      Value carried = Value.of(Arrays.asList(prompts.clone(), mask.clone(), null));
      for (int step = 0; step < tokens; step++) {
        try (Scope scope = torch.scope();
            Value last = carried) {
          Tensor ids = last.get(0).tensor();
          Tensor seen = last.get(1).tensor();
          Tensor positions = seen.cumsum(1).sub(1).clampMin(0);
          Value output =
              model.forward(
                  Args.of(ids)
                      .kw("attention_mask", seen)
                      .kw("position_ids", step == 0 ? positions : positions.get(ALL, sliceFrom(-1)))
                      .kw("cache", last.get(2))
                      .kw("use_cache", true));
          Tensor next = output.get("logits").tensor().get(ALL, -1).argmax(1).maskedFill(ended, end);
          ended.logicalOr_(next.eq(end));

          Tensor column = next.unsqueeze(1);
          Tensor longer = torch.cat(List.of(seen, torch.onesLike(column)), 1);
          carried = scope.escape(Value.of(List.of(column, longer, output.get("cache"))));
          long[] chosen = next.toLongArray();
          listener.accept(chosen);
          if (Arrays.stream(chosen).allMatch(id -> id == end)) {
            return;
          }
        }
      }
    }
  }
}
