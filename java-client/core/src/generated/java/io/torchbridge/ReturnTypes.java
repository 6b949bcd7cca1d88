// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge;

import io.torchbridge.internal.commands.Results;
import java.util.Arrays;
import java.util.List;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/** The records of functions with several results, with PyTorch's names for the fields. */
@Generated("torchbridge.codegen")
public final class ReturnTypes {
  private ReturnTypes() {}

  /** The results of {@code torch.adaptive_max_pool1d}. */
  public record AdaptiveMaxPool1d(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.nn.functional.adaptive_max_pool1d_with_indices}. */
  public record AdaptiveMaxPool1dWithIndices(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.nn.functional.adaptive_max_pool2d_with_indices}. */
  public record AdaptiveMaxPool2dWithIndices(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.nn.functional.adaptive_max_pool3d_with_indices}. */
  public record AdaptiveMaxPool3dWithIndices(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.aminmax}. */
  public record Aminmax(Tensor min, Tensor max) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(min, max);
    }
  }

  /** The results of {@code torch.batch_norm_gather_stats}. */
  public record BatchNormGatherStats(Tensor mean, Tensor invstd) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(mean, invstd);
    }
  }

  /** The results of {@code torch.batch_norm_gather_stats_with_counts}. */
  public record BatchNormGatherStatsWithCounts(Tensor mean, Tensor invstd) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(mean, invstd);
    }
  }

  /** The results of {@code torch.batch_norm_stats}. */
  public record BatchNormStats(Tensor mean, Tensor invstd) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(mean, invstd);
    }
  }

  /** The results of {@code torch.batch_norm_update_stats}. */
  public record BatchNormUpdateStats(Tensor mean, Tensor variance) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(mean, variance);
    }
  }

  /** The results of {@code torch.choose_qparams_optimized}. */
  public record ChooseQparamsOptimized(Tensor max, Tensor min) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(max, min);
    }
  }

  /** The results of {@code torch.cummax}. */
  public record Cummax(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.cummin}. */
  public record Cummin(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.embedding_bag}. */
  public record EmbeddingBag(
      Tensor output, Tensor offset2bag, Tensor bagSize, Tensor maxIndices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, offset2bag, bagSize, maxIndices);
    }
  }

  /** The results of {@code torch.nn.functional.fractional_max_pool2d_with_indices}. */
  public record FractionalMaxPool2dWithIndices(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.nn.functional.fractional_max_pool3d_with_indices}. */
  public record FractionalMaxPool3dWithIndices(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.frexp}. */
  public record Frexp(Tensor mantissa, Tensor exponent) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(mantissa, exponent);
    }
  }

  /** The results of {@code torch.geqrf}. */
  public record Geqrf(Tensor a, Tensor tau) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(a, tau);
    }
  }

  /** The results of {@code torch.gru}. */
  public record Gru(Tensor output, Tensor hN) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, hN);
    }
  }

  /** The results of {@code torch.histogram}. */
  public record Histogram(Tensor hist, Tensor binEdges) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(hist, binEdges);
    }
  }

  /** The results of {@code torch.histogramdd}. */
  public record Histogramdd(Tensor hist, List<Tensor> binEdges) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(hist, binEdges);
    }
  }

  /** The results of {@code torch.kthvalue}. */
  public record Kthvalue(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.linalg.cholesky_ex}. */
  public record LinalgCholeskyEx(Tensor L, Tensor info) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(L, info);
    }
  }

  /** The results of {@code torch.linalg.eig}. */
  public record LinalgEig(Tensor eigenvalues, Tensor eigenvectors) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(eigenvalues, eigenvectors);
    }
  }

  /** The results of {@code torch.linalg.eigh}. */
  public record LinalgEigh(Tensor eigenvalues, Tensor eigenvectors) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(eigenvalues, eigenvectors);
    }
  }

  /** The results of {@code torch.linalg.inv_ex}. */
  public record LinalgInvEx(Tensor inverse, Tensor info) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(inverse, info);
    }
  }

  /** The results of {@code torch.linalg.ldl_factor}. */
  public record LinalgLdlFactor(Tensor LD, Tensor pivots) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(LD, pivots);
    }
  }

  /** The results of {@code torch.linalg.ldl_factor_ex}. */
  public record LinalgLdlFactorEx(Tensor LD, Tensor pivots, Tensor info) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(LD, pivots, info);
    }
  }

  /** The results of {@code torch.linalg.lstsq}. */
  public record LinalgLstsq(
      Tensor solution, Tensor residuals, Tensor rank, Tensor singularValues) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(solution, residuals, rank, singularValues);
    }
  }

  /** The results of {@code torch.linalg.lu}. */
  public record LinalgLu(Tensor P, Tensor L, Tensor U) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(P, L, U);
    }
  }

  /** The results of {@code torch.linalg.lu_factor}. */
  public record LinalgLuFactor(Tensor LU, Tensor pivots) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(LU, pivots);
    }
  }

  /** The results of {@code torch.linalg.lu_factor_ex}. */
  public record LinalgLuFactorEx(Tensor LU, Tensor pivots, Tensor info) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(LU, pivots, info);
    }
  }

  /** The results of {@code torch.linalg.polar}. */
  public record LinalgPolar(Tensor U, Tensor H) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(U, H);
    }
  }

  /** The results of {@code torch.linalg.qr}. */
  public record LinalgQr(Tensor Q, Tensor R) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(Q, R);
    }
  }

  /** The results of {@code torch.linalg.slogdet}. */
  public record LinalgSlogdet(Tensor sign, Tensor logabsdet) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(sign, logabsdet);
    }
  }

  /** The results of {@code torch.linalg.solve_ex}. */
  public record LinalgSolveEx(Tensor result, Tensor info) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(result, info);
    }
  }

  /** The results of {@code torch.linalg.svd}. */
  public record LinalgSvd(Tensor U, Tensor S, Tensor Vh) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(U, S, Vh);
    }
  }

  /** The results of {@code torch.lobpcg}. */
  public record Lobpcg(Tensor eigenvalues, Tensor eigenvectors) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(eigenvalues, eigenvectors);
    }
  }

  /** The results of {@code torch.lstm}. */
  public record Lstm(Tensor output, Tensor hN, Tensor cN) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, hN, cN);
    }
  }

  /** The results of {@code torch.lstm_cell}. */
  public record LstmCell(Tensor h, Tensor c) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(h, c);
    }
  }

  /** The results of {@code torch.lu}. */
  public record Lu(Tensor LU, Tensor pivots) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(LU, pivots);
    }
  }

  /** The results of {@code torch.lu_unpack}. */
  public record LuUnpack(Tensor P, Tensor L, Tensor U) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(P, L, U);
    }
  }

  /** The results of {@code torch.lu}. */
  public record LuWithInfos(Tensor LU, Tensor pivots, Tensor info) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(LU, pivots, info);
    }
  }

  /** The results of {@code torch.max}. */
  public record Max(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.max_pool1d_with_indices}. */
  public record MaxPool1dWithIndices(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.nn.functional.max_pool2d_with_indices}. */
  public record MaxPool2dWithIndices(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.nn.functional.max_pool3d_with_indices}. */
  public record MaxPool3dWithIndices(Tensor output, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, indices);
    }
  }

  /** The results of {@code torch.median}. */
  public record Median(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.min}. */
  public record Min(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.mode}. */
  public record Mode(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /**
   * The results of {@code torch.nn.functional.multi_head_attention_forward}. {@code
   * attnOutputWeights} is null where PyTorch gives None.
   */
  public record MultiHeadAttentionForward(Tensor attnOutput, @Nullable Tensor attnOutputWeights) implements Results {
    @Override
    public List<@Nullable Object> toList() {
      return Arrays.asList(attnOutput, attnOutputWeights);
    }
  }

  /** The results of {@code torch.nanmedian}. */
  public record Nanmedian(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.native_batch_norm}. */
  public record NativeBatchNorm(Tensor output, Tensor saveMean, Tensor saveInvstd) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, saveMean, saveInvstd);
    }
  }

  /** The results of {@code torch.native_dropout}. */
  public record NativeDropout(Tensor output, Tensor mask) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, mask);
    }
  }

  /** The results of {@code torch.native_group_norm}. */
  public record NativeGroupNorm(Tensor output, Tensor mean, Tensor rstd) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, mean, rstd);
    }
  }

  /** The results of {@code torch.native_layer_norm}. */
  public record NativeLayerNorm(Tensor output, Tensor mean, Tensor rstd) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, mean, rstd);
    }
  }

  /** The results of {@code torch.nn.utils.rnn.pad_packed_sequence}. */
  public record PadPackedSequence(Tensor sequences, Tensor lengths) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(sequences, lengths);
    }
  }

  /** The results of {@code torch.pca_lowrank}. */
  public record PcaLowrank(Tensor U, Tensor S, Tensor V) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(U, S, V);
    }
  }

  /** The results of {@code torch.quantized_lstm_cell}. */
  public record QuantizedLstmCell(Tensor h, Tensor c) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(h, c);
    }
  }

  /** The results of {@code torch.rnn_relu}. */
  public record RnnRelu(Tensor output, Tensor hN) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, hN);
    }
  }

  /** The results of {@code torch.rnn_tanh}. */
  public record RnnTanh(Tensor output, Tensor hN) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, hN);
    }
  }

  /** The results of {@code torch.slogdet}. */
  public record Slogdet(Tensor sign, Tensor logabsdet) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(sign, logabsdet);
    }
  }

  /** The results of {@code torch.sort}. */
  public record Sort(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.std_mean}. */
  public record StdMean(Tensor std, Tensor mean) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(std, mean);
    }
  }

  /** The results of {@code torch.svd}. */
  public record Svd(Tensor U, Tensor S, Tensor V) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(U, S, V);
    }
  }

  /** The results of {@code torch.svd_lowrank}. */
  public record SvdLowrank(Tensor U, Tensor S, Tensor V) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(U, S, V);
    }
  }

  /** The results of {@code torch.topk}. */
  public record Topk(Tensor values, Tensor indices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(values, indices);
    }
  }

  /** The results of {@code torch.triangular_solve}. */
  public record TriangularSolve(Tensor solution, Tensor clonedCoefficient) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(solution, clonedCoefficient);
    }
  }

  /** The results of {@code torch.unique_consecutive}. */
  public record UniqueConsecutiveWithCounts(Tensor output, Tensor counts) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, counts);
    }
  }

  /** The results of {@code torch.unique_consecutive}. */
  public record UniqueConsecutiveWithInverse(Tensor output, Tensor inverseIndices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, inverseIndices);
    }
  }

  /** The results of {@code torch.unique_consecutive}. */
  public record UniqueConsecutiveWithInverseAndCounts(
      Tensor output, Tensor inverseIndices, Tensor counts) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, inverseIndices, counts);
    }
  }

  /** The results of {@code torch.unique}. */
  public record UniqueWithCounts(Tensor output, Tensor counts) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, counts);
    }
  }

  /** The results of {@code torch.unique}. */
  public record UniqueWithInverse(Tensor output, Tensor inverseIndices) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, inverseIndices);
    }
  }

  /** The results of {@code torch.unique}. */
  public record UniqueWithInverseAndCounts(Tensor output, Tensor inverseIndices, Tensor counts) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(output, inverseIndices, counts);
    }
  }

  /** The results of {@code torch.var_mean}. */
  public record VarMean(Tensor variance, Tensor mean) implements Results {
    @Override
    public List<Object> toList() {
      return Arrays.asList(variance, mean);
    }
  }
}
