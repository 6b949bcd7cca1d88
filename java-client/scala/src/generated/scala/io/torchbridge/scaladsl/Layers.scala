// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.scaladsl

import io.torchbridge.{nn, Module, Tensor, Torch}
import io.torchbridge.scaladsl.OrDefault.Default
import java.util.function.Consumer

/** The common classes of `io.torchbridge.nn`, with common options as default arguments.
  * That package has every class and every option.
  */
final class Layers private[scaladsl] (torch: Torch) {
  def Sequential(layers: Module*): nn.Sequential = new nn.Sequential(torch, layers: _*)

  def AvgPool2d(
      kernelSize: Extent,
      stride: OrDefault[Extent] = Default,
      padding: OrDefault[Extent] = Default,
      ceilMode: OrDefault[Boolean] = Default,
      countIncludePad: OrDefault[Boolean] = Default
  ): nn.AvgPool2d = {
    val options: Consumer[nn.AvgPool2d.Options] = { o =>
      stride.foreach(value => o.stride(value.sizes: _*))
      padding.foreach(value => o.padding(value.sizes: _*))
      ceilMode.foreach(value => o.ceilMode(value))
      countIncludePad.foreach(value => o.countIncludePad(value))
    }
    new nn.AvgPool2d(torch, kernelSize.sizes, options)
  }

  def BCEWithLogitsLoss(
      weight: OrDefault[Tensor] = Default,
      reduction: OrDefault[String] = Default,
      posWeight: OrDefault[Tensor] = Default
  ): nn.BCEWithLogitsLoss = {
    val options: Consumer[nn.BCEWithLogitsLoss.Options] = { o =>
      weight.foreach(value => o.weight(value))
      reduction.foreach(value => o.reduction(value))
      posWeight.foreach(value => o.posWeight(value))
    }
    new nn.BCEWithLogitsLoss(torch, options)
  }

  def BatchNorm1d(
      numFeatures: Long,
      eps: OrDefault[Double] = Default,
      momentum: OrDefault[Double] = Default,
      affine: OrDefault[Boolean] = Default,
      trackRunningStats: OrDefault[Boolean] = Default
  ): nn.BatchNorm1d = {
    val options: Consumer[nn.BatchNorm1d.Options] = { o =>
      eps.foreach(value => o.eps(value))
      momentum.foreach(value => o.momentum(value))
      affine.foreach(value => o.affine(value))
      trackRunningStats.foreach(value => o.trackRunningStats(value))
    }
    new nn.BatchNorm1d(torch, numFeatures, options)
  }

  def BatchNorm2d(
      numFeatures: Long,
      eps: OrDefault[Double] = Default,
      momentum: OrDefault[Double] = Default,
      affine: OrDefault[Boolean] = Default,
      trackRunningStats: OrDefault[Boolean] = Default
  ): nn.BatchNorm2d = {
    val options: Consumer[nn.BatchNorm2d.Options] = { o =>
      eps.foreach(value => o.eps(value))
      momentum.foreach(value => o.momentum(value))
      affine.foreach(value => o.affine(value))
      trackRunningStats.foreach(value => o.trackRunningStats(value))
    }
    new nn.BatchNorm2d(torch, numFeatures, options)
  }

  def Conv1d(
      inChannels: Long,
      outChannels: Long,
      kernelSize: Long,
      stride: OrDefault[Long] = Default,
      padding: OrDefault[Long] = Default,
      dilation: OrDefault[Long] = Default,
      groups: OrDefault[Long] = Default,
      bias: OrDefault[Boolean] = Default,
      paddingMode: OrDefault[String] = Default
  ): nn.Conv1d = {
    val options: Consumer[nn.Conv1d.Options] = { o =>
      stride.foreach(value => o.stride(value))
      padding.foreach(value => o.padding(value))
      dilation.foreach(value => o.dilation(value))
      groups.foreach(value => o.groups(value))
      bias.foreach(value => o.bias(value))
      paddingMode.foreach(value => o.paddingMode(value))
    }
    new nn.Conv1d(torch, inChannels, outChannels, kernelSize, options)
  }

