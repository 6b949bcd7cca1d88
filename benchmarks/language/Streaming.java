import io.torchbridge.DType;
import io.torchbridge.Torch;
import io.torchbridge.transformers.CausalModel;
import io.torchbridge.transformers.Message;
import io.torchbridge.transformers.TextStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Scanner;
import java.util.zip.CRC32;

/** The Java contender of streaming.py. Its arguments are a model, a question and the tokens. */
public final class Streaming {
  private Streaming() {}

  public static void main(String[] args) {
    List<Message> chat = List.of(Message.user(args[1]));
    int tokens = Integer.parseInt(args[2]);
    try (Torch torch = Torch.start()) {
      CausalModel model = CausalModel.load(torch, args[0], o -> o.dtype(DType.FLOAT32));
      Scanner threads = new Scanner(System.in, StandardCharsets.UTF_8);
      while (threads.hasNextLine()) {
        torch.setNumThreads(Integer.parseInt(threads.nextLine()));
        CRC32 text = new CRC32();
        long start = System.nanoTime();
        try (TextStream pieces =
            model.stream(chat, o -> o.greedy().minNewTokens(tokens).maxNewTokens(tokens))) {
          pieces.forEachRemaining(piece -> text.update(piece.getBytes(StandardCharsets.UTF_8)));
        }
        System.out.println(System.nanoTime() - start + " " + text.getValue());
      }
    }
  }
}
