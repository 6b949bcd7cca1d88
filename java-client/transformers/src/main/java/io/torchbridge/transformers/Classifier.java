package io.torchbridge.transformers;

import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonCall;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A model that gives a text a label. */
public final class Classifier extends PretrainedModel<Classifier> {
  /** The likeliest label and its probability, and those of all labels. */
  public record Verdict(String label, double score, Map<String, Double> scores) {}

  private Classifier(Tokenizer tokenizer, Value model) {
    super(tokenizer, model);
  }

  /** By its name on the hub, or that of a folder on the worker's disk. Waits. */
  public static Classifier load(Torch torch, String name, Consumer<LoadOptions> options) {
    return load(new Loading(torch, name, options));
  }

  public static Classifier load(Torch torch, Path folder, Consumer<LoadOptions> options) {
    return load(new Loading(torch, folder, options));
  }

  private static Classifier load(Loading loading) {
    return new Classifier(loading.tokenizer(), loading.model("AutoModelForSequenceClassification"));
  }

  @Override
  Classifier around(Value model) {
    return new Classifier(tokenizer(), model);
  }

  @Override
  String task() {
    return "SEQ_CLS";
  }

  /** In the order of the logits. Waits. */
  public List<String> labels() {
    return Glue.texts(torch(), glue("inference.labels"));
  }

  public Verdict classify(String text) {
    return classify(List.of(Checks.argument("text", text))).get(0);
  }

  /** In eval mode. The scores are a softmax, or a sigmoid each where labels do not compete. */
  public List<Verdict> classify(List<String> texts) {
    if (Checks.argument("texts", texts).isEmpty()) {
      return List.of();
    }
    List<String> labels = labels();
    PythonCall call = glue("inference.probabilities", tokenizer(), texts);
    float[] scores = torch().scope(() -> call.value().tensor().toFloatArray());
    return IntStream.range(0, texts.size())
        .mapToObj(row -> verdict(labels, scores, row * labels.size()))
        .toList();
  }

  private static Verdict verdict(List<String> labels, float[] scores, int first) {
    Map<String, Double> all = new LinkedHashMap<>();
    for (int i = 0; i < labels.size(); i++) {
      all.put(labels.get(i), (double) scores[first + i]);
    }
    var best = Collections.max(all.entrySet(), Map.Entry.comparingByValue());
    return new Verdict(best.getKey(), best.getValue(), Collections.unmodifiableMap(all));
  }
}
