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
 * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
 * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
 * differentiable=False, fused=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.Adagrad.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Adagrad extends Optimizer {
  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params) {
    super(Op.function("torch.optim.Adagrad").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params) {
    super(Op.function("torch.optim.Adagrad").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.Adagrad").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, Tensor lr) {
    super(Op.function("torch.optim.Adagrad").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, Tensor lr) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, double lr, double lrDecay) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("lrDecay", lrDecay));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, Tensor lr, double lrDecay) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("lrDecay", lrDecay));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, double lr, double lrDecay) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("lrDecay", lrDecay));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, Tensor lr, double lrDecay) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("lrDecay", lrDecay));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, double lr, double lrDecay, double weightDecay) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("lrDecay", lrDecay)
        .arg("weightDecay", weightDecay));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, Tensor lr, double lrDecay, double weightDecay) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("lrDecay", lrDecay)
        .arg("weightDecay", weightDecay));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, double lr, double lrDecay, double weightDecay) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("lrDecay", lrDecay)
        .arg("weightDecay", weightDecay));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, Tensor lr, double lrDecay, double weightDecay) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("lrDecay", lrDecay)
        .arg("weightDecay", weightDecay));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(Collection<Tensor> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adagrad(params, lr=0.01, lr_decay=0, weight_decay=0,
   * initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False,
   * differentiable=False, fused=None)}.
   */
  public Adagrad(List<ParameterGroup> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Adagrad")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.Adagrad}. One that is not set keeps PyTorch's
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

    /** {@code lr_decay}: 0 by default. */
    public Options lrDecay(double lrDecay) {
      put("lr_decay", lrDecay);
      return this;
    }

    /** {@code weight_decay}: 0 by default. */
    public Options weightDecay(double weightDecay) {
      put("weight_decay", weightDecay);
      return this;
    }

    /** {@code initial_accumulator_value}: 0 by default. */
    public Options initialAccumulatorValue(double initialAccumulatorValue) {
      put("initial_accumulator_value", initialAccumulatorValue);
      return this;
    }

    /** {@code eps}: 1e-10 by default. */
    public Options eps(double eps) {
      put("eps", eps);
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

    /** {@code fused}: None by default. */
    public Options fused(boolean fused) {
      put("fused", fused);
      return this;
    }
  }
}
