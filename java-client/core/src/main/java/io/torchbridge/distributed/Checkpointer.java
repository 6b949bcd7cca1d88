package io.torchbridge.distributed;

import io.torchbridge.Generator;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.data.DataLoader;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.distributed.CheckpointCommands;
import io.torchbridge.internal.distributed.PendingSaves;
import io.torchbridge.internal.distributed.Together;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.optim.LRScheduler;
import io.torchbridge.optim.Optimizer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Saves a training run, and resumes it where it was. Each rank's random generators are saved along
 * with what is tracked.
 *
 * <pre>{@code
 * Checkpointer checkpoints =
 *     new Checkpointer(world, Path.of("checkpoints"))
 *         .track("model", model)
 *         .track("optimizer", adam)
 *         .track("data", loader);
 * long step = checkpoints.resume().orElse(0);
 * while (loader.epoch() < 10) {
 *   for (List<Tensor> batch : loader) {
 *     train(batch);
 *     if (++step % 500 == 0) {
 *       checkpoints.save(step);
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>Every rank of the group makes the same calls, between steps, and from one thread. A checkpoint
 * appears only once all ranks have written it, so a kill at any moment leaves the earlier ones. It
 * loads at any number of ranks, and into any layout. What fails on one rank is thrown on all, and
 * their sessions go on.
 *
 * <p>Part of the format is Python's pickle, so load only checkpoints that you trust.
 */
public final class Checkpointer implements AutoCloseable {
  private final Session session;
  private final CheckpointCommands.Plan plan;
  private final ProcessGroup group;
  private final Map<String, Supplier<Value>> savers = new LinkedHashMap<>();
  private final List<Consumer<Value>> restorers = new ArrayList<>();
  private int keep = 3;

  /** For the exchanges of {@link #saveAsync}, which would otherwise mix with the training's. */
  private @Nullable ProcessGroup background;

  /**
   * The workers write the folder themselves, so on a remote service it is a path of that machine.
   * All ranks must see the same one, and no other run may save in it. The first save makes it.
   */
  public Checkpointer(ProcessGroup group, Path folder) {
    session = Session.of(Checks.argument("group", group));
    this.group = group;
    String name = Checks.argument("folder", folder).toString();
    plan =
        new CheckpointCommands.Plan(
            group,
            name.isEmpty() ? "." : name,
            new LinkedHashMap<>(),
            new ArrayList<>(),
            new HashMap<>());
  }

  /** How many of the newest checkpoints a save leaves, beside the best. 3 by default. */
  public Checkpointer keepLast(int count) {
    if (count < 1) {
      throw Checks.invalid("keepLast got " + count + ", but must keep at least 1");
    }
    keep = count;
    return this;
  }

  /**
   * Its parameters and buffers. A DDP wrapper stands for the module inside it. A save is refused
   * unless each parameter is equal on all ranks, or sharded among ranks of the group.
   */
  public Checkpointer track(String name, Module module) {
    return trackObject(name, module);
  }

  /**
   * As {@link #track(String, Module)}, without the parameters that are frozen now and stay so, such
   * as the base under an adapter. A load checks by their checksums that the module has the same
   * ones. Waits.
   */
  public Checkpointer trackTrainable(String name, Module module) {
    trackObject(name, module).plan.frozenBases().put(name, CheckpointCommands.noteFrozen(module));
    return this;
  }

  /** Its state and its groups' options. Track its module too, so that the state goes by name. */
  public Checkpointer track(String name, Optimizer optimizer) {
    return trackObject(name, optimizer);
  }

  public Checkpointer track(String name, LRScheduler scheduler) {
    return trackObject(name, scheduler);
  }

  public Checkpointer track(String name, GradScaler scaler) {
    return trackObject(name, scaler);
  }

  public Checkpointer track(String name, Generator generator) {
    return trackObject(name, generator);
  }

  /** A tensor that is updated in place, such as a running loss. It is restored in place too. */
  public Checkpointer track(String name, Tensor tensor) {
    return trackObject(name, tensor);
  }

  /** Its epoch and its place in it. After a {@code break}, end the pass with {@code setEpoch}. */
  public Checkpointer track(String name, DataLoader<?> loader) {
    check(name, loader);
    return trackData(name, loader::stateDict, loader::loadStateDict);
  }

  public Checkpointer track(String name, Stateful state) {
    check(name, state);
    return trackData(name, state::stateDict, state::loadStateDict);
  }

  private Checkpointer trackObject(String name, Remote object) {
    check(name, object);
    plan.objects().put(name, object);
    return this;
  }

  private Checkpointer trackData(String name, Supplier<Value> save, Consumer<Value> restore) {
    plan.data().add(name);
    savers.put(name, save);
    restorers.add(restore);
    return this;
  }

  private void check(String name, Object tracked) {
    if (Checks.argument("name", name).isEmpty() || name.contains(".")) {
      throw Checks.invalid("the name '" + name + "' must have at least one character, and no dot");
    }
    if (plan.objects().containsKey(name) || savers.containsKey(name)) {
      throw Checks.invalid("'" + name + "' is tracked already");
    }
    if (tracked == null) {
      throw Checks.invalid("what is tracked as '" + name + "' must not be null");
    }
  }

  /**
   * Returns once the checkpoint is published and the oldest are removed. The step is any count that
   * grows, such as an epoch: it replaces a checkpoint of the same step, and is refused if the
   * folder has a later one.
   */
  public void save(long step) {
    save(step, false);
  }

  /**
   * As {@link #save}, for the best so far. It stays until another is saved as the best. A later
   * save of the same step replaces it, and is then the best.
   */
  public void saveBest(long step) {
    save(step, true);
  }

  /**
   * As {@link #save}, but returns once the state is copied to the CPU's memory, and writes while
   * training goes on. A failure of that is thrown on all ranks by this checkpointer's next save,
   * load or {@link #close}, which wait for it. Its group must have all the world's ranks, or one.
   */
  public void saveAsync(long step) {
    withStates(
        step,
        states -> {
          Remote save = CheckpointCommands.saveAsync(plan, states, step, keep, background());
          PendingSaves.of(session).add(plan.folder(), save);
        });
  }

  private ProcessGroup background() {
    if (group.size() == 1) {
      return group;
    }
    if (background == null) {
      Distributed distributed = session.torch().distributed();
      int ranks = distributed.init().size();
      if (group.size() != ranks) {
        throw Checks.invalid("saveAsync needs all " + ranks + " ranks, not " + group.size());
      }
      background = distributed.newGroup(o -> o.backend("gloo")).orElseThrow();
    }
    return background;
  }

  /**
   * Waits until the last {@link #saveAsync} is published, or throws as it failed. The checkpointer
   * still serves afterwards. Closing the {@code Torch} waits too.
   */
  @Override
  public void close() {
    awaitPending();
    if (background != null) {
      background.destroy();
      background = null;
    }
  }

  private void awaitPending() {
    PendingSaves.of(session).await(plan.folder());
  }

  private void save(long step, boolean isBest) {
    withStates(step, states -> CheckpointCommands.save(plan, states, step, keep, isBest));
  }

  private void withStates(long step, Consumer<Map<String, Value>> save) {
    checkStep(step);
    awaitPending();
    try (Scope scope = session.torch().scope()) {
      Map<String, Value> states = new HashMap<>();
      onEveryRank(() -> savers.forEach((name, saver) -> states.put(name, saver.get())));
      save.accept(states);
    }
  }

  /**
   * Loads the newest whole checkpoint, and returns its step, or nothing if none was ever published.
   * It passes over a damaged one with a warning, and throws if all are damaged. A load that fails,
   * on any rank and in any tracked object, changes no weight. On Spark, one that another job saved
   * is refused, unless {@code spark.torchbridge.resume} is true.
   */
  public OptionalLong resume() {
    return restore(null);
  }

  /**
   * As {@link #resume}, for one step, whichever job saved it. It need not track all that the
   * checkpoint holds.
   */
  public void load(long step) {
    checkStep(step);
    OptionalLong unused = restore(step);
  }

  /** The published steps, oldest first. Any rank may ask by itself. Waits for the worker. */
  public List<Long> steps() {
    return CheckpointCommands.steps(session, plan.folder(), false);
  }

  /** The step that {@link #saveBest} last saved, for {@link #load}. Asks as {@link #steps} does. */
  public OptionalLong bestStep() {
    return CheckpointCommands.steps(session, plan.folder(), true).stream().mapToLong(s -> s).max();
  }

  private OptionalLong restore(@Nullable Long step) {
    awaitPending();
    try (Scope scope = session.torch().scope()) {
      List<Object> loaded = CheckpointCommands.load(plan, step);
      if (loaded == null) {
        return OptionalLong.empty();
      }
      Deque<Runnable> undo = new ArrayDeque<>();
      try {
        onEveryRank(() -> restoreData(loaded, undo));
      } catch (RuntimeException | Error e) {
        undo.push(() -> CheckpointCommands.undo(loaded));
        undo.forEach(action -> runAfter(e, action));
        throw e;
      }
      return OptionalLong.of((Long) loaded.get(0));
    }
  }

  private void restoreData(List<Object> loaded, Deque<Runnable> undo) {
    List<Supplier<Value>> states = List.copyOf(savers.values());
    for (int i = 0; i < restorers.size(); i++) {
      Consumer<Value> restorer = restorers.get(i);
      try {
        Value earlier = copyOf(session, states.get(i).get());
        undo.push(() -> restorer.accept(earlier));
      } catch (RuntimeException ignored) {
        // An object may have no state until it is loaded.
      }
      restorer.accept(Access.get().newValue(session, loaded.get(i + 1)));
    }
  }

  /** A state's tensors are often the live ones, which a load overwrites. */
  static Value copyOf(Session session, Value state) {
    Object copy =
        Data.mapHandles(
            Access.get().content(state),
            remote -> remote instanceof Tensor tensor ? tensor.detach().clone() : remote);
    return Access.get().newValue(session, copy);
  }

  private static void runAfter(Throwable failure, Runnable action) {
    try {
      action.run();
    } catch (RuntimeException e) {
      if (!e.equals(failure)) {
        failure.addSuppressed(e);
      }
    }
  }

  /** Runs the Java objects' part. If it throws on one rank, every rank throws. */
  private void onEveryRank(Runnable work) {
    if (savers.isEmpty() || group.size() == 1) {
      work.run();
      return;
    }
    Together.run(group::allGatherObject, "a tracked object", work);
  }

  private static void checkStep(long step) {
    if (step < 0) {
      throw Checks.invalid("the step is " + step + ", but must be at least 0");
    }
  }
}
