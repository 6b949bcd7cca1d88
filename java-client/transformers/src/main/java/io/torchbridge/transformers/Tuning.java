package io.torchbridge.transformers;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.PythonObject;
import io.torchbridge.Scope;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonCall;
import io.torchbridge.python.PythonOptions;
import io.torchbridge.python.PythonValues;
import io.torchbridge.training.Epoch;
import io.torchbridge.transformers.configs.DPOConfig;
import io.torchbridge.transformers.configs.GRPOConfig;
import io.torchbridge.transformers.configs.SFTConfig;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Tunes a model in place with one of TRL's trainers, on one rank or under DDP.
 *
 * <pre>{@code
 * Tuning.supervised(model.addLora(o -> o.r(8)), chats, c -> c.learningRate(1e-3).numTrainEpochs(2))
 *     .checkpoints(Path.of("checkpoints"))
 *     .fit();
 * }</pre>
 *
 * <p>A prompt, a completion and an answer are all texts, or all lists of messages. Every rank makes
 * the same calls with all the examples, and must end if one throws.
 *
 * @param <T> the type of an example
 */
public final class Tuning<T> {
  private final String method;
  private final CausalModel model;
  private final Examples<T> training;

  /** Takes our defaults, which the program's options then change. */
  private final Function<Map<String, Value>, PythonObject> config;

  private final @Nullable ToDoubleBiFunction<T, String> reward;
  private final List<Consumer<Figures>> listeners = new ArrayList<>();
  private @Nullable Examples<T> validation;
  private @Nullable Path checkpoints;
  private long checkpointEvery;
  private @Nullable Path events;
  private @Nullable PrintStream progress = System.out;
  private List<Figures> figures = List.of();

  private Tuning(
      String method,
      CausalModel model,
      Examples<T> training,
      @Nullable ToDoubleBiFunction<T, String> reward,
      Function<Map<String, Value>, PythonObject> config) {
    this.method = method;
    this.model = Checks.argument("model", model);
    this.training = Checks.argument("examples", training);
    this.reward = reward;
    this.config = config;
  }

  /**
   * On examples with {@code messages}, with a {@code prompt} and a {@code completion}, or with a
   * {@code text}. With {@code assistantOnlyLoss} a chat's other turns are not learnt.
   */
  public static <T> Tuning<T> supervised(
      CausalModel model, Examples<T> examples, Consumer<SFTConfig.Options> config) {
    return new Tuning<>(
        "supervised",
        model,
        examples,
        null,
        ours -> new SFTConfig(model.torch(), after(ours, config)));
  }

  /**
   * On examples with a {@code prompt}, a {@code chosen} and a {@code rejected} answer. The
   * reference is the model as it is now.
   */
  public static <T> Tuning<T> dpo(
      CausalModel model, Examples<T> examples, Consumer<DPOConfig.Options> config) {
    return new Tuning<>(
        "dpo", model, examples, null, ours -> new DPOConfig(model.torch(), after(ours, config)));
  }

  /**
   * On examples with a {@code prompt}. The reward scores an example's answer, on the thread that
   * calls {@link #fit}, and what it throws comes out there.
   */
  public static <T> Tuning<T> grpo(
      CausalModel model,
      Examples<T> examples,
      ToDoubleBiFunction<T, String> reward,
      Consumer<GRPOConfig.Options> config) {
    Checks.argument("reward", reward);
    return new Tuning<>(
        "grpo",
        model,
        examples,
        reward,
        ours -> new GRPOConfig(model.torch(), after(ours, config)));
  }

  private static <O extends PythonOptions<O>> Consumer<O> after(
      Map<String, Value> defaults, Consumer<O> config) {
    Checks.argument("config", config);
    return options -> {
      defaults.forEach(options::kw);
      config.accept(options);
    };
  }

  /** Judges the model on these after each epoch. */
  public Tuning<T> validation(Examples<T> examples) {
    validation = Checks.argument("examples", examples);
    return this;
  }

  /**
   * Saves there after each epoch, in transformers' format, and resumes from the newest whole
   * checkpoint that it finds. With an adapter the frozen base is left out, and checked.
   */
  public Tuning<T> checkpoints(Path folder) {
    checkpoints = Checks.argument("folder", folder);
    return this;
  }

  /** As {@link #checkpoints(Path)}, and after every so many steps. */
  public Tuning<T> checkpoints(Path folder, long everySteps) {
    if (everySteps < 1) {
      throw Checks.invalid("everySteps is " + everySteps + ", but must be at least 1");
    }
    checkpointEvery = everySteps;
    return checkpoints(folder);
  }

  /** Has rank 0 write TensorBoard's events there, and {@code curves.png} at the end. */
  public Tuning<T> events(Path folder) {
    events = Checks.argument("folder", folder);
    return this;
  }

  /** Where rank 0 shows its progress: {@code System.out} by default, and nowhere with null. */
  public Tuning<T> progress(@Nullable PrintStream stream) {
    progress = stream;
    return this;
  }

  /** Adds a callback, which gets each step's figures and each validation's, on every rank. */
  public Tuning<T> afterStep(Consumer<Figures> callback) {
    listeners.add(Checks.argument("callback", callback));
    return this;
  }

  /** Returns the epochs, with those from before a resume. It reseeds the session, as TRL does. */
  public List<Epoch> fit() {
    Torch torch = model.torch();
    try (Scope scope = torch.scope();
        TuningReports reports = new TuningReports()) {
      boolean hasWorld =
          torch.distributed().isInitialized()
              || Glue.call(torch, "tuning.is_launched").value().asBoolean();
      boolean isFirst = !hasWorld || torch.distributed().init().rank() == 0;
      PythonObject chosen = config.apply(model.glue("tuning.defaults", method).value().asMap());
      Glue.Callbacks callbacks = new Glue.Callbacks();
      PythonCall tune =
          Glue.call(torch, "tuning.tune", method, model, model.tokenizer(), chosen, training)
              .kw("validation", validation)
              .kw("folder", checkpoints)
              .kw("checkpoint_every", checkpointEvery)
              .kw("report", callbacks.of(args -> report(args, isFirst ? reports : null)))
              .kw("reward", reward == null ? null : callbacks.of(this::rewards));
      figures = PythonValues.list(callbacks.await(tune), Figures::of);
      reports.end();
    }
    return TuningReports.epochsOf(figures);
  }

  /** Of each step and each validation of the last {@link #fit}. */
  public List<Figures> figures() {
    return figures;
  }

  private @Nullable Object report(Args args, @Nullable TuningReports reports) {
    if (args.size() > 1) {
      if (reports != null) {
        long step = args.get(0).asLong();
        reports.begin(
            model.torch(), progress, events, step, args.get(1).asLong(), args.get(2).asLong());
      }
      return null;
    }
    Figures step = Figures.of(args.get(0));
    if (reports != null) {
      reports.add(step);
    }
    listeners.forEach(listener -> listener.accept(step));
    return null;
  }

  private Object rewards(Args args) {
    Examples<T> examples = args.get(0).asBoolean() || validation == null ? training : validation;
    List<Value> indices = args.get(1).asList();
    List<Value> answers = args.get(2).asList();
    double[] scores = new double[answers.size()];
    for (int i = 0; i < scores.length; i++) {
      int index = Math.toIntExact(indices.get(i).asLong());
      scores[i] =
          Objects.requireNonNull(reward)
              .applyAsDouble(examples.get(index), answers.get(i).asString());
      if (!Double.isFinite(scores[i])) {
        throw new TorchException(
            ErrorCode.NOT_FINITE, "the reward is " + scores[i] + " for example " + index);
      }
    }
    return scores;
  }
}
