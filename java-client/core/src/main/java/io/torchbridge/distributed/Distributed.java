package io.torchbridge.distributed;

import io.torchbridge.Device;
import io.torchbridge.Torch;
import io.torchbridge.internal.distributed.Collectives;
import io.torchbridge.internal.distributed.Groups;
import io.torchbridge.internal.distributed.JavaBackends;
import io.torchbridge.internal.distributed.Stores;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Python's {@code torch.distributed}, for one session. Each method waits for the worker.
 *
 * <pre>{@code
 * ProcessGroup world = torch.distributed().init();
 * Tensor total = world.allReduce(torch.tensor(world.rank()));
 * }</pre>
 */
public final class Distributed {
  private static final Duration STORE_TIMEOUT = Duration.ofMinutes(5);

  private final Session session;

  /** Not API: use {@code torch.distributed()}. */
  public Distributed(Torch torch) {
    session = Session.of(torch);
  }

  /**
   * Joins the world that the launcher set up; with no launcher, a world of one. Waits for the other
   * ranks, here and in each exchange, for up to 10 minutes. A session that has joined gets its
   * world again.
   */
  public ProcessGroup init() {
    return init(options -> {});
  }

  /** As {@link #init()}, with another timeout. A session that has joined keeps its first. */
  public ProcessGroup init(Duration timeout) {
    return init(options -> options.timeout(timeout));
  }

  /** Joins the ranks that meet at a {@linkplain WorldOptions#url URL}. */
  public ProcessGroup init(String url, int rank, int size) {
    return init(options -> options.url(url).rank(rank).size(size));
  }

  /** Joins the ranks that meet in this store. */
  public ProcessGroup init(Store store, int rank, int size) {
    return init(options -> options.store(store).rank(rank).size(size));
  }

  /** If it fails, as when a rank does not come, the session goes on and may try again. */
  public ProcessGroup init(Consumer<WorldOptions> options) {
    WorldOptions chosen = Checks.configured(new WorldOptions(), options);
    return new ProcessGroup(Groups.init(session, chosen.wishes));
  }

  public boolean isInitialized() {
    return !groupNames().isEmpty();
  }

  /** Destroys the world, if there is one, and all its subgroups. {@code init} may follow. */
  public void destroy() {
    Groups.destroyWorld(session);
  }

  /** As {@link #newGroup(Consumer)}, of these ranks of the world. */
  public Optional<ProcessGroup> newGroup(int... ranks) {
    return newGroup(options -> options.ranks(ranks));
  }

  /**
   * Makes a subgroup. Every rank of the world must make the same call, in the same order, member or
   * not. It is empty on a rank that is no member.
   */
  public Optional<ProcessGroup> newGroup(Consumer<GroupOptions> options) {
    GroupOptions chosen =
        Collectives.exchange(session, () -> Checks.configured(new GroupOptions(), options));
    return Optional.ofNullable(Groups.create(session, chosen.wishes)).map(ProcessGroup::new);
  }

  /**
   * Splits the world into subgroups of this many neighbouring ranks, and returns this rank's. Every
   * rank must call it.
   */
  public ProcessGroup newSubgroups(int size) {
    int ranks;
    try (ProcessGroup world = group("world")) {
      ranks = world.size();
    }
    Collectives.exchange(session, () -> checkDivides(size, ranks));
    List<ProcessGroup> own =
        IntStream.range(0, ranks / size)
            .mapToObj(part -> newGroup(IntStream.range(part * size, (part + 1) * size).toArray()))
            .flatMap(Optional::stream)
            .toList();
    return own.get(0);
  }

  /** The group of this name that this rank is in. The world's name is {@code "world"}. */
  public ProcessGroup group(String name) {
    return new ProcessGroup(Groups.find(session, Checks.argument("name", name)));
  }

  /** The names of the groups that this rank is in, oldest first. */
  public List<String> groupNames() {
    return Groups.names(session);
  }

  /** The backends that can run on this worker. Asking for another says why it cannot. */
  public List<String> backends() {
    return Groups.backends(session);
  }

  /** Such as {@code "gloo"} for the CPU, whether or not the worker has the device. */
  public String defaultBackend(Device device) {
    return Groups.defaultBackend(session, Checks.argument("device", device));
  }

  /**
   * Adds a backend written in Java to this session, for tensors on this kind of device. A world or
   * a subgroup then names it as any other. Each rank must register it.
   *
   * @param name lower-case letters, digits and underscores
   */
  public void registerBackend(String name, Device device, Communicator.Factory factory) {
    Checks.argument("name", name);
    Checks.argument("device", device);
    Checks.argument("factory", factory);
    JavaBackends.register(session, name, device, CommunicatorEndpoint.maker(name, factory));
  }

  /** A store in the worker's memory, which only this session sees. */
  public Store hashStore() {
    return new Store(Stores.inMemory(session, STORE_TIMEOUT), STORE_TIMEOUT);
  }

  /**
   * A store in a file on the worker's disk, which is made if it is not there. Ranks on several
   * hosts need a shared file system with locks.
   */
  public Store fileStore(Path file) {
    String path = Checks.argument("file", file).toString();
    return new Store(Stores.file(session, path, STORE_TIMEOUT), STORE_TIMEOUT);
  }

  /**
   * Serves a store from the worker, on this address alone, until the store is closed. Port 0 takes
   * a free one, which {@link Store#port()} tells. Whoever reaches the port can use the store.
   */
  public Store serveTcpStore(String host, int port) {
    return new Store(Stores.tcp(session, host, port, true, STORE_TIMEOUT), STORE_TIMEOUT);
  }

  /** Connects the worker to a TCP store. Waits up to 5 minutes for its server. */
  public Store tcpStore(String host, int port) {
    return tcpStore(host, port, STORE_TIMEOUT);
  }

  /** The timeout holds for the server's start, and then for each key. */
  public Store tcpStore(String host, int port, Duration timeout) {
    Duration limit = Durations.positive(timeout);
    return new Store(Stores.tcp(session, host, port, false, limit), limit);
  }

  private static int checkDivides(int size, int ranks) {
    if (size < 1 || ranks % size != 0) {
      throw Checks.invalid(ranks + " ranks do not split into groups of " + size);
    }
    return size;
  }
}
