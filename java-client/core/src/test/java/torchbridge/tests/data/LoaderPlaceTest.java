package torchbridge.tests.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.ErrorCode;
import io.torchbridge.Value;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.DataLoader.Options;
import io.torchbridge.data.Dataset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class LoaderPlaceTest extends SessionTest {
  private DataLoader<List<Integer>> loader(int samples, Consumer<Options> options) {
    return DataLoader.of(
        torch, Dataset.of(samples, i -> i), List::copyOf, options.andThen(o -> o.batchSize(2)));
  }

  private static List<List<Integer>> rest(Iterator<List<Integer>> pass) {
    List<List<Integer>> batches = new ArrayList<>();
    pass.forEachRemaining(batches::add);
    return batches;
  }

  @Test
  void everyOrderGoesOnAfterTheLastBatchTaken() {
    List<Consumer<Options>> orders =
        List.of(
            o -> o.dropLast(true),
            o -> o.shuffle(true).numWorkers(2),
            o -> o.shuffle(true).distributed(1, 2, 7),
            o -> o.sampler(epoch -> new int[] {epoch, 9, 3, 3, 5}));
    for (Consumer<Options> order : orders) {
      try (var unbroken = loader(11, order);
          var resumed = loader(11, order)) {
        unbroken.setEpoch(3);
        Iterator<List<Integer>> pass = unbroken.iterator();
        assertThat(pass.next()).hasSize(2);
        resumed.loadStateDict(unbroken.stateDict());
        resumed.setEpoch(resumed.epoch());

        assertThat(resumed.epoch()).isEqualTo(3);
        assertThat(rest(resumed.iterator())).isNotEmpty().isEqualTo(rest(pass));

        resumed.loadStateDict(unbroken.stateDict());
        assertThat(resumed.epoch()).as("once the loop has ended").isEqualTo(4);
        assertThat(rest(resumed.iterator())).hasSize(unbroken.size());
      }
    }
  }

  @Test
  void anotherLoadersStateIsRefused() {
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    DataLoader<List<Integer>> shuffled = loader(11, o -> o.shuffle(true));
    assertThat(shuffled.iterator().next()).hasSize(2);
    Value state = shuffled.stateDict();

    assertFails(invalid, () -> loader(12, o -> {}).loadStateDict(state), "11 samples, not 12");
    assertFails(invalid, () -> loader(11, o -> {}).loadStateDict(state), "another way");
    assertFails(invalid, () -> shuffled.loadStateDict(Value.of(Map.of("lr", 1))), "[lr]");
    assertFails(
        invalid,
        () -> loader(11, o -> o.distributed(0, 1, 7)).loadStateDict(state),
        "seed 0, not 7");
    Value newer = Value.of(Map.of("version", 2, "epoch", 0, "samples", 11, "seed", 0));
    assertFails(invalid, () -> shuffled.loadStateDict(newer), "format 2");
  }
}
