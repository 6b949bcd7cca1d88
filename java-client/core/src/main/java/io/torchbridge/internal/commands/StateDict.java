package io.torchbridge.internal.commands;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.v1.Entries;
import io.torchbridge.v1.Value;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** A map with PyTorch's {@code _metadata}, by which a module knows the version that saved it. */
public final class StateDict<K, V> extends LinkedHashMap<K, V> {
  private static final long serialVersionUID = 1;

  /** As on the wire. The client only carries it. */
  private final ByteString metadata;

  private StateDict(ByteString metadata) {
    this.metadata = metadata;
  }

  /** An empty, ordered map with the source's metadata, if it has any. */
  public static <K, V> Map<K, V> like(Map<?, ?> source) {
    return with(metadata(source));
  }

  /** A copy, with its metadata. The remedy ends the error for an entry that is no tensor. */
  public static Map<String, Tensor> ofTensors(Map<?, ?> entries, String remedy) {
    Map<String, Tensor> state = like(entries);
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      if (!(entry.getValue() instanceof Tensor tensor)) {
        throw new TorchException(
            ErrorCode.WRONG_TYPE, "the state '" + entry.getKey() + "' is no tensor: " + remedy);
      }
      state.put((String) entry.getKey(), tensor);
    }
    return state;
  }

  static <K, V> Map<K, V> like(Entries source) {
    return with(source.getMetadata().toByteString());
  }

  private static <K, V> Map<K, V> with(ByteString metadata) {
    return metadata.isEmpty() ? new LinkedHashMap<>() : new StateDict<>(metadata);
  }

  private static ByteString metadata(Map<?, ?> map) {
    return map instanceof StateDict<?, ?> state ? state.metadata : ByteString.EMPTY;
  }

  Value wireMetadata() {
    try {
      return Value.parseFrom(metadata);
    } catch (InvalidProtocolBufferException e) {
      throw new TorchException(ErrorCode.INVALID_ARGUMENT, "the state's metadata is damaged", e);
    }
  }

  public static void writeMetadata(Map<?, ?> source, DataOutput out) throws IOException {
    out.writeInt(metadata(source).size());
    out.write(metadata(source).toByteArray());
  }

  /** An empty map with what {@link #writeMetadata} wrote. */
  public static <K, V> Map<K, V> readMetadata(DataInput in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return with(ByteString.copyFrom(bytes));
  }
}
