package io.torchbridge.distributed;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.distributed.Collectives;
import io.torchbridge.internal.distributed.Collectives.Combining;
import io.torchbridge.internal.distributed.Collectives.Pieces;
import io.torchbridge.internal.distributed.Groups;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Durations;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks that exchange tensors. Every rank must make the same calls in the same order. A rank in an
 * argument is one of this group, and a list has a tensor for each rank.
 *
 * <p>As in Python, a collective writes to the tensors that it is given, outputs first, and autograd
 * does not see it. It returns them. It is queued like any op, and later commands see its result. An
 * {@code Async} form lets later commands run beside it, and returns a {@link Work}.
 *
 * <p>If a failure makes one rank of several miss a collective, its session ends and the ranks that
 * exchange with it throw.
 */
public final class ProcessGroup extends Remote implements AutoCloseable {
  /** As the source of a receive, whichever rank sends first. */
  public static final int ANY_SOURCE = -1;

  private final Groups.Group group;

  ProcessGroup(Groups.Group group) {
    super(group.handle());
    this.group = group;
  }

  public int rank() {
    return group.rank();
  }

  public int size() {
    return group.size();
  }

  /** Where this group's tensors must be. */
  public Device device() {
    return group.device();
  }

  /** Such as {@code "gloo"}. */
  public String backend() {
    return group.backend();
  }

  /** What {@link Distributed#group} finds it by. */
  public String name() {
    return group.name();
  }

  /** Each member's rank in the world, by its rank here. */
  public List<Integer> worldRanks() {
    return group.members();
  }

  /** Replaces the tensor with its sum over the ranks. */
  public Tensor allReduce(Tensor tensor) {
    return allReduce(tensor, ReduceOp.SUM);
  }

  public Tensor allReduce(Tensor tensor, Reduction op) {
    run(call -> call.allReduce(tensor, how(op)));
    return tensor;
  }

  public Work allReduceAsync(Tensor tensor) {
    return allReduceAsync(tensor, ReduceOp.SUM);
  }

  public Work allReduceAsync(Tensor tensor, Reduction op) {
    return start(call -> call.allReduce(tensor, how(op)));
  }

  /** Replaces the root's tensor with the sum over the ranks. The others' stay as they are. */
  public Tensor reduce(Tensor tensor, int root) {
    return reduce(tensor, root, ReduceOp.SUM);
  }

  public Tensor reduce(Tensor tensor, int root, Reduction op) {
    run(call -> call.reduce(tensor, root, how(op)));
    return tensor;
  }

  public Work reduceAsync(Tensor tensor, int root) {
    return reduceAsync(tensor, root, ReduceOp.SUM);
  }

  public Work reduceAsync(Tensor tensor, int root, Reduction op) {
    return start(call -> call.reduce(tensor, root, how(op)));
  }

  /** Replaces the tensor with the root's. */
  public Tensor broadcast(Tensor tensor, int root) {
    run(call -> call.broadcast(tensor, root));
    return tensor;
  }

  public Work broadcastAsync(Tensor tensor, int root) {
    return start(call -> call.broadcast(tensor, root));
  }

  /** Each rank's input, in new tensors. The inputs must have one shape. */
  public List<Tensor> allGather(Tensor input) {
    return allGather(alike(input), input);
  }

  /** Each output has the shape of its rank's input. Those may differ. */
  public List<Tensor> allGather(List<Tensor> outputs, Tensor input) {
    return run(call -> call.allGather(Pieces.of(outputs), input, null));
  }

  public Work allGatherAsync(List<Tensor> outputs, Tensor input) {
    return start(call -> call.allGather(Pieces.of(outputs), input, null));
  }

  /** The output is the ranks' inputs, stacked or concatenated along the first dimension. */
  public Tensor allGatherSingle(Tensor output, Tensor input) {
    run(call -> call.allGather(Pieces.of(output), input, null));
    return output;
  }

  public Work allGatherSingleAsync(Tensor output, Tensor input) {
    return start(call -> call.allGather(Pieces.of(output), input, null));
  }

  /** On the root each rank's input, in new tensors, and elsewhere an empty list. */
  public List<Tensor> gather(Tensor input, int root) {
    return gather(root == rank() ? alike(input) : null, input, root);
  }

  /** Only the root's outputs are used. The others may pass null, and get an empty list. */
  public List<Tensor> gather(@Nullable List<Tensor> outputs, Tensor input, int root) {
    return run(call -> call.gather(Pieces.of(outputs), input, root));
  }

  public Work gatherAsync(@Nullable List<Tensor> outputs, Tensor input, int root) {
    return start(call -> call.gather(Pieces.of(outputs), input, root));
  }

