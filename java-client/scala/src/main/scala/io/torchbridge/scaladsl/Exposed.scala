package io.torchbridge.scaladsl

import io.torchbridge.internal.commands.Results
import java.util.{ArrayDeque, ArrayList, Collections, IdentityHashMap}
import scala.jdk.CollectionConverters._

/** A result, with what Scala's containers hold laid out as a list, for the Java client to judge. */
private[scaladsl] final class Exposed[A](val result: A) extends Results {

  override def toList(): java.util.List[AnyRef] = {
    val found = new ArrayList[AnyRef]
    val seen = Collections.newSetFromMap(new IdentityHashMap[Any, java.lang.Boolean])
    val pending = new ArrayDeque[Any]
    def visit(item: Any): Unit = item match {
      case null | _: Number | _: String | _: Boolean | _: Char | _: Unit | _: Range => ()
      case _ => if (seen.add(item)) pending.add(item): Unit
    }
    visit(result)
    while (!pending.isEmpty) pending.poll() match {
      case endless @ (_: LazyList[_] | _: collection.View[_]) =>
        found.add(endless.asInstanceOf[AnyRef]): Unit
      case items: Iterable[_]             => items.foreach(visit)
      case items: Array[AnyRef]           => items.foreach(visit)
      case items: java.util.Collection[_] => items.asScala.foreach(visit)
      case map: java.util.Map[_, _]       => map.asScala.foreach(visit)
      case product: Product               => product.productIterator.foreach(visit)
      case other                          => found.add(other.asInstanceOf[AnyRef]): Unit
    }
    found
  }
}
