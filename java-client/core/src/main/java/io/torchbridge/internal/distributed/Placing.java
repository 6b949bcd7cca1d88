package io.torchbridge.internal.distributed;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.Parallelize;
import io.torchbridge.v1.PlaceTensor;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The commands of DTensors and of tensor parallelism. A placement is in the wire's words. */
public final class Placing {
  /** An empty placement, and a null, leave the style's own. */
  public record Style(String kind, String input, String output, Boolean localOutput) {}

  private Placing() {}

  public static Tensor distribute(Tensor whole, Remote mesh, List<String> placements) {
    return place(PlaceTensor.Action.ACTION_DISTRIBUTE, whole, mesh, placements);
  }

  public static Tensor fromLocal(Tensor part, Remote mesh, List<String> placements) {
    return place(PlaceTensor.Action.ACTION_FROM_LOCAL, part, mesh, placements);
  }

  public static Tensor redistribute(Tensor tensor, List<String> placements) {
    return place(PlaceTensor.Action.ACTION_REDISTRIBUTE, tensor, null, placements);
  }

  private static Tensor place(
      PlaceTensor.Action action, Tensor tensor, Remote mesh, List<String> placements) {
    Consumer<Request> fill =
        r -> {
          var place = r.command.getPlaceTensorBuilder().setAction(action);
          place.setTensor(r.encoder.id("argument 'tensor'", tensor)).addAllPlacements(placements);
          if (action != PlaceTensor.Action.ACTION_REDISTRIBUTE) {
            place.setMesh(r.encoder.id("argument 'mesh'", mesh));
          }
        };
    Request request = Request.onEveryRank(Checks.argument("tensor", tensor), fill);
    // A part's shape follows from placements, which the client does not see.
    request.session.shapes.isEnabled = false;
    return Sharding.flushForTensor(request);
  }

  public static List<String> placements(Tensor tensor) {
    Request request = new Request(Checks.argument("tensor", tensor)).onlyMakesResults();
    request.command.setGetPlacements(request.encoder.id("argument 'tensor'", tensor));
    return request.awaitList(String.class);
  }

  public static void parallelize(Module module, Remote mesh, Map<String, Style> plan) {
    Consumer<Request> fill =
        r -> {
          var command = r.command.getParallelizeBuilder();
          command.setModule(r.encoder.id("argument 'module'", module));
          command.setMesh(r.encoder.id("argument 'mesh'", mesh));
          plan.forEach((name, style) -> command.addPlan(entry(name, style)));
        };
    Request request = Request.onEveryRank(module, fill);
    request.session.shapes.isEnabled = false;
    request.await();
  }

  private static Parallelize.Entry.Builder entry(String name, Style style) {
    var entry = Parallelize.Entry.newBuilder().setName(name).setStyle(style.kind());
    entry.setInput(style.input()).setOutput(style.output());
    return style.localOutput() == null ? entry : entry.setLocalOutput(style.localOutput());
  }
}