  /** As {@link #allGatherSingle} for the root alone. The others may pass a null output. */
  public @Nullable Tensor gatherSingle(@Nullable Tensor output, Tensor input, int root) {
    run(call -> call.gather(Pieces.of(output), input, root));
    return output;
  }

  public Work gatherSingleAsync(@Nullable Tensor output, Tensor input, int root) {
    return start(call -> call.gather(Pieces.of(output), input, root));
  }

  /** Fills the output with the root's input for this rank. The others may pass null inputs. */
  public Tensor scatter(Tensor output, @Nullable List<Tensor> inputs, int root) {
    run(call -> call.scatter(output, Pieces.of(inputs), root));
    return output;
  }

  public Work scatterAsync(Tensor output, @Nullable List<Tensor> inputs, int root) {
    return start(call -> call.scatter(output, Pieces.of(inputs), root));
  }

  /** As {@link #scatter}, from inputs that are stacked or concatenated. */
  public Tensor scatterSingle(Tensor output, @Nullable Tensor input, int root) {
    run(call -> call.scatter(output, Pieces.of(input), root));
    return output;
  }

  public Work scatterSingleAsync(Tensor output, @Nullable Tensor input, int root) {
    return start(call -> call.scatter(output, Pieces.of(input), root));
  }

  /** Fills the output with the sum of every rank's input for this one. */
  public Tensor reduceScatter(Tensor output, List<Tensor> inputs) {
    return reduceScatter(output, inputs, ReduceOp.SUM);
  }

  public Tensor reduceScatter(Tensor output, List<Tensor> inputs, Reduction op) {
    run(call -> call.reduceScatter(output, Pieces.of(inputs), how(op)));
    return output;
  }

  public Work reduceScatterAsync(Tensor output, List<Tensor> inputs) {
    return reduceScatterAsync(output, inputs, ReduceOp.SUM);
  }

  public Work reduceScatterAsync(Tensor output, List<Tensor> inputs, Reduction op) {
    return start(call -> call.reduceScatter(output, Pieces.of(inputs), how(op)));
  }

  /** As {@link #reduceScatter(Tensor, List)}, from inputs that are stacked or concatenated. */
  public Tensor reduceScatterSingle(Tensor output, Tensor input) {
    return reduceScatterSingle(output, input, ReduceOp.SUM);
  }

  public Tensor reduceScatterSingle(Tensor output, Tensor input, Reduction op) {
    run(call -> call.reduceScatter(output, Pieces.of(input), how(op)));
    return output;
  }

  public Work reduceScatterSingleAsync(Tensor output, Tensor input) {
    return reduceScatterSingleAsync(output, input, ReduceOp.SUM);
  }

  public Work reduceScatterSingleAsync(Tensor output, Tensor input, Reduction op) {
    return start(call -> call.reduceScatter(output, Pieces.of(input), how(op)));
  }

  /** Sends each input to its rank, and fills each output from its rank. Their shapes may differ. */
  public List<Tensor> allToAll(List<Tensor> outputs, List<Tensor> inputs) {
    return run(call -> call.allToAll(Pieces.of(outputs), Pieces.of(inputs), null));
  }

  public Work allToAllAsync(List<Tensor> outputs, List<Tensor> inputs) {
    return start(call -> call.allToAll(Pieces.of(outputs), Pieces.of(inputs), null));
  }

  /** As {@link #allToAll}, with each tensor split evenly along its first dimension. */
  public Tensor allToAllSingle(Tensor output, Tensor input) {
    return allToAllSingle(output, input, new long[0], new long[0]);
  }

  /** The splits are the rows that come from, and go to, each rank. Empty ones are even. */
  public Tensor allToAllSingle(
      Tensor output, Tensor input, long[] outputSplits, long[] inputSplits) {
    run(
        call ->
            call.allToAll(Pieces.of(output, outputSplits), Pieces.of(input, inputSplits), null));
    return output;
  }

  public Work allToAllSingleAsync(Tensor output, Tensor input) {
    return allToAllSingleAsync(output, input, new long[0], new long[0]);
  }

  public Work allToAllSingleAsync(
      Tensor output, Tensor input, long[] outputSplits, long[] inputSplits) {
    return start(
        call ->
            call.allToAll(Pieces.of(output, outputSplits), Pieces.of(input, inputSplits), null));
  }

  /** This group's all-gathers and all-to-alls in {@code FLOAT16} or {@code BFLOAT16}. */
  public QuantizedGroup quantized(DType dtype) {
    if (dtype != DType.FLOAT16 && dtype != DType.BFLOAT16) {
      String message = "argument 'dtype' is " + dtype + ", but must be FLOAT16 or BFLOAT16";
      throw Session.of(this).refuse(message);
    }
    return new QuantizedGroup(this, dtype);
  }

