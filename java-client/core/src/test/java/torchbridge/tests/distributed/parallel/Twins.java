package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SharedService;

/** What parallel_twins.py gives. It runs once for all tests. */
final class Twins {
  private static final List<Map<String, Snapshot>> BY_RANK = new ArrayList<>();
  private static boolean started;

  private Twins() {}

  /** Asserts the same keys, dtypes, shapes and bits. */
  static void assertSame(String twin, int rank, Map<String, Tensor> actual) {
    assertThat(Snapshot.of(actual)).as("%s, on rank %d", twin, rank).isEqualTo(of(twin, rank));
  }

  /** Null where this PyTorch lacks the twin's option. */
  static synchronized Snapshot of(String twin, int rank) {
    if (!started) {
      started = true;
      run();
    }
    assertThat(BY_RANK).as("the results of parallel_twins.py").hasSize(2);
    return BY_RANK.get(rank).get(twin);
  }

  private static void run() {
    try (Torch torch = SharedService.connect()) {
      Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "twins");
      Python.run("import parallel_twins, sys; parallel_twins.main(sys.argv[1])", folder);
      for (int rank = 0; rank < 2; rank++) {
        Map<String, Snapshot> twins = new HashMap<>();
        for (var twin : torch.load(folder.resolve(rank + ".pt")).asMap().entrySet()) {
          Map<String, Tensor> state = new LinkedHashMap<>();
          twin.getValue().asMap().forEach((key, value) -> state.put(key, value.tensor()));
          twins.put(twin.getKey(), Snapshot.of(state));
        }
        BY_RANK.add(twins);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
