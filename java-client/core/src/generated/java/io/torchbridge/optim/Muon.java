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
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
 * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.Muon.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class Muon extends Optimizer {
  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(Collection<Tensor> params) {
    super(Op.function("torch.optim.Muon").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(List<ParameterGroup> params) {
    super(Op.function("torch.optim.Muon").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.Muon").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.Muon")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(Collection<Tensor> params, double lr, double weightDecay) {
    super(Op.function("torch.optim.Muon")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("weightDecay", weightDecay));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(List<ParameterGroup> params, double lr, double weightDecay) {
    super(Op.function("torch.optim.Muon")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("weightDecay", weightDecay));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(Collection<Tensor> params, double lr, double weightDecay, double momentum) {
    super(Op.function("torch.optim.Muon")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("weightDecay", weightDecay)
        .arg("momentum", momentum));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(List<ParameterGroup> params, double lr, double weightDecay, double momentum) {
    super(Op.function("torch.optim.Muon")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("weightDecay", weightDecay)
        .arg("momentum", momentum));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.Muon")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.Muon")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Muon")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True,
   * ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn=None)}.
   */
  public Muon(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.Muon")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.Muon}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code lr}: 0.001 by default. */
    public Options lr(double lr) {
      put("lr", lr);
      return this;
    }

    /** {@code weight_decay}: 0.1 by default. */
    public Options weightDecay(double weightDecay) {
      put("weight_decay", weightDecay);
      return this;
    }

    /** {@code momentum}: 0.95 by default. */
    public Options momentum(double momentum) {
      put("momentum", momentum);
      return this;
    }

    /** {@code nesterov}: True by default. */
    public Options nesterov(boolean nesterov) {
      put("nesterov", nesterov);
      return this;
    }

    /** {@code ns_coefficients}: (3.4445, -4.775, 2.0315) by default. */
    public Options nsCoefficients(double... nsCoefficients) {
      put("ns_coefficients", Conversions.tuple(nsCoefficients));
      return this;
    }

    /** {@code eps}: 1e-07 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }

    /** {@code ns_steps}: 5 by default. */
    public Options nsSteps(long nsSteps) {
      put("ns_steps", nsSteps);
      return this;
    }

    /** {@code adjust_lr_fn}: None by default. */
    public Options adjustLrFn(@Nullable String adjustLrFn) {
      put("adjust_lr_fn", adjustLrFn);
      return this;
    }
  }
}
