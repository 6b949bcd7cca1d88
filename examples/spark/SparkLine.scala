import io.torchbridge.{Snapshot, Torch}
import io.torchbridge.distributed.DistributedDataParallel
import io.torchbridge.scaladsl._
import io.torchbridge.sparkml.{Shard, SparkTorch}
import org.apache.spark.ml.feature.VectorAssembler
import org.apache.spark.sql.SparkSession

/** Fits `y = 3a - 2b + 1` on two Spark tasks, from a column of ML vectors. */
object SparkLine {
  def main(args: Array[String]): Unit = {
    val spark = SparkSession.builder().appName("line").getOrCreate()
    val points = spark
      .range(start = 0, end = 2000, step = 1, numPartitions = 2)
      .selectExpr("randn(1) as a", "randn(2) as b")
      .selectExpr("a", "b", "3 * a - 2 * b + 1 as y")
    val assembler = new VectorAssembler().setInputCols(Array("a", "b")).setOutputCol("features")
    val rows = assembler.transform(points).select("features", "y")

    val trained = SparkTorch.train(rows, (torch, shard) => fit(torch, shard))
    val scored = SparkTorch.score(rows, _.layers.Linear(2, 1), trained, "features", "guess")

    println(s"Largest error: ${scored.selectExpr("max(abs(guess[0] - y))").first().getDouble(0)}")
    spark.stop()
  }

  def fit(torch: Torch, shard: Shard): Snapshot = {
    val line = torch.layers.Linear(shard.shape("features").head, 1)
    val device = torch.accelerator()
    val world = torch.distributed().init(_.device(device): Unit)
    val model = DistributedDataParallel.wrap(line.to(device), world)
    val sgd = torch.optim.SGD(model.params, lr = 0.1)
    for (epoch <- 0 until 3; batch <- shard.batches(32).shuffled(epoch)) torch.withScope {
      val error = model(batch.get("features").to(device))(::, 0) - batch.get("y").to(device)
      sgd.zeroGrad()
      (error.square().mean() * batch.weight()).backward()
      sgd.step()
    }
    Snapshot.of(line.state)
  }
}
