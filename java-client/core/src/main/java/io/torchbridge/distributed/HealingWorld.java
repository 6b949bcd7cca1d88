package io.torchbridge.distributed;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.data.DataLoader;
import io.torchbridge.internal.distributed.CheckpointCommands;
import io.torchbridge.internal.distributed.Healing;
import io.torchbridge.internal.distributed.Works;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import io.torchbridge.internal.support.Log;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.Optimizer;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A DDP job that goes on when a rank is lost, and takes it back when it is started again.
 *
 * <pre>{@code
 * HealingWorld healing = new HealingWorld(store, 3).track("model", net).track("optimizer", adam);
 * healing.run(world -> {
 *   Module model = DistributedDataParallel.wrap(net, world);   // anew in each world
 *   DataLoader<List<Tensor>> own = healing.deal("data", loader);
 *   while (own.epoch() < 10) {
 *     for (List<Tensor> batch : own) {
 *       try (Scope step = torch.scope()) {
 *         adam.zeroGrad();
 *         Functional.crossEntropy(model.forward(batch.get(0)), batch.get(1)).backward();
 *         healing.commit(adam::step);
 *       }
 *     }
 *   }
 * });
 * }</pre>
 *
 * <p>Whenever the ranks change, the body starts again in a new world, with all that is tracked as
 * it was at the last commit. So it must keep its place in tracked objects, and let exceptions out.
 * One thread makes all the calls.
 */
public final class HealingWorld {
  private static final String JAVA_STATE = "java state";
  private static final int MOST_WORLDS_WITHOUT_A_COMMIT = 10;

  /** Ends the body, so that a rank that is waiting can come in. */
  private static final class Regroup extends RuntimeException {
    private static final long serialVersionUID = 1;

    Regroup() {
      super("the ranks are regrouping, so let this out of the body");
    }
  }

  private record Tracked(Supplier<Value> save, Consumer<Value> restore) {}

  private final Session session;
  private final Options options;
  private final Rounds rounds;
  private final Map<String, Remote> objects = new LinkedHashMap<>();
  private final Map<String, Tracked> tracked = new LinkedHashMap<>();
  private final Map<String, DataLoader<?>> dealt = new HashMap<>();
  private final Map<String, Value> committed = new HashMap<>();
  private Rounds.Version version = Rounds.Version.NONE;
  private Rounds.@Nullable Seat seat;
  private boolean isAnyoneWaiting;
  private int worldsWithoutCommit;
  private long lastCommitAt;
  private Duration lastStep = Duration.ZERO;

  /**
   * For a job of that many ranks, which each make one. The store must outlive any of them, as a
   * file does, and serve no other job.
   */
  public HealingWorld(Store store, int ranks) {
    this(store, ranks, o -> {});
  }

  public HealingWorld(Store store, int ranks, Consumer<Options> options) {
    session = Session.of(Checks.argument("store", store));
    this.options = Checks.configured(new Options(ranks), options);
    rounds = new Rounds(store, this.options);
  }

  /** The plain module, and not a wrapper. A sharded one cannot heal. */
  public HealingWorld track(String name, Module module) {
    return trackObject(name, module);
  }

  public HealingWorld track(String name, Optimizer optimizer) {
    if (optimizer instanceof ZeroRedundancyOptimizer) {
      throw Checks.invalid("a lost rank takes its part of ZeRO's state with it: use a plain one");
    }
    return trackObject(name, optimizer);
  }

  public HealingWorld track(String name, LRScheduler scheduler) {
    return trackObject(name, scheduler);
  }

  public HealingWorld track(String name, GradScaler scaler) {
    return trackObject(name, scaler);
  }

  /** Its state is taken at each commit, so it should be small. All ranks get rank 0's. */
  public HealingWorld track(String name, Stateful state) {
    check(name, state);
    tracked.put(name, new Tracked(state::stateDict, state::loadStateDict));
    return this;
  }

  private HealingWorld trackObject(String name, Remote object) {
    check(name, object);
    objects.put(name, object);
    return this;
  }

