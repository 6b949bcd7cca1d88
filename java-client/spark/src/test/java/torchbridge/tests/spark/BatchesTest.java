package torchbridge.tests.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import io.torchbridge.sparkml.Batch;
import io.torchbridge.sparkml.Batches;
import io.torchbridge.sparkml.SparkTorch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Which rows each rank gets, and that uneven ranks train as one process would. */
class BatchesTest {
  /** Ids from 0 in the first partition, and from 100 in the second. */
  private static Dataset<Row> ids(int first, int second) {
    return Cluster.spark()
        .range(0, 200, 1, 2)
        .where("id < %d or (id >= 100 and id < %d)".formatted(first, 100 + second))
        .toDF();
  }

  private static List<List<Long>> idsOf(Batches batches) {
    List<List<Long>> all = new ArrayList<>();
    for (Batch batch : batches) {
      all.add(LongStream.of(batch.get("id").toLongArray()).boxed().toList());
    }
    assertThat(all).hasSize(batches.size());
    return all;
  }

  private static List<Long> flat(List<List<Long>> batches) {
    return batches.stream().flatMap(List::stream).toList();
  }

  @Test
  void everyRankTakesTheSameNumberOfStepsAndEachOfItsRowsOnce() {
    List<Map<String, String>> seen =
        SparkTorch.launch(
            ids(10, 5),
            (torch, shard) -> {
              Batches batches = shard.batches(4);
              List<List<Long>> shuffled = idsOf(batches.shuffled(1));
              assertThat(flat(shuffled))
                  .isNotEqualTo(flat(idsOf(batches)))
                  .isNotEqualTo(flat(idsOf(batches.shuffled(2))))
                  .containsExactlyInAnyOrderElementsOf(flat(idsOf(batches)));
              assertThat(idsOf(batches.skip(1).shuffled(1))).isEqualTo(shuffled.subList(1, 3));
              assertThat(batches.skip(2).skip(Integer.MAX_VALUE)).isEmpty();
              assertThatThrownBy(() -> shard.batches(0)).hasMessageContaining("batch size is 0");
              assertThatThrownBy(() -> batches.skip(-1)).hasMessageContaining("skip is -1");
              return Map.of(
                  "rows", shard.size() + " of " + shard.totalSize(),
                  "aligned", idsOf(batches).toString(),
                  "unaligned", idsOf(batches.unaligned()).toString());
            });

    assertThat(seen)
        .containsExactly(
            Map.of(
                "rows", "10 of 15",
                "aligned", "[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9]]",
                "unaligned", "[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9]]"),
            Map.of(
                "rows", "5 of 15",
                "aligned", "[[100, 101], [102, 103], [104]]",
                "unaligned", "[[100, 101, 102, 103], [104]]"));
  }

  private static Module net(Torch torch) {
    torch.manualSeed(0);
    return new Linear(torch, 2, 3);
  }

  private static void step(Module model, Optimizer optimizer, Tensor ids, double weight) {
    Tensor x = ids.torch().stack(List.of(ids.sin(), ids.cos()), 1);
    optimizer.zeroGrad();
    Functional.crossEntropy(model.forward(x), ids.remainder(3)).mul(weight).backward();
    optimizer.step();
  }

  private static float[] weights(Module model) {
    return NnUtils.parametersToVector(model.parameters()).toFloatArray();
  }

  /** Two epochs with Adam, whose state would drift apart if a rank sat out any step. */
  private static void assertTrainsAsOneProcess(Dataset<Row> rows, List<long[]> unions) {
    List<float[][]> results =
        SparkTorch.launch(
            rows,
            (torch, shard) -> {
              Module model = DistributedDataParallel.wrap(net(torch), torch.distributed().init());
              Module alone = net(torch);
              Optimizer adam = new Adam(model.parameters(), 0.1);
              Optimizer ownAdam = new Adam(alone.parameters(), 0.1);
              for (int epoch = 0; epoch < 2; epoch++) {
                shard.batches(4).forEach(b -> step(model, adam, b.get("id"), b.weight()));
                unions.forEach(union -> step(alone, ownAdam, torch.tensor(union), 1));
              }
              return new float[][] {weights(model), weights(alone)};
            });
    assertThat(results.get(0)[0])
        .containsExactly(results.get(1)[0])
        .containsExactly(results.get(0)[1], within(1e-5f));
  }

