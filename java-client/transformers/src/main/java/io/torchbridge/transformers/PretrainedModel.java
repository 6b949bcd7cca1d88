package io.torchbridge.transformers;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonCall;
import io.torchbridge.transformers.configs.LoraConfig;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A transformer with its tokenizer. It loads in eval mode.
 *
 * <p>An adapter changes the model in place. The method that adds or merges one returns the model to
 * go on with.
 *
 * @param <M> the subclass itself
 */
public abstract class PretrainedModel<M extends PretrainedModel<M>> extends Module {
  private static final String DEFAULT_ADAPTER = "default";

  /** The loss is null where there were no labels. */
  public record Output(Tensor logits, @Nullable Tensor loss) {}

  private final Tokenizer tokenizer;

  PretrainedModel(Tokenizer tokenizer, Value model) {
    super(tokenizer.torch(), model);
    model.close();
    this.tokenizer = tokenizer;
  }

  abstract M around(Value model);

  /** PEFT's name for its kind. */
  abstract String task();

  public final Tokenizer tokenizer() {
    return tokenizer;
  }

  public final Output forward(Encoding inputs) {
    return new Output(torch().scope(() -> run(inputs, null).attr("logits").tensor()), null);
  }

  /** With the model's own loss, which passes over a label of -100. */
  public final Output forward(Encoding inputs, Tensor labels) {
    try (Scope scope = torch().scope()) {
      Value output = run(inputs, Checks.argument("labels", labels));
      return new Output(
          scope.escape(output.attr("logits").tensor()), scope.escape(output.attr("loss").tensor()));
    }
  }

  private Value run(Encoding inputs, @Nullable Tensor labels) {
    Map<String, Tensor> given = Checks.argument("inputs", inputs).inputs();
    return forward(Args.of().kws(glue("inference.arguments", tokenizer, given, labels).value()));
  }

  /** Adds a LoRA adapter, and freezes all else. */
  public final M addLora(Consumer<LoraConfig.Options> options) {
    return addLora(DEFAULT_ADAPTER, options);
  }

  /** As {@link #addLora(Consumer)}, beside any others. The new one is then in use. */
  public final M addLora(String name, Consumer<LoraConfig.Options> options) {
    Checks.argument("options", options);
    LoraConfig config = new LoraConfig(torch(), o -> options.accept(o.taskType(task())));
    return around(Glue.await(torch(), glue("adapters.add", Checks.argument("name", name), config)));
  }

  /** Adds the adapter in a folder that {@link #saveAdapter} or PEFT wrote. It can be trained on. */
  public final M loadAdapter(Path folder) {
    return loadAdapter(DEFAULT_ADAPTER, folder);
  }

  public final M loadAdapter(String name, Path folder) {
    PythonCall load = glue("adapters.load", Checks.argument("name", name)).arg("folder", folder);
    return around(Glue.await(torch(), load));
  }

  /** Their names. Waits. */
  public final List<String> adapters() {
    return Glue.texts(torch(), glue("adapters.names"));
  }

  /** Switches to that adapter, or with null to the base model alone. */
  public final void useAdapter(@Nullable String name) {
    Glue.await(torch(), glue("adapters.use").argOrNone(name)).close();
  }

  /** Writes the adapter that is in use, for Python's {@code PeftModel.from_pretrained}. */
  public final void saveAdapter(Path folder) {
    Glue.await(torch(), glue("adapters.save_adapter").arg("folder", folder)).close();
  }

  /** Adds the adapter that is in use into the weights, and drops all adapters. */
  public final M mergeAdapter() {
    return around(Glue.await(torch(), glue("adapters.merge")));
  }

  /** Writes it and its tokenizer, for {@code load} and for Python's {@code from_pretrained}. */
  public final void save(Path folder) {
    Glue.await(torch(), glue("adapters.save_model", tokenizer).arg("folder", folder)).close();
  }

  /** With this model first. */
  final PythonCall glue(String name, @Nullable Object... arguments) {
    return Glue.call(torch(), name, this).spread("arguments", Arrays.asList(arguments));
  }
}
