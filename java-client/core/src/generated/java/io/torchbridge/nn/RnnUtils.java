// Generated from PyTorch 2.16 by torchbridge.codegen.java_api. Do not edit.
package io.torchbridge.nn;

import io.torchbridge.ReturnTypes;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Op;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.processing.Generated;

/**
 * The functions of {@code torch.nn.utils.rnn}. Optional arguments follow in Python's order, or
 * are set by name in a closing lambda such as {@code o -> o.keepdim(true)}. What is left out
 * keeps PyTorch's default.
 * @see <a href="https://docs.pytorch.org/docs/stable/nn.html">PyTorch</a>
 */
@Generated("torchbridge.codegen")
public final class RnnUtils {
  private RnnUtils() {}

  /**
   * {@code torch.nn.utils.rnn.pack_padded_sequence(input, lengths, batch_first=False,
   * enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_padded_sequence.html">PyTorch</a>
   */
  public static Value packPaddedSequence(Tensor input, Tensor lengths) {
    return Op.function("torch.nn.utils.rnn.pack_padded_sequence")
        .arg("input", input)
        .arg("lengths", lengths)
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_padded_sequence(input, lengths, batch_first=False,
   * enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_padded_sequence.html">PyTorch</a>
   */
  public static Value packPaddedSequence(Tensor input, long... lengths) {
    return Op.function("torch.nn.utils.rnn.pack_padded_sequence")
        .arg("input", input)
        .arg("lengths", lengths)
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_padded_sequence(input, lengths, batch_first=False,
   * enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_padded_sequence.html">PyTorch</a>
   */
  public static Value packPaddedSequence(Tensor input, Tensor lengths, boolean batchFirst) {
    return Op.function("torch.nn.utils.rnn.pack_padded_sequence")
        .arg("input", input)
        .arg("lengths", lengths)
        .arg("batchFirst", batchFirst)
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_padded_sequence(input, lengths, batch_first=False,
   * enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_padded_sequence.html">PyTorch</a>
   */
  public static Value packPaddedSequence(Tensor input, long[] lengths, boolean batchFirst) {
    return Op.function("torch.nn.utils.rnn.pack_padded_sequence")
        .arg("input", input)
        .arg("lengths", lengths)
        .arg("batchFirst", batchFirst)
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_padded_sequence(input, lengths, batch_first=False,
   * enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_padded_sequence.html">PyTorch</a>
   */
  public static Value packPaddedSequence(
      Tensor input, Tensor lengths, boolean batchFirst, boolean enforceSorted) {
    return Op.function("torch.nn.utils.rnn.pack_padded_sequence")
        .arg("input", input)
        .arg("lengths", lengths)
        .arg("batchFirst", batchFirst)
        .arg("enforceSorted", enforceSorted)
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_padded_sequence(input, lengths, batch_first=False,
   * enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_padded_sequence.html">PyTorch</a>
   */
  public static Value packPaddedSequence(
      Tensor input, long[] lengths, boolean batchFirst, boolean enforceSorted) {
    return Op.function("torch.nn.utils.rnn.pack_padded_sequence")
        .arg("input", input)
        .arg("lengths", lengths)
        .arg("batchFirst", batchFirst)
        .arg("enforceSorted", enforceSorted)
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_padded_sequence(input, lengths, batch_first=False,
   * enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_padded_sequence.html">PyTorch</a>
   */
  public static Value packPaddedSequence(
      Tensor input, Tensor lengths, Consumer<RnnUtilsOptions.PackPaddedSequence> options) {
    return Op.function("torch.nn.utils.rnn.pack_padded_sequence")
        .arg("input", input)
        .arg("lengths", lengths)
        .kws(Conversions.keywords(new RnnUtilsOptions.PackPaddedSequence(), options))
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_padded_sequence(input, lengths, batch_first=False,
   * enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_padded_sequence.html">PyTorch</a>
   */
  public static Value packPaddedSequence(
      Tensor input, long[] lengths, Consumer<RnnUtilsOptions.PackPaddedSequence> options) {
    return Op.function("torch.nn.utils.rnn.pack_padded_sequence")
        .arg("input", input)
        .arg("lengths", lengths)
        .kws(Conversions.keywords(new RnnUtilsOptions.PackPaddedSequence(), options))
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_sequence(sequences, enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_sequence.html">PyTorch</a>
   */
  public static Value packSequence(List<Tensor> sequences) {
    return Op.function("torch.nn.utils.rnn.pack_sequence").arg("sequences", sequences).value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_sequence(sequences, enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_sequence.html">PyTorch</a>
   */
  public static Value packSequence(Tensor... sequences) {
    return Op.function("torch.nn.utils.rnn.pack_sequence").arg("sequences", sequences).value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_sequence(sequences, enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_sequence.html">PyTorch</a>
   */
  public static Value packSequence(List<Tensor> sequences, boolean enforceSorted) {
    return Op.function("torch.nn.utils.rnn.pack_sequence")
        .arg("sequences", sequences)
        .arg("enforceSorted", enforceSorted)
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pack_sequence(sequences, enforce_sorted=True)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pack_sequence.html">PyTorch</a>
   */
  public static Value packSequence(
      List<Tensor> sequences, Consumer<RnnUtilsOptions.PackSequence> options) {
    return Op.function("torch.nn.utils.rnn.pack_sequence")
        .arg("sequences", sequences)
        .kws(Conversions.keywords(new RnnUtilsOptions.PackSequence(), options))
        .value();
  }

  /**
   * {@code torch.nn.utils.rnn.pad_packed_sequence(sequence, batch_first=False,
   * padding_value=0.0, total_length=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_packed_sequence.html">PyTorch</a>
   */
  public static ReturnTypes.PadPackedSequence padPackedSequence(Value sequence) {
    Tensor[] results = Op.function("torch.nn.utils.rnn.pad_packed_sequence")
        .arg("sequence", sequence)
        .tensors(2);
    return new ReturnTypes.PadPackedSequence(results[0], results[1]);
  }

  /**
   * {@code torch.nn.utils.rnn.pad_packed_sequence(sequence, batch_first=False,
   * padding_value=0.0, total_length=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_packed_sequence.html">PyTorch</a>
   */
  public static ReturnTypes.PadPackedSequence padPackedSequence(
      Value sequence, boolean batchFirst) {
    Tensor[] results = Op.function("torch.nn.utils.rnn.pad_packed_sequence")
        .arg("sequence", sequence)
        .arg("batchFirst", batchFirst)
        .tensors(2);
    return new ReturnTypes.PadPackedSequence(results[0], results[1]);
  }

  /**
   * {@code torch.nn.utils.rnn.pad_packed_sequence(sequence, batch_first=False,
   * padding_value=0.0, total_length=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_packed_sequence.html">PyTorch</a>
   */
  public static ReturnTypes.PadPackedSequence padPackedSequence(
      Value sequence, boolean batchFirst, double paddingValue) {
    Tensor[] results = Op.function("torch.nn.utils.rnn.pad_packed_sequence")
        .arg("sequence", sequence)
        .arg("batchFirst", batchFirst)
        .arg("paddingValue", paddingValue)
        .tensors(2);
    return new ReturnTypes.PadPackedSequence(results[0], results[1]);
  }

  /**
   * {@code torch.nn.utils.rnn.pad_packed_sequence(sequence, batch_first=False,
   * padding_value=0.0, total_length=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_packed_sequence.html">PyTorch</a>
   */
  public static ReturnTypes.PadPackedSequence padPackedSequence(
      Value sequence, boolean batchFirst, double paddingValue, long totalLength) {
    Tensor[] results = Op.function("torch.nn.utils.rnn.pad_packed_sequence")
        .arg("sequence", sequence)
        .arg("batchFirst", batchFirst)
        .arg("paddingValue", paddingValue)
        .arg("totalLength", totalLength)
        .tensors(2);
    return new ReturnTypes.PadPackedSequence(results[0], results[1]);
  }

  /**
   * {@code torch.nn.utils.rnn.pad_packed_sequence(sequence, batch_first=False,
   * padding_value=0.0, total_length=None)}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_packed_sequence.html">PyTorch</a>
   */
  public static ReturnTypes.PadPackedSequence padPackedSequence(
      Value sequence, Consumer<RnnUtilsOptions.PadPackedSequence> options) {
    Tensor[] results = Op.function("torch.nn.utils.rnn.pad_packed_sequence")
        .arg("sequence", sequence)
        .kws(Conversions.keywords(new RnnUtilsOptions.PadPackedSequence(), options))
        .tensors(2);
    return new ReturnTypes.PadPackedSequence(results[0], results[1]);
  }

  /**
   * {@code torch.nn.utils.rnn.pad_sequence(sequences, batch_first=False, padding_value=0.0,
   * padding_side='right')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_sequence.html">PyTorch</a>
   */
  public static Tensor padSequence(List<Tensor> sequences) {
    return Op.function("torch.nn.utils.rnn.pad_sequence").arg("sequences", sequences).tensor();
  }

  /**
   * {@code torch.nn.utils.rnn.pad_sequence(sequences, batch_first=False, padding_value=0.0,
   * padding_side='right')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_sequence.html">PyTorch</a>
   */
  public static Tensor padSequence(Tensor... sequences) {
    return Op.function("torch.nn.utils.rnn.pad_sequence").arg("sequences", sequences).tensor();
  }

  /**
   * {@code torch.nn.utils.rnn.pad_sequence(sequences, batch_first=False, padding_value=0.0,
   * padding_side='right')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_sequence.html">PyTorch</a>
   */
  public static Tensor padSequence(List<Tensor> sequences, boolean batchFirst) {
    return Op.function("torch.nn.utils.rnn.pad_sequence")
        .arg("sequences", sequences)
        .arg("batchFirst", batchFirst)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.rnn.pad_sequence(sequences, batch_first=False, padding_value=0.0,
   * padding_side='right')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_sequence.html">PyTorch</a>
   */
  public static Tensor padSequence(
      List<Tensor> sequences, boolean batchFirst, double paddingValue) {
    return Op.function("torch.nn.utils.rnn.pad_sequence")
        .arg("sequences", sequences)
        .arg("batchFirst", batchFirst)
        .arg("paddingValue", paddingValue)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.rnn.pad_sequence(sequences, batch_first=False, padding_value=0.0,
   * padding_side='right')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_sequence.html">PyTorch</a>
   */
  public static Tensor padSequence(
      List<Tensor> sequences, boolean batchFirst, double paddingValue, String paddingSide) {
    return Op.function("torch.nn.utils.rnn.pad_sequence")
        .arg("sequences", sequences)
        .arg("batchFirst", batchFirst)
        .arg("paddingValue", paddingValue)
        .arg("paddingSide", paddingSide)
        .tensor();
  }

  /**
   * {@code torch.nn.utils.rnn.pad_sequence(sequences, batch_first=False, padding_value=0.0,
   * padding_side='right')}.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.pad_sequence.html">PyTorch</a>
   */
  public static Tensor padSequence(
      List<Tensor> sequences, Consumer<RnnUtilsOptions.PadSequence> options) {
    return Op.function("torch.nn.utils.rnn.pad_sequence")
        .arg("sequences", sequences)
        .kws(Conversions.keywords(new RnnUtilsOptions.PadSequence(), options))
        .tensor();
  }

  /**
   * {@code torch.nn.utils.rnn.unpack_sequence(packed_sequences)}. Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.unpack_sequence.html">PyTorch</a>
   */
  public static List<Tensor> unpackSequence(Value packedSequences) {
    return Op.function("torch.nn.utils.rnn.unpack_sequence")
        .arg("packedSequences", packedSequences)
        .tensorList();
  }

  /**
   * {@code torch.nn.utils.rnn.unpad_sequence(padded_sequences, lengths, batch_first=False)}.
   * Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.unpad_sequence.html">PyTorch</a>
   */
  public static List<Tensor> unpadSequence(Tensor paddedSequences, Tensor lengths) {
    return Op.function("torch.nn.utils.rnn.unpad_sequence")
        .arg("paddedSequences", paddedSequences)
        .arg("lengths", lengths)
        .tensorList();
  }

  /**
   * {@code torch.nn.utils.rnn.unpad_sequence(padded_sequences, lengths, batch_first=False)}.
   * Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.unpad_sequence.html">PyTorch</a>
   */
  public static List<Tensor> unpadSequence(
      Tensor paddedSequences, Tensor lengths, boolean batchFirst) {
    return Op.function("torch.nn.utils.rnn.unpad_sequence")
        .arg("paddedSequences", paddedSequences)
        .arg("lengths", lengths)
        .arg("batchFirst", batchFirst)
        .tensorList();
  }

  /**
   * {@code torch.nn.utils.rnn.unpad_sequence(padded_sequences, lengths, batch_first=False)}.
   * Waits for the worker.
   * @see <a href="https://docs.pytorch.org/docs/stable/generated/torch.nn.utils.rnn.unpad_sequence.html">PyTorch</a>
   */
  public static List<Tensor> unpadSequence(
      Tensor paddedSequences, Tensor lengths, Consumer<RnnUtilsOptions.UnpadSequence> options) {
    return Op.function("torch.nn.utils.rnn.unpad_sequence")
        .arg("paddedSequences", paddedSequences)
        .arg("lengths", lengths)
        .kws(Conversions.keywords(new RnnUtilsOptions.UnpadSequence(), options))
        .tensorList();
  }
}
