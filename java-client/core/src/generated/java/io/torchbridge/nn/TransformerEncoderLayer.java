// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1,
 * activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True,
 * device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.TransformerEncoderLayer.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class TransformerEncoderLayer extends Module {
  /**
   * {@code torch.nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1,
   * activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True,
   * device=None, dtype=None)}.
   */
  public TransformerEncoderLayer(Torch torch, long dModel, long nhead) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoderLayer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1,
   * activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True,
   * device=None, dtype=None)}.
   */
  public TransformerEncoderLayer(Torch torch, long dModel, long nhead, long dimFeedforward) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoderLayer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .arg("dimFeedforward", dimFeedforward)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1,
   * activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True,
   * device=None, dtype=None)}.
   */
  public TransformerEncoderLayer(
      Torch torch, long dModel, long nhead, long dimFeedforward, double dropout) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoderLayer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .arg("dimFeedforward", dimFeedforward)
        .arg("dropout", dropout)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1,
   * activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True,
   * device=None, dtype=None)}.
   */
  public TransformerEncoderLayer(
      Torch torch, long dModel, long nhead, long dimFeedforward, double dropout,
      String activation) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoderLayer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .arg("dimFeedforward", dimFeedforward)
        .arg("dropout", dropout)
        .arg("activation", activation)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1,
   * activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True,
   * device=None, dtype=None)}.
   */
  public TransformerEncoderLayer(
      Torch torch, long dModel, long nhead, long dimFeedforward, double dropout,
      Module activation) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoderLayer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .arg("dimFeedforward", dimFeedforward)
        .arg("dropout", dropout)
        .arg("activation", activation)
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1,
   * activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True,
   * device=None, dtype=None)}.
   */
  public TransformerEncoderLayer(
      Torch torch, long dModel, long nhead, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoderLayer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1,
   * activation=relu, layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True,
   * device=None, dtype=None)}.
   */
  public TransformerEncoderLayer(
      Torch torch, long dModel, long nhead, long dimFeedforward, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.TransformerEncoderLayer")
        .arg("dModel", dModel)
        .arg("nhead", nhead)
        .arg("dimFeedforward", dimFeedforward)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer.forward(src, src_mask=None,
   * src_key_padding_mask=None, is_causal=False)}.
   */
  public Tensor forward(Tensor src, @Nullable Tensor srcMask) {
    Args args = Conversions.positional(Checks.argument("src", src), srcMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer.forward(src, src_mask=None,
   * src_key_padding_mask=None, is_causal=False)}.
   */
  public Tensor forward(
      Tensor src, @Nullable Tensor srcMask, @Nullable Tensor srcKeyPaddingMask) {
    Args args = Conversions.positional(Checks.argument("src", src), srcMask, srcKeyPaddingMask);
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer.forward(src, src_mask=None,
   * src_key_padding_mask=None, is_causal=False)}.
   */
  public Tensor forward(
      Tensor src, @Nullable Tensor srcMask, @Nullable Tensor srcKeyPaddingMask,
      boolean isCausal) {
    Args args = Conversions.positional(
        Checks.argument("src", src), srcMask, srcKeyPaddingMask,
        Checks.argument("isCausal", isCausal));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer.forward(src, src_mask=None,
   * src_key_padding_mask=None, is_causal=False)}.
   */
  public Tensor forward(Tensor src, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(Checks.argument("src", src));
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * {@code torch.nn.TransformerEncoderLayer.forward(src, src_mask=None,
   * src_key_padding_mask=None, is_causal=False)}.
   */
  public Tensor forward(Tensor src, @Nullable Tensor srcMask, Consumer<ForwardOptions> options) {
    Args args = Conversions.positional(Checks.argument("src", src), srcMask);
    args = args.kws(Conversions.keywords(new ForwardOptions(), options));
    Value result = forward(args);
    return result.tensor();
  }

  /**
   * The optional arguments of {@code torch.nn.TransformerEncoderLayer}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code dim_feedforward}: 2048 by default. */
    public Options dimFeedforward(long dimFeedforward) {
      put("dim_feedforward", dimFeedforward);
      return this;
    }

    /** {@code dropout}: 0.1 by default. */
    public Options dropout(double dropout) {
      put("dropout", dropout);
      return this;
    }

    /** {@code activation}: relu by default. */
    public Options activation(String activation) {
      put("activation", activation);
      return this;
    }

    /** {@code activation}: relu by default. */
    public Options activation(Module activation) {
      put("activation", activation);
      return this;
    }

    /** {@code layer_norm_eps}: 1e-05 by default. */
    public Options layerNormEps(double layerNormEps) {
      put("layer_norm_eps", layerNormEps);
      return this;
    }

    /** {@code batch_first}: False by default. */
    public Options batchFirst(boolean batchFirst) {
      put("batch_first", batchFirst);
      return this;
    }

    /** {@code norm_first}: False by default. */
    public Options normFirst(boolean normFirst) {
      put("norm_first", normFirst);
      return this;
    }

    /** {@code bias}: True by default. */
    public Options bias(boolean bias) {
      put("bias", bias);
      return this;
    }

    /** {@code device}: None by default. */
    public Options device(@Nullable Device device) {
      put("device", device);
      return this;
    }

    /** {@code device}: None by default. */
    public Options device(@Nullable String device) {
      put("device", device);
      return this;
    }

    /** {@code dtype}: None by default. */
    public Options dtype(@Nullable DType dtype) {
      put("dtype", dtype);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.TransformerEncoderLayer.forward}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class ForwardOptions extends Keywords {
    private ForwardOptions() {}

    /** {@code src_mask}: None by default. */
    public ForwardOptions srcMask(@Nullable Tensor srcMask) {
      put("src_mask", srcMask);
      return this;
    }

    /** {@code src_key_padding_mask}: None by default. */
    public ForwardOptions srcKeyPaddingMask(@Nullable Tensor srcKeyPaddingMask) {
      put("src_key_padding_mask", srcKeyPaddingMask);
      return this;
    }

    /** {@code is_causal}: False by default. */
    public ForwardOptions isCausal(boolean isCausal) {
      put("is_causal", isCausal);
      return this;
    }
  }
}
