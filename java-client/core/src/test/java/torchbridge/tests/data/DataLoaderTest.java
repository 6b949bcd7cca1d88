package torchbridge.tests.data;

import static io.torchbridge.ErrorCode.CALLBACK;
import static io.torchbridge.ErrorCode.INTERRUPTED;
import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.RELEASED_HANDLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.torchbridge.DType;
import io.torchbridge.Generator;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.junit.MayLeak;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class DataLoaderTest extends SessionTest {
  private static final Dataset<List<?>> TEN = Dataset.of(10, List::of);

  private static final Oracle PYTORCH =
      new Oracle(
          """
          from torch.utils.data import DataLoader, DistributedSampler

          def two_passes(name, **options):
              torch.manual_seed(0)
              loader = DataLoader(range(10), batch_size=4, **options)
              batches = []
              for epoch in range(2):
                  if "sampler" in options:
                      options["sampler"].set_epoch(epoch)
                  batches += [torch.cat([batch, torch.tensor([-1])]) for batch in loader]
              show(name, torch.cat([*batches, torch.randint(1000, (3,))]))

          two_passes("in order")
          two_passes("shuffled", shuffle=True)
          two_passes("whole batches", shuffle=True, drop_last=True)
          two_passes("generator", shuffle=True, generator=torch.Generator().manual_seed(5))
          two_passes("rank 2", sampler=DistributedSampler(range(10), 3, 2, seed=9))
          two_passes("rank 1", sampler=DistributedSampler(range(10), 2, 1, shuffle=False))
          """);

  /** The indices with -1 after each batch, then the default generator's next numbers. */
  private Tensor twoPasses(Consumer<DataLoader.Options> options) {
    torch.manualSeed(0);
    List<Tensor> parts = new ArrayList<>();
    try (var loader = DataLoader.of(torch, TEN, options.andThen(o -> o.batchSize(4)))) {
      for (int epoch = 0; epoch < 2; epoch++) {
        for (List<Tensor> batch : loader) {
          parts.add(torch.cat(List.of(batch.get(0), torch.tensor(new long[] {-1}))));
        }
      }
      assertThat(parts).hasSize(2 * loader.size());
    }
    parts.add(torch.randint(1000, new long[] {3}));
    return torch.cat(parts);
  }

  @Test
  void theSameSeedGivesPythonsBatchesAndLeavesItsRandomState() {
    Generator own = torch.generator().manualSeed(5);
    PYTORCH.assertSame("in order", twoPasses(o -> {}));
    PYTORCH.assertSame("shuffled", twoPasses(o -> o.shuffle(true)));
    PYTORCH.assertSame("shuffled", twoPasses(o -> o.shuffle(true).numWorkers(3)));
    PYTORCH.assertSame("whole batches", twoPasses(o -> o.shuffle(true).dropLast(true)));
    PYTORCH.assertSame("generator", twoPasses(o -> o.shuffle(true).generator(own)));
    PYTORCH.assertSame("rank 2", twoPasses(o -> o.shuffle(true).distributed(2, 3, 9)));
    PYTORCH.assertSame("rank 1", twoPasses(o -> o.distributed(1, 2, 0)));
  }

  @Test
  void eachKindOfFieldIsStacked() {
    Tensor stored = torch.ones(3);
    Dataset<List<?>> data =
        Dataset.of(2, i -> List.of(new float[][] {{i, 5}}, i, 0.5f, 0.25, i > 0, stored));
    List<Tensor> batch = DataLoader.of(torch, data, o -> o.batchSize(2)).iterator().next();
    assertThat(batch.stream().map(Tensor::dtype))
        .containsExactly(
            DType.FLOAT32, DType.INT64, DType.FLOAT32, DType.FLOAT64, DType.BOOL, DType.FLOAT32);
    assertThat(batch.get(0).toArray(float[][][].class))
        .isEqualTo(new float[][][] {{{0, 5}}, {{1, 5}}});
    assertThat(batch.get(1).toLongArray()).containsExactly(0, 1);
    assertThat(batch.get(2).toFloatArray()).containsExactly(0.5f, 0.5f);
    assertThat(batch.get(3).toDoubleArray()).containsExactly(0.25, 0.25);
    assertThat(batch.get(4).toBooleanArray()).containsExactly(false, true);
    assertThat(batch.get(5).shape()).containsExactly(2, 3);
  }

  @Test
  void samplesThatDoNotStackAreNamed() {
    assertDoesNotStack(i -> List.of(0, new long[i + 1]), "field 1", "length 2");
    assertDoesNotStack(i -> List.of("text"), "field 0 is a String");
    assertDoesNotStack(i -> i == 0 ? List.of(1) : List.of(1f), "Integer", "Float");
    assertDoesNotStack(i -> i == 0 ? List.of(1, 2) : List.of(1), "2 fields");
    assertThat(liveHandles()).isZero();
  }

  private void assertDoesNotStack(Dataset.Reader<List<?>> reader, String... parts) {
    var loader = DataLoader.of(torch, Dataset.of(2, reader), o -> o.batchSize(2));
    assertFails(INVALID_ARGUMENT, loader.iterator()::next, parts);
  }

  @Test
  void aSamplerASubsetAndACollateFunctionChooseTheBatches() {
    Dataset<String> words = Dataset.of(List.of("a", "b", "c", "d")).subset(3, 1, 0);
    DataLoader<String> loader =
        DataLoader.of(
            torch,
            words,
            samples -> String.join("", samples),
            o -> o.batchSize(2).sampler(epoch -> new int[] {epoch, epoch, 0}));
    assertThat(loader.size()).isEqualTo(2);
    List<String> batches = new ArrayList<>();
    loader.forEach(batches::add);
    loader.setEpoch(2);
    loader.forEach(batches::add);
    assertThat(batches).containsExactly("dd", "d", "aa", "d");
    assertFails(INVALID_ARGUMENT, loader::iterator, "sampler gave 3", "3 samples");
  }

  @Test
  void oneBatchIsLiveAtATimeWithOrWithoutAScope() {
    Runnable epochs =
        () -> {
          try (var loader = DataLoader.of(torch, TEN, o -> o.shuffle(true).numWorkers(2))) {
            for (int epoch = 0; epoch < 3; epoch++) {
              List<Long> live = new ArrayList<>();
              loader.forEach(batch -> live.add(liveHandles()));
              assertThat(live).hasSize(10).containsOnly(1L);
            }
            Tensor leftEarly = loader.iterator().next().get(0);
            assertThat(leftEarly.numel()).isEqualTo(1);
          }
          assertThat(liveHandles()).isZero();
        };
    epochs.run();
    torch.scope(epochs);
  }

  @Test
  @MayLeak
  void aBatchOutlivesItsTurnOnlyIfKept() {
    try (var loader = DataLoader.of(torch, TEN, o -> {})) {
      Iterator<List<Tensor>> pass = loader.iterator();
      Tensor kept = pass.next().get(0).keep();
      Tensor stale = pass.next().get(0);
      try (Scope scope = torch.scope()) {
        pass.next();
      }
      assertThat(liveHandles()).isEqualTo(1);
      assertThat(kept.itemLong()).isZero();
      assertFails(RELEASED_HANDLE, stale::itemLong, "DataLoader moved on");
    }
  }

  @Test
  void passesMayNest() {
    List<Long> products = new ArrayList<>();
    try (var loader = DataLoader.of(torch, TEN.subset(2, 3), o -> o.numWorkers(1))) {
      for (List<Tensor> outer : loader) {
        for (List<Tensor> inner : loader) {
          products.add(outer.get(0).mul(inner.get(0)).itemLong());
        }
      }
    }
    assertThat(products).containsExactly(4L, 6L, 6L, 9L);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void whatTheDatasetThrowsReachesTheLoopAtItsBatch(int workers) {
    IOException damaged = new IOException("damaged image");
    Dataset<List<?>> data =
        Dataset.of(
            6,
            i -> {
              if (i == 3) {
                throw damaged;
              }
              return List.of(i);
            });
    try (var loader = DataLoader.of(torch, data, o -> o.batchSize(2).numWorkers(workers))) {
      Iterator<List<Tensor>> pass = loader.iterator();
      assertThat(pass.next().get(0).toLongArray()).containsExactly(0, 1);
      assertThat(assertFails(CALLBACK, pass::next, "index 3").getCause()).isSameAs(damaged);
      assertThat(pass.next().get(0).toLongArray()).containsExactly(4, 5);
      assertThatThrownBy(pass::next).isInstanceOf(NoSuchElementException.class);
    }
  }

  @Test
  void workersReadAheadOnlySoFarAndEndWithTheLoader() throws InterruptedException {
    Semaphore reads = new Semaphore(0);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Dataset<List<?>> data =
        Dataset.of(
            100,
            i -> {
              threads.add(Thread.currentThread());
              reads.release();
              return List.of(i);
            });
    var loader = DataLoader.of(torch, data, o -> o.numWorkers(2).prefetchFactor(3));
    Iterator<List<Tensor>> pass = loader.iterator();
    reads.acquire(6);
    pass.next();
    reads.acquire();
    loader.close();
    for (Thread thread : threads) {
      thread.join();
    }
    assertThat(reads.availablePermits()).isZero();
    assertThat(threads).doesNotContain(Thread.currentThread());
    assertFails(RELEASED_HANDLE, pass::next, "closed");
    assertFails(RELEASED_HANDLE, loader::iterator, "closed");
  }

  @Test
  void theWaitForABatchCanBeInterrupted() {
    Dataset<List<?>> stuck =
        Dataset.of(
            1,
            i -> {
              new CountDownLatch(1).await();
              return List.of(i);
            });
    try (var loader = DataLoader.of(torch, stuck, o -> o.numWorkers(1))) {
      Iterator<List<Tensor>> pass = loader.iterator();
      Thread.currentThread().interrupt();
      assertFails(INTERRUPTED, pass::next);
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void anEmptyDatasetHasNoBatches() {
    var loader = DataLoader.of(torch, TEN.subset(), o -> o.shuffle(true).numWorkers(1));
    assertThat(loader.size()).isZero();
    assertThat(loader.iterator().hasNext()).isFalse();
  }

  @Test
  void aWrongOptionIsRefusedAtOnce() {
    assertRefused(o -> o.batchSize(0), "batchSize is 0");
    assertRefused(o -> o.numWorkers(-1), "numWorkers is -1");
    assertRefused(o -> o.distributed(2, 2, 0), "rank is 2");
    assertRefused(o -> o.shuffle(true).sampler(epoch -> new int[0]), "not go with shuffle");
    assertFails(INVALID_ARGUMENT, () -> TEN.subset(10), "10 is no index");
  }

  private void assertRefused(Consumer<DataLoader.Options> options, String message) {
    assertFails(INVALID_ARGUMENT, () -> DataLoader.of(torch, TEN, options), message);
  }
}
