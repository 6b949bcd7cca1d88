package io.torchbridge.data;

/** What makes a loader's batches. */
interface Batches<B> {
  int samples();

  Pass<?, B> start(int[] order, DataLoader.Options options, int epoch);

  /** Releases what it holds in the worker. Harmless twice. */
  void close();
}
