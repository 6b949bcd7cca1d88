import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** The Java side of hosted_checks.py. */
public final class DeviceGuest {
  private DeviceGuest() {}

  public static void choose(Device current, Device byDefault) {
    Torch.start().devices().setCurrent(current);
    Torch.start().setDefaultDevice(byDefault);
  }

  /** Where a device without an index is, and where an upload goes. */
  public static List<Device> places() {
    Torch torch = Torch.start();
    Tensor upload = torch.tensor(new float[1]);
    return List.of(upload.cpu().to(Device.of("standin")).device(), upload.device());
  }

  /** With no Python thread in a call, so that the session's own thread runs the commands. */
  public static CompletableFuture<List<Device>> placesLater() {
    return CompletableFuture.supplyAsync(
        () -> {
          LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
          return places();
        });
  }

  public static void doubleGradient(Tensor leaf) {
    leaf.registerHook(
        gradient -> {
          LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
          return gradient.mul(2);
        });
  }

  public static void backward(Tensor loss) {
    loss.backward();
  }

  public static void call(Value function) {
    function.call(Args.of());
  }
}
