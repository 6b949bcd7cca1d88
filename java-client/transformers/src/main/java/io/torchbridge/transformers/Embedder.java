package io.torchbridge.transformers;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonCall;
import io.torchbridge.python.PythonValues;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A model of sentence-transformers, which makes a vector of a text. */
public final class Embedder extends Module {
  private Embedder(Torch torch, Value model) {
    super(torch, model);
    model.close();
  }

  /** By its name on the hub, or that of a folder on the worker's disk. Waits. */
  public static Embedder load(Torch torch, String name, Consumer<LoadOptions> options) {
    return new Embedder(torch, new Loading(torch, name, options).embedder());
  }

  public static Embedder load(Torch torch, Path folder, Consumer<LoadOptions> options) {
    return new Embedder(torch, new Loading(torch, folder, options).embedder());
  }

  /**
   * A row for each text, pooled and scaled as the model was trained to be, with no gradients. A
   * text that is longer than the model reads is an error. Waits.
   */
  public Tensor embed(List<String> texts) {
    return embed(texts, false);
  }

  /** As {@link #embed}, from the start of any text that is too long. */
  public Tensor embedTruncating(List<String> texts) {
    return embed(texts, true);
  }

  /** As {@link #embed}, in the module's own mode and with gradients, for tuning it. */
  public Tensor forward(List<String> texts) {
    PythonCall inputs = Glue.call(torch(), "embedding.forward_inputs", this, checked(texts));
    return torch().scope(() -> forward(Args.of(inputs.value())).get("sentence_embedding").tensor());
  }

  /** Writes it for {@code load}, and for Python's {@code SentenceTransformer}. */
  public void save(Path folder) {
    PythonCall save = Glue.call(torch(), "adapters.save_model", this, null).arg("folder", folder);
    Glue.await(torch(), save).close();
  }

  private Tensor embed(List<String> texts, boolean truncates) {
    PythonCall call = Glue.call(torch(), "embedding.embed", this, checked(texts), truncates);
    return PythonValues.read(Glue.await(torch(), call), Value::tensor);
  }

  private static List<String> checked(List<String> texts) {
    if (Checks.argument("texts", texts).isEmpty()) {
      throw Checks.invalid("there is no text to embed");
    }
    return List.copyOf(texts);
  }
}
