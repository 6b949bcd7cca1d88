package io.torchbridge.data;

import io.torchbridge.Device;
import io.torchbridge.Mode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.files.ImageCommands;
import io.torchbridge.internal.files.ImageCommands.Image;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Keeps the worker's decoders some batches ahead of the loop. */
final class ImageBatches implements Batches<List<Tensor>> {
  private static final int READING_THREADS = 2;
  private static final int MOST_DEFAULT_PROCESSES = 4;

  /** A batch that the worker has, or why its files could not be read. */
  private record Queued(@Nullable Remote batch, @Nullable RuntimeException failure) {}

  private final Session session;
  private final List<ImageFolder.Sample> samples;
  private final int processes;
  private final Remote pipeline;

  ImageBatches(
      Session session, List<ImageFolder.Sample> samples, @Nullable Object transform, int workers) {
    this.session = session;
    this.samples = samples;
    int spareCores = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    processes = workers > 0 ? workers : Math.min(spareCores, MOST_DEFAULT_PROCESSES);
    pipeline = ImageCommands.openPipeline(session, transform, processes);
  }

  @Override
  public int samples() {
    return samples.size();
  }

  @Override
  public Pass<?, List<Tensor>> start(int[] order, DataLoader.Options options, int epoch) {
    Dataset<Image> images =
        Dataset.of(samples(), i -> ImageCommands.read(samples.get(i).path(), i));
    Fetcher<Image> files = new Fetcher<>(images, order, options, READING_THREADS);
    Queue<Queued> ahead = new ConcurrentLinkedQueue<>();
    return new Pass<>(
        session,
        new Fetcher<>(Dataset.of(samples), order, options, 0),
        chosen -> {
          while (ahead.size() <= (long) processes * options.prefetchFactor && files.hasNext()) {
            ahead.add(queueNext(files, epoch));
          }
          return take(ahead, chosen, options.device == null ? Device.CPU : options.device);
        },
        () -> {
          files.close();
          for (Queued unused; (unused = ahead.poll()) != null; ) {
            if (unused.batch() != null) {
              Handle.of(unused.batch()).close();
            }
          }
        });
  }

  private Queued queueNext(Fetcher<Image> files, int epoch) {
    try {
      return new Queued(files.next(read -> ImageCommands.queue(pipeline, read, epoch)), null);
    } catch (TorchException e) {
      if (Fetcher.isInterrupt(e)) {
        throw e;
      }
      return new Queued(null, e.getCause() instanceof TorchException unreadable ? unreadable : e);
    }
  }

  /** An interrupt leaves the batch in the queue. */
  private List<Tensor> take(Queue<Queued> ahead, List<ImageFolder.Sample> chosen, Device device) {
    Queued next = ahead.element();
    boolean isInterrupted = false;
    try {
      if (next.failure() != null) {
        throw next.failure();
      }
      Tensor labels;
      try (Mode mode = Modes.device(session, device)) {
        labels = session.torch().tensor(chosen.stream().mapToLong(one -> one.label()).toArray());
      }
      return List.of(ImageCommands.images(next.batch()).to(device), labels);
    } catch (RuntimeException e) {
      isInterrupted = Fetcher.isInterrupt(e);
      throw e;
    } finally {
      if (!isInterrupted && ahead.remove(next) && next.batch() != null) {
        Handle.of(next.batch()).close();
      }
    }
  }

  @Override
  public void close() {
    Handle.of(pipeline).close();
  }
}
