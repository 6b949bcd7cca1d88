import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.data.DataLoader;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.training.Trainer;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * Times a whole Trainer run against a plain loop that reads nothing, each from a new model to its
 * last update. Its argument is the number of rounds.
 */
public final class TrainerSpeed {
  private static final int BATCH = 32;
  private static final int WARM_UP_ROUNDS = 3;

  /** Each epoch has that many steps on each rank. */
  private record Work(String name, int ranks, int epochs, int steps, long inputs, long width) {}

  private record Run(long nanos, Snapshot weights) {}

  private TrainerSpeed() {}

  public static void main(String[] args) {
    int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 21;
    System.out.println("| Work | Ranks | Plain step, ms | Trainer over plain | Quartiles |");
    System.out.println("|---|---|---|---|---|");
    for (Work work :
        List.of(
            new Work("MLP", 1, 2, 400, 512, 256),
            new Work("MLP", 2, 2, 200, 512, 256),
            new Work("Small MLP", 1, 2, 1000, 64, 64))) {
      System.out.println(Torch.launch(work.ranks(), torch -> row(torch, work, rounds)).get(0));
    }
  }

  private static String row(Torch torch, Work work, int rounds) {
    torch.setNumThreads(1);
    ProcessGroup world = torch.distributed().init();
    torch.manualSeed(0);
    Tensor inputs = torch.randn((long) BATCH * work.steps() * work.ranks(), work.inputs());
    List<Tensor> data = List.of(inputs, inputs.narrow(1, 0, 10).argmax(1));
    double[] ratios = new double[rounds];
    double[] plainNanos = new double[rounds];
    for (int round = -WARM_UP_ROUNDS; round < rounds; round++) {
      Run[] runs = new Run[2];
      for (int turn : round % 2 == 0 ? new int[] {0, 1} : new int[] {1, 0}) {
        Module net = net(torch, work);
        Supplier<Long> train =
            turn == 0 ? () -> plain(net, world, data, work) : () -> trainer(net, data, work);
        world.barrier();
        torch.sync();
        long start = System.nanoTime();
        runs[turn] = new Run(train.get() - start, torch.scope(() -> Snapshot.of(net.stateDict())));
        net.close();
      }
      if (!runs[0].weights().equals(runs[1].weights())) {
        throw new IllegalStateException("the weights differ for " + work);
      }
      if (round >= 0) {
        plainNanos[round] = (double) runs[0].nanos();
        ratios[round] = runs[1].nanos() / plainNanos[round];
      }
    }
    Arrays.sort(ratios);
    Arrays.sort(plainNanos);
    double step = plainNanos[rounds / 2] / 1e6 / work.epochs() / work.steps();
    return String.format(
        Locale.ROOT,
        "| %s | %d | %.2f | %.2f | %.2f to %.2f |",
        work.name(),
        work.ranks(),
        step,
        ratios[rounds / 2],
        ratios[rounds / 4],
        ratios[3 * rounds / 4]);
  }

  private static Module net(Torch torch, Work work) {
    torch.manualSeed(1);
    return new Sequential(
        torch,
        new Linear(torch, work.inputs(), work.width()),
        new ReLU(torch),
        new Linear(torch, work.width(), work.width()),
        new ReLU(torch),
        new Linear(torch, work.width(), 10));
  }

  /** Returns when it ended, as the next does. */
  private static long plain(Module net, ProcessGroup world, List<Tensor> data, Work work) {
    Module model = work.ranks() > 1 ? DistributedDataParallel.wrap(net, world) : net;
    try (Optimizer adam = new Adam(model.parameters(), 1e-3);
        var loader =
            DataLoader.of(
                data,
                o -> {
                  o.batchSize(BATCH).shuffle(true);
                  if (work.ranks() > 1) {
                    o.distributed(world.rank(), work.ranks(), 0);
                  }
                })) {
      for (int epoch = 0; epoch < work.epochs(); epoch++) {
        for (List<Tensor> batch : loader) {
          try (Scope step = net.torch().scope()) {
            Tensor loss = Functional.crossEntropy(model.forward(batch.get(0)), batch.get(1));
            adam.zeroGrad();
            loss.backward();
            adam.step();
          }
        }
      }
      net.torch().sync();
      return System.nanoTime();
    }
  }

  private static long trainer(Module net, List<Tensor> data, Work work) {
    PrintStream unseen = new PrintStream(OutputStream.nullOutputStream());
    var trainer =
        Trainer.of(
            net,
            parameters -> new Adam(parameters, 1e-3),
            Functional::crossEntropy,
            o -> o.epochs(work.epochs()).progress(unseen));
    try (Optimizer adam = trainer.optimizer();
        var loader = DataLoader.of(data, o -> o.batchSize(BATCH).shuffle(true))) {
      trainer.fit(loader);
      net.torch().sync();
      return System.nanoTime();
    }
  }
}
