import io.torchbridge.{Module, Snapshot, Tensor, Torch}
import io.torchbridge.distributed.DistributedDataParallel
import io.torchbridge.scaladsl._
import java.nio.file.{Files, Path}
import scala.jdk.CollectionConverters._
import scala.util.Random

final class Net(session: Torch) extends Module(session) {
  private val hidden = register("hidden", torch.layers.Linear(64, 128))
  private val out = register("out", torch.layers.Linear(inFeatures = 128, outFeatures = 10))

  override protected def compute(x: Tensor): Tensor = out(hidden(x).relu())
}

/** Learns the UCI handwritten digits on two ranks, in Scala 2.13 or 3. The arguments are the data
  * set's file and the file to write.
  */
object ScalaDigits {
  final case class Digit(pixels: Seq[Float], label: Long)

  private val Epochs = 15
  private val BatchSize = 32

  def main(args: Array[String]): Unit = args match {
    case Array(data, weights) =>
      val digits = read(Path.of(data))
      val accuracies = Ranks.launch(2)(torch => learn(torch, digits, Path.of(weights)))
      println(f"Accuracy on held-out digits: ${accuracies.head}%.3f. Wrote $weights")
    case _ => sys.error("usage: ScalaDigits DIGITS.csv WEIGHTS.pt")
  }

  def read(file: Path): Seq[Digit] = Files.readAllLines(file).asScala.toVector.map { line =>
    val numbers = line.split(',').toVector
    Digit(numbers.init.map(_.toFloat), numbers.last.toLong)
  }

  /** One rank's work. Returns the accuracy on a fifth of the digits, which no rank trains on. */
  def learn(torch: Torch, digits: Seq[Digit], weights: Path): Double = {
    val world = torch.distributed().init(_.device(torch.accelerator()): Unit)
    val (heldOut, training) = new Random(0).shuffle(digits).splitAt(digits.size / 5)
    // Every rank shuffles alike, and takes its own batch of each whole group.
    val batches = for {
      epoch <- Iterator.range(0, Epochs)
      group <- new Random(epoch).shuffle(training).grouped(BatchSize * world.size())
      if group.size == BatchSize * world.size()
    } yield group.drop(BatchSize * world.rank()).take(BatchSize)

    val net = train(torch, batches)
    if (world.rank() == 0) torch.save(Snapshot.of(net.stateDict()), weights)
    torch.withNoGrad {
      val (pixels, labels) = tensors(torch, heldOut)
      (net(pixels).argmax(dim = 1) === labels).toFloat().mean().item()
    }
  }

  def train(torch: Torch, batches: Iterator[Seq[Digit]]): Net = {
    val world = torch.distributed().init()
    torch.manualSeed(0)
    val net = new Net(torch)
    val model = DistributedDataParallel.wrap(net.to(torch.accelerator()), world)
    val adam = torch.optim.Adam(model.params, lr = 1e-3)
    val crossEntropy = torch.layers.CrossEntropyLoss()
    for (batch <- batches) torch.withScope {
      val (pixels, labels) = tensors(torch, batch)
      val loss = crossEntropy(model(pixels), labels)
      adam.zeroGrad()
      loss.backward()
      adam.step()
    }
    net
  }

  private def tensors(torch: Torch, digits: Seq[Digit]): (Tensor, Tensor) = (
    torch.matrixOf(digits.map(_.pixels)).to(torch.accelerator()),
    torch.tensorOf(digits.map(_.label)).to(torch.accelerator())
  )
}
