// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
 * device=None, dtype=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.LayerNorm.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LayerNorm extends Module {
  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long normalizedShape) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", normalizedShape)
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long[] normalizedShape) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long normalizedShape, double eps) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", normalizedShape)
        .arg("eps", eps)
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long[] normalizedShape, double eps) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .arg("eps", eps)
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long normalizedShape, double eps, boolean elementwiseAffine) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", normalizedShape)
        .arg("eps", eps)
        .arg("elementwiseAffine", elementwiseAffine)
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long[] normalizedShape, double eps, boolean elementwiseAffine) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .arg("eps", eps)
        .arg("elementwiseAffine", elementwiseAffine)
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(
      Torch torch, long normalizedShape, double eps, boolean elementwiseAffine, boolean bias) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", normalizedShape)
        .arg("eps", eps)
        .arg("elementwiseAffine", elementwiseAffine)
        .arg("bias", bias)
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(
      Torch torch, long[] normalizedShape, double eps, boolean elementwiseAffine, boolean bias) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .arg("eps", eps)
        .arg("elementwiseAffine", elementwiseAffine)
        .arg("bias", bias)
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long normalizedShape, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", normalizedShape)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long[] normalizedShape, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long normalizedShape, double eps, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", normalizedShape)
        .arg("eps", eps)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * {@code torch.nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True,
   * device=None, dtype=None)}.
   */
  public LayerNorm(Torch torch, long[] normalizedShape, double eps, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.LayerNorm")
        .arg("normalizedShape", Conversions.tuple(normalizedShape))
        .arg("eps", eps)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** The tensor {@code weight}, or null where there is none. Waits at first. */
  public @Nullable Tensor weight() {
    return member("weight");
  }

  /** The tensor {@code bias}, or null where there is none. Waits at first. */
  public @Nullable Tensor bias() {
    return member("bias");
  }

  /**
   * The optional arguments of {@code torch.nn.LayerNorm}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code eps}: 1e-05 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code elementwise_affine}: True by default. */
    public Options elementwiseAffine(boolean elementwiseAffine) {
      put("elementwise_affine", elementwiseAffine);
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
}
