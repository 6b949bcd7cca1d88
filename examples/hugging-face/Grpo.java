import io.torchbridge.*;
import io.torchbridge.transformers.*;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rewards a chat model, from Java, for starting its answer with the sum. Its argument is a model.
 */
public final class Grpo {
  private record Sum(List<Message> prompt, int total) {
    Sum(int a, int b) {
      this(List.of(Message.user("What is " + a + " plus " + b + "?")), a + b);
    }
  }

  /** Any JVM code could judge here, such as a compiler or a query. */
  private static double reward(Sum sum, String answer) {
    int place = answer.indexOf(Integer.toString(sum.total()));
    return place < 0 ? 0 : 1 / (1 + place / 10.0);
  }

  public static void main(String[] args) {
    String name = args.length > 0 ? args[0] : "HuggingFaceTB/SmolLM2-135M-Instruct";
    List<Sum> sums = IntStream.range(0, 4).mapToObj(i -> new Sum(i + 1, 2 * i + 3)).toList();
    try (Torch torch = Torch.start()) {
      torch.manualSeed(0);
      CausalModel model =
          CausalModel.load(torch, name, o -> o.dtype(DType.FLOAT32)).addLora(o -> o.loraAlpha(32));
      Tuning.grpo(
              model,
              Examples.of(torch, sums),
              Grpo::reward,
              c -> c.learningRate(2e-3).maxCompletionLength(12).numTrainEpochs(3))
          .fit();
    }
  }
}
