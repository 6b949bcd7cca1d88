package io.torchbridge.sparkml;

import io.torchbridge.Snapshot;
import io.torchbridge.Torch;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One rank's work on its partition. Spark serializes it, with all that it captures. */
@FunctionalInterface
public interface ShardFunction<T extends @Nullable Object> extends Serializable {
  /** The result must be serializable, and so holds no handle: return a {@link Snapshot}. */
  T apply(Torch torch, Shard shard) throws Exception;
}
