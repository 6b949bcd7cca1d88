// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Keywords;
import io.torchbridge.internal.ops.Op;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * {@code torch.nn.CosineSimilarity(dim=1, eps=1e-08)}.
 * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.CosineSimilarity.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class CosineSimilarity extends Module {
  /** {@code torch.nn.CosineSimilarity(dim=1, eps=1e-08)}. */
  public CosineSimilarity(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.CosineSimilarity").module());
  }

  /** {@code torch.nn.CosineSimilarity(dim=1, eps=1e-08)}. */
  public CosineSimilarity(Torch torch, long dim) {
    super(torch, Op.function(torch, "torch.nn.CosineSimilarity").arg("dim", dim).module());
  }

  /** {@code torch.nn.CosineSimilarity(dim=1, eps=1e-08)}. */
  public CosineSimilarity(Torch torch, long dim, double eps) {
    super(torch, Op.function(torch, "torch.nn.CosineSimilarity")
        .arg("dim", dim)
        .arg("eps", eps)
        .module());
  }

  /** {@code torch.nn.CosineSimilarity(dim=1, eps=1e-08)}. */
  public CosineSimilarity(Torch torch, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.CosineSimilarity")
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /** {@code torch.nn.CosineSimilarity(dim=1, eps=1e-08)}. */
  public CosineSimilarity(Torch torch, long dim, Consumer<Options> options) {
    super(torch, Op.function(torch, "torch.nn.CosineSimilarity")
        .arg("dim", dim)
        .kws(Conversions.keywords(new Options(), options))
        .module());
  }

  /**
   * The optional arguments of {@code torch.nn.CosineSimilarity}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class Options extends Keywords {
    private Options() {}

    /** {@code dim}: 1 by default. */
    public Options dim(long dim) {
      put("dim", dim);
      return this;
    }

    /** {@code eps}: 1e-08 by default. */
    public Options eps(double eps) {
      put("eps", eps);
      return this;
    }
  }
}
