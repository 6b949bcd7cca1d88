// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.Tensor;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
 * maximize=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.SparseAdam.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class SparseAdam extends Optimizer {
  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params) {
    super(Op.function("torch.optim.SparseAdam").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params) {
    super(Op.function("torch.optim.SparseAdam").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, Tensor lr) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, Tensor lr) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, double lr, double[] betas) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, Tensor lr, double[] betas) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, double lr, double[] betas) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, Tensor lr, double[] betas) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, double lr, double[] betas, double eps) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas))
        .arg("eps", eps));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, Tensor lr, double[] betas, double eps) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas))
        .arg("eps", eps));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, double lr, double[] betas, double eps) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas))
        .arg("eps", eps));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, Tensor lr, double[] betas, double eps) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas))
        .arg("eps", eps));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(Collection<Tensor> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SparseAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08,
   * maximize=False)}.
   */
  public SparseAdam(List<ParameterGroup> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.SparseAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.SparseAdam}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code lr}: 0.001 by default. */
    public Options lr(double lr) {
      put("lr", lr);
      return this;
    }

    /** {@code lr}: 0.001 by default. */
    public Options lr(Tensor lr) {
      put("lr", lr);
      return this;
    }

    /** {@code betas}: (0.9, 0.999) by default. */
    public Options betas(double... betas) {
      put("betas", Conversions.tuple(betas));
      return this;
    }

    /** {@code eps}: 1e-08 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code maximize}: False by default. */
    public Options maximize(boolean maximize) {
      put("maximize", maximize);
      return this;
    }
  }
}