  private void check(String name, Object object) {
    Checks.required("what is tracked", object);
    if (objects.containsKey(Checks.argument("name", name)) || tracked.containsKey(name)) {
      throw Checks.invalid("'" + name + "' is tracked already");
    }
  }

  /**
   * Inside the body: this rank's part of what is left of a loader of all the data, which is tracked
   * under that name. Each sample comes once an epoch, so the last batches may differ in size.
   */
  public <B> DataLoader<B> deal(String name, DataLoader<B> loader) {
    return deal(name, loader, Device.CPU);
  }

  /** As {@link #deal(String, DataLoader)}, with the batches on that device. */
  public <B> DataLoader<B> deal(String name, DataLoader<B> loader, Device device) {
    Rounds.Seat own = seat();
    check(name, loader);
    DataLoader<B> part =
        loader.forHealing(own.rank(), own.size(), options.ranks, device, this::admit);
    dealt.put(name, part);
    tracked.put(name, new Tracked(part::stateDict, part::loadStateDict));
    Optional.ofNullable(committed.get(name)).ifPresent(part::loadStateDict);
    return part;
  }

  /**
   * Waits for the step's exchanges, and only if they worked runs the update and counts the step as
   * done. Change tracked objects in the worker only in such an update, and exchange nothing there.
   */
  public void commit(Runnable update) {
    Rounds.Seat own = seat();
    session.torch().sync();
    Works.of(session).awaitAll();
    Checks.argument("update", update).run();
    session.torch().sync();
    takeStates();
    version = new Rounds.Version(version.round(), version.commits() + 1);
    worldsWithoutCommit = 0;
    lastStep = Duration.ofNanos(System.nanoTime() - lastCommitAt);
    lastCommitAt = System.nanoTime();
    isAnyoneWaiting = rounds.isAnyoneWaiting(own);
    if (dealt.isEmpty()) {
      admit();
    }
  }

  /** How many the job has made. While there is none, a body may resume from a checkpoint. */
  public long commits() {
    return version.commits();
  }

  /**
   * Runs the body until all ranks of one world have come to its end. It replaces any world that the
   * session is in. If the body throws for a fault of its own, the other ranks go on without this
   * one, and drop that step unless its exchanges were done.
   */
  public void run(Consumer<ProcessGroup> body) {
    Checks.argument("body", body);
    session.torch().sync();
    Healing.leave(session);
    Healing.enable(session, true);
    takeStates();
    boolean hasEnded = false;
    while (true) {
      seat = rounds.enter(version, lastStep);
      if (seat == null && !hasEnded) {
        throw Checks.invalid("the job in this store has finished: a new one needs a new store");
      }
      try {
        if (seat != null) {
          hasEnded = false;
          ProcessGroup world = join(seat);
          body.accept(world);
          session.torch().sync();
          hasEnded = true;
          world.barrier();
          session.torch().sync();
          rounds.noteDone();
        }
        Healing.enable(session, false);
        return;
      } catch (RuntimeException | Error e) {
        boolean goesOn = isRegrouping(e) && ++worldsWithoutCommit < MOST_WORLDS_WITHOUT_A_COMMIT;
        if (!session.ending.isOver() && !Thread.currentThread().isInterrupted()) {
          Healing.leave(session);
          Healing.enable(session, goesOn);
        }
        if (!goesOn || session.ending.isOver()) {
          throw e;
        }
      } finally {
        seat = null;
        dealt.values().forEach(DataLoader::close);
        tracked.keySet().removeAll(dealt.keySet());
        dealt.clear();
      }
    }
  }

  private static boolean isRegrouping(@Nullable Throwable thrown) {
    boolean isLoss =
        thrown instanceof TorchException e
            && (e.code() == ErrorCode.PEER_LOST || e.code() == ErrorCode.TIMEOUT);
    return isLoss
        || thrown instanceof Regroup
        || (thrown != null && isRegrouping(thrown.getCause()));
  }

