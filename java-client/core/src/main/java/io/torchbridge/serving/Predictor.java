package io.torchbridge.serving;

import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Serves a model to any number of threads. It gathers their requests into batches, and replaces a
 * worker that dies or hangs.
 *
 * <pre>{@code
 * Predictor<float[], Long> digits = Predictor.of(
 *     torch -> torch.jit().load(Path.of("digits.torchscript")),
 *     (torch, images) -> torch.tensor(images.toArray(float[][]::new)),
 *     logits -> Arrays.stream(logits.argmax(1).toLongArray()).boxed().toList());
 * long digit = digits.predict(pixels);
 * }</pre>
 *
 * <p>The functions run on a thread of each worker's, so several may run at once. A batch runs in
 * eval and inference mode and in a scope of its own, so an answer must be plain Java data. A batch
 * that fails is run again in halves, until only the bad inputs fail.
 *
 * @param <I> one request's input, which must not change until it is answered
 * @param <O> its answer
 */
public final class Predictor<I, O> implements AutoCloseable {
  final Fleet<I, O> fleet;
  private final Backlog<I, O> backlog;
  private final Answers answers = new Answers();

  private Predictor(Fleet<I, O> fleet) {
    this.fleet = fleet;
    backlog = fleet.backlog;
  }

  /**
   * Returns when every worker has the model, or throws what kept one from it.
   *
   * @param load runs for each worker and each replacement, on a new session with the seed 0
   * @param toTensor makes the model's input from a batch
   * @param fromTensor makes an answer for each input, in their order, from the model's output
   */
  public static <I, O> Predictor<I, O> of(
      Function<Torch, ? extends Module> load,
      BiFunction<Torch, List<I>, Tensor> toTensor,
      Function<Tensor, List<O>> fromTensor) {
    return of(load, toTensor, fromTensor, o -> {});
  }

  /** As {@link #of(Function, BiFunction, Function)}, with options. */
  public static <I, O> Predictor<I, O> of(
      Function<Torch, ? extends Module> load,
      BiFunction<Torch, List<I>, Tensor> toTensor,
      Function<Tensor, List<O>> fromTensor,
      Consumer<PredictorOptions<I>> options) {
    Checks.argument("toTensor", toTensor);
    Checks.argument("fromTensor", fromTensor);
    return ofBatches(
        load,
        (model, inputs) -> fromTensor.apply(model.forward(toTensor.apply(model.torch(), inputs))),
        options);
  }

  /**
   * For a model with several inputs or outputs, or another method than {@code forward}.
   *
   * @param answer gets what {@code load} returned and a batch, and answers each input in order
   */
  public static <I, O> Predictor<I, O> ofBatches(
      Function<Torch, ? extends Module> load, BiFunction<Module, List<I>, List<O>> answer) {
    return ofBatches(load, answer, o -> {});
  }

  /** As {@link #ofBatches(Function, BiFunction)}, with options. */
  public static <I, O> Predictor<I, O> ofBatches(
      Function<Torch, ? extends Module> load,
      BiFunction<Module, List<I>, List<O>> answer,
      Consumer<PredictorOptions<I>> options) {
    Checks.argument("load", load);
    PredictorOptions<I> chosen = Checks.configured(new PredictorOptions<I>(), options);
    Fleet<I, O> fleet = new Fleet<>(Checks.argument("answer", answer), chosen);
    try {
      fleet.load(load);
    } catch (RuntimeException | Error e) {
      fleet.close();
      throw e;
    }
    return new Predictor<>(fleet);
  }

  /**
   * Waits for the answer. An interrupt gives the request up.
   *
   * @throws TorchException with {@link ErrorCode#LIMIT} at once if the queue is full, {@link
   *     ErrorCode#UNAVAILABLE} if it is closed or no worker can start, {@link
   *     ErrorCode#SESSION_ENDED} if the worker died under this request, {@link ErrorCode#TIMEOUT}
   *     if its batch passed the deadline, or the input's own error
   */
  public O predict(I input) {
    Request<I, O> request = backlog.add(Checks.argument("input", input));
    try {
      return request.outcome.get().answerOrThrow(CallSite::new);
    } catch (InterruptedException e) {
      backlog.withdraw(request);
      throw Threads.interrupted(e);
    } catch (ExecutionException e) {
      throw new AssertionError("an outcome is never exceptional", e);
    }
  }

  /**
   * As {@link #predict}, with no wait. Every error but a null input comes through the future, which
   * a refusal has failed before this returns. Cancelling it takes a waiting request off the queue.
   * What is attached to it runs on a pool's thread, and may block.
   */
  public CompletableFuture<O> predictAsync(I input) {
    Checks.argument("input", input);
    return answers.of(() -> backlog.add(input), backlog::withdraw);
  }

  /** As {@link #reload(Function)} with the function that loaded the current model. */
  public void reload() {
    fleet.load(null);
  }

  /**
   * Loads a model on new workers while the old ones serve, and then changes over. A request that
   * comes after it has returned gets the new model's answer. If it throws, the old model serves on.
   */
  public void reload(Function<Torch, ? extends Module> load) {
    fleet.load(Checks.argument("load", load));
  }

  /** Waits for no worker. */
  public Health health() {
    return fleet.health();
  }

  /**
   * Refuses new requests, finishes those that it has accepted and ends the workers. If it is
   * interrupted, the rest fail. Closing twice is harmless.
   */
  @Override
  public void close() {
    fleet.close();
    answers.close();
  }
}
