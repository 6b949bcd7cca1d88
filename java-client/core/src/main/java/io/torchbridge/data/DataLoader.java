package io.torchbridge.data;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Generator;
import io.torchbridge.Mode;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.ops.Sampling;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Batches of a {@link Dataset}. With the same seed they come in the order of Python's {@code
 * DataLoader}, which also leaves the generator as Python's does after a whole pass.
 *
 * <pre>{@code
 * Dataset<List<?>> data = Dataset.of(labels.length, i -> List.of(pixels[i], labels[i]));
 * try (var loader = DataLoader.of(torch, data, o -> o.batchSize(32).shuffle(true))) {
 *   for (List<Tensor> batch : loader) {
 *     try (Scope step = torch.scope()) {
 *       Tensor loss = Functional.crossEntropy(model.forward(batch.get(0)), batch.get(1));
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>The collate function runs on the loop's thread. The tensors that it makes are released when
 * the loop takes the next batch, and the last batch's when the loader starts another pass or
 * closes. {@link Tensor#keep()} exempts one.
 *
 * <p>What the dataset throws is the cause of a {@link TorchException} in the loop, at the batch
 * that it spoilt. What the collate function throws reaches the loop as it is. An interrupted {@code
 * next()} has taken no batch.
 *
 * @param <B> the type of a batch
 */
public final class DataLoader<B> implements Iterable<B>, AutoCloseable {
  private final Session session;
  private final Dataset<?> dataset;
  private final Options options = new Options();
  private final Function<int[], Pass<?, B>> start;

  /** The newest pass is held, so that its last batch is released here and not by the collector. */
  private @Nullable Pass<?, B> newest;

  private final Set<Pass<?, B>> passes = Collections.newSetFromMap(new WeakHashMap<>());
  private int epoch;

  /** The pass that a state would continue, and its length with what came before a resume. */
  private @Nullable Pass<?, B> current;

  private int currentLength;

  /** A loaded place within the next pass, or null. */
  private @Nullable Place resumed;

  private boolean closed;

  private <T> DataLoader(
      Torch torch,
      Dataset<T> dataset,
      BiFunction<List<T>, @Nullable Device, B> collate,
      Consumer<Options> configure) {
    session = Session.of(torch);
    this.dataset = Checks.argument("dataset", dataset);
    Checks.argument("options", configure).accept(options);
    if (options.sampler != null && (options.shuffle || options.shard != null)) {
      throw Checks.invalid(
          "a sampler decides the order, so it goes with neither shuffle nor distributed");
    }
    start =
        order ->
            new Pass<>(
                session,
                new Fetcher<>(dataset, order, options),
                samples -> collate.apply(samples, options.device));
  }

  private static <B> B onDevice(Torch torch, @Nullable Device device, Supplier<B> collate) {
    if (device == null) {
      return collate.get();
    }
    try (Mode mode = Modes.device(Session.of(torch), device)) {
      return collate.get();
    }
  }

  /**
   * For the rows of tensors, such as a {@link Table}'s, as Python's {@code TensorDataset}. They
   * stay in the worker until the loader closes. A batch has those rows of each, with no history.
   */
  public static DataLoader<List<Tensor>> of(List<Tensor> tensors, Consumer<Options> options) {
    TensorRows rows = new TensorRows(tensors);
    return new DataLoader<>(rows.session.torch(), rows, rows::batch, options);
  }

  /**
   * For samples that are lists of fields. A batch has one tensor for each field, stacked along a
   * new first dimension. A field is a tensor, a primitive or nested array, or a Float, Double,
   * Boolean, Long or Integer; the last two both become int64, as labels need.
   */
  public static DataLoader<List<Tensor>> of(
      Torch torch, Dataset<? extends List<?>> dataset, Consumer<Options> options) {
    return new DataLoader<>(
        torch,
        dataset,
        (samples, device) ->
            onDevice(torch, device, () -> DefaultCollate.stack(torch, samples, device)),
        options);
  }

  /** For any samples, with a function that makes a batch of them. */
  public static <T, B> DataLoader<B> of(
      Torch torch, Dataset<T> dataset, Function<List<T>, B> collate, Consumer<Options> options) {
    Checks.argument("collate", collate);
    return new DataLoader<>(
        torch,
        dataset,
        (samples, device) -> onDevice(torch, device, () -> collate.apply(samples)),
        options);
  }

  /** The number of batches in a whole pass. It asks a sampler for the next pass's indices. */
  public synchronized int size() {
    if (options.sampler != null) {
      return options.batches(sampled(options.sampler).length);
    }
    int samples = dataset.size();
    return options.batches(options.shard == null ? samples : options.shard.size(samples));
  }

  /** Numbers the next pass, as when training resumes. Passes count from 0 by themselves. */
  public synchronized void setEpoch(int epoch) {
    if (Options.atLeast(0, "epoch", epoch) != this.epoch) {
      resumed = null;
    }
    this.epoch = epoch;
    current = null;
  }

  /** The number of the next pass. After {@link #loadStateDict}, that is the one to continue. */
  public synchronized int epoch() {
    return epoch;
  }

  /**
   * Its place, which {@code torch.save} can write: after the last batch that the loop took, or
   * between two passes once the loop has ended. Samples that were only read ahead do not count.
   */
  public synchronized Value stateDict() {
    Place place = resumed != null ? resumed : new Place(epoch, dataset.size(), seed(), null, null);
    if (current != null && !current.isOver()) {
      int[] remaining = current.remaining();
      long taken = (long) (currentLength - remaining.length) * ranks();
      place =
          new Place(epoch - 1, dataset.size(), seed(), taken, isRepeatable() ? null : remaining);
    }
    return place.toState(session.torch());
  }

  /**
   * Makes the next pass go on from that place. A distributed loader may now have another number of
   * ranks: it skips what all of them had taken, less up to one sample for each rank. Waits.
   */
  public synchronized void loadStateDict(Value state) {
    Place place = Place.of(session.torch(), Checks.argument("state", state));
    if (place.samples() != dataset.size()) {
      throw Checks.invalid(
          "the state is of " + place.samples() + " samples, not " + dataset.size());
    }
    if (place.seed() != seed()) {
      throw Checks.invalid(
          "the state is of an order with the seed " + place.seed() + ", not " + seed());
    }
    if (place.taken() != null && isRepeatable() != (place.remaining() == null)) {
      throw Checks.invalid("the state is of a loader that orders its samples in another way");
    }
    epoch = place.epoch();
    resumed = place.taken() == null ? null : place;
    current = null;
  }

  /** Whether an epoch's order can be worked out again, with no random number. */
  private boolean isRepeatable() {
    return options.sampler == null
        ? options.shard != null || !options.shuffle
        : options.sampler instanceof Sampling.Dealer;
  }

  private long seed() {
    if (options.sampler instanceof Sampling.Dealer dealer) {
      return dealer.seed();
    }
    return options.shard == null ? 0 : options.shard.seed();
  }

  private int ranks() {
    if (options.sampler instanceof Sampling.Dealer dealer) {
      return dealer.numReplicas();
    }
    return options.shard == null ? 1 : options.shard.ranks();
  }

  /** Starts a pass. It waits for the worker if it shuffles or is distributed. */
  @Override
  public synchronized Iterator<B> iterator() {
    if (closed) {
      throw closedError();
    }
    for (Pass<?, B> pass : new ArrayList<>(passes)) {
      if (pass.isOver()) {
        pass.end("when its DataLoader started another pass");
        passes.remove(pass);
      }
    }
    int[] order = resumed == null ? order() : resumedOrder(resumed);
    newest = current = start.apply(order);
    currentLength = order.length + (resumed == null ? 0 : skipped(resumed));
    resumed = null;
    passes.add(newest);
    epoch++;
    return newest;
  }

  private int[] order() {
    if (options.shuffle || options.shard != null) {
      return Sampling.order(
          session, dataset.size(), options.shuffle, options.generator, options.shard, epoch);
    }
    Sampling.beginOrderedPass(session, options.generator);
    return unshuffled();
  }

  private int[] unshuffled() {
    return options.sampler == null
        ? IntStream.range(0, dataset.size()).toArray()
        : sampled(options.sampler);
  }

  /** The pass took its random numbers before it was saved, so this takes none. */
  private int[] resumedOrder(Place resumed) {
    if (resumed.remaining() != null) {
      return resumed.remaining();
    }
    int[] order =
        options.shard == null
            ? unshuffled()
            : Sampling.deal(session, dataset.size(), options.shuffle, options.shard, epoch);
    return Arrays.copyOfRange(order, Math.min(skipped(resumed), order.length), order.length);
  }

  private int skipped(Place resumed) {
    return (int) Math.min(Integer.MAX_VALUE, Objects.requireNonNull(resumed.taken()) / ranks());
  }

  private int[] sampled(IntFunction<int[]> sampler) {
    int[] order = Checks.required("the sampler's result", sampler.apply(epoch)).clone();
    int size = dataset.size();
    for (int index : order) {
      if (index < 0 || index >= size) {
        throw Checks.invalid(
            "the sampler gave " + index + ", which is no index into " + size + " samples");
      }
    }
    return order;
  }

  /** Ends its passes: releases their batches and stops their threads. Harmless twice. */
  @Override
  public synchronized void close() {
    closed = true;
    passes.forEach(pass -> pass.end("when its DataLoader closed"));
    passes.clear();
    newest = null;
    if (dataset instanceof TensorRows rows) {
      rows.release();
    }
  }

  static TorchException closedError() {
    return new TorchException(ErrorCode.RELEASED_HANDLE, "this DataLoader is closed");
  }

  /** How a loader orders, groups and reads samples. The defaults are Python's. */
  public static final class Options {
    int batchSize = 1;
    int numWorkers;
    int prefetchFactor = 2;
    private boolean shuffle;
    private boolean dropLast;
    private @Nullable Device device;
    private @Nullable Generator generator;
    private Sampling.@Nullable Shard shard;
    private @Nullable IntFunction<int[]> sampler;

    private Options() {}

    /** 1 by default. */
    public Options batchSize(int batchSize) {
      this.batchSize = atLeast(1, "batchSize", batchSize);
      return this;
    }

    /** A new random order for each pass. */
    public Options shuffle(boolean shuffle) {
      this.shuffle = shuffle;
      return this;
    }

    /** Shuffles with this generator, and not with the one that {@code torch.manualSeed} seeds. */
    public Options generator(Generator generator) {
      this.generator = Checks.argument("generator", generator);
      return this;
    }

    /**
     * Makes the batches on this device, and does not wait for its work. It is the default device
     * while the collate function runs, so all that one uploads or creates goes there.
     */
    public Options device(Device device) {
      this.device = Checks.argument("device", device);
      return this;
    }

    /** Leaves out a last batch that is smaller than the others. */
    public Options dropLast(boolean dropLast) {
      this.dropLast = dropLast;
      return this;
    }

    /** JVM threads that read samples ahead of the loop. The order stays the same. 0 by default. */
    public Options numWorkers(int numWorkers) {
      this.numWorkers = atLeast(0, "numWorkers", numWorkers);
      return this;
    }

    /** How many batches are read ahead for each worker. 2 by default. */
    public Options prefetchFactor(int prefetchFactor) {
      this.prefetchFactor = atLeast(1, "prefetchFactor", prefetchFactor);
      return this;
    }

    /** Gives the indices to visit, from the number of the pass, as a DistributedSampler does. */
    public Options sampler(IntFunction<int[]> sampler) {
      this.sampler = Checks.argument("sampler", sampler);
      return this;
    }

    /**
     * Gives this rank its part, as Python's {@code DistributedSampler} does: a few samples repeat,
     * so that every rank takes equally many. The seed shuffles, and must be the same on all ranks.
     */
    public Options distributed(int rank, int ranks, long seed) {
      return shard(rank, ranks, seed, false);
    }

    /**
     * As {@link #distributed}, for evaluation: no sample repeats, so a rank may have a batch fewer.
     * Exchange nothing in the loop, and sum the counts over the ranks afterwards.
     */
    public Options distributedExactly(int rank, int ranks) {
      return shard(rank, ranks, 0, true);
    }

    private Options shard(int rank, int ranks, long seed, boolean exact) {
      if (atLeast(0, "rank", rank) >= ranks) {
        throw Checks.invalid(
            "rank is " + rank + ", but must be below the number of ranks, " + ranks);
      }
      shard = new Sampling.Shard(rank, ranks, seed, false, exact);
      return this;
    }

    int batches(int samples) {
      return dropLast ? samples / batchSize : divideUp(samples, batchSize);
    }

    private static int divideUp(int total, int part) {
      return -Math.floorDiv(-total, part);
    }

    private static int atLeast(int least, String name, int value) {
      if (value < least) {
        throw Checks.invalid(name + " is " + value + ", but must be at least " + least);
      }
      return value;
    }
  }
}
