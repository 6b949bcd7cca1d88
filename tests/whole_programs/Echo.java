import io.torchbridge.Torch;
import java.util.List;

/** Prints its rank and arguments. The first argument says how it ends. */
public final class Echo {
  private Echo() {}

  public static void main(String[] args) throws InterruptedException {
    String rank = System.getenv().getOrDefault("RANK", "0");
    System.out.println(rank + " " + List.of(args));
    switch (args[0]) {
      case "fail-on-a-rank" -> Torch.run(1, torch -> torch.ones(2).reshape(3).item());
      case "last-rank-exits-7" -> {
        if (rank.equals("0") && System.getenv("WORLD_SIZE") != null) {
          Thread.sleep(Long.MAX_VALUE);
        }
        System.exit(7);
      }
      default -> System.err.println("done");
    }
  }
}
