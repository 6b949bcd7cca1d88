package torchbridge.tests.support;

import io.torchbridge.Tensor;
import java.util.EnumMap;
import java.util.Map;

/** A plain PyTorch program on several ranks. It runs once for all tests, when one first asks. */
public enum Twin {
  COLLECTIVES("collectives_twin"),
  PARALLEL("parallel_twins");

  private static final Map<Twin, Oracle> RESULTS = new EnumMap<>(Twin.class);

  private final String module;

  Twin(String module) {
    this.module = module;
  }

  public void assertSame(String name, int rank, int size, Tensor actual) {
    oracle().assertSame(label(name, rank, size), actual);
  }

  public void assertSame(String name, int rank, int size, Map<String, Tensor> actual) {
    oracle().assertSame(label(name, rank, size), actual);
  }

  /** As {@link Oracle#state}. */
  public Map<String, String> state(String name, int rank, int size) {
    return oracle().state(label(name, rank, size));
  }

  private static String label(String name, int rank, int size) {
    return rank + " of " + size + ": " + name;
  }

  private Oracle oracle() {
    synchronized (RESULTS) {
      return RESULTS.computeIfAbsent(
          this, twin -> new Oracle("import " + module + "; " + module + ".main(show)"));
    }
  }
}
