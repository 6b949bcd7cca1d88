package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.QuantizedGroup;
import io.torchbridge.distributed.ReduceOp;
import io.torchbridge.distributed.Reduction;
import io.torchbridge.distributed.Work;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import torchbridge.tests.support.Twin;

/** Runs each collective, blocking or not, as collectives_twin.py does. */
public final class EveryCollective {
  private final Torch torch;
  private final ProcessGroup group;
  private final boolean async;
  private final int rank;
  private final int size;
  private final Map<String, Tensor> results = new LinkedHashMap<>();
  private final List<Work> works = new ArrayList<>();
  private final List<Runnable> afterwards = new ArrayList<>();

  private EveryCollective(Torch torch, ProcessGroup group, boolean async) {
    this.torch = torch;
    this.group = group;
    this.async = async;
    rank = group.rank();
    size = group.size();
  }

  /** The asynchronous ones are all under way together. */
  public static Map<String, Tensor> run(Torch torch, ProcessGroup group, boolean async) {
    EveryCollective each = new EveryCollective(torch, group, async);
    each.reductions();
    each.dtypesAndLayouts();
    each.gathers();
    each.allToAlls();
    each.quantized(DType.FLOAT16);
    each.quantized(DType.BFLOAT16);
    each.messages();
    each.call(group::barrier, group::barrierAsync);
    each.works.forEach(Work::await);
    each.afterwards.forEach(Runnable::run);
    group.monitoredBarrier();
    each.plainValues();
    return each.results;
  }

  static void assertAsInPython(Torch torch, ProcessGroup group) {
    for (boolean async : List.of(false, true)) {
      assertAsInPython(group.rank(), group.size(), run(torch, group, async));
    }
  }

  /** Asserts too that none of the twin's collectives is missing. */
  static void assertAsInPython(int rank, int size, Map<String, Tensor> results) {
    results.forEach((name, tensor) -> Twin.COLLECTIVES.assertSame(name, rank, size, tensor));
    Tensor count = results.get("broadcast").torch().tensor(results.size());
    Twin.COLLECTIVES.assertSame("count", rank, size, count);
  }

  private void reductions() {
    for (ReduceOp op : ReduceOp.values()) {
      reductions(op.name(), op, op.name().startsWith("B") ? DType.INT64 : DType.FLOAT32);
    }
    double factor = rank + 0.5;
    Reduction premul =
        async ? ReduceOp.premulSum(floats(0, 1).fill_(factor)) : ReduceOp.premulSum(factor);
    reductions("PREMUL_SUM", premul, DType.FLOAT32);
  }

  private void reductions(String name, Reduction op, DType dtype) {
    Tensor all = result("allReduce " + name, values(rank, 2, 3).to(dtype));
    call(() -> group.allReduce(all, op), () -> group.allReduceAsync(all, op));
    Tensor one = result("reduce " + name, values(rank, 2, 3).to(dtype));
    call(() -> group.reduce(one, 1, op), () -> group.reduceAsync(one, 1, op));
    Tensor own = result("reduceScatter " + name, zeros(2).to(dtype));
    List<Tensor> parts = byRank(i -> values(rank + i, 2).to(dtype));
    call(() -> group.reduceScatter(own, parts, op), () -> group.reduceScatterAsync(own, parts, op));
    Tensor part = result("reduceScatterSingle " + name, zeros(2).to(dtype));
    Tensor whole = values(rank, size * 2L).to(dtype);
    call(
        () -> group.reduceScatterSingle(part, whole, op),
        () -> group.reduceScatterSingleAsync(part, whole, op));
    afterwards.add(
        () ->
            assertThat(whole.toDouble().toDoubleArray())
                .as("the input")
                .isEqualTo(values(rank, size * 2L).toDouble().toDoubleArray()));
  }

  private void dtypesAndLayouts() {
    for (String name : List.of("FLOAT64", "FLOAT16", "BFLOAT16", "INT32", "INT8", "COMPLEX64")) {
      sum(result("allReduce " + name, values(rank, 3).to(DType.valueOf(name))));
    }
    sum(result("allReduce of a slice", floats(rank, 3, 4)).narrow(1, 0, 2));
    sum(result("allReduce of nothing", zeros(0)));
  }

  private void sum(Tensor tensor) {
    call(() -> group.allReduce(tensor), () -> group.allReduceAsync(tensor));
  }

  private void gathers() {
    Tensor sent = result("broadcast", floats(rank, 2, 3));
    call(() -> group.broadcast(sent, 1), () -> group.broadcastAsync(sent, 1));

    Tensor own = floats(rank, 2, 3);
    List<Tensor> all = async ? byRank(i -> zeros(2, 3)) : group.allGather(own);
    call(() -> {}, () -> group.allGatherAsync(all, own));
    afterwards.add(() -> result("allGather", torch.stack(all)));
    List<Tensor> uneven = byRank(i -> zeros(i + 1));
    Tensor longer = floats(rank, rank + 1);
    call(() -> group.allGather(uneven, longer), () -> group.allGatherAsync(uneven, longer));
    afterwards.add(() -> result("allGather uneven", torch.cat(uneven)));
    Tensor whole = result("allGatherSingle", zeros(size * 2L, 3));
    call(() -> group.allGatherSingle(whole, own), () -> group.allGatherSingleAsync(whole, own));

    Tensor pair = floats(rank, 2);
    List<Tensor> rows = rows(result("gather", zeros(size, 2)));
    call(() -> group.gather(rows, pair, 1), () -> group.gatherAsync(rows, pair, 1));
    Tensor stacked = result("gatherSingle", zeros(size, 2));
    call(
        () -> group.gatherSingle(stacked, pair, 1),
        () -> group.gatherSingleAsync(stacked, pair, 1));

    Tensor dealt = rank == 1 ? floats(9, size, 2) : null;
    List<Tensor> hands = rank == 1 ? rows(dealt) : null;
    Tensor hand = result("scatter", zeros(2));
    call(() -> group.scatter(hand, hands, 1), () -> group.scatterAsync(hand, hands, 1));
    Tensor row = result("scatterSingle", zeros(2));
    call(() -> group.scatterSingle(row, dealt, 1), () -> group.scatterSingleAsync(row, dealt, 1));
  }

