package torchbridge.tests.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.sparkml.Batches;
import io.torchbridge.sparkml.SparkTorch;
import io.torchbridge.sparkml.internal.Ties;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whose checkpoints a job goes on from, and that it then takes each row once. */
class ResumeTest {
  private static final String RESUME = "spark.torchbridge.resume";
  private static final int ROWS = 12;

  @AfterEach
  void forgetTheSetting() {
    Cluster.spark().conf().unset(RESUME);
  }

  private static Checkpointer checkpoints(Torch torch, String folder) {
    return new Checkpointer(torch.distributed().init(), Path.of(folder))
        .track("weight", torch.ones(1).keep());
  }

  private static List<Long> idsOf(Batches batches) {
    List<Long> ids = new ArrayList<>();
    batches.forEach(batch -> LongStream.of(batch.get("id").toLongArray()).forEach(ids::add));
    return ids;
  }

  private static Dataset<Row> ids(boolean backwards) {
    return Cluster.frame(
        "id long, kind long",
        LongStream.range(0, ROWS)
            .map(i -> backwards ? ROWS - 1 - i : i)
            .mapToObj(id -> RowFactory.create(id, id % 2))
            .toList());
  }

  @Test
  void aNewJobGoesOnFromAnothersCheckpointsOnlyIfTold(@TempDir Path place) {
    String folder = place.toString();
    List<Long> firstPass =
        SparkTorch.train(
            ids(false),
            (torch, shard) -> {
              checkpoints(torch, folder).save(1);
              assertThat(checkpoints(torch, folder).resume()).hasValue(1);
              assertThat(idsOf(shard.batches(4).skip(2))).containsExactly(8L, 9L, 10L, 11L);
              return idsOf(shard.batches(4).shuffled(0));
            });

    SparkTorch.train(
        ids(false).where("id > 0"),
        (torch, shard) -> {
          Checkpointer checkpoints = checkpoints(torch, folder);
          assertThatThrownBy(checkpoints::resume).hasMessageContainingAll("another job", RESUME);
          assertThatThrownBy(() -> checkpoints.save(2)).hasMessageContaining("another job");
          assertThat(checkpoints.steps()).containsExactly(1L);
          checkpoints.load(1);
          assertThatThrownBy(() -> idsOf(shard.batches(4).shuffled(0).skip(1)))
              .hasMessageContaining("the ranks have other rows");
          return null;
        });

    Cluster.spark().conf().set(RESUME, "yes");
    assertThatThrownBy(() -> SparkTorch.launch(Cluster.spark(), 1, torch -> 0))
        .hasMessage(RESUME + " is 'yes', but must be true or false");

    Cluster.spark().conf().set(RESUME, true);
    List<Long> rest =
        SparkTorch.train(
            ids(true),
            (torch, shard) -> {
              assertThat(checkpoints(torch, folder).resume()).hasValue(1);
              assertThatThrownBy(() -> idsOf(shard.batches(4).skip(1)))
                  .hasMessageContaining("the rows are in another order");
              checkpoints(torch, folder).save(2);
              return idsOf(shard.batches(4).shuffled(0).skip(1));
            });
    assertThat(rest).isEqualTo(firstPass.subList(4, ROWS));
  }

  private static List<Long> order(Dataset<Row> rows) {
    return SparkTorch.train(rows, (torch, shard) -> idsOf(shard.batches(5)));
  }

  @Test
  @Tag("long")
  void whatASortLeavesTiedAfterAShuffleHasOneOrderHoweverItCame() {
    List<Long> order = order(ids(false).repartition(1).sortWithinPartitions("kind"));
    assertThat(order).doesNotHaveDuplicates().hasSize(ROWS).map(id -> id % 2).isSorted();
    assertThat(order(ids(true).repartition(1).sortWithinPartitions("kind"))).isEqualTo(order);
  }

  @Test
  void anOrderThatTheProgramMayHaveMeantIsNoTie() {
    Dataset<Row> dealt = ids(false).repartition(2);
    assertThat(
            List.of(dealt, dealt.where("id > 1").select("id"), ids(false).distinct().coalesce(1)))
        .map(Ties::of)
        .containsOnly(new Ties(true, List.of()));
    assertThat(Ties.of(ids(false).orderBy("kind"))).isEqualTo(new Ties(true, List.of(1)));
    assertThat(
            List.of(
                ids(false),
                ids(false).coalesce(1),
                ids(false).sortWithinPartitions("kind"),
                dealt.sortWithinPartitions("kind", "id").select("kind"),
                dealt.sortWithinPartitions(col("id").multiply(-1)),
                dealt.sortWithinPartitions("id").sortWithinPartitions("kind"),
                Cluster.spark().createDataFrame(dealt.javaRDD(), dealt.schema())))
        .map(Ties::of)
        .containsOnly(Ties.NONE);
  }

  @Test
  @Tag("long")
  void aRetryWhoseRowsComeInAnotherOrderGoesOnWithTheRest(@TempDir Path place) {
    String folder = place.toString();
    Dataset<Row> rows =
        Cluster.spark()
            .createDataFrame(
                Cluster.spark()
                    .range(0, 2, 1, 2)
                    .javaRDD()
                    .flatMap(one -> arriving(one).iterator()),
                ids(false).select("id").schema());
    List<Integer> attempts =
        SparkTorch.launch(
            rows,
            (torch, shard) -> {
              var seen = torch.zeros(2 * ROWS);
              Checkpointer checkpoints = checkpoints(torch, folder).track("seen", seen);
              int step = (int) checkpoints.resume().orElse(0);
              for (var batch : shard.batches(4).shuffled(0).skip(step)) {
                seen.indexAdd_(0, batch.get("id"), torch.ones(batch.size()));
                checkpoints.save(++step);
                if (shard.attempt() == 0) {
                  throw new IllegalStateException("the first attempt fails");
                }
              }
              assertThat(torch.distributed().init().allReduce(seen).toFloatArray()).containsOnly(1);
              return shard.attempt();
            });
    assertThat(attempts).containsExactly(1, 1);
  }

  private static List<Row> arriving(long partition) {
    int shift = 5 * TaskContext.get().stageAttemptNumber();
    return LongStream.range(0, ROWS)
        .mapToObj(i -> RowFactory.create(partition * ROWS + (i + shift) % ROWS))
        .toList();
  }
}