  def Conv2d(
      inChannels: Long,
      outChannels: Long,
      kernelSize: Extent,
      stride: OrDefault[Extent] = Default,
      padding: OrDefault[Extent] = Default,
      dilation: OrDefault[Extent] = Default,
      groups: OrDefault[Long] = Default,
      bias: OrDefault[Boolean] = Default,
      paddingMode: OrDefault[String] = Default
  ): nn.Conv2d = {
    val options: Consumer[nn.Conv2d.Options] = { o =>
      stride.foreach(value => o.stride(value.sizes: _*))
      padding.foreach(value => o.padding(value.sizes: _*))
      dilation.foreach(value => o.dilation(value.sizes: _*))
      groups.foreach(value => o.groups(value))
      bias.foreach(value => o.bias(value))
      paddingMode.foreach(value => o.paddingMode(value))
    }
    new nn.Conv2d(torch, inChannels, outChannels, kernelSize.sizes, options)
  }

  def CrossEntropyLoss(
      weight: OrDefault[Tensor] = Default,
      ignoreIndex: OrDefault[Long] = Default,
      reduction: OrDefault[String] = Default,
      labelSmoothing: OrDefault[Double] = Default
  ): nn.CrossEntropyLoss = {
    val options: Consumer[nn.CrossEntropyLoss.Options] = { o =>
      weight.foreach(value => o.weight(value))
      ignoreIndex.foreach(value => o.ignoreIndex(value))
      reduction.foreach(value => o.reduction(value))
      labelSmoothing.foreach(value => o.labelSmoothing(value))
    }
    new nn.CrossEntropyLoss(torch, options)
  }

  def Dropout(
      p: OrDefault[Double] = Default,
      inplace: OrDefault[Boolean] = Default
  ): nn.Dropout = {
    val options: Consumer[nn.Dropout.Options] = { o =>
      p.foreach(value => o.p(value))
      inplace.foreach(value => o.inplace(value))
    }
    new nn.Dropout(torch, options)
  }

  def Embedding(
      numEmbeddings: Long,
      embeddingDim: Long,
      paddingIdx: OrDefault[Long] = Default,
      maxNorm: OrDefault[Double] = Default,
      sparse: OrDefault[Boolean] = Default
  ): nn.Embedding = {
    val options: Consumer[nn.Embedding.Options] = { o =>
      paddingIdx.foreach(value => o.paddingIdx(value))
      maxNorm.foreach(value => o.maxNorm(value))
      sparse.foreach(value => o.sparse(value))
    }
    new nn.Embedding(torch, numEmbeddings, embeddingDim, options)
  }

  def Flatten(
      startDim: OrDefault[Long] = Default,
      endDim: OrDefault[Long] = Default
  ): nn.Flatten = {
    val options: Consumer[nn.Flatten.Options] = { o =>
      startDim.foreach(value => o.startDim(value))
      endDim.foreach(value => o.endDim(value))
    }
    new nn.Flatten(torch, options)
  }

  def GELU(
      approximate: OrDefault[String] = Default
  ): nn.GELU = {
    val options: Consumer[nn.GELU.Options] = { o =>
      approximate.foreach(value => o.approximate(value))
    }
    new nn.GELU(torch, options)
  }

  def GRU(
      inputSize: Long,
      hiddenSize: Long,
      numLayers: OrDefault[Long] = Default,
      bias: OrDefault[Boolean] = Default,
      batchFirst: OrDefault[Boolean] = Default,
      dropout: OrDefault[Double] = Default,
      bidirectional: OrDefault[Boolean] = Default
  ): nn.GRU = {
    val options: Consumer[nn.GRU.Options] = { o =>
      numLayers.foreach(value => o.numLayers(value))
      bias.foreach(value => o.bias(value))
      batchFirst.foreach(value => o.batchFirst(value))
      dropout.foreach(value => o.dropout(value))
      bidirectional.foreach(value => o.bidirectional(value))
    }
    new nn.GRU(torch, inputSize, hiddenSize, options)
  }

  def LSTM(
      inputSize: Long,
      hiddenSize: Long,
      numLayers: OrDefault[Long] = Default,
      bias: OrDefault[Boolean] = Default,
      batchFirst: OrDefault[Boolean] = Default,
      dropout: OrDefault[Double] = Default,
      bidirectional: OrDefault[Boolean] = Default
  ): nn.LSTM = {
    val options: Consumer[nn.LSTM.Options] = { o =>
      numLayers.foreach(value => o.numLayers(value))
      bias.foreach(value => o.bias(value))
      batchFirst.foreach(value => o.batchFirst(value))
      dropout.foreach(value => o.dropout(value))
      bidirectional.foreach(value => o.bidirectional(value))
    }
    new nn.LSTM(torch, inputSize, hiddenSize, options)
  }

