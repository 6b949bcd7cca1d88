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

  private final Request request;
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
    command
        .getAllReduceBuilder()
        .setGroup(group)
        .setTensor(output("tensor", tensor))
        .setOp(op(how))
        .setFactor(factor(how))
        .setAsynchronous(async);
  }

  public void reduce(Tensor tensor, int root, Combining how) {
    command
        .getReduceBuilder()
        .setGroup(group)
        .setTensor(output("tensor", tensor))
        .setRoot(rank("root", root))
        .setOp(op(how))
        .setFactor(factor(how))
        .setAsynchronous(async);
  }

  public void broadcast(Tensor tensor, int root) {
    command
        .getBroadcastBuilder()
        .setGroup(group)
        .setTensor(output("tensor", tensor))
        .setRoot(rank("root", root))
        .setAsynchronous(async);
  }

  /** With a null dtype it is not quantized. */
  public void allGather(Pieces output, Tensor input, DType quantized) {
    command
        .getAllGatherBuilder()
        .setGroup(group)
        .setOutput(parts("output", output, true))
        .setInput(id("input", input))
        .setQuantized(wireName(quantized))
        .setAsynchronous(async);
  }

  public void gather(Pieces output, Tensor input, int root) {
    command
        .getGatherBuilder()
        .setGroup(group)
        .setRoot(rank("root", root))
        .setOutput(root == rank ? parts("output", output, true) : Parts.newBuilder())
        .setInput(id("input", input))
        .setAsynchronous(async);
  }

  public void scatter(Tensor output, Pieces input, int root) {
    command
        .getScatterBuilder()
        .setGroup(group)
        .setRoot(rank("root", root))
        .setOutput(output("output", output))
        .setInput(root == rank ? parts("input", input, false) : Parts.newBuilder())
        .setAsynchronous(async);
  }

  public void reduceScatter(Tensor output, Pieces input, Combining how) {
    command
        .getReduceScatterBuilder()
        .setGroup(group)
        .setOutput(output("output", output))
        .setInput(parts("input", input, false))
        .setOp(op(how))
        .setFactor(factor(how))
        .setAsynchronous(async);
  }

  /** With a null dtype it is not quantized. */
  public void allToAll(Pieces output, Pieces input, DType quantized) {
    command
        .getAllToAllBuilder()
        .setGroup(group)
        .setOutput(parts("output", output, true))
        .setInput(parts("input", input, false))
        .setQuantized(wireName(quantized))
        .setAsynchronous(async);
  }

  public void send(Tensor tensor, int destination, int tag) {
    command
        .getSendBuilder()
        .setGroup(group)
        .setTensor(id("tensor", tensor))
        .setDestination(rank("destination", destination))
        .setTag(tag)
        .setAsynchronous(async);
  }

  /** A null source is any. */
  public void receive(Tensor tensor, Integer source, int tag) {
    command
        .getReceiveBuilder()
        .setGroup(group)
        .setTensor(output("tensor", tensor))
        .setTag(tag)
        .setAsynchronous(async);
    if (source != null) {
      command.getReceiveBuilder().setSource(rank("source", source));
    }
  }

  public void barrier() {
    command.getBarrierBuilder().setGroup(group).setAsynchronous(async);
  }

  /** With a null timeout, the group's holds. */
  public void monitoredBarrier(Duration timeout) {
    request.effect = Effect.RESHAPING;
    command
        .getMonitoredBarrierBuilder()
        .setGroup(group)
        .setTimeoutMillis(Durations.millis(timeout));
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

  public void queue() {
    request.sendAndFlush();
  }

  public Works.Pending start() {
    return Works.of(request.session).start(request);
  }

  public void await() {
    request.await();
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
    command
        .getShareValueBuilder()
        .setGroup(group)
        .setPattern(pattern)
        .setRoot(rank("root", root))
        .setValue(request.encoder.unchecked("argument 'value'", value));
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
