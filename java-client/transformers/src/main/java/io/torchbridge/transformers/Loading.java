package io.torchbridge.transformers;

import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonCall;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One load, from a name on the hub or a folder. */
final class Loading {
  private static final int SHOWN_PARTS = 10;
  private static final long LEAST_SHOWN_BYTES = 1 << 20;

  private final Torch torch;
  private final Object source;
  private final LoadOptions options;
  private long shownTotal;
  private long shownPart;

  Loading(Torch torch, Object source, Consumer<LoadOptions> options) {
    this.torch = Checks.argument("torch", torch);
    this.source = Checks.required("the model's name or folder", source);
    this.options = Checks.configured(new LoadOptions(), options);
  }

  Tokenizer tokenizer() {
    PythonCall load =
        Glue.call(torch, "loading.load_tokenizer", source)
            .kw("revision", options.revision)
            .kw("trust_remote_code", options.trustsRemoteCode);
    return new Tokenizer(torch, Glue.await(torch, load).keep());
  }

  Value model(String autoClass) {
    return load(Glue.call(torch, "loading.load_model", autoClass));
  }

  Value embedder() {
    return load(Glue.call(torch, "embedding.load_embedder"));
  }

  private Value load(PythonCall call) {
    Glue.Callbacks callbacks = new Glue.Callbacks();
    Object report = callbacks.of(args -> show(args.get(0).asLong(), args.get(1).asLong()));
    call.arg("source", source)
        .arg("device", options.device != null ? options.device : torch.accelerator())
        .arg("report", report)
        .options(options, chosen -> {});
    return callbacks.await(call);
  }

  private synchronized @Nullable Object show(long bytes, long total) {
    long part = bytes * SHOWN_PARTS / total;
    boolean isNews = total != shownTotal || part > shownPart;
    if (options.progress != null && total >= LEAST_SHOWN_BYTES && isNews) {
      options.progress.printf(
          Locale.ROOT, "Downloading %s: %.0f of %.0f MB%n", source, bytes / 1e6, total / 1e6);
      shownTotal = total;
      shownPart = part;
    }
    return null;
  }
}
