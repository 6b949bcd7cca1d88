package io.torchbridge.internal.distributed;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Encoder;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.plans.Effect;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import io.torchbridge.v1.AllReduce;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.Parts;
import io.torchbridge.v1.ShareValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** One collective on its way into the queue: one method describes it, and another sends it. */
public final class Collectives {
  /** The factor is null unless the op is PREMUL_SUM. */
  public record Combining(String op, Object factor) {}

  /** A list of tensors, or a single one that may have splits. */
  public record Pieces(boolean isSingle, List<Tensor> list, Tensor single, List<Long> splits) {
    public static Pieces of(List<Tensor> list) {
      return new Pieces(false, list, null, null);
    }

    public static Pieces of(Tensor single) {
      return of(single, new long[0]);
    }

    public static Pieces of(Tensor single, long[] splits) {
      return new Pieces(
          true, null, single, splits == null ? null : Arrays.stream(splits).boxed().toList());
    }
  }

  public final Request request;
  private final Command.Builder command;
  private final long group;
  private final int rank;
  private final int size;
  private final boolean async;
  private final List<Tensor> outputs = new ArrayList<>(1);

  public Collectives(Remote group, int rank, int size, boolean async) {
    request = new Request(group).harmless();
    command = request.command;
    this.group = request.encoder.id("this group", group);
    this.rank = rank;
    this.size = size;
    this.async = async;
  }

  /** Runs a call that prepares a collective. If it is refused, the other ranks must not go on. */
  public static <T> T exchange(Session session, Supplier<T> call) {
    try {
      return call.get();
    } catch (TorchException e) {
      if (e.code() == ErrorCode.INVALID_ARGUMENT || e.code() == ErrorCode.RELEASED_HANDLE) {
        session.missCollective(e.getMessage());
      }
      throw e;
    }
  }

  public void allReduce(Tensor tensor, Combining how) {
    var allReduce = command.getAllReduceBuilder().setGroup(group).setAsynchronous(async);
    allReduce.setTensor(output("tensor", tensor)).setOp(op(how)).setFactor(factor(how));
  }

  public void reduce(Tensor tensor, int root, Combining how) {
    var reduce = command.getReduceBuilder().setGroup(group).setAsynchronous(async);
    reduce.setTensor(output("tensor", tensor)).setRoot(rank("root", root)).setOp(op(how));
    reduce.setFactor(factor(how));
  }

  public void broadcast(Tensor tensor, int root) {
    var broadcast = command.getBroadcastBuilder().setGroup(group).setAsynchronous(async);
    broadcast.setTensor(output("tensor", tensor)).setRoot(rank("root", root));
  }

  /** With a null dtype it is not quantized. */
  public void allGather(Pieces output, Tensor input, DType quantized) {
    var allGather = command.getAllGatherBuilder().setGroup(group).setAsynchronous(async);
    allGather.setOutput(parts("output", output, true)).setInput(id("input", input));
    allGather.setQuantized(wireName(quantized));
  }

  public void gather(Pieces output, Tensor input, int root) {
    var gather = command.getGatherBuilder().setGroup(group).setAsynchronous(async);
    gather.setRoot(rank("root", root));
    gather.setOutput(root == rank ? parts("output", output, true) : Parts.newBuilder());
    gather.setInput(id("input", input));
  }

  public void scatter(Tensor output, Pieces input, int root) {
    var scatter = command.getScatterBuilder().setGroup(group).setAsynchronous(async);
    scatter.setRoot(rank("root", root)).setOutput(output("output", output));
    scatter.setInput(root == rank ? parts("input", input, false) : Parts.newBuilder());
  }

  public void reduceScatter(Tensor output, Pieces input, Combining how) {
    var reduceScatter = command.getReduceScatterBuilder().setGroup(group).setAsynchronous(async);
    reduceScatter.setOutput(output("output", output)).setInput(parts("input", input, false));
    reduceScatter.setOp(op(how)).setFactor(factor(how));
  }

  /** With a null dtype it is not quantized. */
  public void allToAll(Pieces output, Pieces input, DType quantized) {
    var allToAll = command.getAllToAllBuilder().setGroup(group).setAsynchronous(async);
    allToAll.setOutput(parts("output", output, true)).setInput(parts("input", input, false));
    allToAll.setQuantized(wireName(quantized));
  }

