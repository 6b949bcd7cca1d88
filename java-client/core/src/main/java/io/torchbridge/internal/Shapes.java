package io.torchbridge.internal;

import io.torchbridge.Tensor;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.CreateTensor;
import io.torchbridge.v1.Describe.Facts;
import io.torchbridge.v1.Expect;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Remembers the shapes and dtypes that the worker has reported, so that the next step need not wait
 * for them. It knows no op's rule for shapes. Thread-safe.
 *
 * <p>A handle's <em>lineage</em> is a digest of the {@link Effect#PREDICTABLE} commands that led to
 * it from tensors of known shape. Tensors of one lineage have one shape. The worker checks each
 * answer given from memory, and any {@link Effect#RESHAPING} command begins a new <em>epoch</em>,
 * in which nothing from before is known.
 */
final class Shapes {
  private static final int REMEMBERED = 4096;

  /** The worker said that it cannot be remembered. */
  private static final Facts UNSTEADY = Facts.getDefaultInstance();

  enum Need {
    SHAPE,
    DTYPE,
    DEVICE
  }

  /** The facts are null until the program asks. */
  record Lineage(long epoch, long digest, Facts facts) {}

  private final Session session;
  private final Recent<Long, Facts> factsByLineage = new Recent<>(REMEMBERED);
  private final Recent<Long, Integer> lengthsByLineage = new Recent<>(REMEMBERED);
  private final AtomicLong epochs = new AtomicLong();
  private final AtomicLong trainingSwitches = new AtomicLong();
  private final AtomicLong foreignRuns = new AtomicLong();
  private volatile boolean enabled;

  Shapes(Session session, boolean enabled) {
    this.session = session;
    this.enabled = enabled;
  }

  long epoch() {
    return epochs.get();
  }

  void forget() {
    epochs.incrementAndGet();
  }

  /** How often Python code of the program's choice has run, which may give a module hooks. */
  long foreignRuns() {
    return foreignRuns.get();
  }

  void noteForeignRun() {
    foreignRuns.incrementAndGet();
  }

  void noteTrainingSwitch() {
    trainingSwitches.incrementAndGet();
  }

  /** A handle that has no lineage is known only to be itself. */
  static long digest(Handle handle, long epoch) {
    Lineage lineage = handle.lineage;
    return lineage != null && lineage.epoch == epoch
        ? lineage.digest
        : Digest.mix(Digest.mix(0, epoch), handle.id);
  }

  static boolean hasLineage(Handle handle, long epoch) {
    Lineage lineage = handle.lineage;
    return lineage != null && lineage.epoch == epoch;
  }

  /**
   * Equal for two calls only if their inputs' shapes and dtypes, the stream's modes and every
   * module's train mode are known to be the same. 0 if nothing is remembered.
   */
  long situation(StreamState stream, List<Tensor> inputs) {
    long epoch = epoch();
    long digest = Digest.mix(Digest.mix(stream.modesDigest(), epoch), trainingSwitches.get());
    for (Tensor input : inputs) {
      digest = Digest.mix(digest, digest(Handle.of(input), epoch));
    }
    return isUsableOn(stream) ? digest : 0;
  }

  /** Call once the command is queued, so that no thread learns a shape from before it as new. */
  void note(Request request, List<Handle> results) {
    Command.KindCase kind = request.command.getKindCase();
    Effect effect = request.effect == null ? Effect.ofKind(kind) : request.effect;
    if (effect == Effect.RESHAPING) {
      // A sharded parameter is another tensor inside its module's forward than outside.
      enabled &= kind != Command.KindCase.FULLY_SHARD;
      forget();
    } else if (effect.isPredictableOn(request.stream) && isTraceable(request)) {
      long digest = digest(request);
      for (int i = 0; i < results.size(); i++) {
        descend(results.get(i), request, digest, i);
      }
    } else if (kind == Command.KindCase.CREATE_TENSOR) {
      CreateTensor upload = request.command.getCreateTensor();
      // It goes to the default device, which only the worker knows, and a mode may change.
      Facts facts =
          Facts.newBuilder().setDtype(upload.getDtype()).addAllShape(upload.getShapeList()).build();
      long epoch = request.encoder.epoch;
      long modes = request.stream.isCallback() ? request.stream.id : request.stream.modesDigest();
      long digest = Digest.mix(digest(epoch, facts), modes);
      results.get(0).lineage = new Lineage(epoch, digest, facts);
    }
  }

  /** From memory, or else by asking. Null if the worker must be asked each time. */
  Facts facts(Tensor tensor, Need need) {
    if (!isUsableOn(session.stream())) {
      return null;
    }
    Request request = new Request(session);
    request.command.getDescribeBuilder().setTensor(request.encoder.id("this tensor", tensor));
    Handle handle = Handle.of(tensor);
    long epoch = request.encoder.epoch;
    Facts facts = recall(handle, epoch, need);
    if (facts == null) {
      long digest = digest(handle, epoch);
      facts = parse((List<?>) request.awaitData(Expect.EXPECT_ANY));
      synchronized (this) {
        factsByLineage.put(digest, facts);
      }
    } else if (!UNSTEADY.equals(facts)) {
      Facts used =
          need == Need.SHAPE ? facts.toBuilder().clearDtype().clearDevice().build() : facts;
      request.command.getDescribeBuilder().setRemembered(used);
      request.send();
      session.waiter.throwFailure(request.stream);
    }
    if (UNSTEADY.equals(facts)) {
      return null;
    }
    if (!facts.getDevice().isEmpty()) {
      // What follows from a tensor depends on its facts alone, however it came by them.
      handle.lineage = new Lineage(epoch, digest(epoch, facts), facts);
    }
    return facts;
  }

  /** How many tensors this call gave before, or null. */
  synchronized Integer length(Request request) {
    boolean usable = request.effect == Effect.PREDICTABLE && isTraceable(request);
    return usable ? lengthsByLineage.get(digest(request)) : null;
  }

  synchronized void rememberLength(Request request, List<Tensor> results) {
    if (request.effect == Effect.PREDICTABLE && isTraceable(request)) {
      long digest = digest(request);
      lengthsByLineage.put(digest, results.size());
      for (int i = 0; i < results.size(); i++) {
        descend(Handle.of(results.get(i)), request, digest, i);
      }
    }
  }

  /** A callback runs in Python's modes, maybe under a trace that must see every read. */
  private boolean isUsableOn(StreamState stream) {
    return enabled && !stream.isCallback();
  }

  private boolean isTraceable(Request request) {
    return isUsableOn(request.stream) && !request.encoder.passesStranger();
  }

  private Facts recall(Handle handle, long epoch, Need need) {
    Lineage lineage = handle.lineage;
    Facts own = lineage != null && lineage.epoch == epoch ? lineage.facts : null;
    if (own != null && !(need == Need.DEVICE && own.getDevice().isEmpty())) {
      return own;
    }
    synchronized (this) {
      return factsByLineage.get(digest(handle, epoch));
    }
  }

  private static long digest(Request request) {
    return Digest.mix(request.encoder.digest(), request.stream.modesDigest());
  }

  private static void descend(Handle result, Request request, long digest, int index) {
    result.lineage = new Lineage(request.encoder.epoch, Digest.mix(digest, index), null);
  }

  private static long digest(long epoch, Facts facts) {
    long digest = Digest.mix(Digest.mix(epoch, facts.getDtype()), facts.getDevice());
    for (int i = 0; i < facts.getShapeCount(); i++) {
      digest = Digest.mix(digest, facts.getShape(i));
    }
    return digest;
  }

  private static Facts parse(List<?> report) {
    if (report == null) {
      return UNSTEADY;
    }
    Facts.Builder facts =
        Facts.newBuilder().setDtype((String) report.get(0)).setDevice((String) report.get(1));
    report.subList(2, report.size()).forEach(size -> facts.addShape((Long) size));
    return facts.build();
  }
}
