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
 * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
 * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.LBFGS.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class LBFGS extends Optimizer {
  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params) {
    super(Op.function("torch.optim.LBFGS").arg("params", Conversions.list(params)));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params) {
    super(Op.function("torch.optim.LBFGS").arg("params", ParameterGroup.toMaps(params)));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, double lr) {
    super(Op.function("torch.optim.LBFGS").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, Tensor lr) {
    super(Op.function("torch.optim.LBFGS").arg("params", Conversions.list(params)).arg("lr", lr));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, double lr) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, Tensor lr) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, double lr, long maxIter) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("maxIter", maxIter));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, Tensor lr, long maxIter) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("maxIter", maxIter));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, double lr, long maxIter) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("maxIter", maxIter));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, Tensor lr, long maxIter) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("maxIter", maxIter));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, double lr, long maxIter, long maxEval) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("maxIter", maxIter)
        .arg("maxEval", maxEval));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, Tensor lr, long maxIter, long maxEval) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .arg("maxIter", maxIter)
        .arg("maxEval", maxEval));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, double lr, long maxIter, long maxEval) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("maxIter", maxIter)
        .arg("maxEval", maxEval));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, Tensor lr, long maxIter, long maxEval) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .arg("maxIter", maxIter)
        .arg("maxEval", maxEval));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, Consumer<Options> options) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", Conversions.list(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, Consumer<Options> options) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(Collection<Tensor> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", Conversions.list(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, double lr, Consumer<Options> options) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.LBFGS(params, lr=1, max_iter=20, max_eval=None, tolerance_grad=1e-07,
   * tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)}.
   */
  public LBFGS(List<ParameterGroup> params, Tensor lr, Consumer<Options> options) {
    super(Op.function("torch.optim.LBFGS")
        .arg("params", ParameterGroup.toMaps(params))
        .arg("lr", lr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /** Parameters whose options differ from the optimizer's own. */
  public static ParameterGroup group(Collection<Tensor> params, Consumer<Options> options) {
    return new ParameterGroup(params, Conversions.keywords(new Options(), options));
  }

  /**
   * The optional arguments of {@code torch.optim.LBFGS}. One that is not set keeps PyTorch's
   * default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code lr}: 1 by default. */
    public Options lr(double lr) {
      put("lr", lr);
      return this;
    }

    /** {@code lr}: 1 by default. */
    public Options lr(Tensor lr) {
      put("lr", lr);
      return this;
    }

    /** {@code max_iter}: 20 by default. */
    public Options maxIter(long maxIter) {
      put("max_iter", maxIter);
      return this;
    }

    /** {@code max_eval}: None by default. */
    public Options maxEval(long maxEval) {
      put("max_eval", maxEval);
      return this;
    }

    /** {@code tolerance_grad}: 1e-07 by default. */
    public Options toleranceGrad(double toleranceGrad) {
      put("tolerance_grad", toleranceGrad);
      return this;
    }

    /** {@code tolerance_change}: 1e-09 by default. */
    public Options toleranceChange(double toleranceChange) {
      put("tolerance_change", toleranceChange);
      return this;
    }

    /** {@code history_size}: 100 by default. */
    public Options historySize(long historySize) {
      put("history_size", historySize);
      return this;
    }

    /** {@code line_search_fn}: None by default. */
    public Options lineSearchFn(@Nullable String lineSearchFn) {
      put("line_search_fn", lineSearchFn);
      return this;
    }

    /** {@code maximize}: False by default. */
    public Options maximize(boolean maximize) {
      put("maximize", maximize);
      return this;
    }
  }
}
