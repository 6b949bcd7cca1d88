package io.torchbridge.transformers;

import io.torchbridge.Torch;
import io.torchbridge.Value;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A model that writes one text from another, as T5 and BART do. */
public final class Seq2SeqModel extends TextModel<Seq2SeqModel> {
  private Seq2SeqModel(Tokenizer tokenizer, Value model) {
    super(tokenizer, model);
  }

  /** By its name on the hub, or that of a folder on the worker's disk. Waits. */
  public static Seq2SeqModel load(Torch torch, String name, Consumer<LoadOptions> options) {
    return load(new Loading(torch, name, options));
  }

  public static Seq2SeqModel load(Torch torch, Path folder, Consumer<LoadOptions> options) {
    return load(new Loading(torch, folder, options));
  }

  private static Seq2SeqModel load(Loading loading) {
    return new Seq2SeqModel(loading.tokenizer(), loading.model("AutoModelForSeq2SeqLM"));
  }

  @Override
  Seq2SeqModel around(Value model) {
    return new Seq2SeqModel(tokenizer(), model);
  }

  @Override
  String task() {
    return "SEQ_2_SEQ_LM";
  }
}
