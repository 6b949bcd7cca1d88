// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.scaladsl

import io.torchbridge.{optim, Tensor}
import io.torchbridge.scaladsl.OrDefault.Default
import java.util.function.Consumer

/** The common classes of `io.torchbridge.optim`, with common options as default arguments.
  * That package has every class and every option.
  */
final class Optimizers private[scaladsl] () {
  def Adam(
      params: java.util.Collection[Tensor],
      lr: OrDefault[Double] = Default,
      betas: OrDefault[(Double, Double)] = Default,
      eps: OrDefault[Double] = Default,
      weightDecay: OrDefault[Double] = Default,
      amsgrad: OrDefault[Boolean] = Default,
      maximize: OrDefault[Boolean] = Default,
      fused: OrDefault[Boolean] = Default
  ): optim.Adam = {
    val options: Consumer[optim.Adam.Options] = { o =>
      lr.foreach(value => o.lr(value))
      betas.foreach(value => o.betas(value._1, value._2))
      eps.foreach(value => o.eps(value))
      weightDecay.foreach(value => o.weightDecay(value))
      amsgrad.foreach(value => o.amsgrad(value))
      maximize.foreach(value => o.maximize(value))
      fused.foreach(value => o.fused(value))
    }
    new optim.Adam(params, options)
  }

  def AdamW(
      params: java.util.Collection[Tensor],
      lr: OrDefault[Double] = Default,
      betas: OrDefault[(Double, Double)] = Default,
      eps: OrDefault[Double] = Default,
      weightDecay: OrDefault[Double] = Default,
      amsgrad: OrDefault[Boolean] = Default,
      maximize: OrDefault[Boolean] = Default,
      fused: OrDefault[Boolean] = Default
  ): optim.AdamW = {
    val options: Consumer[optim.AdamW.Options] = { o =>
      lr.foreach(value => o.lr(value))
      betas.foreach(value => o.betas(value._1, value._2))
      eps.foreach(value => o.eps(value))
      weightDecay.foreach(value => o.weightDecay(value))
      amsgrad.foreach(value => o.amsgrad(value))
      maximize.foreach(value => o.maximize(value))
      fused.foreach(value => o.fused(value))
    }
    new optim.AdamW(params, options)
  }

  def RMSprop(
      params: java.util.Collection[Tensor],
      lr: OrDefault[Double] = Default,
      alpha: OrDefault[Double] = Default,
      eps: OrDefault[Double] = Default,
      weightDecay: OrDefault[Double] = Default,
      momentum: OrDefault[Double] = Default,
      centered: OrDefault[Boolean] = Default,
      maximize: OrDefault[Boolean] = Default
  ): optim.RMSprop = {
    val options: Consumer[optim.RMSprop.Options] = { o =>
      lr.foreach(value => o.lr(value))
      alpha.foreach(value => o.alpha(value))
      eps.foreach(value => o.eps(value))
      weightDecay.foreach(value => o.weightDecay(value))
      momentum.foreach(value => o.momentum(value))
      centered.foreach(value => o.centered(value))
      maximize.foreach(value => o.maximize(value))
    }
    new optim.RMSprop(params, options)
  }

  def SGD(
      params: java.util.Collection[Tensor],
      lr: OrDefault[Double] = Default,
      momentum: OrDefault[Double] = Default,
      dampening: OrDefault[Double] = Default,
      weightDecay: OrDefault[Double] = Default,
      nesterov: OrDefault[Boolean] = Default,
      maximize: OrDefault[Boolean] = Default,
      fused: OrDefault[Boolean] = Default
  ): optim.SGD = {
    val options: Consumer[optim.SGD.Options] = { o =>
      lr.foreach(value => o.lr(value))
      momentum.foreach(value => o.momentum(value))
      dampening.foreach(value => o.dampening(value))
      weightDecay.foreach(value => o.weightDecay(value))
      nesterov.foreach(value => o.nesterov(value))
      maximize.foreach(value => o.maximize(value))
      fused.foreach(value => o.fused(value))
    }
    new optim.SGD(params, options)
  }
}
