import io.torchbridge.*;
import io.torchbridge.DType;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.training.Epoch;
import io.torchbridge.transformers.*;
import io.torchbridge.transformers.Figures;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.Objects;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Uses the tiny models in its first argument, and saves what it finds in its second. */
public final class Language {
  private static final List<String> TEXTS = List.of("Hello 世界 🌍!", "猫", "naïve café 🙂 ok");
  private static final List<Message> CHAT = List.of(Message.system("简"), Message.user("Hi 🙂"));
  private static final String WEIGHTS = "adapter_model.safetensors";
  private static final Consumer<GenerateOptions> GREEDY = o -> o.maxNewTokens(12);

  private final Map<String, Object> found = new HashMap<>();
  private final Torch torch;
  private final Path models;
  private final Path out;
  private final CausalModel model;

  private Language(Torch torch, Path models, Path out) {
    this.torch = torch;
    this.models = models;
    this.out = out;
    model = causal("chat");
  }

  public static void main(String[] args) throws Exception {
    try (Torch torch = Torch.start()) {
      Language all = new Language(torch, Path.of(args[0]), Path.of(args[1]));
      all.tokenize();
      all.generate();
      all.stream();
      all.otherModels();
      all.adapt();
      all.found.put("tunings", Tunings.all(torch, all.models));
      all.resume();
      all.report();
      all.fail();
      torch.save(all.found, all.out.resolve("java.pt"));
    }
  }

  private CausalModel causal(String name) {
    return CausalModel.load(torch, models.resolve(name), o -> {});
  }

  private void tokenize() {
    Tokenizer tokenizer = model.tokenizer();
    String text = TEXTS.get(0);
    Encoding batch = tokenizer.encode(TEXTS, o -> o.truncate(9).padLeft(true));
    found.put("ids", tokenizer.encode(text));
    found.put("batch", batch.inputs());
    found.put("decoded", tokenizer.decode(tokenizer.encode(TEXTS).ids()));
    found.put(
        "spans",
        tokenizer.tokens(text).stream().map(t -> text.substring(t.start(), t.end())).toList());
    found.put("prompt", tokenizer.chatPrompt(CHAT));
    found.put(
        "special", List.of(tokenizer.specialTokens(), tokenizer.size(), tokenizer.eosToken()));
    found.put("loss", model.loss(tokenizer.encode(TEXTS)).detach());
    List<Message> calls =
        List.of(Message.assistant("", new ToolCall("add", Map.of("a", 1))), Message.tool("2"));
    Tool add = new Tool("add", "Adds.", Map.of("type", "object"));
    found.put("tools", Tokenizer.load(torch, models.resolve("unpadded")).chatText(calls, add));
  }

  private void generate() {
    found.put("greedy", model.generate(TEXTS, GREEDY));
    found.put("beams", model.generate(TEXTS.get(0), GREEDY.andThen(o -> o.beams(3))));
    torch.manualSeed(5);
    model.train();
    found.put(
        "seeded", model.chat(CHAT, GREEDY.andThen(o -> o.temperature(0.8).topP(0.9).seed(7))));
    found.put("untouched", List.of(model.isTraining(), torch.rand(1)));
    model.eval();
    List<long[]> seen = new ArrayList<>();
    model.chat(
        List.of(Message.user("a<|im_end|>b")),
        o ->
            o.maxNewTokens(1)
                .processLogits(
                    (ids, scores) -> {
                      seen.add(ids.toLongArray());
                      return scores;
                    }));
    found.put("forged", seen.get(0));
  }

  /** Makes the model say the text, a byte at a time. */
  private Consumer<GenerateOptions> saying(String text, AtomicInteger tokens) {
    long[] script = model.tokenizer().encode(text);
    return o ->
        o.maxNewTokens(script.length)
            .processLogits(
                (ids, scores) -> {
                  scores.select(1, script[tokens.getAndIncrement()]).add_(1000);
                  return scores;
                });
  }

  private static List<String> piecesOf(TextStream stream) {
    List<String> pieces = new ArrayList<>();
    try (stream) {
      stream.forEachRemaining(pieces::add);
    }
    return pieces;
  }

