package io.torchbridge.scaladsl

import io.torchbridge.Tensor
import io.torchbridge.internal.commands.StateDict
import scala.collection.immutable.{AbstractMap, SeqMap}

/** A state dict that remembers the Java map that it came from, which has the modules' versions. */
private[scaladsl] final class State[+V](
    private val origin: java.util.Map[String, Tensor],
    entries: SeqMap[String, V]
) extends AbstractMap[String, V]
    with SeqMap[String, V] {
  def get(key: String): Option[V] = entries.get(key)
  def iterator: Iterator[(String, V)] = entries.iterator
  def removed(key: String): SeqMap[String, V] = new State(origin, entries.removed(key))
  def updated[W >: V](key: String, value: W): SeqMap[String, W] =
    new State(origin, entries.updated(key, value))
}

private[scaladsl] object State {

  /** An empty Java map for the entries of this one. */
  def emptyJava[K, V](map: collection.Map[_, _]): java.util.Map[K, V] = (map: Any) match {
    case state: State[_] => StateDict.like[K, V](state.origin)
    case _               => new java.util.LinkedHashMap[K, V]
  }
}
