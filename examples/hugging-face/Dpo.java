import io.torchbridge.*;
import io.torchbridge.transformers.*;
import io.torchbridge.transformers.Examples.Preference;
import java.util.List;

/** Teaches a chat model to prefer short answers, from Java records. Its argument is a model. */
public final class Dpo {
  private static final List<Preference> PREFERENCES =
      List.of(
          new Preference("What colour is grass?", "Green.", "The colour of grass is green."),
          new Preference("What is 2 plus 3?", "5.", "The sum of 2 and 3 is 5."),
          new Preference("Where is Rome?", "In Italy.", "Rome is a city that lies in Italy."),
          new Preference("What do bees make?", "Honey.", "Bees are known for making honey."));

  public static void main(String[] args) {
    String name = args.length > 0 ? args[0] : "HuggingFaceTB/SmolLM2-135M-Instruct";
    List<Message> question = List.of(Message.user("What colour is snow?"));
    try (Torch torch = Torch.start()) {
      torch.manualSeed(0);
      CausalModel model =
          CausalModel.load(torch, name, o -> o.dtype(DType.FLOAT32)).addLora(o -> o.loraAlpha(32));
      System.out.println("Before: " + model.chat(question, o -> o.maxNewTokens(24)));
      Tuning.dpo(
              model, Examples.of(torch, PREFERENCES), c -> c.learningRate(5e-4).numTrainEpochs(5))
          .fit();
      System.out.println("After: " + model.chat(question, o -> o.maxNewTokens(24)));
    }
  }
}
