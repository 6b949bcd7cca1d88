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
 * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
 * weight_decay=0.0, *, foreach=None, maximize=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.Adafactor.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Adafactor extends Optimizer {
  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params) {
    super(Op.function("torch.optim.Adafactor").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params) {
    super(Op.function("torch.optim.Adafactor").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, Tensor lr) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, Tensor lr) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, double lr, double beta2Decay) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("beta2Decay", beta2Decay));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, Tensor lr, double beta2Decay) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("beta2Decay", beta2Decay));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, double lr, double beta2Decay) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("beta2Decay", beta2Decay));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, Tensor lr, double beta2Decay) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("beta2Decay", beta2Decay));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, double lr, double beta2Decay, double[] eps) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("beta2Decay", beta2Decay)
        .arg("eps", Conversions.tuple(eps)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, Tensor lr, double beta2Decay, double[] eps) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("beta2Decay", beta2Decay)
        .arg("eps", Conversions.tuple(eps)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, double lr, double beta2Decay, double[] eps) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("beta2Decay", beta2Decay)
        .arg("eps", Conversions.tuple(eps)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, Tensor lr, double beta2Decay, double[] eps) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("beta2Decay", beta2Decay)
        .arg("eps", Conversions.tuple(eps)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(Collection<Tensor> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps=(None, 0.001), d=1.0,
   * weight_decay=0.0, *, foreach=None, maximize=False)}.
   */
  public Adafactor(List<ParameterGroup> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Adafactor")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.Adafactor}. One that is not set keeps PyTorch's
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

    /** {@code beta2_decay}: -0.8 by default. */
    public Options beta2Decay(double beta2Decay) {
      put("beta2_decay", beta2Decay);
      return this;
    }

    /** {@code eps}: (None, 0.001) by default. */
    public Options eps(double... eps) {
      put("eps", Conversions.tuple(eps));
      return this;
    }

    /** {@code d}: 1.0 by default. */
    public Options d(double d) {
      put("d", d);
      return this;
    }

    /** {@code weight_decay}: 0.0 by default. */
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
  }
}
