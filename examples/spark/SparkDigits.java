import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.col;

import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.sparkml.Batch;
import io.torchbridge.sparkml.Scorer;
import io.torchbridge.sparkml.Shard;
import io.torchbridge.sparkml.SparkTorch;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;

/**
 * Learns the UCI handwritten digits on two Spark tasks, then scores those that it held out. The
 * arguments are the data set's file, and a folder for checkpoints that all executors see.
 */
public final class SparkDigits {
  private static final int PIXELS = 64;
  private static final int EPOCHS = 15;

  private SparkDigits() {}

  public static void main(String[] args) {
    if (args.length != 2) {
      throw new IllegalArgumentException("usage: SparkDigits DIGITS.csv CHECKPOINT_FOLDER");
    }
    SparkSession spark = SparkSession.builder().appName("digits").getOrCreate();
    System.out.println("Accuracy on held-out digits: " + learn(spark, args[0], args[1]));
    spark.stop();
  }

  static double learn(SparkSession spark, String file, String folder) {
    Column[] pixels =
        IntStream.range(0, PIXELS)
            .mapToObj(i -> col("_c" + i).cast("float"))
            .toArray(Column[]::new);
    Dataset<Row>[] parts =
        spark
            .read()
            .csv(file)
            .select(array(pixels).as("pixels"), col("_c" + PIXELS).cast("long").as("label"))
            .randomSplit(new double[] {0.8, 0.2}, 0);
    Dataset<Row> training = parts[0];
    Dataset<Row> heldOut = parts[1];

    Dataset<Row> shards = training.repartition(2);
    Snapshot trained = SparkTorch.train(shards, (torch, shard) -> train(torch, shard, folder));

    Dataset<Row> scored =
        Scorer.of(SparkDigits::net, trained)
            .input("pixels")
            .output("digit", DataTypes.LongType, logits -> logits.argmax(1))
            .score(heldOut);
    return scored.selectExpr("avg(int(digit = label))").first().getDouble(0);
  }

  static Module net(Torch torch) {
    return new Sequential(
            torch, new Linear(torch, PIXELS, 128), new ReLU(torch), new Linear(torch, 128, 10))
        .to(torch.accelerator());
  }

  static Snapshot train(Torch torch, Shard shard, String folder) {
    Device device = torch.accelerator();
    ProcessGroup world = torch.distributed().init(o -> o.device(device));
    torch.manualSeed(0);
    Module net = net(torch);
    Module model = DistributedDataParallel.wrap(net, world);
    Optimizer adam = new Adam(model.parameters(), 1e-3);
    Checkpointer checkpoints =
        new Checkpointer(world, Path.of(folder)).track("model", model).track("optimizer", adam);
    for (long epoch = checkpoints.resume().orElse(0); epoch < EPOCHS; epoch++) {
      for (Batch batch : shard.batches(32).shuffled(epoch)) {
        try (Scope step = torch.scope()) {
          Tensor logits = model.forward(batch.get("pixels").to(device));
          Tensor loss = Functional.crossEntropy(logits, batch.get("label").to(device));
          adam.zeroGrad();
          loss.mul(batch.weight()).backward();
          adam.step();
        }
      }
      checkpoints.save(epoch + 1);
    }
    return Snapshot.of(net.stateDict());
  }
}
