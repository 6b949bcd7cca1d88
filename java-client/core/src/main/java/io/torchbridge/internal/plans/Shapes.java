package io.torchbridge.internal.plans;

import io.torchbridge.internal.support.Digest;
import io.torchbridge.internal.support.Recent;
import io.torchbridge.v1.Describe.Facts;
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
public final class Shapes {
  private static final int REMEMBERED = 4096;

  /** The facts are null until the program asks. */
  public record Lineage(long epoch, long digest, Facts facts) {
    /** What follows from a tensor depends on its facts alone, however it came by them. */
    public static Lineage of(long epoch, Facts facts, long modes) {
      long digest = Digest.mix(Digest.mix(epoch, facts.getDtype()), facts.getDevice());
      for (int i = 0; i < facts.getShapeCount(); i++) {
        digest = Digest.mix(digest, facts.getShape(i));
      }
      return new Lineage(epoch, Digest.mix(digest, modes), facts);
    }
  }

  public final Recent<Long, Facts> factsByLineage = new Recent<>(REMEMBERED);

  /** How many tensors a call gave. */
  public final Recent<Long, Integer> lengthsByLineage = new Recent<>(REMEMBERED);

  /** How often Python code of the program's choice has run, which may give a module hooks. */
  public final AtomicLong foreignRuns = new AtomicLong();

  /** How often the client has changed a module's train mode. */
  public final AtomicLong trainingSwitches = new AtomicLong();

  public volatile boolean isEnabled;

  private final AtomicLong epochs = new AtomicLong();

  public Shapes(boolean isEnabled) {
    this.isEnabled = isEnabled;
  }

  public long epoch() {
    return epochs.get();
  }

  public void forget() {
    epochs.incrementAndGet();
  }
}
