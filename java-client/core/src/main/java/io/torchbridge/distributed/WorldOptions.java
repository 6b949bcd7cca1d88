package io.torchbridge.distributed;

import io.torchbridge.Device;
import io.torchbridge.internal.distributed.Groups;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import java.time.Duration;

/** How to join a world. With no URL and no store, the launcher says where the ranks meet. */
public final class WorldOptions {
  final Groups.Wishes wishes = new Groups.Wishes();

  WorldOptions() {}

  /**
   * Meets at {@code tcp://host:port}, which rank 0 serves, at {@code file:///path} on the worker's
   * disk, or as {@code env://} says. The first two need a rank and a size.
   */
  public WorldOptions url(String url) {
    wishes.url = Checks.argument("url", url);
    wishes.store = null;
    return this;
  }

  /** Meets in this store, in place of a URL. It needs a rank and a size. */
  public WorldOptions store(Store store) {
    wishes.store = Checks.argument("store", store);
    wishes.url = null;
    return this;
  }

  /** From 0 to the size less one. */
  public WorldOptions rank(int rank) {
    wishes.rank = rank;
    return this;
  }

  /** The number of ranks. */
  public WorldOptions size(int size) {
    wishes.size = size;
    return this;
  }

  /** One of {@link Distributed#backends()}. By default the device's, and under mpirun MPI. */
  public WorldOptions backend(String backend) {
    wishes.backend = Checks.argument("backend", backend);
    return this;
  }

  /**
   * By default the backend's. With neither, it is the local rank's accelerator if each rank of the
   * host has one, and otherwise the CPU. Ranks that share an accelerator exchange over gloo.
   */
  public WorldOptions device(Device device) {
    wishes.device = Checks.argument("device", device);
    return this;
  }

  /** How long joining, and each exchange, may wait for the other ranks. 10 minutes by default. */
  public WorldOptions timeout(Duration timeout) {
    wishes.timeout = Durations.positive(timeout);
    return this;
  }

  /** Whether NCCL's kernels go ahead of the computation's. False by default. */
  public WorldOptions highPriorityStream(boolean highPriorityStream) {
    wishes.highPriorityStream = highPriorityStream;
    return this;
  }

  /** Where gloo listens on the worker's host, such as {@code "eth0"}. */
  public WorldOptions networkInterface(String name) {
    wishes.networkInterface = Checks.argument("name", name);
    return this;
  }
}
