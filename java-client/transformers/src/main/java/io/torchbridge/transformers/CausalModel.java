package io.torchbridge.transformers;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;

/** A model that continues a text, as GPT, Llama and SmolLM do. */
public final class CausalModel extends TextModel<CausalModel> {
  private CausalModel(Tokenizer tokenizer, Value model) {
    super(tokenizer, model);
  }

  /** By its name on the hub, or that of a folder on the worker's disk. Waits. */
  public static CausalModel load(Torch torch, String name, Consumer<LoadOptions> options) {
    return load(new Loading(torch, name, options));
  }

  public static CausalModel load(Torch torch, Path folder, Consumer<LoadOptions> options) {
    return load(new Loading(torch, folder, options));
  }

  private static CausalModel load(Loading loading) {
    return new CausalModel(loading.tokenizer(), loading.model("AutoModelForCausalLM"));
  }

  @Override
  CausalModel around(Value model) {
    return new CausalModel(tokenizer(), model);
  }

  @Override
  String task() {
    return "CAUSAL_LM";
  }

  /** The mean loss of each next token, without the padding. */
  public Tensor loss(Encoding texts) {
    return torch()
        .scope(
            () -> {
              Tensor labels = texts.ids().maskedFill(texts.attentionMask().eq(0), -100);
              return Objects.requireNonNull(forward(texts, labels).loss());
            });
  }
}
