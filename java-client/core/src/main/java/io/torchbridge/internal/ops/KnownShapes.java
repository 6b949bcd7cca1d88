package io.torchbridge.internal.ops;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Decoder;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.plans.Shapes;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Recent;
import io.torchbridge.v1.Describe.Facts;
import io.torchbridge.v1.Expect;
import java.util.List;
import java.util.function.Supplier;

/** Reads a tensor's sizes, dtype and device: from {@link Shapes} where it can, or else by an op. */
public final class KnownShapes {
  /** The worker said that it cannot be remembered. */
  private static final Facts UNSTEADY = Facts.getDefaultInstance();

  private enum Need {
    SHAPE,
    DTYPE,
    DEVICE
  }

  private KnownShapes() {}

  public static long[] shape(Tensor tensor) {
    Facts facts = facts(tensor, Need.SHAPE);
    return facts == null
        ? Op.attribute(tensor, "shape").asLongArray()
        : facts.getShapeList().stream().mapToLong(Long::longValue).toArray();
  }

  public static long size(Tensor tensor, long dim) {
    Facts facts = facts(tensor, Need.SHAPE);
    int dims = facts == null ? 0 : facts.getShapeCount();
    return -dims <= dim && dim < dims
        ? facts.getShape(Math.floorMod(dim, dims))
        : Op.method(tensor, "size").arg("dim", dim).asLong();
  }

  /** The op asks the worker, by one of Python's names for this. */
  public static long dim(Remote tensor, Op ask) {
    Facts facts = facts(tensor, Need.SHAPE);
    return facts == null ? ask.asLong() : facts.getShapeCount();
  }

  public static long numel(Remote tensor, Op ask) {
    Facts facts = facts(tensor, Need.SHAPE);
    return facts == null ? ask.asLong() : facts.getShapeList().stream().reduce(1L, (a, b) -> a * b);
  }

  public static DType dtype(Tensor tensor) {
    Facts facts = facts(tensor, Need.DTYPE);
    return facts == null
        ? Op.attribute(tensor, "dtype").asDType()
        : Decoder.dtype(facts.getDtype());
  }

  public static Device device(Tensor tensor) {
    Facts facts = facts(tensor, Need.DEVICE);
    return facts == null ? Op.attribute(tensor, "device").asDevice() : Device.of(facts.getDevice());
  }

  /** The results of a call that gives a list. It waits only to learn the list's length. */
  static List<Tensor> tensors(Request request, Supplier<List<Tensor>> await) {
    Recent<Long, Integer> lengths = request.session.shapes.lengthsByLineage;
    Integer length = request.isPredictable() ? lengths.get(request.lineage()) : null;
    if (length != null) {
      return List.of(request.sendForTensors(length));
    }
    List<Tensor> tensors = await.get();
    if (request.isPredictable()) {
      lengths.put(request.lineage(), tensors.size());
      request.passLineageTo(tensors.stream().map(Handle::of).toList());
    }
    return tensors;
  }

  /** From memory, or else by asking. Null if the worker must be asked each time. */
  private static Facts facts(Remote tensor, Need need) {
    Handle handle = Handle.of(tensor);
    Session session = handle.session;
    if (!session.remembersShapesFor(session.caller())) {
      return null;
    }
    Request request = Request.withoutSite(session).onlyMakesResults();
    request.command.getDescribeBuilder().setTensor(request.encoder.id("this tensor", tensor));
    long epoch = request.encoder.epoch;
    Facts facts = recall(handle, epoch, need);
    if (facts == null) {
      long digest = handle.digestIn(epoch);
      facts = parse((List<?>) request.awaitData(Expect.EXPECT_ANY));
      session.shapes.factsByLineage.put(digest, facts);
    } else if (!UNSTEADY.equals(facts)) {
      Facts used =
          need == Need.SHAPE ? facts.toBuilder().clearDtype().clearDevice().build() : facts;
      request.command.getDescribeBuilder().setRemembered(used);
      request.mayRecallSite();
      request.send();
      session.failures.throwIfAny(request.caller.stream);
    }
    if (!facts.getDevice().isEmpty()) {
      handle.lineage = Shapes.Lineage.of(epoch, facts, 0);
    }
    return UNSTEADY.equals(facts) ? null : facts;
  }

  private static Facts recall(Handle handle, long epoch, Need need) {
    Shapes.Lineage lineage = handle.lineageIn(epoch);
    Facts own = lineage == null ? null : lineage.facts();
    boolean suffices = own != null && !(need == Need.DEVICE && own.getDevice().isEmpty());
    return suffices ? own : handle.session.shapes.factsByLineage.get(handle.digestIn(epoch));
  }

  private static Facts parse(List<?> report) {
    if (report == null) {
      return UNSTEADY;
    }
    Facts.Builder facts =
        Facts.newBuilder().setDtype((String) report.get(0)).setDevice((String) report.get(1));
    report.subList(2, report.size()).forEach(size -> facts.addShape((Long) size));
    return facts.build();
  }
}
