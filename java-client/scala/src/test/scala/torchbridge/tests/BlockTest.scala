package torchbridge.tests

import io.torchbridge.{Device, DType, Tensor}
import io.torchbridge.scaladsl._
import java.util.concurrent.{CountDownLatch, Executors}
import org.junit.jupiter.api.Assertions._
import org.junit.jupiter.api.Test
import scala.concurrent.{Await, ExecutionContext, Future}
import scala.concurrent.duration._
import scala.util.Using

/** Scopes, modes and futures. */
class BlockTest extends SessionTest {
  import BlockTest._

  @Test def usingClosesAScope(): Unit = {
    val x = torch.tensorOf(Seq(1f, 2f))
    var squares: Tensor = null
    val total = Using.resource(torch.scope()) { scope =>
      squares = x * x
      scope.escape(squares.sum())
    }
    assertEquals(5.0, total.item())
    assertRefused("released")(squares.sum())
  }

  @Test def aScopesResultEscapesFromWithinScalaTypes(): Unit = {
    var dropped: Tensor = null
    val (step, extras, top) = torch.withScope {
      dropped = torch.ones(3)
      val extras = Map("a" -> List(Option(dropped * 2)), "b" -> Nil)
      (Step(dropped.sum(), Array(valueOf(dropped * 4))), extras, java.util.List.of(dropped.topk(1)))
    }
    assertEquals(3.0, step.loss.item())
    assertEquals(12.0, step.outputs.head.tensor().sum().item())
    assertEquals(6.0, extras("a").head.get.sum().item())
    assertEquals(1.0, top.get(0).values().item())
    assertRefused("released")(dropped.sum())
  }

  @Test def aResultThatCannotBeLookedIntoKeepsItsTensors(): Unit = {
    final class Holder(val tensor: Tensor)
    val held = torch.withScope(new Holder(torch.ones(3)))
    val multiples = torch.withScope {
      val x = torch.ones(2)
      LazyList.from(1).map(x * _)
    }
    assertEquals(3.0, held.tensor.sum().item())
    assertEquals(4.0, multiples(1).sum().item())
  }

  @Test def aBlockWithoutAResultReleasesItsTensors(): Unit = {
    var dropped: Tensor = null
    torch.withScope { dropped = torch.ones(3) }
    assertRefused("released")(dropped.sum())
  }

  @Test def aResultThatIsEndlessOrHoldsItselfIsReturned(): Unit = {
    val loop = collection.mutable.Buffer[Any]()
    assertSame(loop, torch.withScope(loop.append(loop)))
    assertEquals(7, torch.withScope(LazyList.from(7)).head)
  }

  @Test def modesEndWithTheirBlocks(): Unit = {
    val w = torch.ones(2, 2).requiresGrad_(true)
    assertFalse(torch.withNoGrad((w * 2).requiresGrad()))
    assertTrue(torch.withNoGrad(torch.withEnableGrad(w * 2)).requiresGrad())
    assertTrue(torch.withInferenceMode(w * 2).isInference())
    assertEquals(DType.BFLOAT16, torch.withAutocast(Device.CPU)(w.matmul(w)).dtype())
    assertEquals(DType.FLOAT16, torch.withAutocast(Device.CPU, DType.FLOAT16)(w.matmul(w)).dtype())
    assertRefused("no index")(torch.withNoGrad(valueOf(Seq(1))(5)))
    assertEquals(None, w.gradOption)
    (w * 3).sum().backward()
    assertEquals(Some(Seq(3f, 3f, 3f, 3f)), w.gradOption.map(_.toSeq[Float]))
  }

  @Test def aReadSeesTheTensorAsItWasWhenAskedFor(): Unit = onOneThread { implicit context =>
    val held = new CountDownLatch(1)
    context.execute(() => held.await())
    val read = torch.withScope {
      val loss = torch.tensor(1.5)
      val logged: Future[Double] = loss.readAsync(_.item())
      loss += 1
      logged
    }
    held.countDown()
    assertEquals(1.5, await(read))
  }

  @Test def aQueuedFailureFailsItsOwnFutureAlone(): Unit = onOneThread { implicit context =>
    val failed = torch.async(torch.ones(2).matmul(torch.ones(3)))
    val next = torch.async(torch.ones(2).sum())
    assertRefused("inconsistent tensor size")(await(failed))
    assertEquals(2.0, await(next).item())
  }

  private def await[A](future: Future[A]): A = Await.result(future, 1.minute)

  private def onOneThread(test: ExecutionContext => Unit): Unit = {
    val pool = Executors.newSingleThreadExecutor()
    try test(ExecutionContext.fromExecutor(pool))
    finally pool.shutdown()
  }
}

object BlockTest {
  final case class Step(loss: Tensor, outputs: Array[io.torchbridge.Value])
}
