package io.torchbridge

import io.torchbridge.distributed.Work
import java.util.function.Consumer
import scala.jdk.CollectionConverters._
import scala.language.implicitConversions

/** Scala's syntax for the Java API, whose types it keeps. One import brings all of it:
  *
  * {{{
  * import io.torchbridge.scaladsl._
  *
  * val centred = (x - x.mean(dim = 0, keepdim = true))(::, 0 until 2)
  * }}}
  *
  * A package named `scala` would hide the real one from whoever imports `io.torchbridge._`.
  */
package object scaladsl {
  implicit def torchSyntax(torch: Torch): TorchSyntax = new TorchSyntax(torch)
  implicit def tensorSyntax(tensor: Tensor): TensorSyntax = new TensorSyntax(tensor)
  implicit def tensorOperators(tensor: Tensor): TensorOperators = new TensorOperators(tensor)
  implicit def intOperators(number: Int): NumberOperators = NumberOperators(number.toLong)
  implicit def longOperators(number: Long): NumberOperators = NumberOperators(number)
  implicit def floatOperators(number: Float): NumberOperators = NumberOperators(number.toDouble)
  implicit def doubleOperators(number: Double): NumberOperators = NumberOperators(number)
  implicit def moduleSyntax(module: Module): ModuleSyntax = new ModuleSyntax(module)
  implicit def valueSyntax(value: Value): ValueSyntax = new ValueSyntax(value)
  implicit def argsSyntax(args: Args): ArgsSyntax = new ArgsSyntax(args)
  implicit def workSyntax(work: Work): WorkSyntax = new WorkSyntax(work)

  implicit def loopSyntax[A](items: java.lang.Iterable[A]): LoopSyntax[A] = new LoopSyntax(items)

  /** For `torch.cat(Seq(a, b), dim = 1)`, and an optimizer's parameters. */
  implicit def tensorsAsJava(tensors: Iterable[Tensor]): java.util.List[Tensor] =
    tensors.toIndexedSeq.asJava

  /** For `loadStateDict` and `Snapshot.of`. */
  implicit def stateAsJava(state: collection.Map[String, Tensor]): java.util.Map[String, Tensor] = {
    val copy = State.emptyJava[String, Tensor](state)
    copy.putAll(state.asJava)
    copy
  }

  /** For `_.bias(false)` in an overloaded constructor, where Scala 2 sees a plain function. */
  implicit def optionsAsJava[O](set: O => O): Consumer[O] = options => set(options): Unit

  /** Python's `...` in an index. */
  val --- : Index = Index.ELLIPSIS

  /** As `Args.of`, which also takes what `valueOf` does. */
  def argsOf(positional: Any*): Args = Args.from(positional.map(JavaData(_)).asJava)

  /** As `Value.of`, which also takes a `Seq` as a list, a `Map` as a dict, a tuple as a tuple and
    * an `Option` as its content or `None`, at any depth.
    */
  def valueOf(data: Any): Value = Value.of(JavaData(data))
}
