// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.internal.ops.Keywords;
import javax.annotation.processing.Generated;

/**
 * What the closing lambda of a call receives, with a class for each function. A program rarely
 * needs to name one.
 */
@Generated("torchbridge.codegen")
public final class RnnUtilsOptions {
  private RnnUtilsOptions() {}

  /**
   * The optional arguments of {@code torch.nn.utils.rnn.pack_padded_sequence}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class PackPaddedSequence extends Keywords {
    PackPaddedSequence() {}

    /** {@code batch_first}: False by default. */
    public PackPaddedSequence batchFirst(boolean batchFirst) {
      put("batch_first", batchFirst);
      return this;
    }

    /** {@code enforce_sorted}: True by default. */
    public PackPaddedSequence enforceSorted(boolean enforceSorted) {
      put("enforce_sorted", enforceSorted);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.utils.rnn.pack_sequence}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class PackSequence extends Keywords {
    PackSequence() {}

    /** {@code enforce_sorted}: True by default. */
    public PackSequence enforceSorted(boolean enforceSorted) {
      put("enforce_sorted", enforceSorted);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.utils.rnn.pad_packed_sequence}. One that is not
   * set keeps PyTorch's default.
   */
  public static final class PadPackedSequence extends Keywords {
    PadPackedSequence() {}

    /** {@code batch_first}: False by default. */
    public PadPackedSequence batchFirst(boolean batchFirst) {
      put("batch_first", batchFirst);
      return this;
    }

    /** {@code padding_value}: 0.0 by default. */
    public PadPackedSequence paddingValue(double paddingValue) {
      put("padding_value", paddingValue);
      return this;
    }

    /** {@code total_length}: None by default. */
    public PadPackedSequence totalLength(long totalLength) {
      put("total_length", totalLength);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.utils.rnn.pad_sequence}. One that is not set keeps
   * PyTorch's default.
   */
  public static final class PadSequence extends Keywords {
    PadSequence() {}

    /** {@code batch_first}: False by default. */
    public PadSequence batchFirst(boolean batchFirst) {
      put("batch_first", batchFirst);
      return this;
    }

    /** {@code padding_value}: 0.0 by default. */
    public PadSequence paddingValue(double paddingValue) {
      put("padding_value", paddingValue);
      return this;
    }

    /** {@code padding_side}: 'right' by default. */
    public PadSequence paddingSide(String paddingSide) {
      put("padding_side", paddingSide);
      return this;
    }
  }

  /**
   * The optional arguments of {@code torch.nn.utils.rnn.unpad_sequence}. One that is not set
   * keeps PyTorch's default.
   */
  public static final class UnpadSequence extends Keywords {
    UnpadSequence() {}

    /** {@code batch_first}: False by default. */
    public UnpadSequence batchFirst(boolean batchFirst) {
      put("batch_first", batchFirst);
      return this;
    }
  }
}
