package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.ErrorCode;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.Stateful;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.SGD;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.distributed.parallel.Run.Kind;
import torchbridge.tests.support.SessionTest;

/** What a folder keeps and refuses, in a world of one. */
@Tag("no-lane")
class CheckpointFolderTest extends SessionTest {
  @TempDir Path folder;

  private Checkpointer checkpointer() {
    return new Checkpointer(torch.distributed().init(), folder);
  }

  private Run run(long seed) {
    return new Run(torch, torch.distributed().init(), Kind.PLAIN, seed, folder);
  }

  private void flipAByte(String file) throws IOException {
    byte[] bytes = Files.readAllBytes(folder.resolve(file));
    bytes[bytes.length / 2] ^= 1;
    Files.write(folder.resolve(file), bytes);
  }

  @Test
  void itKeepsTheLastFewAndFindsTheNewestWholeOne() throws IOException {
    Tensor count = torch.zeros(1);
    Checkpointer checkpoints = checkpointer().track("count", count);
    assertThat(checkpoints.resume()).isEmpty();
    Files.writeString(folder.resolve("notes.txt"), "mine");
    Files.createDirectories(folder.resolve(".scratch-0123456789abcdef/half"));
    for (long step : List.of(1L, 2L, 3L, 99_999_999L, 100_000_000L)) {
      count.fill_(step % 7);
      checkpoints.save(step);
    }
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("notes.txt", "step-00000003", "step-99999999", "step-100000000");
    assertThat(checkpoints.steps()).containsExactly(3L, 99_999_999L, 100_000_000L);
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> checkpoints.save(4), "later than step 4");
    assertFails(ErrorCode.FILE, () -> checkpoints.load(2), "no step 2");

    flipAByte("step-100000000/__0_0.distcp");
    Files.delete(folder.resolve("step-99999999/checkpoint.json"));
    assertThat(checkpoints.resume()).hasValue(3);
    assertThat(count.item()).isEqualTo(3);

    count.fill_(4);
    checkpoints.keepLast(1).save(4);
    count.fill_(5);
    checkpoints.save(4);
    assertThat(checkpoints.steps())
        .as("the damaged stay")
        .containsExactly(4L, 99_999_999L, 100_000_000L);
    // As a kill leaves it, between the two renames that replace a step.
    Files.move(folder.resolve("step-00000004"), folder.resolve("step-00000004.replaced"));
    count.zero_();
    assertThat(checkpoints.resume()).hasValue(4);
    assertThat(count.item()).isEqualTo(5);

    flipAByte("step-00000004.replaced/.metadata");
    assertFails(
        ErrorCode.FILE, checkpoints::resume, "nothing in", ".metadata is cut off or changed");
    Files.writeString(folder.resolve("step-100000000/checkpoint.json"), "{\"version\": 2}");
    assertFails(ErrorCode.UNSUPPORTED, checkpoints::resume, "format 2", "newer");
  }

  @Test
  void whatDoesNotFitIsNamedAndChangesNothing() {
    Linear saved = new Linear(torch, 2, 3);
    Adam adam = new Adam(saved.parameters());
    checkpointer().track("model", saved).track("head", saved).track("optimizer", adam).save(0);
    Linear fitting = new Linear(torch, 2, 3);
    Snapshot before = Snapshot.of(fitting.stateDict());
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;

    Checkpointer wider = checkpointer().track("model", fitting);
    assertFails(invalid, wider.track("head", new Linear(torch, 2, 4))::resume, "'head'", "[4, 2]");
    Checkpointer renamed = checkpointer().track("model", fitting).track("tail", fitting);
    assertFails(invalid, renamed::resume, "no 'tail'");
    Checkpointer other = checkpointer().track("model", fitting);
    assertFails(invalid, other.track("optimizer", new SGD(fitting.parameters()))::resume, "Adam");
    Checkpointer fewer = checkpointer().track("model", fitting);
    assertFails(
        invalid, fewer.track("optimizer", new Adam(List.of(fitting.bias())))::resume, "weight");
    assertThat(Snapshot.of(fitting.stateDict())).isEqualTo(before);

    assertFails(invalid, () -> other.track("model", fitting), "already");
    assertFails(invalid, () -> other.track("a.b", fitting), "no dot");
    assertFails(invalid, () -> other.keepLast(0), "at least 1");
    assertFails(invalid, () -> other.save(-1), "-1");
    Stateful holdsAModule =
        new Stateful() {
          @Override
          public Value stateDict() {
            return Value.of(fitting);
          }

          @Override
          public void loadStateDict(Value state) {}
        };
    assertFails(invalid, () -> checkpointer().track("own", holdsAModule).save(1), "'own' holds");
    assertThat(folder.toFile().list()).containsExactly("step-00000000");
    Checkpointer inAFile =
        new Checkpointer(torch.distributed().init(), folder.resolve("step-00000000/rank-0.pt"));
    assertFails(ErrorCode.FILE, () -> inAFile.save(1), "rank-0.pt");

    checkpointer().track("head", fitting).load(0);
    assertThat(Snapshot.of(fitting.stateDict())).isEqualTo(Snapshot.of(saved.stateDict()));
  }

  @Test
  void aLoaderThatShufflesWithTheDefaultGeneratorResumesInMidEpochTwice() {
    Run unbroken = run(0).trainUntil(14);
    List<Object> expected = unbroken.outcome();
    run(0).trainUntil(2).save();
    run(2).resume().trainUntil(4).save();
    run(2).resume().save();
    Run resumed = run(4).resume().trainUntil(14);

    assertThat(resumed.visited).isEqualTo(unbroken.visited.subList(24, 84));
    assertThat(resumed.outcome()).isEqualTo(expected);
  }
}
