import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.data.Table;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Scanner;

/** The Java contender of tables.py. Its twin is big_table.py. */
public final class BigTable {
  private BigTable() {}

  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      Scanner paths = new Scanner(System.in, StandardCharsets.UTF_8);
      while (paths.hasNextLine()) {
        Path path = Path.of(paths.nextLine());
        long start = System.nanoTime();
        try (Scope scope = torch.scope();
            Table table =
                Table.read(
                    torch, path, o -> o.numbers("age", "income").categories("city", "churned"))) {
          Tensor numbers = table.tensor("age", "income");
          Tensor codes = table.tensor("city", "churned");
          long nanos = System.nanoTime() - start;
          System.out.println(nanos + " " + numbers.max().item() + " " + codes.sum().itemLong());
        }
      }
    }
  }
}
