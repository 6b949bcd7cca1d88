package io.torchbridge.distributed;

import io.torchbridge.internal.distributed.Groups;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import java.time.Duration;
import java.util.Arrays;

/** How to make a subgroup. What is not set is as in the world. */
public final class GroupOptions {
  final Groups.Wishes wishes = new Groups.Wishes();

  GroupOptions() {}

  /** The members, by their ranks in the world. In the subgroup they count from 0, lowest first. */
  public GroupOptions ranks(int... ranks) {
    if (Checks.argument("ranks", ranks).length == 0) {
      throw Checks.invalid("a group needs at least one rank");
    }
    wishes.members = Arrays.stream(ranks).boxed().toList();
    return this;
  }

  /** For {@link Distributed#group}. No group that this rank is in may have it yet. */
  public GroupOptions name(String name) {
    wishes.name = Checks.argument("name", name);
    return this;
  }

  /** One of {@link Distributed#backends()}. MPI does not mix with the others. */
  public GroupOptions backend(String backend) {
    wishes.backend = Checks.argument("backend", backend);
    return this;
  }

  /** How long making it, and each exchange, may wait for the other members. */
  public GroupOptions timeout(Duration timeout) {
    wishes.timeout = Durations.positive(timeout);
    return this;
  }

  /** Gives NCCL's kernels priority over the computation's, even if the world's have none. */
  public GroupOptions highPriorityStream(boolean highPriorityStream) {
    wishes.highPriorityStream = highPriorityStream;
    return this;
  }
}
