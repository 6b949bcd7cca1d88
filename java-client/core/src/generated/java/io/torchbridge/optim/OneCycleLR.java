// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
 * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
 * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
 * three_phase=False, last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.OneCycleLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class OneCycleLR extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(Optimizer optimizer, double maxLr) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", maxLr));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(Optimizer optimizer, double[] maxLr) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", Conversions.tuple(maxLr)));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(Optimizer optimizer, double maxLr, long totalSteps) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", maxLr)
        .arg("totalSteps", totalSteps));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(Optimizer optimizer, double[] maxLr, long totalSteps) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", Conversions.tuple(maxLr))
        .arg("totalSteps", totalSteps));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(Optimizer optimizer, double maxLr, long totalSteps, long epochs) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", maxLr)
        .arg("totalSteps", totalSteps)
        .arg("epochs", epochs));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(Optimizer optimizer, double[] maxLr, long totalSteps, long epochs) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", Conversions.tuple(maxLr))
        .arg("totalSteps", totalSteps)
        .arg("epochs", epochs));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(
      Optimizer optimizer, double maxLr, long totalSteps, long epochs, long stepsPerEpoch) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", maxLr)
        .arg("totalSteps", totalSteps)
        .arg("epochs", epochs)
        .arg("stepsPerEpoch", stepsPerEpoch));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(
      Optimizer optimizer, double[] maxLr, long totalSteps, long epochs, long stepsPerEpoch) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", Conversions.tuple(maxLr))
        .arg("totalSteps", totalSteps)
        .arg("epochs", epochs)
        .arg("stepsPerEpoch", stepsPerEpoch));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(Optimizer optimizer, double maxLr, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", maxLr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(Optimizer optimizer, double[] maxLr, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", Conversions.tuple(maxLr))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(
      Optimizer optimizer, double maxLr, long totalSteps, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", maxLr)
        .arg("totalSteps", totalSteps)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr, total_steps=None, epochs=None,
   * steps_per_epoch=None, pct_start=0.3, anneal_strategy='cos', cycle_momentum=True,
   * base_momentum=0.85, max_momentum=0.95, div_factor=25.0, final_div_factor=10000.0,
   * three_phase=False, last_epoch=-1)}.
   */
  public OneCycleLR(
      Optimizer optimizer, double[] maxLr, long totalSteps, Consumer<Options> options) {
    super(false, Op.function("torch.optim.lr_scheduler.OneCycleLR")
        .arg("optimizer", optimizer)
        .arg("maxLr", Conversions.tuple(maxLr))
        .arg("totalSteps", totalSteps)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.OneCycleLR}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code total_steps}: None by default. */
    public Options totalSteps(long totalSteps) {
      put("total_steps", totalSteps);
      return this;
    }

    /** {@code epochs}: None by default. */
    public Options epochs(long epochs) {
      put("epochs", epochs);
      return this;
    }

    /** {@code steps_per_epoch}: None by default. */
    public Options stepsPerEpoch(long stepsPerEpoch) {
      put("steps_per_epoch", stepsPerEpoch);
      return this;
    }

    /** {@code pct_start}: 0.3 by default. */
    public Options pctStart(double pctStart) {
      put("pct_start", pctStart);
      return this;
    }

    /** {@code anneal_strategy}: 'cos' by default. */
    public Options annealStrategy(String annealStrategy) {
      put("anneal_strategy", annealStrategy);
      return this;
    }

    /** {@code cycle_momentum}: True by default. */
    public Options cycleMomentum(boolean cycleMomentum) {
      put("cycle_momentum", cycleMomentum);
      return this;
    }

    /** {@code base_momentum}: 0.85 by default. */
    public Options baseMomentum(double baseMomentum) {
      put("base_momentum", baseMomentum);
      return this;
    }

    /** {@code base_momentum}: 0.85 by default. */
    public Options baseMomentum(double... baseMomentum) {
      put("base_momentum", Conversions.tuple(baseMomentum));
      return this;
    }

    /** {@code max_momentum}: 0.95 by default. */
    public Options maxMomentum(double maxMomentum) {
      put("max_momentum", maxMomentum);
      return this;
    }

    /** {@code max_momentum}: 0.95 by default. */
    public Options maxMomentum(double... maxMomentum) {
      put("max_momentum", Conversions.tuple(maxMomentum));
      return this;
    }

    /** {@code div_factor}: 25.0 by default. */
    public Options divFactor(double divFactor) {
      put("div_factor", divFactor);
      return this;
    }

    /** {@code final_div_factor}: 10000.0 by default. */
    public Options finalDivFactor(double finalDivFactor) {
      put("final_div_factor", finalDivFactor);
      return this;
    }

    /** {@code three_phase}: False by default. */
    public Options threePhase(boolean threePhase) {
      put("three_phase", threePhase);
      return this;
    }

    /** {@code last_epoch}: -1 by default. */
    public Options lastEpoch(long lastEpoch) {
      put("last_epoch", lastEpoch);
      return this;
    }
  }
}