  public void send(Tensor tensor, int destination, int tag) {
    var send = command.getSendBuilder().setGroup(group).setAsynchronous(async);
    send.setTensor(id("tensor", tensor)).setDestination(rank("destination", destination));
    send.setTag(tag);
  }

  /** A null source is any. */
  public void receive(Tensor tensor, Integer source, int tag) {
    var receive = command.getReceiveBuilder().setGroup(group).setAsynchronous(async);
    receive.setTensor(output("tensor", tensor)).setTag(tag);
    if (source != null) {
      receive.setSource(rank("source", source));
    }
  }

  public void barrier() {
    command.getBarrierBuilder().setGroup(group).setAsynchronous(async);
  }

  /** With a null timeout, the group's holds. */
  public void monitoredBarrier(Duration timeout) {
    request.effect = Effect.RESHAPING;
    var barrier = command.getMonitoredBarrierBuilder().setGroup(group);
    barrier.setTimeoutMillis(Durations.millis(timeout));
  }

  public void broadcastValue(Object value, int root) {
    share(ShareValue.Pattern.PATTERN_BROADCAST, root == rank ? value : null, root);
  }

  public void gatherValue(Object value, int root) {
    share(ShareValue.Pattern.PATTERN_GATHER, value, root);
  }

  public void allGatherValue(Object value) {
    share(ShareValue.Pattern.PATTERN_ALL_GATHER, value, 0);
  }

  /** What the collective writes to. */
  public List<Tensor> outputs() {
    return List.copyOf(outputs);
  }

  public Works.Pending start() {
    return Works.of(request.session).start(request);
  }

  public int awaitRank() {
    return Math.toIntExact((Long) request.awaitData(Expect.EXPECT_INTEGER));
  }

  public Value awaitValue() {
    return Access.get().newValue(request.session, request.awaitData(Expect.EXPECT_ANY));
  }

  public List<Value> awaitValues() {
    return request.awaitList(Object.class).stream()
        .map(item -> Access.get().newValue(request.session, item))
        .toList();
  }

  private void share(ShareValue.Pattern pattern, Object value, int root) {
    request.effect = Effect.RESHAPING;
    var share = command.getShareValueBuilder().setGroup(group);
    share.setPattern(pattern).setRoot(rank("root", root));
    share.setValue(request.encoder.unchecked("argument 'value'", value));
  }

  private Parts.Builder parts(String name, Pieces pieces, boolean written) {
    Parts.Builder parts = Parts.newBuilder();
    if (pieces.isSingle()) {
      parts.addAllSplits(Checks.argument(name + "Splits", pieces.splits()));
      return parts.setSingle(written ? output(name, pieces.single()) : id(name, pieces.single()));
    }
    String list = Checks.quote(name + "s");
    if (Checks.required(list, pieces.list()).size() != size) {
      throw Checks.invalid(
          list + " has " + pieces.list().size() + " tensors for " + size + " ranks");
    }
    for (Tensor tensor : pieces.list()) {
      parts.addList(request.encoder.id("item " + parts.getListCount() + " of " + list, tensor));
    }
    if (written) {
      outputs.addAll(pieces.list());
    }
    return parts;
  }

  private long output(String name, Tensor tensor) {
    outputs.add(tensor);
    return id(name, tensor);
  }

  private long id(String name, Tensor tensor) {
    return request.encoder.id(Checks.quote(name), tensor);
  }

  private int rank(String name, int other) {
    if (other < 0 || other >= size) {
      throw Checks.invalid(
          Checks.quote(name) + " is " + other + ", but the ranks are 0 to " + (size - 1));
    }
    return other;
  }

  private io.torchbridge.v1.Value factor(Combining how) {
    return request.encoder.unchecked("the factor", how.factor());
  }

  private static AllReduce.Op op(Combining how) {
    return AllReduce.Op.valueOf("OP_" + how.op());
  }

  private static String wireName(DType dtype) {
    return dtype == null ? "" : Encoder.wireName(dtype);
  }
}
