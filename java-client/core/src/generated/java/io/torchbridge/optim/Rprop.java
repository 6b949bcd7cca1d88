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
 * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
 * capturable=False, foreach=None, maximize=False, differentiable=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.Rprop.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Rprop extends Optimizer {
  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params) {
    super(Op.function("torch.optim.Rprop").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params) {
    super(Op.function("torch.optim.Rprop").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.Rprop").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, Tensor lr) {
    super(Op.function("torch.optim.Rprop").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, Tensor lr) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, double lr, double[] etas) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("etas", Conversions.tuple(etas)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, Tensor lr, double[] etas) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("etas", Conversions.tuple(etas)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, double lr, double[] etas) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("etas", Conversions.tuple(etas)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, Tensor lr, double[] etas) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("etas", Conversions.tuple(etas)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, double lr, double[] etas, double[] stepSizes) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("etas", Conversions.tuple(etas))
        .arg("stepSizes", Conversions.tuple(stepSizes)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, Tensor lr, double[] etas, double[] stepSizes) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("etas", Conversions.tuple(etas))
        .arg("stepSizes", Conversions.tuple(stepSizes)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, double lr, double[] etas, double[] stepSizes) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("etas", Conversions.tuple(etas))
        .arg("stepSizes", Conversions.tuple(stepSizes)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, Tensor lr, double[] etas, double[] stepSizes) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("etas", Conversions.tuple(etas))
        .arg("stepSizes", Conversions.tuple(stepSizes)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(Collection<Tensor> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50), *,
   * capturable=False, foreach=None, maximize=False, differentiable=False)}.
   */
  public Rprop(List<ParameterGroup> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Rprop")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.Rprop}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code lr}: 0.01 by default. */
    public Options lr(double lr) {
      put("lr", lr);
      return this;
    }

    /** {@code lr}: 0.01 by default. */
    public Options lr(Tensor lr) {
      put("lr", lr);
      return this;
    }

    /** {@code etas}: (0.5, 1.2) by default. */
    public Options etas(double... etas) {
      put("etas", Conversions.tuple(etas));
      return this;
    }

    /** {@code step_sizes}: (1e-06, 50) by default. */
    public Options stepSizes(double... stepSizes) {
      put("step_sizes", Conversions.tuple(stepSizes));
      return this;
    }

    /** {@code capturable}: False by default. */
    public Options capturable(boolean capturable) {
      put("capturable", capturable);
      return this;
    }

    /** {@code foreach}: None by default. */
    public Options foreach(boolean foreach) {
      put("foreach", foreach);
      return this;
    }

    /** {@code maximize}: False by default. */
    public Options maximize(boolean maximize) {
      put("maximize", maximize);
      return this;
    }

    /** {@code differentiable}: False by default. */
    public Options differentiable(boolean differentiable) {
      put("differentiable", differentiable);
      return this;
    }
  }
}
