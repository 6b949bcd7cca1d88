package io.torchbridge.sparkml;

import io.torchbridge.RankFunction;
import io.torchbridge.Snapshot;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.sparkml.internal.BarrierJob;
import io.torchbridge.sparkml.internal.Column;
import io.torchbridge.sparkml.internal.Job;
import io.torchbridge.sparkml.internal.RankWork;
import io.torchbridge.sparkml.internal.Ties;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * Trains on a Spark cluster in barrier mode, with a rank for each partition, and scores there.
 *
 * <pre>{@code
 * Snapshot trained = SparkTorch.train(rows.repartition(4), (torch, shard) -> {
 *   ProcessGroup world = torch.distributed().init();
 *   ...
 *   for (Batch batch : shard.batches(32)) { ... }
 *   return Snapshot.of(net.stateDict());
 * });
 * Dataset<Row> scored = SparkTorch.score(rows, Net::new, trained, "features", "logits");
 * }</pre>
 *
 * <p>The cluster must be able to run all ranks at once. A rank that fails or loses its executor
 * ends the others, and Spark runs the function again on all of them, so let it resume from a
 * checkpoint. When Spark gives up, its exception holds the stack of the rank that failed. A column
 * that cannot be used, or a result that cannot be sent, is a {@link TorchException} with no retry.
 *
 * <p>Each call is a job of its own. Its {@code Checkpointer} refuses a folder that holds another
 * job's checkpoints, unless the setting {@code spark.torchbridge.resume} is true.
 */
public final class SparkTorch {
  private SparkTorch() {}

  /**
   * Runs the function on every partition, and returns rank 0's result. The others are dropped. A
   * partition's number is its rank, but a first one with under half the rows of the largest trades
   * places with that, since DDP keeps rank 0's buffers.
   *
   * @param rows with only such columns as a {@link Batch} takes
   */
  public static <T extends @Nullable Object> T train(Dataset<?> rows, ShardFunction<T> function) {
    return run(rows, function, false).get(0);
  }

  /** As {@link #train}, with the results of all ranks, by rank. */
  public static <T extends @Nullable Object> List<T> launch(
      Dataset<?> rows, ShardFunction<T> function) {
    return run(rows, function, true);
  }

  /** As {@link Torch#launch}, on the cluster, for a function that finds its own data. */
  public static <T extends @Nullable Object> List<T> launch(
      SparkSession spark, int ranks, RankFunction<T> function) {
    Checks.argument("spark", spark);
    Checks.required("the rank function", function);
    if (ranks < 1) {
      throw Checks.invalid("the number of ranks is " + ranks + ", but must be 1 or more");
    }
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    RankWork<T> work = (torch, rows) -> function.apply(torch);
    return BarrierJob.run(
        Job.next(spark),
        context.<Row>parallelize(List.of(), ranks),
        List.of(),
        Ties.NONE,
        work,
        true);
  }

  /**
   * Adds a column of float arrays: the model's result for each row's input. {@link Scorer} has
   * several inputs, and outputs of other types.
   */
  public static Dataset<Row> score(
      Dataset<?> rows, ModelFactory model, Snapshot weights, String input, String output) {
    return Scorer.of(model, weights).input(input).output(output).score(rows);
  }

  private static <T extends @Nullable Object> List<T> run(
      Dataset<?> rows, ShardFunction<T> function, boolean allResults) {
    Dataset<Row> frame = Checks.argument("rows", rows).toDF();
    Checks.required("the rank function", function);
    RankWork<T> work = (torch, own) -> function.apply(torch, new Shard(torch, own));
    Job job = Job.next(frame.sparkSession());
    return BarrierJob.run(
        job, frame.javaRDD(), Column.allOf(frame.schema()), Ties.of(frame), work, allResults);
  }
}