  /** With the tag 0. Later commands may wait until the other rank receives it. */
  public void send(Tensor tensor, int destination) {
    send(tensor, destination, 0);
  }

  /** Only a receive with the same tag takes it. NCCL ignores tags. */
  public void send(Tensor tensor, int destination, int tag) {
    run(call -> call.send(tensor, destination, tag));
  }

  public Work sendAsync(Tensor tensor, int destination) {
    return sendAsync(tensor, destination, 0);
  }

  public Work sendAsync(Tensor tensor, int destination, int tag) {
    return start(call -> call.send(tensor, destination, tag));
  }

  /** With the tag 0. */
  public int recv(Tensor tensor, int source) {
    return recv(tensor, source, 0);
  }

  /**
   * Fills the tensor from a rank, or from {@link #ANY_SOURCE}. Waits, and returns the sender's
   * rank.
   */
  public int recv(Tensor tensor, int source, int tag) {
    return prepare(false, call -> call.receive(tensor, named(source), tag)).awaitRank();
  }

  public Work recvAsync(Tensor tensor, int source) {
    return recvAsync(tensor, source, 0);
  }

  public Work recvAsync(Tensor tensor, int source, int tag) {
    return start(call -> call.receive(tensor, named(source), tag));
  }

  /** Waits until every rank has come here. Interrupting the wait ends the session. */
  public void barrier() {
    prepare(false, Collectives::barrier).request.await();
  }

  public Work barrierAsync() {
    return start(Collectives::barrier);
  }

  /** As {@link #monitoredBarrier(Duration)}, with the group's timeout. */
  public void monitoredBarrier() {
    prepare(false, call -> call.monitoredBarrier(null)).request.await();
  }

  /** A barrier whose timeout, on rank 0 at least, names every rank that did not come. */
  public void monitoredBarrier(Duration timeout) {
    prepare(false, call -> call.monitoredBarrier(Durations.positive(timeout))).request.await();
  }

  /**
   * The root's value: null, a number, a string, bytes, or lists and maps of those. The other ranks'
   * values are ignored. Waits.
   */
  public Value broadcastObject(@Nullable Object value, int root) {
    return prepare(false, call -> call.broadcastValue(value, root)).awaitValue();
  }

  /** Each rank's value, of the kinds that {@link #broadcastObject} takes. Waits. */
  public List<Value> allGatherObject(@Nullable Object value) {
    return prepare(false, call -> call.allGatherValue(value)).awaitValues();
  }

  /** As {@link #allGatherObject} on the root, and elsewhere an empty list. */
  public List<Value> gatherObject(@Nullable Object value, int root) {
    return prepare(false, call -> call.gatherValue(value, root)).awaitValues();
  }

  /**
   * Ends the group on this rank, and frees its name. The world takes its subgroups with it. Waits,
   * and is harmless twice.
   */
  public void destroy() {
    Groups.destroy(this, name());
  }

  /** Releases this handle. The group lives on until it is destroyed or the session ends. */
  @Override
  public void close() {
    Handle.of(this).close();
  }

  @Override
  public String toString() {
    return "ProcessGroup(" + name() + ", " + backend() + ", rank " + rank() + " of " + size() + ")";
  }

  /** Queues a collective, and returns what it writes to. */
  List<Tensor> run(Consumer<Collectives> describe) {
    Collectives call = prepare(false, describe);
    call.request.sendAndFlush();
    return call.outputs();
  }

  Work start(Consumer<Collectives> describe) {
    Collectives call = prepare(true, describe);
    return new Work(call.start(), call.outputs());
  }

  /** A new tensor like this one for each rank. */
  List<Tensor> alike(Tensor input) {
    return orMiss(
        () -> {
          Checks.argument("input", input);
          return IntStream.range(0, size())
              .mapToObj(rank -> input.torch().emptyLike(input))
              .toList();
        });
  }

  private Collectives prepare(boolean async, Consumer<Collectives> describe) {
    return orMiss(
        () -> {
          Collectives call = new Collectives(this, rank(), size(), async);
          describe.accept(call);
          return call;
        });
  }

  private <T> T orMiss(Supplier<T> preparation) {
    return Collectives.exchange(Session.of(this), preparation);
  }

  private static @Nullable Integer named(int source) {
    return source == ANY_SOURCE ? null : source;
  }

  private static Combining how(Reduction op) {
    return Checks.argument("op", op) instanceof PremulSum premul
        ? new Combining("PREMUL_SUM", premul.factor())
        : new Combining(((ReduceOp) op).name(), null);
  }
}