  private ProcessGroup join(Rounds.Seat own) {
    ProcessGroup world = connect(own);
    Healing.setTimeout(session, options.timeout);
    try (Scope scope = session.torch().scope()) {
      var plan = new CheckpointCommands.Plan(world, "", objects, List.of(JAVA_STATE), Map.of());
      Map<String, Value> mine = Map.of(JAVA_STATE, Value.of(committed));
      Object shared = CheckpointCommands.share(plan, mine, own.allHaveNewest()).get(0);
      Map<String, Value> states = Access.get().newValue(session, shared).asMap();
      committed.keySet().retainAll(states.keySet());
      states.forEach(this::keep);
      version = new Rounds.Version(own.round(), own.newest().commits());
      rounds.noteBegun();
      tracked.forEach(
          (name, one) -> Optional.ofNullable(committed.get(name)).ifPresent(one.restore()));
    }
    if (own.round() > 1 && own.rank() == 0) {
      Log.warning("going on with %d of %d ranks".formatted(own.size(), options.ranks));
    }
    isAnyoneWaiting = false;
    lastCommitAt = System.nanoTime();
    return world;
  }

  /** With a short timeout, since a rank may have died after it took its seat. */
  private ProcessGroup connect(Rounds.Seat own) {
    Duration timeout = options.grace.multipliedBy(1 + worldsWithoutCommit);
    try {
      return session
          .torch()
          .distributed()
          .init(
              o -> {
                options.world.accept(o);
                o.store(rounds.storeOf(own)).rank(own.rank()).size(own.size());
                o.backend("gloo").device(Device.CPU).timeout(timeout);
              });
    } catch (TorchException e) {
      // Gloo has many words for a rank that it cannot reach.
      throw e.code() == ErrorCode.PYTHON
          ? new TorchException(ErrorCode.PEER_LOST, "the ranks could not connect: " + e, e)
          : e;
    }
  }

  private void takeStates() {
    try (Scope scope = session.torch().scope()) {
      tracked.forEach((name, one) -> keep(name, one.save().get()));
    }
  }

  private void keep(String name, Value state) {
    Value earlier = committed.put(name, Checkpointer.copyOf(session, state).keep());
    if (earlier != null) {
      earlier.close();
    }
  }

  private void admit() {
    if (isAnyoneWaiting) {
      throw new Regroup();
    }
  }

  private Rounds.Seat seat() {
    if (seat == null) {
      throw Checks.invalid("this is for the body that the healing world runs");
    }
    return seat;
  }

  /** They must be the same on every rank. */
  public static final class Options {
    final int ranks;
    int least;
    Duration grace = Duration.ofSeconds(1);
    Duration patience = Duration.ofSeconds(30);
    Duration timeout = Duration.ofMinutes(10);
    private Consumer<WorldOptions> world = unchanged -> {};

    private Options(int ranks) {
      if (ranks < 1) {
        throw Checks.invalid("the number of ranks is " + ranks + ", but must be 1 or more");
      }
      this.ranks = ranks;
      least = ranks / 2 + 1;
    }

    /** With fewer ranks the job stops. By default, more than half of them. */
    public Options atLeast(int count) {
      if (count < 1 || count > ranks) {
        throw Checks.invalid("atLeast got " + count + ", but takes 1 to " + ranks);
      }
      least = count;
      return this;
    }

    /**
     * How long too few ranks wait for more before they stop. 30 seconds by default. It must be
     * longer than any rank works without an exchange.
     */
    public Options patience(Duration patience) {
      this.patience = Durations.positive(patience);
      return this;
    }

    /**
     * How long survivors wait for each other, beyond one step's time, and then to connect. 1 second
     * by default. A rank that is later comes in again as a new one.
     */
    public Options grace(Duration grace) {
      this.grace = Durations.positive(grace);
      return this;
    }

    /**
     * How long the start, a rank that wants to come in, and an exchange with a rank that hangs may
     * wait. 10 minutes by default.
     */
    public Options timeout(Duration timeout) {
      this.timeout = Durations.positive(timeout);
      return this;
    }

    /** As {@link WorldOptions#networkInterface}. */
    public Options networkInterface(String name) {
      Checks.argument("name", name);
      world = o -> o.networkInterface(name);
      return this;
    }
  }
}
