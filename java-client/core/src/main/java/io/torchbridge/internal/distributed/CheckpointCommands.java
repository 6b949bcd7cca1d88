package io.torchbridge.internal.distributed;

import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.commands.Encoder;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.CheckpointPlan;
import io.torchbridge.v1.Expect;
import java.util.List;
import java.util.Map;

/** The commands of checkpoints on the workers' disk. Each waits. */
public final class CheckpointCommands {
  /**
   * What a series of checkpoints holds.
   *
   * @param objects what lives in the worker
   * @param data the names of what the JVM holds, in order
   * @param frozenBases by a module's name, what {@link #noteFrozen} gave
   */
  public record Plan(
      Remote group,
      String folder,
      Map<String, Remote> objects,
      List<String> data,
      Map<String, Remote> frozenBases) {}

  private CheckpointCommands() {}

  public static Remote noteFrozen(Remote module) {
    Request request = new Request(module);
    request.command.setNoteFrozen(request.encoder.id("the module", module));
    return new Opaque(request.await(request.unscopedResult()));
  }

  public static void save(Plan plan, Map<String, ?> data, long step, int keep, boolean isBest) {
    saving(plan, data, step, keep, isBest).await();
  }

  /** Returns once the state is copied, with a handle for {@link PendingSaves}. */
  public static Remote saveAsync(
      Plan plan, Map<String, ?> data, long step, int keep, Remote background) {
    Request request = saving(plan, data, step, keep, false);
    long group = request.encoder.id("the checkpointer's group", background);
    request.command.getSaveCheckpointBuilder().setBackgroundGroup(group);
    return new Opaque(request.await(request.unscopedResult()));
  }

  private static Request saving(Plan plan, Map<String, ?> data, long step, int keep, boolean best) {
    Request request =
        Request.onEveryRank(
            plan.group(), r -> r.command.getSaveCheckpointBuilder().setPlan(encode(r, plan, data)));
    request.command.getSaveCheckpointBuilder().setStep(step).setKeep(keep).setIsBest(best);
    return request;
  }

  /** The first rank's data, in the plan's order. */
  public static List<Object> share(Plan plan, Map<String, ?> data, boolean onlyData) {
    Request request =
        Request.onEveryRank(
            plan.group(), r -> r.command.getShareStateBuilder().setPlan(encode(r, plan, data)));
    request.command.getShareStateBuilder().setOnlyData(onlyData);
    return request.awaitList(Object.class);
  }

  /**
   * The step, then the data, then if there is any data a handle for {@link #undo}. A null step asks
   * for the newest, and gives null if there is none.
   */
  public static List<Object> load(Plan plan, Long step) {
    Request request =
        Request.onEveryRank(
            plan.group(),
            r -> r.command.getLoadCheckpointBuilder().setPlan(encode(r, plan, Map.of())));
    var load = request.command.getLoadCheckpointBuilder().setUndoable(!plan.data().isEmpty());
    if (step != null) {
      load.setStep(step);
    }
    return request.awaitData(Expect.EXPECT_ANY) instanceof Data.Tuple tuple ? tuple.items() : null;
  }

  /** Puts this rank's objects back as they were before that load. */
  public static void undo(List<Object> loaded) {
    Remote load = (Remote) loaded.get(loaded.size() - 1);
    Request request = new Request(load);
    request.command.getLoadCheckpointBuilder().setUndo(request.encoder.id("the load", load));
    request.await();
  }

  public static List<Long> steps(Session session, String folder, boolean onlyBest) {
    Request request = new Request(session);
    request.command.getListCheckpointsBuilder().setFolder(folder).setOnlyBest(onlyBest);
    return request.awaitList(Long.class);
  }

  private static CheckpointPlan.Builder encode(Request request, Plan plan, Map<String, ?> data) {
    Encoder encoder = request.encoder;
    CheckpointPlan.Builder wire =
        CheckpointPlan.newBuilder()
            .setGroup(encoder.id("the checkpointer's group", plan.group()))
            .setFolder(plan.folder());
    plan.objects()
        .forEach(
            (name, object) -> {
              var item = wire.addItemsBuilder().setName(name);
              item.setHandle(encoder.id(label(name), object));
              if (plan.frozenBases().containsKey(name)) {
                item.setFrozenBase(encoder.id(label(name), plan.frozenBases().get(name)));
              }
            });
    plan.data()
        .forEach(
            name ->
                wire.addItemsBuilder()
                    .setName(name)
                    .setData(encoder.unchecked(label(name), data.get(name))));
    return wire;
  }

  private static String label(String name) {
    return "the tracked '" + name + "'";
  }
}
