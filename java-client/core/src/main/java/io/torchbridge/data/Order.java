package io.torchbridge.data;

import io.torchbridge.Generator;
import io.torchbridge.internal.ops.Sampling;
import io.torchbridge.internal.ops.Sampling.Dealer;
import io.torchbridge.internal.ops.Sampling.Shard;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The indices that a loader visits. A shard beside a sampler deals out the sampler's order. */
record Order(
    boolean shuffle,
    @Nullable Generator generator,
    @Nullable Shard shard,
    @Nullable IntFunction<int[]> sampler) {

  Order forTraining(Shard part) {
    boolean stays = part.ranks() == 1 || shard != null || sampler instanceof Dealer;
    return stays ? this : new Order(shuffle, generator, checked(part), null);
  }

  Order forEvaluation(Shard part, Generator spare) {
    if (sampler instanceof Dealer dealer) {
      return new Order(false, spare, exact(dealer.rank(), dealer.numReplicas()), null);
    }
    return new Order(
        false, spare, shard == null ? checked(part) : exact(shard.rank(), shard.ranks()), sampler);
  }

  private Shard checked(Shard part) {
    if (sampler != null && part.ranks() > 1) {
      throw Checks.invalid(
          "on several ranks a loader with a sampler needs the option distributed(rank, ranks, 0) to"
              + " deal out the sampler's order, or distributed(0, 1, 0) if that is the rank's own");
    }
    return part;
  }

  private static Shard exact(int rank, int ranks) {
    return new Shard(rank, ranks, 0, false, true);
  }

  int length(int samples, int epoch) {
    if (sampler != null) {
      return sampled(sampler, samples, epoch).length;
    }
    return shard == null ? samples : shard.size(samples);
  }

  /** Takes the random numbers that Python's loader does for a pass. */
  int[] draw(Session session, int samples, int epoch) {
    if (sampler == null && (shuffle || shard != null)) {
      return Sampling.order(session, samples, shuffle, generator, shard, epoch);
    }
    Sampling.beginOrderedPass(session, generator);
    return repeat(session, samples, epoch);
  }

  /** Takes no random number, so it is that of {@link #draw} only if it is repeatable. */
  int[] repeat(Session session, int samples, int epoch) {
    if (sampler != null) {
      return sampled(sampler, samples, epoch);
    }
    return shard == null
        ? IntStream.range(0, samples).toArray()
        : Sampling.deal(session, samples, shuffle, shard, epoch);
  }

  boolean isRepeatable() {
    return sampler == null ? shard != null || !shuffle : sampler instanceof Dealer;
  }

  long seed() {
    if (sampler instanceof Dealer dealer) {
      return dealer.seed();
    }
    return shard == null ? 0 : shard.seed();
  }

  int ranks() {
    if (sampler instanceof Dealer dealer) {
      return dealer.numReplicas();
    }
    return shard == null ? 1 : shard.ranks();
  }

  private int[] sampled(IntFunction<int[]> source, int samples, int epoch) {
    int[] order = Checks.required("the sampler's result", source.apply(epoch)).clone();
    for (int index : order) {
      if (index < 0 || index >= samples) {
        throw Checks.invalid(
            "the sampler gave " + index + ", which is no index into " + samples + " samples");
      }
    }
    Shard part = shard;
    if (part == null) {
      return order;
    }
    return IntStream.range(0, part.size(order.length))
        .map(i -> order[(int) ((part.rank() + (long) i * part.ranks()) % order.length)])
        .toArray();
  }
}
