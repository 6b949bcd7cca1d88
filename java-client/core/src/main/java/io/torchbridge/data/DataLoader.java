package io.torchbridge.data;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Generator;
import io.torchbridge.Mode;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.ops.Sampling;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Log;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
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
  private static final String GENERATOR = "generator";

  private final Session session;
  private final Batches<B> batches;
  private final Options options;
  private final Order order;

  /** False for one that was made from another loader. */
  private final boolean ownsBatches;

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

  /** In a world that heals, with how many samples of the current pass came before its start. */
  private @Nullable Redeal redeal;

  private int redealtFrom;

  private DataLoader(
      Session session, Batches<B> batches, Options options, Order order, boolean ownsBatches) {
    this.session = session;
    this.batches = batches;
    this.options = options;
    this.order = order;
    this.ownsBatches = ownsBatches;
  }

  static <B> DataLoader<B> over(
      Session session, Function<Options, Batches<B>> batches, Consumer<Options> configure) {
    Options options = Checks.configured(new Options(), configure);
    if (options.sampler != null && options.shuffle) {
      throw Checks.invalid("a sampler decides the order, so it does not go with shuffle");
    }
    if (options.sampler instanceof Sampling.Dealer && options.shard != null) {
      throw Checks.invalid("a DistributedSampler deals the samples out, so drop distributed");
    }
    Order order = new Order(options.shuffle, options.generator, options.shard, options.sampler);
    return new DataLoader<>(session, batches.apply(options), options, order, true);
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
    return over(
        rows.session,
        unused -> new Collated<>(rows.session, rows, rows::batch, rows::release),
        options);
  }

  /**
   * For samples that are lists of fields. A batch has one tensor for each field, stacked along a
   * new first dimension. A field is a tensor, a primitive or nested array, or a Float, Double,
   * Boolean, Long or Integer; the last two both become int64, as labels need.
   */
  public static DataLoader<List<Tensor>> of(
      Torch torch, Dataset<? extends List<?>> dataset, Consumer<Options> options) {
    return collating(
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
    return collating(
        torch,
        dataset,
        (samples, device) -> onDevice(torch, device, () -> collate.apply(samples)),
        options);
  }

  private static <T, B> DataLoader<B> collating(
      Torch torch,
      Dataset<T> dataset,
      BiFunction<List<T>, @Nullable Device, B> collate,
      Consumer<Options> options) {
    Session session = Session.of(torch);
    Checks.argument("dataset", dataset);
    return over(session, unused -> new Collated<>(session, dataset, collate, () -> {}), options);
  }

  /**
   * A new loader of one rank's part of the same batches, on that device, as a {@code Trainer} makes
   * one. It deals as {@link Options#distributed} does with the seed 0, unless this loader is
   * distributed already. One with a sampler must be, on several ranks. This loader must stay open.
   */
  public DataLoader<B> forTraining(int rank, int ranks, Device device) {
    Order dealt = order.forTraining(Options.shard(rank, ranks, 0, false));
    return new DataLoader<>(session, batches, options.on(device, options.dropLast), dealt, false);
  }

  /**
   * As {@link #forTraining}, but each sample comes once over all the ranks: none is repeated or
   * dropped. It does not shuffle, and takes none of the program's random numbers.
   */
  public DataLoader<B> forEvaluation(int rank, int ranks, Device device) {
    Order dealt =
        order.forEvaluation(Options.shard(rank, ranks, 0, true), session.torch().generator());
    return new DataLoader<>(session, batches, options.on(device, false), dealt, false);
  }

  /** Not API: use {@code HealingWorld.deal}. */
  public DataLoader<B> forHealing(int rank, int ranks, int most, Device device, Runnable onBatch) {
    if (order.sampler() != null || order.ranks() > 1) {
      throw Checks.invalid(
          "a healing world deals the samples out: drop the sampler or distributed");
    }
    Order whole = new Order(order.shuffle(), null, Options.shard(0, 1, order.seed(), false), null);
    var own =
        new DataLoader<>(session, batches, options.on(device, options.dropLast), whole, false);
    own.redeal = new Redeal(rank, ranks, most, onBatch);
    return own;
  }

  /** The number of batches in a whole pass. It asks a sampler for the next pass's indices. */
  public synchronized int size() {
    if (redeal != null) {
      int[] whole = new int[batches.samples()];
      Redeal.Part part = redeal.partOf(whole, 0, options.batchSize, options.dropLast);
      return Options.divideUp(part.indices().length - part.absorbed(), options.batchSize);
    }
    return options.batches(order.length(batches.samples(), epoch));
  }

  /** How many samples the newest pass has yet to give, or to drop. 0 before the first. */
  public synchronized int samplesLeft() {
    return current == null ? 0 : current.samplesLeft();
  }

  /** As {@link #samplesLeft}, in batches. */
  public synchronized int batchesLeft() {
    return options.batches(samplesLeft());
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
    Place place = resumed != null ? resumed : place(epoch, null, null);
    if (current != null && !current.isOver()) {
      int left = current.samplesLeft();
      long taken =
          (long) (currentLength - left) * (redeal == null ? order.ranks() : redeal.ranks());
      if (redeal != null) {
        taken = left == 0 ? batches.samples() : redealtFrom + taken;
      }
      place = place(epoch - 1, taken, order.isRepeatable() ? null : current.remaining());
    }
    Map<String, Object> state = place.toFields(session.torch());
    Generator generator = order.generator();
    if (generator != null) {
      state.put(GENERATOR, generator.getState());
    }
    return Value.of(state);
  }

  private Place place(int inEpoch, @Nullable Long taken, int @Nullable [] remaining) {
    return new Place(inEpoch, batches.samples(), order.seed(), order.ranks(), taken, remaining);
  }

  /**
   * Makes the next pass go on from that place. A distributed loader may now have another number of
   * ranks: it skips what all of them had taken, less up to one sample for each rank. If its order
   * cannot be worked out again, it starts that pass anew. Waits.
   */
  public synchronized void loadStateDict(Value state) {
    Place place = Place.of(session.torch(), Checks.argument("state", state));
    if (place.samples() != batches.samples()) {
      throw Checks.invalid(
          "the state is of " + place.samples() + " samples, not " + batches.samples());
    }
    if (place.seed() != order.seed()) {
      throw Checks.invalid(
          "the state is of an order with the seed " + place.seed() + ", not " + order.seed());
    }
    boolean isOtherWay = order.isRepeatable() != (place.remaining() == null);
    boolean isOtherWorld = place.ranks() != 0 && place.ranks() != order.ranks();
    boolean startsAnew = isOtherWorld && (isOtherWay || !order.isRepeatable());
    if (place.taken() != null && startsAnew) {
      Log.warning("a pass that " + place.ranks() + " ranks had begun starts anew");
    } else if (place.taken() != null && isOtherWay) {
      throw Checks.invalid("the state is of a loader that orders its samples in another way");
    }
    Generator generator = order.generator();
    if (generator != null) {
      try (Scope scope = session.torch().scope()) {
        Optional.ofNullable(state.asMap().get(GENERATOR))
            .ifPresent(saved -> generator.setState(saved.tensor().cpu()));
      }
    }
    epoch = place.epoch();
    resumed = place.taken() == null || startsAnew ? null : place;
    current = null;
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
    int[] indices = redeal == null ? ownOrder() : redealtOrder(redeal);
    newest = current = batches.start(indices, options, epoch);
    currentLength = indices.length + (resumed == null || redeal != null ? 0 : skipped(resumed));
    resumed = null;
    passes.add(newest);
    epoch++;
    return redeal == null ? newest : redeal.watching(newest);
  }

  private int[] ownOrder() {
    return resumed == null ? order.draw(session, batches.samples(), epoch) : resumedOrder(resumed);
  }

  private int[] redealtOrder(Redeal rule) {
    int[] whole = order.repeat(session, batches.samples(), epoch);
    long taken = resumed == null ? 0 : Objects.requireNonNull(resumed.taken());
    Redeal.Part part = rule.partOf(whole, taken, options.batchSize, options.dropLast);
    redealtFrom = rule.start(taken, whole.length, options.dropLast);
    options.absorbed = part.absorbed();
    return part.indices();
  }

  /** The pass took its random numbers before it was saved, so this takes none. */
  private int[] resumedOrder(Place resumed) {
    if (resumed.remaining() != null) {
      return resumed.remaining();
    }
    int[] whole = order.repeat(session, batches.samples(), epoch);
    return Arrays.copyOfRange(whole, Math.min(skipped(resumed), whole.length), whole.length);
  }

  private int skipped(Place resumed) {
    long taken = Objects.requireNonNull(resumed.taken());
    return (int) Math.min(Integer.MAX_VALUE, taken / order.ranks());
  }

  /** Ends its passes: releases their batches and stops their threads. Harmless twice. */
  @Override
  public synchronized void close() {
    closed = true;
    passes.forEach(pass -> pass.end("when its DataLoader closed"));
    passes.clear();
    newest = null;
    if (ownsBatches) {
      batches.close();
    }
  }

  static TorchException closedError() {
    return new TorchException(ErrorCode.RELEASED_HANDLE, "this DataLoader is closed");
  }

  /** How a loader orders, groups and reads samples. The defaults are Python's. */
  public static final class Options {
    int batchSize = 1;
    int numWorkers;

    /** How many more samples than the others the current pass's last batch has. */
    int absorbed;

    int prefetchFactor = 2;
    @Nullable Device device;
    private boolean shuffle;
    private boolean dropLast;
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

    /**
     * JVM threads that read samples ahead of the loop, or an {@link ImageFolder}'s processes. The
     * order stays the same. 0 by default.
     */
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
     * With a sampler it deals out that one's order, which must be the same too.
     */
    public Options distributed(int rank, int ranks, long seed) {
      shard = shard(rank, ranks, seed, false);
      return this;
    }

    /**
     * As {@link #distributed}, for evaluation: no sample repeats, so a rank may have a batch fewer.
     * Exchange nothing in the loop, and sum the counts over the ranks afterwards.
     */
    public Options distributedExactly(int rank, int ranks) {
      shard = shard(rank, ranks, 0, true);
      return this;
    }

    private static Sampling.Shard shard(int rank, int ranks, long seed, boolean exact) {
      if (atLeast(0, "rank", rank) >= ranks) {
        throw Checks.invalid(
            "rank is " + rank + ", but must be below the number of ranks, " + ranks);
      }
      return new Sampling.Shard(rank, ranks, seed, false, exact);
    }

    /** Without what orders the samples. Batches that are on the CPU anyway are spared a move. */
    private Options on(Device target, boolean dropsLast) {
      Options copy = new Options().batchSize(batchSize).dropLast(dropsLast);
      boolean staysOnCpu = Checks.argument("device", target).equals(Device.CPU) && device == null;
      copy.device = staysOnCpu ? null : target;
      return copy.numWorkers(numWorkers).prefetchFactor(prefetchFactor);
    }

    int batches(int samples) {
      return dropLast ? samples / batchSize : divideUp(Math.max(0, samples - absorbed), batchSize);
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
