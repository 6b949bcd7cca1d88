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
import java.util.function.Consumer;

/** The commands of FSDP2. */
public final class Sharding {
  private Sharding() {}

  public static Handle mesh(List<? extends Remote> groups, String deviceKind) {
    Request request = new Request(groups.get(0));
    var mesh = request.command.getMakeMeshBuilder().setDeviceType(deviceKind);
    groups.forEach(group -> mesh.addGroups(request.encoder.id("argument 'group'", group)));
    return request.send(request.unscopedResult());
  }

  public static void fullyShard(Module module, Remote mesh, Map<String, Object> options) {
    Request request = onModule(module);
    request
        .command
        .getFullyShardBuilder()
        .setModule(id(request, module))
        .setMesh(request.encoder.id("argument 'mesh'", mesh))
        .setOptions(request.encoder.args(Args.of().kws(options)));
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
    Request request = onModule(module);
    choose.accept(request.command.getControlShardedBuilder().setModule(id(request, module)));
    request.sendAndFlush();
  }

  public static Map<?, ?> gatherState(Module module) {
    Request request = onModule(module);
    request.command.getGatherStateBuilder().setModule(id(request, module));
    return (Map<?, ?>) request.awaitData(Expect.EXPECT_MAPPING);
  }

  public static void scatterState(Module module, Object state) {
    Request request = onModule(module);
    var scatter = request.command.getScatterStateBuilder().setModule(id(request, module));
    scatter.setState(request.encoder.unchecked("the state", state));
    request.await();
  }

  public static Tensor gather(Tensor tensor) {
    Request request = new Request(Checks.argument("tensor", tensor)).onEveryRank();
    request.command.getGatherTensorBuilder().setTensor(id(request, tensor));
    return flushForTensor(request);
  }

  public static Tensor local(Tensor tensor) {
    Request request = new Request(Checks.argument("tensor", tensor));
    request.command.getLocalShardBuilder().setTensor(id(request, tensor));
    return request.sendForTensor();
  }

  public static Tensor clip(Module module, double maxNorm, double normType) {
    Request request = onModule(module);
    var clip = request.command.getClipShardedBuilder().setModule(id(request, module));
    clip.setMaxNorm(maxNorm).setNormType(normType);
    return flushForTensor(request);
  }

  private static Request onModule(Module module) {
    return new Request(Checks.argument("module", module)).onEveryRank();
  }

  private static Tensor flushForTensor(Request request) {
    Tensor result = Access.get().newTensor(request.scopedResult());
    request.sendAndFlush();
    return result;
  }

  private static long id(Request request, Module module) {
    return request.encoder.id("argument 'module'", module);
  }

  private static long id(Request request, Tensor tensor) {
    return request.encoder.id("argument 'tensor'", tensor);
  }
}
