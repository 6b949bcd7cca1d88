package io.torchbridge;

import io.torchbridge.internal.commands.StateDict;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.transfer.RawTensor;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a state dict in the JVM, which outlives its session. Immutable.
 *
 * <pre>{@code
 * Snapshot trained = Torch.launch(2, torch -> Snapshot.of(train(torch).stateDict())).get(0);
 * net.loadStateDict(trained);
 * }</pre>
 *
 * <p>It keeps the modules' versions that the state dict carries. Two are equal if their keys,
 * dtypes, shapes and bits are.
 */
public final class Snapshot implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int FORMAT_VERSION = 2;

  private transient Map<String, RawTensor> tensors;

  private Snapshot(Map<String, Tensor> state) {
    tensors = StateDict.like(state);
  }

  /** Waits for the worker. */
  public static Snapshot of(Map<String, Tensor> state) {
    Snapshot snapshot = new Snapshot(state);
    Checks.argument("state", state)
        .forEach(
            (key, tensor) ->
                snapshot.tensors.put(
                    Checks.required("a key", key),
                    RawTensor.of(Checks.required("the entry '" + key + "'", tensor))));
    return snapshot;
  }

  /** In the state dict's order. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(tensors.keySet());
  }

  /** New tensors on the CPU, in the current scope. */
  public Map<String, Tensor> toStateDict(Torch torch) {
    Checks.argument("torch", torch);
    Map<String, Tensor> state = StateDict.like(tensors);
    try (Mode onCpu = Modes.device(torch.session, Device.CPU)) {
      tensors.forEach((key, raw) -> state.put(key, raw.upload(torch.session)));
    }
    return state;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Snapshot snapshot && tensors.equals(snapshot.tensors);
  }

  @Override
  public int hashCode() {
    return tensors.hashCode();
  }

  @Override
  public String toString() {
    return "Snapshot" + tensors;
  }

  /** Plain fields, so that the stream names no class that a release may change. */
  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeInt(FORMAT_VERSION);
    StateDict.writeMetadata(tensors, out);
    out.writeInt(tensors.size());
    for (Map.Entry<String, RawTensor> entry : tensors.entrySet()) {
      out.writeUTF(entry.getKey());
      entry.getValue().writeTo(out);
    }
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    int version = in.readInt();
    if (version < 1 || version > FORMAT_VERSION) {
      throw new InvalidObjectException("a Snapshot of format " + version + " needs a newer client");
    }
    tensors = version == 1 ? new LinkedHashMap<>() : StateDict.readMetadata(in);
    for (int left = in.readInt(); left > 0; left--) {
      tensors.put(in.readUTF(), RawTensor.readFrom(in));
    }
  }
}
