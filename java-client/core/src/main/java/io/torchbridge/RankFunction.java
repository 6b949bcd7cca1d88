package io.torchbridge;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One rank's work in {@link Torch#launch}. It is serializable so that a cluster can ship it. */
@FunctionalInterface
public interface RankFunction<T extends @Nullable Object> extends Serializable {
  /** The result may hold no handle: return arrays, or a {@link Snapshot}. */
  T apply(Torch torch) throws Exception;
}
