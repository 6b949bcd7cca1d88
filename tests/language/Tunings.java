import io.torchbridge.*;
import io.torchbridge.transformers.*;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.IntStream;

/** Tunes the tiny chat model. Its arguments are what to do, the models' folder and its own. */
public final class Tunings {
  record Prompt(String prompt) {}

  public static void main(String[] args) {
    Path models = Path.of(args[1]);
    Path out = Path.of(args[2]);
    Torch.run(
        args[0].equals("rewards") ? 1 : 2,
        torch -> {
          int rank = torch.distributed().init().rank();
          Object found =
              switch (args[0]) {
                case "all" -> all(torch, models);
                case "rewards" -> rewards(torch, models);
                default -> resumed(torch, models, out, Long.parseLong(args[0]));
              };
          if (rank == 0) {
            torch.save(found, out.resolve("java.pt"));
          }
        });
  }

  static CausalModel adapted(Torch torch, Path models, long seed) {
    CausalModel base = CausalModel.load(torch, models.resolve("chat"), o -> {});
    torch.manualSeed(seed);
    return base.addLora(o -> o.r(4));
  }

  static Examples<Prompt> prompts(Torch torch) {
    return Examples.of(
        torch, IntStream.range(0, 8).mapToObj(i -> new Prompt("写 " + i + ":")).toList());
  }

  private static double letters(Prompt prompt, String answer) {
    return answer.chars().filter(letter -> letter >= 'a' && letter <= 'z').count() / 8.0;
  }

  private static Tuning<?> tuning(String method, CausalModel model, Path models) {
    Torch torch = model.torch();
    return switch (method) {
      case "supervised" ->
          Tuning.supervised(
              model,
              Examples.read(torch, models.resolve("chats.jsonl")),
              c ->
                  c.learningRate(0.02)
                      .maxSteps(6)
                      .perDeviceTrainBatchSize(2)
                      .assistantOnlyLoss(true));
      case "dpo" ->
          Tuning.dpo(
              model,
              Examples.read(torch, models.resolve("prefs.jsonl")),
              c -> c.learningRate(0.02).maxSteps(6).perDeviceTrainBatchSize(2));
      default ->
          Tuning.grpo(
              model,
              prompts(torch),
              Tunings::letters,
              c -> c.learningRate(0.02).maxSteps(6).maxCompletionLength(8));
    };
  }

  private static Map<String, Object> fit(Tuning<?> tuning, CausalModel model) {
    tuning.progress(null).fit();
    Map<String, Tensor> trained = new LinkedHashMap<>(model.namedParameters());
    trained.values().removeIf(one -> !one.requiresGrad());
    trained.replaceAll((name, one) -> one.detach());
    List<Double> losses = tuning.figures().stream().map(step -> step.get("loss")).toList();
    List<Double> norms = tuning.figures().stream().map(step -> step.get("grad_norm")).toList();
    return Map.of("losses", losses, "norms", norms, "weights", trained);
  }

  static Map<String, Object> all(Torch torch, Path models) {
    Map<String, Object> found = new HashMap<>();
    for (String method : List.of("supervised", "dpo", "grpo")) {
      CausalModel model = adapted(torch, models, 0);
      found.put(method, fit(tuning(method, model, models), model));
    }
    return found;
  }

  /** Each method goes on from its checkpoints. The first to come to that step kills its worker. */
  private static Map<String, Object> resumed(Torch torch, Path models, Path out, long killedAt) {
    Map<String, Object> found = new HashMap<>();
    long worker = torch.stats().workerPid();
    for (String method : List.of("supervised", "dpo", "grpo")) {
      CausalModel model = adapted(torch, models, 0);
      List<Long> steps = new ArrayList<>();
      Tuning<?> tuning = tuning(method, model, models).checkpoints(out.resolve(method), 3);
      tuning.afterStep(
          figures -> {
            steps.add(figures.step());
            if (figures.step() == killedAt && steps.get(0) == 1) {
              ProcessHandle.of(worker).orElseThrow().destroyForcibly();
            }
          });
      found.put(method, fit(tuning, model));
      System.out.println(method + " " + steps);
    }
    return found;
  }

  private static List<List<Double>> rewards(Torch torch, Path models) {
    List<List<Double>> bySeed = new ArrayList<>();
    for (int seed : List.of(1, 2, 3)) {
      Tuning<Prompt> tuning =
          Tuning.grpo(
              CausalModel.load(torch, models.resolve("chat"), o -> {}),
              prompts(torch),
              Tunings::letters,
              c ->
                  c.learningRate(0.01)
                      .maxSteps(40)
                      .maxCompletionLength(8)
                      .perDeviceTrainBatchSize(32)
                      .seed(seed));
      tuning.progress(null).fit();
      bySeed.add(tuning.figures().stream().map(step -> step.get("reward")).toList());
    }
    return bySeed;
  }
}
