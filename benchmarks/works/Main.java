package works;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.torchbridge.Args;
import io.torchbridge.Stats;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A Java contender. contenders.py gives its arguments and protocol; its twin is __main__.py. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    try (Torch torch = open()) {
      torch.setNumThreads(Integer.parseInt(args[1]));
      torch.manualSeed(0);
      List<String> options = List.of(args).subList(3, args.length);
      Work work = work(torch, args[0], Integer.parseInt(args[2]), options);
      Value counter = options.contains("compiled") ? graphCounter(torch) : null;
      System.out.println(torch.getNumThreads() + " " + torch.stats().lane());
      BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (int round = 0; orders.readLine() != null; round++) {
        if (round > 0) {
          work.reset();
        }
        System.out.println(timeRound(torch, work, counter));
      }
    }
  }

  private static Torch open() {
    String service = System.getenv("BENCH_SERVICE");
    return service == null ? Torch.start() : Torch.connect(service, System.getenv("BENCH_TOKEN"));
  }

  private static Work work(Torch torch, String name, int steps, List<String> options) {
    return switch (name) {
      case "mlp" -> new Training(new Mlp(torch), Mlp::batch, steps, options);
      case "small_mlp" -> new Training(new SmallMlp(torch), SmallMlp::batch, steps, options);
      case "conv" -> new Training(new ConvNet(torch), ConvNet::batch, steps, options);
      case "transformer", "gpt" -> {
        Gpt.Size size = name.equals("gpt") ? Gpt.LARGE : Gpt.SMALL;
        yield new Training(new Gpt(torch, size), size::batch, steps, options);
      }
      case "tiny_ops" -> new TinyOps(torch, steps);
      case "decoding" -> new Decoding(torch, steps, options);
      case "transfer" -> Transfer.of(torch, steps, options.get(0));
      default -> throw new IllegalArgumentException("there is no work named " + name);
    };
  }

  private static String timeRound(Torch torch, Work work, Value counter) {
    work.meet();
    Stats before = torch.stats();
    long start = System.nanoTime();
    List<Double> results = work.run();
    long nanos = System.nanoTime() - start;
    Stats after = torch.stats();
    StringJoiner answer = new StringJoiner(" ");
    answer.add(Long.toString(nanos));
    answer.add(Long.toString(after.roundTrips() - before.roundTrips()));
    answer.add(Long.toString(after.bytesSent() - before.bytesSent()));
    answer.add(
        Long.toString(counter == null ? 0 : torch.scope(() -> counter.attr("graphs").asLong())));
    results.forEach(result -> answer.add(result.toString()));
    torch.scope(() -> work.checksums().forEach(sum -> answer.add(sum.toString())));
    return answer.toString();
  }

  /** Has PyTorch's own count. A call in each round would make the client forget its shapes. */
  private static Value graphCounter(Torch torch) {
    String count = "__import__('torch')._dynamo.utils.counters['stats']['unique_graphs']";
    String counter = "type('Counter', (), {'graphs': property(lambda _: " + count + ")})()";
    return torch.call("builtins.eval", Args.of(counter, Map.of()));
  }
}
