package io.torchbridge.transformers;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.PythonObject;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonCall;
import io.torchbridge.python.PythonOptions;
import io.torchbridge.python.PythonValues;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's tokenizer. It lives until it is unreachable, and its methods wait for the worker. */
public final class Tokenizer extends PythonObject {
  /** It stands for {@code text.substring(start, end)}. Both are 0 for one that was added. */
  public record Token(long id, int start, int end) {}

  Tokenizer(Torch torch, Value tokenizer) {
    super(torch, tokenizer);
  }

  /** By its name on the hub, or that of a folder on the worker's disk. */
  public static Tokenizer load(Torch torch, String name) {
    return load(torch, name, o -> {});
  }

  /** Of the options it takes the revision, and the trust in remote code. */
  public static Tokenizer load(Torch torch, String name, Consumer<LoadOptions> options) {
    return new Loading(torch, name, options).tokenizer();
  }

  public static Tokenizer load(Torch torch, Path folder) {
    return new Loading(torch, folder, o -> {}).tokenizer();
  }

  /** With the special tokens that the model expects round a text. */
  public long[] encode(String text) {
    return tokens(text).stream().mapToLong(Token::id).toArray();
  }

  /** As {@link #encode(String)}, with where each token is in the text. */
  public List<Token> tokens(String text) {
    Checks.argument("text", text);
    long[] rows = torch().scope(() -> glue("spans", text).value().tensor().toLongArray());
    return IntStream.range(0, rows.length / 3)
        .mapToObj(i -> new Token(rows[3 * i], (int) rows[3 * i + 1], (int) rows[3 * i + 2]))
        .toList();
  }

  /** A batch, padded to its longest text, on the CPU. */
  public Encoding encode(List<String> texts) {
    return encode(texts, o -> {});
  }

  public Encoding encode(List<String> texts, Consumer<EncodeOptions> options) {
    PythonCall call = glue("encode", Checks.argument("texts", texts), Device.CPU);
    Map<String, Tensor> inputs =
        torch()
            .scope(
                () ->
                    PythonValues.map(
                        call.options(new EncodeOptions(), options).value(), Value::tensor));
    return new Encoding(
        Objects.requireNonNull(inputs.get("input_ids")),
        Objects.requireNonNull(inputs.get("attention_mask")),
        inputs);
  }

  /** Without special tokens. */
  public String decode(long... ids) {
    return decode(ids, false);
  }

  public String decode(long[] ids, boolean withSpecialTokens) {
    Args args = Args.of(Checks.argument("ids", ids)).kw("skip_special_tokens", !withSpecialTokens);
    return PythonValues.read(asValue().call("decode", args), Value::asString);
  }

  /** A text for each row, without special tokens. */
  public List<String> decode(Tensor ids) {
    PythonCall call = PythonCall.method(this, "batch_decode").arg("ids", ids);
    return Glue.texts(torch(), call.kw("skip_special_tokens", true));
  }

  /** The text that the chat template makes, up to where the assistant's answer begins. */
  public String chatPrompt(List<Message> messages, Tool... tools) {
    return PythonValues.read(glue("render_chat", messages, tools, true).value(), Value::asString);
  }

  /** As {@link #chatPrompt}, for a chat that is whole. */
  public String chatText(List<Message> messages, Tool... tools) {
    return PythonValues.read(glue("render_chat", messages, tools, false).value(), Value::asString);
  }

  /** How many tokens there are. */
  public long size() {
    return PythonValues.read(glue("size").value(), Value::asLong);
  }

  /** Their ids, by their texts. */
  public Map<String, Long> specialTokens() {
    return torch().scope(() -> PythonValues.map(glue("special_ids").value(), Value::asLong));
  }

  /** Null where it has none, here and in the next two. */
  public @Nullable String padToken() {
    return special("pad_token");
  }

  public @Nullable String bosToken() {
    return special("bos_token");
  }

  public @Nullable String eosToken() {
    return special("eos_token");
  }

  /** One of the tokens that it has. Many models have no pad token, and take their end token. */
  public void setPadToken(@Nullable String token) {
    Glue.await(torch(), glue("set_pad_token", Checks.argument("token", token))).close();
  }

  private @Nullable String special(String name) {
    try (Value token = asValue().attr(name)) {
      return token.isNull() ? null : token.asString();
    }
  }

  private PythonCall glue(String name, Object... arguments) {
    return Glue.call(torch(), "texts." + name, this).spread("arguments", Arrays.asList(arguments));
  }

  /** {@code kw} takes any other argument of the Python tokenizer's call. */
  public static final class EncodeOptions extends PythonOptions<EncodeOptions> {
    private EncodeOptions() {}

    /** Cuts each text to so many tokens. */
    public EncodeOptions truncate(int tokens) {
      return kw("truncation", true).kw("max_length", tokens);
    }

    /** Pads and cuts each text to so many tokens. */
    public EncodeOptions exactly(int tokens) {
      return truncate(tokens).kw("padding", "max_length");
    }

    public EncodeOptions padLeft(boolean left) {
      return kw("padding_side", left ? "left" : "right");
    }

    /** True by default. */
    public EncodeOptions addSpecialTokens(boolean adds) {
      return kw("add_special_tokens", adds);
    }

    /** The second text of each pair, as a question has its passage. */
    public EncodeOptions pairedWith(List<String> texts) {
      return kw("text_pair", List.copyOf(texts));
    }
  }
}
