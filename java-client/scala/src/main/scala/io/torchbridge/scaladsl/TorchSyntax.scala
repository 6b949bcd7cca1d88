package io.torchbridge.scaladsl

import io.torchbridge.{Device, DType, Tensor, Torch}
import java.util.function.Supplier
import scala.concurrent.{blocking, ExecutionContext, Future}
import scala.util.Using

/** A session's blocks, and the layers and optimizers that have default arguments. */
final class TorchSyntax private[scaladsl] (private val self: Torch) extends AnyVal {

  /** Python's `torch.nn`, a name that Scala 3 keeps for itself. */
  def layers: Layers = new Layers(self)

  def optim: Optimizers = new Optimizers

  /** As `tensor` for an array of that type. With no shape it is 1-D. */
  def tensorOf[A](data: Iterable[A], shape: Long*)(implicit element: Element[A]): Tensor =
    element.upload(self, data.toArray(element.tag), shape)

  /** A matrix, whose rows are equally long. */
  def matrixOf[A](rows: Iterable[Iterable[A]])(implicit element: Element[A]): Tensor = {
    val arrays = rows.iterator.map(_.toArray(element.tag)).toArray(element.tag.wrap)
    self.tensor(arrays.asInstanceOf[Array[AnyRef]])
  }

  /** Runs the block in a scope. The tensors and values in its result escape, also from within
    * collections, options, tuples and case classes. With any other object in the result, such as a
    * lazy collection, all the block's tensors are left to the garbage collector.
    */
  def withScope[A](block: => A): A = {
    val exposed: Supplier[Exposed[A]] = () => new Exposed(block)
    self.scope(exposed).result
  }

  def withNoGrad[A](block: => A): A = Using.resource(self.noGrad())(_ => block)

  def withEnableGrad[A](block: => A): A = Using.resource(self.enableGrad())(_ => block)

  def withInferenceMode[A](block: => A): A = Using.resource(self.inferenceMode())(_ => block)

  def withAutocast[A](device: Device, dtype: OrDefault[DType] = OrDefault.Default)(block: => A): A =
    Using.resource(dtype.toOption.fold(self.autocast(device))(self.autocast(device, _)))(_ => block)

  /** Runs the block on another thread, in a scope of its own and in none of this thread's modes.
    * The future ends once the worker has run all that the block queued, and fails if that did.
    */
  def async[A](block: => A)(implicit context: ExecutionContext): Future[A] =
    Future(blocking(withScope {
      // A familiar scope does not wait by itself.
      val sync: AutoCloseable = () => self.sync()
      Using.resource(sync)(_ => block)
    }))
}
