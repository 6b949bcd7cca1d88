package io.torchbridge.transformers;

import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.function.Consumer;

/**
 * A model that generates text. It does so in eval mode, and gives the new text alone.
 *
 * <p>Other threads' commands wait while it generates.
 *
 * @param <M> the subclass itself
 */
public abstract class TextModel<M extends TextModel<M>> extends PretrainedModel<M> {
  TextModel(Tokenizer tokenizer, Value model) {
    super(tokenizer, model);
  }

  public final String generate(String prompt, Consumer<GenerateOptions> options) {
    return generate(List.of(Checks.argument("prompt", prompt)), options).get(0);
  }

  /** As one batch, for which the tokenizer needs a pad token. */
  public final List<String> generate(List<String> prompts, Consumer<GenerateOptions> options) {
    return new Generation(this, prompts, options).run(null);
  }

  /**
   * The assistant's next turn, through the tokenizer's chat template. A special token that a
   * message spells out stays text.
   */
  public final String chat(List<Message> messages, Consumer<GenerateOptions> options) {
    return chats(List.of(Checks.argument("messages", messages)), options).get(0);
  }

  /** As {@link #chat}, for a batch. */
  public final List<String> chats(List<List<Message>> chats, Consumer<GenerateOptions> options) {
    return new Generation(this, chats, options).run(null);
  }

  /** Starts to generate on a thread of its own, and gives the text in pieces as it is made. */
  public final TextStream stream(String prompt, Consumer<GenerateOptions> options) {
    return new TextStream(one(prompt, options));
  }

  /** As {@link #stream(String, Consumer)}, for a chat. */
  public final TextStream stream(List<Message> messages, Consumer<GenerateOptions> options) {
    return new TextStream(one(List.copyOf(Checks.argument("messages", messages)), options));
  }

  /**
   * As {@link #stream(String, Consumer)}, anew for each subscriber. Pieces that it has not yet
   * asked for are kept, unless the generation fails. Cancelling stops the worker within a token.
   */
  public final Flow.Publisher<String> publish(String prompt, Consumer<GenerateOptions> options) {
    return one(prompt, options)::publishTo;
  }

  /** As {@link #publish(String, Consumer)}, for a chat. */
  public final Flow.Publisher<String> publish(
      List<Message> messages, Consumer<GenerateOptions> options) {
    return one(List.copyOf(Checks.argument("messages", messages)), options)::publishTo;
  }

  private Generation one(Object prompt, Consumer<GenerateOptions> options) {
    // Another thread will run it, which this one's failure would not stop.
    torch().sync();
    return new Generation(this, List.of(Checks.argument("prompt", prompt)), options);
  }
}
