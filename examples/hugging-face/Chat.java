import io.torchbridge.Torch;
import io.torchbridge.transformers.*;
import java.nio.charset.Charset;
import java.util.*;

/** Answers each line of the input, and prints the answer as it is made. Its argument is a model. */
public final class Chat {
  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      String name = args.length > 0 ? args[0] : "HuggingFaceTB/SmolLM2-135M-Instruct";
      CausalModel model = CausalModel.load(torch, name, o -> {});
      List<Message> chat = new ArrayList<>();
      Scanner lines = new Scanner(System.in, Charset.defaultCharset());
      System.out.print("> ");
      while (lines.hasNextLine()) {
        chat.add(Message.user(lines.nextLine()));
        StringBuilder answer = new StringBuilder();
        try (TextStream pieces = model.stream(chat, o -> o.temperature(0.3).maxNewTokens(200))) {
          pieces.forEachRemaining(
              piece -> {
                answer.append(piece);
                System.out.print(piece);
                System.out.flush();
              });
        }
        chat.add(Message.assistant(answer.toString()));
        System.out.print(System.lineSeparator() + "> ");
      }
      System.out.println();
    }
  }
}
