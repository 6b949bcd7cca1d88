import io.torchbridge.*;
import io.torchbridge.Module;
import io.torchbridge.distributed.*;
import io.torchbridge.nn.*;
import io.torchbridge.optim.*;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;

/** The Java side of the tests in which Python hosts the JVM. */
public final class Guest {
  private final CountDownLatch released = new CountDownLatch(1);
  private final Tensor kept;
  private volatile boolean awaited;

  public Guest(Tensor kept) {
    this.kept = kept;
  }

  public Tensor kept() {
    return kept;
  }

  public double awaitRelease() throws InterruptedException {
    awaited = true;
    released.await();
    return kept.sum().item();
  }

  public boolean isAwaited() {
    return awaited;
  }

  public static Tensor run(Module module, Tensor x) {
    return module.forward(x);
  }

  public void release() {
    kept.add_(1);
    Torch.start().sync();
    released.countDown();
  }

  public static final class Squarer extends Module {
    private final Linear linear;

    public Squarer(Torch torch) {
      super(torch);
      linear = register("linear", new Linear(torch, 3, 2));
    }

    public String motto() {
      return "twice";
    }

    @Override
    protected Tensor compute(Tensor x) {
      if (x.size(0) == 13) {
        throw new IllegalStateException("unlucky");
      }
      return linear.forward(x).square();
    }
  }

  public static String mottoOf(Squarer module) {
    return module.motto();
  }

  public static double fit(Module model, Tensor x, Tensor y, int steps) {
    try (Torch torch = Torch.start()) {
      Optimizer sgd = new SGD(model.parameters(), 0.1);
      double last = 0;
      for (int i = 0; i < steps; i++) {
        try (Scope step = torch.scope()) {
          Tensor loss = Functional.mseLoss(model.forward(x), y);
          sgd.zeroGrad();
          loss.backward();
          sgd.step();
          last = loss.item();
        }
      }
      return last;
    }
  }

  public static Tensor cube(Tensor x) {
    return x.pow(3);
  }

  public static Object same(Object value) {
    return value;
  }

  public static List<String> classesOf(List<Object> values) {
    return values.stream().map(one -> one == null ? null : one.getClass().getSimpleName()).toList();
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // Python appends to it.
  public static List<Object> javaKinds(Module model) {
    return List.of(
        new float[] {1, 2},
        new String[] {"a"},
        Snapshot.of(model.stateDict()),
        Map.of(List.of(1), 'c'),
        new StringBuilder("text"));
  }

  public static List<Object> holdingItself() {
    List<Object> list = new ArrayList<>();
    list.add(list);
    return list;
  }

  public static void doubleGradients(Tensor x) {
    RemovableHandle unused = x.registerHook(gradient -> gradient.mul(2));
  }

  public static Value callPython(Value function, Tensor x) {
    return function.call("__call__", Args.of(x));
  }

  public static double sumOf(Value loader) {
    double sum = 0;
    for (Value batch : Torch.start().call("builtins.list", Args.of(loader)).asList()) {
      sum += batch.tensor().sum().item();
    }
    return sum;
  }

  public static void failUnseen(Tensor x) {
    x.reshape(1234);
    x.zero_();
  }

  public static double onAnotherThread(Tensor x) {
    return CompletableFuture.supplyAsync(() -> x.sum().item()).join();
  }

  public static String whereAmI() {
    try (Torch torch = Torch.start()) {
      return torch.stats().lane() + " " + torch.stats().workerPid();
    }
  }

  /** Never reads a value, so it runs far ahead of the worker. Saves when it is stopped. */
  public static void countForEver(Tensor counter, Value atStart, Path checkpoint) {
    Torch torch = Torch.start();
    try {
      atStart.call("__call__", Args.of());
      while (true) {
        counter.add_(1);
      }
    } finally {
      torch.save(counter, checkpoint);
    }
  }

  public static void fitForEver(Module model, Tensor x, Tensor y) {
    fit(model, x, y, Integer.MAX_VALUE);
  }

  public static void sleepForEver(Tensor started) throws InterruptedException {
    started.fill_(1).item();
    Thread.sleep(Long.MAX_VALUE);
  }

  /** Its group's backend and its hook, which doubles the gradients, are both written in Java. */
  public static double backwardInJavasGroup(Module model, Tensor x, String backend) {
    Distributed distributed = Torch.start().distributed();
    distributed.registerBackend(backend, Device.CPU, context -> CompletableFuture::completedFuture);
    ProcessGroup world = distributed.init(options -> options.backend(backend));
    try (DistributedDataParallel replica = DistributedDataParallel.wrap(model, world)) {
      replica.registerCommHook(bucket -> world.allReduce(bucket.buffer().mul_(2)));
      replica.forward(x).sum().backward();
      return world.allReduceAsync(x.sum()).future().join().get(0).item();
    } finally {
      distributed.destroy();
    }
  }

  public static List<Double> launchRanks() {
    return Torch.launch(
        2, rank -> rank.distributed().init().allReduce(rank.tensor(1.0).add_(1)).item());
  }

  public static double checksumOf(Tensor x) {
    return checksum(x.toFloatArray());
  }

  public static List<Object> upload(int count) {
    float[] data = new float[count];
    for (int i = 0; i < count; i++) {
      data[i] = i % 1021;
    }
    return List.of(Torch.start().tensor(data), checksum(data));
  }

  private static double checksum(float[] data) {
    long sum = 0;
    for (int i = 0; i < data.length; i++) {
      sum += ((long) data[i]) * (i % 5 + 1);
    }
    return (double) sum;
  }

  public static void main(String[] args) {
    System.out.println("main got " + List.of(args));
  }
}
