// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import javax.annotation.processing.Generated;
import org.jspecify.annotations.Nullable;

/**
 * {@code torch.nn.AdaptiveAvgPool3d(output_size)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.AdaptiveAvgPool3d.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class AdaptiveAvgPool3d extends Module {
  /** {@code torch.nn.AdaptiveAvgPool3d(output_size)}. */
  public AdaptiveAvgPool3d(Torch torch, long outputSize) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveAvgPool3d")
        .arg("outputSize", outputSize)
        .module());
  }

  /** {@code torch.nn.AdaptiveAvgPool3d(output_size)}. */
  public AdaptiveAvgPool3d(Torch torch, long @Nullable ... outputSize) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveAvgPool3d")
        .nullable("outputSize", Conversions.tuple(outputSize))
        .module());
  }

  /** {@code torch.nn.AdaptiveAvgPool3d(output_size)}. */
  public AdaptiveAvgPool3d(Torch torch, @Nullable Long @Nullable [] outputSize) {
    super(torch, Op.function(torch, "torch.nn.AdaptiveAvgPool3d")
        .nullable("outputSize", Conversions.tuple(outputSize))
        .module());
  }
}
