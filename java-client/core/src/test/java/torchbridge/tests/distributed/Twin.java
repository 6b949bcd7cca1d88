package torchbridge.tests.distributed;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.ProcessGroup;
import java.util.List;
import java.util.Map;
import torchbridge.tests.support.Oracle;

/** The values of collectives_twin.py, which runs once for all tests. */
final class Twin {
  private static final Oracle ORACLE =
      new Oracle("import collectives_twin; collectives_twin.main(show)");

  private Twin() {}

  static void assertSame(int rank, int size, String name, Tensor actual) {
    ORACLE.assertSame(rank + " of " + size + ": " + name, actual);
  }

  /** Asserts too that none of the twin's collectives is missing. */
  static void assertCollectives(int rank, int size, Map<String, Tensor> results) {
    results.forEach((name, tensor) -> assertSame(rank, size, name, tensor));
    assertSame(rank, size, "count", results.get("broadcast").torch().tensor(results.size()));
  }

  static void assertEveryCollective(Torch torch, ProcessGroup group) {
    for (boolean async : List.of(false, true)) {
      assertCollectives(group.rank(), group.size(), EveryCollective.run(torch, group, async));
    }
  }
}
