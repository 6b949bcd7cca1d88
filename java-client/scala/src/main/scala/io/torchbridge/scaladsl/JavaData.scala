package io.torchbridge.scaladsl

import io.torchbridge.Args
import scala.jdk.CollectionConverters._

/** Turns Scala's containers into those that the Java client takes. It judges all the rest. */
private[scaladsl] object JavaData {
  def apply(data: Any): AnyRef = data match {
    case None          => null
    case Some(content) => apply(content)
    case map: collection.Map[_, _] =>
      val copy = State.emptyJava[AnyRef, AnyRef](map)
      map.foreach { case (key, item) => copy.put(apply(key), apply(item)) }
      copy
    case items: collection.Seq[_]         => items.map(apply).asJava
    case items: Array[AnyRef]             => items.toSeq.map(apply).asJava
    case tuple: Product if isTuple(tuple) => Args.tuple(tuple.productIterator.map(apply).toSeq: _*)
    case other                            => other.asInstanceOf[AnyRef]
  }

  /** Scala 2.13's tuples share no type of their own. */
  private def isTuple(product: Product): Boolean =
    product.getClass.getName.startsWith("scala.Tuple")
}
