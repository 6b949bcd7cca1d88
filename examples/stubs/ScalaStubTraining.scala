import com.google.protobuf.ByteString
import io.grpc.{Grpc, InsecureChannelCredentials, Metadata}
import io.grpc.stub.MetadataUtils
import io.torchbridge.v1._
import io.torchbridge.v1.TorchBridgeCallsGrpc.{TorchBridgeCallsBlockingStub => Stub}
import java.nio.{ByteBuffer, ByteOrder}
import java.nio.file.{Files, Path}
import java.util.{Locale, UUID}
import scala.concurrent.{blocking, Await, Future}
import scala.concurrent.ExecutionContext.Implicits.global
import scala.concurrent.duration.Duration
import scala.jdk.CollectionConverters._

/** Trains under DDP on two ranks of a running `torchbridge serve`, with only the generated stubs.
  * The arguments are the service's host:port, its token's file, and the folder to write to.
  */
object ScalaStubTraining {
  private val Ranks = 2
  private val Steps = 50
  private val BatchSize = 32
  private val Features = 64

  def main(args: Array[String]): Unit = args match {
    case Array(target, tokenFile, folder) =>
      val token = Files.readString(Path.of(tokenFile)).strip()
      val out = Files.createDirectories(Path.of(folder))
      val channel = Grpc.newChannelBuilder(target, InsecureChannelCredentials.create()).build()
      val service =
        withHeader(TorchBridgeCallsGrpc.newBlockingStub(channel), "authorization", s"Bearer $token")
      val world = UUID.randomUUID().toString
      // A collective returns only once every rank has called it, so each rank has a thread.
      val ranks = List.tabulate(Ranks)(rank => Future(blocking(runRank(service, world, rank, out))))
      try Await.result(Future.sequence(ranks), Duration.Inf): Unit
      finally channel.shutdown(): Unit
    case _ => sys.error("usage: ScalaStubTraining HOST:PORT TOKEN_FILE FOLDER")
  }

  private def runRank(service: Stub, world: String, rank: Int, out: Path): Unit = {
    val place = Placement.newBuilder().setWorld(world).setRank(rank).setSize(Ranks)
    val opened = service.openSession(HoldSessionRequest.newBuilder().setPlacement(place).build())
    val session = withHeader(service, "torchbridge-session", opened.getSession)
    try new Rank(session, rank).train(out)
    finally session.closeSession(Acknowledgement.getDefaultInstance): Unit
  }

  private def withHeader(stub: Stub, name: String, value: String): Stub = {
    val headers = new Metadata
    headers.put(Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER), value)
    stub.withInterceptors(MetadataUtils.newAttachHeadersInterceptor(headers))
  }

  private final class Rank(session: Stub, rank: Int) {
    def train(out: Path): Unit = {
      val best = Command.newBuilder().setChooseDevice(ChooseDevice.getDefaultInstance).build()
      val device = session.run(best).getValue
      val join = InitGroup.newBuilder().setDevice(device.getDevice).build()
      val world = session.initGroup(join).getValue
      val group = world.getTuple.getItems(0).getHandle
      call("torch.manual_seed", integer(0))
      call("torch.set_default_device", device)
      val net = call("torch.nn.Sequential")
      register(net, "hidden", call("torch.nn.Linear", integer(Features), integer(128)))
      register(net, "relu", call("torch.nn.ReLU"))
      register(net, "out", call("torch.nn.Linear", integer(128), integer(10)))
      val wrap = WrapDdp.newBuilder().setModule(net.getHandle).setGroup(group)
      val model = session.wrapDdp(wrap.build()).getValue
      val rate = Value.newBuilder().setReal(1e-3).build()
      val adam = call("torch.optim.Adam", method(model, "parameters"), rate)

      for (step <- 0 until Steps) {
        val (pixels, labels) = batch((step * Ranks + rank) * BatchSize)
        val forward =
          Forward.newBuilder().setModule(model.getHandle).setArguments(arguments(pixels))
        val logits = session.forward(forward.build()).getValue
        val loss = call("torch.nn.functional.cross_entropy", logits, labels)
        method(adam, "zero_grad")
        session.backward(Backward.newBuilder().setTensor(loss.getTensor).build())
        session.step(Step.newBuilder().setOptimizer(adam.getHandle).build())
        if (step % 10 == 0) report(step, loss, group)
        release(pixels, labels, logits, loss)
      }

      if (rank == 0) {
        save(method(net, "state_dict"), FileFormat.FILE_FORMAT_TORCH, out.resolve("net.pt"))
        val trace = Trace.newBuilder().setModule(net.getHandle).addInputs(batch(0)._1)
        val script = session.trace(trace.build()).getValue
        save(script, FileFormat.FILE_FORMAT_TORCHSCRIPT, out.resolve("net.torchscript"))
      }
    }

    private def report(step: Int, loss: Value, group: Long): Unit = {
      val mean = method(loss, "detach")
      val average = AllReduce.newBuilder().setGroup(group).setOp(AllReduce.Op.OP_AVG)
      session.allReduce(average.setTensor(mean.getTensor).build())
      if (rank == 0)
        println("step %d: loss %.6f".formatLocal(Locale.ROOT, step, method(mean, "item").getReal))
      release(mean)
    }

    /** Made-up rows, so that the program needs no file. */
    private def batch(firstRow: Int): (Value, Value) = {
      val pixels = ByteBuffer.allocate(BatchSize * Features * 4).order(ByteOrder.LITTLE_ENDIAN)
      val labels = ByteBuffer.allocate(BatchSize * 8).order(ByteOrder.LITTLE_ENDIAN)
      for (row <- firstRow until firstRow + BatchSize) {
        for (column <- 0 until Features)
          pixels.putFloat(((row * 31 + column * column * 7) % 17).toFloat)
        labels.putLong((row % 10).toLong)
      }
      (upload("float32", pixels, BatchSize, Features), upload("int64", labels, BatchSize))
    }

    private def upload(dtype: String, data: ByteBuffer, shape: Int*): Value = {
      val bytes = Payload.newBuilder().setInline(ByteString.copyFrom(data.array()))
      val tensor = CreateTensor.newBuilder().setDtype(dtype).setData(bytes)
      shape.foreach(size => tensor.addShape(size.toLong))
      session.createTensor(tensor.build()).getValue
    }

    private def call(name: String, positional: Value*): Value =
      session
        .call(Call.newBuilder().setName(name).setArguments(arguments(positional: _*)).build())
        .getValue

    private def method(receiver: Value, name: String): Value =
      session.call(Call.newBuilder().setReceiver(receiver).setName(name).build()).getValue

    /** A command with no call of its own goes by Run. */
    private def register(parent: Value, name: String, child: Value): Unit = {
      val register = Register.newBuilder().setModule(parent.getHandle).setName(name)
      session.run(
        Command.newBuilder().setRegister(register.setChild(child.getHandle)).build()
      ): Unit
    }

    private def release(tensors: Value*): Unit = {
      val release = Release.newBuilder()
      tensors.foreach(tensor => release.addHandles(tensor.getTensor))
      session.release(release.build()): Unit
    }

    private def save(value: Value, format: FileFormat, file: Path): Unit = {
      val saved = session.save(Save.newBuilder().setValue(value).setFormat(format).build())
      Files.write(file, saved.getData.toByteArray): Unit
    }

    private def integer(number: Int): Value = Value.newBuilder().setInteger(number.toLong).build()

    private def arguments(positional: Value*): Arguments =
      Arguments.newBuilder().addAllPositional(positional.asJava).build()
  }
}
