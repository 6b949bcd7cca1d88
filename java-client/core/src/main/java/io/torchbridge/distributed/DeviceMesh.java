package io.torchbridge.distributed;

import io.torchbridge.internal.distributed.Collectives;
import io.torchbridge.internal.distributed.Sharding;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * PyTorch's {@code DeviceMesh}: ranks laid out in a grid, for {@link Fsdp}, {@link TensorParallel}
 * and {@link DTensor}. It lives until it is closed or unreachable, and a sharded module does not
 * need it to stay open.
 */
public final class DeviceMesh extends Remote implements AutoCloseable {
  private final List<ProcessGroup> groups;

  private final List<String> names;

  private DeviceMesh(Handle handle, List<ProcessGroup> groups, List<String> names) {
    super(handle);
    this.groups = groups;
    this.names = names;
  }

  private static DeviceMesh over(List<ProcessGroup> groups, List<String> names) {
    return new DeviceMesh(
        Sharding.mesh(groups, groups.get(0).device().kind(), names), groups, names);
  }

  /** One dimension, with the group's ranks and device. */
  public static DeviceMesh of(ProcessGroup group) {
    return over(List.of(Checks.argument("group", group)), List.of());
  }

  /**
   * Lays the world's ranks out in row-major order. FSDP takes {@code (replicas, shards)}: it shards
   * among neighbouring ranks, such as those of one host, and replicates across those sets. Every
   * rank must call it, and it waits for the others.
   */
  public static DeviceMesh of(ProcessGroup world, int... shape) {
    return of(world, shape, new String[0]);
  }

  /** As {@link #of(ProcessGroup, int...)}, with a name for each dimension. */
  public static DeviceMesh of(ProcessGroup world, int[] shape, String... names) {
    Session session = Session.of(Checks.argument("world", world));
    Collectives.exchange(session, () -> checkShape(world, shape, Checks.listOf("names", names)));
    List<ProcessGroup> own = new ArrayList<>();
    int span = world.size();
    for (int size : shape) {
      int stride = span / size;
      for (int first = 0; first < world.size(); first++) {
        if (first % span < stride) {
          int[] line = IntStream.iterate(first, rank -> rank + stride).limit(size).toArray();
          session.torch().distributed().newGroup(line).ifPresent(own::add);
        }
      }
      span = stride;
    }
    return over(List.copyOf(own), List.of(names));
  }

  private static int[] checkShape(ProcessGroup world, int[] shape, List<String> names) {
    if (!world.name().equals("world")) {
      throw Checks.invalid("a mesh with a shape lays out the world, not " + world);
    }
    int[] sizes = Checks.argument("shape", shape);
    double ranks = Arrays.stream(sizes).asDoubleStream().reduce(1, (a, b) -> a * Math.max(0, b));
    if (sizes.length == 0 || ranks != world.size()) {
      throw Checks.invalid(
          "the shape " + Arrays.toString(sizes) + " does not hold " + world.size() + " ranks");
    }
    if (!names.isEmpty()
        && (names.size() != sizes.length || Set.copyOf(names).size() < sizes.length)) {
      throw Checks.invalid(sizes.length + " dimensions need as many different names, not " + names);
    }
    return sizes;
  }

  /** Empty if its dimensions have none. */
  public List<String> names() {
    return names;
  }

  /** The part along those dimensions that has this rank. It involves no other rank. */
  public DeviceMesh slice(String... dims) {
    List<String> chosen = Checks.listOf("dims", dims);
    List<ProcessGroup> own = chosen.stream().map(this::group).toList();
    if (chosen.isEmpty() || !chosen.equals(names.stream().filter(chosen::contains).toList())) {
      throw Checks.invalid("a slice takes some of " + names + " in that order, not " + chosen);
    }
    return new DeviceMesh(Sharding.slice(this, chosen), own, chosen);
  }

  /** As {@link #group(int)}. Its rank and its size are this rank's place, and the dimension's. */
  public ProcessGroup group(String dim) {
    if (!names.contains(Checks.argument("dim", dim))) {
      throw Checks.invalid("the mesh has no dimension '" + dim + "', only " + names);
    }
    return groups.get(names.indexOf(dim));
  }

  /** The ranks that differ from this one along that dimension alone. */
  public ProcessGroup group(int dim) {
    if (dim < 0 || dim >= groups.size()) {
      throw Checks.invalid(this + " has no dimension " + dim);
    }
    return groups.get(dim);
  }

  /** The number of ranks along each dimension. */
  public int[] shape() {
    return groups.stream().mapToInt(ProcessGroup::size).toArray();
  }

  /** This rank's place along each dimension. */
  public int[] coordinate() {
    return groups.stream().mapToInt(ProcessGroup::rank).toArray();
  }

  @Override
  public void close() {
    Handle.of(this).close();
  }

  @Override
  public String toString() {
    return "DeviceMesh(" + Arrays.toString(coordinate()) + " of " + Arrays.toString(shape()) + ")";
  }
}
