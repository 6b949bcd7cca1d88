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
 * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
 * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.ASGD.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class ASGD extends Optimizer {
  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params) {
    super(Op.function("torch.optim.ASGD").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params) {
    super(Op.function("torch.optim.ASGD").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.ASGD").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, Tensor lr) {
    super(Op.function("torch.optim.ASGD").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, Tensor lr) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, double lr, double lambd) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("lambd", lambd));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, Tensor lr, double lambd) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("lambd", lambd));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, double lr, double lambd) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("lambd", lambd));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, Tensor lr, double lambd) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("lambd", lambd));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, double lr, double lambd, double alpha) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("lambd", lambd)
        .arg("alpha", alpha));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, Tensor lr, double lambd, double alpha) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("lambd", lambd)
        .arg("alpha", alpha));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, double lr, double lambd, double alpha) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("lambd", lambd)
        .arg("alpha", alpha));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, Tensor lr, double lambd, double alpha) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("lambd", lambd)
        .arg("alpha", alpha));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(Collection<Tensor> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0,
   * weight_decay=0, foreach=None, maximize=False, differentiable=False, capturable=False)}.
   */
  public ASGD(List<ParameterGroup> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.ASGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.ASGD}. One that is not set keeps PyTorch's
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

    /** {@code lambd}: 0.0001 by default. */
    public Options lambd(double lambd) {
      put("lambd", lambd);
      return this;
    }

    /** {@code alpha}: 0.75 by default. */
    public Options alpha(double alpha) {
      put("alpha", alpha);
      return this;
    }

    /** {@code t0}: 1000000.0 by default. */
    public Options t0(double t0) {
      put("t0", t0);
      return this;
    }

    /** {@code weight_decay}: 0 by default. */
    public Options weightDecay(double weightDecay) {
      put("weight_decay", weightDecay);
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

    /** {@code capturable}: False by default. */
    public Options capturable(boolean capturable) {
      put("capturable", capturable);
      return this;
    }
  }
}