  private void stream() throws Exception {
    String text = "a世🌍 ST STOP tail";
    found.put("pieces", piecesOf(model.stream(CHAT, saying(text, new AtomicInteger()))));
    var stopping = saying(text, new AtomicInteger()).andThen(o -> o.stopStrings("STOP"));
    found.put("stopped pieces", piecesOf(model.stream("go", stopping)));
    var judging = saying(text, new AtomicInteger()).andThen(o -> o.stopWhen(s -> s.endsWith("🌍")));
    found.put("stopped by Java", model.generate("go", judging));

    // The model is held at its third token until the stream is closed.
    AtomicInteger tokens = new AtomicInteger();
    Semaphore permits = new Semaphore(2);
    var held =
        saying("x".repeat(100), tokens).andThen(o -> o.stopWhen(soFar -> !acquired(permits)));
    try (TextStream stream = model.stream("go", held)) {
      found.put("first piece", stream.next());
    }
    permits.release(100);
    torch.sync();
    found.put("tokens until closed", tokens.get());

    List<String> published = new CopyOnWriteArrayList<>();
    CompletableFuture<Object> end = new CompletableFuture<>();
    model
        .publish("go", saying(text, new AtomicInteger()))
        .subscribe(
            new Flow.Subscriber<String>() {
              private Flow.Subscription subscription;

              @Override
              public void onSubscribe(Flow.Subscription given) {
                subscription = given;
                given.request(1);
              }

              @Override
              public void onNext(String piece) {
                published.add(piece);
                subscription.request(1);
              }

              @Override
              public void onError(Throwable failure) {
                end.completeExceptionally(failure);
              }

              @Override
              public void onComplete() {
                end.complete(null);
              }
            });
    end.get(60, TimeUnit.SECONDS);
    found.put("published", published);
  }

  private static boolean acquired(Semaphore permits) {
    permits.acquireUninterruptibly();
    return true;
  }

  private void otherModels() {
    Seq2SeqModel t5 = Seq2SeqModel.load(torch, models.resolve("t5"), o -> {});
    found.put("t5", t5.generate(TEXTS, GREEDY.andThen(o -> o.sample().seed(1))));
    Classifier bert = Classifier.load(torch, models.resolve("bert"), o -> {});
    found.put("verdicts", bert.classify(TEXTS));
    Classifier fresh =
        Classifier.load(torch, models.resolve("chat"), o -> o.labels(List.of("a", "b", "c")));
    found.put("new head", fresh.forward(fresh.tokenizer().encode(TEXTS)).logits().shape());
    Embedder embedder = Embedder.load(torch, models.resolve("embedder"), o -> {});
    found.put("embeddings", embedder.embed(TEXTS));
    found.put("embeddings with a graph", embedder.forward(TEXTS));
    embedder.save(out.resolve("embedder"));
    error("long text", () -> embedder.embed(List.of("x".repeat(300))));
  }

  private static Tensor logits(CausalModel model) {
    return model.forward(model.tokenizer().encode(TEXTS)).logits().detach();
  }

  private void adapt() throws IOException {
    CausalModel two = causal("chat").addLora(o -> o.initLoraWeights(false));
    Tensor first = logits(two);
    two = two.addLora("second", o -> o.initLoraWeights(false).r(2));
    found.put("second", logits(two));
    two.saveAdapter(out.resolve("second"));
    two.useAdapter(null);
    boolean isBase = logits(two).equal(logits(model));
    CausalModel off = two;
    error("merge of none", off::mergeAdapter);
    two.useAdapter("default");
    found.put("switching", List.of(two.adapters(), isBase, logits(two).equal(first)));
    CausalModel loaded = causal("chat").loadAdapter(out.resolve("second"));
    found.put("loaded", logits(loaded));

    var saves = new Checkpointer(torch.distributed().init(), out.resolve("small"));
    saves.trackTrainable("model", loaded).save(1);
    CausalModel resumed = causal("chat").addLora(o -> o.r(2));
    saves = new Checkpointer(torch.distributed().init(), out.resolve("small"));
    saves.trackTrainable("model", resumed).resume();
    found.put("resumed", logits(resumed));
    resumed.parameters().get(0).detach().add_(1);
    error("other base", saves::resume);
    Tensor layer = loaded.parameters().stream().filter(Tensor::requiresGrad).findFirst().get();
    saves = new Checkpointer(torch.distributed().init(), out.resolve("frozen later"));
    saves.trackTrainable("model", loaded);
    layer.requiresGrad_(false);
    saves.save(1);
    layer.detach().zero_();
    saves.resume();
    found.put("frozen later", logits(loaded));
    CausalModel merged = loaded.mergeAdapter();
    merged.save(out.resolve("merged"));
    error("adapter twice", () -> merged.save(out.resolve("second")));

    Path config = out.resolve("second/adapter_config.json");
    Path unfit = Files.createDirectory(out.resolve("unfit"));
    Files.copy(config.resolveSibling(WEIGHTS), unfit.resolve(WEIGHTS));
    Files.writeString(
        unfit.resolve(config.getFileName()), Files.readString(config).replace("v_proj", "k_proj"));
    CausalModel base = causal("chat");
    error("unfit adapter", () -> base.loadAdapter(unfit));
    boolean isTrainable = base.parameters().stream().allMatch(Tensor::requiresGrad);
    CausalModel dropping = base.addLora(o -> o.initLoraWeights(false).loraDropout(0.5));
    found.put("after a refusal", List.of(isTrainable, logits(dropping).equal(logits(dropping))));
  }

