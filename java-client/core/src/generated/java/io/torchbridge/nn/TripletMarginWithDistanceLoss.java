// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.TripletMarginWithDistanceLoss(*, distance_function=None, margin=1.0,
 * swap=False, reduction='mean')}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.TripletMarginWithDistanceLoss.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class TripletMarginWithDistanceLoss extends Module {
  /**
   * {@code torch.nn.TripletMarginWithDistanceLoss(*, distance_function=None, margin=1.0,
   * swap=False, reduction='mean')}.
   */
  public TripletMarginWithDistanceLoss(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.TripletMarginWithDistanceLoss").module());
  }

  /**
   * {@code torch.nn.TripletMarginWithDistanceLoss(*, distance_function=None, margin=1.0,
   * swap=False, reduction='mean')}.
   */
  public TripletMarginWithDistanceLoss(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.TripletMarginWithDistanceLoss")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.TripletMarginWithDistanceLoss}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code distance_function}: None by default. */
    public Options distanceFunction(@Nullable Module distanceFunction) {
      put("distance_function", distanceFunction);
      return this;
    }

    /** {@code margin}: 1.0 by default. */
    public Options margin(double margin) {
      put("margin", margin);
      return this;
    }

    /** {@code swap}: False by default. */
    public Options swap(boolean swap) {
      put("swap", swap);
      return this;
    }

    /** {@code reduction}: 'mean' by default. */
    public Options reduction(String reduction) {
      put("reduction", reduction);
      return this;
    }
  }
}
