package io.torchbridge.transformers;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.python.PythonCall;
import io.torchbridge.python.PythonValues;
import java.util.List;
import java.util.concurrent.Flow;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.SubmissionPublisher;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The prompts and options of one call, which may run more than once. */
final class Generation {
  /** More pieces than any context has tokens, so that a slow subscriber never holds the worker. */
  private static final int MOST_KEPT_PIECES = 1 << 24;

  private final CallSite site = new CallSite();
  private final TextModel<?> model;
  private final List<?> prompts;
  private final GenerateOptions options;

  Generation(TextModel<?> model, List<?> prompts, Consumer<GenerateOptions> options) {
    this.model = model;
    this.prompts = List.copyOf(Checks.argument("prompts", prompts));
    this.options = Checks.configured(new GenerateOptions(), options);
  }

  /** After each token `emit` gets the new text, which may be empty, and says whether to go on. */
  List<String> run(@Nullable Predicate<String> emit) {
    Glue.Callbacks callbacks = new Glue.Callbacks();
    PythonCall call =
        model.glue("inference.generate", model.tokenizer(), prompts).options(options, o -> {});
    BinaryOperator<Tensor> processor = options.processor;
    Predicate<String> stopWhen = options.stopWhen;
    if (processor != null) {
      Function<Args, @Nullable Object> process =
          args ->
              Checks.required(
                  "the processed logits",
                  processor.apply(args.get(0).tensor(), args.get(1).tensor()));
      call.kw("process_logits", callbacks.of(process));
    }
    if (stopWhen != null) {
      call.kw("stop_when", callbacks.of(args -> stopWhen.test(args.get(0).asString())));
    }
    if (emit != null) {
      call.kw("emit", callbacks.of(args -> emit.test(args.get(0).asString())));
    }
    return model.torch().scope(() -> PythonValues.list(callbacks.await(call), Value::asString));
  }

  /** On a thread of its own. The end gets the failure, or null. */
  void start(Predicate<String> emit, Consumer<@Nullable Throwable> end) {
    Runnable work =
        () -> {
          try {
            List<String> unused = run(emit);
          } catch (TorchException e) {
            end.accept(site.adopt(e));
            return;
          } catch (RuntimeException | Error e) {
            end.accept(e);
            return;
          }
          end.accept(null);
        };
    Threads.daemon("generation", work).start();
  }

  void publishTo(Flow.Subscriber<? super String> subscriber) {
    var pieces = new SubmissionPublisher<String>(ForkJoinPool.commonPool(), MOST_KEPT_PIECES);
    pieces.subscribe(subscriber);
    start(
        piece -> {
          if (!piece.isEmpty()) {
            pieces.submit(piece);
          }
          return pieces.hasSubscribers();
        },
        failure -> {
          if (failure == null) {
            pieces.close();
          } else {
            pieces.closeExceptionally(failure);
          }
        });
  }
}
