package io.torchbridge.sparkml.internal;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Checks;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.spark.BarrierTaskContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.sql.Row;
import scala.Tuple2;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.AbstractFunction1;

/** One barrier task: keeps its rows, meets the others, and runs the program's function. */
final class RankRun extends AbstractFunction1<Iterator<Row>, Iterator<Tuple2<Integer, byte[]>>>
    implements Serializable {
  private static final long serialVersionUID = 1;

  /** Spark reports the first failure, so a rank that only lost a peer lets that peer go first. */
  private static final Duration CULPRIT_PATIENCE = Duration.ofSeconds(10);

  /** Gloo can fail a rank whose peer exits the moment that their last exchange is done. */
  private static final Duration LINGER = Duration.ofSeconds(3);

  private final Job job;
  private final List<Column> columns;
  private final Ties ties;
  private final RankWork<?> work;
  private final boolean allResults;

  RankRun(Job job, List<Column> columns, Ties ties, RankWork<?> work, boolean allResults) {
    this.job = job;
    this.ties = ties;
    this.columns = columns;
    this.work = work;
    this.allResults = allResults;
  }

  @Override
  public Iterator<Tuple2<Integer, byte[]>> apply(Iterator<Row> rows) {
    BarrierTaskContext task = BarrierTaskContext.get();
    String configured =
        SparkEnv.get().conf().get("spark.local.dir", System.getProperty("java.io.tmpdir"));
    Path folder = LocalFolders.pick(task.partitionId(), System.getenv(), configured);
    try (Spool spool = new Spool(folder)) {
      return CollectionConverters.asScala(List.of(run(task, rows, spool)).iterator());
    }
  }

  /** Gives the rank and its outcome. */
  private Tuple2<Integer, byte[]> run(BarrierTaskContext task, Iterator<Row> rows, Spool spool) {
    RowOrder order = new RowOrder();
    Meeting.Report report = keep(task, rows, spool, order);
    try (TaskSession session = new TaskSession(task);
        Meeting meeting = new Meeting()) {
      meeting.attend(task, session.torch(), report);
      int rank = meeting.rankOf(task.partitionId());
      TorchException refusal = meeting.refusal(columns);
      if (refusal != null) {
        return new Tuple2<>(rank, Bytes.of(new Outcome(null, refusal)));
      }
      job.join(session.torch(), meeting.digest());
      RankRows own =
          new RankRows(
              spool, order, meeting, meeting.layout(columns), rank, task.stageAttemptNumber());
      Object result = work(task, session, own);
      byte[] outcome = pack(allResults || rank == 0 ? result : null, rank);
      // A sibling that still waits for this rank must fail, and not hang until its timeout.
      session.stopAfter(LINGER);
      // The store must serve until every rank is done.
      task.barrier();
      return new Tuple2<>(rank, outcome);
    }
  }

  private Meeting.Report keep(
      BarrierTaskContext task, Iterator<Row> rows, Spool spool, RowOrder order) {
    RowPacker packer = new RowPacker(columns, task.partitionId());
    Row previous = null;
    while (rows.hasNext()) {
      task.killTaskIfInterrupted();
      Row row = rows.next();
      byte[] packed;
      try {
        packed = packer.pack(row);
      } catch (TorchException refusal) {
        return new Meeting.Report(0, RowOrder.Digest.EMPTY, List.of(), refusal);
      }
      spool.add(packed);
      order.add(packed, previous != null && ties.between(previous, row));
      previous = row;
    }
    spool.flush();
    return new Meeting.Report(spool.size(), order.digest(), packer.layout().shapes(), null);
  }

  private Object work(BarrierTaskContext task, TaskSession session, RankRows own) {
    try {
      Object result = work.apply(session.torch(), own);
      session.finishWork();
      return result;
    } catch (Exception e) {
      if (e instanceof TorchException failure && isOthersFault(failure)) {
        session.awaitKill(CULPRIT_PATIENCE);
      }
      task.killTaskIfInterrupted();
      throw e instanceof RuntimeException unchecked
          ? unchecked
          : new TorchException(ErrorCode.CALLBACK, "rank " + own.rank + " threw " + e, e);
    }
  }

  /** A network error is also how a rank learns that the store's worker has gone. */
  private static boolean isOthersFault(TorchException failure) {
    return failure.code() == ErrorCode.PEER_LOST
        || String.valueOf(failure.pythonType()).endsWith("DistNetworkError");
  }

  private static byte[] pack(Object result, int rank) {
    try {
      return Bytes.of(new Outcome(result, null));
    } catch (Exception e) {
      // Scala declares no exceptions, so this one cannot be caught by its name.
      if (!(e instanceof NotSerializableException)) {
        throw e;
      }
      String message =
          "the result of rank %d holds a %s, which is not serializable and so cannot go to the"
                  .formatted(rank, e.getMessage().lines().findFirst().orElse(""))
              + " driver: return arrays, or a Snapshot";
      return Bytes.of(new Outcome(null, Checks.invalid(message)));
    }
  }
}
