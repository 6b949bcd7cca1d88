import static io.torchbridge.Index.ALL;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The generic API on one model. It takes the model and a folder for what it finds.
 * hugging_face_twin.py does the same in Python.
 */
public final class HuggingFace {
  private HuggingFace() {}

  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      Path folder = Path.of(args[1]);
      torch.save(findings(torch, args[0], folder), folder.resolve("findings.pt"));
    }
  }

  private static Map<String, Object> findings(Torch torch, String name, Path folder) {
    Value tokenizer = torch.call("transformers.AutoTokenizer.from_pretrained", Args.of(name));
    Module model =
        torch.call("transformers.AutoModelForCausalLM.from_pretrained", Args.of(name)).module();
    Value encoded = tokenizer.call(Args.of("In the morning, we").kw("return_tensors", "pt"));
    Tensor ids = encoded.get("input_ids").tensor();
    Args inputs = Args.of().kws(encoded);
    Map<String, Object> found = new LinkedHashMap<>();

    Tensor loss = model.forward(inputs.kw("labels", ids)).get("loss").tensor();
    loss.backward();
    Map<String, Tensor> gradients = new LinkedHashMap<>();
    model.namedParameters().forEach((key, parameter) -> gradients.put(key, parameter.grad()));
    found.put("loss", loss.detach());
    found.put("gradients", gradients);
    found.put("layers", model.attr("config").attr("n_layer").asLong());

    Args greedy = inputs.kw("do_sample", false).kw("pad_token_id", 0);
    found.put("generated", model.call("generate", greedy.kw("max_new_tokens", 12)));
    found.put(
        "misspelt in generate",
        error(() -> model.call("generate", greedy.kw("max_new_tokns", 1)).isNull()));
    found.put(
        "misspelt in forward", error(() -> model.forward(Args.of().kw("input_idz", ids)).isNull()));
    found.put("misspelt extra", error(() -> model.forward(inputs.kw("lables", ids)).isNull()));

    List<Long> tokens = new ArrayList<>();
    List<Long> handles = new ArrayList<>();
    Decode.decode(
        model,
        ids,
        torch.onesLike(ids),
        -1,
        1000,
        step -> {
          tokens.add(step[0]);
          // The first step has no cache to carry.
          if (tokens.size() > 1) {
            handles.add(torch.stats().liveHandles());
          }
        });
    found.put("1000 tokens", tokens);
    found.put("handles", handles);

    Module logits = new LastLogits(model).eval();
    Tensor two = ids.repeat(2, 1);
    torch.jit().trace(logits, two).save(folder.resolve("logits.torchscript"));
    torch
        .exporter()
        .exportProgram(logits, Args.of(two), o -> o.dynamic(two, 0, 1))
        .save(folder.resolve("logits.pt2"));
    return found;
  }

  private static String error(Runnable call) {
    try {
      call.run();
      return "";
    } catch (TorchException e) {
      return e.getMessage();
    }
  }

  /** A model's own result holds a cache object, which no graph can return. */
  private static final class LastLogits extends Module {
    private final Module model;

    LastLogits(Module model) {
      super(model.torch());
      this.model = register("model", model);
    }

    @Override
    protected Tensor compute(Tensor ids) {
      return model.forward(Args.of(ids).kw("use_cache", false)).get("logits").tensor().get(ALL, -1);
    }
  }
}
