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
 * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
 * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.SGD.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class SGD extends Optimizer {
  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params) {
    super(Op.function("torch.optim.SGD").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params) {
    super(Op.function("torch.optim.SGD").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.SGD").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, Tensor lr) {
    super(Op.function("torch.optim.SGD").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, Tensor lr) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, double lr, double momentum) {
    super(Op.function("torch.optim.SGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("momentum", momentum));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, Tensor lr, double momentum) {
    super(Op.function("torch.optim.SGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("momentum", momentum));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, double lr, double momentum) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("momentum", momentum));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, Tensor lr, double momentum) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("momentum", momentum));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, double lr, double momentum, double dampening) {
    super(Op.function("torch.optim.SGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("momentum", momentum)
        .arg("dampening", dampening));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, Tensor lr, double momentum, double dampening) {
    super(Op.function("torch.optim.SGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("momentum", momentum)
        .arg("dampening", dampening));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, double lr, double momentum, double dampening) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("momentum", momentum)
        .arg("dampening", dampening));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, Tensor lr, double momentum, double dampening) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("momentum", momentum)
        .arg("dampening", dampening));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.SGD")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.SGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(Collection<Tensor> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.SGD")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.SGD(params, lr=0.001, momentum=0, dampening=0, weight_decay=0,
   * nesterov=False, *, maximize=False, foreach=None, differentiable=False, fused=None)}.
   */
  public SGD(List<ParameterGroup> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.SGD")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.SGD}. One that is not set keeps PyTorch's
   * default.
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

    /** {@code momentum}: 0 by default. */
    public Options momentum(double momentum) {
      put("momentum", momentum);
      return this;
    }

    /** {@code dampening}: 0 by default. */
    public Options dampening(double dampening) {
      put("dampening", dampening);
      return this;
    }

    /** {@code weight_decay}: 0 by default. */
    public Options weightDecay(double weightDecay) {
      put("weight_decay", weightDecay);
      return this;
    }

    /** {@code weight_decay}: 0 by default. */
    public Options weightDecay(Tensor weightDecay) {
      put("weight_decay", weightDecay);
      return this;
    }

    /** {@code nesterov}: False by default. */
    public Options nesterov(boolean nesterov) {
      put("nesterov", nesterov);
      return this;
    }

    /** {@code maximize}: False by default. */
    public Options maximize(boolean maximize) {
      put("maximize", maximize);
      return this;
    }

    /** {@code foreach}: None by default. */
    public Options foreach(boolean foreach) {
      put("foreach", foreach);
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
