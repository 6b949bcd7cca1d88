package io.torchbridge.transformers;

import io.torchbridge.Tensor;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonOptions;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How text is generated. What is not set is the model's own choice. {@code kw} takes any other
 * field of {@code GenerationConfig}.
 */
public final class GenerateOptions extends PythonOptions<GenerateOptions> {
  @Nullable BinaryOperator<Tensor> processor;
  @Nullable Predicate<String> stopWhen;

  GenerateOptions() {}

  /** By default the model's number, or else 256. It also ends where the context is full. */
  public GenerateOptions maxNewTokens(int tokens) {
    return kw("max_new_tokens", Checks.atLeastOne("maxNewTokens", tokens));
  }

  public GenerateOptions minNewTokens(int tokens) {
    return kw("min_new_tokens", tokens);
  }

  /** Takes the likeliest token each time. */
  public GenerateOptions greedy() {
    return kw("do_sample", false);
  }

  /** Draws each token at random. Each of the next four does so too. */
  public GenerateOptions sample() {
    return kw("do_sample", true);
  }

  /** 0 is {@link #greedy}. */
  public GenerateOptions temperature(double temperature) {
    return temperature == 0 ? greedy() : sample().kw("temperature", temperature);
  }

  public GenerateOptions topK(int count) {
    return sample().kw("top_k", count);
  }

  public GenerateOptions topP(double share) {
    return sample().kw("top_p", share);
  }

  public GenerateOptions minP(double share) {
    return sample().kw("min_p", share);
  }

  /** Draws as Python does after {@code manual_seed}, and leaves the session's generators alone. */
  public GenerateOptions seed(long seed) {
    return kw("seed", seed);
  }

  public GenerateOptions beams(int count) {
    return kw("num_beams", count);
  }

  public GenerateOptions repetitionPenalty(double penalty) {
    return kw("repetition_penalty", penalty);
  }

  /** The text ends before the first of these. */
  public GenerateOptions stopStrings(String... texts) {
    List<String> stops = Checks.listOf("texts", texts);
    if (stops.contains("")) {
      throw Checks.invalid("a stop string must not be empty");
    }
    return kw("stop_strings", stops);
  }

  /** It sees each answer so far after every token, and ends it with true. */
  public GenerateOptions stopWhen(Predicate<String> condition) {
    stopWhen = Checks.argument("condition", condition);
    return this;
  }

  /** It takes the ids so far and the next token's scores, a row each, and gives new scores. */
  public GenerateOptions processLogits(BinaryOperator<Tensor> processor) {
    this.processor = Checks.argument("processor", processor);
    return this;
  }

  /** For a chat's template. The model's calls of them come as text. */
  public GenerateOptions tools(Tool... tools) {
    return kw("tools", List.of(tools));
  }
}
