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
 * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
 * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
 * capturable=False, differentiable=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.NAdam.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class NAdam extends Optimizer {
  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params) {
    super(Op.function("torch.optim.NAdam").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params) {
    super(Op.function("torch.optim.NAdam").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.NAdam").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, Tensor lr) {
    super(Op.function("torch.optim.NAdam").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, Tensor lr) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, double lr, double[] betas) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, Tensor lr, double[] betas) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, double lr, double[] betas) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, Tensor lr, double[] betas) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, double lr, double[] betas, double eps) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas))
        .arg("eps", eps));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, Tensor lr, double[] betas, double eps) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas))
        .arg("eps", eps));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, double lr, double[] betas, double eps) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas))
        .arg("eps", eps));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, Tensor lr, double[] betas, double eps) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("betas", Conversions.tuple(betas))
        .arg("eps", eps));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(Collection<Tensor> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0,
   * momentum_decay=0.004, decoupled_weight_decay=False, *, foreach=None, maximize=False,
   * capturable=False, differentiable=False)}.
   */
  public NAdam(List<ParameterGroup> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.NAdam")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.NAdam}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code lr}: 0.002 by default. */
    public Options lr(double lr) {
      put("lr", lr);
      return this;
    }

    /** {@code lr}: 0.002 by default. */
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

    /** {@code weight_decay}: 0 by default. */
    public Options weightDecay(double weightDecay) {
      put("weight_decay", weightDecay);
      return this;
    }

    /** {@code momentum_decay}: 0.004 by default. */
    public Options momentumDecay(double momentumDecay) {
      put("momentum_decay", momentumDecay);
      return this;
    }

    /** {@code decoupled_weight_decay}: False by default. */
    public Options decoupledWeightDecay(boolean decoupledWeightDecay) {
      put("decoupled_weight_decay", decoupledWeightDecay);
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

    /** {@code capturable}: False by default. */
    public Options capturable(boolean capturable) {
      put("capturable", capturable);
      return this;
    }

    /** {@code differentiable}: False by default. */
    public Options differentiable(boolean differentiable) {
      put("differentiable", differentiable);
      return this;
    }
  }
}
