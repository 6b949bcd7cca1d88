import io.torchbridge.Torch;
import io.torchbridge.distributed.ProcessGroup;
import java.time.Duration;

/** One of two ranks. They meet where the launcher says, or else the arguments: a URL and a rank. */
public final class Meet {
  private Meet() {}

  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      ProcessGroup world =
          args.length == 0
              ? torch.distributed().init(Duration.ofMinutes(1))
              : torch.distributed().init(args[0], Integer.parseInt(args[1]), 2);
      ProcessGroup both = torch.distributed().newGroup(0, 1).orElseThrow();
      System.out.println("sum " + both.allReduce(torch.tensor(world.rank() + 1)).itemLong());
      world.barrier();
    }
  }
}
