package io.torchbridge.internal.plans;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a command means for the shapes and dtypes that the client remembers. From best to worst. */
public enum Effect {
  /** Its results' shapes are the same whenever its arguments' are, whatever the data. */
  PREDICTABLE,
  /** As that, but for a fast path that gives another dtype under autocast. */
  PREDICTABLE_WITHOUT_AUTOCAST,
  /** It changes no tensor's shape, but its results' may depend on data. */
  HARMLESS,
  /** It may change the shape of a tensor, or what a module or an op makes of one. */
  RESHAPING;

  private static final String PREDICTABLE_OPS =
      """
      abs acos adaptive_avg_pool1d adaptive_avg_pool2d adaptive_max_pool2d add addcdiv addcmul addmm
      all amax amin any arange argmax argmin argsort asin atan atan2 avg_pool1d avg_pool2d avg_pool3d
      baddbmm batch_norm bernoulli binary_cross_entropy binary_cross_entropy_with_logits bitwise_and
      bitwise_not bitwise_or bmm broadcast_to cat ceil chunk clamp clamp_max clamp_min clip clone
      concat contiguous conv1d conv2d conv3d conv_transpose1d conv_transpose2d cos cosine_similarity
      cpu cross_entropy cumprod cumsum detach diag diagonal div dot dropout dropout2d einsum elu
      embedding empty empty_like eq erf exp expand expand_as eye flatten flip floor floor_divide full
      full_like gather ge gelu glu group_norm gt hardtanh index_select instance_norm interpolate isinf
      isnan kl_div l1_loss layer_norm le leaky_relu lerp linear linspace log log1p log_softmax
      logical_and logical_not logical_or logsigmoid logsumexp lt masked_fill matmul max max_pool1d
      max_pool2d max_pool3d maximum mean min minimum mish mm movedim mse_loss mul multinomial
      nan_to_num narrow ne neg new_empty new_full new_ones new_zeros nll_loss norm normalize numel
      ones ones_like outer pad permute pow prod rand rand_like randint randn randn_like randperm
      reciprocal relu remainder repeat reshape reshape_as rms_norm roll round rsqrt
      scaled_dot_product_attention scatter scatter_add select sigmoid sign silu sin size
      smooth_l1_loss softmax softplus sort split sqrt square squeeze stack std sub sum swapaxes t tan
      tanh tensor tile to topk transpose tril triu type_as unbind unflatten unfold unsqueeze var view
      view_as where zeros zeros_like __radd__ __rmul__ __rsub__ __rtruediv__ T mT\
      """;

  private static final String RESHAPING_OPS =
      """
      as_strided_ float_power_ fused_moving_avg_obs_fake_quant resize_ resize_as_ resize_as_sparse_
      set_ set_default_device set_default_dtype sparse_resize_ sparse_resize_and_clear_ squeeze_
      swapaxes_ swapdims_ t_ transpose_ unsqueeze_ nn.utils.vector_to_parameters
      addbmm_ addmm_ addmv_ addr_ baddbmm_\
      """;

  private static final Set<String> PREDICTABLE_LAYERS =
      Set.copyOf(
          words(
              """
              AdaptiveAvgPool1d AdaptiveAvgPool2d AdaptiveAvgPool3d AdaptiveMaxPool1d
              AdaptiveMaxPool2d AvgPool1d AvgPool2d AvgPool3d BatchNorm1d BatchNorm2d BatchNorm3d
              Bilinear Conv1d Conv2d Conv3d ConvTranspose1d ConvTranspose2d ConvTranspose3d
              CrossEntropyLoss Dropout Dropout1d Dropout2d ELU Embedding Flatten GELU GLU GRU GRUCell
              GroupNorm Identity InstanceNorm1d InstanceNorm2d LSTM LSTMCell LayerNorm LeakyReLU
              Linear LogSoftmax MSELoss MaxPool1d MaxPool2d MaxPool3d Mish PReLU
              PixelShuffle RMSNorm RNN RNNCell ReLU Sequential SiLU Sigmoid Softmax Softplus Tanh
              Unflatten Upsample\
              """));

  private static final Set<String> LAYERS_WITH_FAST_PATH =
      Set.of("MultiheadAttention", "TransformerDecoderLayer", "TransformerEncoderLayer");

  private static final Map<String, Effect> OPS = new HashMap<>();

  static {
    for (String prefix : List.of("", "torch.", "torch.nn.functional.")) {
      words(PREDICTABLE_OPS).forEach(name -> OPS.put(prefix + name, PREDICTABLE));
      words(RESHAPING_OPS).forEach(name -> OPS.put(prefix + name, RESHAPING));
    }
  }

  private static List<String> words(String text) {
    return List.of(text.split("\\s+", -1));
  }

  /** Of a function, or a tensor's method or attribute, that has a typed Java method. */
  public static Effect ofOp(String name) {
    return OPS.getOrDefault(name, HARMLESS);
  }

  /** Of the forward of what this typed constructor makes. */
  public static Effect ofLayer(String dottedName) {
    String layer = dottedName.substring(dottedName.lastIndexOf('.') + 1);
    if (LAYERS_WITH_FAST_PATH.contains(layer)) {
      return PREDICTABLE_WITHOUT_AUTOCAST;
    }
    return PREDICTABLE_LAYERS.contains(layer) ? PREDICTABLE : HARMLESS;
  }

  public Effect or(Effect other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