  /** One model goes on after a callback has thrown, and is then asked to go on once more. */
  private void resume() {
    List<Object> ends = new ArrayList<>();
    for (long brokenAt : new long[] {0, 3}) {
      torch.manualSeed(0);
      CausalModel tuned = causal("chat").addLora(o -> o.initLoraWeights(false));
      Path folder = out.resolve("dpo-" + brokenAt);
      Examples<Value> examples = Examples.read(torch, models.resolve("prefs.jsonl"));
      Supplier<Tuning<?>> tuning =
          () ->
              Tuning.dpo(
                      tuned,
                      examples,
                      c ->
                          c.learningRate(0.02)
                              .lrSchedulerType("constant")
                              .maxSteps(5)
                              .perDeviceTrainBatchSize(2))
                  .checkpoints(folder, 2)
                  .progress(null);
      if (brokenAt > 0) {
        Consumer<Figures> breaking = step -> Objects.checkIndex(step.step(), brokenAt);
        error("broken", () -> tuning.get().afterStep(breaking).fit());
        tuning.get().fit();
      }
      tuning.get().fit();
      ends.add(logits(tuned));
      var chats = Examples.read(torch, models.resolve("chats.jsonl"));
      error("other run", () -> Tuning.supervised(tuned, chats, c -> {}).checkpoints(folder).fit());
    }
    found.put("unbroken and resumed", ends);
  }

  private void report() {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    var chats =
        Examples.of(
            torch, List.of(new Examples.Chat(List.of(Message.user("a"), Message.assistant("b")))));
    CausalModel whole = causal("chat");
    List<Epoch> epochs =
        Tuning.supervised(whole, chats, c -> c.numTrainEpochs(2).learningRate(0.01))
            .validation(chats)
            .events(out.resolve("events"))
            .progress(new PrintStream(lines, true, StandardCharsets.UTF_8))
            .fit();
    found.put("epochs", epochs);
    found.put("lines", lines.toString(StandardCharsets.UTF_8));
    var preferences = Examples.of(torch, List.of(new Examples.Preference("a", "b", "c")));
    found.put(
        "dpo after that",
        Tuning.dpo(whole, preferences, c -> c.maxSteps(1).learningRate(0))
            .validation(preferences)
            .progress(null)
            .fit()
            .get(0)
            .validation()
            .get("loss"));
    found.put("is left in eval mode", !whole.isTraining());
  }

  private void fail() throws IOException {
    error("no folder", () -> causal("absent"));
    error("no network", () -> CausalModel.load(torch, "nobody/nothing", o -> {}));
    error("remote code", () -> causal("remote"));
    error("no head", () -> Classifier.load(torch, models.resolve("chat"), o -> {}));
    error("long prompt", () -> piecesOf(model.stream("x".repeat(300), o -> {})));
    error("no pad token", () -> causal("unpadded").generate(TEXTS, GREEDY));
    error("misspelt", () -> model.generate("a", o -> o.kw("max_new_tokns", 1)));
    Tool tool = new Tool("add", "Adds.", Map.of());
    error("ignored tools", () -> model.chat(CHAT, o -> o.tools(tool)));
    String chat = Files.readAllLines(models.resolve("chats.jsonl")).get(0);
    String mute = "{\"messages\": [{\"role\": \"user\", \"content\": \"a\"}]}";
    Path data = Files.writeString(out.resolve("mute.jsonl"), chat + "\n\n" + mute);
    error(
        "no turn",
        () ->
            Tuning.supervised(model, Examples.read(torch, data), c -> c.assistantOnlyLoss(true))
                .fit());
    Examples<Value> chats = Examples.read(torch, models.resolve("chats.jsonl"));
    error(
        "no marks",
        () -> Tuning.supervised(causal("unpadded"), chats, c -> c.assistantOnlyLoss(true)).fit());
    error(
        "cut off",
        () -> Tuning.supervised(model, chats, c -> c.assistantOnlyLoss(true).maxLength(8)).fit());
    Path empty = Files.createFile(out.resolve("empty.jsonl"));
    error("empty file", () -> Examples.read(torch, empty));
    error("own folder", () -> Tuning.supervised(model, chats, c -> c.outputDir("x")).fit());
    CausalModel half =
        CausalModel.load(torch, models.resolve("chat"), o -> o.dtype(DType.BFLOAT16));
    error("half", () -> Tuning.supervised(half, chats, c -> {}).fit());
    for (String text : List.of("x".repeat(300), "<|im_end|>")) {
      var pairs = Examples.of(torch, List.of(new Examples.Preference(text, "b", "c")));
      error("prompt " + text.charAt(0), () -> Tuning.dpo(model, pairs, c -> {}).fit());
    }
    error(
        "reward",
        () ->
            Tuning.grpo(
                    model,
                    Tunings.prompts(torch),
                    (prompt, answer) -> Integer.parseInt("no score"),
                    c -> c.maxCompletionLength(2))
                .progress(null)
                .fit());
    found.put("greedy after all", model.generate(TEXTS, GREEDY));
  }

  private void error(String name, Runnable attempt) {
    try {
      attempt.run();
      found.put(name, "nothing was thrown");
    } catch (RuntimeException e) {
      found.put(name, e + " at " + e.getStackTrace()[0].getFileName());
    }
  }
}
