@file:JvmName("Operators")

package io.torchbridge.kotlindsl

import io.torchbridge.Index
import io.torchbridge.Tensor

// Python's operators. An integer stays one, so an integer tensor does too.

operator fun Tensor.unaryMinus(): Tensor = neg()

operator fun Tensor.not(): Tensor = logicalNot()

operator fun Tensor.plus(other: Tensor): Tensor = add(other)

operator fun Tensor.minus(other: Tensor): Tensor = sub(other)

operator fun Tensor.times(other: Tensor): Tensor = mul(other)

operator fun Tensor.rem(other: Tensor): Tensor = remainder(other)

operator fun Tensor.plus(other: Number): Tensor = other.dispatch(this::add, this::add)

operator fun Tensor.minus(other: Number): Tensor = other.dispatch(this::sub, this::sub)

operator fun Tensor.times(other: Number): Tensor = other.dispatch(this::mul, this::mul)

operator fun Tensor.div(other: Number): Tensor = other.dispatch(this::div, this::div)

operator fun Tensor.rem(other: Number): Tensor = other.dispatch(this::remainder, this::remainder)

operator fun Number.plus(other: Tensor): Tensor = other + this

operator fun Number.minus(other: Tensor): Tensor = dispatch(other::rsub, other::rsub)

operator fun Number.times(other: Tensor): Tensor = other * this

/** By the reciprocal, which gives Python's bits. */
operator fun Number.div(other: Tensor): Tensor = other.reciprocal() * this

/** `x[i, j] = value`. With one index it is the tensor's own `set`. */
operator fun Tensor.set(vararg indices: Any, value: Tensor) = set(Index.at(*indices), value)

operator fun Tensor.set(vararg indices: Any, value: Number) {
    val index = Index.at(*indices)
    value.dispatch({ set(index, it) }, { set(index, it) })
}

operator fun Tensor.set(vararg indices: Any, value: Boolean) = set(Index.at(*indices), value)

private fun <T> Number.dispatch(whole: (Long) -> T, real: (Double) -> T): T = when (this) {
    is Int, is Long, is Short, is Byte -> whole(toLong())
    else -> real(toDouble())
}
