import static io.torchbridge.Index.ALL;
import static io.torchbridge.Index.sliceFrom;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Continues several prompts at once, greedily and with a key-value cache, and prints each step's
 * tokens as they come. Its optional arguments are the model, the number of tokens and the prompts.
 * twins.py does the same with {@code generate}.
 */
public final class Decode {
  static final List<String> PROMPTS =
      List.of("The lighthouse keeper opened the door and", "Java is", "In the morning, we");

  private Decode() {}

  public static void main(String[] args) {
    String model = args.length > 0 ? args[0] : "distilbert/distilgpt2";
    int tokens = args.length > 1 ? Integer.parseInt(args[1]) : 16;
    List<String> prompts = args.length > 2 ? List.of(args).subList(2, args.length) : PROMPTS;
    try (Torch torch = Torch.start()) {
      run(torch, model, prompts, tokens, System.out);
    }
  }

  static void run(Torch torch, String name, List<String> prompts, int tokens, PrintStream out) {
    Value tokenizer = torch.call("transformers.AutoTokenizer.from_pretrained", Args.of(name));
    tokenizer.setAttr("pad_token", tokenizer.attr("eos_token"));
    // So that every prompt ends in the last column.
    tokenizer.setAttr("padding_side", "left");
    Module model =
        torch.call("transformers.AutoModelForCausalLM.from_pretrained", Args.of(name)).module();
    Device device = torch.accelerator();
    Value encoded = tokenizer.call(Args.of(prompts).kw("padding", true).kw("return_tensors", "pt"));

    List<long[]> steps = new ArrayList<>();
    decode(
        model.to(device),
        encoded.get("input_ids").tensor().to(device),
        encoded.get("attention_mask").tensor().to(device),
        tokenizer.attr("eos_token_id").asLong(),
        tokens,
        ids -> {
          steps.add(ids);
          List<?> rows = Arrays.stream(ids).mapToObj(List::of).toList();
          Value pieces = tokenizer.call("batch_decode", Args.of(rows));
          out.println("step " + steps.size() + "  " + Arrays.toString(ids) + "  " + pieces);
        });
    for (int i = 0; i < prompts.size(); i++) {
      int row = i;
      Args ids = Args.of(steps.stream().map(step -> step[row]).toList());
      Value text = tokenizer.call("decode", ids.kw("skip_special_tokens", true));
      out.println(prompts.get(row) + text.asString().replace("\n", "\\n"));
    }
  }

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
