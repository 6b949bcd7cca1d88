import io.torchbridge.*;
import io.torchbridge.transformers.*;
import java.nio.file.Path;
import java.util.List;

/**
 * Teaches a chat model to answer in one form, with LoRA, and writes the adapter. Its arguments are
 * a model, a JSON Lines file of chats and the adapter's folder.
 */
public final class Lora {
  public static void main(String[] args) {
    String name = args.length > 0 ? args[0] : "HuggingFaceTB/SmolLM2-135M-Instruct";
    Path data = Path.of(args.length > 1 ? args[1] : "examples/hugging-face/chats.jsonl");
    Path adapter = Path.of(args.length > 2 ? args[2] : "out/lora-adapter");
    List<Message> question = List.of(Message.user("What is the capital of Spain?"));
    try (Torch torch = Torch.start()) {
      torch.manualSeed(0);
      CausalModel base = CausalModel.load(torch, name, o -> o.dtype(DType.FLOAT32));
      CausalModel model = base.addLora(o -> o.r(8).loraAlpha(32));
      System.out.println("Before: " + model.chat(question, o -> o.maxNewTokens(24)));
      Tuning.supervised(
              model,
              Examples.read(torch, data),
              c ->
                  c.assistantOnlyLoss(true)
                      .learningRate(1.5e-3)
                      .perDeviceTrainBatchSize(2)
                      .numTrainEpochs(4))
          .fit();
      System.out.println("After: " + model.chat(question, o -> o.maxNewTokens(24)));
      model.saveAdapter(adapter);
    }
  }
}
