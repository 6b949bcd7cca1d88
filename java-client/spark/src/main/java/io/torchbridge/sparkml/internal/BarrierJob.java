package io.torchbridge.sparkml.internal;

import io.torchbridge.TorchException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.spark.Dependency;
import org.apache.spark.HashPartitioner;
import org.apache.spark.NarrowDependency;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Row;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;

/** The driver's side: one barrier stage, with a {@link RankRun} for each partition. */
public final class BarrierJob {
  private BarrierJob() {}

  /** Without {@code allResults}, every rank's but the first is null. */
  public static <T> List<T> run(
      Job job,
      JavaRDD<Row> rows,
      List<Column> columns,
      Ties ties,
      RankWork<T> work,
      boolean allResults) {
    int ranks = rows.getNumPartitions();
    if (ranks == 0) {
      throw Meeting.noRows();
    }
    RDD<Tuple2<Integer, byte[]>> outcomes =
        (hasOwnStage(rows.rdd(), ranks) ? rows : inOwnStage(rows, ranks))
            .rdd()
            .barrier()
            .mapPartitions(
                new RankRun(job, columns, ties, work, allResults), false, Bytes.tag(Tuple2.class));
    // Spark never retries a barrier stage that is its job's last, so a shuffle follows.
    Map<Integer, byte[]> byRank =
        JavaPairRDD.fromJavaRDD(outcomes.toJavaRDD())
            .partitionBy(new HashPartitioner(1))
            .collectAsMap();
    List<T> results = new ArrayList<>();
    for (int rank = 0; rank < ranks; rank++) {
      results.add(BarrierJob.<T>resultOf(Bytes.read(byRank.get(rank), Outcome.class)));
    }
    return Collections.unmodifiableList(results);
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // It is what the work returned.
  private static <T> T resultOf(Outcome outcome) {
    TorchException refusal = outcome.refusal();
    if (refusal != null) {
      throw new TorchException(refusal.code(), refusal.getMessage(), refusal.getCause());
    }
    return (T) outcome.result();
  }

  /** Spark refuses a barrier stage that holds a union or a coalesce. */
  private static boolean hasOwnStage(RDD<?> rdd, int ranks) {
    for (Dependency<?> dependency : CollectionConverters.asJava(rdd.dependencies())) {
      if (dependency instanceof NarrowDependency<?> && !hasOwnStage(dependency.rdd(), ranks)) {
        return false;
      }
    }
    return rdd.getNumPartitions() == ranks;
  }

  /** A shuffle that leaves every row in its partition, and in its place there. */
  private static JavaRDD<Row> inOwnStage(JavaRDD<Row> rows, int ranks) {
    return rows.mapToPair(row -> new Tuple2<>(TaskContext.getPartitionId(), row))
        .partitionBy(new HashPartitioner(ranks))
        .values();
  }
}
