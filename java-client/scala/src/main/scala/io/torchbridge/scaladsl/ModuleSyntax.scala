package io.torchbridge.scaladsl

import io.torchbridge.{Args, Module, Tensor, Value}
import scala.collection.immutable.{SeqMap, VectorMap}
import scala.jdk.CollectionConverters._

/** A module as a function, and its members as Scala's collections, in PyTorch's order. */
final class ModuleSyntax private[scaladsl] (private val self: Module) extends AnyVal {

  /** As `forward`. */
  def apply(inputs: Tensor*): Tensor = self.forward(inputs: _*)

  /** As `forward`. */
  def apply(args: Args): Value = self.forward(args)

  /** As `parameters()`. */
  def params: IndexedSeq[Tensor] = self.parameters().asScala.toIndexedSeq

  /** As `namedParameters()`. */
  def namedParams: SeqMap[String, Tensor] = self.namedParameters().asScala.to(VectorMap)

  /** As `stateDict()`. */
  def state: SeqMap[String, Tensor] = {
    val entries = self.stateDict()
    new State(entries, entries.asScala.to(VectorMap))
  }
}
