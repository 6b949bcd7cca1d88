import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;

/** Leaves 4 GB of tensors to the collector, and prints the MiB by which its worker grew at most. */
public final class NoScopes {
  private NoScopes() {}

  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      Args worker = Args.of(torch.stats().workerPid());
      long least = Long.MAX_VALUE;
      long most = 0;
      Tensor x = torch.zeros(2 << 20);
      for (int i = 0; i < 500; i++) {
        if (i % 25 == 0) {
          long bytes = torch.call("torchbridge.system.memory.own_bytes", worker).asLong();
          least = Math.min(least, bytes);
          most = Math.max(most, bytes);
        }
        x = x.add(1);
      }
      System.out.println((most - least) >> 20);
    }
  }
}
