import io.torchbridge.*;
import io.torchbridge.transformers.Embedder;
import java.util.List;

/** Finds the notice that is nearest in meaning to a question. Its argument is the question. */
public final class Search {
  private static final List<String> NOTICES =
      List.of(
          "The ferry leaves the harbour at seven each morning.",
          "The library is closed on Sundays and on holidays.",
          "Fresh bread is on sale from six.",
          "Dogs must be kept on a lead in the park.");

  public static void main(String[] args) {
    String question = args.length > 0 ? args[0] : "When can I take a boat?";
    try (Torch torch = Torch.start()) {
      Embedder model = Embedder.load(torch, "sentence-transformers/all-MiniLM-L6-v2", o -> {});
      // This model's vectors have a length of 1, so their product is their cosine.
      Tensor nearness = model.embed(NOTICES).matmul(model.embed(List.of(question)).squeeze(0));
      System.out.println(question + " " + NOTICES.get((int) nearness.argmax().itemLong()));
    }
  }
}