  private void allToAlls() {
    List<Tensor> rows = rows(result("allToAll", zeros(size, 2)));
    List<Tensor> parts = byRank(i -> floats(rank + 2 * i, 2));
    call(() -> group.allToAll(rows, parts), () -> group.allToAllAsync(rows, parts));
    Tensor even = result("allToAllSingle", zeros(size, 2));
    Tensor own = floats(rank, size, 2);
    call(() -> group.allToAllSingle(even, own), () -> group.allToAllSingleAsync(even, own));

    long[] taking = LongStream.range(0, size).map(i -> 2 * i + rank).toArray();
    long[] giving = LongStream.range(0, size).map(i -> 2L * rank + i).toArray();
    Tensor input = floats(rank, LongStream.of(giving).sum(), 2);
    Tensor output = result("allToAllSingle uneven", zeros(LongStream.of(taking).sum(), 2));
    call(
        () -> group.allToAllSingle(output, input, taking, giving),
        () -> group.allToAllSingleAsync(output, input, taking, giving));
    List<Tensor> inputs = input.splitWithSizes(giving);
    List<Tensor> outputs =
        result("allToAll uneven", zeros(LongStream.of(taking).sum(), 2)).splitWithSizes(taking);
    call(() -> group.allToAll(outputs, inputs), () -> group.allToAllAsync(outputs, inputs));
  }

  /** Some values are past float16's largest. */
  private void quantized(DType dtype) {
    QuantizedGroup narrow = group.quantized(dtype);
    Tensor own = floats(rank, size, 4).to(Device.CPU).mul(3.1).exp().to(group.device());
    List<Tensor> all = rows(result("allGather in " + dtype, zeros(size, size, 4)));
    call(() -> narrow.allGather(all, own), () -> narrow.allGatherAsync(all, own));
    Tensor whole = result("allGatherSingle in " + dtype, zeros(size, size, 4));
    call(() -> narrow.allGatherSingle(whole, own), () -> narrow.allGatherSingleAsync(whole, own));
    Tensor single = result("allToAllSingle in " + dtype, zeros(size, 4));
    call(() -> narrow.allToAllSingle(single, own), () -> narrow.allToAllSingleAsync(single, own));
    List<Tensor> rows = rows(result("allToAll in " + dtype, zeros(size, 4)));
    call(() -> narrow.allToAll(rows, rows(own)), () -> narrow.allToAllAsync(rows, rows(own)));
  }

  /** The tags are received in the other order. */
  private void messages() {
    int before = Math.floorMod(rank - 1, size);
    for (int tag : List.of(1, 2)) {
      works.add(group.sendAsync(floats(rank + tag, 2), (rank + 1) % size, tag));
    }
    for (int tag : List.of(2, 1)) {
      Tensor came = result("recv with tag " + tag, zeros(2));
      int source =
          async ? group.recvAsync(came, before, tag).sourceRank() : group.recv(came, before, tag);
      assertThat(source).isEqualTo(before);
    }
  }

  private void plainValues() {
    Map<String, Object> config = Map.of("lr", 0.5, "tags", List.of("a", "ü".repeat(rank)));
    Value shared = group.broadcastObject(config, 1);
    assertThat(shared.get("lr").asDouble()).isEqualTo(0.5);
    assertThat(shared.get("tags").get(1).asString()).isEqualTo("ü");
    assertThat(group.broadcastObject(null, 0).isNull()).isTrue();
    List<String> names = IntStream.range(0, size).mapToObj("x"::repeat).toList();
    assertThat(group.allGatherObject(names.get(rank))).map(Value::asString).isEqualTo(names);
    assertThat(group.gatherObject(names.get(rank), 1))
        .map(Value::asString)
        .isEqualTo(rank == 1 ? names : List.of());
  }

  private void call(Runnable blocking, Supplier<Work> started) {
    if (async) {
      works.add(started.get());
    } else {
      blocking.run();
    }
  }

  private Tensor result(String name, Tensor tensor) {
    results.put(name, tensor);
    return tensor;
  }

  private List<Tensor> byRank(IntFunction<Tensor> make) {
    return IntStream.range(0, size).mapToObj(make).toList();
  }

  private List<Tensor> rows(Tensor tensor) {
    return byRank(row -> tensor.select(0, row));
  }

  private Tensor values(int seed, long... shape) {
    long count = LongStream.of(shape).reduce(1, Math::multiplyExact);
    long[] data = LongStream.range(0, count).map(i -> (i * 3 + seed * 5L) % 7 + seed - 2).toArray();
    return torch.tensor(data, shape).to(group.device());
  }

  private Tensor floats(int seed, long... shape) {
    return values(seed, shape).toFloat();
  }

  private Tensor zeros(long... shape) {
    return torch.zeros(shape).to(group.device());
  }
}