  @Test
  void unevenPartitionsTrainAsOneProcessOnAllTheirRows() {
    assertTrainsAsOneProcess(
        ids(10, 2),
        List.of(new long[] {0, 1, 2, 3}, new long[] {4, 5, 6, 7, 100}, new long[] {8, 9, 101}));
  }

  @Test
  @Tag("long")
  void anEmptyFirstPartitionChangesNothing() {
    assertTrainsAsOneProcess(
        ids(0, 6), List.of(new long[] {100, 101, 102, 103}, new long[] {104, 105}));
  }

  /** A learned weight on the mean loss, and a penalty on it that every rank adds in full. */
  private static final class Weighted extends Module {
    private final Module line;
    private final Tensor logScale;

    Weighted(Torch torch) {
      super(torch);
      line = register("line", net(torch));
      logScale = registerParameter("log_scale", torch.tensor(0.5f));
    }

    @Override
    protected Tensor compute(Tensor ids) {
      Tensor x = torch().stack(List.of(ids.sin(), ids.cos()), 1);
      return Functional.crossEntropy(line.forward(x), ids.remainder(3)).mul(logScale.exp());
    }

    void step(Module wrapper, Optimizer optimizer, Tensor ids, double weight) {
      optimizer.zeroGrad();
      wrapper.forward(ids).mul(weight).add(logScale.square()).backward();
      optimizer.step();
    }
  }

  @Test
  void aBatchOfNoRowsGivesNothingToAParameterAfterTheMean() {
    List<long[]> unions = List.of(new long[] {0, 1}, new long[] {2, 3}, new long[] {4, 5, 100});
    List<float[][]> results =
        SparkTorch.launch(
            ids(6, 1),
            (torch, shard) -> {
              Weighted net = new Weighted(torch);
              Weighted alone = new Weighted(torch);
              Module model = DistributedDataParallel.wrap(net, torch.distributed().init());
              Optimizer sgd = new SGD(model.parameters(), 0.1);
              Optimizer ownSgd = new SGD(alone.parameters(), 0.1);
              Batches batches = shard.batches(2);
              List<Batch> readAhead = new ArrayList<>();
              batches.forEach(readAhead::add);
              // Often enough for the steps to become plans.
              for (Iterable<Batch> pass : List.of(readAhead, batches, batches, batches)) {
                pass.forEach(b -> torch.scope(() -> net.step(model, sgd, b.get("id"), b.weight())));
                unions.forEach(union -> alone.step(alone, ownSgd, torch.tensor(union), 1));
              }
              for (Batch batch : batches) {
                Tensor scale = torch.ones(1).requiresGrad_(true);
                Tensor sick = batch.get("id").mul(Double.NaN);
                sick.mean().mul(scale).sum().backward();
                assertThat(Double.isNaN(scale.grad().item())).isEqualTo(batch.size() > 0);
              }
              return new float[][] {weights(model), weights(alone)};
            });
    assertThat(results.get(0)[0])
        .containsExactly(results.get(1)[0])
        .containsExactly(results.get(0)[1], within(1e-5f));
  }

  @Test
  @Tag("long")
  void aCompiledStepTakesAnEmptyPartitionToo() {
    List<float[][]> results =
        SparkTorch.launch(
            ids(6, 0),
            (torch, shard) -> {
              Weighted net = new Weighted(torch);
              Weighted alone = new Weighted(torch);
              Optimizer sgd = new SGD(net.parameters(), 0.1);
              Optimizer ownSgd = new SGD(alone.parameters(), 0.1);
              var step =
                  torch.compileStep(
                      inputs -> {
                        net.step(net, sgd, inputs[0], 1);
                        return inputs[0].sum();
                      },
                      o -> o.backend("aot_eager"));
              List<Integer> sizes = new ArrayList<>();
              for (Batch batch : shard.batches(2)) {
                step.run(batch.get("id"));
                alone.step(alone, ownSgd, batch.get("id"), 1);
                sizes.add(batch.size());
              }
              assertThat(sizes).hasSize(3).containsOnly(shard.size() / 3);
              return new float[][] {weights(net), weights(alone)};
            });
    assertThat(results).hasSize(2);
    for (float[][] rank : results) {
      assertThat(rank[0]).doesNotContain(Float.NaN).containsExactly(rank[1], within(1e-5f));
    }
  }

