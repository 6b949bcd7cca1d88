import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Linear;
import java.util.List;

/** A program for `torchbridge run --embedded`. The first argument says how it ends. */
final class Ending {
  private Ending() {}

  public static void main(String[] args) throws InterruptedException {
    Torch torch = Torch.start();
    boolean inProcess = torch.stats().workerPid() == ProcessHandle.current().pid();
    System.out.println(torch.stats().lane() + " " + inProcess + " " + List.of(args));
    switch (args[0]) {
      case "after-a-thread" -> new Thread(() -> outliveMain(torch)).start();
      case "after-main" -> {
        Runtime.getRuntime().addShutdownHook(new Thread(Ending::slowHook));
        new Thread(Ending::stayAfterMain).start();
      }
      case "throwing" -> torch.ones(2).reshape(3).item();
      case "exiting-while-busy" -> {
        Tensor x = torch.eye(500);
        for (int i = 0; i < 100; i++) {
          x = x.matmul(x);
        }
        System.exit(7);
      }
      case "out-of-step" -> {
        ProcessGroup world = torch.distributed().init();
        Module model = DistributedDataParallel.wrap(new Linear(torch, 2, 2), world);
        try {
          model.forward(torch.ones(2 + world.rank())).sum().backward();
          torch.sync();
        } catch (TorchException e) {
          System.err.println("caught " + e.code());
        }
        Torch.start();
      }
      default -> {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> hook(torch)));
        torch.distributed().init();
        System.out.println("ready");
        while (true) {
          torch.ones(1).item();
        }
      }
    }
  }

  private static void outliveMain(Torch torch) {
    pause(500);
    torch.call("warnings.warn", Args.of("late"));
    System.out.println("outlived main: " + torch.ones(2).sum().item());
  }

  private static void stayAfterMain() {
    pause(500);
    System.out.println("ready");
    pause(60_000);
  }

  private static void slowHook() {
    pause(2000);
    System.out.println("the hook ran");
  }

  private static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void hook(Torch torch) {
    try (torch) {
      System.out.println("the hook ran");
    }
  }
}
