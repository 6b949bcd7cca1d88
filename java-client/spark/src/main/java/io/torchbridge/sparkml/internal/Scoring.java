package io.torchbridge.sparkml.internal;

import io.torchbridge.DType;
import io.torchbridge.Snapshot;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.sparkml.ModelFactory;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/**
 * What the driver sends each scoring task.
 *
 * @param weights a serialized Snapshot, or null
 * @param columns those of the inputs
 */
public record Scoring(
    ModelFactory model,
    Broadcast<byte[]> weights,
    List<Input> inputs,
    List<Column> columns,
    List<ScoreColumn> outputs,
    int batchSize)
    implements MapPartitionsFunction<Row, Row> {

  /** A null dtype means the column's usual one. */
  public record Input(String column, DType dtype) implements Serializable {}

  public static Dataset<Row> apply(
      Dataset<Row> rows,
      ModelFactory model,
      Snapshot weights,
      List<Input> inputs,
      List<ScoreColumn> outputs,
      int batchSize) {
    List<Column> columns =
        inputs.stream().map(input -> Column.of(rows.schema(), input.column())).toList();
    StructType schema = extend(rows.schema(), outputs);
    Broadcast<byte[]> sent =
        weights == null
            ? null
            : JavaSparkContext.fromSparkContext(rows.sparkSession().sparkContext())
                .broadcast(Bytes.of(weights));
    Scoring scoring = new Scoring(model, sent, inputs, columns, outputs, batchSize);
    return rows.mapPartitions(scoring, Encoders.row(schema));
  }

  private static StructType extend(StructType given, List<ScoreColumn> outputs) {
    StructType schema = given;
    for (ScoreColumn output : outputs) {
      // Spark ignores the case of a name.
      if (Arrays.stream(schema.fieldNames()).anyMatch(output.name()::equalsIgnoreCase)) {
        throw Checks.invalid(
            "there is a column '" + output.name() + "' already: give the output another name");
      }
      schema = schema.add(output.name(), output.type(), false);
    }
    return schema;
  }

  /** An empty partition starts no worker. */
  @Override
  public Iterator<Row> call(Iterator<Row> rows) throws Exception {
    return rows.hasNext() ? new ScoredRows(this, rows) : rows;
  }
}