  def LayerNorm(
      normalizedShape: Long,
      eps: OrDefault[Double] = Default,
      elementwiseAffine: OrDefault[Boolean] = Default,
      bias: OrDefault[Boolean] = Default
  ): nn.LayerNorm = {
    val options: Consumer[nn.LayerNorm.Options] = { o =>
      eps.foreach(value => o.eps(value))
      elementwiseAffine.foreach(value => o.elementwiseAffine(value))
      bias.foreach(value => o.bias(value))
    }
    new nn.LayerNorm(torch, normalizedShape, options)
  }

  def Linear(
      inFeatures: Long,
      outFeatures: Long,
      bias: OrDefault[Boolean] = Default
  ): nn.Linear = {
    val options: Consumer[nn.Linear.Options] = { o =>
      bias.foreach(value => o.bias(value))
    }
    new nn.Linear(torch, inFeatures, outFeatures, options)
  }

  def MSELoss(
      reduction: OrDefault[String] = Default
  ): nn.MSELoss = {
    val options: Consumer[nn.MSELoss.Options] = { o =>
      reduction.foreach(value => o.reduction(value))
    }
    new nn.MSELoss(torch, options)
  }

  def MaxPool2d(
      kernelSize: Extent,
      stride: OrDefault[Extent] = Default,
      padding: OrDefault[Extent] = Default,
      dilation: OrDefault[Extent] = Default,
      ceilMode: OrDefault[Boolean] = Default
  ): nn.MaxPool2d = {
    val options: Consumer[nn.MaxPool2d.Options] = { o =>
      stride.foreach(value => o.stride(value.sizes: _*))
      padding.foreach(value => o.padding(value.sizes: _*))
      dilation.foreach(value => o.dilation(value.sizes: _*))
      ceilMode.foreach(value => o.ceilMode(value))
    }
    new nn.MaxPool2d(torch, kernelSize.sizes, options)
  }

  def MultiheadAttention(
      embedDim: Long,
      numHeads: Long,
      dropout: OrDefault[Double] = Default,
      bias: OrDefault[Boolean] = Default,
      kdim: OrDefault[Long] = Default,
      vdim: OrDefault[Long] = Default,
      batchFirst: OrDefault[Boolean] = Default
  ): nn.MultiheadAttention = {
    val options: Consumer[nn.MultiheadAttention.Options] = { o =>
      dropout.foreach(value => o.dropout(value))
      bias.foreach(value => o.bias(value))
      kdim.foreach(value => o.kdim(value))
      vdim.foreach(value => o.vdim(value))
      batchFirst.foreach(value => o.batchFirst(value))
    }
    new nn.MultiheadAttention(torch, embedDim, numHeads, options)
  }

  def ReLU(
      inplace: OrDefault[Boolean] = Default
  ): nn.ReLU = {
    val options: Consumer[nn.ReLU.Options] = { o =>
      inplace.foreach(value => o.inplace(value))
    }
    new nn.ReLU(torch, options)
  }

  def TransformerEncoderLayer(
      dModel: Long,
      nhead: Long,
      dimFeedforward: OrDefault[Long] = Default,
      dropout: OrDefault[Double] = Default,
      activation: OrDefault[String] = Default,
      layerNormEps: OrDefault[Double] = Default,
      batchFirst: OrDefault[Boolean] = Default,
      normFirst: OrDefault[Boolean] = Default,
      bias: OrDefault[Boolean] = Default
  ): nn.TransformerEncoderLayer = {
    val options: Consumer[nn.TransformerEncoderLayer.Options] = { o =>
      dimFeedforward.foreach(value => o.dimFeedforward(value))
      dropout.foreach(value => o.dropout(value))
      activation.foreach(value => o.activation(value))
      layerNormEps.foreach(value => o.layerNormEps(value))
      batchFirst.foreach(value => o.batchFirst(value))
      normFirst.foreach(value => o.normFirst(value))
      bias.foreach(value => o.bias(value))
    }
    new nn.TransformerEncoderLayer(torch, dModel, nhead, options)
  }
}
