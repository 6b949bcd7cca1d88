import io.torchbridge.Device;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Communicator;
import io.torchbridge.distributed.ProcessGroup;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Uses each part of the client that starts a thread, and keeps a tensor in a static field. */
public final class Application implements Runnable {
  static Tensor kept;

  private static final class Alone implements Communicator {
    @Override
    public CompletableFuture<List<ByteBuffer>> allToAll(List<ByteBuffer> outgoing) {
      return CompletableFuture.completedFuture(outgoing);
    }
  }

  @Override
  public void run() {
    try (Torch torch = Torch.start()) {
      kept = torch.tensor(new float[1 << 20]).add(1);
      kept.writeTo(OutputStream.nullOutputStream());
      torch.distributed().registerBackend("alone", Device.CPU, context -> new Alone());
      ProcessGroup world = torch.distributed().init(o -> o.backend("alone"));
      double sum = world.allReduce(kept.sum()).itemAsync().join();
      System.out.println(torch.stats().lane() + " " + sum);
    }
    System.out.println(kept.toString().startsWith("<Tensor with no value") ? "closed" : kept);
  }
}