  @Test
  void theExecutorsDiskHoldsNoRowInTheClear() {
    String secret = "a patient's name";
    Dataset<Row> rows =
        Cluster.spark().range(0, 100, 1, 1).selectExpr("binary(\"" + secret + "\") name");
    byte[] onDisk =
        SparkTorch.train(
            rows,
            (torch, shard) -> {
              StringBuilder read = new StringBuilder();
              for (Batch batch : shard.batches(7).shuffled(0)) {
                String names = new String(batch.get("name").toByteArray(), ISO_8859_1);
                assertThat(names).isEqualTo(secret.repeat(batch.size()));
                read.append(names);
              }
              assertThat(read.toString()).isEqualTo(secret.repeat(100));
              return spooledBytes();
            });
    assertThat(new String(onDisk, ISO_8859_1))
        .hasSizeGreaterThan(100 * secret.length())
        .doesNotContain("patient");
  }

  /** The file has no name, but this task has it open. */
  private static byte[] spooledBytes() throws IOException {
    for (File open : new File("/proc/self/fd").listFiles()) {
      if (open.exists() && Files.readSymbolicLink(open.toPath()).toString().contains(".rows")) {
        return Files.readAllBytes(open.toPath());
      }
    }
    throw new AssertionError("the task has no file of rows");
  }

  @Test
  @Tag("long")
  void theResultsStatisticsComeFromRowsEvenIfTheFirstPartitionHasNone() {
    double runningMean =
        SparkTorch.train(
            ids(0, 4),
            (torch, shard) -> {
              Module norm = new BatchNorm1d(torch, 1);
              ProcessGroup world = torch.distributed().init();
              assertThat(shard.size()).isEqualTo(world.rank() == 0 ? 4 : 0);
              Module model = DistributedDataParallel.wrap(norm, world);
              for (Batch batch : shard.batches(4)) {
                model.forward(batch.get("id").toFloat().unsqueeze(1)).sum().backward();
              }
              return norm.stateDict().get("running_mean").item();
            });
    assertThat(runningMean).isCloseTo(0.1 * 101.5, within(1e-4));
  }

  @Test
  @Tag("long")
  void unalignedBatchesTrainUnderJoin() {
    List<float[]> results =
        SparkTorch.launch(
            ids(3, 9),
            (torch, shard) -> {
              var model = DistributedDataParallel.wrap(net(torch), torch.distributed().init());
              Optimizer adam = new Adam(model.parameters(), 0.1);
              Batches batches = shard.batches(4).unaligned();
              model.join(() -> batches.forEach(b -> step(model, adam, b.get("id"), 1)));
              assertThat(weights(model)).isNotEqualTo(weights(net(torch)));
              return weights(model);
            });
    assertThat(results.get(0)).containsExactly(results.get(1));
  }

  @Test
  @Tag("long")
  void aUnionOrACoalesceKeepsItsPartitionsAndTheirOrder() {
    Dataset<Row> three =
        Cluster.frame("id long", LongStream.range(0, 3).mapToObj(RowFactory::create).toList());
    Dataset<Row> union = three.union(three.selectExpr("10 - id"));
    Dataset<Row> coalesced = Cluster.spark().range(0, 8, 1, 4).coalesce(2).toDF();

    assertThat(SparkTorch.launch(union, (torch, shard) -> flat(idsOf(shard.batches(2)))))
        .containsExactly(List.of(0L, 1L, 2L), List.of(10L, 9L, 8L));
    assertThat(SparkTorch.launch(coalesced, (torch, shard) -> flat(idsOf(shard.batches(2)))))
        .containsExactly(List.of(0L, 1L, 2L, 3L), List.of(4L, 5L, 6L, 7L));
  }

  /** Each rank has 1.3 GB of rows, and its executor 1 GB of heap. */
  @Test
  @Tag("long")
  void aPartitionMayBeLargerThanTheHeap() {
    Dataset<Row> wide =
        Cluster.spark().range(0, 2 * 2600, 1, 2).selectExpr("id", "array_repeat(id, 65536) wide");
    List<Long> rowsSeen =
        SparkTorch.launch(
            wide,
            (torch, shard) -> {
              assertThat(Runtime.getRuntime().maxMemory()).isLessThan(8L * 65536 * shard.size());
              long matching = 0;
              for (Batch batch : shard.batches(16).shuffled(0)) {
                matching +=
                    torch.scope(
                        () ->
                            batch
                                .get("wide")
                                .eq(batch.get("id").unsqueeze(1))
                                .all(1)
                                .sum()
                                .itemLong());
              }
              return matching;
            });
    assertThat(rowsSeen).containsExactly(2600L, 2600L);
  }
}
