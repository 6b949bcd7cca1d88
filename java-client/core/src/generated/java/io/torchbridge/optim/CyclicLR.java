// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.optim;

import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
 * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
 * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.optim.lr_scheduler.CyclicLR.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class CyclicLR extends LRScheduler {
  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(Optimizer optimizer, double baseLr, double maxLr) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", baseLr)
        .arg("maxLr", maxLr));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(Optimizer optimizer, double[] baseLr, double[] maxLr) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", Conversions.tuple(baseLr))
        .arg("maxLr", Conversions.tuple(maxLr)));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(Optimizer optimizer, double baseLr, double maxLr, long stepSizeUp) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", baseLr)
        .arg("maxLr", maxLr)
        .arg("stepSizeUp", stepSizeUp));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(Optimizer optimizer, double[] baseLr, double[] maxLr, long stepSizeUp) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", Conversions.tuple(baseLr))
        .arg("maxLr", Conversions.tuple(maxLr))
        .arg("stepSizeUp", stepSizeUp));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(
      Optimizer optimizer, double baseLr, double maxLr, long stepSizeUp, long stepSizeDown) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", baseLr)
        .arg("maxLr", maxLr)
        .arg("stepSizeUp", stepSizeUp)
        .arg("stepSizeDown", stepSizeDown));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(
      Optimizer optimizer, double[] baseLr, double[] maxLr, long stepSizeUp, long stepSizeDown) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", Conversions.tuple(baseLr))
        .arg("maxLr", Conversions.tuple(maxLr))
        .arg("stepSizeUp", stepSizeUp)
        .arg("stepSizeDown", stepSizeDown));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(
      Optimizer optimizer, double baseLr, double maxLr, long stepSizeUp, long stepSizeDown,
      String mode) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", baseLr)
        .arg("maxLr", maxLr)
        .arg("stepSizeUp", stepSizeUp)
        .arg("stepSizeDown", stepSizeDown)
        .arg("mode", mode));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(
      Optimizer optimizer, double[] baseLr, double[] maxLr, long stepSizeUp, long stepSizeDown,
      String mode) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", Conversions.tuple(baseLr))
        .arg("maxLr", Conversions.tuple(maxLr))
        .arg("stepSizeUp", stepSizeUp)
        .arg("stepSizeDown", stepSizeDown)
        .arg("mode", mode));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(Optimizer optimizer, double baseLr, double maxLr, Consumer<Options> options) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", baseLr)
        .arg("maxLr", maxLr)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(
      Optimizer optimizer, double[] baseLr, double[] maxLr, Consumer<Options> options) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", Conversions.tuple(baseLr))
        .arg("maxLr", Conversions.tuple(maxLr))
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(
      Optimizer optimizer, double baseLr, double maxLr, long stepSizeUp,
      Consumer<Options> options) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", baseLr)
        .arg("maxLr", maxLr)
        .arg("stepSizeUp", stepSizeUp)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * {@code torch.optim.lr_scheduler.CyclicLR(optimizer, base_lr, max_lr, step_size_up=2000,
   * step_size_down=None, mode='triangular', gamma=1.0, scale_fn=None, scale_mode='cycle',
   * cycle_momentum=True, base_momentum=0.8, max_momentum=0.9, last_epoch=-1)}.
   */
  public CyclicLR(
      Optimizer optimizer, double[] baseLr, double[] maxLr, long stepSizeUp,
      Consumer<Options> options) {
    super(true, Op.function("torch.optim.lr_scheduler.CyclicLR")
        .arg("optimizer", optimizer)
        .arg("baseLr", Conversions.tuple(baseLr))
        .arg("maxLr", Conversions.tuple(maxLr))
        .arg("stepSizeUp", stepSizeUp)
        .kws(Conversions.keywords(new Options(), options)));
  }

  /**
   * The optional arguments of {@code torch.optim.lr_scheduler.CyclicLR}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code step_size_up}: 2000 by default. */
    public Options stepSizeUp(long stepSizeUp) {
      put("step_size_up", stepSizeUp);
      return this;
    }

    /** {@code step_size_down}: None by default. */
    public Options stepSizeDown(long stepSizeDown) {
      put("step_size_down", stepSizeDown);
      return this;
    }

    /** {@code mode}: 'triangular' by default. */
    public Options mode(String mode) {
      put("mode", mode);
      return this;
    }

    /** {@code gamma}: 1.0 by default. */
    public Options gamma(double gamma) {
      put("gamma", gamma);
      return this;
    }

    /** {@code scale_fn}: None by default. */
    public Options scaleFn(@Nullable DoubleUnaryOperator scaleFn) {
      put("scale_fn", Schedules.ofReal(scaleFn));
      return this;
    }

    /** {@code scale_mode}: 'cycle' by default. */
    public Options scaleMode(String scaleMode) {
      put("scale_mode", scaleMode);
      return this;
    }

    /** {@code cycle_momentum}: True by default. */
    public Options cycleMomentum(boolean cycleMomentum) {
      put("cycle_momentum", cycleMomentum);
      return this;
    }

    /** {@code base_momentum}: 0.8 by default. */
    public Options baseMomentum(double baseMomentum) {
      put("base_momentum", baseMomentum);
      return this;
    }

    /** {@code max_momentum}: 0.9 by default. */
    public Options maxMomentum(double maxMomentum) {
      put("max_momentum", maxMomentum);
      return this;
    }

    /** {@code last_epoch}: -1 by default. */
    public Options lastEpoch(long lastEpoch) {
      put("last_epoch", lastEpoch);
      return this;
    }
  }
}
