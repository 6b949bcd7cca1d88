package io.torchbridge.internal.ops;

import io.torchbridge.DType;
import io.torchbridge.Generator;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.DrawOrder;

/** Has PyTorch's own samplers order a pass over a data set. */
public final class Sampling {
  /** Where the ranks do not divide the samples, the parts are evened out, or left exact. */
  public record Shard(int rank, int ranks, long seed, boolean dropLast, boolean exact) {
    public int size(int samples) {
      if (dropLast) {
        return samples / ranks;
      }
      return -Math.floorDiv((exact ? rank : 0) - samples, ranks);
    }
  }

  /** A sampler that deals one order out to several ranks in turn, the same for the same epoch. */
  public interface Dealer {
    int rank();

    int numReplicas();

    long seed();
  }

  private Sampling() {}

  /** Waits. The generator and the shard may be null. */
  public static int[] order(
      Session session, int size, boolean shuffle, Generator generator, Shard shard, int epoch) {
    Request request = request(session, generator);
    DrawOrder.Builder draw = request.command.getDrawOrderBuilder();
    draw.setSize(size).setShuffle(shuffle);
    if (shard != null) {
      draw.getShardBuilder()
          .setRank(shard.rank())
          .setRanks(shard.ranks())
          .setSeed(shard.seed())
          .setDropLast(shard.dropLast())
          .setEpoch(epoch);
    }
    try (Tensor order = request.sendForTensor()) {
      // PyTorch's padding comes last.
      int own = shard == null ? size : shard.size(size);
      try (Tensor kept = order.narrow(0, 0, own);
          Tensor narrow = kept.to(DType.INT32)) {
        return narrow.toIntArray();
      }
    }
  }

  /** A shard's indices, which unlike a pass take no number from the program's generators. */
  public static int[] deal(Session session, int size, boolean shuffle, Shard shard, int epoch) {
    try (Generator spare = session.torch().generator()) {
      return order(session, size, shuffle, spare, shard, epoch);
    }
  }

  /** Python's loader takes a random number for a pass in any order, and later draws must match. */
  public static void beginOrderedPass(Session session, Generator generator) {
    request(session, generator).send();
  }

  private static Request request(Session session, Generator generator) {
    Request request = new Request(session).harmless();
    var draw = request.command.getDrawOrderBuilder();
    draw.setGenerator(request.encoder.value("the generator", generator));
    return request;
  }
}
