package io.torchbridge.internal.distributed;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.ControlSharded;
import io.torchbridge.v1.Expect;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The commands of FSDP2. */
public final class Sharding {
  private Sharding() {}

  public static Handle mesh(List<? extends Remote> groups, String deviceKind, List<String> names) {
    Request request = new Request(groups.get(0));
    var mesh = request.command.getMakeMeshBuilder().setDeviceType(deviceKind).addAllNames(names);
    groups.forEach(group -> mesh.addGroups(request.encoder.id("argument 'group'", group)));
    return request.send(request.unscopedResult());
  }

  public static Handle slice(Remote mesh, List<String> names) {
    Request request = new Request(mesh);
    long parent = request.encoder.id("this mesh", mesh);
    request.command.getMakeMeshBuilder().setParent(parent).addAllNames(names);
    return request.send(request.unscopedResult());
  }

  public static void fullyShard(Module module, Remote mesh, Map<String, Object> options) {
    Request request =
        onModule(
            module,
            (r, id) -> {
              var shard = r.command.getFullyShardBuilder().setModule(id);
              shard.setMesh(r.encoder.id("argument 'mesh'", mesh));
              shard.setOptions(r.encoder.args(Args.of().kws(options)));
            });
    // A sharded parameter is another tensor inside its module's forward than outside.
    request.session.shapes.isEnabled = false;
    request.sendAndFlush();
  }

  public static void setRequiresGradientSync(Module module, boolean required) {
    control(module, action -> action.setRequiresGradientSync(required));
  }

  public static void setRequiresAllReduce(Module module, boolean required) {
    control(module, action -> action.setRequiresAllReduce(required));
  }

  public static void setReshardAfterBackward(Module module, boolean reshard) {
    control(module, action -> action.setReshardAfterBackward(reshard));
  }

  public static void setUnsharded(Module module, boolean unsharded) {
    control(module, action -> action.setUnsharded(unsharded));
  }

  private static void control(Module module, Consumer<ControlSharded.Builder> choose) {
    onModule(module, (r, id) -> choose.accept(r.command.getControlShardedBuilder().setModule(id)))
        .sendAndFlush();
  }

  public static Map<?, ?> gatherState(Module module) {
    Request request = onModule(module, (r, id) -> r.command.getGatherStateBuilder().setModule(id));
    return (Map<?, ?>) request.awaitData(Expect.EXPECT_MAPPING);
  }

  public static void scatterState(Module module, Object state) {
    BiConsumer<Request, Long> fill =
        (r, id) -> {
          var scatter = r.command.getScatterStateBuilder().setModule(id);
          scatter.setState(r.encoder.unchecked("the state", state));
        };
    onModule(module, fill).await();
  }

  public static Tensor gather(Tensor tensor) {
    Consumer<Request> fill = r -> r.command.getGatherTensorBuilder().setTensor(id(r, tensor));
    return flushForTensor(Request.onEveryRank(Checks.argument("tensor", tensor), fill));
  }

  public static Tensor local(Tensor tensor) {
    Request request = new Request(Checks.argument("tensor", tensor));
    request.command.getLocalShardBuilder().setTensor(id(request, tensor));
    return request.sendForTensor();
  }

  /** The group of a pipeline's stages may be null. */
  public static Tensor clip(Module module, double maxNorm, double normType, Remote stages) {
    Request request = onModule(module, (r, id) -> r.command.getClipShardedBuilder().setModule(id));
    request.command.getClipShardedBuilder().setMaxNorm(maxNorm).setNormType(normType);
    if (stages != null) {
      request.command.getClipShardedBuilder().setStages(request.encoder.id("the stages", stages));
    }
    return flushForTensor(request);
  }

  private static Request onModule(Module module, BiConsumer<Request, Long> fill) {
    Checks.argument("module", module);
    return Request.onEveryRank(
        module, r -> fill.accept(r, r.encoder.id("argument 'module'", module)));
  }

  static Tensor flushForTensor(Request request) {
    Tensor result = Access.get().newTensor(request.scopedResult());
    request.sendAndFlush();
    return result;
  }

  private static long id(Request request, Tensor tensor) {
    return request.encoder.id("argument 'tensor'", tensor);
  }
}
