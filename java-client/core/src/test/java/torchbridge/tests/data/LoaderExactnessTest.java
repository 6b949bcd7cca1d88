package torchbridge.tests.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.torchbridge.ErrorCode;
import io.torchbridge.Value;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.distributed.DistributedSampler;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class LoaderExactnessTest extends SessionTest {
  private static final List<Integer> ALL = List.of(0, 1, 2, 3, 4, 5);

  private DataLoader<List<Integer>> loader(
      Dataset<Integer> data, int workers, UnaryOperator<List<Integer>> collate) {
    return DataLoader.of(torch, data, collate, o -> o.batchSize(2).numWorkers(workers));
  }

  private List<Integer> restAfter(Value state) {
    List<Integer> rest = new ArrayList<>();
    try (var resumed = loader(Dataset.of(ALL), 0, UnaryOperator.identity())) {
      resumed.loadStateDict(state);
      resumed.forEach(rest::addAll);
    }
    return rest;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void anInterruptedWaitTakesNoBatch(int workers) {
    CountDownLatch readable = new CountDownLatch(1);
    Dataset<Integer> slow =
        Dataset.of(
            ALL.size(),
            i -> {
              if (i == 2) {
                readable.await();
              }
              return i;
            });
    try (var loader = loader(slow, workers, UnaryOperator.identity())) {
      Iterator<List<Integer>> pass = loader.iterator();
      List<Integer> seen = new ArrayList<>(pass.next());
      Thread.currentThread().interrupt();
      assertFails(ErrorCode.INTERRUPTED, pass::next);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(restAfter(loader.stateDict())).containsExactly(2, 3, 4, 5);

      readable.countDown();
      pass.forEachRemaining(seen::addAll);
      assertThat(seen).isEqualTo(ALL);
    }
  }

  @Test
  void anInterruptThatTheCollateFunctionMeetsTakesNoBatch() {
    UnaryOperator<List<Integer>> reading =
        samples -> {
          if (Thread.currentThread().isInterrupted()) {
            throw new UncheckedIOException(new ClosedByInterruptException());
          }
          return samples;
        };
    try (var loader = loader(Dataset.of(ALL), 0, reading)) {
      Iterator<List<Integer>> pass = loader.iterator();
      List<Integer> seen = new ArrayList<>(pass.next());
      Thread.currentThread().interrupt();
      assertThatThrownBy(pass::next).hasCauseInstanceOf(ClosedByInterruptException.class);
      assertThat(Thread.interrupted()).isTrue();
      pass.forEachRemaining(seen::addAll);
      assertThat(seen).isEqualTo(ALL);
    }
  }

  @Test
  void aStateSavedAfterAFailedBatchResumesAtThatBatch() {
    UnaryOperator<List<Integer>> failing =
        samples -> {
          if (samples.contains(4)) {
            throw new IllegalStateException("the disk is away");
          }
          return samples;
        };
    try (var loader = loader(Dataset.of(ALL), 1, failing)) {
      assertThatThrownBy(() -> loader.forEach(batch -> {})).hasMessage("the disk is away");
      assertThat(restAfter(loader.stateDict())).containsExactly(4, 5);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 201})
  void theExactFormsGiveEachSampleToOneRank(int samples) {
    int ranks = 4;
    List<Integer> bySampler = new ArrayList<>();
    List<Integer> byLoader = new ArrayList<>();
    for (int rank : IntStream.range(0, ranks).toArray()) {
      var sampler = new DistributedSampler(torch, samples, rank, ranks, o -> o.exact(true));
      assertThat(sampler.indices(3)).hasSize(sampler.size());
      IntStream.of(sampler.indices(3)).forEach(bySampler::add);
      Dataset<Integer> data = Dataset.of(samples, i -> i);
      try (var loader =
          DataLoader.of(torch, data, batch -> batch, o -> o.distributedExactly(rank, ranks))) {
        int before = byLoader.size();
        loader.forEach(byLoader::addAll);
        assertThat(byLoader.size() - before).isEqualTo(loader.size());
      }
    }
    List<Integer> all = IntStream.range(0, samples).boxed().toList();
    assertThat(bySampler).containsExactlyInAnyOrderElementsOf(all);
    assertThat(byLoader).containsExactlyInAnyOrderElementsOf(all);
    assertFails(
        ErrorCode.INVALID_ARGUMENT,
        () -> new DistributedSampler(torch, 5, 0, 2, o -> o.exact(true).dropLast(true)),
        "dropLast");
  }
}
