package io.torchbridge.sparkml.internal;

import io.torchbridge.Args;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.distributed.Store;
import io.torchbridge.internal.launch.PooledSession;
import io.torchbridge.internal.support.Checks;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.BarrierTaskContext;
import org.apache.spark.BarrierTaskInfo;

/** What the ranks tell each other through Spark, before any of them joins the world. */
final class Meeting implements AutoCloseable {
  /**
   * A partition.
   *
   * @param shapes by column, or none if it has no rows
   * @param refusal why its rows cannot be used, or null
   */
  record Report(int rows, RowOrder.Digest digest, List<long[]> shapes, TorchException refusal)
      implements Serializable {}

  private record Greeting(Report report, int storePort) implements Serializable {}

  /** By partition. */
  private List<Report> reports;

  /** Null but in the first partition's task. It is no rank's, so that any rank may leave. */
  private PooledSession storeSession;

  private Store store;

  /** Waits for all ranks. After it, the session's plain {@code init()} joins their world. */
  void attend(BarrierTaskContext task, Torch torch, Report own) {
    List<String> addresses =
        Arrays.stream(task.getTaskInfos()).map(BarrierTaskInfo::address).toList();
    Placement placement = new Placement(addresses, task.partitionId());
    if (task.partitionId() == 0) {
      storeSession = PooledSession.open();
      store = storeSession.torch().distributed().serveTcpStore(placement.storeHost(), 0);
    }
    Greeting greeting = new Greeting(own, store == null ? 0 : store.port());
    List<Greeting> all =
        Arrays.stream(task.allGather(Base64.getEncoder().encodeToString(Bytes.of(greeting))))
            .map(text -> Bytes.read(Base64.getDecoder().decode(text), Greeting.class))
            .toList();
    reports = all.stream().map(Greeting::report).toList();
    boolean ownGpus = task.resourcesJMap().containsKey("gpu");
    int rank = rankOf(task.partitionId());
    TaskSession.setEnvironment(
        torch, placement.environment(rank, all.get(0).storePort(), ownGpus, System.getenv()));
    // A driver that `torchbridge run` started would pass on its own place, in local mode.
    torch.call("os.environ.pop", Args.of("TORCHBRIDGE_STORE_FILE", "")).close();
  }

  /**
   * DDP keeps rank 0's buffers, such as BatchNorm's statistics, so a first partition with few rows
   * trades places with the largest. A trade is its own inverse: this also gives a rank's partition.
   */
  int rankOf(int partition) {
    List<Integer> sizes = reports.stream().map(Report::rows).toList();
    int largest = sizes.indexOf(Collections.max(sizes));
    if (2L * sizes.get(0) >= sizes.get(largest)) {
      return partition;
    }
    return partition == 0 ? largest : partition == largest ? 0 : partition;
  }

  /** Why the DataFrame cannot be trained on, or null. All ranks find the same. */
  TorchException refusal(List<Column> columns) {
    for (Report report : reports) {
      if (report.refusal() != null) {
        return report.refusal();
      }
    }
    int[] filled =
        IntStream.range(0, reports.size()).filter(i -> reports.get(i).rows() > 0).toArray();
    if (filled.length == 0 && !columns.isEmpty()) {
      return noRows();
    }
    for (int partition : filled) {
      for (int i = 0; i < columns.size(); i++) {
        String first = Arrays.toString(reports.get(filled[0]).shapes().get(i));
        String other = Arrays.toString(reports.get(partition).shapes().get(i));
        if (!first.equals(other)) {
          return Checks.invalid(
              "the column '%s' has the shape %s in partition %d, but %s in partition %d:"
                      .formatted(columns.get(i).name(), first, filled[0], other, partition)
                  + " pad or cut all its values to one shape");
        }
      }
    }
    return null;
  }

  static TorchException noRows() {
    return Checks.invalid("the DataFrame has no rows");
  }

  /** The shapes are those of any rank that has rows. */
  RowLayout layout(List<Column> columns) {
    List<long[]> shapes =
        reports.stream()
            .filter(report -> report.rows() > 0)
            .findFirst()
            .map(Report::shapes)
            .orElse(List.of());
    return new RowLayout(columns, shapes);
  }

  /** By rank. */
  int[] sizes() {
    return IntStream.range(0, reports.size())
        .map(rank -> reports.get(rankOf(rank)).rows())
        .toArray();
  }

  /** Of all ranks' rows. */
  RowOrder.Digest digest() {
    RowOrder.Digest all = RowOrder.Digest.EMPTY;
    for (int rank = 0; rank < reports.size(); rank++) {
      all = all.followedBy(reports.get(rankOf(rank)).digest());
    }
    return all;
  }

  /** Until this call the store is reachable, and so goes on serving. */
  @Override
  public void close() {
    if (store != null) {
      store.close();
    }
    if (storeSession != null) {
      storeSession.close();
    }
  }
}
