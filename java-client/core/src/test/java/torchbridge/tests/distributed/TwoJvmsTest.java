package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.distributed.ProcessGroup;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Processes;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class TwoJvmsTest {
  @TempDir Path folder;

  /** For each URL and timeout among its arguments, prints the sum of the ranks' 1 and 2. */
  public static final class Rank {
    private Rank() {}

    public static void main(String[] args) {
      int rank = Integer.parseInt(args[0]);
      for (int i = 1; i < args.length; i += 2) {
        Duration timeout = Duration.parse(args[i + 1]);
        try (Torch torch = Torch.connect(System.getenv("TARGET"), System.getenv("TOKEN"))) {
          ProcessGroup world =
              torch.distributed().init(Ranks.at(args[i], rank, 2).andThen(o -> o.timeout(timeout)));
          long sum = world.allReduce(torch.tensor(rank + 1)).itemLong();
          world.barrier();
          System.out.println(sum);
        } catch (TorchException e) {
          System.out.println(e.code() + " " + e.getMessage());
        }
      }
    }
  }

  @Test
  @Tag("long")
  void theyMeetOverAFileAndOverTcpAndALoneOneNamesWhoIsMissing() throws Exception {
    String file = folder.resolve("store").toUri().toString();
    String tcp = "tcp://127.0.0.1:" + Ranks.freePort();
    Duration brief = Duration.ofMillis(500);
    Process second = start(1, file, Ranks.PATIENCE, tcp, Ranks.PATIENCE);
    Process first = start(0, file, Ranks.PATIENCE, tcp, Ranks.PATIENCE);
    assertThat(lines(first)).containsExactly("3", "3");
    assertThat(lines(second)).containsExactly("3", "3");

    String unused = file + "-unused";
    assertThat(lines(start(0, unused, brief, tcp, brief)))
        .hasSize(2)
        .containsOnly("TIMEOUT init_group: rank 1 of 2 did not come within 0.5 s");
    assertThat(lines(start(1, unused, brief, tcp, brief)))
        .hasSize(2)
        .allMatch(line -> line.matches("TIMEOUT init_group: rank 0 .*did not come.*"));
  }

  private static Process start(Object... arguments) throws IOException {
    ProcessBuilder jvm = new ProcessBuilder(Processes.java(Rank.class.getName(), arguments));
    jvm.environment().put("TARGET", SharedService.get().target());
    jvm.environment().put("TOKEN", SharedService.get().token());
    return jvm.redirectError(ProcessBuilder.Redirect.INHERIT).start();
  }

  private static List<String> lines(Process jvm) throws InterruptedException {
    try {
      assertThat(jvm.waitFor(100, TimeUnit.SECONDS)).isTrue();
      return jvm.inputReader().lines().toList();
    } finally {
      jvm.destroy();
    }
  }
}
