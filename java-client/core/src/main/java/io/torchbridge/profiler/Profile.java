package io.torchbridge.profiler;

import io.torchbridge.internal.files.TorchFiles;
import io.torchbridge.internal.ops.Profiling;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * One run of the profiler. Its results can be read once it has stopped, for as long as it is
 * reachable and its session is open. Every method but {@link #step} waits for the worker.
 */
public final class Profile extends Remote implements AutoCloseable {
  /** The name of the range in which the worker has no command to run. */
  public static final String WAITING_FOR_JVM = "waiting for the JVM";

  private static final int TABLE_ROWS = 20;

  private volatile boolean stopped;

  Profile(Handle handle) {
    super(handle);
  }

  /** Ends one step of the schedule. */
  public void step() {
    Profiling.step(this);
  }

  /** Records all that is queued, then stops. Harmless twice. Returns this profile. */
  public Profile stop() {
    if (!stopped) {
      stopped = true;
      Profiling.stop(this);
    }
    return this;
  }

  /** The totals for each name, the one with the most self CPU time first. */
  public List<EventAverage> keyAverages() {
    return keyAverages(o -> {});
  }

  public List<EventAverage> keyAverages(Consumer<SummaryOptions> options) {
    return Profiling.averages(this, query(0, options), EventAverage::new);
  }

  /** PyTorch's table of the first 20 of {@link #keyAverages()}. */
  public String table() {
    return table(o -> {});
  }

  public String table(Consumer<SummaryOptions> options) {
    return Profiling.table(this, query(TABLE_ROWS, options));
  }

  /** Writes JSON that Perfetto opens. The path is the JVM's. */
  public void exportChromeTrace(Path path) {
    TorchFiles.saveChromeTrace(this, path);
  }

  /** As {@link #stop}. */
  @Override
  public void close() {
    stop();
  }

  private static Profiling.Query query(int rowLimit, Consumer<SummaryOptions> options) {
    SummaryOptions o = Checks.configured(new SummaryOptions(rowLimit), options);
    return new Profiling.Query(o.groupByInputShape, o.sortBy.column, o.rowLimit);
  }

  /** How to group, sort and cut the averages. */
  public static final class SummaryOptions {
    private boolean groupByInputShape;
    private SortBy sortBy = SortBy.SELF_CPU_TIME;
    private int rowLimit;

    private SummaryOptions(int rowLimit) {
      this.rowLimit = rowLimit;
    }

    /** Keeps calls with different input shapes apart. The profile must have recorded shapes. */
    public SummaryOptions groupByInputShape(boolean groupByInputShape) {
      this.groupByInputShape = groupByInputShape;
      return this;
    }

    public SummaryOptions sortBy(SortBy column) {
      sortBy = Checks.argument("column", column);
      return this;
    }

    /** The most rows, or 0 for all. */
    public SummaryOptions rowLimit(int rowLimit) {
      if (rowLimit < 0) {
        throw Checks.invalid("the row limit is " + rowLimit + ", but must be 0 or more");
      }
      this.rowLimit = rowLimit;
      return this;
    }
  }
}
