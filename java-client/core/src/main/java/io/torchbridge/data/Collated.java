package io.torchbridge.data;

import io.torchbridge.Device;
import io.torchbridge.internal.session.Session;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The batches that a function makes of a dataset's samples. */
record Collated<T, B>(
    Session session,
    Dataset<T> dataset,
    BiFunction<List<T>, @Nullable Device, B> collate,
    Runnable release)
    implements Batches<B> {

  @Override
  public int samples() {
    return dataset.size();
  }

  @Override
  public Pass<T, B> start(int[] order, DataLoader.Options options, int epoch) {
    Fetcher<T> fetcher = new Fetcher<>(dataset, order, options, options.numWorkers);
    return new Pass<>(session, fetcher, read -> collate.apply(read, options.device), () -> {});
  }

  @Override
  public void close() {
    release.run();
  }
}
