package io.torchbridge.sparkml;

import io.torchbridge.DType;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.sparkml.internal.Schedule;
import io.torchbridge.sparkml.internal.ScoreColumn;
import io.torchbridge.sparkml.internal.Scoring;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * Adds a model's results to a DataFrame, as new columns. Immutable.
 *
 * <pre>{@code
 * Dataset<Row> scored = Scorer.of(Net::new, trained)
 *     .input("pixels")
 *     .output("digit", DataTypes.LongType, logits -> logits.argmax(1))
 *     .output("probability", SQLDataTypes.VectorType(), logits -> logits.softmax(1))
 *     .score(rows);
 * }</pre>
 *
 * <p>Each task makes the model once, and runs it in eval mode with no gradients. Any number of
 * partitions will do.
 */
public final class Scorer {
  private static final int DEFAULT_BATCH_SIZE = 256;

  /** Turns the model's result for a batch into a column's values, with the rows first. */
  @FunctionalInterface
  public interface Readout extends Serializable {
    Tensor apply(Tensor result) throws Exception;
  }

  private final ModelFactory model;
  private final @Nullable Snapshot weights;
  private final List<Scoring.Input> inputs;
  private final List<ScoreColumn> outputs;
  private final int batchSize;

  private Scorer(
      ModelFactory model,
      @Nullable Snapshot weights,
      List<Scoring.Input> inputs,
      List<ScoreColumn> outputs,
      int batchSize) {
    this.model = Checks.argument("model", model);
    this.weights = weights;
    this.inputs = inputs;
    this.outputs = outputs;
    this.batchSize = batchSize;
  }

  /** The weights are broadcast, and loaded into each new model. */
  public static Scorer of(ModelFactory model, Snapshot weights) {
    Checks.argument("weights", weights);
    return new Scorer(model, weights, List.of(), List.of(), DEFAULT_BATCH_SIZE);
  }

  /** For a factory that gives a trained model, such as from a file on the executors. */
  public static Scorer of(ModelFactory model) {
    return new Scorer(model, null, List.of(), List.of(), DEFAULT_BATCH_SIZE);
  }

  /** Adds the next argument of the model's {@code forward}, as {@link Batch#get(String)} gives. */
  public Scorer input(String column) {
    return withInput(column, null);
  }

  /** As {@link #input(String)}, in that dtype. */
  public Scorer input(String column, DType dtype) {
    return withInput(column, Checks.argument("dtype", dtype));
  }

  private Scorer withInput(String column, @Nullable DType dtype) {
    Scoring.Input input = new Scoring.Input(Checks.argument("column", column), dtype);
    return new Scorer(model, weights, append(inputs, input), outputs, batchSize);
  }

  /** Adds a column of float arrays: each row's result, flattened. */
  public Scorer output(String column) {
    return output(column, DataTypes.createArrayType(DataTypes.FloatType, false), result -> result);
  }

  /**
   * Adds a column of that type.
   *
   * @param type float, double, int, long or boolean, for one value a row; or an array of those or
   *     the ML vector type, for each row's values, flattened
   */
  public Scorer output(String column, DataType type, Readout readout) {
    ScoreColumn output =
        new ScoreColumn(
            Checks.argument("column", column),
            Checks.argument("type", type),
            Checks.argument("readout", readout));
    return new Scorer(model, weights, inputs, append(outputs, output), batchSize);
  }

  /** The rows of one {@code forward}: 256 unless set. */
  public Scorer batchSize(int rows) {
    return new Scorer(model, weights, inputs, outputs, Schedule.checkBatchSize(rows));
  }

  /** Checks the columns' names and types now. Like any DataFrame, the result is lazy. */
  public Dataset<Row> score(Dataset<?> rows) {
    Checks.argument("rows", rows);
    if (inputs.isEmpty() || outputs.isEmpty()) {
      throw Checks.invalid("a Scorer needs an input(column) and an output(column)");
    }
    return Scoring.apply(rows.toDF(), model, weights, inputs, outputs, batchSize);
  }

  private static <T> List<T> append(List<T> items, T item) {
    return Stream.concat(items.stream(), Stream.of(item)).toList();
  }
}
