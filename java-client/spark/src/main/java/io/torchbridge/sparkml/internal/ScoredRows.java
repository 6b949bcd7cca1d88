package io.torchbridge.sparkml.internal;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Checks;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.util.TaskCompletionListener;

/** One partition's rows with their scores, a batch at a time. */
final class ScoredRows implements Iterator<Row> {
  private final Scoring scoring;
  private final Iterator<Row> source;
  private final RowPacker packer;
  private final TaskSession session;
  private final Module model;
  private final Device device;
  private final Queue<Row> ready = new ArrayDeque<>();

  ScoredRows(Scoring scoring, Iterator<Row> source) throws Exception {
    this.scoring = scoring;
    this.source = source;
    TaskContext task = TaskContext.get();
    packer = new RowPacker(scoring.columns(), task.partitionId());
    session = new TaskSession(task);
    // A task may fail or stop reading early, as under a limit.
    TaskCompletionListener closer = ended -> session.close();
    task.addTaskCompletionListener(closer);
    model = Checks.required("the factory's model", scoring.model().create(session.torch()));
    if (scoring.weights() != null) {
      model.loadStateDict(Bytes.read(scoring.weights().value(), Snapshot.class));
    }
    model.eval();
    device = deviceOf(model);
  }

  /** Null for a model with no tensor of its own. */
  private static Device deviceOf(Module model) {
    return Stream.concat(model.parameters().stream(), model.namedBuffers().values().stream())
        .findFirst()
        .map(Tensor::device)
        .orElse(null);
  }

  @Override
  public boolean hasNext() {
    if (ready.isEmpty() && source.hasNext()) {
      scoreBatch();
    }
    if (ready.isEmpty()) {
      // After a coalesce, one task scores many partitions in turn.
      session.close();
    }
    return !ready.isEmpty();
  }

  @Override
  public Row next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.remove();
  }

  private void scoreBatch() {
    List<Row> rows = new ArrayList<>();
    while (rows.size() < scoring.batchSize() && source.hasNext()) {
      rows.add(source.next());
    }
    List<ByteBuffer> packed = rows.stream().map(packer::pack).map(ByteBuffer::wrap).toList();
    List<IntFunction<Object>> scores = forward(new PackedRows(packer.layout(), packed));
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Object[] values = new Object[row.length() + scores.size()];
      for (int field = 0; field < values.length; field++) {
        values[field] =
            field < row.length() ? row.get(field) : scores.get(field - row.length()).apply(i);
      }
      ready.add(RowFactory.create(values));
    }
  }

  private List<IntFunction<Object>> forward(PackedRows batch) {
    Torch torch = session.torch();
    try (Scope scope = torch.scope();
        Mode mode = torch.noGrad()) {
      Tensor result =
          model.forward(
              scoring.inputs().stream()
                  .map(input -> batch.tensor(torch, input.column(), input.dtype()))
                  .map(input -> device == null ? input : input.to(device))
                  .toArray(Tensor[]::new));
      List<IntFunction<Object>> scores = new ArrayList<>();
      for (ScoreColumn output : scoring.outputs()) {
        scores.add(output.values(result, batch.size()));
      }
      return scores;
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new TorchException(ErrorCode.CALLBACK, "an output's readout threw " + e, e);
    }
  }
}
