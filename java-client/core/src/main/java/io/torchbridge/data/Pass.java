package io.torchbridge.data;

import io.torchbridge.internal.session.Lease;
import io.torchbridge.internal.session.Session;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One pass over a loader. It holds the tensors of one batch at a time. */
final class Pass<T, B> implements Iterator<B> {
  private final Session session;
  private final Fetcher<T> fetcher;
  private final Function<? super List<T>, ? extends B> collate;
  private final Runnable onEnd;
  private volatile @Nullable Lease<B> batch;
  private volatile boolean over;

  Pass(
      Session session,
      Fetcher<T> fetcher,
      Function<? super List<T>, ? extends B> collate,
      Runnable onEnd) {
    this.session = session;
    this.fetcher = fetcher;
    this.collate = collate;
    this.onEnd = onEnd;
  }

  @Override
  public boolean hasNext() {
    over = !fetcher.hasNext();
    return !over;
  }

  /** Whether its loop has ended. One that is still at the last batch has not. */
  boolean isOver() {
    return over;
  }

  @Override
  public B next() {
    if (!hasNext()) {
      throw new NoSuchElementException("the pass has no more batches");
    }
    releaseBatch("when its DataLoader moved on");
    batch = fetcher.next(samples -> new Lease<B>(session, () -> collate.apply(samples)));
    return batch.result;
  }

  /** The indices of the batches that the loop has not taken. */
  int[] remaining() {
    return fetcher.remaining();
  }

  int samplesLeft() {
    return fetcher.samplesLeft();
  }

  void end(String how) {
    fetcher.close();
    onEnd.run();
    releaseBatch(how);
  }

  private void releaseBatch(String how) {
    Lease<B> last = batch;
    if (last != null) {
      last.end(how);
    }
  }
}
